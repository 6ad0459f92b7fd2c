#include "play/stage/outdoors.h"

#include "base/random.h"
#include "field/ground.h"
#include "field/planet.h"
#include "play/stage/scout.h"
#include "world/journey.h"

enum { ECLIPSE_TIMES_TRIED = 20000, ORBIT_TIMES_TRIED = 400 };

static const Body *body_of(const World *world) {
    return world_body(world, world->astronaut.body);
}

static const Source *planet_of(const World *world) {
    return ground_source(world->grounds[world->astronaut.body]);
}

static Vec3 sunward_at(const World *world, double time) {
    return frame_sunward(&world->system, world->astronaut.body, time);
}

static Vec3 place_of(const World *world, int body, double time) {
    return frame_pose(&world->system, (Frame){body, FRAME_GROUND},
                      (Frame){world->astronaut.body, FRAME_GROUND}, time)
        .position;
}

Vec3 view_turned(Vec3 heading, Vec3 up, double degrees) {
    return quat_rotate(quat_around(up, degrees * DEGREE), vec3_tangent(heading, up));
}

Vec3 view_camera_offset(Vec3 heading, Vec3 up) {
    return vec3_unit(vec3_along(view_turned(heading, up, 160), up, 0.24));
}

void view_play(Stage *stage, World *world, Controls controls, int steps) {
    for (int i = 0; i < steps; i++) {
        world_step(world, &controls);
        stage_observe(stage);
        if (world->realm.journey)
            journey_forget_happenings(world->realm.journey);
    }
}

void view_stand(Stage *stage, World *world, Vec3 feet, Vec3 heading, double pitch_degrees) {
    world_place_astronaut(world, world->astronaut.body, feet,
                          vec3_tangent(heading, vec3_unit(feet)));
    stage_cut(stage);
    view_play(stage, world,
              (Controls){.look_up = pitch_degrees * DEGREE - world->astronaut.view.pitch}, 1);
    view_play(stage, world, (Controls){0}, 30);
}

// Looks past the astronaut from a few steps back, with them on a third of the picture.
static void frame_astronaut(Stage *stage, World *world, Stance stance, double pitch_degrees) {
    int body = world->astronaut.body;
    Vec3 up = vec3_unit(stance.feet);
    view_stand(stage, world, stance.feet, view_turned(stance.heading, up, 28), -4);
    view_play(stage, world, (Controls){0}, 90); // for spray and the like to build up
    Vec3 head = vec3_along(world->astronaut.walker.position, up, 1.6);
    Vec3 back = view_camera_offset(stance.heading, up);
    FieldHit hit = {.distance = VIEW_CAMERA_METRES};
    field_raycast(&world->fields[body], STOPS_SIGHT, head, back, hit.distance, &hit);
    Vec3 sight = vec3_along(vec3_tangent(stance.heading, up), up, tan(pitch_degrees * DEGREE));
    stage_fix_camera(stage, body,
                     (Pose){vec3_along(head, back, hit.distance * 0.85), quat_looking(sight, up)});
}

// Or nearly hide it.
static bool hills_hide_sun(const World *world, Stance stance) {
    Vec3 eye = vec3_along(stance.feet, vec3_unit(stance.feet), 2);
    Vec3 sun = sunward_at(world, world->time);
    for (int i = 0; i < 120; i++) {
        Vec3 point = vec3_along(eye, sun, 2 * pow(1.1, i));
        double over_sea = vec3_length(point) - body_of(world)->land.radius -
                          (body_of(world)->land.sea ? body_of(world)->land.sea_level : -INFINITY);
        if (maths_min(-planet_depth(planet_of(world), point), over_sea) < 0.03 * pow(1.1, i))
            return true;
    }
    return false;
}

// The lowest sun from `height` up that clears the hills.
static void set_sunny_hour(World *world, Stance stance, double height) {
    double start = world->time;
    for (int i = 0; i < 30 && (i == 0 || hills_hide_sun(world, stance)); i++) {
        world->time = start;
        world->time = scout_hour(world, stance, height + 0.025 * i);
    }
}

// The sine of the sun's height, which differs from world to world so that their pictures do.
static double height_between(const World *world, double low, double high) {
    return random_between(&(Random){(uint64_t)body_of(world)->land.seed}, low, high);
}

const char *show_ground(Stage *stage, World *world) {
    Stance stance = scout_vista(world, false);
    set_sunny_hour(world, stance, height_between(world, 0.3, 0.75));
    frame_astronaut(stage, world, stance, -8);
    return NULL;
}

const char *show_shore(Stage *stage, World *world) {
    Stance stance = scout_beach(world);
    if (stance.score == 0)
        return "has no sea";
    set_sunny_hour(world, stance, height_between(world, 0.65, 0.2));
    frame_astronaut(stage, world, stance, -7);
    return NULL;
}

