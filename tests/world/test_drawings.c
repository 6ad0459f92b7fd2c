#include "base/random.h"
#include "field/extrusion.h"
#include "host/file.h"
#include "support/check.h"
#include "world/drawing/world.h"
#include "world/journey.h"

#define SAMPLES SOURCE_DIR "/tests/data/drawings"
#define FLAT "<rect id='bounds' y='-1200' width='2000' height='1500'/>"
#define FLOOR "<rect width='2000' height='300'/>"

static const char DOODADS[] =
    "<svg stroke='red'><g id='Hero' class='ship' thrust='180000' turn_speed='270' fuel_max='60' "
    "fuel_consumption='1' friction='0'><rect id='Hero:visual' width='20' height='25'/></g>"
    "<g id='Gun' class='turret'><circle id='Gun:visual' r='10'/></g>"
    "<g id='Can' class='fuel' amount='5' score='7'><circle id='Can:visual' r='10'/></g>"
    "<g id='Kit' class='repair_pack'><circle id='Kit:visual' r='10'/></g>"
    "<g id='Up' class='powerUp'><circle id='Up:visual' r='10'/></g>"
    "<g id='Stone' class='rock'><circle id='Stone:visual' r='10'/></g>"
    "<g id='Hut' class='building'><rect id='Hut:visual' width='60' height='20'/></g>"
    "<g id='Core' class='reactor' hull_max='25' countdown='3'><circle id='Core:visual' "
    "r='20'/></g></svg>";

static Rom *rom;
static WorldContent content;
static Journey *journey;
static const char *folder;

static int close_game(void **state __attribute__((unused))) {
    journey_destroy(journey);
    rom_close(rom);
    journey = NULL;
    rom = NULL;
    return 0;
}

static DrawingWorld *here(void) {
    return (DrawingWorld *)journey_realm(journey);
}

static Thing *ship(void) {
    return drawing_ship(here());
}

static bool open_rom(const char *path, Error *error) {
    close_game(NULL);
    rom = rom_open(path, error);
    assert_ok(rom, error);
    return world_content_read(rom, &content) || problems_pass(&rom->problems, error);
}

static void start(const char *path, const char *map) {
    Error error;
    assert_ok(open_rom(path, &error), &error);
    journey = journey_create(&content, (WorldDesc){map, 1}, &error);
    assert_ok(journey, &error);
}

static void new_folder(void) {
    folder = test_folder();
    test_write(folder, "Doodads.svg", span_of_text(DOODADS));
}

static void draw_map(const char *zones, const char *attributes, const char *ground,
                     const char *objects) {
    test_write(folder, "a.svg",
               span_of_text(text_format(test_arena(),
                                        "<svg>\n<g id='Zones'>%s</g>\n<g id='Physical' %s>%s</g>\n"
                                        "<g id='objs'>%s</g></svg>",
                                        zones, attributes, ground, objects)));
}

static void play_map(const char *zones, const char *attributes, const char *ground,
                     const char *objects) {
    new_folder();
    draw_map(zones, attributes, ground, objects);
    start(folder, "a");
}

// Counts the happenings of one name.
static int run(int ticks, CraftControls controls, const char *name) {
    int count = 0;
    for (int i = 0; i < ticks; i++) {
        Error error;
        drawing_step(here(), controls);
        assert_ok(journey_step(journey, &error), &error);
        array_each (happening, journey->happenings)
            count += text_equal(happening->name, name);
        journey_forget_happenings(journey);
    }
    return count;
}

static void drift(int ticks) {
    run(ticks, (CraftControls){0}, "");
}

static void throw_ship(Vec2 from, double angle, Vec2 velocity) {
    thing_move(ship(), from, angle);
    ship()->body.velocity = vec3_of_vec2(velocity);
}

// Measured over a step, from rest.
static Vec2 pull_at(Vec2 at) {
    throw_ship(at, 0, vec2(0, 0));
    drift(1);
    return vec2_scale(vec2_of_vec3(ship()->body.velocity), TICKS_PER_SECOND);
}

#define assert_at(point, x_wanted, y_wanted, tolerance) \
    assert_near(vec2_distance(point, vec2(x_wanted, y_wanted)), 0, tolerance)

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

