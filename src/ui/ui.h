// The UI toolkit, for games and tools alike. A screen is described afresh, as nested boxes,
// whenever it is drawn or used; a box keeps its hover, focus and scroll from one description to the
// next by its key. Lengths are in points. It needs no GL: the result is a list of quads.
//
//     ui_begin(ui, &frame);
//     ui_box (ui, .modal = true, .anchor = ANCHOR_CENTRE, .gap = SPACE_SMALL) {
//         ui_text(ui, "Paused", .size = SIZE_HEADING);
//         if (ui_button(ui, "Resume", .tone = BUTTON_PRIMARY))
//             resume();
//     }
//     ui_end(ui);
//
// Events are aimed at the last description and acted on in the next, so describe before and after
// each event that ui_event takes. The toolkit copies all text that it is given.
#pragma once

#include "host/input.h"
#include "render/overlay.h"
#include "ui/style.h"

typedef struct Ui Ui;

enum { UI_WHEEL_POINTS = 56 }; // scrolled by one notch

typedef enum UiAlign { ALIGN_USUAL, ALIGN_START, ALIGN_CENTRE, ALIGN_END } UiAlign;

// Takes a box out of its parent's row or column, and pins it to the parent.
typedef enum UiAnchor {
    ANCHOR_NONE,
    ANCHOR_TOP_LEFT,
    ANCHOR_TOP,
    ANCHOR_TOP_RIGHT,
    ANCHOR_LEFT,
    ANCHOR_CENTRE,
    ANCHOR_RIGHT,
    ANCHOR_BOTTOM_LEFT,
    ANCHOR_BOTTOM,
    ANCHOR_BOTTOM_RIGHT,
    ANCHOR_FILL,
} UiAnchor;

// All-zero is an unseen column that fits its children.
typedef struct UiBox {
    const char *key; // tells it from its siblings; without one, its place among them does
    bool row;
    double width, height; // 0 fits the children; it shrinks if its parent is too small
    double grow;          // its share of the parent's spare room, and the first to give room up
    UiSpace gap, pad;
    UiSpace pad_x;   // at the sides, if that differs
    UiAlign align;   // of children, across: usually a row centres them and a column stretches them
    UiAlign justify; // of children, along: usually at the start
    UiAnchor anchor;
    double x, y; // moves it from where it would be
    bool loose;  // keeps its size even if that is larger than its parent
    bool scroll; // up and down, when its children do not fit
    bool modal;  // while it is the last such box, it takes the keyboard and the whole pointer
    bool solid;  // takes the presses and the wheel that land on it, as a side panel does
    UiInk fill, outline;
    const Color *tint; // in place of `fill`
    UiRadius radius;
    double blur;  // of its edge
    bool shadow;  // lifts it off what is behind
    double faded; // 0 to 1, for it and all within
    const char *tip;
    struct RomImage *image; // over its fill; see rom/images.h
    ImageFit fit;
    const Color *image_tint; // multiplies it
    // It and all within are flipped and then turned about its middle, in radians clockwise. They
    // are laid out as if they were not.
    double angle;
    bool flip_x, flip_y;
} UiBox;

typedef struct UiText {
    UiSize size;
    UiInk ink; // INK_TEXT if none
    bool strong, figures;
    bool wrap; // otherwise text that does not fit ends in an ellipsis
    UiAlign align;
    double grow, width;
    double points; // in place of `size`
    Color color;   // in place of `ink`, if it has any alpha
    bool shadow;   // keeps it readable over any picture
    bool code;     // see Face
} UiText;

// An icon is strokes on a grid of 24 by 24, and ends with an all-zero one.
typedef enum UiStrokeKind { STROKE_END, STROKE_LINE, STROKE_RING, STROKE_DISC } UiStrokeKind;

typedef struct UiStroke {
    UiStrokeKind kind;
    double x, y;
    double to_x, to_y; // a line's other end
    double radius;
} UiStroke;

// A line with round ends, in points from the middle of its box. With no length it is a disc.
typedef struct UiMark {
    double x, y, to_x, to_y;
    double width;
    Color color;
    double border; // above 0, only that much of its edge is drawn
} UiMark;

