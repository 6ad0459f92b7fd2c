#include "career/objectives.h"

#include "base/text.h"
#include "career/contracts.h"
#include "career/flights.h"
#include "career/goods.h"
#include "career/hunts.h"
#include "field/ground.h"
#include "field/planet.h"
#include "world/battle/helmsman.h"
#include "world/battle/weapons.h"
#include "world/crew/crew.h"
#include "world/ruins/ruins.h"
#include "world/vessel/instruments.h"

// So much ore is worth a first walk to the depot.
enum { FIRST_SALE_UNITS = 6 };

static const double DEEP_METRES = 6;
static const GoalRule ANY_ORE_RULE = {.goods = GOODS_ANY_ORE};
static const Goal ANY_ORE = {.rule = &ANY_ORE_RULE, .material = -1};

static Objective go_to(Task task, Building building, const char *title, const char *detail) {
    return (Objective){task, title, detail, building};
}

static Objective here(Task task, const char *title, const char *detail) {
    return go_to(task, BUILDING_COUNT, title, detail);
}

static Objective mine(const Goal *ore, const char *title, const char *detail) {
    return (Objective){TASK_MINE, title, detail, BUILDING_COUNT, .ore = ore};
}

static bool pack_has_no_room(const Career *career) {
    double ore_mass = 0, heaviest = 0;
    for (int i = 0; i < goods_kinds(career); i++) {
        const Material *material = goods_material(career, i);
        ore_mass += material->tier > 0 ? career->pack[i] * material->mass : 0;
        heaviest = maths_max(heaviest, material->mass);
    }
    return ore_mass + heaviest > career->content->company.pack_mass;
}

static Objective mine_and_sell(Arena *arena, const Career *career, const char *why) {
    int ore = goal_units_in(career, &ANY_ORE, career->pack);
    Counter counter = depot_counter(career);
    if (counter.step == DEPOT_SELL)
        return go_to(TASK_SELL, BUILDING_DEPOT, "Sell what you have stored",
                     "A first sale of anything pays extra, and opens research.");
    if (ore >= FIRST_SALE_UNITS || pack_has_no_room(career))
        return go_to(TASK_UNLOAD, BUILDING_DEPOT, "Unload your ore",
                     "The depot stores it first, and then buys it.");
    return mine(&ANY_ORE, text_format(arena, "Mine ore: %d of %d", ore, FIRST_SALE_UNITS), why);
}

static Objective make_delivery(Arena *arena, const Career *career, const Goal *goal) {
    int stored = goal_units_in(career, goal, career->warehouse),
        carried = goal_units_in(career, goal, career->pack);
    if (stored + carried >= goal->rule->units || pack_has_no_room(career))
        return go_to(TASK_UNLOAD, BUILDING_DEPOT, "Unload at the depot",
                     "Deliveries count what is in the warehouse.");
    return mine(goal, text_format(arena, "%s: %d so far", goal->text, stored + carried),
                career->content->contracts.items[career->job.contract].brief);
}

static bool goes_farther(const Part *part) {
    return part->kind == PART_FUEL_TANK || part->kind == PART_ENGINE;
}

// A tank or an engine if one is open, since the next contracts ask for those.
static const Part *suggested_research(const Career *career) {
    const Part *best = NULL;
    list_each (part, career->world->content->ships.parts)
        if (research_is_open(career, part, &(Error){0}) &&
            (!best ||
             (goes_farther(part) == goes_farther(best) ? part->research.price < best->research.price
                                                       : goes_farther(part))))
            best = part;
    return best;
}

// After the first contract it shows the rest of the loop, once each, before the next.
static Objective between_contracts(Arena *arena, const Career *career) {
    const double *totals = career->ledger.totals;
    if (contracts_done(career) > 0 && totals[DEALING_SALE] == 0)
        return mine_and_sell(arena, career,
                             "The marker is on the nearest vein, under the ground. Aim at it, hold "
                             "the laser on, and follow the tunnel in.");
    const Part *part = contracts_done(career) > 0 && totals[DEALING_RESEARCH] == 0
                           ? suggested_research(career)
                           : NULL;
    if (part)
        return go_to(TASK_RESEARCH, BUILDING_ASSEMBLY, "Research a part",
                     text_format(arena, "Click a locked card, such as %s, to buy it.", part->name));
    return go_to(TASK_SIGN, BUILDING_COMMAND, "Sign a contract", "The Ops Board lists them.");
}

static const Vessel *craft_waiting(const Career *career) {
    const World *world = career->world;
    const Vessel *own = career->job.met > 0 ? world_vessel(world, career->job.vessel) : NULL;
    array_each (vessel, world->vessels)
        own = !own && (*vessel)->clamped ? *vessel : own;
    return own;
}

static const char *ship_wanted(const Goal *goal) {
    return goal->rule->kind == GOAL_BOUNTY    ? "Launch an armed ship"
           : goal->rule->kind == GOAL_SALVAGE ? "Launch a ship with quarters"
                                              : "Launch a rocket";
}

