// Paths over blocks, by A* on the cells that feet can be in. Costs are in tenths of a step.
#pragma once

#include "world/blocks/actor.h"

enum { PATH_MOST_MOVES = 4 * 3, PATH_NO_WAY = -1 };

// How much higher than it must a creature jumps.
#define JUMP_CLEARANCE 0.25

// How one creature can get about, in whole cells.
typedef struct Gait {
    const BlockWorld *world;
    const Actor *actor;               // whose keys open doors; NULL opens none
    int standing, crouching, jumping; // room needed above the feet
    int girth;                        // and to each side
    int highest_jump, widest_gap, deepest_drop;
    bool can_leap;
} Gait;

Gait gait_of(const BlockWorld *world, const Actor *actor);
// Whether feet can rest there, at least in a crouch.
bool gait_can_stand(const Gait *gait, Int3 cell);
// The cell that someone at `feet` stands in, or is about to land in.
bool gait_footing(const Gait *gait, Vec3 feet, Int3 *cell);

typedef struct PathMove {
    Waypoint to;
    int cost;
} PathMove;

// Fills in every move from a cell, and says how many there are.
int gait_moves(const Gait *gait, Int3 from, PathMove moves[PATH_MOST_MOVES]);

// Room to search in, kept for reuse; it never affects a result. All-zero is ready.
typedef struct PathFinder {
    struct PathNode *nodes; // stb_ds arrays
    uint64_t *open;
    int *slots;
    int expanded; // by the last search
} PathFinder;

// Gives the cheapest path's cost, and puts its steps in an stb_ds array, the first one last.
// PATH_NO_WAY if there is none within so many expansions.
int path_find(PathFinder *finder, const Gait *gait, Int3 from, Int3 to, int most_expansions,
              Waypoint **path);
void path_finder_free(PathFinder *finder);
