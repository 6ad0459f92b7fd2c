#include "physics/solver.h"

#include "base/random.h"
#include "physics/collide.h"
#include "physics/constraint.h"

#include <string.h>

enum { QUICK_COLOURS = 64 };

static const double GROUND_FRICTION = 0.9;
// Hard contacts are springs as stiff as the substeps can carry, damped far past bouncing.
static const float HARD_HERTZ = 40, HARD_DAMPING = 10;
static const double SAME_POINT_METRES = 0.15, TOUCH_SPEED = 0.3;
// A body sleeps once no point of it has passed this speed for this long.
static const double STILL_SPEED = 0.04, STILL_SECONDS = 0.5;

// A contact of the last tick. Its points are relative to the second body's centre.
typedef struct Memory {
    uint64_t key;
    float points[CONTACT_POINTS][3];
    Impulses impulses;
} Memory;

// They are made in nearly the same order each tick, so the next is tried before the index is.
typedef struct Memories {
    Memory *items;
    int next;
    struct {
        uint64_t key;
        int value;
    } * index; // made when first needed
} Memories;

struct Solver {
    Arena scratch;
    Collision *collisions;
    Colour *colours;
    Impact *impacts;
    Memories old, fresh;
};

// One call's work.
typedef struct Step {
    RigidBody *const *bodies;
    int count;
    double seconds;
    Vec3 drift;     // taken out of every velocity, so that floats are enough at orbital speed
    int *mover_of;  // by body; 0 if it has no contact or cannot move
    double *speeds; // by body: of its fastest point
    Mover *movers;
    int mover_count;
} Step;

Solver *solver_create(void) {
    return MEMORY_NEW(Solver, 1);
}

void solver_destroy(Solver *solver) {
    if (!solver)
        return;
    array_each (colour, solver->colours)
        arrfree(colour->constraints);
    arrfree(solver->colours);
    arrfree(solver->collisions);
    arrfree(solver->impacts);
    arrfree(solver->old.items);
    hmfree(solver->old.index);
    arrfree(solver->fresh.items);
    arena_free(&solver->scratch);
    memory_free(solver);
}

void solver_begin_tick(Solver *solver) {
    Memory *spare = solver->old.items;
    hmfree(solver->old.index);
    array_clear(spare);
    solver->old = solver->fresh;
    solver->fresh = (Memories){spare};
}

const Impact *solver_impacts(const Solver *solver) {
    return solver->impacts;
}

static void to_floats(float out[3], Vec3 v) {
    for (int i = 0; i < 3; i++)
        out[i] = (float)v.at[i];
}

static Vec3 of_floats(const float in[3]) {
    return vec3(in[0], in[1], in[2]);
}

static RigidBody *body_of(const Step *step, const Collision *collision, int side) {
    return collision->bodies[side] == THE_GROUND ? NULL : step->bodies[collision->bodies[side]];
}

static int need_mover(Step *step, int index) {
    if (index == THE_GROUND || !rigid_is_moving(step->bodies[index]))
        return 0;
    if (step->mover_of[index])
        return step->mover_of[index];
    const RigidBody *body = step->bodies[index];
    Mover *mover = &step->movers[step->mover_count];
    Mat3 axes = mat3_of_quat(body->pose.rotation), inverse = mat3_inverse(&body->inertia);
    inverse = mat3_turn_tensor(&inverse, &axes);
    double substep = step->seconds / SUBSTEPS;
    to_floats(mover->velocity, vec3_sub(body->velocity, step->drift));
    to_floats(mover->spin, body->spin);
    to_floats(mover->speeding, vec3_scale(body->acceleration, substep));
    to_floats(mover->spinning, vec3_scale(mat3_apply(&inverse, body->torque), substep));
    mover->inverse_mass = (float)(1 / body->mass);
    for (int i = 0; i < 3; i++)
        to_floats(mover->inverse_inertia[i], inverse.columns[i]);
    return step->mover_of[index] = step->mover_count++;
}

static const RigidBox *sprung_box(const Step *step, const Collision *collision) {
    for (int side = 1; side >= 0; side--) {
        const RigidBody *body = body_of(step, collision, side);
        if (body && body->shape->boxes[collision->boxes[side]].spring > 0)
            return &body->shape->boxes[collision->boxes[side]];
    }
    return NULL;
}

