// Air, sea, ground and other craft: what they do to a vessel that meets them.
#include "craft.h"
#include "field/brush.h"
#include "wilds.h"
#include "world/vessel/descent.h"

static const char POD[] = "{'part': 'pod', 'x': -1, 'y': 0}";

static Vec3 up_of(const Vessel *vessel) {
    return vec3_unit(vessel->body.pose.position);
}

// Real ground, levelled to a slope, on a world so large that gravity has one direction over it.
TEST(each_lander_stays_upright_on_a_15_degree_slope_from_any_heading) {
    int landers = 0;
    World *world = solar_world(2, 20000);
    Vec3 up = vec3_unit(world->site), across = vec3_perpendicular(up);
    Vec3 place = planet_surface(ground_source(world->grounds[BODY_HOME]),
                                vec3_unit(vec3_along(world->site, across, 80)));
    up = vec3_unit(place);
    Vec3 normal = quat_rotate(quat_around(vec3_perpendicular(up), 15 * DEGREE), up);
    for (int pass = 0; pass < 40; pass++)
        brush_apply(world->grounds[BODY_HOME], (Brush){BRUSH_LEVEL, place, 14, 1, normal});
    list_each (ship, world->content->ships.ships) {
        for (int heading = 0; heading < 360; heading += 15) {
            Vessel *vessel = launch(world, ship->id);
            if (!vessel->helm.gear || vessel_has(vessel, PART_GUN))
                break;
            landers++;
            drop_onto(vessel, BODY_HOME, place, 1.4, 0);
            vessel->body.pose.rotation =
                quat_multiply(quat_around(up, heading * DEGREE), vessel->body.pose.rotation);
            vessel->helm.sas = SAS_OFF;
            play(world, (Controls){0}, 12);
            assert_between(angle_between(nose_of(vessel), up) / DEGREE, 12, 20);
            assert_between(health_of(world, vessel), 0.97, 1);
            assert_true(vessel->body.asleep);
            put_in_orbit(world, vessel, 2 + heading / 360.0);
        }
    }
    assert_true(landers >= 24);
    world_destroy(world);
}

TEST(the_height_is_not_fooled_by_a_shaft_too_narrow_for_the_craft) {
    World *world = solar_world(1, 0);
    Vessel *vessel = drop_onto(launch(world, "lander"), BODY_HOME, world->site, 20, 0);
    for (int depth = 0; depth < 20; depth++)
        brush_apply(world->grounds[BODY_HOME],
                    (Brush){BRUSH_DIG, vec3_along(world->site, up_of(vessel), -depth), 2});
    assert_near(instruments_read(world, vessel).height, 20, 1.5);
    world_destroy(world);
}

TEST(gear_springs_take_a_hard_landing_and_stowed_gear_does_not) {
    World *world = solar_world(1, 0);
    Vessel *vessel = drop_onto(launch(world, "lander"), BODY_HOME, world->pad.position, 0.05, 3);
    double start = vec3_length(vessel->body.pose.position), lowest = start;
    for (int tick = 0; tick < 6 * TICKS_PER_SECOND; tick++) {
        order(world, (FlightControls){0});
        lowest = maths_min(lowest, vec3_length(vessel->body.pose.position));
    }
    assert_between(start - lowest, 0.25, 0.55);
    assert_between(start - vec3_length(vessel->body.pose.position), 0.1, 0.3);
    assert_true(vessel->body.asleep && health_of(world, vessel) > 0.99);

    put_in_orbit(world, vessel, 2);
    order(world, (FlightControls){.toggle_gear = true});
    play(world, (Controls){0}, 2);
    drop_onto(vessel, BODY_HOME, world->pad.position, 0.05, 5);
    assert_true(count_events(world, HAPPENED_PART_LOST, 1) > 0);
    world_destroy(world);
}