static Objective get_flying(Arena *arena, const Career *career, const Goal *goal) {
    const World *world = career->world;
    const Vessel *craft = craft_waiting(career);
    if (craft && craft->frame.kind == FRAME_GROUND && craft->frame.body == world->astronaut.body &&
        vec3_distance(craft->body.pose.position, world->astronaut.walker.position) <
            career->content->company.pickup_reach)
        return (Objective){TASK_BOARD, text_format(arena, "Board %s", vessel_name(craft)),
                           "Stand beside its hull.", BUILDING_COUNT, craft->id};
    if (craft)
        return go_to(TASK_BOARD, BUILDING_TRACKING,
                     text_format(arena, "Go back to %s", vessel_name(craft)),
                     "The Tracking Station puts you aboard.");
    const Blueprint *first =
        ship_catalogue_ship(&world->content->ships, career->content->company.first_ship);
    if (first && !flight_can_launch(career, first, &(Error){0}))
        return mine_and_sell(
            arena, career,
            "The company cannot pay for a rocket. Selling ore will get it flying again.");
    return go_to(TASK_BUILD, BUILDING_ASSEMBLY, ship_wanted(goal),
                 career->content->contracts.items[career->job.contract].brief);
}

// A delivery of what home lacks, while there is not yet enough of it in hand.
static bool needs_a_trip(const Career *career, const Goal *goal) {
    if (!goal || goal->rule->kind != GOAL_DELIVER || goal->rule->goods != GOODS_OF_MOON ||
        goal->material < 0)
        return false;
    int material = goal->material;
    return career->warehouse[material] + career->pack[material] + goods_stored(career, material) <
           goal->rule->units;
}

static Objective on_foot(Arena *arena, const Career *career, const Goal *goal) {
    if (!goal)
        return between_contracts(arena, career);
    bool leaves = career->world->astronaut.body == BODY_HOME && needs_a_trip(career, goal);
    return goal->rule->kind == GOAL_DELIVER && !leaves ? make_delivery(arena, career, goal)
                                                       : get_flying(arena, career, goal);
}

static Objective seek_quarry(Arena *arena, const Career *career, const Goal *goal) {
    const World *world = career->world;
    const Vessel *flown = world_flown(world);
    int body = flown->frame.body;
    const char *brief = career->content->contracts.items[career->job.contract].brief;
    if (!goal_takes_body(&world->system, goal, body))
        return here(TASK_FLY, goal->text, "It shows itself once you are in orbit there.");
    if (vessel_situation(world, flown) != SITUATION_ORBITING ||
        helmsman_can_follow(world, flown, 0))
        return here(TASK_FLY, "Reach orbit, and cut the engines", brief);
    double height = body_altitude(world_body(world, body), helmsman_lowest_radius(world, body));
    return here(TASK_FLY, text_format(arena, "Raise the periapsis above %.0f m", ceil(height)),
                "Your quarry keeps clear of the air and the hills. Burn prograde at the apoapsis.");
}

static Objective take_ship(const World *world, const Vessel *ship, const char *title) {
    const Vessel *flown = world_flown(world);
    const char *hindrance = crew_party_hindrance(world, flown);
    return (Objective){TASK_SALVAGE, title,
                       crew_stormed(world) == ship        ? "Your party is making for its bridge."
                       : hindrance && flown->helm.closing ? "The autopilot is closing in."
                       : hindrance                        ? hindrance
                                   : "Send a party across, to hold its bridge.",
                       BUILDING_COUNT, ship->id};
}

static Objective give_chase(Arena *arena, const Career *career, const Goal *goal) {
    const World *world = career->world;
    const Vessel *quarry = hunt_quarry(career, goal), *flown = world_flown(world);
    if (!quarry)
        return seek_quarry(arena, career, goal);
    if (quarry == flown)
        return here(TASK_FIGHT, "Take the ship that has docked",
                    "Your crew go through the port by themselves. Or undock, and stand off.");
    if (goal->rule->kind == GOAL_SALVAGE)
        return take_ship(world, quarry, text_format(arena, "Board the %s", vessel_name(quarry)));
    const Vessel *enemy = battle_enemy(world, flown);
    quarry = enemy ? enemy : quarry;
    return (Objective){
        TASK_FIGHT, text_format(arena, "Beat the %s", vessel_name(quarry)),
        weapons_armed(flown)
            ? "Shoot until it gives up, or board it through a breach."
            : "No weapon of yours can fire. Board it, or call a pickup and try again.",
        BUILDING_COUNT, quarry->id};
}

// The target, if it is a beaten raider that there are hands to take.
static const Vessel *prize_on_offer(const World *world, const Vessel *flown) {
    const Vessel *target = world_vessel(world, flown->helm.target.vessel);
    bool beaten = target && vessel_is_craft(target) && target->modules[0]->state == RAIDER_YIELDED;
    return beaten && (crew_stormed(world) == target || !crew_party_hindrance(world, flown) ||
                      (crew_roll(flown, vessel_faction(world, flown)).menders > 0 &&
                       !helmsman_hindrance(world, flown)))
               ? target
               : NULL;
}

