// From actions to the controls of a craft.
#pragma once

#include "play/input/keyboard.h"
#include "play/settings/settings.h"
#include "play/stage/stage.h"

// All-zero asks for nothing.
typedef struct Piloting {
    FlightView view;
    int pumping; // FlightControls.transfer, as the panel has latched it
} Piloting;

static inline Action sas_action(SasMode mode) {
    return (Action)(ACTION_SAS_HOLD + (mode - SAS_HOLD));
}

// Call once for each step aboard. A held key counts only if its action is live in `mode`.
Controls piloting_controls(Piloting *piloting, const World *world, const Keyboard *keyboard,
                           InputMode mode);
// Likewise, for the camera.
Glance piloting_glance(Piloting *piloting, const Keyboard *keyboard, const Settings *settings);
// Adds what can be asked both aboard and on foot.
void piloting_add_shared(Controls *controls, const Keyboard *keyboard);
