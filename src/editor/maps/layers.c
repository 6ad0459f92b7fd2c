// Commands on a whole layer, and on what is selected.
#include "editor/maps/easel.h"

void layer_go_to(Easel *easel, int layer) {
    easel->layer = int_clamp(layer, 1 - BLOCKS_MOST_HEIGHT, BLOCKS_MOST_HEIGHT - 1);
}

void easel_paint(Easel *easel, const Tile *tiles) {
    if (!sheet_paint(easel->sheet, easel->content, tiles, array_count(tiles)))
        editor_say(easel->editor, INK_WARNING,
                   "Some blocks were left out: the map is as large as a map may be.");
    easel_refresh(easel);
}

void layer_copy(Easel *easel) {
    Tile *tiles = sheet_layer(easel->sheet, easel->layer);
    arena_reset(&easel->copied_keys);
    const char **keys = ARENA_NEW(&easel->copied_keys, const char *, easel->content->blocks.count);
    array_clear(easel->copied);
    array_each (tile, tiles) {
        if (!keys[tile->type])
            keys[tile->type] =
                text_copy(&easel->copied_keys, easel->content->blocks.items[tile->type].key);
        arrput(easel->copied, ((Copied){tile->cell.x, tile->cell.z, keys[tile->type]}));
    }
    easel->has_copied = true;
    editor_say(easel->editor, INK_TEXT, "Copied the %d blocks of layer %d.", array_count(tiles),
               easel->layer);
    arrfree(tiles);
}

static void empty_layer(Easel *easel) {
    Tile *tiles = sheet_layer(easel->sheet, easel->layer);
    array_each (tile, tiles)
        tile->type = NONE;
    easel_paint(easel, tiles);
    arrfree(tiles);
}

void layer_paste(Easel *easel) {
    if (!easel->has_copied)
        return;
    Tile *tiles = NULL;
    array_each (block, easel->copied)
        arrput(tiles, ((Tile){int3(block->x, easel->layer, block->z),
                              content_block_by_key(easel->content, block->key)}));
    project_begin(easel->editor->project, "Paste a layer", NULL);
    empty_layer(easel);
    easel_paint(easel, tiles);
    arrfree(tiles);
}

void layer_clear(Easel *easel) {
    Mark *doomed = NULL;
    array_each (mark, easel->marks)
        if ((mark->id.kind == MARK_CREATURE || mark->id.kind == MARK_ITEM) &&
            mark->cells.low.y == easel->layer)
            arrput(doomed, *mark);
    project_begin(easel->editor->project, "Clear a layer", NULL);
    easel->selected = (MarkId){0};
    easel_set_value(easel, marks_remove(easel->editor->arena, easel->sheet->value, doomed));
    empty_layer(easel);
    arrfree(doomed);
}

// There is only ever one player.
static const Mark *selected_other(const Easel *easel) {
    return easel->selected.kind == MARK_PLAYER ? NULL : easel_selected(easel);
}

void selection_delete(Easel *easel) {
    Mark *doomed = NULL;
    if (!selected_other(easel))
        return;
    arrput(doomed, *selected_other(easel));
    project_begin(easel->editor->project, "Delete", NULL);
    easel->selected = (MarkId){0};
    easel_set_value(easel, marks_remove(easel->editor->arena, easel->sheet->value, doomed));
    arrfree(doomed);
}

void selection_duplicate(Easel *easel) {
    Arena *arena = easel->editor->arena;
    const Mark *mark = selected_other(easel);
    if (!mark)
        return;
    const Value **records = NULL;
    // No two triggers may have one id.
    arrput(records, value_with(arena, value_copy(arena, mark->record), "id", NULL));
    project_begin(easel->editor->project, "Duplicate", NULL);
    easel_add(easel, mark->id.kind, records);
    selection_shift(easel, int3(1, 0, 0));
    arrfree(records);
}

void selection_turn(Easel *easel) {
    Arena *arena = easel->editor->arena;
    const Mark *mark = easel_selected(easel);
    if (!mark || mark->id.kind == MARK_TRIGGER || mark->id.kind == MARK_ITEM)
        return;
    double eighths = remainder(round(value_number_at(mark->record, "yaw", 0) / (PI / 4)) - 1, 8);
    project_begin(easel->editor->project, "Turn", "turn");
    easel_set_mark(easel, mark,
                   value_with(arena, mark->record, "yaw",
                              value_number(arena, round(eighths * PI / 4 * 1000) / 1000 + 0.0)));
}

void selection_shift(Easel *easel, Int3 by) {
    Arena *arena = easel->editor->arena;
    const Mark *mark = easel_selected(easel);
    if (!mark || box_is_empty(mark->cells))
        return;
    IntBox cells = {int3_add(mark->cells.low, by), int3_add(mark->cells.high, by)};
    easel_set_mark(
        easel, mark,
        mark->id.kind == MARK_TRIGGER
            ? mark_with_cells(arena, mark->record, cells)
            : mark_with_position(arena, mark->record, vec3_add(mark->at, vec3_of_int3(by))));
}
