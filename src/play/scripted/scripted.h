// Where a ROM's scripts meet the player: their keys, camera and HUD, what they print, and their
// faults. Each does nothing in a game that has no scripts.
#pragma once

#include "base/pose.h"
#include "host/input.h"

typedef struct Shell Shell;

// `for_game` is false if a menu has the event. True if it pressed an action of a script's, and so
// should do nothing else.
bool scripted_event(Shell *shell, const Event *event, bool for_game);
// Shows what the scripts have had to say since the last call.
void scripted_observe(Shell *shell);

// Whether a script has turned off the map's own controls.
bool scripted_takes_controls(const Shell *shell);
// False, leaving `*camera` alone, unless a script has placed it.
bool scripted_camera(const Shell *shell, double blend, Pose *camera);
// An stb_ds array, which this first brings up to date with the player's bindings.
struct ScriptAction *scripted_actions(Shell *shell);
// The map's own HUD, unless a script has hidden it, and then the script's marks.
void scripted_describe_hud(Shell *shell);
