// Each rule of assembly and damage, on a ship small enough to work out by eye.
#include "ships.h"

#define CABIN part("bridge", "+-+-+/|B|u=/+-+-+")
#define LINK part("corridor", "+-+/=u=/+-+")
#define TANK part("fuel_tank", "+-+-+/=u|F|/+-+-+")
#define BUNK part("quarters", "+-+/|Q|/+-+")

static Blueprint skiff(void) {
    Problems problems = {0};
    Blueprint blueprint;
    assert_ok(blueprint_load(test_arena(), no_parts(), SOURCE_DIR "/tests/data/skiff.json",
                             &problems, &blueprint),
              &problems.first_error);
    return blueprint;
}

static const Assembly *without(Blueprint blueprint, int index) {
    Damage damage = damage_create(assemble(blueprint, NULL));
    damage.parts.items[index].gone = true;
    const Assembly *ship = assemble(blueprint, &damage);
    damage_free(&damage);
    return ship;
}

TEST(the_skiff_gives_its_answers) {
    const Assembly *ship = assemble(skiff(), NULL);
    assert_true(ship->valid);
    assert_int_equal(ship->problems.count, 0);
    assert_near(ship_mass(ship, NULL).mass, 180, 0);
    assert_counts(ship, 4, 3, 1);
    assert_string_equal(structure_of(ship), "FFFL");
    assert_string_equal(FLAGS(ship, hermetic), "yyyy");
    assert_string_equal(FLAGS(ship, lit), "yyyy");

    ship = without(skiff(), 1);
    assert_string_equal(structure_of(ship), "F.12");
    assert_string_equal(FLAGS(ship, hermetic), "ynnn");
    assert_string_equal(FLAGS(ship, lit), "ynnn");
    assert_counts(ship, 2, 1, 1);
    assert_near(ship_mass(ship, NULL).mass, 100, 0);
}

TEST(a_part_is_mirrored_and_then_turned_anticlockwise) {
    const Assembly *turned = SHIP({CABIN, 5, 7, 1}), *both = SHIP({CABIN, 5, 7, 1, true});
    assert_true(cell_at(turned, 5, 7)->core && cell_at(turned, 5, 8)->utilities);
    assert_true(cell_at(both, 5, 8)->core && cell_at(both, 5, 7)->utilities);
    assert_near(assembly_core(both, 0).y, 8.5, 0);
    assert_string_equal(structure_of(SHIP({CABIN, 0, 0, 1, true}, {LINK, 0, -1, 1})), "FF");
}

TEST(nothing_hangs_from_a_leaf) {
    const Assembly *ship = SHIP({CABIN}, {LINK, 1, 1, 1}, {LINK, 1, 2, 1});
    assert_string_equal(structure_of(ship), "FL.");
    assert_false(ship->valid);
    const ShipProblem *problem = &ship->problems.items[0];
    assert_true(problem->fault == FAULT_LOOSE && problem->part == 2);
    assert_true(problem->spots.count == 1 && problem->spots.items[0].y == 2);
    assert_int_equal(cell_at(ship, 1, 2)->part, 2);
    assert_string_equal(structure_of(SHIP({CABIN}, {BUNK, 2, 1})), "F.");
}

TEST(a_problem_gives_its_place_only_to_the_reader_of_a_file) {
    const Assembly *ship = SHIP({CABIN}, {TANK, 1, 0});
    assert_contains(ship->problems.items->message, " overlaps bridge");
    assert_null(strpbrk(ship->problems.items->message, "0123456789"));
    assert_contains(ship_problem_in_file(test_arena(), ship, ship->problems.items),
                    "parts[1], at column 1, row 0: ");
}

TEST(overlaps_and_no_bridge_are_invalid) {
    const Assembly *ship = SHIP({CABIN}, {TANK, 1, 0});
    assert_false(ship->valid);
    assert_int_equal(ship->problems.items[0].fault, FAULT_OVERLAP);
    assert_int_equal(ship->problems.items[0].spots.count, 1);

    assert_int_equal(SHIP({LINK})->problems.items[0].fault, FAULT_NO_BRIDGE);
    assert_false(assemble((Blueprint){0}, NULL)->valid);
    const Part *notched = part("bridge", "+-+/|B|./+ +-+/|b b|/+-+-+");
    assert_false(SHIP({notched}, {BUNK, 1, 0})->valid);
    assert_true(SHIP({part("bridge", "+-+/|B|./+ +-+/|b b|/+-+-+")}, {BUNK, 1, 1})->valid);
}

