// Calls that reach the player: actions, the camera, the HUD and sounds.
#include "script/calls/calls.h"

enum { MOST_ACTIONS = 64 };

static ScriptAction *action_named(const Call *call) {
    array_each (action, call->scripts->display.actions)
        if (text_equal(action->name, call->given.name))
            return action;
    return NULL;
}

static void add_key(ScriptAction *action, Key key) {
    int slot = key_is_pad(key) ? SCRIPT_PAD_SLOT : 0;
    while (action->usual[slot] || (slot == SCRIPT_PAD_SLOT && !key_is_pad(key)))
        slot++;
    action->usual[slot] = action->keys[slot] = key;
}

static Value *define(Call *call) {
    Scripts *scripts = call->scripts;
    const Given *given = &call->given;
    if (action_named(call))
        return call_refuse(call, "\"%s\" is defined already", given->name);
    if (array_count(scripts->display.actions) >= MOST_ACTIONS ||
        given->keys.count > SCRIPT_KEYS_PER_ACTION)
        return call_refuse(call, "there is a limit of %d actions, with %d keys each", MOST_ACTIONS,
                           SCRIPT_KEYS_PER_ACTION);
    ScriptAction action = {0};
    for (int i = 0; i < given->keys.count; i++) {
        NearMatch near = {.typed = given->keys.items[i]};
        Key key = key_find(&near);
        if (!key)
            return call_refuse_name(call, "key", &near);
        if (key == KEY_ESCAPE || key == KEY_PAD_START)
            return call_refuse(call, "%s always opens the menu", key_label(key));
        add_key(&action, key);
    }
    action.name = text_copy(&scripts->arena, given->name);
    action.label = text_copy(&scripts->arena, given->label[0] ? given->label : given->name);
    arrput(scripts->display.actions, action);
    return NULL;
}

static Value *held(Call *call) {
    const ScriptAction *action = action_named(call);
    if (!action)
        return call_refuse(call, "\"%s\" has not been defined", call->given.name);
    bool down = action->presses > 0;
    for (int i = 0; i < SCRIPT_KEY_ROOM; i++)
        down |= action->down[i];
    return value_bool(call->arena, down);
}

static Value *pointer(Call *call) {
    return value_numbers(call->arena, call->scripts->display.pointer, 2);
}

static Value *stock_controls(Call *call) {
    call->scripts->display.mutes_stock_controls = !call->given.on;
    return NULL;
}

static const ScriptCall ACTIONS[] = {
    {"define", "name keys label?", NULL, define,
     "Makes an action, which tells \"action:NAME\" when it is pressed. Keys are named as in tapes, "
     "such as \"w\", \"space\", \"mouse-left\" and \"pad-a\", and lose their usual job. The "
     "controls page shows its label."},
    {"held", "name", "boolean", held, "Whether it is down, or was tapped in this tick."},
    {"pointer", "", "number[]", pointer,
     "The mouse's x and y in the HUD's units, from the centre of the window."},
    {"stock", "on", NULL, stock_controls,
     "Turns the map's own controls on or off. Off also frees the mouse. Esc always works."},
};
const ScriptGroup ACTION_CALLS = {"actions", NEEDS_GAME, CALLS_OF(ACTIONS), "The player's keys."};

static Value *place_camera(Call *call) {
    const Given *given = &call->given;
    ScriptDisplay *display = &call->scripts->display;
    Vec3 forward = vec3_unit_or(vec3_sub(given->target, given->position), vec3(0, 0, -1));
    Vec3 up = vec3_unit_or(vec3_flatten(given->up, forward), vec3_perpendicular(forward));
    display->camera = (Pose){given->position, quat_looking(forward, up)};
    if (!display->has_camera)
        display->previous_camera = display->camera;
    display->has_camera = true;
    return NULL;
}

static Value *release_camera(Call *call) {
    ScriptDisplay *display = &call->scripts->display;
    display->camera_released |= display->has_camera;
    display->has_camera = false;
    return NULL;
}

static const ScriptCall CAMERA[] = {
    {"set", "position target up?", NULL, place_camera,
     "Looks from one point at another until it is released. On a drawing, the view is centred on "
     "the position's x and y, and its z is how many units high the view is."},
    {"release", "", NULL, release_camera, "Goes back to the map's own camera."},
};
const ScriptGroup CAMERA_CALLS = {"camera", NEEDS_GAME, CALLS_OF(CAMERA),
                                  "The view. A save does not keep it, so set it in `tick`."};

