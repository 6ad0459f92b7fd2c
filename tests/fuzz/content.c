// An input's heading names a file in one of the repository's ROMs, and the rest takes its place.
// The ROM is read, and a game is started in it and stepped.
#include "fuzz/readers.h"
#include "fuzz/sound_state.h"

#include "host/json.h"
#include "support/check.h"

static const char EMPTY_MAP[] = "{\"blocks\": []}";

typedef struct Shortcuts {
    const char *rom;
    LIST(PackageChange) changes;
} Shortcuts;

static Value *with_few_shapes(Value *value) {
    for (int i = 0; i < value->count; i++) {
        const ValueItem *item = &value->items[i];
        if (item->key && text_equal(item->key, "shapes") && item->value->count > 0) {
            item->value->count = 1;
            item->value->items->value =
                (Value *)value_with(test_arena(), item->value->items->value, "round", NULL);
        } else {
            with_few_shapes(item->value);
        }
    }
    return value;
}

// What takes longest to read is made small, or left out as NULL. False if it stays as it is.
static bool shorten(const char *rom, const char *file, Span *contents) {
    bool is_map = maps_name_of(test_arena(), file);
    *contents = (Span){0};
    if (is_map && text_equal(rom, "roms/bunker")) {
        *contents = strstr(file, "gate") ? test_read(SOURCE_DIR "/tests/fuzz/seeds/gate.json")
                                         : span_of_text(EMPTY_MAP);
    } else if (text_starts_with(file, "models/") || text_starts_with(file, "parts/")) {
        Span text = test_read(text_format(test_arena(), SOURCE_DIR "/%s/%s", rom, file));
        Buffer out = {0};
        value_write(&out, with_few_shapes(json_parse(test_arena(), text, file, &(Error){0})),
                    VALUE_COMPACT);
        *contents = span_of_text(text_copy(test_arena(), out.data));
        buffer_free(&out);
    }
    return contents->data || text_equal(file, "config/audio.json") ||
           text_equal(file, "config/menus.json") || text_starts_with(file, "scripts/") ||
           (text_equal(rom, "roms/lander") && (is_map || text_equal(file, "rom.json")) &&
            !strstr(file, "geode"));
}

static const Shortcuts *shortcuts_for(const char *rom, const char *path) {
    static Shortcuts *known;
    array_each (shortcuts, known)
        if (shortcuts->rom == rom)
            return shortcuts;
    Package *package = package_open(path, &(Error){0});
    Shortcuts found = {rom, {ARENA_NEW(test_arena(), PackageChange, package_count(package))}};
    for (int i = 0; i < package_count(package); i++) {
        PackageChange change = {text_copy(test_arena(), package_name(package, i))};
        if (shorten(rom, change.name, &change.contents))
            found.changes.items[found.changes.count++] = change;
    }
    package_close(package);
    arrput(known, found);
    return &arrlast(known);
}

// Of two changes to one file, the later counts.
static Rom *open_with(Arena *arena, const char *rom, PackageChange change) {
    const char *path = text_format(arena, SOURCE_DIR "/%s", rom);
    const Shortcuts *shortcuts = shortcuts_for(rom, path);
    int count = shortcuts->changes.count;
    PackageChange *changes = ARENA_NEW(arena, PackageChange, count + 1);
    memcpy(changes, shortcuts->changes.items, (size_t)count * sizeof change);
    changes[count] = change;
    return rom_open_changed(path, changes, count + 1, &(Error){0});
}

// Starting a star system is slow, so only one in a few is.
static void play(Shell *shell, const char *map, size_t size) {
    GameDesc desc = {.map = map, .seed = (int)(size % 7), .career = true, .start_menu = size % 2};
    Error error;
    if ((size % 4 == 0 || !maps_have_kind(&shell->content->world.maps, &SYSTEM_KIND)) &&
        game_usual_options(shell->content, map, &desc.options, &error) &&
        shell_start_game(shell, &desc, &error)) {
        play_briefly(shell);
        if (shell->game) // a menu may have left it
            require_sound_state(shell->game->journey);
    }
}

static void read_in_rom(Span input) {
    Arena arena = {0};
    const char *path = take_heading(&arena, &input), *name = rom_holding(path);
    const char *file = name ? path + strlen(name) + 1 : "";
    Rom *rom = name ? open_with(&arena, name, (PackageChange){file, input}) : NULL;
    Shell *shell = shell_create((ShellDesc){.read_only = true});
    file += text_starts_with(file, "data/") ? strlen("data/") : 0;
    if (rom && shell_adopt_rom(shell, rom, &(Error){0}))
        play(shell, maps_name_of(&arena, file), input.size);
    shell_destroy(shell);
    arena_free(&arena);
}

static void sow_in(const char *folder, const char *heading, const char *path) {
    sow_bytes(folder, heading, test_read(text_format(test_arena(), SOURCE_DIR "/%s", path)));
}

static void sow_maps(const char *folder) {
    sow_in(folder, "roms/bunker/maps/gate.json", "tests/fuzz/seeds/gate.json");
    sow_in(folder, "examples/towers/maps/default.json",
           "tests/data/courtyard/data/maps/default.json");
    sow_files(folder, "examples/towers/maps/*.json", true);
    sow_files(folder, "tests/data/drawings/*.svg", true);
    sow_files(folder, "roms/lander/maps/geode.svg", true);
    sow_in(folder, "tests/data/drawings/well.svg", "docs/template/cave.svg");
    sow_files(folder, "roms/solar/maps/*.json", true);
}

static void sow_rom(const char *folder) {
    sow_files(folder, "roms/*/rom.json", true);
    sow_files(folder, "roms/*/config/*.json", true);
    sow_files(folder, "roms/solar/models/c*.json", true);
    sow_files(folder, "examples/towers/config/*.json", true);
    sow_files(folder, "tests/data/courtyard/data/config/*.js", true);
    sow_in(folder, "examples/towers/config/audio.json", "src/audio/stock_sounds.json");
    sow_in(folder, "examples/towers/config/menus.json", "roms/lander/config/menus.json");
    sow_in(folder, "examples/towers/config/effects.json", "roms/solar/config/effects.json");
    sow_in(folder, "tests/data/drawings/config/drawings.json", "roms/lander/config/drawings.json");
}

const Reader MAPS_READER = {"maps", read_in_rom, sow_maps};
const Reader ROM_READER = {"rom", read_in_rom, sow_rom};
