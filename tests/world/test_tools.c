#include "craft.h"
#include "field/brush.h"

static const Controls FIRE = {.fire = true};

static World *looking_down(int seed, double degrees, Tool tool) {
    World *world = solar_world(seed, 0);
    world_step(world, &(Controls){.pick_tool = true, .tool = tool});
    look_to_pitch(world, -degrees);
    play(world, (Controls){0}, 0.5);
    return world;
}

// Into a small room in solid rock.
static void go_below_the_caves(World *world) {
    Vec3 room = vec3_scale(world->site, 0.5);
    brush_apply(world->grounds[BODY_HOME], (Brush){BRUSH_DIG, room, 4});
    world_place_astronaut(world, BODY_HOME, room, world->astronaut.facing);
    play(world, (Controls){0}, 2);
}

TEST(the_laser_spins_up_bores_smoothly_and_says_when_it_can_go_no_farther) {
    World *world = looking_down(1, 32, TOOL_LASER);
    const ToolState *tool = &world->astronaut.tool;
    assert_true(tool->aim.in_reach);
    assert_near(tool->radius, 2, 0);
    assert_contains("regolith silica", world_material(world, BODY_HOME, tool->aim.rock.slot)->id);
    assert_near(tool->aim.rock.depth, 0, 0.05);
    play(world, FIRE, 0.3);
    assert_int_equal(tool->status, TOOL_SPINNING_UP);
    assert_int_equal(ground_edit_count(world->grounds[BODY_HOME]), 0);
    play(world, FIRE, 0.1);
    int ticks = 0;
    for (; tool->status == TOOL_WORKING; ticks++) {
        Vec3 before = tool->point;
        world_step(world, &FIRE);
        assert_between(vec3_distance(tool->point, before), 0, 1.8 * 1.6 * TICK_SECONDS);
    }
    assert_true(ticks > 30);
    assert_int_equal(tool->status, TOOL_END_OF_REACH);
    assert_near(vec3_distance(tool->point, astronaut_head(world)), 8, 0.01);
    world_destroy(world);
}

// The work done in going straight down, resting the laser for part of every four seconds.
static double bore_with_rests(double rest_seconds) {
    World *world = looking_down(3, 88, TOOL_LASER);
    go_below_the_caves(world);
    double bored = 0;
    for (int tick = 0; tick < 24 * TICKS_PER_SECOND; tick++) {
        bool resting = fmod(tick * TICK_SECONDS, 4) >= 4 - rest_seconds;
        world_step(world, &(Controls){.fire = !resting});
        bored += world->astronaut.tool.cutting * TICK_SECONDS;
        assert_between(world->astronaut.tool.cutting, 0, 1.6);
    }
    world_destroy(world);
    return bored;
}

TEST(focus_speeds_the_laser_and_heat_slows_it_so_bursts_beat_one_long_burn) {
    World *world = looking_down(3, 88, TOOL_LASER);
    const ToolState *tool = &world->astronaut.tool;
    play(world, FIRE, 1.9);
    assert_between(tool->cutting, 1.4, 1.6);
    while (tool->heat < 1 || tool->cutting == 0)
        world_step(world, &FIRE);
    assert_between(tool->cutting, 0.5, 0.81);
    play(world, (Controls){0}, 1.6);
    assert_near(tool->heat, 0, 0);
    world_destroy(world);
    assert_true(bore_with_rests(0.6) > bore_with_rests(0) * 1.1);
}

TEST(a_held_laser_never_stalls_on_rock_that_is_aimed_at_and_in_reach) {
    for (int seed = 1; seed <= 12; seed++) {
        World *world = looking_down(seed, 35, TOOL_LASER);
        for (int look = 0; look < 20; look++) {
            uint64_t before = ground_revision(world->grounds[BODY_HOME]);
            bool working = true;
            for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
                world_step(world,
                           &(Controls){.fire = true, .forward = 1, .look_right = look % 2 * 0.01});
                working &= world->astronaut.tool.status == TOOL_WORKING &&
                           world->astronaut.tool.aim.in_reach;
            }
            assert_true(!working || ground_revision(world->grounds[BODY_HOME]) > before);
        }
        world_destroy(world);
    }
}

