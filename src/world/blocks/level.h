// A block map as its file gives it: the state that a world starts from. It lives in the arena that
// it was read into. Cell (x, y, z) is the block whose centre is (x, y + 0.5, z).
#pragma once

#include "world/blocks/content.h"
#include "world/journey.h"

enum {
    LEVEL_MAX_BLOCKS = 8000000,
    LEVEL_MAX_PICKUPS = 50000,
    LEVEL_MAX_TRIGGERS = 2000,
};

// A box of one type of block. Later ones replace earlier ones, and NONE clears.
typedef struct Fill {
    IntBox cells;
    int type;
    bool is_floor;
} Fill;

// The player, or a creature, to begin with.
typedef struct Placing {
    int type, faction; // NONE for the player's type, and for the type's own faction
    const char *name, *tag;
    Vec3 at;
    double yaw, pitch;
    double hp, max_hp; // 0 for the type's own
    bool hostile;
    bool lifted;                // from the floor by two blocks, as estatal does
    bool has_blocks, has_items; // whether the map lists them
    StackList blocks, items;
    int selected;
    LIST(Vec3) route;
} Placing;

typedef struct Loot {
    Stack stack;
    Vec3 at;
} Loot;

// A named place to arrive at.
typedef struct Entry {
    const char *id;
    Vec3 at;
    double yaw;
} Entry;

typedef struct LevelGoal {
    const char *id, *text;
} LevelGoal;

typedef enum Cause {
    ON_ENTER,
    ON_USE,
    ON_BREAK,
    ON_DEATH,
    ON_PICKUP,
    ON_START,
    ON_SIGNAL,
} Cause;

typedef struct Trigger {
    const char *id;
    Cause on;
    IntBox cells;
    const char *tag;
    int item, needs;
    LIST(int) after; // triggers that must have fired
    const char *hint, *otherwise;
    bool once;
    int delay;

    const char *message, *sound;
    bool secret;
    int goal;
    LIST(Int3) open, close;
    LIST(Fill) fills;
    LIST(Placing) spawn;
    LIST(Loot) loot;
    StackList give;
    double damage;
    int teleport; // an entry
    LIST(int) fire;
    const char *exit, *entry;
    bool round;
    JourneyOutcome end;
} Trigger;

typedef struct Level {
    const Value *value; // that it was read from
    uint64_t edition;   // changes with any edit of its file
    bool estatal;       // it names no kind, so that engine's quirks apply
    const char *title;
    Ambience ambience;
    int portrait; // a texture
    Placing player;
    LIST(Fill) fills;
    LIST(Placing) npcs;
    LIST(Loot) loot;
    LIST(Entry) entries;
    LIST(LevelGoal) goals;
    LIST(Trigger) triggers;
} Level;
