#include "world/site.h"

#include "base/random.h"
#include "field/ground.h"
#include "field/planet.h"

enum { TRIES = 1200, NUDGES = 80, SPOKES = 10, MORNINGS = 60, LOOKS_A_DAY = 64 };

static const double BAND = 20 * DEGREE;
static const double WIDTH_METRES = 46; // from the middle to the edge
static const double FREEBOARD_METRES = 1.2;
static const double WET_COST = 1000, HOLLOW_COST = 100;
// In the first view the moon stands this high, and this far to the right of the astronaut.
static const double MOON_HEIGHT = 18 * DEGREE, MOON_ASIDE = 12 * DEGREE;

typedef struct Search {
    const World *world;
    double latitude;
    Range band; // of latitudes
    Vec3 best;  // a unit vector
    double least_cost;
} Search;

static const Source *planet_of(const World *world) {
    return ground_source(world->grounds[BODY_HOME]);
}

double site_shore(const World *world) {
    const Landform *land = &world_body(world, BODY_HOME)->land;
    return land->sea == SEA_LIQUID ? land->radius + land->sea_level + FREEBOARD_METRES : 0;
}

Vec3 site_toward(Vec3 point, Vec3 way, double metres) {
    double angle = metres / vec3_length(point);
    return vec3_along(vec3_scale(vec3_unit(point), maths_cos(angle)), way, maths_sin(angle));
}

double site_height(const World *world, Vec3 up, double guess) {
    return guess + planet_depth(planet_of(world), vec3_scale(up, guess));
}

static Vec3 spoke(Vec3 up, double turns) {
    return quat_rotate(quat_around(up, TAU * turns), vec3_tangent(vec3(0, 1, 0), up));
}

// Costs the slopes and the water along spokes from a point. It stops once that is over `most`.
static double survey(const World *world, Vec3 up, double most) {
    static const double RINGS[] = {0.08, 0.33, 0.58, 0.8, 1};
    double shore = site_shore(world), radius = world_body(world, BODY_HOME)->land.radius;
    radius = site_height(world, up, site_height(world, up, radius));
    if (radius <= shore)
        return WET_COST + shore - radius;
    double cost = 0;
    for (int i = 0; i < SPOKES && cost < most; i++) {
        Vec3 way = spoke(up, (double)i * 3 / SPOKES);
        double last = radius, gone = 0;
        EACH_OF (ring, RINGS, COUNT_OF(RINGS)) {
            double apart = WIDTH_METRES * *ring;
            double height =
                site_height(world, site_toward(vec3_scale(up, radius), way, apart), last);
            double slope = fabs(height - last) / (apart - gone);
            cost += slope * (0.5 + 3 * slope) + (height < shore ? 1.5 - *ring : 0);
            last = height;
            gone = apart;
        }
    }
    return cost;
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

static void consider(Search *search, Vec3 up) {
    const World *world = search->world;
    double north = PI / 2 - maths_acos(up.y);
    if (north < search->band.low || north > search->band.high)
        return;
    double cost = fabs(north - search->latitude);
    cost += survey(world, up, search->least_cost - cost);
    if (cost < maths_min(search->least_cost, WET_COST) &&
        !is_solid_underfoot(&world->fields[BODY_HOME], planet_surface(planet_of(world), up)))
        cost += HOLLOW_COST;
    if (cost < search->least_cost) {
        search->least_cost = cost;
        search->best = up;
    }
}

static void search_band(Search *search, Random *random, double middle, double spread) {
    search->band = (Range){maths_max(middle - spread, -PI / 2), maths_min(middle + spread, PI / 2)};
    for (int i = 0; i < TRIES; i++) {
        double north = random_between(random, search->band.low, search->band.high);
        double longitude = random_between(random, 0, TAU);
        consider(search, vec3(maths_cos(north) * maths_cos(longitude), maths_sin(north),
                              maths_cos(north) * maths_sin(longitude)));
    }
}

Vec3 site_find(const World *world, double latitude) {
    const Landform *land = &world_body(world, BODY_HOME)->land;
    Random random = {hash_word((uint64_t)land->seed, 1000)};
    Search search = {world, latitude * DEGREE, .least_cost = INFINITY};
    search_band(&search, &random, fabs(search.latitude) <= BAND ? 0 : search.latitude, BAND);
    if (search.least_cost >= WET_COST)
        search_band(&search, &random, search.latitude, PI);
    for (int i = 0; i < NUDGES; i++) {
        double metres = WIDTH_METRES / 3 * (NUDGES - i) / NUDGES;
        consider(&search, vec3_unit(vec3_along(search.best, random_direction(&random),
                                               metres / land->radius)));
    }
    return planet_surface(planet_of(world), search.best);
}

// Home's first moon, or the star if it has none.
static int find_companion(const System *system) {
    for (int body = 0; body < system->bodies.count; body++)
        if (system->bodies.items[body].parent == BODY_HOME)
            return body;
    return BODY_STAR;
}

// Or nearly hide what lies that way.
static bool hills_hide(const World *world, Vec3 way) {
    Vec3 eye = vec3_along(world->site, vec3_unit(world->site), 2);
    for (double gone = 8; gone < 4000; gone *= 1.4)
        if (planet_depth(planet_of(world), vec3_along(eye, way, gone)) > -0.07 * gone)
            return true;
    return false;
}

Morning site_morning(const World *world, const Vec3 *heading) {
    const System *system = &world->system;
    Frame ground = {BODY_HOME, FRAME_GROUND}, moon = {find_companion(system), FRAME_ORBIT};
    Vec3 up = vec3_unit(world->site), east = vec3_cross(vec3(0, 1, 0), up);
    Morning best = {0};
    double least_cost = INFINITY;
    for (int look = 0; look < MORNINGS * LOOKS_A_DAY; look++) {
        double time = floor(system->bodies.items[BODY_HOME].day * look / LOOKS_A_DAY);
        Vec3 sun = frame_sunward(system, BODY_HOME, time);
        double off = fabs(vec3_dot(sun, up) - 0.51);
        double cost = (off > 0.22 ? 4 + 4 * off : 0.5 * off) + (vec3_dot(sun, east) < 0 ? 4 : 0) +
                      0.1 * look / (MORNINGS * LOOKS_A_DAY);
        if (cost >= least_cost)
            continue;
        Vec3 moonward =
            vec3_unit(vec3_sub(frame_pose(system, moon, ground, time).position, world->site));
        Vec3 facing = quat_rotate(quat_around(up, MOON_ASIDE), vec3_tangent(moonward, up));
        double astray = 8 * fabs(vec3_dot(moonward, up) - maths_sin(MOON_HEIGHT)) +
                        (heading ? 1.5 * vec3_distance(facing, *heading) : 0);
        // A moon away from the sun is nearly full, and the ground toward it is well lit.
        cost += maths_min(astray, 1.5) + 0.3 * (1 + vec3_dot(moonward, sun));
        if (cost < least_cost && astray < 1.5 && hills_hide(world, moonward))
            cost += 1.5 - astray;
        if (cost < least_cost) {
            least_cost = cost;
            best = (Morning){time, heading ? *heading : facing};
        }
    }
    return best;
}
