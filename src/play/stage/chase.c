#include "play/stage/chase.h"

#include "field/ground.h"
#include "field/planet.h"
#include "play/stage/cabins.h"
#include "world/battle/weapons.h"
#include "world/vessel/instruments.h"
#include "world/vessel/loads.h"

static const double START_YAW = 22 * DEGREE, START_PITCH = -12 * DEGREE, STEEPEST = 88 * DEGREE;
static const double NOTCH = 1.2, NEAREST_NOTCH = -5, FARTHEST_NOTCH = 20;
static const double CLEARANCE_METRES = 1.5;
// Within this many radii of a world, and away from other craft, the horizon is kept level.
static const double LEVEL_WITHIN_RADII = 4, DOCKING_METRES = 60;
static const double FASTEST_LEVELLING = 0.5; // radians a second

// In a landing the ground under the craft is kept this far below it, and the craft this far above
// the middle of the view, which leaves the point of impact between it and the navball.
static const double GROUND_BELOW_CRAFT = 20 * DEGREE, CRAFT_ABOVE_MIDDLE = 12 * DEGREE;
static const double LANDING_SPEED = 2; // of sinking to begin one, and of climbing to end it

// The inside view keeps this many cells round the crew, and drifts to them this much more slowly.
static const double ROOM_ROUND_CREW = 4.5, DRIFT = 0.3;
// In a fight the camera stands off to one side and above, nearer, with the enemy in view.
static const double FIGHT_YAW = -24 * DEGREE, FIGHT_DIP = 14 * DEGREE, FIGHT_NEARNESS = 0.72;
static const double OWN_LOOK_SECONDS = 5;

static const Vec3 RIGHT = {{1, 0, 0}}, UP = {{0, 1, 0}};

static Quat turned(Quat from, double yaw, double pitch) {
    return quat_multiply(from, quat_multiply(quat_around(UP, yaw), quat_around(RIGHT, pitch)));
}

static double canopy_room(const Vessel *vessel) {
    const Module *module = vessel->modules[0];
    double open = 0;
    list_each (part, module->of_kind[PART_PARACHUTE])
        open = maths_max(open, module->parts[*part].deploy);
    return 10 * open;
}

// An enemy; or else a derelict or a beaten raider that is the target, until the pilot flies off.
static const Vessel *ship_to_face(const World *world, const Vessel *vessel) {
    const Vessel *other = weapons_target(world, vessel);
    if (!other || battle_sees_enemy(world, vessel, other))
        return other;
    bool lingers = vessel->helm.closing || (vessel->helm.throttle == 0 && !vessel->helm.autodock);
    return lingers && vessel_is_craft(other) && vessel->frame.kind == FRAME_ORBIT &&
                   frame_equal(other->frame, vessel->frame)
               ? other
               : NULL;
}

// The craft that the camera looks at.
static const Vessel *subject_of(const Chase *chase, const World *world) {
    return chase->view == FLIGHT_VIEW_INSIDE ? cabins_watched(world) : world_flown(world);
}

// Closes in on the crew while they are busy, or as the player zooms in.
static void frame_crew(const Chase *chase, const Vessel *vessel, Vec3 *middle, double *size) {
    Vec3 low, high;
    double pull = cabins_find_action(vessel, &low, &high) ? 1 : maths_clamp(-chase->zoom / 3, 0, 1);
    double room = ROOM_ROUND_CREW * vessel->modules[0]->assembly->rules.cell_size;
    *middle = vec3_lerp(*middle, vec3_lerp(low, high, 0.5), pull);
    *size = maths_lerp(*size, maths_min(vec3_distance(low, high) + room, *size), pull);
}

