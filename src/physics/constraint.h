// What solver.c hands to its kernel: bodies and contacts as floats, relative to where they start.
#pragma once

#include "base/simd.h"
#include "physics/contact.h"

enum { SUBSTEPS = 4 };

// Number 0 is all that does not move.
typedef struct Mover {
    float velocity[3], spin[3];
    float moved[3], turned[3];      // so far in this step
    float speeding[3], spinning[3]; // what forces add in a substep
    float inverse_mass, inverse_inertia[3][3];
} Mover;

// What a contact pushed with in a substep. The next step starts from it.
typedef struct Impulses {
    float normal[CONTACT_POINTS], friction[3], twist;
} Impulses;

typedef struct Constraint {
    int movers[2];
    float normal[3], tangent[3];
    float arms[2][3];                 // from each centre of mass to the middle of the patch
    float offsets[CONTACT_POINTS][3]; // from there to each point
    float gaps[CONTACT_POINTS];       // a point that is not there has a huge one
    float friction;
    float hertz, damping;
    bool sprung; // its spring is real, so the speed that it adds is left in
    Impulses impulses;
    float strongest; // out: the most that any point pushed with
} Constraint;

// Constraints that share no moving body, and so can be solved at once and in any order.
typedef struct Colour {
    Constraint **constraints; // stb_ds array
} Colour;

KERNEL_DECLARE(void, constraints_solve,
               (Mover * movers, int mover_count, const Colour *colours, int colour_count,
                float seconds, Arena *scratch));
