// A quick turn of what `make fuzz` and `make soak` do at length.
#include "fuzz/monkey.h"
#include "fuzz/readers.h"
#include "fuzz/sound_state.h"
#include "play/driver.h"

// Each of these files once crashed a reader, or made it hang, leak or break a promise.
TEST(what_fuzzing_found_stays_fixed) {
    fresh_home();
    int replayed = 0;
    for (const Reader *const *reader = READERS; *reader; reader++) {
        const char *folder =
            text_format(test_arena(), SOURCE_DIR "/tests/data/findings/%s", (*reader)->name);
        const char **names = NULL;
        folder_list(test_arena(), folder, &names, &(Error){0});
        array_each (name, names) {
            print_message("%s/%s\n", (*reader)->name, *name);
            (*reader)->read(test_read(text_format(test_arena(), "%s/%s", folder, *name)));
            replayed++;
        }
        arrfree(names);
    }
    assert_true(replayed > 0);
}

TEST(random_input_leaves_each_game_sound) {
    static const char *const ROMS[] = {"roms/solar", "roms/bunker", "roms/lander"};
    fresh_home();
    EACH_OF (rom, ROMS, COUNT_OF(ROMS)) {
        Shell *shell = kept_shell(*rom);
        GameDesc desc = {.seed = 1, .ship = rom == ROMS ? "starter" : NULL};
        Error error;
        shell->desc.single_game = true;
        assert_ok(game_usual_options(shell->content, NULL, &desc.options, &error) &&
                      shell_start_game(shell, &desc, &error),
                  &error);
        Monkey monkey = {.random = {1}};
        for (int step = 0; step < 10 * TICKS_PER_SECOND; step++)
            monkey_step(&monkey, shell);
        assert_true(shell->game->journey->ticks > 0);
        require_sound_state(shell->game->journey);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_fuzzing_found_stays_fixed),
        cmocka_unit_test(random_input_leaves_each_game_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
