// Writes what has been painted into a map's file, in the form that the file already uses, and
// disturbs nothing else. Boxes are laid before layers and layers before single blocks, so each cell
// goes in the first of those that nothing later would cover.
#include "editor/maps/sheet.h"

#include "base/value_plain.h"
#include "editor/maps/marks.h"
#include "editor/project/json_text.h"
#include "rom/shared_json.h"
#include "world/blocks/files/files.h"

#include <stdlib.h>
#include <string.h>

typedef enum Way { WAY_UNSETTLED, WAY_DONE, WAY_BOX, WAY_BLOCK, WAY_AIR_SIGN } Way;

typedef struct Edit {
    Int3 cell;
    Ink ink;
    int under;    // what the boxes and layers put there
    bool layered; // a layer does
    Way way;
} Edit;

typedef struct Frozen {
    const Value *read, *value;
    LaidList laid;
    Edit *edits; // stb_ds array, in order of y, z and x once the writing starts
    IntBox bounds;
    Arena arena;
} Frozen;

void *sheet_freeze(const void *state) {
    const Sheet *sheet = state;
    Frozen *frozen = MEMORY_NEW(Frozen, 1);
    *frozen = (Frozen){sheet->read, sheet->value, sheet->laid, .bounds = BOX_EMPTY};
    EACH_OF (dab, sheet->dabs, hmlen(sheet->dabs)) {
        const Ink *ink = dab->ink == NONE ? NULL : &sheet->inks[dab->ink];
        if (ink && (ink->type != dab->base || (ink->key && ink->type == NONE)))
            arrput(frozen->edits, ((Edit){dab->cell, *ink, NONE}));
    }
    return frozen;
}

static int compare_edits(const void *first, const void *second) {
    Int3 a = ((const Edit *)first)->cell, b = ((const Edit *)second)->cell;
    return a.y != b.y ? a.y - b.y : a.z != b.z ? a.z - b.z : a.x - b.x;
}

static Edit *edit_at(const Frozen *frozen, Int3 cell) {
    return box_contains(frozen->bounds, cell)
               ? bsearch(&(Edit){cell}, frozen->edits, arrlenu(frozen->edits), sizeof(Edit),
                         compare_edits)
               : NULL;
}

static Value *keep(Frozen *frozen, Value *list, const Value *item) {
    return value_add(&frozen->arena, list, NULL, (Value *)item);
}

static const Value *list_at(const Frozen *frozen, const char *key) {
    static const Value EMPTY = {VALUE_ARRAY};
    const Value *list = value_get(frozen->value, key);
    return list && list->kind == VALUE_ARRAY ? list : &EMPTY;
}

static void set_list(Frozen *frozen, const char *key, const Value *list) {
    if (list->count > 0 || list_at(frozen, key)->count > 0)
        frozen->value = value_with(&frozen->arena, frozen->value, key, list);
}

static bool is_painted_over(const Frozen *frozen, IntBox cells) {
    box_each (cell, cells)
        if (!edit_at(frozen, cell))
            return false;
    return true;
}

// Gives the boxes that still show somewhere, and finds what they and the layers put in each edit.
static Value *keep_boxes(Frozen *frozen) {
    const Value *old = list_at(frozen, "boxes");
    bool *hidden = ARENA_NEW(&frozen->arena, bool, old->count);
    int last = NONE;
    list_each (laid, frozen->laid) {
        // A hollow box is laid twice, whole at first.
        if (laid->box != NONE && laid->box != last)
            hidden[laid->box] = is_painted_over(frozen, laid->cells);
        last = laid->box;
        if (laid->box != NONE && hidden[laid->box])
            continue;
        IntBox near = box_intersect(laid->cells, frozen->bounds);
        box_each (cell, near) {
            Edit *edit = edit_at(frozen, cell);
            if (edit) {
                edit->under = laid->type;
                edit->layered = laid->box == NONE;
            }
        }
    }
    Value *boxes = value_new(&frozen->arena, VALUE_ARRAY);
    for (int i = 0; i < old->count; i++)
        if (!hidden[i])
            keep(frozen, boxes, old->items[i].value);
    return boxes;
}

static const Value *with_ink(Arena *arena, const Value *block, const Ink *ink) {
    block = value_with(arena, block, "typeId", value_number(arena, ink->id));
    return value_with(arena, block, "isFloor", value_bool(arena, ink->is_floor));
}

// Single blocks that have been painted over change where they stand, or go.
static Value *keep_blocks(Frozen *frozen) {
    const Value *old = list_at(frozen, "blocks");
    Value *blocks = value_new(&frozen->arena, VALUE_ARRAY);
    EACH_OF (item, old->items, old->count) {
        Edit *edit = edit_at(frozen, blocks_cell_at(mark_position(item->value)));
        if (!edit) {
            keep(frozen, blocks, item->value);
        } else if (edit->ink.key && edit->way == WAY_UNSETTLED) {
            keep(frozen, blocks, with_ink(&frozen->arena, item->value, &edit->ink));
            edit->way = WAY_DONE;
        }
    }
    return blocks;
}

