// The touch controls: where they go, and how they look.
#include "play/input/touch_layout.h"

#include "play/session/shell.h"

// The first button on each side is the large one, under the thumb.
typedef enum Zone { ZONE_RIGHT, ZONE_LEFT, ZONE_TOP, ZONE_COUNT } Zone;

typedef struct Row {
    Action action;
    const char *label;
    Zone zone;
    InputMode only; // 0 for all of the action's modes
} Row;

static const Row ROWS[] = {
    {ACTION_FIRE, "Dig"},
    {ACTION_JUMP, "Jump"},
    {ACTION_ENTER, "Enter"},
    {ACTION_RAISE, "Raise"},
    {ACTION_SPRINT, "Sprint"},
    {ACTION_STAGE, "Stage", .only = MODE_FLIGHT},
    {ACTION_THROTTLE_DOWN, "Less", .only = MODE_FLIGHT},
    {ACTION_THROTTLE_UP, "More", .only = MODE_FLIGHT},
    {ACTION_THROTTLE_CUT, "Cut", .only = MODE_FLIGHT},
    {ACTION_THROTTLE_FULL, "Full", .only = MODE_FLIGHT},
    {ACTION_BLOCK_SHOOT, "Shoot"},
    {ACTION_BLOCK_JUMP, "Jump"},
    {ACTION_BLOCK_USE, "Action"},
    {ACTION_BLOCK_CROUCH, "Down"},
    {ACTION_BLOCK_DROP, "Drop"},
    {ACTION_BLOCK_CONTEXT, "Options"},
    {ACTION_CRAFT_THRUST, "Thrust"},
    {ACTION_CRAFT_FIRE, "Fire"},
    {ACTION_CRAFT_LEFT, "Left", ZONE_LEFT},
    {ACTION_CRAFT_RIGHT, "Right", ZONE_LEFT},
    {ACTION_LASER, "Laser", ZONE_TOP},
    {ACTION_CUTTER, "Cutter", ZONE_TOP},
    {ACTION_SPADE, "Spade", ZONE_TOP},
    {ACTION_SAS, "SAS", ZONE_TOP, MODE_FLIGHT},
    {ACTION_BOARD, "Board", ZONE_TOP, MODE_ON_FOOT},
    {ACTION_PLAN, "Plan", ZONE_TOP, MODE_MAP | MODE_PLAN},
    {ACTION_MAP, "Map", ZONE_TOP},
    {ACTION_BLOCK_PREVIOUS, "Prev", ZONE_TOP},
    {ACTION_BLOCK_NEXT, "Next", ZONE_TOP},
    {ACTION_BLOCK_EDIT, "Mode", ZONE_TOP},
    {ACTION_QUICK_MENU, "Actions", ZONE_TOP, MODE_PLAY},
    {ACTION_ESCAPE, "Menu", ZONE_TOP, MODE_ANY_BLOCKS | MODE_DRAWING | MODE_MENU},
    {ACTION_BLOCK_EXPORT, "Export", ZONE_TOP},
    {ACTION_BLOCK_IMPORT, "Import", ZONE_TOP},
};

// From a bottom corner.
typedef struct Berth {
    double in, up, across;
} Berth;

static const Berth RIGHT_PLACES[] = {
    {62, 40, 76}, {142, 30, 56}, {48, 118, 56}, {204, 30, 46}, {118, 96, 46}};
static const Berth LEFT_PLACES[] = {{62, 40, 76}, {150, 40, 76}};
static const Vec2 STICK_PLACE = {92, 64};
enum { STICK_REACH = 50, KNOB_SIZE = 44, TOP_WIDTH = 52, TOP_HEIGHT = 30, TOP_GAP = 2 };
// An upright phone has small points, and no room between a star system's top corners.
#define UPRIGHT_UNIT 1.4
enum { UPRIGHT_TOP = 170 };

bool touch_is_live(const Shell *shell) {
    return shell_is_playing(shell) && !shell->game->journey->outcome;
}

static bool is_shown(const Row *row, InputMode mode) {
    return mode & (row->only ? row->only : ACTIONS[row->action].modes);
}

static bool has_stick(InputMode mode) {
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (STICK_USES[action].is_used && !STICK_USES[action].right &&
            (ACTIONS[action].modes & mode))
            return !(mode & MODE_ANY_MAP);
    return false;
}

// How far up the controls start, so that they clear the HUD.
static double floor_of(InputMode mode) {
    return mode == MODE_FLIGHT ? 136 : mode == MODE_DRAWING ? 20 : mode == MODE_ON_FOOT ? 56 : 98;
}

