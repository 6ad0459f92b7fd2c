// All that the pilot does to the game goes through here.
#include "pilot/pilot.h"

#include "play/driver.h"

#include <stdio.h>

Pilot pilot_begin(int seed, double radius, const char *ship) {
    fresh_home();
    Shell *shell = at_slots((ShellDesc){0});
    GameDesc desc = {.seed = seed, .ship = ship};
    Error error;
    assert_ok(game_usual_options(shell->content, NULL, &desc.options, &error), &error);
    desc.options.radius = radius;
    assert_ok(shell_start_game(shell, &desc, &error), &error);
    return (Pilot){shell, shell->game->world, "on the pad"};
}

void pilot_end(Pilot *pilot) {
    shell_destroy(pilot->shell);
}

static const char *report(Pilot *pilot) {
    const World *world = pilot->world;
    const char *text = text_format(test_arena(), "seed %d, %s, at %.0f s", world->system.seed,
                                   pilot->doing, world->time);
    if (!world_flown(world))
        return text;
    Instruments now = instruments_read(world, world_flown(world));
    return text_format(test_arena(),
                       "%s: body %d, height %.1f, speed %.1f, apsides %.0f and %.0f, fuel %.0f, "
                       "health %.2f",
                       text, now.coast.body, now.height, now.speed, now.conic.periapsis,
                       now.conic.apoapsis, now.fuel, now.health);
}

void pilot_require(Pilot *pilot, bool met, const char *what) {
    if (!met)
        fail_msg("%s (%s)", what, report(pilot));
}

void pilot_note(Pilot *pilot, const char *doing) {
    pilot->doing = doing;
    if (getenv("PILOT_LOG"))
        puts(report(pilot));
}

const Vessel *pilot_craft(Pilot *pilot) {
    pilot_require(pilot, world_flown(pilot->world), "the craft is lost");
    return world_flown(pilot->world);
}

const Body *pilot_body(Pilot *pilot) {
    return &pilot->world->system.bodies.items[pilot_craft(pilot)->frame.body];
}

Instruments pilot_reads(Pilot *pilot) {
    return instruments_read(pilot->world, pilot_craft(pilot));
}

void pilot_hold(Pilot *pilot, Action action, bool down) {
    Key key = pilot->shell->keyboard.bindings.keys[action][0];
    if (pilot->shell->keyboard.down[key] != down)
        shell_event(pilot->shell, &(Event){down ? EVENT_KEY_DOWN : EVENT_KEY_UP, key});
}

void pilot_step(Pilot *pilot) {
    enum { MOST_TICKS = 400000 };
    int aboard = pilot->world->astronaut.aboard;
    shell_step(pilot->shell);
    array_each (event, pilot->world->events)
        if (event->vessel == aboard && event->kind < (int)COUNT_OF(pilot->heard))
            pilot->heard[event->kind]++;
    pilot_require(pilot, pilot->fights || pilot->heard[HAPPENED_PART_LOST] == 0, "a part is lost");
    pilot_require(pilot, pilot->world->ticks < MOST_TICKS, "it is taking for ever");
}

void pilot_tap(Pilot *pilot, Action action) {
    pilot_hold(pilot, action, true);
    pilot_hold(pilot, action, false);
    pilot_step(pilot);
}

void pilot_wait(Pilot *pilot, double seconds) {
    for (double until = pilot->world->time + seconds; pilot->world->time < until;)
        pilot_step(pilot);
}

void pilot_warp_to(Pilot *pilot, double time) {
    const World *world = pilot->world;
    int stops = pilot->heard[HAPPENED_WARP_STOPPED], refusals = pilot->heard[HAPPENED_REFUSAL];
    while (world->time < time && stops == pilot->heard[HAPPENED_WARP_STOPPED]) {
        int notch = WARP_NOTCHES - 1;
        while (notch > 0 && WARP_RATES[notch] > 6 * (time - world->time))
            notch--;
        if (notch == world->warp ||
            (notch > world->warp && refusals < pilot->heard[HAPPENED_REFUSAL]))
            pilot_step(pilot);
        else
            pilot_tap(pilot, notch > world->warp ? ACTION_WARP_FASTER : ACTION_WARP_SLOWER);
    }
    while (world->warp > 0)
        pilot_tap(pilot, ACTION_WARP_SLOWER);
}

void pilot_pick_target(Pilot *pilot, Target target) {
    const Target *now = &pilot_craft(pilot)->helm.target;
    while (now->body != target.body || now->vessel != target.vessel)
        pilot_tap(pilot, ACTION_NEXT_TARGET);
}

// Figure 0 is the node's time, and the rest are its burn.
static double figure_of(Node node, int figure) {
    return figure ? node.burn.at[figure - 1] : node.time;
}

// Taps once to see what a tap is worth, and then in bursts until no tap would bring it nearer.
static void dial(Pilot *pilot, Node wanted, int figure, Action more, Action less) {
    enum { LONGEST_BURST = 400, MOST_BURSTS = 200 };
    const Node *node = &pilot_craft(pilot)->helm.node;
    int taps = 1;
    for (int burst = 0; taps != 0 && burst < MOST_BURSTS; burst++) {
        double before = figure_of(*node, figure);
        for (int i = 1; i < abs(taps); i++) {
            pilot_hold(pilot, taps > 0 ? more : less, true);
            pilot_hold(pilot, taps > 0 ? more : less, false);
        }
        pilot_tap(pilot, taps > 0 ? more : less);
        double each = (figure_of(*node, figure) - before) / taps,
               left = figure_of(wanted, figure) - figure_of(*node, figure);
        pilot_require(pilot, each > 0, "a key of plan mode did nothing");
        double most = maths_min(LONGEST_BURST, 4 * abs(taps));
        taps = (int)round(maths_clamp(left / each, -most, most));
    }
}

void pilot_enter_node(Pilot *pilot, Node node) {
    pilot_tap(pilot, ACTION_PLAN);
    pilot_tap(pilot, ACTION_NODE_LATER);
    pilot_tap(pilot, ACTION_NODE_ZERO);
    dial(pilot, node, 0, ACTION_NODE_LATER, ACTION_NODE_SOONER);
    dial(pilot, node, 1, ACTION_BURN_PROGRADE, ACTION_BURN_RETROGRADE);
    dial(pilot, node, 2, ACTION_BURN_NORMAL, ACTION_BURN_ANTI_NORMAL);
    dial(pilot, node, 3, ACTION_BURN_OUT, ACTION_BURN_IN);
    pilot_tap(pilot, ACTION_PLAN);
    if (shell_input_mode(pilot->shell) != MODE_FLIGHT)
        pilot_tap(pilot, ACTION_MAP);
}
