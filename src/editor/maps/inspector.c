// The forms beside the plan: of what is selected, and of the map itself.
#include "editor/maps/easel.h"

#include "editor/widgets/forms.h"
#include "world/blocks/files/schemas.h"

#include <string.h>

enum { LABEL_WIDTH = 104, HEAD_PICTURE = 36, ROW_ICON = 16 };

#define OF_LEGENDS "block height above floor item amount player entry"
#define OF_OWN_CONTROLS "type npc npcTypeId inventory itemInventory "

static const FormGroup PLAYER_GROUPS[] = {
    {NULL, OF_OWN_CONTROLS OF_LEGENDS " faction hp maxHP isHostile selectedBlockTypeId tag route"},
    {"Who", "name portraitTextureKey"},
    {"Where", "x y z yaw pitch"},
    {0},
};
static const FormGroup CREATURE_GROUPS[] = {
    {NULL, OF_OWN_CONTROLS OF_LEGENDS " portraitTextureKey"},
    {"Who", "name faction tag isHostile hp maxHP selectedBlockTypeId"},
    {"Where", "x y z yaw pitch route"},
    {0},
};
static const FormGroup ITEM_GROUPS[] = {
    {NULL, "kind blockTypeId itemId item"}, {"How many", "amount"}, {"Where", "x y z"}, {0}};
static const FormGroup TRIGGER_GROUPS[] = {
    {"When", "id on from to tag item hint once delay"},
    {"Only if", "needs after otherwise"},
    {"It says", "message sound"},
    {"It leads to", "exit entry round teleport end"},
    {"It does", "goal secret damage give open close spawn items boxes fire"},
    {0},
};
static const FormGroup MAP_GROUPS[] = {
    {NULL, "kind version player boxes legend layers blocks entities items entries triggers"},
    {0},
};

static void list_marks(const Easel *easel, MarkKind kind, const char ***names) {
    array_each (mark, easel->marks)
        if (mark->id.kind == kind && mark->name[0])
            arrput(*names, mark->name);
}

static void list_entries_beyond(Easel *easel, const char ***names) {
    const char *exit = value_text_at(easel_selected(easel)->record, "exit", "");
    list_each (map, project_block_preview(easel->editor->project).content->world.maps)
        if (map->kind == &BLOCKS_KIND && text_equal(map->name, exit))
            list_each (entry, ((const Level *)map->checked)->entries)
                arrput(*names, entry->id);
}

// What a trigger's field may name, as an stb_ds array. NULL if it is free text.
static const char **names_for(Easel *easel, const char *field) {
    const Value *goals = value_get(easel->sheet->value, "goals");
    const char **names = NULL;
    arrput(names, "");
    if (text_equal(field, "goal"))
        for (int i = 0; i < value_count(goals); i++)
            arrput(names, value_text_at(goals->items[i].value, "id", ""));
    else if (text_equal(field, "teleport"))
        list_marks(easel, MARK_ENTRY, &names);
    else if (text_equal(field, "after") || text_equal(field, "fire"))
        list_marks(easel, MARK_TRIGGER, &names);
    else if (text_equal(field, "entry"))
        list_entries_beyond(easel, &names);
    else
        arrfree(names);
    return names;
}

static bool describe_trigger_control(void *context, const FormRow *row, const Value **edited) {
    Editor *editor = context;
    Easel *easel = editor_state(editor, &MAPS_SECTION);
    const char **names =
        row->field->name && !strchr(row->path, '.') ? names_for(easel, row->field->name) : NULL;
    if (!names)
        return editor_form_desc(editor, row->form).control(context, row, edited);
    const char *picked =
        ui_form_pick(editor->ui, row->form, row->path,
                     row->value && row->value->kind == VALUE_TEXT ? row->value->text : "",
                     (Catalogue){"", {names, array_count(names)}});
    *edited = picked ? value_text(editor->arena, picked) : NULL;
    arrfree(names);
    return true;
}

