// What a map puts where: estatal's lists, and boxes and layers of text.
#include "world/blocks/files/files.h"

#include "base/text.h"
#include "world/blocks/files/names.h"

#include <string.h>

enum { SIGNS = 128 };

// Estatal loads a creature at a height of exactly 0 at this one, and its maps depend on that.
static const double LIFTED_TO = 2;

void layout_free(Layout *layout) {
    arrfree(layout->fills);
    arrfree(layout->npcs);
    arrfree(layout->loot);
    arrfree(layout->entries);
}

IntBox layout_box(Vec3 from, Vec3 to) {
    return (IntBox){blocks_cell_at(vec3_min(from, to)), blocks_cell_at(vec3_max(from, to))};
}

static void add_fill(Reader *reader, Layout *layout, Fill fill) {
    if (layout->volume > LEVEL_MAX_BLOCKS || box_is_empty(fill.cells))
        return;
    Int3 most = int3(BLOCKS_MOST_REACH - 1, BLOCKS_MOST_HEIGHT - 1, BLOCKS_MOST_REACH - 1);
    IntBox allowed = {int3_scale(most, -1, 0), most};
    Int3 far = box_contains(allowed, fill.cells.low) ? fill.cells.high : fill.cells.low;
    if (!box_contains(allowed, far)) {
        reader_error(
            reader,
            "has a block at (%d, %d, %d), past the limit of %d to each side and %d up or down",
            far.x, far.y, far.z, most.x, most.y);
        layout->volume = INFINITY;
        return;
    }
    Vec3 size = vec3_of_int3(int3_scale(int3_sub(fill.cells.high, fill.cells.low), 1, 1));
    layout->volume += size.x * size.y * size.z;
    if (layout->volume > LEVEL_MAX_BLOCKS)
        reader_error(reader, "has more than the limit of %d blocks", LEVEL_MAX_BLOCKS);
    else
        arrput(layout->fills, fill);
}

static void add_blocks(Reader *reader, Layout *layout, IntBox cells, int type) {
    add_fill(reader, layout,
             (Fill){cells, type, type != NONE && reader->content->blocks.items[type].is_floor});
}

static bool read_position(Reader *reader, const Value *record, Vec3 *position) {
    static const char *const AXES[] = {"x", "y", "z"};
    for (int axis = 0; axis < 3; axis++) {
        const Value *number = value_as_number(&reader->scratch, value_get(record, AXES[axis]));
        if (!number || number->kind != VALUE_NUMBER)
            return false;
        position->at[axis] = maths_clamp(number->number, -1e9, 1e9);
    }
    return true;
}

// By hand, since there are very many. Backwards, since the first block in a cell wins.
void layout_read_blocks(Reader *reader, const Value *blocks, Layout *layout) {
    if (blocks->kind != VALUE_ARRAY) {
        reader_error(reader, "blocks must be a list, not %s", value_kind_name(blocks->kind));
        return;
    }
    for (int i = blocks->count - 1; i >= 0; i--) {
        const Value *block = blocks->items[i].value, *is_floor = value_get(block, "isFloor");
        const Value *id = value_given(block, "typeId");
        Vec3 centre;
        if (!read_position(reader, block, &centre) || !id) {
            reader_gripe(reader,
                         "blocks lack a number for x, y or z, or a typeId, and are left out",
                         reader_path(reader, "blocks", i));
            continue;
        }
        int type = reader_reference(reader, "blocks", id);
        if (type != NONE)
            add_fill(reader, layout,
                     (Fill){layout_box(centre, centre), type,
                            is_floor && is_floor->kind == VALUE_BOOL && is_floor->boolean});
    }
}

typedef struct WrittenBox {
    Vec3 from, to;
    const Value *type;
    bool hollow;
} WrittenBox;

static const SchemaField BOX_FIELDS[] = {
    {FIELD(WrittenBox, from, VEC3), ANYWHERE, .help = "One corner cell."},
    {FIELD(WrittenBox, to, VEC3), ANYWHERE, .help = "The opposite one. The same if absent."},
    {FIELD(WrittenBox, type, VALUE), OUTLINE(REFERENCE, .refers = "blocks"),
     .help = "A block's key or id, or \"air\"."},
    {FIELD(WrittenBox, hollow, BOOL), .help = "Its inside is cleared."},
};
const Schema BLOCK_BOX_SCHEMA = SCHEMA_OF(WrittenBox, BOX_FIELDS);

