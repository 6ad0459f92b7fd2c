// One constraint to a lane. Each has a row for each point, and three for friction at its middle:
// two sliding and one twisting.
#include "base/lanes.h"
#include "physics/constraint.h"

// Overlaps are pushed apart no faster than this, in m/s, and not at all when under the slop.
static const float PUSH_SPEED = 3, SLOP_METRES = 0.001F;

typedef struct Vectors {
    Floats x, y, z;
} Vectors;

typedef struct Row {
    Vectors levers[2]; // the twist on each body from a unit impulse
    Vectors spins[2];  // the spin that that gives it
    Floats mass, impulse;
} Row;

typedef struct Batch {
    Mover *movers[2][LANES];
    Floats inverse_mass[2];
    Vectors normal, tangents[2];
    Row points[CONTACT_POINTS], sliding[2], twisting;
    Floats first_gaps[CONTACT_POINTS], gaps[CONTACT_POINTS], radii[CONTACT_POINTS];
    Floats friction, bias_rate, mass_share, impulse_share, strongest;
    Ints sprung;
    Constraint *constraints[LANES];
} Batch;

typedef struct Velocities {
    Vectors linear[2], angular[2];
} Velocities;

// A vector of one expression for each `lane`.
#define GATHER(expression)                                                                 \
    ({                                                                                     \
        Floats gathered;                                                                   \
        _Pragma("GCC unroll 16") for (int lane = 0; lane < LANES; lane++) gathered[lane] = \
            (expression);                                                                  \
        gathered;                                                                          \
    })
#define GATHER3(triple) ((Vectors){GATHER((triple)[0]), GATHER((triple)[1]), GATHER((triple)[2])})

