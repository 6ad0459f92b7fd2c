#include "base/random.h"
#include "drawn.h"
#include "field/extrusion.h"

TEST(the_ridge_sample_gives_its_answers) {
    start(SAMPLES, "ridge");
    assert_at(thing_position(ship()), 1000, -800, 0.01);
    assert_near(ship()->body.mass, 10, 1e-9);
    drift(60);
    assert_at(vec2_of_vec3(ship()->body.velocity), 0, 100, 1e-9);
    assert_int_equal(run(60, (CraftControls){.thrust = true}, "thrust"), 60);
    assert_at(vec2_of_vec3(ship()->body.velocity), 0, 200 - 400, 1e-6);
    assert_near(here()->kept.fuel, 59, 1e-9);
    run(20, (CraftControls){.turn = 1}, "");
    drift(5);
    assert_near(thing_angle(ship()), 1, 1e-3);
}

TEST(the_well_sample_gives_its_answers) {
    start(SAMPLES, "well");
    assert_at(thing_position(ship()), 0, -1000, 0.01);
    assert_at(pull_at(thing_position(ship())), 0, 120, 0.01);
    drift(1200);
    Vec2 resting = thing_position(ship());
    assert_between(vec2_length(resting), 409.8, 412.6);
    drift(600);
    assert_true(ship()->body.asleep);
    assert_at(thing_position(ship()), resting.x, resting.y, 0.01);
}

TEST(flat_gravity_eases_in_over_its_falloff) {
    play_map(FLAT "<rect id='gravity_falloff' y='-1000' width='9' height='800'/>", "gravity='25'",
             "", "");
    assert_at(thing_position(ship()), 1000, -1050, 1e-9);
    double shares[][2] = {{-1100, 0}, {-800, 0.125}, {-600, 0.5}, {-400, 0.875}, {-100, 1}};
    EACH_OF (share, shares, COUNT_OF(shares))
        assert_at(pull_at(vec2(500, (*share)[0])), 0, 100 * (*share)[1], 1e-9);
}

TEST(round_gravity_is_an_inverse_square_with_a_linear_core) {
    play_map("<circle id='bounds' r='2000'/><circle id='gravity_falloff' r='500'/>",
             "gravity='35e6'", "", "");
    assert_at(thing_position(ship()), 0, -1940, 1e-6);
    assert_at(pull_at(vec2(1000, 0)), -4 * 35e6 / 1e6, 0, 1e-6);
    assert_at(pull_at(vec2(0, 200)), 0, -4 * 35e6 * 200 / 125e6, 1e-6);
    assert_at(pull_at(vec2(0, 0)), 0, 0, 1e-9);
}

TEST(the_ship_its_shots_and_the_ground_wrap) {
    play_map(FLAT, "", "<rect x='60' y='-900' width='20' height='200'/>",
             "<circle id='Gun_01' cx='90' cy='-400' r='1' range='1'/>");
    throw_ship(vec2(1950, -100), 0, vec2(120, 0));
    drift(60);
    assert_at(thing_position(ship()), 70, -100, 1e-6);
    throw_ship(vec2(1900, -400), PI / 2, vec2(0, 0));
    assert_int_equal(run(90, (CraftControls){.fire = true}, "explosion"), 1);
    throw_ship(vec2(1950, -800), 0, vec2(200, 0));
    assert_int_equal(run(40, (CraftControls){0}, "bump"), 1);
}

TEST(seams_between_pieces_trip_nothing) {
    play_map(FLAT, "gravity='25'",
             "<path d='M0 0h100h100h100v300H0z'/><rect x='300' width='900' height='300'/>"
             "<rect x='500' width='1500' height='300'/>",
             "");
    throw_ship(vec2(1700, -12.5), 0, vec2(150, 0));
    assert_int_equal(run(480, (CraftControls){0}, "bump"), 0);
    assert_at(thing_position(ship()), 900, -12.5, 1);
}

