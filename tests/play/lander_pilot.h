// Flies Lander by its keys: along a route, shooting what it can see, and back out again.
#pragma once

#include "driver.h"
#include "play/drawing/view.h"

typedef struct Route {
    const char *map;
    Vec2 approach; // on the overworld, clear of the sun
    int count;
    Vec2 points[16]; // the last is in sight of the reactor
} Route;

typedef struct LanderPilot {
    Shell *shell;
    bool aiming;
    void (*watch)(Shell *shell); // after each step; may be NULL
} LanderPilot;

static inline DrawingWorld *flown(const Shell *shell) {
    return (DrawingWorld *)journey_realm(shell->game->journey);
}

static inline void set_key(Shell *shell, Key key, bool down) {
    if (shell->keyboard.down[key] != down)
        shell_event(shell, &(Event){.kind = down ? EVENT_KEY_DOWN : EVENT_KEY_UP, .key = key});
}

static inline bool is_clear(const DrawingWorld *world, Vec2 from, Vec2 run) {
    return !field_raycast(&world->field, STOPS_SHOTS, vec3_of_vec2(from),
                          vec3_of_vec2(vec2_unit(run)), vec2_length(run), &(FieldHit){0});
}

// From the ship to the nearest thing worth a shot, or to rock that is in its way.
static inline bool choose_target(const DrawingWorld *world, Vec2 ahead, Vec2 *target) {
    Vec2 ship = thing_position(drawing_ship(world));
    double nearest = world->countdown > 0 ? 0 : 430;
    bool found = false;
    array_each (thing, world->things) {
        Vec2 run = vec2_sub(thing_position(thing), ship);
        DoodadClass kind = thing->doodad->kind;
        if (!thing->gone && (kind == DOODAD_TURRET || kind == DOODAD_REACTOR) &&
            vec2_length(run) < nearest && is_clear(world, ship, run)) {
            nearest = vec2_length(*target = run);
            found = true;
        }
    }
    ahead = vec2_scale(vec2_unit(ahead), maths_min(vec2_length(ahead), 200));
    for (int side = -1; side <= 1 && world->grounds[GROUND_LOOSE] && !found; side++) {
        *target = vec2_along(ahead, vec2_quarter(vec2_unit(ahead)), side * 24);
        found = !is_clear(world, ship, *target);
    }
    return found;
}

static inline void fly_one_step(LanderPilot *pilot, Vec2 goal, double speed) {
    Shell *shell = pilot->shell;
    const DrawingWorld *world = flown(shell);
    const Thing *ship = drawing_ship(world);
    Vec2 at = thing_position(ship), velocity = vec2_of_vec3(ship->body.velocity), target = {0};
    Vec2 ahead = vec2_sub(drawing_nearest_copy(world->map, goal, at), at);
    bool has_target = choose_target(world, ahead, &target);
    speed = maths_min(has_target ? 25 : speed, 40 + vec2_length(ahead) * 0.6);
    Vec2 error = vec2_sub(vec2_scale(vec2_unit(ahead), speed), velocity);
    Vec2 gravity = drawing_gravity(world->map, at);
    Vec2 push = vec2_sub(vec2_scale(error, 2.5), gravity);
    if (has_target)
        push = vec2_along(push, gravity, -1.5);
    pilot->aiming =
        has_target && (pilot->aiming ? vec2_length(error) < 60 : vec2_length(push) < 70);
    Vec2 facing = pilot->aiming ? vec2_along(target, velocity, -vec2_length(target) / 640) : push;
    double turn = remainder(maths_atan2(facing.x, -facing.y) - thing_angle(ship), TAU);
    set_key(shell, KEY_RIGHT, turn > 0.035);
    set_key(shell, KEY_LEFT, turn < -0.035);
    set_key(shell, KEY_UP, !pilot->aiming && fabs(turn) < 0.4 && vec2_length(push) > 55);
    set_key(shell, KEY_SPACE, pilot->aiming && fabs(turn) < 0.08);
    shell_step(shell);
    if (pilot->watch)
        pilot->watch(shell);
}

// Until it is near the goal, or has left the map. With no `near`, until the reactor is gone.
static inline void fly_to(LanderPilot *pilot, const char *map, Vec2 goal, double speed,
                          double near) {
    const Journey *journey = pilot->shell->game->journey;
    for (int tick = 0; tick < 90 * TICKS_PER_SECOND; tick++) {
        const DrawingWorld *world = flown(pilot->shell);
        Vec2 at = thing_position(drawing_ship(world));
        if (journey->outcome || !text_equal(world->realm.map->name, map) ||
            (near > 0 ? vec2_distance(drawing_nearest_copy(world->map, goal, at), at) < near
                      : drawing_is_cleared(world)))
            return;
        fly_one_step(pilot, goal, speed);
    }
    fail_msg("On %s the pilot never came to %.0f, %.0f", map, goal.x, goal.y);
}

static inline Vec2 zone_centre(const DrawingWorld *world, const char *id) {
    list_each (zone, world->map->zones)
        if (text_equal(zone->id, id))
            return box2_centre(zone->box);
    fail_msg("There is no %s", id);
    return vec2(0, 0);
}

// From the overworld, by way of the base, and back to it.
static inline void fly_route(LanderPilot *pilot, const Route *route) {
    Vec2 base = zone_centre(flown(pilot->shell), "BASE");
    Vec2 portal = zone_centre(flown(pilot->shell), route->map);
    fly_to(pilot, "SPACE", base, 200, 30);
    for (int tick = 0; tick < 90; tick++)
        fly_one_step(pilot, base, 20);
    fly_to(pilot, "SPACE", route->approach, 200, 100);
    fly_to(pilot, "SPACE", portal, 200, 1);
    assert_string_equal(flown(pilot->shell)->realm.map->name, route->map);
    for (int i = 0; i < route->count; i++)
        fly_to(pilot, route->map, route->points[i], 110, i + 1 < route->count ? 40 : 0);
    bool is_cave = route->count > 8 || flown(pilot->shell)->map->fixed_camera;
    for (int i = route->count - 2; i >= 0 && is_cave; i--)
        fly_to(pilot, route->map, route->points[i], 170, 55);
    Vec2 at = thing_position(drawing_ship(flown(pilot->shell)));
    bool is_flat = flown(pilot->shell)->map->shape == MAP_FLAT;
    fly_to(pilot, route->map, is_flat ? vec2(at.x, -1e4) : vec2_scale(vec2_unit(at), 1e4), 250, 1);
    fly_to(pilot, "SPACE", route->approach, 200, 100);
}

static const Route LANDER_ROUTES[] = {
    {"ridge", {-700, 0}, 5, {{850, -520}, {1350, -400}, {1800, -620}, {2200, -380}, {2320, -150}}},
    {"halo",
     {-450, -550},
     6,
     {{520, -700}, {850, -200}, {820, 350}, {400, 780}, {0, 720}, {0, 600}}},
    {"cinder",
     {0, -450},
     12,
     {{840, -300},
      {840, 200},
      {900, 480},
      {1250, 490},
      {1480, 465},
      {1750, 520},
      {1950, 560},
      {1950, 1000},
      {1900, 1200},
      {1550, 1210},
      {1330, 1230},
      {1250, 1220}}},
    {"geode", {-100, 600}, 4, {{200, -900}, {600, -660}, {140, -150}, {80, -90}}},
    {"citadel",
     {-500, 450},
     7,
     {{900, -520}, {660, -380}, {480, -500}, {230, -660}, {0, -640}, {0, -400}, {0, -330}}},
};
