// Keys and the mouse, from events to what the astronaut does.
#include "play/driver.h"
#include "play/input/offers.h"

static Shell *shell;

static int start(void **state) {
    (void)state;
    shell = in_new_game((ShellDesc){0});
    return 0;
}

static int stop(void **state) {
    (void)state;
    shell_destroy(shell);
    return 0;
}

static double distance_moved(const char *steps) {
    Vec3 before = astronaut_of(shell)->walker.position;
    drive(shell, steps);
    return vec3_distance(before, astronaut_of(shell)->walker.position);
}

TEST(no_two_live_actions_share_an_input) {
    Bindings bindings = bindings_usual();
    for (Action action = 0; action < ACTION_COUNT; action++) {
        assert_int_not_equal(ACTIONS[action].keys[0], KEY_NONE);
        EACH_OF (key, &bindings.keys[action][0], BINDING_SLOTS)
            for (InputMode mode = 1; mode <= MODE_ANY; mode *= 2)
                if (*key && (ACTIONS[action].modes & mode))
                    assert_int_equal(bindings_find(&bindings, mode, *key), action);
        assert_int_equal(bindings_clash(&bindings, action, bindings.keys[action][SLOT_PAD]),
                         ACTION_COUNT);
        const StickUse *own = &STICK_USES[action];
        for (Action other = 0; own->is_used && other < action; other++) {
            const StickUse *use = &STICK_USES[other];
            if (use->is_used && use->right == own->right && use->x == own->x && use->y == own->y)
                assert_false(ACTIONS[action].modes & ACTIONS[other].modes);
        }
    }
}

TEST(every_key_is_found_by_its_name) {
    for (Key key = 0; key < KEY_COUNT; key++)
        if (key_name(key))
            assert_int_equal(key_find(&(NearMatch){key_name(key)}), key);
    assert_string_equal(key_name(KEY_LETTER('Z')), "z");
    assert_string_equal(key_name(KEY_SPACE), "space");
    assert_string_equal(key_name(KEY_UP), "up");
    assert_string_equal(key_name(KEY_ALTGR), "altgr");
}

static const char *azerty(Key key) {
    return key == KEY_LETTER('W') ? "Z" : key_label(key);
}

TEST(movement_follows_position_and_labels_follow_the_layout) {
    shell->desc.key_label = azerty;
    assert_between(distance_moved("type w\n wait 1s"), 0, 0.01);
    assert_between(distance_moved("down w\n type z\n wait 1s\n up w"), 3, 6);
    assert_true(shows(shell, "Z"));
}

TEST(the_controls_page_lists_every_action_and_follows_rebinding) {
    shell->keyboard.bindings.keys[ACTION_FORWARD][0] = KEY_PAGE_UP;
    assert_between(distance_moved("hold w 1s"), 0, 0.01);
    assert_between(distance_moved("hold page-up 1s"), 3, 6);
    drive(shell, "click Menu\n click Controls");
    for (Action action = 0; action < ACTION_COUNT; action++)
        if ((ACTIONS[action].modes & SYSTEM_PRESENTER.modes) && action_is_offered(shell, action))
            assert_true(shows(shell, ACTIONS[action].label) &&
                        shows(shell, shell_key_for(shell, action)));
}

TEST(losing_focus_releases_everything) {
    drive(shell, "press alt\n down w\n down mouse-right\n wait 10\n blur\n wait 1s");
    assert_between(distance_moved("wait 1s"), 0, 0.01);
    assert_false(shell_captures_mouse(shell));
}

TEST(altgr_triggers_nothing) {
    drive(shell, "down ctrl\n down altgr\n press 3\n press escape");
    assert_false(keyboard_asks(&shell->keyboard, ACTION_DIVE));
    drive(shell, "wait 2\n up altgr\n up ctrl");
    assert_int_equal(astronaut_of(shell)->tool.held, TOOL_LASER);
    assert_true(shell_is_playing(shell) && !shell_captures_mouse(shell));
}

TEST(a_tap_shorter_than_a_tick_counts) {
    drive(shell, "press space\n press 3\n wait 5");
    assert_false(astronaut_of(shell)->walker.grounded);
    assert_int_equal(astronaut_of(shell)->tool.held, TOOL_SPADE);
}

TEST(the_shoulder_buttons_step_through_the_tools) {
    static const Tool ORDER[] = {TOOL_CUTTER, TOOL_SPADE, TOOL_BUILDER, TOOL_LASER};
    EACH_OF (tool, ORDER, COUNT_OF(ORDER)) {
        drive(shell, "press pad-rb\n wait 2");
        assert_int_equal(astronaut_of(shell)->tool.held, *tool);
    }
    drive(shell, "down pad-lt\n wait 2");
    assert_true(shows(shell, "needs the spade: press LB"));
    drive(shell, "up pad-lt\n press pad-lb\n wait 2");
    assert_int_equal(astronaut_of(shell)->tool.held, TOOL_BUILDER);
    drive(shell, "press pad-b\n wait 2");
    assert_true(shows(shell, "Wall"));
}

