#include "field/planets.h"
#include "physics/walker.h"

static const WalkerShape SHAPE = {2, 0.4, 0.57};
static const double STEP = 1.0 / 60;

// Gravity may lean, which makes level ground a slope.
static void fall(Walker *walker, const Field *field, Vec3 up, int steps) {
    for (int step = 0; step < steps; step++) {
        if (!walker->grounded)
            walker->velocity = vec3_along(walker->velocity, up, -9 * STEP);
        walker_move(walker, SHAPE, &(Solids){field}, up, STEP);
    }
}

static Vec3 leaning(double degrees) {
    return vec3(maths_sin(degrees * DEGREE), maths_cos(degrees * DEGREE), 0);
}

TEST(it_lands_and_stays_put_on_a_slope_but_slides_off_a_cliff) {
    Field field = test_field(test_ball(5000));
    Walker walker = {vec3(0, 5003, 0)};
    fall(&walker, &field, leaning(40), 120);
    assert_true(walker.grounded);
    Vec3 rest = walker.position;
    fall(&walker, &field, leaning(40), 36000);
    assert_near(vec3_distance(walker.position, rest), 0, 0.001);
    fall(&walker, &field, leaning(65), 120);
    assert_false(walker.grounded);
    assert_true(vec3_distance(walker.position, rest) > 5);
    test_field_free(&field);
}

TEST(running_at_a_cliff_does_not_climb_it) {
    Field field = test_field(test_ball(5000));
    Vec3 up = leaning(65), inward = vec3_tangent(vec3(0, -1, 0), up);
    Walker walker = {vec3(0, 5000.3, 0)};
    double start = vec3_dot(walker.position, up);
    for (int step = 0; step < 120; step++) {
        walker.velocity = vec3_along(vec3_scale(inward, 8), up, vec3_dot(walker.velocity, up));
        fall(&walker, &field, up, 1);
    }
    assert_true(vec3_dot(walker.position, up) < start);
    test_field_free(&field);
}

TEST(it_keeps_to_the_ground_running_downhill) {
    Field field = test_field(test_ball(5000));
    Vec3 up = leaning(35);
    Walker walker = {vec3(0, 5000.5, 0)};
    fall(&walker, &field, up, 60);
    for (int step = 0; step < 120; step++) {
        walker.velocity = vec3_scale(vec3_tangent(vec3(0, 1, 0), up), 8);
        fall(&walker, &field, up, 1);
        assert_true(walker.grounded);
    }
    test_field_free(&field);
}

TEST(at_orbital_speed_it_stops_at_a_wall_one_sample_thick) {
    Field field = test_field(test_ball(200));
    test_raise_thin_wall(field.layers[0].ground);
    for (int start = 0; start < 20; start++) {
        Walker walker = {vec3(start * 0.37, 225, 0), vec3(7900, 0, 0)};
        walker_move(&walker, SHAPE, &(Solids){&field}, vec3(0, 1, 0), STEP);
        assert_near(walker.position.x, 60 - 0.15 - SHAPE.radius, 0.1);
        FieldHit hit;
        assert_true(field_sweep(&field, STOPS_BODIES, vec3(start * 0.37, 225, 0), vec3(1, 0, 0),
                                130, 0.05, &hit));
        assert_near(hit.point.x, 59.85, 0.1);
    }
    test_field_free(&field);
}

TEST(it_moves_alike_on_a_large_world_and_on_the_largest) {
    Vec3 ends[2];
    for (int i = 0; i < 2; i++) {
        double radius = i ? 6370998 : 60000;
        Field field = test_field(test_ball(radius));
        brush_apply(field.layers[0].ground, (Brush){BRUSH_DIG, vec3(6, radius + 2, 1), 4});
        Walker walker = {vec3(0, radius + 1, 0)};
        for (int step = 0; step < 180; step++) {
            walker.velocity.x = 2;
            fall(&walker, &field, vec3(0, 1, 0), 1);
        }
        ends[i] = vec3_sub(walker.position, vec3(0, radius, 0));
        test_field_free(&field);
    }
    assert_true(ends[0].y < -1);
    assert_near(vec3_distance(ends[0], ends[1]), 0, 0.02);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_lands_and_stays_put_on_a_slope_but_slides_off_a_cliff),
        cmocka_unit_test(running_at_a_cliff_does_not_climb_it),
        cmocka_unit_test(it_keeps_to_the_ground_running_downhill),
        cmocka_unit_test(at_orbital_speed_it_stops_at_a_wall_one_sample_thick),
        cmocka_unit_test(it_moves_alike_on_a_large_world_and_on_the_largest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
