// Reads one block map: its own settings, and then its layout and triggers.
#include "world/blocks/files/files.h"

#include <string.h>

#include "base/text.h"

static const SchemaField ENTRY_FIELDS[] = {
    {NAMED("x", Entry, at.x, NUMBER), ANYWHERE, .help = "Of the player's feet."},
    {NAMED("y", Entry, at.y, NUMBER), ANYWHERE, .help = "Of the player's feet."},
    {NAMED("z", Entry, at.z, NUMBER), ANYWHERE, .help = "Of the player's feet."},
    {FIELD(Entry, yaw, NUMBER), ANYWHERE, .help = "Radians from -Z toward -X."},
};
static const Schema ENTRY_SCHEMA = SCHEMA_OF(Entry, ENTRY_FIELDS);

static const SchemaField GOAL_FIELDS[] = {
    {FIELD(LevelGoal, id, TEXT), .help = "What triggers call it."},
    {FIELD(LevelGoal, text, TEXT), .help = "What the player must do."},
};
static const Schema GOAL_SCHEMA = SCHEMA_OF(LevelGoal, GOAL_FIELDS);

// There may be millions of these, so layout.c reads them by hand.
static const SchemaField CELL_FIELDS[] = {
    {"x", .type = SCHEMA_NUMBER, ANYWHERE, .help = "Of its centre: a whole number."},
    {"y", .type = SCHEMA_NUMBER, ANYWHERE, .help = "Of its centre: its layer and a half."},
    {"z", .type = SCHEMA_NUMBER, ANYWHERE, .help = "Of its centre: a whole number."},
    {"typeId", .type = SCHEMA_REFERENCE, .refers = "blocks", .help = "Its type's id or key."},
    {"isFloor", .type = SCHEMA_BOOL, .help = "It was painted as a floor."},
};
static const Schema CELL_OUTLINE = {0, CELL_FIELDS, COUNT_OF(CELL_FIELDS)};

typedef struct WrittenLevel {
    Level level;
    const Value *kind, *version, *player, *blocks, *legend, *ambience;
    ValueList boxes, layers, entities, items, triggers;
} WrittenLevel;

static const SchemaField LEVEL_FIELDS[] = {
    {FIELD(WrittenLevel, kind, VALUE), .help = "\"blocks\"."},
    {FIELD(WrittenLevel, version, VALUE), .help = "Never read."},
    {NAMED("title", WrittenLevel, level.title, TEXT), .help = "For the player."},
    {FIELD(WrittenLevel, ambience, VALUE), OUTLINE(RECORD, .record = &AMBIENCE_SCHEMA),
     .help = "Sky, fog and light, over the ROM's own."},
    {FIELD(WrittenLevel, player, VALUE), OUTLINE(RECORD, .record = &PLACING_SCHEMA),
     .help = "Where they start, and with what."},
    {FIELD(WrittenLevel, boxes, VALUE), OUTLINE(RECORD, LISTED, .record = &BLOCK_BOX_SCHEMA),
     LISTED, .help = "Boxes of blocks, laid first."},
    {FIELD(WrittenLevel, legend, VALUE),
     OUTLINE(RECORD, .shape = SCHEMA_KEYED, .record = &PLACING_SCHEMA),
     .help = "What each sign in the layers means."},
    {FIELD(WrittenLevel, layers, VALUE), OUTLINE(RECORD, LISTED, .record = &BLOCK_LAYER_SCHEMA),
     LISTED, .help = "Rows of signs, laid next."},
    {FIELD(WrittenLevel, blocks, VALUE), OUTLINE(RECORD, LISTED, .record = &CELL_OUTLINE),
     .help = "Single blocks, laid last."},
    {FIELD(WrittenLevel, entities, VALUE), OUTLINE(RECORD, LISTED, .record = &PLACING_SCHEMA),
     LISTED, .help = "Creatures."},
    {FIELD(WrittenLevel, items, VALUE), OUTLINE(RECORD, LISTED, .record = &LOOT_SCHEMA), LISTED,
     .help = "Things lying about."},
    {NAMED("entries", WrittenLevel, level.entries, RECORD), .shape = SCHEMA_KEYED,
     .record = &ENTRY_SCHEMA, .help = "Named places to arrive at."},
    {NAMED("goals", WrittenLevel, level.goals, RECORD), LISTED, .record = &GOAL_SCHEMA,
     .help = "What the player is here to do."},
    {FIELD(WrittenLevel, triggers, VALUE), OUTLINE(RECORD, LISTED, .record = &TRIGGER_SCHEMA),
     LISTED, .help = "What happens, and when."},
};
const Schema LEVEL_SCHEMA = SCHEMA_OF(WrittenLevel, LEVEL_FIELDS);