static void play_with_overworld(const char *rules) {
    new_folder();
    draw_map(FLAT, "", "", "<circle id='Core' cx='1000' cy='-1150' r='1'/>");
    test_write(folder, "config/drawings.json", span_of_text(rules));
    test_write(folder, "SPACE.svg",
               span_of_text("<svg><g id='Cosmos'><circle id='BASE' cx='5' cy='9' r='9'/>"
                            "<g id='a' portal='1'><circle id='big_1' r='900'/><circle id='hit_00' "
                            "cx='5' cy='-500' r='50'/></g>"
                            "<circle id='Sun' cx='1e7' r='50' gravity='400' kill=''/></g></svg>"));
    start(folder, NULL);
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

TEST(names_and_shapes_are_found_as_inkscape_leaves_them) {
    new_folder();
    test_write(
        folder, "Doodads.svg",
        span_of_text("<svg xmlns:i='http://www.inkscape.org/namespaces/inkscape'><g id='g12' "
                     "i:label='Hero' class='st0 ship'><rect width='9' height='9'/></g></svg>"));
    draw_map("<g id='bounds'><circle r='1000'/></g>", "", "", "");
    start(folder, "a");
    assert_at(thing_position(ship()), 0, -970, 1e-6);
}

TEST(a_copy_of_the_ground_does_not_hide_its_depth) {
    for (int deep = 0; deep < 2; deep++) {
        play_map(FLAT, deep ? "depth='50'" : "",
                 "<path id='hill' d='M0 0q300-400 600 0v99H0z'/></g><g id='Visual'><use "
                 "href='#hill'/><path d='M0 0q300-400 600 0'/><path d='M0 0v-50'/>",
                 "");
        assert_int_equal(here()->map->visual.count, deep ? 1 : 3);
    }
}

TEST(a_planet_that_is_only_grouped_does_not_flicker) {
    new_folder();
    test_write(folder, "SPACE.svg",
               span_of_text("<svg><g id='Cosmos'><g id='BASE'><circle id='path81' r='9'/><rect "
                            "id='rect83' width='5' height='5'/></g></g></svg>"));
    start(folder, NULL);
    assert_int_equal(here()->map->visual.count, 2);
    list_each (part, here()->map->visual)
        assert_null(part->cell);
}

TEST(a_wrapped_folder_of_bare_drawings_is_a_game) {
    const char *outer = test_folder();
    test_write(outer, "My game/Doodads.svg", span_of_text(DOODADS));
    test_write(outer, "My game/ridge.svg", test_read(SAMPLES "/ridge.svg"));
    start(outer, NULL);
    assert_string_equal(here()->realm.map->name, "ridge");
}

static void assert_advised(const char *element, const char *words) {
    start(folder, "a");
    array_each (problem, rom->problems.items)
        if (strstr(problem->message, element) && strstr(problem->message, words))
            return;
    fail_msg("no warning for %s says: %s", element, words);
}

TEST(what_loads_but_would_not_work_gets_a_warning) {
    new_folder();
    draw_map(FLAT, "", "<rect id='roof' y='-1200' width='2000' height='300' depth='9'/>",
             "<circle id='Stome_01' r='1'/><circle id='Gun2' r='1'/><circle id='spawn' r='1'/>");
    const char *advice[][2] = {{"Physical", "no `gravity`"}, {"roof", "layer itself"},
                               {"Stome_01", "Stone_01"},     {"Gun2", "Gun_01"},
                               {"spawn", "wrong layer"},     {"bounds", "inside the ground"},
                               {"<svg>", "shows no ground"}};
    EACH_OF (each, advice, COUNT_OF(advice))
        assert_advised((*each)[0], (*each)[1]);
    test_write(folder, "Doodads.svg",
               span_of_text("<svg><g id='Hero' class='ship'><rect id='Hero:visual' width='9' "
                            "height='9' thrust='5'/></g><circle id='Can' class='fuel' r='5'/>"
                            "<g id='Gun'><circle id='Gun:visual' r='5'/></g><g id='Hut' "
                            "class='rock'><circle id='Hut:physical' r='5'/></g></svg>"));
    const char *more[][2] = {{"Hero:visual", "bright stroke"},
                             {"Hero:visual", "own group"},
                             {"Can", "Ctrl+G"},
                             {"Gun", "`class`"},
                             {"Hut", "Hut:visual"}};
    EACH_OF (each, more, COUNT_OF(more))
        assert_advised((*each)[0], (*each)[1]);
}

TEST(animations_follow_their_dope_sheets_or_their_cells) {
    start(SAMPLES, "ridge");
    const ArtPart *flames = content.drawings->hero->exhaust.items; // cell 1, and then cell 0
    for (int frame = 0; frame < 6; frame++) {
        assert_int_equal(art_cell_shows(flames[0].cell, 0.08 * frame + 0.04), frame % 3 != 0);
        assert_int_equal(art_cell_shows(flames[1].cell, 0.08 * frame + 0.04), frame % 3 != 2);
    }
    play_with_overworld("{}");
    const ArtPart *cells = here()->map->visual.items + 1;
    assert_true(art_cell_shows(cells[1].cell, 0.4) && !art_cell_shows(cells[0].cell, 0.4));
    assert_true(art_cell_shows(cells[0].cell, 0.6) && art_cell_shows(cells[1].cell, 1.1));
}

TEST(a_mistake_is_named_with_its_element_and_line) {
    static const struct {
        const char *zones, *attributes, *objects, *element, *words;
        int line;
    } CASES[] = {
        {"", "", "", "Zones", "no `bounds`", 2},
        {"", "", FLAT, "bounds", "wrong layer", 4},
        {FLAT "<circle id='spawn' cy='400' r='1'/>", "", "", "spawn", "outside", 2},
        {"<rect id='Bounds' width='99' height='99'/>", "", "", "Bounds", "\"bounds\"", 2},
        {"<circle id='bounds' r='99' camera='fixed'/>", "", "", "bounds", "\"FIXED\"", 2},
        {FLAT, "Gravity='2'", "", "Physical", "spelt `gravity`", 3},
        {FLAT, "gravity='2,5'", "", "Physical", "no comma", 3},
        {FLAT, "", "</g><g id='Visuel'>", "Visuel", "spelt \"Visual\"", 4},
        {FLAT, "", "<circle id='gun_01' r='1'/>", "gun_01", "spelt \"Gun\"", 4},
        {FLAT, "", "<g id='x' dope_sheet='{0},{0'><path id='c0'/></g>", "x", "in braces", 4},
        {FLAT, "", "<g id='x' dope_sheet='{0},{7}'><path id='c0'/></g>", "x", "cell 7", 4},
    };
    EACH_OF (each, CASES, COUNT_OF(CASES)) {
        Error error;
        new_folder();
        draw_map(each->zones, each->attributes, "", each->objects);
        assert_false(open_rom(folder, &error));
        assert_contains(error.message, text_format(test_arena(), "id=\"%s\"", each->element));
        assert_contains(error.message, each->words);
        assert_int_equal(error.line, each->line);
    }
    Error error;
    folder = test_folder();
    draw_map(FLAT, "", "", "");
    assert_false(open_rom(folder, &error));
    assert_contains(error.message, "draw the ship in it");
}

TEST(maps_that_inkscape_has_rewritten_play_the_same) {
    const char *names[] = {"source", "saved", "plain", "grouped", "ungrouped", "rotated", "paths"};
    int like[] = {0, 0, 0, 3, 3, 5, 5};
    double reaches[COUNT_OF(names)][100];
    for (int i = 0; i < COUNT_OF(names); i++) {
        new_folder();
        test_write(folder, "a.svg",
                   test_read(text_format(test_arena(), SOURCE_DIR "/tests/data/inkscape/%s.svg",
                                         names[i])));
        start(folder, "a");
        array_each (problem, rom->problems.items)
            assert_contains(problem->message, "shows no ground");
        assert_near(thing_angle(&here()->things[1]), i >= 5 ? 30 * DEGREE : 0, 1e-6);
        for (int k = 0; k < 100; k++) {
            FieldHit hit = {.distance = 2000};
            field_raycast(&here()->field, STOPS_SHOTS, vec3(k * 10 + 3.3, -300, 0), vec3(0, 1, 0),
                          2000, &hit);
            reaches[i][k] = hit.distance;
            assert_near(hit.distance, reaches[like[i]][k], 0.5);
        }
    }
}

TEST(the_template_is_a_game) {
    start(SOURCE_DIR "/docs/template", NULL);
    assert_int_equal(rom->problems.warning_count, 0);
    assert_int_equal(here()->map->reactors, 1);
    drift(600);
    assert_true(ship()->body.touching && !ship()->gone);
}

TEST(a_fill_that_is_too_tangled_is_refused_by_name_but_a_stroke_is_not) {
    Buffer points = {0};
    Random random = {1};
    for (int i = 0; i < 6000; i++)
        buffer_print(&points, " %d", random_int(&random, 0, 999));
    for (int filled = 0; filled < 2; filled++) {
        Error error;
        new_folder();
        draw_map(FLAT, "", "",
                 text_format(test_arena(), "<path id='wool' stroke='red' fill='%s' d='M%s'/>",
                             filled ? "red" : "none", points.data));
        assert_int_equal(open_rom(folder, &error), !filled);
        if (filled)
            assert_contains(error.message, "id=\"wool\"> is too tangled");
    }
    buffer_free(&points);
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
        cmocka_unit_test(names_and_shapes_are_found_as_inkscape_leaves_them),
        cmocka_unit_test(a_copy_of_the_ground_does_not_hide_its_depth),
        cmocka_unit_test(a_planet_that_is_only_grouped_does_not_flicker),
        cmocka_unit_test(a_wrapped_folder_of_bare_drawings_is_a_game),
        cmocka_unit_test(what_loads_but_would_not_work_gets_a_warning),
        cmocka_unit_test(animations_follow_their_dope_sheets_or_their_cells),
        cmocka_unit_test(a_mistake_is_named_with_its_element_and_line),
        cmocka_unit_test(maps_that_inkscape_has_rewritten_play_the_same),
        cmocka_unit_test(the_template_is_a_game),
        cmocka_unit_test(a_fill_that_is_too_tangled_is_refused_by_name_but_a_stroke_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, close_game);
}
