// The menus, and what they do to saves and settings.
#include "play/driver.h"

#include "host/jobs.h"

#include <unistd.h>

#define SLOT_1 "saves/solar/slot1.save"
#define DIG "look 0 300\n hold mouse-left 1s\n"

static double seconds_saved(const Shell *shell) {
    if (shell->game)
        saver_wait(shell->game->saver);
    return save_inspect(test_arena(), shell->rom, 1).seconds_played;
}

TEST(a_hole_is_there_after_leaving_and_continuing) {
    Shell *shell = in_new_game((ShellDesc){0});
    drive(shell, DIG);
    uint64_t hash = world_hash(shell->game->world);
    drive(shell,
          "press escape\n click \"Save and leave\"\n press escape\n click Solar\n click Continue");
    assert_int_equal(world_hash(shell->game->world), hash);
    assert_true(edits_in(shell) > 0);
    shell_destroy(shell);
}

TEST(the_form_makes_the_world_that_it_shows) {
    fresh_home();
    Shell *shell = at_slots((ShellDesc){0});
    drive(shell, "click \"New game\"\n click Seed\n type 12x");
    assert_true(shows(shell, "A seed is a number"));
    assert_false(try_steps(shell, "click Start", &(Error){0}));
    drive(shell, "press backspace\n click \"Planet radius\"\n press end");
    assert_true(shows(shell, "6,371 km"));
    drive(shell, "click Start");
    const System *system = &shell->game->world->system;
    assert_int_equal(system->seed, 12);
    assert_near(system->bodies.items[BODY_HOME].land.radius, 6371000, 0);
    shell_destroy(shell);
}

TEST(deleting_asks_first) {
    Shell *shell = in_new_game((ShellDesc){0});
    drive(shell,
          "press escape\n click Leave\n click Delete\n press enter\n click Delete\n press escape");
    assert_int_equal(file_info(in_home(SLOT_1)).kind, FILE_PLAIN);
    drive(shell, "click Delete\n click Delete");
    assert_int_equal(file_info(in_home(SLOT_1)).kind, FILE_ABSENT);
    assert_true(shows(shell, "No saved games"));
    shell_destroy(shell);
}

TEST(a_broken_save_says_why_keeps_its_slot_and_can_be_restored) {
    Shell *shell = in_new_game((ShellDesc){.autosaves = true});
    drive(shell, "press escape\n click Leave");
    test_write(getenv("APSIS_HOME"), SLOT_1, span_of_text("not a save"));
    assert_true(shows(shell, "slot1.save: "));
    drive(shell, "click \"New game\"\n click Start");
    assert_int_equal(shell->game->slot, 2);
    assert_string_equal(test_read(in_home(SLOT_1)).data, "not a save");
    drive(shell, "press escape\n click Leave\n click Restore");
    assert_false(shows(shell, "Cannot be opened"));
    assert_int_equal(save_inspect(test_arena(), shell->rom, 1).state, SLOT_GOOD);
    shell_destroy(shell);
}

TEST(it_saves_every_half_minute_on_pause_and_on_closing) {
    Shell *shell = in_new_game((ShellDesc){.autosaves = true});
    assert_near(seconds_saved(shell), 0, 0.2);
    drive(shell, "wait 31s");
    assert_near(seconds_saved(shell), 30, 0.1);
    drive(shell, "press escape");
    assert_near(seconds_saved(shell), 31.2, 0.1);
    drive(shell, "press escape\n wait 2s\n quit");
    assert_true(shell->done);
    assert_near(seconds_saved(shell), 33.2, 0.1);
    shell_destroy(shell);
}

TEST(a_failed_save_is_told_and_quitting_then_asks) {
    Shell *shell = in_new_game((ShellDesc){.autosaves = true});
    assert_near(seconds_saved(shell), 0, 0);
    Error error;
    assert_ok(folder_make(in_home(SLOT_1 ".new"), &error), &error);
    drive(shell, "wait 30s");
    assert_near(seconds_saved(shell), 0, 0);
    drive(shell, "wait 1");
    assert_true(shows(shell, "could not be saved") && shows(shell, "Not saved"));
    drive(shell, "quit");
    assert_true(!shell->done && shows(shell, "Quit without saving"));
    assert_int_equal(rmdir(in_home(SLOT_1 ".new")), 0);
    drive(shell, "click \"Go back\"\n quit");
    assert_true(shell->done);
    assert_near(seconds_saved(shell), 30.2, 0.1);
    shell_destroy(shell);
}

TEST(a_dropped_rom_opens_or_says_why_not) {
    const char *junk = test_write(fresh_home(), "junk.zip", span_of_text("only some words here"));
    Shell *shell = shell_create((ShellDesc){0});
    shell_event(shell, &(Event){EVENT_DROP, .text = junk});
    assert_true(shows(shell, "junk.zip: ") && shell->screen == SCREEN_LAUNCHER);
    shell_event(shell, &(Event){EVENT_DROP, .text = SOURCE_DIR "/roms/solar"});
    assert_true(shows(shell, "New game") && !shows(shell, "junk.zip"));
    shell_destroy(shell);
}

// Changes two settings from the launcher, as a player would, and says whether it showed `notice`.
static bool change_settings(const char *notice) {
    Shell *shell = shell_create((ShellDesc){.own_settings = true});
    bool shown = shows(shell, notice);
    drive(shell, "click Settings\n click Ultra\n click 200%\n click \"Key hints\"\n click Back");
    shell_destroy(shell);
    return shown;
}

