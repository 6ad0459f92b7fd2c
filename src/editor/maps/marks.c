#include "editor/maps/marks.h"

#include "base/text.h"
#include "editor/project/values.h"
#include "world/blocks/files/files.h"
#include "world/blocks/files/names.h"

#include <string.h>

enum { SIGNS = 128, FARTHEST = 100000 };

const char *const MARK_LISTS[MARK_KINDS] = {"",      "triggers", "entries",
                                            "items", "entities", "player"};

static double coordinate(const Value *number) {
    return number && number->kind == VALUE_NUMBER ? maths_clamp(number->number, -FARTHEST, FARTHEST)
                                                  : 0;
}

Vec3 mark_position(const Value *record) {
    return vec3(coordinate(value_get(record, "x")), coordinate(value_get(record, "y")),
                coordinate(value_get(record, "z")));
}

Vec3 mark_point(const Value *list) {
    Vec3 point = {0};
    for (int axis = 0; axis < int_min(value_count(list), 3); axis++)
        point.at[axis] = coordinate(list->items[axis].value);
    return point;
}

const Value *mark_with_position(Arena *arena, const Value *record, Vec3 at) {
    static const char *const AXES[] = {"x", "y", "z"};
    // Rounding keeps 0.2 + 1 from being written with sixteen digits.
    for (int axis = 0; axis < 3; axis++)
        record = value_with(arena, record, AXES[axis],
                            value_number(arena, round(at.at[axis] * 1e9) / 1e9 + 0.0));
    return record;
}

const Value *mark_with_cells(Arena *arena, const Value *record, IntBox cells) {
    Vec3 from = vec3_of_int3(cells.low), to = vec3_of_int3(cells.high);
    record = value_with(arena, record, "from", value_numbers(arena, from.at, 3));
    return value_with(arena, record, "to",
                      int3_equal(cells.low, cells.high) ? NULL : value_numbers(arena, to.at, 3));
}

static int find_named(const BlockContent *content, const char *catalogue, const Value *record,
                      const char *key, const char *other_key) {
    const Value *name = value_given(record, key);
    name = name ? name : value_given(record, other_key);
    return name ? names_find(content, catalogue, name) : NONE;
}

static int type_of(const BlockContent *content, MarkKind kind, const Value *record) {
    if (kind == MARK_CREATURE)
        return find_named(content, "npcs", record, "npc", "npcTypeId");
    if (kind != MARK_ITEM)
        return NONE;
    int block = find_named(content, "blocks", record, "blockTypeId", "");
    return block != NONE && !text_equal(value_text_at(record, "kind", ""), "item")
               ? content->blocks.items[block].thing
               : find_named(content, "things", record, "item", "itemId");
}

const Value *mark_with_type(Arena *arena, const Value *record, MarkKind kind, int type,
                            const BlockContent *content, bool estatal) {
    if (value_count(record) > 0)
        estatal = !value_get(record, kind == MARK_CREATURE ? "npc" : "item");
    if (kind == MARK_CREATURE) {
        const NpcType *npc = &content->npcs.items[type];
        if (!estatal)
            return value_with(arena, record, "npc", value_text(arena, npc->key));
        record = value_with(arena, record, "type", value_text(arena, "npc"));
        return value_with(arena, record, "npcTypeId", value_number(arena, npc->id));
    }
    const Thing *thing = &content->things.items[type];
    const Value *id = value_text(arena, thing->id), *null = value_new(arena, VALUE_NULL);
    if (!estatal)
        return value_with(arena, record, "item", id);
    bool is_block = thing->block != NONE;
    record = value_with(arena, record, "kind", value_text(arena, is_block ? "block" : "item"));
    record =
        value_with(arena, record, "blockTypeId",
                   is_block ? value_number(arena, content->blocks.items[thing->block].id) : null);
    return value_with(arena, record, "itemId", is_block ? null : id);
}

static Mark mark_of(const BlockContent *content, MarkId id, const Value *record, const char *name) {
    Mark mark = {id, record, name, type_of(content, id.kind, record), mark_position(record)};
    mark.cells = layout_box(mark.at, mark.at);
    if (id.kind != MARK_TRIGGER)
        return mark;
    const Value *from = value_given(record, "from"), *to = value_given(record, "to");
    mark.name = value_text_at(record, "id", "");
    mark.cells = from ? layout_box(mark_point(from), mark_point(to ? to : from)) : BOX_EMPTY;
    mark.at = vec3_of_int3(mark.cells.low);
    return mark;
}

