// How flights begin and end.
#pragma once

#include "career/career.h"

// Whether a design is of known parts from this ROM, and can be paid for.
bool flight_can_launch(const Career *career, const Blueprint *blueprint, Error *error);
// Pays, recovers whatever is standing on the pad, and puts the ship there with the astronaut
// aboard.
bool flight_launch(Career *career, const Blueprint *blueprint, Error *error);

typedef enum EndingKind {
    ENDING_NONE,    // not aboard, or not down and still
    ENDING_RECOVER, // near the colony: the craft is refunded and its hold unloaded
    ENDING_LEAVE,   // elsewhere: it stays, and the crew goes to the Tracking Station
} EndingKind;

typedef struct Ending {
    EndingKind kind;
    double refund;
} Ending;

Ending flight_ending(const Career *career);
bool flight_end(Career *career, Error *error);

// What it costs to be fetched home from where the astronaut is; never more than the company has.
double pickup_fee(const Career *career);
// Never refused. A craft that they are in stays where it is.
void pickup_call(Career *career);

// Metres to the colony: over the ground on home, and otherwise in a straight line.
double colony_distance(const Career *career, int body, Vec3 point_on_its_ground);
// Stands the astronaut at a building's door.
void flight_return_to(Career *career, Building building);