static const Value *describe_form(Easel *easel, MarkKind kind, const Value *record) {
    static const FormGroup *const GROUPS[MARK_KINDS] = {
        MAP_GROUPS, TRIGGER_GROUPS, NULL, ITEM_GROUPS, CREATURE_GROUPS, PLAYER_GROUPS};
    const Schema *entry = schema_field(&LEVEL_SCHEMA, "entries")->record;
    const Schema *schemas[MARK_KINDS] = {&LEVEL_SCHEMA, &TRIGGER_SCHEMA, entry,
                                         &LOOT_SCHEMA,  &PLACING_SCHEMA, &PLACING_SCHEMA};
    FormDesc desc = editor_form_desc(easel->editor, &easel->form);
    desc.groups = GROUPS[kind];
    desc.is_lenient = true;
    desc.label_width = LABEL_WIDTH;
    desc.control = kind == MARK_TRIGGER ? describe_trigger_control : desc.control;
    return editor_form(easel->editor, &desc, schemas[kind], record);
}

static const Value *describe_type(Easel *easel, const Mark *mark) {
    const BlockContent *content = easel->content;
    bool is_item = mark->id.kind == MARK_ITEM;
    SchemaField field = {"type", .type = SCHEMA_REFERENCE, .refers = is_item ? "things" : "npcs",
                         .help = "What it is."};
    Value name = {VALUE_TEXT, .text = mark->type == NONE ? ""
                                      : is_item          ? content->things.items[mark->type].id
                                                         : content->npcs.items[mark->type].key};
    FormDesc desc = editor_form_desc(easel->editor, &easel->form);
    desc.label_width = LABEL_WIDTH;
    const Value *picked =
        ui_form_row(easel->editor->ui, &desc, "Type", (FormRow){&field, "type", &name});
    int type = !picked || picked->kind != VALUE_TEXT ? NONE
               : is_item                             ? content_thing(content, picked->text)
                                                     : content_npc_by_key(content, picked->text);
    if (type == NONE)
        return NULL;
    project_begin(easel->editor->project, "Change a type", NULL);
    return mark_with_type(easel->editor->arena, mark->record, mark->id.kind, type, content,
                          easel->sheet->estatal);
}

// Gives what was asked for, since that changes the marks.
static Action describe_head(Easel *easel, const Mark *mark) {
    Editor *editor = easel->editor;
    Ui *ui = editor->ui;
    MarkKind kind = mark->id.kind;
    Action action = ACTION_COUNT;
    ui_box (ui, .key = "head", .row = true) {
        if (easel_picture_of(easel, mark))
            ui_thumbnail(ui, easel_picture_of(easel, mark), HEAD_PICTURE);
        ui_box (ui, .grow = 1, .width = 1, .pad = SPACE_SMALL)
            ui_text(ui, easel_name_of(easel, mark), .strong = true);
        if (kind == MARK_ENTRY && editor_tool(editor, "Rename", GLYPH_PENCIL, ACTION_COUNT, true))
            editor_ask(editor, (Ask){ASK_NAME, "rename entry", "Rename the entry",
                                     .start = mark->name, .yes = "Rename"});
        if (kind != MARK_TRIGGER && kind != MARK_ITEM &&
            editor_tool(editor, "Turn", GLYPH_REDO, ACTION_STAGE_TURN, true))
            action = ACTION_STAGE_TURN;
        if (kind != MARK_PLAYER &&
            editor_tool(editor, "Duplicate", GLYPH_COPY, ACTION_EDITOR_DUPLICATE, true))
            action = ACTION_EDITOR_DUPLICATE;
        if (kind != MARK_PLAYER &&
            editor_tool(editor, "Delete", ICON_BIN, ACTION_EDITOR_DELETE, true))
            action = ACTION_EDITOR_DELETE;
    }
    return action;
}

static const Value *describe_route(Easel *easel, const Mark *mark) {
    Ui *ui = easel->editor->ui;
    int stops = value_count(value_get(mark->record, "route"));
    bool clears = false, draws = easel->tool == TOOL_ROUTE;
    ui_box (ui, .key = "route", .row = true, .gap = SPACE_TINY) {
        ui_text(ui, stops ? ui_format(ui, "Patrol: %d stops", stops) : "Patrol", .strong = true,
                .grow = 1);
        if (ui_button(ui, draws ? "Done" : "Draw", .icon = GLYPH_PENCIL, .chosen = draws,
                      .name = "Draw a route", .tip = "Click its stops on the plan"))
            tools_take(easel, draws ? TOOL_SELECT : TOOL_ROUTE);
        clears =
            ui_button(ui, "Clear", BUTTON_QUIET, .disabled = !stops, .name = "Clear the route");
    }
    if (!clears)
        return NULL;
    project_begin(easel->editor->project, "Clear a route", NULL);
    return value_with(easel->editor->arena, mark->record, "route", NULL);
}

