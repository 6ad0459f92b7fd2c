#include "play/map/state.h"

#include "play/session/shell.h"

#define RADIANS_PER_COUNT (0.25 * DEGREE)
#define HELD_NOTCHES_A_SECOND 7.0

OrbitMap *map_create(void) {
    return MEMORY_NEW(OrbitMap, 1);
}

void map_destroy(OrbitMap *map) {
    map_reset(map);
    memory_free(map);
}

bool map_is_open(const OrbitMap *map) {
    return map->open;
}

void map_reset(OrbitMap *map) {
    chart_free(&map->chart);
    arrfree(map->pixels);
    *map = (OrbitMap){0};
}

const char *map_name(const World *world, Subject subject) {
    const Vessel *vessel = world_vessel(world, subject.vessel);
    return vessel ? vessel_name(vessel) : world_body(world, subject.body)->name;
}

Node map_node(const Shell *shell) {
    const FlightControls *orders = &shell->map->orders.flight;
    const Vessel *flown = world_flown(shell->game->world);
    return orders->set_node ? orders->node : flown ? flown->helm.node : (Node){0};
}

void map_set_node(Shell *shell, Node node) {
    shell->map->orders.flight.set_node = true;
    shell->map->orders.flight.node = node;
}

void map_show(Shell *shell, bool open) {
    OrbitMap *map = shell->map;
    const World *world = shell->game->world;
    if (open == map->open)
        return;
    map_plan(shell, false);
    map->open = open;
    map->has_choice = false;
    shell->on_foot.view_locked = false;
    // A view that the player has set up is kept, for as long as they are near the same body.
    if (open && (map->camera.distance == 0 || map->camera.fits_path ||
                 map->framed_body != world->astronaut.body)) {
        map->camera = map_camera_frame(world);
        map->framed_body = world->astronaut.body;
    }
    if (!open && shell->game->stage)
        stage_cut(shell->game->stage);
    map_observe(shell);
}

void map_plan(Shell *shell, bool planning) {
    OrbitMap *map = shell->map;
    const World *world = shell->game->world;
    const Vessel *flown = world_flown(world);
    Node node = map_node(shell);
    if (planning == map->planning)
        return;
    if (planning && !chart_is_aloft(world, flown)) {
        shell_notify(shell, INK_WARNING,
                     flown ? "Lift off first: a burn is planned on the craft's path."
                           : "Board a craft to plan a burn.");
        return;
    }
    if (planning)
        map_show(shell, true);
    if (planning && !node.planned)
        map_set_node(shell, planner_new_node(world, flown));
    else if (!planning && node.planned && vec3_length(node.burn) == 0)
        map_set_node(shell, (Node){0});
    map->planning = planning;
    map->planner = (Planner){.fine = map->planner.fine};
    map->drag.grip = GRIP_NONE;
    map->charted = false;
}

bool map_escape(Shell *shell) {
    OrbitMap *map = shell->map;
    if (!map->open)
        return false;
    if (map->has_choice)
        map->has_choice = false;
    else if (map->planning)
        map_plan(shell, false);
    else
        map_show(shell, false);
    return true;
}

bool map_is_steered(const Shell *shell) {
    return shell->map->open && keyboard_holds(&shell->keyboard, ACTION_MAP_TURN);
}

InputMode map_input_mode(const Shell *shell) {
    InputMode mode = shell->map->planning                   ? MODE_PLAN
                     : shell->game->world->astronaut.aboard ? MODE_MAP
                                                            : MODE_MAP_ON_FOOT;
    return map_is_steered(shell) ? mode | MODE_MAP_DRAG : mode;
}

// Each planet is followed by its moons, and the last by the star.
static int next_body(const System *system, int index) {
    for (int from = index + 1; index >= 0;
         from = index + 1, index = system->bodies.items[index].parent)
        for (int child = from; child < system->bodies.count; child++)
            if (system->bodies.items[child].parent == index)
                return child;
    return BODY_STAR;
}

void map_act(Shell *shell, Action action) {
    OrbitMap *map = shell->map;
    const World *world = shell->game->world;
    Point pointer = {shell->pointer_x, shell->pointer_y};
    if (!keyboard_holds(&shell->keyboard, ACTION_MAP_PICK))
        map->drag.grip = GRIP_NONE;
    if (action == ACTION_MAP)
        map_show(shell, !map->open);
    else if (action == ACTION_PLAN)
        map_plan(shell, !map->planning);
    else if (action == ACTION_MAP_NEXT_BODY)
        map_camera_focus(&map->camera, world,
                         (Subject){next_body(&world->system, map->camera.focus.body)});
    else if (action >= ACTION_MAP_ORBITS && action <= ACTION_MAP_MARKERS)
        map->hides[action - ACTION_MAP_ORBITS] ^= true;
    else if (action == ACTION_MAP_PICK)
        map_press(shell, pointer);
    else if (map->drag.grip && point_distance(pointer, map->drag.last) > 0)
        map_drag(shell, pointer);
    map->drag.last = pointer;
}

