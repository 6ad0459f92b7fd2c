// Staging, fuel and the figures that follow from them, against sums done by hand.
#include "ship/destination.h"
#include "ship/supply.h"
#include "ships.h"

// Every part is one cell of 100 kg. A tank holds 1,000 kg, which an engine burns in 50 s at an
// exhaust speed of 500 m/s.
#define CELL "+=+/=U=/+=+"
#define POD part("bridge", CELL)
#define TANK part_with("fuel_tank", CELL, JSON("fuel_tank" : {"capacity" : 100}))
#define ENGINE part_with("engine", "+=+/|U|/+=+", JSON("engine" : {"thrust" : 1e4, "fuel_use" : 2}))
#define STACK part("decoupler", "+=+/|U|/+=+")
#define SIDE                              \
    part_with("decoupler", "+-+/=U=/+-+", \
              JSON("decoupler"            \
                   : {"kind" : "side", "direction" : "right"}))
#define CHUTE part("parachute", CELL)

enum { UPPER_TANK = 1, UPPER = 2, LOWER_TANK = 4, LOWER = 5, LEFT_TANK = 9, LEFT = 10 };

static Blueprint two_stages(void) {
    return BLUEPRINT({POD}, {TANK, 0, -1}, {ENGINE, 0, -2}, {STACK, 0, -3}, {TANK, 0, -4},
                     {ENGINE, 0, -5}, {CHUTE, 0, 1});
}

static Blueprint with_boosters(void) {
    return BLUEPRINT({POD}, {TANK, 0, -1}, {ENGINE, 0, -2}, {STACK, 0, -3}, {TANK, 0, -4},
                     {ENGINE, 0, -5}, {CHUTE, 0, 1}, {TANK, 0, -6}, {SIDE, -1, -4}, {TANK, -2, -4},
                     {ENGINE, -2, -5}, {SIDE, 1, -4}, {TANK, 2, -4}, {ENGINE, 2, -5});
}

static const char *kinds_of(Blueprint blueprint) {
    Staging plan = staging_plan(test_arena(), assemble(blueprint, NULL));
    const char *text = "";
    list_each (stage, plan.stages)
        text =
            text_format(test_arena(), "%s%c%d", text, "dsc"[stage->kind], stage -> leaving.count);
    return text;
}

TEST(two_stages_follow_the_rocket_equation) {
    ShipStats stats = ship_stats(test_arena(), assemble(two_stages(), NULL));
    const Burn *burns = stats.burns.items;
    assert_int_equal(stats.burns.count, 3);
    assert_near(burns[0].delta_v, 500 * log(2700.0 / 1700), 1e-3);
    assert_near(burns[1].delta_v, 500 * log(1400.0 / 400), 1e-3);
    assert_near(burns[2].delta_v, 0, 1e-3);
    assert_near(burns[0].seconds, 50, 1e-3);
    assert_near(burn_thrust_to_weight(&burns[0], 2), 10000 / 5400.0, 1e-9);
    assert_near(burns[0].thrust_centre.y, -4.5, 1e-9);
}

TEST(boosters_burn_with_the_core_and_go_first) {
    assert_string_equal(kinds_of(with_boosters()), "s6d4c0");
    const Assembly *ship = assemble(with_boosters(), NULL);
    ShipStats stats = ship_stats(test_arena(), ship);
    const Staging *plan = &stats.staging;
    assert_true(staging_burns(plan, LEFT, 0) && staging_burns(plan, LOWER, 0));
    assert_false(staging_burns(plan, UPPER, 1) || staging_burns(plan, LEFT, 1));
    assert_true(staging_burns(plan, UPPER, 2));
    assert_near(stats.burns.items[0].delta_v, 500 * log(6400.0 / 3400), 1e-3);
    assert_near(stats.burns.items[1].delta_v, 500 * log(2800.0 / 1800), 1e-3);
    assert_near(staging_separation(ship, 8).x, -3.5, 0);
    assert_near(staging_separation(ship, 11).x, 3.5, 0);
    assert_near(staging_separation(ship, 3).y, -3.5, 0);
}

TEST(stages_can_be_reordered) {
    Blueprint blueprint = with_boosters();
    Staging plan = staging_plan(test_arena(), assemble(blueprint, NULL));
    staging_move(&plan, 2, 0, &blueprint);
    assert_string_equal(kinds_of(blueprint), "c0s6d4");
    staging_move(&plan, 0, 1, &blueprint);
    assert_string_equal(kinds_of(blueprint), "d10s0c0");
}

TEST(parachutes_that_fire_first_do_not_spend_the_cores_fuel) {
    Blueprint blueprint = with_boosters();
    ShipStats usual = ship_stats(test_arena(), assemble(blueprint, NULL));
    staging_move(&usual.staging, 2, 0, &blueprint);
    assert_near(ship_stats(test_arena(), assemble(blueprint, NULL)).delta_v, usual.delta_v, 1e-3);
}

