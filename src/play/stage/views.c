// Named views for pictures. Each finds its own place and hour, so it works on any seed.
#include "play/stage/stage.h"

#include "base/random.h"
#include "base/text.h"
#include "career/career.h"
#include "field/ground.h"
#include "field/planet.h"

enum { HOURS_TRIED = 720, PLACES_TRIED = 4000, PLACES_COMPARED = 40, BEARINGS = 16 };

static const Body *body_of(const World *world) {
    return &world->system.bodies.items[world->astronaut.body];
}

static const Source *planet_of(const World *world) {
    return ground_source(world->grounds[world->astronaut.body]);
}

static Vec3 sunward_at(const World *world, double time) {
    return frame_sunward(&world->system, world->astronaut.body, time);
}

static Vec3 turned(Vec3 heading, Vec3 up, double degrees) {
    return quat_rotate(quat_around(up, degrees * DEGREE), vec3_tangent(heading, up));
}

// Winds the clock on to when the sine of the sun's height is nearest to `height`, as it sinks.
static void set_hour(World *world, double height) {
    Vec3 up = astronaut_up(&world->astronaut);
    double step = fabs(body_of(world)->day) * 1.2 / HOURS_TRIED;
    double best = world->time, least = INFINITY, last = -1;
    for (int i = 0; i < HOURS_TRIED; i++) {
        double time = world->time + step * i, now = vec3_dot(up, sunward_at(world, time));
        if (now < last && fabs(now - height) < least) {
            least = fabs(now - height);
            best = time;
        }
        last = now;
    }
    world->time = best;
}

static void play(Stage *stage, World *world, Controls controls, int steps) {
    for (int i = 0; i < steps; i++) {
        world_step(world, &controls);
        stage_observe(stage);
    }
}

// Stands the astronaut there, and gives them and the camera a moment to settle.
static void stand(Stage *stage, World *world, Vec3 feet, Vec3 heading, double pitch_degrees) {
    world_place_astronaut(world, world->astronaut.body, feet,
                          vec3_tangent(heading, vec3_unit(feet)));
    stage_cut(stage);
    play(stage, world, (Controls){.look_up = pitch_degrees * DEGREE - world->astronaut.view.pitch},
         1);
    play(stage, world, (Controls){0}, 30);
}

static const char *show_ground(Stage *stage, World *world) {
    (void)world;
    stage_cut(stage);
    return NULL;
}

// Where the ground rises just clear of the sea between two directions.
static Vec3 beach_between(const Source *planet, double sea, Vec3 dry, Vec3 wet) {
    for (int i = 0; i < 40; i++) {
        Vec3 middle = vec3_unit(vec3_add(dry, wet));
        *(vec3_length(planet_surface(planet, middle)) > sea + 1 ? &dry : &wet) = middle;
    }
    return planet_surface(planet, dry);
}

// Level with the ground, and as long as the slope is steep.
static Vec3 downhill(const Source *planet, Vec3 point) {
    Vec3 fall;
    for (int axis = 0; axis < 3; axis++) {
        Vec3 step = {0};
        step.at[axis] = 3;
        fall.at[axis] = planet_depth(planet, vec3_sub(point, step)) -
                        planet_depth(planet, vec3_add(point, step));
    }
    return vec3_flatten(vec3_scale(fall, 1.0 / 6), vec3_unit(point));
}

// A gentle beach among the nearest, looking along it and out to sea.
static const char *show_shore(Stage *stage, World *world) {
    const Landform *land = &body_of(world)->land;
    const Source *planet = planet_of(world);
    double sea = land->radius + land->sea_level, best = INFINITY;
    double open_sea = land->sea == SEA_LIQUID ? sea - land->relief * 0.15 : sea + 0.01;
    Vec3 here = astronaut_up(&world->astronaut), feet = {0};
    Random random = {1};
    for (int i = 0, found = 0; land->sea != SEA_NONE && i < PLACES_TRIED && found < PLACES_COMPARED;
         i++) {
        double reach = 10 / land->radius * pow(land->radius, (double)i / PLACES_TRIED);
        Vec3 wet = vec3_unit(vec3_along(here, random_direction(&random), reach));
        if (vec3_length(planet_surface(planet, wet)) > open_sea)
            continue;
        found++;
        Vec3 beach = beach_between(planet, sea, here, wet);
        double flaw = fabs(vec3_length(downhill(planet, beach)) - 0.2);
        if (flaw < best) {
            best = flaw;
            feet = beach;
        }
    }
    if (best == INFINITY)
        return "has no sea";
    stand(stage, world, feet, turned(downhill(planet, feet), vec3_unit(feet), 30), -14);
    set_hour(world, 0.65);
    stage_cut(stage);
    return NULL;
}