TEST(nothing_passes_a_segment_a_spike_or_a_building_at_any_speed) {
    const char *walls[][2] = {{"<path d='M500 0h1000'/>", ""},
                              {"<path d='M999 200l1-200 1 200z'/>", ""},
                              {"", "<circle id='Hut' cx='1000' cy='10' r='1'/>"}};
    EACH_OF (wall, walls, COUNT_OF(walls)) {
        play_map(FLAT, "", (*wall)[0], (*wall)[1]);
        for (int speed = 40; speed < 4000; speed = speed * 3 / 2) {
            ship()->hull = 1e6;
            throw_ship(vec2(1000, -30), 0, vec2(0, speed));
            for (int tick = 0; tick < 40 && ship()->body.velocity.y > 0; tick++)
                drift(1);
            assert_between(thing_position(ship()).y, -100, -12);
            assert_near(ship()->body.velocity.y, -0.35 * speed, 0.02 * speed);
            assert_near(1e6 - ship()->hull, 1e-4 * 10 * (1 - 0.35 * 0.35) * speed * speed / 8,
                        1e-5 * speed * speed / 4);
        }
    }
}

TEST(a_tumbling_ship_never_gets_into_rough_ground) {
    Random random = {5};
    Buffer cave = {0};
    buffer_print(&cave, "<path fill-rule='evenodd' d='M-900-900H900V900H-900zM");
    for (int i = 0; i < 60; i++) {
        Vec2 at = vec2_scale(vec2_of_angle(TAU * i / 60), random_between(&random, 120, 260));
        buffer_print(&cave, " %.1f %.1f", at.x, at.y);
    }
    buffer_print(&cave, "z'/>");
    play_map("<circle id='bounds' r='2000'/><circle id='spawn' r='1'/>", "", cave.data, "");
    for (int round = 0; round < seeds_to_try(60); round++) {
        throw_ship(vec2(0, 0), round, vec2_scale(vec2_of_angle(round * 0.7), 700));
        for (int tick = 0; tick < 120; tick++) {
            ship()->hull = 1e6;
            here()->kept.fuel = 60;
            run(1, (CraftControls){round % 3 - 1, round % 2}, "");
            assert_true(
                field_distance(&here()->field, STOPS_BODIES, ship()->body.pose.position).distance >
                1);
        }
    }
    buffer_free(&cave);
}

TEST(doodads_do_what_their_classes_say) {
    play_map(
        FLAT, "gravity='25'", FLOOR "<rect x='1500' y='-300' width='20' height='300'/>",
        "<g><circle id='Can_01' cx='100' cy='-9' r='1'/></g><circle id='Kit-3' cx='200' cy='-9' "
        "r='1'/>"
        "<circle id='Up' cx='300' cy='-9' r='1'/><circle id='Stone_02' cx='700' cy='-90' r='1'/>"
        "<circle id='Gun_01' cx='1400' cy='-10' r='1'/><circle id='Tree_01' r='5'/>");
    assert_int_equal(here()->map->visual.count, 1);
    here()->kept.fuel = ship()->hull = 10;
    throw_ship(vec2(50, -12.5), 0, vec2(150, 0));
    assert_int_equal(run(120, (CraftControls){0}, "pickup"), 3);
    assert_near(here()->kept.fuel, 15, 0);
    assert_near(ship()->hull, 100, 0);
    assert_int_equal(here()->kept.gun, 1);
    assert_int_equal(here()->kept.score, 7);
    throw_ship(vec2(1600, -12.5), 0, vec2(0, 0));
    assert_int_equal(run(300, (CraftControls){0}, "shot"), 0);
    assert_near(thing_position(&here()->things[4]).y, -10, 0.3);
    throw_ship(vec2(1300, -12.5), 0, vec2(0, 0));
    assert_int_equal(run(1200, (CraftControls){0}, "ship_lost"), 1);
}

TEST(the_overworld_has_its_own_rules_and_keeps_fuel_and_hull) {
    play_with_overworld("{}");
    assert_at(thing_position(ship()), 5, 9, 1e-6);
    run(4, (CraftControls){.turn = 1}, "");
    assert_near(thing_angle(ship()), 0.4, 1e-9);
    assert_at(pull_at(vec2(1e7, -200)), 0, 400.0 / (200 * 200) * 3600, 1e-6);
    throw_ship(vec2(5, 9), 0, vec2(0, 0));
    run(16, (CraftControls){.thrust = true}, "");
    assert_near(ship()->body.velocity.y, -60, 1e-6);
    assert_near(here()->kept.fuel, 60, 0);
    assert_int_equal(run(500, (CraftControls){0}, "arrive"), 1);
    assert_string_equal(here()->realm.map->name, "a");

    ship()->hull = 70;
    throw_ship(vec2(0, -1150), 0, vec2(0, 0));
    while (here()->map->shape == MAP_FLAT)
        run(1, (CraftControls){.thrust = true}, "");
    assert_near(here()->kept.fuel, 59.5, 0.02);
    assert_near(ship()->hull, 70, 0);
    assert_between(vec2_distance(thing_position(ship()), vec2(5, -500)), 51, 100);
    throw_ship(vec2(1e7, -80), 0, vec2(0, 0));
    assert_int_equal(run(60, (CraftControls){0}, "ship_lost"), 1);
}

