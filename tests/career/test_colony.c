#include "company.h"

#include "base/random.h"
#include "field/brush.h"
#include "support/reload.h"
#include "world/site.h"
#include "world/solar.h"
#include "world/vessel/pad.h"

// A radius of 0 leaves it to the seed.
static World *new_career(int seed, double radius) {
    const WorldContent *content = company_content();
    SystemMap map;
    assert_true(system_map_read(content->rom, &content->system, "maps/default.json", &map));
    map.options.radius = radius;
    Error error;
    World *world = world_create(content, (WorldDesc){NULL, seed, &map.options, true}, &error);
    assert_ok(world, &error);
    return world;
}

static const Colony *colony_of(const World *world) {
    return &career_of(world)->colony;
}

static Vec3 point_of(const World *world, int building, Vec3 local) {
    return pose_to_parent(colony_of(world)->poses.items[building], local);
}

#define expect(world, building, truth)                                      \
    if (!(truth))                                                           \
    fail_msg("seed %d, radius %.0f, building %d: %s", (world)->system.seed, \
             vec3_length((world)->site), building, #truth)

static double gap_to(const RigidBody *body, Vec3 point) {
    double distance = 100;
    rigid_nearest(body, point, &distance, &(Vec3){0});
    return distance;
}

static void check_building(const World *world, int b) {
    const Colony *colony = colony_of(world);
    const BuildingRule *rule = &colony->rules->buildings[b];
    Pose pose = colony->poses.items[b];
    Vec3 up = quat_rotate(pose.rotation, vec3(0, 1, 0)), step = colony_doorstep(colony, b);
    expect(world, b, vec3_dot(up, vec3_unit(pose.position)) > 1 - 1e-9);
    expect(world, b,
           vec3_unit(vec3_flatten(pose_to_local(pose, world->site), vec3(0, 1, 0))).z > 0.999);
    expect(world, b, !world_is_underwater(world, BODY_HOME, pose.position));
    expect(world, b, !world_is_underwater(world, BODY_HOME, step));
    expect(world, b, fabs(clearance(world, step)) < 0.1);
    double base = rule->low.y - rule->footing_height * colony->footings.items[b];
    IntBox grid = {int3(0, 0, 0), int3(4, 0, 4)};
    box_each (at, grid) {
        double x = maths_lerp(rule->low.x, rule->high.x, at.x / 4.0);
        double z = maths_lerp(rule->low.z, rule->high.z, at.z / 4.0);
        Vec3 floor = point_of(world, b, vec3(x, 0, z));
        expect(world, b, clearance(world, floor) > 0);
        bool corner = at.x % 4 == 0 && at.z % 4 == 0;
        expect(world, b,
               !corner || field_raycast(&world->fields[BODY_HOME], STOPS_BODIES, floor,
                                        vec3_scale(up, -1), -base, &(FieldHit){0}));
        expect(world, b, gap_to(&world->pad_body, floor) > 0.5);
        for (int other = 0; other < BUILDING_COUNT; other++)
            expect(world, b, other == b || gap_to(&colony->bodies[other], floor) > 0.5);
    }
}

static void check_colony(const World *world) {
    for (int b = 0; b < BUILDING_COUNT; b++)
        check_building(world, b);
    assert_false(world_is_underwater(world, BODY_HOME, world->site));
    assert_false(world_is_underwater(world, BODY_HOME, world->pad.position));
    assert_int_equal(array_count(world->props), BUILDING_COUNT);
}

// Steers by the view and holds forward, with no jumping. Says whether they got there.
static bool walk_to(World *world, Vec3 goal) {
    const Astronaut *astronaut = &world->astronaut;
    for (int tick = 0; tick < 15 * TICKS_PER_SECOND; tick++) {
        Vec3 up = astronaut_up(astronaut), way = vec3_sub(goal, astronaut->walker.position);
        if (vec3_length(way) < 0.5)
            return true;
        Vec3 ahead = astronaut->view.heading;
        double turn = maths_atan2(vec3_dot(way, vec3_cross(ahead, up)), vec3_dot(way, ahead));
        world_step(world, &(Controls){.forward = 1, .look_right = turn});
    }
    return false;
}

static void tour(World *world) {
    const Colony *colony = colony_of(world);
    for (int b = 0; b < BUILDING_COUNT; b++) {
        const BuildingRule *rule = &colony->rules->buildings[b];
        expect(world, b, walk_to(world, colony_doorstep(colony, b)));
        expect(world, b, (int)colony_nearby(colony, world) == b);
        if (b < BUILDING_FIRST_SOLID) {
            expect(world, b, walk_to(world, point_of(world, b, rule->room)));
            expect(world, b, (int)colony_nearby(colony, world) == b);
            expect(world, b, gap_to(&colony->bodies[b], astronaut_camera(world).position) > 0.2);
            expect(world, b, walk_to(world, colony_doorstep(colony, b)));
        }
        expect(world, b, walk_to(world, world->site));
    }
}

static bool moon_is_in_view(const World *world) {
    int moon = BODY_HOME + 1;
    while (world->system.bodies.items[moon].parent != BODY_HOME)
        moon++;
    Pose pose = frame_pose(&world->system, (Frame){moon, FRAME_ORBIT},
                           (Frame){BODY_HOME, FRAME_GROUND}, world->time);
    Vec3 seen = pose_to_local(astronaut_camera(world), pose.position);
    return seen.z < 0 && fabs(seen.x) < -0.9 * seen.z && seen.y > -0.15 * seen.z &&
           seen.y < -0.55 * seen.z;
}

// The starter is affordable and strong, and every offer makes sense.
static void check_first_contracts(Career *career) {
    Error error;
    assert_ok(flight_launch(career, ship_named("starter"), &error), &error);
    Vessel *vessel = world_flown(career->world);
    const Body *home = &career->world->system.bodies.items[BODY_HOME];
    assert_true(career_balance(career) > 9000);
    world_step(career->world, &(Controls){.flight = {.stage = true, .full_throttle = true}});
    while (vessel->burning || (vessel->frame.kind == FRAME_GROUND && career->world->ticks < 2000))
        world_step(career->world, &(Controls){0});
    double top =
        conic_of(home->mu, vessel_coast(career->world, vessel).motion).apoapsis - home->land.radius;
    assert_between(top / contract_offer(NULL, career, 0).goals[0].height, 1.3, 2.2);
    for (int contract = 0; contract < career->content->contracts.count; contract++) {
        Offer offer = contract_offer(test_arena(), career, contract);
        EACH_OF (goal, offer.goals, offer.goal_count)
            assert_true(goal->rule->goods == GOODS_ANY_ORE ||
                        goal->rule->goods == GOODS_ANY_PLANT || goal->material >= 0);
    }
}

// A world is slow to make, so each is given all of the checks.
TEST(on_500_seeds_the_colony_is_dry_seated_and_upright_and_can_start_work) {
    int moons = 0;
    for (int seed = 1; seed <= seeds_to_try(500); seed++) {
        World *world = new_career(seed, 0);
        check_colony(world);
        Vec3 up = vec3_unit(world->site);
        assert_true(fabs(up.y) <= maths_sin(20.01 * DEGREE));
        assert_true(vec3_dot(frame_sunward(&world->system, BODY_HOME, world->time), up) > 0.2);
        Vec3 command = vec3_tangent(point_of(world, BUILDING_COMMAND, vec3(0, 0, 0)), up);
        assert_true(vec3_dot(command, world->astronaut.view.heading) > 0.999);
        expect(world, 0, colony_nearby(colony_of(world), world) == BUILDING_COUNT);
        moons += moon_is_in_view(world);
        Buffer save = {0};
        snapshot_write(world, &save);
        assert_between((double)save.size, 1, 20000);
        buffer_free(&save);
        check_first_contracts(career_of(world));
        world_destroy(world);
    }
    assert_between(moons, seeds_to_try(350), seeds_to_try(500));
}

TEST(a_sandbox_opens_on_the_moon) {
    int moons = 0;
    for (int seed = 1; seed <= 50; seed++) {
        World *world = solar_world(seed, 0);
        moons += moon_is_in_view(world);
        world_destroy(world);
    }
    assert_between(moons, 46, 50);
}

TEST(the_astronaut_walks_to_every_door_and_through_the_first_three) {
    for (int seed = 1; seed <= seeds_to_try(40); seed++) {
        World *world = new_career(seed, 0);
        tour(world);
        world_destroy(world);
    }
}

// On these seeds, the ground falls away from the end of a ramp.
TEST(no_ramp_ends_in_a_step) {
    static const int SEEDS[] = {63, 235};
    EACH_OF (seed, SEEDS, COUNT_OF(SEEDS)) {
        World *world = new_career(*seed, 0);
        tour(world);
        world_destroy(world);
    }
}

TEST(it_works_on_the_smallest_and_largest_worlds) {
    static const double RADII[] = {26, 40, 90, 2000, 6371000};
    EACH_OF (radius, RADII, COUNT_OF(RADII)) {
        for (int seed = 1; seed <= seeds_to_try(4); seed++) {
            World *world = new_career(seed, *radius);
            check_colony(world);
            tour(world);
            world_destroy(world);
        }
    }
}

TEST(the_search_may_start_from_a_pole) {
    for (int seed = 1; seed <= seeds_to_try(6); seed++) {
        World *world = new_career(seed, 0);
        world->site = site_find(world, seed % 2 ? 90 : -90);
        colony_found(&career_of(world)->colony, colony_of(world)->rules, world);
        check_colony(world);
        assert_true(isfinite(site_morning(world, NULL).heading.x));
        world_destroy(world);
    }
}

TEST(the_other_two_are_solid) {
    World *world = new_career(3, 0);
    for (int b = BUILDING_FIRST_SOLID; b < BUILDING_COUNT; b++) {
        Vec3 door = colony_of(world)->rules->buildings[b].door;
        flight_return_to(career_of(world), b);
        assert_true(walk_to(world, point_of(world, b, door)));
        assert_false(walk_to(world, point_of(world, b, vec3(0, 0, 0))));
        Vec3 at = pose_to_local(colony_of(world)->poses.items[b], world->astronaut.walker.position);
        assert_between(at.z, door.z - 2, door.z);
    }
    world_destroy(world);
}

TEST(a_craft_comes_down_on_a_roof_and_the_starter_fits_the_hangar) {
    World *world = new_career(3, 0);
    Error error;
    assert_ok(world_launch(world, ship_catalogue_ship(&world->content->ships, "starter"), &error),
              &error);
    Vessel *vessel = world_flown(world);
    const Colony *colony = colony_of(world);
    Pose hangar = colony->poses.items[BUILDING_ASSEMBLY];
    double headroom = 100, height = vessel->high.y - vessel->low.y;
    rigid_raycast(&colony->bodies[BUILDING_ASSEMBLY],
                  point_of(world, BUILDING_ASSEMBLY, vec3(0, 1, 4)), vec3_unit(hangar.position),
                  &headroom);
    assert_between(headroom, height, 30);

    vessel->clamped = vessel->body.pinned = false;
    double roof = headroom + 1;
    vessel_place(vessel,
                 pose_compose(hangar, (Pose){vec3(0, roof + 3 - vessel->low.y, 0), QUAT_IDENTITY}));
    rigid_wake(&vessel->body);
    bool touched = false;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND && !touched; tick++) {
        world_step(world, &(Controls){0});
        touched = vessel->body.touching;
    }
    assert_true(touched);
    assert_true(pose_to_local(hangar, vessel->body.pose.position).y > roof);
    world_destroy(world);
}