// How much that glows is in sight from a point, in a fan about a heading.
static double glow_seen(const World *world, Vec3 eye, Vec3 heading) {
    int body = world->astronaut.body;
    Random random = {1};
    double glow = 0;
    for (int i = 0; i < BEARINGS; i++) {
        Vec3 way = vec3_unit(vec3_along(heading, random_direction(&random), 0.6));
        FieldHit hit;
        if (field_raycast(&world->fields[body], STOPS_SIGHT, eye, way, 25, &hit))
            glow += world_material(world, body, hit.paint & PAINT_SLOT_MASK)->glow;
    }
    return glow;
}

// Scores the best level view from a point: far, with something glowing, and room for the camera.
static double best_view(const World *world, Vec3 eye, Vec3 *heading) {
    const Field *field = &world->fields[world->astronaut.body];
    double best = 0;
    for (int i = 0; i < BEARINGS; i++) {
        Vec3 way = turned(vec3(1, 0, 0), vec3_unit(eye), 360.0 * i / BEARINGS);
        FieldHit ahead = {.distance = 30}, behind = {.distance = 6};
        field_raycast(field, STOPS_SIGHT, eye, way, ahead.distance, &ahead);
        field_raycast(field, STOPS_SIGHT, eye, vec3_scale(way, -1), behind.distance, &behind);
        double score =
            ahead.distance + 4 * behind.distance + 10 * maths_min(glow_seen(world, eye, way), 2.5);
        if (score > best) {
            best = score;
            *heading = way;
        }
    }
    return best;
}

// The finest of the first few caves found under the astronaut.
static const char *show_cave(Stage *stage, World *world) {
    const Landform *land = &body_of(world)->land;
    const Field *field = &world->fields[world->astronaut.body];
    Random random = {1};
    Vec3 feet = {0}, heading = {0};
    double best = 0;
    for (int i = 0, found = 0; i < PLACES_TRIED && found < PLACES_COMPARED; i++) {
        Vec3 up =
            vec3_unit(vec3_along(world->astronaut.walker.position, random_direction(&random), 70));
        double depth = land->cave_depth * random_between(&random, 0.4, 0.9);
        Vec3 point = vec3_along(planet_surface(planet_of(world), up), up, -depth), way = {0};
        FieldHit below;
        if (field_distance(field, STOPS_BODIES, point).distance < 1.5 ||
            !field_raycast(field, STOPS_BODIES, point, vec3_scale(up, -1), 10, &below) ||
            vec3_dot(below.normal, up) < 0.85)
            continue;
        found++;
        double view = best_view(world, vec3_along(below.point, up, 2), &way);
        if (view > best) {
            best = view;
            feet = below.point;
            heading = way;
        }
    }
    if (best == 0 || land->cave_depth <= 0)
        return "has no cave near the astronaut";
    stand(stage, world, feet, heading, -6);
    return NULL;
}

// The whole world, three quarters lit.
static const char *show_orbit(Stage *stage, World *world) {
    const Body *body = body_of(world);
    Vec3 north = vec3(0, 1, 0);
    Vec3 out = vec3_unit(vec3_along(turned(sunward_at(world, world->time), north, 52), north, 0.3));
    Pose camera = {vec3_scale(out, body->land.radius * 2.5 + body->air.height),
                   quat_looking(vec3_scale(out, -1), north)};
    stage_cut(stage);
    stage_fix_camera(stage, world->astronaut.body, camera);
    return NULL;
}

// Or nearly hide it.
static bool hills_hide_sun(const World *world) {
    Vec3 eye = vec3_along(world->astronaut.walker.position, astronaut_up(&world->astronaut), 2);
    Vec3 sun = sunward_at(world, world->time);
    for (int i = 0; i < 120; i++)
        if (planet_depth(planet_of(world), vec3_along(eye, sun, 2 * pow(1.1, i))) >
            -0.03 * pow(1.1, i))
            return true;
    return false;
}

// The last of the sun over the hills.
static const char *show_sunset(Stage *stage, World *world) {
    double start = world->time;
    for (int i = 0; i < 30 && (i == 0 || hills_hide_sun(world)); i++) {
        world->time = start;
        set_hour(world, -0.2 + 0.02 * i);
    }
    Vec3 heading = turned(sunward_at(world, world->time), astronaut_up(&world->astronaut), 20);
    stand(stage, world, world->astronaut.walker.position, heading, -3);
    return NULL;
}

// Facing the largest world that is in the sky.
static const char *show_night(Stage *stage, World *world) {
    set_hour(world, -0.7);
    const Astronaut *astronaut = &world->astronaut;
    Vec3 heading = astronaut->facing, up = astronaut_up(astronaut);
    double largest = 0;
    for (int i = BODY_HOME; i < world->system.bodies.count; i++) {
        Pose pose = frame_pose(&world->system, (Frame){i, FRAME_GROUND},
                               (Frame){astronaut->body, FRAME_GROUND}, world->time);
        Vec3 toward = vec3_sub(pose.position, astronaut->walker.position);
        double size = world->system.bodies.items[i].land.radius / vec3_length(toward);
        if (vec3_dot(toward, up) > 0 && size > largest) {
            largest = size;
            heading = toward;
        }
    }
    stand(stage, world, astronaut->walker.position, turned(heading, up, 15), 2);
    return NULL;
}

