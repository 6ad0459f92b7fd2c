// Guns, turrets, missiles and raiders.
#include "craft.h"

#include "ship/trace.h"
#include "world/actor/boarding.h"
#include "world/battle/gunnery.h"
#include "world/battle/raiders.h"
#include "world/battle/weapons.h"

static const Controls GUNS = {.flight.triggers.guns = true};

static Vessel *raider(World *world, const char *id, RaiderState state, double ahead) {
    Error error;
    Vessel *vessel = raider_spawn(world, raider_kind(world->content, id), state,
                                  vessel_coast(world, world_flown(world)), ahead, &error);
    assert_ok(vessel, &error);
    return vessel;
}

static World *gunship_in_orbit(TurretMode turrets) {
    World *world = solar_world(1, 0);
    put_in_orbit(world, launch(world, "gunship"), 2)->helm.turrets = turrets;
    return world;
}

static double range_to(const World *world, const Vessel *other) {
    return vec3_distance(world_flown(world)->body.pose.position, other->body.pose.position);
}

static double rounds_of(const Vessel *vessel) {
    return module_sum(vessel->modules[0], vessel->modules[0]->rounds);
}

static const char *refusal(World *world, Controls controls) {
    world_step(world, &controls);
    array_each (event, world->events)
        if (event->kind == HAPPENED_REFUSAL)
            return event->text;
    return "";
}

// From outside the shape, at a point of it, along one of its own directions.
static void shoot(World *world, const Vessel *at, Vec3 point, Vec3 way, double speed, double damage,
                  int cells) {
    Stand stand = gunnery_stand(world, at, at->frame.body);
    way = quat_rotate(stand.pose.rotation, way);
    ShipShot shot = {stand.body,
                     {vec3_along(pose_to_parent(stand.pose, point), way, -6),
                      vec3_along(stand.velocity, way, speed)},
                     .life = 1,
                     .damage = damage,
                     .penetration = cells};
    world->battle->time = world->time;
    arrput(world->battle->shots, shot);
}

static int broken_cells(const Module *module) {
    int count = 0;
    for (int index = 0; index < module->damage.parts.count; index++) {
        const Part *part = module_part(module, index);
        for (int cell = 0; cell < part->width * part->height; cell++)
            count += damage_broke_cell(&module->damage.parts.items[index], part,
                                       (Spot){cell % part->width, cell / part->width});
    }
    return count;
}

TEST(firing_spends_rounds_and_their_mass) {
    World *world = gunship_in_orbit(TURRETS_STOWED);
    Vessel *vessel = world_flown(world);
    vessel->modules[0]->of_kind[PART_GENERATOR].count = 0; // it would burn fuel too
    double mass = vessel->body.mass, rounds = rounds_of(vessel);
    world_step(world, &GUNS);
    assert_int_equal(array_count(world->battle->shots), 4);
    assert_near(rounds - rounds_of(vessel), 2 * 1 + 2 * 2, 1e-9);
    assert_near(mass - vessel->body.mass, 6 * 0.5, 1e-6);
    array_each (shot, world->battle->shots)
        assert_between(
            angle_between(vec3_sub(shot->motion.velocity, vessel->body.velocity), nose_of(vessel)),
            0, 2 * DEGREE);
    world_destroy(world);
}

