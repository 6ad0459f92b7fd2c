// The shipyard's insides, which its files share.
#pragma once

#include "play/screens/screens.h"
#include "play/shipview/shipview.h"
#include "play/shipyard/camera.h"
#include "play/shipyard/card.h"
#include "play/shipyard/hand.h"
#include "play/shipyard/shipyard.h"
#include "play/shipyard/store.h"
#include "ship/destination.h"

enum {
    YARD_BAR_HEIGHT = 54,
    YARD_SWITCH_HEIGHT = 44,
    YARD_PANEL_WIDEST = 300,
    YARD_FOLDED_PANEL = 244
};

// What a click does while the hand is empty.
typedef enum YardTool { YARD_SELECT, YARD_ERASE, YARD_PICK } YardTool;

typedef enum YardView { VIEW_OUTSIDE, VIEW_INSIDE, VIEW_ORBIT, VIEW_COUNT } YardView;
typedef enum YardLayer {
    LAYER_NONE,
    LAYER_STRUCTURE,
    LAYER_AIR,
    LAYER_UTILITIES,
    YARD_LAYER_COUNT
} YardLayer;

typedef enum Gesture {
    GESTURE_NONE,
    GESTURE_PAINT,
    GESTURE_ERASE,
    GESTURE_PRESS, // on a part: a click so far, and a move once it goes farther
    GESTURE_MOVE,
    GESTURE_BOX,
    GESTURE_PAN,
    GESTURE_ORBIT,
} Gesture;

typedef enum Dialog {
    DIALOG_NONE,
    DIALOG_SAVE,
    DIALOG_OVERWRITE,
    DIALOG_OPEN,
    DIALOG_DISCARD,
    DIALOG_DELETE,
} Dialog;

// How the ghost would fare.
typedef enum GhostLanding {
    LANDING_NONE, // there is no ghost
    LANDING_ROOT, // it is the bridge
    LANDING_JOINS,
    LANDING_LEAF,
    LANDING_LOOSE,
    LANDING_BLOCKED,
} GhostLanding;

typedef struct Ghost {
    GhostLanding landing;
    bool resting; // it has just been put down, and stays unseen until it has room again
    Proposal proposal;
    uint64_t key; // of all that it was worked out from
    Arena arena;
    ShipView *view;
} Ghost;

// A ship to open: a file, a ready-made one or, with neither, an empty one.
typedef struct Opening {
    const char *path;
    const Blueprint *ready;
} Opening;

struct Shipyard {
    Shell *shell;
    const ShipCatalogue *catalogue;
    ShipRules rules; // its rules, scaled for the home that the ship is for
    ShipyardDesc desc;
    Screen former_screen;
    bool leaving;
    const ShipyardLaunch *launching;
    const struct RaiderKind *opponent;

    Draft draft;
    Buffer file;         // that it was opened from or saved to; may be empty
    Buffer draft_file;   // where unsaved work is kept; empty if it is not
    uint64_t clean_hash; // of the parts, when they were last opened or saved
    int kept_version, quiet_steps;
    bool keeping_failed;

    // Derived from the draft, by yard_derive.
    int derived_version;
    Arena derived;
    const Assembly *assembly;
    ShipStats stats;
    Extent extent;
    bool unsaved;
    ShipView *view;

    YardTool tool;
    Hand hand;
    Ghost ghost;
    bool mirrored;
    bool faces_out, faces_left; // a part from a card flips as it crosses the line of symmetry
    int *selection;             // stb_ds array of parts, ascending
    Placement *clipboard;       // stb_ds array
    Gesture gesture;
    Action gesture_action;       // it lasts while this is held
    Vec3 pressed_at, last_point; // on the grid
    double last_x, last_y;       // on the screen
    bool ctrl;
    bool drags_card; // the button went down on one, and is not up yet

