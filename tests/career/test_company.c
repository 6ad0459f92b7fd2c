#include "base/random.h"
#include "company.h"

#include "career/prospect.h"
#include "world/wilds.h"

static int material(const char *id) {
    return material_find(company_content(), id);
}

static void sign(Career *career, const char *id) {
    Error error;
    assert_ok(contract_sign(career, contract_named(career, id), &error), &error);
}

static Vessel *launch(Career *career, const Blueprint *blueprint) {
    Error error;
    assert_ok(flight_launch(career, blueprint, &error), &error);
    return world_flown(career->world);
}

static Task task_of(const Career *career) {
    return objective_next(test_arena(), career).task;
}

// Puts the flown craft at rest on rails, and takes a step.
static void visit(Career *career, int body, double height, double sideways) {
    Vessel *vessel = world_flown(career->world);
    const Body *there = &career->world->system.bodies.items[body];
    double radius = there->land.radius + height;
    vessel->clamped = vessel->body.pinned = vessel->body.touching = false;
    vessel->frame = (Frame){body, FRAME_ORBIT};
    vessel->body.pose.position = vec3(radius, 0, 0);
    vessel->body.velocity = vec3(0, 0, -sideways * sqrt(there->mu / radius));
    rigid_wake(&vessel->body);
    world_step(career->world, &(Controls){0});
}

static void come_back_to(Career *career, Pose pose) {
    Vessel *vessel = world_flown(career->world);
    vessel->frame = (Frame){BODY_HOME, FRAME_GROUND};
    vessel->body.pose = pose;
    vessel->body.velocity = vessel->body.spin = vec3(0, 0, 0);
    company_play(career, (Controls){0}, 1);
}

TEST(the_first_contract_pays_for_a_climb_and_a_landing_in_one_flight) {
    Career *career = company_begin(1);
    Error error;
    assert_false(contract_sign(career, contract_named(career, "orbit"), &error));
    assert_int_equal(task_of(career), TASK_SIGN);
    sign(career, "first_hop");
    assert_false(contract_sign(career, contract_named(career, "first_hop"), &error));
    assert_int_equal(task_of(career), TASK_BUILD);
    double height = contract_offer(NULL, career, career->job.contract).goals[0].height;

    launch(career, ship_named("starter"));
    double cost = 12000 - career_balance(career);
    visit(career, BODY_HOME, height - 5, 0);
    assert_int_equal(career->job.met, 0);
    visit(career, BODY_HOME, height + 5, 0);
    assert_int_equal(career->job.met, 1);
    Pose pad = launch(career, ship_named("starter"))->body.pose;
    company_play(career, (Controls){0}, 0.1);
    assert_int_equal(career->job.met, 0);

    visit(career, BODY_HOME, height + 5, 0);
    career = company_reloaded(career);
    come_back_to(career, pad);
    assert_int_equal(contracts_done(career), 1);
    assert_int_equal(career->standing, 1);
    assert_near(career_balance(career), 12000 - 2 * cost + 4500, 0);
    assert_int_equal(task_of(career), TASK_END_FLIGHT);
    assert_ok(flight_end(career, &error), &error);
    assert_near(career_balance(career), 12000 - 1.2 * cost + 4500, 1);
    assert_int_equal(array_count(career->world->vessels), 1);
    assert_int_equal(colony_nearby(&career->colony, career->world), BUILDING_COMMAND);
    assert_int_equal(task_of(career), TASK_MINE);
    world_destroy(career->world);
}

static void sign_regardless(Career *career, const char *id) {
    career->job = (Signed){contract_named(career, id)};
}

