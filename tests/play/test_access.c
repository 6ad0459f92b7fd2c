// Rebinding, the gamepad, captions and the Esc ladder.
#include "play/driver.h"

#include "base/random.h"
#include "career/flights.h"
#include "play/input/offers.h"
#include "play/map/state.h"
#include "play/shipyard/yard.h"
#include "ui/tree.h"

#define CONTROLS "press escape\n click Controls\n"

static Shell *shell;

static int stop(void **state __attribute__((unused))) {
    shell_destroy(shell);
    return 0;
}

static void start(const char *ship) {
    shell = at_slots((ShellDesc){.own_settings = true});
    GameDesc desc = {.seed = 1, .ship = ship};
    Error error;
    assert_ok(game_usual_options(shell->content, NULL, &desc.options, &error), &error);
    assert_ok(shell_start_game(shell, &desc, &error), &error);
    drive(shell, "wait 10");
}

static void start_afresh(const char *ship) {
    fresh_home();
    start(ship);
}

static Key bound(Action action, int slot) {
    return shell->keyboard.bindings.keys[action][slot];
}

static double distance_moved(const char *steps) {
    Vec3 before = astronaut_of(shell)->walker.position;
    drive(shell, steps);
    return vec3_distance(before, astronaut_of(shell)->walker.position);
}

TEST(a_new_binding_works_is_hinted_and_is_remembered_until_reset) {
    start_afresh(NULL);
    drive(shell, CONTROLS "click \"forward 1\"\n press page-up\n click \"jump 3\"\n press pad-lt\n "
                          "press escape\n press escape");
    shell_destroy(shell);
    start(NULL);
    assert_true(shows(shell, "Page Up") && bound(ACTION_JUMP, SLOT_PAD) == KEY_PAD_LT);
    assert_between(distance_moved("hold w 1s"), 0, 0.01);
    assert_between(distance_moved("hold page-up 1s"), 3, 6);
    drive(shell, CONTROLS "click \"Reset all\"\n press escape");
    assert_int_equal(bound(ACTION_FORWARD, 0), KEY_LETTER('W'));
    assert_contains(test_read(in_home("settings.json")).data, "\"bindings\": {}");
}

TEST(a_clash_is_named_and_swapped_or_refused) {
    start_afresh(NULL);
    drive(shell, CONTROLS "click \"jump 1\"\n press mouse-left");
    assert_true(shows(shell, "Swapped: “Dig, or build”") && bound(ACTION_FIRE, 0) == KEY_SPACE);
    drive(shell, "click \"dive 2\"\n press 3");
    assert_true(shows(shell, "in use for “Terrain spade”") && !bound(ACTION_DIVE, 1));
    drive(shell, "click \"dive 1\"\n press pad-a");
    assert_true(shows(shell, "for the keyboard") && bound(ACTION_DIVE, 0) == KEY_CTRL);
}

TEST(no_run_of_changes_leaves_a_clash_or_an_action_without_a_key) {
    shell = shell_create((ShellDesc){0});
    Random random = {1};
    Bindings bindings = bindings_usual(), read = bindings;
    for (int i = 0; i < 20000; i++) {
        Action action = (Action)random_int(&random, 0, ACTION_COUNT - 1);
        Key key = (Key)random_int(&random, 1, KEY_COUNT - 1);
        int slot = random_int(&random, 0, BINDING_SLOTS - 1);
        if (key_name(key) && !bindings_refusal(action, slot, key))
            bindings_swap(&bindings, action, slot, key);
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        assert_int_not_equal(bindings.keys[action][0], KEY_NONE);
        EACH_OF (key, &bindings.keys[action][0], BINDING_SLOTS)
            assert_int_equal(bindings_clash(&bindings, action, *key), ACTION_COUNT);
    }
    assert_int_equal(bindings.keys[ACTION_ESCAPE][0], KEY_ESCAPE);
    Error error;
    assert_ok(bindings_read(&read, bindings_write(test_arena(), &bindings), "", &error), &error);
    assert_memory_equal(&read, &bindings, sizeof read);
}

