#include "fuzz/sound_state.h"

#include "base/random.h"
#include "fuzz/readers.h"

#include <stdlib.h>

enum { BRIEF_TICKS = 4 };

static const char *const ROMS[] = {"roms/solar",           "roms/bunker",
                                   "roms/lander",          "examples/towers",
                                   "tests/data/courtyard", "tests/data/drawings"};
static Shell *kept[COUNT_OF(ROMS)];

size_t require_sound_state(const Journey *journey) {
    Buffer bytes = {0};
    Error error;
    journey_write(journey, &bytes);
    Journey *again = journey_read(journey->content, buffer_span(&bytes), "its save", &error);
    if (!again)
        fprintf(stderr, "%s: %s\n", error.file, error.message);
    require(again);
    size_t size = bytes.size;
    journey_destroy(again);
    buffer_free(&bytes);
    return size;
}

void play_briefly(Shell *shell) {
    static const Key KEYS[] = {KEY_LETTER('W'), KEY_LETTER('Z'), KEY_UP, KEY_SPACE, KEY_MOUSE_LEFT};
    EACH_OF (key, KEYS, COUNT_OF(KEYS))
        shell_event(shell, &(Event){EVENT_KEY_DOWN, *key});
    for (int tick = 0; tick < BRIEF_TICKS; tick++)
        shell_step(shell);
    shell_describe(shell);
    if (shell->game)
        journey_hash(shell->game->journey);
}

const char *rom_holding(const char *path) {
    EACH_OF (rom, ROMS, COUNT_OF(ROMS))
        if (text_starts_with(path, *rom) && path[strlen(*rom)] == '/')
            return *rom;
    return NULL;
}

Shell *kept_shell(const char *rom) {
    int index = 0;
    while (index < COUNT_OF(ROMS) && !text_equal(ROMS[index], rom))
        index++;
    if (index == COUNT_OF(ROMS))
        return NULL;
    Shell *old = kept[index], *shell = shell_create((ShellDesc){.read_only = true});
    if (old && old->rom) {
        shell->rom = old->rom;
        shell->content = old->content;
        old->rom = NULL;
    } else {
        Arena scratch = {0};
        shell_open_rom(shell, text_format(&scratch, SOURCE_DIR "/%s", rom), &(Error){0});
        arena_free(&scratch);
    }
    if (old)
        shell_destroy(old);
    kept[index] = shell;
    return shell->rom ? shell : NULL;
}
