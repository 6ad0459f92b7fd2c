// A bounty. Cheats skip the early career; the rest is played: it signs, launches the gunship,
// climbs to orbit, takes the raider's fire, saves and reloads, shoots back, waits for the repairs,
// boards what is left, and brings both ships home. A salvage does the same with a derelict.
#include "base/text.h"
#include "career/contracts.h"
#include "career/objectives.h"
#include "pilot/scenario.h"
#include "play/driver.h"
#include "world/battle/battle.h"
#include "world/crew/crew.h"
#include "world/flight/autopilot.h"

// Seconds: for all of it, and for a party to reach the hatch.
enum { LONGEST_FIGHT = 400, PARTY_SECONDS = 15 };

typedef struct Raid {
    Pilot pilot;
    Playthrough *run;
    int raider, raider_parts; // its id, and how many it came with
    int mended;               // parts of the gunship
    double give_up_at;
} Raid;

static const Career *career_in(const Raid *raid) {
    return career_of(raid->pilot.world);
}

static void sign(Pilot *pilot, const char *contract) {
    pilot_enter(pilot, BUILDING_COMMAND);
    pilot_click(pilot, text_format(test_arena(), "Sign %s", contract));
    pilot_tap(pilot, ACTION_ENTER);
}

static void skip_the_early_career(Raid *raid) {
    static const char *const EARLY[] = {"First hop", "High hop", "Round the world"};
    EACH_OF (contract, &EARLY[0], COUNT_OF(EARLY)) {
        sign(&raid->pilot, *contract);
        pilot_cheat(&raid->pilot, ACTION_CHEAT_COMPLETE);
    }
    pilot_cheat(&raid->pilot, ACTION_CHEAT_UNLOCK);
    playthrough_text(raid->run, "cheats",
                     "three early contracts completed, and every part unlocked");
}

static Objective card_of(const Raid *raid) {
    return objective_next(test_arena(), career_in(raid));
}

static void launch_the_gunship(Pilot *pilot) {
    pilot_enter(pilot, BUILDING_ASSEMBLY);
    pilot_click(pilot, "Open");
    pilot_click(pilot, "Gunship");
    pilot_click(pilot, "Launch");
    pilot_wait(pilot, 1);
}

static void step(Raid *raid) {
    Pilot *pilot = &raid->pilot;
    pilot_step(pilot);
    int own = pilot_craft(pilot)->id;
    array_each (event, pilot->world->events)
        raid->mended += event->kind == HAPPENED_MENDED && event->vessel == own;
    pilot_require(pilot, pilot->world->time < raid->give_up_at, "the fight is going nowhere");
}

static int parts_of_raider(const Raid *raid) {
    const Vessel *raider = world_vessel(raid->pilot.world, raid->raider);
    int count = 0;
    for (int part = 0; raider && part < raider->modules[0]->assembly->parts.count; part++)
        count += module_holds(raider->modules[0], part);
    return count;
}

static bool has_work_for_crew(const Vessel *vessel) {
    const Module *module = vessel->modules[0];
    for (int part = 0; part < module->assembly->parts.count; part++)
        if (module->damage.parts.items[part].wear && module->assembly->parts.items[part].hermetic)
            return true;
    return false;
}

static void set_turrets(Pilot *pilot, TurretMode mode) {
    while (pilot_craft(pilot)->helm.turrets != mode)
        pilot_tap(pilot, ACTION_TURRETS);
}

// It lets the raider shoot first, so that there is something to mend.
static void take_fire(Raid *raid) {
    Pilot *pilot = &raid->pilot;
    pilot_note(pilot, "holding its fire");
    pilot_require(pilot,
                  card_of(raid).task == TASK_FIGHT && shows(pilot->shell, card_of(raid).title),
                  "the card does not lead to a raider");
    pilot_require(pilot, pilot_craft(pilot)->helm.target.vessel == card_of(raid).vessel,
                  "the raider is not the target");
    raid->raider = card_of(raid).vessel;
    raid->raider_parts = parts_of_raider(raid);
    while (!has_work_for_crew(pilot_craft(pilot)))
        step(raid);
}

static void shoot_back(Raid *raid) {
    Pilot *pilot = &raid->pilot;
    pilot_note(pilot, "shooting back");
    set_turrets(pilot, TURRETS_FREE);
    pilot_tap(pilot, ACTION_SAS_AIM);
    while (career_in(raid)->job.contract >= 0) {
        Vec3 lead;
        bool seen = autopilot_direction(pilot->world, pilot_craft(pilot), SAS_AIM, &lead);
        Vec3 nose = quat_rotate(pilot_reads(pilot).attitude, vec3(0, 1, 0));
        pilot_hold(pilot, ACTION_GUNS, seen && vec3_dot(nose, lead) > 0.998);
        step(raid);
    }
    pilot_hold(pilot, ACTION_GUNS, false);
}

