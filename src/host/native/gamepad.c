#include "host/native/gamepad.h"

#include "base/maths.h"

// A worn stick rests off centre, and falls short of its rim.
#define DEAD_ZONE 0.2
#define FULL_TILT 0.95
// Apart, so that a trigger held halfway does not chatter.
#define TRIGGER_PRESSED 0.4
#define TRIGGER_RELEASED 0.25

static const Key BUTTONS[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = KEY_PAD_A,
    [SDL_CONTROLLER_BUTTON_B] = KEY_PAD_B,
    [SDL_CONTROLLER_BUTTON_X] = KEY_PAD_X,
    [SDL_CONTROLLER_BUTTON_Y] = KEY_PAD_Y,
    [SDL_CONTROLLER_BUTTON_BACK] = KEY_PAD_VIEW,
    [SDL_CONTROLLER_BUTTON_START] = KEY_PAD_START,
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = KEY_PAD_L3,
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = KEY_PAD_R3,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = KEY_PAD_LB,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = KEY_PAD_RB,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = KEY_PAD_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = KEY_PAD_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = KEY_PAD_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = KEY_PAD_RIGHT,
};

void gamepad_start(void) {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static void move_axis(Gamepad *gamepad, int axis, double value) {
    gamepad->axes[axis] = value;
    if (axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT)
        return;
    bool *down = &gamepad->down[axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? KEY_PAD_LT : KEY_PAD_RT];
    *down = value > (*down ? TRIGGER_RELEASED : TRIGGER_PRESSED);
}

void gamepad_heed(Gamepad *gamepad, const SDL_Event *raw) {
    if (raw->type == SDL_CONTROLLERDEVICEADDED) {
        SDL_GameControllerOpen(raw->cdevice.which);
    } else if (raw->type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(raw->cdevice.which));
        SDL_zeroa(gamepad->axes);
        SDL_zeroa(gamepad->down);
    } else if (raw->type == SDL_CONTROLLERAXISMOTION) {
        move_axis(gamepad, raw->caxis.axis, raw->caxis.value / (double)SDL_JOYSTICK_AXIS_MAX);
    } else if ((raw->type == SDL_CONTROLLERBUTTONDOWN || raw->type == SDL_CONTROLLERBUTTONUP) &&
               raw->cbutton.button < COUNT_OF(BUTTONS)) {
        gamepad->down[BUTTONS[raw->cbutton.button]] = raw->cbutton.state == SDL_PRESSED;
    }
}

// In hundredths, which keeps a trembling thumb out of recordings.
static Event read_stick(EventKind kind, double x, double y) {
    double length = sqrt(x * x + y * y);
    if (length <= DEAD_ZONE)
        return (Event){kind};
    double scale = maths_min((length - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE), 1) / length;
    return (Event){kind, .x = round(x * scale * 100) / 100, .y = round(y * scale * 100) / 100};
}

bool gamepad_take(Gamepad *gamepad, Event *event) {
    for (Key key = KEY_PAD_A; key <= KEY_PAD_RT; key++) {
        if (gamepad->told_down[key] != gamepad->down[key]) {
            gamepad->told_down[key] = gamepad->down[key];
            *event = (Event){gamepad->down[key] ? EVENT_KEY_DOWN : EVENT_KEY_UP, key};
            return true;
        }
    }
    for (int side = 0; side < 2; side++) {
        const double *axes =
            &gamepad->axes[side ? SDL_CONTROLLER_AXIS_RIGHTX : SDL_CONTROLLER_AXIS_LEFTX];
        Event now = read_stick(side ? EVENT_RIGHT_STICK : EVENT_LEFT_STICK, axes[0], axes[1]);
        Event *told = &gamepad->told_sticks[side];
        if (now.x != told->x || now.y != told->y) {
            *event = *told = now;
            return true;
        }
    }
    return false;
}
