#include "career/hunts.h"

#include "base/text.h"
#include "world/battle/helmsman.h"
#include "world/battle/raiders.h"
#include "world/vessel/fleet.h"
#include "world/vessel/wreck.h"

static const double SPACING = 45; // metres between two of a pack
static const double LOST_AT_SIGHTS = 2;
// A derelict has lost so much of one part in three, and has this share of its fuel left.
static const double DERELICT_WEAR = 0.4, DERELICT_FUEL = 0.4;

bool goal_is_hunt(const Goal *goal) {
    return goal->rule->kind == GOAL_BOUNTY || goal->rule->kind == GOAL_SALVAGE;
}

static const RaiderKind *kind_of(const World *world, const Goal *goal, int index) {
    return &world->content->battle->raiders.items[goal->quarry[index]];
}

const char *hunt_text(Arena *arena, const World *world, const Goal *goal, const char *place) {
    bool bounty = goal->rule->kind == GOAL_BOUNTY;
    const char *text = bounty ? "Beat" : "Board";
    for (int i = 0; i < goal->quarry_count; i++)
        text = text_format(arena, "%s%s %s %s", text,
                           i == 0                       ? ""
                           : i + 1 < goal->quarry_count ? ","
                                                        : " and",
                           bounty ? "a" : "a derelict", kind_of(world, goal, i)->blueprint->name);
    return text_format(arena, "%s over %s", text, place);
}

// One that has docked is a module of another vessel.
static bool holds_quarry(const Vessel *vessel, const Goal *goal) {
    RaiderState wanted = goal->rule->kind == GOAL_BOUNTY ? RAIDER_ACTIVE : RAIDER_DERELICT;
    array_each (module, vessel->modules)
        if ((*module)->raider && (*module)->state == wanted &&
            (*module)->of_kind[PART_BRIDGE].count > 0)
            return true;
    return false;
}

static double distance_to(const World *world, const Vessel *vessel) {
    return vec3_distance(
        vessel_motion(world, vessel, (Frame){world->astronaut.body, FRAME_GROUND}).position,
        world->astronaut.walker.position);
}

const Vessel *hunt_quarry(const Career *career, const Goal *goal) {
    const World *world = career->world;
    const Vessel *nearest = NULL;
    double least = INFINITY;
    array_each (vessel, world->vessels) {
        if (!career->job.posted || !holds_quarry(*vessel, goal))
            continue;
        double distance = distance_to(world, *vessel);
        if (distance < least) {
            least = distance;
            nearest = *vessel;
        }
    }
    return nearest;
}

static void weather(Vessel *vessel) {
    Module *module = vessel->modules[0];
    for (int part = 0; part < module->assembly->parts.count; part++) {
        if (part % 3 == 1)
            wreck_wear(vessel, (PartRef){0, part}, DERELICT_WEAR);
        module->fuel[part] *= DERELICT_FUEL;
    }
    vessel_reweigh(vessel);
}

static void post(Career *career, const Goal *goal, Vessel *flown) {
    World *world = career->world;
    bool bounty = goal->rule->kind == GOAL_BOUNTY;
    for (int i = goal->quarry_count - 1; i >= 0; i--) {
        Error error;
        Vessel *quarry =
            raider_spawn(world, kind_of(world, goal, i), bounty ? RAIDER_ACTIVE : RAIDER_DERELICT,
                         vessel_coast(world, flown), goal->rule->distance + i * SPACING, &error);
        if (!quarry) {
            career_tell(career, NEWS_NOTE, "%s", error.message);
            continue;
        }
        if (!bounty)
            weather(quarry);
        flown->helm.target = (Target){.vessel = quarry->id};
    }
    career->job.posted = true;
    career->hunting_ground = flown->frame.body;
    world->warp = 0;
    world->warp_until = 0;
    career_tell(career, NEWS_NOTE,
                bounty ? "Raiders ahead, in your own orbit. They are your target."
                       : "The derelict is ahead, in your own orbit. It is your target.");
}

static bool has_happened(const World *world, WorldEventKind kind) {
    array_each (event, world->events)
        if (event->kind == kind)
            return true;
    return false;
}

HuntState hunt_follow(Career *career, const Goal *goal) {
    World *world = career->world;
    Vessel *flown = world_flown(world);
    if (!career->job.posted) {
        if (flown && !flown->burning && goal_takes_body(&world->system, goal, flown->frame.body) &&
            vessel_situation(world, flown) == SITUATION_ORBITING &&
            helmsman_can_follow(world, flown, 0))
            post(career, goal, flown);
        return HUNT_OPEN;
    }
    if (!flown && has_happened(world, HAPPENED_BRIDGE_LOST))
        return HUNT_LOST;
    if (hunt_quarry(career, goal))
        return HUNT_OPEN;
    return goal->rule->kind == GOAL_BOUNTY || has_happened(world, HAPPENED_PRIZE) ? HUNT_WON
                                                                                  : HUNT_LOST;
}

// A chase may carry them both into another sphere.
static bool is_among_strangers(const Career *career) {
    const World *world = career->world;
    const Astronaut *astronaut = &world->astronaut;
    const Vessel *flown = world_flown(world);
    if (flown ? vessel_situation(world, flown) <= SITUATION_AFLOAT
              : astronaut->walker.grounded || astronaut->swimming)
        return false;
    array_each (vessel, world->vessels)
        if ((*vessel)->modules[0]->raider &&
            distance_to(world, *vessel) < LOST_AT_SIGHTS * world->content->battle->sight)
            return true;
    return astronaut->body == career->hunting_ground;
}

void hunts_tidy(Career *career) {
    World *world = career->world;
    if (career->hunting_ground < 0 || is_among_strangers(career))
        return;
    for (int i = array_count(world->vessels) - 1; i >= 0; i--)
        if (world->vessels[i]->modules[0]->raider)
            fleet_remove(world, world->vessels[i]);
    if (career->job.posted)
        career_tell(career, NEWS_NOTE,
                    "Your quarry has slipped away. Reach orbit to find it again.");
    career->hunting_ground = -1;
    career->job.posted = false;
}