TEST(an_armed_parachute_waits_for_air_lets_a_capsule_down_and_is_cut) {
    World *world = solar_world(1, 0);
    Vessel *vessel = launch_parts(world, "{'part': 'pod', 'x': -1, 'y': 0},"
                                         "{'part': 'parachute', 'x': 0, 'y': 3}");
    const PartState *chute = &vessel->modules[0]->parts[1];
    put_in_orbit(world, vessel, 2);
    order(world, (FlightControls){.stage = true});
    play(world, (Controls){0}, 2);
    assert_true(chute->armed && chute->deploy == 0);
    drop_onto(vessel, BODY_HOME, world->pad.position, 100, 45);
    while (instruments_read(world, vessel).height > 2)
        order(world, (FlightControls){0});
    assert_between(vec3_length(vessel->body.velocity), 1.5, 3);
    play(world, (Controls){0}, 5);
    assert_true(!chute->armed && chute->deploy == 0 && health_of(world, vessel) > 0.98);
    world_destroy(world);
}

// Nose first and level, at so many times the speed of a low orbit.
static Vessel *hurl(World *world, int body, double height, double orbits) {
    const Body *under = body_of(world, body);
    Vessel *vessel =
        drop_onto(launch(world, "orbiter"), body, vec3(0, under->land.radius, 0), height, 0);
    vessel->body.pose.rotation = vessel->helm.held = quat_around(vec3(0, 0, 1), -PI / 2);
    vessel->body.velocity = vec3(orbits * sqrt(under->mu / under->land.radius), 0, 0);
    return vessel;
}

TEST(drag_and_heat_act_only_in_air_and_heat_burns_the_leading_part) {
    World *world = solar_world(1, 0);
    Vessel *vessel = hurl(world, BODY_HOME + 1, 5, 4);
    play(world, (Controls){0}, 0.2);
    assert_true(vessel->jolt == 0 && vessel->heat == 0);

    vessel = hurl(world, BODY_HOME, 20, 1.2);
    play(world, (Controls){0}, 0.5);
    assert_true(vessel->jolt > 0.1 && vessel->heat > 0.1 && health_of(world, vessel) == 1);
    put_in_orbit(world, vessel, 2);

    const Module *module = hurl(world, BODY_HOME, 20, 2.5)->modules[0];
    play(world, (Controls){0}, 0.5);
    for (int part = 0; part < module->assembly->parts.count; part++)
        assert_int_equal(damage_health(&module->damage, module->assembly, part) < 1,
                         module_part(module, part)->kind == PART_DOCKING_PORT);
    world_destroy(world);
}

TEST(a_knock_wears_a_capsule_and_past_its_limit_ejects_the_pilot_alive) {
    World *world = solar_world(1, 0);
    static const double KNOCKS[][3] = {{1.5, 1, 1}, {5, 0.6, 0.95}};
    EACH_OF (knock, KNOCKS, COUNT_OF(KNOCKS)) {
        Vessel *vessel =
            drop_onto(launch_parts(world, POD), BODY_HOME, world->pad.position, 0.02, (*knock)[0]);
        assert_int_equal(count_events(world, HAPPENED_TOUCHDOWN, 2), 1);
        assert_between(health_of(world, vessel), (*knock)[1], (*knock)[2]);
    }
    drop_onto(launch_parts(world, POD), BODY_HOME, world->pad.position, 0.02, 7);
    assert_int_equal(count_events(world, HAPPENED_EJECTED, 3), 1);
    assert_int_equal(array_count(world->vessels), 0);
    assert_true(world->astronaut.walker.grounded && world->astronaut.hp > 0);
    assert_near(pose_to_local(world->pad, world->astronaut.walker.position).y, 0, 0.1);
    world_destroy(world);
}

TEST(a_fast_crash_shatters_a_craft_and_its_tanks_go_off_in_a_chain_and_dig_a_crater) {
    World *world = solar_world(1, 0);
    Vec3 place = world->site;
    Vessel *vessel = drop_onto(launch(world, "gunship"), BODY_HOME, place, 1, 25);
    int parts = vessel->modules[0]->assembly->parts.count, lost = 0, blasting_steps = 0;
    for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
        blasting_steps += count_events(world, HAPPENED_EXPLOSION, TICK_SECONDS / 2) > 0;
        array_each (event, world->events)
            lost += event->kind == HAPPENED_PART_LOST;
    }
    assert_between(lost, parts / 2.0, parts);
    assert_between(blasting_steps, 2, 10);
    assert_between(clearance(world, place), 0.5, 7);
    assert_between(vec3_length(world->astronaut.walker.velocity), 0, 0.1);
    world_destroy(world);
}

