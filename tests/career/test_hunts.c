// Bounties and salvage: when their quarry comes and goes, and what wins or fails them.
#include "career/hunts.h"
#include "company.h"
#include "world/battle/helmsman.h"
#include "world/battle/raiders.h"
#include "world/crew/crew.h"
#include "world/vessel/wreck.h"

#include <string.h>

static int strangers_in(const Career *career) {
    int count = 0;
    array_each (vessel, career->world->vessels)
        count += (*vessel)->modules[0]->raider != NULL;
    return count;
}

static Objective card_of(const Career *career) {
    return objective_next(test_arena(), career);
}

static Vessel *quarry_of(const Career *career) {
    Vessel *quarry = world_vessel(career->world, card_of(career).vessel);
    assert_non_null(quarry);
    return quarry;
}

static void orbit_in_the_gunship(Career *career) {
    World *world = career->world;
    Error error;
    assert_ok(flight_launch(career, ship_named("gunship"), &error), &error);
    Vessel *vessel = world_flown(world);
    Coast coast =
        raider_orbit_over(world, (Coast){BODY_HOME, world->time, {vec3(1, 0, 0), vec3(0, 0, -1)}});
    vessel->clamped = vessel->body.pinned = false;
    vessel->frame = (Frame){BODY_HOME, FRAME_ORBIT};
    vessel->body.pose.position = coast.motion.position;
    vessel->body.velocity = coast.motion.velocity;
    vessel->helm.turrets = TURRETS_STOWED;
    rigid_wake(&vessel->body);
    world_step(world, &(Controls){0});
}

// A rich company that has done each contract before this one, and has signed it.
static Career *signed_for(const char *id) {
    Career *career = company_begin(1);
    Error error;
    career_cheat(career, CHEAT_UNLOCK, &error);
    career_cheat(career, CHEAT_ENDLESS_FUNDS, &error);
    int contract = contract_named(career, id);
    assert_false(contract_is_open(career, contract));
    for (int earlier = 0; earlier < contract; earlier++)
        career->times_done[earlier] = 1;
    assert_ok(contract_sign(career, contract, &error), &error);
    return career;
}

static void a_raider_comes_only_to_a_signed_company_in_orbit_and_leaves_with_it(void **state) {
    (void)state;
    Career *career = signed_for("first_bounty");
    int contract = career->job.contract;
    contract_abandon(career);
    orbit_in_the_gunship(career);
    assert_int_equal(strangers_in(career), 0);
    pickup_call(career);
    assert_true(contract_sign(career, contract, &(Error){0}));
    company_play(career, (Controls){0}, 0.1);
    assert_int_equal(strangers_in(career), 0);
    assert_string_equal(card_of(career).title, "Launch an armed ship");
    for (int flight = 0; flight < 2; flight++) {
        orbit_in_the_gunship(career);
        career = company_reloaded(career);
        company_play(career, (Controls){0}, 0.1);
        assert_int_equal(strangers_in(career), 1);
        assert_int_equal(world_flown(career->world)->helm.target.vessel, quarry_of(career)->id);
        pickup_call(career);
        if (flight == 1)
            contract_abandon(career);
        company_play(career, (Controls){0}, 0.5);
        assert_int_equal(strangers_in(career), 0);
        assert_int_equal(career->job.contract, flight == 0 ? contract : -1);
    }
    world_destroy(career->world);
}

static void a_generated_bounty_pays_for_the_last_raider_and_comes_back(void **state) {
    (void)state;
    Career *career = signed_for("bounty");
    int contract = career->job.contract;
    orbit_in_the_gunship(career);
    for (int left = 2; left > 0; left--) {
        assert_int_equal(career->times_done[contract], 0);
        raider_give_up(career->world, quarry_of(career));
        company_play(career, (Controls){0}, 0.1);
    }
    assert_int_equal(career->times_done[contract], 1);
    // They stay to be boarded.
    assert_int_equal(strangers_in(career), 2);
    assert_true(contract_is_open(career, contract));
    const char *first = contract_offer(test_arena(), career, contract).goals[0].text;
    while (text_equal(first, contract_offer(test_arena(), career, contract).goals[0].text))
        assert_true(++career->times_done[contract] < 20);
    // The list has one Marauder.
    for (; career->times_done[contract] < 80; career->times_done[contract]++)
        assert_null(strstr(contract_offer(test_arena(), career, contract).goals[0].text,
                           "Marauder and a Marauder"));
    world_destroy(career->world);
}

