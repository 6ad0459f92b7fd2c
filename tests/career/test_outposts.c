// Building by the controls, in a career and in a sandbox.
#include "base/random.h"
#include "career/bins.h"
#include "career/company.h"

static const Controls IDLE = {0}, FIRE = {.fire = true}, REMOVE = {.raise = true};

// The grid of the first outpost.
static Vec3 at(const World *world, double x, double y, double z) {
    return pose_to_parent(outposts_of(world)->all[0].structure->pose, vec3(x, y, z));
}

static int blocks_in(const World *world) {
    int count = 0;
    array_each (outpost, outposts_of(world)->all)
        count += outpost->structure->grid.count;
    return count;
}

static void run(World *world, Controls controls, int steps) {
    for (int step = 0; step < steps; step++)
        world_step(world, &controls);
}

static void aim_at(World *world, Vec3 point, bool fire) {
    for (int step = 0; step < 4; step++) {
        const View *view = &world->astronaut.view;
        Vec3 up = astronaut_up(&world->astronaut);
        Vec3 way = vec3_unit(vec3_sub(point, astronaut_camera(world).position));
        double right =
            maths_atan2(vec3_dot(vec3_cross(way, view->heading), up), vec3_dot(way, view->heading));
        run(world,
            (Controls){.fire = fire,
                       .look_right = right,
                       .look_up = PI / 2 - maths_acos(vec3_dot(way, up)) - view->pitch},
            1);
    }
}

static void choose(World *world, const char *id) {
    while (!text_equal(world->content->building->blocks.items[outposts_of(world)->chosen].id, id))
        run(world, (Controls){.next_block = 1}, 1);
}

// Says why it was refused, or "".
static const char *act(World *world, Controls controls) {
    run(world, controls, 1);
    const char *refusal = "";
    array_each (event, world->events)
        refusal = event->kind == HAPPENED_REFUSAL ? text_copy(test_arena(), event->text) : refusal;
    return refusal;
}

static const char *lay(World *world, const char *id, Vec3 from, Vec3 to) {
    choose(world, id);
    aim_at(world, from, false);
    if (!outposts_of(world)->proposal.placed)
        return outposts_of(world)->proposal.refusal;
    run(world, FIRE, 1);
    aim_at(world, to, true);
    return act(world, IDLE);
}

static const char *click(World *world, const char *id, Vec3 point) {
    return lay(world, id, point, point);
}

static const char *remove_at(World *world, Vec3 point) {
    aim_at(world, point, false);
    const char *refusal = act(world, REMOVE);
    run(world, IDLE, 1);
    return refusal;
}

// Five by five, from cell 0 to x = 4 and z = -4, with the astronaut in the middle.
static void lay_floor(World *world) {
    run(world,
        (Controls){.pick_tool = true,
                   .tool = TOOL_BUILDER,
                   .zoom = ZOOM_DEFAULT,
                   .look_up = -40 * DEGREE - world->astronaut.view.pitch},
        1);
    run(world, IDLE, 40);
    run(world, FIRE, 1);
    aim_at(world, pose_to_parent(outposts_of(world)->footing.pose, vec3(4, -FLOOR_STEP, -4)), true);
    assert_string_equal(act(world, IDLE), "");
    assert_int_equal(blocks_in(world), 25);
    world_place_astronaut(world, world->astronaut.body, at(world, 2, 0.05, -2),
                          world->astronaut.facing);
    run(world, IDLE, 20);
}

static void build_hut(World *world) {
    lay_floor(world);
    assert_string_equal(lay(world, "wall", at(world, 0, 0, 0), at(world, 4, 0, -4)), "");
    assert_string_equal(click(world, "roof", at(world, 3.5, 1.5, -2)), "");
    assert_string_equal(click(world, "door", at(world, 2, 1.5, -0.5)), "");
    assert_int_equal(blocks_in(world), 25 + 48 + 25);
}

static void walk(World *world, Vec3 toward, int steps) {
    aim_at(world, toward, false);
    run(world, (Controls){.forward = 1}, steps);
    run(world, IDLE, 10);
}

static Vec3 feet_in_grid(const World *world) {
    return pose_to_local(outposts_of(world)->all[0].structure->pose,
                         world->astronaut.walker.position);
}

static int material_named(const char *id) {
    int index = 0;
    while (!text_equal(company_content()->system.materials.items[index].id, id))
        index++;
    return index;
}

static Career *with_soil(int units) {
    Career *career = company_begin(1);
    career->pack[material_named("regolith")] = units;
    return career;
}

