// The closest approach of a path to a target: the distance is sampled along each leg, and each dip
// is narrowed to the moment when it stops closing.
#include "space/path.h"

enum { SAMPLES = 48, HALVINGS = 30 };

typedef struct Chase {
    const System *system;
    const Leg *leg;
    Coast target;
} Chase;

static Motion apart_at(const Chase *chase, double time) {
    const Coast *target = &chase->target;
    Motion own =
        motion_add(leg_at(chase->leg, time).motion,
                   frame_motion(chase->system, chase->leg->start.body, target->body, time));
    double mu = chase->system->bodies.items[target->body].mu;
    return motion_between(orbit_propagate(mu, target->motion, time - target->time), own);
}

static bool is_closing(const Chase *chase, double time) {
    Motion apart = apart_at(chase, time);
    return vec3_dot(apart.position, apart.velocity) < 0;
}

static double find_turn(const Chase *chase, Range times) {
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (times.low + times.high) / 2;
        *(is_closing(chase, middle) ? &times.low : &times.high) = middle;
    }
    return times.high;
}

Approach path_closest_approach(const System *system, const Path *path, Coast target) {
    Approach best = {.distance = INFINITY};
    for (int index = 0; index < path->count; index++) {
        Chase chase = {system, &path->legs[index], target};
        double start = chase.leg->start.time, step = (chase.leg->end_time - start) / SAMPLES;
        bool was_closing = is_closing(&chase, start);
        for (int i = 1; i <= SAMPLES && isfinite(step); i++) {
            double time = start + step * i;
            bool closing = is_closing(&chase, time),
                 ends = i == SAMPLES && index == path->count - 1;
            if ((was_closing && !closing) || (closing && ends)) {
                time = closing ? time : find_turn(&chase, (Range){time - step, time});
                Motion apart = apart_at(&chase, time);
                if (vec3_length(apart.position) < best.distance)
                    best = (Approach){time, vec3_length(apart.position),
                                      vec3_length(apart.velocity), index};
            }
            was_closing = closing;
        }
    }
    return best;
}
