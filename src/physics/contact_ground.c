// A box against the field, through points spread over its faces no farther apart than ground can
// bulge between them.
#include "physics/contact.h"

enum { MOST_STEPS = 12, MOST_PROBES = 6 * (MOST_STEPS + 1) * (MOST_STEPS + 1) };

static const double PROBE_SPACING = 1.5, PRISM_PROBE_SPACING = 5;
// Points whose normals have at least this cosine between them share a contact.
static const double ONE_PATCH = 0.9;
// The field's distances are true about this far out. A point that moves farther casts a ray.
static const double NEAR_METRES = 0.4;

// A side of a prism that is steeper than this to the ground is not about to lie on it.
static const double END_SLOPE = 0.5;

typedef struct Touch {
    ContactPoint point;
    Vec3 normal;
} Touch;

static int farthest_by(const ContactPoint *points, int count, Vec3 from, Vec3 direction,
                       double *score) {
    int best = 0;
    *score = 0;
    for (int i = 0; i < count; i++) {
        double own = vec3_dot(vec3_sub(points[i].at, from), direction);
        if (own > *score) {
            *score = own;
            best = i;
        }
    }
    return best;
}

void contact_keep_best(Contact *contact, const ContactPoint *points, int count) {
    contact->count = 0;
    if (count <= CONTACT_POINTS) {
        EACH_OF (point, points, count)
            contact->points[contact->count++] = *point;
        return;
    }
    // Among points about as deep, one at an end spans more than one in the middle.
    Vec3 mean = {0};
    EACH_OF (point, points, count)
        mean = vec3_along(mean, point->at, 1.0 / count);
    const ContactPoint *first = points, *second = points;
    EACH_OF (point, points, count)
        if (point->gap - 0.02 * vec3_distance(point->at, mean) <
            first->gap - 0.02 * vec3_distance(first->at, mean))
            first = point;
    EACH_OF (point, points, count)
        if (vec3_distance(point->at, first->at) > vec3_distance(second->at, first->at))
            second = point;
    contact->points[contact->count++] = *first;
    contact->points[contact->count++] = *second;
    Vec3 aside = vec3_cross(contact->normal, vec3_sub(second->at, first->at));
    for (int side = -1; side <= 1; side += 2) {
        double width;
        int widest = farthest_by(points, count, first->at, vec3_scale(aside, side), &width);
        if (width > 1e-4)
            contact->points[contact->count++] = points[widest];
    }
}

static bool probe(const Field *ground, Vec3 point, Vec3 travel, Touch *touch) {
    double distance = vec3_length(travel);
    FieldHit hit = field_distance(ground, STOPS_BODIES, point);
    *touch = (Touch){{point, hit.distance}, hit.normal};
    if (hit.distance < CONTACT_MARGIN + maths_min(distance, NEAR_METRES))
        return true;
    if (distance < NEAR_METRES ||
        !field_raycast(ground, STOPS_BODIES, point, vec3_scale(travel, 1 / distance),
                       distance + CONTACT_MARGIN, &hit))
        return false;
    *touch = (Touch){{point, vec3_dot(vec3_sub(point, hit.point), hit.normal)}, hit.normal};
    return true;
}

static int probe_box(const Field *ground, const PlacedBox *box, const RigidBody *body,
                     double seconds, Touch *touches) {
    IntBox lattice = {0};
    for (int axis = 0; axis < 3; axis++)
        lattice.high.at[axis] =
            int_clamp((int)ceil(2 * box->half.at[axis] / PROBE_SPACING), 1, MOST_STEPS);
    IntBox inside = box_grow(lattice, -1);
    int count = 0;
    box_each (step, lattice) {
        if (box_contains(inside, step))
            continue;
        Vec3 local;
        for (int axis = 0; axis < 3; axis++)
            local.at[axis] = box->half.at[axis] * (2.0 * step.at[axis] / lattice.high.at[axis] - 1);
        Vec3 point = vec3_add(box->centre, mat3_apply(&box->axes, local));
        count += probe(ground, point, vec3_scale(rigid_velocity_at(body, point), seconds),
                       &touches[count]);
    }
    return count;
}

// A corner can push only from where no ground stands before it. Otherwise the seam between two
// pieces of a floor would trip whatever slid over it.
static bool stands_out(const Field *ground, Vec2 corner, Vec2 normal) {
    Vec2 ahead = vec2_along(corner, normal, CONTACT_MARGIN);
    for (int side = -1; side <= 1; side += 2)
        if (field_overlaps(
                ground, STOPS_BODIES,
                vec3_of_vec2(vec2_along(ahead, vec2_quarter(normal), side * NEAR_METRES)), 0))
            return false;
    return true;
}