static bool is_air(const Value *type) {
    return type && type->kind == VALUE_TEXT && text_equal(type->text, "air");
}

void layout_read_boxes(Reader *reader, ValueList boxes, const char *path, Layout *layout) {
    for (int i = 0; i < boxes.count; i++) {
        WrittenBox box;
        const char *place = reader_path(reader, path, i);
        reader_record(reader, &BLOCK_BOX_SCHEMA, boxes.items[i], place, &box);
        if (!box.type || !value_given(boxes.items[i], "from")) {
            reader_error(reader, "%s needs from, a cell, and type, a block's key or \"air\"",
                         place);
            continue;
        }
        int type = is_air(box.type) ? NONE : reader_reference(reader, "blocks", box.type);
        if (type == NONE && !is_air(box.type))
            continue;
        IntBox cells = layout_box(box.from, value_given(boxes.items[i], "to") ? box.to : box.from);
        add_blocks(reader, layout, cells, type);
        if (box.hollow)
            add_blocks(reader, layout, box_grow(cells, -1), NONE);
    }
}

#define PLACING(text, member, kind) NAMED(text, WrittenPlacing, placing.member, kind)

static const SchemaField PLACING_FIELDS[] = {
    {PLACING("x", at.x, NUMBER), ANYWHERE, .help = "Of its feet."},
    {PLACING("y", at.y, NUMBER), ANYWHERE, .help = "Of its feet."},
    {PLACING("z", at.z, NUMBER), ANYWHERE, .help = "Of its feet."},
    {NAMED("type", WrittenPlacing, entity_type, TEXT), DEFAULT("npc"),
     .help = "Only \"npc\" loads."},
    {REFERS("npcTypeId", WrittenPlacing, placing.type, "npcs"), .help = "Its type's id or key."},
    {REFERS("npc", WrittenPlacing, placing.type, "npcs"), .help = "The same."},
    {PLACING("name", name, TEXT), .help = "Its type's if absent."},
    {REFERS("faction", WrittenPlacing, placing.faction, "factions"),
     .help = "Its type's if absent."},
    {PLACING("yaw", yaw, NUMBER), ANYWHERE, .help = "Radians from -Z toward -X."},
    {PLACING("pitch", pitch, NUMBER), WITHIN(-PI, PI), .help = "Radians up."},
    {PLACING("hp", hp, NUMBER), WITHIN(0, 1e9), .help = "Full if absent."},
    {PLACING("maxHP", max_hp, NUMBER), WITHIN(0, 1e9), .help = "Its type's if absent."},
    {PLACING("isHostile", hostile, BOOL), .help = "It thinks, whatever its type says."},
    {STACKS("inventory", WrittenPlacing, placing.blocks, "blocks"),
     .help = "Counts of blocks, over its type's."},
    {STACKS("itemInventory", WrittenPlacing, placing.items, "things"),
     .help = "Items, in place of its type's."},
    {REFERS("selectedBlockTypeId", WrittenPlacing, selected_block, "blocks"),
     .help = "The block in its hand."},
    {REFERS("portraitTextureKey", WrittenPlacing, portrait, "textures"),
     .help = "The player's face."},
    {PLACING("tag", tag, TEXT), .help = "Names a group for triggers."},
    {PLACING("route", route, VEC3), LISTED, ANYWHERE, .help = "Places to patrol, round and round."},
    {REFERS("block", WrittenPlacing, block, "blocks"),
     .help = "In a legend: the block in this cell."},
    {FIELD(WrittenPlacing, height, INT), WITHIN(0, BLOCKS_MOST_HEIGHT),
     .help = "In a legend: cells of it, if not the layer's height."},
    {REFERS("above", WrittenPlacing, above, "blocks"),
     .help = "In a legend: fills the layer above that height."},
    {REFERS("floor", WrittenPlacing, floor, "blocks"),
     .help = "In a legend: the block below the layer."},
    {REFERS("item", WrittenPlacing, item, "things"), .help = "In a legend: what lies here."},
    {FIELD(WrittenPlacing, amount, INT), WITHIN(1, STACK_MAX_COUNT), DEFAULT(1),
     .help = "How many."},
    {NAMED("player", WrittenPlacing, is_player, BOOL),
     .help = "In a legend: the player starts here."},
    {FIELD(WrittenPlacing, entry, TEXT), .help = "In a legend: names this place."},
};
const Schema PLACING_SCHEMA = SCHEMA_OF(WrittenPlacing, PLACING_FIELDS);

