// Finds content by the names and numbers that files call it, in sorted tables in the ROM's arena.
#pragma once

#include "world/blocks/content.h"

typedef struct Name {
    const char *text; // "" in a table of numbers
    int number, index;
} Name;

typedef LIST(Name) NameTable;

typedef struct BlockIndex {
    NameTable textures, block_keys, block_ids, npc_keys, npc_ids, things, item_keys;
} BlockIndex;

// Call it once a table is filled. Of equal names, the one with the lowest index is found.
void names_sort(NameTable *table);
// In "textures", "blocks", "npcs", "things", or "factions" and "sides", which adds those that are
// only mentioned. NONE if it is not there.
int names_find(const BlockContent *content, const char *catalogue, const Value *name);
// NONE once there are BLOCKS_MAX_FACTIONS.
int names_add_faction(BlockContent *content, const char *id);