TEST(orbits_fly_bys_and_the_tour_are_told_from_near_misses) {
    Career *career = company_begin(2);
    launch(career, ship_named("starter"));
    sign_regardless(career, "orbit");
    double height = contract_offer(NULL, career, career->job.contract).goals[0].height;
    visit(career, BODY_HOME, height + 20, 0.9);
    visit(career, BODY_HOME, height + 20, 1.5);
    assert_int_equal(contracts_done(career), 0);
    visit(career, BODY_HOME, height + 20, 1);
    assert_int_equal(contracts_done(career), 1);

    const System *system = &career->world->system;
    int planet = BODY_HOME + 1;
    while (system->bodies.items[planet].kind != BODY_KIND_PLANET)
        planet++;
    sign_regardless(career, "fly_by");
    visit(career, planet, 200, 1);
    assert_int_equal(contracts_done(career), 1);
    visit(career, BODY_HOME + 1, 60, 1);
    assert_int_equal(contracts_done(career), 2);

    sign_regardless(career, "grand_tour");
    for (int body = BODY_HOME + 1; body < system->bodies.count; body++) {
        assert_int_equal(contracts_done(career), 2);
        world_place_astronaut(career->world, body,
                              vec3(0, system->bodies.items[body].land.radius * 1.1, 0),
                              vec3(1, 0, 0));
        for (int second = 0; second < 30 && !career->visited[body]; second++)
            company_play(career, (Controls){.dive = true}, 1);
    }
    assert_int_equal(contracts_done(career), 3);
    world_destroy(career->world);
}

TEST(the_depot_unloads_then_sells_and_keeps_back_what_the_contract_needs) {
    Career *career = company_begin(1);
    assert_int_equal(depot_counter(career).step, DEPOT_NOTHING);
    sign_regardless(career, "first_ore");
    career->pack[material("iron")] = 20;
    career->pack[material("regolith")] = 5;
    assert_int_equal(depot_counter(career).step, DEPOT_UNLOAD);
    depot_press(career);
    Counter counter = depot_counter(career);
    assert_int_equal(counter.kept, 20);
    assert_near(counter.sum + counter.bonus, 5 + 150, 0);
    depot_press(career);
    assert_near(career_balance(career), 12155, 0);
    assert_int_equal(depot_counter(career).step, DEPOT_NOTHING);

    career->pack[material("silica")] = 14;
    depot_press(career);
    assert_int_equal(contracts_done(career), 1);
    assert_int_equal(career->warehouse[material("iron")], 4); // the cheaper silica went first
    assert_false(career->discovered[material("iron")]);
    assert_near(depot_counter(career).sum, floor(4 * 9 * 1.08 + 0.5), 0);
    depot_press(career);
    assert_true(career->discovered[material("iron")]);
    assert_int_equal(career->standing, 3);
    world_destroy(career->world);
}

TEST(research_names_all_that_it_needs_and_unlocks_launches) {
    Career *career = company_begin(1);
    Error error;
    assert_false(flight_launch(career, ship_named("lander"), &error));
    assert_contains(error.message, "Not researched yet");
    list_each (placement, ship_named("lander")->parts) {
        const char *named = strstr(error.message, placement->part->name);
        assert_true(research_is_known(career, placement->part) ||
                    (named && !strstr(named + 1, placement->part->name)));
    }
    assert_false(research_buy(career, part_named("docking_port"), &error));
    assert_contains(error.message, "sell some Copper, reach standing 1");
    career->discovered[material("copper")] = career->discovered[material("iron")] =
        career->discovered[material("silica")] = true;
    // Home's own ores must open everything that a moon landing and docking take.
    for (int round = 0; round < 4; round++)
        list_each (part, company_content()->ships.parts)
            if (part->kind < PART_GUN)
                research_buy(career, part, &error);
    career_book(career, DEALING_CONTRACT, 9000, "Grant");
    assert_ok(flight_can_launch(career, ship_named("lander"), &error), &error);
    assert_ok(flight_can_launch(career, ship_named("orbiter"), &error), &error);
    world_destroy(career->world);
}

static void aim_down(Career *career, double degrees) {
    world_step(career->world,
               &(Controls){.look_up = -degrees * DEGREE - career->world->astronaut.view.pitch});
}

TEST(the_laser_yields_what_it_cuts_until_the_pack_is_full_and_the_spade_nothing) {
    Career *career = company_begin(3);
    aim_down(career, 60);
    company_play(career, (Controls){.pick_tool = true, .tool = TOOL_SPADE, .fire = true}, 1);
    assert_int_equal(goods_units(career, career->pack), 0);
    aim_down(career, 88);
    for (int tick = 0; !career->pack_full; tick++) {
        assert_true(tick < 120 * TICKS_PER_SECOND);
        array_clear(career->news);
        world_step(career->world, &(Controls){.pick_tool = true, .fire = true});
        array_each (news, career->news)
            assert_string_equal(news->text, world_material(career->world, BODY_HOME,
                                                           career->world->astronaut.tool.cut.slot)
                                                ->name);
    }
    assert_between(goods_mass(career, career->pack), 90 - 3.3, 90);
    world_destroy(career->world);
}

