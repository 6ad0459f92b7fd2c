// From actions to the astronaut's controls.
#pragma once

#include "play/input/keyboard.h"
#include "play/settings/settings.h"
#include "world/world.h"

// All-zero is a free mouse.
typedef struct OnFoot {
    bool view_locked;
    bool leaving_first_person; // at the next step
    int block_turns; // places onward in the builder's palette, asked for other than by its keys
} OnFoot;

extern const Action TOOL_ACTIONS[TOOL_COUNT];

bool on_foot_in_first_person(const OnFoot *on_foot, const Astronaut *astronaut);
// Whether the mouse turns the view, rather than moving the pointer.
bool on_foot_steers(const OnFoot *on_foot, const Astronaut *astronaut, const Keyboard *keyboard);
// Only the turning and zooming of the view.
Controls on_foot_look(const Keyboard *keyboard, const Settings *settings);
// Call once for each step.
Controls on_foot_controls(OnFoot *on_foot, const World *world, const Keyboard *keyboard,
                          const Settings *settings);