void placing_read(Reader *reader, const Value *value, const char *path, WrittenPlacing *out) {
    reader_record(reader, &PLACING_SCHEMA, value, path, out);
    out->placing.has_blocks = value_given(value, "inventory") != NULL;
    out->placing.has_items = value_given(value, "itemInventory") != NULL;
    out->placing.selected = out->selected_block == NONE
                                ? NONE
                                : reader->content->blocks.items[out->selected_block].thing;
}

// One more than the limit is kept, so that the level's reader can refuse it.
static void add_npc(Layout *layout, Placing placing) {
    if (placing.type != NONE && array_count(layout->npcs) <= BLOCKS_MAX_ACTORS)
        arrput(layout->npcs, placing);
}

static void add_loot(Layout *layout, Loot loot) {
    if (loot.stack.thing != NONE && array_count(layout->loot) <= LEVEL_MAX_PICKUPS)
        arrput(layout->loot, loot);
}

void layout_read_entities(Reader *reader, ValueList entities, const char *path, Layout *layout) {
    for (int i = 0; i < entities.count; i++) {
        const Value *type = value_get(entities.items[i], "type");
        if (type && type->kind == VALUE_TEXT && !text_equal(type->text, "npc")) {
            reader_gripe(reader, "entities whose type is not \"npc\" are left out", type->text);
            continue;
        }
        WrittenPlacing written;
        placing_read(reader, entities.items[i], reader_path(reader, path, i), &written);
        if (!value_given(entities.items[i], "npcTypeId") && !value_given(entities.items[i], "npc"))
            reader_gripe(reader, "entities have no npcTypeId, and are left out",
                         reader_path(reader, path, i));
        written.placing.lifted = layout->estatal && written.placing.at.y == 0;
        written.placing.at.y = written.placing.lifted ? LIFTED_TO : written.placing.at.y;
        add_npc(layout, written.placing);
    }
}

typedef struct WrittenLoot {
    Loot loot;
    const char *kind;
    int block;
} WrittenLoot;

static const SchemaField LOOT_FIELDS[] = {
    {NAMED("x", WrittenLoot, loot.at.x, NUMBER), ANYWHERE, .help = "Where it starts."},
    {NAMED("y", WrittenLoot, loot.at.y, NUMBER), ANYWHERE, .help = "Where it starts."},
    {NAMED("z", WrittenLoot, loot.at.z, NUMBER), ANYWHERE, .help = "Where it starts."},
    {FIELD(WrittenLoot, kind, TEXT), .help = "\"block\" or \"item\", if both are given."},
    {REFERS("blockTypeId", WrittenLoot, block, "blocks"), .help = "A block's id or key."},
    {REFERS("itemId", WrittenLoot, loot.stack.thing, "things"), .help = "An item's id."},
    {REFERS("item", WrittenLoot, loot.stack.thing, "things"), .help = "The same."},
    {NAMED("amount", WrittenLoot, loot.stack.count, INT), WITHIN(1, STACK_MAX_COUNT), DEFAULT(1),
     .help = "How many."},
};
const Schema LOOT_SCHEMA = SCHEMA_OF(WrittenLoot, LOOT_FIELDS);

void layout_read_items(Reader *reader, ValueList items, const char *path, Layout *layout) {
    for (int i = 0; i < items.count; i++) {
        WrittenLoot written;
        reader_record(reader, &LOOT_SCHEMA, items.items[i], reader_path(reader, path, i), &written);
        if (written.block != NONE && !text_equal(written.kind, "item"))
            written.loot.stack.thing = reader->content->blocks.items[written.block].thing;
        add_loot(layout, written.loot);
    }
}

typedef struct Sign {
    bool known, clears;
    WrittenPlacing means;
} Sign;

