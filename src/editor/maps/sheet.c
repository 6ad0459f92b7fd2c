#include "editor/maps/sheet.h"

#include "base/random.h"
#include "world/blocks/files/files.h"

#include <string.h>

typedef struct Swap {
    int dab, ink;
} Swap;

// What the sheet would hold if the change were flipped.
typedef struct SheetChange {
    const Value *value; // NULL if that is the same
    Swap *swaps;        // stb_ds array
} SheetChange;

static bool put(Sheet *sheet, Int3 cell, int type) {
    if (!blocks_set(&sheet->grid, cell, (Block){(uint16_t)(type + 1)}))
        return false;
    sheet->touched = box_union(sheet->touched, (IntBox){cell, cell});
    return true;
}

static void show_dab(Sheet *sheet, const Dab *dab) {
    put(sheet, dab->cell, dab->ink == NONE ? dab->base : sheet->inks[dab->ink].type);
}

static void flip(void *state, void *record) {
    Sheet *sheet = state;
    SheetChange *change = record;
    if (change->value) {
        const Value *other = sheet->value;
        sheet->value = change->value;
        change->value = other;
    }
    array_each (swap, change->swaps) {
        Dab *dab = &sheet->dabs[swap->dab];
        int other = dab->ink;
        dab->ink = swap->ink;
        swap->ink = other;
        show_dab(sheet, dab);
    }
}

static void free_change(void *record) {
    arrfree(((SheetChange *)record)->swaps);
    memory_free(record);
}

static void destroy(void *state) {
    Sheet *sheet = state;
    blocks_free(&sheet->grid);
    arrfree(sheet->inks);
    hmfree(sheet->dabs);
    arena_free(&sheet->arena);
    memory_free(sheet);
}

static const OwnKind SHEET_KIND = {sheet_freeze, sheet_write, destroy, flip, free_change};

static ValueList items_at(Arena *arena, const Value *map, const char *key) {
    const Value *list = value_get(map, key);
    ValueList items = {.count = list && list->kind == VALUE_ARRAY ? list->count : 0};
    items.items = ARENA_NEW(arena, const Value *, items.count);
    for (int i = 0; i < items.count; i++)
        items.items[i] = list->items[i].value;
    return items;
}

static void note_laid(const Layout *layout, int box, Laid **laid) {
    for (int i = array_count(*laid); i < array_count(layout->fills); i++)
        arrput(*laid, ((Laid){layout->fills[i].cells, layout->fills[i].type, box}));
}

// What is wrong with the map is for the project's own check to tell.
static void lay_file(Sheet *sheet, const BlockContent *content) {
    Arena scratch = {0};
    Problems unheard = {0};
    Reader reader = {content, &scratch, &unheard, .file = sheet->file};
    Layout layout = {.player = &(Placing){0}};
    Laid *laid = NULL;
    ValueList boxes = items_at(&scratch, sheet->read, "boxes");
    for (int i = 0; i < boxes.count; i++) {
        layout_read_boxes(&reader, (ValueList){boxes.items + i, 1}, "boxes", &layout);
        note_laid(&layout, i, &laid);
    }
    layout_read_layers(&reader, value_given(sheet->read, "legend"),
                       items_at(&scratch, sheet->read, "layers"), &layout);
    note_laid(&layout, NONE, &laid);
    list_take(sheet->laid, &sheet->arena, laid);
    if (value_given(sheet->read, "blocks"))
        layout_read_blocks(&reader, value_get(sheet->read, "blocks"), &layout);

    int spawn = content_block_by_key(content, "PLAYER_SPAWN");
    array_each (fill, layout.fills) {
        box_each (cell, fill->cells)
            put(sheet, cell, fill->type);
        if (spawn != NONE && fill->type == spawn) {
            sheet->has_spawn_block = true;
            sheet->spawn_block = fill->cells.low;
        }
    }
    layout_free(&layout);
    reader_close(&reader);
    problems_free(&unheard);
    arena_free(&scratch);
}

static Ink ink_of(Sheet *sheet, const BlockContent *content, int type) {
    if (type == NONE)
        return (Ink){.type = NONE};
    const BlockType *block = &content->blocks.items[type];
    return (Ink){text_copy(&sheet->arena, block->key), block->id, type, block->is_floor};
}

