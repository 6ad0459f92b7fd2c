// What fingers do. They work in the UI's points, and pass on events in the window's.
#include "play/input/touch_layout.h"

#include "play/session/shell.h"

// A thumb has less room than a mouse, and less aim.
#define LOOK_COUNTS_TO_A_POINT 2.2
#define STICK_DEAD_ZONE 0.15
enum { BUTTON_SLACK = 5, TAP_SLACK = 8, STICK_CATCH = 2, PINCH_TO_A_NOTCH = 40 };

static void send_key(Shell *shell, Key key, bool down) {
    shell_route(shell, &(Event){down ? EVENT_KEY_DOWN : EVENT_KEY_UP, key});
}

static void point_at(Shell *shell, Vec2 point) {
    double zoom = shell_zoom(shell);
    shell_route(shell, &(Event){EVENT_POINTER, .x = point.x * zoom, .y = point.y * zoom});
}

static Finger *find_role(Shell *shell, FingerRole least, FingerRole most) {
    EACH_OF (finger, &shell->touch.fingers[0], MOST_FINGERS)
        if (finger->role >= least && finger->role <= most)
            return finger;
    return NULL;
}

static void let_go(Shell *shell, Finger *finger, FingerRole role) {
    Key key = finger->key;
    finger->role = role;
    finger->key = KEY_NONE;
    if (key)
        send_key(shell, key, false);
}

static void hold_key(Shell *shell, Finger *finger, FingerRole role, Key key) {
    finger->role = role;
    finger->key = key;
    send_key(shell, key, true);
}

static bool land_on_control(Shell *shell, Finger *finger) {
    const Element *element = menus_touched(shell, finger->at);
    if (element && !element->action) {
        hold_key(shell, finger, FINGER_KEY, element->key);
        return true;
    }
    if (element) {
        menus_press(shell, NULL, element);
        return true;
    }
    TouchLayout layout = touch_layout(shell);
    EACH_OF (button, &layout.buttons[0], layout.count) {
        Vec2 off = vec2_sub(finger->at, button->middle);
        double slack = button->size.x == button->size.y ? BUTTON_SLACK : 2;
        if (fabs(off.x) <= button->size.x / 2 + slack &&
            fabs(off.y) <= button->size.y / 2 + slack) {
            finger->role = FINGER_BUTTON;
            finger->action = button->action;
            shell_press(shell, button->action);
            return true;
        }
    }
    if (vec2_distance(finger->at, layout.stick) >= STICK_CATCH * layout.stick_reach ||
        find_role(shell, FINGER_STICK, FINGER_STICK))
        return false;
    finger->role = FINGER_STICK;
    return true;
}

static void land(Shell *shell, Finger *finger) {
    shell_describe(shell);
    bool live = touch_is_live(shell) && !ui_is_modal(shell->ui);
    if (live && land_on_control(shell, finger))
        return;
    Finger *other = find_role(shell, FINGER_LOOK, FINGER_DRAG);
    if (other && other->role != FINGER_PINCH) {
        let_go(shell, other, FINGER_PINCH);
        finger->role = FINGER_PINCH;
    } else if (!other && live && shell_captures_mouse(shell)) {
        finger->role = FINGER_LOOK;
    } else if (!other) {
        point_at(shell, finger->at);
        finger->role = FINGER_UNDECIDED;
    }
}

// The finger has gone too far for a tap.
static void decide(Shell *shell, Finger *finger) {
    Vec2 moved = vec2_sub(finger->at, finger->start);
    bool on_ui = ui_takes_pointer(shell->ui);
    if (on_ui && fabs(moved.y) > fabs(moved.x))
        finger->role = FINGER_SCROLL;
    else if (!on_ui && touch_is_live(shell) &&
             (shell_input_mode(shell) & (MODE_WORLD | MODE_ANY_MAP)))
        finger->role = FINGER_LOOK;
    else
        hold_key(shell, finger, FINGER_DRAG, KEY_MOUSE_LEFT);
}

