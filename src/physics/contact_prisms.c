// Two prisms meet on the side of one that the other is farthest beyond.
#include "physics/contact.h"

Prism contact_place_prism(const PlacedBox *box) {
    Prism placed = *box->prism;
    EACH_OF (corner, &placed.corners[0], placed.count)
        *corner =
            vec2_of_vec3(vec3_add(box->centre, mat3_apply(&box->axes, vec3_of_vec2(*corner))));
    return placed;
}

static double widest_gap(const Prism *own, const Prism *other, int *side) {
    double widest = -INFINITY;
    for (int i = 0; i < own->count; i++) {
        Vec2 normal = prism_normal(own, i);
        double gap = INFINITY;
        EACH_OF (corner, &other->corners[0], other->count)
            gap = maths_min(gap, vec2_dot(vec2_sub(*corner, own->corners[i]), normal));
        if (gap > widest) {
            widest = gap;
            *side = i;
        }
    }
    return widest;
}

// The ends of the other's nearest side, cut to what will pass over this one.
static bool touch_side(const Prism *own, int side, const Prism *other, Vec2 travel, double margin,
                       Contact *contact) {
    Vec2 normal = prism_normal(own, side), along = vec2_quarter(normal), start = own->corners[side];
    int facing = 0;
    for (int i = 1; i < other->count; i++)
        if (vec2_dot(prism_normal(other, i), normal) <
            vec2_dot(prism_normal(other, facing), normal))
            facing = i;
    Vec2 from = vec2_sub(other->corners[facing], start);
    Vec2 run = vec2_sub(other->corners[(facing + 1) % other->count], other->corners[facing]);
    double width = vec2_distance(own->corners[(side + 1) % own->count], start);
    double slide = vec2_dot(travel, along);
    Range span = range_within_slab((Range){0, 1}, vec2_dot(from, along) + (slide - width) / 2,
                                   vec2_dot(run, along), (width + fabs(slide)) / 2 + margin);
    contact->normal = vec3_of_vec2(normal);
    contact->count = 0;
    for (int end = 0; end < 2 && span.low <= span.high; end++) {
        Vec2 at = vec2_along(from, run, end ? span.high : span.low);
        double gap = vec2_dot(at, normal);
        if (gap < margin + maths_max(-vec2_dot(travel, normal), 0))
            contact->points[contact->count++] =
                (ContactPoint){vec3_of_vec2(vec2_add(start, at)), gap};
    }
    return contact->count > 0;
}

bool contact_prisms(const PlacedBox *first, const PlacedBox *second, Vec3 travel, double margin,
                    Contact *contact) {
    Prism a = contact_place_prism(first), b = contact_place_prism(second);
    int a_side = 0, b_side = 0;
    if (widest_gap(&a, &b, &a_side) + CONTACT_MARGIN / 4 > widest_gap(&b, &a, &b_side))
        return touch_side(&a, a_side, &b, vec2_of_vec3(travel), margin, contact);
    bool touches =
        touch_side(&b, b_side, &a, vec2_scale(vec2_of_vec3(travel), -1), margin, contact);
    contact->normal = vec3_scale(contact->normal, -1);
    return touches;
}
