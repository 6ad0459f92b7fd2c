#include "base/random.h"
#include "field/brush.h"
#include "solar.h"

static const Landform *home_land(const World *world) {
    return &world->system.bodies.items[BODY_HOME].land;
}

TEST(every_seed_starts_standing_dry_in_the_morning_near_the_equator) {
    for (int seed = 0; seed < 60; seed++) {
        World *world = solar_world(seed * 7919, seed % 20 == 0 ? 6371000 : seed % 20 == 1 ? 26 : 0);
        const Astronaut *astronaut = &world->astronaut;
        Vec3 up = astronaut_up(astronaut), start = astronaut->walker.position;
        assert_true(astronaut->walker.grounded);
        assert_true(vec3_length(start) > home_land(world)->radius + home_land(world)->sea_level);
        assert_between(fabs(up.y), 0, maths_sin(20 * DEGREE));
        double sun = vec3_dot(frame_sunward(&world->system, BODY_HOME, world->time), up);
        assert_between(sun, 0.25, 0.75);
        assert_true(vec3_dot(frame_sunward(&world->system, BODY_HOME, world->time + 5), up) > sun);
        play(world, (Controls){0}, 2);
        assert_true(astronaut->walker.grounded);
        assert_near(vec3_distance(astronaut->walker.position, start), 0, 0.01);
        world_destroy(world);
    }
}

TEST(walking_sprinting_and_jumping_have_the_suits_speeds) {
    World *world = solar_world(1, 0);
    const Walker *walker = &world->astronaut.walker;
    play(world, (Controls){.forward = 1, .right = 1}, 0.4);
    assert_near(vec3_length(walker->velocity), 4.5, 0.05);
    play(world, (Controls){.forward = -1, .sprint = true}, 0.6);
    assert_near(vec3_length(walker->velocity), 8, 0.05);
    play(world, (Controls){0}, 1);
    world_step(world, &(Controls){.jump = true});
    assert_near(vec3_length(walker->velocity), 5, 0.05);
    play(world, (Controls){0}, 3);
    assert_true(walker->grounded);
    assert_near(world->astronaut.jet_charge, 1, 0);
    world_destroy(world);
}

TEST(the_astronaut_can_go_all_the_way_round_with_the_camera_out_of_the_ground) {
    for (int seed = 1; seed <= 4; seed++) {
        World *world = solar_world(seed, 0);
        const Astronaut *astronaut = &world->astronaut;
        Vec3 axis = vec3_cross(astronaut_up(astronaut), astronaut->view.heading);
        double turned = 0;
        // As a player would: hold forward, and jump or jet for a second when held up.
        for (int tick = 0, hopping = 0; turned < TAU; tick++, hopping--) {
            assert_true(tick < 15 * 60 * TICKS_PER_SECOND);
            Vec3 before = astronaut_up(astronaut);
            Controls controls = {.forward = 1, .sprint = true, .jump = hopping > 0};
            controls.fire = depth_of(world, astronaut_head(world)) > 0;
            // Out of a cave, they bore upward.
            controls.look_up = (controls.fire ? 25 : -4) * DEGREE - astronaut->view.pitch;
            world_step(world, &controls);
            double gained = vec3_dot(vec3_cross(before, astronaut_up(astronaut)), axis);
            turned += gained;
            hopping = hopping < -20 && gained * home_land(world)->radius < 0.01 ? 150 : hopping;
            assert_true(clearance(world, astronaut_head(world)) > 0);
            assert_true(clearance(world, astronaut_camera(world).position) > 0);
        }
        world_destroy(world);
    }
}

static Vec3 find_deep_sea(const World *world) {
    Random random = {1};
    double sea = home_land(world)->radius + home_land(world)->sea_level;
    for (;;) {
        Vec3 point = vec3_scale(random_direction(&random), sea);
        if (depth_of(world, point) < -6)
            return point;
    }
}