TEST(a_hut_is_solid_and_its_door_lets_the_astronaut_out_on_a_world_of_any_size) {
    static const double RADII[] = {0, 6371000};
    EACH_OF (radius, &RADII[0], COUNT_OF(RADII)) {
        SystemOptions options =
            ((const SystemMap *)world_content_system(company_content(), NULL, &(Error){0})->checked)
                ->options;
        options.radius = *radius;
        World *world = world_create(company_content(), (WorldDesc){NULL, 2, &options}, &(Error){0});
        build_hut(world);
        assert_true(structures_cover(world, BODY_HOME, astronaut_head(world)) >= 0.875);
        walk(world, at(world, 2, 1.7, -9), 60);
        assert_near(feet_in_grid(world).z, -3.5 + world->content->suit.radius, 0.05);
        assert_near(feet_in_grid(world).y, 0, 0.02);
        walk(world, at(world, 2, 1.7, 9), 90);
        assert_true(feet_in_grid(world).z > 2);
        run(world, IDLE, 90);
        assert_true(field_overlaps(&world->fields[BODY_HOME], STOPS_ALL, at(world, 2, 1.5, 0), 0));
        const Growth *const *near = wilds_near(world, at(world, 2, 0, -2), 3);
        assert_int_equal(array_count(near), 0);
        world_destroy(world);
    }
}

TEST(a_whole_base_comes_out_of_one_pack) {
    Career *career = with_soil(50);
    World *world = career->world;
    build_hut(world);
    assert_string_equal(click(world, "lamp", at(world, 2, 3, -3)), "");
    assert_string_equal(click(world, "storage", at(world, 1, 0, -3)), "");
    assert_int_equal(goods_units(career, career->pack), 50 - 7 - 12 - 6 - 3 - 2 - 4);
    assert_string_equal(click(world, "window", at(world, 3.5, 1.5, -2)),
                        "Needs 1 Silica, with 0 at hand.");
    assert_string_equal(click(world, "steel", at(world, 2, 0, -2)), "You are in the way.");
    assert_string_equal(click(world, "door", at(world, 3, 0, -3)),
                        "This goes on a wall: aim at one");
    world_destroy(world);
}

TEST(the_laser_gets_nothing_out_of_a_wall) {
    Career *career = with_soil(50);
    World *world = career->world;
    build_hut(world);
    int units = goods_units(career, career->pack);
    aim_at(world, at(world, 3.5, 1.5, -2), false);
    run(world, (Controls){.pick_tool = true, .tool = TOOL_LASER, .fire = true}, 120);
    assert_int_equal(world->astronaut.tool.status, TOOL_BLOCKED);
    assert_int_equal(goods_units(career, career->pack), units);
    world_destroy(world);
}

TEST(storage_is_drawn_on_and_cannot_be_removed_while_it_holds_anything) {
    Career *career = with_soil(30);
    int soil = material_named("regolith");
    lay_floor(career->world);
    assert_string_equal(click(career->world, "storage", at(career->world, 1, 0, -4)), "");
    Error error;
    assert_ok(goods_stow(career, soil, &error), &error);
    career = company_reloaded(career);
    World *world = career->world;
    assert_string_equal(click(world, "lamp", at(world, 4, 0, -4)), "");
    assert_int_equal(goods_stored(career, soil), 30 - 7 - 4 - 2);
    assert_string_equal(remove_at(world, at(world, 1, 0.5, -4)), "Empty the storage first.");
    assert_ok(goods_fetch(career, soil, &error), &error);
    career->pack[soil] = 50;
    assert_contains(remove_at(world, at(world, 1, 0.5, -4)), "No room");
    career->pack[soil] = 17;
    assert_string_equal(remove_at(world, at(world, 1, 0.5, -4)), "");
    assert_int_equal(career->pack[soil], 21);
    world_destroy(world);
}

// Units of soil: loose, spare and laid.
static double soil_in_all(const World *world) {
    const BuildRules *rules = world->content->building;
    double units = bins_stock(world, material_named("regolith"));
    for (int i = 0; i < rules->blocks.count; i++) {
        const Buildable *what = &rules->blocks.items[i];
        int count = outposts_of(world)->spare[i];
        assert_in_range(count, 0, what->makes - 1);
        array_each (outpost, outposts_of(world)->all) {
            PlacedBlock *blocks = blocks_list(&outpost->structure->grid);
            array_each (placed, blocks)
                count += placed->block.type - 1 == what->block;
            arrfree(blocks);
        }
        units += (double)count * what->cost.items[0].units / what->makes;
    }
    return units;
}

TEST(no_order_of_building_removing_and_reloading_makes_or_loses_material) {
    for (int seed = 1; seed <= seeds_to_try(2); seed++) {
        Career *career = with_soil(50);
        Random random = {(uint64_t)seed};
        lay_floor(career->world);
        int changes = 0;
        for (int turn = 0; turn < 240; turn++) {
            World *world = career->world;
            int before = blocks_in(world);
            run(world,
                (Controls){.look_right = random_between(&random, -0.3, 0.3),
                           .look_up =
                               random_between(&random, -0.7, -0.2) - world->astronaut.view.pitch,
                           .next_block = random_int(&random, 0, 5) == 0,
                           .fire = random_int(&random, 0, 1),
                           .raise = random_int(&random, 0, 3) == 0},
                1);
            changes += blocks_in(world) != before;
            career = turn % 60 == 30 ? company_reloaded(career) : career;
            assert_near(soil_in_all(career->world), 50, 1e-9);
        }
        assert_true(changes > 15);
        world_destroy(career->world);
    }
}

