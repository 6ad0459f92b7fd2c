// The System, Sculpt, Parts and Assets sections, by keys and clicks at 1280 by 720.
#include "editor/making.h"

#include "editor/sculpt/sculpt.h"
#include "field/planet.h"
#include "support/glb.h"
#include "support/listen.h"
#include "world/snapshot.h"
#include "world/vessel/fleet.h"

#define MAP "maps/default.json"

extern const Section SCULPT_SECTION;

static Shell *shell;
static Project *project;
static const char *folder;

static int start(void **state) {
    (void)state;
    fresh_home();
    shell = editing(folder = copy_of(SOURCE_DIR "/roms/solar"));
    project = shell->editor->project;
    return 0;
}

static int stop(void **state) {
    (void)state;
    shell_destroy(shell);
    return 0;
}

// Also lays the screen out, as a frame would.
static void act(const char *steps) {
    shell_describe(shell);
    shell_describe(shell);
    drive(shell, steps);
}

static void drop(const char *name, Span bytes) {
    act(text_format(test_arena(), "drop \"%s\"", test_write(test_folder(), name, bytes)));
}

static void assert_no_problems(void) {
    project_settle(project);
    array_each (problem, project_problems(project))
        fail_msg("%s: %s", problem->file, problem->message);
}

static const char *json_in(const char *file, const char *key) {
    return json_text(value_get(project_value(project, file), key));
}

static Sculpt *start_sculpting(void) {
    act("click Sculpt\n click \"Sculpt this seed\"");
    return editor_state(shell->editor, &SCULPT_SECTION);
}

static FieldHit ground_at(const World *world, Vec3 point) {
    return field_distance(&world->fields[BODY_HOME], STOPS_ALL, point);
}

// Gives where on the ground it began.
static Vec3 stroke(Sculpt *sculpt, const char *tool, int x, int ticks) {
    act(text_format(test_arena(), "click %s\n point %d 480\n hold mouse-left %d", tool, x, ticks));
    return sculpt->stroke_start;
}

// How far the ground round a point is from a level plane through it.
static double unevenness(const World *world, Vec3 point) {
    Vec3 up = vec3_unit(point), east = vec3_perpendicular(up);
    double sum = 0;
    for (int i = 0; i < 8; i++)
        sum += fabs(
            ground_at(world, vec3_along(point, quat_rotate(quat_around(up, i * TAU / 8), east), 2))
                .distance);
    return sum / 8;
}

TEST(each_brush_shapes_the_ground_and_one_stroke_is_one_step) {
    Sculpt *sculpt = start_sculpting();
    uint64_t fresh = project_hash(project);
    Vec3 heap = stroke(sculpt, "Add", 500, 40);
    const World *world = sculpt->orrery->world;
    double heaped = ground_at(world, heap).distance;
    assert_between(heaped, -9, -1.5);
    uint64_t one = project_hash(project);
    assert_between(ground_at(world, stroke(sculpt, "Carve", 800, 40)).distance, 1.5, 9);
    act("press undo");
    assert_true(project_hash(project) == one);
    act("press undo\n wait 1");
    assert_true(project_hash(project) == fresh);
    assert_near(ground_at(world, heap).distance, 0, 0.05);
    act("press redo\n wait 1");
    assert_near(ground_at(world, heap).distance, heaped, 1e-9);

    Vec3 top = stroke(sculpt, "Smooth", 500, 40);
    assert_between(ground_at(world, top).distance, 0.1, 4);
    top = stroke(sculpt, "Flatten", 500, 1);
    double before = unevenness(world, top);
    stroke(sculpt, "Flatten", 500, 60);
    assert_between(unevenness(world, top), 0, before / 2);
    assert_ptr_equal(world, sculpt->orrery->world);

    Vec3 focus = sculpt->focus, eye = sculpt->camera.position;
    act("hold w 20\n down mouse-right\n point 700 480\n up mouse-right\n press mouse-left");
    assert_between(vec3_distance(focus, sculpt->focus), 8, 25);
    assert_between(vec3_distance(eye, sculpt->camera.position), 20, 70);
}

