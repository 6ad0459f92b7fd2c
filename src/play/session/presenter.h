// How one kind of map is played: its controls, its picture and its HUD. The shell calls the
// presenter of the map that the player is on. Calls marked optional may be NULL.
#pragma once

#include "play/content.h"
#include "play/input/actions.h"
#include "world/journey.h"

typedef struct Shell Shell;

typedef struct Presenter {
    const MapKind *kind;
    InputMode modes; // all that it uses, for the controls page
    // Optional. Reads what it needs to show maps of its kind, if the ROM has any.
    void (*read_content)(Content *content);
    // Makes what is kept as the game's `view`, with no GL. Unless it is `shown`, it will be asked
    // neither to load nor to draw.
    void *(*open)(Realm *realm, const Content *content, bool shown);
    void (*close)(void *view);

    InputMode (*input_mode)(const Shell *shell);
    bool (*captures_mouse)(const Shell *shell);
    // Optional. After each event, with the action that it pressed or ACTION_COUNT. Those that
    // change the realm are for `step` to read.
    void (*act)(Shell *shell, Action action);
    // Optional. True if it had a use for Esc, so that no menu opens.
    bool (*escape)(Shell *shell);
    // Optional. A file has been dropped on the window.
    void (*take_file)(Shell *shell, const char *path);
    // Turns the keyboard into controls, and steps the realm.
    void (*step)(Shell *shell);
    // Optional. After each step, and after the scripts: the journey's happenings are all in.
    void (*observe)(Shell *shell);

    // Once a frame: builds what the picture needs, and says how much is ready, from 0 to 1. It
    // finishes the work first if it `waits`.
    double (*load)(Shell *shell, bool waits);
    // `blend` runs from 0, the last state but one, to 1. `scale` is pixels to a point.
    void (*draw)(Shell *shell, Renderer *renderer, double blend, double scale);
    void (*describe_hud)(Shell *shell);
    // Where sounds are heard from, in the frame and the units of the realm's happenings.
    Pose (*ears)(const Shell *shell);
} Presenter;

extern const Presenter SYSTEM_PRESENTER, BLOCKS_PRESENTER, DRAWING_PRESENTER;
// Ends with NULL.
extern const Presenter *const PRESENTERS[];
