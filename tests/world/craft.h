// Puts craft where a test wants them, without flying there.
#pragma once

#include "base/random.h"
#include "solar.h"
#include "support/json.h"
#include "support/reload.h"
#include "world/vessel/instruments.h"

static inline const Body *body_of(const World *world, int body) {
    return &world->system.bodies.items[body];
}

static inline Vessel *launch(World *world, const char *ship) {
    Error error;
    assert_ok(world_launch(world, ship_catalogue_ship(&world->content->ships, ship), &error),
              &error);
    world_step(world, &(Controls){.flight.stage = true});
    return world_flown(world);
}

static inline void put_on_rails(World *world, Vessel *vessel, Coast coast) {
    world->time = coast.time;
    vessel->frame = (Frame){coast.body, FRAME_ORBIT};
    vessel->body.pose.position = coast.motion.position;
    vessel->body.velocity = coast.motion.velocity;
    vessel->body.touching = false;
    rigid_wake(&vessel->body);
}

// Off its clamps. `parts` is a blueprint's list, with ' for ".
static inline Vessel *launch_parts(World *world, const char *parts) {
    const Value *value =
        parsed(requote(text_format(test_arena(), "{'name': 'Test', 'parts': [%s]}", parts)));
    Error error;
    Problems problems = {0};
    Blueprint blueprint;
    blueprint_read(&(SchemaContext){test_arena(), NULL, &problems, "test.json"},
                   &world->content->ships, value, &blueprint);
    assert_ok(problems_pass(&problems, &error) && world_launch(world, &blueprint, &error), &error);
    world_step(world, &(Controls){.flight.stage = true});
    return world_flown(world);
}

static inline void order(World *world, FlightControls flight) {
    world_step(world, &(Controls){.flight = flight});
}

// In a round orbit of home, so many of its radii out.
static inline Vessel *put_in_orbit(World *world, Vessel *vessel, double radii) {
    const Body *home = body_of(world, BODY_HOME);
    double radius = radii * home->land.radius;
    Motion motion = {vec3(radius, 0, 0), vec3(0, 0, -sqrt(home->mu / radius))};
    put_on_rails(world, vessel, (Coast){BODY_HOME, world->time, motion});
    return vessel;
}

// Upright and falling, with its lowest point a little above a place in a body's ground frame.
static inline Vessel *drop_onto(Vessel *vessel, int body, Vec3 place, double height, double speed) {
    Vec3 up = vec3_unit(place);
    double lowest = -INFINITY;
    array_each (box, vessel->shape.boxes)
        lowest = maths_max(lowest, rigid_box_reach(box, vec3(0, -1, 0)));
    vessel->frame = (Frame){body, FRAME_GROUND};
    vessel->body.pose = (Pose){vec3_along(place, up, vessel->body.centre.y + lowest + height),
                               quat_looking(vec3_perpendicular(up), up)};
    vessel->helm.held = vessel->body.pose.rotation;
    vessel->body.velocity = vec3_scale(up, -speed);
    vessel->body.spin = vec3(0, 0, 0);
    vessel->body.touching = false;
    rigid_wake(&vessel->body);
    return vessel;
}

// The sea's surface, where it is about deepest.
static inline Vec3 open_sea(const World *world, int body) {
    Random random = {1};
    Vec3 deepest = vec3(INFINITY, 0, 0);
    for (int i = 0; i < 1000; i++) {
        Vec3 bed = planet_surface(ground_source(world->grounds[body]), random_direction(&random));
        deepest = vec3_length(bed) < vec3_length(deepest) ? bed : deepest;
    }
    return vec3_scale(vec3_unit(deepest), floor_radius(body_of(world, body), FLOOR_GROUND));
}

// With its port a few metres from the other's, face to face. Both have theirs on the nose.
static inline void put_nose_to_nose(Vessel *vessel, const Vessel *other, double gap) {
    Vec3 nose = quat_rotate(other->body.pose.rotation, vec3(0, 1, 0));
    double apart = other->high.y - other->body.centre.y + vessel->high.y - vessel->body.centre.y;
    vessel->frame = other->frame;
    vessel->body.pose =
        (Pose){vec3_along(other->body.pose.position, nose, apart + gap),
               quat_multiply(other->body.pose.rotation, quat_around(vec3(1, 0, 0), PI))};
    vessel->helm.held = vessel->body.pose.rotation;
    vessel->body.velocity = other->body.velocity;
    vessel->body.touching = false;
}

// Plays on, and counts the events of a kind.
static inline int count_events(World *world, WorldEventKind kind, double seconds) {
    int count = 0;
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        world_step(world, &(Controls){0});
        array_each (event, world->events)
            count += event->kind == kind;
    }
    return count;
}

static inline double angle_between(Vec3 a, Vec3 b) {
    return maths_atan2(vec3_length(vec3_cross(a, b)), vec3_dot(a, b));
}

static inline Vec3 nose_of(const Vessel *vessel) {
    return quat_rotate(vessel->body.pose.rotation, vec3(0, 1, 0));
}

static inline double health_of(const World *world, const Vessel *vessel) {
    return instruments_read(world, vessel).health;
}

// The solver's memory of a contact is not saved, and moves the last bits of what follows.
static inline bool is_any_touching(const World *world) {
    array_each (vessel, world->vessels)
        if ((*vessel)->body.touching)
            return true;
    return false;
}