// If the raider has given up in one piece, and has not drifted off.
static void take_the_prize(Raid *raid) {
    Pilot *pilot = &raid->pilot;
    pilot_note(pilot, "boarding");
    pilot_step(pilot);
    if (shows(pilot->shell, "Board it")) {
        pilot_tap(pilot, ACTION_SEND_PARTY);
        for (double until = pilot->world->time + PARTY_SECONDS;
             pilot->world->time < until || crew_stormed(pilot->world);)
            step(raid);
    }
    playthrough_flag(raid->run, "prize_taken", pilot->heard[HAPPENED_PRIZE] > 0);
}

static void watch_the_repairs(Raid *raid) {
    Pilot *pilot = &raid->pilot;
    pilot_note(pilot, "mending");
    pilot_tap(pilot, ACTION_INSIDE);
    while (raid->mended == 0)
        step(raid);
    playthrough_count(raid->run, "parts_mended", raid->mended);
}

static void bring_home(Raid *raid, const char *fact) {
    const double *refunds = &career_in(raid)->ledger.totals[DEALING_REFUND];
    double before = *refunds;
    pilot_come_home(&raid->pilot);
    pilot_recover(&raid->pilot);
    playthrough_count(raid->run, fact, *refunds - before);
    pilot_require(&raid->pilot, *refunds > before, "nothing was paid for the ship");
}

static void bring_both_home(Raid *raid) {
    Pilot *pilot = &raid->pilot;
    bring_home(raid, "gunship_refund");
    const Vessel *prize = world_vessel(pilot->world, raid->raider);
    // One that was shot up too badly stays in orbit.
    if (!prize || !vessel_is_own(prize) || !vessel_has(prize, PART_ENGINE) ||
        prize->modules[0]->of_kind[PART_PARACHUTE].count < 2)
        return;
    pilot_enter(pilot, BUILDING_TRACKING);
    pilot_click(pilot, "Take control");
    pilot_require(pilot, pilot_craft(pilot)->id == raid->raider, "it is not aboard the prize");
    bring_home(raid, "prize_refund");
}

void scenario_salvage(Playthrough *run) {
    Raid raid = {pilot_begin_career(run->seed), run};
    Pilot *pilot = &raid.pilot;
    skip_the_early_career(&raid);
    sign(pilot, "Finders keepers");
    launch_the_gunship(pilot);
    double pay = career_in(&raid)->ledger.totals[DEALING_CONTRACT];
    pilot_climb_to_orbit(pilot, parking_radius(pilot_body(pilot)) + 40);
    pilot_wait(pilot, 0.1);
    raid.give_up_at = pilot->world->time + LONGEST_FIGHT;
    raid.raider = card_of(&raid).vessel;
    pilot_note(pilot, "closing in");
    pilot_tap(pilot, ACTION_AUTODOCK);
    while (pilot_craft(pilot)->helm.closing)
        step(&raid);
    take_the_prize(&raid);
    pay = career_in(&raid)->ledger.totals[DEALING_CONTRACT] - pay;
    playthrough_count(run, "salvage_paid", pay);
    pilot_require(pilot, pay > 0, "it was not paid");
    bring_both_home(&raid);
    pilot_end(pilot);
}

void scenario_raid(Playthrough *run) {
    Raid raid = {pilot_begin_career(run->seed), run};
    Pilot *pilot = &raid.pilot;
    skip_the_early_career(&raid);
    sign(pilot, "Hornet's nest");
    launch_the_gunship(pilot);
    double pay = career_in(&raid)->ledger.totals[DEALING_CONTRACT];
    set_turrets(pilot, TURRETS_TRACKING);
    pilot->fights = true;
    pilot_climb_to_orbit(pilot, parking_radius(pilot_body(pilot)) + 40);
    pilot_wait(pilot, 0.1);
    double start = pilot->world->time;
    raid.give_up_at = start + LONGEST_FIGHT;
    take_fire(&raid);
    pilot_save_and_reload(pilot);
    playthrough_flag(run, "reloaded_midway", true);
    shoot_back(&raid);
    playthrough_count(run, "fight_seconds", pilot->world->time - start);
    pay = career_in(&raid)->ledger.totals[DEALING_CONTRACT] - pay;
    int shot_off = raid.raider_parts - parts_of_raider(&raid);
    playthrough_count(run, "parts_shot_off", shot_off);
    playthrough_count(run, "bounty_paid", pay);
    pilot_require(pilot, pay > 0 && shot_off > 0, "it was not paid, or shot nothing off");
    watch_the_repairs(&raid);
    take_the_prize(&raid);
    playthrough_count(run, "health_percent", 100 * battle_health(pilot_craft(pilot)));
    bring_both_home(&raid);
    pilot_end(pilot);
}
