// How a block map is played.
#include "play/blocks/view.h"

#include "host/clock.h"

#include "play/scripted/scripted.h"

#include <stdio.h>

static void *open_view(Realm *realm, const Content *content, bool shown) {
    BlockView *view = MEMORY_NEW(BlockView, 1);
    view->world = block_world_of(realm);
    view->looks = content->block_looks;
    view->particles = (Particles){content->effects, .walls = &view->world->field};
    view->scenery = shown ? scenery_create(&view->world->grid) : NULL;
    view->news.opened_at = view->news.selected_at = view->world->ticks;
    view->loading_since = clock_seconds();
    view_start_camera(view);
    return view;
}

static void close_view(void *opened) {
    BlockView *view = opened;
    scenery_destroy(view->scenery);
    particles_clear(&view->particles);
    stains_free(&view->stains);
    editing_free(&view->editing);
    news_free(&view->news);
    arrfree(view->props.sprites);
    arrfree(view->props.glows);
    arrfree(view->props.lights);
    memory_free(view);
}

static InputMode input_mode(const Shell *shell) {
    const BlockView *view = block_view_of(shell);
    return view->editing.card ? MODE_MENU : view->world->editing ? MODE_BLOCKS_EDIT : MODE_BLOCKS;
}

static bool captures_mouse(const Shell *shell) {
    return !block_view_of(shell)->editing.card;
}

static void act(Shell *shell, Action action) {
    if (action == ACTION_BLOCK_CUBES)
        block_view_of(shell)->swaps_cubes ^= true;
    else if (action == ACTION_BLOCK_EXPORT)
        view_export_map(shell);
    else if (action == ACTION_BLOCK_IMPORT)
        view_import_map(shell, NULL);
    else
        editing_act(shell, action);
}

void view_pending_turn(const Shell *shell, double turn[2]) {
    const BlockWorld *world = block_view_of(shell)->world;
    bool steers = shell_captures_mouse(shell) && !world->player->dead;
    double radians = steers ? world->rules.look_speed * shell->settings.mouse_sensitivity : 0;
    turn[0] = shell->keyboard.motion_x * radians;
    turn[1] = shell->keyboard.motion_y * (shell->settings.invert_look ? radians : -radians);
}

static void step(Shell *shell) {
    const Keyboard *keyboard = &shell->keyboard;
    double turn[2];
    view_pending_turn(shell, turn);
    BlockControls controls = {
        .forward = keyboard_axis(keyboard, ACTION_FORWARD, ACTION_BACK),
        .right = keyboard_axis(keyboard, ACTION_RIGHT, ACTION_LEFT),
        .look_right = turn[0],
        .look_up = turn[1],
        .jump = keyboard_asks(keyboard, ACTION_BLOCK_JUMP),
        .crouch = keyboard_asks(keyboard, ACTION_BLOCK_CROUCH),
        .shoot = keyboard_asks(keyboard, ACTION_BLOCK_SHOOT),
        .use = keyboard_asks(keyboard, ACTION_BLOCK_USE),
        .drop = keyboard_asks(keyboard, ACTION_BLOCK_DROP),
        .cycle = keyboard->presses[ACTION_BLOCK_NEXT] - keyboard->presses[ACTION_BLOCK_PREVIOUS],
    };
    for (int slot = 0; slot < BLOCK_HOTKEYS; slot++)
        controls.hotkey =
            keyboard->presses[ACTION_BLOCK_SLOT_1 + slot] ? slot + 1 : controls.hotkey;
    editing_control(shell, &controls);
    BlockWorld *world = block_view_of(shell)->world;
    // A run with no display shows no messages.
    if (block_world_map_was_edited(world))
        fprintf(stderr, "apsis: %s has been edited since this game was saved\n",
                world->realm.map->file);
    block_world_step(world, &controls);
}

static void observe(Shell *shell) {
    BlockView *view = block_view_of(shell);
    const Happening *happenings = shell->game->journey->happenings;
    view_move_camera(view, happenings);
    news_observe(&view->news, view->world, happenings);
    if (!view->scenery)
        return;
    particles_step(&view->particles, TICK_SECONDS);
    array_each (happening, happenings)
        view_show_happening(view, happening);
    stains_step(&view->stains, &view->world->grid);
}

static Pose ears(const Shell *shell) {
    const BlockWorld *world = block_view_of(shell)->world;
    Pose pose = {actor_eye(world, world->player), quat_around(vec3(0, 1, 0), world->player->yaw)};
    scripted_camera(shell, 1, &pose);
    return pose;
}

const Presenter BLOCKS_PRESENTER = {
    .kind = &BLOCKS_KIND,
    .modes = MODE_ANY_BLOCKS,
    .read_content = looks_read,
    .open = open_view,
    .close = close_view,
    .input_mode = input_mode,
    .captures_mouse = captures_mouse,
    .act = act,
    .escape = editing_escape,
    .take_file = view_import_map,
    .step = step,
    .observe = observe,
    .load = view_load,
    .draw = view_draw,
    .describe_hud = view_describe_hud,
    .ears = ears,
};
