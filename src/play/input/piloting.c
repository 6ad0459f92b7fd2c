#include "play/input/piloting.h"

#include "play/input/on_foot.h"

static bool pressed(const Keyboard *keyboard, Action action) {
    return keyboard->presses[action] > 0;
}

static bool toggled(const Keyboard *keyboard, Action action) {
    return keyboard->presses[action] % 2 == 1;
}

static double axis(const Keyboard *keyboard, InputMode mode, Action positive, Action negative) {
    return ACTIONS[positive].modes & mode ? keyboard_axis(keyboard, positive, negative) : 0;
}

// Other craft, oldest first, then bodies, then none.
static Target next_target(const World *world, const Vessel *flown) {
    Target now = flown->helm.target;
    array_each (vessel, world->vessels)
        if (!now.body && (*vessel)->id > now.vessel && *vessel != flown && vessel_is_craft(*vessel))
            return (Target){.vessel = (*vessel)->id};
    int body = now.body + 1;
    body += body == flown->frame.body;
    return (Target){.body = body < world->system.bodies.count ? body : 0};
}

Controls piloting_controls(Piloting *piloting, const World *world, const Keyboard *keyboard,
                           InputMode mode) {
    const Vessel *flown = world_flown(world);
    double transfer = axis(keyboard, mode, ACTION_FUEL_IN, ACTION_FUEL_OUT);
    if (transfer != 0 || pressed(keyboard, ACTION_UNDOCK) || array_count(flown->modules) == 1)
        piloting->pumping = 0;
    FlightControls flight = {
        .pitch = axis(keyboard, mode, ACTION_PITCH_UP, ACTION_PITCH_DOWN),
        .yaw = axis(keyboard, mode, ACTION_YAW_RIGHT, ACTION_YAW_LEFT),
        .roll = axis(keyboard, mode, ACTION_ROLL_RIGHT, ACTION_ROLL_LEFT),
        .translate = vec3(axis(keyboard, mode, ACTION_SLIDE_RIGHT, ACTION_SLIDE_LEFT),
                          axis(keyboard, mode, ACTION_SLIDE_AHEAD, ACTION_SLIDE_ASTERN),
                          axis(keyboard, mode, ACTION_SLIDE_UP, ACTION_SLIDE_DOWN)),
        .throttle = axis(keyboard, mode, ACTION_THROTTLE_UP, ACTION_THROTTLE_DOWN),
        .transfer = transfer + piloting->pumping,
        .full_throttle = pressed(keyboard, ACTION_THROTTLE_FULL),
        .cut_throttle = pressed(keyboard, ACTION_THROTTLE_CUT),
        .stage = pressed(keyboard, ACTION_STAGE),
        .toggle_sas = toggled(keyboard, ACTION_SAS),
        .toggle_rcs = toggled(keyboard, ACTION_RCS),
        .toggle_gear = toggled(keyboard, ACTION_GEAR),
        .toggle_panels = toggled(keyboard, ACTION_PANELS),
        .toggle_autodock = toggled(keyboard, ACTION_AUTODOCK),
        .undock = pressed(keyboard, ACTION_UNDOCK),
        .send_party = pressed(keyboard, ACTION_SEND_PARTY),
        .set_target = pressed(keyboard, ACTION_NEXT_TARGET),
        .triggers = {keyboard_asks(keyboard, ACTION_GUNS), pressed(keyboard, ACTION_MISSILE)},
        .next_enemy = pressed(keyboard, ACTION_NEXT_ENEMY),
        .next_turret_mode = pressed(keyboard, ACTION_TURRETS),
    };
    if (flight.set_target)
        flight.target = next_target(world, flown);
    for (SasMode sas = SAS_HOLD; sas < SAS_MODE_COUNT; sas++)
        if (pressed(keyboard, sas_action(sas)))
            flight.sas = sas;
    return (Controls){.warp_to_node = pressed(keyboard, ACTION_WARP_TO_NODE), .flight = flight};
}

Glance piloting_glance(Piloting *piloting, const Keyboard *keyboard, const Settings *settings) {
    if (toggled(keyboard, ACTION_COCKPIT))
        piloting->view =
            piloting->view == FLIGHT_VIEW_COCKPIT ? FLIGHT_VIEW_CHASE : FLIGHT_VIEW_COCKPIT;
    if (toggled(keyboard, ACTION_INSIDE))
        piloting->view =
            piloting->view == FLIGHT_VIEW_INSIDE ? FLIGHT_VIEW_CHASE : FLIGHT_VIEW_INSIDE;
    Controls look = on_foot_look(keyboard, settings);
    return (Glance){piloting->view, look.look_right, look.look_up, look.zoom};
}

void piloting_add_shared(Controls *controls, const Keyboard *keyboard) {
    controls->board = pressed(keyboard, ACTION_BOARD);
    controls->warp = keyboard->presses[ACTION_WARP_FASTER] - keyboard->presses[ACTION_WARP_SLOWER];
}
