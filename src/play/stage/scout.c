#include "play/stage/scout.h"

#include "base/random.h"
#include "field/ground.h"
#include "field/planet.h"
#include "play/stage/outdoors.h"

#include <stdlib.h>

enum {
    HOURS_TRIED = 1800,
    PLACES_TRIED = 4000,
    PLACES_COMPARED = 40,
    BEARINGS = 16,
    RANGES = 9,
    SHORTLIST = 18
};

#define EYE_HEIGHT 2.6 // metres

static const Landform *land_of(const World *world) {
    return &world_body(world, world->astronaut.body)->land;
}

static const Source *planet_of(const World *world) {
    return ground_source(world->grounds[world->astronaut.body]);
}

static double sea_radius(const Landform *land) {
    return land->sea == SEA_NONE ? 0 : land->radius + land->sea_level;
}

static Vec3 bearing(Vec3 up, int index) {
    return view_turned(vec3(0, 1, 0), up, 360.0 * index / BEARINGS);
}

// The tries start near the astronaut, and end anywhere on the world.
static Vec3 wander(const World *world, Random *random, int attempt) {
    double radius = land_of(world)->radius;
    double reach = maths_min(150 / radius * pow(radius, (double)attempt / PLACES_TRIED), 1.5);
    return vec3_unit(vec3_along(astronaut_up(&world->astronaut), random_direction(random), reach));
}