TEST(fuel_does_not_cross_a_decoupler_but_charge_does) {
    const Assembly *ship = assemble(with_boosters(), NULL);
    assert_true(supply_connects(ship, SUPPLY_FUEL, LOWER_TANK, LOWER));
    assert_false(supply_connects(ship, SUPPLY_FUEL, UPPER_TANK, LOWER));
    assert_false(supply_connects(ship, SUPPLY_FUEL, LEFT_TANK, LOWER));
    assert_true(supply_connects(ship, SUPPLY_CHARGE, 0, LEFT));
    ship = SHIP({POD}, {TANK, 0, -1}, {STACK, 0, -2}, {ENGINE, 0, -3});
    assert_true(ship->valid && ship->problems.items[0].fault == FAULT_UNFUELED);
    assert_near(ship_stats(test_arena(), ship).delta_v, 0, 0);
}

TEST(an_engine_between_two_lines_drains_both_alike) {
    const Part *engine = part("engine", "+=+/=E=/+-+");
    const Assembly *ship =
        SHIP({part("bridge", "+-+/|B|/+=+"), 0, 1}, {engine}, {TANK, -1}, {TANK, 1});
    double stored[4], got[4], wanted[4] = {0, 40};
    supply_fill(ship, SUPPLY_FUEL, stored);
    supply_draw(ship, SUPPLY_FUEL, wanted, stored, got);
    assert_near(stored[2], 80, 1e-9);
    assert_near(stored[3], 80, 1e-9);
    stored[2] = 5;
    supply_draw(ship, SUPPLY_FUEL, wanted, stored, got);
    assert_near(got[1], 40, 1e-9);
    assert_near(stored[3], 45, 1e-9);
}

TEST(inertia_is_that_of_the_cells) {
    ShipMass box = ship_mass(SHIP({part("bridge", "+-+-+/|B b|/+-+-+"), 90000, 4, 1}), NULL);
    assert_near(box.centre.x, 90000.5, 1e-9);
    assert_near(box.inertia[0].x, 100 * (4 + 9) / 12.0, 1e-9);
    assert_near(box.inertia[1].y, 100 * (1 + 9) / 12.0, 1e-9);
    assert_near(box.inertia[2].z, 100 * (1 + 4) / 12.0, 1e-9);
    const Part *diagonal = part("bridge", "+ + +/ . B/+ + +/ b ./+ + +");
    assert_near(ship_mass(SHIP({diagonal}), NULL).inertia[0].y, -25, 1e-9);
    assert_near(ship_mass(SHIP({diagonal, .turns = 1}), NULL).inertia[0].y, 25, 1e-9);
    assert_near(ship_mass(SHIP({diagonal, 0, 0, 1, true}), NULL).inertia[0].y, -25, 1e-9);
}

TEST(two_legs_make_four_feet_and_it_tips_over_the_narrow_way) {
    const Part *leg = part_with("gear", CELL,
                                JSON("gear"
                                     : {"reach" : 2, "spread" : 1, "splay" : 1.5}));
    const Assembly *ship = SHIP({POD}, {leg, 1}, {leg, -1, .mirror = true});
    Vec3 feet[2];
    ship_feet(ship, 2, feet);
    assert_near(vec3_distance(feet[0], vec3(-1.5, -1.5, -1.5)), 0, 0);
    assert_near(ship_stats(test_arena(), ship).burns.items[0].tip_angle, atan(1.5 / 2), 1e-9);
    assert_near(ship_stats(test_arena(), SHIP({POD}, {leg, 1})).burns.items[0].tip_angle, 0, 0);
}

TEST(farther_destinations_need_more) {
    Body bodies[] = {
        {"Star", .parent = -1, .mu = 8e7},
        {"Home", .mu = 4e5, .influence = 3200, .orbit = {2e4}, .land.radius = 200,
         .air = {80, 0.7}},
        {"Moon", .parent = 1, .mu = 1e4, .influence = 280, .orbit = {1200}, .land.radius = 50},
        {"Far", .mu = 4e5, .influence = 5000, .orbit = {4.4e4}, .land.radius = 200},
        {"Speck", .parent = 3, .mu = 1e4, .influence = 280, .orbit = {1200}, .land.radius = 50},
    };
    Destination trips[SYSTEM_MAX_BODIES];
    assert_int_equal(destinations_list(&(System){.bodies = {bodies, 5}}, trips), 4);
    double skimming = sqrt(4e5 / 200);
    assert_between(trips[0].delta_v, skimming, 2 * skimming);
    assert_string_equal(trips[1].name, "Moon");
    assert_near(trips[1].gravity, 4, 1e-9);
    assert_between(trips[1].delta_v, trips[0].delta_v + sqrt(1e4 / 50), trips[2].delta_v);
    assert_between(trips[3].delta_v, trips[1].delta_v, trips[2].delta_v);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_stages_follow_the_rocket_equation),
        cmocka_unit_test(boosters_burn_with_the_core_and_go_first),
        cmocka_unit_test(stages_can_be_reordered),
        cmocka_unit_test(parachutes_that_fire_first_do_not_spend_the_cores_fuel),
        cmocka_unit_test(fuel_does_not_cross_a_decoupler_but_charge_does),
        cmocka_unit_test(an_engine_between_two_lines_drains_both_alike),
        cmocka_unit_test(inertia_is_that_of_the_cells),
        cmocka_unit_test(two_legs_make_four_feet_and_it_tips_over_the_narrow_way),
        cmocka_unit_test(farther_destinations_need_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