TEST(removing_the_last_block_removes_the_outpost_and_refunds_it_all) {
    Career *career = with_soil(3);
    World *world = career->world;
    run(world,
        (Controls){.pick_tool = true, .tool = TOOL_BUILDER, .zoom = ZOOM_DEFAULT, .look_up = -0.5},
        1);
    run(world, IDLE, 40);
    assert_string_equal(click(world, "lamp", world->astronaut.tool.aim.point), "");
    assert_int_equal(goods_units(career, career->pack), 1);
    assert_string_equal(remove_at(world, at(world, 0, 0.5, 0)), "");
    assert_int_equal(goods_units(career, career->pack), 3);
    assert_int_equal(array_count(outposts_of(world)->all), 0);
    assert_string_equal(act(world, REMOVE), "Nothing to remove: aim at a block.");
    world_destroy(company_reloaded(career)->world);
}

TEST(a_pad_turns_materials_into_exactly_their_fuel) {
    Career *career = with_soil(19);
    World *world = career->world;
    assert_true(world_launch(world, ship_named("lander"), &(Error){0}));
    Module *lander = world_flown(world)->modules[0];
    for (int part = 0; part < lander->assembly->parts.count; part++)
        lander->fuel[part] = 0;
    vessel_reweigh(world_flown(world));
    world_flown(world)->clamped = false; // or the launch pad would fill it
    Vec3 beside = pose_to_parent(world->pad, vec3(PAD_HALF_WIDTH + 6, 2, 0));
    world_place_astronaut(world, BODY_HOME, beside, vec3_sub(beside, world->pad.position));
    world->astronaut.walker.grounded = false;
    run(world,
        (Controls){.pick_tool = true, .tool = TOOL_BUILDER, .zoom = ZOOM_DEFAULT, .look_up = -0.5},
        1);
    run(world, IDLE, 120);
    assert_string_equal(click(world, "pad", world->astronaut.tool.aim.point), "");
    run(world, (Controls){.pump = true}, 13);
    career = company_reloaded(career);
    world = career->world;
    run(world, (Controls){.pump = true}, 60);
    Refuelling now = outposts_refuelling(world, test_arena());
    assert_near(now.fuel, 10 * 4, 1e-6);
    assert_int_equal(goods_units(career, career->pack), 0);
    assert_contains(now.refusal, "bring Regolith, Ice");
    world_destroy(world);
}

TEST(a_craft_rests_on_blocks_and_falls_when_they_are_taken_away) {
    World *world = world_create(company_content(), (WorldDesc){.seed = 1}, &(Error){0});
    Vec3 up = vec3_unit(world->site);
    Footing deck = {
        .pose = {vec3_along(world->site, up, 12), quat_looking(vec3_perpendicular(up), up)}};
    builder_lay(world, &world->content->building->blocks.items[0], &deck,
                (IntBox){int3(-6, -1, -6), int3(6, -1, 6)});
    assert_true(world_launch(world, ship_named("lander"), &(Error){0}));
    Vessel *craft = world_flown(world);
    craft->clamped = false;
    vessel_place(craft, (Pose){at(world, 0, 0.5 - craft->low.y, 0), deck.pose.rotation});
    rigid_wake(&craft->body);
    run(world, IDLE, 240);
    assert_int_equal(vessel_situation(world, craft), SITUATION_LANDED);
    double height = vec3_length(craft->body.pose.position);
    assert_true(height > vec3_length(deck.pose.position));
    Outpost *outpost = outposts_of(world)->all;
    box_each (cell, outpost->structure->bounds)
        blocks_set(&outpost->structure->grid, cell, (Block){0});
    outpost_changed(world, outpost);
    run(world, IDLE, 45);
    assert_true(vec3_length(craft->body.pose.position) < height - 1);
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hut_is_solid_and_its_door_lets_the_astronaut_out_on_a_world_of_any_size),
        cmocka_unit_test(a_whole_base_comes_out_of_one_pack),
        cmocka_unit_test(the_laser_gets_nothing_out_of_a_wall),
        cmocka_unit_test(storage_is_drawn_on_and_cannot_be_removed_while_it_holds_anything),
        cmocka_unit_test(no_order_of_building_removing_and_reloading_makes_or_loses_material),
        cmocka_unit_test(removing_the_last_block_removes_the_outpost_and_refunds_it_all),
        cmocka_unit_test(a_pad_turns_materials_into_exactly_their_fuel),
        cmocka_unit_test(a_craft_rests_on_blocks_and_falls_when_they_are_taken_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