// Where the ground rises just clear of the sea between two directions.
static Vec3 beach_between(const Source *planet, double sea, Vec3 dry, Vec3 wet) {
    for (int i = 0; i < 40; i++) {
        Vec3 middle = vec3_unit(vec3_add(dry, wet));
        *(vec3_length(planet_surface(planet, middle)) > sea + 0.6 ? &dry : &wet) = middle;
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

// What is seen along one bearing.
typedef struct Prospect {
    double land, sea; // how much of each, with the far counting for more
    double skyline;   // the sine of its height
    bool blocked;     // by a bank close at hand
} Prospect;

static Prospect look_along(const World *world, Vec3 feet, Vec3 way) {
    Vec3 up = vec3_unit(feet), eye = vec3_along(feet, up, EYE_HEIGHT);
    double sea = sea_radius(land_of(world));
    Prospect seen = {.skyline = -1};
    for (int i = 0; i < RANGES; i++) {
        Vec3 out = vec3_unit(vec3_along(feet, way, 5 * pow(1.5, i)));
        double ground = vec3_length(planet_surface(planet_of(world), out));
        Vec3 point = vec3_scale(out, maths_max(ground, sea));
        double height = vec3_dot(vec3_unit(vec3_sub(point, eye)), up);
        if (height > seen.skyline) {
            double share = sqrt(maths_min(height - seen.skyline, 0.15)) * i;
            *(ground < sea + 0.01 ? &seen.sea : &seen.land) += share;
            seen.skyline = height;
        }
        seen.blocked |= i < 3 && height > -0.02;
    }
    return seen;
}

static bool is_seen(const World *world, Vec3 feet, const Growth *growth) {
    Vec3 eye = vec3_along(feet, vec3_unit(feet), 2);
    Vec3 sight = vec3_sub(vec3_along(growth->root, growth->axis, growth->height / 2), eye);
    return !field_raycast(&world->fields[world->astronaut.body], STOPS_SIGHT, eye, vec3_unit(sight),
                          vec3_length(sight), &(FieldHit){0});
}

// What plants and rocks multiply a view's score by: more for many kinds, and those that glow in a
// cave, and much less for one that stands before the camera or on the astronaut.
static double scenery(World *world, const Growth *const *near, Vec3 feet, Vec3 heading) {
    double amounts[FLORA_MAX_SPECIES] = {0}, variety = 0, in_the_way = 0;
    Vec3 camera = vec3_along(feet, view_camera_offset(heading, vec3_unit(feet)), 5);
    bool underground = planet_depth(planet_of(world), feet) > 3;
    array_each (each, near) {
        const Growth *growth = *each;
        const Species *species = wilds_species(world, world->astronaut.body, growth);
        Vec3 off = vec3_sub(growth->root, camera);
        double distance = vec3_length(off);
        if (growth_is_in_cave(growth) != underground)
            continue;
        double gap = vec3_length(vec3_flatten(off, vec3_unit(feet))) - growth->height * 0.6;
        bool behind = vec3_dot(off, heading) < -2 - growth->height * 0.4;
        if (growth->height > 1.2 && !behind && gap < (underground ? 3 : 5.5))
            in_the_way += gap < 1 ? 4 : 1;
        if ((growth->height > 0.7 &&
             vec3_distance(growth->root, feet) < 1 + growth->height * 0.4) ||
            (growth->height > 0.5 && !behind && distance < 2 + growth->height))
            in_the_way += 4;
        if (vec3_dot(off, heading) > 0.75 * distance &&
            (!underground || is_seen(world, feet, growth)))
            amounts[growth->species] +=
                growth->height * (1 + 2 * species->glow) * 10 / (distance + 5);
    }
    EACH_OF (amount, &amounts[0], FLORA_MAX_SPECIES)
        variety += sqrt(maths_min(*amount, 12));
    return (3 + variety) / (1 + 3 * in_the_way);
}

// Somewhere that a view might be taken from.
typedef struct Lookout {
    Vec3 feet;
    Vec3 lean;     // a direction to keep near, or zero
    double weight; // multiplies its score
    double score;  // for the land alone
} Lookout;

// The best heading from a lookout: much in sight, a ragged skyline, and `wanted_sea` of it water.
static Stance best_prospect(World *world, Lookout lookout, double wanted_sea, bool with_plants) {
    Vec3 feet = lookout.feet, up = vec3_unit(feet);
    Prospect all[BEARINGS];
    for (int i = 0; i < BEARINGS; i++)
        all[i] = look_along(world, feet, bearing(up, i));
    Stance best = {feet};
    const Growth *const *near = with_plants ? wilds_near(world, feet, 36) : NULL;
    for (int i = 0; i < BEARINGS; i++) {
        double land = 1e-3, sea = 0, ragged = 0,
               blocked = all[(i + BEARINGS / 2) % BEARINGS].blocked;
        for (int k = -2; k <= 2; k++) {
            const Prospect *seen = &all[(i + k + BEARINGS) % BEARINGS];
            land += seen->land;
            sea += seen->sea;
            ragged += maths_min(fabs(seen->skyline - all[i].skyline), 0.15);
            blocked += seen->blocked * (k * k < 4 ? 1 : 0.7);
        }
        double score = (land + sea) * (1 + ragged) / (1 + blocked) *
                       (1.1 - fabs(sea / (land + sea) - wanted_sea)) *
                       exp(6 * vec3_dot(bearing(up, i), lookout.lean)) * lookout.weight *
                       scenery(world, near, feet, bearing(up, i));
        if (score > best.score)
            best = (Stance){feet, bearing(up, i), score};
    }
    return best;
}

static Stance better(Stance a, Stance b) {
    return b.score > a.score ? b : a;
}

static int finest_first(const void *a, const void *b) {
    double gap = ((const Lookout *)b)->score - ((const Lookout *)a)->score;
    return (gap > 0) - (gap < 0);
}

// Plants are slow to work out, so they count only among the lookouts with the finest land. It frees
// the stb_ds array.
static Stance best_of(World *world, Lookout *lookouts, double wanted_sea, Stance best) {
    array_each (lookout, lookouts)
        lookout->score = best_prospect(world, *lookout, wanted_sea, false).score;
    if (lookouts)
        qsort(lookouts, arrlenu(lookouts), sizeof *lookouts, finest_first);
    EACH_OF (lookout, lookouts, int_min(array_count(lookouts), SHORTLIST))
        best = better(best, best_prospect(world, *lookout, wanted_sea, true));
    arrfree(lookouts);
    return best;
}

// On the natural surface, with no cave's mouth or building there.
static bool has_footing(const World *world, Vec3 feet) {
    const Field *field = &world->fields[world->astronaut.body];
    bool built_on = world->astronaut.body == BODY_HOME && vec3_distance(feet, world->site) < 70;
    return !built_on && fabs(field_distance(field, STOPS_BODIES, feet).distance) < 0.3;
}

double scout_hour(const World *world, Stance stance, double height) {
    int body = world->astronaut.body;
    double step = fabs(world_body(world, body)->day) * 3 / HOURS_TRIED;
    double best = world->time, least = INFINITY;
    for (int i = 0; i < HOURS_TRIED; i++) {
        double time = world->time + step * i;
        Vec3 sun = frame_sunward(&world->system, body, time);
        double flaw = fabs(vec3_dot(vec3_unit(stance.feet), sun) - height) -
                      0.03 * vec3_dot(stance.heading, sun);
        if (flaw < least) {
            least = flaw;
            best = time;
        }
    }
    return best;
}

Stance scout_vista(World *world, bool toward_sunset) {
    const Source *planet = planet_of(world);
    Random random = {2};
    Lookout *lookouts = NULL;
    for (int i = 0, found = 0; i < PLACES_TRIED && found < 2 * PLACES_COMPARED; i++) {
        Vec3 up = wander(world, &random, i), feet = planet_surface(planet, up), lean = {0};
        if (vec3_length(feet) < sea_radius(land_of(world)) + 1.5 || fabs(up.y) > 0.55 ||
            vec3_length(downhill(planet, feet)) > 0.35 || !has_footing(world, feet))
            continue;
        found++;
        if (toward_sunset) {
            Stance west = {feet, vec3_cross(up, vec3(0, 1, 0))};
            double dusk = scout_hour(world, west, 0);
            lean = vec3_tangent(frame_sunward(&world->system, world->astronaut.body, dusk), up);
        }
        // Plants draw the eye to an oasis, and would leave a world's dunes unseen.
        double sand = wilds_climate(world, world->astronaut.body, feet).coats.arid;
        arrput(
            lookouts,
            ((Lookout){feet, lean,
                       land_of(world)->dunes > 0 ? 1 + 5 * maths_smoothstep(0.05, 0.2, sand) : 1}));
    }
    return best_of(world, lookouts, 0.05,
                   (Stance){world->astronaut.walker.position, world->astronaut.facing});
}

Stance scout_beach(World *world) {
    const Landform *land = land_of(world);
    const Source *planet = planet_of(world);
    double sea = sea_radius(land);
    Random random = {1};
    Vec3 dry = {0};
    Lookout *lookouts = NULL;
    for (int i = 0, found = 0; i < PLACES_TRIED && found < 3 * PLACES_COMPARED && sea > 0; i++) {
        Vec3 way = wander(world, &random, i);
        bool wet = vec3_length(planet_surface(planet, way)) < sea + 0.01;
        dry = wet || vec3_length(planet_surface(planet, way)) < sea + 1 ? dry : way;
        if (!wet || vec3_length(dry) == 0)
            continue;
        found++;
        Vec3 beach = beach_between(planet, sea, dry, way);
        if (fabs(vec3_unit(beach).y) > 0.55 || !has_footing(world, beach))
            continue;
        Vec3 fall = downhill(planet, beach);
        arrput(lookouts, ((Lookout){beach, vec3_scale(vec3_unit(fall), 0.13),
                                    1 / (1 + 6 * fabs(vec3_length(fall) - 0.2))}));
    }
    return best_of(world, lookouts, 0.6, (Stance){0});
}

Stance scout_shallows(World *world) {
    const Source *planet = planet_of(world);
    Random random = {1};
    Stance best = {0};
    for (int i = 0; i < PLACES_TRIED / 8 && land_of(world)->sea == SEA_LIQUID; i++) {
        Vec3 bed = planet_surface(planet, wander(world, &random, i * 8));
        Vec3 fall = downhill(planet, bed);
        double depth = sea_radius(land_of(world)) - vec3_length(bed);
        if (depth > 3 && has_footing(world, bed))
            best = better(best,
                          (Stance){bed, view_turned(fall, vec3_unit(bed), 110),
                                   1 / (1 + fabs(depth - 6) + 9 * fabs(vec3_length(fall) - 0.2))});
    }
    return best;
}

// How far one can see on average in a fan about a heading, with glowing rock counting for more.
static double room_seen(const World *world, Vec3 eye, Vec3 heading) {
    int body = world->astronaut.body;
    Random random = {1};
    double glow = 0, room = 0;
    for (int i = 0; i < BEARINGS; i++) {
        Vec3 way = vec3_unit(vec3_along(heading, random_direction(&random), 0.55));
        FieldHit hit = {.distance = 25};
        if (field_raycast(&world->fields[body], STOPS_SIGHT, eye, way, hit.distance, &hit))
            glow += world_material(world, body, hit.paint & PAINT_SLOT_MASK)->glow;
        room += sqrt(hit.distance) / BEARINGS;
    }
    return room * room * (1 + 0.25 * maths_min(glow, 2));
}

// Scores the best level view from a point: far, with something glowing, and room for the camera.
static double best_view(World *world, Vec3 eye, Vec3 *heading) {
    const Field *field = &world->fields[world->astronaut.body];
    const Growth *const *near = wilds_near(world, eye, 22);
    double best = 0;
    for (int i = 0; i < BEARINGS; i++) {
        Vec3 way = view_turned(vec3(1, 0, 0), vec3_unit(eye), 360.0 * i / BEARINGS);
        Vec3 back = view_camera_offset(way, vec3_unit(eye));
        FieldHit behind = {.distance = VIEW_CAMERA_METRES};
        field_raycast(field, STOPS_SIGHT, eye, back, behind.distance, &behind);
        Vec3 camera = vec3_along(eye, back, behind.distance * 0.85);
        double score = pow(room_seen(world, camera, way), 1.5) * behind.distance * behind.distance;
        score *= pow(maths_clamp(field_distance(field, STOPS_SIGHT, camera).distance, 0.1, 2.2), 2);
        for (int side = -1; side <= 1; side += 2) {
            FieldHit wall = {.distance = 7}; // a nearer one fills that side of the picture
            field_raycast(field, STOPS_SIGHT, camera, view_turned(way, vec3_unit(eye), 30 * side),
                          wall.distance, &wall);
            score *= wall.distance * wall.distance;
        }
        score *= scenery(world, near, vec3_along(eye, vec3_unit(eye), -2), way);
        if (score > best) {
            best = score;
            *heading = way;
        }
    }
    return best;
}

Stance scout_cave(World *world) {
    const Landform *land = land_of(world);
    const Field *field = &world->fields[world->astronaut.body];
    Random random = {1};
    Stance best = {0};
    for (int i = 0, found = 0; i < PLACES_TRIED && found < PLACES_COMPARED && land->cave_depth > 0;
         i++) {
        Vec3 up =
            vec3_unit(vec3_along(world->astronaut.walker.position, random_direction(&random), 70));
        double depth = land->cave_depth * random_between(&random, 0.4, 0.9);
        Vec3 point = vec3_along(planet_surface(planet_of(world), up), up, -depth);
        FieldHit below;
        if (field_distance(field, STOPS_BODIES, point).distance < 1.5 ||
            !field_raycast(field, STOPS_BODIES, point, vec3_scale(up, -1), 10, &below) ||
            vec3_dot(below.normal, up) < 0.85)
            continue;
        found++;
        Stance stance = {below.point};
        stance.score = best_view(world, vec3_along(below.point, up, 1.6), &stance.heading);
        best = better(best, stance);
    }
    return best;
}