// The kernel takes a spring as a frequency, for the mass that the contact feels.
static void fit_spring(const Step *step, const RigidBox *box, Constraint *out) {
    double give = 0;
    for (int side = 0; side < 2; side++) {
        const Mover *mover = &step->movers[out->movers[side]];
        Vec3 lever = vec3_cross(of_floats(out->arms[side]), of_floats(out->normal));
        give += mover->inverse_mass;
        for (int i = 0; i < 3; i++)
            give += lever.at[i] * vec3_dot(of_floats(mover->inverse_inertia[i]), lever);
    }
    double omega = sqrt(box->spring * give);
    out->sprung = true;
    out->hertz = (float)(omega / TAU);
    out->damping = (float)(box->damping * give / (2 * omega + 1e-9));
}

// A body that covers more than its own size in a step could meet a push at its corners by spinning,
// and slip through. So it is pushed at its centre.
static bool is_too_fast(const Step *step, const Collision *collision, int side) {
    const RigidBody *body = body_of(step, collision, side),
                    *other = body_of(step, collision, 1 - side);
    Vec3 closing = other ? vec3_sub(body->velocity, other->velocity) : body->velocity;
    return fabs(vec3_dot(closing, collision->contact.normal)) * step->seconds >
           body->shape->nodes->radius;
}

static void make_constraint(Step *step, Collision *collision, Constraint *out) {
    Contact *contact = &collision->contact;
    ContactPoint middle = {.gap = INFINITY};
    EACH_OF (point, contact->points, contact->count)
        middle = (ContactPoint){vec3_along(middle.at, point->at, 1.0 / contact->count),
                                maths_min(middle.gap, point->gap)};
    const RigidBox *sprung = sprung_box(step, collision);
    bool one_point = sprung != NULL;
    double friction = 1;
    for (int side = 0; side < 2; side++) {
        const RigidBody *body = body_of(step, collision, side);
        out->movers[side] = need_mover(step, collision->bodies[side]);
        const Prism *prism = body ? body->shape->boxes[collision->boxes[side]].prism : NULL;
        friction *= prism ? prism->friction : body ? body->friction : GROUND_FRICTION;
        if (body && is_too_fast(step, collision, side))
            one_point = true;
        else if (body)
            to_floats(out->arms[side], vec3_sub(middle.at, body->pose.position));
    }
    if (one_point)
        *contact = (Contact){contact->normal, {middle}, 1};
    for (int i = 0; i < CONTACT_POINTS; i++) {
        out->gaps[i] = i < contact->count ? (float)contact->points[i].gap : 1e9F;
        if (i < contact->count)
            to_floats(out->offsets[i], vec3_sub(contact->points[i].at, middle.at));
    }
    to_floats(out->normal, contact->normal);
    to_floats(out->tangent, vec3_perpendicular(contact->normal));
    out->friction = (float)sqrt(friction);
    out->hertz = HARD_HERTZ;
    out->damping = HARD_DAMPING;
    if (sprung)
        fit_spring(step, sprung, out);
}

static const Memory *find_memory(Memories *old, uint64_t key) {
    int count = array_count(old->items), at = old->next;
    if (at >= count || old->items[at].key != key) {
        if (!old->index) {
            hmdefault(old->index, -1);
            for (int i = 0; i < count; i++)
                hmput(old->index, old->items[i].key, i);
        }
        if ((at = hmget(old->index, key)) < 0)
            return NULL;
    }
    old->next = at + 1;
    return &old->items[at];
}

