// What players of other space games report going wrong.
#include "base/random.h"
#include "craft.h"
#include "field/brush.h"
#include "world/flight/autopilot.h"

enum { MOON = BODY_HOME + 1 };

TEST(a_spinning_lopsided_craft_keeps_its_apsides_over_100_orbits_and_1000_warp_toggles) {
    World *world = solar_world(1, 0);
    Vessel *vessel = launch(world, "gunship");
    const Body *home = body_of(world, BODY_HOME);
    double low = floor_radius(home, FLOOR_RAILS) + 60;
    put_on_rails(
        world, vessel,
        (Coast){BODY_HOME, 0, {vec3(low, 0, 0), vec3(0, 3, -1.04 * sqrt(home->mu / low))}});
    vessel->helm.sas = SAS_OFF;
    vessel->body.spin = vec3(1.1, 2, -0.7);
    vessel->modules[0]->parts[vessel->modules[0]->assembly->parts.count - 1].cargo = 3000;
    vessel->weight_changed = true;
    play(world, (Controls){0}, 0.1);
    Conic before = instruments_read(world, vessel).conic;
    Random random = {1};
    for (int toggle = 0; toggle < 1000 || world->time < 100 * before.period; toggle++) {
        world_step(world,
                   &(Controls){.warp = toggle % 2 ? -WARP_NOTCHES : random_int(&random, 1, 5)});
        play(world, (Controls){0}, 0.2);
    }
    Conic after = instruments_read(world, vessel).conic;
    assert_true(vec3_length(vessel->body.spin) > 1);
    assert_near(after.periapsis, before.periapsis, 0.001);
    assert_near(after.apoapsis, before.apoapsis, 0.001);
    world_destroy(world);
}

// From low over home, out to about its moon's distance.
static Coast random_transfer(const World *world, Random *random) {
    const Body *home = body_of(world, BODY_HOME);
    double low = floor_radius(home, FLOOR_RAILS) + 40;
    double high = body_of(world, MOON)->orbit.semi_major * random_between(random, 0.7, 1.3);
    Vec3 up = vec3_tangent(random_direction(random), vec3(0, 1, 0));
    double speed = sqrt(2 * home->mu * high / (low * (low + high)));
    return (Coast){BODY_HOME,
                   random_between(random, 0, 1e5),
                   {vec3_scale(up, low), vec3_scale(vec3_cross(vec3(0, 1, 0), up), speed)}};
}

static Vec3 pull_at(double mu, Vec3 place) {
    double radius = vec3_length(place);
    return vec3_scale(place, -mu / (radius * radius * radius));
}

// Leapfrog in small steps, which shares nothing with the conics. Infinite if it meets no moon.
static double step_to_moon(const World *world, Coast coast, double until) {
    const double step = 0.004;
    double mu = body_of(world, BODY_HOME)->mu;
    Motion *own = &coast.motion;
    for (int i = 1; coast.time + i * step < until; i++) {
        own->velocity = vec3_along(own->velocity, pull_at(mu, own->position), step / 2);
        own->position = vec3_along(own->position, own->velocity, step);
        own->velocity = vec3_along(own->velocity, pull_at(mu, own->position), step / 2);
        double time = coast.time + i * step;
        if (i % 25 == 0 &&
            vec3_distance(own->position,
                          frame_motion(&world->system, MOON, BODY_HOME, time).position) <
                body_of(world, MOON)->influence)
            return time;
    }
    return INFINITY;
}

