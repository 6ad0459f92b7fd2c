// Which ruins each world has, and where: on the gentlest dry ground of a few places near its
// equator, where a craft in an easy orbit passes over.
#include "world/ruins/parts.h"

#include "field/ground.h"
#include "field/planet.h"
#include "world/site.h"
#include "world/structures/structures.h"

enum { TRIES = 24, TRIES_IF_PROMISED = 64, SPOKES = 5 };

static const uint64_t RUIN_STREAM = 2201;
static const double BAND = 0.3; // the sine of the latitude that they keep within
static const double ELBOW_METRES = 12, FREEBOARD_METRES = 1;
static const double WIDEST_SHARE = 1.3; // of its world's radius: how far a ruin's works may spread
static const double WET_COST = 20, DUG_COST = 1000;

// With its middle along the unit vector `up`, and its terrace `level` from the body's centre.
static Pose pose_at(const RuinForm *form, Vec3 up, Vec3 ahead, double level) {
    Vec3 middle = vec3_lerp(vec3_of_int3(form->bounds.low), vec3_of_int3(form->bounds.high), 0.5);
    middle.y = form->threshold.y;
    double out = vec3_distance(middle, form->threshold), floor = level - form->depth;
    Quat rotation = quat_looking(ahead, up);
    return (Pose){vec3_sub(vec3_scale(up, sqrt(maths_max(floor * floor - out * out, 1))),
                           quat_rotate(rotation, middle)),
                  rotation};
}

static bool is_taken(const World *world, int body, Vec3 place, double spread) {
    const Astronaut *astronaut = &world->astronaut;
    bool taken =
        (body == BODY_HOME && vec3_distance(place, world->site) < spread + RUIN_COLONY_METRES) ||
        (astronaut->body == body && vec3_distance(place, astronaut->walker.position) < spread);
    array_each (other, world->ruins->all)
        taken |= other->body == body &&
                 vec3_distance(place, ruin_threshold(other)) < spread + ruin_spread(other->form);
    array_each (vessel, world->vessels)
        taken |= frame_equal((*vessel)->frame, (Frame){body, FRAME_GROUND}) &&
                 vec3_distance(place, (*vessel)->body.pose.position) < spread;
    array_each (placed, world->scenery.placed)
        taken |= placed->prop.body == body && vec3_distance(place, placed->prop.at) < spread;
    Structure *const *structures = structures_on(world, body);
    array_each (structure, structures)
        taken |= vec3_distance(place, (*structure)->centre) < spread + (*structure)->radius;
    return taken;
}

static bool is_dug(Ground *ground, Vec3 place) {
    Int3 cell = int3_floor(vec3_scale(place, 1 / ground_source(ground)->voxel));
    return ground_is_edited(ground, (ChunkKey){int3_shift(cell, CHUNK_BITS)});
}

// Poses a ruin at a place, and costs the earth that would have to be moved.
static double survey(const World *world, Ruin *ruin, Vec3 place, Vec3 ahead) {
    const Landform *land = &world_body(world, ruin->body)->land;
    Ground *ground = world->grounds[ruin->body];
    double lowest = land->sea == SEA_LIQUID
                        ? land->radius + land->sea_level + ruin->form->depth + FREEBOARD_METRES
                        : 0;
    double level = maths_max(vec3_length(place), lowest);
    Vec3 up = vec3_unit(place);
    ruin->pose = pose_at(ruin->form, up, ahead, level);
    double cost = level > vec3_length(place) ? WET_COST + level - vec3_length(place) : 0;
    Vec3 centres[] = {vec3_scale(up, level), ruin_forecourt(ruin)};
    EACH_OF (centre, &centres[0], COUNT_OF(centres)) {
        Vec3 upright = vec3_unit(*centre);
        for (int i = 0; i < SPOKES; i++) {
            Vec3 way =
                quat_rotate(quat_around(upright, TAU * i / SPOKES), vec3_tangent(ahead, upright));
            Vec3 point = vec3_scale(site_toward(*centre, way, ELBOW_METRES), level);
            double depth = planet_depth(ground_source(ground), point);
            cost += depth * depth / SPOKES + (is_dug(ground, point) ? DUG_COST : 0);
        }
    }
    return cost;
}

static void find_site(World *world, const RuinForm *form, int body, Random *random, int tries) {
    const Source *planet = ground_source(world->grounds[body]);
    Ruin best = {0}, ruin = {form, body};
    double least = INFINITY;
    for (int i = 0; i < tries; i++) {
        Vec3 up = random_direction(random);
        up = vec3_unit(vec3_along(vec3_tangent(up, vec3(0, 1, 0)), vec3(0, 1, 0), up.y * BAND));
        Vec3 ahead = vec3_tangent(random_direction(random), up), place = planet_surface(planet, up);
        double cost = is_taken(world, body, place, ruin_spread(form) + ELBOW_METRES)
                          ? INFINITY
                          : survey(world, &ruin, place, ahead);
        if (cost < least) {
            least = cost;
            best = ruin;
        }
    }
    if (best.form && (least < DUG_COST || tries == TRIES_IF_PROMISED))
        arrput(world->ruins->all, best);
}

static bool is_promised(const World *world, const RuinForm *form, int body) {
    return body == BODY_HOME ? form->on_home
                             : form->on_moon && body == BODY_HOME + 1 &&
                                   world_body(world, body)->parent == BODY_HOME;
}

// Those that a world is promised go first, and so get its room.
static void site_on(World *world, int body, bool promised) {
    const Landform *land = &world_body(world, body)->land;
    uint64_t seed = hash_word((uint64_t)land->seed, RUIN_STREAM);
    list_each (form, world->content->ruins->ruins) {
        Random random = {hash_bytes(seed, form->id, span_of_text(form->id).size)};
        bool drawn = body != BODY_HOME && random_chance(&random, form->odds) &&
                     ruin_spread(form) < land->radius * WIDEST_SHARE;
        if (is_promised(world, form, body) == promised && (promised || drawn))
            find_site(world, form, body, &random, promised ? TRIES_IF_PROMISED : TRIES);
    }
}

void ruins_site(World *world) {
    for (int body = BODY_HOME; body < world->system.bodies.count; body++) {
        site_on(world, body, true);
        site_on(world, body, false);
    }
}
