// Whatever a block map places besides blocks: the player, creatures, items, entries and triggers.
// These functions look into a map's value, and make new values from it in the arena that is given.
#pragma once

#include "base/value.h"
#include "world/blocks/content.h"

typedef enum MarkKind {
    MARK_NONE,
    MARK_TRIGGER,
    MARK_ENTRY,
    MARK_ITEM,
    MARK_CREATURE,
    MARK_PLAYER,
    MARK_KINDS,
} MarkKind;

// Where a map keeps each kind.
extern const char *const MARK_LISTS[MARK_KINDS];

// Says which mark. All-zero is none.
typedef struct MarkId {
    MarkKind kind;
    int index;              // in its list, or NONE if it is a sign in a layer
    int layer, row, column; // of that sign
} MarkId;

typedef struct Mark {
    MarkId id;
    const Value *record; // as its list has it, or would have it
    const char *name;    // of an entry or a trigger
    int type;            // a creature's, or an item's thing; NONE if the ROM lacks it
    Vec3 at;
    IntBox cells; // a trigger's box, which may be empty; otherwise the cell that it is in
} Mark;

// An stb_ds array, in the order of the kinds. `start` is where a player with no position stands.
Mark *marks_of(Arena *arena, const Value *map, const BlockContent *content, Vec3 start);
bool mark_id_equal(MarkId a, MarkId b);

// A sign leaves its layer for its kind's list, so `*id` may change.
const Value *mark_set(Arena *arena, const Value *map, const Mark *mark, const Value *record,
                      MarkId *id);
// Appends an stb_ds array of records. Entries are named in passing.
const Value *marks_add(Arena *arena, const Value *map, MarkKind kind, const Value **records);
// `doomed` is an stb_ds array. The player stays.
const Value *marks_remove(Arena *arena, const Value *map, const Mark *doomed);

// Of a record with x, y and z.
Vec3 mark_position(const Value *record);
const Value *mark_with_position(Arena *arena, const Value *record, Vec3 at);
// Of a record with `from` and `to`.
const Value *mark_with_cells(Arena *arena, const Value *record, IntBox cells);
// [x, y, z]
Vec3 mark_point(const Value *list);
// A creature's or an item's record with another type, spelt as the record or else the map would.
const Value *mark_with_type(Arena *arena, const Value *record, MarkKind kind, int type,
                            const BlockContent *content, bool estatal);

// The sign that means this, which is added to the map's legend if need be.
char legend_sign(Arena *arena, const Value **map, const Value *meaning);