TEST(from_any_phase_and_at_any_warp_a_sphere_is_entered_when_the_map_and_small_steps_say) {
    int encounters = 0, misses = 0;
    for (int trial = 0; trial < 70; trial++) {
        World *world = solar_world(trial % 5, 0);
        Coast start = random_transfer(world, &(Random){(uint64_t)trial});
        Path map = path_predict(&world->system, start, 1, FLOOR_GROUND);
        const Leg *first = map.legs;
        double stepped = step_to_moon(world, start, first->end_time + 0.2);
        if (first->end == LEG_ENCOUNTER && first->next_body == MOON) {
            assert_between(stepped - first->end_time, -0.02, 0.12);
            Vessel *vessel = launch(world, "starter");
            put_on_rails(world, vessel, start);
            world_step(world, &(Controls){.warp = encounters++ % WARP_NOTCHES});
            while (world->time < first->end_time) {
                assert_int_equal(vessel->frame.body, BODY_HOME);
                world_step(world, &(Controls){0});
            }
            // One step at full warp may cross the whole sphere, so compare with the whole path.
            Coast flown = vessel_coast(world, vessel),
                  drawn = coast_until(&world->system, map.legs[1].start, world->time, FLOOR_GROUND);
            assert_int_equal(flown.body, drawn.body);
            assert_near(vec3_distance(flown.motion.position, drawn.motion.position), 0, 0.01);
        } else if (first->end == LEG_OPEN) {
            misses++;
            assert_true(isinf(stepped));
        }
        world_destroy(world);
    }
    assert_true(encounters >= WARP_NOTCHES && misses >= 5);
}

TEST(warp_stops_ahead_of_an_impact_even_one_in_the_next_sphere) {
    int impacts = 0;
    for (int trial = 0; impacts < 8; trial++) {
        World *world = solar_world(impacts % 3, 0);
        Random random = {(uint64_t)trial};
        Coast start;
        Path map;
        do
            map = path_predict(&world->system, start = random_transfer(world, &random), 1,
                               FLOOR_GROUND);
        while (map.count != 2 || map.legs[1].end != LEG_FLOOR || map.legs[1].start.body != MOON);
        Vessel *vessel = launch(world, "starter");
        put_on_rails(world, vessel, start);
        world_step(world, &(Controls){.warp = WARP_NOTCHES - 1 - impacts++ % 4});
        while (world->warp > 0)
            world_step(world, &(Controls){0});
        assert_between(map.legs[1].end_time - world->time, 3, 15);
        assert_int_equal(world->events[0].kind, HAPPENED_WARP_STOPPED);
        assert_near(instruments_read(world, vessel).health, 1, 0);
        world_destroy(world);
    }
}

TEST(paths_stay_finite_on_every_kind_of_conic) {
    World *world = solar_world(1, 0);
    Vessel *vessel = launch(world, "starter");
    const double radius = 450, circle = sqrt(body_of(world, BODY_HOME)->mu / radius);
    // Still; circles both ways and over the poles; a parabola; hyperbolas; straight up and down.
    const Vec3 speeds[] = {vec3(0, 0, 0),        vec3(0, 0, -1), vec3(0, 0, 1),    vec3(0, 1, 0),
                           vec3(0, 0, -sqrt(2)), vec3(0, 0, 3),  vec3(0, 0, -900), vec3(1, 0, 0),
                           vec3(sqrt(2), 0, 0),  vec3(3, 0, 0),  vec3(-0.5, 0, 0)};
    EACH_OF (speed, speeds, COUNT_OF(speeds)) {
        Coast start = {BODY_HOME, 10, {vec3(radius, 0, 0), vec3_scale(*speed, circle)}};
        put_on_rails(world, vessel, start);
        Plan plan = instruments_plan(world, vessel, (Node){true, 11, vec3(1, 1, 1)});
        assert_true(isfinite(plan.burn_speed) && plan.after.count > 0);
        EACH_OF (leg, plan.before.legs, plan.before.count) {
            assert_between(leg->end_time, leg->start.time, 1e30);
            double end = vec3_length(leg_at(leg, leg->end_time).motion.position);
            const Body *body = body_of(world, leg->start.body);
            if (leg->end == LEG_FLOOR || leg->end == LEG_ESCAPE)
                assert_near(end / (leg->end == LEG_FLOOR ? floor_radius(body, FLOOR_GROUND)
                                                         : body->influence),
                            1, 1e-7);
        }
        for (SasMode mode = SAS_PROGRADE; mode <= SAS_RADIAL_OUT; mode++) {
            Vec3 direction;
            autopilot_direction(world, vessel, mode, &direction);
            assert_near(vec3_length(direction), 1, 1e-9);
        }
        play(world, (Controls){0}, 0.5);
        Instruments now = instruments_read(world, vessel);
        assert_true(
            isfinite(now.speed + now.height + now.conic.periapsis + now.conic.since_periapsis));
    }
    world_destroy(world);
}

