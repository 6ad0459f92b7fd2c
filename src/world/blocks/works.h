// What the parts of a block world know of each other. Nothing outside this folder includes it.
#pragma once

#include "world/blocks/cells.h"
#include "world/blocks/masonry.h"
#include "world/blocks/minds/path.h"
#include "world/senses/crowd.h"

// Shares of a body's height: where its sight and shots leave from, and where others aim.
#define SIGHT_HEIGHT 0.8
#define CHEST_HEIGHT 0.6
// Nothing is put farther than this from the origin.
#define FARTHEST 1e5

typedef enum TimerKind { TIMER_SHUT, TIMER_DIM, TIMER_BURST } TimerKind;

// Something that will happen to a place.
typedef struct Timer {
    TimerKind kind;
    int at;
    Vec3 place;
    double radius, damage; // of a burst
    int owner;
    const char *detail;
} Timer;

typedef enum Presence { PRESENCE_OUTSIDE, PRESENCE_REFUSED, PRESENCE_INSIDE } Presence;

typedef struct TriggerState {
    bool fired; // it has acted
    int due_at; // 0 unless it is about to
    Presence presence;
} TriggerState;

// Where everyone was when it was last asked, for questions that come between their moves. The crowd
// that creatures sense by is half a step old by then.
typedef struct Census {
    Crowd crowd;
    Actor **strays; // stb_ds array of those who have been put elsewhere since, or added
    bool fresh;     // false once anyone has walked
} Census;

typedef struct BlockWorks {
    // Saved.
    uint64_t edition;       // of the level that it was last played on
    Vec3 low, high;         // the map's box
    Timer *timers;          // stb_ds array
    TriggerState *triggers; // one for each of the level's
    int next_planner;       // the index of the actor whose turn it is to search for a path
    bool shoot_spent, use_spent, drop_spent; // each is held, and has done its work
    bool imported;                           // the level is the world's own, and not its map's

    const WorldContent *all_content;
    bool visited;   // its player is a Visitor, and the journey is elsewhere
    int *actor_ids; // stb_ds array, a copy packed close for searching
    Crowd crowd;
    Census census;
    PathFinder finder;
    Arena said; // this step's messages
} BlockWorks;

// world.c. A world starts empty; it is given its level's blocks, and then either the level's
// people or those of a save.
BlockWorld *block_world_new(const WorldContent *content, const MapEntry *map);
void block_world_begin(BlockWorld *world, const Level *level);
void block_world_populate(BlockWorld *world, uint64_t seed);
void block_world_destroy(Realm *realm);
bool block_world_has_lost(const BlockWorld *world, Vec3 point);
void block_world_tell(const BlockWorld *world, const char *name, const char *detail, Vec3 position,
                      int subject, double amount);
// `speaker` is an actor's id, or 0.
void block_world_speak(BlockWorld *world, int speaker, const char *words);
// NULL unless it is the map that the journey's scripts are running on.
static inline const struct ScriptHooks *block_world_scripts(const BlockWorld *world) {
    return world->realm.journey && !world->works->visited ? world->works->all_content->scripts
                                                          : NULL;
}

// Spreads work over ticks: true once in every `period`, a power of two.
static inline bool is_turn_of(const BlockWorld *world, int id, int period) {
    return ((world->ticks + id) & (period - 1)) == 0;
}

static inline Vec3 within_reach(Vec3 point) {
    Vec3 most = vec3(FARTHEST, FARTHEST, FARTHEST);
    return vec3_min(vec3_max(point, vec3_scale(most, -1)), most);
}

static inline double level_distance(Vec3 a, Vec3 b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z));
}

// actor.c
Actor *actor_place(BlockWorld *world, const Placing *placing);
// The world takes it over. Its id must be the highest.
void actor_enlist(BlockWorld *world, Actor *actor);
void actor_free(Actor *actor);
// Its type's key, or "player".
const char *actor_key(const BlockWorld *world, const Actor *actor);
void actor_kill(BlockWorld *world, Actor *actor, int attacker, Vec3 direction);
void actor_face(Actor *actor, Vec3 point);
// A point up its body, at a share of its height.
Vec3 actor_point(const BlockWorld *world, const Actor *actor, double share);
static inline bool actor_is_alive(const Actor *actor) {
    return actor && !actor->dead && !actor->removed;
}