TEST(it_is_the_same_after_a_load_wherever_the_player_is) {
    for (int body = BODY_HOME; body <= BODY_HOME + 1; body++) {
        World *world = new_career(7, 0);
        Vec3 far = vec3_scale(vec3_unit(world->site), -1);
        world_place_astronaut(world, body, planet_surface(ground_source(world->grounds[body]), far),
                              vec3(0, 1, 0));
        assert_int_equal(colony_nearby(colony_of(world), world), BUILDING_COUNT);
        World *loaded = saved_copy(world);
        assert_memory_equal(colony_of(loaded)->poses.items, colony_of(world)->poses.items,
                            BUILDING_COUNT * sizeof(Pose));
        World *both[] = {world, loaded};
        EACH_OF (each, both, 2) {
            world_place_astronaut(*each, BODY_HOME, world->site, vec3(0, 1, 0));
            tour(*each);
        }
        assert_int_equal(world_hash(loaded), world_hash(world));
        world_destroy(loaded);
        world_destroy(world);
    }
}

TEST(the_cheat_moves_it_to_any_dry_ground) {
    for (int seed = 1; seed <= seeds_to_try(20); seed++) {
        World *world = new_career(seed, 0);
        Random random = {(uint64_t)seed};
        Vec3 there;
        do
            there =
                planet_surface(ground_source(world->grounds[BODY_HOME]), random_direction(&random));
        while (vec3_length(there) < site_shore(world) || fabs(clearance(world, there)) > 0.1);
        world_place_astronaut(world, BODY_HOME, there, vec3(0, 1, 0));
        Error error;
        assert_ok(career_cheat(career_of(world), CHEAT_MOVE_COLONY, &error), &error);
        check_colony(world);
        assert_between(vec3_distance(world->pad_body.pose.position, there), 25, 55);
        assert_contains(colony_report(test_arena(), colony_of(world), world), "5 buildings");
        tour(world);
        world_destroy(world);
    }
}

