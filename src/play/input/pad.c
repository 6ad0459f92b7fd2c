#include "play/input/pad.h"

#include "play/session/shell.h"

#include <string.h>

// At full tilt, for each step.
#define LOOK_COUNTS 18.0
#define POINTER_POINTS 12.0
#define SCROLL_NOTCHES 0.25
#define ARROW_TILT 0.5
enum { REPEAT_AFTER_STEPS = 22, REPEAT_EVERY_STEPS = 5, POINTER_SIZE = 18 };

static double tilt_of(Stick stick) {
    return maths_min(sqrt(stick.x * stick.x + stick.y * stick.y), 1);
}

// A slight tilt is for fine work.
static Stick eased(Stick stick, double most) {
    return (Stick){stick.x * tilt_of(stick) * most, stick.y * tilt_of(stick) * most};
}

// The one that has the right stick's usual work, or the left's. Menus take no notice of this.
static Stick stick_for(const Shell *shell, bool right) {
    return right != shell->settings.swap_sticks ? shell->pad.right : shell->pad.left;
}

const char *pad_label(const Shell *shell, Action action) {
    Key key = shell->keyboard.bindings.keys[action][SLOT_PAD];
    const StickUse *use = &STICK_USES[action];
    if (key || !use->is_used)
        return key ? key_label(key) : "View…";
    return use->right != shell->settings.swap_sticks ? "Right stick" : "Left stick";
}

static bool is_in_menu(const Shell *shell) {
    return ui_is_modal(shell->ui) || shell_top_panel(shell) ||
           (shell->screen != SCREEN_WORLD && shell->screen != SCREEN_SHIPYARD);
}

static bool has_pointer(const Shell *shell) {
    return shell->screen == SCREEN_SHIPYARD || map_is_open(shell->map);
}

InputMode pad_live_modes(const Shell *shell) {
    if (shell->screen == SCREEN_SHIPYARD)
        return MODE_SHIPYARD | MODE_SHIPYARD_CTRL;
    return shell_input_mode(shell) | (map_is_open(shell->map) ? MODE_MAP_DRAG : 0);
}

void pad_notice(Shell *shell, const Event *event) {
    EventKind kind = event->kind;
    if (kind == EVENT_LEFT_STICK || kind == EVENT_RIGHT_STICK || kind == EVENT_KEY_DOWN ||
        kind == EVENT_POINTER || kind == EVENT_MOTION)
        shell->pad.in_use = kind >= EVENT_LEFT_STICK || key_is_pad(event->key);
    else if (kind == EVENT_BLUR)
        shell->pad = (Pad){.chosen = shell->pad.chosen, .chosen_key = shell->pad.chosen_key};
}

static Key key_in_menu(Key button) {
    static const Key KEYS[KEY_COUNT] = {
        [KEY_PAD_A] = KEY_ENTER,     [KEY_PAD_B] = KEY_ESCAPE,    [KEY_PAD_START] = KEY_ESCAPE,
        [KEY_PAD_VIEW] = KEY_ESCAPE, [KEY_PAD_UP] = KEY_UP,       [KEY_PAD_DOWN] = KEY_DOWN,
        [KEY_PAD_LEFT] = KEY_LEFT,   [KEY_PAD_RIGHT] = KEY_RIGHT,
    };
    return KEYS[button];
}

static Key key_for(Shell *shell, Key button) {
    shell_describe(shell);
    if (is_in_menu(shell))
        return key_in_menu(button);
    bool is_free =
        bindings_find(&shell->keyboard.bindings, pad_live_modes(shell), button) == ACTION_COUNT;
    if (button == KEY_PAD_START || (button == KEY_PAD_B && is_free))
        return KEY_ESCAPE;
    return button == KEY_PAD_A && has_pointer(shell) && ui_takes_pointer(shell->ui) ? KEY_MOUSE_LEFT
                                                                                    : button;
}

bool pad_event(Shell *shell, const Event *event) {
    Pad *pad = &shell->pad;
    if (event->kind == EVENT_LEFT_STICK || event->kind == EVENT_RIGHT_STICK) {
        *(event->kind == EVENT_LEFT_STICK ? &pad->left : &pad->right) = (Stick){event->x, event->y};
        return true;
    }
    if (!key_is_pad(event->key))
        return false;
    ui_show_focus(shell->ui);
    Key key = event->kind == EVENT_KEY_DOWN ? key_for(shell, event->key) : pad->sent[event->key];
    pad->sent[event->key] = event->kind == EVENT_KEY_UP ? KEY_NONE : key;
    if (key)
        shell_route(shell, &(Event){event->kind, key});
    return true;
}

void pad_send_chosen(Shell *shell) {
    Pad *pad = &shell->pad;
    if (!pad->has_chosen)
        return;
    pad->has_chosen = false;
    shell->keyboard.chosen = pad->chosen;
    shell_describe(shell); // the action may look for a control that the menu was hiding
    bool held = pad->sent[KEY_PAD_A];
    Key key = pad->chosen_key ? pad->chosen_key : KEY_CHOSEN;
    pad->sent[KEY_PAD_A] = held ? key : KEY_NONE;
    shell_route(shell, &(Event){EVENT_KEY_DOWN, key});
    if (!held)
        shell_route(shell, &(Event){EVENT_KEY_UP, key});
}