TEST(a_reactor_must_be_escaped_from) {
    for (int escapes = 0; escapes < 2; escapes++) {
        play_with_overworld("{\"lives\": 1}");
        assert_true(journey_link(journey, (MapLink){"a", ""}, &(Error){0}));
        drift(1);
        assert_int_equal(run(15, (CraftControls){.fire = true}, "cleared"), 1);
        assert_int_equal(run(400, (CraftControls){.thrust = escapes}, "meltdown"), !escapes);
        assert_int_equal(journey->outcome, escapes ? OUTCOME_WON : OUTCOME_LOST);
        assert_int_equal(here()->kept.score, escapes ? 2500 + 2 * 100 : 2500);
    }
}

static double floor_under(double x) {
    FieldHit hit;
    assert_true(
        field_raycast(&here()->field, STOPS_BODIES, vec3(x, -20, 0), vec3(0, 1, 0), 400, &hit));
    return hit.point.y;
}

TEST(shots_carve_loose_ground_and_a_save_goes_on_the_same) {
    play_map(FLAT, "gravity='2' depth='80' diggable='true'",
             FLOOR "<rect y='120' width='2000' height='20' diggable='false'/>",
             "<circle id='Stone' cx='1400' cy='-20' r='1'/><circle id='Gun' cx='800' cy='-200' "
             "r='1' damage='1'/>");
    assert_near(floor_under(1000), 0, 0.1);
    throw_ship(vec2(1000, -200), PI, vec2(0, 0));
    assert_true(run(200, (CraftControls){.fire = true}, "dig") > 4);
    assert_near(floor_under(1000), 120, 1e-6);
    assert_near(floor_under(1040), 0, 0.1);

    Buffer bytes = {0};
    Error error;
    journey_write(journey, &bytes);
    run(500, (CraftControls){0.1, false, true}, "");
    uint64_t hash = journey_hash(journey);
    journey_destroy(journey);
    journey = journey_read(&content, buffer_span(&bytes), "save", &error);
    assert_ok(journey, &error);
    assert_near(floor_under(1000), 120, 1e-6);
    run(500, (CraftControls){0.1, false, true}, "");
    assert_int_equal(journey_hash(journey), hash);
    buffer_free(&bytes);
}

TEST(extruded_ground_and_its_holes_run_on_across_the_seam) {
    play_map("<rect id='bounds' x='-333' y='-1200' width='2000' height='1500'/>", "diggable='1'",
             "<rect x='-333' width='2000' height='300'/>", "");
    throw_ship(vec2(-325, -100), PI, vec2(0, 0));
    assert_true(run(40, (CraftControls){.fire = true}, "dig") > 1);
    Ground *ground = here()->grounds[GROUND_LOOSE];
    double voxel = here()->map->ground.voxel;
    Box2 own = extrusion_bounds(ground);
    int left = (int)round(own.low.x / voxel), right = (int)round(own.high.x / voxel);
    assert_near((right - left) * voxel, 2000, 1e-9);
    IntBox seam = {int3(-3, -3, 0), int3(3, 40, 24)};
    box_each (at, seam)
        assert_near(ground_sample(ground, int3(left + at.x, at.y, at.z)),
                    ground_sample(ground, int3(right + at.x, at.y, at.z)), 1);
    for (int x = -3; x <= 3; x++)
        assert_true(ground_sample(ground, int3(left + x, 30, EXTRUSION_PLANE)) < 0);
    assert_true(floor_under(1660) > 10);
}