TEST(every_refusal_to_fire_is_named) {
    static const char *const CASES[][2] = {
        {"", "no gun"},
        {", {'part': 'cannon', 'x': 3, 'y': 0}", "no magazine"},
        {", {'part': 'cannon', 'x': 3, 'y': 0}, {'part': 'magazine', 'x': 1, 'y': -3}", ""},
        {", {'part': 'cannon', 'x': 1, 'y': -3}, {'part': 'magazine', 'x': -1, 'y': -3}", "way"},
        // A frame parts the magazine's network from the gun's.
        {", {'part': 'cannon', 'x': 3, 'y': 0}, {'part': 'frame', 'x': -1, 'y': 0},"
         "{'part': 'magazine', 'x': -3, 'y': 0}",
         "no magazine"},
    };
    World *world = solar_world(1, 0);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *parts =
            text_format(test_arena(), "{'part': 'bridge', 'x': 0, 'y': 0}%s", CASES[i][0]);
        put_in_orbit(world, launch_parts(world, parts), 2 + i * 0.2);
        const char *said = refusal(world, GUNS);
        assert_true(!said[0] == !CASES[i][1][0]);
        assert_contains(said, CASES[i][1]);
    }
    Module *module = put_in_orbit(world, launch(world, "gunship"), 1.7)->modules[0];
    list_each (magazine, module->of_kind[PART_MAGAZINE])
        module->rounds[*magazine] = 0;
    assert_contains(refusal(world, GUNS), "empty");
    assert_contains(refusal(world, (Controls){.flight.triggers.missile = true}), "Too few rounds");
    assert_contains(refusal(world, (Controls){.flight.sas = SAS_AIM}), "nothing in sight");
    world_destroy(world);
}

TEST(no_speed_carries_a_shot_through_a_hull_in_either_frame) {
    World *world = gunship_in_orbit(TURRETS_STOWED);
    Vessel *aloft = world_flown(world);
    Error error;
    assert_ok(world_launch(world, ship_catalogue_ship(&world->content->ships, "gunship"), &error),
              &error);
    Vessel *both[] = {aloft, world_flown(world)};
    EACH_OF (vessel, both, 2) {
        for (int speed = 100; speed <= 100000; speed *= 10) {
            double before = battle_health(*vessel);
            shoot(world, *vessel, vec3(0.5, 6.5, 0), vec3(0, 0, 1), speed, 11, 1);
            assert_int_equal(count_events(world, HAPPENED_HIT, 0.2), 1);
            assert_true(battle_health(*vessel) < before);
        }
    }
    Frame ground = {BODY_HOME, FRAME_GROUND}, stars = {BODY_HOME, FRAME_ORBIT};
    Motion down = {vec3_scale(world->site, 1.2), vec3_scale(vec3_unit(world->site), -5000)};
    arrput(world->battle->shots,
           ((ShipShot){BODY_HOME, frame_convert(&world->system, down, ground, stars, world->time),
                       .life = 1, .damage = 1, .penetration = 1}));
    world_step(world, &(Controls){0});
    assert_int_equal(array_count(world->battle->shots), 0);
    assert_between(vec3_distance(world->events->point, world->site), 0, 1);
    world_destroy(world);
}

TEST(armour_comes_first_and_penetration_is_spent_by_the_cell) {
    World *world = solar_world(1, 0);
    Vessel *vessel = put_in_orbit(
        world,
        launch_parts(world, "{'part': 'bridge', 'x': 0, 'y': 9}, {'part': 'large_tank', 'x': 0, "
                            "'y': 0}, {'part': 'armour', 'x': -1, 'y': 1}"),
        2);
    shoot(world, vessel, vec3(0, 1.5, 0), vec3(1, 0, 0), 600, 100, 9);
    assert_int_equal(count_events(world, HAPPENED_HIT, 0.1), 1);
    assert_true(battle_health(vessel) == 1);
    for (int cells = 1, broken = 0; cells <= 3; cells++) {
        shoot(world, vessel, vec3(0, 2.5 + 2 * (3 - cells), 0), vec3(1, 0, 0), 600, 1000, cells);
        play(world, (Controls){0}, 0.1);
        assert_int_equal(broken_cells(vessel->modules[0]), broken += cells);
    }
    world_destroy(world);
}