static const Value *either(const Value *edited, const Value *otherwise) {
    return edited ? edited : otherwise;
}

void inspector_describe_selected(Easel *easel) {
    Editor *editor = easel->editor;
    Ui *ui = editor->ui;
    const Mark *mark = easel_selected(easel);
    if (!mark) {
        editor_note(editor, "Click a creature, an item, an entry, a trigger or the player with the "
                            "arrow tool to edit it here.");
        if (ui_button(ui, "Select the player"))
            easel_select(easel, arrlast(easel->marks).id, true);
        return;
    }
    MarkId id = mark->id;
    Action action = describe_head(easel, mark);
    const Value *edited = NULL;
    ui_box (ui, .key = MARK_LISTS[id.kind], .scroll = true, .grow = 1, .height = 1,
            .gap = SPACE_SMALL) {
        if (id.kind == MARK_CREATURE || id.kind == MARK_ITEM)
            edited = describe_type(easel, mark);
        if (id.kind == MARK_CREATURE)
            edited = either(describe_route(easel, mark), edited);
        if (id.kind == MARK_CREATURE || id.kind == MARK_PLAYER)
            edited =
                either(inventory_describe(editor, &easel->inventory, mark->record, false), edited);
        edited = either(describe_form(easel, id.kind, mark->record), edited);
    }
    const char *name = editor_answer(editor, "rename entry");
    const Value *before = easel->sheet->value;
    if (edited) {
        easel_set_mark(easel, mark, edited);
        renaming_follow_ids(easel, before);
    } else if (name) {
        renaming_entry(easel, mark, name);
    } else {
        bars_act(easel, action);
    }
}

static const char *trigger_summary(Ui *ui, const Value *trigger) {
    const char *exit = value_text_at(trigger, "exit", "");
    return exit[0] ? ui_format(ui, "exit to %s", exit)
                   : value_text_at(trigger, "on", value_get(trigger, "from") ? "enter" : "signal");
}

static void describe_marks(Easel *easel, MarkKind kind) {
    Ui *ui = easel->editor->ui;
    array_each (mark, easel->marks) {
        if (mark->id.kind != kind)
            continue;
        const char *name = easel_name_of(easel, mark);
        ui_box (ui, .key = ui_format(ui, "mark %d", (int)(mark - easel->marks))) {
            if (ui_open_pressable(ui, name,
                                  (UiBox){.row = true,
                                          .pad = SPACE_TINY,
                                          .pad_x = SPACE_SMALL,
                                          .gap = SPACE_SMALL,
                                          .radius = RADIUS_SMALL})
                    .pressed) {
                tools_take(easel, TOOL_SELECT);
                easel_select(easel, mark->id, true);
            }
            ui_text(ui, name, .grow = 1, .width = 1);
            if (kind == MARK_TRIGGER)
                ui_text(ui, trigger_summary(ui, mark->record), SIZE_CAPTION, INK_MUTED);
            ui_close(ui);
        }
    }
}

void inspector_describe_map(Easel *easel) {
    Editor *editor = easel->editor;
    Ui *ui = editor->ui;
    const Value *edited = NULL, **fresh = NULL;
    ui_box (ui, .key = "map", .scroll = true, .grow = 1, .height = 1, .gap = SPACE_SMALL) {
        edited = describe_form(easel, MARK_NONE, easel->sheet->value);
        editor_heading(editor, "Where the player arrives");
        ui_box (ui, .key = "arrivals") {
            describe_marks(easel, MARK_PLAYER);
            describe_marks(easel, MARK_ENTRY);
        }
        editor_heading(editor, "Triggers and exits");
        ui_box (ui, .key = "triggers")
            describe_marks(easel, MARK_TRIGGER);
        if (ui_button(ui, "New trigger", .icon = ICON_PLUS,
                      .tip = "One with no box, for the start, a death or a pickup. Drag out the "
                             "others on the plan."))
            arrput(fresh,
                   value_with(editor->arena, NULL, "on", value_text(editor->arena, "start")));
    }
    const Value *before = easel->sheet->value;
    if (edited) {
        easel_set_value(easel, edited);
        renaming_follow_ids(easel, before);
    }
    if (!fresh)
        return;
    project_begin(editor->project, "Add a trigger", NULL);
    easel_add(easel, MARK_TRIGGER, fresh);
    easel->tab = TAB_SELECTED;
    arrfree(fresh);
}