TEST(craft_bump_each_other_keeping_momentum_and_break_when_they_ram) {
    World *world = solar_world(1, 0);
    Vessel *first = put_in_orbit(world, launch(world, "starter"), 3),
           *second = launch(world, "starter");
    put_nose_to_nose(second, first, 0.3);
    Vec3 line = nose_of(first);
    second->body.velocity = vec3_along(second->body.velocity, line, -1);
    Coast alone = vessel_coast(world, first);
    play(world, (Controls){0}, 1.5);
    alone = coast_until(&world->system, alone, world->time, FLOOR_GROUND);
    assert_near(vec3_dot(vec3_sub(first->body.velocity, alone.motion.velocity), line), -0.5, 0.1);
    assert_near(vec3_dot(vec3_sub(second->body.velocity, alone.motion.velocity), line), -0.5, 0.1);
    assert_near(health_of(world, second), 1, 0);

    put_nose_to_nose(second, first, 3);
    second->body.velocity = vec3_along(second->body.velocity, nose_of(first), -400);
    assert_true(count_events(world, HAPPENED_PART_LOST, 0.2) >= 4);
    world_destroy(world);
}

static Vessel *set_afloat(World *world, const char *parts, double fuel_share) {
    Vessel *vessel = launch_parts(world, parts);
    Module *module = vessel->modules[0];
    for (int part = 0; part < module->assembly->parts.count; part++)
        module->fuel[part] *= fuel_share;
    vessel->weight_changed = true;
    drop_onto(vessel, BODY_HOME, open_sea(world, BODY_HOME), 1, 3);
    assert_int_equal(count_events(world, HAPPENED_SPLASH, 40), 1);
    return vessel;
}

TEST(a_typical_ship_rides_low_in_water_and_a_full_tank_sinks_it) {
    static const char TANKER[] = "{'part': 'pod', 'x': -1, 'y': 9},"
                                 "{'part': 'large_tank', 'x': -1, 'y': 0}";
    World *world = solar_world(1, 0);
    Vessel *vessel = set_afloat(world, TANKER, 0.1);
    assert_int_equal(vessel_situation(world, vessel), SITUATION_AFLOAT);
    assert_between(vessel->wetness, 0.5, 0.95);
    assert_true(vessel->body.asleep && !vessel->body.touching);
    put_in_orbit(world, vessel, 2);
    vessel = set_afloat(world, TANKER, 1);
    assert_true(vessel->wetness > 0.99 && (vessel->body.touching || vessel->body.asleep));
    assert_between(clearance(world, vessel->body.pose.position), 0, 8);
    world_destroy(world);
}

TEST(a_frozen_sea_is_solid) {
    for (int seed = 1;; seed++) {
        World *world = solar_world(seed, 0);
        int icy = 0;
        for (int body = BODY_HOME; body < world->system.bodies.count; body++)
            icy = body_of(world, body)->land.sea == SEA_FROZEN ? body : icy;
        if (icy) {
            Vessel *vessel = drop_onto(launch(world, "lander"), icy, open_sea(world, icy), 0.3, 0);
            assert_int_equal(count_events(world, HAPPENED_SPLASH, 8), 0);
            assert_int_equal(vessel_situation(world, vessel), SITUATION_LANDED);
            assert_between(angle_between(nose_of(vessel), up_of(vessel)), 0, 2 * DEGREE);
            assert_between(
                vec3_length(vessel->body.pose.position) - vec3_length(open_sea(world, icy)), 3, 10);
        }
        world_destroy(world);
        if (icy)
            return;
    }
}

// Flies on until it first touches land or sea, and compares that with the forecast.
static void check_forecast(World *world, Vessel *vessel, double metres) {
    Instruments now = instruments_read(world, vessel);
    Landing landing = instruments_landing(world, vessel, &now);
    assert_true(landing.ahead);
    double start = world->time;
    int id = vessel->id;
    Vec3 place = {0};
    for (; vessel && !vessel->body.touching && vessel->wetness == 0;
         vessel = world_vessel(world, id)) {
        place = vessel->body.pose.position;
        order(world, (FlightControls){0});
    }
    assert_between(vec3_distance(place, landing.point), 0, metres);
    assert_near((world->time - start) / landing.seconds, 1, 0.05);
}

