// The map's view for pictures. It finds its own burn, so it works on any seed.
#include "play/map/state.h"

#include "play/session/shell.h"

enum { TIMES_TRIED = 240 };

static int first_moon(const System *system) {
    for (int index = BODY_HOME; index < system->bodies.count; index++)
        if (system->bodies.items[index].parent == BODY_HOME)
            return index;
    return 0;
}

void map_place_in_orbit(World *world, Vessel *vessel, double radius, double angle) {
    Vec3 out = vec3(maths_cos(angle), 0, -maths_sin(angle));
    double speed = sqrt(world_body(world, BODY_HOME)->mu / radius);
    vessel->clamped = vessel->body.pinned = false;
    vessel->frame = (Frame){BODY_HOME, FRAME_ORBIT};
    vessel->body.pose.position = vec3_scale(out, radius);
    vessel->body.velocity = vec3_scale(vec3_cross(vec3(0, 1, 0), out), speed);
    rigid_wake(&vessel->body);
    world_step(world, &(Controls){0});
}

// The burn out to the moon's orbit that passes it at about a radius above the ground.
static Node find_transfer(const World *world, const Vessel *vessel, int moon) {
    const Body *body = world_body(world, moon);
    Coast now = vessel_coast(world, vessel);
    Conic conic = conic_of(world_body(world, BODY_HOME)->mu, now.motion);
    double share = body->orbit.semi_major / (body->orbit.semi_major + conic.periapsis);
    Node node = {true, .burn.x = vec3_length(now.motion.velocity) * (sqrt(2 * share) - 1)},
         best = node;
    double least = INFINITY;
    for (int i = 0; i < TIMES_TRIED; i++) {
        node.time = now.time + conic.period * (0.1 + 1.2 * i / TIMES_TRIED);
        Path after = instruments_plan(world, vessel, node).after;
        double miss = fabs(after.legs[1].conic.periapsis - 2 * body->land.radius);
        if (after.legs[0].next_body == moon && miss < least) {
            least = miss;
            best = node;
        }
    }
    return best;
}

bool map_arrange(Shell *shell, Error *error) {
    World *world = shell->game->world;
    const Body *home = world_body(world, BODY_HOME);
    const ShipCatalogue *catalogue = &world->content->ships;
    int moon = first_moon(&world->system);
    if (!moon || (!world_flown(world) && catalogue->ships.count == 0))
        return error_set(error, ERROR_CONTENT, NULL, 0, "cannot show the view \"map\": %s",
                         moon ? "the game has no ready-made ship" : "home has no moon");
    const Blueprint *ship = ship_catalogue_ship(catalogue, "orbiter");
    if (!world_flown(world) &&
        !world_launch(world,
                      ship ? ship : ship_catalogue_ship(catalogue, catalogue->ships.items[0].id),
                      error))
        return false;
    Vessel *vessel = world_flown(world);
    map_place_in_orbit(world, vessel, floor_radius(home, FLOOR_RAILS) + home->land.radius * 0.25,
                       0);
    Node node = find_transfer(world, vessel, moon);
    world_step(
        world,
        &(Controls){
            .flight = {.set_node = true, .node = node, .set_target = true, .target = {moon}}});
    if (shell->game->stage)
        stage_cut(shell->game->stage);
    map_plan(shell, true);
    // The transfer lies across the picture, with the sun on the camera's side of it.
    MapCamera *camera = &shell->map->camera;
    Vec3 start = vec3_unit(instruments_plan(world, vessel, node).node.motion.position);
    Vec3 side = vec3_cross(vec3(0, 1, 0), start);
    double reach = world_body(world, moon)->orbit.semi_major;
    bool lit = vec3_dot(side, subject_place(world, (Subject){BODY_STAR}, BODY_HOME)) > 0;
    camera->yaw = maths_atan2(side.x, side.z) + (lit ? 0 : PI);
    camera->pitch = 52 * DEGREE;
    camera->fits_path = false;
    camera->pan = vec3_scale(start, -0.3 * reach);
    camera->distance = camera->wanted_distance = 1.85 * reach;
    map_observe(shell);
    return true;
}
