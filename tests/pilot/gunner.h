// A scripted player of block maps. It sends only keys and mouse motion, fights what it can see,
// takes a moment to react, turns no faster than a hand and misses now and then.
#pragma once

#include "play/session/shell.h"
#include "support/check.h"
#include "world/blocks/cells.h"

typedef struct Gunner {
    Shell *shell;
    Random random;
    double tremor; // radians that its aim wanders by

    int target, seen_at, sidestep;
    double drift[2];
    Int3 *path; // stb_ds array, the next cell last
    int plan_at;

    double hurt, lowest_hp; // since they were last reset
} Gunner;

typedef enum ErrandKind {
    ERRAND_GO,
    ERRAND_USE,
    ERRAND_BREAK,
    ERRAND_BLAST,
    ERRAND_WAIT
} ErrandKind;

// It goes to a cell, uses it, shoots or blasts it away, or stands by until it is air.
typedef struct Errand {
    ErrandKind kind;
    Int3 cell;
    bool secret;
} Errand;

BlockWorld *gunner_world(const Gunner *gunner);
// False if the player dies. Taking too long fails the test.
bool gunner_run(Gunner *gunner, Errand errand);

// scouting.c

// Whether the errand can be done with the feet in this cell.
bool scout_is_placed(const BlockWorld *world, Errand errand, Int3 feet);
// There is room to stand here, on something harmless.
bool scout_is_safe(const BlockWorld *world, Int3 feet);
// Fills an stb_ds array with the way to something useful nearby, or else to the errand.
void scout_plan(const BlockWorld *world, Errand errand, Int3 **path);
