// What is heard in real play, at OpenAL's loopback.
#include "play/driver.h"

#include "support/listen.h"

static Shell *shell;

static void start(const char *ship) {
    fresh_home();
    shell = at_slots((ShellDesc){0});
    hearing_open(shell, AUDIO_LOOPBACK);
    GameDesc desc = {.seed = 1, .ship = ship};
    Error error;
    assert_ok(game_usual_options(shell->content, NULL, &desc.options, &error), &error);
    assert_ok(shell_start_game(shell, &desc, &error), &error);
    drive(shell, "set music_volume 0");
}

static int stop(void **state) {
    (void)state;
    shell_destroy(shell);
    return 0;
}

static Heard hear(const char *steps, int ticks) {
    Heard heard = {0};
    drive(shell, steps);
    for (int i = 0; i < ticks; i++) {
        shell_step(shell);
        listen_for_a_tick(shell->hearing->audio, &heard);
    }
    return heard;
}

static bool sounds(const char *name) {
    return audio_voices(shell->hearing->audio, name) > 0;
}

static bool sounds_within(const char *name, int ticks) {
    while (!sounds(name) && ticks-- > 0)
        hear("", 1);
    return sounds(name);
}

TEST(the_astronaut_is_heard_and_a_pause_is_silent) {
    start(NULL);
    assert_between(heard_level(hear("", 60)), 0.003, 0.1);
    assert_true(sounds("wind") && !sounds("step") && !sounds("laser"));
    drive(shell, "down w");
    assert_true(sounds_within("step", 30));
    drive(shell, "up w\n down space");
    assert_true(sounds_within("jump", 5) && sounds_within("jetpack", 60));
    drive(shell, "up space");
    assert_true(sounds_within("land", 300));
    drive(shell, "look 0 300\n down mouse-left");
    assert_true(sounds_within("laser", 10) && sounds_within("cutting", 120));
    drive(shell, "up mouse-left\n press escape");
    assert_true(sounds_within("ui:open", 2));
    hear("", 60);
    assert_true(hear("", 10).peak < 1e-6);
    drive(shell, "click Resume");
    assert_true(sounds_within("ui:press", 2));
}

TEST(the_sliders_set_the_volumes) {
    start(NULL);
    hear("set effects_volume 0", 10);
    assert_true(hear("", 30).peak < 1e-6);
    double loud = heard_level(hear("set music_volume 1", 180));
    assert_between(loud, 0.01, 0.1);
    drive(shell, "press escape\n click Settings\n click Volume");
    assert_near(shell->settings.volume, 0.5, 1e-9);
    assert_between(heard_level(hear("", 180)) / loud, 0.1, 0.5);
}

TEST(surf_comes_from_the_side_of_the_sea) {
    start(NULL);
    World *world = shell->game->world;
    Stage *stage = stage_create(world, shell->content->stage);
    Error error;
    assert_ok(stage_arrange(stage, world, "shore", &error), &error);
    stage_destroy(stage);
    assert_true(sounds_within("surf", 60));
    Vec3 feet = world->astronaut.walker.position, up = astronaut_up(&world->astronaut);
    Vec3 seaward = vec3_tangent(vec3_sub(shell->hearing->surroundings.shore, feet), up);
    Vec3 inland = vec3_along(vec3_along(feet, seaward, -6), up, 2);
    world_place_astronaut(world, BODY_HOME, inland, seaward);
    hear("look 600 0", 30);
    assert_true(heard_side(hear("", 90)) < -0.3);
    hear("look 1200 0", 5);
    assert_true(heard_side(hear("", 90)) > 0.3);
}

TEST(a_launch_is_loud_and_there_is_no_wind_in_orbit) {
    start("orbiter");
    double quiet = heard_level(hear("", 30));
    drive(shell, "press z\n press space");
    assert_true(sounds_within("ignition", 10));
    Heard launch = hear("", 120);
    assert_true(sounds("engine") && heard_level(launch) > 5 * quiet && launch.peak < 1);
    World *world = shell->game->world;
    map_place_in_orbit(world, world_flown(world),
                       3 * world->system.bodies.items[BODY_HOME].land.radius, 0);
    hear("", 60);
    assert_true(sounds("engine:vacuum") && sounds("cabin"));
    assert_false(sounds("wind") || sounds("rush") || sounds("engine"));
    assert_string_equal(shell->hearing->mood, "space");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_astronaut_is_heard_and_a_pause_is_silent, stop),
        cmocka_unit_test_teardown(the_sliders_set_the_volumes, stop),
        cmocka_unit_test_teardown(surf_comes_from_the_side_of_the_sea, stop),
        cmocka_unit_test_teardown(a_launch_is_loud_and_there_is_no_wind_in_orbit, stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
