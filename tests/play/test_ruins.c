#include "career/contracts.h"
#include "career/objectives.h"
#include "driver.h"
#include "field/planet.h"
#include "pilot/pilot.h"
#include "support/reload.h"
#include "world/ruins/ruins.h"
#include "world/site.h"

// A radius of 0 leaves it to the seed.
static Pilot in_new_career(int seed, double radius) {
    fresh_home();
    Shell *shell = at_slots((ShellDesc){0});
    GameDesc desc = {.seed = seed, .career = true};
    Error error;
    assert_ok(game_usual_options(shell->content, NULL, &desc.options, &error), &error);
    desc.options.radius = radius;
    assert_ok(shell_start_game(shell, &desc, &error), &error);
    return (Pilot){shell, shell->game->world, "starting"};
}

static void set_down_by(Pilot *pilot, const Ruin *ruin) {
    Vec3 court = ruin_forecourt(ruin);
    world_place_astronaut(pilot->world, ruin->body, court, vec3_sub(ruin_threshold(ruin), court));
    pilot_wait(pilot, 0.5);
}

static int contract_named(const Career *career, const char *id) {
    int index = 0;
    while (!text_equal(career->content->contracts.items[index].id, id))
        index++;
    return index;
}

TEST(the_moons_ruin_is_looted_for_a_contract_and_stays_so) {
    static const double RADII[] = {0, 26, 0, 6371000};
    for (int seed = 1; seed <= seeds_to_try(COUNT_OF(RADII)); seed++) {
        Pilot pilot = in_new_career(seed, RADII[seed - 1]);
        World *world = pilot.world;
        Career *career = career_of(world);
        int contract = contract_named(career, "moon_ruin");
        career->times_done[contract_named(career, "fly_by")] = 1;
        assert_true(contract_sign(career, contract, &(Error){0}));
        const Ruin *ruin = contract_ruin(career);
        assert_int_equal(world->system.bodies.items[ruin->body].parent, BODY_HOME);

        // From behind it: on a small moon, from the far side.
        Vec3 door = ruin_threshold(ruin);
        Vec3 far = planet_surface(
            ground_source(world->grounds[ruin->body]),
            site_toward(door, vec3_tangent(vec3_sub(door, ruin_forecourt(ruin)), vec3_unit(door)),
                        maths_min(3 * vec3_length(door), 150)));
        world_place_astronaut(world, ruin->body, far, vec3_perpendicular(vec3_unit(far)));
        pilot_wait(&pilot, 0.5);
        assert_true(shows(pilot.shell, "Sunken Sanctum"));
        assert_int_equal(objective_next(test_arena(), career).task, TASK_EXPLORE);
        double balance = career_balance(career);
        pilot_loot_ruin(&pilot);
        assert_int_equal(career->pack[ruin->form->find_index], 1);
        assert_true(career_balance(career) == balance + 26000);
        assert_true(ruin->inside->tally.kills >= 3);

        World *copy = saved_copy(world);
        const Ruin *kept = &copy->ruins->all[ruin - world->ruins->all];
        assert_true(kept->looted && kept->claimed);
        assert_int_equal(kept->inside->tally.kills, ruin->inside->tally.kills);
        assert_int_equal(array_count(kept->inside->pickups), array_count(ruin->inside->pickups));
        world_destroy(copy);
        // The next such contract leads somewhere else.
        Offer next = contract_offer(NULL, career, contract_named(career, "antiquities"));
        assert_ptr_not_equal(next.goals[0].ruin, ruin);
        pilot_end(&pilot);
    }
}

TEST(each_of_the_other_maps_can_be_looted) {
    static const char *const FORMS[] = {"archive", "bastion"};
    Pilot pilot = in_new_career(2, 0);
    EACH_OF (form, &FORMS[0], COUNT_OF(FORMS)) {
        const Ruin *ruin = pilot.world->ruins->all;
        while (ruin < &arrlast(pilot.world->ruins->all) && !text_equal(ruin->form->id, *form))
            ruin++;
        assert_string_equal(ruin->form->id, *form);
        set_down_by(&pilot, ruin);
        pilot_loot_ruin(&pilot);
        assert_true(ruin->looted);
    }
    pilot_end(&pilot);
}

