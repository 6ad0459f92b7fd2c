// For this folder: one step of one module's crew, and the pieces that it is made of.
#pragma once

#include "base/random.h"
#include "world/crew/crew.h"
#include "world/world.h"

#include <stdlib.h>

// A worn cell, and where to stand to mend it.
typedef struct Repair {
    Spot cell, station;
} Repair;

typedef struct Watch {
    World *world;
    const CrewRules *rules;
    Vessel *vessel;
    Module *module;
    Crew *crew;
    Random random;
    bool contested; // boarders are inside
    Repair *jobs;   // stb_ds array: those that nobody has. It is filled only on a beat of 0.
} Watch;

static inline int spot_steps(Spot from, Spot to) {
    return abs(to.x - from.x) + abs(to.y - from.y);
}

// paths.c

bool path_is_open(const Assembly *ship, Spot from, Side way);
// The nearest of the goals that can be walked to, or -1. It keeps to the routes where they serve.
// `way` gets the first step, unless that goal is `from`.
int path_search(const Assembly *ship, Spot from, const Spot *goals, int count, Side *way);
// Sets the hand's goal and way by that search, and gives the same result.
int hand_head_for(const Watch *watch, Crewman *hand, const Spot *goals, int count);

// muster.c

void crew_muster(const CrewRules *rules, Module *module, int faction);
// Where its bridge is flown from. False if it has none that can be entered.
bool crew_helm(const Module *module, Spot *spot);
void watch_report(const Watch *watch, WorldEventKind kind, Spot spot, const char *text);

// mending.c

void mending_list_jobs(Watch *watch);
// Keeps the hand on their job, or gives them the nearest. False if there is none.
bool mending_plan(Watch *watch, Crewman *hand);
void mending_work(Watch *watch, Crewman *hand);

// fighting.c

bool crew_hates(const World *world, int faction, int other);
// Shoots at the nearest enemy in sight. False if there is none, or they should get closer.
bool fighting_engage(Watch *watch, Crewman *hand);
// Each is false if the hand has nowhere to go for it.
bool fighting_plan_defence(Watch *watch, Crewman *hand);
bool fighting_plan_storm(Watch *watch, Crewman *hand);
// Takes away the fallen, and those whose part is gone.
void fighting_count_losses(Watch *watch);
void fighting_seize(Watch *watch);

// party.c

// The player's order, for the craft that they fly.
void party_order(World *world, Vessel *vessel);
// Sends one through any port that leads to an enemy. A raider that lies alongside one
// also crosses to it.
void party_consider(Watch *watch, double seconds);
// Sends one who is away from home back to it. False if there is no way.
bool party_plan_return(Watch *watch, Crewman *hand);
// Moves those who have reached their way out into the module beyond it.
void party_disembark(Watch *watch);

// stored.c

Value *crews_write(const World *world, const SchemaContext *context);
void crews_read(World *world, const SchemaContext *context, const Value *value);