// Which kind of mark a key of a sign's meaning is for. MARK_NONE for its blocks.
static MarkKind kind_of_key(const char *key) {
    static const struct {
        const char *key;
        MarkKind kind;
    } KEYS[] = {{"block"},
                {"height"},
                {"above"},
                {"floor"},
                {"item", MARK_ITEM},
                {"amount", MARK_ITEM},
                {"entry", MARK_ENTRY},
                {"player", MARK_PLAYER}};
    EACH_OF (known, &KEYS[0], COUNT_OF(KEYS))
        if (text_equal(known->key, key))
            return known->kind;
    return MARK_CREATURE;
}

static bool sign_places(const Value *meaning, MarkKind kind) {
    const Value *player = value_get(meaning, "player");
    return kind == MARK_PLAYER ? player && player->kind == VALUE_BOOL && player->boolean
           : kind == MARK_ITEM ? value_given(meaning, "item") != NULL
           : kind == MARK_CREATURE
               ? value_given(meaning, "npc") || value_given(meaning, "npcTypeId")
               : kind == MARK_ENTRY && value_text_at(meaning, "entry", "")[0];
}

// The record that would do in a list what a sign does in its layer.
static const Value *record_of_sign(Arena *arena, const Value *map, const BlockContent *content,
                                   MarkId id, const Value *meaning) {
    const Value *layer = value_get(map, "layers")->items[id.layer].value;
    const Value *record = id.kind == MARK_PLAYER ? value_get(map, "player") : NULL;
    EACH_OF (item, meaning->items, meaning->count)
        if (text_equal(item->key, "yaw") ? id.kind != MARK_ITEM
                                         : kind_of_key(item->key) == id.kind &&
                                               id.kind != MARK_PLAYER && id.kind != MARK_ENTRY)
            record = value_with(arena, record, item->key, item->value);
    Vec3 at = vec3_add(mark_position(layer), vec3(id.column, 0, id.row));
    int block = find_named(content, "blocks", meaning, "block", "");
    double height = value_number_at(meaning, "height", 0);
    if (block != NONE && content->blocks.items[block].solid)
        at.y += height > 0 ? height : value_number_at(layer, "height", 1);
    at.y += id.kind == MARK_ITEM ? LOOT_HEIGHT : 0;
    return mark_with_position(arena, record, at);
}

static const char *row_text(const Value *map, int layer, int row) {
    const Value *text =
        value_get(value_get(map, "layers")->items[layer].value, "rows")->items[row].value;
    return text->kind == VALUE_TEXT ? text->text : "";
}

static void add_signs(Arena *arena, const Value *map, const BlockContent *content, MarkKind kind,
                      Mark **marks) {
    const Value *legend = value_get(map, "legend"), *layers = value_get(map, "layers");
    const Value *meanings[SIGNS] = {0};
    char wanted[SIGNS] = "";
    for (int i = 0; legend && legend->kind == VALUE_OBJECT && i < legend->count; i++) {
        const unsigned char *key = (const unsigned char *)legend->items[i].key;
        if (key[0] && key[0] < SIGNS && !key[1] && sign_places(legend->items[i].value, kind)) {
            meanings[key[0]] = legend->items[i].value;
            wanted[strlen(wanted)] = (char)key[0];
        }
    }
    for (int layer = 0; wanted[0] && layer < value_count(layers); layer++)
        for (int row = 0; row < value_count(value_get(layers->items[layer].value, "rows")); row++) {
            const char *text = row_text(map, layer, row);
            for (const char *at = strpbrk(text, wanted); at; at = strpbrk(at + 1, wanted)) {
                MarkId id = {kind, NONE, layer, row, (int)(at - text)};
                const Value *meaning = meanings[(unsigned char)*at];
                arrput(*marks,
                       mark_of(content, id, record_of_sign(arena, map, content, id, meaning),
                               value_text_at(meaning, "entry", "")));
            }
        }
}

static const Value *list_of(const Value *map, MarkKind kind) {
    static const Value NO_ENTRIES = {VALUE_OBJECT}, NO_OTHERS = {VALUE_ARRAY};
    const Value *list = value_get(map, MARK_LISTS[kind]);
    const Value *empty = kind == MARK_ENTRY ? &NO_ENTRIES : &NO_OTHERS;
    return list && list->kind == empty->kind ? list : empty;
}

Mark *marks_of(Arena *arena, const Value *map, const BlockContent *content, Vec3 start) {
    Mark *marks = NULL;
    for (MarkKind kind = MARK_TRIGGER; kind < MARK_PLAYER; kind++) {
        const Value *list = list_of(map, kind);
        for (int i = 0; i < list->count; i++)
            arrput(marks, mark_of(content, (MarkId){kind, i}, list->items[i].value,
                                  kind == MARK_ENTRY ? list->items[i].key : ""));
        add_signs(arena, map, content, kind, &marks);
    }
    int others = array_count(marks);
    add_signs(arena, map, content, MARK_PLAYER, &marks);
    if (array_count(marks) > others)
        return marks;
    Mark player = mark_of(content, (MarkId){MARK_PLAYER}, value_get(map, "player"), "");
    player.at = value_given(player.record, "x") ? player.at : start;
    player.cells = layout_box(player.at, player.at);
    arrput(marks, player);
    return marks;
}

