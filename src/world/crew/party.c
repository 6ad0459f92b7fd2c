// Boarding parties: whom a ship may board, by which way, and getting its hands there and back.
#include "world/crew/watch.h"

#include "ship/repair.h"
#include "world/battle/raiders.h"
#include "world/blocks/content.h"
#include "world/vessel/wreck.h"

// From one module into another.
typedef struct Passage {
    Vessel *vessel;
    Module *into;
    Spot exit, entry;
    double seconds; // of crossing space; 0 through a port
    bool forced;    // they must blow in a wall of the entry,
    Side wall;      // this one
} Passage;

// A ship is boarded if it is an enemy's, or if nobody is left to say no.
static bool is_prey(const World *world, int faction, const Module *module) {
    bool manned = false;
    array_each (hand, module->crew.hands)
        manned |= !hand_is_boarder(&module->crew, hand);
    int holder = module_faction(world, module);
    return holder != faction && module->of_kind[PART_BRIDGE].count > 0 &&
           (!manned || crew_hates(world, faction, holder));
}

static Spot port_cell(const Vessel *vessel, PartRef port) {
    const Placement *placement =
        &vessel->modules[port.module]->assembly->parts.items[port.part].placement;
    return placement_spot(placement, placement->part->root);
}

static bool leads_to_bridge(const Module *module, Spot from) {
    Spot helm;
    return crew_helm(module, &helm) &&
           path_search(module->assembly, from, &helm, 1, &(Side){0}) == 0;
}

// To prey or, going home, to a module of their own side.
static bool find_port(const World *world, Vessel *vessel, const Module *from, int faction,
                      bool homeward, Passage *passage) {
    array_each (link, vessel->links) {
        for (int side = 0; side < 2; side++) {
            PartRef near = link->ends[side], far = link->ends[1 - side];
            Module *into = vessel->modules[far.module];
            if (vessel->modules[near.module] != from ||
                !(homeward ? into->crew.faction == faction : is_prey(world, faction, into)) ||
                !leads_to_bridge(into, port_cell(vessel, far)))
                continue;
            *passage = (Passage){vessel, into, port_cell(vessel, near), port_cell(vessel, far)};
            return true;
        }
    }
    return false;
}

// The one nearest the bridge.
static bool find_breach(const Module *module, Spot *entry) {
    Spot *breaches = NULL, helm;
    repair_list_worn(&module->damage, module->assembly, &breaches);
    for (int i = array_count(breaches) - 1; i >= 0; i--)
        if (!repair_is_breach(&module->damage, module->assembly, breaches[i]))
            arrdelswap(breaches, i);
    int nearest = crew_helm(module, &helm) ? path_search(module->assembly, helm, breaches,
                                                         array_count(breaches), &(Side){0})
                                           : -1;
    if (nearest >= 0)
        *entry = breaches[nearest];
    arrfree(breaches);
    return nearest >= 0;
}

// The hatch is barred only while an enemy is there to bar it, and has not given up the fight.
static bool find_entry(const Module *module, int faction, Spot *entry) {
    bool barred = false;
    array_each (hand, module->crew.hands)
        barred |= hand->faction != faction && !hand_is_boarder(&module->crew, hand);
    barred &= module->state == RAIDER_ACTIVE;
    *entry = module->assembly->hatch.spot;
    return (!barred && module->assembly->hatch.exists) || find_breach(module, entry);
}

// The outer wall of a live corridor that is farthest from the bridge, and so the least guarded.
static bool find_weak_wall(Passage *passage) {
    const Assembly *ship = passage->into->assembly;
    Spot helm;
    if (!crew_helm(passage->into, &helm))
        return false;
    int farthest = -1;
    for (int index = 0; index < ship->width * ship->height; index++) {
        const ShipCell *cell = &ship->cells[index];
        if (cell->kind != CELL_CORRIDOR || !ship->rooms.items[cell->room].air)
            continue;
        Spot spot = assembly_spot(ship, index);
        for (Side side = 0; side < SIDE_COUNT; side++) {
            if (cell->edges[side] != EDGE_WALL || spot_steps(spot, helm) <= farthest ||
                ship->cells[assembly_beside(ship, index, side)].part != SHIP_NONE)
                continue;
            farthest = spot_steps(spot, helm);
            passage->entry = spot;
            passage->wall = side;
        }
    }
    return farthest >= 0;
}