static bool probe_corner(const Field *ground, const Prism *prism, Vec2 corner, Vec2 travel,
                         Touch *touch) {
    int side = 0;
    double distance = vec2_length(travel);
    if (prism_gap(prism, corner, &side) >= CONTACT_MARGIN + maths_min(distance, NEAR_METRES)) {
        Range span = prism_span(prism, corner, vec2_unit(vec2_scale(travel, -1)),
                                distance + CONTACT_MARGIN, &side);
        if (span.low > span.high)
            return false;
    }
    Vec2 normal = vec2_scale(prism_normal(prism, side), -1);
    *touch =
        (Touch){{vec3_of_vec2(corner), vec2_dot(vec2_sub(prism->corners[side], corner), normal)},
                vec3_of_vec2(normal)};
    return stands_out(ground, corner, normal);
}

// Its own corners and sides against the ground, and then the ground's corners against it.
static int probe_prism(const Field *ground, const PlacedBox *box, const RigidBody *body,
                       double seconds, Touch *touches) {
    Prism prism = contact_place_prism(box);
    Box2 swept = BOX2_EMPTY;
    double reach =
        (vec3_length(body->velocity) + vec3_length(body->spin) * rigid_reach(body)) * seconds +
        NEAR_METRES;
    int count = 0;
    for (int i = 0; i < prism.count; i++) {
        Vec2 from = prism.corners[i], to = prism.corners[(i + 1) % prism.count];
        int steps = (int)maths_clamp(vec2_distance(from, to) / PRISM_PROBE_SPACING, 1, MOST_STEPS);
        Box2 side = box2_grow(box2_with((Box2){from, from}, to), reach);
        bool is_near = field_may_have_surface(ground, STOPS_BODIES, vec3_of_vec2(side.low),
                                              vec3_of_vec2(side.high));
        for (int step = 0; step < steps; step++) {
            Vec3 point = vec3_of_vec2(vec2_lerp(from, to, (double)step / steps));
            Vec3 travel = vec3_scale(rigid_velocity_at(body, point), seconds);
            swept = box2_with(box2_with(swept, from), vec2_of_vec3(vec3_add(point, travel)));
            Touch *touch = &touches[count];
            if (is_near && probe(ground, point, travel, touch)) {
                touch->normal = vec3_of_vec2(vec2_unit(vec2_of_vec3(touch->normal)));
                count++;
            }
        }
    }
    swept = box2_grow(swept, CONTACT_MARGIN);
    Vec3 *corners = NULL;
    field_corners(ground, STOPS_BODIES, vec3_of_vec2(swept.low), vec3_of_vec2(swept.high),
                  &corners);
    for (int i = 0; i < array_count(corners) && count < MOST_PROBES; i++)
        count +=
            probe_corner(ground, &prism, vec2_of_vec3(corners[i]),
                         vec2_of_vec3(vec3_scale(rigid_velocity_at(body, corners[i]), seconds)),
                         &touches[count]);
    arrfree(corners);
    return count;
}

// In a plane a patch is a line. Keeps its deepest point, and each end of the part that is near.
static void keep_ends(Contact *contact, const ContactPoint *points, int count) {
    Vec3 along = vec3(-contact->normal.y, contact->normal.x, 0);
    const ContactPoint *kept[3] = {points, points, points};
    contact->count = 0;
    for (int i = 0; i < COUNT_OF(kept); i++) {
        double lean = i == 0 ? 0 : i == 1 ? END_SLOPE : -END_SLOPE;
        EACH_OF (point, points, count)
            if (point->gap - kept[i]->gap <
                lean * vec3_dot(vec3_sub(point->at, kept[i]->at), along))
                kept[i] = point;
        if (i == 0 || kept[i] != kept[0])
            contact->points[contact->count++] = *kept[i];
    }
}

int contact_ground(const Field *ground, const PlacedBox *box, const RigidBody *body, double seconds,
                   Contact contacts[GROUND_CONTACTS]) {
    static _Thread_local Touch touches[MOST_PROBES];
    static _Thread_local ContactPoint patch[MOST_PROBES];
    int left = (box->prism ? probe_prism : probe_box)(ground, box, body, seconds, touches),
        made = 0;
    for (; left > 0 && made < GROUND_CONTACTS; made++) {
        Touch deepest = touches[0];
        EACH_OF (touch, touches, left)
            deepest = touch->point.gap < deepest.point.gap ? *touch : deepest;
        Vec3 sum = {0};
        int taken = 0, kept = 0;
        EACH_OF (touch, touches, left) {
            if (vec3_dot(touch->normal, deepest.normal) >= ONE_PATCH) {
                patch[taken++] = touch->point;
                sum = vec3_add(sum, touch->normal);
            } else {
                touches[kept++] = *touch;
            }
        }
        left = kept;
        contacts[made].normal = vec3_unit(sum);
        (box->prism ? keep_ends : contact_keep_best)(&contacts[made], patch, taken);
    }
    return made;
}
