// How a drawing is played.
#include "base/text.h"
#include "host/clock.h"
#include "play/drawing/view.h"
#include "play/scripted/scripted.h"

static const double LOOK_SECONDS = 0.25, LONG_AGO = -1e9;
static const double MOST_SHAKE = 9, SHAKE_REACH = 900;

static DrawingView *view_of(const Shell *shell) {
    return shell->game->view;
}

static void forget_drawings(DrawingView *view) {
    inks_clear(&view->inks);
    relief_clear(&view->relief);
    array_clear(view->struck);
    for (int i = 0; i < array_count(view->world->things); i++)
        arrput(view->struck, LONG_AGO);
}

static void *open_view(Realm *realm, const Content *content, bool shown) {
    (void)content;
    DrawingView *view = MEMORY_NEW(DrawingView, 1);
    DrawingWorld *world = (DrawingWorld *)realm;
    *view = (DrawingView){world, shown, .opened = world->ticks, world->kept.ships_lost,
                          .meltdown = LONG_AGO};
    forget_drawings(view);
    drawing_camera_cut(&view->camera, world);
    view->drawn = view->camera.now;
    return view;
}

// Its world may have gone already.
static void close_view(void *closing) {
    DrawingView *view = closing;
    inks_clear(&view->inks);
    relief_clear(&view->relief);
    sparks_free(&view->sparks);
    vector_free(&view->stars);
    vector_free(&view->marks);
    arrfree(view->struck);
    memory_free(view);
}

static InputMode input_mode(const Shell *shell) {
    (void)shell;
    return MODE_DRAWING;
}

static bool captures_mouse(const Shell *shell) {
    (void)shell;
    return false;
}

static void step(Shell *shell) {
    DrawingView *view = view_of(shell);
    const Keyboard *keyboard = &shell->keyboard;
    drawing_step(view->world,
                 (CraftControls){keyboard_axis(keyboard, ACTION_CRAFT_RIGHT, ACTION_CRAFT_LEFT),
                                 keyboard_asks(keyboard, ACTION_CRAFT_THRUST),
                                 keyboard_asks(keyboard, ACTION_CRAFT_FIRE)});
    drawing_camera_zoom(&view->camera, keyboard->presses[ACTION_CRAFT_ZOOM_IN] -
                                           keyboard->presses[ACTION_CRAFT_ZOOM_OUT]);
}

static void tell_player(Shell *shell, const Happening *happening) {
    const DrawingWorld *world = view_of(shell)->world;
    const char *name = happening->name, *detail = happening->detail ? happening->detail : "";
    int left = (int)maths_clamp(happening->amount, 0, INT32_MAX) - drawing_count_cleared(world);
    if (text_equal(name, "locked"))
        shell_notify(shell, INK_WARNING, "Sealed. Destroy %d more reactor%s first.", left,
                     left == 1 ? "" : "s");
    else if (text_equal(name, "cleared") && happening->amount == 0)
        shell_notify(shell, INK_ACCENT, "The reactor is destroyed. Fly out to leave.");
    else if (text_equal(name, "low_fuel"))
        shell_notify(shell, INK_WARNING, "Fuel is low.");
    else if (text_equal(name, "ship_lost") && text_equal(detail, "fuel"))
        shell_notify(shell, INK_DANGER, "The ship ran out of fuel.");
    else if (text_equal(name, "ship_lost") && text_equal(detail, "meltdown"))
        shell_notify(shell, INK_DANGER, "The reactor blew before you were out.");
    else if (text_equal(name, "pickup") && text_equal(detail, "powerUp"))
        shell_notify(shell, INK_ACCENT, "Your gun is improved.");
}

static double shake_of(const DrawingWorld *world, const Happening *happening) {
    double apart =
        vec2_distance(vec2_of_vec3(happening->position), thing_position(drawing_ship(world)));
    if (text_equal(happening->name, "explosion"))
        return MOST_SHAKE * maths_max(1 - apart / SHAKE_REACH, 0);
    if (text_equal(happening->name, "bump") || happening->other == 1)
        return maths_min(happening->amount / 4, MOST_SHAKE);
    return text_equal(happening->name, "alarm") ? 1 : 0;
}

static void observe(Shell *shell) {
    DrawingView *view = view_of(shell);
    const DrawingWorld *world = view->world;
    array_each (happening, shell->game->journey->happenings) {
        tell_player(shell, happening);
        if (view->shown)
            sparks_notice(&view->sparks, world, happening);
        if (shell->settings.camera_shake)
            view->camera.shake = maths_max(view->camera.shake, shake_of(world, happening));
        if (happening->other > 0 && happening->other <= array_count(view->struck))
            view->struck[happening->other - 1] = world->ticks;
        if (text_equal(happening->name, "meltdown"))
            view->meltdown = world->ticks;
    }
    view->opened = world->waiting ? world->ticks : view->opened;
    sparks_step(&view->sparks, world);
    drawing_camera_step(&view->camera, world);
}

static double load(Shell *shell, bool waits) {
    DrawingView *view = view_of(shell);
    if (!waits && clock_seconds() < view->next_look)
        return 1;
    view->next_look = clock_seconds() + LOOK_SECONDS;
    Error error;
    bool mended = view->broken.code;
    if (drawing_reload(shell->game->journey, &error)) {
        forget_drawings(view);
        drawing_camera_cut(&view->camera, view->world);
        shell->game->saved_tick = -1;
        view->broken.code = ERROR_NONE;
        shell_notify(shell, INK_ACCENT, mended ? "Mended, and reloaded." : "Reloaded.");
        if (error.code)
            shell_notify(shell, INK_WARNING, "Line %d: %s", error.line, error.message);
    } else if (error.code) {
        view->broken = error;
    }
    return 1;
}

static void draw(Shell *shell, Renderer *renderer, double blend, double scale) {
    DrawingView *view = view_of(shell);
    Pose placed;
    view->drawn = scripted_camera(shell, blend, &placed)
                      ? (CameraShot){vec2(placed.position.x, placed.position.y),
                                     .height = maths_clamp(fabs(placed.position.z), 1, 1e6)}
                      : drawing_camera_shot(&view->camera, blend);
    drawing_view_draw(view, renderer, shell_quality(shell), blend, scale);
}

// They face into the page.
static Pose ears(const Shell *shell) {
    const DrawingView *view = view_of(shell);
    Vec2 up = vec2_turn(vec2(0, -1), vec2_of_angle(view->camera.now.angle));
    return (Pose){vec3_of_vec2(thing_position(drawing_ship(view->world))),
                  quat_looking(vec3(0, 0, 1), vec3_of_vec2(up))};
}

const Presenter DRAWING_PRESENTER = {
    .kind = &DRAWING_KIND,
    .modes = MODE_DRAWING,
    .open = open_view,
    .close = close_view,
    .input_mode = input_mode,
    .captures_mouse = captures_mouse,
    .step = step,
    .observe = observe,
    .load = load,
    .draw = draw,
    .describe_hud = drawing_hud_describe,
    .ears = ears,
};