TEST(rooms_of_one_type_merge_except_through_armour) {
    assert_counts(SHIP({CABIN}, {BUNK, 0, 1}, {BUNK, 1, 1}), 3, 3, 1);
    const Assembly *ship = SHIP({CABIN}, {BUNK, 0, 1}, {part("quarters", "+-+/@Q|/+-+"), 1, 1});
    assert_counts(ship, 4, 3, 1);
    assert_int_equal(cell_at(ship, 0, 1)->edges[SIDE_RIGHT], EDGE_ARMOUR);
    assert_counts(SHIP({CABIN}, {part("corridor", "+-+/=c=/+-+"), 2, 0}), 2, 1, 1);
    const Part *named = part_with("pod", "+-+/|Z|/+-+", JSON("rooms" : {"z" : "quarters"}));
    assert_counts(SHIP({CABIN}, {BUNK, 0, 1}, {named, 1, 1}), 3, 3, 1);
}

TEST(walls_stand_inside_parts_and_between_types) {
    const Assembly *ship = SHIP({part("bridge", "+ + + +/ B|b c=/+ + + +")});
    assert_counts(ship, 3, 2, 0);
    assert_int_equal(cell_at(ship, 0, 0)->edges[SIDE_UP], EDGE_WALL);
    assert_int_equal(cell_at(ship, 2, 0)->edges[SIDE_RIGHT], EDGE_WALL);
    // A load-bearing edge that met no other, between two corridors.
    ship = SHIP({CABIN}, {part("corridor", "+-+/|c|/+-+"), 2, 0});
    assert_int_equal(cell_at(ship, 1, 0)->edges[SIDE_RIGHT], EDGE_NONE);
    assert_int_equal(cell_at(ship, 1, 0)->joints, 0);
}

TEST(no_door_leads_into_an_impassable_cell) {
    const Assembly *ship = SHIP({CABIN}, {part("frame", "+-+/=#=/+-+"), 2, 0}, {TANK, 3, 0});
    assert_counts(ship, 4, 2, 2);
    assert_string_equal(FLAGS(ship, hermetic), "ynn");
    assert_true(ship->valid);
    assert_int_equal(ship->problems.items[0].fault, FAULT_AIRLESS);
}

TEST(air_does_not_pass_through_a_room) {
    const Assembly *ship =
        SHIP({CABIN}, {part("hold", "+-+/=H=/+-+"), 2, 0}, {LINK, 3, 0}, {BUNK, 3, 1});
    assert_string_equal(FLAGS(ship, hermetic), "yynn");
    assert_false(ship->rooms.items[cell_at(ship, 3, 0)->room].air);
    // A door between two corridors carries it, and so does a door from the bridge.
    ship = SHIP({part("bridge", "+-+/|B=/+-+")}, {part("corridor", "+-+-+/=c|c=/+-+-+"), 1, 0},
                {BUNK, 3, 0}, {BUNK, -1, 0});
    assert_string_equal(FLAGS(ship, hermetic), "yyyn");
}

TEST(a_core_taps_networks_without_joining_them) {
    const Assembly *ship =
        SHIP({CABIN}, {part("pump", "+-+/=P=/+-+"), 2, 0}, {LINK, 3, 0},
             {part("hold", "+-+/|h|/+-+"), 1, 1}, {part("quarters", "+-+/|Q|/+@+"), 3, 1});
    assert_int_equal(ship->networks.count, 2);
    assert_int_equal(ship->parts.items[1].networks.count, 2);
    assert_string_equal(FLAGS(ship, lit), "yyynn");
    assert_int_equal(SHIP({part("bridge", "+-+-+-+/|u|u@U|/+-+-+-+")})->networks.count, 2);
}

TEST(close_paths_share_one_ladder) {
    const Assembly *ship = SHIP({part_with("bridge", "+-+-+/|B b|/+ + +/|b b|/+ + +/|b b|/+-+-+",
                                           JSON("points"
                                                : [ [ 0, 0 ], [ 1, 0 ], [ 0, 2 ] ]))});
    assert_true(cell_has_ladder(cell_at(ship, 0, 1)) != cell_has_ladder(cell_at(ship, 1, 1)));
    assert_true(cell_at(ship, 1, 2)->console && cell_at(ship, 1, 2)->route == 1 << SIDE_LEFT);
}

TEST(the_outer_hatch_avoids_armour) {
    OuterHatch hatch = SHIP({part("bridge", "+-+-+/@B|c|/+-+-+")})->hatch;
    assert_true(hatch.exists && !hatch.front && hatch.spot.x == 1 && hatch.side == SIDE_RIGHT);
    assert_true(SHIP({part("bridge", "+@+/@B@/+@+")})->hatch.front);
}

TEST(only_large_dead_volumes_are_filler) {
    const Part *beam = part("frame", "+-+-+-+/=# # #=/+-+-+-+");
    assert_int_equal(SHIP({CABIN}, {beam, 2, 0})->fillers.count, 0);
    const Assembly *ship = SHIP({CABIN}, {beam, 2, 0}, {beam, 5, 0});
    assert_true(ship->fillers.count == 1 && ship->fillers.items[0].count == 6);
    assert_true(cell_at(ship, 7, 0)->filler);
}

