#include "world/blocks/files/state.h"

#define ANY_TICK WITHIN(0, 1e9)
#define ANY_ID WITHIN(0, 1e9)
#define ANY_SPEED WITHIN(-1e4, 1e4)

static const SchemaField ACTOR_FIELDS[] = {
    {FIELD(Actor, name, TEXT), .help = "For the player."},
    {FIELD(Actor, tag, TEXT), .help = "Names a group for triggers."},
    {REFERS("faction", Actor, faction, "sides"), .help = "Whose side it is on."},
    {NAMED("position", Actor, body.position, VEC3), ANYWHERE, .help = "Of its feet."},
    {FIELD(Actor, yaw, NUMBER), ANYWHERE, .help = "Radians from -Z toward -X."},
    {FIELD(Actor, pitch, NUMBER), WITHIN(-PI, PI), .help = "Radians up."},
    {FIELD(Actor, hp, NUMBER), WITHIN(0, 1e9), .help = "Its health."},
    {FIELD(Actor, max_hp, NUMBER), WITHIN(1e-3, 1e9), .help = "Its full health."},
    {FIELD(Actor, armor, NUMBER), WITHIN(0, 1e9), .help = "Takes a share of damage."},
    {FIELD(Actor, hostile, BOOL), .help = "It thinks, whatever its type says."},
};
const Schema ACTOR_SCHEMA = SCHEMA_OF(Actor, ACTOR_FIELDS);

static const char *const MOOD_NAMES[] = {"idle", "patrol", "fight", "search", "ordered", NULL};

#define MIND(member, kind) NAMED(#member, Actor, mind.member, kind)

static const SchemaField ACTOR_INNER_FIELDS[] = {
    {FIELD(Actor, id, INT), ANY_ID},
    {REFERS("type", Actor, type, "npcs")},
    {NAMED("velocity", Actor, body.velocity, VEC3), ANY_SPEED},
    {NAMED("grounded", Actor, body.grounded, BOOL)},
    {FIELD(Actor, crouched, BOOL)},
    {FIELD(Actor, tallied, BOOL)},
    {FIELD(Actor, dead, BOOL)},
    {REFERS("selected", Actor, selected, "things")},
    {FIELD(Actor, attacked_at, INT), ANY_TICK},
    {FIELD(Actor, fired_at, INT), ANY_TICK},
    {FIELD(Actor, hurt_at, INT), ANY_TICK},
    {FIELD(Actor, died_at, INT), ANY_TICK},
    {FIELD(Actor, attack_ready_at, INT), ANY_TICK},
    {FIELD(Actor, item_ready_at, INT), ANY_TICK},
    {FIELD(Actor, pain_until, INT), ANY_TICK},
    {FIELD(Actor, walked, NUMBER), WITHIN(0, 1e12)},
    {FIELD(Actor, fell_from, NUMBER), ANYWHERE},
    {FIELD(Actor, shove, VEC3), ANY_SPEED},
    {MIND(mood, CHOICE), .choices = MOOD_NAMES},
    {MIND(target, INT), ANY_ID},
    {MIND(goal, VEC3), ANYWHERE},
    {MIND(give_up_at, INT), ANY_TICK},
    {MIND(plan_at, INT), ANY_TICK},
    {MIND(use_at, INT), ANY_TICK},
    {MIND(wants_path, BOOL)},
    {MIND(no_way, BOOL)},
    {MIND(step_began, INT), ANY_TICK},
    {MIND(route_next, INT), ANY_ID},
    {MIND(strike_at, INT), ANY_TICK},
    {MIND(shots_left, INT), ANY_ID},
    {MIND(strafe, INT), WITHIN(-1, 1)},
    {MIND(elbow_room, VEC3), WITHIN(-1, 1)},
    {MIND(sees_player, BOOL)},
};
const Schema ACTOR_INNER_SCHEMA = SCHEMA_OF(Actor, ACTOR_INNER_FIELDS);

static const SchemaField BAGGAGE_FIELDS[] = {
    {STACKS("stacks", Baggage, stacks, "things")},
    {FIELD(Baggage, route, VEC3), LISTED, ANYWHERE},
    {FIELD(Baggage, path, INT), LISTED, ANYWHERE},
};
const Schema BAGGAGE_SCHEMA = SCHEMA_OF(Baggage, BAGGAGE_FIELDS);

