#include "field/field.h"

#include "base/containers.h"
#include "base/mat3.h"
#include "field/query.h"

// A swept ball stops this close, and never advances by less.
static const double TOUCH_METRES = 0.005;

void field_add_layer(Field *field, const FieldQueries *queries, void *matter, Pose pose,
                     FieldMask stops) {
    arrput(field->layers, ((FieldLayer){queries, {matter}, pose, stops}));
}

void field_add(Field *field, Ground *ground, Pose pose, FieldMask stops) {
    field_add_layer(field, &GROUND_QUERIES, ground, pose, stops);
}

void field_free(Field *field) {
    arrfree(field->layers);
}

static FieldHit out_of_layer(const FieldLayer *layer, FieldHit hit) {
    hit.point = pose_to_parent(layer->pose, hit.point);
    hit.normal = quat_rotate(layer->pose.rotation, hit.normal);
    return hit;
}

FieldHit field_distance(const Field *field, FieldMask mask, Vec3 point) {
    FieldHit nearest = {INFINITY, point, vec3(0, 1, 0)};
    array_each (layer, field->layers) {
        if (!(layer->stops & mask))
            continue;
        FieldHit hit =
            layer->queries->distance(layer->matter, mask, pose_to_local(layer->pose, point));
        if (hit.distance < nearest.distance)
            nearest = out_of_layer(layer, hit);
    }
    return nearest;
}

bool field_overlaps(const Field *field, FieldMask mask, Vec3 centre, double radius) {
    return field_distance(field, mask, centre).distance < radius;
}

typedef struct Bounds {
    Vec3 low, high;
} Bounds;

static Bounds into_layer(const FieldLayer *layer, Vec3 low, Vec3 high) {
    Mat3 axes = mat3_of_quat(quat_inverse(layer->pose.rotation));
    Vec3 centre = pose_to_local(layer->pose, vec3_lerp(low, high, 0.5));
    Vec3 half = mat3_box_reach(&axes, vec3_scale(vec3_sub(high, low), 0.5));
    return (Bounds){vec3_sub(centre, half), vec3_add(centre, half)};
}

bool field_may_have_surface(const Field *field, FieldMask mask, Vec3 low, Vec3 high) {
    array_each (layer, field->layers) {
        Bounds box = into_layer(layer, low, high);
        if (layer->stops & mask &&
            layer->queries->may_have_surface(layer->matter, mask, box.low, box.high))
            return true;
    }
    return false;
}

void field_corners(const Field *field, FieldMask mask, Vec3 low, Vec3 high, Vec3 **corners) {
    array_each (layer, field->layers) {
        if (!(layer->stops & mask) || !layer->queries->corners)
            continue;
        Bounds box = into_layer(layer, low, high);
        int first = array_count(*corners);
        layer->queries->corners(layer->matter, box.low, box.high, corners);
        for (int i = first; i < array_count(*corners); i++)
            (*corners)[i] = pose_to_parent(layer->pose, (*corners)[i]);
    }
}

bool field_raycast(const Field *field, FieldMask mask, Vec3 from, Vec3 direction, double length,
                   FieldHit *hit) {
    bool found = false;
    array_each (layer, field->layers) {
        FieldHit own;
        if (layer->stops & mask &&
            layer->queries->raycast(layer->matter, mask, pose_to_local(layer->pose, from),
                                    quat_rotate(quat_inverse(layer->pose.rotation), direction),
                                    length, &own)) {
            *hit = out_of_layer(layer, own);
            length = own.distance;
            found = true;
        }
    }
    return found;
}

bool field_sweep(const Field *field, FieldMask mask, Vec3 from, Vec3 direction, double length,
                 double radius, FieldHit *hit) {
    // The ball cannot get farther than its centre can, and a ray misses no wall however thin.
    bool blocked = field_raycast(field, mask, from, direction, length, hit);
    length = blocked ? hit->distance : length;
    double longest_stride = maths_max(radius, length / 256);
    for (double gone = 0;;) {
        FieldHit near = field_distance(field, mask, vec3_along(from, direction, gone));
        double gap = near.distance - radius;
        if (gap < TOUCH_METRES && vec3_dot(near.normal, direction) < 0) {
            *hit = near;
            hit->distance = maths_max(gone + maths_min(gap, 0), 0);
            return true;
        }
        if (gone >= length)
            return blocked;
        double stride = gap < TOUCH_METRES ? radius / 4 + TOUCH_METRES : gap;
        gone = maths_min(gone + maths_min(stride, longest_stride), length);
    }
}
