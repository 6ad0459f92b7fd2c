// The career as the player meets it: the buildings' panels, the suit pack, and the company's part
// of the HUD. The rules are the career floor's; this only shows them and passes on what is asked.
// A sandbox shows none of it. See docs/playing/career.md.
#pragma once

#include "career/career.h"
#include "play/input/actions.h"

typedef struct Shell Shell;

enum { COMPANY_BURSTS = 4 };

// Units of one material that have just been mined.
typedef struct Burst {
    int material, units;
    double until; // on the shell's clock
} Burst;

// What the screens remember, none of which is saved. The shell owns it; all-zero is a fresh start.
typedef struct Office {
    bool hides_objective;
    int board_tab;
    int steps_held;   // of the key that recovers a craft
    int take_control; // a craft to go aboard in the next step, or 0
    int tracked;      // a craft to mark on foot, and to target on the next flight, or 0
    int dropping;     // one more than the material that the pack has asked about, or 0
    Cheat cheat;      // what PANEL_CHEAT is asking about
    Burst bursts[COMPANY_BURSTS];
} Office;

// NULL in a sandbox, in a test flight, and with no game.
Career *company_career(const Shell *shell);

// Before the UI sees an event. True if it closed a panel, by the key that opened it.
bool company_event(Shell *shell, const Event *event);
void company_act(Shell *shell, Action action);
// Before and after each step of the world.
void company_control(Shell *shell, Controls *controls);
void company_observe(Shell *shell);
// After any dealing: tells its news and saves it.
void company_settle(Shell *shell);
// The same, for one that has taken the astronaut somewhere else.
void company_arrive(Shell *shell);

// Parts of the HUD. Each goes in the box that is open.
void company_describe_status(const Shell *shell);
// The status beside a panel, if there is room.
void company_describe_corner(const Shell *shell);
void company_describe_objective(const Shell *shell);
// The points across the top of the screen that the status and the objective leave free.
Range company_free_span(const Shell *shell);
void company_describe_markers(const Shell *shell);
void company_describe_door(const Shell *shell);
// Says whether it had anything to show.
bool company_describe_ending(const Shell *shell, bool cramped);
void company_describe_bursts(const Shell *shell);
void company_describe_cheat_badge(const Shell *shell);

// Panels.
void board_describe(Shell *shell);
void abandon_describe(Shell *shell);
void depot_describe(Shell *shell);
void tracking_describe(Shell *shell);
void pack_describe(Shell *shell);
void cheat_describe(Shell *shell);
void pickup_describe(Shell *shell);