static void choose_ways(Frozen *frozen) {
    bool lists_blocks = !value_given(frozen->value, "kind") ||
                        (list_at(frozen, "blocks")->count > 0 && frozen->laid.count == 0);
    array_each (edit, frozen->edits) {
        bool is_air = !edit->ink.key;
        if (edit->way == WAY_DONE ||
            (edit->under == edit->ink.type && (is_air || edit->under != NONE)))
            edit->way = WAY_DONE;
        else if (is_air)
            edit->way = edit->layered ? WAY_AIR_SIGN : WAY_BOX;
        else
            edit->way = edit->layered || lists_blocks ? WAY_BLOCK : WAY_BOX;
    }
}

static void add_blocks(Frozen *frozen, Value *blocks) {
    Arena *arena = &frozen->arena;
    array_each (edit, frozen->edits)
        if (edit->way == WAY_BLOCK)
            keep(frozen, blocks,
                 with_ink(arena, mark_with_position(arena, NULL, blocks_centre(edit->cell)),
                          &edit->ink));
}

static bool can_join(const Frozen *frozen, IntBox cells, const Ink *ink) {
    box_each (cell, cells) {
        const Edit *edit = edit_at(frozen, cell);
        if (!edit || edit->way != WAY_BOX || edit->ink.key != ink->key)
            return false;
    }
    return true;
}

static IntBox grow_box(const Frozen *frozen, const Edit *first) {
    static const int AXES[] = {0, 2, 1};
    IntBox box = {first->cell, first->cell};
    EACH_OF (axis, &AXES[0], COUNT_OF(AXES))
        for (IntBox face = box;; box.high.at[*axis]++) {
            face.low.at[*axis] = face.high.at[*axis] = box.high.at[*axis] + 1;
            if (!can_join(frozen, face, &first->ink))
                break;
        }
    return box;
}

static void add_boxes(Frozen *frozen, Value *boxes) {
    Arena *arena = &frozen->arena;
    array_each (edit, frozen->edits) {
        if (edit->way != WAY_BOX)
            continue;
        IntBox cells = grow_box(frozen, edit);
        box_each (cell, cells)
            edit_at(frozen, cell)->way = WAY_DONE;
        Value *box = value_new(arena, VALUE_OBJECT);
        value_add_text(arena, box, "type", edit->ink.key ? edit->ink.key : "air");
        keep(frozen, boxes, mark_with_cells(arena, box, cells));
    }
}

// One layer for the edits from `first` to `end`, which have one y.
static void add_air_layer(Frozen *frozen, const Edit *first, const Edit *end) {
    Arena *arena = &frozen->arena;
    IntBox box = BOX_EMPTY;
    EACH_OF (edit, first, end - first)
        if (edit->way == WAY_AIR_SIGN)
            box = box_union(box, (IntBox){edit->cell, edit->cell});
    if (box_is_empty(box))
        return;
    char sign = legend_sign(arena, &frozen->value, value_text(arena, "air"));
    Value *rows = value_new(arena, VALUE_ARRAY);
    for (int z = box.low.z; z <= box.high.z; z++) {
        Buffer row = {0};
        for (; first < end && first->cell.z <= z; first++) {
            while (first->way == WAY_AIR_SIGN && box.low.x + (int)row.size < first->cell.x)
                buffer_add(&row, ".", 1);
            buffer_add(&row, &sign, first->way == WAY_AIR_SIGN);
        }
        keep(frozen, rows, value_text(arena, row.size ? row.data : ""));
        buffer_free(&row);
    }
    const Value *layer = mark_with_position(arena, NULL, vec3_of_int3(box.low));
    const Value *layers = list_at(frozen, "layers");
    set_list(frozen, "layers",
             value_with_item(arena, layers, layers->count, value_with(arena, layer, "rows", rows)));
}

static void add_edits(Frozen *frozen) {
    qsort(frozen->edits, arrlenu(frozen->edits), sizeof(Edit), compare_edits);
    array_each (edit, frozen->edits)
        frozen->bounds = box_union(frozen->bounds, (IntBox){edit->cell, edit->cell});
    Value *boxes = keep_boxes(frozen), *blocks = keep_blocks(frozen);
    choose_ways(frozen);
    add_boxes(frozen, boxes);
    add_blocks(frozen, blocks);
    set_list(frozen, "boxes", boxes);
    set_list(frozen, "blocks", blocks);
    const Edit *first = frozen->edits, *end = first + array_count(frozen->edits);
    for (const Edit *next = first; first < end; first = next) {
        while (next < end && next->cell.y == first->cell.y)
            next++;
        add_air_layer(frozen, first, next);
    }
}

void sheet_write(void *state, Span original, Buffer *out) {
    Frozen *frozen = state;
    if (frozen->edits)
        add_edits(frozen);
    json_patch(out, original, frozen->read, frozen->value);
    arrfree(frozen->edits);
    shared_json_offer(out, buffer_span(out), frozen->value, &frozen->arena);
    memory_free(frozen);
}
