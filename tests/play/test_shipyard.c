// The shipyard, driven by the mouse and the keys with no window.
#include "base/random.h"
#include "driver.h"
#include "play/shipyard/yard.h"
#include "support/program.h"

static const char ROCKET_TAPE[] = SOURCE_DIR "/tests/data/two_stage_rocket.tape";
static Shell *shell;

static void reopen(const char *path) {
    if (shell)
        shell_destroy(shell);
    shell = at_slots((ShellDesc){.autosaves = true});
    Error error;
    assert_ok(shell_open_shipyard(shell, path, &error), &error);
}

static int open_empty(void **state __attribute__((unused))) {
    fresh_home();
    reopen(NULL);
    drive(shell, "click New");
    return 0;
}

static int close_shell(void **state __attribute__((unused))) {
    shell_destroy(shell);
    shell = NULL;
    return 0;
}

static const char *json_of(const Shell *owner) {
    Blueprint blueprint = shipyard_blueprint(owner->shipyard);
    Arena scratch = {0};
    Buffer text = {0};
    value_write(&text, blueprint_write(&scratch, &blueprint), VALUE_COMPACT);
    const char *json = text_copy(test_arena(), text.data);
    buffer_free(&text);
    arena_free(&scratch);
    return json;
}

static int part_count(void) {
    return shipyard_blueprint(shell->shipyard).parts.count;
}

static Placement part(int index) {
    return shipyard_blueprint(shell->shipyard).parts.items[index];
}

// Points into a cell, then plays the steps. It is off centre, where even sizes would be in doubt.
static void at(int x, int y, const char *steps) {
    Vec3 point = camera_to_screen(&shell->shipyard->camera, vec3(x + 0.6, y + 0.6, 0));
    drive(shell, text_format(test_arena(), "point %.0f %.0f\n%s", point.x, point.y, steps));
}

static void paint(const char *card, int x, int y) {
    drive(shell, text_format(test_arena(), "click \"%s\"", card));
    at(x, y, "press mouse-left\n press escape");
}

static void shortcut(char letter) {
    drive(shell, text_format(test_arena(), "down ctrl\n press %c\n up ctrl", letter));
}

static void save_as(const char *name) {
    drive(shell, text_format(test_arena(), "click Save\n type \"%s\"\n press enter", name));
}

static void build_rocket(void) {
    drive(shell, test_read(ROCKET_TAPE).data);
}

TEST(a_tape_builds_saves_and_loads_a_two_stage_rocket) {
    build_rocket();
    assert_true(shows(shell, "Sound ship") && !shows(shell, "Not saved"));
    assert_int_equal(part_count(), 11);
    const Burn *burns = shell->shipyard->stats.burns.items;
    assert_true(burns[0].delta_v > 0 && burns[1].delta_v > 0);
    assert_true(shows(shell, text_format(test_arena(), "%.0f m/s", burns[1].delta_v)));
    assert_true(shows(shell, "Centre of mass") && shows(shell, "Hatch"));
    const Value *report =
        outcome_json(APSIS("ship", in_home("ships/solar/Two step.json"), "--json"));
    assert_true(value_get(report, "valid")->boolean);

    fresh_home();
    Outcome run = APSIS("run", "solar", "--view", "shipyard", "--input", ROCKET_TAPE, "--json");
    assert_int_equal(value_get(outcome_json(run), "parts")->count, 11);
}

TEST(one_stroke_is_one_step_and_leaves_no_gap) {
    paint("Bridge", 0, 0);
    drive(shell, "press m\n click Corridor");
    at(2, 0, "down mouse-left");
    at(9, 5, "up mouse-left");
    assert_int_equal(part_count(), 1 + 13);
    assert_false(shows(shell, "Cannot fly"));
    shortcut('z');
    assert_int_equal(part_count(), 1);
    shortcut('y');
    at(2, 0, "down mouse-right");
    at(9, 5, "up mouse-right");
    assert_between(part_count(), 1, 6);
    shortcut('z');
    assert_int_equal(part_count(), 14);
}