static void a_derelict_is_won_by_boarding_and_is_the_companys_to_keep(void **state) {
    (void)state;
    Career *career = signed_for("derelict");
    orbit_in_the_gunship(career);
    Vessel *hulk = quarry_of(career), *own = world_flown(career->world);
    assert_int_equal(card_of(career).task, TASK_SALVAGE);
    assert_contains(card_of(career).detail, "too far");
    // The autopilot gives way to the pilot, with the engines off.
    Controls close_in = {.flight.toggle_autodock = true};
    world_step(career->world, &close_in);
    assert_true(own->helm.closing);
    world_step(career->world, &(Controls){.flight.yaw = 1});
    assert_true(!own->helm.closing && own->helm.throttle == 0);
    world_step(career->world, &close_in);
    company_play(career, (Controls){0}, 5);
    career = company_reloaded(career);
    for (int second = 0; world_flown(career->world)->helm.closing; second++) {
        assert_true(second < 90);
        company_play(career, (Controls){0}, 1);
    }
    hulk = quarry_of(career);
    assert_int_equal(vessel_situation(career->world, world_flown(career->world)),
                     SITUATION_ORBITING);
    int id = hulk->id;
    world_step(career->world, &(Controls){.flight.send_party = true});
    for (int second = 0; !crew_stormed(career->world); second++) {
        assert_true(second < 30);
        company_play(career, (Controls){0}, 1);
    }
    career = company_reloaded(career);
    company_play(career, (Controls){0}, 20);
    assert_true(career->ledger.totals[DEALING_CONTRACT] > 0);
    pickup_call(career);
    company_play(career, (Controls){0}, 0.5);
    assert_true(vessel_is_own(world_vessel(career->world, id)));
    world_destroy(career->world);
}

static void an_orbit_that_grazes_the_air_is_told_to_rise(void **state) {
    (void)state;
    Career *career = signed_for("first_bounty");
    Signed job = career->job;
    career->job.contract = -1;
    orbit_in_the_gunship(career);
    career->job = job;
    RigidBody *body = &world_flown(career->world)->body;
    Vec3 round = body->velocity;
    while (helmsman_can_follow(career->world, world_flown(career->world), 0))
        body->velocity = vec3_scale(body->velocity, 0.995);
    company_play(career, (Controls){0}, 0.05);
    assert_int_equal(strangers_in(career), 0);
    assert_contains(card_of(career).title, "Raise the periapsis");
    body->velocity = round;
    company_play(career, (Controls){0}, 0.05);
    assert_int_equal(strangers_in(career), 1);
    world_destroy(career->world);
}

static void a_beaten_raider_is_spared_the_missiles_and_lies_by_to_be_taken(void **state) {
    (void)state;
    Career *career = signed_for("first_bounty");
    World *world = career->world;
    orbit_in_the_gunship(career);
    Vessel *raider = quarry_of(career), *own = world_flown(world);
    own->helm.target = (Target){0};
    world_step(world, &(Controls){.flight.triggers.missile = true});
    assert_int_equal(arrlast(world->battle->shots).target, raider->id);
    raider_give_up(world, raider);
    company_play(career, (Controls){0}, 45);
    assert_true(battle_health(raider) == 1);
    assert_null(crew_party_hindrance(world, own));
    assert_contains(card_of(career).title, "Take the Hornet");
    world_destroy(world);
}

static void a_boarder_with_no_hands_left_fights_or_gives_up(void **state) {
    (void)state;
    Career *career = signed_for("boarders");
    orbit_in_the_gunship(career);
    company_play(career, (Controls){0}, 0.1);
    Module *raider = quarry_of(career)->modules[0];
    EACH_OF (rounds, raider->rounds, raider->assembly->parts.count)
        *rounds = 0;
    company_play(career, (Controls){0}, 0.1);
    assert_int_equal(raider->state, RAIDER_ACTIVE);
    array_each (hand, raider->crew.hands)
        hand->health = hand->officer;
    company_play(career, (Controls){0}, 0.1);
    assert_int_equal(raider->state, RAIDER_YIELDED);
    world_destroy(career->world);
}

static void destroying_a_derelict_fails_the_contract(void **state) {
    (void)state;
    Career *career = signed_for("derelict");
    orbit_in_the_gunship(career);
    Vessel *hulk = quarry_of(career);
    wreck_wear(hulk, (PartRef){0, hulk->modules[0]->assembly->root}, 2);
    company_play(career, (Controls){0}, 0.1);
    assert_int_equal(career->job.contract, -1);
    assert_int_equal(career->standing, -1);
    assert_true(career->ledger.totals[DEALING_CONTRACT] == 0);
    world_destroy(career->world);
}