TEST(in_water_they_float_dive_and_rise) {
    World *world = solar_world(2, 0);
    Vec3 surface = find_deep_sea(world);
    world_place_astronaut(world, BODY_HOME, vec3_along(surface, vec3_unit(surface), 3),
                          vec3(1, 0, 0));
    play(world, (Controls){0}, 8);
    assert_true(world->astronaut.swimming);
    assert_between(vec3_length(astronaut_head(world)) - vec3_length(surface), 0.1, 0.6);
    play(world, (Controls){.dive = true}, 1.2);
    assert_true(world_is_underwater(world, BODY_HOME, astronaut_head(world)));
    play(world, (Controls){.jump = true}, 2);
    assert_false(world_is_underwater(world, BODY_HOME, astronaut_head(world)));
    world_destroy(world);
}

TEST(the_jetpack_runs_down_in_the_open_and_climbs_out_of_any_dry_shaft) {
    World *world = solar_world(3, 0);
    const Astronaut *astronaut = &world->astronaut;
    play(world, (Controls){.jump = true}, 4.5);
    assert_false(astronaut->jetting);
    assert_between(-depth_of(world, astronaut->walker.position), 10, 40);
    play(world, (Controls){0}, 10);
    assert_near(astronaut->jet_charge, 1, 0);

    Vec3 up = vec3_unit(world->site);
    for (int metres = 0; metres <= 150; metres++)
        brush_apply(world->grounds[BODY_HOME],
                    (Brush){BRUSH_DIG, vec3_along(world->site, up, -metres), 2.5});
    play(world, (Controls){0}, 15);
    assert_true(vec3_distance(astronaut->walker.position, world->site) > 145);
    assert_false(astronaut->swimming);
    play(world, (Controls){.jump = true}, 28);
    assert_true(vec3_length(astronaut->walker.position) > vec3_length(world->site));
    world_destroy(world);
}

TEST(one_notch_past_the_closest_is_first_person) {
    World *world = solar_world(1, 0);
    world_step(world, &(Controls){.zoom = ZOOM_DEFAULT - 1});
    play(world, (Controls){0}, 1.5);
    assert_true(vec3_distance(astronaut_camera(world).position, astronaut_head(world)) > 2);
    world_step(world, &(Controls){.zoom = 1});
    play(world, (Controls){.look_right = 0.01}, 1.5);
    assert_near(vec3_distance(astronaut_camera(world).position, astronaut_head(world)), 0, 1e-9);
    assert_near(vec3_dot(world->astronaut.facing, world->astronaut.view.heading), 1, 1e-9);
    world_destroy(world);
}

TEST(random_play_never_buries_the_astronaut_or_loses_them) {
    for (int seed = 0; seed < 6; seed++) {
        World *world = solar_world(seed, seed == 0 ? 26 : seed == 1 ? 6371000 : 0);
        Random random = {(uint64_t)seed};
        for (int burst = 0; burst < 100; burst++) {
            uint64_t bits = random_bits(&random);
            Controls controls = {.forward = (double)(bits & 1),
                                 .jump = (bits & 14) == 0,
                                 .fire = bits & 48,
                                 .level = (bits & 448) == 0,
                                 .pick_tool = true,
                                 .tool = bits & 1536 ? TOOL_LASER : TOOL_SPADE};
            controls.look_right = random_between(&random, -0.03, 0.03);
            controls.look_up = random_between(&random, -0.03, 0.02);
            play(world, controls, 1);
            assert_between(vec3_length(world->astronaut.walker.position), 0,
                           home_land(world)->radius * 1.2 + 99);
            assert_true(clearance(world, astronaut_head(world)) > -0.5);
        }
        world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_starts_standing_dry_in_the_morning_near_the_equator),
        cmocka_unit_test(walking_sprinting_and_jumping_have_the_suits_speeds),
        cmocka_unit_test(the_astronaut_can_go_all_the_way_round_with_the_camera_out_of_the_ground),
        cmocka_unit_test(in_water_they_float_dive_and_rise),
        cmocka_unit_test(the_jetpack_runs_down_in_the_open_and_climbs_out_of_any_dry_shaft),
        cmocka_unit_test(one_notch_past_the_closest_is_first_person),
        cmocka_unit_test(random_play_never_buries_the_astronaut_or_loses_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