TEST(firing_at_the_sky_is_refused_by_name_and_cuts_nothing) {
    for (int tool = 0; tool < TOOL_BUILDER; tool++) {
        World *world = looking_down(1, -30, (Tool)tool);
        play(world, FIRE, 1);
        assert_int_equal(world->astronaut.tool.status, TOOL_OUT_OF_REACH);
        assert_int_equal(ground_edit_count(world->grounds[BODY_HOME]), 0);
        world_destroy(world);
    }
}

TEST(a_bored_tunnel_keeps_its_pitch_and_can_be_walked_down_and_back_up) {
    for (int seed = 1; seed <= 5; seed++) {
        World *world = looking_down(seed, 25, TOOL_LASER);
        const Walker *walker = &world->astronaut.walker;
        go_below_the_caves(world);
        play(world, (Controls){.fire = true, .forward = 1}, 3);
        Vec3 top = walker->position;
        play(world, (Controls){.fire = true, .forward = 1}, 7);
        double length = vec3_distance(walker->position, top);
        assert_between(length, 10, 25);
        assert_between((vec3_length(top) - vec3_length(walker->position)) / length, 0.3, 0.55);
        play(world, (Controls){.forward = -1}, length / 4.5 + 0.5);
        assert_true(vec3_length(walker->position) > vec3_length(top) - 1);
        world_destroy(world);
    }
}

// A cave is air that nobody dug.
TEST(boring_down_from_the_site_leads_into_a_cave) {
    for (int seed = 1; seed <= 6; seed++) {
        World *world = looking_down(seed, 50, TOOL_LASER), *untouched = solar_world(seed, 0);
        for (int look = 0; depth_of(world, astronaut_head(world)) < 3 ||
                           clearance(untouched, astronaut_head(world)) < 0;
             look++) {
            assert_true(look < 400);
            look_to_pitch(world, depth_of(world, astronaut_head(world)) < 25 ? -50 : 0);
            // Aimed through a gap, the laser has nothing to cut, so look about.
            double turn = world->astronaut.tool.aim.in_reach ? 0 : 0.01;
            play(world, (Controls){.fire = true, .forward = 1, .look_right = turn}, 0.5);
        }
        world_destroy(world);
        world_destroy(untouched);
    }
}

static double ground_radius(const World *world, Vec3 near) {
    Vec3 up = vec3_unit(near);
    FieldHit hit;
    assert_true(field_raycast(&world->fields[BODY_HOME], STOPS_ALL, vec3_along(near, up, 9),
                              vec3_scale(up, -1), 30, &hit));
    return vec3_length(hit.point);
}

TEST(the_spade_lowers_raises_and_levels) {
    World *world = looking_down(2, 26, TOOL_SPADE);
    Vec3 spot = world->astronaut.tool.aim.point;
    double natural = ground_radius(world, spot);
    play(world, FIRE, 0.5);
    assert_between(ground_radius(world, spot) - natural, -0.9, -0.4);
    play(world, (Controls){.raise = true}, 1.2);
    assert_between(ground_radius(world, spot) - natural, 0.4, 1.6);

    // Start on the untouched ground to one side, and sweep back and forth across the heap.
    world_step(world, &(Controls){.look_right = 1.1});
    double level = vec3_length(world->astronaut.tool.aim.point);
    for (int pass = 0; pass < 3; pass++)
        play(world, (Controls){.level = true, .look_right = pass % 2 ? 0.008 : -0.008}, 3);
    assert_near(ground_radius(world, spot), level, 0.1);
    world_destroy(world);
}

TEST(a_rom_whose_bites_would_not_overlap_is_told_so) {
    const char *folder = test_folder();
    Rom *solar = solar_content()->rom;
    for (int i = 0; i < package_count(solar->package); i++)
        test_write(folder, package_name(solar->package, i),
                   test_read(package_path(solar->package, test_arena(), i)));
    test_write(folder, "config/tools.json", span_of_text("{\"laser\": {\"bite_seconds\": 2}}"));
    Error error;
    Rom *rom = rom_open(folder, &error);
    assert_false(world_content_read(rom, &(WorldContent){0}));
    assert_contains(rom->problems.first_error.file, "config/tools.json");
    assert_contains(rom->problems.first_error.message, "do not overlap");
    rom_close(rom);
}