static TouchButton place(const Row *row, int nth, int count, Vec2 room, double top, double unit) {
    TouchButton button = {row->action, row->label};
    if (row->zone == ZONE_TOP) {
        button.size = vec2(TOP_WIDTH * unit, TOP_HEIGHT * unit);
        button.middle = vec2(room.x / 2 + (nth - (count - 1) / 2.0) * (TOP_WIDTH + TOP_GAP) * unit,
                             top + button.size.y / 2);
        return button;
    }
    Berth at = row->zone == ZONE_LEFT ? LEFT_PLACES[nth] : RIGHT_PLACES[nth];
    button.size = vec2(at.across * unit, at.across * unit);
    button.middle =
        vec2(row->zone == ZONE_LEFT ? at.in * unit : room.x - at.in * unit, room.y - at.up * unit);
    return button;
}

TouchLayout touch_layout(const Shell *shell) {
    double zoom = shell_zoom(shell);
    Vec2 room = {shell->width / zoom, shell->height / zoom};
    TouchLayout layout = {.unit = room.y > room.x ? UPRIGHT_UNIT : 1};
    InputMode mode = shell_input_mode(shell);
    double top = room.y > room.x && (mode & MODE_PLAY) ? UPRIGHT_TOP : 2 * TOP_GAP;
    room.y -= floor_of(mode);
    int counts[ZONE_COUNT] = {0}, placed[ZONE_COUNT] = {0};
    EACH_OF (row, &ROWS[0], COUNT_OF(ROWS))
        counts[row->zone] += is_shown(row, mode);
    EACH_OF (row, &ROWS[0], COUNT_OF(ROWS))
        if (is_shown(row, mode))
            layout.buttons[layout.count++] =
                place(row, placed[row->zone]++, counts[row->zone], room, top, layout.unit);
    layout.stick = vec2(STICK_PLACE.x * layout.unit, room.y - STICK_PLACE.y * layout.unit);
    layout.stick_reach = has_stick(mode) && !counts[ZONE_LEFT] ? STICK_REACH * layout.unit : 0;
    return layout;
}

const char *touch_label(Action action) {
    EACH_OF (row, &ROWS[0], COUNT_OF(ROWS))
        if (row->action == action)
            return row->label;
    const StickUse *use = &STICK_USES[action];
    return !use->is_used ? "Actions" : use->right ? "Drag" : "Stick";
}

static void open_disc(Ui *ui, const char *key, Vec2 middle, Vec2 size, bool held) {
    ui_open(ui, (UiBox){.key = key,
                        .anchor = ANCHOR_TOP_LEFT,
                        .x = middle.x - size.x / 2,
                        .y = middle.y - size.y / 2,
                        .width = size.x,
                        .height = size.y,
                        .justify = ALIGN_CENTRE,
                        .fill = held ? INK_ACCENT : INK_GLASS,
                        .outline = INK_MUTED,
                        .radius = RADIUS_ROUND,
                        .faded = 0.15});
}

static void describe_stick(Shell *shell, const TouchLayout *layout) {
    Vec2 middle = layout->stick, lean = {0};
    bool held = false;
    EACH_OF (finger, &shell->touch.fingers[0], MOST_FINGERS) {
        if (finger->role != FINGER_STICK)
            continue;
        held = true;
        middle = finger->start;
        lean = vec2_sub(finger->at, finger->start);
        lean = vec2_scale(lean,
                          layout->stick_reach / maths_max(vec2_length(lean), layout->stick_reach));
    }
    double across = 2 * layout->stick_reach + KNOB_SIZE / 2.0, knob = KNOB_SIZE * layout->unit;
    open_disc(shell->ui, "stick", middle, vec2(across, across), false);
    ui_close(shell->ui);
    open_disc(shell->ui, "knob", vec2_add(middle, lean), vec2(knob, knob), held);
    ui_close(shell->ui);
}

static const char *label_of(const Shell *shell, const TouchButton *button) {
    const World *world = shell->game->world;
    bool builds = world && world->astronaut.tool.held == TOOL_BUILDER;
    return builds && button->action == ACTION_FIRE    ? "Build"
           : builds && button->action == ACTION_RAISE ? "Remove"
                                                      : button->label;
}

void touch_describe(Shell *shell) {
    if (!shell->touch.in_use || !touch_is_live(shell))
        return;
    Ui *ui = shell->ui;
    TouchLayout layout = touch_layout(shell);
    ui_box (ui, .key = "touch", .anchor = ANCHOR_FILL) {
        if (layout.stick_reach > 0)
            describe_stick(shell, &layout);
        EACH_OF (button, &layout.buttons[0], layout.count) {
            bool held = keyboard_holds(&shell->keyboard, button->action);
            open_disc(ui, button->label, button->middle, button->size, held);
            ui_text(ui, label_of(shell, button), .points = 12 * layout.unit, .strong = true,
                    .align = ALIGN_CENTRE, .ink = held ? INK_BACKDROP : INK_TEXT);
            ui_close(ui);
        }
    }
}
