// The geometry of shooting: where a barrel points, how a turret turns, and how far to lead.
#pragma once

#include "world/world.h"

// In the vessel's shape.
typedef struct Barrel {
    Vec3 pivot, muzzle, direction;
} Barrel;

Barrel gunnery_barrel(const Module *module, int index);
// Whether a shot from it would miss its own ship.
bool barrel_is_clear(const Vessel *vessel, Barrel barrel);
// Turns a turret for one step toward a direction in the shape, as far as its arc lets it. Returns
// the angle that is still between the two.
double gunnery_swivel(Module *module, int index, Vec3 direction);

// A vessel in a body's ORBIT frame.
typedef struct Stand {
    int body;
    Pose pose; // of its shape
    Vec3 velocity;
    bool falling; // nothing bears it up
} Stand;

Stand gunnery_stand(const World *world, const Vessel *vessel, int body);
// The line to fire along from a point of one shape, to hit a point of another. It is as long as the
// shot's flight. `speed` may be infinite.
Vec3 gunnery_lead(const World *world, const Stand *own, Vec3 from, const Stand *other, Vec3 to,
                  double speed);
