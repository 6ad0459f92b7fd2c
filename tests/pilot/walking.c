// The pilot on foot.
#include "pilot/pilot.h"

#include "field/ground.h"
#include "field/planet.h"

static const double RADIANS_A_COUNT = 0.15 * DEGREE;

static const Astronaut *walker_of(const Pilot *pilot) {
    return &pilot->world->astronaut;
}

void pilot_look(Pilot *pilot, Vec3 toward, double pitch) {
    const Astronaut *astronaut = walker_of(pilot);
    Vec3 up = astronaut_up(astronaut), heading = astronaut->view.heading;
    double right =
        maths_atan2(vec3_dot(vec3_cross(toward, heading), up), vec3_dot(toward, heading));
    pilot_hold(pilot, ACTION_LOOK, true);
    shell_event(pilot->shell,
                &(Event){EVENT_MOTION, .x = round(right / RADIANS_A_COUNT),
                         .y = round((astronaut->view.pitch - pitch) / RADIANS_A_COUNT)});
    pilot_step(pilot);
}

void pilot_glance_at(Pilot *pilot, Vec3 point) {
    Vec3 line = vec3_unit(vec3_sub(point, astronaut_camera(pilot->world).position));
    Vec3 up = astronaut_up(&pilot->world->astronaut);
    pilot_look(pilot, vec3_flatten(line, up), PI / 2 - maths_acos(vec3_dot(line, up)));
}

void pilot_let_go(Pilot *pilot) {
    static const Action HELD[] = {ACTION_LOOK, ACTION_FORWARD, ACTION_SPRINT, ACTION_JUMP,
                                  ACTION_FIRE};
    EACH_OF (action, HELD, COUNT_OF(HELD))
        pilot_hold(pilot, *action, false);
    pilot_step(pilot);
}

double pilot_depth(const Pilot *pilot) {
    const Astronaut *astronaut = walker_of(pilot);
    return planet_depth(ground_source(pilot->world->grounds[astronaut->body]),
                        astronaut->walker.position);
}

// Up by jetpack and laser, until it is in the air above the ground with the jetpack lit.
static void climb_out(Pilot *pilot, double until) {
    while (pilot_depth(pilot) > -1.5 && pilot->world->time < until) {
        // The laser clears whatever is overhead, except a building, so it first makes for the open
        // middle of the colony.
        Vec3 feet = walker_of(pilot)->walker.position;
        Vec3 inward = vec3_flatten(
            vec3_sub(vec3_scale(vec3_unit(pilot->world->site), vec3_length(feet)), feet),
            vec3_unit(feet));
        double aside = vec3_length(inward) * vec3_length(pilot->world->site) / vec3_length(feet);
        bool under_colony = aside > 16 && aside < 55 && pilot_depth(pilot) > 3;
        bool slanting = under_colony || fmod(until - pilot->world->time, 12) < 2;
        pilot_hold(pilot, ACTION_JUMP, !under_colony || pilot_depth(pilot) > 20);
        pilot_hold(pilot, ACTION_FORWARD, slanting);
        pilot_hold(pilot, ACTION_FIRE, true);
        pilot_look(pilot, inward, (slanting ? 0 : 88) * DEGREE);
    }
    pilot_hold(pilot, ACTION_FIRE, false);
}

bool pilot_walk_to(Pilot *pilot, Vec3 place, double within, double seconds) {
    const Walker *walker = &walker_of(pilot)->walker;
    double until = pilot->world->time + seconds, jet_until = 0, apart;
    Vec3 toward;
    for (int step = 1; apart = vec3_length(toward = vec3_flatten(vec3_sub(place, walker->position),
                                                                 vec3_unit(walker->position))),
             apart > within || !walker->grounded;
         step++) {
        if (pilot->world->time > until)
            break;
        if (pilot_depth(pilot) > 3 && apart > within) {
            climb_out(pilot, until);
            jet_until = pilot->world->time + 1.5;
        }
        // Held up by a bank or a wall, it takes to the jetpack for a moment.
        double speed = vec3_length(vec3_flatten(walker->velocity, vec3_unit(walker->position)));
        if (step % 30 == 0 && speed < 1 && apart > within && pilot->world->time > jet_until + 0.5)
            jet_until = pilot->world->time + 1 + step / 300.0;
        pilot_hold(pilot, ACTION_FORWARD, apart > within / 2);
        pilot_hold(pilot, ACTION_SPRINT, apart > 6);
        pilot_hold(pilot, ACTION_JUMP, pilot->world->time < jet_until);
        pilot_look(pilot, toward, -5 * DEGREE);
    }
    pilot_let_go(pilot);
    return apart <= within;
}
