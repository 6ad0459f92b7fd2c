// The ROM's content that the simulation needs. It lives in the ROM's arena.
#pragma once

#include "ship/catalogue.h"
#include "space/rules.h"
#include "world/maps.h"
#include "world/nature/forms.h"
#include "world/vessel/rules.h"

// config/astronaut.json. Metres and seconds.
typedef struct Suit {
    double height, radius;
    double walk_speed, sprint_speed, swim_speed, jump_speed;
    double steepest; // degrees of slope that can be stood on
    double jet_lift; // acceleration, on top of cancelling gravity
    double jet_speed, jet_seconds, jet_recharge_seconds;
    double recovery; // health a second
} Suit;

typedef struct Laser {
    double reach, bite_radius, speed, spin_up, bite_seconds;
    double focus_radius, focus_gain, focus_seconds;
    double heat_loss, heat_seconds, cooling_seconds;
    double damage; // a second
} Laser;

typedef struct Cutter {
    double reach;
} Cutter;

typedef struct Spade {
    double reach, radius, speed;
} Spade;

// config/tools.json
typedef struct ToolRules {
    Laser laser;
    Cutter cutter;
    Spade spade;
} ToolRules;

typedef struct WorldContent {
    Rom *rom;
    MapList maps;

    // Each kind's part is read only if the ROM has a map of that kind. Star systems use the
    // blocks' part too, for their buildings, creatures and factions.
    const struct BlockContent *blocks;
    struct DrawingContent *drawings; // its drawings may be replaced in play
    SystemRules system;
    Forms forms;
    struct PropKind **prop_kinds; // the first of those that have been read; see world/scenery.h
    Suit suit;
    ToolRules tools;
    ShipCatalogue ships;
    FlightRules flight;
    const struct BuildRules *building;
    const struct FaunaRules *fauna;
    const struct RuinRules *ruins;
    const struct BattleRules *battle;
    const struct CrewRules *crew;

    // Set by a floor above, if the ROM has a game for them.
    const struct WorldHooks *hooks;
    const void *hook_content;
    const struct ScriptHooks *scripts;
} WorldContent;

// Reads all of it and checks every map. Says whether that added no error to the ROM's problems.
bool world_content_read(Rom *rom, WorldContent *content);
// For SYSTEM_KIND: the part of that which star systems need. Each one's entry keeps its SystemMap.
void world_content_read_system(WorldContent *content);
// The star system of that name or, for NULL, the first.
const MapEntry *world_content_system(const WorldContent *content, const char *name, Error *error);
// An index in the ROM's materials, or -1.
int material_find(const WorldContent *world, const char *id);

extern const Schema SUIT_SCHEMA, TOOL_RULES_SCHEMA;
