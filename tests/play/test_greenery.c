// Plants and rocks as the player meets them: on the screen, in the pack and round the colony.
#include "career/company.h"
#include "field/brush.h"
#include "play/nature/budget.h"
#include "play/nature/greenery.h"
#include "world/wilds.h"

// The share of its size at which a growth is drawn, or -1 if it is not in the scene.
static double drawn_size(const Greenery *greenery, const Growth *growth) {
    SceneScatter scatter = greenery_scatter(greenery);
    EACH_OF (plot, scatter.plots, scatter.plot_count)
        EACH_OF (instance, (*plot)->instances, (*plot)->ends[SOURCE_CAVES])
            if (vec3_distance(instance_place(*plot, instance), growth->root) < 1e-3)
                return instance->size;
    return -1;
}

TEST(the_screen_shows_what_the_simulation_has_and_follows_it_at_once) {
    World *world = company_begin(1)->world;
    Growth rock = face_growth(world, TIER_ROCKS), tree = face_growth(world, TIER_CANOPY);
    Vec3 eye = astronaut_head(world);
    Greenery *greenery = greenery_create(world, BODY_HOME);
    greenery_settle(greenery, eye, QUALITY_HIGH);
    const Growth *const *near = wilds_near(world, eye, 20);
    array_each (growth, near)
        assert_near(drawn_size(greenery, *growth), 1, 0);

    take_quarry(world);
    double taken = world->time, wait = form_of(world, &tree)->regrow_seconds;
    brush_apply(world->grounds[BODY_HOME], (Brush){BRUSH_DIG, rock.root, 2});
    static const double SIZES[][2] = {{0.1, 0}, {0.75, 0.5}, {1.1, 1}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        world->time = taken + wait * SIZES[i][0];
        world_step(world, &(Controls){0});
        greenery_update(greenery, eye, QUALITY_HIGH);
        assert_near(drawn_size(greenery, &tree), SIZES[i][1], 0.01);
        assert_true(drawn_size(greenery, &rock) <= 0);
    }
    greenery_destroy(greenery);
    world_destroy(world);
}

TEST(each_source_shortens_its_reach_to_fit_the_quality_and_says_so) {
    World *world = company_begin(1)->world;
    face_growth(world, TIER_CANOPY);
    Vec3 eye = astronaut_head(world);
    Greenery *greenery = greenery_create(world, BODY_HOME);
    greenery_settle(greenery, eye, QUALITY_HIGH);
    SceneScatter high = greenery_scatter(greenery);
    assert_contains(greenery_report(greenery, test_arena()), "canopy to 620 m");
    assert_null(greenery_report(greenery, test_arena()));
    greenery_settle(greenery, eye, QUALITY_LOW);
    assert_non_null(greenery_report(greenery, test_arena()));
    SceneScatter low = greenery_scatter(greenery);
    // The same country, forty times as thick.
    const ScenePlot **thicket = NULL;
    for (int i = 0; i < 40 * low.plot_count; i++)
        arrput(thicket, low.plots[i % low.plot_count]);
    SceneScatter thick = {low.kinds, thicket, low.kind_count, array_count(thicket),
                          .occluder = low.occluder};
    Budget budget = budget_choose(&thick, eye, QUALITY_LOW);
    int triangles = 0;
    for (int source = 0; source < SCATTER_SOURCES; source++) {
        assert_between(low.reaches[source], budget.reaches[source], high.reaches[source]);
        triangles += budget.triangles[source];
    }
    assert_between(triangles, 0, 17000);
    assert_true(budget.reaches[TIER_CANOPY] < low.reaches[TIER_CANOPY] / 2);
    arrfree(thicket);
    greenery_destroy(greenery);
    world_destroy(world);
}

TEST(nothing_but_grass_stands_between_the_site_and_a_door) {
    for (int seed = 1; seed <= seeds_to_try(4); seed++) {
        Career *career = company_reloaded(company_begin(seed));
        World *world = career->world;
        list_each (pose, career->colony.poses) {
            for (int step = 0; step <= 16; step++) {
                const Growth *const *near =
                    wilds_near(world, vec3_lerp(world->site, pose->position, step / 16.0), 3);
                array_each (growth, near)
                    assert_true(growth_is_in_cave(*growth) ||
                                (form_of(world, *growth)->tier == TIER_COVER && step < 16));
            }
        }
        world_destroy(world);
    }
}

TEST(a_harvest_fills_the_pack_and_meets_the_contract_that_ore_does_not) {
    Career *career = company_begin(1);
    World *world = career->world;
    int contract = contract_named(career, "first_harvest"),
        iron = material_find(world->content, "iron");
    career->times_done[contract_named(career, "first_hop")] = 1;
    career->warehouse[iron] = 50;
    assert_true(contract_sign(career, contract, &(Error){0}));
    assert_int_equal(career->times_done[contract], 0);

    career->pack[iron] = 34;
    Growth tree = face_growth(world, TIER_CANOPY);
    company_play(career, (Controls){.fire = true}, 4);
    assert_int_equal(world->astronaut.tool.status, TOOL_NO_ROOM);
    assert_true(still_stands(world, &tree));

    career->pack[iron] = 0;
    for (int units = 0; units < 20; face_growth(world, TIER_CANOPY)) {
        take_quarry(world);
        EACH_OF (yield, world->astronaut.tool.freed, world->astronaut.tool.freed_count)
            units += yield->units;
        assert_int_equal(goods_units(career, career->pack), units);
    }
    career = company_reloaded(career);
    depot_press(career);
    assert_int_equal(career->times_done[contract], 1);
    assert_int_equal(career->warehouse[iron], 50);
    world_destroy(career->world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_screen_shows_what_the_simulation_has_and_follows_it_at_once),
        cmocka_unit_test(each_source_shortens_its_reach_to_fit_the_quality_and_says_so),
        cmocka_unit_test(nothing_but_grass_stands_between_the_site_and_a_door),
        cmocka_unit_test(a_harvest_fills_the_pack_and_meets_the_contract_that_ore_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
