// The readers and writers of block maps and their content, as they call each other and as
// BLOCKS_KIND calls them.
#pragma once

#include "world/blocks/files/reader.h"
#include "world/blocks/files/schemas.h"
#include "world/blocks/world.h"

// All the config modules, and every block map, whose Level goes in its entry's `checked`.
void block_content_read(WorldContent *world);

// Parts of that. A record's key, id and thing are known before it is read.
void rules_read(Reader *reader, const Value *module, BlockContent *content);
void block_type_read(Reader *reader, const Value *record, BlockType *type, Thing *thing);
void item_type_read(Reader *reader, const Value *record, ItemType *type, Thing *thing);
void npc_type_read(Reader *reader, const Value *record, NpcType *type);
void factions_declare(Reader *reader, const Value *module, BlockContent *content);
// Once every faction has been mentioned.
void factions_relate(Reader *reader, const Value *module, BlockContent *content);

// How far above the floor a map's items start.
#define LOOT_HEIGHT 0.2

// What a map's readers gather, in stb_ds arrays.
typedef struct Layout {
    Fill *fills;
    Placing *npcs;
    Loot *loot;
    Entry *entries;
    Placing *player; // where to put it, if a legend marks it
    bool estatal;    // the map names no kind, so that engine's quirks apply
    double volume;   // of all the fills
} Layout;

typedef LIST(const Value *) ValueList;

// `maps` are those that its exits may lead to.
Level *level_read(Reader *reader, const Value *value, const MapList *maps);
// Each adds to a layout.
void layout_read_blocks(Reader *reader, const Value *blocks, Layout *layout);
void layout_read_boxes(Reader *reader, ValueList boxes, const char *path, Layout *layout);
void layout_read_layers(Reader *reader, const Value *legend, ValueList layers, Layout *layout);
void layout_read_entities(Reader *reader, ValueList entities, const char *path, Layout *layout);
void layout_read_items(Reader *reader, ValueList items, const char *path, Layout *layout);
void layout_free(Layout *layout);
// From two opposite corners, in any order.
IntBox layout_box(Vec3 from, Vec3 to);

// An entity, the player or a sign of a legend, as it is written.
typedef struct WrittenPlacing {
    Placing placing;
    const char *entity_type, *entry;
    int portrait, selected_block, item, amount;
    int block, height, floor, above;
    bool is_player;
} WrittenPlacing;

void placing_read(Reader *reader, const Value *value, const char *path, WrittenPlacing *out);
void triggers_read(Reader *reader, ValueList triggers, const MapList *maps, Level *level);

// Copies an stb_ds array into a LIST in an arena.
#define LIST_FROM(arena, list, array)                                           \
    ((list).items = arena_copy(arena, array, arrlenu(array) * sizeof *(array)), \
     (list).count = array_count(array))

void block_world_write(const Realm *realm, Capture *out);
Realm *block_world_read(const WorldContent *content, const MapEntry *map, Span bytes,
                        const char *file, Error *error);
// Like block_world_begin, with a level that is not the map's own. `map` must last as long.
bool block_world_begin_imported(BlockWorld *world, const Value *map, const char *file,
                                Error *error);