TEST(a_broken_binding_is_told_and_the_rest_still_apply) {
    static const char *const BROKEN[] = {"\"teleport\": [\"t\"]", "\"dive\": [\"nope\"]",
                                         "\"dive\": 3",           "\"dive\": [1]",
                                         "\"escape\": [\"q\"]",   "\"dive\": [\"escape\"]"};
    shell = shell_create((ShellDesc){0});
    EACH_OF (broken, &BROKEN[0], COUNT_OF(BROKEN)) {
        shell_destroy(shell);
        test_write(fresh_home(), "settings.json",
                   span_of_text(text_format(
                       test_arena(), "{\"captions\": true, \"bindings\": {%s, \"jump\": [\"j\"]}}",
                       *broken)));
        shell = shell_create((ShellDesc){.own_settings = true});
        assert_true(shows(shell, "bindings.") && shell->settings.captions);
        assert_true(bound(ACTION_JUMP, 0) == KEY_LETTER('J') && bound(ACTION_DIVE, 0) == KEY_CTRL);
        assert_int_equal(bound(ACTION_ESCAPE, 0), KEY_ESCAPE);
    }
}

TEST(a_stick_walks_as_fast_as_it_leans_and_hints_follow_the_hand) {
    start_afresh(NULL);
    double slow = distance_moved("left-stick 0 -0.3\n wait 1s");
    assert_true(shows(shell, "Left stick") && !shows(shell, "Right mouse"));
    assert_between(distance_moved("left-stick 0 -1\n wait 1s") / slow, 2.3, 4.5);
    drive(shell, "left-stick 0 0\n set swap_sticks true");
    assert_between(distance_moved("right-stick 0 -1\n wait 1s"), 3, 6);
    assert_string_equal(shell_key_for(shell, ACTION_FORWARD), "Right stick");
    drive(shell, "right-stick 0 0\n press 1");
    assert_true(!shows(shell, "Left stick") && shows(shell, "Right mouse"));
}

TEST(the_pad_alone_goes_from_the_slots_to_a_lift_off) {
    fresh_home();
    shell = at_slots((ShellDesc){0});
    drive(shell, "press pad-a");
    shell->new_is_sandbox = true;
    drive(shell, "press pad-a\n wait 10");
    assert_true(shell_is_playing(shell));
    shell->pad.chosen = ACTION_SHIPYARD;
    drive(shell, "press pad-view\n press pad-a\n wait 1");
    assert_int_equal(shell->screen, SCREEN_SHIPYARD);
    double x, y;
    assert_true(ui_locate(shell->ui, &(NearMatch){"Launch"}, 1, &x, &y));
    for (int step = 0; step < 200; step++)
        drive(shell, text_format(test_arena(), "left-stick %f %f\n wait 1",
                                 maths_clamp((x - shell->pointer_x) / 20, -1, 1),
                                 maths_clamp((y - shell->pointer_y) / 20, -1, 1)));
    drive(shell, "left-stick 0 0\n press pad-a\n wait 1\n hold pad-rt 2s\n press pad-x\n wait 2s");
    assert_true(shows(shell, "Flying over"));
}

TEST(the_pad_alone_starts_a_career_and_signs_a_contract) {
    fresh_home();
    shell = at_slots((ShellDesc){0});
    drive(shell, "press pad-a\n press pad-a\n wait 10");
    Career *career = company_career(shell);
    flight_return_to(career, BUILDING_COMMAND);
    drive(shell, "wait 5\n press pad-x");
    assert_int_equal(shell_top_panel(shell), PANEL_BOARD);
    drive(shell, "press pad-a");
    assert_true(career->job.contract >= 0);
}