static void a_company_that_loses_its_bridge_is_told_the_way_home(void **state) {
    (void)state;
    Career *career = signed_for("boarders");
    World *world = career->world;
    orbit_in_the_gunship(career);
    Vessel *own = world_flown(world);
    Module *raider = quarry_of(career)->modules[0];
    EACH_OF (rounds, raider->rounds, raider->assembly->parts.count)
        *rounds = 0;
    array_each (hand, own->modules[0]->crew.hands)
        hand->health = hand->officer;
    for (int second = 0; world_flown(world); second++) {
        assert_true(second < 150);
        company_play(career, (Controls){0}, 1);
    }
    company_play(career, (Controls){0}, 0.1);
    assert_true(vessel_is_craft(own) && !vessel_is_own(own));
    assert_int_equal(career->job.contract, -1);
    assert_int_equal(card_of(career).task, TASK_PICKUP);
    pickup_call(career);
    company_play(career, (Controls){0}, 0.5);
    assert_int_equal(array_count(world->vessels), 0);
    world_destroy(world);
}

static void every_home_has_what_the_gunship_needs_for_its_research(void **state) {
    (void)state;
    for (int seed = 1; seed <= 4; seed++) {
        Career *career = company_begin(seed);
        const World *world = career->world;
        int home = world->system.bodies.items[BODY_HOME].archetype;
        list_each (ore, world->content->system.archetypes.items[home].ores)
            career->discovered[ore->material] = true;
        career->endless_funds = true;
        Error error;
        for (int round = 0; round < 4; round++)
            list_each (part, world->content->ships.parts)
                research_buy(career, part, &error);
        assert_ok(flight_can_launch(career, ship_named("gunship"), &error), &error);
        world_destroy(career->world);
    }
}

static void a_fight_goes_on_across_the_edge_of_a_sphere(void **state) {
    (void)state;
    const int moon = BODY_HOME + 1;
    Career *career = signed_for("first_bounty");
    World *world = career->world;
    orbit_in_the_gunship(career);
    Vessel *pair[] = {world_flown(world), quarry_of(career)};
    double edge = world_body(world, moon)->influence;
    for (int i = 0; i < 2; i++) {
        Motion motion =
            frame_convert(&world->system, (Motion){vec3(edge + 10 + 55 * i, 0, 0), vec3(-12, 0, 9)},
                          (Frame){moon, FRAME_ORBIT}, pair[i]->frame, world->time);
        pair[i]->body.pose.position = motion.position;
        pair[i]->body.velocity = motion.velocity;
    }
    int parted = 0;
    for (int step = 0; pair[1]->frame.body != moon; step++) {
        assert_true(step < 30 * TICKS_PER_SECOND);
        world_step(world, &(Controls){0});
        assert_int_equal(strangers_in(career), 1);
        assert_ptr_equal(battle_enemy(world, pair[0]), pair[1]);
        parted += pair[0]->frame.body != pair[1]->frame.body;
    }
    assert_true(parted > TICKS_PER_SECOND);
    assert_between(vessel_distance(world, pair[0], pair[1]), 35, 75);
    raider_give_up(world, pair[1]);
    company_play(career, (Controls){0}, 0.1);
    assert_true(career->ledger.totals[DEALING_CONTRACT] > 0);
    world_destroy(world);
}

static void with_no_contract_the_card_asks_only_for_what_the_craft_can_do(void **state) {
    (void)state;
    Career *career = signed_for("first_bounty");
    contract_abandon(career);
    assert_true(flight_launch(career, ship_named("starter"), &(Error){0}));
    assert_contains(card_of(career).detail, "No contract asks for this flight");
    orbit_in_the_gunship(career);
    assert_string_equal(card_of(career).title, "Bring the craft down");
    Module *module = world_flown(career->world)->modules[0];
    EACH_OF (fuel, module->fuel, module->assembly->parts.count)
        *fuel = 0;
    assert_int_equal(card_of(career).task, TASK_PICKUP);
    world_destroy(career->world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_raider_comes_only_to_a_signed_company_in_orbit_and_leaves_with_it),
        cmocka_unit_test(a_generated_bounty_pays_for_the_last_raider_and_comes_back),
        cmocka_unit_test(a_derelict_is_won_by_boarding_and_is_the_companys_to_keep),
        cmocka_unit_test(an_orbit_that_grazes_the_air_is_told_to_rise),
        cmocka_unit_test(a_beaten_raider_is_spared_the_missiles_and_lies_by_to_be_taken),
        cmocka_unit_test(a_boarder_with_no_hands_left_fights_or_gives_up),
        cmocka_unit_test(destroying_a_derelict_fails_the_contract),
        cmocka_unit_test(a_company_that_loses_its_bridge_is_told_the_way_home),
        cmocka_unit_test(every_home_has_what_the_gunship_needs_for_its_research),
        cmocka_unit_test(a_fight_goes_on_across_the_edge_of_a_sphere),
        cmocka_unit_test(with_no_contract_the_card_asks_only_for_what_the_craft_can_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
