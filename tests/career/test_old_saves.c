// Saves that released versions wrote. They must open, whole, for ever: never write them again.
#include "company.h"
#include "world/ruins/ruins.h"
#include "world/save.h"

#include <stdlib.h>

TEST(a_format_1_career_opens_whole_and_plays_on) {
    const char *home = test_folder(), *notice;
    setenv("APSIS_HOME", home, true);
    test_write(home, "saves/solar/slot1.save", test_read(SOURCE_DIR "/tests/data/format1.save"));
    Error error;
    Journey *journey = save_load(company_content(), 1, &notice, &error);
    assert_ok(journey, &error);
    World *world = world_of(journey_realm(journey));
    Career *career = career_of(world);
    assert_string_equal(world->system.bodies.items[BODY_HOME].name, "Gadona");
    assert_near(career_balance(career), 11103, 0);
    assert_int_equal(career->standing, 3);
    assert_int_equal(career->pack[material_find(company_content(), "copper")], 3);
    assert_true(research_is_known(career, part_named("medium_tank")));

    // The floor of a shaft, with rock under it and the sky over it.
    Vec3 floor = vec3(-134.541, -1.715, -163.884), up = vec3_unit(floor);
    FieldHit hit;
    assert_true(field_raycast(&world->fields[BODY_HOME], STOPS_ALL, vec3_along(floor, up, 4),
                              vec3_scale(up, -1), 20, &hit));
    assert_between(hit.distance, 3.5, 9);
    assert_true(vec3_length(world->site) - vec3_length(hit.point) > 6);

    // It gains a ruin on its moon, whose ground is as it was.
    assert_int_equal(world->ruins->all->body, BODY_HOME + 1);
    assert_int_equal(ground_edit_count(world->grounds[BODY_HOME + 1]), 0);

    // A capsule at the top of its first hop, with its engine just dropped.
    assert_int_equal(array_count(world->vessels), 2);
    assert_near(vec3_length(world_flown(world)->body.pose.position), 730.722, 0.001);
    assert_int_equal(career->job.met, 1);
    world_step(world, &(Controls){.flight.stage = true});
    company_play(career, (Controls){0}, 150);
    assert_int_equal(contracts_done(career), 1);
    journey_destroy(journey);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_format_1_career_opens_whole_and_plays_on)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