TEST(the_arrows_reach_all_of_the_quick_menu_at_any_text_size) {
    start_afresh("orbiter");
    for (int scale = 1; scale <= 2; scale++) {
        shell->settings.text_scale = scale;
        bool reached[ACTION_COUNT] = {0};
        for (int place = 0; place < 4 * 30; place++) {
            shell->pad.chosen = ACTION_ZOOM_IN;
            drive(shell, "press pad-view");
            for (int move = 0; move < place / 30 + place % 30; move++)
                ui_event(shell->ui,
                         &(Event){EVENT_KEY_DOWN, move < place / 30 ? KEY_RIGHT : KEY_DOWN});
            shell_route(shell,
                        &(Event){EVENT_KEY_DOWN, KEY_ENTER}); // chooses, and sends nothing yet
            reached[shell->pad.chosen] = true;
            shell->pad.has_chosen = false;
            drive(shell, "press pad-view\n press pad-b");
        }
        for (Action action = 0; action < ACTION_COUNT; action++)
            if ((ACTIONS[action].modes & MODE_FLIGHT) && !bindings_is_fixed(action, SLOT_PAD) &&
                !STICK_USES[action].is_used && action_is_offered(shell, action) && !reached[action])
                fail_msg("%s is out of reach at scale %d", ACTION_IDS[action], scale);
    }
}

static double *scrolls_now(void) {
    const UiMemory *memories = shell->ui->memories;
    double *scrolls = ARENA_NEW(test_arena(), double, hmlen(memories));
    for (int i = 0; i < hmlen(memories); i++)
        scrolls[i] = memories[i].scroll;
    return scrolls;
}

// Tries each way from each control that has been reached, with the lists as they then were.
static void assert_the_pad_reaches_all(const char *where) {
    static const Key WAYS[] = {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT};
    Ui *ui = shell->ui;
    shell_describe(shell);
    assert_true(ui_is_modal(ui));
    UiId reached[1000] = {ui->focused};
    double *scrolls[1000] = {scrolls_now()};
    int count = 1;
    for (int from = 0; from < count; from++)
        EACH_OF (way, &WAYS[0], COUNT_OF(WAYS)) {
            ui->focused = reached[from];
            for (int i = 0; i < hmlen(ui->memories); i++)
                ui->memories[i].scroll = scrolls[from][i];
            ui_layout(ui);
            ui_event(ui, &(Event){EVENT_KEY_DOWN, *way});
            scrolls[count] = scrolls_now();
            ui->delivery = (UiDelivery){0};
            reached[count] = ui->focused;
            int first = 0;
            while (reached[first] != ui->focused)
                first++;
            count += first == count;
        }
    for (int i = ui->modal; i < ui->nodes[ui->modal].end; i++) {
        bool found = !ui->nodes[i].role;
        for (int k = 0; k < count; k++)
            found |= reached[k] == ui->nodes[i].id;
        if (!found)
            fail_msg("%s is out of reach in %s at scale %g", ui->nodes[i].label, where,
                     shell->settings.text_scale);
    }
}

TEST(the_pad_reaches_every_control_of_every_panel) {
    static const Panel PANELS[] = {PANEL_PAUSE,    PANEL_SETTINGS, PANEL_CONTROLS,
                                   PANEL_QUICK,    PANEL_BOARD,    PANEL_DEPOT,
                                   PANEL_TRACKING, PANEL_PACK,     PANEL_PICKUP};
    for (int scale = 1; scale <= 2; scale++) {
        fresh_home();
        if (scale > 1)
            shell_destroy(shell);
        shell = at_slots((ShellDesc){0});
        shell->settings.text_scale = scale;
        assert_the_pad_reaches_all("the slots");
        drive(shell, "click \"New game\"");
        assert_the_pad_reaches_all("a new game");
        drive(shell, "click Start\n wait 2");
        flight_return_to(company_career(shell), BUILDING_DEPOT);
        company_career(shell)->pack[0] = company_career(shell)->warehouse[1] = 5;
        EACH_OF (panel, &PANELS[0], COUNT_OF(PANELS)) {
            shell_open_panel(shell, *panel);
            assert_the_pad_reaches_all(text_format(test_arena(), "panel %d", *panel));
            shell_close_panel(shell);
        }
        sortie_open_shipyard(shell);
        for (Dialog dialog = DIALOG_SAVE; dialog <= DIALOG_OPEN; dialog++) {
            yard_open_dialog(shell->shipyard, dialog);
            assert_the_pad_reaches_all("the shipyard");
        }
        shell_close_rom(shell);
        assert_the_pad_reaches_all("the launcher");
        Error error;
        assert_ok(shell_play_rom(shell, SOURCE_DIR "/roms/bunker", &error), &error);
        assert_the_pad_reaches_all("Bunker's own menu");
    }
}