static bool is_blocked(World *world, Vec3 point) {
    Solids solids = fleet_solids(world, BODY_HOME);
    for (int i = 0; i < solids.count; i++)
        if (rigid_nearest(solids.bodies[i], point, &(double){0.01}, &(Vec3){0}))
            return true;
    return false;
}

TEST(every_new_game_starts_with_the_work_and_its_save_keeps_it) {
    Sculpt *sculpt = start_sculpting();
    Vec3 heap = stroke(sculpt, "Add", 400, 40), painted = stroke(sculpt, "Paint", 800, 1);
    painted = vec3_along(painted, vec3_unit(painted), -1);
    drop("arch.glb", glb_arch());
    act("point 620 560\n press mouse-left\n point 760 400\n press mouse-left\n click Move\n"
        "point 760 400\n press mouse-left\n press delete\n point 620 560\n down mouse-left");
    Vec3 placed = sculpt->props[0].at;
    act("point 600 560\n point 580 560\n up mouse-left\n down ctrl\n wheel 2\n up ctrl");
    act("click scale\n type 2");
    // The open list pushes the rest of the form out of its room, so that must scroll.
    act("click link\n click link.map\n click link.round\n click arcade");
    assert_true(sculpt->props[0].link.round && text_equal(sculpt->props[0].link.map, "arcade"));
    assert_int_equal(array_count(sculpt->props), 1);
    assert_between(vec3_distance(placed, sculpt->props[0].at), 1, 5);
    assert_contains(json_in(MAP, "props"), "\"heading\":30,\"scale\":2");
    assert_no_problems();
    act("click Save");

    Error error;
    Rom *rom = rom_open(folder, &error);
    const Content *content = content_read(rom);
    World *begun = world_create(&content->world, (WorldDesc){.seed = 99}, &error);
    Buffer bytes = {0};
    snapshot_write(begun, &bytes);
    World *world = snapshot_read(&content->world, buffer_span(&bytes), "save", &error);
    assert_ok(world, &error);
    assert_true(world_hash(world) == world_hash(begun));
    assert_int_equal(world->system.seed, 1);
    assert_near(ground_at(world, heap).distance, ground_at(sculpt->orrery->world, heap).distance,
                1e-9);
    assert_int_equal(ground_at(world, painted).paint & PAINT_SLOT_MASK, SLOT_FIRST_ORE);
    Pose arch = prop_pose(sculpt->props);
    assert_true(is_blocked(world, pose_to_parent(arch, vec3(4, 3, 0))));
    assert_false(is_blocked(world, pose_to_parent(arch, vec3(0, 3, 0))));
    world_place_astronaut(world, BODY_HOME, pose_to_parent(arch, vec3(0, 9, 0)), vec3(0, 1, 0));
    for (int i = 0; i < 90; i++)
        world_step(world, &(Controls){0});
    assert_near(pose_to_local(arch, world->astronaut.walker.position).y, 8, 0.1);
    world_destroy(world);
    world_destroy(begun);
    buffer_free(&bytes);
    rom_close(rom);
}

TEST(work_on_ground_that_has_been_reshaped_is_kept_but_left_out) {
    Sculpt *sculpt = start_sculpting();
    Vec3 heap = stroke(sculpt, "Add", 500, 30);
    act("click System\n click options.caves\n type 2\n click Sculpt");
    assert_true(shows(shell, "that work is left out"));
    project_settle(project);
    assert_contains(project_problems(project)->message, "sculpted on other ground");
    uint64_t hash = project_hash(project);
    stroke(sculpt, "Add", 500, 4);
    assert_true(project_hash(project) == hash);
    act("click \"Sculpt it afresh\"");
    assert_no_problems();
    act("press undo\n press undo\n wait 1");
    assert_between(ground_at(sculpt->orrery->world, heap).distance, -9, -1);

    Span good = project_bytes(project, "ground/default.ground");
    Error error;
    assert_false(landscape_read(&(Landscape){0}, (Span){good.data, good.size - 1}, "a", &error));
    assert_contains(error.message, "damaged");
}

