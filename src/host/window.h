// The game's one window, with an OpenGL ES 3.0 context that is current on the opening thread.
#pragma once

#include "host/input.h"

typedef struct Window Window;

typedef struct WindowSize {
    int width, height; // pixels
    double scale;      // pixels to a point
} WindowSize;

// What the game asks of the window. It is restated every frame, and only changes cost anything.
typedef struct WindowMode {
    bool captures_mouse; // hide the pointer, and keep it from the edges of the screen
    bool takes_text;     // send EVENT_TEXT and the editing keys
    bool fullscreen;
    const char *title;
} WindowMode;

// From here on, SIGINT and SIGTERM arrive as EVENT_QUIT. The first event is an EVENT_RESIZE.
Window *window_open(const char *title, Error *error);
void window_close(Window *window);

// False when no event is waiting. The mouse moving is an EVENT_MOTION if it `steers`, else an
// EVENT_POINTER. That is asked for each event, since a whole drag can fit in one slow frame.
bool window_poll(Window *window, bool steers, Event *event);
void window_set_mode(Window *window, WindowMode mode);
void window_copy_text(const char *text);
// Shows what was drawn, and waits for the screen.
void window_present(Window *window);

WindowSize window_size(const Window *window);
// The pixels on the whole screen that the window is on.
long window_screen_pixels(const Window *window);
// Like key_label, but for letters it follows the player's layout: KEY_LETTER('W') is "Z" on AZERTY.
const char *window_key_label(Key key);

// For each host's window. A smaller one than this, in points, gets smaller points.
enum { WINDOW_LEAST_WIDTH = 640, WINDOW_LEAST_HEIGHT = 360 };
// `density` is pixels to one of the desktop's or the page's own units.
WindowSize window_size_of(int width, int height, double density);
// True, with an EVENT_RESIZE, if the size is not the one that was last reported.
bool window_take_resize(WindowSize size, WindowSize *reported, Event *event);
