// Scripted games, played by keys.
#include "play/driver.h"
#include "script/scripts.h"
#include "support/scripts.h"

static Shell *start(const char *rom) {
    fresh_home();
    Shell *shell = shell_create((ShellDesc){.single_game = true});
    Error error;
    assert_ok(shell_open_rom(shell, rom, &error) &&
                  shell_start_game(shell, &(GameDesc){.seed = 1}, &error),
              &error);
    return shell;
}

static double number_of(Shell *shell, const char *code) {
    Buffer printed = {0};
    Error error;
    const Value *value = scripts_eval(shell->game->journey, code, &printed, test_arena(), &error);
    assert_ok(value, &error);
    buffer_free(&printed);
    return value->number;
}

static void move_cursor(Shell *shell, int axis, int to, const char *less, const char *more) {
    int at = (int)number_of(shell, text_format(test_arena(), "saved.get('cursor')[%d]", axis));
    for (int i = 0; i < abs(to - at); i++)
        drive(shell, text_format(test_arena(), "press %s\n wait 2", to < at ? less : more));
}

// Builds the first so many of a good plan, as gold allows.
static Shell *play_towers(int most) {
    static const int PLAN[][3] = {{6, 6, 1},  {7, 6, 1},  {6, 7, 1},  {7, 7, 1}, {11, 3, 2},
                                  {11, 4, 2}, {7, 4, 2},  {11, 2, 2}, {7, 5, 2}, {11, 5, 2},
                                  {10, 3, 1}, {12, 3, 2}, {6, 5, 2},  {12, 5, 2}};
    Shell *shell = start(SOURCE_DIR "/examples/towers");
    for (int next = 0, seconds = 0; !shell->game->journey->outcome; seconds++) {
        assert_true(seconds < 600);
        const int *tower = next < int_min(most, COUNT_OF(PLAN)) ? PLAN[next] : NULL;
        if (!tower || number_of(shell, "saved.get('gold')") < (tower[2] == 1 ? 20 : 50)) {
            drive(shell, "press space\n wait 1s");
            continue;
        }
        move_cursor(shell, 0, tower[0], "left", "d");
        move_cursor(shell, 1, tower[1], "w", "down");
        drive(shell, text_format(test_arena(), "press %d\n wait 2", tower[2]));
        next++;
    }
    assert_null(scripts_display(shell->game->journey)->faults);
    return shell;
}

TEST(the_example_is_won_by_building_and_lost_by_not) {
    Shell *shell = play_towers(100);
    assert_int_equal(shell->game->journey->outcome, OUTCOME_WON);
    drive(shell, "wait 3s");
    assert_true(shows(shell, "The keep held"));
    shell_destroy(shell);
    shell = play_towers(3);
    assert_int_equal(shell->game->journey->outcome, OUTCOME_LOST);
    shell_destroy(shell);
}

TEST(the_same_tape_gives_the_same_hash) {
    uint64_t hashes[2];
    for (int i = 0; i < COUNT_OF(hashes); i++) {
        Shell *shell = start(SOURCE_DIR "/examples/towers");
        drive(shell, test_read(SOURCE_DIR "/tests/data/towers.tape").data);
        assert_true(shows(shell, "20 gold"));
        hashes[i] = journey_hash(shell->game->journey);
        drive(shell, "press escape\n click Controls");
        assert_true(shows(shell, "Call the next wave"));
        shell_destroy(shell);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

TEST(a_script_takes_keys_changes_map_and_shows_its_fault) {
    const char *rom = test_folder();
    Span map = span_of_text("{\"kind\": \"blocks\", \"player\": {\"x\": 0, \"y\": 0, \"z\": 0},"
                            "\"blocks\": [{\"x\": 0, \"y\": -0.5, \"z\": 0, \"typeId\": 1}]}");
    test_write(rom, "maps/default.json", map);
    test_write(rom, "maps/cave.json", map);
    test_write(rom, "config/blocks.json", span_of_text("{\"A\": {\"id\": 1, \"solid\": true}}"));
    test_write(rom, SCRIPT_MAIN,
               span_of_text("actions.define('go', ['w']); let held = 0;\n"
                            "events.on('tick', () => held += actions.held('go'));\n"
                            "events.on('tick', () => held === 30 && held++ && game.goTo('cave'));\n"
                            "events.on('map:cave', () => { hud.message('A cave'); oops(); });"));
    Shell *shell = start(rom);
    drive(shell, "hold w 29\n wait 5");
    assert_near(number_of(shell, "game.player().position[2]"), 0, 0);
    assert_false(shows(shell, "A cave"));
    drive(shell, "press w\n wait 5");
    assert_string_equal(journey_realm(shell->game->journey)->map->name, "cave");
    assert_true(shows(shell, "A cave"));
    assert_string_equal(arrlast(shell->notices).text,
                        "scripts/main.js:4: ReferenceError: 'oops' is not defined");
    assert_true(shell_is_playing(shell));
    shell_destroy(shell);
}

TEST(a_scripts_action_is_rebound_kept_recorded_and_reset) {
    const char *rom = test_folder();
    test_write(rom, "rom.json", span_of_text("{\"id\": \"keys\"}"));
    test_write(rom, "maps/default.json", span_of_text("{\"blocks\": []}"));
    test_write(
        rom, SCRIPT_MAIN,
        span_of_text("actions.define('add one', ['pad-a', 'j']); actions.define('ten', ['k']);"
                     "events.on('action:add one', () => saved.set('n', saved.get('n') + 1));"
                     "events.on('action:ten', () => saved.set('n', saved.get('n') + 10));"
                     "saved.set('n', 0);"));
    Shell *shell = start(rom);
    drive(shell, "press escape\n click Controls\n click \"keys/add one 1\"\n press k");
    assert_true(shows(shell, "taken from “ten”"));
    drive(shell, "press escape\n press escape\n press k\n wait 1\n press pad-a\n wait 1");
    assert_near(number_of(shell, "saved.get('n')"), 2, 0);

    Error error;
    Bindings kept;
    Recorder recorder = {0};
    assert_ok(settings_save(&shell->settings, &shell->keyboard.bindings, &error) &&
                  settings_load(&shell->settings, &kept, &error),
              &error);
    recorder_begin(&recorder, &(GameDesc){0}, shell->game->journey, &shell->settings, &kept);
    drive(shell, "press escape\n click Controls\n click \"Reset all\"\n press escape\n"
                 "press escape\n press j\n wait 1");
    assert_near(number_of(shell, "saved.get('n')"), 3, 0);
    drive(shell, strstr(recorder.text.data, "bind"));
    drive(shell, "press j\n wait 1");
    assert_near(number_of(shell, "saved.get('n')"), 13, 0);
    // It has no button, so the quick menu has it.
    drive(shell, "press pad-view\n press pad-down\n press pad-a\n wait 1");
    assert_near(number_of(shell, "saved.get('n')"), 23, 0);
    buffer_free(&recorder.text);
    shell_destroy(shell);
}

int main(void) {
    if (!has_javascript())
        return EXIT_SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_is_won_by_building_and_lost_by_not),
        cmocka_unit_test(the_same_tape_gives_the_same_hash),
        cmocka_unit_test(a_script_takes_keys_changes_map_and_shows_its_fault),
        cmocka_unit_test(a_scripts_action_is_rebound_kept_recorded_and_reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
