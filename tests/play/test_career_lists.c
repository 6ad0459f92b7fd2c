// Each of the company's panels with 100 rows, at 1280 by 720 with text at 200%, by keyboard alone.
#include "play/company.h"

enum { ROWS = 100 };

static const char *numbered(const char *word, int row) {
    return text_format(test_arena(), "%s %d", word, row + 1);
}

static void lengthen_lists(WorldContent *content) {
    CareerContent *career = (CareerContent *)career_content(content);
    ContractRule *contracts = ARENA_NEW(test_arena(), ContractRule, ROWS);
    Material *materials = ARENA_NEW(test_arena(), Material, ROWS);
    for (int i = 0; i < ROWS; i++) {
        contracts[i] = career->contracts.items[0];
        contracts[i].id = contracts[i].name = numbered("Contract", i);
        materials[i] = content->system.materials.items[i % content->system.materials.count];
        if (i >= content->system.materials.count)
            materials[i].id = materials[i].name = numbered("Ore", i);
    }
    career->contracts.items = contracts;
    content->system.materials.items = materials;
    career->contracts.count = content->system.materials.count = ROWS;
}

static Shell *in_crowded_career(void) {
    fresh_home();
    Shell *shell = at_slots((ShellDesc){0});
    lengthen_lists((WorldContent *)&shell->content->world);
    drive(shell, START_CAREER "set text_scale 2");
    assert_near(shell_zoom(shell), 2, 0);
    return shell;
}

static void assert_on_screen(Shell *shell, const char *label, int nth) {
    double x, y;
    shell_describe(shell);
    assert_true(ui_locate(shell->ui, &(NearMatch){label}, nth, &x, &y));
    assert_between(x, 40, 1240);
    assert_between(y, 40, 680);
}

static void press_often(Shell *shell, const char *key, int times) {
    for (int i = 0; i < times; i++)
        drive(shell, text_format(test_arena(), "press %s", key));
}

TEST(the_hundredth_contract_can_be_signed) {
    Shell *shell = in_crowded_career();
    enter(shell, BUILDING_COMMAND);
    press_often(shell, "down", ROWS);
    assert_on_screen(shell, "Close", 1);
    drive(shell, "press enter");
    assert_int_equal(company_career(shell)->job.contract, ROWS - 1);
    assert_on_screen(shell, "Abandon", 1);
    shell_destroy(shell);
}

TEST(the_ledger_lists_a_hundred_dealings) {
    Shell *shell = in_crowded_career();
    for (int i = 0; i < ROWS; i++)
        career_book(company_career(shell), DEALING_SALE, 1, "%s.", numbered("Sale", i));
    enter(shell, BUILDING_COMMAND);
    drive(shell, "press up\n press left\n press enter");
    assert_true(shows(shell, "Sale 1.") && shows(shell, "Sale 100."));
    assert_on_screen(shell, "Close", 1);
    shell_destroy(shell);
}

TEST(the_pack_and_the_depot_hold_a_hundred_materials) {
    Shell *shell = in_crowded_career();
    Career *career = company_career(shell);
    EACH_OF (stack, career->pack, ROWS)
        *stack = 1;
    drive(shell, "press tab");
    press_often(shell, "down", ROWS);
    assert_on_screen(shell, "Ore 100", 1);
    drive(shell, "press enter\n press escape");
    assert_int_equal(career->warehouse[ROWS - 1], 1);
    enter(shell, BUILDING_DEPOT);
    assert_true(shows(shell, "Ore 100"));
    assert_on_screen(shell, "Unload 99 units", 1);
    drive(shell, "press enter\n press enter");
    assert_int_equal(goods_units(career, career->warehouse), 0);
    assert_true(balance_of(shell) > 12000);
    shell_destroy(shell);
}

TEST(the_hundredth_craft_can_be_taken_over) {
    Shell *shell = in_crowded_career();
    World *world = shell->game->world;
    const Blueprint *starter = ship_catalogue_ship(&world->content->ships, "starter");
    for (int i = 0; i < ROWS; i++) {
        assert_true(world_launch(world, starter, &(Error){0}));
        Vessel *vessel = world_flown(world);
        vessel->body.pose.position = vec3(300 + 20 * i, 0, 0);
        vessel->clamped = false;
    }
    enter(shell, BUILDING_TRACKING);
    press_often(shell, "down", ROWS);
    assert_on_screen(shell, "Take control", ROWS);
    drive(shell, "press right\n press enter\n wait 1");
    assert_int_equal(world->astronaut.aboard, ROWS);
    shell_destroy(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hundredth_contract_can_be_signed),
        cmocka_unit_test(the_ledger_lists_a_hundred_dealings),
        cmocka_unit_test(the_pack_and_the_depot_hold_a_hundred_materials),
        cmocka_unit_test(the_hundredth_craft_can_be_taken_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