TEST(the_ghost_says_whether_it_joins) {
    paint("Capsule", 0, 0);
    drive(shell, "click \"Small tank\"");
    at(0, -3, "");
    assert_true(shows(shell, "Joins the frame"));
    at(0, -4, "");
    assert_true(shows(shell, "Not attached"));
    at(0, -2, "press mouse-left");
    assert_true(shows(shell, "No room"));
    assert_int_equal(part_count(), 1);
    drive(shell, "click Fins");
    at(2, 0, "");
    assert_true(shows(shell, "carries nothing"));
}

TEST(symmetry_paints_moves_turns_and_erases_both_sides) {
    paint("Bridge", 2, 0);
    paint("Corridor", 2, 2);
    assert_int_equal(part_count(), 2);
    paint("Fins", 5, 0);
    assert_int_equal(part_count(), 4);
    static const char *const CHANGES[] = {"", "press r", "press f"};
    at(5, -1, "down mouse-left");
    at(7, -5, "up mouse-left");
    assert_int_equal(part(2).y, -5);
    EACH_OF (change, &CHANGES[0], COUNT_OF(CHANGES)) {
        drive(shell, *change);
        Placement image = placement_mirrored(part(2), 5), twin = part(3);
        assert_int_equal(placements_hash(&image, 1), placements_hash(&twin, 1));
    }
    assert_true(part(2).mirror && part(2).turns == 3);
    drive(shell, "press delete");
    assert_int_equal(part_count(), 2);
    drive(shell, "click Symmetry");
    paint("Fins", 5, 0);
    assert_int_equal(part_count(), 3);
}

TEST(a_box_selects_what_is_then_copied_and_a_part_can_be_picked) {
    paint("Capsule", 0, 6);
    paint("Small tank", 0, 3);
    paint("Small tank", 0, 0);
    at(-4, 4, "down mouse-left");
    at(3, -1, "up mouse-left");
    assert_true(shows(shell, "2 selected"));
    shortcut('c');
    shortcut('v');
    at(0, -5, "press mouse-left\n press escape");
    assert_int_equal(part_count(), 5);
    at(0, 6, "press q");
    at(8, 6, "press mouse-left");
    assert_string_equal(part(5).part->id, "pod");
}

TEST(a_move_onto_another_part_is_refused) {
    paint("Capsule", 0, 6);
    paint("Small tank", 0, 3);
    const char *before = json_of(shell);
    at(0, 3, "down mouse-left");
    at(0, 5, "up mouse-left");
    assert_true(shows(shell, "no room"));
    at(0, 3, "down mouse-left");
    at(6, -5, "press escape\n up mouse-left");
    assert_string_equal(json_of(shell), before);
}

static void edit_at_random(Random *random) {
    static const char *const STEPS[] = {
        "click Corridor",
        "click Fins",
        "click Bridge",
        "click \"Side decoupler\"",
        "press v",
        "press e",
        "press q",
        "press r",
        "press f",
        "press m",
        "press delete",
        "press tab",
        "down mouse-left",
        "down mouse-left",
        "down mouse-left",
        "up mouse-left",
        "up mouse-left",
        "press mouse-left",
        "press mouse-right",
        "down shift",
        "up shift",
        "blur",
        "down ctrl\n press c\n press v\n up ctrl",
        "down ctrl\n press x\n up ctrl",
        "down ctrl\n press a\n up ctrl",
        "down ctrl\n press z\n up ctrl",
    };
    int x = random_int(random, -7, 7), y = random_int(random, -7, 7);
    at(x, y, STEPS[random_int(random, 0, COUNT_OF(STEPS) - 1)]);
}

TEST(random_edits_undone_and_redone_restore_the_same_blueprint) {
    for (uint64_t seed = 1; seed <= 4; seed++) {
        fresh_home();
        reopen(NULL);
        Draft *draft = &shell->shipyard->draft;
        const char *states[1000] = {json_of(shell)};
        Random random = {seed};
        for (int i = 0; i < 400; i++) {
            int before = draft->steps_done;
            states[before + 1] = states[before + 2] = NULL;
            edit_at_random(&random);
            if (!shell->shipyard->gesture)
                states[draft->steps_done] = json_of(shell);
        }
        drive(shell, "blur");
        int last = draft->steps_done;
        states[last] = json_of(shell);
        assert_true(last > 10);
        for (int move = 1; move <= 2 * last; move++) {
            shortcut(move <= last ? 'z' : 'y');
            assert_int_equal(draft->steps_done, abs(last - move));
            if (states[draft->steps_done])
                assert_string_equal(json_of(shell), states[draft->steps_done]);
        }
    }
}

