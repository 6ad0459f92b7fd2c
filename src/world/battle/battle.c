#include "world/battle/battle.h"

#include "world/actor/boarding.h"
#include "world/battle/raiders.h"
#include "world/battle/shots.h"
#include "world/battle/weapons.h"
#include "world/blocks/content.h"
#include "world/vessel/fleet.h"
#include "world/vessel/wreck.h"

int module_faction(const World *world, const Module *module) {
    return module->raider ? module->raider->side : world->content->blocks->player_faction;
}

int vessel_faction(const World *world, const Vessel *vessel) {
    return module_faction(world, vessel->modules[0]);
}

static bool is_enemy_of(const World *world, int faction, const Vessel *other) {
    return vessel_is_craft(other) && other->modules[0]->state == RAIDER_ACTIVE &&
           content_relation(world->content->blocks, faction, vessel_faction(world, other)) ==
               RELATION_HOSTILE;
}

bool battle_is_enemy(const World *world, const Vessel *vessel, const Vessel *other) {
    return other != vessel && is_enemy_of(world, vessel_faction(world, vessel), other);
}

bool battle_is_hostile(const World *world, const Vessel *other) {
    return is_enemy_of(world, world->content->blocks->player_faction, other);
}

// The edge of a sphere of influence hides nothing, but air and hills do.
static double distance_between(const World *world, const Vessel *vessel, const Vessel *other) {
    return vessel->frame.kind == other->frame.kind ? vessel_distance(world, vessel, other)
                                                   : INFINITY;
}

bool battle_sees_enemy(const World *world, const Vessel *vessel, const Vessel *other) {
    return battle_is_enemy(world, vessel, other) &&
           distance_between(world, vessel, other) < world->content->battle->sight;
}

Vessel *battle_enemy(const World *world, const Vessel *vessel) {
    Vessel *nearest = NULL;
    array_each (other, world->vessels) {
        if (!battle_sees_enemy(world, vessel, *other))
            continue;
        if ((*other)->id == vessel->helm.target.vessel)
            return *other;
        if (!nearest ||
            distance_between(world, vessel, *other) < distance_between(world, vessel, nearest))
            nearest = *other;
    }
    return nearest;
}

bool battle_threatens(const World *world, const Vessel *vessel) {
    array_each (other, world->vessels)
        if (raider_is_flying(*other) && battle_sees_enemy(world, *other, vessel))
            return true;
    return false;
}

Vessel *battle_next_target(const World *world, const Vessel *vessel) {
    const Vessel *fighting = battle_enemy(world, vessel);
    int now = fighting ? fighting->id : vessel->helm.target.vessel;
    Vessel *first = NULL;
    array_each (entry, world->vessels) {
        Vessel *other = *entry;
        if (fighting ? !battle_sees_enemy(world, vessel, other)
                     : !vessel_is_craft(other) || vessel_is_own(other) ||
                           other->frame.body != vessel->frame.body)
            continue;
        if (other->id > now)
            return other;
        first = first ? first : other;
    }
    return first;
}

double battle_health(const Vessel *vessel) {
    const Module *module = vessel->modules[0];
    double whole = 0, left = 0;
    for (int part = 0; part < module->assembly->parts.count; part++) {
        double own = module_part(module, part)->specs.hit_points;
        bool held = module_holds(module, part);
        whole += held || staging_aboard(&module->design->staging, part, module->fired) ? own : 0;
        left += held ? own * damage_health(&module->damage, module->assembly, part) : 0;
    }
    return left / whole;
}

static void begin(World *world) {
    world->battle = MEMORY_NEW(Battle, 1);
}

// Only others' ships can be enemies, so a large fleet need not be searched for each of its craft.
static const Vessel *own_target(const World *world, const Vessel *vessel, Vessel *const *others) {
    bool alert = vessel->helm.target.vessel;
    array_each (other, others)
        alert = alert || battle_sees_enemy(world, vessel, *other);
    return alert ? weapons_target(world, vessel) : NULL;
}

