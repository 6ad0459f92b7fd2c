#include "world/battle/shots.h"

#include "physics/solids.h"
#include "ship/trace.h"
#include "world/crew/crew.h"
#include "world/vessel/fleet.h"
#include "world/vessel/wreck.h"

static const double SHOT_RADIUS = 0.05;
// The ground is asked about no more than this much of a step's path.
static const double LONGEST_SWEEP = 500;

// A vessel, in the frame that the shots fly in.
typedef struct Silhouette {
    Motion centre;
    double reach;
    Vessel *vessel;
    Pose pose; // of its shape
} Silhouette;

// What the shots round one body can hit.
typedef struct Airspace {
    LIST(Silhouette) marks;
    double floor; // no ground is higher
    Pose ground;  // that frame, in the shots'
    Vec3 spin;
    Solids solids; // all but the vessels
} Airspace;

typedef struct Strike {
    const Silhouette *mark;
    int module;
    CellHit hit;
    double share; // of the step
    Vec3 point;   // in the vessel's shape
} Strike;

Vec3 ship_shots_fall(const World *world, int body, Vec3 place) {
    double radius = maths_max(vec3_length(place), 1);
    return vec3_scale(place, -body_gravity(world_body(world, body), radius) / radius);
}

static Airspace survey(World *world, int body) {
    Frame frame = {body, FRAME_ORBIT};
    Airspace space = {{ARENA_NEW(&world->step_arena, Silhouette, array_count(world->vessels) + 1)}};
    array_each (vessel, world->vessels)
        space.marks.items[space.marks.count++] =
            (Silhouette){vessel_motion(world, *vessel, frame), rigid_reach(&(*vessel)->body),
                         *vessel, vessel_pose(world, *vessel, frame)};
    if (body == BODY_STAR)
        return space;
    space.floor = floor_radius(world_body(world, body), FLOOR_RAILS);
    space.ground = frame_pose(&world->system, (Frame){body, FRAME_GROUND}, frame, world->time);
    space.spin = frame_spin(&world->system, frame, world->time);
    space.solids = fleet_solids(world, body);
    while (space.solids.count > 0 && space.solids.bodies[space.solids.count - 1]->mass > 0)
        space.solids.count--;
    return space;
}

// A missile works toward its own speed, straight at its target, as the target sees it.
static Vec3 homing(const Airspace *space, const ShipShot *shot) {
    list_each (mark, space->marks) {
        if (mark->vessel->id != shot->target)
            continue;
        Motion seen = motion_between(
            (Motion){pose_to_parent(mark->pose, shot->aim), mark->centre.velocity}, shot->motion);
        Vec3 wanted = vec3_scale(vec3_unit(seen.position), -shot->speed);
        return vec3_limit(vec3_scale(vec3_sub(wanted, seen.velocity), 1 / TICK_SECONDS),
                          shot->agility);
    }
    return vec3(0, 0, 0);
}

// `end` and `path` are in the shots' frame, and the path is as the vessel sees it.
static void trace_mark(const Silhouette *mark, Vec3 end, Vec3 path, Strike *first) {
    const Vessel *vessel = mark->vessel;
    for (int i = 0; i < array_count(vessel->modules); i++) {
        const Module *module = vessel->modules[i];
        Pose grid = pose_compose(mark->pose, module->pose);
        Vec3 from = pose_to_local(grid, vec3_sub(end, path)), to = pose_to_local(grid, end);
        CellHit hit;
        if (ship_trace(module->assembly, &module->damage, from, to, &hit) &&
            hit.share < first->share)
            *first = (Strike){mark, i, hit, hit.share,
                              pose_to_parent(module->pose, vec3_lerp(from, to, hit.share))};
    }
}

// The first sound cell on the path of the step that the shot has just flown, before `share` of it.
static Strike find_strike(const Airspace *space, const ShipShot *shot, double share) {
    Strike first = {.share = share};
    list_each (mark, space->marks) {
        Vec3 apart = vec3_sub(shot->motion.position, mark->centre.position);
        Vec3 path =
            vec3_scale(vec3_sub(shot->motion.velocity, mark->centre.velocity), TICK_SECONDS);
        double near = mark->reach + fabs(path.x) + fabs(path.y) + fabs(path.z);
        if (vec3_dot(apart, apart) < near * near && mark->vessel->id != shot->owner)
            trace_mark(mark, shot->motion.position, path, &first);
    }
    return first;
}

