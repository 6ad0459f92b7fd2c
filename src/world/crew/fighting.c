// Fights in the corridors, and the taking of a bridge.
#include "world/crew/watch.h"

#include "base/text.h"
#include "world/actor/boarding.h"
#include "world/battle/raiders.h"
#include "world/blocks/content.h"

bool crew_hates(const World *world, int faction, int other) {
    return faction != other &&
           content_relation(world->content->blocks, faction, other) == RELATION_HOSTILE;
}

static bool is_enemy(const Watch *watch, const Crewman *hand, const Crewman *other) {
    return other->duty != DUTY_CROSS && other->health > 0 &&
           crew_hates(watch->world, hand->faction, other->faction);
}

// Along a row or a column. A door is open only to someone who stands at it.
static bool is_in_sight(const Assembly *ship, Spot from, Spot to) {
    if (from.x != to.x && from.y != to.y)
        return false;
    Side way = to.x > from.x   ? SIDE_RIGHT
               : to.x < from.x ? SIDE_LEFT
               : to.y > from.y ? SIDE_UP
                               : SIDE_DOWN;
    for (Spot at = from; !spot_equal(at, to); at = spot_beside(at, way)) {
        bool at_an_end = spot_equal(at, from) || spot_equal(spot_beside(at, way), to);
        if (!path_is_open(ship, at, way) ||
            (assembly_cell(ship, at)->edges[way] != EDGE_NONE && !at_an_end))
            return false;
    }
    return true;
}

static Crewman *nearest_in_sight(const Watch *watch, const Crewman *hand) {
    Crewman *nearest = NULL;
    int least = watch->rules->pistol_range + 1;
    array_each (other, watch->crew->hands) {
        int apart = spot_steps(hand->at, other->at);
        if (apart < least && is_enemy(watch, hand, other) &&
            is_in_sight(watch->module->assembly, hand->at, other->at)) {
            nearest = other;
            least = apart;
        }
    }
    return nearest;
}

// One who comes upon a comrade already firing presses on past them, while there is room.
static bool presses_on(const Watch *watch, const Crewman *hand, const Crewman *enemy) {
    if (hand->act == ACT_SHOOT || hand->officer || spot_steps(hand->at, enemy->at) < 2)
        return false;
    array_each (other, watch->crew->hands)
        if (other->act == ACT_SHOOT && spot_equal(other->at, hand->at))
            return true;
    return false;
}

bool fighting_engage(Watch *watch, Crewman *hand) {
    const CrewRules *rules = watch->rules;
    Crewman *enemy = nearest_in_sight(watch, hand);
    if (!enemy || presses_on(watch, hand, enemy))
        return false;
    hand->aim = enemy->at;
    // Each takes their own time to draw, so that no two fire in step.
    if (hand->act != ACT_SHOOT)
        hand->wait = rules->pistol_reload * random_between(&watch->random, 0.2, 0.8);
    hand->act = ACT_SHOOT;
    hand->duty = hand_is_boarder(watch->crew, hand) ? DUTY_STORM : DUTY_DEFEND;
    if (hand->wait > 0)
        return true;
    hand->wait = rules->pistol_reload;
    double stopped = hand_is_boarder(watch->crew, enemy) ? rules->boarder_armour : 0;
    bool beaten = watch->module->state == RAIDER_YIELDED && !hand_is_boarder(watch->crew, hand);
    if (random_chance(&watch->random, beaten ? rules->beaten_accuracy : rules->pistol_accuracy))
        enemy->health =
            maths_max(enemy->health - rules->pistol_damage * (1 - stopped) / rules->hit_points, 0);
    return true;
}

// Those in one part, or anywhere for SHIP_NONE. `places` may be NULL.
static int list_enemies(const Watch *watch, const Crewman *hand, int part, Spot *places) {
    int count = 0;
    array_each (other, watch->crew->hands) {
        if (!is_enemy(watch, hand, other) || (part != SHIP_NONE && other->part != part))
            continue;
        if (places)
            places[count] = other->at;
        count++;
    }
    return count;
}

static bool hunt(Watch *watch, Crewman *hand, int part) {
    Spot *places = ARENA_NEW(&watch->world->step_arena, Spot, array_count(watch->crew->hands));
    return hand_head_for(watch, hand, places, list_enemies(watch, hand, part, places)) >= 0;
}

