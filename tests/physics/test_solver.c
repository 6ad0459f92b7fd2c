#include "field/planets.h"
#include "physics/solver.h"

static const double STEP = 1.0 / 60;

typedef struct Yard {
    Solver *solver;
    RigidBody **bodies;
    const Field *ground;
    Vec3 gravity;
    double hardest; // impact so far
} Yard;

static RigidBody *add_box(Yard *yard, Vec3 half, double mass, Vec3 position) {
    RigidShape *shape = ARENA_NEW(test_arena(), RigidShape, 1);
    arrput(shape->boxes, ((RigidBox){POSE_IDENTITY, half}));
    rigid_shape_build(shape);
    RigidBody *body = ARENA_NEW(test_arena(), RigidBody, 1);
    *body = (RigidBody){(uint32_t)array_count(yard->bodies) + 1,
                        shape,
                        .mass = mass,
                        .inertia = rigid_box_inertia(mass, half),
                        .friction = 0.6,
                        .pose = {position, QUAT_IDENTITY}};
    arrput(yard->bodies, body);
    return body;
}

static RigidBody *add_cube(Yard *yard, Vec3 position) {
    return add_box(yard, vec3(0.5, 0.5, 0.5), 10, position);
}

static Yard floored_yard(void) {
    Yard yard = {solver_create(), .gravity = vec3(0, -9.8, 0)};
    add_box(&yard, vec3(200, 1, 200), 0, vec3(0, -1, 0));
    return yard;
}

static void run(Yard *yard, double seconds) {
    for (int step = 0; step < seconds / STEP; step++) {
        array_each (body, yard->bodies)
            (*body)->acceleration = yard->gravity;
        solver_begin_tick(yard->solver);
        solver_step(yard->solver, yard->bodies, array_count(yard->bodies), yard->ground, STEP);
        array_each (impact, solver_impacts(yard->solver))
            yard->hardest = maths_max(yard->hardest, impact->speed);
    }
}

static void close_yard(Yard *yard) {
    array_each (body, yard->bodies)
        rigid_shape_free((RigidShape *)(*body)->shape);
    arrfree(yard->bodies);
    solver_destroy(yard->solver);
}

static Quat random_turn(Random *random) {
    Vec3 axis = random_direction(random);
    return quat_around(axis, random_between(random, 0, TAU));
}

TEST(a_dropped_box_reports_its_speed_comes_to_rest_flat_and_sleeps) {
    for (int seed = 0; seed < 20; seed++) {
        Yard yard = floored_yard();
        RigidBody *box = add_cube(&yard, vec3(0, 5.5, 0));
        box->pose.rotation = seed ? random_turn(&(Random){(uint64_t)seed}) : QUAT_IDENTITY;
        run(&yard, 6);
        assert_between(yard.hardest, 9.2, 10.1);
        assert_true(box->asleep);
        assert_near(box->pose.position.y, 0.5, 0.01);
        close_yard(&yard);
    }
}

TEST(a_tower_stands_until_it_is_struck) {
    Yard yard = floored_yard();
    RigidBody *top = NULL;
    for (int i = 0; i < 10; i++)
        top = add_cube(&yard, vec3(i % 2 * 0.05, 0.52 + i * 1.02, 0));
    run(&yard, 10);
    assert_true(top->asleep);
    assert_near(vec3_distance(top->pose.position, vec3(0.05, 9.5, 0)), 0, 0.05);
    add_box(&yard, vec3(0.5, 0.5, 0.5), 200, vec3(-4, 2.2, 0))->velocity = vec3(20, 0, 0);
    run(&yard, 6);
    assert_true(top->pose.position.y < 8);
    close_yard(&yard);
}

TEST(friction_holds_below_its_angle_and_slides_at_the_right_rate_above_it) {
    for (int degrees = 28; degrees <= 40; degrees += 12) {
        Yard yard = floored_yard();
        double sine = maths_sin(degrees * DEGREE), cosine = maths_cos(degrees * DEGREE);
        yard.gravity = vec3(9.8 * sine, -9.8 * cosine, 0);
        RigidBody *slab = add_box(&yard, vec3(1, 0.2, 1), 10, vec3(0, 0.2, 0));
        slab->never_sleeps = true;
        run(&yard, 3);
        assert_near(slab->velocity.x, maths_max(9.8 * (sine - 0.6 * cosine) * 3, 0), 0.1);
        close_yard(&yard);
    }
}

