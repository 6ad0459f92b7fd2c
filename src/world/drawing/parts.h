// The parts of a drawn map's step. For use inside this folder.
#pragma once

#include "base/random.h"
#include "world/drawing/world.h"

static inline Vec2 nose_of(double angle) {
    return vec2_quarter(vec2_of_angle(angle + PI));
}

static inline bool body_is_free(const RigidBody *body) {
    return body->mass > 0 && !body->driven;
}

// Differs with each tick and each `use`.
Random drawing_random(const DrawingWorld *world, int use);
void drawing_tell(const DrawingWorld *world, const char *name, const char *detail,
                  const Thing *subject, Vec2 at, double amount);

void drawing_award(DrawingWorld *world, double points);

// Frees what it holds, and keeps its place in the journey.
void drawing_clear(DrawingWorld *world);
// Fills an empty one as its map was drawn.
void drawing_populate(DrawingWorld *world);
// Puts the ship at rest in a zone, or for NULL in the map's spawn.
void drawing_spawn(DrawingWorld *world, const Zone *entry);
bool drawing_zone_holds(const Zone *zone, Vec2 point);

// Moves every body on, and bounces and hurts those that collide.
void drawing_step_bodies(DrawingWorld *world);

// Turrets, guns and shots.
void drawing_step_combat(DrawingWorld *world, bool ship_fires);
// `cause` is the happening's detail if it is the ship.
void drawing_wreck(DrawingWorld *world, Thing *thing, const char *cause);

// Zones, bounds, the countdown, new ships and the ending.
void drawing_step_travel(DrawingWorld *world);
void drawing_arrive(Realm *realm, const Arrival *arrival);

void drawing_write(const Realm *realm, Capture *out);
// Into one that has just been populated.
bool drawing_read(DrawingWorld *world, Span bytes, const char *file, Error *error);
