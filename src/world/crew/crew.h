// Crew, who mend ships and fight for them. Each module owns its Crew; this aspect musters, steps
// and saves them all. See docs/playing/crew.md.
#pragma once

#include "world/aspect.h"
#include "world/vessel/vessel.h"

// config/crew.json
typedef struct CrewRules {
    int most;
    double walk_speed, climb_speed; // cells a second
    double mend_rate;
    double hit_points, heal_seconds;
    double pistol_damage, pistol_reload, pistol_accuracy, beaten_accuracy;
    int pistol_range;
    int party;
    double boarder_armour, crossing_speed, crossing_reach, seize_seconds, patience;
} CrewRules;

extern const Schema CREW_RULES_SCHEMA;
extern const Aspect CREW_ASPECT;

// It lives in the ROM's arena.
const CrewRules *crew_rules_read(Rom *rom);

// A blow to all who stand in a cell.
void crew_wound(const CrewRules *rules, Module *module, Spot spot, double hit_points);

// From -1 to 1, and unlike that of those in the next berths. It sets their pace, and where they are
// drawn in a cell, so that those who set out together do not move as one.
double crewman_quirk(const Crewman *hand);
// Cells a second, along their way.
double crewman_speed(const CrewRules *rules, const Crewman *hand);

// How things stand in a vessel, as a faction sees it.
typedef struct Roll {
    int own, others; // aboard, or crossing to it
    int menders;     // of its own: those who are not officers
    int boarders;    // of any faction but the holder's
    double seizure;
} Roll;

Roll crew_roll(const Vessel *vessel, int faction);
// The first vessel that the player's hands are storming or crossing to, or NULL.
const Vessel *crew_stormed(const World *world);
// Whether any of its hands is alive in another vessel, or crossing to one.
bool crew_is_away(const World *world, const Vessel *vessel);
// Why a vessel cannot send a boarding party to its target now, in a sentence; or NULL.
const char *crew_party_hindrance(const World *world, const Vessel *vessel);
// The middle of a cell, in the vessel's shape.
Vec3 crew_cell_point(const Module *module, Spot spot);
