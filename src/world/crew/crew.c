// The step: what each hand does next, and their walking.
#include "world/crew/watch.h"

#include "world/battle/battle.h"

// Those who stand look about them once in so many steps.
enum { BEATS = 20 };
// Under warp the crew keep up with the clock, to this many steps in one.
enum { MOST_STEPS = 10 };

static const double BEAT_SECONDS = BEATS * TICK_SECONDS;
// In the flown craft, an idle hand goes to look at a console about this often, and for this long.
static const double ROUND_EVERY = 25, ROUND_SECONDS = 5;
static const double PACE_SPREAD = 0.14;

double crewman_quirk(const Crewman *hand) {
    return ((hand->berth.x + hand->berth.y) & 3) / 1.5 - 1;
}

double crewman_speed(const CrewRules *rules, const Crewman *hand) {
    return (hand->way & 1 ? rules->climb_speed : rules->walk_speed) *
           (1 + PACE_SPREAD * crewman_quirk(hand));
}

static bool keep_heading(Watch *watch, Crewman *hand, Duty duty) {
    Spot goal = hand->goal;
    return hand->duty == duty && hand_head_for(watch, hand, &goal, 1) == 0;
}

static bool plan_round(Watch *watch, Crewman *hand) {
    const Assembly *ship = watch->module->assembly;
    if (hand->duty == DUTY_ROUND)
        return hand->wait > 0 && keep_heading(watch, hand, DUTY_ROUND);
    if (watch->vessel->id != watch->world->astronaut.aboard || hand->act != ACT_STAND ||
        hand->health < 1 || !random_chance(&watch->random, BEAT_SECONDS / ROUND_EVERY))
        return false;
    Spot console = hand->at;
    for (int index = 0, seen = 0; index < ship->width * ship->height; index++) {
        const ShipCell *cell = &ship->cells[index];
        if (cell->console && cell->part != ship->root && cell->room != SHIP_NONE &&
            ship->rooms.items[cell->room].air && random_int(&watch->random, 0, seen++) == 0)
            console = assembly_spot(ship, index);
    }
    hand->aim = console;
    hand->wait = ROUND_SECONDS;
    return !spot_equal(console, hand->at) && hand_head_for(watch, hand, &console, 1) == 0;
}

// One who is away in a prize signs on in it, once their own ship is gone or the player flies this.
static void settle_in(const Watch *watch, Crewman *hand) {
    const Vessel *home = world_vessel(watch->world, hand->home);
    if (home && (home == watch->vessel || watch->vessel != world_flown(watch->world)))
        return;
    hand->home = 0;
    hand->berth = hand->at;
}

// Also sets their goal, and their way toward it.
static Duty choose_duty(Watch *watch, Crewman *hand) {
    bool boarder = hand_is_boarder(watch->crew, hand);
    if (boarder && fighting_plan_storm(watch, hand))
        return DUTY_STORM;
    if (keep_heading(watch, hand, DUTY_LEAVE))
        return DUTY_LEAVE;
    if (!boarder && fighting_plan_defence(watch, hand))
        return DUTY_DEFEND;
    if (hand->home && !boarder)
        settle_in(watch, hand);
    if (hand->home && watch->crew->beat == 0 && party_plan_return(watch, hand))
        return DUTY_LEAVE;
    if (!boarder && !hand->officer && mending_plan(watch, hand))
        return DUTY_MEND;
    if (!hand->home && !hand->officer && plan_round(watch, hand))
        return DUTY_ROUND;
    hand_head_for(watch, hand, &hand->berth, hand->home ? 0 : 1);
    return DUTY_REST;
}

static void walk(const Watch *watch, Crewman *hand) {
    const Assembly *ship = watch->module->assembly;
    double speed = crewman_speed(watch->rules, hand);
    hand->act = ACT_WALK;
    // The ship may have been assembled again since they set out.
    hand->stride =
        path_is_open(ship, hand->at, hand->way) ? hand->stride + speed * TICK_SECONDS : 0;
    if (hand->stride < 1)
        return;
    hand->stride = 0;
    hand->at = spot_beside(hand->at, hand->way);
    hand->part = assembly_cell(ship, hand->at)->part;
}

