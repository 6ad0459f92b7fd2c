// The parts of this folder, as they call each other.
#pragma once

#include "base/random.h"
#include "world/fauna/fauna.h"

// dens.c
Breeds breeds_roll(World *world, int index);
enum { DEN_TICKS = 32 }; // between looks at one den

// Brings out the herds that the astronaut has come near, of those whose turn it is.
void dens_visit(World *world);
// Forgets the herds that have been left behind.
void dens_forget(World *world);
// How many metres a point is inside what a form keeps out of: the sea, and the colony's
// surroundings. Negative where it may go.
double dens_trespass(const World *world, const CreatureForm *form, Vec3 point);
// The natural surface at a point picked within `metres` of another.
Vec3 dens_spot_near(const World *world, Vec3 point, double metres, Random *random);

// instincts.c. Gives the level velocity that it wants.
Vec3 instincts_decide(World *world, Creature *creature);

// fauna.c
// Spreads work over steps: true once in every `period`, a power of two.
bool creature_has_turn(const World *world, const Creature *creature, int period);

// stored.c
Value *fauna_write(const World *world, const SchemaContext *context);
// Once the breeds are rolled. An animal of a form that the world no longer has is left out.
void fauna_read(World *world, const SchemaContext *context, const Value *value);
