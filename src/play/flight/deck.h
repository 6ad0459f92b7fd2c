// The flight deck: the instruments and switches that are drawn over the world while aboard. It only
// reads the world. Its buttons press the same actions as the keys.
#pragma once

#include "ship/stats.h"

typedef struct Shell Shell;
typedef struct Ui Ui;
typedef struct Vessel Vessel;
typedef struct World World;

// What is too dear to work out for every frame. The shell owns it; all-zero is empty.
typedef struct StageList {
    Arena arena;
    ShipStats stats;
    uint64_t serial; // of the module, when that was worked out
    int fired;
    double fuel, tick;
} StageList;

void deck_describe(Shell *shell);
double deck_card_width(const Ui *ui);
// "Landed on Tessa".
const char *deck_situation(Ui *ui, const World *world, const Vessel *vessel);
// After each step: tells the player what has just happened to the craft that they were aboard, or
// are now.
void deck_report(Shell *shell, int was_aboard);