TEST(a_door_that_is_too_small_is_reported) {
    static const Suit SUITS[] = {{.height = 3.4, .radius = 0.4}, {.height = 2.8, .radius = 1.4}};
    EACH_OF (suit, SUITS, COUNT_OF(SUITS)) {
        Error error;
        Rom *rom = rom_open(SOURCE_DIR "/roms/solar", &error);
        assert_null(colony_rules_read(&(WorldContent){rom, maps_find(rom), .suit = *suit}));
        assert_false(problems_pass(&rom->problems, &error));
        assert_contains(error.message, "does not fit the door");
        assert_contains(error.message, "Leave a gap");
        rom_close(rom);
    }
}

TEST(the_outsides_fit_the_low_triangle_budget) {
    int triangles = 0;
    EACH_OF (rule, career_content(company_content())->colony->buildings, BUILDING_COUNT)
        list_each (joint, rule->model.joints)
            triangles += text_starts_with(joint->id, "inside") ? 0 : joint->mesh.index_count / 3;
    assert_between(triangles, 1, 10500);
}

TEST(steps_lead_up_to_the_pad_and_its_tower_and_tank_are_solid) {
    for (int seed = 1; seed <= 12; seed++) {
        World *world = seed % 2 ? new_career(seed, 0) : solar_world(seed, 0);
        PadSteps steps = pad_steps(world);
        Vec3 out = vec3_unit(vec3(steps.step.x, 0, steps.step.z));
        Vec3 foot = pose_to_parent(
            world->pad,
            vec3_along(vec3_along(steps.first.position, steps.step, steps.count), out, 1));
        world_place_astronaut(
            world, BODY_HOME,
            planet_surface(ground_source(world->grounds[BODY_HOME]), vec3_unit(foot)), out);
        expect(world, 0, walk_to(world, world->pad.position));
        assert_near(pose_to_local(world->pad, world->astronaut.walker.position).y, 0, 0.05);
        for (int side = -1; side <= 1; side += 2) {
            Vec3 fixture = pose_to_parent(world->pad, vec3(4.6 * side, 0, -8.3));
            world_place_astronaut(world, BODY_HOME, world->pad.position,
                                  vec3_sub(fixture, world->pad.position));
            for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
                world_step(world, &(Controls){.forward = 1});
                expect(world, side, vec3_distance(world->astronaut.walker.position, fixture) > 0.8);
            }
        }
        world_destroy(world);
    }
}

