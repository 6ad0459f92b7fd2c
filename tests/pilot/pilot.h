// A scripted pilot. It plays as a player does: it presses the keys of the action table, and reads
// the instruments, the map's predictions and the lie of the land. Whatever goes wrong fails the
// test, with the pilot's last words.
#pragma once

#include "play/session/shell.h"
#include "support/check.h"
#include "world/vessel/instruments.h"

typedef struct Pilot {
    Shell *shell;
    World *world;
    const char *doing;
    int heard[HAPPENED_WARP_STOPPED + 1]; // events of the flown craft, by kind
    int pickups;
    bool fights; // so it may lose parts
} Pilot;

// hands.c

// Aboard a ready-made ship on the pad. A radius of 0 leaves it to the seed.
Pilot pilot_begin(int seed, double radius, const char *ship);
void pilot_end(Pilot *pilot);
void pilot_require(Pilot *pilot, bool met, const char *what);
// Names what it is about to do, for failures; with PILOT_LOG set, prints that too.
void pilot_note(Pilot *pilot, const char *doing);

const Vessel *pilot_craft(Pilot *pilot);
const Body *pilot_body(Pilot *pilot);
Instruments pilot_reads(Pilot *pilot);

// A key stays as it was set. The rest take time.
void pilot_hold(Pilot *pilot, Action action, bool down);
void pilot_step(Pilot *pilot);
void pilot_tap(Pilot *pilot, Action action);
void pilot_wait(Pilot *pilot, double seconds);
// Warps as fast as it dares, until then or until the game stops it.
void pilot_warp_to(Pilot *pilot, double time);
void pilot_pick_target(Pilot *pilot, Target target);
void pilot_enter_node(Pilot *pilot, Node node);

// errands.c

// Standing at the colony, in slot 1 of a fresh home.
Pilot pilot_begin_career(int seed);
void pilot_click(Pilot *pilot, const char *label);
// Walks to its door and goes in. Lost in the caves, it calls for a pickup first.
void pilot_enter(Pilot *pilot, Building building);
void pilot_call_pickup(Pilot *pilot);
// The craft, which is down near the colony.
void pilot_recover(Pilot *pilot);
// Presses a cheat's key, and agrees if it is asked.
void pilot_cheat(Pilot *pilot, Action cheat);
// Leaves by the pause menu, and goes on from the slot in a new shell, which must give the same
// world. Pointers into the old one are then stale.
void pilot_save_and_reload(Pilot *pilot);

// navigator.c

// How bad a planned path is, in metres of error. `aim` is the search's own.
typedef double PlanCost(Pilot *pilot, const Plan *plan, const void *aim);

typedef struct Search {
    PlanCost *cost;
    const void *aim;
    Range times;    // of the node
    Range prograde; // where to start looking
    int tries;      // along `times`
} Search;

Node pilot_search(Pilot *pilot, Search search);
// The node that makes the orbit round, at a time on the present path.
Node pilot_rounding(Pilot *pilot, double time);
// The node that leaves the craft with a velocity, on the stars' axes.
Node pilot_matching(Pilot *pilot, double time, Vec3 velocity);
Coast pilot_foresees(Pilot *pilot, double time);
void pilot_fly_node(Pilot *pilot, Node node);
// Just clear of air and hills.
double parking_radius(const Body *body);
// From an orbit to a parking orbit round a moon, the parent or another planet.
void pilot_travel_to(Pilot *pilot, int body);

// surface.c

void pilot_climb_to_orbit(Pilot *pilot, double radius);
void pilot_land_on_legs(Pilot *pilot);
void pilot_take_a_walk(Pilot *pilot);
void pilot_splash_down(Pilot *pilot);
// Drops all but the capsule, opens the parachutes and waits until it is down.
void pilot_parachute(Pilot *pilot);
// From a low orbit of home to where a career can recover it, on parachutes and legs.
void pilot_come_home(Pilot *pilot);

// rendezvous.c

// Stops beside the craft that is the target.
void pilot_rendezvous(Pilot *pilot);
void pilot_dock_by_autopilot(Pilot *pilot);
void pilot_dock_by_hand(Pilot *pilot);

// walking.c

// Drags the view round to a direction and a pitch, in one step.
void pilot_look(Pilot *pilot, Vec3 toward, double pitch);
// Likewise, so that the camera's line meets a point. The camera moves as it turns, so call it
// again.
void pilot_glance_at(Pilot *pilot, Vec3 point);
// Of the keys for going on foot.
void pilot_let_go(Pilot *pilot);
// Of its feet, under the natural surface.
double pilot_depth(const Pilot *pilot);
// In a straight line, jetting over what is in the way. False if the time runs out first.
bool pilot_walk_to(Pilot *pilot, Vec3 place, double within, double seconds);

// looting.c

// On the astronaut's world: the contract's, or else the nearest that is yet to be looted. See
// world/ruins/ruins.h.
const struct Ruin *pilot_next_ruin(Pilot *pilot);
// As pilot_walk_to, but gently enough for a small moon, and round that ruin.
bool pilot_trek_to(Pilot *pilot, Vec3 place, double within);
// From anywhere on its world: in past the guards, takes the find, and out to its forecourt.
void pilot_loot_ruin(Pilot *pilot);