static bool planet_shows(const char *text) {
    shell_load(shell, true);
    return shows(shell, text);
}

TEST(the_planet_follows_each_edit_and_outlasts_a_bad_one) {
    act("set quality low\n click System\n click options.radius\n type 4\n type 0");
    assert_true(planet_shows("radius 40 m"));
    act("press select-all\n type 9");
    assert_true(planet_shows("The ROM has errors"));
    act("type 0");
    assert_true(planet_shows("radius 90 m"));
    act("click \"Another seed\"\n click Archetypes\n click name\n type Toffee");
    assert_true(planet_shows("· Toffee ·"));
}

TEST(new_records_of_each_kind_are_sound_as_they_come) {
    static const char *const KINDS[][2] = {{"Archetypes", "archetype"}, {"Species", "species"},
                                           {"Wildlife", "animal"},      {"Ruins", "ruin"},
                                           {"Materials", "material"},   {"Contracts", "contract"}};
    act("click System");
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        act(text_format(test_arena(), "click %s\n click \"New %s\"", KINDS[i][0], KINDS[i][1]));
        answer(shell, "fresh");
    }
    act("click Research\n click Capsule\n click price\n type 750\n click \"Add to needs\"");
    assert_contains(json_in("parts/pod.json", "research"), "\"price\":750,\"needs\":[\"adapter\"]");
    assert_non_null(value_get(project_value(project, "config/contracts.json"), "fresh"));
    assert_no_problems();
}

TEST(the_crews_rules_are_set_in_a_form) {
    act("click Config\n click \"Search files\"\n type config/crew\n press enter");
    fill_in(shell, "mend_rate", "30");
    assert_string_equal(json_in("config/crew.json", "mend_rate"), "30");
    assert_no_problems();
}

TEST(a_buildable_block_is_made_in_forms) {
    const char *file = "config/building.json";
    act("click Blocks\n click \"New block\"");
    answer(shell, "CRATE");
    act("click Config\n click \"Search files\"\n type config/building\n press enter\n click "
        "blocks");
    act("click blocks.new\n type crate\n click \"Add to blocks\"");
    act("click blocks.crate.block\n click CRATE\n click blocks.crate.pad");
    fill_in(shell, "blocks.crate.storage", "120");
    act("click blocks.crate.cost\n click \"Add to blocks.crate.cost\"");
    const char *crate = strstr(json_in(file, "blocks"), "\"crate\"");
    assert_contains(crate, "\"block\":\"CRATE\"");
    assert_contains(crate, "\"pad\":true");
    assert_contains(crate, "\"storage\":120");
    assert_contains(crate, "\"material\":\"regolith\"");
    assert_no_problems();
}

static bool flies_with(const char *id) {
    const Vessel *vessel = shell->game ? world_flown(shell->game->world) : NULL;
    for (int i = 0; vessel && i < vessel->modules[0]->design->blueprint.parts.count; i++)
        if (text_equal(vessel->modules[0]->design->blueprint.parts.items[i].part->id, id))
            return true;
    return false;
}

