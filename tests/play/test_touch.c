// The touch controls, driven by fingers on a phone's screen.
#include "play/driver.h"
#include "play/input/touch_layout.h"
#include "support/program.h"
#include "support/scripts.h"
#include "world/blocks/world.h"
#include "world/structures/outposts.h"

static const char COURTYARD[] = SOURCE_DIR "/tests/data/courtyard";

static void touch_at(Shell *shell, int finger, Vec2 point) {
    drive(shell, text_format(test_arena(), "touch %d %g %g", finger, point.x, point.y));
}

static void touch_button(Shell *shell, int finger, const char *label) {
    TouchLayout layout = touch_layout(shell);
    Vec2 middle = {-1, -1};
    shell_describe(shell);
    if (!ui_locate(shell->ui, &(NearMatch){label}, 1, &middle.x, &middle.y))
        EACH_OF (button, &layout.buttons[0], layout.count)
            middle = text_equal(button->label, label) ? button->middle : middle;
    if (middle.x < 0)
        fail_msg("there is no \"%s\" to touch", label);
    touch_at(shell, finger, middle);
}

static void tap(Shell *shell, const char *label) {
    touch_button(shell, 0, label);
    drive(shell, "lift 0\n wait 2");
}

static Shell *on_phone(const char *rom) {
    fresh_home();
    Shell *shell = shell_create((ShellDesc){0});
    Error error;
    assert_ok(shell_play_rom(shell, rom, &error), &error);
    drive(shell, "screen 844 390\n wait 30");
    return shell;
}

static const Actor *player_in(const Shell *shell) {
    return block_world_of(journey_realm(shell->game->journey))->player;
}

TEST(three_fingers_walk_look_and_jump_at_once_and_a_key_puts_the_controls_away) {
    skip_without_javascript();
    Shell *shell = on_phone(COURTYARD);
    assert_false(shows(shell, "Shoot"));
    Vec3 start = player_in(shell)->body.position;
    Vec2 stick = touch_layout(shell).stick;
    touch_at(shell, 0, stick);
    touch_at(shell, 0, vec2(stick.x, stick.y + 80));
    drive(shell, "wait 10\n touch 1 420 200\n touch 1 500 200");
    assert_true(shell->keyboard.motion_x > 80);
    touch_button(shell, 2, "Jump");
    drive(shell, "wait 6");
    assert_true(vec3_distance(player_in(shell)->body.position, start) > 0.5);
    assert_true(keyboard_holds(&shell->keyboard, ACTION_BACK) &&
                keyboard_holds(&shell->keyboard, ACTION_BLOCK_JUMP));
    drive(shell, "lift 0\n lift 1\n lift 2\n wait 1");
    assert_false(keyboard_holds(&shell->keyboard, ACTION_BACK) ||
                 keyboard_holds(&shell->keyboard, ACTION_BLOCK_JUMP));
    tap(shell, "Menu");
    tap(shell, "Resume");
    assert_true(shows(shell, "Shoot"));
    drive(shell, "press w");
    assert_false(shows(shell, "Shoot"));
    shell_destroy(shell);
}

TEST(an_element_of_the_rom_holds_its_key) {
    skip_without_javascript();
    const char *rom = text_format(test_arena(), "%s/game", test_folder());
    assert_int_equal(RUN("cp", "-r", COURTYARD, rom).status, 0);
    test_write(rom, "data/config/ui-layout.json",
               span_of_text("{\"layers\": {\"mobile\": {\"elements\": [{\"text\": \"Thumb\", "
                            "\"keyCode\": \"KeyS\", \"anchorX\": \"center\", \"anchorY\": "
                            "\"bottom\", \"y\": 20}]}}}"));
    Shell *shell = on_phone(rom);
    drive(shell, "touch 0 420 100\n lift 0");
    touch_button(shell, 0, "Thumb");
    drive(shell, "wait 5");
    assert_true(keyboard_holds(&shell->keyboard, ACTION_BACK));
    drive(shell, "lift 0");
    assert_false(keyboard_holds(&shell->keyboard, ACTION_BACK));
    shell_destroy(shell);
}

static void assert_buttons_apart(const Shell *shell) {
    TouchLayout layout = touch_layout(shell);
    assert_true(layout.count > 0);
    EACH_OF (a, &layout.buttons[0], layout.count) {
        assert_true(ACTIONS[a->action].modes & shell_input_mode(shell));
        assert_true(a->middle.x >= a->size.x / 2 && a->middle.y >= a->size.y / 2 &&
                    a->middle.x + a->size.x / 2 <= shell->width);
        for (const TouchButton *b = layout.buttons; b < a; b++)
            assert_true(vec2_distance(a->middle, b->middle) >= (a->size.y + b->size.y) / 2);
    }
}

TEST(solar_is_dug_and_mapped_by_touch_and_the_rest_is_in_the_quick_menu) {
    Shell *shell = in_new_game((ShellDesc){0});
    drive(shell,
          "screen 640 360\n touch 0 320 100\n touch 0 320 120\n touch 0 320 300\n wait 2\n lift 0");
    assert_buttons_apart(shell);
    touch_button(shell, 0, "Dig");
    drive(shell, "wait 1s\n lift 0");
    assert_true(edits_in(shell) > 0);
    tap(shell, "Actions");
    tap(shell, "Tools: Terrain spade");
    assert_int_equal(astronaut_of(shell)->tool.held, TOOL_SPADE);
    tap(shell, "Map");
    assert_true(map_is_open(shell->map));
    assert_buttons_apart(shell);
    shell_destroy(shell);
}

TEST(a_wall_is_built_and_removed_by_touch) {
    Shell *shell = in_new_game((ShellDesc){0});
    drive(shell,
          "screen 640 360\n touch 0 320 100\n touch 0 320 120\n touch 0 320 160\n wait 2\n lift 0");
    drive(shell, "wait 2");
    tap(shell, "Builder");
    assert_int_equal(astronaut_of(shell)->tool.held, TOOL_BUILDER);
    tap(shell, "Wall");
    const Outposts *outposts = outposts_of(shell->game->world);
    touch_button(shell, 0, "Dig");
    drive(shell, "wait 5\n lift 0\n wait 2");
    assert_int_equal(array_count(outposts->all), 1);
    assert_int_equal(outposts->all->structure->grid.count, 4);
    touch_button(shell, 0, "Raise");
    drive(shell, "wait 5\n lift 0");
    assert_int_equal(outposts->all->structure->grid.count, 3);
    shell_destroy(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_fingers_walk_look_and_jump_at_once_and_a_key_puts_the_controls_away),
        cmocka_unit_test(an_element_of_the_rom_holds_its_key),
        cmocka_unit_test(solar_is_dug_and_mapped_by_touch_and_the_rest_is_in_the_quick_menu),
        cmocka_unit_test(a_wall_is_built_and_removed_by_touch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
