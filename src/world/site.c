#include "world/site.h"

#include "base/random.h"
#include "field/ground.h"
#include "field/planet.h"

enum { TRIES_A_ROUND = 300, ROUNDS = 5, SPOKES = 6, MORNINGS = 12, LOOKS_A_DAY = 48 };

static const double SPREAD_A_ROUND = 11 * DEGREE;
static const double WIDTH_METRES = 40; // from the middle to the edge, on a world with room for it
static const double FREEBOARD_METRES = 1.2;

typedef struct Candidate {
    Vec3 point;
    double cost;
    bool dry; // in the middle, at least
} Candidate;

static Vec3 spoke(Vec3 up, double turns) {
    return quat_rotate(quat_around(up, TAU * turns), vec3_tangent(vec3(0, 1, 0), up));
}

// Costs the slopes and the water in three rings round a point; the nearest counts most.
static Candidate survey(const Landform *land, const Source *planet, Vec3 up) {
    Candidate site = {planet_surface(planet, up)};
    double radius = vec3_length(site.point);
    double shore = land->sea == SEA_LIQUID ? land->radius + land->sea_level + FREEBOARD_METRES : 0;
    double width = maths_min(WIDTH_METRES, land->radius / 4);
    site.dry = radius > shore;
    site.cost = site.dry ? 0 : 1000 + shore - radius;
    static const double RINGS[] = {0.08, 0.4, 1};
    for (int ring = 0; site.dry && ring < COUNT_OF(RINGS); ring++) {
        for (int i = 0; i < SPOKES; i++) {
            double apart = width * RINGS[ring];
            Vec3 there = vec3_along(site.point, spoke(up, (i + ring * 0.5) / SPOKES), apart);
            double rise = planet_depth(planet, vec3_scale(vec3_unit(there), radius));
            site.cost += fabs(rise) / apart + (radius + rise < shore ? 0.5 : 0);
        }
    }
    return site;
}

// The natural surface knows nothing of the caves that break through it.
static bool is_solid_underfoot(const Field *field, Vec3 point) {
    Vec3 up = vec3_unit(point);
    for (int i = 0; i <= SPOKES; i++) {
        Vec3 above = vec3_along(point, spoke(up, (double)i / SPOKES), i < SPOKES ? 5 : 0);
        FieldHit floor;
        if (!field_raycast(field, STOPS_BODIES, vec3_along(above, up, 2), vec3_scale(up, -1),
                           i < SPOKES ? 4 : 2.1, &floor))
            return false;
    }
    return true;
}

Vec3 site_find(const World *world, double latitude) {
    const Landform *land = &world->system.bodies.items[BODY_HOME].land;
    const Source *planet = ground_source(world->grounds[BODY_HOME]);
    Random random = {hash_word((uint64_t)land->seed, 1000)};
    Candidate best = {.cost = INFINITY};
    for (int i = 0; i < TRIES_A_ROUND * ROUNDS && !(best.dry && i % TRIES_A_ROUND == 0); i++) {
        double stray = random_between(&random, -1, 1) * SPREAD_A_ROUND * i / TRIES_A_ROUND;
        double longitude = random_between(&random, 0, TAU), north = latitude * DEGREE + stray;
        Vec3 up = vec3(maths_cos(north) * maths_cos(longitude), maths_sin(north),
                       maths_cos(north) * maths_sin(longitude));
        Candidate site = survey(land, planet, up);
        site.cost += fabs(stray);
        if (site.cost < best.cost && !is_solid_underfoot(&world->fields[BODY_HOME], site.point))
            site.cost += 100;
        best = site.cost < best.cost ? site : best;
    }
    return best.point;
}

// Home's first moon, or the star if it has none.
static int find_companion(const System *system) {
    for (int body = 0; body < system->bodies.count; body++)
        if (system->bodies.items[body].parent == BODY_HOME)
            return body;
    return BODY_STAR;
}

Morning site_morning(const System *system, Vec3 site) {
    Frame ground = {BODY_HOME, FRAME_GROUND}, moon = {find_companion(system), FRAME_ORBIT};
    Vec3 up = vec3_unit(site), east = vec3_cross(vec3(0, 1, 0), up);
    Morning best = {0};
    double least_cost = INFINITY;
    for (int look = 0; look < MORNINGS * LOOKS_A_DAY; look++) {
        double time = floor(system->bodies.items[BODY_HOME].day * look / LOOKS_A_DAY);
        Vec3 sun = frame_sunward(system, BODY_HOME, time);
        Vec3 moonward = vec3_unit(vec3_sub(frame_pose(system, moon, ground, time).position, site));
        // A moon away from the sun is nearly full, and the ground toward it is well lit.
        double cost = 3 * fabs(vec3_dot(sun, up) - 0.5) + (vec3_dot(sun, east) < 0 ? 4 : 0) +
                      maths_min(2 * fabs(vec3_dot(moonward, up) - 0.25), 0.5) +
                      0.1 * vec3_dot(moonward, sun);
        if (cost < least_cost) {
            least_cost = cost;
            best = (Morning){time, vec3_tangent(moonward, up)};
        }
    }
    return best;
}
