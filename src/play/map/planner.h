// Shaping a planned burn with keys and handles. Every function gives back a changed node, and none
// touches the world.
#pragma once

#include "play/input/keyboard.h"
#include "play/map/chart.h"

// The keys that push each way, in the order of a chart's handles.
extern const Action BURN_ACTIONS[HANDLE_COUNT];

// All-zero is at rest.
typedef struct Planner {
    int held[ACTION_COUNT]; // how many steps each key has been down for
    bool fine;              // everything moves a tenth as far
} Planner;

// An empty burn at a useful place: the apoapsis, or else a little way ahead.
Node planner_new_node(const World *world, const Vessel *vessel);
// Call once for each step of plan mode. True if the keys changed the node.
bool planner_step(Planner *planner, const World *world, const Keyboard *keyboard, Node *node);
// As if a handle were pulled out by this many points.
Node planner_pull(const Planner *planner, const World *world, Node node, int handle, double points);
// Slides it by whole orbits. It stays put if that would be in the past, or the path ends first.
Node planner_lap(const World *world, Node node, int laps);
