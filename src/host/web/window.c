// The window is a canvas, which web/window.js looks after.
#include "host/window.h"

#include "base/containers.h"
#include "base/maths.h"
#include "base/value_plain.h"
#include "host/gamepad.h"
#include "host/web/bridge.h"

#include <stdio.h>

struct Window {
    Arena arena;         // holds what the page has told, until the next frame
    const Value *events; // NULL until this frame has asked for them
    int taken;
    WindowSize size, reported;
    double density;
    long screen_pixels;
    Gamepad gamepad;
};

// In the order of a browser's standard gamepad. The triggers count as axes.
static const Key PAD_BUTTONS[] = {KEY_PAD_A,    KEY_PAD_B,     KEY_PAD_X,    KEY_PAD_Y,
                                  KEY_PAD_LB,   KEY_PAD_RB,    KEY_NONE,     KEY_NONE,
                                  KEY_PAD_VIEW, KEY_PAD_START, KEY_PAD_L3,   KEY_PAD_R3,
                                  KEY_PAD_UP,   KEY_PAD_DOWN,  KEY_PAD_LEFT, KEY_PAD_RIGHT};

static const char *const EVENT_NAMES[] = {
    [EVENT_KEY_DOWN] = "down", [EVENT_KEY_REPEAT] = "repeat", [EVENT_KEY_UP] = "up",
    [EVENT_TEXT] = "text",     [EVENT_POINTER] = "pointer",   [EVENT_WHEEL] = "wheel",
    [EVENT_BLUR] = "blur",     [EVENT_DROP] = "drop",         [EVENT_TOUCH] = "touch",
    [EVENT_LIFT] = "lift",
};

static void measure(Window *window) {
    const Value *size = bridge_call(&window->arena, "measure", "%s", "");
    window->density = value_number_at(size, "density", 0);
    window->screen_pixels = (long)value_number_at(size, "screenPixels", 0);
    window->size = window_size_of((int)value_number_at(size, "width", 0),
                                  (int)value_number_at(size, "height", 0), window->density);
}

Window *window_open(const char *title, Error *error) {
    (void)title; // the page has one already
    Window *window = MEMORY_NEW(Window, 1);
    measure(window);
    if (window->density > 0) {
        js_use_graphics();
        return window;
    }
    window_close(window);
    error_set(error, ERROR_SYSTEM, NULL, 0, "there is no page to open a window on");
    return NULL;
}

void window_close(Window *window) {
    if (window)
        arena_free(&window->arena);
    memory_free(window);
}

WindowSize window_size(const Window *window) {
    return window->size;
}

long window_screen_pixels(const Window *window) {
    return window->screen_pixels;
}

const char *window_key_label(Key key) {
    static char letters[KEY_1 - KEY_A][16];
    if (key < KEY_A || key >= KEY_1)
        return key_label(key);
    Arena scratch = {0};
    char *label = letters[key - KEY_A];
    snprintf(label, sizeof *letters, "%s",
             bridge_call(&scratch, "labelOf", "\"%s\"", key_label(key))->text);
    arena_free(&scratch);
    return label;
}

static void read_gamepad(Window *window) {
    const Value *pad = bridge_call(&window->arena, "readGamepad", "%s", "");
    const Value *axes = value_get(pad, "axes"), *buttons = value_get(pad, "buttons");
    for (PadAxis axis = 0; axis < PAD_AXIS_COUNT; axis++)
        gamepad_move_axis(&window->gamepad, axis, axes ? axes->items[axis].value->number : 0);
    for (int i = 0; i < COUNT_OF(PAD_BUTTONS); i++)
        window->gamepad.down[PAD_BUTTONS[i]] =
            buttons && i < buttons->count && buttons->items[i].value->boolean;
}

static bool read_event(const Window *window, const Value *told, bool steers, Event *event) {
    const char *key = value_text_at(told, "key", NULL);
    *event = (Event){.x = value_number_at(told, "x", 0),
                     .y = value_number_at(told, "y", 0),
                     .text = value_text_at(told, "text", NULL),
                     .finger = (int)value_number_at(told, "finger", 0)};
    for (int kind = 0; kind < COUNT_OF(EVENT_NAMES); kind++)
        if (EVENT_NAMES[kind] && text_equal(EVENT_NAMES[kind], value_text_at(told, "kind", NULL)))
            event->kind = (EventKind)kind;
    if (event->kind == EVENT_POINTER && steers) {
        *event = (Event){EVENT_MOTION, .x = value_number_at(told, "byX", 0),
                         .y = value_number_at(told, "byY", 0)};
    } else if (event->kind == EVENT_POINTER || event->kind == EVENT_TOUCH) {
        event->x = round(event->x * window->density / window->size.scale);
        event->y = round(event->y * window->density / window->size.scale);
    }
    NearMatch near = {.typed = key};
    event->key = key ? key_find(&near) : KEY_NONE;
    return key ? event->key != KEY_NONE : event->finger < MOST_FINGERS;
}

bool window_poll(Window *window, bool steers, Event *event) {
    if (!window->events) {
        measure(window);
        read_gamepad(window);
        window->events = bridge_call(&window->arena, "takeEvents", "%s", "");
        window->taken = 0;
    }
    if (window_take_resize(window->size, &window->reported, event))
        return true;
    while (window->taken < window->events->count)
        if (read_event(window, window->events->items[window->taken++].value, steers, event))
            return true;
    return gamepad_take(&window->gamepad, event);
}

void window_set_mode(Window *window, WindowMode mode) {
    bridge_call(&window->arena, "setMode", "%d,%d,%d,%s", mode.captures_mouse, mode.takes_text,
                mode.fullscreen, bridge_quote(&window->arena, mode.title));
}

void window_copy_text(const char *text) {
    Arena scratch = {0};
    bridge_call(&scratch, "copyText", "%s", bridge_quote(&scratch, text));
    arena_free(&scratch);
}

// The browser shows the picture once the frame returns to it.
void window_present(Window *window) {
    arena_reset(&window->arena);
    window->events = NULL;
}