static void frame_craft(Chase *chase, const Vessel *vessel, double easing) {
    bool inside = chase->view == FLIGHT_VIEW_INSIDE;
    double canopy = inside ? 0 : canopy_room(vessel);
    double size = vec3_distance(vessel->low, vessel->high) + canopy;
    Vec3 middle = vec3_lerp(vessel->low, vessel->high, 0.5);
    if (inside)
        frame_crew(chase, vessel, &middle, &size);
    // A little low, which lifts the craft clear of the navball.
    middle = vec3_along(middle, UP, canopy / 2 - (inside ? 0.14 : 0.1) * size);
    double distance = (inside ? 1.3 * size + 2 : 1.5 * size + 7) * pow(NOTCH, chase->zoom);
    distance *= chase->fighting && !inside ? FIGHT_NEARNESS : 1;
    chase->focus = vec3_lerp(chase->focus, middle, maths_min(easing / 3, 1));
    chase->distance =
        maths_lerp(chase->distance, distance, maths_min(easing * (inside ? DRIFT : 1), 1));
}

static void start(Chase *chase, const Vessel *vessel) {
    Quat attitude = vessel->body.pose.rotation;
    Vec3 up = vec3_unit(vessel->body.pose.position);
    Vec3 ahead = vec3_tangent(vec3_cross(up, quat_rotate(attitude, RIGHT)), up);
    *chase = (Chase){.frame = vessel->frame,
                     .level = turned(quat_looking(ahead, up), START_YAW, 0),
                     .pitch = START_PITCH};
    frame_craft(chase, vessel, INFINITY);
}

static bool keeps_level(const World *world, const Vessel *vessel) {
    const Vessel *target = world_vessel(world, vessel->helm.target.vessel);
    Vec3 place = vessel->body.pose.position;
    double radius = world_body(world, vessel->frame.body)->land.radius;
    return vessel->frame.kind == FRAME_GROUND ||
           (world->warp == 0 && vec3_length(place) < LEVEL_WITHIN_RADII * radius &&
            !(target && vec3_distance(vessel_motion(world, target, vessel->frame).position, place) <
                            DOCKING_METRES));
}

// Only a steep descent under power counts: nothing else can be steered to a spot. In the last few
// metres the usual view shows the feet better.
static bool is_landing(const Chase *chase, const Vessel *vessel, const Instruments *now) {
    double begun = chase->landing ? 2 * LANDING_SPEED : 0;
    return now->situation > SITUATION_AFLOAT && now->situation <= SITUATION_SUBORBITAL &&
           now->height > chase->distance / 4 && now->thrust > 0 && canopy_room(vessel) == 0 &&
           now->climb < begun - LANDING_SPEED && now->speed < 2 * (fabs(now->climb) + begun);
}

// How much further down than usual to look, so that the ground under the craft is in view.
static double landing_dip(const Chase *chase, const Instruments *now) {
    double across = chase->distance * sin(GROUND_BELOW_CRAFT);
    return acos(across / maths_max(now->height + across / 2, across)) - GROUND_BELOW_CRAFT +
           START_PITCH;
}

static void level_out(Chase *chase, const World *world, const Vessel *vessel) {
    double share = world_body(world, vessel->frame.body)->land.radius /
                   vec3_length(vessel->body.pose.position);
    double horizon = acos(maths_min(share, 1));
    double dip = maths_clamp(horizon - 0.35, 0, 0.85);
    Instruments now = instruments_read(world, vessel);
    chase->landing = is_landing(chase, vessel, &now);
    chase->dip = maths_lerp(chase->dip,
                            chase->landing ? maths_max(dip, landing_dip(chase, &now)) : dip, 0.05);
    Vec3 own = quat_rotate(chase->level, UP), up = vec3_unit(vessel->body.pose.position);
    double angle = acos(maths_clamp(vec3_dot(own, up), -1, 1));
    Vec3 axis = vec3_unit_or(vec3_cross(own, up), vec3_perpendicular(own));
    double turn = maths_min(angle * 0.15, FASTEST_LEVELLING * TICK_SECONDS);
    chase->level = quat_normalize(quat_multiply(quat_around(axis, turn), chase->level));
}