typedef struct UiFrame {
    const UiStyle *style;
    double width, height; // of the window, in the points of events
    double zoom;          // enlarges everything; 1 is usual
    double seconds;       // any steady clock
} UiFrame;

Ui *ui_create(void);
void ui_destroy(Ui *ui);

void ui_begin(Ui *ui, const UiFrame *frame);
void ui_end(Ui *ui);
// The room that this description has, after zoom.
double ui_width(const Ui *ui);
double ui_height(const Ui *ui);
double ui_text_width(Ui *ui, const char *text, UiText look);
// Text that lasts until the next description.
const char *ui_format(Ui *ui, const char *format, ...) PRINTF_LIKE(2, 3);

void ui_open(Ui *ui, UiBox box);
void ui_close(Ui *ui);
void ui_add_text(Ui *ui, const char *text, UiText look);
// `angle` is in radians, clockwise.
void ui_icon(Ui *ui, const UiStroke *icon, double size, UiInk ink, double angle);

// Where the open box was in the last description, after zoom. All-zero if it was not asked then.
typedef struct UiPlace {
    double x, y, width, height, scroll;
} UiPlace;

UiPlace ui_place(Ui *ui);
// Scrolls the open box no farther than it takes to show that span of its contents, and says where
// that leaves it.
double ui_scroll_to(Ui *ui, Range span);

// Once this description has ended: scrolls to the open box, or gives the keyboard to its first
// field.
void ui_reveal(Ui *ui);
void ui_focus_within(Ui *ui);

// Draws freely on the open box, for dials. Call it before the box has any children.
void ui_mark(Ui *ui, UiMark mark);

// Room for a picture of `subject`, which the toolkit never looks into: see ui_pictures.
void ui_picture(Ui *ui, const void *subject, UiBox box);

// Runs the block after it between an opening call and ui_close. Do not jump out of the block.
#define UI_WITHIN(ui, opening) UI_WITHIN_AT(ui, opening, __LINE__)
#define UI_WITHIN_AT(ui, opening, line) UI_WITHIN_NAMED(ui, opening, line)
#define UI_WITHIN_NAMED(ui, opening, line) \
    for (bool open_##line = ((opening), true); open_##line; open_##line = (ui_close(ui), false))

#define ui_box(ui, ...) UI_WITHIN (ui, ui_open(ui, (UiBox){__VA_ARGS__}))
#define ui_shape(ui, ...) (ui_open(ui, (UiBox){__VA_ARGS__}), ui_close(ui))
#define ui_text(ui, text, ...) ui_add_text(ui, text, (UiText){__VA_ARGS__})

// True if the event was for the UI, so that the game should not act on it.
bool ui_event(Ui *ui, const Event *event);
// For sounds: the control under the pointer, or 0, and how many buttons have ever been pressed.
typedef struct UiTouches {
    uint64_t hovered;
    int presses;
} UiTouches;

UiTouches ui_touches(const Ui *ui);
// True while a text field has the keyboard.
bool ui_takes_text(const Ui *ui);
// True while the pointer is over a control or a solid box, or there is a modal one.
bool ui_takes_pointer(const Ui *ui);
bool ui_is_modal(const Ui *ui);
// Marks the control that has the focus, as an arrow key would.
void ui_show_focus(Ui *ui);
// The open control starts with the focus.
void ui_prefer_focus(Ui *ui);
// Gives the keyboard to the field with this label; NULL takes it back. Modal boxes need neither.
void ui_focus_field(Ui *ui, const char *label);
// What was last cut or copied, once; otherwise NULL. It lasts until the next event.
const char *ui_take_copied(Ui *ui);

// Scrolls to the `nth` usable control (from 1) with this label, and gives its centre as an event
// would. On a miss, `label->best` is the likeliest one.
bool ui_locate(Ui *ui, NearMatch *label, int nth, double *x, double *y);
// Whether any text in the last description contains `part`.
bool ui_shows(const Ui *ui, const char *part);

// The last description, at `scale` pixels to an event's point. It lasts until the next call.
Overlay ui_draw(Ui *ui, double scale);

// Calls `find` for each picture that the last ui_draw left in sight. It returns the tile of the
// renderer's sheet that holds the subject, or -1 to leave a blank.
void ui_pictures(Ui *ui, int (*find)(void *context, const void *subject), void *context);