TEST(no_door_prompts_in_a_tunnel_under_it) {
    World *world = new_career(1, 0);
    for (int i = 0; i < 2 * BUILDING_COUNT; i++) {
        Vec3 above = i % 2 ? colony_doorstep(colony_of(world), i / 2)
                           : point_of(world, i / 2, vec3(0, 0, 0));
        FieldHit ground;
        Vec3 down = vec3_scale(vec3_unit(above), -1);
        assert_true(field_raycast(&world->fields[BODY_HOME], STOPS_BODIES,
                                  vec3_along(above, down, -1), down, 20, &ground));
        Vec3 room = vec3_along(ground.point, down, 3);
        brush_apply(world->grounds[BODY_HOME], (Brush){BRUSH_DIG, room, 1.8});
        world_place_astronaut(world, BODY_HOME, vec3_along(room, vec3_unit(room), -0.9),
                              vec3(0, 1, 0));
        expect(world, i, colony_nearby(colony_of(world), world) == BUILDING_COUNT);
    }
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_door_that_is_too_small_is_reported),
        cmocka_unit_test(the_outsides_fit_the_low_triangle_budget),
        cmocka_unit_test(a_sandbox_opens_on_the_moon),
        cmocka_unit_test(no_ramp_ends_in_a_step),
        cmocka_unit_test(the_other_two_are_solid),
        cmocka_unit_test(a_craft_comes_down_on_a_roof_and_the_starter_fits_the_hangar),
        cmocka_unit_test(it_is_the_same_after_a_load_wherever_the_player_is),
        cmocka_unit_test(the_search_may_start_from_a_pole),
        cmocka_unit_test(it_works_on_the_smallest_and_largest_worlds),
        cmocka_unit_test(the_cheat_moves_it_to_any_dry_ground),
        cmocka_unit_test(the_astronaut_walks_to_every_door_and_through_the_first_three),
        cmocka_unit_test(on_500_seeds_the_colony_is_dry_seated_and_upright_and_can_start_work),
        cmocka_unit_test(steps_lead_up_to_the_pad_and_its_tower_and_tank_are_solid),
        cmocka_unit_test(no_door_prompts_in_a_tunnel_under_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
