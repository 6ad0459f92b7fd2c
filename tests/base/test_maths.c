#include "support/check.h"

#include "base/pose.h"
#include "base/random.h"

enum { TRIALS = 20000 };

TEST(trigonometry_agrees_with_libm) {
    Random random = {1};
    for (int i = 0; i < TRIALS; i++) {
        double angle = random_between(&random, -1, 1) * (i % 2 ? 7 : 1e5);
        double x = random_between(&random, -1, 1);
        assert_near(maths_sin(angle), sin(angle), 1e-15);
        assert_near(maths_cos(angle), cos(angle), 1e-15);
        assert_near(maths_atan2(angle, x), atan2(angle, x), 2e-15);
        assert_near(maths_atan2(x, angle), atan2(x, angle), 2e-15);
        assert_near(maths_asin(x), asin(x), 2e-15);
        assert_near(maths_acos(x), acos(x), 2e-15);
    }
}

TEST(powers_agree_with_libm) {
    Random random = {2};
    for (int i = 0; i < TRIALS; i++) {
        double x = random_between(&random, -700, 700), base = random_unit(&random) * 100 + 1e-3;
        assert_near(maths_exp(x) / exp(x), 1, 1e-15);
        assert_near(maths_log(exp(x)), log(exp(x)), 1e-15 * (1 + fabs(x)));
        assert_near(maths_pow(base, x / 100) / pow(base, x / 100), 1, 5e-14);
    }
}

TEST(the_ends_of_each_range_are_tame) {
    assert_true(maths_exp(1e300) == INFINITY && maths_exp(-1e300) == 0);
    assert_true(maths_log(0) == -INFINITY && isnan(maths_log(-1)) && maths_log(1) == 0);
    assert_true(isnan(maths_sin(INFINITY)) && maths_atan2(0, 0) == 0);
    assert_near(maths_acos(-1.5), PI, 1e-15);
    assert_near(maths_asin(1.5), PI / 2, 1e-15);
}

// Saves depend on these bits. They are the published first outputs of SplitMix64 from 0.
TEST(random_numbers_never_change) {
    Random random = {0};
    assert_true(random_bits(&random) == 0xE220A8397B1DCDAFU);
    assert_true(random_bits(&random) == 0x6E789E6AA1B965F4U);
}

TEST(whole_random_numbers_reach_both_ends_evenly) {
    Random random = {3};
    int seen[5] = {0};
    for (int i = 0; i < TRIALS; i++)
        seen[random_int(&random, -2, 2) + 2]++;
    for (int i = 0; i < COUNT_OF(seen); i++)
        assert_near(seen[i], TRIALS / 5.0, TRIALS / 50.0);
}

TEST(a_hash_notices_every_byte_and_the_length) {
    char bytes[21] = {0};
    uint64_t plain = hash_bytes(0, bytes, sizeof bytes);
    assert_true(plain != hash_bytes(0, bytes, sizeof bytes - 1));
    for (int i = 0; i < COUNT_OF(bytes); i++) {
        bytes[i] = 1;
        assert_true(plain != hash_bytes(0, bytes, sizeof bytes));
        bytes[i] = 0;
    }
}

static Pose random_pose(Random *random) {
    Vec3 position = vec3_scale(random_direction(random), 100);
    Vec3 axis = random_direction(random);
    return (Pose){position, quat_around(axis, random_between(random, -PI, PI))};
}

TEST(poses_compose_and_invert) {
    Random random = {4};
    Vec3 point = vec3(1, -2, 3);
    for (int i = 0; i < 1000; i++) {
        Pose outer = random_pose(&random), inner = random_pose(&random);
        Pose both = pose_compose(outer, inner);
        Vec3 moved = pose_to_parent(outer, pose_to_parent(inner, point));
        assert_near(vec3_distance(pose_to_parent(both, point), moved), 0, 1e-11);
        assert_near(vec3_distance(pose_to_local(both, moved), point), 0, 1e-11);
        assert_near(vec3_distance(pose_to_parent(pose_inverse(both), moved), point), 0, 1e-11);
    }
}

TEST(looking_turns_minus_z_forward_even_along_up) {
    Random random = {5};
    for (int i = 0; i < 1000; i++) {
        Vec3 forward = random_direction(&random);
        Vec3 up = i % 2 ? forward : random_direction(&random);
        Vec3 turned = quat_rotate(quat_looking(forward, up), vec3(0, 0, -1));
        assert_near(vec3_distance(turned, forward), 0, 1e-9);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trigonometry_agrees_with_libm),
        cmocka_unit_test(powers_agree_with_libm),
        cmocka_unit_test(the_ends_of_each_range_are_tame),
        cmocka_unit_test(random_numbers_never_change),
        cmocka_unit_test(whole_random_numbers_reach_both_ends_evenly),
        cmocka_unit_test(a_hash_notices_every_byte_and_the_length),
        cmocka_unit_test(poses_compose_and_invert),
        cmocka_unit_test(looking_turns_minus_z_forward_even_along_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