static void read_legend(Reader *reader, const Value *legend, Sign *signs) {
    if (legend && legend->kind != VALUE_OBJECT) {
        reader_error(reader, "legend must be an object, not %s", value_kind_name(legend->kind));
        return;
    }
    for (int i = 0; legend && i < legend->count; i++) {
        const char *key = legend->items[i].key,
                   *path = text_format(&reader->scratch, "legend.%s", key);
        const Value *value = legend->items[i].value;
        if (strlen(key) != 1 || (unsigned char)key[0] >= SIGNS) {
            reader_error(reader, "%s must be one plain letter, digit or mark", path);
            continue;
        }
        Sign *sign = &signs[(unsigned char)key[0]];
        *sign = (Sign){true, is_air(value)};
        placing_read(reader, value->kind == VALUE_OBJECT ? value : NULL, path, &sign->means);
        if (value->kind != VALUE_OBJECT && !sign->clears)
            sign->means.block = reader_reference(reader, "blocks", value);
    }
}

static void put_sign(Reader *reader, const Sign *sign, Int3 cell, int layer_height,
                     Layout *layout) {
    const WrittenPlacing *means = &sign->means;
    int height = means->height ? means->height : layer_height;
    Int3 below = int3(cell.x, cell.y - 1, cell.z);
    if (means->block != NONE || sign->clears)
        add_blocks(reader, layout, (IntBox){cell, int3_add(below, int3(0, height, 0))},
                   means->block);
    if (means->above != NONE)
        add_blocks(
            reader, layout,
            (IntBox){int3_add(cell, int3(0, height, 0)), int3_add(below, int3(0, layer_height, 0))},
            means->above);
    if (means->floor != NONE)
        add_blocks(reader, layout, (IntBox){below, below}, means->floor);

    Placing placing = means->placing;
    bool on_block = means->block != NONE && reader->content->blocks.items[means->block].solid;
    placing.at = vec3(cell.x, cell.y + (on_block ? height : 0), cell.z);
    add_npc(layout, placing);
    add_loot(layout,
             (Loot){{means->item, means->amount}, vec3_add(placing.at, vec3(0, LOOT_HEIGHT, 0))});
    if (means->entry[0] && array_count(layout->entries) < LEVEL_MAX_TRIGGERS)
        arrput(layout->entries, ((Entry){means->entry, placing.at, placing.yaw}));
    if (means->is_player) {
        layout->player->at = placing.at;
        layout->player->yaw = placing.yaw;
    }
}

typedef struct Layer {
    int x, y, z, height;
    LIST(const char *) rows;
} Layer;

static const SchemaField LAYER_FIELDS[] = {
    {FIELD(Layer, x, INT), ANYWHERE, .help = "Of the first sign in a row."},
    {FIELD(Layer, y, INT), ANYWHERE, .help = "Of its lowest cells."},
    {FIELD(Layer, z, INT), ANYWHERE, .help = "Of the first row."},
    {FIELD(Layer, height, INT), WITHIN(1, BLOCKS_MOST_HEIGHT), DEFAULT(1), .help = "In cells."},
    {FIELD(Layer, rows, TEXT), LISTED, .help = "Signs of the legend, one for each cell."},
};
const Schema BLOCK_LAYER_SCHEMA = SCHEMA_OF(Layer, LAYER_FIELDS);

static void read_row(Reader *reader, const Sign *signs, const Layer *layer, int row,
                     const char *path, Layout *layout) {
    const char *text = layer->rows.items[row];
    for (int column = 0; text[column]; column++) {
        unsigned char letter = (unsigned char)text[column];
        if (letter < SIGNS && signs[letter].known) {
            put_sign(reader, &signs[letter], int3(layer->x + column, layer->y, layer->z + row),
                     layer->height, layout);
        } else if (letter != ' ' && letter != '.') {
            char *sign =
                text_from_span(&reader->scratch, (Span){text + column, strnlen(text + column, 5)});
            text_cut(sign, letter < SIGNS ? 1 : letter < 0xe0 ? 2 : letter < 0xf0 ? 3 : 4);
            reader_error(reader, "%s.rows[%d] has \"%s\" in column %d, which is not in the legend",
                         path, row, sign, column);
            return;
        }
    }
}

void layout_read_layers(Reader *reader, const Value *legend, ValueList layers, Layout *layout) {
    Sign *signs = ARENA_NEW(&reader->scratch, Sign, SIGNS);
    read_legend(reader, legend, signs);
    for (int i = 0; i < layers.count; i++) {
        Layer layer;
        const char *path = reader_path(reader, "layers", i);
        reader_record(reader, &BLOCK_LAYER_SCHEMA, layers.items[i], path, &layer);
        for (int row = 0; row < layer.rows.count; row++)
            read_row(reader, signs, &layer, row, path, layout);
    }
}
