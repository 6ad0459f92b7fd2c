// Plays a new career from the slot menu, by the player's keys and clicks, doing whatever the
// objectives card says until two contracts are done. `make playthrough SEED=N` runs one seed, and
// ends with a line of JSON.
#include "base/random.h"
#include "career/contracts.h"
#include "career/flights.h"
#include "career/goods.h"
#include "career/objectives.h"
#include "pilot/pilot.h"
#include "play/driver.h"

#include <stdio.h>

typedef struct Outcome {
    int seed;
    int contracts_done, pickups;
    double balance, first_contract_seconds, seconds;
} Outcome;

static void click(Pilot *pilot, const char *label) {
    drive(pilot->shell, text_format(test_arena(), "click \"%s\"\n wait 1", label));
}

static bool walk_to_door(Pilot *pilot, Building building) {
    const Colony *colony = &career_of(pilot->world)->colony;
    // The middle of the ring has a clear way to every door.
    if (colony_nearby(colony, pilot->world) != building)
        pilot_walk_to(pilot, pilot->world->site, 12, 180);
    pilot_walk_to(pilot, colony_doorstep(colony, building), 0.8, 120);
    return colony_nearby(colony, pilot->world) == building;
}

static void call_pickup(Pilot *pilot, Outcome *run) {
    drive(pilot->shell, "press escape\n click Pickup\n click Call\n wait 1");
    run->pickups++;
}

// Lost in the caves, it does as the card says and calls for a pickup.
static void enter(Pilot *pilot, Building building, Outcome *run) {
    if (!walk_to_door(pilot, building)) {
        call_pickup(pilot, run);
        pilot_require(pilot, walk_to_door(pilot, building), "it cannot reach the door");
    }
    pilot_tap(pilot, ACTION_ENTER);
}

// The first contract on the board.
static void sign(Pilot *pilot) {
    click(pilot, "Sign");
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

static void end_flight(Pilot *pilot) {
    pilot_require(pilot, flight_ending(career_of(pilot->world)).kind == ENDING_RECOVER,
                  "it came down too far off to be recovered");
    pilot_hold(pilot, ACTION_END_FLIGHT, true);
    pilot_wait(pilot, 1.2);
    pilot_hold(pilot, ACTION_END_FLIGHT, false);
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
    click(pilot, "Trade");
    pilot_tap(pilot, ACTION_ENTER);
}

// The part that the card names.
static void research(Pilot *pilot, const Objective *card) {
    list_each (part, pilot->world->content->ships.parts)
        if (strstr(card->detail, text_format(test_arena(), "such as %s,", part->name)))
            click(pilot, part->name);
    click(pilot, "Leave");
}

static void follow(Pilot *pilot, const Objective *card, Outcome *run) {
    pilot_note(pilot, card->title);
    if (card->building != BUILDING_COUNT)
        enter(pilot, card->building, run);
    if (card->task == TASK_SIGN)
        sign(pilot);
    else if (card->task == TASK_BUILD)
        click(pilot, "Launch");
    else if (card->task == TASK_FLY)
        fly_a_hop(pilot);
    else if (card->task == TASK_END_FLIGHT)
        end_flight(pilot);
    else if (card->task == TASK_MINE)
        mine(pilot);
    else if (card->task == TASK_UNLOAD || card->task == TASK_SELL)
        trade(pilot);
    else if (card->task == TASK_RESEARCH)
        research(pilot, card);
    else if (card->task == TASK_PICKUP)
        call_pickup(pilot, run);
    else
        pilot_require(pilot, false,
                      "the card asks for something that a first hour should not need");
}

static void a_new_company_follows_its_objectives_through_two_contracts(void **state) {
    Outcome *run = *state;
    fresh_home();
    Shell *shell = at_slots((ShellDesc){0});
    drive(shell, text_format(test_arena(),
                             "click \"New game\"\n click Seed\n type %d\n click Start\n wait 10",
                             run->seed));
    Pilot pilot = {shell, shell->game->world};
    const Career *career = career_of(pilot.world);
    for (int step = 0; contracts_done(career) < 2; step++) {
        pilot_require(&pilot, step < 40, "the card is going round in circles");
        Objective card = objective_next(test_arena(), career);
        assert_true(shows(shell, card.title));
        follow(&pilot, &card, run);
        run->seconds = pilot.world->ticks * TICK_SECONDS;
        if (run->first_contract_seconds == 0 && contracts_done(career) > 0)
            run->first_contract_seconds = run->seconds;
        run->contracts_done = contracts_done(career);
        run->balance = career_balance(career);
    }
    const double *totals = career->ledger.totals;
    assert_true(totals[DEALING_REFUND] > 0 && totals[DEALING_SALE] > 0 &&
                totals[DEALING_RESEARCH] < 0);
    assert_false(career->cheated);
    assert_between(run->first_contract_seconds, 10, 600);
    pilot_end(&pilot);
}

static bool play_through(int seed) {
    Outcome run = {seed};
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate(
        a_new_company_follows_its_objectives_through_two_contracts, &run)};
    bool ok = cmocka_run_group_tests(tests, NULL, NULL) == 0;
    printf("{\"seed\": %d, \"ok\": %s, \"contracts_done\": %d, \"balance\": %.0f, ", seed,
           ok ? "true" : "false", run.contracts_done, run.balance);
    printf("\"first_contract_seconds\": %.0f, \"seconds\": %.0f, \"pickups\": %d}\n",
           run.first_contract_seconds, run.seconds, run.pickups);
    return ok;
}

int main(int count, char **arguments) {
    if (count > 1)
        return !play_through((int)strtol(arguments[1], NULL, 10));
    bool ok = true;
    for (int seed = 1; seed <= 3; seed++)
        ok &= play_through(seed);
    return !ok;
}
