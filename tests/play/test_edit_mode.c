// A block map's edit mode, driven by real events.
#include "play/blocks/view.h"
#include "play/driver.h"
#include "support/scripts.h"
#include "world/blocks/cells.h"

static Shell *shell;
static BlockWorld *world;

static void aim_at(Vec3 point) {
    Vec3 way = vec3_unit(vec3_sub(point, actor_eye(world, world->player)));
    double right = remainder(world->player->yaw - atan2(-way.x, -way.z), TAU);
    drive(shell, text_format(test_arena(), "look %f %f\n wait 2", right / world->rules.look_speed,
                             (world->player->pitch - asin(way.y)) / world->rules.look_speed));
}

static Actor *keeper(void) {
    array_each (actor, world->actors)
        if (text_equal((*actor)->name, "Keeper"))
            return *actor;
    return NULL;
}

static void ask_about_keeper(const char *choice) {
    aim_at(vec3_add(keeper()->body.position, vec3(0, 1, 0)));
    drive(shell, text_format(test_arena(), "press mouse-middle\n click \"%s\"", choice));
}

static int start_editing(void **state) {
    (void)state;
    fresh_home();
    shell = shell_create((ShellDesc){0});
    Error error;
    assert_ok(shell_play_rom(shell, SOURCE_DIR "/tests/data/courtyard", &error), &error);
    world = block_view_of(shell)->world;
    drive(shell, "wait 60\n press f8");
    return 0;
}

static int stop(void **state) {
    (void)state;
    shell_destroy(shell);
    return 0;
}

TEST(the_inspector_changes_an_actor_a_block_and_the_world_at_once) {
    ask_about_keeper("Inspect");
    assert_false(shell_captures_mouse(shell));
    drive(shell, "click hp\n type 7\n type x");
    assert_near(keeper()->hp, 7, 0);
    assert_true(shows(shell, "Type a number"));
    drive(shell, "press escape");
    assert_true(shell_captures_mouse(shell));

    aim_at(vec3(-2, 0, 2));
    drive(shell, "press mouse-middle\n click Inspect\n click type\n click GOLD\n click Done");
    assert_string_equal(cell_type(world, int3(-2, -1, 2))->key, "GOLD");

    drive(shell, "press mouse-middle\n click \"Inspect the world\"\n click rules\n"
                 "click rules.GRAVITY\n type \"0,02\"");
    assert_near(world->rules.gravity, 0.02, 0);
}

TEST(an_inventory_is_edited_and_a_clone_keeps_it) {
    int bread = content_thing(world->content, "bread"), before = array_count(world->actors);
    ask_about_keeper("Edit inventory");
    drive(shell, "click Search\n type brea\n click Bread\n click bread\n type 12\n click Done");
    assert_int_equal(actor_count(keeper(), bread), 12);
    ask_about_keeper("Clone as a preset");
    ask_about_keeper("Edit inventory");
    drive(shell, "click \"Remove Bread\"\n click Done");
    assert_int_equal(actor_count(keeper(), bread), 0);
    aim_at(vec3(-2, 0, 2));
    drive(shell, "press mouse-right\n wait 2");
    assert_int_equal(array_count(world->actors), before + 1);
    assert_int_equal(actor_count(arrlast(world->actors), bread), 12);
}

TEST(a_creature_follows_orders_and_can_be_taken_over) {
    Actor *ordered = keeper();
    ask_about_keeper("Order to move");
    aim_at(vec3(-2, 0, 2));
    drive(shell, "hold mouse-left 30\n wait 3s");
    assert_non_null(cell_type(world, int3(-2, -1, 2)));
    assert_near(vec3_distance(ordered->body.position, vec3(-2, 0, 2)), 0, 0.8);
    ask_about_keeper("Order to look");
    aim_at(vec3(2, 0, 2));
    drive(shell, "press mouse-left\n wait 30");
    assert_true(actor_facing(ordered).x > 0.8);
    ask_about_keeper("Take control");
    assert_ptr_equal(world->player, ordered);
    assert_false(world->editing);
}

TEST(blocks_are_removed_and_placed_from_the_palette) {
    aim_at(vec3(-2, 0, 2));
    drive(shell, "press mouse-middle\n click \"Choose what to place\"\n click Lamp\n"
                 "press mouse-right\n wait 2");
    assert_string_equal(cell_type(world, int3(-2, 0, 2))->name, "Lamp");
    drive(shell, "wait 30\n press mouse-left\n wait 2");
    assert_null(cell_type(world, int3(-2, 0, 2)));
}

#define EDIT_TEST(name) cmocka_unit_test_setup_teardown(name, start_editing, stop)

int main(void) {
    if (!has_javascript())
        return EXIT_SKIPPED;
    const struct CMUnitTest tests[] = {
        EDIT_TEST(the_inspector_changes_an_actor_a_block_and_the_world_at_once),
        EDIT_TEST(an_inventory_is_edited_and_a_clone_keeps_it),
        EDIT_TEST(a_creature_follows_orders_and_can_be_taken_over),
        EDIT_TEST(blocks_are_removed_and_placed_from_the_palette),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