// Starts each point from what the same one pushed with last tick, which is what holds a pile still.
static void recall(Solver *solver, const Step *step, const Collision *collision,
                   Constraint *constraint) {
    const RigidBody *first = body_of(step, collision, 0), *second = body_of(step, collision, 1);
    uint64_t boxes = (uint64_t)collision->boxes[0] << 32 | (uint32_t)collision->boxes[1];
    uint64_t key =
        hash_word(hash_word((uint64_t)(first ? first->id : 0) << 32 | second->id, 0), boxes);
    Memory fresh = {key & ~(UINT64_C(1) << 31)}; // see lattice_id
    const Memory *old = find_memory(&solver->old, fresh.key);
    if (old) {
        constraint->impulses = old->impulses;
        memset(constraint->impulses.normal, 0, sizeof constraint->impulses.normal);
    }
    for (int i = 0, taken = 0; i < collision->contact.count; i++) {
        Vec3 point = vec3_sub(collision->contact.points[i].at, second->pose.position);
        to_floats(fresh.points[i], point);
        for (int tried = 0; old && tried < CONTACT_POINTS; tried++) {
            int k = (i + tried) % CONTACT_POINTS;
            Vec3 moved = vec3_sub(point, of_floats(old->points[k]));
            if (!(taken >> k & 1) &&
                vec3_dot(moved, moved) < SAME_POINT_METRES * SAME_POINT_METRES) {
                constraint->impulses.normal[i] = old->impulses.normal[k];
                taken |= 1 << k;
                break;
            }
        }
    }
    arrput(solver->fresh.items, fresh);
}

// The first colour that neither body has. A body with more contacts than a mask has bits takes the
// next after its last.
static int colour_all(Solver *solver, const Step *step, Constraint *constraints, int count) {
    uint64_t *used = ARENA_NEW(&solver->scratch, uint64_t, step->mover_count);
    int *beyond = ARENA_NEW(&solver->scratch, int, step->mover_count), colours = 0;
    EACH_OF (constraint, constraints, count) {
        int a = constraint->movers[0], b = constraint->movers[1];
        uint64_t taken = used[a] | used[b];
        int colour =
            ~taken ? __builtin_ctzll(~taken) : QUICK_COLOURS + int_max(beyond[a], beyond[b]);
        if (colour < QUICK_COLOURS) {
            used[a] |= UINT64_C(1) << colour;
            used[b] |= UINT64_C(1) << colour;
        } else {
            beyond[a] = beyond[b] = colour - QUICK_COLOURS + 1;
        }
        used[0] = 0;
        beyond[0] = 0;
        for (; colours <= colour; colours++) {
            if (colours == array_count(solver->colours))
                arrput(solver->colours, (Colour){0});
            array_clear(solver->colours[colours].constraints);
        }
        arrput(solver->colours[colour].constraints, constraint);
    }
    return colours;
}

static double fastest_point(const RigidBody *body) {
    return vec3_length(body->velocity) + vec3_length(body->spin) * rigid_reach(body);
}

// Also finds the drift, which only bodies that touch nothing fixed can share.
static void wake_the_struck(const Solver *solver, Step *step) {
    bool anchored = false;
    array_each (collision, solver->collisions) {
        for (int side = 0; side < 2; side++) {
            RigidBody *body = body_of(step, collision, side);
            if (body && body->asleep && step->speeds[collision->bodies[1 - side]] > STILL_SPEED * 2)
                rigid_wake(body);
            anchored |= !body || !rigid_is_moving(body);
        }
    }
    if (solver->collisions && array_count(solver->collisions) > 0 && !anchored)
        step->drift = body_of(step, solver->collisions, 0)->velocity;
}

static Vec3 middle_of_nearest(const Contact *contact) {
    double least = INFINITY, count = 0;
    Vec3 sum = {0};
    EACH_OF (point, contact->points, contact->count)
        least = maths_min(least, point->gap);
    EACH_OF (point, contact->points, contact->count) {
        if (point->gap < least + SAME_POINT_METRES) {
            sum = vec3_add(sum, point->at);
            count++;
        }
    }
    return vec3_scale(sum, 1 / count);
}

