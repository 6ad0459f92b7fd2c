// What is drawn over the world while on foot, and the parts of it that flight shares.
#pragma once

#include "play/session/shell.h"

void hud_describe(Shell *shell);

// Its parts.
typedef struct Hint {
    Action first, last; // a run of the table
    const char *does;
} Hint;

// What some keys do, as a row.
void hud_describe_hint(const Shell *shell, Hint hint);
// A card of keys, which fades away as `seconds_left` runs out.
void hud_describe_hints(const Shell *shell, const Hint *hints, int count, UiAnchor anchor,
                        double seconds_left);
// One key, and what it would do now.
void hud_describe_prompt(const Shell *shell, Action action, const char *does);
// A goal is where the objective is. It stands out, and stays however near it is.
typedef enum MarkerKind { MARKER_USUAL, MARKER_GOAL } MarkerKind;

// The point is in the astronaut's ground frame. If it is out of view, the marker waits at the edge
// of the screen, but only on foot.
void hud_describe_marker(const Shell *shell, const char *name, Vec3 point, MarkerKind kind);
// Marks the pad and craft on foot, and the target and the point of impact in flight.
void hud_describe_markers(const Shell *shell);
// The crosshair, what it is on, and why the tool will not work.
void hud_describe_aim(const Shell *shell);
// The readout's words for an animal or a guard.
void hud_describe_creature(Ui *ui, const Sighted *creature);
// Nothing, unless the astronaut is hurt.
void hud_describe_health(const Shell *shell);
// Shows the messages among the journey's happenings, from `first` on.
void hud_hear_messages(Shell *shell, int first);
void hud_describe_belt(Shell *shell);
// What takes up a tool that is not held. A gamepad steps through them, with no button for each.
Action hud_action_for_tool(const Shell *shell, Tool tool);

// builder.c
void hud_describe_palette(Shell *shell);
// Beside the crosshair: what would be built, and its cost.
void hud_describe_proposal(const Shell *shell);
// Why it would not be, or NULL.
const char *hud_builder_refusal(const World *world);
// What the refuelling pad that is at hand would do.
void hud_describe_pad(const Shell *shell);
// Marks the nearest few.
void hud_describe_outposts(const Shell *shell);
