// What a fight between ships looks like: tracers, missiles and their trails, and the holes that
// they leave. The effects are the ROM's "tracer" and "rocket".
#pragma once

#include "play/stage/props.h"

void props_add_shots(Props *props, const World *world, const Moment *moment);
// `pose` is that of the module's grid, in the scene.
void props_add_holes(Props *props, const Module *module, Pose pose);
// After each step.
void fire_trail_missiles(Particles *particles, const World *world, double seconds);