static void lay(Sheet *sheet, const BlockContent *content) {
    if (sheet->grid.chunks)
        sheet->touched = box_union(sheet->touched, sheet->grid.bounds);
    blocks_free(&sheet->grid);
    lay_file(sheet, content);
    array_each (ink, sheet->inks) {
        if (!ink->key)
            continue;
        ink->type = content_block_by_key(content, ink->key);
        ink->type = ink->type != NONE ? ink->type : content_block_by_id(content, ink->id);
        if (ink->type != NONE)
            *ink = ink_of(sheet, content, ink->type);
    }
    EACH_OF (dab, sheet->dabs, hmlen(sheet->dabs)) {
        dab->base = sheet_type_at(sheet, dab->cell);
        show_dab(sheet, dab);
    }
}

static uint64_t hash_types(const BlockContent *content) {
    uint64_t hash = 1;
    list_each (block, content->blocks)
        hash = hash_bytes(hash + (uint64_t)block->id * 2 + block->is_floor, block->key,
                          strlen(block->key));
    return hash;
}

bool sheet_is_open(Project *project, const char *file) {
    return project_state(project, file, &SHEET_KIND);
}

Sheet *sheet_of(Project *project, const char *file, const BlockContent *content) {
    Sheet *sheet = project_state(project, file, &SHEET_KIND);
    if (!sheet) {
        const Value *value = project_value(project, file);
        if (!value || value->kind != VALUE_OBJECT)
            return NULL;
        sheet = MEMORY_NEW(Sheet, 1);
        *sheet = (Sheet){project,
                         text_copy(project_arena(project), file),
                         value,
                         value,
                         !value_given(value, "kind"),
                         .touched = BOX_EMPTY};
        project_adopt(project, file, &SHEET_KIND, sheet);
    }
    uint64_t hash = hash_types(content);
    if (hash != sheet->types_hash)
        lay(sheet, content);
    sheet->types_hash = hash;
    return sheet;
}

static int find_ink(Sheet *sheet, const BlockContent *content, int type) {
    array_each (ink, sheet->inks)
        if (ink->type == type && (type != NONE || !ink->key))
            return (int)(ink - sheet->inks);
    Ink ink = ink_of(sheet, content, type);
    arrput(sheet->inks, ink);
    return array_count(sheet->inks) - 1;
}

static void record(Sheet *sheet, SheetChange change) {
    SheetChange *kept = MEMORY_NEW(SheetChange, 1);
    *kept = change;
    project_record(sheet->project, sheet->file, kept);
}

bool sheet_paint(Sheet *sheet, const BlockContent *content, const Tile *tiles, int count) {
    Swap *swaps = NULL;
    bool fits = true;
    EACH_OF (tile, tiles, count) {
        int old = sheet_type_at(sheet, tile->cell);
        if (old == tile->type)
            continue;
        if ((old == NONE && sheet->grid.count >= LEVEL_MAX_BLOCKS) ||
            !put(sheet, tile->cell, tile->type)) {
            fits = false;
            continue;
        }
        uint64_t key = lattice_id(tile->cell);
        int index = (int)hmgeti(sheet->dabs, key);
        if (index < 0) {
            index = (int)hmlen(sheet->dabs);
            hmputs(sheet->dabs, ((Dab){key, tile->cell, NONE, old}));
        }
        arrput(swaps, ((Swap){index, sheet->dabs[index].ink}));
        sheet->dabs[index].ink = find_ink(sheet, content, tile->type);
    }
    if (swaps)
        record(sheet, (SheetChange){.swaps = swaps});
    return fits;
}

void sheet_set_value(Sheet *sheet, const Value *value) {
    if (value_same(value, sheet->value))
        return;
    const Value *old = sheet->value;
    sheet->value = value;
    record(sheet, (SheetChange){old});
}

Tile *sheet_layer(const Sheet *sheet, int y) {
    Tile *tiles = NULL;
    array_each (chunk, sheet->grid.chunks) {
        if ((*chunk)->at.y != y >> BLOCK_CHUNK_BITS)
            continue;
        IntBox slice = {int3_scale((*chunk)->at, BLOCK_CHUNK_SIDE, 0),
                        int3_scale((*chunk)->at, BLOCK_CHUNK_SIDE, BLOCK_CHUNK_SIDE - 1)};
        slice.low.y = slice.high.y = y;
        box_each (cell, slice)
            if (sheet_type_at(sheet, cell) != NONE)
                arrput(tiles, ((Tile){cell, sheet_type_at(sheet, cell)}));
    }
    return tiles;
}