TEST(a_piece_takes_its_leaves_and_assembles_as_debris) {
    Blueprint blueprint =
        BLUEPRINT({CABIN}, {LINK, 2, 0}, {LINK, 3, 0}, {TANK, 4, 0}, {BUNK, 4, 1});
    Damage damage = damage_create(assemble(blueprint, NULL));
    damage.parts.items[1].gone = true;
    const Assembly *ship = assemble(blueprint, &damage);
    assert_string_equal(structure_of(ship), "F.111");
    Damage piece = damage_take_piece(&damage, ship, 1);
    const Assembly *debris = assemble(blueprint, &piece);
    assert_true(debris->valid);
    assert_string_equal(structure_of(debris), "..FFL");
    assert_string_equal(FLAGS(debris, hermetic), "nnnnn");
    assert_counts(debris, 3, 2, 1);
    assert_string_equal(structure_of(assemble(blueprint, &damage)), "F....");
    assert_string_equal(structure_of(without(blueprint, 0)), ".1111");
    damage_free(&piece);
    damage_free(&damage);
}

TEST(a_frame_part_that_only_touches_snaps_off) {
    const Part *bend = part("frame", "+-+/=#|/+ +/=#|/+-+");
    Blueprint blueprint = BLUEPRINT({CABIN}, {bend, 2, 0}, {LINK, 1, 1});
    assert_string_equal(structure_of(assemble(blueprint, NULL)), "FFF");
    assert_string_equal(structure_of(without(blueprint, 1)), "F.1");
}

TEST(a_broken_cell_or_joint_carries_no_load) {
    const Part *beam =
        part_with("frame", "+-+-+-+/=# # #=/+-+-+-+", "\"specs\":{\"hit_points\":30}");
    Blueprint blueprint = BLUEPRINT({CABIN}, {beam, 2, 0}, {TANK, 5, 0});
    const Assembly *whole = assemble(blueprint, NULL);
    Damage damage = damage_create(whole);
    assert_near(damage_cell(&damage, whole, (Spot){3, 0}, SIDE_UP, 19), 0, 0);
    assert_string_equal(structure_of(assemble(blueprint, &damage)), "FFF");
    assert_near(damage_cell(&damage, whole, (Spot){3, 0}, SIDE_UP, 5), 4, 0);
    assert_string_equal(structure_of(assemble(blueprint, &damage)), "FF1");
    damage_cell(&damage, whole, (Spot){2, 0}, SIDE_LEFT, 10);
    assert_string_equal(structure_of(assemble(blueprint, &damage)), "F12");
    damage_cell(&damage, whole, (Spot){2, 0}, SIDE_LEFT, 10);
    assert_string_equal(structure_of(assemble(blueprint, &damage)), "F.1");
    damage_free(&damage);
}

TEST(armour_takes_damage_first) {
    const Assembly *ship = SHIP({part("bridge", "+-+/@B|/+-+"), .turns = 2});
    Damage damage = damage_create(ship);
    damage_cell(&damage, ship, (Spot){0, 0}, SIDE_RIGHT, 60);
    assert_near(damage_health(&damage, ship, 0), 1, 0);
    damage_part(&damage, ship, 0, 65);
    assert_near(damage_health(&damage, ship, 0), 0.75, 1e-12);
    damage_part(&damage, ship, 0, 75);
    assert_true(damage.parts.items[0].gone);
    damage_free(&damage);
}

TEST(a_ship_past_the_size_limit_is_refused) {
    const Assembly *ship = SHIP({CABIN}, {LINK, 100000, -100000});
    assert_false(ship->valid);
    assert_int_equal(ship->problems.items[0].fault, FAULT_TOO_LARGE);
    assert_near(ship_stats(test_arena(), ship).dry_mass, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_skiff_gives_its_answers),
        cmocka_unit_test(a_part_is_mirrored_and_then_turned_anticlockwise),
        cmocka_unit_test(nothing_hangs_from_a_leaf),
        cmocka_unit_test(a_problem_gives_its_place_only_to_the_reader_of_a_file),
        cmocka_unit_test(overlaps_and_no_bridge_are_invalid),
        cmocka_unit_test(rooms_of_one_type_merge_except_through_armour),
        cmocka_unit_test(walls_stand_inside_parts_and_between_types),
        cmocka_unit_test(no_door_leads_into_an_impassable_cell),
        cmocka_unit_test(air_does_not_pass_through_a_room),
        cmocka_unit_test(a_core_taps_networks_without_joining_them),
        cmocka_unit_test(close_paths_share_one_ladder),
        cmocka_unit_test(the_outer_hatch_avoids_armour),
        cmocka_unit_test(only_large_dead_volumes_are_filler),
        cmocka_unit_test(a_piece_takes_its_leaves_and_assembles_as_debris),
        cmocka_unit_test(a_frame_part_that_only_touches_snaps_off),
        cmocka_unit_test(a_broken_cell_or_joint_carries_no_load),
        cmocka_unit_test(armour_takes_damage_first),
        cmocka_unit_test(a_ship_past_the_size_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