// A plane of ground, cut and heaped into the hills far from the pad. Returns its middle.
static Pose make_slope(World *world, double degrees) {
    Vec3 up = vec3_scale(vec3_unit(world->site), -1);
    Vec3 middle = vec3_scale(up, planet_radii(ground_source(world->grounds[BODY_HOME])).high + 8);
    Vec3 normal = quat_rotate(quat_around(vec3_perpendicular(up), degrees * DEGREE), up);
    brush_apply(world->grounds[BODY_HOME], (Brush){BRUSH_LEVEL, middle, 16, 1000, normal});
    return (Pose){middle, quat_looking(vec3_perpendicular(normal), normal)};
}

static Vessel *park_on(World *world, Pose slope) {
    Vessel *vessel = launch(world, "lander");
    play(world, (Controls){0}, 3);
    Pose on_pad = pose_compose(pose_inverse(world->pad), vessel->body.pose);
    on_pad.position.y += 0.2;
    vessel->body.pose = pose_compose(slope, on_pad);
    rigid_wake(&vessel->body);
    play(world, (Controls){0}, 8);
    assert_int_equal(vessel_situation(world, vessel), SITUATION_LANDED);
    return vessel;
}

TEST(a_parked_craft_stays_put_on_a_slope_and_wakes_only_when_undermined) {
    World *world = solar_world(2, 0);
    Pose slope = make_slope(world, 20);
    Vessel *vessel = park_on(world, slope);
    Vec3 parked = vessel->body.pose.position;
    play(world, (Controls){0}, 600);
    assert_near(vec3_distance(vessel->body.pose.position, parked), 0, 0.001);

    brush_apply(world->grounds[BODY_HOME], (Brush){BRUSH_DIG, world->site, 3});
    world_step(world, &(Controls){0});
    assert_true(vessel->body.asleep);
    brush_apply(world->grounds[BODY_HOME], (Brush){BRUSH_DIG, slope.position, 7});
    play(world, (Controls){0}, 0.7);
    assert_true(vec3_length(parked) - vec3_length(vessel->body.pose.position) > 0.5);
    world_destroy(world);
}

TEST(a_hundred_reloads_add_no_speed_or_damage_even_to_a_craft_that_is_awake) {
    World *world = solar_world(2, 0);
    Vec3 parked = park_on(world, make_slope(world, 20))->body.pose.position;
    Instruments before = instruments_read(world, world_flown(world));
    for (int reload = 0; reload < 100; reload++) {
        if (reload % 10 == 0)
            rigid_wake(&world_flown(world)->body);
        world = reloaded(world);
        play(world, (Controls){0}, 0.1);
        assert_between(vec3_length(world_flown(world)->body.velocity), 0, 0.1);
    }
    Instruments after = instruments_read(world, world_flown(world));
    assert_near(after.health, before.health, 0);
    assert_near(after.fuel, before.fuel, 0);
    assert_near(vec3_distance(world_flown(world)->body.pose.position, parked), 0, 0.1);
    world_destroy(world);
}

// Fuel and cargo in one sum, weighted so that a loss of one cannot hide behind the other.
static double stock_of(const World *world) {
    double stock = 0;
    array_each (vessel, world->vessels)
        array_each (module, (*vessel)->modules)
            for (int part = 0; part < (*module)->assembly->parts.count; part++)
                stock += module_holds(*module, part)
                             ? (*module)->fuel[part] + (*module)->parts[part].cargo * 1e3
                             : 0;
    return stock;
}

static Vessel *orbiter_at(World *world, Coast coast) {
    Vessel *vessel = launch(world, "orbiter");
    put_on_rails(world, vessel, coast);
    Module *module = vessel->modules[0];
    module->parts[module->assembly->root].cargo = 40;
    list_each (tank, module->of_kind[PART_FUEL_TANK])
        module->fuel[*tank] /= 2;
    vessel->weight_changed = true;
    return vessel;
}