    YardCamera camera;
    int view_mode, layer; // a YardView and a YardLayer
    int *spotlit;         // stb_ds array: the parts of the stage or the problem under the pointer
    int dragged_stage;    // or SHIP_NONE
    int side;             // while folded: 0 shows the palette, and 1 the report
    Buffer search;
    const char *category; // NULL for all

    Arena system_arena;
    Destination destinations[SYSTEM_MAX_BODIES + 1]; // with room for a contract's hop
    int destination_count, destination;

    Dialog dialog;
    Buffer typed_name;
    StoredShips stored;
    Opening opening; // what DIALOG_DISCARD or DIALOG_DELETE is asking about
    Error trouble;

    // For drawing; stb_ds arrays.
    PartShow *shows;
    SceneMesh *meshes;
    SceneGlow *glows;
    OverlayQuad *marks;
};

// shipyard.c
void yard_derive(Shipyard *yard);
void yard_fit(Shipyard *yard);
// Large text has left room for only one side panel, on the left.
bool yard_is_folded(const Shipyard *yard);
// With less room still, the bars leave out what keys can also do, and the views take two rows.
bool yard_is_cramped(const Shipyard *yard);
// In the UI's points.
double yard_panel_width(const Shipyard *yard);
double yard_panel_top(const Shipyard *yard);

// files.c
// Takes up the file or the draft that the description asks for.
bool yard_begin(Shipyard *yard, Error *error);
bool yard_load(Shipyard *yard, Opening opening, Error *error);
// Where a ship of this name would be saved.
const char *yard_save_path(const Shipyard *yard, Arena *arena, const char *name);
bool yard_save(Shipyard *yard, const char *name, Error *error);

// edits.c
Vec3 yard_point(const Shipyard *yard);
// Whether the pointer is on the grid, and not on a panel or in the 3D view.
bool yard_points_at_grid(const Shipyard *yard);
// SHIP_NONE unless the pointer is on a part.
int yard_pointed_part(const Shipyard *yard);
// Brings the ghost up to date.
void yard_aim(Shipyard *yard);
// Puts down what is in hand, and says whether there was room.
bool yard_place(Shipyard *yard, Spot corner);
void yard_erase(Shipyard *yard, const int *parts, int count);
void yard_take(Shipyard *yard, const Placement *parts, int count);
void yard_use_tool(Shipyard *yard, YardTool tool);
void yard_show(Shipyard *yard, YardView view);
void yard_act(Shipyard *yard, Action action);

// gestures.c
void yard_end_gesture(Shipyard *yard);
void yard_steer(Shipyard *yard);

// marks.c
void yard_mark(Shipyard *yard, double scale);
Color yard_ink(const Shipyard *yard, UiInk ink, double alpha);
UiInk landing_ink(GhostLanding landing);

// research.c. With no company, nothing is locked and these describe nothing.
bool yard_is_locked(const Shipyard *yard, const Part *part);
// Turns the report to where the signed contract goes, or else the first on offer that goes
// anywhere.
void yard_rate_for_contract(Shipyard *yard);
// A card that buys the part's research.
UiTouch yard_describe_locked(Shipyard *yard, const Part *part, double width);
void yard_describe_needs(Shipyard *yard, const Part *part);
void yard_describe_funds(Shipyard *yard);
void yard_describe_objective(Shipyard *yard);

// The parts of the screen.
void yard_describe_palette(Shipyard *yard);
void yard_describe_report(Shipyard *yard);
void yard_describe_stages(Shipyard *yard);
void yard_describe_callouts(Shipyard *yard);
void yard_describe_dialog(Shipyard *yard);
void yard_open_dialog(Shipyard *yard, Dialog dialog);
// Opens it, after asking if that would lose work.
void yard_ask_to_load(Shipyard *yard, Opening opening);

static inline bool yard_holds(const Shipyard *yard) {
    return array_count(yard->hand.held) > 0;
}

static inline Spot spot_at(Vec3 point) {
    return (Spot){(int)floor(point.x), (int)floor(point.y)};
}