// The starter rocket with a cargo bay against its side.
static const Blueprint *freighter(void) {
    Blueprint *blueprint = arena_copy(test_arena(), ship_named("starter"), sizeof(Blueprint));
    Placement *parts = ARENA_NEW(test_arena(), Placement, blueprint->parts.count + 1);
    memcpy(parts, blueprint->parts.items, sizeof *parts * (size_t)blueprint->parts.count);
    blueprint->parts.items = parts;
    Placement *bay = &parts[blueprint->parts.count++];
    *bay = (Placement){part_named("cargo_bay"), parts[0].x + 12, parts[0].y};
    while (!ship_assemble(test_arena(), &company_content()->ships.rules, blueprint, NULL)->valid)
        bay->x--;
    return blueprint;
}

TEST(cargo_has_mass_and_comes_home_with_a_recovered_craft) {
    Career *career = company_begin(1);
    Error error;
    career_cheat(career, CHEAT_UNLOCK, &error);
    double empty = launch(career, freighter())->body.mass;
    for (int trip = 0; trip < 3; trip++) {
        career->pack[material("iron")] = 34;
        assert_true(goods_stow(career, material("iron"), &error));
    }
    assert_int_equal(career->pack[material("iron")], 6);
    assert_false(goods_stow(career, material("iron"), &error));
    assert_contains(error.message, "is full");
    career = company_reloaded(career);
    assert_near(world_flown(career->world)->body.mass - empty, 96 * 2.6, 1e-6);
    assert_true(flight_end(career, &error));
    assert_int_equal(career->warehouse[material("iron")], 96);
    assert_near(career_balance(career), 12000, 0);
    world_destroy(career->world);
}

TEST(far_away_a_flight_ends_with_the_craft_left_and_a_pickup_never_costs_more_than_there_is) {
    Career *career = company_begin(1);
    Error error;
    Vessel *vessel = launch(career, ship_named("starter"));
    vessel->body.pose.position = vec3_scale(vessel->body.pose.position, -1.1);
    assert_int_equal(flight_ending(career).kind, ENDING_LEAVE);
    assert_true(flight_end(career, &error));
    assert_int_equal(colony_nearby(&career->colony, career->world), BUILDING_TRACKING);
    assert_near(pickup_fee(career), 0, 0);

    world_step(career->world, &(Controls){.take_control = vessel->id});
    visit(career, BODY_HOME, 2000, 0.5);
    assert_false(flight_end(career, &error));
    assert_between(pickup_fee(career), 250 + 40 * 1.9, 250 + 40 * 2.6);
    career_book(career, DEALING_LAUNCH, 70 - career_balance(career), "Folly");
    pickup_call(career);
    assert_near(career_balance(career), 0, 0);
    assert_int_equal(array_count(career->world->vessels), 1);
    sign(career, "first_hop");
    vessel->clamped = false;
    assert_int_equal(task_of(career), TASK_MINE);
    world_destroy(career->world);
}

typedef struct Audit {
    double balance; // as worked out from what each action said it would cost or pay
    int units;
} Audit;

static int units_everywhere(const Career *career) {
    int goods[RULES_MAX_KINDS] = {0};
    array_each (vessel, career->world->vessels)
        goods_in_holds(career, *vessel, goods);
    return goods_units(career, goods) + goods_units(career, career->pack) +
           goods_units(career, career->warehouse);
}

static void trade_at_random(Career *career, Random *random, Audit *audit) {
    const ShipCatalogue *ships = &company_content()->ships;
    const Part *part = &ships->parts.items[random_int(random, 0, ships->parts.count - 1)];
    int kind = random_int(random, 0, goods_kinds(career) - 1);
    Counter counter = depot_counter(career);
    Error error;
    switch (random_int(random, 0, 5)) {
    case 0:
        career->pack[kind] += 8;
        audit->units += 8;
        break;
    case 1:
        goods_stow(career, kind, &error);
        break;
    case 2:
        depot_press(career);
        audit->balance += counter.sum + counter.bonus;
        audit->units -= counter.step == DEPOT_SELL ? counter.units : 0;
        break;
    case 3:
        audit->balance -= research_buy(career, part, &error) ? part->research.price : 0;
        break;
    case 4:
        contract_sign(career, random_int(random, 0, career->content->contracts.count - 1), &error);
        break;
    default:
        if (random_chance(random, 0.1))
            contract_abandon(career);
    }
}