bool fighting_plan_defence(Watch *watch, Crewman *hand) {
    return watch->contested &&
           hunt(watch, hand, hand->officer ? watch->module->assembly->root : SHIP_NONE);
}

bool fighting_plan_storm(Watch *watch, Crewman *hand) {
    Spot helm;
    return crew_helm(watch->module, &helm) && (hunt(watch, hand, watch->module->assembly->root) ||
                                               hand_head_for(watch, hand, &helm, 1) == 0);
}

static bool is_players(const Watch *watch, int faction) {
    return faction == watch->world->content->blocks->player_faction;
}

static void report_loss(const Watch *watch, const Crewman *lost) {
    bool last = hand_is_boarder(watch->crew, lost);
    array_each (other, watch->crew->hands)
        last &= other->faction != lost->faction;
    if (is_players(watch, lost->faction) && hand_is_boarder(watch->crew, lost))
        world_report(watch->world, last ? HAPPENED_PARTY_LOST : HAPPENED_HAND_LOST, "");
    else if (is_players(watch, lost->faction))
        watch_report(watch, HAPPENED_HAND_LOST, lost->at, "");
    else if (last && is_players(watch, watch->crew->faction))
        watch_report(watch, HAPPENED_REPELLED, lost->at, "");
}

void fighting_count_losses(Watch *watch) {
    Crew *crew = watch->crew;
    for (int i = array_count(crew->hands) - 1; i >= 0; i--) {
        Crewman hand = crew->hands[i];
        if (hand.health > 0 && module_holds(watch->module, hand.part))
            continue;
        arrdel(crew->hands, i);
        for (int kept = FALLEN_KEPT - 1; kept > 0; kept--)
            crew->fallen[kept] = crew->fallen[kept - 1];
        crew->fallen[0] = (Fallen){hand.at, hand.faction, watch->world->ticks};
        report_loss(watch, &hand);
        if (watch->module == watch->vessel->modules[0] && raider_is_flying(watch->vessel) &&
            crew_roll(watch->vessel, crew->faction).own == 0)
            raider_give_up(watch->world, watch->vessel);
    }
}

// A pilot of that side, for a ship that it has taken. NULL for the player's.
static const RaiderKind *prize_master(const Watch *watch, int faction) {
    list_each (kind, watch->world->content->battle->raiders)
        if (kind->side == faction && !is_players(watch, faction))
            return kind;
    return NULL;
}

// Those who are left lay down their arms, and work the ship for its new masters. Raiders do not
// fight in a ship that they have taken.
static void hand_over(Watch *watch, int faction) {
    World *world = watch->world;
    Crew *crew = watch->crew;
    int loser = crew->faction;
    array_each (hand, crew->hands)
        hand->faction = hand->faction == loser ? faction : hand->faction;
    crew->faction = faction;
    crew->seizure = crew->lull = 0;
    watch->module->raider = prize_master(watch, faction);
    watch->module->state = watch->module->raider ? RAIDER_YIELDED : RAIDER_ACTIVE;
    const char *name = text_copy(&world->step_arena, watch->module->design->blueprint.name);
    if (is_players(watch, faction) || is_players(watch, loser))
        world_report(world, is_players(watch, faction) ? HAPPENED_PRIZE : HAPPENED_BRIDGE_LOST,
                     name);
    if (watch->module != watch->vessel->modules[0])
        return;
    watch->vessel->helm.target = (Target){0};
    boarding_let_go(watch->vessel);
    watch->vessel->helm.sas = SAS_PROGRADE;
    if (watch->vessel == world_flown(world) && !is_players(watch, faction))
        boarding_step_out(world, watch->vessel);
}

void fighting_seize(Watch *watch) {
    Crew *crew = watch->crew;
    const Crewman *captor = NULL;
    int bridge = watch->module->assembly->root;
    array_each (hand, crew->hands)
        if (hand->duty == DUTY_STORM && hand->part == bridge &&
            list_enemies(watch, hand, bridge, NULL) == 0)
            captor = hand;
    double step = TICK_SECONDS / watch->rules->seize_seconds;
    crew->seizure = maths_clamp(crew->seizure + (captor ? step : -step), 0, 1);
    if (captor && crew->seizure == 1)
        hand_over(watch, captor->faction);
}
