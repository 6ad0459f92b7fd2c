#include "space/system.h"

#include "space/frame.h"

#include <string.h>

#define ANGLE WITHIN(-7, 7)

static const SchemaField ORBIT_FIELDS[] = {
    {FIELD(Orbit, semi_major, NUMBER), WITHIN(0, 1e18), .help = "Half the ellipse's length."},
    {FIELD(Orbit, eccentricity, NUMBER), WITHIN(0, 0.9), .help = "0 is a circle."},
    {FIELD(Orbit, inclination, NUMBER), ANGLE, .help = "The lean of its plane."},
    {FIELD(Orbit, node, NUMBER), ANGLE, .help = "The heading of the line that it leans about."},
    {FIELD(Orbit, periapsis, NUMBER), ANGLE, .help = "From that line to the nearest point."},
    {FIELD(Orbit, anomaly, NUMBER), ANGLE, .help = "The mean anomaly at time 0."},
};
static const Schema ORBIT_SCHEMA = SCHEMA_OF(Orbit, ORBIT_FIELDS);

static const char *const SEA_KINDS[] = {"none", "liquid", "frozen", NULL};

// These ranges also admit the star, which has no ground. ground_fault is stricter.
static const SchemaField LAND_FIELDS[] = {
    {FIELD(Landform, seed, INT), .help = "Seeds the ground's noise."},
    {FIELD(Landform, radius, NUMBER), WITHIN(LAND_MIN_RADIUS, 1e10), .help = "Of the mean ground."},
    {FIELD(Landform, voxel, NUMBER), WITHIN(0, 4), .help = "Between lattice points."},
    {FIELD(Landform, relief, NUMBER), WITHIN(0, LAND_MAX_RELIEF), .help = "The height of hills."},
    {FIELD(Landform, hill_size, NUMBER), WITHIN(0, LAND_MAX_RADIUS),
     .help = "The wavelength of the broadest hills."},
    {FIELD(Landform, octaves, INT), WITHIN(0, LAND_MAX_OCTAVES), .help = "Layers of noise."},
    {FIELD(Landform, roughness, NUMBER), WITHIN(0, 0.7),
     .help = "Each layer's height as a share of the last one's."},
    {FIELD(Landform, ridges, NUMBER), WITHIN(0, 1), .help = "How sharp the crests are."},
    {FIELD(Landform, terraces, NUMBER), WITHIN(0, 1), .help = "How stepped the slopes are."},
    {FIELD(Landform, craters, INT), WITHIN(0, LAND_MAX_CRATERS), .help = "How many craters."},
    {FIELD(Landform, cave_depth, NUMBER), WITHIN(0, LAND_MAX_CAVE_DEPTH),
     .help = "How far down caves reach."},
    {FIELD(Landform, core, NUMBER), WITHIN(0, LAND_MAX_RADIUS), .help = "The core's radius."},
    {FIELD(Landform, sea, CHOICE), .choices = SEA_KINDS, .help = "What fills the lowlands."},
    {FIELD(Landform, sea_level, NUMBER), WITHIN(-LAND_MAX_RELIEF, LAND_MAX_RELIEF),
     .help = "The sea's height above the radius."},
    {FIELD(Landform, mountains, NUMBER), WITHIN(0, 3 * LAND_MAX_RELIEF), DEFAULT(0),
     .help = "Their height."},
    {FIELD(Landform, rivers, NUMBER), WITHIN(0, LAND_MAX_RELIEF), DEFAULT(0),
     .help = "Their width."},
    {FIELD(Landform, ravines, NUMBER), WITHIN(0, LAND_MAX_RELIEF), DEFAULT(0),
     .help = "Their depth."},
    {FIELD(Landform, dunes, NUMBER), WITHIN(0, LAND_MAX_RELIEF), DEFAULT(0),
     .help = "Their height."},
    {FIELD(Landform, caverns, NUMBER), WITHIN(0, 1), DEFAULT(0), .help = "How large they are."},
};
static const Schema LAND_SCHEMA = SCHEMA_OF(Landform, LAND_FIELDS);

static const SchemaField AIR_FIELDS[] = {
    {FIELD(Air, height, NUMBER), WITHIN(0, AIR_MAX_HEIGHT), .help = "0 for no air."},
    {FIELD(Air, density, NUMBER), WITHIN(0, 4), .help = "At the ground."},
    {FIELD(Air, cloud, NUMBER), WITHIN(0, 1), .help = "The share of the sky that is cloud."},
};
static const Schema AIR_SCHEMA = SCHEMA_OF(Air, AIR_FIELDS);

static const char *const BODY_KINDS[] = {"star", "planet", "moon", NULL};