TEST(the_forecast_of_a_landing_allows_for_air_parachutes_and_hills) {
    for (int trial = 0; trial < 9; trial++) {
        World *world = solar_world(trial / 3 + 1, 0);
        Vessel *vessel = launch_parts(world, "{'part': 'pod', 'x': -1, 'y': 0},"
                                             "{'part': 'parachute', 'x': 0, 'y': 3}");
        int body = trial % 3 == 2 ? BODY_HOME + 1 : BODY_HOME;
        double radius = floor_radius(body_of(world, body), FLOOR_RAILS) * 1.2;
        Motion motion = {vec3(radius, 0, 0),
                         vec3(0, 0, -0.8 * sqrt(body_of(world, body)->mu / radius))};
        put_on_rails(world, vessel, (Coast){body, world->time, motion});
        order(world, (FlightControls){.stage = trial % 3 == 1});
        check_forecast(world, vessel, 8);
        world_destroy(world);
    }
}

TEST(the_forecast_follows_a_pass_through_the_air_and_out_again) {
    World *world = solar_world(1, 0);
    const Body *home = body_of(world, BODY_HOME);
    Vessel *vessel = put_in_orbit(world, launch(world, "orbiter"), 2);
    double low = home->land.radius + 0.8 * home->air.height, high = 2 * home->land.radius;
    vessel->body.velocity = vec3_scale(vessel->body.velocity, sqrt(2 * low / (low + high)));
    vessel->helm.sas = SAS_RETROGRADE;
    Descent descent;
    descent_forecast(&descent, world, vessel, vessel_coast(world, vessel), INFINITY);
    assert_int_equal(descent.end, DESCENT_LEAVES);
    play(world, (Controls){0}, descent.exit.time - world->time);
    double lost = high - conic_of(home->mu, vessel_coast(world, vessel).motion).apoapsis;
    assert_true(lost > 1);
    // SAS lags a little behind the flow, and the hull has ten times the drag side on.
    assert_near((high - conic_of(home->mu, descent.exit.motion).apoapsis) / lost, 1, 0.25);
    world_destroy(world);
}

TEST(a_craft_fells_the_tree_that_it_lands_on_and_no_other) {
    World *world = solar_world(1, 0);
    Growth tree = face_growth(world, TIER_CANOPY);
    Vessel *vessel = drop_onto(launch_parts(world, POD), BODY_HOME, tree.root, tree.height + 1, 0);
    play(world, (Controls){0}, 0.2);
    assert_true(still_stands(world, &tree));
    while (still_stands(world, &tree)) {
        assert_false(vessel->body.touching);
        order(world, (FlightControls){0});
    }
    assert_int_equal(array_count(world->wilds.stumps), 1);
    world_destroy(world);
}

TEST(lava_burns_the_legs_of_a_craft_and_says_so) {
    for (int seed = 1, tried[2] = {0}; !tried[0] || !tried[1]; seed++) {
        World *world = solar_world(seed, 0);
        for (int body = BODY_HOME; body < world->system.bodies.count; body++) {
            bool lava = world_material(world, body, SLOT_SEA_ICE)->glow > 0;
            if (body_of(world, body)->land.sea != SEA_FROZEN || tried[lava]++)
                continue;
            const Module *module =
                drop_onto(launch(world, "lander"), body, open_sea(world, body), 0.1, 0)->modules[0];
            assert_int_equal(count_events(world, HAPPENED_REFUSAL, 10) > 0, lava);
            for (int part = 0; part < module->assembly->parts.count; part++) {
                bool burns = lava && module_part(module, part)->kind == PART_GEAR;
                assert_near(damage_health(&module->damage, module->assembly, part), burns ? 0.6 : 1,
                            burns ? 0.1 : 0);
            }
            const Vessel *left = world_flown(world);
            double health = health_of(world, left);
            world_place_astronaut(world, body, vec3_scale(left->body.pose.position, -1.2),
                                  nose_of(left));
            play(world, (Controls){0}, 1.5);
            assert_near(health_of(world, left), health, 0);
        }
        world_destroy(world);
    }
}