TEST(what_loses_its_hold_leaves_with_its_share_of_the_momentum) {
    World *world = solar_world(1, 0);
    Vessel *vessel = put_in_orbit(
        world,
        launch_parts(world, "{'part': 'bridge', 'x': 0, 'y': 0}, {'part': 'frame', 'x': 3, 'y': 0},"
                            "{'part': 'cannon', 'x': 4, 'y': 0}"),
        2);
    vessel->helm.sas = SAS_OFF;
    vessel->body.spin = quat_rotate(vessel->body.pose.rotation, vec3(0, 0, 0.5));
    shoot(world, vessel, vec3(3.5, 0.5, 0), vec3(0, 0, 1), 1000, 100, 1);
    assert_int_equal(count_events(world, HAPPENED_PART_LOST, TICK_SECONDS), 1);
    assert_int_equal(array_count(world->vessels), 2);
    const RigidBody *piece = &world->vessels[1]->body;
    assert_near(piece->mass, 260, 1e-6);
    assert_between(
        vec3_distance(piece->velocity, rigid_velocity_at(&vessel->body, piece->pose.position)), 0,
        1e-6);
    world_destroy(world);
}

TEST(a_magazine_explodes_unless_it_is_empty) {
    for (int rounds = 0; rounds <= 400; rounds += 400) {
        World *world = gunship_in_orbit(TURRETS_STOWED);
        Vessel *vessel = world_flown(world);
        Module *module = vessel->modules[0];
        module->rounds[module->of_kind[PART_MAGAZINE].items[0]] = rounds;
        shoot(world, vessel, vec3(2.5, 6.5, 0), vec3(0, 0, 1), 1000, 100, 1);
        assert_int_equal(count_events(world, HAPPENED_EXPLOSION, TICK_SECONDS), rounds > 0);
        world_destroy(world);
    }
}

TEST(a_trace_meets_the_cell_that_small_steps_do) {
    World *world = gunship_in_orbit(TURRETS_STOWED);
    const Module *module = world_flown(world)->modules[0];
    Random random = {1};
    int hits = 0;
    for (int i = 0; i < 300; i++) {
        Vec3 from = vec3_along(vec3(0, 12, 0), random_direction(&random), 20);
        Vec3 to = vec3_along(vec3(0, 12, 0), random_direction(&random), 8);
        CellHit hit = {.share = 2};
        hits += ship_trace(module->assembly, &module->damage, from, to, &hit);
        for (int step = 0; step < 1000 * maths_min(hit.share, 1); step++) {
            Vec3 at = vec3_lerp(from, to, step / 1000.0);
            const ShipCell *cell =
                assembly_cell(module->assembly, (Spot){int3_floor(at).x, int3_floor(at).y});
            assert_true(cell->part == SHIP_NONE || fabs(at.z) > depth_layers(cell->depth) + 0.5);
        }
        assert_true(hit.share > 1 || assembly_cell(module->assembly, hit.spot)->part != SHIP_NONE);
    }
    assert_between(hits, 50, 250);
    world_destroy(world);
}

TEST(turrets_lead_a_crossing_target_keep_their_arcs_and_miss_their_own_ship) {
    World *world = gunship_in_orbit(TURRETS_FREE);
    Vessel *own = world_flown(world), *hulk = raider(world, "hulk", RAIDER_ACTIVE, 80);
    hulk->body.velocity.y += 15;
    own->helm.sas = SAS_OFF;
    own->body.spin = vec3(0.3, 0.1, 0.4);
    int shots = 0, hits = 0;
    for (int tick = 0; tick < 12 * TICKS_PER_SECOND; tick++) {
        world_step(world, &(Controls){0});
        array_each (event, world->events) {
            shots += event->kind == HAPPENED_SHOT;
            hits += event->kind == HAPPENED_HIT;
        }
        list_each (gun, own->modules[0]->of_kind[PART_GUN])
            assert_true(fabs(own->modules[0]->parts[*gun].yaw) <=
                        module_part(own->modules[0], *gun)->specs.arc * DEGREE / 2);
        array_each (shot, world->battle->shots) {
            Vec3 way = vec3_unit(vec3_sub(shot->motion.velocity, own->body.velocity));
            assert_true(shot->age > 0 ||
                        !rigid_raycast(&own->body, shot->motion.position, way, &(double){50}));
        }
    }
    assert_true(shots > 30 && hits > shots * 0.6);
    world_destroy(world);
}

