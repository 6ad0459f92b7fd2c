// Climate, and the plants and rocks that it places.
#include "base/random.h"
#include "field/brush.h"
#include "solar.h"
#include "support/reload.h"
#include "wilds.h"
#include "world/journey.h"

// Of all that stands round the site.
static uint64_t census(World *world) {
    const Growth *const *near = wilds_near(world, world->site, 60);
    assert_true(array_count(near) > 100);
    uint64_t hash = 0;
    array_each (growth, near) {
        hash = hash_bytes(hash, &(*growth)->root, sizeof(Vec3));
        hash = hash_bytes(hash, &(*growth)->height, sizeof(double));
        const char *name = wilds_species(world, BODY_HOME, *growth)->name;
        hash = hash_bytes(hash, name, strlen(name));
    }
    return hash;
}

static void wait_until(World *world, double time) {
    world->time = time;
    world_step(world, &(Controls){0});
}

TEST(climate_is_known_everywhere_and_is_colder_at_the_poles) {
    for (int seed = 1; seed <= seeds_to_try(6); seed++) {
        World *world = solar_world(seed, seed == 2 ? LAND_MAX_RADIUS : 0);
        for (int body = BODY_HOME; body < world->system.bodies.count; body++) {
            const Body *place = &world->system.bodies.items[body];
            Random random = {1};
            double warmth[2] = {0}, counts[2] = {0};
            unsigned biomes = 0;
            for (int i = 0; i < 200; i++) {
                Vec3 up = random_direction(&random);
                Locale here = wilds_climate(world, body, up);
                assert_between(here.temperature, 0, 1);
                assert_between(here.moisture, 0, place->air.height > 0);
                assert_near(here.sea_depth,
                            place->land.sea == SEA_LIQUID ? fmax(-here.elevation, 0) : 0, 1e-9);
                assert_int_equal(here.sea_depth > 0,
                                 here.biome == BIOME_OCEAN || here.biome == BIOME_SHALLOWS);
                warmth[fabs(up.y) > 0.7] += here.temperature;
                counts[fabs(up.y) > 0.7]++;
                biomes |= 1U << here.biome;
            }
            assert_true(warmth[1] / counts[1] <= warmth[0] / counts[0]);
            assert_true(body != BODY_HOME || __builtin_popcount(biomes) >= 4);
        }
        world_destroy(world);
    }
}

TEST(everything_stands_on_the_ground_in_a_biome_of_its_own_and_clear_of_the_pad) {
    for (int seed = 1; seed <= seeds_to_try(5); seed++) {
        World *world = solar_world(seed, seed == 2 ? LAND_MAX_RADIUS : 0);
        const Growth *const *near = wilds_near(world, world->site, 50);
        assert_true(array_count(near) > 30);
        array_each (each, near) {
            const Growth *growth = *each;
            bool cave = growth_is_in_cave(growth);
            Biome biome =
                cave ? BIOME_CAVE
                     : climate_at(&world->wilds.floras[BODY_HOME].climate, growth->root).biome;
            assert_true(form_of(world, growth)->biomes[biome] > 0);
            assert_near(clearance(world, growth->root), 0, 0.01);
            assert_true(cave || vec3_distance(growth->root, world->pad.position) >
                                    PAD_HALF_WIDTH * sqrt(2));
        }
        world_destroy(world);
    }
}

TEST(the_same_things_stand_after_a_reload_and_after_an_hour_in_orbit) {
    World *world = solar_world(1, 0), *other = solar_world(6, 0);
    uint64_t before = census(world);
    assert_int_not_equal(census(other), before);
    world = reloaded(world);
    assert_int_equal(census(world), before);

    const Body *home = &world->system.bodies.items[BODY_HOME];
    Vec3 place = vec3(home->land.radius * 2, 0, 0);
    world_place_astronaut(world, BODY_HOME, place, vec3(0, 1, 0));
    Vec3 spin = frame_spin(&world->system, (Frame){BODY_HOME, FRAME_GROUND}, world->time);
    world->astronaut.walker =
        (Walker){place, vec3_sub(vec3(0, 0, -sqrt(home->mu / place.x)), vec3_cross(spin, place))};
    play(world, (Controls){0}, seeds_to_try(60) * 60);
    assert_true(world->astronaut.in_orbit);
    world_place_astronaut(world, BODY_HOME + 1,
                          vec3(world->system.bodies.items[2].land.radius, 0, 0), vec3(0, 1, 0));
    world_place_astronaut(world, BODY_HOME, world->site, vec3(0, 1, 0));
    assert_int_equal(census(world), before);
    world_destroy(world);
    world_destroy(other);
}

