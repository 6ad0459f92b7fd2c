#include "rom/rom.h"

#include "base/random.h"
#include "base/text.h"
#include "host/file.h"
#include "host/json.h"
#include "rom/images.h"
#include "rom/shared_json.h"
#include "rom/untitled.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_ID = 64 };

static const SchemaField INFO_FIELDS[] = {
    {FIELD(RomInfo, format, INT), WITHIN(1, ROM_FORMAT), DEFAULT(1),
     .help = "The version of the ROM format."},
    {FIELD(RomInfo, id, TEXT), DEFAULT(""),
     .help = "Names the folder of this game's saves: lower-case letters, digits, - and _. "
             "Made from the name if empty."},
    {FIELD(RomInfo, name, TEXT), DEFAULT(""),
     .help = "The game's title. The name of the folder or zip if empty."},
    {FIELD(RomInfo, description, TEXT), DEFAULT(""), .help = "One line for the launcher."},
    {FIELD(RomInfo, first_map, TEXT), .refers = "maps", DEFAULT("default"),
     .help = "The map that a game starts on."},
};
const Schema ROM_INFO_SCHEMA = SCHEMA_OF(RomInfo, INFO_FIELDS);

SchemaContext rom_context(Rom *rom, const char *file) {
    int index = package_find(rom->package, file);
    const char *path = index >= 0 ? package_path(rom->package, &rom->arena, index)
                                  : text_format(&rom->arena, "%s/%s", rom->path, file);
    return (SchemaContext){&rom->arena, rom->catalogues, &rom->problems, path, .rom = rom};
}

// False if the file is broken, or is needed and absent. An absent file leaves `*value` NULL.
static bool parse_file(Rom *rom, const char *file, bool needed, const Value **value) {
    *value = NULL;
    if (!needed && package_find(rom->package, file) < 0)
        return true;
    Error error;
    Arena scratch = {0};
    Span text;
    int index = package_require(rom->package, file, &error);
    if (index >= 0) {
        const char *path = package_path(rom->package, &scratch, index);
        if (package_read(rom->package, index, &scratch, &text, &error))
            *value = shared_json_parse(&rom->arena, text, path, &error);
    }
    arena_free(&scratch);
    if (!*value)
        problems_add_error(&rom->problems, &error);
    return *value != NULL;
}

const Value *rom_parse(Rom *rom, const char *file) {
    const Value *value;
    parse_file(rom, file, true, &value);
    return value;
}

static bool has_required_field(const Schema *schema) {
    EACH_OF (field, schema->fields, schema->count)
        if (!field->fallback)
            return true;
    return false;
}

bool rom_read(Rom *rom, const char *file, const Schema *schema, void *out) {
    const Value *value;
    SchemaContext context = rom_context(rom, file);
    return parse_file(rom, file, has_required_field(schema), &value) &&
           schema_read(&context, schema, value, "", out);
}

bool rom_read_catalogue(Rom *rom, const char *file, const char *name, const Schema *schema,
                        void *out) {
    const Value *value;
    if (!parse_file(rom, file, true, &value))
        return false;
    int count = value->kind == VALUE_OBJECT ? value->count : 0;
    Catalogue catalogue = {name, {ARENA_NEW(&rom->arena, const char *, count), count}};
    for (int i = 0; i < count; i++)
        catalogue.ids.items[i] = value->items[i].key;
    arrput(rom->catalogues, catalogue);
    SchemaContext context = rom_context(rom, file);
    SchemaField field = {.type = SCHEMA_RECORD, .shape = SCHEMA_KEYED, .record = schema};
    return schema_read_field(&context, &field, value, "", out);
}

static bool is_json(Arena *arena, const char *file) {
    return text_ends_with(text_lower(arena, file), ".json");
}

void rom_list_json(const Rom *rom, const char *folder, const char ***files) {
    Arena scratch = {0};
    for (int i = 0; i < package_count(rom->package); i++) {
        const char *file = package_name(rom->package, i);
        if (strncasecmp(file, folder, strlen(folder)) == 0 && is_json(&scratch, file))
            arrput(*files, file);
    }
    arena_free(&scratch);
}

static const char *name_from_path(Arena *arena, const char *path) {
    char *name = text_copy(arena, path), *rest = NULL, *last = name;
    for (char *part = strtok_r(name, "/", &rest); part; part = strtok_r(NULL, "/", &rest))
        last = part;
    if (text_ends_with(text_lower(arena, last), ".zip"))
        last[strlen(last) - strlen(".zip")] = '\0';
    return last;
}

// Bytes beyond ASCII stay, so that titles in other scripts differ.
const char *rom_id_from_name(Arena *arena, const char *name) {
    char *id = text_lower(arena, name);
    for (char *letter = id; *letter; letter++)
        if (isascii(*letter) && !isalnum((unsigned char)*letter) && *letter != '_')
            *letter = '-';
    text_cut(id, LONGEST_ID);
    return id[0] ? id : "unnamed";
}