static void scroll(Shell *shell, Stick stick) {
    if (stick.y != 0)
        shell_route(shell, &(Event){EVENT_WHEEL, .y = -eased(stick, SCROLL_NOTCHES).y});
}

static Key arrow_of(Stick stick) {
    if (tilt_of(stick) < ARROW_TILT)
        return KEY_NONE;
    if (fabs(stick.x) > fabs(stick.y))
        return stick.x > 0 ? KEY_RIGHT : KEY_LEFT;
    return stick.y > 0 ? KEY_DOWN : KEY_UP;
}

static void step_in_menu(Shell *shell) {
    Pad *pad = &shell->pad;
    Key pushed = arrow_of(pad->left), arrow = pushed;
    for (Key button = KEY_PAD_UP; button <= KEY_PAD_RIGHT; button++)
        arrow = pad->sent[button] == key_in_menu(button) ? pad->sent[button] : arrow;
    pad->arrow_steps = arrow == pad->arrow ? pad->arrow_steps + 1 : 0;
    pad->arrow = arrow;
    // A button made its own first press.
    bool first = pad->arrow_steps == 0 && arrow == pushed;
    bool repeats =
        pad->arrow_steps >= REPEAT_AFTER_STEPS && pad->arrow_steps % REPEAT_EVERY_STEPS == 0;
    if (arrow && (first || repeats))
        shell_route(shell, &(Event){EVENT_KEY_REPEAT, arrow});
    scroll(shell, pad->right);
}

static void move_pointer(Shell *shell) {
    Stick by = eased(stick_for(shell, false), POINTER_POINTS);
    bool placed = shell->pointer_x >= 0;
    if (by.x != 0 || by.y != 0 || !placed)
        shell_route(
            shell, &(Event){EVENT_POINTER,
                            .x = placed ? maths_clamp(shell->pointer_x + by.x, 0, shell->width - 1)
                                        : shell->width / 2,
                            .y = placed ? maths_clamp(shell->pointer_y + by.y, 0, shell->height - 1)
                                        : shell->height / 2});
}

void pad_tilt_actions(Shell *shell, Stick left, Stick right) {
    Keyboard *keyboard = &shell->keyboard;
    InputMode modes = pad_live_modes(shell);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const StickUse *use = &STICK_USES[action];
        Stick stick = use->right ? right : left;
        if (use->is_used && (ACTIONS[action].modes & modes))
            keyboard->tilts[action] = use->x || use->y
                                          ? maths_max(stick.x * use->x + stick.y * use->y, 0)
                                          : tilt_of(stick);
    }
    keyboard->motion_x += eased(right, LOOK_COUNTS).x;
    keyboard->motion_y += eased(right, LOOK_COUNTS).y;
}

void pad_step(Shell *shell) {
    Pad *pad = &shell->pad;
    memset(shell->keyboard.tilts, 0, sizeof shell->keyboard.tilts);
    if (!pad->in_use && tilt_of(pad->left) == 0 && tilt_of(pad->right) == 0)
        return;
    // Whether frames are being drawn must make no difference to what the sticks are aimed at.
    shell_describe(shell);
    if (is_in_menu(shell)) {
        step_in_menu(shell);
        return;
    }
    pad->arrow =
        arrow_of(pad->left); // a stick that was walking does not move the next menu's focus
    pad->arrow_steps = 0;
    if (!has_pointer(shell)) {
        pad_tilt_actions(shell, stick_for(shell, false), stick_for(shell, true));
        return;
    }
    move_pointer(shell);
    if (shell->screen == SCREEN_SHIPYARD && ui_takes_pointer(shell->ui))
        scroll(shell, stick_for(shell, true));
    else
        pad_tilt_actions(shell, (Stick){0}, stick_for(shell, true));
}

void pad_describe_pointer(Shell *shell) {
    Ui *ui = shell->ui;
    if (!shell->pad.in_use || !has_pointer(shell) || is_in_menu(shell))
        return;
    double zoom = shell_zoom(shell);
    Color dark = {0, 0, 0, 0.7f}, light = {1, 1, 1, 1};
    ui_box (ui, .key = "pointer", .anchor = ANCHOR_CENTRE, .width = POINTER_SIZE,
            .height = POINTER_SIZE, .x = (shell->pointer_x - shell->width / 2) / zoom,
            .y = (shell->pointer_y - shell->height / 2) / zoom) {
        ui_mark(ui, (UiMark){.width = POINTER_SIZE + 3, .color = dark, .border = 5});
        ui_mark(ui, (UiMark){.width = POINTER_SIZE, .color = light, .border = 2});
        ui_mark(ui, (UiMark){.width = 3, .color = light});
    }
}