TEST(the_mouse_steers_by_right_drag_lock_and_first_person) {
    static const char *const WAYS[][2] = {{"down mouse-right", "up mouse-right"},
                                          {"press alt", "press mouse-middle"},
                                          {"wheel 3\n wait 1", "wheel -0.5\n wheel -0.5\n wait 1"}};
    for (int way = 0; way < COUNT_OF(WAYS); way++) {
        drive(shell, WAYS[way][0]);
        assert_true(shell_captures_mouse(shell));
        drive(shell, WAYS[way][1]);
        assert_false(shell_captures_mouse(shell));
    }
    double pitch = astronaut_of(shell)->view.pitch;
    drive(shell, "look 0 100\n wait 1");
    assert_near(astronaut_of(shell)->view.pitch, pitch - 15 * DEGREE, 1e-6);
    drive(shell, "set invert_look true\n set mouse_sensitivity 2\n look 0 50\n wait 1");
    assert_near(astronaut_of(shell)->view.pitch, pitch, 1e-6);
}

TEST(one_escape_does_one_thing) {
    drive(shell, "wheel 3\n wait 1\n press escape");
    assert_true(shell_is_playing(shell) && !shell_captures_mouse(shell));
    drive(shell, "press escape\n repeat escape");
    assert_int_equal(shell_top_panel(shell), PANEL_PAUSE);
    double ticks = shell->game->world->ticks;
    drive(shell, "click Settings\n press escape\n wait 30");
    assert_int_equal(shell_top_panel(shell), PANEL_PAUSE);
    assert_near(shell->game->world->ticks, ticks, 0);
    drive(shell, "press escape\n wait 1");
    assert_true(shell_is_playing(shell));
    assert_int_not_equal(astronaut_of(shell)->view.zoom, ZOOM_FIRST_PERSON);
}

TEST(only_the_left_button_fires_and_never_through_a_menu) {
    drive(shell, "look 0 300\n hold e 1s\n click Menu\n press space\n wait 1s");
    assert_true(shell_is_playing(shell) && astronaut_of(shell)->walker.grounded);
    drive(shell, "down mouse-left\n wait 1s\n up mouse-left\n click Resume\n wait 1s");
    assert_int_equal(edits_in(shell), 0);
    drive(shell, "hold mouse-left 1s");
    assert_true(edits_in(shell) > 0);
}

TEST(the_hud_names_the_ground_and_each_refusal) {
    drive(shell, "look 0 -400\n down mouse-left\n wait 1s");
    assert_true(shows(shell, "Out of reach"));
    drive(shell, "up mouse-left\n look 0 640\n wait 1s");
    assert_true(shows(shell, "Regolith") && shows(shell, "surface"));
    drive(shell, "down q\n wait 1");
    assert_true(shows(shell, "needs the spade"));
    drive(shell, "up q\n down mouse-left");
    for (int tick = 0; tick < 3600 && !shows(shell, "of reach"); tick++)
        drive(shell, "wait 1");
    assert_true(shows(shell, "End of reach"));
}

#define GAME_TEST(name) cmocka_unit_test_setup_teardown(name, start, stop)

TEST(on_a_narrow_screen_the_hints_make_way_for_a_tool_at_work) {
    drive(shell, "down mouse-left\n wait 5");
    assert_true(shows(shell, "Dig (hold)"));
    drive(shell, "screen 640 360");
    assert_false(shows(shell, "Dig (hold)"));
    drive(shell, "up mouse-left\n wait 5");
    assert_true(shows(shell, "Dig (hold)"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_live_actions_share_an_input),
        cmocka_unit_test(every_key_is_found_by_its_name),
        GAME_TEST(movement_follows_position_and_labels_follow_the_layout),
        GAME_TEST(the_controls_page_lists_every_action_and_follows_rebinding),
        GAME_TEST(losing_focus_releases_everything),
        GAME_TEST(the_shoulder_buttons_step_through_the_tools),
        GAME_TEST(altgr_triggers_nothing),
        GAME_TEST(a_tap_shorter_than_a_tick_counts),
        GAME_TEST(the_mouse_steers_by_right_drag_lock_and_first_person),
        GAME_TEST(one_escape_does_one_thing),
        GAME_TEST(only_the_left_button_fires_and_never_through_a_menu),
        GAME_TEST(the_hud_names_the_ground_and_each_refusal),
        GAME_TEST(on_a_narrow_screen_the_hints_make_way_for_a_tool_at_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
