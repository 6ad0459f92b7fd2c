// A ROM's scripts, running in one journey: scripts/main.js and the hooks of its config modules.
// They hang from the journey by ScriptHooks, and are part of the simulation, so they do no I/O:
// what they want shown is left in a ScriptDisplay, for the play floor to read. A script's fault
// never stops the game. See docs/reference/scripts.md.
#pragma once

#include "host/input.h"
#include "world/journey.h"

#define SCRIPT_MAIN "scripts/main.js"

// The HUD is laid out as if the window were this many points high.
enum { SCRIPT_HUD_HEIGHT = 720, SCRIPT_KEYS_PER_ACTION = 4 };
// As on the controls page, an action has two slots for keys and then one for the gamepad. Whatever
// more it was given follows those.
enum { SCRIPT_PAD_SLOT = 2, SCRIPT_KEY_ROOM = 6 };

typedef struct ScriptAction {
    const char *name, *label;
    Key usual[SCRIPT_KEY_ROOM], keys[SCRIPT_KEY_ROOM]; // the script's; and those that are in force
    bool down[SCRIPT_KEY_ROOM];
    int presses; // since the last step
} ScriptAction;

typedef enum MarkKind { MARK_TEXT, MARK_BOX, MARK_LINE, MARK_CIRCLE, MARK_IMAGE } MarkKind;

typedef struct MarkLook {
    Color color;
    int anchor; // of the window: 0 to 8, by rows from its top left
    int align;  // of text: 0 to 2, from left to right
    double size, stroke, angle;
} MarkLook;

typedef struct Mark {
    MarkKind kind;
    double x, y, width, height; // a line's are from its start to its end
    const char *text;
    int file; // of an image, in the package
    MarkLook look;
} Mark;

// None of it is saved. Its arrays are stb_ds's.
typedef struct ScriptDisplay {
    ScriptAction *actions;
    bool hides_stock_hud, mutes_stock_controls;
    double pointer[2]; // in the HUD's units, from the middle of the window
    bool has_camera, camera_released;
    Pose camera, previous_camera; // looking along -Z; now, and a step ago
    Mark *marks;                  // drawn in the last step

    // Lines, each ending in a newline. Whoever shows them empties them.
    Buffer messages, printed;
    Error *faults; // each different one, oldest first
    int faults_shown;
} ScriptDisplay;

// Checks the ROM's scripts, and hooks them into its content if it has any. Read its maps first.
void script_content_read(WorldContent *content);

// NULL if the journey has no scripts.
ScriptDisplay *scripts_display(const Journey *journey);
// A key has gone down or up, or the wheel has turned. False if no action of a script's has it.
bool scripts_key(Journey *journey, Key key, bool down);
void scripts_release_keys(Journey *journey);

// Runs code as a script of the journey, and gives the value of its last statement. What it
// prints is appended to `printed`. It works in a ROM with no scripts too.
Value *scripts_eval(Journey *journey, const char *code, Buffer *printed, Arena *arena,
                    Error *error);