TEST(a_missile_turns_round_to_reach_a_target_astern) {
    World *world = gunship_in_orbit(TURRETS_STOWED);
    Vessel *own = world_flown(world), *hulk = raider(world, "hulk", RAIDER_ACTIVE, -100);
    own->body.pose.rotation = own->helm.held = quat_looking(vec3(0, 1, 0), vec3(0, 0, -1));
    world_step(world, &(Controls){.flight.triggers.missile = true});
    assert_int_equal(array_count(world->battle->shots), 1);
    assert_true(count_events(world, HAPPENED_EXPLOSION, 8) > 0);
    assert_true(battle_health(hulk) < 1 && battle_health(own) == 1);
    world_destroy(world);
}

TEST(a_raider_closes_on_its_own_fuel_keeps_its_range_and_gives_up_when_disarmed) {
    World *world = gunship_in_orbit(TURRETS_STOWED);
    Vessel *enemy = raider(world, "marauder", RAIDER_ACTIVE, 170);
    Module *module = enemy->modules[0];
    double fuel = module_sum(module, module->fuel);
    play(world, (Controls){0}, 30);
    assert_near(range_to(world, enemy), module->raider->range, 10);
    assert_true(module_sum(module, module->fuel) < fuel && battle_health(world_flown(world)) < 1);
    assert_contains(refusal(world, (Controls){.warp = 1}), "enemy near");
    assert_contains(refusal(world, (Controls){.take_control = enemy->id}), "not yours");
    list_each (magazine, module->of_kind[PART_MAGAZINE])
        module->rounds[*magazine] = 0;
    assert_int_equal(count_events(world, HAPPENED_SURRENDER, 1), 1);
    assert_string_equal(refusal(world, (Controls){.warp = 1}), "");
    world_destroy(world);
}

TEST(a_boarder_lies_alongside_or_docks_and_stays_a_raider) {
    World *world = gunship_in_orbit(TURRETS_STOWED);
    Vessel *boarder = raider(world, "grappler", RAIDER_ACTIVE, -60);
    play(world, (Controls){0}, 20);
    assert_ptr_equal(raider_alongside(world, boarder), world_flown(world));
    world_destroy(world);

    world = solar_world(1, 0);
    put_in_orbit(world, launch(world, "orbiter"), 3);
    raider(world, "grappler", RAIDER_ACTIVE, 40);
    int docked = 0;
    for (int second = 0; second < 150 && !docked; second++)
        docked = count_events(world, HAPPENED_DOCKED, 1);
    assert_true(docked && vessel_is_own(world_flown(world)));
    order(world, (FlightControls){.undock = true});
    assert_true(raider_is_flying(arrlast(world->vessels)));
    world_destroy(world);
}

TEST(a_derelict_called_for_from_the_ground_keeps_to_a_lasting_orbit) {
    World *world = solar_world(2, 0);
    launch(world, "starter");
    Vessel *wreck = raider(world, "hornet", RAIDER_DERELICT, 0);
    assert_int_equal(count_events(world, HAPPENED_SHOT, 2), 0);
    assert_int_equal(vessel_situation(world, wreck), SITUATION_ORBITING);
    assert_false(battle_is_hostile(world, wreck));
    world_destroy(world);
}

TEST(a_fight_is_won_the_same_with_reloads_along_the_way) {
    enum { SECONDS = 60, RELOAD_EVERY = 131 };
    World *worlds[2];
    for (int i = 0; i < 2; i++) {
        worlds[i] = gunship_in_orbit(TURRETS_FREE);
        raider(worlds[i], "marauder", RAIDER_ACTIVE, 100);
    }
    int shots_saved = 0;
    for (int tick = 1; tick < SECONDS * TICKS_PER_SECOND; tick++) {
        Controls controls = {.flight = {.sas = SAS_AIM, .triggers = {true, tick % 200 == 0}}};
        for (int i = 0; i < 2; i++)
            world_step(worlds[i], &controls);
        if (tick % RELOAD_EVERY || is_any_touching(worlds[1]))
            continue;
        assert_true(world_hash(worlds[0]) == world_hash(worlds[1]));
        worlds[1] = reloaded(worlds[1]);
        shots_saved += array_count(worlds[1]->battle->shots);
    }
    assert_true(shots_saved > 50 && !battle_threatens(worlds[0], world_flown(worlds[0])));
    world_destroy(worlds[0]);
    world_destroy(worlds[1]);
}

