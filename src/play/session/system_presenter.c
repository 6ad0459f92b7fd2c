// How a star system is played: on foot, in flight and on the map.
#include "career/content.h"
#include "play/blocks/looks.h"
#include "play/hud/hud.h"
#include "play/scripted/scripted.h"
#include "render/renderer.h"

#include <stdio.h>

static void read_content(Content *content) {
    career_content_read(content->world.rom, &content->world);
    looks_read(content);
    content->stage = stage_content_read(content->world.rom, content->effects, content->block_looks);
}

static void *open_stage(Realm *realm, const Content *content, bool shown) {
    return shown ? stage_create((World *)realm, content->stage) : NULL;
}

static void close_stage(void *view) {
    if (view)
        stage_destroy(view);
}

static InputMode input_mode(const Shell *shell) {
    if (map_is_open(shell->map))
        return map_input_mode(shell);
    return shell->game->world->astronaut.aboard ? MODE_FLIGHT : MODE_ON_FOOT;
}

static bool captures_mouse(const Shell *shell) {
    return map_is_open(shell->map)
               ? map_is_steered(shell)
               : on_foot_steers(&shell->on_foot, &shell->game->world->astronaut, &shell->keyboard);
}

static void act(Shell *shell, Action action) {
    const MapLink *link = action == ACTION_ENTER ? gates_link_nearby(shell->game->world) : NULL;
    Error error;
    if (link && !journey_link(shell->game->journey, *link, &error))
        shell_notify(shell, INK_DANGER, "%s: %s", error.file, error.message);
    else if (action == ACTION_LOCK_VIEW)
        shell->on_foot.view_locked ^= true;
    else if (action == ACTION_SHIPYARD && company_career(shell))
        shell_notify(shell, INK_WARNING, "In a career, ships are built at the %s.",
                     company_career(shell)->content->colony->buildings[BUILDING_ASSEMBLY].name);
    else if (action == ACTION_SHIPYARD)
        sortie_open_shipyard(shell);
    if (shell_is_playing(shell))
        map_act(shell, action);
}

static bool escape(Shell *shell) {
    if (map_escape(shell))
        return true;
    if (!on_foot_in_first_person(&shell->on_foot, &shell->game->world->astronaut))
        return false;
    shell->on_foot.leaving_first_person = true;
    return true;
}

static void step(Shell *shell) {
    World *world = shell->game->world;
    Stage *stage = shell->game->stage;
    Keyboard *keyboard = &shell->keyboard;
    int aboard = world->astronaut.aboard;
    // A gamepad has no button to spare, so on the ground the one for diving picks the next block.
    if (shell->pad.in_use && world->astronaut.walker.grounded)
        shell->on_foot.block_turns += keyboard->presses[ACTION_DIVE];
    Controls controls =
        aboard ? piloting_controls(&shell->piloting, world, keyboard, input_mode(shell))
               : on_foot_controls(&shell->on_foot, world, keyboard, &shell->settings);
    piloting_add_shared(&controls, keyboard);
    Glance glance = piloting_glance(&shell->piloting, keyboard, &shell->settings);
    glance.steady = !shell->settings.camera_shake;
    if (stage)
        stage_glance(stage, glance);
    map_control(shell, &controls);
    company_control(shell, &controls);
    int told = array_count(shell->game->journey->happenings);
    world_step(world, &controls);
    hud_hear_messages(shell, told);
    if (stage)
        stage_observe(stage);
    deck_report(shell, aboard);
    captions_observe(shell, aboard);
    shell->seconds_flown += aboard ? TICK_SECONDS : 0;
    map_observe(shell);
    // The keys that sprinted to the hatch must not open the throttle.
    if (!aboard != !world->astronaut.aboard) {
        keyboard_release_all(keyboard);
        shell->on_foot = (OnFoot){0};
    }
    company_observe(shell);
}

static void follow_script_camera(const Shell *shell, double blend) {
    Pose camera;
    if (scripted_camera(shell, blend, &camera))
        stage_fix_camera(shell->game->stage, shell->game->world->astronaut.body, camera);
}

static double load(Shell *shell, bool waits) {
    follow_script_camera(shell, 1);
    if (waits)
        stage_settle(shell->game->stage, shell_quality(shell));
    double progress = stage_stream(shell->game->stage, shell_quality(shell));
    Arena scratch = {0};
    const char *report = stage_report(shell->game->stage, &scratch);
    if (report && !shell->desc.read_only)
        fprintf(stderr, "apsis: %s\n", report);
    arena_free(&scratch);
    return progress;
}

static void draw(Shell *shell, Renderer *renderer, double blend, double scale) {
    bool on_map = map_is_open(shell->map);
    follow_script_camera(shell, blend);
    stage_draw(shell->game->stage, renderer, shell_quality(shell), on_map ? 1 : blend);
    if (on_map) {
        Overlay lines = map_draw(shell, scale);
        renderer_draw_overlay(renderer, &lines);
    }
}

static Pose ears(const Shell *shell) {
    const Astronaut *astronaut = &shell->game->world->astronaut;
    return (Pose){astronaut->walker.position,
                  quat_looking(astronaut->view.heading, astronaut_up(astronaut))};
}

const Presenter SYSTEM_PRESENTER = {
    .kind = &SYSTEM_KIND,
    .modes = MODE_PLAY | MODE_SHIPYARD | MODE_SHIPYARD_CTRL,
    .read_content = read_content,
    .open = open_stage,
    .close = close_stage,
    .input_mode = input_mode,
    .captures_mouse = captures_mouse,
    .act = act,
    .escape = escape,
    .step = step,
    .load = load,
    .draw = draw,
    .describe_hud = hud_describe,
    .ears = ears,
};
