// Taking plants with the cutter, and breaking rocks with the laser. Neither changes the ground.
#pragma once

#include "world/world.h"

// After a rock or a creature, so that the player can let go before the laser digs.
#define TOOL_PAUSE_SECONDS 0.5

typedef struct AimLine {
    Vec3 from, way;
    double length;
} AimLine;

// From beside the astronaut to the ground, through the centre of the view.
AimLine harvest_line(const World *world, double reach);

// Finds the quarry of the tool in hand, once the ground has been aimed at.
void harvest_aim(World *world, double reach);
// Works on the quarry for a step, and takes it when that is done.
void harvest_work(World *world);
// Fills in what a growth on the astronaut's world would give, and says how many kinds that is.
int harvest_yields(const World *world, const Growth *growth, Yield yields[FORM_MAX_YIELDS]);