// Gives a sentence that says why there is none, or NULL.
static const char *find_crossing(const World *world, const Vessel *vessel, const Module *from,
                                 int faction, Vessel *target, Passage *passage) {
    const CrewRules *rules = world->content->crew;
    Motion apart = motion_between(vessel_motion(world, vessel, vessel->frame),
                                  vessel_motion(world, target, vessel->frame));
    *passage = (Passage){target, target->modules[0], from->assembly->hatch.spot,
                         .seconds = 1 + vec3_length(apart.position) / rules->crossing_speed};
    if (vec3_length(apart.position) > rules->crossing_reach)
        return "It is too far off to board. Close in.";
    if (vec3_length(apart.velocity) > rules->crossing_speed)
        return "It is moving too fast to board. Match its speed.";
    if (!from->assembly->hatch.exists)
        return "There is no hatch to leave by.";
    if (find_entry(passage->into, faction, &passage->entry))
        return NULL;
    passage->forced = raider_alongside(world, vessel) == target && find_weak_wall(passage);
    return passage->forced ? NULL : "Its hatch is barred. Shoot a breach in it, or dock with it.";
}

static bool is_spare(const Crew *crew, const Crewman *hand) {
    return !hand->officer && !hand->home && !hand_is_boarder(crew, hand) && hand->duty <= DUTY_MEND;
}

static const char *lack_of_party(const Module *from, const Module *into) {
    bool spare = false, busy = false;
    array_each (hand, from->crew.hands) {
        spare |= is_spare(&from->crew, hand);
        busy |= hand->duty == DUTY_LEAVE;
        if (hand_is_boarder(&from->crew, hand))
            return "Every hand is needed against the boarders.";
    }
    array_each (hand, into->crew.hands)
        busy |= hand->faction == from->crew.faction;
    if (busy)
        return "A boarding party is already on its way.";
    return spare ? NULL : "There is nobody to send. Boarding parties come from quarters.";
}

static bool can_go(const Module *from, const Crewman *hand, const Passage *passage) {
    return is_spare(&from->crew, hand) &&
           path_search(from->assembly, hand->at, &passage->exit, 1, &(Side){0}) >= 0;
}

static const char *plan_attack(const World *world, const Vessel *vessel, Passage *passage) {
    const Module *from = vessel->modules[0];
    Vessel *target = world_vessel(world, vessel->helm.target.vessel);
    if (!target || target == vessel || !is_prey(world, from->crew.faction, target->modules[0]))
        return "Pick a raider or a derelict as the target first.";
    const char *lack = lack_of_party(from, target->modules[0]);
    lack = lack ? lack : find_crossing(world, vessel, from, from->crew.faction, target, passage);
    if (lack)
        return lack;
    array_each (hand, from->crew.hands)
        if (can_go(from, hand, passage))
            return NULL;
    return "No corridor leads from the quarters to the hatch.";
}

const char *crew_party_hindrance(const World *world, const Vessel *vessel) {
    return plan_attack(world, vessel, &(Passage){0});
}

static void order_off(Crewman *hand, const Passage *passage) {
    hand->duty = DUTY_LEAVE;
    hand->goal = passage->exit;
    hand->bound = passage->vessel->id;
}

