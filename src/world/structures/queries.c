// What is asked of all the structures on a body. The ball round each spares it most questions.
#include "field/query.h"
#include "world/structures/structures.h"
#include "world/world.h"

static const double ROOM_METRES = 12; // walls and roofs farther off than this hide no sky

static bool is_near(const Structure *structure, Vec3 point, double reach) {
    Vec3 off = vec3_sub(point, structure->centre);
    return vec3_dot(off, off) < (structure->radius + reach) * (structure->radius + reach);
}

static bool is_near_ray(const Structure *structure, Vec3 from, Vec3 direction, double length) {
    double along = maths_clamp(vec3_dot(vec3_sub(structure->centre, from), direction), 0, length);
    return is_near(structure, vec3_along(from, direction, along), 0);
}

// Paint says how a place lies in the ground, which a block there does not change.
static FieldHit as_built(const Estate *estate, FieldMask mask, FieldHit hit, Vec3 point) {
    hit.paint = GROUND_QUERIES.distance(estate->ground, mask, point).paint;
    hit.built = true;
    return hit;
}

static FieldHit estate_distance(void *matter, FieldMask mask, Vec3 point) {
    const Estate *estate = matter;
    FieldHit nearest = {BLOCKS_EXACT_WITHIN};
    array_each (structure, estate->structures) {
        if (!is_near(*structure, point, BLOCKS_EXACT_WITHIN))
            continue;
        FieldHit hit = field_distance(&(*structure)->field, mask, point);
        nearest = hit.distance < nearest.distance ? hit : nearest;
    }
    return nearest.distance < BLOCKS_EXACT_WITHIN ? as_built(estate, mask, nearest, point)
                                                  : (FieldHit){INFINITY};
}

static bool estate_may_have_surface(void *matter, FieldMask mask, Vec3 low, Vec3 high) {
    const Estate *estate = matter;
    array_each (structure, estate->structures)
        if (vec3_distance_to_box((*structure)->centre, low, high) < (*structure)->radius &&
            field_may_have_surface(&(*structure)->field, mask, low, high))
            return true;
    return false;
}

static bool estate_raycast(void *matter, FieldMask mask, Vec3 from, Vec3 direction, double length,
                           FieldHit *hit) {
    const Estate *estate = matter;
    bool found = false;
    array_each (structure, estate->structures) {
        if (is_near_ray(*structure, from, direction, length) &&
            field_raycast(&(*structure)->field, mask, from, direction, length, hit)) {
            length = hit->distance;
            found = true;
        }
    }
    if (found)
        *hit = as_built(estate, mask, *hit, hit->point);
    return found;
}

const FieldQueries ESTATE_QUERIES = {estate_distance, estate_may_have_surface, estate_raycast};

bool structures_raycast(const World *world, int body, FieldMask mask, Vec3 from, Vec3 direction,
                        double length, StructureHit *hit) {
    Structure *const *structures = structures_on(world, body);
    bool found = false;
    array_each (structure, structures) {
        Pose pose = (*structure)->pose;
        if (is_near_ray(*structure, from, direction, length) &&
            blocks_raycast(&(*structure)->grid, mask, pose_to_local(pose, from),
                           quat_rotate(quat_inverse(pose.rotation), direction), length,
                           &hit->block)) {
            hit->structure = *structure;
            length = hit->block.distance;
            found = true;
        }
    }
    return found;
}

// The roof counts for half, and each wall under a roof for an eighth.
double structures_cover(const World *world, int body, Vec3 point) {
    static const Vec3 SIDES[] = {{{1, 0, 0}}, {{-1, 0, 0}}, {{0, 0, 1}}, {{0, 0, -1}}};
    StructureHit roof;
    if (!structures_raycast(world, body, STOPS_SIGHT, point, vec3_unit(point), ROOM_METRES, &roof))
        return 0;
    double cover = 0.5;
    Vec3 within = pose_to_local(roof.structure->pose, point);
    EACH_OF (side, &SIDES[0], COUNT_OF(SIDES))
        cover += 0.125 * blocks_raycast(&roof.structure->grid, STOPS_SIGHT, within, *side,
                                        ROOM_METRES, &roof.block);
    return cover;
}