TEST(what_a_stick_steers_can_be_given_a_button_as_well) {
    start_afresh(NULL);
    drive(shell, CONTROLS "click \"forward 3\"\n press pad-up\n press escape\n press escape");
    assert_between(distance_moved("hold pad-up 1s"), 3, 6);
    assert_between(distance_moved("left-stick 0 -1\n wait 1s"), 3, 6);
}

TEST(the_controls_page_leaves_out_what_the_game_has_no_use_for) {
    start_afresh(NULL);
    drive(shell, CONTROLS);
    assert_true(shows(shell, "Shipyard") && shows(shell, "Fire the guns"));
    assert_false(shows(shell, "Add money") || shows(shell, "Suit pack"));
    Error error;
    shell_close_rom(shell);
    assert_ok(shell_play_rom(shell, SOURCE_DIR "/examples/well", &error), &error);
    drive(shell, "click \"New game\"\n click Start\n wait 1\n press escape");
    assert_false(shows(shell, "Shipyard"));
    drive(shell, "click Controls");
    assert_true(shows(shell, "Mining laser") && shows(shell, "Enter or leave"));
    assert_false(shows(shell, "Builder") || shows(shell, "In flight") || shows(shell, "Shipyard"));
}

TEST(a_choice_from_the_quick_menu_is_held_with_a_and_offered_again) {
    start_afresh("starter");
    const Vessel *flown = world_flown(shell->game->world);
    drive(shell, "press pad-view\n press pad-b");
    shell->pad.chosen = ACTION_THROTTLE_UP;
    for (int time = 1; time <= 2; time++) {
        drive(shell, "press pad-view\n hold pad-a 30\n wait 30");
        assert_near(flown->helm.throttle, 0.25 * time, 0.02);
    }
}

TEST(captions_follow_a_flight_when_asked_for) {
    start_afresh("starter");
    drive(shell, "press z\n press space\n wait 10");
    assert_false(shows(shell, "[Engines"));
    drive(shell, "press escape\n click Settings\n click Captions\n click \"Reduced motion\"\n "
                 "press escape\n press escape");
    assert_true(shows(shell, "[Engines ignite]") && shows(shell, "[Clamps") &&
                !shell->settings.camera_shake);
    drive(shell, "wait 4s");
    assert_false(shows(shell, "[Engines ignite]"));
    drive(shell, "press x\n press space\n wait 2");
    assert_true(shows(shell, "[A stage"));
    drive(shell, "press space\n wait 2");
    assert_true(shows(shell, "[Parachutes"));
    for (int second = 0; second < 200 && !shows(shell, "[Thud") && !shows(shell, "[Splash");
         second++)
        drive(shell, "wait 1s");
    assert_true(shows(shell, "[Thud") || shows(shell, "[Splash"));
}

TEST(a_crash_is_captioned) {
    start_afresh("starter");
    drive(shell, "set captions true\n press z\n press space\n wait 3s\n press x");
    Vessel *flown = world_flown(shell->game->world);
    flown->body.velocity = vec3_scale(vec3_unit(flown->body.pose.position), -80);
    for (int tick = 0; tick < 300 && !shows(shell, "[The hull"); tick++)
        drive(shell, "wait 1");
    assert_true(shows(shell, "[The hull"));
}

// Everything that Esc could back out of.
static const char *rungs(void) {
    const Shipyard *yard = shell->screen == SCREEN_SHIPYARD ? shell->shipyard : NULL;
    bool searches = ui_takes_text(shell->ui) && !ui_is_modal(shell->ui);
    static const char *const SCREENS[] = {[SCREEN_LAUNCHER] = "launcher",
                                          [SCREEN_SLOTS] = "slots",
                                          [SCREEN_WORLD] = "world",
                                          [SCREEN_SHIPYARD] = "yard"};
    const struct {
        bool stands;
        const char *name;
    } all[] = {
        {shell->game && on_foot_in_first_person(&shell->on_foot, astronaut_of(shell)), "eyes"},
        {shell->map->open, "map"},
        {shell->map->planning, "plan"},
        {shell->map->has_choice, "card"},
        {yard && array_count(yard->selection) > 0, "selection"},
        {yard && yard->tool != YARD_SELECT, "tool"},
        {yard && yard->dialog, "dialog"},
        {searches, "search"},
        {array_count(shell->panels) > 0, "panel"},
        {array_count(shell->panels) > 1, "panel"},
        {shell->rebinding.listening, "binding"},
    };
    const char *text = SCREENS[shell->screen];
    EACH_OF (rung, &all[0], COUNT_OF(all))
        text = rung->stands ? text_format(test_arena(), "%s %s", text, rung->name) : text;
    return text;
}