static bool read_info(Rom *rom, Error *error) {
    const Value *value;
    parse_file(rom, "rom.json", false, &value);
    SchemaContext context = rom_context(rom, "rom.json");
    const Value *format = value_get(value, "format");
    if (format && format->kind == VALUE_NUMBER && format->number > ROM_FORMAT)
        return error_set(error, ERROR_VERSION, context.file, 0,
                         "is in format %g, but this Apsis reads up to %d; update Apsis",
                         format->number, ROM_FORMAT);
    RomInfo *info = &rom->info;
    schema_read(&context, &ROM_INFO_SCHEMA, value, "", info);
    if (!info->name[0])
        info->name = name_from_path(&rom->arena, rom->path);
    const char *id = rom_id_from_name(&rom->arena, info->id[0] ? info->id : info->name);
    if (info->id[0] && !text_equal(id, info->id))
        problems_add(&rom->problems, PROBLEM_ERROR, context.file,
                     "id may hold only lower-case letters, digits, - and _, up to %d; try \"%s\"",
                     LONGEST_ID, id);
    info->id = id;
    return true;
}

void rom_take_title(Rom *rom, const char *title) {
    const Value *given;
    parse_file(rom, "rom.json", false, &given);
    if (value_get(given, "name"))
        return;
    RomInfo *info = &rom->info;
    info->name = title[0] ? title : info->name;
    if (value_get(given, "id"))
        return;
    if (title[0] && !text_equal(title, "unamed game")) {
        info->id = rom_id_from_name(&rom->arena, title);
    } else if (text_equal(info->id, "data")) {
        rom->is_untitled = true;
        info->id = untitled_id(rom);
        problems_add(&rom->problems, PROBLEM_WARNING, rom->path,
                     "has no name of its own, so its saves are not found if it is both moved and "
                     "changed; give it a TITLE in config/config.js");
    }
}

void rom_list_bundled(Arena *arena, const char ***names) {
    Error none_bundled;
    folder_list(arena, folder_of_roms(arena), names, &none_bundled);
}

static const char *locate(Arena *arena, const char *name, Error *error) {
    const char **bundled = NULL;
    rom_list_bundled(arena, &bundled);
    NearMatch near = {.typed = name};
    array_each (other, bundled)
        near_match_offer(&near, *other);
    arrfree(bundled);
    if (near.best && near.edits == 0)
        return text_format(arena, "%s/%s", folder_of_roms(arena), near.best);
    if (file_info(name).kind != FILE_ABSENT)
        return text_copy(arena, name);
    error_set(error, ERROR_MISSING, name, 0, "is not a bundled game, a folder or a zip%s",
              near_match_hint(arena, &near));
    return NULL;
}

// Parsed JSON is many times the size of its text, so it has a tighter limit than other files.
static bool check_json_size(Rom *rom, Error *error) {
    uint64_t total = 0;
    for (int i = 0; i < package_count(rom->package); i++) {
        if (is_json(&rom->arena, package_name(rom->package, i)))
            total += package_size(rom->package, i);
        if (total > (uint64_t)ROM_MAX_JSON_MB << 20)
            return error_set(error, ERROR_LIMIT, package_path(rom->package, &rom->arena, i), 0,
                             "takes the ROM past its limit of %d MB of JSON", ROM_MAX_JSON_MB);
    }
    return true;
}

// Saves name maps and parts by their files, in JSON, and so would not open if JSON refused a name.
static void check_names(Rom *rom) {
    Arena scratch = {0};
    Buffer quoted = {0};
    for (int i = 0; i < package_count(rom->package); i++) {
        const char *name = package_name(rom->package, i);
        if (!text_has_extension(name, ".json") && !text_has_extension(name, ".svg"))
            continue;
        quoted.size = 0;
        value_write(&quoted, value_text(&scratch, name), VALUE_COMPACT);
        if (!json_parse(&scratch, buffer_span(&quoted), name, &(Error){0}))
            problems_add(&rom->problems, PROBLEM_ERROR, rom_context(rom, name).file,
                         "has a name that is not UTF-8; rename it");
    }
    buffer_free(&quoted);
    arena_free(&scratch);
}

Rom *rom_open(const char *name, Error *error) {
    return rom_open_changed(name, NULL, 0, error);
}

Rom *rom_open_changed(const char *name, const PackageChange *changes, int count, Error *error) {
    Rom *rom = MEMORY_NEW(Rom, 1);
    rom->path = locate(&rom->arena, name, error);
    rom->package = rom->path ? package_open(rom->path, error) : NULL;
    if (rom->package && (!count || package_change(rom->package, changes, count, error)) &&
        check_json_size(rom, error) && read_info(rom, error)) {
        check_names(rom);
        return rom;
    }
    rom_close(rom);
    return NULL;
}

Arena *rom_side_arena(Rom *rom) {
    arrput(rom->side_arenas, ARENA_NEW(&rom->arena, Arena, 1));
    return arrlast(rom->side_arenas);
}

void rom_close(Rom *rom) {
    if (!rom)
        return;
    rom_free_images(rom);
    package_close(rom->package);
    array_each (arena, rom->side_arenas)
        arena_free(*arena);
    arrfree(rom->side_arenas);
    arrfree(rom->catalogues);
    problems_free(&rom->problems);
    shared_json_release(&rom->arena);
    arena_free(&rom->arena);
    memory_free(rom);
}
