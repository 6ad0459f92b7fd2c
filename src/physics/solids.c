#include "physics/solids.h"

static const double TOUCH_METRES = 0.005;

static bool nearest_body(const Solids *solids, Vec3 point, FieldHit *hit) {
    bool found = false;
    EACH_OF (body, solids->bodies, solids->count)
        found |= rigid_nearest(*body, point, &hit->distance, &hit->normal) != NULL;
    hit->point = vec3_along(point, hit->normal, -hit->distance);
    return found;
}

FieldHit solids_distance(const Solids *solids, FieldMask mask, Vec3 point, double reach) {
    FieldHit ground = field_distance(solids->ground, mask, point);
    FieldHit body = {maths_min(ground.distance, reach), .paint = ground.paint};
    return nearest_body(solids, point, &body) ? body : ground;
}

// Distances to boxes are exact, so the ball can always advance by the whole gap.
bool solids_sweep(const Solids *solids, FieldMask mask, Vec3 from, Vec3 direction, double length,
                  double radius, FieldHit *hit) {
    bool blocked = field_sweep(solids->ground, mask, from, direction, length, radius, hit);
    length = blocked ? hit->distance : length;
    for (double gone = 0; gone < length;) {
        FieldHit near = {length - gone + radius};
        if (!nearest_body(solids, vec3_along(from, direction, gone), &near))
            break;
        double gap = near.distance - radius;
        if (gap < TOUCH_METRES && vec3_dot(near.normal, direction) < -0.01) {
            *hit = near;
            hit->distance = maths_max(gone + maths_min(gap, 0), 0);
            return true;
        }
        gone += gap < TOUCH_METRES ? radius / 4 + TOUCH_METRES : gap;
    }
    return blocked;
}
