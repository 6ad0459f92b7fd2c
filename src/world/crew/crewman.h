// The people in one grid of a vessel: its own hands, and any who have boarded it. They stand in the
// cells of its central layer, and keep no path, so nothing goes stale when it is assembled again.
#pragma once

#include "ship/assembly.h"

typedef enum Duty {
    DUTY_REST,   // at their berth, or on the way there
    DUTY_ROUND,  // looking at a console
    DUTY_MEND,   // the cell `aim`
    DUTY_DEFEND, // making for the nearest boarder
    DUTY_LEAVE,  // making for a port or the outer hatch, bound for the vessel `bound`
    DUTY_CROSS,  // in space, between the vessel `bound` and the cell `at`
    DUTY_STORM,  // making for the bridge
} Duty;

typedef enum Act { ACT_STAND, ACT_WALK, ACT_WORK, ACT_SHOOT } Act;

typedef struct Crewman {
    int faction;
    bool officer;  // of the bridge: fights there, but never leaves it
    Spot berth;    // in their own ship
    int home;      // that vessel's id while they are away from it, or 0
    double health; // 0 to 1

    Spot at;
    int part;      // that has that cell
    Side way;      // that they last set out by
    double stride; // 0 to 1: toward the next cell, or of a crossing

    Duty duty;
    Act act;
    Spot goal, aim; // where they are going, and what they work on or shoot at
    int bound;
    double patch; // hit points of work done on the cell, which is whole once there is enough
    double wait;  // seconds: to the next shot or the end of a round, or all that a crossing takes
} Crewman;

// Where one fell. It is only for show, and is not saved.
typedef struct Fallen {
    Spot at;
    int faction;
    double tick;
} Fallen;

enum { FALLEN_KEPT = 4 };

// All-zero has yet to be mustered.
typedef struct Crew {
    bool mustered;
    int faction;                // that holds this grid
    Crewman *hands;             // stb_ds array
    int beat;                   // steps since those who stand last looked about them
    double seizure;             // 0 to 1: how near boarders are to having the bridge
    double lull;                // seconds that it has had an enemy open to boarding
    Fallen fallen[FALLEN_KEPT]; // the latest first
} Crew;

static inline bool hand_is_boarder(const Crew *crew, const Crewman *hand) {
    return hand->faction != crew->faction;
}

// Moves those who stand in a piece that has snapped off, from 1, out of `crew` and into the result.
Crew crew_take_piece(Crew *crew, const Assembly *assembly, int piece);