TEST(a_tunnel_is_walked_out_of_with_no_jump) {
    for (int trial = 0; trial < 28; trial++) {
        World *world = looking_down(trial / 3 + 1, 25 + trial % 3 * 6, TOOL_LASER);
        const Astronaut *astronaut = &world->astronaut;
        Vec3 start = astronaut->walker.position;
        play(world, FIRE, 2);
        play(world, (Controls){.fire = true, .forward = 1}, 2);
        for (int tick = 0;
             tick < 8 * TICKS_PER_SECOND && vec3_distance(astronaut->walker.position, start) > 1;
             tick++) {
            Vec3 way =
                vec3_tangent(vec3_sub(start, astronaut->walker.position), astronaut_up(astronaut));
            Vec3 ahead = astronaut->view.heading;
            world_step(world,
                       &(Controls){vec3_dot(way, ahead),
                                   vec3_dot(way, vec3_cross(ahead, astronaut_up(astronaut)))});
        }
        bool fell_into_cave = depth_of(world, astronaut->walker.position) > 5;
        assert_true(fell_into_cave || vec3_distance(astronaut->walker.position, start) <= 1);
        world_destroy(world);
    }
}

TEST(in_a_tunnel_the_line_of_aim_clears_the_helmet) {
    int pressed_in = 0;
    World *world = looking_down(1, 25, TOOL_LASER);
    go_below_the_caves(world);
    play(world, (Controls){.fire = true, .forward = 1}, 6);
    for (int tick = 0; tick < 600; tick++) {
        world_step(world, &(Controls){.look_right = 0.04, .look_up = 0.01 * sin(tick * 0.02)});
        Vec3 head = pose_to_local(astronaut_camera(world), astronaut_head(world));
        double distance = world->astronaut.view.distance;
        pressed_in += distance > 0.9 && distance < 2;
        assert_true(distance < 0.9 || hypot(head.x, head.y) > 0.55);
        assert_true(clearance(world, astronaut_camera(world).position) > 0.2);
    }
    assert_true(pressed_in > 50);
    world_destroy(world);
}

static bool has_lava(const World *world, int body) {
    return world->system.bodies.items[body].land.sea == SEA_FROZEN &&
           world_material(world, body, SLOT_SEA_ICE)->glow > 0;
}

TEST(lava_burns_until_the_astronaut_is_rescued_and_ice_does_not) {
    bool tried[2] = {0};
    for (int seed = 1; !tried[0] || !tried[1]; seed++) {
        World *world = solar_world(seed, 0);
        for (int body = BODY_HOME; body < world->system.bodies.count; body++) {
            bool lava = has_lava(world, body);
            if (world->system.bodies.items[body].land.sea != SEA_FROZEN || tried[lava])
                continue;
            tried[lava] = true;
            world_place_astronaut(world, body, open_sea(world, body), vec3(0, 1, 0));
            play(world, (Controls){0}, 3);
            assert_between(world->astronaut.hp, lava ? 50 : 100, lava ? 80 : 100);
            play(world, (Controls){0}, 7);
            assert_int_equal(world->astronaut.body, lava ? BODY_HOME : body);
        }
        world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_laser_spins_up_bores_smoothly_and_says_when_it_can_go_no_farther),
        cmocka_unit_test(focus_speeds_the_laser_and_heat_slows_it_so_bursts_beat_one_long_burn),
        cmocka_unit_test(a_held_laser_never_stalls_on_rock_that_is_aimed_at_and_in_reach),
        cmocka_unit_test(firing_at_the_sky_is_refused_by_name_and_cuts_nothing),
        cmocka_unit_test(a_bored_tunnel_keeps_its_pitch_and_can_be_walked_down_and_back_up),
        cmocka_unit_test(boring_down_from_the_site_leads_into_a_cave),
        cmocka_unit_test(the_spade_lowers_raises_and_levels),
        cmocka_unit_test(a_rom_whose_bites_would_not_overlap_is_told_so),
        cmocka_unit_test(a_tunnel_is_walked_out_of_with_no_jump),
        cmocka_unit_test(in_a_tunnel_the_line_of_aim_clears_the_helmet),
        cmocka_unit_test(lava_burns_until_the_astronaut_is_rescued_and_ice_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
