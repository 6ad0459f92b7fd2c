#include "career/contracts.h"

#include "career/goods.h"
#include "career/hunts.h"
#include "world/ruins/ruins.h"

int contracts_done(const Career *career) {
    int done = 0;
    EACH_OF (times, career->times_done, career->content->contracts.count)
        done += *times;
    return done;
}

bool contract_sign(Career *career, int contract, Error *error) {
    if (career->job.contract >= 0)
        return error_set(error, ERROR_CONTENT, NULL, 0,
                         "Finish or abandon the contract that you have first.");
    if (!contract_is_open(career, contract))
        return error_set(error, ERROR_CONTENT, NULL, 0, "That contract is not on offer.");
    career->job = (Signed){contract};
    contract_follow(career, NULL);
    return true;
}

void contract_abandon(Career *career) {
    if (career->job.contract >= 0)
        career_add_standing(career, -1);
    career->job = (Signed){-1};
}

bool goal_accepts(const Career *career, const Goal *goal, int material) {
    const Material *goods = goods_material(career, material);
    if (goal->material >= 0)
        return goal->material == material;
    return goal->rule->goods == GOODS_ANY_PLANT ? goods->grown : goods->tier > 0 && !goods->grown;
}

int goal_units_in(const Career *career, const Goal *goal, const int *goods) {
    int units = 0;
    for (int material = 0; material < goods_kinds(career); material++)
        units += goal_accepts(career, goal, material) ? goods[material] : 0;
    return units;
}

// The units of a material that a delivery would take: the cheapest go first.
static int units_taken(const Career *career, const Goal *goal, int material) {
    const Material *materials = career->world->content->system.materials.items;
    int wanted = goal_accepts(career, goal, material) ? goal->rule->units : 0;
    for (int other = 0; other < goods_kinds(career); other++) {
        bool earlier = materials[other].price < materials[material].price ||
                       (materials[other].price == materials[material].price && other < material);
        wanted -= earlier && goal_accepts(career, goal, other) ? career->warehouse[other] : 0;
    }
    return int_clamp(wanted, 0, career->warehouse[material]);
}

int contract_reserves(const Career *career, int material) {
    if (career->job.contract < 0)
        return 0;
    Offer offer = contract_offer(NULL, career, career->job.contract);
    int units = 0;
    for (int i = career->job.met; i < offer.goal_count; i++)
        units += offer.goals[i].rule->kind == GOAL_DELIVER
                     ? units_taken(career, &offer.goals[i], material)
                     : 0;
    return int_min(units, career->warehouse[material]);
}

const Ruin *contract_ruin(const Career *career) {
    if (career->job.contract < 0)
        return NULL;
    Offer offer = contract_offer(NULL, career, career->job.contract);
    return offer.goals[int_min(career->job.met, offer.goal_count - 1)].ruin;
}

static void deliver(Career *career, const Goal *goal) {
    int *taken = MEMORY_NEW(int, goods_kinds(career));
    for (int material = 0; material < goods_kinds(career); material++)
        taken[material] = units_taken(career, goal, material);
    for (int material = 0; material < goods_kinds(career); material++)
        career->warehouse[material] -= taken[material];
    memory_free(taken);
}

bool goal_takes_body(const System *system, const Goal *goal, int index) {
    const Body *body = &system->bodies.items[index];
    if (goal->body >= 0)
        return index == goal->body;
    return goal->rule->place == PLACE_MOON ? body->parent == BODY_HOME
                                           : body->kind == BODY_KIND_PLANET && index != BODY_HOME;
}

static bool has_toured(const Career *career) {
    for (int body = BODY_HOME; body < career->world->system.bodies.count; body++)
        if (!career->visited[body])
            return false;
    return true;
}

