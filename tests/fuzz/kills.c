// kills [COUNT]: kills so many runs of the program while they save. After each, the slot must load
// as it was before that run or as that run would have left it, and the next run goes on from there.
#include "base/random.h"
#include "host/clock.h"
#include "host/file.h"
#include "play/tape/playback.h"
#include "support/check.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/inotify.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_MS = 60000 };

static const char TAPE[] = "look 90 20\ndown mouse-left\nhold w 30\n";
static int wanted = 200;

typedef struct Kills {
    Shell *shell;
    const char *folder, *tape;
    Random random;
    double window; // seconds; it follows how long saving takes here
    int all, kept_old, between_renames;
} Kills;

// Of the slot as it is, and after the tape.
static void load_hashes(Kills *kills, uint64_t hashes[2]) {
    Shell *shell = kills->shell;
    Tape tape = {0};
    Playback playback = {&tape};
    Error error;
    assert_ok(shell_start_game(shell, &(GameDesc){.slot = 1, .continues = true}, &error), &error);
    hashes[0] = journey_hash(shell->game->journey);
    assert_ok(tape_read(&tape, kills->tape, &error), &error);
    while (!playback_has_ended(&playback))
        assert_ok(playback_step(&playback, shell, &error), &error);
    hashes[1] = journey_hash(shell->game->journey);
    shell_leave_unsaved(shell);
    tape_free(&tape);
}

static void await_draft(int watch) {
    _Alignas(struct inotify_event) char bytes[4096];
    for (;;) {
        assert_int_equal(poll(&(struct pollfd){watch, POLLIN}, 1, PATIENCE_MS), 1);
        for (char *at = bytes, *end = at + read(watch, bytes, sizeof bytes); at < end;) {
            const struct inotify_event *event = (const struct inotify_event *)at;
            if (event->len && text_ends_with(event->name, ".save.new"))
                return;
            at += sizeof *event + event->len;
        }
    }
}

// Kills it at a random moment after it opens the file. False if it had ended by then.
static bool run_and_kill(Kills *kills) {
    int watch = inotify_init1(IN_CLOEXEC), status;
    assert_true(inotify_add_watch(watch, kills->folder, IN_OPEN) >= 0);
    pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        dup2(STDOUT_FILENO, STDERR_FILENO);
        execl(BUILD_DIR "/apsis", "apsis", "run", "solar", "--slot", "1", "--input", kills->tape,
              NULL);
        _exit(127);
    }
    assert_true(child > 0);
    await_draft(watch);
    double until = clock_seconds() + random_between(&kills->random, 0, kills->window);
    while (clock_seconds() < until) // a sleep would be too coarse
        continue;
    kill(child, SIGKILL);
    assert_int_equal(waitpid(child, &status, 0), child);
    close(watch);
    assert_true(WIFSIGNALED(status) ? WTERMSIG(status) == SIGKILL : WEXITSTATUS(status) == 0);
    return WIFSIGNALED(status);
}

TEST(a_kill_while_saving_loses_nothing) {
    const char *home = test_folder();
    setenv("APSIS_HOME", home, true);
    test_write(home, "saves/solar/slot1.save", test_read(SOURCE_DIR "/tests/data/format1.save"));
    Kills kills = {shell_create((ShellDesc){.read_only = true}),
                   text_format(test_arena(), "%s/saves/solar", home),
                   test_write(home, "walk.tape", span_of_text(TAPE)), .window = 0.002};
    const char *current = text_format(test_arena(), "%s/slot1.save", kills.folder);
    Error error;
    assert_ok(shell_open_rom(kills.shell, SOURCE_DIR "/roms/solar", &error), &error);
    uint64_t now[2];
    load_hashes(&kills, now);
    // Only a kill that came before the new save was in place is counted.
    while (kills.kept_old < wanted) {
        uint64_t before = now[0], after = now[1];
        bool killed = run_and_kill(&kills);
        load_hashes(&kills, now);
        bool kept_old = killed && now[0] == before;
        assert_true(kept_old || now[0] == after);
        kills.all += killed;
        kills.kept_old += kept_old;
        kills.between_renames += file_info(current).kind == FILE_ABSENT;
        kills.window *= kept_old ? 1.1 : 0.75;
    }
    printf("%d runs were killed. %d left the old save, %d of them under its second name, and %d "
           "the new one.\n",
           kills.all, kills.kept_old, kills.between_renames, kills.all - kills.kept_old);
    shell_destroy(kills.shell);
}

int main(int count, char **words) {
    wanted = count > 1 ? (int)strtol(words[1], NULL, 10) : wanted;
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_kill_while_saving_loses_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
