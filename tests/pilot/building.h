// The pilot as a builder.
#pragma once

#include "pilot/pilot.h"
#include "world/structures/outposts.h"

// Brings the crosshair onto a point of the ground frame.
void pilot_aim_at(Pilot *pilot, Vec3 point);
// Takes out the builder, with that block of its palette.
void pilot_choose_block(Pilot *pilot, const char *id);
// Presses on a point, drags so many cells across the grid, and lets go. It must not be refused.
void pilot_lay(Pilot *pilot, const char *id, Vec3 point, Int3 drag);
// Mines round where it stands until the pack is full, or the time is up.
void pilot_quarry(Pilot *pilot, double seconds);
// Throws away what would push the soil out of the pack.
void pilot_drop_ore(Pilot *pilot);
// Clicks every row of the pack into the store nearby.
void pilot_stow_all(Pilot *pilot);
