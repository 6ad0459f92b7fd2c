// The running state of a block map: its blocks, actors, shots and pickups. A world owns all of
// them, and borrows its content. Lengths are in blocks. See docs/reference/blocks.md.
#pragma once

#include "base/random.h"
#include "world/blocks/actor.h"
#include "world/blocks/happenings.h"
#include "world/blocks/level.h"
#include "world/realm.h"

enum { BLOCKS_MAX_SHOTS = 20000 };

// What the player asks for in one step.
typedef struct BlockControls {
    double forward, right;      // -1 to 1
    double look_right, look_up; // radians to turn the view by
    bool jump, crouch;          // held; in edit mode they fly up and down
    bool shoot, use;            // held; in edit mode they remove, and place or spawn
    bool drop;                  // held
    int cycle;                  // slots onward
    int hotkey;                 // 1 to BLOCK_HOTKEYS, or 0
} BlockControls;

typedef struct Shot {
    int thing, owner; // its look and effects are that thing's weapon's
    Vec3 position, previous;
    Vec3 velocity; // blocks a tick
    double gravity, drag;
    int age;
} Shot;

typedef struct Pickup {
    int id;
    Stack stack;
    Vec3 position, previous; // of its base
    Vec3 velocity;           // blocks a tick
    bool resting;
    int ready_at; // the tick from which it can be taken
} Pickup;

typedef struct Tally {
    int kills, enemies; // of those hostile to the player, by any hand
    int secrets_found, secrets;
} Tally;

typedef enum AimKind { AIM_NOTHING, AIM_BLOCK, AIM_ACTOR } AimKind;

// What a crosshair is on.
typedef struct BlockAim {
    AimKind kind;
    double distance;
    Vec3 point, normal;
    Int3 cell, before; // the block, and the cell in front of the face that was hit
    int actor;
} BlockAim;

// What edit mode's `use` puts down.
typedef struct BlockPalette {
    int thing;          // a block is placed, and an item is left lying
    int npc;            // if not NONE, this type is spawned instead
    const Actor *model; // if not NULL, this is cloned instead; borrowed, and never saved
} BlockPalette;

struct BlockWorld {
    Realm realm;
    const BlockContent *content;
    const Level *level;
    Arena arena;

    BlockRules rules;  // the content's, until an inspector or a script changes them
    Ambience ambience; // the level's, likewise
    int ticks;
    Random random;
    int last_id;
    Actor **actors; // stb_ds arrays; actors and pickups are in the order of their ids
    Shot *shots;
    Pickup *pickups;
    Actor *player;
    int portrait; // a texture
    Tally tally;
    bool *goals_done; // one for each of the level's

    // Set these freely. In edit mode the player flies through blocks, unseen and unhurt, and
    // creatures only follow orders.
    bool editing;
    BlockPalette palette;

    BlockGrid grid; // read it freely, and change it only through cells.h
    Field field;
    struct BlockWorks *works;
};

// NULL if the realm is of another kind.
static inline BlockWorld *block_world_of(const Realm *realm) {
    return realm->map->kind == &BLOCKS_KIND ? (BlockWorld *)realm : NULL;
}

void block_world_step(BlockWorld *world, const BlockControls *controls);

// Someone who takes the player's part from outside, as the astronaut does in a ruin.
typedef struct Visitor {
    Vec3 feet, facing;
    double health; // 0 to 1
    bool present, noisy;
} Visitor;

// A step in which the visitor moves themselves, and uses what they walk up to. It gives the share
// of their health that they gained, negative for a loss. Their death ends nothing.
double block_world_visit(BlockWorld *world, const Visitor *visitor);
// It comes from a save, and its map is no longer as it was. The next step tells the player so.
bool block_world_map_was_edited(const BlockWorld *world);

// The first block, solid or not, or living actor on the player's line of sight.
BlockAim block_world_aim(const BlockWorld *world, double reach);
// What `use` would do now, such as "Talk to Keeper", or NULL.
const char *block_world_hint(const BlockWorld *world, Arena *arena);
// Tells a message, which it copies.
void block_world_say(BlockWorld *world, const char *words);

// `velocity` is in blocks a tick. NULL once there are LEVEL_MAX_PICKUPS; the pointer lasts until
// the next is added.
Pickup *pickup_add(BlockWorld *world, Stack stack, Vec3 position, Vec3 velocity);
// Fires a weapon once, at no cost. `owner` is an actor's id or 0, and `direction` a unit vector.
void shot_fire(BlockWorld *world, int thing, int owner, Vec3 from, Vec3 direction);
// `detail` goes with the happening.
void blast_set_off(BlockWorld *world, Blast blast, Vec3 centre, int owner, const char *detail);
// Sets off the level's trigger of that id, whatever its cause. False if there is none.
bool trigger_signal(BlockWorld *world, const char *id);

// All that a save keeps of it. The context may put off making its long lists.
Value *block_world_state(const BlockWorld *world, const SchemaContext *context);
// The map as it now stands, in estatal's format.
Value *block_world_export(const BlockWorld *world, Arena *arena);
// A new world for the same map's place in the journey, from such JSON. Hand it to
// journey_replace_realm. `file` names the text in errors.
BlockWorld *block_world_import(const BlockWorld *world, Span json, const char *file, Error *error);

// What an inspector may show and change of the world itself, at once.
extern const Schema BLOCK_WORLD_SCHEMA;
