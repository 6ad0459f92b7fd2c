#include "host/window.h"

#include "base/maths.h"
#include "host/clock.h"
#include "host/native/gamepad.h"

#include <SDL2/SDL.h>

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720 };
// For drivers that do not wait for the screen, and for a window that is hidden.
#define SHORTEST_FRAME_SECONDS (1.0 / 250)

struct Window {
    SDL_Window *handle;
    SDL_GLContext context;
    Gamepad gamepad;
    WindowMode mode;
    WindowSize reported;
    char typed[SDL_TEXTINPUTEVENT_TEXT_SIZE];
    char *lent; // SDL's memory, behind the last event's text
    double presented;
};

// Left to itself with no display, SDL falls back on a driver that shows nothing, and on the way
// Wayland's library prints a complaint of its own. The player's choice of driver still stands.
static void limit_drivers(void) {
    bool wayland = SDL_getenv("XDG_RUNTIME_DIR") || SDL_getenv("WAYLAND_DISPLAY");
    SDL_setenv("SDL_VIDEODRIVER", wayland ? "x11,wayland,kmsdrm" : "x11,kmsdrm", false);
}

static SDL_Window *create_handle(const char *title) {
    SDL_Rect room = {.w = USUAL_WIDTH, .h = USUAL_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &room);
    int height = int_min(int_max(USUAL_HEIGHT, room.h * 2 / 3), room.h);
    int width = int_min(height * USUAL_WIDTH / USUAL_HEIGHT, room.w);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    return SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                            SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
}

Window *window_open(const char *title, Error *error) {
    SDL_SetHint(SDL_HINT_VIDEO_X11_FORCE_EGL, "1");
    limit_drivers();
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        SDL_Quit();
        error_set(error, ERROR_SYSTEM, NULL, 0,
                  "there is no display to open a window on; \"apsis shot\" and \"apsis run\" "
                  "work without one");
        return NULL;
    }
    Window *window = MEMORY_NEW(Window, 1);
    window->handle = create_handle(title);
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    if (!window->context) {
        error_set(error, ERROR_SYSTEM, NULL, 0, "cannot open a window with OpenGL ES 3.0: %s",
                  SDL_GetError());
        window_close(window);
        return NULL;
    }
    SDL_SetWindowMinimumSize(window->handle, WINDOW_LEAST_WIDTH, WINDOW_LEAST_HEIGHT);
    SDL_GL_SetSwapInterval(1);
    SDL_StopTextInput();
    gamepad_start();
    return window;
}

void window_close(Window *window) {
    if (!window)
        return;
    SDL_free(window->lent);
    if (window->context)
        SDL_GL_DeleteContext(window->context);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    SDL_Quit();
    memory_free(window);
}

// Pixels to one of the desktop's own units, in which SDL gives the pointer's position.
static double pixel_density(const Window *window) {
    int units, pixels;
    SDL_GetWindowSize(window->handle, &units, NULL);
    SDL_GL_GetDrawableSize(window->handle, &pixels, NULL);
    return (double)int_max(pixels, 1) / int_max(units, 1);
}

WindowSize window_size(const Window *window) {
    int width, height;
    SDL_GL_GetDrawableSize(window->handle, &width, &height);
    return window_size_of(width, height, pixel_density(window));
}

long window_screen_pixels(const Window *window) {
    SDL_Rect screen = {0};
    SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window->handle), &screen);
    double density = pixel_density(window);
    return lround(screen.w * density * screen.h * density);
}

const char *window_key_label(Key key) {
    // SDL names every letter in one buffer, and a hint may want two at once.
    static char letters[KEY_1 - KEY_A][16];
    if (key < KEY_A || key >= KEY_1)
        return key_label(key);
    char *label = letters[key - KEY_A];
    SDL_strlcpy(label, SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)key)), sizeof *letters);
    return label;
}

static const char *lend(Window *window, char *text) {
    SDL_free(window->lent);
    return window->lent = text;
}