static bool flight_meets(const World *world, const Goal *goal, const Vessel *vessel) {
    const Body *body = world_body(world, vessel->frame.body);
    Situation situation = vessel_situation(world, vessel);
    bool there = goal_takes_body(&world->system, goal, vessel->frame.body);
    switch (goal->rule->kind) {
    case GOAL_REACH:
        return !there ||
               body_altitude(body, vec3_length(vessel->body.pose.position)) >= goal->height;
    case GOAL_ORBIT:
        return there && situation == SITUATION_ORBITING &&
               body_altitude(body,
                             conic_of(body->mu, vessel_coast(world, vessel).motion).periapsis) >=
                   goal->height;
    case GOAL_ENTER:
        return there;
    case GOAL_LAND:
        return there && (situation == SITUATION_LANDED || situation == SITUATION_AFLOAT);
    case GOAL_DOCK:
        return array_count(vessel->links) > 0 && vessel->frame.kind == FRAME_ORBIT;
    default:
        return false;
    }
}

static bool needs_a_craft(const Goal *goal) {
    return goal->rule->kind != GOAL_DELIVER && goal->rule->kind != GOAL_TOUR &&
           !goal_is_hunt(goal) && goal->rule->kind != GOAL_LOOT;
}

static bool is_met(const Career *career, const Goal *goal, const Vessel *recovered) {
    const Vessel *flown = world_flown(career->world);
    if (goal->rule->kind == GOAL_DELIVER)
        return goal_units_in(career, goal, career->warehouse) >= goal->rule->units;
    if (goal->rule->kind == GOAL_LOOT)
        return goal->ruin && goal->ruin->looted;
    if (goal->rule->kind == GOAL_TOUR)
        return has_toured(career);
    if (goal->rule->kind == GOAL_RECOVER)
        return flown && recovered == flown && !flown->clamped;
    return flown && flight_meets(career->world, goal, flown);
}

// Flight goals must share one flight, so flying another craft, or losing this one, starts the
// unfinished run of them again. What has been delivered stays delivered.
static void restart_if_flight_changed(Career *career, const Offer *offer) {
    Signed *job = &career->job;
    const Vessel *flown = world_flown(career->world),
                 *own = world_vessel(career->world, job->vessel);
    if (flown ? flown == own : own && vessel_is_own(own))
        return;
    job->vessel = flown ? flown->id : 0;
    int met = job->met;
    while (job->met > 0 && needs_a_craft(&offer->goals[met]) &&
           needs_a_craft(&offer->goals[job->met - 1]))
        job->met--;
    if (job->met < met)
        career_tell(career, NEWS_NOTE,
                    "The contract's goals must be met in one flight, so they start again.");
}

void contract_follow(Career *career, const Vessel *recovered) {
    Signed *job = &career->job;
    if (job->contract < 0)
        return;
    Offer offer = contract_offer(NULL, career, job->contract);
    job->met = int_min(job->met, offer.goal_count - 1);
    restart_if_flight_changed(career, &offer);
    for (; job->met < offer.goal_count; job->met++) {
        const Goal *goal = &offer.goals[job->met];
        HuntState hunt = goal_is_hunt(goal) ? hunt_follow(career, goal) : HUNT_OPEN;
        if (hunt == HUNT_LOST) {
            career_tell(career, NEWS_NOTE, "%s has failed. It can be signed again.",
                        offer.rule->name);
            contract_abandon(career);
            return;
        }
        if (goal_is_hunt(goal) ? hunt != HUNT_WON : !is_met(career, goal, recovered))
            break;
        job->posted = false;
        if (offer.goals[job->met].rule->kind == GOAL_DELIVER)
            deliver(career, &offer.goals[job->met]);
        Arena scratch = {0};
        career_tell(career, NEWS_GOAL, "%s",
                    contract_offer(&scratch, career, job->contract).goals[job->met].text);
        arena_free(&scratch);
    }
    if (job->met == offer.goal_count)
        contract_complete(career);
}

void contract_complete(Career *career) {
    Offer offer = contract_offer(NULL, career, career->job.contract);
    Arena scratch = {0};
    career_book(career, DEALING_CONTRACT, offer.pay, "%s", offer.rule->name);
    career_add_standing(career, offer.rule->standing);
    career_tell(career, NEWS_PAID, "%s is done, and pays %s.", offer.rule->name,
                money_text(&scratch, offer.pay));
    arena_free(&scratch);
    EACH_OF (goal, &offer.goals[0], offer.goal_count)
        if (goal->ruin)
            goal->ruin->claimed = true;
    career->times_done[offer.contract]++;
    career->job = (Signed){-1};
}
