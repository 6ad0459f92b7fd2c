#include "world/flight/autopilot.h"

#include "world/battle/weapons.h"
#include "world/vessel/instruments.h"
#include "world/vessel/loads.h"
#include "world/world.h"

static const double SETTLING = 4; // the last of an error shrinks by this much of itself a second
static const double STAND_OFF = 4;
static const double LEAST_HEADING_SPEED = 0.4;

bool autopilot_direction(const World *world, const Vessel *vessel, SasMode mode, Vec3 *direction) {
    if (mode == SAS_NODE) {
        *direction = vec3_unit(vessel->helm.burn_left);
        return vessel->helm.node.planned &&
               vec3_length(vessel->helm.burn_left) > (vessel->helm.burn_begun ? 0.5 : 0);
    }
    if (mode == SAS_AIM) {
        const Vessel *target = weapons_target(world, vessel);
        *direction = target ? vec3_unit(weapons_lead(world, vessel, target)) : vec3(0, 0, 0);
        return target != NULL;
    }
    if (mode == SAS_DOCK) {
        Docking docking = instruments_docking(world, vessel);
        *direction = docking.has_ports ? quat_rotate(docking.target_port.rotation, vec3(0, -1, 0))
                                       : vec3_unit(docking.relative.position);
        return docking.locked;
    }
    Motion motion = {vessel_coast(world, vessel).motion.position,
                     instruments_velocity(world, vessel)};
    BurnAxes axes = conic_burn_axes(motion);
    bool near_ground = vessel->frame.kind == FRAME_GROUND;
    Vec3 up = vec3_unit(motion.position);
    // A lander that has stopped falling must stand up, not swing over to follow its drift.
    if (near_ground && mode == SAS_RETROGRADE) {
        double climb = vec3_dot(motion.velocity, up);
        *direction = vec3_unit(
            vec3_along(vec3_scale(motion.velocity, -1), up, 2 + maths_clamp(climb, 0, 3)));
        return true;
    }
    Vec3 outward = near_ground ? up : axes.radial;
    Vec3 line = mode <= SAS_RETROGRADE    ? axes.prograde
                : mode <= SAS_ANTI_NORMAL ? axes.normal
                                          : outward;
    *direction = vec3_scale(
        line, mode == SAS_RETROGRADE || mode == SAS_ANTI_NORMAL || mode == SAS_RADIAL_IN ? -1 : 1);
    return mode > SAS_HOLD &&
           (vec3_length(motion.velocity) > LEAST_HEADING_SPEED || mode >= SAS_RADIAL_IN);
}

// As fast as still leaves room to stop, with some to spare.
static Vec3 spin_to_close(Vec3 axis, double angle, double agility) {
    return vec3_scale(axis, maths_min(sqrt(agility * angle), SETTLING * angle));
}

static Vec3 spin_to_point(Vec3 nose, Vec3 goal, double agility) {
    Vec3 cross = vec3_cross(nose, goal);
    double angle = maths_atan2(vec3_length(cross), vec3_dot(nose, goal));
    return spin_to_close(vec3_unit_or(cross, vec3_perpendicular(nose)), angle, agility);
}

static Vec3 spin_to_hold(Vessel *vessel, double agility) {
    const RigidBody *body = &vessel->body;
    Quat error = quat_multiply(quat_inverse(body->pose.rotation), vessel->helm.held);
    Vec3 axis = vec3_scale(vec3(error.x, error.y, error.z), error.w < 0 ? -1 : 1);
    return spin_to_close(vec3_unit(axis), 2 * maths_asin(vec3_length(axis)), agility);
}

// Takes the attitude where the craft will have stopped, so that letting go never swings it back.
static void hold_here(Vessel *vessel, double agility) {
    const RigidBody *body = &vessel->body;
    double ahead = body->touching ? 0 : maths_min(vec3_length(body->spin) / agility, 2) * 0.7;
    vessel->helm.held =
        quat_normalize(quat_advance(body->pose.rotation, vec3_scale(body->spin, ahead)));
}

static Vec3 on_own_axes(const World *world, const Vessel *vessel, Vec3 on_stars_axes) {
    Quat attitude = vessel_pose(world, vessel, (Frame){vessel->frame.body, FRAME_ORBIT}).rotation;
    return quat_rotate(quat_inverse(attitude), on_stars_axes);
}