static Motion momentum_of(const Yard *yard, Vec3 drift) {
    Motion sum = {0}; // angular, then linear
    array_each (entry, yard->bodies) {
        const RigidBody *body = *entry;
        Vec3 linear = vec3_scale(vec3_sub(body->velocity, drift), body->mass);
        Vec3 about = vec3_sub(body->pose.position, yard->bodies[0]->pose.position);
        sum = motion_add(
            sum,
            (Motion){vec3_add(rigid_angular_momentum(body), vec3_cross(about, linear)), linear});
    }
    return sum;
}

TEST(bodies_that_meet_keep_their_momentum_even_at_orbital_speed) {
    for (int seed = 0; seed < 40; seed++) {
        Random random = {(uint64_t)seed};
        Vec3 drift = vec3(0, 0, seed % 2 ? 7800 : 0), place = vec3(seed % 2 ? 6.5e6 : 0, 0, 0);
        Yard yard = {solver_create()};
        RigidBody *heavy = add_box(&yard, vec3(1, 2, 1), 900, place);
        RigidBody *light = add_box(&yard, vec3(1, 0.5, 0.7), 300, vec3_add(place, vec3(6, 0.5, 0)));
        heavy->pose.rotation = random_turn(&random);
        light->pose.rotation = random_turn(&random);
        heavy->velocity = vec3_add(drift, vec3(1, 0, 0));
        light->velocity = vec3_add(drift, vec3(-3, 0, 0));
        Motion before = momentum_of(&yard, drift);
        run(&yard, 3);
        Motion after = momentum_of(&yard, drift);
        assert_between(yard.hardest, 2, 8); // a corner may whip round and hit again
        assert_near(vec3_distance(after.velocity, before.velocity), 0, 0.05);
        assert_near(vec3_distance(after.position, before.position), 0, 60); // of some thousands
        close_yard(&yard);
    }
}

TEST(a_small_box_at_orbital_speed_stops_at_a_thin_plate_and_passes_one_that_it_misses) {
    for (int start = 0; start < 20; start++) {
        Yard yard = {solver_create()};
        add_box(&yard, vec3(0.02, 3, 3), 0, vec3(500, 0, 0));
        RigidBody *hits = add_box(&yard, vec3(0.1, 0.1, 0.1), 1, vec3(start * 6.1, 0, 0));
        RigidBody *misses = add_box(&yard, vec3(0.1, 0.1, 0.1), 1, vec3(start * 6.1, 3.3, 0));
        hits->velocity = misses->velocity = vec3(7900, 0, 0);
        run(&yard, 0.1);
        assert_true(hits->pose.position.x < 500);
        assert_near(yard.hardest, 7900, 1);
        assert_near(misses->velocity.x, 7900, 0);
        close_yard(&yard);
    }
}

TEST(a_small_box_at_orbital_speed_stops_at_a_wall_of_ground_one_sample_thick) {
    Field field = test_field(test_ball(200));
    test_raise_thin_wall(field.layers[0].ground);
    for (int start = 0; start < 20; start++) {
        Yard yard = {solver_create(), .ground = &field};
        RigidBody *box = add_box(&yard, vec3(0.1, 0.1, 0.1), 1, vec3(-start * 6.1, 225, 0));
        box->velocity = vec3(7900, 0, 0);
        run(&yard, 0.1);
        assert_true(box->pose.position.x < 60);
        assert_near(yard.hardest, 7900, 1);
        close_yard(&yard);
    }
    test_field_free(&field);
}

