// Edits what somebody carries: the `inventory` of blocks and the `itemInventory` of the player, a
// creature or a preset.
#pragma once

#include "editor/inventory/things.h"

#define PRESETS_FILE "config/inventory-presets.json"

// All-zero shows the items.
typedef struct InventoryPane {
    int shows_blocks;
    bool is_adding;
    UiList catalogue;
    Form form;
} InventoryPane;

// The edited owner, with a step of the history begun, or NULL. If it `is_wide` the catalogue is
// always beside the contents.
const Value *inventory_describe(Editor *editor, InventoryPane *pane, const Value *owner,
                                bool is_wide);
void inventory_free(InventoryPane *pane);