static bool is_panning(const Shell *shell) {
    return map_is_steered(shell) && keyboard_holds(&shell->keyboard, ACTION_MAP_PAN);
}

static double notches_of(const Keyboard *keyboard, Action action) {
    return keyboard->presses[action] +
           (keyboard_holds(keyboard, action) ? HELD_NOTCHES_A_SECOND * TICK_SECONDS : 0);
}

static void steer_camera(Shell *shell) {
    const Keyboard *keyboard = &shell->keyboard;
    MapCamera *camera = &shell->map->camera;
    double turn = RADIANS_PER_COUNT * shell->settings.mouse_sensitivity;
    double focal = sketch_focal_length(maths_max(shell->height, 1));
    if (is_panning(shell))
        map_camera_pan(camera, keyboard->motion_x / focal, -keyboard->motion_y / focal);
    else if (keyboard_asks(keyboard, ACTION_MAP_TURN))
        map_camera_turn(camera, keyboard->motion_x * turn,
                        keyboard->motion_y * (shell->settings.invert_look ? turn : -turn));
    map_camera_zoom(camera, notches_of(keyboard, ACTION_MAP_ZOOM_IN) -
                                notches_of(keyboard, ACTION_MAP_ZOOM_OUT));
}

static void plan_burn(Shell *shell, const FlightControls *flight) {
    const World *world = shell->game->world;
    Node node = map_node(shell);
    // Once the engines are lit, the key that would zero the burn must cut them again.
    if (flight->full_throttle || flight->throttle > 0 || !chart_is_aloft(world, world_flown(world)))
        map_plan(shell, false);
    else if (planner_step(&shell->map->planner, world, &shell->keyboard, &node))
        map_set_node(shell, node);
}

static void pass_orders(OrbitMap *map, Controls *controls) {
    const Controls *orders = &map->orders;
    controls->warp_to_node |= orders->warp_to_node;
    if (orders->take_control)
        controls->take_control = orders->take_control;
    if (orders->flight.set_node) {
        controls->flight.set_node = true;
        controls->flight.node = orders->flight.node;
    }
    if (orders->flight.set_target) {
        controls->flight.set_target = true;
        controls->flight.target = orders->flight.target;
    }
    map->orders = (Controls){0};
}

void map_control(Shell *shell, Controls *controls) {
    OrbitMap *map = shell->map;
    if (map->open) {
        // The keys of the view behind the map do nothing to it.
        *controls = (Controls){.board = controls->board,
                               .warp = controls->warp,
                               .warp_to_node = controls->warp_to_node,
                               .flight = controls->flight};
        steer_camera(shell);
        if (is_panning(shell))
            controls->flight.throttle = maths_max(controls->flight.throttle, 0);
    }
    if (map->planning)
        plan_burn(shell, &controls->flight);
    pass_orders(map, controls);
}

void map_observe(Shell *shell) {
    OrbitMap *map = shell->map;
    const World *world = shell->game->world;
    map->charted = false;
    if (!map->open)
        return;
    if (map->framed_body != world->astronaut.body &&
        subject_equal(map->camera.focus, (Subject){map->framed_body})) {
        map_camera_focus(&map->camera, world, (Subject){world->astronaut.body});
        map->camera.fits_path = true;
    }
    map->framed_body = world->astronaut.body;
    map->has_choice &= !map->choice.vessel || world_vessel(world, map->choice.vessel);
    map_camera_step(&map->camera, world, map->drag.grip);
    if (!shell->game->stage)
        return;
    stage_hide_sun(shell->game->stage);
    int body = map->camera.focus.body;
    Pose stars = frame_pose(&world->system, (Frame){body, FRAME_ORBIT}, (Frame){body, FRAME_GROUND},
                            world->time);
    stage_fix_camera(shell->game->stage, body,
                     pose_compose(stars, map_camera_pose(&map->camera, world)));
}

const Chart *map_chart(Shell *shell) {
    OrbitMap *map = shell->map;
    const Sketch *sketch = &map->chart.sketch;
    if (!map->charted || sketch->width != shell->width || sketch->height != shell->height)
        chart_make(
            &map->chart, shell->game->world,
            (ChartDesc){&map->camera, shell->width, shell->height, map->hides, map->planning});
    map->charted = true;
    return &map->chart;
}

Overlay map_draw(Shell *shell, double scale) {
    OrbitMap *map = shell->map;
    float k = (float)scale;
    array_clear(map->pixels);
    const Chart *chart = map_chart(shell);
    array_each (source, chart->sketch.quads) {
        OverlayQuad quad = *source;
        quad.x *= k;
        quad.y *= k;
        quad.width *= k;
        quad.height *= k;
        quad.radius *= k;
        quad.border *= k;
        quad.softness *= quad.softness > 1 ? k : 1;
        arrput(map->pixels, quad);
    }
    return (Overlay){map->pixels, array_count(map->pixels)};
}
