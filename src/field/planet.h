// A body's untouched ground, from its Landform: relief, landmarks, craters, caves and veins of ore.
// Points are in metres in its ground frame. Saves hold only edits, so any change to these samples
// needs a new PLANET_GENERATOR, and the old one kept for old saves.
#pragma once

#include "field/source.h"
#include "space/rules.h"

enum { PLANET_GENERATOR = 1 };

// What a planet's paint slots mean. The archetype's ores follow in order.
typedef enum PlanetSlot { SLOT_SOIL, SLOT_CORE, SLOT_SEA_ICE, SLOT_FIRST_ORE } PlanetSlot;

// The material that a slot stands for, as an index in the ROM's.
int planet_material(const Archetype *kind, int slot);

// A world of rolling hills, with no sea and 1.5 m voxels, for when there is no system to take one
// from. Metres.
Landform planet_plain_landform(int seed, double radius, double relief, double cave_depth);

// Copies what it needs.
Source *planet_create(const Landform *land, const Ore *ores, int ore_count);

// These see the natural surface, with no caves or edits, and need no cache.
// How far a point is under it; negative above it.
double planet_depth(const Source *planet, Vec3 point);
// The point of it that lies along a unit vector from the centre.
Vec3 planet_surface(const Source *planet, Vec3 direction);
// Whether ore at a point is at the heart of its vein.
bool planet_vein_is_rich(const Source *planet, Vec3 point);
// No ground is farther from the centre than the range's top; none is lower than its bottom.
Range planet_radii(const Source *planet);