TEST(settings_are_remembered) {
    fresh_home();
    assert_false(change_settings("could not"));
    Settings settings;
    Error error;
    assert_ok(settings_load(&settings, &(Bindings){0}, &error), &error);
    assert_int_equal(settings.quality, QUALITY_ULTRA);
    assert_true(settings.text_scale == 2 && !settings.key_hints);
}

TEST(a_quality_asked_for_one_run_is_not_remembered_and_yields_to_the_menu) {
    Shell *shell = in_new_game((ShellDesc){.own_settings = true});
    shell->governor.is_asked = true;
    shell->governor.asked = QUALITY_LOW;
    drive(shell, "press escape\n click Settings\n click \"Key hints\"\n press escape");
    assert_int_equal(shell_quality(shell), QUALITY_LOW);
    assert_contains(test_read(in_home("settings.json")).data, "automatic");
    drive(shell, "click Settings\n click Ultra");
    assert_int_equal(shell_quality(shell), QUALITY_ULTRA);
    shell_destroy(shell);
}

TEST(broken_settings_neither_stop_the_game_nor_are_lost) {
    static const char *const BROKEN[] = {"{\"quality\": ", "{\"text_scale\": 0}", "[]", "",
                                         "{\"text_scael\": 2}"};
    EACH_OF (text, &BROKEN[0], COUNT_OF(BROKEN)) {
        test_write(fresh_home(), "settings.json", span_of_text(*text));
        assert_true(change_settings("settings.json"));
        assert_string_equal(test_read(in_home("settings.json.broken-1")).data, *text);
        assert_contains(test_read(in_home("settings.json")).data, "ultra");
    }
    test_write(fresh_home(), "settings.json", span_of_text("{\"format\": 2}"));
    assert_true(change_settings("newer Apsis"));
    assert_string_equal(test_read(in_home("settings.json")).data, "{\"format\": 2}");
}

TEST(quality_suits_the_machine_and_drops_once_when_slow) {
    Settings settings = settings_usual();
    assert_int_equal(governor_suited(true, 1280L * 720), QUALITY_LOW);
    assert_int_equal(governor_suited(false, 2560L * 1440), QUALITY_MEDIUM);
    Governor governor = {governor_suited(false, 1920L * 1080)};
    assert_false(governor_observe(&governor, &settings, 600));
    for (int frame = 0; frame < 1000; frame++)
        assert_false(governor_observe(&governor, &settings, 0.035));
    assert_int_equal(governor_quality(&governor, &settings), QUALITY_HIGH);
    for (int frame = 0; frame < 1000; frame++)
        if (governor_observe(&governor, &settings, 0.05))
            assert_between(frame * 0.05, 8, 9);
    assert_int_equal(governor_quality(&governor, &settings), QUALITY_MEDIUM);
    assert_int_equal(settings.quality, QUALITY_AUTOMATIC);
}

TEST(a_dropped_save_takes_a_free_slot_and_a_damaged_one_takes_none) {
    Shell *shell = at_slots((ShellDesc){0});
    const char *folder = test_folder();
    test_write(folder, "bad.save", span_of_text("APSISAVE, and then nothing of use at all"));
    drive(shell, text_format(test_arena(), "drop \"%s/bad.save\"", folder));
    assert_true(shell->trouble.code && game_free_slot(shell->rom) == 1);
    drive(shell, "drop \"" SOURCE_DIR "/tests/data/format1.save\"\n click Continue");
    assert_true(shell_is_playing(shell) && shell->game->slot == 1);
    shell_destroy(shell);
}

TEST(every_kind_of_edit_is_there_after_quitting_at_once) {
    static const char *const EDITS[] = {"hold mouse-left", "press 3\n hold mouse-left",
                                        "press 3\n hold q", "press 3\n hold r"};
    EACH_OF (edit, &EDITS[0], COUNT_OF(EDITS)) {
        Shell *shell = in_new_game((ShellDesc){.autosaves = true});
        drive(shell, text_format(test_arena(), "look 0 250\n %s 1s", *edit));
        int edits = edits_in(shell);
        uint64_t hash = world_hash(shell->game->world);
        assert_true(edits > 0);
        drive(shell, "quit");
        shell_destroy(shell);
        shell = at_slots((ShellDesc){0});
        drive(shell, "click Continue");
        assert_int_equal(edits_in(shell), edits);
        assert_int_equal(world_hash(shell->game->world), hash);
        shell_destroy(shell);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hole_is_there_after_leaving_and_continuing),
        cmocka_unit_test(the_form_makes_the_world_that_it_shows),
        cmocka_unit_test(deleting_asks_first),
        cmocka_unit_test(a_broken_save_says_why_keeps_its_slot_and_can_be_restored),
        cmocka_unit_test(it_saves_every_half_minute_on_pause_and_on_closing),
        cmocka_unit_test(a_failed_save_is_told_and_quitting_then_asks),
        cmocka_unit_test(a_dropped_rom_opens_or_says_why_not),
        cmocka_unit_test(settings_are_remembered),
        cmocka_unit_test(a_quality_asked_for_one_run_is_not_remembered_and_yields_to_the_menu),
        cmocka_unit_test(broken_settings_neither_stop_the_game_nor_are_lost),
        cmocka_unit_test(quality_suits_the_machine_and_drops_once_when_slow),
        cmocka_unit_test(a_dropped_save_takes_a_free_slot_and_a_damaged_one_takes_none),
        cmocka_unit_test(every_kind_of_edit_is_there_after_quitting_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
