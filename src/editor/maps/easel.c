// Keeps the easel up with the project, and changes what is selected.
#include "editor/maps/easel.h"

#include "play/blocks/looks.h"

#include <string.h>

enum { FLOOR_SOUGHT = 3, CLOSE_ZOOM = 16 };

static bool same_look(const BlockLook *a, const BlockLook *b) {
    return a->images[0] == b->images[0] && a->images[1] == b->images[1] &&
           a->images[2] == b->images[2] && a->opacity == b->opacity && a->cross == b->cross &&
           a->glow.r == b->glow.r && a->glow.g == b->glow.g && a->glow.b == b->glow.b &&
           a->glow.a == b->glow.a;
}

// Each stroke is followed by a new preview, which must not cost a new diorama.
static void refresh_looks(Easel *easel, const BlockLooks *looks) {
    int count = easel->content->blocks.count;
    bool same = count == array_count(easel->looks);
    if (!same)
        arrsetlen(easel->looks, count);
    for (int i = 0; i < count; i++) {
        BlockLook look = looks->edited[i];
        for (int side = 0; side < BLOCK_SIDES; side++)
            look.images[side] = lasting_picture(easel->editor, look.images[side]);
        same = same && same_look(&look, &easel->looks[i]);
        easel->looks[i] = look;
    }
    if (!same)
        diorama_clear(&easel->diorama);
}

static void refresh_marks(Easel *easel) {
    const Sheet *sheet = easel->sheet;
    Vec3 start = sheet->has_spawn_block ? blocks_centre(sheet->spawn_block) : (Vec3){0};
    arrfree(easel->marks);
    arena_reset(&easel->mark_records);
    easel->marks = marks_of(&easel->mark_records, sheet->value, easel->content,
                            vec3_add(start, vec3(0, 1, 0)));
    easel->marked = sheet->value;
}

// A map opens on the layer where its player comes to stand.
static void find_first_layer(Easel *easel) {
    Int3 cell = arrlast(easel->marks).cells.low;
    easel->layer = cell.y;
    for (int drop = 0; drop < FLOOR_SOUGHT; drop++)
        if (sheet_type_at(easel->sheet, int3(cell.x, cell.y - drop - 1, cell.z)) != NONE) {
            easel->layer = cell.y - drop;
            return;
        }
    easel->layer = cell.y == 1 ? 0 : cell.y;
}

bool easel_refresh(Easel *easel) {
    Editor *editor = easel->editor;
    Project *project = editor->project;
    Preview preview = project_block_preview(project);
    uint64_t serial = project_serial(project);
    const BlockContent *content = block_content_of(editor);
    bool is_new_preview = preview.serial != easel->preview_serial || content != easel->content;
    if (!easel->file || !project_has(project, easel->file))
        easel_open(easel, map_list_default(editor));
    if (is_new_preview || serial != easel->project_serial || !easel->sheet) {
        easel->content = content;
        bool paints = content && easel->file && map_list_kind(editor, easel->file) == &BLOCKS_KIND;
        const Sheet *last = easel->sheet;
        easel->sheet = paints ? sheet_of(project, easel->file, content) : NULL;
        if (easel->sheet && (is_new_preview || !last || serial != easel->project_serial + 1 ||
                             serial != project_file_serial(project, easel->file)))
            refresh_looks(easel, preview.content->block_looks);
        easel->marked = is_new_preview || !last ? NULL : easel->marked;
    }
    easel->preview_serial = preview.serial;
    easel->project_serial = serial;
    if (!easel->sheet)
        return false;
    if (easel->marked != easel->sheet->value)
        refresh_marks(easel);
    if (!easel->has_layer)
        find_first_layer(easel);
    easel->has_layer = true;
    if (easel->plan.zoom == 0)
        plan_fit(easel);
    if (easel->tool == TOOL_ROUTE &&
        (!easel_selected(easel) || easel->selected.kind != MARK_CREATURE))
        easel->tool = TOOL_SELECT;
    return true;
}

void easel_open(Easel *easel, const char *file) {
    if (file && easel->file && text_equal(file, easel->file))
        return;
    easel->file = file ? text_copy(easel->editor->arena, file) : NULL;
    easel->sheet = NULL;
    easel->selected = (MarkId){0};
    easel->drag = DRAG_NONE;
    easel->plan.zoom = 0;
    easel->has_layer = false;
}

const Mark *easel_selected(const Easel *easel) {
    array_each (mark, easel->marks)
        if (mark_id_equal(mark->id, easel->selected))
            return mark;
    return NULL;
}

void easel_select(Easel *easel, MarkId id, bool seeks) {
    easel->selected = id;
    const Mark *mark = easel_selected(easel);
    if (!mark)
        return;
    easel->tab = TAB_SELECTED;
    if (!seeks || box_is_empty(mark->cells))
        return;
    easel->plan.zoom = maths_max(easel->plan.zoom, CLOSE_ZOOM);
    easel->plan.centre = vec2(mark->at.x, mark->at.z);
    if (plan_shows(easel, mark) < 1)
        layer_go_to(easel, mark->cells.low.y);
}

void easel_set_value(Easel *easel, const Value *map) {
    sheet_set_value(easel->sheet, map);
    easel_refresh(easel);
}

void easel_set_mark(Easel *easel, const Mark *mark, const Value *record) {
    easel_set_value(
        easel, mark_set(easel->editor->arena, easel->sheet->value, mark, record, &easel->selected));
}

void easel_add(Easel *easel, MarkKind kind, const Value **records) {
    if (!records)
        return;
    easel_set_value(easel, marks_add(easel->editor->arena, easel->sheet->value, kind, records));
    easel->selected =
        (MarkId){kind, value_count(value_get(easel->sheet->value, MARK_LISTS[kind])) - 1};
}

const char *easel_name_of(Easel *easel, const Mark *mark) {
    const BlockContent *content = easel->content;
    Ui *ui = easel->editor->ui;
    const char *own = value_text_at(mark->record, "name", "");
    switch (mark->id.kind) {
    case MARK_PLAYER:
        return "The player";
    case MARK_CREATURE:
        return own[0]               ? own
               : mark->type == NONE ? "Unknown creature"
                                    : name_or(content->npcs.items[mark->type].name,
                                              content->npcs.items[mark->type].key);
    case MARK_ITEM:
        return mark->type == NONE ? "Unknown item" : thing_name(content, mark->type);
    case MARK_ENTRY:
        return ui_format(ui, "Entry %s", mark->name);
    default:
        return mark->name[0] ? ui_format(ui, "Trigger %s", mark->name)
                             : ui_format(ui, "Trigger %d", mark->id.index + 1);
    }
}

RomImage *easel_picture_of(Easel *easel, const Mark *mark) {
    Editor *editor = easel->editor;
    if (mark->id.kind == MARK_PLAYER)
        return texture_picture(
            editor,
            content_texture(easel->content,
                            value_text_at(mark->record, "portraitTextureKey", "ui_player_face")));
    if (mark->type == NONE)
        return NULL;
    return mark->id.kind == MARK_ITEM
               ? thing_picture(editor, mark->type)
               : texture_picture(editor, easel->content->npcs.items[mark->type].texture);
}
