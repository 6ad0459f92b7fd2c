#include "support/check.h"

#include "base/random.h"
#include "host/json.h"
#include "space/frame.h"

static Vec3 vector_at(const Value *sample, const char *key) {
    const ValueItem *items = value_get(sample, key)->items;
    return vec3(items[0].value->number, items[1].value->number, items[2].value->number);
}

static void assert_same_motion(Motion got, Motion wanted, double share) {
    assert_between(vec3_distance(got.position, wanted.position), 0,
                   share * vec3_length(wanted.position));
    assert_between(vec3_distance(got.velocity, wanted.velocity), 0,
                   share * vec3_length(wanted.velocity));
}

static double energy(double mu, Motion motion) {
    return vec3_dot(motion.velocity, motion.velocity) / 2 - mu / vec3_length(motion.position);
}

TEST(matches_solutions_worked_to_60_digits_forward_and_back) {
    Error error;
    const Value *samples =
        json_parse(test_arena(), test_read(SOURCE_DIR "/tests/data/orbits.json"), "orbits", &error);
    assert_ok(samples, &error);
    assert_int_equal(samples->count, 3);
    EACH_OF (item, samples->items, samples->count) {
        double mu = value_get(item->value, "mu")->number,
               seconds = value_get(item->value, "dt")->number;
        Motion start = {vector_at(item->value, "r0"), vector_at(item->value, "v0")};
        Motion end = {vector_at(item->value, "r"), vector_at(item->value, "v")};
        assert_same_motion(orbit_propagate(mu, start, seconds), end, 1e-9);
        assert_same_motion(orbit_propagate(mu, end, -seconds), start, 1e-9);
    }
}

TEST(every_conic_stays_finite_and_keeps_its_energy) {
    // With mu = 2 at distance 1, a speed of 2 is exactly a parabola.
    const double speeds[] = {0, 1e-9, 1, sqrt(2), 2 - 1e-12, 2, 2 + 1e-12, 3, 1e3};
    const Vec3 headings[] = {
        {{0, 0, 1}}, {{0, 0, -1}}, {{1, 0, 0}}, {{-1, 0, 0}}, {{-0.6, 0.8, 0}}};
    const double times[] = {0, 1e-300, 1e-9, 0.3, PI / 4, -7, 1e6, -1e12, 1e300};
    EACH_OF (speed, &speeds[0], COUNT_OF(speeds))
        EACH_OF (heading, &headings[0], COUNT_OF(headings))
            EACH_OF (time, &times[0], COUNT_OF(times)) {
                Motion start = {vec3(1, 0, 0), vec3_scale(*heading, *speed)};
                Motion end = orbit_propagate(2, start, *time);
                assert_true(isfinite(vec3_length(end.position) + vec3_length(end.velocity)));
                if (vec3_length(end.position) > 1e-3 && *speed < 10)
                    assert_near(energy(2, end), energy(2, start), 1e-6);
            }
}

TEST(a_straight_fall_starts_as_half_g_t_squared) {
    Motion end = orbit_propagate(4e14, (Motion){vec3(0, 1e7, 0)}, 1);
    assert_near(end.position.y, 1e7 - 2, 1e-6);
    assert_near(end.velocity.y, -4, 1e-5);
}

TEST(two_steps_lead_where_one_does) {
    Random random = {3};
    for (int i = 0; i < 3000; i++) {
        Motion start = {vec3_scale(random_direction(&random), 300)};
        start.velocity = random_direction(&random);
        start.velocity = vec3_scale(start.velocity, random_between(&random, 10, 90));
        double first = random_between(&random, -500, 500);
        double second = random_between(&random, -500, 500);
        assert_same_motion(orbit_propagate(3e5, orbit_propagate(3e5, start, first), second),
                           orbit_propagate(3e5, start, first + second), 1e-7);
    }
}

TEST(rails_are_prograde_and_repeat) {
    Orbit orbit = {1000, 0.25, 0.3, 1, 2, 0};
    double period = orbit_period(5e5, 1000);
    Motion start = orbit_at(&orbit, 5e5, 0);
    assert_near(vec3_length(start.position), 750, 1e-9);
    assert_near(vec3_length(orbit_at(&orbit, 5e5, period / 2).position), 1250, 1e-9);
    assert_near(vec3_unit(vec3_cross(start.position, start.velocity)).y, cos(0.3), 1e-12);
    assert_same_motion(orbit_at(&orbit, 5e5, 1000 * period), start, 1e-9);
    assert_same_motion(orbit_at(&orbit, 5e5, -37), orbit_propagate(5e5, start, -37), 1e-11);
}

static System planet_and_moon(double distance) {
    Body bodies[] = {
        {.parent = -1, .mu = 1e8, .day = 1000, .land.radius = 800},
        {.parent = 0, .mu = 3e5, .day = 600, .orbit = {distance}, .land.radius = 200},
        {.parent = 1, .mu = 1e4, .day = 700, .orbit = {1200, 0.02, 0.05, 1, 2, 3}, .tilt = 0.3},
    };
    return (System){.bodies = {arena_copy(test_arena(), bodies, sizeof bodies), COUNT_OF(bodies)}};
}

TEST(a_moon_is_seen_the_same_however_far_the_star_is) {
    System near = planet_and_moon(2e4), far = planet_and_moon(1e15);
    Frame moon = {2, FRAME_GROUND}, ground = {1, FRAME_GROUND};
    Pose seen = frame_pose(&near, moon, ground, 12345),
         seen_far = frame_pose(&far, moon, ground, 12345);
    assert_true(vec3_distance(seen.position, seen_far.position) == 0);
    Pose round_trip = pose_compose(seen, frame_pose(&near, ground, moon, 12345));
    assert_between(vec3_distance(pose_to_parent(round_trip, vec3(1, 2, 3)), vec3(1, 2, 3)), 0,
                   1e-9);
}

TEST(the_sun_goes_round_once_a_day) {
    System system = planet_and_moon(1e12);
    assert_near(frame_sunward(&system, BODY_HOME, 0).x, -1, 1e-9);
    assert_near(frame_sunward(&system, BODY_HOME, 150).z, -1, 1e-9);
    assert_near(frame_sunward(&system, BODY_HOME, 300).x, 1, 1e-9);
}

TEST(gravity_peaks_at_the_ground) {
    const Body *planet = &planet_and_moon(2e4).bodies.items[BODY_HOME];
    assert_near(body_gravity(planet, 0), 0, 0);
    assert_near(body_gravity(planet, 100), 3.75, 1e-12);
    assert_near(body_gravity(planet, 200), 7.5, 1e-12);
    assert_near(body_gravity(planet, 400), 1.875, 1e-12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(matches_solutions_worked_to_60_digits_forward_and_back),
        cmocka_unit_test(every_conic_stays_finite_and_keeps_its_energy),
        cmocka_unit_test(a_straight_fall_starts_as_half_g_t_squared),
        cmocka_unit_test(two_steps_lead_where_one_does),
        cmocka_unit_test(rails_are_prograde_and_repeat),
        cmocka_unit_test(a_moon_is_seen_the_same_however_far_the_star_is),
        cmocka_unit_test(the_sun_goes_round_once_a_day),
        cmocka_unit_test(gravity_peaks_at_the_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