static const SchemaField WORLD_FIELDS[] = {
    {FIELD(BlockWorld, ambience, RECORD), .record = &AMBIENCE_SCHEMA,
     .help = "Sky, fog and light."},
    {FIELD(BlockWorld, rules, RECORD), .record = &BLOCK_RULES_SCHEMA,
     .help = "The ROM's constants."},
};
const Schema BLOCK_WORLD_SCHEMA = SCHEMA_OF(BlockWorld, WORLD_FIELDS);

static const SchemaField WORLD_INNER_FIELDS[] = {
    {FIELD(BlockWorld, ticks, INT), ANY_TICK},
    {FIELD(BlockWorld, last_id, INT), ANY_ID},
    {REFERS("portrait", BlockWorld, portrait, "textures")},
    {NAMED("kills", BlockWorld, tally.kills, INT), ANY_ID},
    {NAMED("enemies", BlockWorld, tally.enemies, INT), ANY_ID},
    {NAMED("secrets_found", BlockWorld, tally.secrets_found, INT), ANY_ID},
    {FIELD(BlockWorld, editing, BOOL)},
    {REFERS("palette_thing", BlockWorld, palette.thing, "things")},
    {REFERS("palette_npc", BlockWorld, palette.npc, "npcs")},
};
const Schema WORLD_INNER_SCHEMA = SCHEMA_OF(BlockWorld, WORLD_INNER_FIELDS);

static const SchemaField WORKS_FIELDS[] = {
    {FIELD(BlockWorks, low, VEC3), ANYWHERE},       {FIELD(BlockWorks, high, VEC3), ANYWHERE},
    {FIELD(BlockWorks, next_planner, INT), ANY_ID}, {FIELD(BlockWorks, shoot_spent, BOOL)},
    {FIELD(BlockWorks, use_spent, BOOL)},           {FIELD(BlockWorks, drop_spent, BOOL)},
};
const Schema WORKS_SCHEMA = SCHEMA_OF(BlockWorks, WORKS_FIELDS);

static const SchemaField SHOT_FIELDS[] = {
    {REFERS("thing", Shot, thing, "things")},  {FIELD(Shot, owner, INT), ANY_ID},
    {FIELD(Shot, position, VEC3), ANYWHERE},   {FIELD(Shot, velocity, VEC3), ANY_SPEED},
    {FIELD(Shot, gravity, NUMBER), ANY_SPEED}, {FIELD(Shot, drag, NUMBER), WITHIN(0, 2)},
    {FIELD(Shot, age, INT), ANY_TICK},
};
const Schema SHOT_SCHEMA = SCHEMA_OF(Shot, SHOT_FIELDS);

static const SchemaField PICKUP_FIELDS[] = {
    {FIELD(Pickup, id, INT), ANY_ID},
    {REFERS("thing", Pickup, stack.thing, "things")},
    {NAMED("count", Pickup, stack.count, INT), WITHIN(0, STACK_MAX_COUNT)},
    {FIELD(Pickup, position, VEC3), ANYWHERE},
    {FIELD(Pickup, velocity, VEC3), ANY_SPEED},
    {FIELD(Pickup, resting, BOOL)},
    {FIELD(Pickup, ready_at, INT), ANY_TICK},
};
const Schema PICKUP_SCHEMA = SCHEMA_OF(Pickup, PICKUP_FIELDS);

static const char *const TIMER_NAMES[] = {"shut", "dim", "burst", NULL};

static const SchemaField TIMER_FIELDS[] = {
    {FIELD(Timer, kind, CHOICE), .choices = TIMER_NAMES},
    {FIELD(Timer, at, INT), ANY_TICK},
    {FIELD(Timer, place, VEC3), ANYWHERE},
    {FIELD(Timer, radius, NUMBER)},
    {FIELD(Timer, damage, NUMBER)},
    {FIELD(Timer, owner, INT), ANY_ID},
    {FIELD(Timer, detail, TEXT)},
};
const Schema TIMER_SCHEMA = SCHEMA_OF(Timer, TIMER_FIELDS);

static const char *const PRESENCE_NAMES[] = {"outside", "refused", "inside", NULL};

static const SchemaField TRIGGER_STATE_FIELDS[] = {
    {FIELD(TriggerState, fired, BOOL)},
    {FIELD(TriggerState, due_at, INT), ANY_TICK},
    {FIELD(TriggerState, presence, CHOICE), .choices = PRESENCE_NAMES},
};
const Schema TRIGGER_STATE_SCHEMA = SCHEMA_OF(TriggerState, TRIGGER_STATE_FIELDS);