static const char *way_down(const Vessel *vessel) {
    if (vessel_has(vessel, PART_PARACHUTE))
        return vessel_has(vessel, PART_ENGINE) || !vessel_has(vessel, PART_RCS)
                   ? "Near the colony, most of its cost comes back."
                   : "It has no engine, but RCS can slow it until it meets the air.";
    return vessel_has(vessel, PART_ENGINE)
               ? "It has no parachute, so land on its engines. Or leave it for another day, and "
                 "call a pickup from the menu."
               : "With no parachute or engine it cannot land. The menu can call a pickup.";
}

static bool is_stranded(const World *world, const Vessel *vessel) {
    return vessel_situation(world, vessel) == SITUATION_ORBITING &&
           (instruments_read(world, vessel).fuel == 0 ||
            !(vessel_has(vessel, PART_ENGINE) || vessel_has(vessel, PART_RCS)));
}

static Objective aboard(Arena *arena, const Career *career, const Goal *goal) {
    EndingKind ending = flight_ending(career).kind;
    const Vessel *vessel = world_flown(career->world);
    bool fetching = needs_a_trip(career, goal), away = vessel->frame.body != BODY_HOME;
    if (fetching && away && ending != ENDING_NONE)
        return here(TASK_EXPLORE, "Step out, and mine", goal->text);
    bool flying_goal = goal && goal->rule->kind != GOAL_RECOVER &&
                       (goal->rule->kind != GOAL_DELIVER || fetching || away);
    const Module *module = vessel->modules[0];
    bool spent = module_sum(module, module->fuel) == 0 || module->of_kind[PART_ENGINE].count == 0;
    if (vessel->clamped && !flying_goal && !spent && !(goal && goal->rule->kind == GOAL_RECOVER))
        return here(TASK_END_FLIGHT, "Lift off, or recover the craft",
                    "No contract asks for this flight. On the pad, all of its cost comes back.");
    if (ending != ENDING_NONE && (!flying_goal || spent))
        return here(TASK_END_FLIGHT,
                    ending == ENDING_RECOVER ? "Recover the craft" : "End the flight",
                    flying_goal ? "It can fly no farther. Build another and try again." : "");
    const Vessel *prize = goal ? NULL : prize_on_offer(career->world, vessel);
    if (prize)
        return take_ship(career->world, prize,
                         text_format(arena, "Take the %s, or go home", vessel_name(prize)));
    if ((!goal || goal->rule->kind == GOAL_LAND) && is_stranded(career->world, vessel))
        return here(TASK_PICKUP, "Call for a pickup",
                    "This craft has nothing to leave its orbit with. The menu can bring you home.");
    if (!goal)
        return here(TASK_FLY, "Bring the craft down", way_down(vessel));
    if (goal_is_hunt(goal))
        return give_chase(arena, career, goal);
    return here(TASK_FLY, goal->text, career->content->contracts.items[career->job.contract].brief);
}

// Once the astronaut is down on the ruin's world.
static Objective explore(Arena *arena, const World *world, const Goal *goal) {
    const Astronaut *astronaut = &world->astronaut;
    if (astronaut->aboard)
        return here(TASK_EXPLORE, text_format(arena, "Walk to the %s", goal->ruin->form->name),
                    "Step out, or fly nearer first: there is level ground at its marker.");
    return here(TASK_EXPLORE, goal->text,
                ruin_holds(goal->ruin, astronaut->walker.position, 1)
                    ? "The laser burns its guards. Walk up to a thing to take it or to use it."
                    : "Follow the marker to the ramp that leads down to its door.");
}

Objective objective_next(Arena *arena, const Career *career) {
    const Astronaut *astronaut = &career->world->astronaut;
    Offer offer =
        career->job.contract < 0 ? (Offer){0} : contract_offer(arena, career, career->job.contract);
    const Goal *goal =
        offer.rule ? &offer.goals[int_min(career->job.met, offer.goal_count - 1)] : NULL;
    if (goal && goal->ruin && goal->ruin->body == astronaut->body &&
        (!astronaut->aboard || flight_ending(career).kind == ENDING_LEAVE))
        return explore(arena, career->world, goal);
    if (astronaut->aboard)
        return aboard(arena, career, goal);
    if (astronaut->in_orbit)
        return here(TASK_PICKUP, "Get back aboard, or to the colony",
                    "The jetpack reaches a craft nearby. The menu can call a pickup.");
    Objective next = on_foot(arena, career, goal);
    const Ground *ground = career->world->grounds[astronaut->body];
    if (next.building != BUILDING_COUNT && ground &&
        planet_depth(ground_source(ground), astronaut->walker.position) > DEEP_METRES)
        next.detail = "To get out, bore straight up and hold jump: underground, the jetpack never "
                      "runs down. The menu can also call a pickup.";
    if (next.building == BUILDING_COUNT ||
        colony_distance(career, astronaut->body, astronaut->walker.position) <=
            career->content->company.pickup_reach)
        return next;
    return here(TASK_PICKUP, "Get back to the colony",
                "Fly there, or call for a pickup from the menu.");
}