// A new part's cells are 84 points wide, with their middle at 683, 259.
TEST(a_part_is_painted_given_figures_and_flown) {
    const char *file = "parts/big_box.json";
    act("click Parts\n click \"New part\"");
    answer(shell, "Big box");
    const char *fresh = json_in(file, "cells");
    act("point 599 217\n down mouse-left\n point 767 217\n up mouse-left");
    assert_contains(json_in(file, "cells"), "=r r r=");
    act("press undo");
    assert_string_equal(json_in(file, "cells"), fresh);
    act("press redo\n click Core\n point 683 217\n press mouse-left\n click Console\n point 599 "
        "229\n"
        "press mouse-left\n point 767 217\n press mouse-left\n click Wall\n point 580 259\n down "
        "mouse-left\n"
        "point 700 259\n up mouse-left\n click Solid\n point 767 217\n press mouse-left");
    assert_string_equal(json_in(file, "cells"),
                        "[\"+=+=+=+\",\"=r R #=\",\"+-+-+ +\",\"=u u u=\",\"+=+=+=+\"]");
    assert_string_equal(json_in(file, "points"), "[[0,0]]");
    act("click Wider");
    assert_contains(json_in(file, "cells"), "=r R #=. ");
    act("click Narrower\n click type\n click battery\n click battery.capacity\n type 90\n click "
        "specs.cost\n type 7");
    act("click Assets");
    drop("arch.glb", glb_arch());
    act("click Parts\n click \"Core model\"\n click models/arch.glb");
    assert_no_problems();

    act("click Test-fly\n wait 2");
    assert_true(flies_with("big_box"));
    const Part *part = ship_catalogue_part(&shell->content->world.ships, "big_box");
    assert_true(part->figures.capacity == 90 && part->specs.cost == 7);
    assert_int_equal(part->model.joints.items[0].mesh.index_count, 108);
    act("press f4\n click Capsule\n click Duplicate");
    answer(shell, "Cabin");
    act("press f4\n wait 2");
    assert_true(flies_with("cabin"));
    act("press f4");
    assert_false(project_has(project, "ships/part_on_trial.json"));
}

TEST(assets_come_in_by_picker_or_drop_and_bad_ones_stay_out) {
    hearing_open(shell, AUDIO_LOOPBACK);
    act("set music_volume 0\n click Assets");
    uint64_t before = project_hash(project);
    drop("flat.glb", span_of_text("{\"asset\": {}}"));
    assert_true(shows(shell, "glTF Binary"));
    drop("song.mp3", span_of_text("ID3"));
    assert_true(shows(shell, ".wav or .ogg"));
    assert_true(project_hash(project) == before);

    drop("map.svg",
         span_of_text("<svg xmlns='http://www.w3.org/2000/svg'><g id='Sky'><circle r='4'/>"
                      "<circle r='2'/></g><g id='Notes' display='none'><circle r='9'/></g></svg>"));
    assert_true(shows(shell, "2 shapes in sight"));
    act("click Notes");
    assert_true(shows(shell, "3 shapes in sight"));
    act("click Sky");
    assert_true(shows(shell, "1 shape in sight"));

    act("click Models\n click \"Import a model\"");
    answer(shell, test_write(test_folder(), "arch.glb", glb_arch()));
    assert_true(shows(shell, "3 boxes") && shows(shell, "5 × 4 × 1 m"));

    drop("ping.ogg", test_read(SOURCE_DIR "/tests/data/tone.ogg"));
    assert_contains(json_in("config/audio.json", "sounds"),
                    "\"ping\":{\"file\":\"sounds/ping.ogg\"}");
    act("click Listen");
    Heard heard = {0};
    for (int i = 0; i < 25; i++) {
        drive(shell, "wait 1");
        listen_for_a_tick(shell->hearing->audio, i < 10 ? &(Heard){0} : &heard);
    }
    assert_near(heard_hertz(heard), 440, 15);
    act("click Stop\n click Delete");
    assert_true(shows(shell, "would lose it") && shows(shell, "config/audio.json"));
    act("click Cancel");
    act("press undo");
    assert_int_equal(audio_voices(shell->hearing->audio, "audition"), 0);
    assert_false(project_has(project, "sounds/ping.ogg"));
    assert_no_problems();
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, start, stop)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(each_brush_shapes_the_ground_and_one_stroke_is_one_step),
        CASE(every_new_game_starts_with_the_work_and_its_save_keeps_it),
        CASE(work_on_ground_that_has_been_reshaped_is_kept_but_left_out),
        CASE(the_planet_follows_each_edit_and_outlasts_a_bad_one),
        CASE(new_records_of_each_kind_are_sound_as_they_come),
        CASE(the_crews_rules_are_set_in_a_form),
        CASE(a_buildable_block_is_made_in_forms),
        CASE(a_part_is_painted_given_figures_and_flown),
        CASE(assets_come_in_by_picker_or_drop_and_bad_ones_stay_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
