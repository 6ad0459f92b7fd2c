// Links between maps of different kinds, and the rounds of an arcade.
#include "play/company.h"
#include "play/lander_pilot.h"
#include "world/round.h"

static const char *map_of(const Shell *shell) {
    return journey_realm(shell->game->journey)->map->name;
}

static Shell *at_the_cabinet(void) {
    Shell *shell = in_new_career((ShellDesc){0});
    World *world = shell->game->world;
    world_place_astronaut(world, BODY_HOME, world->gates[0].at, world->astronaut.facing);
    drive(shell, "wait 5");
    return shell;
}

static void win_the_mine(Shell *shell) {
    static const Vec2 WAY[] = {{1140, 640},  {1140, 880},  {1300, 1000}, {1300, 1140},
                               {1190, 1330}, {1200, 1600}, {1400, 1640}};
    LanderPilot pilot = {shell};
    drive(shell, "hold w 2");
    EACH_OF (point, WAY, COUNT_OF(WAY))
        fly_to(&pilot, "arcade", *point, 110, 35);
    fly_to(&pilot, "arcade", vec2(1445, 1700), 60, 0);
    for (int i = COUNT_OF(WAY) - 1; i >= 0; i--)
        fly_to(&pilot, "arcade", WAY[i], 150, 45);
    fly_to(&pilot, "arcade", vec2(1140, -1e4), 250, 1);
    drive(shell, "up up\n up left\n up right\n up space\n wait 2s");
}

TEST(the_cabinet_plays_a_round_and_keeps_its_high_score) {
    Shell *shell = at_the_cabinet();
    assert_true(shows(shell, "Play Heart of Stone"));
    drive(shell, "press e\n wait 2");
    assert_string_equal(map_of(shell), "arcade");
    assert_int_equal(shell_top_panel(shell), PANEL_NONE);
    assert_true(shows(shell, "step away"));
    uint64_t waiting = world_hash(world_of(shell->game->journey->realms[0]));

    win_the_mine(shell);
    assert_int_equal(shell->game->journey->outcome, OUTCOME_WON);
    assert_true(shows(shell, "A new high score!"));
    int score = round_score(shell->game->journey);
    assert_true(score > 3000);

    drive(shell, "click \"Play again\"\n wait 5");
    assert_int_equal(round_score(shell->game->journey), 0);
    assert_false(drawing_is_cleared(flown(shell)));
    assert_true(shows(shell, text_format(test_arena(), "Best %06d", score)));
    assert_true(world_hash(world_of(shell->game->journey->realms[0])) == waiting);

    // Saved in the middle of a worse round.
    drive(shell, "press escape\n click Leave");
    assert_true(save_inspect(test_arena(), shell->rom, 1).is_system);
    drive(shell, "click Continue\n wait 5");
    assert_string_equal(map_of(shell), "arcade");
    drive(shell, "press escape\n click \"Step away\"\n wait 5");
    assert_non_null(company_career(shell));
    assert_int_equal(array_count(shell->game->journey->realms), 1);
    assert_true(shows(shell, text_format(test_arena(), "high score %d", score)));
    shell_destroy(shell);
}

TEST(losing_a_round_does_not_end_the_career) {
    Shell *shell = at_the_cabinet();
    drive(shell, "press e\n wait 2");
    for (int tries = 0; tries < 40 && !shell->game->journey->outcome; tries++)
        drive(shell, "hold d 45\n hold w 2s\n wait 2s");
    assert_int_equal(shell->game->journey->outcome, OUTCOME_LOST);
    drive(shell, "wait 2s\n click \"Step away\"\n wait 5");
    assert_int_equal(shell->game->journey->outcome, OUTCOME_NONE);
    stand_at(shell, BUILDING_COMMAND);
    drive(shell, "press e\n wait 2");
    assert_int_equal(shell_top_panel(shell), PANEL_BOARD);
    shell_destroy(shell);
}

TEST(the_example_leads_through_all_three_kinds_and_back) {
    fresh_home();
    Shell *shell = shell_create((ShellDesc){0});
    Error error;
    assert_ok(shell_play_rom(shell, SOURCE_DIR "/examples/well", &error), &error);
    drive(shell, "click \"New game\"\n click Start\n wait 5");
    assert_false(shows(shell, "Climb down"));
    drive(shell, "hold w 60\n wait 10");
    Vec3 left_at = astronaut_of(shell)->walker.position;
    drive(shell, "press e\n wait 5\n hold w 2s");
    assert_string_equal(map_of(shell), "cellar");
    drive(shell, "press e\n wait 5");
    assert_string_equal(map_of(shell), "pond");
    drive(shell, "press escape\n click \"Step away\"\n wait 5");
    assert_string_equal(map_of(shell), "cellar");
    drive(shell, "hold s 3s");
    for (int turns = 0; turns < 200 && !shows(shell, "Climb up"); turns++)
        drive(shell, "look 40 0\n wait 1");
    drive(shell, "press e\n wait 5");
    assert_string_equal(map_of(shell), "planet");
    assert_true(vec3_distance(astronaut_of(shell)->walker.position, left_at) < 0.1);
    shell_destroy(shell);
}

TEST(a_round_leaves_the_restart_point_where_it_was_even_across_a_save) {
    fresh_home();
    Shell *shell = shell_create((ShellDesc){0});
    Error error;
    assert_ok(shell_play_rom(shell, SOURCE_DIR "/examples/well", &error), &error);
    drive(shell,
          "click \"New game\"\n click Start\n wait 5\n hold w 60\n wait 10\n press e\n wait 5");
    double arrived_by = shell->game->journey->ticks;
    drive(shell,
          "hold w 2s\n press e\n wait 5\n press escape\n click Leave\n click Continue\n wait 5");
    assert_string_equal(map_of(shell), "pond");
    ((DrawingWorld *)journey_realm(shell->game->journey))->kept.score = 70;
    drive(shell, "press escape\n click \"Step away\"\n wait 5");
    drive(shell, "hold w 2s");
    assert_true(shows(shell, "Play · high score 70"));
    Journey *anew = journey_restart(shell->game->journey, &error);
    assert_ok(anew, &error);
    assert_string_equal(journey_realm(anew)->map->name, "cellar");
    assert_true(anew->ticks <= arrived_by);
    assert_int_equal(round_best(anew, "pond"), 70);
    journey_destroy(anew);
    shell_destroy(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cabinet_plays_a_round_and_keeps_its_high_score),
        cmocka_unit_test(losing_a_round_does_not_end_the_career),
        cmocka_unit_test(the_example_leads_through_all_three_kinds_and_back),
        cmocka_unit_test(a_round_leaves_the_restart_point_where_it_was_even_across_a_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