static StageKind stage_kind(int index) {
    shell_describe(shell);
    return shell->shipyard->stats.staging.stages.items[index].kind;
}

static void point_at(const char *label, const char *steps) {
    double x, y;
    shell_describe(shell);
    assert_true(ui_locate(shell->ui, &(NearMatch){label}, 1, &x, &y));
    drive(shell, text_format(test_arena(), "point %.0f %.0f\n%s", x, y, steps));
    shell_describe(shell);
}

TEST(stages_light_their_parts_and_are_reordered_by_dragging_or_buttons) {
    build_rocket();
    point_at("Stage 3", "down mouse-left");
    assert_string_equal(part(shell->shipyard->spotlit[0]).part->id, "parachute");
    point_at("Stage 1", "up mouse-left");
    assert_int_equal(stage_kind(0), STAGE_CHUTES);
    drive(shell, "click Later");
    assert_int_equal(stage_kind(1), STAGE_CHUTES);
    drive(shell, "click Undo\n click Undo");
    assert_int_equal(stage_kind(2), STAGE_CHUTES);
}

TEST(a_card_can_be_dragged_onto_the_grid) {
    point_at("Capsule", "down mouse-left");
    at(0, 3, "up mouse-left");
    at(0, -3, "press mouse-left");
    assert_int_equal(part_count(), 1);
    assert_int_equal(part(0).y, 2);
}

TEST(a_fin_points_outward_on_either_side) {
    paint("Capsule", 0, 0);
    paint("Fins", -3, 0);
    assert_true(part(1).x == -3 && part(1).mirror);
    assert_true(part(2).x == 2 && !part(2).mirror);
}

TEST(typing_in_the_search_presses_no_keys_and_panels_hide_the_grid) {
    drive(shell, "click Search\n press e\n type ENG");
    assert_true(shows(shell, "Small engine") && !shows(shell, "Small tank"));
    assert_int_equal(shell->shipyard->tool, YARD_SELECT);
    point_at("Small engine", "press escape");
    assert_true(shows(shell, "Exhaust speed"));
    double zoom = shell->shipyard->camera.zoom;
    drive(shell, "press mouse-left\n point 1200 600\n press mouse-left\n wheel 3");
    assert_int_equal(part_count(), 0);
    assert_near(shell->shipyard->camera.zoom, zoom, 0);
}

static const char *azerty(Key key) {
    return key == KEY_LETTER('W') ? "Z" : key == KEY_LETTER('Z') ? "W" : key_label(key);
}

TEST(shortcuts_follow_the_letter_and_altgr_triggers_none) {
    shell->desc.key_label = azerty;
    paint("Bridge", 0, 0);
    drive(shell, "down ctrl\n down altgr\n press w\n up altgr\n up ctrl");
    assert_int_equal(part_count(), 1);
    shortcut('w');
    assert_int_equal(part_count(), 0);
}

TEST(escape_does_one_thing_at_a_time_and_the_draft_is_kept) {
    drive(shell, "press escape\n click Shipyard");
    paint("Capsule", 0, 0);
    paint("Small tank", 0, -6);
    const char *draft = json_of(shell);
    at(0, 0, "press mouse-left\n press e\n click Open\n press escape");
    assert_true(shows(shell, "to erase them"));
    drive(shell, "press escape");
    assert_true(shows(shell, "1 selected"));
    drive(shell, "press escape\n press escape");
    assert_int_equal(shell->screen, SCREEN_LAUNCHER);
    drive(shell, "click Shipyard");
    assert_string_equal(json_of(shell), draft);
    assert_true(shows(shell, "Not saved") && shows(shell, "Cannot fly yet"));
    assert_true(shows(shell, shell->shipyard->assembly->problems.items[0].message));
}

TEST(the_draft_survives_a_kill) {
    paint("Capsule", 0, 0);
    drive(shell, "wait 0.5s");
    Shell *next = at_slots((ShellDesc){.autosaves = true});
    Error error;
    assert_ok(shell_open_shipyard(next, NULL, &error), &error);
    assert_string_equal(json_of(next), json_of(shell));
    shell_destroy(next);
}