static void fly_at_random(Career *career, Random *random, Audit *audit) {
    const Blueprint *blueprint = random_chance(random, 0.5) ? freighter() : ship_named("starter");
    double refunds = career->ledger.totals[DEALING_REFUND];
    Error error;
    switch (random_int(random, 0, 3)) {
    case 0:
        if (flight_launch(career, blueprint, &error))
            audit->balance +=
                career->ledger.totals[DEALING_REFUND] - refunds -
                ship_stats(test_arena(), world_flown(career->world)->modules[0]->assembly).cost;
        break;
    case 1:
        audit->balance += flight_ending(career).refund;
        flight_end(career, &error);
        break;
    case 2:
        audit->balance -= pickup_fee(career);
        pickup_call(career);
        break;
    default:
        if (world_flown(career->world))
            visit(career, BODY_HOME, random_between(random, 300, 2500), 1);
    }
}

// Whatever it says to do next can be done now.
static void assert_a_way_on(const Career *career) {
    Objective next = objective_next(test_arena(), career);
    assert_true(next.title[0] && career_balance(career) >= 0 &&
                pickup_fee(career) <= career_balance(career));
    int open = 0;
    for (int contract = 0; contract < career->content->contracts.count; contract++)
        open += contract_is_open(career, contract);
    assert_true(open > 0);
    assert_true(next.task != TASK_BUILD ||
                flight_can_launch(career, ship_named("starter"), &(Error){0}));
    assert_true(next.task != TASK_SELL || depot_counter(career).step == DEPOT_SELL);
    assert_true(next.task != TASK_UNLOAD || depot_counter(career).step == DEPOT_UNLOAD);
    assert_true(next.task != TASK_END_FLIGHT || flight_ending(career).kind != ENDING_NONE);
}

TEST(money_and_materials_balance_and_there_is_always_a_way_on) {
    for (int seed = 0; seed < 12; seed++) {
        Random random = {(uint64_t)seed};
        Career *career = company_begin(seed);
        career->times_done[0] = seed % 2;
        Audit audit = {12000};
        for (int action = 0; action < 400; action++) {
            Career before = *career;
            int done = contracts_done(career);
            (random_chance(&random, 0.65) ? trade_at_random : fly_at_random)(career, &random,
                                                                             &audit);
            if (contracts_done(career) > done) {
                const LedgerEntry *paid = &arrlast(career->ledger.entries);
                audit.balance += career->ledger.totals[DEALING_CONTRACT] -
                                 before.ledger.totals[DEALING_CONTRACT];
                list_each (rule, career->content->contracts)
                    audit.units -= text_equal(rule->name, paid->text) &&
                                           rule->goals.items->kind == GOAL_DELIVER
                                       ? rule->goals.items->units
                                       : 0;
            }
            career = action % 25 == 0 ? company_reloaded(career) : career;
            assert_near(career_balance(career), audit.balance, 0);
            assert_int_equal(units_everywhere(career), audit.units);
            assert_a_way_on(career);
        }
        world_destroy(career->world);
    }
}

TEST(cheats_mark_the_save_and_endless_funds_leave_the_balance_alone) {
    Career *career = company_begin(1);
    Error error;
    assert_false(career_cheat(career, CHEAT_COMPLETE, &error));
    assert_false(career->cheated);
    assert_true(career_cheat(career, CHEAT_MONEY, &error));
    assert_true(career_cheat(career, CHEAT_ENDLESS_FUNDS, &error));
    assert_true(career_cheat(career, CHEAT_UNLOCK, &error));
    career = company_reloaded(career);
    launch(career, ship_named("gunship"));
    assert_near(career_balance(career), 37000, 0);
    assert_true(career->cheated);
    world_destroy(career->world);
}