// A second into boring with the laser.
static const char *show_dig(Stage *stage, World *world) {
    stand(stage, world, world->astronaut.walker.position, world->astronaut.facing, -22);
    play(stage, world, (Controls){.fire = true, .pick_tool = true, .tool = TOOL_LASER}, 50);
    return NULL;
}

static const char *show_pad(Stage *stage, World *world) {
    const ShipCatalogue *catalogue = &world->content->ships;
    const Blueprint *ship = ship_catalogue_ship(catalogue, "starter");
    if (!ship && catalogue->ships.count > 0)
        ship = &catalogue->ships.items[0].blueprint;
    if (!world_flown(world) || !world_flown(world)->clamped)
        if (!ship || !world_launch(world, ship, &(Error){0}))
            return "has no ready-made ship to launch";
    stage_glance(stage, (Glance){FLIGHT_VIEW_CHASE});
    stage_cut(stage);
    return NULL;
}

// Climbs clear of the tower, and then leans over.
static const char *climb(Stage *stage, World *world, FlightControls lean, int steps) {
    const char *lack = show_pad(stage, world);
    play(stage, world, (Controls){.flight = {.full_throttle = true, .stage = true}}, 1);
    play(stage, world, (Controls){0}, 170);
    play(stage, world, (Controls){.flight = lean}, steps);
    play(stage, world, (Controls){0}, 40);
    return lack;
}

static const char *show_ascent(Stage *stage, World *world) {
    const char *lack = climb(stage, world, (FlightControls){.yaw = 1}, 40);
    stage_glance(stage, (Glance){FLIGHT_VIEW_CHASE, .up = -0.15});
    play(stage, world, (Controls){0}, 1);
    return lack;
}

static const char *show_cockpit(Stage *stage, World *world) {
    const char *lack = climb(stage, world, (FlightControls){.pitch = -1}, 130);
    stage_glance(stage, (Glance){FLIGHT_VIEW_COCKPIT});
    play(stage, world, (Controls){0}, 1);
    return lack;
}

static const char NO_COLONY[] = "has no colony in this game";

// From the air, behind the site.
static const char *show_colony(Stage *stage, World *world) {
    if (!career_of(world))
        return NO_COLONY;
    Vec3 up = vec3_unit(world->site);
    Vec3 ahead = turned(career_of(world)->colony.poses.items[BUILDING_COMMAND].position, up, -2);
    Vec3 eye = vec3_along(vec3_along(world->site, ahead, -22), up, 11);
    Vec3 middle = vec3_along(vec3_along(world->site, ahead, 30), up, 3);
    stage_cut(stage);
    stage_fix_camera(stage, BODY_HOME, (Pose){eye, quat_looking(vec3_sub(middle, eye), up)});
    return NULL;
}

static const char *show_room(Stage *stage, World *world, Building building) {
    if (!career_of(world))
        return NO_COLONY;
    const Colony *colony = &career_of(world)->colony;
    Pose pose = colony->poses.items[building];
    Vec3 feet = pose_to_parent(pose, colony->rules->buildings[building].room);
    Vec3 inward = quat_rotate(pose.rotation, vec3(0, 0, -1));
    world_place_astronaut(world, BODY_HOME, feet, inward);
    stand(stage, world, feet, inward, building == BUILDING_ASSEMBLY ? 10 : -5);
    return NULL;
}

static const char *show_command(Stage *stage, World *world) {
    return show_room(stage, world, BUILDING_COMMAND);
}

static const char *show_assembly(Stage *stage, World *world) {
    return show_room(stage, world, BUILDING_ASSEMBLY);
}

static const char *show_depot(Stage *stage, World *world) {
    return show_room(stage, world, BUILDING_DEPOT);
}

const char *const STAGE_VIEWS[] = {"ground", "shore",      "cave",        "orbit",    "sunset",
                                   "night",  "dig",        "pad",         "ascent",   "cockpit",
                                   "colony", "in-command", "in-assembly", "in-depot", NULL};

// In the same order. Each returns NULL, or what the body lacks.
static const char *(*const SHOW[])(Stage *stage, World *world) = {
    show_ground, show_shore,  show_cave,    show_orbit,  show_sunset,  show_night,    show_dig,
    show_pad,    show_ascent, show_cockpit, show_colony, show_command, show_assembly, show_depot,
};

bool stage_arrange(Stage *stage, World *world, const char *view, Error *error) {
    for (int i = 0; i < COUNT_OF(SHOW); i++) {
        if (!text_equal(view, STAGE_VIEWS[i]))
            continue;
        const char *lack = SHOW[i](stage, world);
        return !lack ||
               error_set(error, ERROR_CONTENT, NULL, 0, "cannot show the view \"%s\": %s %s", view,
                         body_of(world)->name, lack);
    }
    return error_set(error, ERROR_USAGE, NULL, 0, "there is no view called \"%s\"", view);
}
