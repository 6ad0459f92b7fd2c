// The tables of block maps and their content, which world/blocks/files/reader.h reads.
#pragma once

#include "rom/schema.h"

extern const Schema BLOCK_RULES_SCHEMA, AMBIENCE_SCHEMA, BLOCK_TYPE_SCHEMA, ITEM_TYPE_SCHEMA,
    NPC_TYPE_SCHEMA, TEXTURE_SCHEMA, FACTION_SCHEMA;
extern const Schema LEVEL_SCHEMA, BLOCK_BOX_SCHEMA, BLOCK_LAYER_SCHEMA, PLACING_SCHEMA, LOOT_SCHEMA,
    TRIGGER_SCHEMA;