static void call_up(World *world, const Vessel *vessel, Module *from, const Passage *passage) {
    int called = 0;
    array_each (hand, from->crew.hands) {
        if (called == world->content->crew->party || !can_go(from, hand, passage))
            continue;
        order_off(hand, passage);
        called++;
    }
    if (called > 0 && from->crew.faction == world->content->blocks->player_faction)
        vessel_announce(world, vessel, HAPPENED_PARTY_AWAY);
}

void party_order(World *world, Vessel *vessel) {
    Passage passage;
    const char *hindrance = plan_attack(world, vessel, &passage);
    if (hindrance)
        world_refuse(world, hindrance);
    else
        call_up(world, vessel, vessel->modules[0], &passage);
}

void party_consider(Watch *watch, double seconds) {
    World *world = watch->world;
    Crew *crew = watch->crew;
    Passage passage;
    if (find_port(world, watch->vessel, watch->module, crew->faction, false, &passage)) {
        if (!lack_of_party(watch->module, passage.into))
            call_up(world, watch->vessel, watch->module, &passage);
        return;
    }
    if (watch->module != watch->vessel->modules[0] || !raider_alongside(world, watch->vessel) ||
        plan_attack(world, watch->vessel, &passage))
        return;
    crew->lull += seconds;
    if (crew->lull < watch->rules->patience)
        return;
    crew->lull = 0;
    call_up(world, watch->vessel, watch->module, &passage);
}

// Toward a vessel by its id: through a port if it is this one, and otherwise across space.
static bool find_passage(const Watch *watch, const Crewman *hand, int id, Passage *passage) {
    Vessel *target = world_vessel(watch->world, id);
    if (target == watch->vessel)
        return find_port(watch->world, target, watch->module, hand->faction, hand->home, passage);
    return target && !find_crossing(watch->world, watch->vessel, watch->module, hand->faction,
                                    target, passage);
}

bool party_plan_return(Watch *watch, Crewman *hand) {
    Passage passage;
    if (!find_passage(watch, hand, hand->home, &passage) ||
        hand_head_for(watch, hand, &passage.exit, 1) < 0)
        return false;
    order_off(hand, &passage);
    return true;
}

static void blow_in(const Watch *watch, const Passage *passage) {
    double strength = passage->into->assembly->rules.wall_hit_points;
    vessel_report(watch->world, passage->vessel, HAPPENED_HIT,
                  crew_cell_point(passage->into, passage->entry), strength, "");
    wreck_pierce(passage->vessel, 0, passage->entry, passage->wall, strength);
}

static void pass(Watch *watch, Crewman hand, const Passage *passage) {
    Crew *beyond = &passage->into->crew;
    bool alarms = hand_is_boarder(beyond, &hand);
    array_each (other, beyond->hands)
        alarms &= other->faction != hand.faction;
    if (alarms && beyond->faction == watch->world->content->blocks->player_faction)
        vessel_announce(watch->world, passage->vessel, HAPPENED_BOARDERS);
    if (passage->forced)
        blow_in(watch, passage);
    hand.home = hand.home ? 0 : watch->vessel->id;
    hand.at = hand.goal = passage->entry;
    hand.part = assembly_cell(passage->into->assembly, hand.at)->part;
    hand.duty = passage->seconds > 0 ? DUTY_CROSS : DUTY_REST;
    hand.act = ACT_STAND;
    hand.bound = watch->vessel->id;
    hand.wait = passage->seconds;
    arrput(beyond->hands, hand);
}

// One leaves at a time, so that they go in a file.
void party_disembark(Watch *watch) {
    Crew *crew = watch->crew;
    for (int i = 0; i < array_count(crew->hands); i++) {
        Crewman *hand = &crew->hands[i];
        Passage passage;
        if (hand->duty != DUTY_LEAVE || hand->stride > 0 || !spot_equal(hand->at, hand->goal))
            continue;
        if (!find_passage(watch, hand, hand->bound, &passage)) {
            hand->duty = DUTY_REST;
            continue;
        }
        pass(watch, *hand, &passage);
        arrdel(crew->hands, i);
        return;
    }
}
