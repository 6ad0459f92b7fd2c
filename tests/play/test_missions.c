// Whole missions, flown by the scripted pilots on several seeds. To try others, give the first and
// the last seed, and if you like part of a mission's name: test_play_missions 100 200 dock
#include "pilot/pilot.h"

#include <stdlib.h>

static int seed_of(void **state) {
    return *(const int *)*state;
}

static void the_starter_meets_the_first_contract_and_falls_back(void **state) {
    Pilot pilot = pilot_begin(seed_of(state), 0, "starter");
    const Body *home = pilot_body(&pilot);
    pilot_tap(&pilot, ACTION_THROTTLE_FULL);
    pilot_tap(&pilot, ACTION_STAGE);
    pilot_wait(&pilot, 1);
    Instruments now = pilot_reads(&pilot);
    assert_between(now.climb / now.gravity, 0.1, 0.6);
    while (pilot_reads(&pilot).thrust > 0)
        pilot_step(&pilot);
    pilot_tap(&pilot, ACTION_THROTTLE_CUT);
    while ((now = pilot_reads(&pilot)).climb > 0 && now.coast.body == BODY_HOME)
        pilot_warp_to(&pilot, pilot.world->time + 2);
    pilot_note(&pilot, "at the top");
    pilot_require(&pilot, now.coast.body == BODY_HOME, "it has left home");
    assert_between(now.altitude / body_altitude(home, home->influence), 0.12, 0.22);
    pilot_parachute(&pilot);
    assert_between(pilot_reads(&pilot).health, 0.9, 1);
    pilot_end(&pilot);
}

static void the_lander_visits_a_moon_and_splashes_down(void **state) {
    const int moon = BODY_HOME + 1;
    Pilot pilot = pilot_begin(seed_of(state), 0, "lander");
    pilot_climb_to_orbit(&pilot, parking_radius(pilot_body(&pilot)));
    pilot_travel_to(&pilot, moon);
    assert_int_equal(pilot_body(&pilot)->kind, BODY_KIND_MOON);
    pilot_land_on_legs(&pilot);
    pilot_take_a_walk(&pilot);
    pilot_climb_to_orbit(&pilot, parking_radius(pilot_body(&pilot)));
    pilot_travel_to(&pilot, BODY_HOME);
    pilot_splash_down(&pilot);
    assert_between(pilot_reads(&pilot).health, 0.9, 1);
    pilot_end(&pilot);
}

static double own_fuel(Pilot *pilot) {
    const Module *own = pilot_craft(pilot)->modules[0];
    return module_sum(own, own->fuel);
}

static void share_fuel_and_part(Pilot *pilot) {
    double all = pilot_reads(pilot).fuel, own = own_fuel(pilot);
    pilot_hold(pilot, ACTION_FUEL_IN, true);
    pilot_wait(pilot, 1);
    pilot_hold(pilot, ACTION_FUEL_IN, false);
    assert_between(own_fuel(pilot) - own, 15, 21);
    assert_near(pilot_reads(pilot).fuel, all, 0.5);
    pilot_tap(pilot, ACTION_UNDOCK);
    pilot_wait(pilot, 10);
    assert_int_equal(array_count(pilot_craft(pilot)->modules), 1);
    assert_int_equal(pilot_reads(pilot).situation, SITUATION_ORBITING);
}

static void fly_docking(int seed, const char *first, const char *second, void (*dock)(Pilot *)) {
    Pilot pilot = pilot_begin(seed, 0, first);
    double low = parking_radius(pilot_body(&pilot));
    pilot_climb_to_orbit(&pilot, low * 1.45);
    Target target = {.vessel = pilot_craft(&pilot)->id};
    Error error;
    const Blueprint *next = ship_catalogue_ship(&pilot.world->content->ships, second);
    assert_ok(world_launch(pilot.world, next, &error), &error);
    pilot_climb_to_orbit(&pilot, low * 1.1);
    pilot_pick_target(&pilot, target);
    pilot_rendezvous(&pilot);
    dock(&pilot);
    assert_int_equal(array_count(pilot_craft(&pilot)->modules), 2);
    assert_between(pilot_reads(&pilot).health, 0.99, 1);
    share_fuel_and_part(&pilot);
    pilot_end(&pilot);
}

static void two_craft_dock_by_autopilot(void **state) {
    fly_docking(seed_of(state), "lander", "orbiter", pilot_dock_by_autopilot);
}

static void two_craft_dock_by_hand(void **state) {
    fly_docking(seed_of(state), "orbiter", "lander", pilot_dock_by_hand);
}

static void the_orbiter_reaches_a_second_planet(void **state) {
    Pilot pilot = pilot_begin(seed_of(state), 0, "orbiter");
    int planet = BODY_HOME + 1;
    while (pilot.world->system.bodies.items[planet].kind != BODY_KIND_PLANET)
        planet++;
    pilot_climb_to_orbit(&pilot, parking_radius(pilot_body(&pilot)));
    pilot_travel_to(&pilot, planet);
    pilot_end(&pilot);
}

static void the_orbiter_orbits_an_earth_sized_home(void **state) {
    Pilot pilot = pilot_begin(seed_of(state), LAND_MAX_RADIUS, "orbiter");
    pilot_climb_to_orbit(&pilot, parking_radius(pilot_body(&pilot)));
    assert_between(pilot_reads(&pilot).speed, 4000, 8000);
    pilot_end(&pilot);
}

int main(int count, char **arguments) {
    static const struct CMUnitTest MISSIONS[] = {
        cmocka_unit_test(the_starter_meets_the_first_contract_and_falls_back),
        cmocka_unit_test(the_lander_visits_a_moon_and_splashes_down),
        cmocka_unit_test(two_craft_dock_by_autopilot),
        cmocka_unit_test(two_craft_dock_by_hand),
        cmocka_unit_test(the_orbiter_reaches_a_second_planet),
        cmocka_unit_test(the_orbiter_orbits_an_earth_sized_home),
    };
    int first = count > 2 ? (int)strtol(arguments[1], NULL, 10) : 1,
        last = count > 2 ? (int)strtol(arguments[2], NULL, 10) : seeds_to_try(5), failed = 0;
    if (count > 3)
        cmocka_set_test_filter(text_format(test_arena(), "*%s*", arguments[3]));
    for (int seed = first; seed <= last; seed++) {
        struct CMUnitTest tests[COUNT_OF(MISSIONS)];
        memcpy(tests, MISSIONS, sizeof tests);
        EACH_OF (test, tests, COUNT_OF(tests))
            test->initial_state = &seed;
        failed += cmocka_run_group_tests(tests, NULL, NULL);
        cmocka_set_skip_filter("*earth*"); // once is enough
    }
    return failed > 0;
}