TEST(every_ship_lifts_off_clear_of_the_tower_and_a_capsule_breaks_on_it) {
    World *world = solar_world(1, 0);
    list_each (ship, world->content->ships.ships) {
        launch(world, ship->id);
        play(world, (Controls){0}, 1);
        world = reloaded(world);
        Vessel *vessel = world_flown(world);
        order(world, (FlightControls){.full_throttle = true});
        while (pose_to_local(world->pad, vessel->body.pose.position).y < 35)
            order(world, (FlightControls){0});
        assert_near(health_of(world, vessel), 1, 0);
        order(world, (FlightControls){.cut_throttle = true});
        put_in_orbit(world, vessel, 2 + vessel->id * 0.2);
    }
    Vessel *pod = launch_parts(world, POD);
    pod->body.pose.position = pose_to_parent(world->pad, vec3(4.6, 9, -3));
    pod->body.velocity = quat_rotate(world->pad.rotation, vec3(0, 0, -12));
    assert_int_equal(count_events(world, HAPPENED_EJECTED, 0.6), 1);
    world_destroy(world);
}

// Its place was open ground to the first saves.
TEST(a_craft_saved_where_the_tower_stands_is_eased_out_whole) {
    World *world = solar_world(1, 0);
    Vessel *vessel = launch(world, "lander");
    drop_onto(vessel, BODY_HOME, pose_to_parent(world->pad, vec3(3, 0, -3.6)), 0, 0);
    vessel->body.pose.rotation = vessel->helm.held = world->pad.rotation;
    assert_int_equal(count_events(world, HAPPENED_PART_LOST, 5), 0);
    assert_between(health_of(world, vessel), 0.95, 1);
    world_destroy(world);
}

TEST(every_warship_comes_down_whole_on_its_parachutes_and_legs) {
    World *world = solar_world(1, 0);
    int warships = 0;
    list_each (ship, world->content->ships.ships) {
        Vessel *vessel = launch(world, ship->id);
        if (!vessel_has(vessel, PART_GUN))
            continue;
        warships++;
        drop_onto(vessel, BODY_HOME, world->site, 30, 15);
        order(world, (FlightControls){.stage = true, .sas = SAS_RETROGRADE});
        assert_int_equal(count_events(world, HAPPENED_PART_LOST, 20), 0);
        assert_int_equal(vessel_situation(world, vessel), SITUATION_LANDED);
        assert_between(angle_between(nose_of(vessel), up_of(vessel)), 0, 15 * DEGREE);
        put_in_orbit(world, vessel, 2 + warships * 0.2);
    }
    assert_int_equal(warships, 4);
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_lander_stays_upright_on_a_15_degree_slope_from_any_heading),
        cmocka_unit_test(the_height_is_not_fooled_by_a_shaft_too_narrow_for_the_craft),
        cmocka_unit_test(gear_springs_take_a_hard_landing_and_stowed_gear_does_not),
        cmocka_unit_test(an_armed_parachute_waits_for_air_lets_a_capsule_down_and_is_cut),
        cmocka_unit_test(drag_and_heat_act_only_in_air_and_heat_burns_the_leading_part),
        cmocka_unit_test(a_knock_wears_a_capsule_and_past_its_limit_ejects_the_pilot_alive),
        cmocka_unit_test(
            a_fast_crash_shatters_a_craft_and_its_tanks_go_off_in_a_chain_and_dig_a_crater),
        cmocka_unit_test(craft_bump_each_other_keeping_momentum_and_break_when_they_ram),
        cmocka_unit_test(a_typical_ship_rides_low_in_water_and_a_full_tank_sinks_it),
        cmocka_unit_test(a_frozen_sea_is_solid),
        cmocka_unit_test(the_forecast_of_a_landing_allows_for_air_parachutes_and_hills),
        cmocka_unit_test(the_forecast_follows_a_pass_through_the_air_and_out_again),
        cmocka_unit_test(a_craft_fells_the_tree_that_it_lands_on_and_no_other),
        cmocka_unit_test(lava_burns_the_legs_of_a_craft_and_says_so),
        cmocka_unit_test(every_ship_lifts_off_clear_of_the_tower_and_a_capsule_breaks_on_it),
        cmocka_unit_test(a_craft_saved_where_the_tower_stands_is_eased_out_whole),
        cmocka_unit_test(every_warship_comes_down_whole_on_its_parachutes_and_legs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
