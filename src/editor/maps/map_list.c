// A ROM's maps of every kind: choosing, making, renaming, deleting, importing and exporting them.
#include "editor/maps/easel.h"

#include "editor/content/starters.h"
#include "editor/widgets/uses.h"
#include "host/file.h"
#include "host/json.h"

#include <string.h>
#include <strings.h>

static const char FOLDER[] = "maps/";

// A map of each dialect with nothing in it.
static const char ESTATAL_MAP[] = "{\"version\": 1, \"player\": {\"x\": 0, \"y\": 1, \"z\": 0}, "
                                  "\"entities\": [], \"items\": [], \"blocks\": []}";
static const char OWN_MAP[] = "{\"kind\": \"blocks\", \"player\": {\"x\": 0, \"y\": 0, \"z\": 0}}";

const char *map_list_name(Editor *editor, const char *file) {
    Arena scratch = {0};
    const char *name = maps_name_of(&scratch, file);
    name = name ? ui_format(editor->ui, "%s", name) : NULL;
    arena_free(&scratch);
    return name;
}

static const MapKind *kind_of_value(const Value *map) {
    return map_kind_named(value_text_at(map, "kind", value_get(map, "blocks") ? "blocks" : ""));
}

// A large map is slow to parse, so the last check's word is taken where there is one.
const MapKind *map_list_kind(Editor *editor, const char *file) {
    const Content *content = project_block_preview(editor->project).content;
    if (sheet_is_open(editor->project, file))
        return &BLOCKS_KIND;
    for (int i = 0; content && i < content->world.maps.count; i++)
        if (text_equal(content->world.maps.items[i].file, file))
            return content->world.maps.items[i].kind;
    return name_has_extension(file, ".svg") ? &DRAWING_KIND
                                            : kind_of_value(project_value(editor->project, file));
}

// An stb_ds array. It has those that cannot be read too.
static const char **list_files(Editor *editor) {
    const char **files = NULL;
    project_list(editor->project, "", ".json .svg", &files);
    for (int i = array_count(files) - 1; i >= 0; i--)
        if (!map_list_name(editor, files[i]))
            arrdel(files, i);
    return files;
}

static const char *file_named(Editor *editor, const char *name) {
    const char **files = list_files(editor), *found = NULL;
    array_each (file, files)
        if (strcasecmp(map_list_name(editor, *file), name) == 0)
            found = *file;
    arrfree(files);
    return found;
}

const char *map_list_default(Editor *editor) {
    const char *first = file_named(
        editor, value_text_at(project_value(editor->project, "rom.json"), "first_map", "default"));
    const char **files = list_files(editor);
    first = first || array_count(files) == 0 ? first : files[0];
    arrfree(files);
    return first;
}

static void make_first(Editor *editor, const char *name) {
    project_set_value(editor->project, "rom.json",
                      value_with(editor->arena, project_value(editor->project, "rom.json"),
                                 "first_map", value_text(editor->arena, name)));
}

// NULL, after asking again, if the name will not do. `own` may have it already, and may be NULL.
static const char *file_for(Editor *editor, const char *typed, const char *extension,
                            const char *own) {
    const char *file = project_free_name(editor->project, FOLDER, typed, extension);
    const char *twin = file_named(editor, typed);
    twin = twin ? twin : file_named(editor, map_list_name(editor, file));
    if (!typed[strspn(typed, " ")])
        editor_refuse(editor, "A map needs a name.");
    else if (twin && !(own && text_equal(twin, own)))
        editor_refuse(editor, "There is already a map called %s.", map_list_name(editor, twin));
    else
        return twin ? NULL : file;
    return NULL;
}

static void make_map(Easel *easel, const char *typed) {
    Editor *editor = easel->editor;
    Arena *arena = editor->arena;
    const char *file = file_for(editor, typed, ".json", NULL);
    if (!file)
        return;
    bool estatal =
        easel->sheet ? easel->sheet->estatal : project_has(editor->project, "config/config.js");
    const Value *map =
        json_parse(arena, span_of_text(estatal ? ESTATAL_MAP : OWN_MAP), "", &(Error){0});
    const Value *ui = project_value(editor->project, "config/ui.json"),
                *player = value_get(map, "player");
    player = value_with(arena, player, "name", value_get(ui, "playerName"));
    player =
        value_with(arena, player, "portraitTextureKey", value_get(ui, "playerPortraitTextureKey"));
    project_begin(editor->project, "Add a map", NULL);
    project_set_value(editor->project, file, value_with(arena, map, "player", player));
    easel_open(easel, file);
    tools_take(easel, TOOL_BLOCKS);
}