TEST(a_draft_that_cannot_be_written_is_told_and_tried_again_on_leaving) {
    const char *obstacle = test_write(in_home(""), "ships", span_of_text(""));
    paint("Capsule", 0, 0);
    drive(shell, "wait 0.5s");
    assert_true(shows(shell, "The draft could not be kept"));
    Error error;
    assert_ok(file_remove(obstacle, &error), &error);
    reopen(NULL);
    assert_int_equal(part_count(), 1);
}

TEST(replacing_discarding_and_deleting_ask_first) {
    paint("Capsule", 0, 0);
    save_as("Kite");
    const char *path = in_home("ships/solar/Kite.json"), *first = test_read(path).data;
    drive(shell, "click New");
    paint("Bridge", 0, 0);
    drive(shell, "click Open\n click \"Starter rocket\"\n click \"Keep it\"");
    assert_int_equal(part_count(), 1);
    save_as("Kite ");
    drive(shell, "click \"Keep it\"");
    assert_string_equal(test_read(path).data, first);
    drive(shell, "click Save\n click Replace");
    assert_contains(test_read(path).data, "bridge");
    drive(shell,
          "click Open\n click Delete\n click Delete\n click \"Starter rocket\"\n click Discard");
    assert_int_equal(file_info(path).kind, FILE_ABSENT);
    assert_true(part_count() > 5);
}

TEST(names_stay_text_and_stay_in_the_folder) {
    static const char *const NAMES[] = {"../../up", "/top", ".draft", "a%2Fb", "a/b", "Союз %s"};
    paint("Capsule", 0, 0);
    EACH_OF (name, &NAMES[0], COUNT_OF(NAMES))
        save_as(*name);
    const char **files = NULL;
    Error error;
    assert_ok(folder_list(test_arena(), in_home("ships/solar"), &files, &error), &error);
    assert_int_equal(array_count(files), COUNT_OF(NAMES) + 1);
    arrfree(files);
    EACH_OF (name, &NAMES[0], COUNT_OF(NAMES)) {
        drive(shell, text_format(test_arena(), "click Open\n click \"%s\"", *name));
        assert_string_equal(shipyard_blueprint(shell->shipyard).name, *name);
    }
}

TEST(a_broken_file_is_named_and_left_alone) {
    static const char *const BROKEN[][2] = {
        {"{\"parts\": [\n{", "Line 2"},
        {"{\"parts\": [{\"part\": \"podd\", \"x\": 0, \"y\": 0}]}", "did you mean \"pod\""},
        {"{\"format\": 99, \"parts\": []}", "update Apsis"},
    };
    for (int i = 0; i < COUNT_OF(BROKEN); i++) {
        const char *path =
            test_write(in_home("ships/solar"), "Bad.json", span_of_text(BROKEN[i][0]));
        drive(shell, "click Open");
        assert_true(shows(shell, "Bad.json") && shows(shell, BROKEN[i][1]));
        drive(shell, "press escape");
        save_as("Bad");
        assert_true(shows(shell, "left alone"));
        drive(shell, "press escape");
        Outcome edit = APSIS("edit", path);
        assert_int_equal(edit.status, 1);
        assert_contains(edit.err, "Bad.json");
        assert_string_equal(test_read(path).data, BROKEN[i][0]);
    }
}

TEST(a_broken_draft_is_set_aside_whole) {
    drive(shell, "wait 1s");
    test_write(in_home("ships/solar"), ".draft.json", span_of_text("{oops"));
    reopen(NULL);
    assert_true(shows(shell, "Broken draft 1.json"));
    assert_string_equal(test_read(in_home("ships/solar/Broken draft 1.json")).data, "{oops");
}

TEST(a_file_is_edited_in_place_and_changes_only_when_saved) {
    const char *text = "{\"by\": \"Ada\", \"parts\": [{\"part\": \"pod\", \"x\": -1, \"y\": -1}]}";
    const char *path = test_write(test_folder(), "mine.json", span_of_text(text));
    reopen(path);
    paint("Small tank", 0, -3);
    reopen(path);
    assert_int_equal(part_count(), 2);
    assert_string_equal(test_read(path).data, text);
    drive(shell, "click Save\n click Save\n click Replace");
    assert_contains(test_read(path).data, "small_tank");
    assert_contains(test_read(path).data, "Ada");
    assert_int_equal(file_info(text_format(test_arena(), "%s.draft", path)).kind, FILE_ABSENT);
}

