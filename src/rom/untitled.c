#include "rom/untitled.h"

#include "base/containers.h"
#include "base/random.h"
#include "base/text.h"
#include "base/value_plain.h"
#include "host/file.h"
#include "host/json.h"

#include <inttypes.h>
#include <string.h>

enum { LARGEST_LIST = 1 << 20 };

static const char *list_path(Arena *arena) {
    return text_format(arena, "%s/untitled.json", folder_of_user(arena));
}

// By id. One that is missing or damaged is empty, which leaves each game known by its place.
static const Value *read_list(Arena *arena) {
    Span text;
    const Value *list = file_read(arena, list_path(arena), LARGEST_LIST, &text, &(Error){0})
                            ? json_parse(arena, text, "", &(Error){0})
                            : NULL;
    return list && list->kind == VALUE_OBJECT ? list : value_new(arena, VALUE_OBJECT);
}

// Names and sizes tell games apart, with nothing to unpack.
static const char *fingerprint(Arena *arena, const Package *package) {
    uint64_t hash = 0;
    for (int i = 0; i < package_count(package); i++)
        hash = hash_bytes(hash_word(hash, package_size(package, i)), package_name(package, i),
                          strlen(package_name(package, i)));
    return text_format(arena, "%016" PRIx64, hash);
}

static const char *find(Arena *arena, const Value *list, const char *key, const char *wanted) {
    EACH_OF (game, list->items, list->count) {
        const Value *known = value_get(game->value, key);
        if (known && known->kind == VALUE_TEXT && text_equal(known->text, wanted))
            return rom_id_from_name(arena, game->key);
    }
    return NULL;
}

const char *untitled_id(Rom *rom) {
    Arena *arena = &rom->arena;
    const Value *list = read_list(arena);
    const char *place = file_full_path(arena, rom->path);
    const char *id = find(arena, list, "files", fingerprint(arena, rom->package));
    id = id ? id : find(arena, list, "place", place);
    // A game that has moved away keeps the id that this place gave it.
    for (uint64_t salt = 0; !id; salt++) {
        id = text_format(arena, "data-%08x", (uint32_t)hash_bytes(salt, place, strlen(place)));
        id = value_get(list, id) ? NULL : id;
    }
    return id;
}

bool untitled_remember(const Rom *rom, Error *error) {
    if (!rom->is_untitled)
        return true;
    Arena arena = {0};
    Buffer text = {0};
    Value *game = value_new(&arena, VALUE_OBJECT);
    value_add_text(&arena, game, "files", fingerprint(&arena, rom->package));
    value_add_text(&arena, game, "place", file_full_path(&arena, rom->path));
    value_write(&text, value_with(&arena, read_list(&arena), rom->info.id, game), VALUE_INDENTED);
    bool ok = file_write_within(list_path(&arena), buffer_span(&text), error);
    buffer_free(&text);
    arena_free(&arena);
    return ok;
}