static const SchemaField BODY_FIELDS[] = {
    {FIELD(Body, name, TEXT), .help = "What the player sees it called."},
    {FIELD(Body, kind, CHOICE), .choices = BODY_KINDS, .help = "Star, planet or moon."},
    {FIELD(Body, parent, INT), WITHIN(-1, SYSTEM_MAX_BODIES - 1), .help = "The body it orbits."},
    {FIELD(Body, archetype, REFERENCE), .refers = "archetypes", .help = "Its kind of world."},
    {FIELD(Body, mu, NUMBER), WITHIN(1, 1e22), .help = "Its gravitational parameter."},
    {FIELD(Body, influence, NUMBER), WITHIN(1, 1e19), .help = "Its sphere of influence's radius."},
    {FIELD(Body, orbit, RECORD), .record = &ORBIT_SCHEMA, .help = "Its rails."},
    {FIELD(Body, day, NUMBER), WITHIN(1, 1e13), .help = "The seconds of one turn."},
    {FIELD(Body, tilt, NUMBER), ANGLE, .help = "The lean of its axis."},
    {FIELD(Body, tilt_heading, NUMBER), ANGLE, .help = "Which way the axis leans."},
    {FIELD(Body, spin_at_epoch, NUMBER), ANGLE, .help = "How far it has turned at time 0."},
    {FIELD(Body, land, RECORD), .record = &LAND_SCHEMA, .help = "Its ground."},
    {FIELD(Body, air, RECORD), .record = &AIR_SCHEMA, .help = "Its air."},
    {FIELD(Body, light, COLOR), .help = "The colour that a star shines in."},
};
static const Schema BODY_SCHEMA = SCHEMA_OF(Body, BODY_FIELDS);

static const SchemaField SYSTEM_FIELDS[] = {
    {FIELD(System, seed, INT), .help = "The seed that it was made from."},
    {FIELD(System, bodies, RECORD), .shape = SCHEMA_LIST, .record = &BODY_SCHEMA,
     .help = "The star, home, then the rest."},
};
const Schema SYSTEM_SCHEMA = SCHEMA_OF(System, SYSTEM_FIELDS);

// Each *_fault gives the rest of a sentence about a body, or NULL if all is well.
static const char *ground_fault(const Body *body) {
    const Landform *land = &body->land;
    if (land->radius > LAND_MAX_RADIUS)
        return "has a radius of more than 6,371 km";
    if (land->voxel < 0.25 || land->radius > land->voxel * LAND_MAX_CELLS)
        return "has voxels too small for its radius";
    if (land->relief < 0.1 || land->relief > land->radius / 4)
        return "must have a relief from 0.1 m to a quarter of its radius";
    if (land->relief + land->cave_depth + land->core >= land->radius)
        return "has no room for its relief, caves and core";
    if (land->octaves < 1 || ldexp(land->hill_size, 1 - land->octaves) < land->voxel)
        return "must have at least one octave, and none finer than a voxel";
    if (land_top(land) > land->radius || land->ravines > land->relief)
        return "has mountains or dunes too tall for it, or ravines deeper than its relief";
    if (fabs(land->sea_level) > land->relief)
        return "has a sea level beyond its relief";
    if (body->mu > 100 * land->radius * land->radius)
        return "has a gravity of more than 100 m/s^2";
    if (body->air.height > 0 && body->air.height < 1)
        return "has air less than a metre high";
    return NULL;
}

static const char *body_fault(const System *system, int index) {
    const Body *body = &system->bodies.items[index];
    if (!body->name[0] || strlen(body->name) > BODY_LONGEST_NAME)
        return "has a name that is empty or too long";
    if (index == BODY_STAR)
        return body->kind == BODY_KIND_STAR && body->parent == -1 ? NULL : "must be the star";
    if (body->parent < 0 || body->parent >= index)
        return "must have an earlier body as its parent";
    const Body *parent = &system->bodies.items[body->parent];
    if (body->kind != parent->kind + 1)
        return "must be a planet of the star, or a moon of a planet";
    if (body->orbit.semi_major * (1 - body->orbit.eccentricity) <=
        parent->land.radius + body->land.radius)
        return "has an orbit that touches its parent";
    return ground_fault(body);
}

bool system_check(const SchemaContext *context, const System *system) {
    int count = system->bodies.count;
    if (count <= BODY_HOME || count > SYSTEM_MAX_BODIES) {
        problems_add(context->problems, PROBLEM_ERROR, context->file,
                     "the system has %d bodies, but must have from 2 to %d", count,
                     SYSTEM_MAX_BODIES);
        return false;
    }
    for (int i = 0; i < count; i++) {
        const char *fault = body_fault(system, i);
        if (fault) {
            problems_add(context->problems, PROBLEM_ERROR, context->file, "bodies[%d] %s", i,
                         fault);
            return false;
        }
    }
    return true;
}

double system_starlight(const System *system, int body, double time) {
    const Body *bodies = system->bodies.items;
    Pose pose =
        frame_pose(system, (Frame){body, FRAME_ORBIT}, (Frame){BODY_STAR, FRAME_ORBIT}, time);
    double distance = maths_max(vec3_length(pose.position), bodies[BODY_STAR].land.radius);
    double nearness = bodies[BODY_HOME].orbit.semi_major / distance;
    return nearness * nearness;
}

double body_gravity(const Body *body, double distance) {
    double outside = maths_max(distance, body->land.radius);
    return body->mu / (outside * outside) * (distance / outside);
}