TEST(guards_beat_an_idle_visitor_who_is_then_fetched_home) {
    Pilot pilot = in_new_career(1, 0);
    World *world = pilot.world;
    const Ruin *ruin = world->ruins->all;
    set_down_by(&pilot, ruin);
    world_place_astronaut(world, ruin->body, pose_to_parent(ruin->pose, vec3(9, 0, 11)),
                          quat_rotate(ruin->pose.rotation, vec3(0, 0, -1)));
    pilot_wait(&pilot, 4);
    assert_true(world->astronaut.hp < 100);
    assert_true(shows(pilot.shell, "Health"));

    // A save from the thick of it plays on just the same.
    World *copy = saved_copy(world);
    for (int tick = 0; tick < 40 * TICKS_PER_SECOND && copy->astronaut.body != BODY_HOME; tick++) {
        world_step(copy, &(Controls){0});
        pilot_step(&pilot);
    }
    assert_int_equal(world_hash(copy), world_hash(world));
    world_destroy(copy);
    assert_int_equal(world->astronaut.body, BODY_HOME);
    assert_true(world->astronaut.hp == 100);
    assert_true(shows(pilot.shell, "You were beaten"));
    assert_int_equal(pilot.shell->game->journey->outcome, 0);

    // And they are no less welcome the second time.
    set_down_by(&pilot, ruin);
    pilot_loot_ruin(&pilot);
    pilot_end(&pilot);
}

TEST(a_worn_wall_gives_way_and_a_full_pack_leaves_its_loot_until_ore_is_dropped) {
    Pilot pilot = in_new_career(1, 0);
    World *world = pilot.world;
    Career *career = career_of(world);
    const Ruin *ruin = world->ruins->all;
    int crystal = material_find(world->content, "crystal"),
        iron = material_find(world->content, "iron");
    set_down_by(&pilot, ruin);
    world_place_astronaut(world, ruin->body, pose_to_parent(ruin->pose, vec3(15.3, 0, 7)),
                          quat_rotate(ruin->pose.rotation, vec3(0, 0, -1)));
    career->pack[iron] = 34;
    pilot_hold(&pilot, ACTION_FORWARD, true);
    pilot_wait(&pilot, 1.1);
    pilot_let_go(&pilot);
    assert_int_equal(ruin->inside->tally.secrets_found, 1);
    assert_true(shows(pilot.shell, "Pack full"));
    assert_int_equal(career->pack[crystal], 0);
    drive(pilot.shell, "press tab\n click \"Drop Iron\"");
    assert_int_equal(career->pack[iron], 34);
    assert_true(shows(pilot.shell, "lose 10 Iron for good"));
    drive(pilot.shell, "click \"Drop Iron\"\n press tab");
    assert_int_equal(career->pack[iron], 24);
    pilot_wait(&pilot, 0.2);
    assert_true(career->pack[crystal] >= 2);
    pilot_end(&pilot);
}

TEST(a_maps_own_ending_does_not_end_the_career) {
    Pilot pilot = in_new_career(1, 0);
    const Ruin *ruin = pilot.world->ruins->all;
    set_down_by(&pilot, ruin);
    ruin->inside->level->triggers.items[0].end = OUTCOME_WON;
    pilot_hold(&pilot, ACTION_FORWARD, true);
    for (int tick = 0; tick < 600 && !shows(pilot.shell, "burns wardens"); tick++)
        pilot_step(&pilot);
    assert_true(shows(pilot.shell, "burns wardens"));
    assert_int_equal(pilot.shell->game->journey->outcome, OUTCOME_NONE);
    pilot_end(&pilot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_moons_ruin_is_looted_for_a_contract_and_stays_so),
        cmocka_unit_test(each_of_the_other_maps_can_be_looted),
        cmocka_unit_test(guards_beat_an_idle_visitor_who_is_then_fetched_home),
        cmocka_unit_test(
            a_worn_wall_gives_way_and_a_full_pack_leaves_its_loot_until_ore_is_dropped),
        cmocka_unit_test(a_maps_own_ending_does_not_end_the_career),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