static void face_enemy(Chase *chase, const World *world, const Vessel *vessel, const Vessel *enemy,
                       double easing) {
    Vec3 place = vessel->body.pose.position;
    Vec3 line = vec3_unit(vec3_sub(vessel_motion(world, enemy, vessel->frame).position, place));
    // Mostly its own up, so that an enemy straight overhead does not spin it round.
    Vec3 up = vec3_along(quat_rotate(chase->level, UP), vec3_unit(place), 0.5);
    Quat facing = turned(quat_looking(line, vec3_tangent(up, line)), FIGHT_YAW, 0);
    chase->level = quat_blend(chase->level, facing, easing);
    chase->pitch = maths_lerp(chase->pitch, START_PITCH, easing);
    chase->dip = maths_lerp(chase->dip, FIGHT_DIP, easing);
    chase->landing = false;
}

static void look(Chase *chase, Glance glance) {
    if (glance.view != chase->view) {
        bool inside = glance.view == FLIGHT_VIEW_INSIDE;
        chase->view = glance.view;
        chase->head_yaw = inside ? 0.2 : 0;
        chase->head_pitch = inside ? -0.08 : 0;
    }
    chase->zoom = maths_clamp(chase->zoom - glance.zoom, NEAREST_NOTCH, FARTHEST_NOTCH);
    if (chase->view == FLIGHT_VIEW_CHASE) {
        chase->level = turned(chase->level, -glance.right, 0);
        chase->pitch =
            maths_clamp(chase->pitch + glance.up, chase->dip - STEEPEST, chase->dip + STEEPEST);
        return;
    }
    // The hull is cut away on one side only.
    double widest = chase->view == FLIGHT_VIEW_INSIDE ? 1.1 : 2.2;
    chase->head_yaw = maths_clamp(chase->head_yaw - glance.right, -widest, widest);
    chase->head_pitch = maths_clamp(chase->head_pitch + glance.up, -1.3, 1.3);
}

static double rumble(const World *world, const Vessel *vessel, double last) {
    const Body *body = world_body(world, vessel->frame.body);
    double air = air_density_at(body, vec3_length(vessel->body.pose.position));
    double shake = vessel->burning * vessel->helm.throttle * (0.0004 + 0.0018 * air);
    shake = maths_max(shake + 0.003 * vessel->heat, last * 0.92);
    array_each (event, world->events) {
        bool lands = event->kind == HAPPENED_TOUCHDOWN || event->kind == HAPPENED_SPLASH;
        if (event->vessel == vessel->id && event->kind != HAPPENED_REFUSAL)
            shake = maths_max(shake, event->kind == HAPPENED_EXPLOSION ? 0.02
                                     : lands ? maths_min(0.0015 * event->size, 0.012)
                                     : event->kind == HAPPENED_HIT   ? 0.002
                                     : event->kind == HAPPENED_STAGE ? 0.006
                                                                     : 0);
    }
    return shake;
}

void chase_follow(Chase *chase, Chase *before, const World *world, Glance glance) {
    const Vessel *vessel = world_flown(world);
    if (!vessel) {
        *chase = *before = (Chase){0};
        return;
    }
    bool fresh = !chase->vessel;
    if (fresh)
        start(chase, vessel);
    Quat turn = frame_pose(&world->system, chase->frame, vessel->frame, world->time).rotation;
    chase->level = quat_normalize(quat_multiply(turn, chase->level));
    chase->frame = vessel->frame;
    chase->vessel = vessel->id;
    *before = *chase;
    look(chase, glance);
    const Vessel *enemy = ship_to_face(world, vessel);
    chase->fighting = enemy != NULL;
    chase->own_seconds =
        glance.right != 0 || glance.up != 0 ? OWN_LOOK_SECONDS : chase->own_seconds - TICK_SECONDS;
    if (enemy && chase->own_seconds <= 0)
        face_enemy(chase, world, vessel, enemy, fresh ? 1 : 0.04);
    else if (!enemy && keeps_level(world, vessel))
        level_out(chase, world, vessel);
    else
        chase->landing = false;
    chase->lift = maths_lerp(chase->lift, chase->landing ? CRAFT_ABOVE_MIDDLE : 0, 0.04);
    const Vessel *subject = subject_of(chase, world);
    fresh |= subject->id != chase->subject;
    chase->subject = subject->id;
    frame_craft(chase, subject, fresh ? INFINITY : 0.12);
    chase->shake = glance.steady ? 0 : rumble(world, vessel, chase->shake);
    if (fresh || before->view != chase->view)
        *before = *chase;
}

