#include "host/gamepad.h"

#include "base/maths.h"

// A worn stick rests off centre, and falls short of its rim.
#define DEAD_ZONE 0.2
#define FULL_TILT 0.95
// Apart, so that a trigger held halfway does not chatter.
#define TRIGGER_PRESSED 0.4
#define TRIGGER_RELEASED 0.25

void gamepad_move_axis(Gamepad *gamepad, PadAxis axis, double value) {
    gamepad->axes[axis] = value;
    if (axis < PAD_LEFT_TRIGGER)
        return;
    bool *down = &gamepad->down[axis == PAD_LEFT_TRIGGER ? KEY_PAD_LT : KEY_PAD_RT];
    *down = value > (*down ? TRIGGER_RELEASED : TRIGGER_PRESSED);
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
        const double *axes = &gamepad->axes[side ? PAD_RIGHT_X : PAD_LEFT_X];
        Event now = read_stick(side ? EVENT_RIGHT_STICK : EVENT_LEFT_STICK, axes[0], axes[1]);
        Event *told = &gamepad->told_sticks[side];
        if (now.x != told->x || now.y != told->y) {
            *event = *told = now;
            return true;
        }
    }
    return false;
}
