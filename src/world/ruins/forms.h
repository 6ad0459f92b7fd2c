// config/ruins.json: the block maps that are set into planets, and how their creatures and items
// look there. It lives in the ROM's arena. See docs/reference/ruins.md.
#pragma once

#include "rom/model.h"
#include "world/blocks/level.h"

enum { RUINS_MAX_FORMS = 32, RUIN_MAX_SIDE = 96 };

typedef struct RuinForm {
    const char *id, *name, *map;
    const char *find; // a material's id, or "" if it is enough to go in
    double odds;
    bool on_moon, on_home;
    double depth;

    // Worked out on reading. Places are in the map's own frame.
    int find_index; // or NONE
    const MapEntry *entry;
    IntBox bounds;
    Int3 start, outward; // the player's cell, and a step from there toward the way in
    Vec3 threshold;      // where that line leaves the bounds
} RuinForm;

// What a creature or an item is on a planet.
typedef struct RuinFigure {
    const char *id, *model, *material; // the last two may be ""
    Model figure;
    int material_index; // or NONE
} RuinFigure;

typedef LIST(RuinFigure) RuinFigures;

typedef struct RuinRules {
    LIST(RuinForm) ruins;
    RuinFigures guards, items;
} RuinRules;

extern const Schema RUIN_RULES_SCHEMA;

// A ROM without the file has no ruins. Read the blocks' content and the materials first.
const RuinRules *ruin_rules_read(const WorldContent *content);
// By a creature's key or an item's id. NULL if it is not listed.
const RuinFigure *ruin_figure(RuinFigures figures, const char *id);