// Editing shortcuts follow the letter on the key, where movement follows its place.
static bool read_shortcut(Window *window, SDL_Keysym symbol, Event *event) {
    if (!(symbol.mod & (KMOD_CTRL | KMOD_GUI)) || (symbol.mod & (KMOD_ALT | KMOD_MODE)))
        return false;
    bool latin = symbol.sym >= SDLK_a && symbol.sym <= SDLK_z;
    int letter = latin ? symbol.sym : SDLK_a + (int)symbol.scancode - SDL_SCANCODE_A;
    if (letter == SDLK_v) {
        *event = (Event){EVENT_TEXT, .text = lend(window, SDL_GetClipboardText())};
        return true;
    }
    Key key = letter == SDLK_a   ? KEY_SELECT_ALL
              : letter == SDLK_c ? KEY_COPY
              : letter == SDLK_x ? KEY_CUT
              : letter == SDLK_y ? KEY_REDO
              : letter == SDLK_z ? (symbol.mod & KMOD_SHIFT ? KEY_REDO : KEY_UNDO)
                                 : KEY_NONE;
    *event = (Event){EVENT_KEY_DOWN, key};
    return key != KEY_NONE;
}

static bool read_key(Window *window, const SDL_KeyboardEvent *raw, Event *event) {
    bool down = raw->state == SDL_PRESSED;
    if (down && window->mode.takes_text && read_shortcut(window, raw->keysym, event))
        return true;
    // SDL numbers positions as USB does.
    Key key = raw->keysym.scancode == SDL_SCANCODE_KP_ENTER ? KEY_ENTER : (Key)raw->keysym.scancode;
    *event = (Event){!down ? EVENT_KEY_UP : raw->repeat ? EVENT_KEY_REPEAT : EVENT_KEY_DOWN, key};
    return key < KEY_MOUSE_LEFT && key_name(key);
}

static Event read_motion(const Window *window, const SDL_MouseMotionEvent *raw, bool steers) {
    if (steers)
        return (Event){EVENT_MOTION, .x = raw->xrel, .y = raw->yrel};
    double points = pixel_density(window) / window->reported.scale;
    return (Event){EVENT_POINTER, .x = round(raw->x * points), .y = round(raw->y * points)};
}

static bool read_event(Window *window, const SDL_Event *raw, bool steers, Event *event) {
    switch (raw->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return read_key(window, &raw->key, event);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        *event = (Event){raw->button.state == SDL_PRESSED ? EVENT_KEY_DOWN : EVENT_KEY_UP,
                         (Key)(KEY_MOUSE_LEFT + raw->button.button - SDL_BUTTON_LEFT)};
        return raw->button.button <= SDL_BUTTON_RIGHT;
    case SDL_MOUSEMOTION:
        *event = read_motion(window, &raw->motion, steers);
        return true;
    case SDL_MOUSEWHEEL:
        *event = (Event){EVENT_WHEEL, .y = raw->wheel.preciseY};
        return true;
    case SDL_TEXTINPUT:
        SDL_strlcpy(window->typed, raw->text.text, sizeof window->typed);
        *event = (Event){EVENT_TEXT, .text = window->typed};
        return true;
    case SDL_DROPFILE:
        *event = (Event){EVENT_DROP, .text = lend(window, raw->drop.file)};
        return true;
    case SDL_WINDOWEVENT:
        *event = (Event){EVENT_BLUR};
        return raw->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    default:
        *event = (Event){EVENT_QUIT};
        return raw->type == SDL_QUIT;
    }
}

bool window_poll(Window *window, bool steers, Event *event) {
    if (window_take_resize(window_size(window), &window->reported, event))
        return true;
    while (!gamepad_take(&window->gamepad, event)) {
        SDL_Event raw;
        if (!SDL_PollEvent(&raw))
            return false;
        gamepad_heed(&window->gamepad, &raw);
        if (read_event(window, &raw, steers, event))
            break;
    }
    return true;
}

void window_set_mode(Window *window, WindowMode mode) {
    if (mode.captures_mouse != window->mode.captures_mouse)
        SDL_SetRelativeMouseMode(mode.captures_mouse ? SDL_TRUE : SDL_FALSE);
    if (mode.takes_text != window->mode.takes_text)
        (mode.takes_text ? SDL_StartTextInput : SDL_StopTextInput)();
    if (mode.fullscreen != window->mode.fullscreen)
        SDL_SetWindowFullscreen(window->handle,
                                mode.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (mode.title && !text_equal(mode.title, SDL_GetWindowTitle(window->handle)))
        SDL_SetWindowTitle(window->handle, mode.title);
    window->mode = mode;
}

void window_copy_text(const char *text) {
    SDL_SetClipboardText(text);
}

void window_present(Window *window) {
    SDL_GL_SwapWindow(window->handle);
    double early = window->presented + SHORTEST_FRAME_SECONDS - clock_seconds();
    if (early > 0)
        SDL_Delay((Uint32)ceil(early * 1000));
    window->presented = clock_seconds();
}