bool mark_id_equal(MarkId a, MarkId b) {
    return a.kind == b.kind && a.index == b.index && a.layer == b.layer && a.row == b.row &&
           a.column == b.column;
}

char legend_sign(Arena *arena, const Value **map, const Value *meaning) {
    const Value *legend = value_get(*map, "legend");
    for (int i = 0; legend && legend->kind == VALUE_OBJECT && i < legend->count; i++)
        if (value_same(legend->items[i].value, meaning))
            return legend->items[i].key[0];
    // Signs that read well come first; the codes below a space will do when all are taken.
    char key[2] = "_";
    while (value_get(legend, key) || key[0] == ' ' || key[0] == '.') {
        key[0] = (char)(key[0] == '~' ? '!' : key[0] == '^' ? 1 : key[0] + 1);
        if (key[0] == ' ')
            break;
    }
    *map = value_with(arena, *map, "legend",
                      value_with(arena, legend, text_copy(arena, key), meaning));
    return key[0];
}

// The sign's place gets one that does all the rest of what it did.
static const Value *without_sign(Arena *arena, const Value *map, MarkId id) {
    char *text = text_copy(arena, row_text(map, id.layer, id.row));
    const Value *meaning = value_get(value_get(map, "legend"), (char[]){text[id.column], 0});
    const Value *rest = NULL;
    for (int i = 0; i < value_count(meaning); i++)
        if (kind_of_key(meaning->items[i].key) != id.kind ||
            text_equal(meaning->items[i].key, "yaw"))
            rest = value_with(arena, rest, meaning->items[i].key, meaning->items[i].value);
    bool does_more = value_count(rest) > (value_get(rest, "yaw") != NULL);
    text[id.column] = (char)(does_more ? legend_sign(arena, &map, rest) : '.');
    const Value *layers = value_get(map, "layers"), *layer = layers->items[id.layer].value;
    const Value *rows =
        value_with_item(arena, value_get(layer, "rows"), id.row, value_text(arena, text));
    return value_with(
        arena, map, "layers",
        value_with_item(arena, layers, id.layer, value_with(arena, layer, "rows", rows)));
}

const Value *mark_set(Arena *arena, const Value *map, const Mark *mark, const Value *record,
                      MarkId *id) {
    MarkKind kind = mark->id.kind;
    const Value *list = list_of(map, kind);
    *id = mark->id;
    if (id->index == NONE) {
        record = value_copy(arena, record);
        map = without_sign(arena, map, *id);
        int named = kind == MARK_ENTRY ? value_index(list, mark->name) : NONE;
        *id = (MarkId){kind, kind == MARK_PLAYER ? 0 : named != NONE ? named : list->count};
    }
    return value_with(arena, map, MARK_LISTS[kind],
                      kind == MARK_PLAYER ? record
                      : kind == MARK_ENTRY
                          ? value_with(arena, list, text_copy(arena, mark->name), record)
                          : value_with_item(arena, list, id->index, record));
}

const Value *marks_add(Arena *arena, const Value *map, MarkKind kind, const Value **records) {
    const Value *old = list_of(map, kind);
    Value *list = value_new(arena, old->kind);
    EACH_OF (item, old->items, old->count)
        value_add(arena, list, item->key, item->value);
    array_each (record, records) {
        const char *name = kind == MARK_ENTRY ? "entry" : NULL;
        for (int number = 2; name && value_get(list, name); number++)
            name = text_format(arena, "entry_%d", number);
        value_add(arena, list, name, (Value *)*record);
    }
    return records ? value_with(arena, map, MARK_LISTS[kind], list) : map;
}

const Value *marks_remove(Arena *arena, const Value *map, const Mark *doomed) {
    for (MarkKind kind = MARK_TRIGGER; kind < MARK_PLAYER; kind++) {
        const Value *old = list_of(map, kind);
        bool *goes = MEMORY_NEW(bool, old->count + 1), any = false;
        array_each (mark, doomed) {
            if (mark->id.kind == kind && mark->id.index == NONE)
                map = without_sign(arena, map, mark->id);
            else if (mark->id.kind == kind)
                any = goes[mark->id.index] = true;
        }
        Value *list = any ? value_new(arena, old->kind) : NULL;
        for (int i = 0; any && i < old->count; i++)
            if (!goes[i])
                value_add(arena, list, old->items[i].key, old->items[i].value);
        map = any ? value_with(arena, map, MARK_LISTS[kind], list) : map;
        memory_free(goes);
    }
    return map;
}
