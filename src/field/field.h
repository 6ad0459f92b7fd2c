// One set of questions for all ground. A field is a few posed layers (sampled ground, a block grid,
// outlines), combined when it is asked. No answer waits for a mesh. Metres, in the field's own
// frame. Ask from the main thread: it fills the grounds' caches.
#pragma once

#include "base/pose.h"
#include "field/chunk.h"

typedef struct Ground Ground;

// What a ground stops.
typedef enum FieldMask {
    STOPS_BODIES = 1,
    STOPS_SHOTS = 2,
    STOPS_SIGHT = 4,
    STOPS_ALL = 7
} FieldMask;

typedef struct FieldHit {
    double distance;
    Vec3 point, normal; // on the surface, and out of it
    uint16_t paint;     // of a block, its type; but on a planet, always the ground's
    bool built;         // it is a structure on a planet, and not the ground
} FieldHit;

// How one kind of layer answers the questions below, in its own frame.
typedef struct FieldQueries {
    FieldHit (*distance)(void *matter, FieldMask mask, Vec3 point);
    bool (*may_have_surface)(void *matter, FieldMask mask, Vec3 low, Vec3 high);
    bool (*raycast)(void *matter, FieldMask mask, Vec3 from, Vec3 direction, double length,
                    FieldHit *hit);
    void (*corners)(void *matter, Vec3 low, Vec3 high, Vec3 **corners); // may be NULL
} FieldQueries;

typedef struct FieldLayer {
    const FieldQueries *queries;
    union { // borrowed
        void *matter;
        Ground *ground;
    };
    Pose pose;
    FieldMask stops;
} FieldLayer;

// All-zero is an empty field.
typedef struct Field {
    FieldLayer *layers; // stb_ds array
} Field;

void field_add_layer(Field *field, const FieldQueries *queries, void *matter, Pose pose,
                     FieldMask stops);
// A layer of sampled ground.
void field_add(Field *field, Ground *ground, Pose pose, FieldMask stops);
void field_free(Field *field);

// The nearest surface. Its distance is negative inside, true within a cell or two of the surface,
// and beyond that right only in its sign. Its paint is that at `point`.
FieldHit field_distance(const Field *field, FieldMask mask, Vec3 point);
bool field_overlaps(const Field *field, FieldMask mask, Vec3 centre, double radius);
// False only if the box between two corners is all air or all solid.
bool field_may_have_surface(const Field *field, FieldMask mask, Vec3 low, Vec3 high);
// Adds the corners of outlines in or near a box to an stb_ds array. Some may be buried.
void field_corners(const Field *field, FieldMask mask, Vec3 low, Vec3 high, Vec3 **corners);
// `direction` is a unit vector. A ray that starts inside hits at once. Its cost grows with the
// chunks that it crosses near the surface, so keep it to a few hundred metres.
bool field_raycast(const Field *field, FieldMask mask, Vec3 from, Vec3 direction, double length,
                   FieldHit *hit);
// A moving ball. The hit's distance is how far it gets.
bool field_sweep(const Field *field, FieldMask mask, Vec3 from, Vec3 direction, double length,
                 double radius, FieldHit *hit);