static void start_map(Easel *easel, const char *typed, const char *extension,
                      void (*add)(Project *project, const char *file)) {
    const char *file = file_for(easel->editor, typed, extension, NULL);
    if (!file)
        return;
    project_begin(easel->editor->project, "Add a map", NULL);
    add(easel->editor->project, file);
    easel_open(easel, file);
}

static void rename_map(Easel *easel, const char *typed) {
    Editor *editor = easel->editor;
    const char *old = easel->file, *file = file_for(editor, typed, strrchr(old, '.'), old);
    if (!file)
        return;
    const char *name = text_copy(editor->arena, map_list_name(editor, file));
    bool is_first = text_equal(map_list_default(editor), old);
    project_begin(editor->project, "Rename a map", NULL);
    Referent referent = {"maps", map_list_name(editor, old)};
    references_rename(editor->project, referent, name);
    project_rename(editor->project, old, file);
    uses_tell_mentions(editor, referent);
    if (is_first && !text_equal(map_list_default(editor), file))
        make_first(editor, name);
    easel_open(easel, file);
}

static void delete_map(Easel *easel) {
    Editor *editor = easel->editor;
    const char *first = value_text_at(project_value(editor->project, "rom.json"), "first_map", "");
    bool is_first = strcasecmp(first, map_list_name(editor, easel->file)) == 0;
    project_begin(editor->project, "Delete a map", NULL);
    project_remove(editor->project, easel->file);
    easel_open(easel, map_list_default(editor));
    if (is_first && easel->file)
        make_first(editor, map_list_name(editor, easel->file));
}

static void clear_map(Easel *easel) {
    static const char *const LISTS[] = {"boxes", "layers", "blocks", "entities", "items"};
    Arena *arena = easel->editor->arena;
    const Mark *player = &arrlast(easel->marks);
    const Value *map = easel->sheet->value;
    // Triggers and other maps may lead to its entries, so those that are signs must outlast them.
    array_each (mark, easel->marks)
        if (mark->id.index == NONE && (mark == player || mark->id.kind == MARK_ENTRY))
            map = mark_set(arena, map, mark, mark->record, &(MarkId){0});
    EACH_OF (list, &LISTS[0], COUNT_OF(LISTS))
        if (value_get(map, *list))
            map = value_with(arena, map, *list, value_new(arena, VALUE_ARRAY));
    project_begin(easel->editor->project, "Clear a map", NULL);
    project_set_value(easel->editor->project, easel->file, map);
    easel->selected = (MarkId){0};
}

bool map_list_import(Easel *easel, const char *path) {
    Editor *editor = easel->editor;
    Arena scratch = {0};
    Error error;
    Span bytes;
    const Value *map = file_read(&scratch, path, (size_t)ROM_MAX_JSON_MB << 20, &bytes, &error)
                           ? json_parse(&scratch, bytes, path, &error)
                           : NULL;
    bool is_map = map && (kind_of_value(map) ||
                          error_set(&error, ERROR_CONTENT, path, 0,
                                    "is not a map: it has no kind, and no list of blocks"));
    arena_free(&scratch);
    project_begin(editor->project, "Import a map", NULL);
    const char *file = is_map ? project_import(editor->project, path, FOLDER, &error) : NULL;
    if (!file) {
        editor_complain(editor, &error);
        return false;
    }
    editor_say(editor, INK_TEXT, "Imported %s as %s.", path, file);
    easel_open(easel, file);
    return true;
}

static void export_map(Easel *easel, const char *path) {
    Error error;
    if (file_write(path, project_bytes(easel->editor->project, easel->file), NULL, &error))
        editor_say(easel->editor, INK_TEXT, "Exported the map to %s.", path);
    else
        editor_complain(easel->editor, &error);
}

void map_list_take_answers(Easel *easel) {
    Editor *editor = easel->editor;
    const char *answer;
    if ((answer = editor_answer(editor, "new map")))
        make_map(easel, answer);
    else if ((answer = editor_answer(editor, "new drawing")))
        start_map(easel, answer, ".svg", starter_add_drawing);
    else if ((answer = editor_answer(editor, "new system")))
        start_map(easel, answer, ".json", starter_add_system);
    else if ((answer = editor_answer(editor, "import map")))
        map_list_import(easel, answer);
    else if (!easel->file)
        return;
    else if ((answer = editor_answer(editor, "rename map")))
        rename_map(easel, answer);
    else if ((answer = editor_answer(editor, "export map")))
        export_map(easel, answer);
    else if (editor_answer(editor, "delete map"))
        delete_map(easel);
    else if (editor_answer(editor, "clear map") && easel->sheet)
        clear_map(easel);
}

typedef struct Listing {
    Editor *editor;
    const char **files, *first;
} Listing;

