// Where a box touches, or is about to touch, another box or the ground. For use inside this floor.
//
// Contacts are speculative: they are made for anything that this step's motion could reach, and
// the solver then lets the gap close but not go past. So nothing passes through, at any speed.
#pragma once

#include "field/field.h"
#include "physics/rigid.h"

enum { CONTACT_POINTS = 4, GROUND_CONTACTS = 3 };

// Gaps narrower than this make contacts even at rest, so that those do not flicker.
#define CONTACT_MARGIN 0.03

// A box in the stepping frame.
typedef struct PlacedBox {
    Vec3 centre, half;
    Mat3 axes;
    const Prism *prism;
} PlacedBox;

typedef struct ContactPoint {
    Vec3 at;
    double gap; // negative when they overlap
} ContactPoint;

// A patch that is flat enough to have one normal.
typedef struct Contact {
    Vec3 normal; // from the first thing toward the second
    ContactPoint points[CONTACT_POINTS];
    int count;
} Contact;

// `travel` is how far `second` moves in this step, as seen from `first`.
bool contact_boxes(const PlacedBox *first, const PlacedBox *second, Vec3 travel, double margin,
                   Contact *contact);
// The same, for two that have prisms.
bool contact_prisms(const PlacedBox *first, const PlacedBox *second, Vec3 travel, double margin,
                    Contact *contact);
// Its prism, in the stepping frame.
Prism contact_place_prism(const PlacedBox *box);
// The ground is the first thing. Returns how many contacts there are.
int contact_ground(const Field *ground, const PlacedBox *box, const RigidBody *body, double seconds,
                   Contact contacts[GROUND_CONTACTS]);
// Keeps the deepest of the points, and up to three more that spread widest from it.
void contact_keep_best(Contact *contact, const ContactPoint *points, int count);
