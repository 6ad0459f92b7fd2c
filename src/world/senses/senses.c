#include "world/senses/senses.h"

// Rays cost far more than ranges. So a glance tries only the nearest few, the foremost member, and
// one other, which is a different one each time.
enum { NEAREST_TRIED = 4 };

typedef struct Candidate {
    const Member *member;
    float square; // of its distance
} Candidate;

bool senses_line_is_clear(const Field *field, Vec3 from, Vec3 to) {
    FieldHit hit;
    Vec3 line = vec3_sub(to, from);
    return !field_raycast(field, STOPS_SIGHT, from, vec3_unit(line), vec3_length(line), &hit);
}

static bool is_in_view(const Senses *senses, const Member *member) {
    double chest = member->standing ? senses->standing_chest : senses->crouching_chest;
    Vec3 to = vec3(member->x, member->y + chest, member->z);
    return senses->frame
               ? senses_line_is_clear(senses->field, pose_to_parent(*senses->frame, senses->eye),
                                      pose_to_parent(*senses->frame, to))
               : senses_line_is_clear(senses->field, senses->eye, to);
}

static inline float square_to(const Senses *senses, const Member *member) {
    float x = member->x - (float)senses->eye.x, z = member->z - (float)senses->eye.z;
    return x * x + z * z;
}

static bool is_noticeable(const Senses *senses, const Member *member, double square) {
    if (member->standing && square <= senses->all_round * senses->all_round)
        return true;
    double along = (member->x - senses->eye.x) * senses->ahead.x +
                   (member->z - senses->eye.z) * senses->ahead.z;
    return square <= senses->sight * senses->sight && along >= senses->cone * sqrt(square);
}

static void keep_nearest(Candidate *nearest, int *count, Candidate candidate) {
    int at = *count < NEAREST_TRIED ? (*count)++ : NEAREST_TRIED;
    for (; at > 0 && nearest[at - 1].square > candidate.square; at--)
        if (at < NEAREST_TRIED)
            nearest[at] = nearest[at - 1];
    if (at < NEAREST_TRIED)
        nearest[at] = candidate;
}

const Member *senses_enemy_seen(const Senses *senses) {
    Candidate nearest[NEAREST_TRIED];
    const Member *foremost = NULL, *other = NULL;
    int count = 0;
    uint32_t lot = senses->turn, lowest_lot = UINT32_MAX;
    double reach = maths_max(senses->sight, senses->all_round);
    float most = (float)(reach * reach);
    for (Throng near = crowd_near(senses->crowd, senses->eye, reach); throng_next(&near);) {
        EACH_OF (member, near.members, near.count) {
            float square = square_to(senses, member);
            bool matters =
                (senses->relations[member->faction] == senses->enmity) & (square <= most);
            if (!matters || !is_noticeable(senses, member, square))
                continue;
            keep_nearest(nearest, &count, (Candidate){member, square});
            foremost = member->who == senses->foremost ? member : foremost;
            lot = lot * 2891336453u + 12345u;
            other = lot <= lowest_lot ? member : other;
            lowest_lot = lot <= lowest_lot ? lot : lowest_lot;
        }
    }
    EACH_OF (candidate, nearest, count) {
        if (is_in_view(senses, candidate->member))
            return candidate->member;
        foremost = foremost == candidate->member ? NULL : foremost;
        other = other == candidate->member ? NULL : other;
    }
    if (foremost && is_in_view(senses, foremost))
        return foremost;
    return other && is_in_view(senses, other) ? other : NULL;
}

const Member *senses_noise_heard(const Senses *senses) {
    if (!senses->crowd->noisy)
        return NULL;
    float most = (float)(senses->hearing * senses->hearing);
    Candidate nearest[2] = {{NULL, most}, {NULL, most}}; // of others, and of enemies
    for (Throng near = crowd_near(senses->crowd, senses->eye, senses->hearing);
         throng_next(&near);) {
        EACH_OF (member, near.members, near.count) {
            if (!member->noisy || member->who == senses->self)
                continue;
            Candidate *best = &nearest[senses->relations[member->faction] == senses->enmity];
            float square = square_to(senses, member);
            if (square < best->square)
                *best = (Candidate){member, square};
        }
    }
    return nearest[1].member ? nearest[1].member : nearest[0].member;
}

const Member *senses_neighbour(const Senses *senses, double reach) {
    Candidate best = {NULL, (float)(reach * reach)};
    for (Throng near = crowd_near(senses->crowd, senses->eye, reach); throng_next(&near);) {
        EACH_OF (member, near.members, near.count) {
            float square = square_to(senses, member);
            if (square < best.square && member->standing && member->who != senses->self)
                best = (Candidate){member, square};
        }
    }
    return best.member && is_in_view(senses, best.member) ? best.member : NULL;
}