const char *show_underwater(Stage *stage, World *world) {
    Stance stance = scout_shallows(world);
    if (stance.score == 0)
        return "has no open sea";
    world->time = scout_hour(world, stance, 0.75);
    view_stand(stage, world, stance.feet, stance.heading, 2);
    return NULL;
}

const char *show_cave(Stage *stage, World *world) {
    Stance stance = scout_cave(world);
    if (stance.score == 0)
        return "has no cave near the astronaut";
    frame_astronaut(stage, world, stance, -5);
    return NULL;
}

// Up to 1, for a moon just beside the world. Sets the way to that moon, across the picture.
static double orbit_score(const World *world, double time, Vec3 eye, Vec3 *aside) {
    Vec3 sight = vec3_unit(vec3_scale(eye, -1));
    double best = 0;
    for (int other = BODY_HOME; other < world->system.bodies.count; other++) {
        if (world_body(world, other)->parent != world->astronaut.body)
            continue;
        Vec3 toward = vec3_unit(vec3_sub(place_of(world, other, time), eye));
        double score = 1 - 3 * fabs(vec3_distance(toward, sight) - 0.66);
        bool eclipsed =
            vec3_dot(vec3_unit(place_of(world, other, time)), sunward_at(world, time)) < -0.95;
        if (score > best && !eclipsed) {
            best = score;
            *aside = vec3_tangent(toward, sight);
        }
    }
    return best;
}

// The world, three quarters lit, a little off centre.
const char *show_orbit(Stage *stage, World *world) {
    const Body *body = body_of(world);
    Vec3 north = vec3(0, 1, 0);
    double best = -1, start = world->time;
    Pose camera = POSE_IDENTITY;
    for (int i = 0; i < ORBIT_TIMES_TRIED; i++) {
        double time = start + 7.0 * i;
        Vec3 sun = sunward_at(world, time);
        Vec3 out = vec3_unit(vec3_along(view_turned(sun, north, i % 2 ? 50 : -50), north, 0.3));
        Vec3 eye = vec3_scale(out, body->land.radius * 2.35 + body->air.height * 0.8);
        Vec3 aside = vec3_tangent(vec3_scale(sun, -1), out);
        double score = orbit_score(world, time, eye, &aside);
        if (score > best + 0.1) {
            best = score;
            world->time = time;
            Vec3 up = vec3_cross(aside, out);
            up = vec3_along(vec3_scale(up, up.y < 0 ? -1 : 1), aside, -0.35);
            camera = (Pose){eye, quat_looking(vec3_along(vec3_scale(out, -1), aside, 0.13), up)};
        }
    }
    stage_cut(stage);
    stage_fix_camera(stage, world->astronaut.body, camera);
    return NULL;
}

// The last of the sun over the hills.
const char *show_sunset(Stage *stage, World *world) {
    Stance stance = scout_vista(world, true);
    set_sunny_hour(world, stance, 0.02);
    stance.heading = view_turned(sunward_at(world, world->time), vec3_unit(stance.feet), 14);
    frame_astronaut(stage, world, stance, -3);
    return NULL;
}

const char *show_night(Stage *stage, World *world) {
    Stance stance = scout_vista(world, false);
    world->time = scout_hour(world, stance, -0.7);
    frame_astronaut(stage, world, stance, 1);
    return NULL;
}

// The next time that another body's shadow falls where the sun is low enough to be in the picture.
const char *show_eclipse(Stage *stage, World *world) {
    const System *system = &world->system;
    int here = world->astronaut.body;
    for (int other = BODY_HOME; other < system->bodies.count; other++) {
        bool is_moon = system->bodies.items[other].parent == here;
        if (!is_moon && other != body_of(world)->parent)
            continue;
        for (int i = 0; i < ECLIPSE_TIMES_TRIED; i++) {
            double time = world->time + 1.7 * i, radius = body_of(world)->land.radius;
            Vec3 sun = vec3_unit(place_of(world, BODY_STAR, time));
            Vec3 between = place_of(world, other, time), aside = vec3_flatten(between, sun);
            double off = vec3_length(aside) / radius;
            if (vec3_dot(between, sun) < 0 || off < 0.85 || off > 0.94)
                continue;
            Vec3 up = vec3_unit(vec3_along(aside, sun, radius * sqrt(1 - off * off)));
            Stance stance = {planet_surface(planet_of(world), up), view_turned(sun, up, 12)};
            if (world_is_underwater(world, here, stance.feet))
                continue;
            world->time = time;
            frame_astronaut(stage, world, stance, 6);
            world->time = time;
            view_play(stage, world, (Controls){0}, 1);
            return NULL;
        }
    }
    return "has no eclipse in the next few hours";
}