static UiRow row_of(void *context, int index) {
    const Listing *listing = context;
    const char *file = listing->files[index];
    const MapKind *kind = map_list_kind(listing->editor, file);
    return (UiRow){map_list_name(listing->editor, file), kind ? kind->name : "unreadable",
                   text_equal(file, listing->first) ? "default" : NULL,
                   .icon = kind == &BLOCKS_KIND   ? GLYPH_BLOCK
                           : kind == &SYSTEM_KIND ? GLYPH_PLANET
                           : kind                 ? ICON_PICTURE
                                                  : ICON_ALERT};
}

static void describe_commands(Easel *easel) {
    Editor *editor = easel->editor;
    Ui *ui = editor->ui;
    const char *name = easel->file ? map_list_name(editor, easel->file) : NULL;
    ui_box (ui, .key = "new", .row = true, .gap = SPACE_TINY) {
        if (ui_button(ui, "New map", .icon = ICON_PLUS))
            editor_ask(editor, (Ask){ASK_NAME, "new map", "New block map", .yes = "Create"});
        if (editor_tool(editor, "New drawing", ICON_PICTURE, ACTION_COUNT, true))
            editor_ask(editor, (Ask){ASK_NAME, "new drawing", "New drawing",
                                     "It is a small playable map, to be redrawn in any SVG editor.",
                                     .yes = "Create"});
        if (editor_tool(editor, "New star system", GLYPH_PLANET, ACTION_COUNT, true))
            editor_ask(editor, (Ask){ASK_NAME, "new system", "New star system", .yes = "Create"});
    }
    ui_box (ui, .key = "commands", .row = true) {
        if (editor_tool(editor, "Rename this map", GLYPH_PENCIL, ACTION_COUNT, name))
            editor_ask(editor, (Ask){ASK_NAME, "rename map", "Rename the map",
                                     "Exits that lead to it will follow.", name, "Rename"});
        if (editor_tool(editor, "Import a map", ICON_UPLOAD, ACTION_COUNT, true))
            editor_ask(editor, (Ask){ASK_FILE, "import map", "Import a map",
                                     "It becomes a new map of this ROM.", .yes = "Import",
                                     .extensions = ".json"});
        if (editor_tool(editor, "Export this map", ICON_DOWNLOAD, ACTION_COUNT, name) && name)
            editor_ask(editor,
                       (Ask){ASK_NEW_FILE, "export map", "Export the map",
                             .start = ui_format(ui, "%s%s", name, strrchr(easel->file, '.')),
                             .yes = "Export", .extensions = strrchr(easel->file, '.')});
        if (editor_tool(editor, "Delete this map", ICON_BIN, ACTION_COUNT, name) && name)
            uses_ask_to_delete(editor, "delete map", ui_format(ui, "the map %s", name),
                               (Referent){"maps", name}, "Undo brings it back.");
    }
}

static void describe_defaults(Easel *easel, const char *first) {
    Editor *editor = easel->editor;
    Ui *ui = editor->ui;
    bool is_first = !first || text_equal(first, easel->file);
    ui_box (ui, .key = "defaults", .row = true, .gap = SPACE_TINY) {
        if (ui_button(ui, "Load default", BUTTON_QUIET, .disabled = is_first,
                      .tip = "Open the map that a game starts on"))
            easel_open(easel, first);
        if (ui_button(ui, "Set default", BUTTON_QUIET, .disabled = is_first,
                      .tip = "Start games on this map")) {
            project_begin(editor->project, "Set the default map", NULL);
            make_first(editor, map_list_name(editor, easel->file));
        }
        ui_shape(ui, .grow = 1);
        if (ui_button(ui, "Clear", BUTTON_QUIET, .disabled = !easel->sheet,
                      .name = "Clear this map", .tip = "Take out every block, creature and item"))
            editor_ask(editor, (Ask){ASK_YES, "clear map", "Clear the map?",
                                     "Its blocks, creatures and items go. Undo brings them back.",
                                     .yes = "Clear"});
    }
}

void map_list_describe(Easel *easel) {
    Editor *editor = easel->editor;
    Listing listing = {editor, list_files(editor), map_list_default(editor)};
    int chosen = array_count(listing.files) - 1;
    while (chosen >= 0 && !(easel->file && text_equal(listing.files[chosen], easel->file)))
        chosen--;
    describe_commands(easel);
    int pressed = ui_list(editor->ui, &easel->map_list,
                          &(UiListDesc){"maps", array_count(listing.files), row_of, NULL, &listing,
                                        chosen, .empty = "This ROM has no maps yet."});
    describe_defaults(easel, listing.first);
    if (pressed >= 0)
        easel_open(easel, listing.files[pressed]);
    arrfree(listing.files);
}