static const char *const ANCHORS[] = {"top-left",     "top",   "top-right",   "left",
                                      "centre",       "right", "bottom-left", "bottom",
                                      "bottom-right", NULL};
static const char *const ALIGNS[] = {"left", "centre", "right", NULL};

static const SchemaField LOOK_FIELDS[] = {
    {FIELD(MarkLook, color, COLOR), DEFAULT("#ffffff"),
     .help = "Written #rgb, #rrggbb or #rrggbbaa. It tints an image."},
    {FIELD(MarkLook, anchor, CHOICE), .choices = ANCHORS, DEFAULT("top-left"),
     .help = "The point of the window that x and y are measured from."},
    {FIELD(MarkLook, align, CHOICE), .choices = ALIGNS, DEFAULT("left"),
     .help = "Which part of a text is at x."},
    {FIELD(MarkLook, size, NUMBER), WITHIN(4, 200), DEFAULT(24), .help = "The height of text."},
    {FIELD(MarkLook, stroke, NUMBER), WITHIN(0, 1000), DEFAULT(0),
     .help = "The width of a line, or of a circle's ring. With 0 a line is 2 wide, and a circle is "
             "filled."},
    {FIELD(MarkLook, angle, NUMBER), WITHIN(-1e6, 1e6), DEFAULT(0),
     .help = "Turns a box or an image about its middle, in radians clockwise."},
};
const Schema MARK_LOOK_SCHEMA = SCHEMA_OF(MarkLook, LOOK_FIELDS);

static Value *add_mark(Call *call, Mark mark) {
    mark.x = call->given.x;
    mark.y = call->given.y;
    mark.look = call->given.look;
    if (!call_may_keep(call))
        return NULL;
    mark.text = mark.text ? scripts_keep(call->scripts, mark.text) : NULL;
    arrput(call->scripts->display.marks, mark);
    return NULL;
}

static Value *text(Call *call) {
    return add_mark(call, (Mark){MARK_TEXT, .text = call->given.words});
}

static Value *box(Call *call) {
    return add_mark(call,
                    (Mark){MARK_BOX, .width = call->given.width, .height = call->given.height});
}

static Value *line(Call *call) {
    const Given *given = &call->given;
    return add_mark(
        call, (Mark){MARK_LINE, .width = given->toX - given->x, .height = given->toY - given->y});
}

static Value *circle(Call *call) {
    return add_mark(call, (Mark){MARK_CIRCLE, .width = 2 * call->given.radius});
}

static Value *image(Call *call) {
    const Given *given = &call->given;
    int file = package_require(call->scripts->rom->package, given->file, call->error);
    if (file < 0)
        return call_refuse(call, "\"%s\" %s", given->file, call->error->message);
    return add_mark(
        call, (Mark){MARK_IMAGE, .width = given->width, .height = given->height, .file = file});
}

static Value *message(Call *call) {
    return call_add_line(call, &call->scripts->display.messages);
}

static Value *stock_hud(Call *call) {
    call->scripts->display.hides_stock_hud = !call->given.on;
    return NULL;
}

static const ScriptCall HUD[] = {
    {"text", "words x y look?", NULL, text, "A line of text, with its top at y."},
    {"box", "x y width height look?", NULL, box, "A filled rectangle, from its top left."},
    {"line", "x y toX toY look?", NULL, line, "A line with round ends."},
    {"circle", "x y radius look?", NULL, circle, "A disc or a ring."},
    {"image", "file x y width height look?", NULL, image,
     "One of the ROM's pictures, such as \"images/heart.png\"."},
    {"message", "words", NULL, message, "Shows a notice for a few seconds."},
    {"stock", "on", NULL, stock_hud, "Shows or hides the map's own HUD."},
};
const ScriptGroup HUD_CALLS = {
    "hud", NEEDS_GAME, CALLS_OF(HUD),
    "Drawing on the screen, which is 720 units high whatever the window, with y downward. A mark "
    "lasts one tick, so draw in `tick`."};

static Value *play(Call *call) {
    if (call_may_keep(call))
        realm_tell(call->realm, (Happening){"sound", scripts_keep(call->scripts, call->given.name),
                                            call->count > 1, call->given.position});
    return NULL;
}

static const ScriptCall SOUND[] = {
    {"play", "name position?", NULL, play,
     "Plays a sound of config/audio.json, at a place or everywhere."},
};
const ScriptGroup SOUND_CALLS = {"sound", NEEDS_GAME, CALLS_OF(SOUND), "The ROM's sounds."};