static inline Floats dot(Vectors a, Vectors b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vectors cross(Vectors a, Vectors b) {
    return (Vectors){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline Vectors along(Vectors from, Vectors direction, Floats distance) {
    return (Vectors){from.x + direction.x * distance, from.y + direction.y * distance,
                     from.z + direction.z * distance};
}

static inline Vectors minus(Vectors a, Vectors b) {
    return (Vectors){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Velocities load_velocities(const Batch *batch) {
    Velocities v;
    for (int side = 0; side < 2; side++) {
        v.linear[side] = GATHER3(batch->movers[side][lane]->velocity);
        v.angular[side] = GATHER3(batch->movers[side][lane]->spin);
    }
    return v;
}

static inline void store_velocities(const Batch *batch, const Velocities *v) {
    for (int side = 0; side < 2; side++) {
        for (int lane = 0; lane < LANES; lane++) {
            Mover *mover = batch->movers[side][lane];
            const Vectors *linear = &v->linear[side], *angular = &v->angular[side];
            memcpy(mover->velocity, (float[]){linear->x[lane], linear->y[lane], linear->z[lane]},
                   sizeof mover->velocity);
            memcpy(mover->spin, (float[]){angular->x[lane], angular->y[lane], angular->z[lane]},
                   sizeof mover->spin);
        }
    }
}

static inline Floats turning_rate(const Row *row, const Velocities *v) {
    return dot(row->levers[1], v->angular[1]) - dot(row->levers[0], v->angular[0]);
}

// How fast the second body moves along a row, as seen from the first.
static inline Floats rate(const Row *row, Vectors direction, const Velocities *v) {
    return dot(direction, minus(v->linear[1], v->linear[0])) + turning_rate(row, v);
}

static inline void turn(const Row *row, Floats impulse, Velocities *v) {
    v->angular[0] = along(v->angular[0], row->spins[0], -impulse);
    v->angular[1] = along(v->angular[1], row->spins[1], impulse);
}

static inline void push(const Batch *batch, const Row *row, Vectors direction, Floats impulse,
                        Velocities *v) {
    v->linear[0] = along(v->linear[0], direction, -impulse * batch->inverse_mass[0]);
    v->linear[1] = along(v->linear[1], direction, impulse * batch->inverse_mass[1]);
    turn(row, impulse, v);
}

static inline void prepare_row(Row *row, const Vectors inertias[2][3], Floats inverse_mass) {
    for (int side = 0; side < 2; side++) {
        Vectors lever = row->levers[side];
        row->spins[side] = (Vectors){dot(inertias[side][0], lever), dot(inertias[side][1], lever),
                                     dot(inertias[side][2], lever)};
        inverse_mass += dot(lever, row->spins[side]);
    }
    row->mass = floats_where(inverse_mass > 0, 1 / inverse_mass);
}

static void prepare_rows(Batch *batch) {
    Constraint *const *from = batch->constraints;
    Vectors inertias[2][3], arms[2], friction = GATHER3(from[lane]->impulses.friction);
    for (int side = 0; side < 2; side++) {
        batch->inverse_mass[side] = GATHER(batch->movers[side][lane]->inverse_mass);
        arms[side] = GATHER3(from[lane]->arms[side]);
        for (int i = 0; i < 3; i++)
            inertias[side][i] = GATHER3(batch->movers[side][lane]->inverse_inertia[i]);
    }
    Floats inverse_mass = batch->inverse_mass[0] + batch->inverse_mass[1];
    for (int i = 0; i < CONTACT_POINTS; i++) {
        Vectors offset = GATHER3(from[lane]->offsets[i]);
        for (int side = 0; side < 2; side++)
            batch->points[i].levers[side] =
                cross(along(arms[side], offset, floats_all(1)), batch->normal);
        prepare_row(&batch->points[i], inertias, inverse_mass);
        batch->points[i].impulse = GATHER(from[lane]->impulses.normal[i]);
        batch->gaps[i] = batch->first_gaps[i] = GATHER(from[lane]->gaps[i]) + SLOP_METRES;
        batch->radii[i] = floats_sqrt(dot(offset, offset));
    }
    for (int i = 0; i < 2; i++) {
        for (int side = 0; side < 2; side++)
            batch->sliding[i].levers[side] = cross(arms[side], batch->tangents[i]);
        prepare_row(&batch->sliding[i], inertias, inverse_mass);
        batch->sliding[i].impulse = dot(friction, batch->tangents[i]);
        batch->twisting.levers[i] = batch->normal;
    }
    prepare_row(&batch->twisting, inertias, floats_all(0));
    batch->twisting.impulse = GATHER(from[lane]->impulses.twist);
}

static void prepare(Batch *batch, Mover *movers, float substep) {
    Constraint *const *from = batch->constraints;
    for (int side = 0; side < 2; side++)
        for (int lane = 0; lane < LANES; lane++)
            batch->movers[side][lane] = &movers[from[lane]->movers[side]];
    batch->normal = GATHER3(from[lane]->normal);
    batch->tangents[0] = GATHER3(from[lane]->tangent);
    batch->tangents[1] = cross(batch->normal, batch->tangents[0]);
    batch->friction = GATHER(from[lane]->friction);
    batch->sprung = GATHER(from[lane]->sprung) > 0;
    batch->strongest = floats_all(0);
    // A damped spring, integrated implicitly and scaled to each row's own mass.
    Floats omega = GATHER(from[lane]->hertz) * (float)TAU;
    Floats damped = 2 * GATHER(from[lane]->damping) + omega * substep,
           stiff = omega * substep * damped;
    batch->bias_rate = floats_where(damped > 0, omega / damped);
    batch->impulse_share = 1 / (1 + stiff);
    batch->mass_share = stiff * batch->impulse_share;
    prepare_rows(batch);
}

static void warm_start(const Batch *batch) {
    Velocities v = load_velocities(batch);
    for (int i = 0; i < CONTACT_POINTS; i++)
        push(batch, &batch->points[i], batch->normal, batch->points[i].impulse, &v);
    for (int i = 0; i < 2; i++)
        push(batch, &batch->sliding[i], batch->tangents[i], batch->sliding[i].impulse, &v);
    turn(&batch->twisting, batch->twisting.impulse, &v);
    store_velocities(batch, &v);
}

static void measure_gaps(Batch *batch) {
    Velocities moves;
    for (int side = 0; side < 2; side++) {
        moves.linear[side] = GATHER3(batch->movers[side][lane]->moved);
        moves.angular[side] = GATHER3(batch->movers[side][lane]->turned);
    }
    for (int i = 0; i < CONTACT_POINTS; i++)
        batch->gaps[i] = batch->first_gaps[i] + rate(&batch->points[i], batch->normal, &moves);
}

static inline void solve_friction(Batch *batch, Floats load, Floats twist_load, Velocities *v) {
    Row *rows = batch->sliding, *twisting = &batch->twisting;
    Floats most = batch->friction * twist_load;
    Floats twist = floats_min(
        floats_max(twisting->impulse - twisting->mass * turning_rate(twisting, v), -most), most);
    turn(twisting, twist - twisting->impulse, v);
    twisting->impulse = twist;

    Floats wanted[2];
    for (int i = 0; i < 2; i++)
        wanted[i] = rows[i].impulse - rows[i].mass * rate(&rows[i], batch->tangents[i], v);
    Floats size = floats_sqrt(wanted[0] * wanted[0] + wanted[1] * wanted[1]);
    Floats share = floats_min(batch->friction * load / (size + 1e-20F), floats_all(1));
    for (int i = 0; i < 2; i++) {
        push(batch, &rows[i], batch->tangents[i], wanted[i] * share - rows[i].impulse, v);
        rows[i].impulse = wanted[i] * share;
    }
}

static void solve(Batch *batch, float substep, bool relaxing) {
    Velocities v = load_velocities(batch);
    Ints springy = relaxing ? batch->sprung : ~(Ints){0};
    Floats load = {0}, twist_load = {0};
    for (int i = 0; i < CONTACT_POINTS; i++) {
        Row *row = &batch->points[i];
        Floats gap = batch->gaps[i];
        // A gap may close, but only just. An overlap is a spring.
        Ints soft = springy & (gap <= 0);
        Floats bias =
            floats_max(gap, floats_all(0)) * (1 / substep) +
            floats_where(soft, floats_max(gap * batch->bias_rate, floats_all(-PUSH_SPEED)));
        Floats mass = row->mass * (1 + floats_where(soft, batch->mass_share - 1));
        Floats kept = row->impulse * (1 - floats_where(soft, batch->impulse_share));
        Floats impulse =
            floats_max(kept - mass * (rate(row, batch->normal, &v) + bias), floats_all(0));
        // A real spring does nothing until it is pressed.
        impulse = floats_where(soft | ~batch->sprung, impulse);
        push(batch, row, batch->normal, impulse - row->impulse, &v);
        row->impulse = impulse;
        load += impulse;
        twist_load += impulse * batch->radii[i];
    }
    batch->strongest = floats_max(batch->strongest, load);
    solve_friction(batch, load, twist_load, &v);
    store_velocities(batch, &v);
}

static void keep_impulses(const Batch *batch) {
    Vectors friction = along(along((Vectors){0}, batch->tangents[0], batch->sliding[0].impulse),
                             batch->tangents[1], batch->sliding[1].impulse);
    for (int lane = 0; lane < LANES; lane++) {
        Constraint *constraint = batch->constraints[lane];
        constraint->impulses =
            (Impulses){.friction = {friction.x[lane], friction.y[lane], friction.z[lane]},
                       .twist = batch->twisting.impulse[lane]};
        for (int i = 0; i < CONTACT_POINTS; i++)
            constraint->impulses.normal[i] = batch->points[i].impulse[lane];
        constraint->strongest = batch->strongest[lane];
    }
}

static void substep_all(Mover *movers, int mover_count, Batch *batches, int count, float substep) {
    EACH_OF (mover, movers, mover_count) {
        for (int i = 0; i < 3; i++) {
            mover->velocity[i] += mover->speeding[i];
            mover->spin[i] += mover->spinning[i];
        }
    }
    EACH_OF (batch, batches, count)
        warm_start(batch);
    EACH_OF (batch, batches, count)
        solve(batch, substep, false);
    EACH_OF (mover, movers, mover_count) {
        for (int i = 0; i < 3; i++) {
            mover->moved[i] += mover->velocity[i] * substep;
            mover->turned[i] += mover->spin[i] * substep;
        }
    }
    EACH_OF (batch, batches, count) {
        measure_gaps(batch);
        solve(batch, substep, true);
    }
}

void KERNEL(constraints_solve)(Mover *movers, int mover_count, const Colour *colours,
                               int colour_count, float seconds, Arena *scratch) {
    int count = 0;
    EACH_OF (colour, colours, colour_count)
        count += (array_count(colour->constraints) + LANES - 1) / LANES;
    char *room = arena_alloc(scratch, sizeof(Batch) * (size_t)count + _Alignof(Batch));
    Batch *batches = (Batch *)(room + (-(uintptr_t)room & (_Alignof(Batch) - 1))), *batch = batches;
    Constraint idle = {0};
    EACH_OF (colour, colours, colour_count) {
        for (int first = 0; first < array_count(colour->constraints); first += LANES, batch++) {
            for (int lane = 0; lane < LANES; lane++)
                batch->constraints[lane] = first + lane < array_count(colour->constraints)
                                               ? colour->constraints[first + lane]
                                               : &idle;
            prepare(batch, movers, seconds / SUBSTEPS);
        }
    }
    for (int step = 0; step < SUBSTEPS; step++)
        substep_all(movers, mover_count, batches, count, seconds / SUBSTEPS);
    EACH_OF (done, batches, count)
        keep_impulses(done);
}
