// What a creature sees and hears of a crowd, across any field. Places are in the crowd's frame,
// where Y is up and ranges are level; on a planet, that is one which is level near the crowd.
#pragma once

#include "field/field.h"
#include "world/senses/crowd.h"

typedef struct Senses {
    const Crowd *crowd;
    const Field *field;
    const void *self;
    const void *foremost;     // a member that is never overlooked in a throng; may be NULL
    const uint8_t *relations; // toward each faction
    uint8_t enmity;           // the relation that makes an enemy
    Vec3 eye, ahead;          // `ahead` is a level unit vector
    double cone;              // the cosine of half the angle of view
    double sight, all_round, hearing;
    double standing_chest, crouching_chest; // above the feet: where it looks at others
    unsigned turn;                          // counts glances, to vary whom it looks at
    const Pose *frame; // the crowd's, in the field's; NULL if they are the same
} Senses;

bool senses_line_is_clear(const Field *field, Vec3 from, Vec3 to);
// Each gives the nearest, or NULL.
const Member *senses_enemy_seen(const Senses *senses);
// Someone noisy: an enemy if there is one.
const Member *senses_noise_heard(const Senses *senses);
// Anyone who stands within `reach`, in clear line.
const Member *senses_neighbour(const Senses *senses, double reach);