// Before the bodies take their new velocities.
static void report(Solver *solver, const Step *step, const Collision *collision) {
    RigidBody *bodies[2] = {body_of(step, collision, 0), body_of(step, collision, 1)};
    const Contact *contact = &collision->contact;
    Impact worst = {.speed = TOUCH_SPEED};
    bodies[1]->touching = true;
    if (bodies[0])
        bodies[0]->touching = true;
    if (step->speeds[collision->bodies[1]] + (bodies[0] ? step->speeds[collision->bodies[0]] : 0) <
        TOUCH_SPEED)
        return;
    EACH_OF (point, contact->points, contact->count) {
        Vec3 closing = vec3_sub(bodies[0] ? rigid_velocity_at(bodies[0], point->at) : vec3(0, 0, 0),
                                rigid_velocity_at(bodies[1], point->at));
        if (vec3_dot(closing, contact->normal) > worst.speed)
            worst = (Impact){.point = point->at, .speed = vec3_dot(closing, contact->normal)};
    }
    for (int side = 0; side < 2 && worst.speed > TOUCH_SPEED; side++)
        if (bodies[side])
            arrput(solver->impacts,
                   ((Impact){bodies[side], bodies[1 - side],
                             bodies[side]->shape->boxes[collision->boxes[side]].tag, worst.point,
                             vec3_scale(contact->normal, side ? 1 : -1), worst.speed,
                             middle_of_nearest(contact)}));
}

static void move_body(const Step *step, RigidBody *body, const Mover *mover) {
    if (mover == step->movers) {
        Vec3 gained = vec3_scale(body->acceleration, step->seconds);
        body->pose.position =
            vec3_along(body->pose.position, vec3_along(body->velocity, gained, 0.5), step->seconds);
        body->velocity = vec3_add(body->velocity, gained);
        rigid_tumble(body, step->seconds);
    } else {
        body->pose.position = vec3_add(
            body->pose.position, vec3_along(of_floats(mover->moved), step->drift, step->seconds));
        body->velocity = vec3_add(step->drift, of_floats(mover->velocity));
        // It keeps its angular momentum as it turns, and so not quite its spin.
        body->spin = of_floats(mover->spin);
        Vec3 momentum = rigid_angular_momentum(body);
        body->pose.rotation = quat_advance(body->pose.rotation, of_floats(mover->turned));
        body->spin = rigid_spin_from(body, momentum);
    }
    bool still = !body->never_sleeps && (body->touching || body->floating) &&
                 fastest_point(body) < maths_max(body->still_speed, STILL_SPEED);
    body->still_seconds = still ? body->still_seconds + step->seconds : 0;
    body->asleep = body->still_seconds > STILL_SECONDS;
    if (body->asleep)
        body->velocity = body->spin = vec3(0, 0, 0);
}

void solver_step(Solver *solver, RigidBody *const *bodies, int count, const Field *ground,
                 double seconds) {
    Arena *scratch = &solver->scratch;
    arena_reset(scratch);
    array_clear(solver->collisions);
    array_clear(solver->impacts);
    collide_all(bodies, count, ground, seconds, scratch, &solver->collisions);

    Step step = {bodies,
                 count,
                 seconds,
                 .mover_of = ARENA_NEW(scratch, int, count),
                 .movers = ARENA_NEW(scratch, Mover, count + 1),
                 .mover_count = 1};
    step.speeds = ARENA_NEW(scratch, double, count);
    for (int i = 0; i < count; i++)
        step.speeds[i] = fastest_point(bodies[i]);
    wake_the_struck(solver, &step);
    int contacts = array_count(solver->collisions), first_memory = array_count(solver->fresh.items);
    Constraint *constraints = ARENA_NEW(scratch, Constraint, contacts);
    for (int i = 0; i < contacts; i++) {
        make_constraint(&step, &solver->collisions[i], &constraints[i]);
        recall(solver, &step, &solver->collisions[i], &constraints[i]);
    }
    int colours = colour_all(solver, &step, constraints, contacts);
    KERNEL_CALL(constraints_solve)
    (step.movers, step.mover_count, solver->colours, colours, (float)seconds, scratch);

    EACH_OF (body, bodies, count)
        (*body)->touching = (*body)->asleep;
    for (int i = 0; i < contacts; i++) {
        solver->fresh.items[first_memory + i].impulses = constraints[i].impulses;
        if (constraints[i].strongest > 0)
            report(solver, &step, &solver->collisions[i]);
    }
    for (int i = 0; i < count; i++)
        if (rigid_is_moving(bodies[i]))
            move_body(&step, bodies[i], &step.movers[step.mover_of[i]]);
}