// How much of the step the shot flew before it met the ground, or more than all of it.
static double find_ground(const Airspace *space, const ShipShot *shot, Vec3 *point) {
    Motion motion = shot->motion;
    Vec3 path = vec3_scale(vec3_sub(motion.velocity, vec3_cross(space->spin, motion.position)),
                           TICK_SECONDS);
    double length = vec3_length(path);
    FieldHit hit;
    if (!space->solids.ground || length == 0 ||
        vec3_length(motion.position) > space->floor + length ||
        !solids_sweep(&space->solids, STOPS_SHOTS,
                      pose_to_local(space->ground, vec3_sub(motion.position, path)),
                      quat_rotate(quat_inverse(space->ground.rotation), vec3_unit(path)),
                      maths_min(length, LONGEST_SWEEP), SHOT_RADIUS, &hit))
        return 2;
    *point = hit.point;
    return hit.distance / length;
}

static void land(World *world, const ShipShot *shot, Vec3 point) {
    bool bursts = shot->blast > 0;
    arrput(world->events, ((WorldEvent){bursts ? HAPPENED_EXPLOSION : HAPPENED_HIT, 0, shot->body,
                                        point, .size = bursts ? shot->blast : shot->damage, ""}));
    if (bursts)
        wreck_blast(world, (WreckBlast){{shot->body, FRAME_GROUND}, point, shot->blast});
}

// It wears cell after cell until it is spent, or has left the step's path behind.
static bool pierce(World *world, const Airspace *space, ShipShot *shot, double share) {
    Strike first = find_strike(space, shot, share), strike = first;
    if (!first.mark)
        return false;
    Vessel *vessel = first.mark->vessel;
    vessel_report(world, vessel, HAPPENED_HIT, first.point, shot->damage, "");
    while (strike.mark) {
        crew_wound(world->content->crew, strike.mark->vessel->modules[strike.module],
                   strike.hit.spot, shot->damage);
        shot->damage = wreck_pierce(strike.mark->vessel, strike.module, strike.hit.spot,
                                    strike.hit.through, shot->damage);
        if (--shot->penetration <= 0 || shot->damage <= 0) {
            shot->life = 0;
            break;
        }
        strike = find_strike(space, shot, share);
    }
    if (shot->blast > 0) {
        shot->life = 0;
        vessel_report(world, vessel, HAPPENED_EXPLOSION, first.point, shot->blast, "");
        wreck_blast(world,
                    (WreckBlast){vessel->frame,
                                 pose_to_parent(rigid_shape_pose(&vessel->body), first.point),
                                 shot->blast});
    }
    return true;
}

static bool fly(World *world, const Airspace *space, ShipShot *shot) {
    Motion *motion = &shot->motion;
    Vec3 push = ship_shots_fall(world, shot->body, motion->position);
    if (shot->target)
        push = vec3_add(push, homing(space, shot));
    Vec3 halfway = vec3_along(motion->velocity, push, TICK_SECONDS / 2);
    motion->position = vec3_along(motion->position, halfway, TICK_SECONDS);
    motion->velocity = vec3_along(motion->velocity, push, TICK_SECONDS);
    shot->age += TICK_SECONDS;
    Vec3 point = {0};
    double share = find_ground(space, shot, &point);
    bool struck = pierce(world, space, shot, share);
    if (share > 1 || shot->life == 0)
        return struck;
    land(world, shot, point);
    shot->life = 0;
    return true;
}

bool ship_shots_step(World *world) {
    Battle *battle = world->battle;
    if (array_count(battle->shots) == 0)
        return false;
    Airspace *spaces = ARENA_NEW(&world->step_arena, Airspace, world->system.bodies.count);
    bool struck = false;
    int kept = 0;
    array_each (shot, battle->shots) {
        if (!spaces[shot->body].marks.items)
            spaces[shot->body] = survey(world, shot->body);
        struck |= fly(world, &spaces[shot->body], shot);
        if (shot->age < shot->life)
            battle->shots[kept++] = *shot;
    }
    arrsetlen(battle->shots, (size_t)kept);
    return struck;
}
