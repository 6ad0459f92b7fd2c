// Going aboard and stepping out.
#pragma once

#include "world/world.h"

// Obeys `board` and `take_control`.
void boarding_step(World *world, const Controls *controls);
// From anywhere. The craft that they leave has its throttle cut.
void boarding_enter(World *world, Vessel *vessel);
// Takes them out of their craft, if they are in one, and cuts its throttle. Place them next.
void boarding_leave(World *world);
// Puts them outside the hatch of the craft that they are in.
void boarding_step_out(World *world, Vessel *vessel);
// Keeps the astronaut with their craft after it has moved, or sets them down if its bridge is gone.
void boarding_follow(World *world);
// Cuts its engines and its autopilot, as its pilot leaves the helm. `vessel` may be NULL.
void boarding_let_go(Vessel *vessel);
