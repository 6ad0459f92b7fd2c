// A new career from the slot menu, doing whatever the objectives card says until two contracts are
// done.
#include "base/random.h"
#include "career/contracts.h"
#include "career/flights.h"
#include "career/goods.h"
#include "career/objectives.h"
#include "pilot/scenario.h"
#include "play/driver.h"

// The first contract on the board.
static void sign(Pilot *pilot) {
    pilot_click(pilot, "Sign");
    if (shell_top_panel(pilot->shell))
        pilot_tap(pilot, ACTION_ENTER);
}

static void fly_a_hop(Pilot *pilot) {
    pilot->heard[HAPPENED_CHUTES] = 0;
    pilot_tap(pilot, ACTION_THROTTLE_FULL);
    pilot_tap(pilot, ACTION_STAGE);
    while (pilot_reads(pilot).thrust > 0)
        pilot_step(pilot);
    pilot_tap(pilot, ACTION_THROTTLE_CUT);
    while (pilot_reads(pilot).climb > 0)
        pilot_wait(pilot, 1);
    pilot_parachute(pilot);
}

static Task task_now(const Pilot *pilot) {
    Arena scratch = {0};
    Task task = objective_next(&scratch, career_of(pilot->world)).task;
    arena_free(&scratch);
    return task;
}

// Sinks a new shaft near the middle of the colony, in bursts, and turns along the level if it gets
// very deep.
static void mine(Pilot *pilot) {
    const Astronaut *astronaut = &pilot->world->astronaut;
    Vec3 site = pilot->world->site, up = vec3_unit(site);
    Vec3 aside = quat_rotate(quat_around(up, pilot->world->time), vec3_perpendicular(up));
    pilot_walk_to(pilot, vec3_along(site, aside, 7), 2, 60);
    Random random = {1};
    double pitch = -88, look_until = 0;
    for (double until = pilot->world->time + 600; task_now(pilot) == TASK_MINE;) {
        pilot_require(pilot, pilot->world->time < until, "it finds no ore");
        // With nothing in reach, as in a cave, it tries somewhere else for a while.
        if (astronaut->tool.status > TOOL_WORKING && pilot->world->time > look_until) {
            look_until = pilot->world->time + 1.5;
            pitch = random_between(&random, -80, -10);
            aside = random_direction(&random);
        } else if (pilot->world->time > look_until + 3) {
            pitch = pilot_depth(pilot) > 100 ? 0 : -88;
        }
        pilot_hold(pilot, ACTION_FORWARD, pitch > -88);
        pilot_hold(pilot, ACTION_FIRE, fmod(pilot->world->time, 4) < 3.4);
        pilot_look(pilot, aside, pitch * DEGREE);
    }
    pilot_let_go(pilot);
}

static void trade(Pilot *pilot) {
    pilot_click(pilot, "Trade");
    pilot_tap(pilot, ACTION_ENTER);
}

// The part that the card names.
static void research(Pilot *pilot, const Objective *card) {
    list_each (part, pilot->world->content->ships.parts)
        if (strstr(card->detail, text_format(test_arena(), "such as %s,", part->name)))
            pilot_click(pilot, part->name);
    pilot_click(pilot, "Leave");
}

static void follow(Pilot *pilot, const Objective *card) {
    pilot_note(pilot, card->title);
    if (card->building != BUILDING_COUNT)
        pilot_enter(pilot, card->building);
    if (card->task == TASK_SIGN)
        sign(pilot);
    else if (card->task == TASK_BUILD)
        pilot_click(pilot, "Launch");
    else if (card->task == TASK_FLY)
        fly_a_hop(pilot);
    else if (card->task == TASK_END_FLIGHT)
        pilot_recover(pilot);
    else if (card->task == TASK_MINE)
        mine(pilot);
    else if (card->task == TASK_UNLOAD || card->task == TASK_SELL)
        trade(pilot);
    else if (card->task == TASK_RESEARCH)
        research(pilot, card);
    else if (card->task == TASK_PICKUP)
        pilot_call_pickup(pilot);
    else
        pilot_require(pilot, false,
                      "the card asks for something that a first hour should not need");
}

void scenario_career(Playthrough *run) {
    Pilot pilot = pilot_begin_career(run->seed);
    const Career *career = career_of(pilot.world);
    double first_contract_seconds = 0;
    for (int step = 0; contracts_done(career) < 2; step++) {
        pilot_require(&pilot, step < 40, "the card is going round in circles");
        Objective card = objective_next(test_arena(), career);
        assert_true(shows(pilot.shell, card.title));
        follow(&pilot, &card);
        double seconds = pilot.world->ticks * TICK_SECONDS;
        if (first_contract_seconds == 0 && contracts_done(career) > 0)
            first_contract_seconds = seconds;
        playthrough_count(run, "contracts_done", contracts_done(career));
        playthrough_count(run, "balance", career_balance(career));
        playthrough_count(run, "first_contract_seconds", first_contract_seconds);
        playthrough_count(run, "seconds", seconds);
        playthrough_count(run, "pickups", pilot.pickups);
    }
    const double *totals = career->ledger.totals;
    assert_true(totals[DEALING_REFUND] > 0 && totals[DEALING_SALE] > 0 &&
                totals[DEALING_RESEARCH] < 0);
    assert_false(career->cheated);
    assert_between(first_contract_seconds, 10, 600);
    pilot_end(&pilot);
}
