// Controls, built from the boxes of ui.h. A control's label is its key among its siblings and the
// name that a tape clicks it by. Those that change a value return true when they do.
#pragma once

#include "ui/ui.h"

typedef enum ButtonTone {
    BUTTON_USUAL,
    BUTTON_PRIMARY, // what the screen is for; it starts with the keyboard's focus
    BUTTON_QUIET,
    BUTTON_DANGER,
    BUTTON_GLASS, // over the world
} ButtonTone;

typedef struct UiButton {
    ButtonTone tone;
    const UiStroke *icon;
    bool icon_only; // the label becomes its tip
    bool disabled;
    bool chosen; // lit, like the tool in hand
    const char *tip;
    const char *name; // a second label that tapes may click it by
} UiButton;

bool ui_add_button(Ui *ui, const char *label, UiButton button);
#define ui_button(ui, label, ...) ui_add_button(ui, label, (UiButton){__VA_ARGS__})

typedef struct UiTouch {
    bool pressed, hovered;
    bool held; // the button went down on it, and is not up yet
} UiTouch;

// Opens a box that acts as a button, such as a card or a row. End it with ui_close.
UiTouch ui_open_pressable(Ui *ui, const char *label, UiBox box);

// One of a few, side by side.
bool ui_choice(Ui *ui, int *chosen, const char *const *labels, int count);
bool ui_switch(Ui *ui, const char *label, bool *on);
// Slides among `stops`, which ascend. A value between them is kept until the player moves it.
bool ui_slider(Ui *ui, const char *label, double *value, const double *stops, int count);
// One line of at most `longest` characters. `hint` shows while it is empty.
bool ui_field(Ui *ui, const char *label, Buffer *text, int longest, const char *hint);
// The same, with a place and a look of its own.
bool ui_add_field(Ui *ui, const char *label, Buffer *text, int longest, const char *hint, UiBox box,
                  UiText look);
// Whether Enter has just been pressed in a modal box's field. Ask after describing the field.
bool ui_entered(const Ui *ui);
// The same for one field of the open box, modal or not.
bool ui_field_entered(const Ui *ui, const char *label);

// `width` may be 0, to stretch.
void ui_bar(Ui *ui, double share, double width, UiInk ink);
void ui_key_cap(Ui *ui, const char *label);

// Opens a modal panel in the middle of the screen. Its title is its key.
void ui_open_panel(Ui *ui, const char *title, double width);
#define ui_panel(ui, title, width) UI_WITHIN (ui, ui_open_panel(ui, title, width))

typedef enum UiAnswer { ANSWER_NONE, ANSWER_NO, ANSWER_YES } UiAnswer;

// Asks before a step that cannot be undone, on top of everything. The safe answer has the focus.
UiAnswer ui_confirm(Ui *ui, const char *question, const char *detail, const char *no,
                    const char *yes);
