#include "world/blocks/masonry.h"

enum { MOST_JOINED = 4096 };

// A changed cell is x, y and z and then, unless it is air, its type's key, what it stops, its
// opacity, four bytes of glow and its damage.
enum { AIR_NUMBERS = 3, CELL_NUMBERS = 11, TYPE_AT = 3 };

Block block_of_type(const BlockContent *content, int type, bool is_floor) {
    if (type == NONE)
        return (Block){0};
    return (Block){(uint16_t)(type + 1), (content->blocks.items[type].solid ? STOPS_ALL : 0) |
                                             (is_floor ? BLOCK_IS_FLOOR : 0)};
}

const BlockType *masonry_type(const BlockContent *content, const BlockGrid *grid, Int3 cell) {
    int type = blocks_get(grid, cell).type;
    return type ? &content->blocks.items[type - 1] : NULL;
}

void masonry_lay(const BlockContent *content, BlockGrid *grid, const Level *level) {
    list_each (fill, level->fills) {
        Block block = block_of_type(content, fill->type, fill->is_floor);
        box_each (cell, fill->cells)
            blocks_set(grid, cell, block);
    }
    blocks_track(grid);
}

static bool work_alike(const BlockType *a, const BlockType *b) {
    return a == b || (b && a->use == USE_DOOR && b->use == USE_DOOR && a->key_item == b->key_item &&
                      a->player_only == b->player_only);
}

Int3 *masonry_joined(const BlockContent *content, const BlockGrid *grid, Int3 start) {
    const BlockType *type = masonry_type(content, grid, start);
    Int3 *cells = NULL;
    struct {
        Int3 key;
    } *seen = NULL;
    arrput(cells, start);
    hmputs(seen, ((__typeof__(*seen)){start}));
    for (int i = 0; i < array_count(cells) && array_count(cells) < MOST_JOINED; i++) {
        for (int face = 0; face < 6; face++) {
            Int3 next = cells[i];
            next.at[face / 2] += face % 2 ? 1 : -1;
            if (work_alike(type, masonry_type(content, grid, next)) && hmgeti(seen, next) < 0) {
                hmputs(seen, ((__typeof__(*seen)){next}));
                arrput(cells, next);
            }
        }
    }
    hmfree(seen);
    return cells;
}

IntBox masonry_span(const Int3 *cells) {
    IntBox all = BOX_EMPTY;
    array_each (cell, cells)
        all = box_union(all, (IntBox){*cell, *cell});
    return all;
}

bool masonry_swing(const BlockContent *content, BlockGrid *grid, const Int3 *cells, bool open) {
    bool moved = false;
    array_each (cell, cells) {
        const BlockType *type = masonry_type(content, grid, *cell);
        Block block = blocks_get(grid, *cell);
        moved |= blocks_stop(grid, STOPS_BODIES, *cell) == open;
        block.stops = (block.stops & BLOCK_IS_FLOOR) | (open ? 0 : STOPS_ALL);
        block.opacity = open && type->open_opacity != type->opacity
                            ? block_opacity_byte(type->open_opacity)
                            : 0;
        blocks_set(grid, *cell, block);
    }
    return moved;
}

typedef struct CopiedCells {
    const BlockContent *content;
    LIST(PlacedBlock) changed;
} CopiedCells;

static Value *write_cells(const SchemaContext *context, const void *copy, int first, int count) {
    const CopiedCells *copied = copy;
    const BlockContent *content = copied->content;
    Arena *arena = context->arena;
    Value *list = value_new(arena, VALUE_ARRAY);
    if (first == 0)
        blocks_sort(copied->changed.items, copied->changed.count);
    for (int i = first; i < first + count; i++) {
        const PlacedBlock *placed = &copied->changed.items[i];
        Block block = placed->block;
        double numbers[CELL_NUMBERS] = {
            placed->cell.x, placed->cell.y, placed->cell.z, 0,
            block.stops,    block.opacity,  block.glow[0],  block.glow[1],
            block.glow[2],  block.glow[3],  block.damage};
        Value *cell =
            value_add(arena, list, NULL,
                      value_numbers(arena, numbers, block.type ? CELL_NUMBERS : AIR_NUMBERS));
        if (block.type)
            cell->items[TYPE_AT].value =
                value_text(arena, content->blocks.items[block.type - 1].key);
    }
    return list;
}

Value *masonry_write(const SchemaContext *context, const BlockContent *content,
                     const BlockGrid *grid) {
    CopiedCells *copied = ARENA_NEW(context->arena, CopiedCells, 1);
    PlacedBlock *changed = blocks_differences(grid);
    copied->content = content;
    list_take(copied->changed, context->arena, changed);
    return schema_postpone(context, VALUE_ARRAY, copied->changed.count, write_cells, copied);
}

bool masonry_read_cell(const BlockContent *content, BlockGrid *grid, const Value *value,
                       const Value **unknown) {
    double numbers[CELL_NUMBERS] = {0};
    bool ok =
        value->kind == VALUE_ARRAY && (value->count == AIR_NUMBERS || value->count == CELL_NUMBERS);
    for (int i = 0; ok && i < value->count; i++) {
        ok = value->items[i].value->kind == (i == TYPE_AT ? VALUE_TEXT : VALUE_NUMBER);
        numbers[i] = ok && i != TYPE_AT ? maths_clamp(value->items[i].value->number, -1e9, 1e9) : 0;
    }
    if (!ok)
        return false;
    const Value *key = value->count == CELL_NUMBERS ? value->items[TYPE_AT].value : NULL;
    int type = key ? content_block_by_key(content, key->text) : NONE;
    if (key && type == NONE)
        *unknown = key;
    Block block = {(uint16_t)(type + 1), (uint8_t)(int)numbers[4], (uint8_t)(int)numbers[5],
                   .damage = (float)numbers[10]};
    for (int i = 0; i < 4; i++)
        block.glow[i] = (uint8_t)(int)numbers[6 + i];
    blocks_set(grid, int3((int)numbers[0], (int)numbers[1], (int)numbers[2]), block);
    return true;
}
