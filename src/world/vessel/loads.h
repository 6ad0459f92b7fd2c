// The forces on a vessel in one step, summed on its own axes about its centre of mass.
#pragma once

#include "world/vessel/vessel.h"

typedef struct Loads {
    Vec3 force, torque;
} Loads;

// `point` is in the vessel's shape.
static inline void loads_add(Loads *loads, const Vessel *vessel, Vec3 force, Vec3 point) {
    loads->force = vec3_add(loads->force, force);
    loads->torque =
        vec3_add(loads->torque, vec3_cross(vec3_sub(point, vessel->body.centre), force));
}

// A direction in the vessel's frame, on its own axes.
static inline Vec3 vessel_local(const Vessel *vessel, Vec3 direction) {
    return quat_rotate(quat_inverse(vessel->body.pose.rotation), direction);
}

// Gravity and the two forces of a turning frame, halfway through a step of so many seconds.
Vec3 fall_in_ground_frame(const World *world, Frame frame, Motion motion, double seconds);
double air_density_at(const Body *body, double radius);
// All of its drag along a unit flow on its own axes, in newtons at unit density and speed, if its
// armed parachutes were so far open.
double air_drag_area(const World *world, const Vessel *vessel, Vec3 flow, double open);
// Whether an armed one that takes so many seconds to open starts to, in air.
bool parachute_is_due(const World *world, double height, double climb, double seconds);
// Drag, fins and parachutes; also heats it. For a vessel in its ground frame.
void loads_add_air(Loads *loads, World *world, Vessel *vessel);
// Buoyancy and the water's drag. Likewise.
void loads_add_water(Loads *loads, World *world, Vessel *vessel);