TEST(a_raider_closes_in_round_a_world_the_size_of_earth) {
    World *world = solar_world(1, 6371000);
    launch(world, "gunship")->helm.turrets = TURRETS_STOWED;
    Error error;
    assert_ok(raider_stage_duel(world, raider_kind(world->content, "hornet"), &error), &error);
    const Vessel *hornet = arrlast(world->vessels);
    double range = range_to(world, hornet);
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++)
        world_step(world, &(Controls){0});
    assert_between(range_to(world, hornet), 40, range - 10);
    world_destroy(world);
}

TEST(ships_on_the_ground_at_home_trade_fire) {
    World *world = solar_world(1, 0);
    Vessel *own = launch(world, "gunship"), *enemy = raider(world, "marauder", RAIDER_ACTIVE, 0);
    drop_onto(enemy, BODY_HOME, world->site, 0.5, 0);
    play(world, (Controls){0}, 6);
    assert_true(battle_health(enemy) < 0.995 && battle_health(own) < 0.995);
    world_destroy(world);
}

TEST(an_astronaut_beside_a_derelict_is_told_what_it_takes_to_board) {
    World *world = gunship_in_orbit(TURRETS_STOWED);
    Vessel *wreck = raider(world, "hornet", RAIDER_DERELICT, 100);
    boarding_step_out(world, wreck);
    assert_contains(refusal(world, (Controls){.board = true}), "boarding party");
    world_destroy(world);
}

TEST(a_raider_does_not_follow_a_diving_enemy_down) {
    World *world = solar_world(1, 0);
    Vessel *own = launch(world, "gunship");
    own->helm.turrets = TURRETS_STOWED;
    assert_true(raider_stage_duel(world, raider_kind(world->content, "marauder"), &(Error){0}));
    const Vessel *enemy = arrlast(world->vessels);
    play(world, (Controls){0}, 3);
    own->body.velocity = vec3_scale(own->body.velocity, 0.93);
    for (int second = 0; second < 60; second++) {
        play(world, (Controls){0}, 1);
        assert_int_equal(enemy->frame.kind, FRAME_ORBIT);
    }
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(firing_spends_rounds_and_their_mass),
        cmocka_unit_test(every_refusal_to_fire_is_named),
        cmocka_unit_test(no_speed_carries_a_shot_through_a_hull_in_either_frame),
        cmocka_unit_test(armour_comes_first_and_penetration_is_spent_by_the_cell),
        cmocka_unit_test(what_loses_its_hold_leaves_with_its_share_of_the_momentum),
        cmocka_unit_test(a_magazine_explodes_unless_it_is_empty),
        cmocka_unit_test(a_trace_meets_the_cell_that_small_steps_do),
        cmocka_unit_test(turrets_lead_a_crossing_target_keep_their_arcs_and_miss_their_own_ship),
        cmocka_unit_test(a_missile_turns_round_to_reach_a_target_astern),
        cmocka_unit_test(
            a_raider_closes_on_its_own_fuel_keeps_its_range_and_gives_up_when_disarmed),
        cmocka_unit_test(a_boarder_lies_alongside_or_docks_and_stays_a_raider),
        cmocka_unit_test(a_derelict_called_for_from_the_ground_keeps_to_a_lasting_orbit),
        cmocka_unit_test(a_fight_is_won_the_same_with_reloads_along_the_way),
        cmocka_unit_test(a_raider_closes_in_round_a_world_the_size_of_earth),
        cmocka_unit_test(ships_on_the_ground_at_home_trade_fire),
        cmocka_unit_test(an_astronaut_beside_a_derelict_is_told_what_it_takes_to_board),
        cmocka_unit_test(a_raider_does_not_follow_a_diving_enemy_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