// Estatal's player has these unless the map lists their items.
static void give_stock_items(Reader *reader, Placing *player) {
    static const struct {
        const char *id;
        int count;
    } STOCK[] = {{"revolver", 24}, {"cuscuz", 6}, {"pedra", 12}};
    player->items = (StackList){ARENA_NEW(reader->arena, Stack, COUNT_OF(STOCK))};
    EACH_OF (stock, STOCK, COUNT_OF(STOCK)) {
        int thing = content_thing(reader->content, stock->id);
        if (thing != NONE)
            player->items.items[player->items.count++] = (Stack){thing, stock->count};
    }
}

static void read_player(Reader *reader, const Value *value, bool estatal, Level *level) {
    WrittenPlacing player;
    placing_read(reader, value, "player", &player);
    level->player = player.placing;
    level->portrait = player.portrait != NONE ? player.portrait
                                              : content_texture(reader->content, "ui_player_face");
    if (!value_given(value, "y"))
        level->player.at.y = 1;
    if (estatal && !level->player.has_items)
        give_stock_items(reader, &level->player);
}

static void start_on_spawn_block(const BlockContent *content, const Layout *layout,
                                 Placing *player) {
    int type = content_block_by_key(content, "PLAYER_SPAWN");
    array_each (fill, layout->fills)
        if (type != NONE && fill->type == type)
            player->at = vec3_add(blocks_centre(fill->cells.low), vec3(0, 1, 0));
}

static int count_chunks(const Layout *layout) {
    struct {
        Int3 key;
    } *seen = NULL;
    IntBox last = BOX_EMPTY;
    array_each (fill, layout->fills) {
        IntBox chunks = box_shift(fill->cells, BLOCK_CHUNK_BITS);
        if (fill->type == NONE ||
            (box_contains(last, chunks.low) && box_contains(last, chunks.high)))
            continue;
        last = chunks;
        box_each (chunk, chunks)
            hmputs(seen, ((__typeof__(*seen)){chunk}));
        if (hmlen(seen) > BLOCKS_MOST_CHUNKS)
            break;
    }
    int count = (int)hmlen(seen);
    hmfree(seen);
    return count;
}

static void check_limits(Reader *reader, const Layout *layout) {
    if (array_count(layout->npcs) >= BLOCKS_MAX_ACTORS)
        reader_error(reader, "has more than the limit of %d creatures", BLOCKS_MAX_ACTORS - 1);
    if (array_count(layout->loot) > LEVEL_MAX_PICKUPS)
        reader_error(reader, "has more than the limit of %d items", LEVEL_MAX_PICKUPS);
    if (count_chunks(layout) > BLOCKS_MOST_CHUNKS)
        reader_error(reader, "is spread over more than the limit of %d regions of %d blocks a side",
                     BLOCKS_MOST_CHUNKS, BLOCK_CHUNK_SIDE);
}

// Saves hold it. The order of an object's keys means nothing, so it does not count.
static uint64_t edition_of(const Value *value) {
    if (value->kind == VALUE_TEXT)
        return hash_bytes(0, value->text, strlen(value->text));
    if (value->kind == VALUE_NUMBER)
        return hash_bytes(1, &(double){value->number + 0.0}, sizeof(double));
    uint64_t sum = value->kind == VALUE_BOOL && value->boolean;
    for (int i = 0; i < value->count; i++) {
        const char *key = value->items[i].key;
        sum += hash_word(key ? hash_bytes(0, key, strlen(key)) : (uint64_t)i,
                         edition_of(value->items[i].value));
    }
    return hash_word(value->kind, sum);
}

Level *level_read(Reader *reader, const Value *value, const MapList *maps) {
    WrittenLevel written;
    reader_record(reader, &LEVEL_SCHEMA, value, "", &written);
    Level *level = arena_copy(reader->arena, &written.level, sizeof *level);
    level->value = value;
    level->edition = edition_of(value);
    level->ambience = reader->content->rules.ambience;
    reader_overlay(reader, &AMBIENCE_SCHEMA, written.ambience, "ambience", &level->ambience);

    Layout layout = {.player = &level->player, .estatal = !written.kind};
    level->estatal = layout.estatal;
    read_player(reader, written.player, layout.estatal, level);
    list_each (entry, level->entries)
        arrput(layout.entries, *entry);
    layout_read_boxes(reader, written.boxes, "boxes", &layout);
    layout_read_layers(reader, written.legend, written.layers, &layout);
    if (written.blocks)
        layout_read_blocks(reader, written.blocks, &layout);
    layout_read_entities(reader, written.entities, "entities", &layout);
    layout_read_items(reader, written.items, "items", &layout);
    if (!value_given(written.player, "x"))
        start_on_spawn_block(reader->content, &layout, &level->player);
    check_limits(reader, &layout);
    LIST_FROM(reader->arena, level->fills, layout.fills);
    LIST_FROM(reader->arena, level->npcs, layout.npcs);
    LIST_FROM(reader->arena, level->loot, layout.loot);
    LIST_FROM(reader->arena, level->entries, layout.entries);
    layout_free(&layout);
    triggers_read(reader, written.triggers, maps, level);
    return level;
}
