// Reading and recording tapes.
#include "play/driver.h"

#include "base/random.h"
#include "support/program.h"

#include <inttypes.h>

TEST(a_slip_is_reported_with_its_line_and_remedy) {
    static const char *const SLIPS[][2] = {
        {"wiat 5", "did you mean \"wait\""},
        {"press spcae", "did you mean \"space\""},
        {"hold w", "hold KEY TIME"},
        {"press w a s d", "press KEY"},
        {"wait 1,5s", "as in 1.5s"},
        {"wait -1", "not a time"},
        {"wait 1e30", "limit"},
        {"look 1 nan", "not a number"},
        {"click \"Play", "closing quote"},
        {"click Setings", "did you mean \"Settings\""},
        {"set text_scale 9", "text_scale"},
        {"option radious 300", "did you mean \"radius\""},
        {"bind forwrd 1 i", "did you mean \"forward\""},
        {"bind forward 1 escape", "kept for the menus"},
        {"left-stick 2 0", "from -1 to 1"},
        {"seed 1.5", "whole number"},
        {"picture ../x", "only lower-case"},
    };
    Shell *shell = shell_create((ShellDesc){0});
    for (int i = 0; i < COUNT_OF(SLIPS); i++) {
        Error error;
        assert_false(try_steps(shell, text_format(test_arena(), "# a\n\n%s", SLIPS[i][0]), &error));
        assert_contains(error_text(test_arena(), &error), "test.tape:3: ");
        assert_contains(error.message, SLIPS[i][1]);
    }
    shell_destroy(shell);
}

TEST(a_tape_from_notepad_reads_like_a_clean_one) {
    Tape tape = {0};
    Error error;
    Span text = span_of_text("\xef\xbb\xbfhold W 0.5s \r\n\r\n# go\r\ttype \"a # \\\"b\\\"\"\r\n");
    assert_ok(tape_parse(&tape, text, "a.tape", &error), &error);
    assert_int_equal(tape.length, 30);
    assert_int_equal(array_count(tape.steps), 3);
    assert_int_equal(tape.steps[0].event.key, KEY_LETTER('W'));
    assert_string_equal(tape.steps[2].event.text, "a # \"b\"");
    tape_free(&tape);
}

static Event random_event(Random *random) {
    static const Key KEYS[] = {KEY_LETTER('W'), KEY_LETTER('D'), KEY_LETTER('Q'), KEY_SPACE,
                               KEY_1,           KEY_3,           KEY_ALT,         KEY_ESCAPE,
                               KEY_MOUSE_LEFT,  KEY_MOUSE_LEFT,  KEY_MOUSE_RIGHT, KEY_RIGHT,
                               KEY_PAD_RT,      KEY_PAD_R3,      KEY_PAD_RB};
    Key key = KEYS[random_int(random, 0, COUNT_OF(KEYS) - 1)];
    double x = random_unit(random), y = random_unit(random);
    const Event events[] = {
        {EVENT_KEY_DOWN, key},
        {EVENT_KEY_UP, key},
        {EVENT_MOTION, .x = x * 80 - 40, .y = y * 60 - 20},
        {EVENT_WHEEL, .y = y * 4 - 2},
        {EVENT_LEFT_STICK, .x = x - 0.5, .y = y - 0.5},
        {EVENT_RIGHT_STICK, .x = x * 2 - 1, .y = y * 2 - 1},
        // High enough to miss the pause menu's ways out.
        {EVENT_POINTER, .x = 400 + x * 500, .y = 200 + y * 170},
    };
    return events[random_int(random, 0, COUNT_OF(events) - 1)];
}

TEST(random_play_replays_to_the_same_hash) {
    for (uint64_t seed = 1; seed <= 6; seed++) {
        Random random = {seed};
        Recorder recorder = {0};
        fresh_home();
        Shell *shell = at_slots((ShellDesc){.recorder = &recorder});
        drive(shell, "bind back 1 d\n set mouse_sensitivity 1.75\n screen 1300 700\n click \"New "
                     "game\"\n click Seed\n"
                     "type 77\n click Gravity\n down w\n click Start");
        for (int i = 0; i < 1500; i++) {
            Event event = random_event(&random);
            shell_event(shell, &event);
            if (random_chance(&random, 0.7))
                shell_step(shell);
        }
        drive(shell, "quit");
        const char *tape = test_write(test_folder(), "a.tape", buffer_span(&recorder.text));
        const Value *replay = outcome_json(APSIS("run", "solar", "--input", tape, "--json"));
        assert_true(shell->game->world->ticks > 100);
        assert_string_equal(
            value_get(replay, "hash")->text,
            text_format(test_arena(), "%016" PRIx64, journey_hash(shell->game->journey)));
        shell_destroy(shell);
        buffer_free(&recorder.text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slip_is_reported_with_its_line_and_remedy),
        cmocka_unit_test(a_tape_from_notepad_reads_like_a_clean_one),
        cmocka_unit_test(random_play_replays_to_the_same_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