TEST(saving_docking_and_boarding_neither_make_nor_lose_fuel_or_cargo) {
    World *world = solar_world(3, 0);
    Coast coast = {BODY_HOME,
                   world->time,
                   {vec3(500, 0, 0), vec3(0, 0, -sqrt(body_of(world, BODY_HOME)->mu / 500))}};
    Vessel *target = orbiter_at(world, coast), *chaser = orbiter_at(world, coast);
    chaser->body.velocity = target->body.velocity;
    // Nose to nose, a metre apart: the ports pull each other in.
    Pose port = pose_compose(
        rigid_shape_pose(&target->body),
        module_port(target->modules[0], target->modules[0]->of_kind[PART_DOCKING_PORT].items[0]));
    port = pose_compose(port, (Pose){vec3(0, 1, 0), quat_around(vec3(0, 0, 1), PI)});
    vessel_place(chaser,
                 pose_compose(port, pose_inverse(module_port(
                                        chaser->modules[0],
                                        chaser->modules[0]->of_kind[PART_DOCKING_PORT].items[0]))));
    chaser->helm.sas = SAS_OFF;
    double stock = stock_of(world);
    const Controls steps[] = {{0},
                              {.flight.transfer = 1},
                              {.board = true},
                              {.board = true},
                              {.flight.transfer = -1},
                              {.flight.undock = true},
                              {0}};
    static const int VESSELS_AFTER[] = {1, 1, 1, 1, 1, 2, 2};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        world_step(world, &steps[i]);
        play(world, (Controls){.flight.transfer = steps[i].flight.transfer}, i == 0 ? 6 : 1);
        world = reloaded(world);
        assert_int_equal(array_count(world->vessels), VESSELS_AFTER[i]);
        assert_int_equal(world->astronaut.aboard != 0, i != 2);
        assert_near(stock_of(world), stock, 1e-6);
    }
    world_destroy(world);
}

TEST(warp_stops_ahead_of_another_craft_but_not_for_one_that_passes_wide) {
    for (int trial = 0; trial < 8; trial++) {
        bool wide = trial % 2;
        World *world = solar_world(1, 0);
        Vessel *other = put_in_orbit(world, launch(world, "orbiter"), wide ? 2.2 : 2);
        other->body.pose.position.x *= -1;
        put_in_orbit(world, launch(world, "orbiter"), 2);
        double period =
            conic_of(body_of(world, BODY_HOME)->mu, vessel_coast(world, other).motion).period;
        double meeting = world->time + period / 4;
        world_step(world, &(Controls){.warp = WARP_NOTCHES - 1 - trial / 2});
        while (world->warp > 0 && world->time < meeting + period)
            world_step(world, &(Controls){0});
        assert_int_equal(world->warp > 0, wide);
        if (!wide)
            assert_between(meeting - world->time, 3, 6);
        world_destroy(world);
    }
}

TEST(a_hop_goes_the_same_way_on_a_planet_a_thousand_times_farther_out) {
    Vec3 ends[2];
    for (int far = 0; far < 2; far++) {
        World *world = solar_world(1, 0);
        world->system.bodies.items[BODY_HOME].orbit.semi_major *= far ? 1000 : 1;
        Vessel *vessel = launch(world, "starter");
        vessel->helm.throttle = 1;
        play(world, (Controls){0}, 3);
        ends[far] = vessel->body.pose.position;
        assert_true(vec3_distance(ends[far], world->site) > 15);
        world_destroy(world);
    }
    assert_near(vec3_distance(ends[0], ends[1]), 0, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_spinning_lopsided_craft_keeps_its_apsides_over_100_orbits_and_1000_warp_toggles),
        cmocka_unit_test(
            from_any_phase_and_at_any_warp_a_sphere_is_entered_when_the_map_and_small_steps_say),
        cmocka_unit_test(warp_stops_ahead_of_an_impact_even_one_in_the_next_sphere),
        cmocka_unit_test(paths_stay_finite_on_every_kind_of_conic),
        cmocka_unit_test(a_parked_craft_stays_put_on_a_slope_and_wakes_only_when_undermined),
        cmocka_unit_test(a_hundred_reloads_add_no_speed_or_damage_even_to_a_craft_that_is_awake),
        cmocka_unit_test(saving_docking_and_boarding_neither_make_nor_lose_fuel_or_cargo),
        cmocka_unit_test(warp_stops_ahead_of_another_craft_but_not_for_one_that_passes_wide),
        cmocka_unit_test(a_hop_goes_the_same_way_on_a_planet_a_thousand_times_farther_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
