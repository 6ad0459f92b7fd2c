// The toolkit's insides: the tree of nodes that a description builds, and what is remembered
// between descriptions. Only src/ui includes this.
#pragma once

#include "ui/edit.h"
#include "ui/font.h"
#include "ui/ui.h"

typedef uint64_t UiId; // a hash of the keys from the root down; 0 for none

enum { AXIS_X, AXIS_Y };

// What a node does with input.
typedef enum UiRole {
    ROLE_NONE,
    ROLE_BUTTON, // is pressed
    ROLE_SLIDER, // is dragged, and takes Left and Right
    ROLE_FIELD,  // is dragged, and takes text and the editing keys
} UiRole;

typedef struct UiRect {
    double low[2], high[2];
} UiRect;

// Nodes are stored parents first, which is also the order of drawing. The root is node 0.
typedef struct UiNode {
    UiId id;
    int parent;
    int end; // one past its last descendant, and so its next sibling if it has one
    int child_count;
    UiBox box;
    int turned; // the nearest node that is turned or flipped, of it and those it is in; or 0

    const char *text;
    UiText look;
    const UiStroke *icon;
    double angle;
    int first_mark, mark_count;
    const void *subject; // of a picture
    int quad;            // that shows it, from 1; 0 while it is out of sight

    UiRole role;
    const char *label, *name; // of a control; the name may be NULL
    bool first_focus;
    bool has_lines; // a field that keeps Enter and Tab for itself
    bool is_placed; // its memory holds its place

    // Laid out.
    double size[2];
    double overflow; // how far it can scroll
    UiRect rect, clip;
    double opacity;
} UiNode;

// What a scrolling or modal box keeps for as long as it is described.
typedef struct UiMemory {
    UiId key;
    double scroll;
    UiRect rect;
    UiId focus;
    bool seen;
} UiMemory;

// An event on its way to a control.
typedef struct UiDelivery {
    UiId to;
    Event event;   // a press arrives as KEY_ENTER, and a drag as EVENT_POINTER
    double across; // the pointer's distance from the control's left edge
    double width;  // of the control
    double down;   // from its top
} UiDelivery;

// The cursor of the text area that last had the keyboard. Places are in bytes.
typedef struct UiArea {
    UiId id;
    Buffer text; // as it was last seen
    size_t cursor, anchor;
    double goal_x, scroll_x, clicked_at;
} UiArea;

struct Ui {
    UiStyle style;
    UiFrame frame;
    Arena arena; // this description's text
    UiNode *nodes;
    UiMark *marks;
    int open;  // the node being described
    int modal; // the last modal node, or 0
    UiMemory *memories;
    Font *font;

    double pointer[2];
    UiId hovered, held, focused, dragged_bar;
    UiId tipped; // the box whose tip is waiting or shown
    double tipped_since;
    bool focus_shown; // the keyboard was used more lately than the pointer
    bool shift, ctrl;
    bool over_solid;
    UiDelivery delivery;
    int presses;
    int revealed, entered; // nodes, for ui_reveal and ui_focus_within; or 0
    UiArea area;

    UiId edited;
    Edit edit;
    double edit_scroll;
    UiText edit_look;
    Buffer copied;
    bool has_copied;

    OverlayQuad *quads;
    OverlayImage *images;
};

#define ui_each_child(child, ui, node)                                  \
    for (UiNode *child = (node) + 1; child < (ui)->nodes + (node)->end; \
         child = (ui)->nodes + child->end)

// The id that a box with this key would get if it were opened now.
UiId ui_next_id(const Ui *ui, const char *key);
// NULL if the last description had no such node.
UiNode *ui_find(const Ui *ui, UiId id);
UiMemory *ui_memory(Ui *ui, UiId id);
Face ui_face(const Ui *ui, UiText look);
// Makes the open box a control, and gives the event that has come for it, or NULL.
const UiDelivery *ui_control(Ui *ui, UiRole role, const char *label);

void ui_layout(Ui *ui);
// How much of the spare room goes before something with this alignment.
double ui_align_share(UiAlign align);
// The part of a scrolling box's edge that shows its position.
UiRect ui_scroll_thumb(Ui *ui, const UiNode *node);
// Works out hover and focus for a new layout.
void ui_reconcile(Ui *ui);

// Between where a node was laid out and where its turns and flips show it.
void ui_to_screen(const Ui *ui, const UiNode *node, double point[2]);
void ui_from_screen(const Ui *ui, const UiNode *node, double point[2]);
// Moves a quad of a turned node likewise. `scale` is pixels to a point.
void ui_turn_quad(const Ui *ui, const UiNode *node, double scale, OverlayQuad *quad);