TEST(the_ship_starts_in_the_open_part_of_its_spawn) {
    play_map(FLAT "<rect id='spawn' y='-120' width='99' height='200'/>", "", FLOOR, "");
    for (int seed = 0; seed < 20; seed++) {
        DrawingWorld *world = drawing_create(&content, here()->realm.map, seed);
        assert_between(thing_position(drawing_ship(world)).y, -120, -12.5);
        drawing_destroy(world);
    }
}

static Span save_game(void) {
    Buffer bytes = {0};
    journey_write(journey, &bytes);
    Span save = {arena_copy(test_arena(), bytes.data, bytes.size), bytes.size};
    buffer_free(&bytes);
    return save;
}

static void load_game(Span save) {
    Error error;
    assert_ok(open_rom(folder, &error), &error);
    journey = journey_read(&content, save, "save", &error);
    assert_ok(journey, &error);
}

static void draw_hero(const char *attributes) {
    test_write(folder, "Doodads.svg",
               span_of_text(text_format(test_arena(),
                                        "<svg><g id='Hero' class='ship' %s><rect id='Hero:visual' "
                                        "width='20' height='25'/></g></svg>",
                                        attributes)));
}

TEST(a_redrawn_ship_keeps_its_gauges_as_full_as_they_were) {
    new_folder();
    draw_hero("");
    draw_map(FLAT, "", "", "");
    start(folder, "a");
    ship()->hull = 50;
    draw_hero("fuel_max='20' hull_max='400'");
    load_game(save_game());
    assert_near(here()->kept.fuel, 20, 0);
    assert_near(ship()->hull, 200, 0);
    assert_int_equal(run(600, (CraftControls){0}, "ship_lost"), 0);
}

TEST(a_save_fits_itself_to_a_redrawn_map) {
    const char *objects = "<circle id='Core' cx='1000' cy='-100' r='1'/>"
                          "<use id='twin' href='#Core' x='500'/>";
    play_map(FLAT, "diggable='1'", FLOOR, objects);
    throw_ship(vec2(1000, -200), PI, vec2(0, 0));
    run(100, (CraftControls){.fire = true}, "");
    double hole = floor_under(1000);
    assert_true(hole > 20);
    Span dug = save_game();
    drawing_hurt(here(), &here()->things[2], 99);
    Span cleared = save_game();

    draw_map(FLAT "<rect id='more'/>", "diggable='1'", FLOOR, objects);
    load_game(dug);
    assert_near(floor_under(1000), hole, 0);
    assert_true(here()->things[1].gone && !here()->things[2].gone);
    assert_at(thing_position(ship()), 1000, -200, 1e-6);

    draw_map("<rect id='bounds' y='-100' width='2000' height='500'/>", "diggable='1'",
             "<rect y='250' width='2000' height='50'/>", "<circle id='Core_02' r='1'/>");
    load_game(cleared);
    assert_near(floor_under(1000), 250, 0.1);
    assert_near(here()->countdown, 0, 0);
    assert_at(thing_position(ship()), 1000, -50, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ridge_sample_gives_its_answers),
        cmocka_unit_test(the_well_sample_gives_its_answers),
        cmocka_unit_test(flat_gravity_eases_in_over_its_falloff),
        cmocka_unit_test(round_gravity_is_an_inverse_square_with_a_linear_core),
        cmocka_unit_test(the_ship_its_shots_and_the_ground_wrap),
        cmocka_unit_test(seams_between_pieces_trip_nothing),
        cmocka_unit_test(nothing_passes_a_segment_a_spike_or_a_building_at_any_speed),
        cmocka_unit_test(a_tumbling_ship_never_gets_into_rough_ground),
        cmocka_unit_test(doodads_do_what_their_classes_say),
        cmocka_unit_test(the_overworld_has_its_own_rules_and_keeps_fuel_and_hull),
        cmocka_unit_test(a_reactor_must_be_escaped_from),
        cmocka_unit_test(shots_carve_loose_ground_and_a_save_goes_on_the_same),
        cmocka_unit_test(extruded_ground_and_its_holes_run_on_across_the_seam),
        cmocka_unit_test(the_ship_starts_in_the_open_part_of_its_spawn),
        cmocka_unit_test(a_redrawn_ship_keeps_its_gauges_as_full_as_they_were),
        cmocka_unit_test(a_save_fits_itself_to_a_redrawn_map),
    };
    return cmocka_run_group_tests(tests, NULL, close_game);
}
