// The real program in a real window, on an X server of its own, driven by xdotool.
#include "play/driver.h"
#include "support/program.h"

#include <inttypes.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE = 40 }; // tries, since a busy machine may take seconds over a frame

static pid_t game;
// A shell with no window that is kept on the same screen, to say where the buttons are.
static Shell *twin;

#define XDOTOOL(...) assert_int_equal(RUN("timeout", "60", "xdotool", __VA_ARGS__).status, 0)

static void launch(const char *const *words) {
    game = fork();
    if (game == 0) {
        execv(words[0], (char *const *)words);
        _exit(127);
    }
    assert_true(game > 0);
    XDOTOOL("search", "--sync", "--onlyvisible", "--name", "^(Apsis|Solar)$", "windowfocus",
            "sleep", "1");
}

static void expect_clean_exit(void) {
    int status = -1;
    for (int i = 0; i < PATIENCE * 10 && game; i++, usleep(100000))
        game = waitpid(game, &status, WNOHANG) ? 0 : game;
    assert_int_equal(status, 0);
}

static void click(const char *label) {
    drive(twin, text_format(test_arena(), "click \"%s\"", label));
    XDOTOOL("mousemove", text_format(test_arena(), "%.0f", twin->pointer_x),
            text_format(test_arena(), "%.0f", twin->pointer_y), "click", "1", "sleep", "1");
}

static Journey *load_slot(void) {
    const char *notice;
    Error error;
    return save_load(&twin->content->world, 1, &notice, &error);
}

static int edits_saved(void) {
    Journey *journey = load_slot();
    if (!journey)
        return 0;
    int count = ground_edit_count(world_of(journey_realm(journey))->grounds[BODY_HOME]);
    journey_destroy(journey);
    return count;
}

// Input is ignored while the game loads, so this tries until pausing saves a hole. It ends paused.
static void dig_until_saved(void) {
    for (int attempt = 0; attempt < PATIENCE; attempt++) {
        XDOTOOL("mousedown", "3", "sleep", "0.5", "mousemove_relative", "0", "150", "sleep", "0.3",
                "mouseup", "3", "mousedown", "1", "sleep", "1.5", "mouseup", "1", "key", "Escape",
                "sleep", "1");
        drive(twin, "press escape");
        if (edits_saved() > 0)
            return;
        click("Resume");
    }
    fail_msg("no hole was saved");
}

static int set_up(void **state) {
    (void)state;
    fresh_home();
    twin = shell_create((ShellDesc){.read_only = true});
    drive(twin, "screen 800 450");
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    if (game > 0) {
        kill(game, SIGKILL);
        waitpid(game, NULL, 0);
    }
    shell_destroy(twin);
    return 0;
}

TEST(from_the_launcher_to_a_hole_that_is_in_the_save) {
    launch((const char *const[]){BUILD_DIR "/apsis", NULL});
    click("Solar");
    click("New game");
    click("Seed");
    XDOTOOL("sleep", "1", "type", "42");
    click("Start");
    dig_until_saved();
    click("Quit");
    expect_clean_exit();
    assert_int_equal(save_inspect(test_arena(), twin->rom, 1).seed, 42);
    assert_true(edits_saved() > 0);
}

TEST(being_told_to_end_saves_and_the_recording_replays_to_that_save) {
    const char *tape = in_home("played.tape");
    drive(twin, "click Solar\n click \"New game\"\n click Start");
    launch(
        (const char *const[]){BUILD_DIR "/apsis", "solar", "--seed", "7", "--record", tape, NULL});
    dig_until_saved();
    double paused_at = save_inspect(test_arena(), twin->rom, 1).seconds_played;
    click("Resume");
    XDOTOOL("keydown", "w", "sleep", "1", "keyup", "w");
    kill(game, SIGTERM);
    expect_clean_exit();
    Journey *journey = load_slot();
    assert_true(journey && journey->ticks * TICK_SECONDS > paused_at);
    const Value *replay = outcome_json(APSIS("run", "solar", "--input", tape, "--json"));
    assert_string_equal(value_get(replay, "hash")->text,
                        text_format(test_arena(), "%016" PRIx64, journey_hash(journey)));
    journey_destroy(journey);
}

TEST(a_drag_that_fits_in_one_frame_turns_the_view) {
    const char *tape = in_home("played.tape");
    drive(twin, "click Solar\n click \"New game\"\n click Start");
    launch(
        (const char *const[]){BUILD_DIR "/apsis", "solar", "--seed", "7", "--record", tape, NULL});
    dig_until_saved();
    click("Resume");
    kill(game, SIGSTOP);
    XDOTOOL("mousedown", "3", "mousemove_relative", "77", "0", "mouseup", "3");
    kill(game, SIGCONT);
    XDOTOOL("sleep", "2");
    kill(game, SIGTERM);
    expect_clean_exit();
    assert_contains(test_read(tape).data, "down mouse-right\nlook 77 0\nup mouse-right");
}

int main(int count, char **words) {
    if (count == 1) {
        if (RUN("sh", "-c", "command -v xdotool && command -v xvfb-run && command -v xauth").status)
            return EXIT_SKIPPED;
        setenv("SDL_VIDEODRIVER", "x11", true);
        setenv("LSAN_OPTIONS", "suppressions='" SOURCE_DIR "/tests/data/foreign_leaks.txt'", false);
        execlp("xvfb-run", "xvfb-run", "-a", "-s", "-screen 0 800x450x24 -noreset", words[0],
               "inside", NULL);
        return 1;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(from_the_launcher_to_a_hole_that_is_in_the_save, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            being_told_to_end_saves_and_the_recording_replays_to_that_save, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_drag_that_fits_in_one_frame_turns_the_view, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
