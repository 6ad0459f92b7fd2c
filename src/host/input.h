// What the player does, as plain events. A window makes them, and so does a tape. Positions are in
// points from the top left; a point is one pixel on an ordinary screen.
#pragma once

#include "base/text.h"

// A key by its position, named as on a US keyboard and numbered as USB numbers it. Mouse buttons,
// the wheel and a gamepad's buttons follow, so that an action can be bound to any of them alike.
typedef enum Key {
    KEY_NONE,
    KEY_A = 4, // the other letters follow in order: see KEY_LETTER
    KEY_1 = 30,
    KEY_2,
    KEY_3,
    KEY_4,
    KEY_5,
    KEY_6,
    KEY_7,
    KEY_8,
    KEY_9,
    KEY_0,
    KEY_ENTER,
    KEY_ESCAPE,
    KEY_BACKSPACE,
    KEY_TAB,
    KEY_SPACE,
    KEY_MINUS,
    KEY_EQUALS,
    KEY_LEFT_BRACKET,
    KEY_RIGHT_BRACKET,
    KEY_BACKSLASH,
    KEY_BACKQUOTE = 53,
    KEY_COMMA,
    KEY_PERIOD,
    KEY_SLASH,
    KEY_F1 = 58,
    KEY_F2,
    KEY_F3,
    KEY_F4,
    KEY_F5,
    KEY_F6,
    KEY_F7,
    KEY_F8,
    KEY_F9,
    KEY_F10,
    KEY_F11,
    KEY_HOME = 74,
    KEY_PAGE_UP,
    KEY_DELETE,
    KEY_END,
    KEY_PAGE_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_DOWN,
    KEY_UP,
    // While text is being typed, the host sends these for its own shortcuts, such as Ctrl+C.
    KEY_SELECT_ALL = 119,
    KEY_REDO = 121,
    KEY_UNDO,
    KEY_CUT,
    KEY_COPY,
    KEY_CTRL = 224,
    KEY_SHIFT,
    KEY_ALT,
    KEY_RIGHT_CTRL = 228,
    KEY_RIGHT_SHIFT,
    KEY_ALTGR,
    KEY_MOUSE_LEFT = 256,
    KEY_MOUSE_MIDDLE,
    KEY_MOUSE_RIGHT,
    KEY_WHEEL_UP, // in bindings only: the wheel's own event is EVENT_WHEEL
    KEY_WHEEL_DOWN,
    KEY_PAD_A, // named as on an Xbox pad
    KEY_PAD_B,
    KEY_PAD_X,
    KEY_PAD_Y,
    KEY_PAD_VIEW,
    KEY_PAD_START,
    KEY_PAD_L3,
    KEY_PAD_R3,
    KEY_PAD_LB,
    KEY_PAD_RB,
    KEY_PAD_UP,
    KEY_PAD_DOWN,
    KEY_PAD_LEFT,
    KEY_PAD_RIGHT,
    KEY_PAD_LT,
    KEY_PAD_RT,
    KEY_CHOSEN, // on no device: it stands for whichever action was chosen from a menu
    KEY_COUNT,
} Key;

#define KEY_LETTER(capital) ((Key)(KEY_A + (capital) - 'A'))

static inline bool key_is_pad(Key key) {
    return key >= KEY_PAD_A;
}

typedef enum EventKind {
    EVENT_KEY_DOWN,
    EVENT_KEY_REPEAT,
    EVENT_KEY_UP,
    EVENT_TEXT,    // typed or pasted
    EVENT_POINTER, // the pointer is at x, y
    EVENT_MOTION,  // the captured mouse moved by x, y
    EVENT_WHEEL,   // by y notches, away from the player
    EVENT_RESIZE,  // the window is x by y
    EVENT_BLUR,    // the window lost the keyboard
    EVENT_DROP,    // `text` is the path of a file or folder
    EVENT_QUIT,    // the window was closed, or the system asked the program to end
    EVENT_TOUCH,   // `finger` has come down at x, y, or has moved there
    EVENT_LIFT,    // `finger` has left the screen
    // A gamepad's stick leans x to the right and y down, each from -1 to 1, past its dead zone.
    EVENT_LEFT_STICK,
    EVENT_RIGHT_STICK,
} EventKind;

typedef struct Event {
    EventKind kind;
    Key key;
    double x, y;
    const char *text; // UTF-8, borrowed until the next event
    int finger;       // below MOST_FINGERS; it keeps its number until it is lifted
} Event;

enum { MOST_FINGERS = 10 };

// As the player reads it, such as "W" or "Left mouse". NULL for a key that has no use here.
const char *key_label(Key key);
// As files write it, such as "w" or "mouse-left". NULL likewise.
const char *key_name(Key key);
// Ignores letter case. On a miss it gives KEY_NONE, and `near` has the likeliest name.
Key key_find(NearMatch *near);