// How a mode's direction turns as the path bends, so that SAS follows it with no lag.
static Vec3 spin_of_path(const World *world, const Vessel *vessel, SasMode mode) {
    const RigidBody *body = &vessel->body;
    const Vessel *target = mode == SAS_AIM ? weapons_target(world, vessel) : NULL;
    if (target) {
        Motion seen = motion_between((Motion){body->pose.position, body->velocity},
                                     vessel_motion(world, target, vessel->frame));
        return vessel_local(vessel, vec3_scale(vec3_cross(seen.position, seen.velocity),
                                               1 / (vec3_dot(seen.position, seen.position) + 1)));
    }
    double speed = vec3_length(body->velocity), radius = vec3_length(body->pose.position);
    bool in_plane = mode == SAS_PROGRADE || mode == SAS_RETROGRADE || mode == SAS_RADIAL_IN ||
                    mode == SAS_RADIAL_OUT;
    if (!in_plane || vessel->frame.kind != FRAME_ORBIT)
        return vec3(0, 0, 0);
    double gravity = body_gravity(world_body(world, vessel->frame.body), radius);
    return vessel_local(vessel, vec3_scale(vec3_cross(body->pose.position, body->velocity),
                                           gravity / (radius * maths_max(speed * speed, 25))));
}

static Vec3 sas_spin(const World *world, Vessel *vessel, double agility) {
    SasMode mode = vessel->helm.autodock ? SAS_DOCK : vessel->helm.sas;
    Vec3 goal, nose = vec3(0, 1, 0);
    // On the ground it only steadies, or it would fight the slope that it stands on.
    if (vessel->body.touching) {
        hold_here(vessel, agility);
        return vec3(0, 0, 0);
    }
    if (!autopilot_direction(world, vessel, mode, &goal))
        return spin_to_hold(vessel, agility);
    Docking docking = mode == SAS_DOCK ? instruments_docking(world, vessel) : (Docking){0};
    if (docking.has_ports)
        nose = on_own_axes(world, vessel, quat_rotate(docking.own_port.rotation, nose));
    hold_here(vessel, agility);
    return vec3_add(spin_to_point(nose, on_own_axes(world, vessel, goal), agility),
                    spin_of_path(world, vessel, mode));
}

// Where to take our port next, from the target's: round the craft, onto its line, then in.
static Vec3 docking_waypoint(const Docking *docking, double clearance) {
    Vec3 line = quat_rotate(docking->target_port.rotation, vec3(0, 1, 0));
    Vec3 own = vec3_sub(docking->own_port.position, docking->target_port.position);
    Vec3 aside = vec3_flatten(own, line);
    double ahead = vec3_dot(own, line), off = vec3_length(aside);
    if (ahead < -0.3) {
        bool clear = off > clearance * 0.9;
        return vec3_along(vec3_scale(vec3_tangent(aside, line), clearance), line,
                          clear ? STAND_OFF : ahead);
    }
    bool lined_up = off < 0.25 + ahead * 0.15 && docking->alignment > 0.97;
    return vec3_scale(line, lined_up ? ahead - 4 * maths_max(0.25, ahead / 8) : STAND_OFF);
}

static Vec3 dock_translation(const World *world, const Vessel *vessel) {
    Docking docking = instruments_docking(world, vessel);
    if (!docking.has_ports)
        return vec3(0, 0, 0);
    const Vessel *target = world_vessel(world, vessel->helm.target.vessel);
    Vec3 goal = vec3_add(
        docking.target_port.position,
        docking_waypoint(&docking, rigid_reach(&target->body) + rigid_reach(&vessel->body)));
    Vec3 toward = vec3_sub(goal, docking.own_port.position);
    double fastest = maths_clamp((docking.distance - 6) * 0.08,
                                 world->content->flight.docking.approach_speed, 3);
    Vec3 wanted = vec3_scale(vec3_unit(toward), maths_min(vec3_length(toward) * 0.4, fastest));
    Vec3 push =
        vec3_scale(on_own_axes(world, vessel, vec3_add(wanted, docking.relative.velocity)), 4);
    return vec3_limit(push, 1);
}

Wish autopilot_wish(const World *world, Vessel *vessel, const FlightControls *controls,
                    double agility) {
    Helm *helm = &vessel->helm;
    Vec3 stick = vec3(controls->pitch, controls->roll, -controls->yaw);
    bool steadied = helm->sas != SAS_OFF || helm->autodock;
    double fastest = world->content->flight.handling.turn_rate * DEGREE;
    Wish wish = {vec3_scale(stick, fastest), .translate = controls->translate};
    for (int axis = 0; axis < 3; axis++)
        wish.steered.at[axis] = steadied || stick.at[axis] != 0;
    if (!steadied || vec3_length(stick) > 0)
        hold_here(vessel, agility);
    else
        wish.spin = vec3_limit(sas_spin(world, vessel, agility), fastest);
    if (helm->autodock)
        wish.translate = dock_translation(world, vessel);
    return wish;
}
