#include "play/settings/settings.h"

#include "base/text.h"
#include "host/file.h"
#include "host/json.h"

enum { LARGEST_FILE = 1 << 20 };

static const char *const QUALITIES[] = {QUALITY_NAMES, "automatic", NULL};
static const char *const FILTERS[] = {"off", "protanopia", "deuteranopia", "tritanopia", NULL};

static const SchemaField FIELDS[] = {
    {FIELD(Settings, format, INT), WITHIN(1, SETTINGS_FORMAT), DEFAULT(1),
     .help = "The version of this file's format."},
    {FIELD(Settings, quality, CHOICE), .choices = QUALITIES, DEFAULT("automatic"),
     .help = "Trades shadows, distance and sharpness for speed."},
    {FIELD(Settings, fullscreen, BOOL), DEFAULT(false), .help = "Fills the screen."},
    {FIELD(Settings, text_scale, NUMBER), WITHIN(0.75, 2), DEFAULT(1),
     .help = "Enlarges text, menus and the HUD."},
    {FIELD(Settings, mouse_sensitivity, NUMBER), WITHIN(0.1, 5), DEFAULT(1),
     .help = "How fast the mouse and the right stick turn the view."},
    {FIELD(Settings, invert_look, BOOL), DEFAULT(false),
     .help = "Pushing the mouse forward looks down."},
    {FIELD(Settings, swap_sticks, BOOL), DEFAULT(false),
     .help = "The gamepad's right stick moves and its left one looks."},
    {FIELD(Settings, key_hints, BOOL), DEFAULT(true),
     .help = "Lists the main keys at first, and prompts for the next step of a flight."},
    {FIELD(Settings, camera_shake, BOOL), DEFAULT(true),
     .help = "Whether engines and knocks shake the view."},
    {FIELD(Settings, captions, BOOL), DEFAULT(false),
     .help = "Puts ignition, staging, touchdown and the like into words."},
    {FIELD(Settings, colour_filter, CHOICE), .choices = FILTERS, DEFAULT("off"),
     .help = "Moves apart the colours that this kind of colour vision confuses."},
    {FIELD(Settings, volume, NUMBER), WITHIN(0, 1), DEFAULT(1), .help = "Of all sound."},
    {FIELD(Settings, effects_volume, NUMBER), WITHIN(0, 1), DEFAULT(1),
     .help = "Of everything but the music."},
    {FIELD(Settings, music_volume, NUMBER), WITHIN(0, 1), DEFAULT(0.8),
     .help = "Of the music alone."},
};
const Schema SETTINGS_SCHEMA = SCHEMA_OF(Settings, FIELDS);

Settings settings_usual(void) {
    Settings settings = {0};
    schema_defaults(&SETTINGS_SCHEMA, &settings);
    return settings;
}

static const char *settings_path(Arena *arena) {
    return text_format(arena, "%s/settings.json", folder_of_user(arena));
}

// The bindings are not the schema's to read.
static const Value *without_bindings(Arena *arena, const Value *all) {
    if (all->kind != VALUE_OBJECT)
        return all;
    Value *rest = value_new(arena, VALUE_OBJECT);
    EACH_OF (item, all->items, all->count)
        if (!text_equal(item->key, "bindings"))
            value_add(arena, rest, item->key, item->value);
    return rest;
}

bool settings_load(Settings *settings, Bindings *bindings, Error *error) {
    *settings = settings_usual();
    *bindings = bindings_usual();
    Arena arena = {0};
    Problems problems = {0};
    const char *path = settings_path(&arena);
    bool ok = file_info(path).kind == FILE_ABSENT;
    Span text;
    const Value *value = !ok && file_read(&arena, path, LARGEST_FILE, &text, error)
                             ? json_parse(&arena, text, path, error)
                             : NULL;
    const Value *format = value_get(value, "format");
    if (format && format->kind == VALUE_NUMBER && format->number > SETTINGS_FORMAT) {
        error_set(error, ERROR_VERSION, path, 0, "is from a newer Apsis, and is left as it is");
    } else if (value) {
        SchemaContext context = {.arena = &arena, .problems = &problems, .file = path};
        schema_read(&context, &SETTINGS_SCHEMA, without_bindings(&arena, value), "", settings);
        ok = bindings_read(bindings, value_get(value, "bindings"), path, error) &&
             problems_pass(&problems, error);
        if (ok && problems.warning_count > 0)
            ok = error_set(error, ERROR_CONTENT, path, 0, "%s", problems.items[0].message);
    }
    problems_free(&problems);
    arena_free(&arena);
    return ok;
}

static bool make_way(Arena *arena, const char *path, Error *error) {
    Settings old;
    Bindings old_bindings;
    if (settings_load(&old, &old_bindings, error))
        return true;
    if (error->code == ERROR_VERSION)
        return false;
    for (int number = 1;; number++) {
        const char *aside = text_format(arena, "%s.broken-%d", path, number);
        if (file_info(aside).kind == FILE_ABSENT)
            return file_move(path, aside, error);
    }
}

bool settings_save(const Settings *settings, const Bindings *bindings, Error *error) {
    Arena arena = {0};
    Buffer text = {0};
    const char *path = settings_path(&arena);
    Value *all = schema_write(&(SchemaContext){.arena = &arena}, &SETTINGS_SCHEMA, settings);
    value_add(&arena, all, "bindings", bindings_write(&arena, bindings));
    value_write(&text, all, VALUE_INDENTED);
    bool ok = folder_make(folder_of_user(&arena), error) && make_way(&arena, path, error) &&
              file_write(path, buffer_span(&text), NULL, error);
    buffer_free(&text);
    arena_free(&arena);
    return ok;
}