TEST(what_is_cut_or_broken_stays_gone_in_a_save_and_returns_in_time) {
    for (Tier tier = TIER_CANOPY; tier <= TIER_ROCKS; tier++) {
        World *world = solar_world(1, 0);
        uint64_t before = census(world);
        Growth growth = face_growth(world, tier);
        const NatureForm *form = form_of(world, &growth);
        play(world, (Controls){.fire = true}, 0.5);
        world = reloaded(world);
        Journey listener = {0};
        world->realm.journey = &listener;
        assert_near(take_quarry(world) + 0.5, form->cut_seconds + (form->rock ? 0.33 : 0), 0.05);
        assert_string_equal(arrlast(listener.happenings).name, form->rock ? "break" : "cut");
        assert_string_equal(arrlast(listener.happenings).detail, form->id);
        double taken = world->time;
        play(world, (Controls){.fire = form->rock}, 0.4);
        assert_int_equal(ground_edit_count(world->grounds[BODY_HOME]), 0);
        assert_false(still_stands(world, &growth));

        world = reloaded(world);
        arrfree(listener.happenings);
        wait_until(world, taken + form->regrow_seconds - 5);
        assert_false(still_stands(world, &growth));
        assert_between(stump_regrowth(&world->wilds.stumps[0], world->time), 0.9, 1);
        world = reloaded(world);
        wait_until(world, taken + form->regrow_seconds);
        assert_int_equal(array_count(world->wilds.stumps), 0);
        assert_int_equal(census(world), before);
        world_destroy(world);
    }
}

TEST(the_cutter_takes_nothing_when_no_plant_is_near_its_aim) {
    World *world = solar_world(1, 0);
    look_to_pitch(world, 80);
    play(world, (Controls){.pick_tool = true, .tool = TOOL_CUTTER, .fire = true}, 2);
    assert_int_equal(world->astronaut.tool.status, TOOL_OUT_OF_REACH);
    assert_int_equal(array_count(world->wilds.stumps), 0);
    world_destroy(world);
}

TEST(digging_disturbs_only_what_lost_its_footing) {
    World *world = solar_world(1, 0);
    Growth tree = face_growth(world, TIER_CANOPY), *all = NULL;
    const Growth *const *near = wilds_near(world, tree.root, 25);
    array_each (growth, near)
        arrput(all, **growth);
    brush_apply(world->grounds[BODY_HOME],
                (Brush){BRUSH_DIG, vec3_along(tree.root, tree.axis, -6), 2});
    array_each (growth, all)
        assert_true(growth_is_in_cave(growth) || still_stands(world, growth));

    brush_apply(world->grounds[BODY_HOME], (Brush){BRUSH_DIG, tree.root, 2});
    for (int pass = 0; pass < 2; pass++) {
        assert_false(still_stands(world, &tree));
        array_each (growth, all) {
            double gap = clearance(world, growth->root);
            assert_true(still_stands(world, growth) ? gap < 0.6 : gap > 0.1);
            assert_true(still_stands(world, growth) || growth_is_in_cave(growth) ||
                        vec3_distance(growth->root, tree.root) < 3);
        }
        world = reloaded(world);
    }
    arrfree(all);
    world_destroy(world);
}

TEST(a_trunk_stops_the_astronaut_until_it_is_cut) {
    World *world = solar_world(1, 0);
    Growth tree = face_growth(world, TIER_CANOPY);
    Vec3 start = world->astronaut.walker.position, way = vec3_sub(tree.root, start);
    for (int cut = 0; cut < 2; cut++) {
        world_place_astronaut(world, BODY_HOME, start, way);
        double nearest = INFINITY;
        for (int tick = 0; tick < 80; tick++) {
            world_step(world, &(Controls){.forward = 1});
            Vec3 off = vec3_sub(world->astronaut.walker.position, tree.root);
            nearest = fmin(nearest, vec3_length(vec3_flatten(off, tree.axis)));
        }
        assert_int_equal(nearest < world->content->suit.radius, cut);
        wilds_take(world, &tree);
    }
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(climate_is_known_everywhere_and_is_colder_at_the_poles),
        cmocka_unit_test(
            everything_stands_on_the_ground_in_a_biome_of_its_own_and_clear_of_the_pad),
        cmocka_unit_test(the_same_things_stand_after_a_reload_and_after_an_hour_in_orbit),
        cmocka_unit_test(what_is_cut_or_broken_stays_gone_in_a_save_and_returns_in_time),
        cmocka_unit_test(the_cutter_takes_nothing_when_no_plant_is_near_its_aim),
        cmocka_unit_test(digging_disturbs_only_what_lost_its_footing),
        cmocka_unit_test(a_trunk_stops_the_astronaut_until_it_is_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