// It only aims at the marker, fires, and walks on when that is out of reach.
TEST(following_the_ore_finder_gives_a_first_sale_within_half_a_minute) {
    for (int seed = 1; seed <= 8; seed++) {
        Career *career = company_begin(seed);
        World *world = career->world;
        Goal ore = {.rule = &(GoalRule){.goods = GOODS_ANY_ORE}, .material = -1};
        int tick = 0;
        for (Vein vein = {0}; goal_units_in(career, &ore, career->pack) < 6; tick++) {
            vein = tick % 15 ? vein : prospect_nearest(career, &ore);
            assert_true(vein.material && tick < 30 * TICKS_PER_SECOND);
            Controls controls = looking_at(world, vein.point);
            controls.fire = true;
            controls.forward = world->astronaut.tool.status > TOOL_WORKING;
            world_step(world, &controls);
        }
        world_destroy(world);
    }
}

TEST(the_card_sends_the_player_to_the_moon_for_what_only_it_has) {
    Career *career = company_begin(1);
    static const char *const WAY[] = {"first_hop", "high_hop", "orbit", "fly_by", "moon_landing"};
    EACH_OF (id, &WAY[0], COUNT_OF(WAY)) {
        sign(career, *id);
        contract_complete(career);
    }
    sign(career, "moon_ore");
    assert_int_equal(task_of(career), TASK_BUILD);
    Pose pad = launch(career, ship_named("starter"))->body.pose;
    assert_int_equal(task_of(career), TASK_FLY);

    World *world = career->world;
    Vessel *vessel = world_flown(world);
    visit(career, BODY_HOME + 1, 60, 0);
    Vec3 ground = planet_surface(ground_source(world->grounds[BODY_HOME + 1]), vec3(0, 1, 0));
    vessel->frame.kind = FRAME_GROUND;
    vessel->body.pose = (Pose){vec3_along(ground, vec3(0, 1, 0), 4), quat_around(vec3(0, 1, 0), 0)};
    vessel->body.velocity = vec3(0, 0, 0);
    for (int second = 0; second < 60 && flight_ending(career).kind == ENDING_NONE; second++)
        company_play(career, (Controls){0}, 1);
    assert_int_equal(task_of(career), TASK_EXPLORE);
    Goal goal = contract_offer(test_arena(), career, career->job.contract).goals[0];
    career->pack[goal.material] = goal.rule->units;
    assert_int_equal(task_of(career), TASK_FLY);
    come_back_to(career, pad);
    assert_int_equal(task_of(career), TASK_END_FLIGHT);
    world_destroy(world);
}

TEST(with_no_meshes_a_spawned_loaded_or_teleported_astronaut_stands_on_the_ground) {
    Career *career = company_begin(2);
    for (int way = 0; way < 3; way++) {
        if (way == 1)
            career = company_reloaded(career);
        if (way == 2)
            assert_true(career_cheat(career, CHEAT_TELEPORT, &(Error){0}));
        const Walker *walker = &career->world->astronaut.walker;
        Vec3 put = walker->position;
        company_play(career, (Controls){0}, 2);
        assert_true(walker->grounded);
        assert_near(vec3_distance(walker->position, put), 0, 0.6);
    }
    world_destroy(career->world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_contract_pays_for_a_climb_and_a_landing_in_one_flight),
        cmocka_unit_test(orbits_fly_bys_and_the_tour_are_told_from_near_misses),
        cmocka_unit_test(the_depot_unloads_then_sells_and_keeps_back_what_the_contract_needs),
        cmocka_unit_test(research_names_all_that_it_needs_and_unlocks_launches),
        cmocka_unit_test(
            the_laser_yields_what_it_cuts_until_the_pack_is_full_and_the_spade_nothing),
        cmocka_unit_test(cargo_has_mass_and_comes_home_with_a_recovered_craft),
        cmocka_unit_test(
            far_away_a_flight_ends_with_the_craft_left_and_a_pickup_never_costs_more_than_there_is),
        cmocka_unit_test(money_and_materials_balance_and_there_is_always_a_way_on),
        cmocka_unit_test(cheats_mark_the_save_and_endless_funds_leave_the_balance_alone),
        cmocka_unit_test(following_the_ore_finder_gives_a_first_sale_within_half_a_minute),
        cmocka_unit_test(the_card_sends_the_player_to_the_moon_for_what_only_it_has),
        cmocka_unit_test(
            with_no_meshes_a_spawned_loaded_or_teleported_astronaut_stands_on_the_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