// crowds.c
void crowds_gather(BlockWorld *world);
void crowds_note_stray(BlockWorld *world, Actor *actor);
void crowds_free(BlockWorld *world);

// inventory.c
// The player takes over the health and belongings of the player of another world.
void inventory_bring(BlockWorld *world, const Actor *from);
void inventory_stock(const BlockWorld *world, Actor *actor, const Placing *placing);
// Takes what it can of a stack, and says how many.
int inventory_collect(BlockWorld *world, Actor *actor, Stack stack);
bool inventory_can_fire(const BlockWorld *world, const Actor *actor, int thing);
// The weapon that it has the ammunition for and likes best, or NONE.
int inventory_best_weapon(const BlockWorld *world, const Actor *actor, bool blocks_too);

// body.c. What a body is asked to do in one step.
typedef struct Stride {
    double x, z; // blocks a tick
    double jump; // likewise; 0 for none
    bool crouch;
} Stride;

WalkerShape body_shape(const BlockWorld *world, bool crouched);
void body_move(BlockWorld *world, Actor *actor, Stride stride);
// Gets it out of any block that it is in.
void body_free(const BlockWorld *world, Actor *actor);
// Whether it reaches into any of the cells.
bool body_is_in(const BlockWorld *world, const Actor *actor, IntBox cells);
// Where a ray first meets the cylinder that shots hit, or INFINITY.
double body_hit_by_ray(const BlockWorld *world, const Actor *actor, Vec3 from, Vec3 direction,
                       double length);

// aim.c, player.c, visitor.c and editing.c
bool actor_can_talk(const BlockWorld *world, const Actor *actor);
// Level, at most of length 1, as the controls ask of someone who faces this way.
Vec3 controls_heading(const BlockControls *controls, double yaw);
void player_step(BlockWorld *world, const BlockControls *controls);
void visitor_step(BlockWorld *world, const Visitor *visitor);
void editing_step(BlockWorld *world, const BlockControls *controls);
// True once for each press. `spent` remembers it.
bool button_pressed(bool held, bool *spent);
// Puts a block in an empty cell, unless someone is in the way.
bool cell_build(BlockWorld *world, Int3 cell, int type);

// cells.c and doors.c
bool cell_is_occupied(const BlockWorld *world, IntBox cells);
// Whether it is a door that this creature can get through.
bool cell_opens_for(const BlockWorld *world, Int3 cell, const Actor *actor);
bool cell_is_usable(const BlockWorld *world, Int3 cell);
void timer_add(BlockWorld *world, int ticks_from_now, Timer timer);
void timers_step(BlockWorld *world);

// shots.c and pickups.c
// `stray` is the most radians that the aim is out by.
void shots_launch(BlockWorld *world, int thing, Actor *shooter, Vec3 from, Vec3 direction,
                  double stray);
double shot_gravity(const BlockWorld *world, const Weapon *weapon, bool by_player);
void shots_step(BlockWorld *world);
// Tosses a stack out from a point, in no particular direction.
void pickup_scatter(BlockWorld *world, Stack stack, Vec3 from);
void pickups_step(BlockWorld *world);

// triggers.c
// The trigger that using a cell would set off, or NULL.
const Trigger *trigger_at(const BlockWorld *world, Int3 cell);
// False if its conditions refused it.
bool triggers_on_use(BlockWorld *world, Int3 cell);
void triggers_on_break(BlockWorld *world, Int3 cell);
void triggers_on_death(BlockWorld *world, const Actor *dead);
void triggers_on_pickup(BlockWorld *world, int thing);
// Puts the player somewhere, without setting off the exit or teleport that they arrive in.
void triggers_arrive(BlockWorld *world, Vec3 at, double yaw);
void triggers_step(BlockWorld *world);

// minds/mind.c
void mind_step(BlockWorld *world, Actor *actor);
void mind_on_hurt(BlockWorld *world, Actor *actor, int attacker);
void mind_set_goal(Actor *actor, Mood mood, Vec3 goal);
void travel_stop(Mind *mind);
// Searches for the paths that creatures are waiting for, as far as one step's budget goes.
void minds_plan(BlockWorld *world);