static void step(World *world, const Controls *controls) {
    Battle *battle = world->battle;
    // Time is warped only with no enemy near, so nothing is lost with the shots.
    if (world->time - battle->time > 1.5 * TICK_SECONDS)
        array_clear(battle->shots);
    battle->time = world->time;
    if (ship_shots_step(world)) {
        wreck_settle(world);
        fleet_sweep(world);
        boarding_follow(world);
    }
    Vessel **others = NULL;
    array_each (vessel, world->vessels)
        if ((*vessel)->modules[0]->raider)
            arrput(others, *vessel);
    array_each (entry, world->vessels) {
        Vessel *vessel = *entry;
        if (raider_is_flying(vessel))
            raider_fight(world, vessel);
        else if (vessel_is_own(vessel))
            weapons_step(world, vessel, own_target(world, vessel, others),
                         vessel->id == world->astronaut.aboard ? controls->flight.triggers
                                                               : (Triggers){0});
    }
    arrfree(others);
}

typedef struct StoredBattle {
    LIST(ShipShot) shots;
} StoredBattle;

#define AMOUNT WITHIN(0, 1e12), DEFAULT(0)

static const SchemaField MOTION_FIELDS[] = {
    {FIELD(Motion, position, VEC3), WITHIN(-1e18, 1e18), .help = "Metres."},
    {FIELD(Motion, velocity, VEC3), WITHIN(-1e8, 1e8), .help = "Metres a second."},
};
static const Schema MOTION_SCHEMA = SCHEMA_OF(Motion, MOTION_FIELDS);

static const SchemaField SHOT_FIELDS[] = {
    {FIELD(ShipShot, body, INT), WITHIN(0, SYSTEM_MAX_BODIES - 1), .help = "Whose frame."},
    {FIELD(ShipShot, motion, RECORD), .record = &MOTION_SCHEMA, .help = "In that frame."},
    {FIELD(ShipShot, age, NUMBER), AMOUNT, .help = "Seconds flown."},
    {FIELD(ShipShot, life, NUMBER), AMOUNT, .help = "Seconds allowed."},
    {FIELD(ShipShot, damage, NUMBER), AMOUNT, .help = "Yet to be spent."},
    {FIELD(ShipShot, penetration, INT), WITHIN(0, SHOT_MOST_CELLS), .help = "Likewise."},
    {FIELD(ShipShot, owner, INT), .help = "The vessel that fired it."},
    {FIELD(ShipShot, hostile, BOOL), .help = "That was a raider."},
    {FIELD(ShipShot, blast, NUMBER), AMOUNT, .help = "A missile's."},
    {FIELD(ShipShot, speed, NUMBER), AMOUNT, .help = "Likewise."},
    {FIELD(ShipShot, agility, NUMBER), AMOUNT, .help = "Likewise."},
    {FIELD(ShipShot, target, INT), .help = "The vessel that it homes on."},
    {FIELD(ShipShot, aim, VEC3), WITHIN(-1e9, 1e9), DEFAULT([ 0, 0, 0 ]), .help = "In its shape."},
};
static const Schema SHOT_SCHEMA = SCHEMA_OF(ShipShot, SHOT_FIELDS);

static const SchemaField STORED_FIELDS[] = {
    {FIELD(StoredBattle, shots, RECORD), .shape = SCHEMA_LIST, .record = &SHOT_SCHEMA, DEFAULT([]),
     .help = "In flight."},
};
static const Schema STORED_SCHEMA = SCHEMA_OF(StoredBattle, STORED_FIELDS);

static Value *write_state(const World *world, const SchemaContext *context) {
    StoredBattle stored = {{world->battle->shots, array_count(world->battle->shots)}};
    return stored.shots.count ? schema_write(context, &STORED_SCHEMA, &stored) : NULL;
}

static void read_state(World *world, const SchemaContext *context, const Value *value) {
    begin(world);
    world->battle->time = world->time;
    StoredBattle stored;
    if (!schema_read(context, &STORED_SCHEMA, value, "battle", &stored))
        return;
    list_each (shot, stored.shots) {
        if (shot->body >= world->system.bodies.count || stored.shots.count > BATTLE_MOST_SHOTS) {
            problems_add(context->problems, PROBLEM_ERROR, context->file,
                         "battle.shots has one that is nowhere in the system, or more than %d",
                         BATTLE_MOST_SHOTS);
            return;
        }
        arrput(world->battle->shots, *shot);
    }
}

static void end(World *world) {
    if (world->battle)
        arrfree(world->battle->shots);
    memory_free(world->battle);
}

const Aspect BATTLE_ASPECT = {"battle", begin, step, write_state, read_state, end};
