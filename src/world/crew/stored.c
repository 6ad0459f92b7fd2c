// Crews in a save. A module that has none there is mustered afresh.
#include "world/crew/watch.h"

#include "world/blocks/content.h"

typedef struct StoredHand {
    const char *faction;
    Crewman hand;
} StoredHand;

typedef struct StoredCrew {
    int vessel, module;
    const char *faction;
    int beat;
    double seizure, lull;
    LIST(StoredHand) hands;
} StoredCrew;

typedef LIST(StoredCrew) StoredCrews;

enum { MOST_HANDS = 2000 }; // in one module

#define COORDINATE WITHIN(-2 * BLUEPRINT_MAX_COORDINATE, 2 * BLUEPRINT_MAX_COORDINATE)
#define SHARE WITHIN(0, 1), DEFAULT(0)
#define SECONDS WITHIN(0, 1e9), DEFAULT(0)

static const SchemaField SPOT_FIELDS[] = {
    {FIELD(Spot, x, INT), COORDINATE, .help = "To the right."},
    {FIELD(Spot, y, INT), COORDINATE, .help = "Toward the nose."},
};
static const Schema SPOT_SCHEMA = SCHEMA_OF(Spot, SPOT_FIELDS);

static const char *const DUTIES[] = {"rest",  "round", "mend",  "defend",
                                     "leave", "cross", "storm", NULL};
static const char *const ACTS[] = {"stand", "walk", "work", "shoot", NULL};
static const SchemaField HAND_FIELDS[] = {
    {FIELD(Crewman, officer, BOOL), .help = "Of the bridge."},
    {FIELD(Crewman, berth, RECORD), .record = &SPOT_SCHEMA, .help = "In their own ship."},
    {FIELD(Crewman, home, INT), .help = "That vessel, while they are away."},
    {FIELD(Crewman, health, NUMBER), SHARE, .help = "What is left."},
    {FIELD(Crewman, at, RECORD), .record = &SPOT_SCHEMA, .help = "Their cell."},
    {FIELD(Crewman, part, INT), WITHIN(0, BLUEPRINT_MAX_PARTS), .help = "That has it."},
    {FIELD(Crewman, way, INT), WITHIN(0, SIDE_COUNT - 1), .help = "That they set out by."},
    {FIELD(Crewman, stride, NUMBER), SHARE, .help = "Toward the next cell."},
    {FIELD(Crewman, duty, CHOICE), .choices = DUTIES, .help = "What they are about."},
    {FIELD(Crewman, act, CHOICE), .choices = ACTS, .help = "What they are doing for it."},
    {FIELD(Crewman, goal, RECORD), .record = &SPOT_SCHEMA, .help = "Where they are going."},
    {FIELD(Crewman, aim, RECORD), .record = &SPOT_SCHEMA, .help = "What they work on or shoot at."},
    {FIELD(Crewman, bound, INT), .help = "The vessel at the other end of a passage."},
    {FIELD(Crewman, patch, NUMBER), WITHIN(0, 1e13), .help = "Work done toward mending."},
    {FIELD(Crewman, wait, NUMBER), SECONDS, .help = "Seconds."},
};
static const Schema HAND_SCHEMA = SCHEMA_OF(Crewman, HAND_FIELDS);

static const SchemaField STORED_HAND_FIELDS[] = {
    {FIELD(StoredHand, faction, TEXT), .help = "Their side."},
    {FIELD(StoredHand, hand, RECORD), .record = &HAND_SCHEMA, .help = "All else."},
};
static const Schema STORED_HAND_SCHEMA = SCHEMA_OF(StoredHand, STORED_HAND_FIELDS);

static const SchemaField CREW_FIELDS[] = {
    {FIELD(StoredCrew, vessel, INT), .help = "Its id."},
    {FIELD(StoredCrew, module, INT), WITHIN(0, INT32_MAX), .help = "Which of its grids."},
    {FIELD(StoredCrew, faction, TEXT), .help = "That holds it."},
    {FIELD(StoredCrew, beat, INT), WITHIN(0, 1000), .help = "Steps since they looked about them."},
    {FIELD(StoredCrew, seizure, NUMBER), SHARE, .help = "Toward losing the bridge."},
    {FIELD(StoredCrew, lull, NUMBER), SECONDS, .help = "Toward sending a party."},
    {FIELD(StoredCrew, hands, RECORD), .shape = SCHEMA_LIST, .record = &STORED_HAND_SCHEMA,
     .help = "All who are in it."},
};
static const Schema CREW_SCHEMA = SCHEMA_OF(StoredCrew, CREW_FIELDS);

static const char *faction_id(const World *world, int faction) {
    return world->content->blocks->factions.items[faction].id;
}

static Value *write_crew(const World *world, const SchemaContext *context, const Vessel *vessel,
                         int module) {
    const Crew *crew = &vessel->modules[module]->crew;
    StoredCrew stored = {vessel->id,
                         module,
                         faction_id(world, crew->faction),
                         crew->beat,
                         crew->seizure,
                         crew->lull,
                         {ARENA_NEW(context->arena, StoredHand, array_count(crew->hands))}};
    array_each (hand, crew->hands)
        stored.hands.items[stored.hands.count++] =
            (StoredHand){faction_id(world, hand->faction), *hand};
    return schema_write(context, &CREW_SCHEMA, &stored);
}

Value *crews_write(const World *world, const SchemaContext *context) {
    Value *crews = value_new(context->arena, VALUE_ARRAY);
    array_each (vessel, world->vessels)
        for (int module = 0; module < array_count((*vessel)->modules); module++)
            if ((*vessel)->modules[module]->crew.mustered)
                value_add(context->arena, crews, NULL, write_crew(world, context, *vessel, module));
    return crews->count > 0 ? crews : NULL;
}

// Gives the rest of a sentence about what is wrong, or NULL.
static const char *restore(World *world, const StoredCrew *stored) {
    static const char NO_FACTION[] = "is of a faction that this ROM does not have";
    const BlockContent *content = world->content->blocks;
    Vessel *vessel = world_vessel(world, stored->vessel);
    if (!vessel || stored->module >= array_count(vessel->modules) ||
        vessel->modules[stored->module]->crew.mustered)
        return "has no ship of its own";
    if (stored->hands.count > MOST_HANDS)
        return "has more hands than any ship can";
    Module *module = vessel->modules[stored->module];
    module->crew = (Crew){
        true,        content_faction(content, stored->faction), NULL, stored->beat, stored->seizure,
        stored->lull};
    if (module->crew.faction == NONE)
        return NO_FACTION;
    list_each (entry, stored->hands) {
        Crewman hand = entry->hand;
        hand.faction = content_faction(content, entry->faction);
        if (hand.faction == NONE)
            return NO_FACTION;
        if (hand.part >= module->assembly->parts.count)
            return "stands in a part that its ship lacks";
        arrput(module->crew.hands, hand);
    }
    return NULL;
}

void crews_read(World *world, const SchemaContext *context, const Value *value) {
    static const SchemaField CREWS = {.type = SCHEMA_RECORD, SCHEMA_LIST, .record = &CREW_SCHEMA};
    StoredCrews crews = {0};
    if (!value || !schema_read_field(context, &CREWS, value, "crews", &crews))
        return;
    for (int i = 0; i < crews.count; i++) {
        const char *fault = restore(world, &crews.items[i]);
        if (fault) {
            problems_add(context->problems, PROBLEM_ERROR, context->file, "crews[%d] %s", i, fault);
            return;
        }
    }
}
