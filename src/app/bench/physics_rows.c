#include "app/bench/bench.h"
#include "physics/solver.h"

enum { PILE_SIDE = 10, PILE_BOXES = PILE_SIDE * PILE_SIDE * PILE_SIDE, PILE_STEPS = 600 };

static RigidShape box_shape(Vec3 half) {
    RigidShape shape = {0};
    arrput(shape.boxes, ((RigidBox){POSE_IDENTITY, half}));
    rigid_shape_build(&shape);
    return shape;
}

// The floor is the last body.
static void stack_pile(RigidBody *bodies, const RigidShape *cube, const RigidShape *floor) {
    IntBox places = {.high = int3(PILE_SIDE - 1, PILE_SIDE - 1, PILE_SIDE - 1)};
    uint32_t id = 0;
    box_each (at, places) {
        *bodies++ =
            (RigidBody){++id,
                        cube,
                        .mass = 1,
                        .inertia = rigid_box_inertia(1, cube->boxes->half),
                        .friction = 0.5,
                        .pose = {vec3_along(vec3(0, 0.6, 0), vec3_of_int3(at), 1.1), QUAT_IDENTITY},
                        .acceleration = vec3(0, -9.81, 0),
                        .never_sleeps = true};
    }
    *bodies = (RigidBody){++id, floor, .friction = 0.5, .pose = {vec3(0, -1, 0), QUAT_IDENTITY}};
}

static bool physics_pile(Bench *bench, Error *error) {
    RigidShape cube = box_shape(vec3(0.5, 0.5, 0.5)), floor = box_shape(vec3(50, 1, 50));
    RigidBody *bodies = MEMORY_NEW(RigidBody, PILE_BOXES + 1), *listed[PILE_BOXES + 1];
    for (int i = 0; i <= PILE_BOXES; i++)
        listed[i] = &bodies[i];
    bench->repeats = PILE_STEPS;
    bench->count = PILE_BOXES;
    while (bench_round(bench)) {
        stack_pile(bodies, &cube, &floor);
        Solver *solver = solver_create();
        for (int step = 0; step < PILE_STEPS; step++) {
            solver_begin_tick(solver);
            solver_step(solver, listed, PILE_BOXES + 1, NULL, 1.0 / 60);
        }
        solver_destroy(solver);
    }
    double fastest = 0;
    EACH_OF (body, bodies, PILE_BOXES)
        fastest = maths_max(fastest, vec3_length(body->velocity));
    memory_free(bodies);
    rigid_shape_free(&cube);
    rigid_shape_free(&floor);
    return fastest < 0.25 || error_set(error, ERROR_CONTENT, NULL, 0,
                                       "the pile did not settle: it ends at %g m/s", fastest);
}

const BenchRow PHYSICS_BENCH[] = {
    {"physics.pile", "boxes, each step timed", physics_pile},
    {0},
};
