// The pilot as a company: its menus, its buildings and its saves.
#include "pilot/pilot.h"

#include "career/flights.h"
#include "play/driver.h"

Pilot pilot_begin_career(int seed) {
    fresh_home();
    Shell *shell = at_slots((ShellDesc){0});
    drive(shell,
          text_format(test_arena(),
                      "click \"New game\"\n click Seed\n type %d\n click Start\n wait 10", seed));
    return (Pilot){shell, shell->game->world, "at the colony"};
}

void pilot_click(Pilot *pilot, const char *label) {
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

void pilot_call_pickup(Pilot *pilot) {
    drive(pilot->shell, "press escape\n click Pickup\n click Call\n wait 1");
    pilot->pickups++;
}

void pilot_enter(Pilot *pilot, Building building) {
    if (!walk_to_door(pilot, building)) {
        pilot_call_pickup(pilot);
        pilot_require(pilot, walk_to_door(pilot, building), "it cannot reach the door");
    }
    pilot_tap(pilot, ACTION_ENTER);
}

void pilot_recover(Pilot *pilot) {
    pilot_require(pilot, flight_ending(career_of(pilot->world)).kind == ENDING_RECOVER,
                  "it came down too far off to be recovered");
    pilot_hold(pilot, ACTION_END_FLIGHT, true);
    pilot_wait(pilot, 1.2);
    pilot_hold(pilot, ACTION_END_FLIGHT, false);
}

void pilot_cheat(Pilot *pilot, Action cheat) {
    pilot_tap(pilot, cheat);
    if (shell_top_panel(pilot->shell) == PANEL_CHEAT)
        pilot_click(pilot, "Cheat");
}

void pilot_save_and_reload(Pilot *pilot) {
    pilot_note(pilot, "saving and reloading");
    drive(pilot->shell, "press escape");
    uint64_t hash = world_hash(pilot->world);
    drive(pilot->shell, "click Leave");
    shell_destroy(pilot->shell);
    pilot->shell = at_slots((ShellDesc){0});
    Error error;
    assert_ok(shell_start_game(pilot->shell, &(GameDesc){1, .continues = true}, &error), &error);
    pilot->world = pilot->shell->game->world;
    pilot_require(pilot, world_hash(pilot->world) == hash, "the save opened as another world");
}