static void cross(Crewman *hand) {
    hand->stride += TICK_SECONDS / maths_max(hand->wait, TICK_SECONDS);
    if (hand->stride < 1)
        return;
    hand->stride = hand->wait = 0;
    hand->duty = DUTY_REST;
    hand->act = ACT_WALK; // so that they look about them at once
}

static void stay(Watch *watch, Crewman *hand) {
    hand->act = hand->duty == DUTY_MEND || hand->duty == DUTY_ROUND ? ACT_WORK : ACT_STAND;
    if (hand->duty == DUTY_MEND)
        mending_work(watch, hand);
    else if (hand->duty == DUTY_REST && !hand->home && spot_equal(hand->at, hand->berth))
        hand->health = maths_min(hand->health + TICK_SECONDS / watch->rules->heal_seconds, 1);
}

static void step_hand(Watch *watch, Crewman *hand) {
    if (hand->duty == DUTY_CROSS) {
        cross(hand);
        return;
    }
    if (hand->stride > 0) {
        walk(watch, hand);
        return;
    }
    if (hand->act != ACT_WALK)
        hand->wait = maths_max(hand->wait - TICK_SECONDS, 0);
    if (watch->contested && fighting_engage(watch, hand))
        return;
    bool looks = watch->crew->beat == 0 || hand->act == ACT_WALK || hand->act == ACT_SHOOT;
    if (looks)
        hand->duty = choose_duty(watch, hand);
    if (looks && !spot_equal(hand->at, hand->goal))
        walk(watch, hand);
    else
        stay(watch, hand);
}

static void step_crew(World *world, Vessel *vessel, Module *module) {
    Crew *crew = &module->crew;
    crew->beat = (crew->beat + 1) % BEATS;
    uint64_t seed = hash_word((uint64_t)world->ticks, (uint64_t)vessel->id * BEATS + crew->beat);
    Watch watch = {world, world->content->crew, vessel, module, crew, {seed}};
    fighting_count_losses(&watch);
    bool menders = false;
    array_each (hand, crew->hands) {
        watch.contested |= hand_is_boarder(crew, hand) && hand->duty != DUTY_CROSS;
        menders |= !hand->officer;
    }
    if (crew->beat == 0 && menders)
        mending_list_jobs(&watch);
    array_each (hand, crew->hands)
        if (hand->health > 0)
            step_hand(&watch, hand);
    if (watch.contested || crew->seizure > 0)
        fighting_seize(&watch);
    if (crew->beat == 0 && menders) {
        party_disembark(&watch);
        party_consider(&watch, BEAT_SECONDS);
    }
    arrfree(watch.jobs);
}

static void muster_newcomers(const World *world, Vessel *vessel) {
    array_each (module, vessel->modules) {
        if ((*module)->crew.mustered)
            continue;
        crew_muster(world->content->crew, *module, module_faction(world, *module));
        (*module)->crew.beat = vessel->id % BEATS;
    }
}

static void step_crews(World *world, const Controls *controls) {
    array_each (vessel, world->vessels)
        muster_newcomers(world, *vessel);
    if (controls->flight.send_party && world_flown(world))
        party_order(world, world_flown(world));
    for (int step = 0; step < int_min(WARP_RATES[world->warp], MOST_STEPS); step++)
        array_each (vessel, world->vessels)
            array_each (module, (*vessel)->modules)
                if (array_count((*module)->crew.hands) > 0 || (*module)->crew.seizure > 0)
                    step_crew(world, *vessel, *module);
}

const Aspect CREW_ASPECT = {"crews", .step = step_crews, .write = crews_write, .read = crews_read};
