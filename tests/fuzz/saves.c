// A save is listed, loaded and stepped. An input's heading is its ROM. So that its JSON can change
// in length, the rest is the journey's on one line, then the map's, a NUL and the map's digging;
// or else it is a whole file. Either way it is given the right checksum.
#include "fuzz/monkey.h"
#include "fuzz/readers.h"
#include "fuzz/sound_state.h"

#include "field/planet.h"
#include "host/file.h"
#include "support/check.h"
#include "world/journey_bytes.h"

#include <stdlib.h>

enum { HEADER_SIZE = 32, CHECKSUM_AT = 24, SEEDS_A_ROM = 8, TICKS_BETWEEN_SEEDS = 300 };

static void add_sized(Buffer *out, Span bytes) {
    size_t start = buffer_begin_sized(out);
    buffer_add(out, bytes.data, bytes.size);
    buffer_end_sized(out, start);
}

// A block map's state is all JSON, so it has no NUL.
static void assemble(Arena *arena, Span input, Buffer *file) {
    buffer_add(file, "APSISAVE", 8);
    buffer_add(file, (uint32_t[6]){SAVE_FORMAT, PLANET_GENERATOR}, HEADER_SIZE - 8);
    add_sized(file, span_of_text(take_heading(arena, &input)));
    size_t start = buffer_begin_sized(file), text = strnlen(input.data, input.size);
    if (text < input.size) {
        add_sized(file, (Span){input.data, text});
        span_take(&input, text + 1, &(Span){0});
    }
    buffer_add(file, input.data, input.size);
    buffer_end_sized(file, start);
}

// Not through file_write, whose sync would take most of the time.
static void put_in_slot(Arena *arena, const Rom *rom, Buffer *file) {
    uint64_t checksum = hash_bytes(0, file->data + HEADER_SIZE, file->size - HEADER_SIZE);
    memcpy(file->data + CHECKSUM_AT, &checksum, sizeof checksum);
    const char *folder = text_format(arena, "%s/saves/%s", folder_of_user(arena), rom->info.id);
    require(folder_make(folder, &(Error){0}));
    FILE *out = fopen(text_format(arena, "%s/slot1.save", folder), "wb");
    require(out && fwrite(file->data, 1, file->size, out) == file->size && fclose(out) == 0);
}

static void read_save(Span input) {
    Arena arena = {0};
    Buffer file = {0};
    Shell *shell = kept_shell(take_heading(&arena, &input));
    if (input.size > HEADER_SIZE && input.data[0] == 'A')
        buffer_add(&file, input.data, input.size);
    else
        assemble(&arena, input, &file);
    if (shell) {
        put_in_slot(&arena, shell->rom, &file);
        if (input.size % 4 == 0)
            save_inspect(&arena, shell->rom, 1);
        if (shell_start_game(shell, &(GameDesc){.slot = 1, .continues = true}, &(Error){0}))
            play_briefly(shell);
    }
    buffer_free(&file);
    arena_free(&arena);
}

static void sow_journey(const char *folder, const char *rom, Span bytes) {
    Arena arena = {0};
    Buffer seed = {0};
    Span rest = bytes, text;
    JourneyHead head;
    require(journey_read_head(&arena, &rest, rom, &head, &(Error){0}) &&
            span_take_sized(&bytes, &text));
    buffer_print(&seed, "%.*s\n", (int)text.size, text.data);
    rest = head.visits.items[0].bytes;
    if (!text_equal(head.visits.items[0].kind, BLOCKS_KIND.name) && span_take_sized(&rest, &text))
        buffer_print(&seed, "%.*s%c", (int)text.size, text.data, '\0');
    buffer_add(&seed, rest.data, rest.size);
    if (head.visits.count == 1)
        sow_bytes(folder, rom, buffer_span(&seed));
    buffer_free(&seed);
    arena_free(&arena);
}

// From random play, so that they hold whatever a game saves today.
static void sow_played(const char *folder, const char *rom, const char *map, const char *ship) {
    Shell *shell = kept_shell(rom);
    GameDesc desc = {.map = map, .seed = 1, .career = !ship, .ship = ship};
    Error error;
    if (!shell || !game_usual_options(shell->content, map, &desc.options, &error))
        return;
    desc.options.planets = 1;
    require(shell_start_game(shell, &desc, &error));
    Monkey monkey = {.random = {1}, .keeps_to_game = true};
    for (int tick = 0; tick < SEEDS_A_ROM * TICKS_BETWEEN_SEEDS && shell->game; tick++) {
        if (tick % TICKS_BETWEEN_SEEDS == 0) {
            Buffer bytes = {0};
            journey_write(shell->game->journey, &bytes);
            sow_journey(folder, rom, buffer_span(&bytes));
            buffer_free(&bytes);
        }
        monkey_step(&monkey, shell);
    }
}

static void sow_stored(const char *folder, const char *path) {
    Span bytes = test_read(path);
    require(span_take(&bytes, HEADER_SIZE, &(Span){0}));
    sow_journey(folder, "roms/solar", bytes);
}

static void sow_saves(const char *folder) {
    sow_stored(folder, SOURCE_DIR "/tests/data/format2.raid.save");
    sow_stored(folder, SOURCE_DIR "/tests/data/format2.outpost.save");
    sow_bytes(folder, "roms/solar", test_read(SOURCE_DIR "/tests/data/format1.save"));
    sow_played(folder, "roms/solar", NULL, NULL);
    sow_played(folder, "roms/solar", NULL, "gunship");
    sow_played(folder, "roms/bunker", NULL, NULL);
    sow_played(folder, "roms/lander", "geode", NULL);
    sow_played(folder, "examples/towers", NULL, NULL);
    sow_played(folder, "tests/data/courtyard", NULL, NULL);
    sow_played(folder, "tests/data/drawings", NULL, NULL);
}

const Reader SAVES_READER = {"saves", read_save, sow_saves};
