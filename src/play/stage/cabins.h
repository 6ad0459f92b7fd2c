// The life of the inside view: crew, boarders, scars and breaches, and where it is worth looking.
#pragma once

#include "play/stage/props.h"
#include "ship/hull/manikin.h"

// The meshes that it draws with. All-zero has none yet.
typedef struct Cabins {
    Arena arena;
    Manikin manikins[2]; // the player's side, then strangers
    Mesh scars[2];       // a scorch, then a hole
} Cabins;

// The craft whose inside is shown: one that the player's party is storming, or else their own.
const Vessel *cabins_watched(const World *world);
// The box round its busy hands, in its shape. If none is busy it is round them all, and this is
// false.
bool cabins_find_action(const Vessel *vessel, Vec3 *low, Vec3 *high);
// `like` gives the shelter and the pose of the vessel's shape. From outside, only those who are
// crossing to it are seen.
void props_add_cabins(Props *props, Cabins *cabins, const World *world, const Moment *moment,
                      const Vessel *vessel, SceneMesh like, bool inside);