TEST(each_escape_goes_down_one_rung_in_every_mode) {
    static const struct {
        const char *ship, *steps, *rungs[8];
    } LADDERS[] = {
        {NULL,
         "wheel 3\n wait 1\n press m\n press backquote",
         {"world eyes map panel", "world eyes map", "world eyes", "world", "world panel", "world"}},
        {NULL,
         CONTROLS "click \"jump 1\"",
         {"world panel panel binding", "world panel panel", "world panel", "world"}},
        {"orbiter",
         "press m\n wait 1\n point 640 360\n press mouse-left",
         {"world map card", "world map", "world", "world panel", "world"}},
        {"orbiter", "press n\n wait 1", {"world map plan", "world map", "world", "world panel"}},
        {NULL,
         "press b\n down ctrl\n press a\n press f\n up ctrl",
         {"yard selection search", "yard selection", "yard", "world"}},
        {NULL,
         "press b\n press e\n down ctrl\n press s\n up ctrl",
         {"yard tool dialog", "yard tool", "yard", "world"}},
        {NULL,
         "press escape\n click Leave\n click \"New game\"\n click Career\n click Start\n wheel 3\n "
         "wait 1\n press tab",
         {"world eyes panel", "world eyes", "world", "world panel"}},
        {NULL,
         "press escape\n click Leave\n click \"New game\"",
         {"slots panel", "slots", "launcher", "launcher"}},
    };
    static const char *const WAYS[] = {"press escape\n repeat escape\n wait 1",
                                       "press pad-start\n wait 1"};
    shell = shell_create((ShellDesc){0});
    EACH_OF (way, &WAYS[0], COUNT_OF(WAYS)) {
        EACH_OF (ladder, &LADDERS[0], COUNT_OF(LADDERS)) {
            shell_destroy(shell);
            start_afresh(ladder->ship);
            World *world = shell->game->world;
            if (ladder->ship)
                map_place_in_orbit(world, world_flown(world),
                                   3 * world->system.bodies.items[BODY_HOME].land.radius, 0);
            drive(shell, ladder->steps);
            for (const char *const *rung = ladder->rungs; *rung; rung++) {
                shell_describe(shell);
                assert_string_equal(rungs(), *rung);
                drive(shell, *way);
            }
        }
    }
}

#define SHELL_TEST(name) cmocka_unit_test_teardown(name, stop)

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_new_binding_works_is_hinted_and_is_remembered_until_reset),
        SHELL_TEST(a_clash_is_named_and_swapped_or_refused),
        SHELL_TEST(no_run_of_changes_leaves_a_clash_or_an_action_without_a_key),
        SHELL_TEST(a_broken_binding_is_told_and_the_rest_still_apply),
        SHELL_TEST(a_stick_walks_as_fast_as_it_leans_and_hints_follow_the_hand),
        SHELL_TEST(the_pad_alone_goes_from_the_slots_to_a_lift_off),
        SHELL_TEST(the_pad_alone_starts_a_career_and_signs_a_contract),
        SHELL_TEST(the_arrows_reach_all_of_the_quick_menu_at_any_text_size),
        SHELL_TEST(the_pad_reaches_every_control_of_every_panel),
        SHELL_TEST(what_a_stick_steers_can_be_given_a_button_as_well),
        SHELL_TEST(the_controls_page_leaves_out_what_the_game_has_no_use_for),
        SHELL_TEST(a_choice_from_the_quick_menu_is_held_with_a_and_offered_again),
        SHELL_TEST(captions_follow_a_flight_when_asked_for),
        SHELL_TEST(a_crash_is_captioned),
        SHELL_TEST(each_escape_goes_down_one_rung_in_every_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