Chase chase_blend(const Chase *from, const Chase *to, double t) {
    Chase chase = *to;
    chase.level = quat_blend(from->level, to->level, t);
    chase.pitch = maths_lerp(from->pitch, to->pitch, t);
    chase.dip = maths_lerp(from->dip, to->dip, t);
    chase.lift = maths_lerp(from->lift, to->lift, t);
    chase.head_yaw = maths_lerp(from->head_yaw, to->head_yaw, t);
    chase.head_pitch = maths_lerp(from->head_pitch, to->head_pitch, t);
    chase.focus = vec3_lerp(from->focus, to->focus, t);
    chase.distance = maths_lerp(from->distance, to->distance, t);
    return chase;
}

// It slides up over hills, the sea and the pad, and comes closer only when that will not do.
static Vec3 clear_of_ground(const World *world, int index, Vec3 focus, Vec3 eye) {
    const Body *body = world_body(world, index);
    if (index == BODY_STAR || vec3_length(eye) > floor_radius(body, FLOOR_RAILS))
        return eye;
    const Source *planet = ground_source(world->grounds[index]);
    Vec3 up = vec3_unit(eye);
    double lowest =
        planet_depth(planet, focus) < 0 ? vec3_length(planet_surface(planet, up)) : -INFINITY;
    double sea = floor_radius(body, FLOOR_GROUND);
    if (body->land.sea != SEA_NONE && lowest > 0 && vec3_length(focus) > sea - 3)
        lowest = maths_max(lowest, sea);
    if (index == BODY_HOME && lowest > 0) {
        double beyond =
            vec3_distance(vec3_scale(up, vec3_length(world->pad.position)), world->pad.position) -
            1.5 * PAD_HALF_WIDTH;
        lowest = maths_max(lowest, vec3_length(world->pad.position) - maths_max(beyond, 0));
    }
    eye = vec3_scale(up, maths_max(vec3_length(eye), lowest + CLEARANCE_METRES));
    Vec3 out = vec3_unit(vec3_sub(eye, focus));
    FieldHit hit;
    bool blocked = field_sweep(&world->fields[index], STOPS_SIGHT, focus, out,
                               maths_min(vec3_distance(eye, focus), 150), 0.3, &hit);
    return blocked && hit.distance > 0 ? vec3_along(focus, out, hit.distance) : eye;
}

static Pose steady_camera(const Chase *chase, const World *world, const Moment *moment) {
    const Vessel *vessel = subject_of(chase, world);
    Pose craft = moment_vessel_pose(moment, world, vessel);
    if (chase->view == FLIGHT_VIEW_COCKPIT) {
        Pose seat = moment_seat_pose(moment, world);
        return (Pose){seat.position, turned(seat.rotation, chase->head_yaw, chase->head_pitch)};
    }
    Quat level =
        quat_multiply(moment_frame_pose(moment, world, chase->frame).rotation, chase->level);
    Quat turn = chase->view == FLIGHT_VIEW_INSIDE
                    ? turned(craft.rotation, chase->head_yaw, chase->head_pitch)
                    : turned(level, 0, chase->pitch - chase->dip);
    Vec3 focus = pose_to_parent(craft, chase->focus);
    Vec3 eye = clear_of_ground(world, moment->body, focus,
                               pose_to_parent((Pose){focus, turn}, vec3(0, 0, chase->distance)));
    Quat at_focus = quat_looking(vec3_unit(vec3_sub(focus, eye)), quat_rotate(turn, UP));
    return (Pose){eye, turned(at_focus, 0, chase->view == FLIGHT_VIEW_CHASE ? -chase->lift : 0)};
}

Pose chase_camera(const Chase *chase, const World *world, const Moment *moment) {
    Pose camera = steady_camera(chase, world, moment);
    double t = world->ticks * TICK_SECONDS;
    camera.rotation = turned(camera.rotation, chase->shake * sin(t * 71) * cos(t * 13),
                             chase->shake * sin(t * 89 + 1));
    return camera;
}
