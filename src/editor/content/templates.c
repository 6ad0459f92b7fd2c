#include "editor/content/templates.h"

#include "base/value_plain.h"
#include "editor/content/types.h"
#include "editor/project/json_text.h"
#include "editor/project/project.h"
#include "host/file.h"
#include "host/json.h"
#include "script/reference.h"

#include <ctype.h>
#include <string.h>

// The files of the empty ROM by name: text, or a value to write as JSON.
extern const Span empty_rom_json;

const char *const TEMPLATE_NAMES[] = {"empty", "bunker", "lander", "solar", NULL};

typedef struct Draft {
    const char *folder;
    Arena *arena;
    Error *error;
} Draft;

static bool write_bytes(const Draft *draft, const char *file, Span bytes) {
    return file_write_within(text_format(draft->arena, "%s/%s", draft->folder, file), bytes,
                             draft->error);
}

// `old` is the text that `before` was parsed from; both may be empty.
static bool write_value(const Draft *draft, const char *file, Span old, const Value *before,
                        const Value *value) {
    Buffer text = {0};
    if (value->kind == VALUE_TEXT)
        buffer_set(&text, value->text);
    else
        json_patch(&text, old, before, value);
    bool ok = write_bytes(draft, file, buffer_span(&text));
    buffer_free(&text);
    return ok;
}

static bool write_empty(const Draft *draft) {
    const Value *files = json_parse(draft->arena, empty_rom_json, "empty", draft->error);
    bool ok = files != NULL;
    for (int i = 0; ok && i < files->count; i++)
        ok = write_value(draft, files->items[i].key, (Span){0}, NULL, files->items[i].value);
    return ok;
}

static bool copy_bundled(const Draft *draft, const char *name) {
    Rom *rom = rom_open(name, draft->error);
    bool ok = rom && package_unpack(rom->package, draft->folder, draft->error);
    rom_close(rom);
    return ok;
}

// It gets its own id too, so that it shares no saves with its template.
static bool name_after_folder(const Draft *draft) {
    Arena *arena = draft->arena;
    Span text;
    const char *path = text_format(arena, "%s/rom.json", draft->folder);
    const Value *info = file_read(arena, path, ROM_MAX_JSON_MB << 20, &text, draft->error)
                            ? json_parse(arena, text, path, draft->error)
                            : NULL;
    if (!info)
        return false;
    char *name = text_copy(arena, strrchr(file_full_path(arena, draft->folder), '/') + 1);
    const char *id = rom_id_from_name(arena, name);
    for (char *letter = name; *letter; letter++)
        *letter = *letter == '-' || *letter == '_' ? ' ' : *letter;
    name[0] = (char)toupper((unsigned char)name[0]);
    const Value *named = value_with(arena, info, "name", value_text(arena, name));
    return write_value(draft, "rom.json", text, info,
                       value_with(arena, named, "id", value_text(arena, id)));
}

// Every map matches one pattern, so their schema picks by the map's kind.
static const char MAP_SCHEMA[] =
    "{\"if\": {\"required\": [\"kind\"], \"properties\": {\"kind\": {\"const\": \"system\"}}},"
    " \"then\": {\"$ref\": \"system-map.schema.json\"}, \"else\": {\"$ref\": "
    "\"block-map.schema.json\"}}";

static void associate(Arena *arena, Value *list, const char *pattern, const char *name) {
    Value *entry = value_add(arena, list, NULL, value_new(arena, VALUE_OBJECT));
    Value *patterns = value_add(arena, entry, "fileMatch", value_new(arena, VALUE_ARRAY));
    value_add_text(arena, patterns, NULL, text_format(arena, "/%s", pattern));
    value_add_text(arena, entry, "url", text_format(arena, "./schemas/%s.schema.json", name));
}

static bool write_aids(const Draft *draft) {
    Arena *arena = draft->arena;
    Value *associations = value_new(arena, VALUE_ARRAY);
    bool ok = true;
    for (const ContentType *type = CONTENT_TYPES; ok && type->name; type++) {
        ok = write_value(draft, text_format(arena, "schemas/%s.schema.json", type->name), (Span){0},
                         NULL, content_json_schema(arena, type));
        if (!type->kind)
            associate(arena, associations, type->file, type->name);
    }
    associate(arena, associations, "maps/*.json", "map");
    Buffer types = {0};
    script_write_types(&types);
    ok = ok &&
         write_value(draft, "schemas/map.schema.json", (Span){0}, NULL,
                     json_parse(arena, span_of_text(MAP_SCHEMA), "", draft->error)) &&
         write_value(draft, ".vscode/settings.json", (Span){0}, NULL,
                     value_with(arena, NULL, "json.schemas", associations)) &&
         write_bytes(draft, "scripts/apsis.d.ts", buffer_span(&types)) &&
         write_bytes(
             draft, "scripts/jsconfig.json",
             span_of_text("{\"compilerOptions\": {\"checkJs\": true, \"target\": \"es2022\", "
                          "\"lib\": [\"es2022\"]}}\n"));
    buffer_free(&types);
    return ok;
}

bool template_write(const char *name, const char *folder, Error *error) {
    if (!folder_claim(folder, error))
        return false;
    Arena scratch = {0};
    Draft draft = {folder, &scratch, error};
    bool ok =
        (text_equal(name, TEMPLATE_NAMES[0]) ? write_empty(&draft) : copy_bundled(&draft, name)) &&
        name_after_folder(&draft) && write_aids(&draft);
    if (!ok)
        folder_give_up(folder);
    arena_free(&scratch);
    return ok;
}
