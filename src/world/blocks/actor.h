// Everyone on a block map, the player too. The world owns them. One that is removed keeps its
// memory until the next step begins, so hold ids, and not pointers, from step to step.
#pragma once

#include "physics/walker.h"
#include "world/blocks/content.h"

typedef struct BlockWorld BlockWorld;

enum { BLOCKS_MAX_ACTORS = 20000 };
// Of one whose type does not say.
#define ACTOR_HIT_RADIUS 0.5

typedef enum Mood {
    MOOD_IDLE,
    MOOD_PATROL,
    MOOD_FIGHT,  // it sees `target`
    MOOD_SEARCH, // at `goal`, where it last saw or heard an enemy
    MOOD_ORDERED,
} Mood;

typedef enum Move { MOVE_WALK, MOVE_CROUCH, MOVE_JUMP, MOVE_LEAP, MOVE_DROP } Move;

typedef struct Waypoint {
    Int3 cell; // that the feet are in
    Move move; // that leads to it
} Waypoint;

// What a creature is about. Times are the world's ticks.
typedef struct Mind {
    Mood mood;
    int target; // an actor's id, or 0
    Vec3 goal;
    int give_up_at, plan_at, use_at;
    bool wants_path; // it is waiting its turn to search
    bool no_way;     // the last search failed
    Waypoint *path;  // stb_ds array, the next step last
    Int3 path_from;  // where that step starts
    int step_began;
    Vec3 *route; // stb_ds array of places to patrol
    int route_next;
    int strike_at, shots_left; // of the attack that it has begun
    int strafe;                // -1, 0 or 1
    Vec3 elbow_room;           // the way out of a crowd
    bool sees_player;
} Mind;

typedef struct Actor {
    int id;
    int type; // of NPC; NONE for the body that the player starts in
    int faction;
    const char *name, *tag; // live as long as the world
    Walker body;            // its velocity is in blocks a second
    Vec3 previous;          // where its feet were a step ago, to draw from
    double yaw, pitch;      // yaw 0 faces -Z, and more turns toward -X
    bool crouched;
    double hp, max_hp, armor;
    bool hostile;
    bool tallied; // among the enemies
    bool dead;    // a corpse, or the fallen player
    bool removed;

    Stack *stacks; // stb_ds array, in the order of the content's things; none is empty
    int selected;  // a thing that it has, or NONE

    // The world's ticks at which each last happened, or 0.
    int attacked_at, fired_at, hurt_at, died_at;
    // And until which each lasts.
    int attack_ready_at, item_ready_at, pain_until;
    double walked;    // blocks, in all
    double fell_from; // the height at which it last stood
    Vec3 shove;       // from blows and blasts, in blocks a tick; it fades
    Mind mind;
} Actor;

// What an inspector may show and change. Call actor_changed afterwards. References are to the
// ROM's catalogues.
extern const Schema ACTOR_SCHEMA;
void actor_changed(BlockWorld *world, Actor *actor);

// NULL if there is none.
Actor *actor_find(const BlockWorld *world, int id);
// The living creatures within a distance, by id, as an stb_ds array for the caller to free.
Actor **actors_near(BlockWorld *world, Vec3 point, double radius);
// With its type's belongings. Both give NULL once there are BLOCKS_MAX_ACTORS.
Actor *actor_spawn(BlockWorld *world, int type, Vec3 feet, double yaw);
// `model` may be a copy of an actor that has gone since, if its arrays are copies too.
Actor *actor_clone(BlockWorld *world, const Actor *model, Vec3 feet);
// Without a trace. The player cannot be removed.
void actor_remove(BlockWorld *world, Actor *actor);
void actor_teleport(BlockWorld *world, Actor *actor, Vec3 feet);
// Any damage can kill. `attacker` is an id or 0, and `direction` may be zero.
void actor_damage(BlockWorld *world, Actor *actor, double damage, int attacker, Vec3 direction);
// It walks there, if it can, and then minds its own business again.
void actor_order_move(BlockWorld *world, Actor *actor, Vec3 goal);
void actor_order_look(BlockWorld *world, Actor *actor, Vec3 point);
// The player leaves their body standing, and becomes this one.
void actor_take_control(BlockWorld *world, Actor *actor);

int actor_count(const Actor *actor, int thing);
// Each says how many moved: giving stops at the thing's cap.
int actor_give(const BlockWorld *world, Actor *actor, int thing, int count);
int actor_take(const BlockWorld *world, Actor *actor, int thing, int count);
// Eats it, wears it or runs its `use`. False if that would do nothing, or it is too soon.
bool actor_use_item(BlockWorld *world, Actor *actor, int thing);

// NULL if it has none.
const NpcType *actor_type(const BlockWorld *world, const Actor *actor);
double actor_height(const BlockWorld *world, const Actor *actor);
Vec3 actor_eye(const BlockWorld *world, const Actor *actor);
// A unit vector.
Vec3 actor_facing(const Actor *actor);
// The texture of its sprite at this moment: walking, attacking, flinching or dead.
int actor_texture(const BlockWorld *world, const Actor *actor);