static void pinch(Shell *shell, const Finger *finger, Vec2 from) {
    EACH_OF (other, &shell->touch.fingers[0], MOST_FINGERS) {
        if (other == finger || other->role != FINGER_PINCH)
            continue;
        double spread = vec2_distance(finger->at, other->at) - vec2_distance(from, other->at);
        // On a block map the wheel changes weapon.
        if (!touch_is_live(shell) || !(shell_input_mode(shell) & MODE_ANY_BLOCKS))
            shell_route(shell, &(Event){EVENT_WHEEL, .y = spread / PINCH_TO_A_NOTCH});
    }
}

static void move(Shell *shell, Finger *finger, Vec2 to) {
    Vec2 from = finger->at, by = vec2_sub(to, from);
    finger->at = to;
    if (finger->role == FINGER_UNDECIDED && vec2_distance(to, finger->start) > TAP_SLACK)
        decide(shell, finger);
    if (finger->role == FINGER_DRAG) {
        point_at(shell, to);
    } else if (finger->role == FINGER_SCROLL) {
        shell_route(shell, &(Event){EVENT_WHEEL, .y = by.y / UI_WHEEL_POINTS});
    } else if (finger->role == FINGER_PINCH) {
        pinch(shell, finger, from);
    } else if (finger->role == FINGER_LOOK) {
        shell->keyboard.motion_x += by.x * LOOK_COUNTS_TO_A_POINT;
        shell->keyboard.motion_y += by.y * LOOK_COUNTS_TO_A_POINT;
    }
}

static void lift(Shell *shell, Finger *finger) {
    // The tools have buttons of their own, so a tap on the sky does nothing.
    bool is_idle = touch_is_live(shell) && (shell_input_mode(shell) & MODE_WORLD) &&
                   !ui_takes_pointer(shell->ui);
    if (finger->role == FINGER_UNDECIDED && !is_idle)
        hold_key(shell, finger, FINGER_DRAG, KEY_MOUSE_LEFT);
    let_go(shell, finger, FINGER_LIFTED);
}

bool touch_event(Shell *shell, const Event *event) {
    Touch *touch = &shell->touch;
    if (event->kind != EVENT_TOUCH && event->kind != EVENT_LIFT) {
        if (event->kind == EVENT_BLUR)
            *touch = (Touch){touch->in_use};
        touch->in_use &= event->kind != EVENT_KEY_DOWN || ui_takes_text(shell->ui);
        return false;
    }
    touch->in_use = true;
    Finger *finger = &touch->fingers[event->finger];
    Vec2 at = vec2_scale(vec2(event->x, event->y), 1 / shell_zoom(shell));
    if (event->kind == EVENT_LIFT) {
        lift(shell, finger);
    } else if (finger->role != FINGER_LIFTED) {
        move(shell, finger, at);
    } else {
        *finger = (Finger){FINGER_SPENT, at, at};
        land(shell, finger);
    }
    return true;
}

static Stick lean_of(const Shell *shell, const Finger *finger) {
    double reach = touch_layout(shell).stick_reach;
    Vec2 lean = vec2_sub(finger->at, finger->start);
    if (reach == 0 || vec2_length(lean) < STICK_DEAD_ZONE * reach)
        return (Stick){0};
    lean = vec2_scale(lean, 1 / maths_max(vec2_length(lean), reach));
    return (Stick){lean.x, lean.y};
}

void touch_step(Shell *shell) {
    if (!shell->touch.in_use || !touch_is_live(shell))
        return;
    const Finger *on_stick = find_role(shell, FINGER_STICK, FINGER_STICK);
    if (on_stick)
        pad_tilt_actions(shell, lean_of(shell, on_stick), (Stick){0});
    double *tilts = shell->keyboard.tilts;
    EACH_OF (finger, &shell->touch.fingers[0], MOST_FINGERS) {
        if (finger->role == FINGER_BUTTON)
            tilts[finger->action] = 1;
        if (finger->role == FINGER_LOOK)
            tilts[map_is_open(shell->map) ? ACTION_MAP_TURN : ACTION_LOOK] = 1;
    }
}