TEST(boxes_dropped_on_hills_come_to_rest_on_top_of_them) {
    Random random = {3};
    Landform land = test_landform(0, 200);
    land.cave_depth = land.terraces = 0;
    Field field = test_field(test_ground_of(&land));
    for (int drop = 0; drop < 20; drop++) {
        Vec3 surface = random_surface(field.layers[0].ground, &random), up = vec3_unit(surface);
        Yard yard = {solver_create(), .ground = &field, .gravity = vec3_scale(up, -8)};
        RigidBody *box = add_box(&yard, vec3(3, 0.6, 2), 2000, vec3_along(surface, up, 8));
        box->pose.rotation = random_turn(&random);
        box->friction = 1;
        run(&yard, 20);
        assert_true(box->asleep);
        assert_between(field_distance(&field, STOPS_ALL, box->pose.position).distance, 0.3, 3.2);
        close_yard(&yard);
    }
    test_field_free(&field);
}

TEST(a_sprung_box_sinks_by_its_weight_over_its_stiffness) {
    Yard yard = floored_yard();
    RigidBody *foot = add_box(&yard, vec3(1, 0.5, 1), 1000, vec3(0, 0.6, 0));
    foot->shape->boxes->spring = 49000;
    foot->shape->boxes->damping = 9000;
    run(&yard, 5);
    assert_near(foot->pose.position.y, 0.5 - 0.2, 0.015);
    close_yard(&yard);
}

TEST(a_lopsided_body_tumbles_for_an_hour_with_its_momentum_and_energy) {
    RigidBody body = {.mass = 5,
                      .inertia = rigid_box_inertia(5, vec3(1, 2, 4)),
                      .pose = POSE_IDENTITY,
                      .spin = vec3(0.01, 2, 0.01)};
    Vec3 momentum = rigid_angular_momentum(&body);
    double energy = vec3_dot(momentum, body.spin), lowest = 1;
    for (int step = 0; step < 3600 * 60; step++) {
        rigid_tumble(&body, STEP);
        lowest = maths_min(lowest, quat_rotate(body.pose.rotation, vec3(0, 1, 0)).y);
    }
    assert_near(vec3_distance(rigid_angular_momentum(&body), momentum), 0, 1e-6);
    assert_near(vec3_dot(momentum, body.spin) / energy, 1, 0.002);
    assert_true(lowest < -0.9); // spin about the middle axis flips it over
}

static uint64_t hash_of_a_heap(void) {
    Random random = {8};
    Yard yard = floored_yard();
    for (int i = 0; i < 80; i++)
        add_cube(&yard, random_near(&random, vec3(0, 2 + i * 1.8, 0), 0.5));
    run(&yard, 8);
    uint64_t hash = 0;
    array_each (body, yard.bodies) {
        assert_true((*body)->mass == 0 || (*body)->pose.position.y > 0.45);
        hash = hash_bytes(hash, &(*body)->pose, sizeof(Pose));
    }
    close_yard(&yard);
    return hash;
}

TEST(a_heap_falls_the_same_way_at_every_vector_width) {
    assert_true(simd_use_lanes(4));
    uint64_t narrow = hash_of_a_heap();
    for (int lanes = 8; lanes <= 16 && simd_use_lanes(lanes); lanes *= 2)
        assert_int_equal(hash_of_a_heap(), narrow);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dropped_box_reports_its_speed_comes_to_rest_flat_and_sleeps),
        cmocka_unit_test(a_tower_stands_until_it_is_struck),
        cmocka_unit_test(friction_holds_below_its_angle_and_slides_at_the_right_rate_above_it),
        cmocka_unit_test(bodies_that_meet_keep_their_momentum_even_at_orbital_speed),
        cmocka_unit_test(
            a_small_box_at_orbital_speed_stops_at_a_thin_plate_and_passes_one_that_it_misses),
        cmocka_unit_test(a_small_box_at_orbital_speed_stops_at_a_wall_of_ground_one_sample_thick),
        cmocka_unit_test(boxes_dropped_on_hills_come_to_rest_on_top_of_them),
        cmocka_unit_test(a_sprung_box_sinks_by_its_weight_over_its_stiffness),
        cmocka_unit_test(a_lopsided_body_tumbles_for_an_hour_with_its_momentum_and_energy),
        cmocka_unit_test(a_heap_falls_the_same_way_at_every_vector_width),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
