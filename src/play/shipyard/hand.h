// What the pointer carries: a part from the palette, a copy, or parts of the draft being moved.
// It works out the draft as it would be if they were put down, for the ghost and for the edit
// alike.
#pragma once

#include "play/shipyard/draft.h"

typedef struct Held {
    Placement placement; // from the hand's corner, which is the bottom left of all that it holds
    int origin;          // the draft's part that it moves, or SHIP_NONE for a new one
    int twin;            // the draft's part that follows it in the mirror, or SHIP_NONE
} Held;

// All-zero is an empty hand.
typedef struct Hand {
    Held *held; // stb_ds array
    Spot size;
    Vec3 grip; // the pointer's place, in cells from the corner
} Hand;

// Both are stb_ds arrays.
typedef struct Proposal {
    Placement *parts;
    int *ghosts; // those of `parts` that are new or have moved
    bool blocked;
} Proposal;

// New parts, gripped by their middle.
void hand_take(Hand *hand, const Placement *parts, int count);
// Parts of the draft, gripped at a point of the grid. If `mirrored`, their twins follow.
void hand_lift(Hand *hand, const Draft *draft, const int *parts, bool mirrored, Vec3 point);
void hand_free(Hand *hand);
bool hand_is_moving(const Hand *hand);

// A quarter turn anticlockwise.
void hand_turn(Hand *hand);
void hand_flip(Hand *hand);

// Where the corner lands with the pointer at a point of the grid.
Spot hand_corner(const Hand *hand, Vec3 point);
// If `mirrored`, new parts come with their reflections, where those have room.
void hand_propose(const Hand *hand, const Draft *draft, Spot corner, bool mirrored,
                  Proposal *proposal);
void proposal_free(Proposal *proposal);
