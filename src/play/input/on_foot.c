#include "play/input/on_foot.h"

#define RADIANS_PER_COUNT (0.15 * DEGREE)

const Action TOOL_ACTIONS[TOOL_COUNT] = {[TOOL_LASER] = ACTION_LASER,
                                         [TOOL_CUTTER] = ACTION_CUTTER,
                                         [TOOL_SPADE] = ACTION_SPADE,
                                         [TOOL_BUILDER] = ACTION_BUILDER};

bool on_foot_in_first_person(const OnFoot *on_foot, const Astronaut *astronaut) {
    return !astronaut->aboard && astronaut->view.zoom == ZOOM_FIRST_PERSON &&
           !on_foot->leaving_first_person;
}

bool on_foot_steers(const OnFoot *on_foot, const Astronaut *astronaut, const Keyboard *keyboard) {
    return on_foot->view_locked || on_foot_in_first_person(on_foot, astronaut) ||
           keyboard_holds(keyboard, ACTION_LOOK);
}

Controls on_foot_look(const Keyboard *keyboard, const Settings *settings) {
    double turn = RADIANS_PER_COUNT * settings->mouse_sensitivity;
    return (Controls){
        .look_right = keyboard->motion_x * turn,
        .look_up = keyboard->motion_y * (settings->invert_look ? turn : -turn),
        .zoom = keyboard->presses[ACTION_ZOOM_IN] - keyboard->presses[ACTION_ZOOM_OUT],
    };
}

Controls on_foot_controls(OnFoot *on_foot, const World *world, const Keyboard *keyboard,
                          const Settings *settings) {
    const Astronaut *astronaut = &world->astronaut;
    int tools = world_tool_count(world);
    Controls look = on_foot_look(keyboard, settings);
    Controls controls = {
        .forward = keyboard_axis(keyboard, ACTION_FORWARD, ACTION_BACK),
        .right = keyboard_axis(keyboard, ACTION_RIGHT, ACTION_LEFT),
        .look_right = look.look_right,
        .look_up = look.look_up,
        .zoom = look.zoom,
        .face_view = on_foot->view_locked,
        .sprint = keyboard_asks(keyboard, ACTION_SPRINT),
        .jump = keyboard_asks(keyboard, ACTION_JUMP),
        .dive = keyboard_asks(keyboard, ACTION_DIVE),
        .fire = keyboard_asks(keyboard, ACTION_FIRE),
        .raise = keyboard_asks(keyboard, ACTION_RAISE),
        .level = keyboard_asks(keyboard, ACTION_LEVEL),
        .next_block = on_foot->block_turns + keyboard->presses[ACTION_NEXT_BLOCK] -
                      keyboard->presses[ACTION_PREVIOUS_BLOCK],
        .pump = keyboard_asks(keyboard, ACTION_ENTER),
    };
    on_foot->block_turns = 0;
    if (on_foot->leaving_first_person)
        controls.zoom = astronaut->view.zoom - ZOOM_DEFAULT;
    on_foot->leaving_first_person = false;
    int turns =
        (keyboard->presses[ACTION_NEXT_TOOL] - keyboard->presses[ACTION_PREVIOUS_TOOL]) % tools;
    if (turns != 0) {
        controls.pick_tool = true;
        controls.tool = (Tool)(((int)astronaut->tool.held + tools + turns) % tools);
    }
    if (astronaut->tool.held != TOOL_BUILDER &&
        keyboard->presses[ACTION_PREVIOUS_BLOCK] + keyboard->presses[ACTION_NEXT_BLOCK] > 0) {
        controls.pick_tool = true;
        controls.tool = TOOL_BUILDER;
        controls.next_block = 0;
    }
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        if (keyboard->presses[TOOL_ACTIONS[tool]] > 0) {
            controls.pick_tool = true;
            controls.tool = tool;
        }
    }
    return controls;
}