static int launched_parts;

static bool launch(Shell *from, const Blueprint *blueprint, const ShipStats *stats, Error *error) {
    assert_int_equal(from->screen, SCREEN_WORLD);
    if (stats->fuel <= 0)
        return error_set(error, ERROR_USAGE, NULL, 0, "The pad wants fuel.");
    launched_parts = blueprint->parts.count;
    return true;
}

TEST(a_running_game_opens_it_and_is_handed_only_valid_ships) {
    assert_false(shows(shell, "Launch"));
    shell_destroy(shell);
    shell = in_new_game((ShellDesc){0});
    const World *world = shell->game->world;
    double ticks = world->ticks;
    ShipyardDesc desc = {&world->system, .launch = {"Launch", .run = launch}};
    Error error;
    assert_ok(shipyard_open(shell, &desc, &error), &error);
    drive(shell, "click \"Next destination\"\n wait 1s");
    assert_true(shows(shell, world->system.bodies.items[BODY_HOME + 1].name));
    assert_near(world->ticks, ticks, 0);
    drive(shell, "click New");
    assert_false(try_steps(shell, "click Launch", &error));
    paint("Capsule", 0, 0);
    drive(shell, "click Launch");
    assert_true(shows(shell, "The pad wants fuel."));
    paint("Small tank", 0, -3);
    drive(shell, "click Launch");
    assert_true(shell_is_playing(shell) && launched_parts == 2);
}

#define YARD_TEST(name) cmocka_unit_test_setup_teardown(name, open_empty, close_shell)

TEST(labels_stay_out_from_under_the_right_panel) {
    paint("Capsule", 0, 0);
    double edge = ui_width(shell->ui) - yard_panel_width(shell->shipyard);
    drive(shell,
          text_format(test_arena(), "click \"Small tank\"\n point %.0f 300\n wait 1", edge - 20));
    assert_true(shows(shell, "Not attached here"));
    assert_true(rect_of(shell, "Not attached here").high[0] <= edge);
    drive(shell, "press mouse-left\n press escape\n wait 1");
    assert_true(shows(shell, "Centre of mass"));
    assert_true(rect_of(shell, "Centre of mass").high[0] <= edge);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        YARD_TEST(a_tape_builds_saves_and_loads_a_two_stage_rocket),
        YARD_TEST(one_stroke_is_one_step_and_leaves_no_gap),
        YARD_TEST(the_ghost_says_whether_it_joins),
        YARD_TEST(symmetry_paints_moves_turns_and_erases_both_sides),
        YARD_TEST(a_box_selects_what_is_then_copied_and_a_part_can_be_picked),
        YARD_TEST(a_move_onto_another_part_is_refused),
        YARD_TEST(random_edits_undone_and_redone_restore_the_same_blueprint),
        YARD_TEST(stages_light_their_parts_and_are_reordered_by_dragging_or_buttons),
        YARD_TEST(a_card_can_be_dragged_onto_the_grid),
        YARD_TEST(a_fin_points_outward_on_either_side),
        YARD_TEST(typing_in_the_search_presses_no_keys_and_panels_hide_the_grid),
        YARD_TEST(shortcuts_follow_the_letter_and_altgr_triggers_none),
        YARD_TEST(escape_does_one_thing_at_a_time_and_the_draft_is_kept),
        YARD_TEST(the_draft_survives_a_kill),
        YARD_TEST(a_draft_that_cannot_be_written_is_told_and_tried_again_on_leaving),
        YARD_TEST(replacing_discarding_and_deleting_ask_first),
        YARD_TEST(names_stay_text_and_stay_in_the_folder),
        YARD_TEST(a_broken_file_is_named_and_left_alone),
        YARD_TEST(a_broken_draft_is_set_aside_whole),
        YARD_TEST(a_file_is_edited_in_place_and_changes_only_when_saved),
        YARD_TEST(a_running_game_opens_it_and_is_handed_only_valid_ships),
        YARD_TEST(labels_stay_out_from_under_the_right_panel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
