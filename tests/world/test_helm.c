// Steering a craft, and what goes on aboard it.
#include "craft.h"
#include "world/flight/autopilot.h"

static World *world_of_gravity(double gravity, double radius) {
    const WorldContent *content = solar_content();
    SystemMap map;
    assert_true(system_map_read(content->rom, &content->system, "maps/default.json", &map));
    map.options.gravity = gravity;
    map.options.radius = radius;
    return world_create(content, (WorldDesc){NULL, 1, &map.options}, &(Error){0});
}

TEST(a_ship_has_the_same_thrust_to_weight_and_range_on_every_home) {
    static const double HOMES[][2] = {{10, 260}, {2, 26}, {16, 26}, {2, 5000}, {16, 6371000}};
    double range = 0; // on the first, in units of low-orbit speed
    EACH_OF (home, HOMES, COUNT_OF(HOMES)) {
        World *world = world_of_gravity((*home)[0], (*home)[1]);
        Vessel *vessel = launch(world, "starter");
        double radius = vec3_length(world->pad.position),
               gravity = body_gravity(body_of(world, BODY_HOME), radius);
        ShipStats stats = instruments_stages(test_arena(), vessel);
        assert_near(burn_thrust_to_weight(stats.burns.items, gravity), 1.32, 0.01);
        range = range > 0 ? range : stats.delta_v / sqrt(gravity * radius);
        assert_near(stats.delta_v / sqrt(gravity * radius), range, 0.005);
        order(world, (FlightControls){.full_throttle = true});
        play(world, (Controls){0}, 1);
        assert_near(vessel->jolt * vessel->body.mass / stats.burns.items->thrust.y, 1, 0.05);
        assert_near((stats.fuel - instruments_read(world, vessel).fuel) / stats.fuel *
                        stats.burns.items->seconds,
                    1, 0.03);
        world_destroy(world);
    }
}

// How far it is from where a mode of SAS wants it.
static double sas_error(const World *world, const Vessel *vessel, SasMode mode) {
    Vec3 wanted = quat_rotate(vessel->helm.held, vec3(0, 1, 0));
    assert_true(mode == SAS_HOLD || autopilot_direction(world, vessel, mode, &wanted));
    return angle_between(nose_of(vessel), wanted);
}

TEST(all_nine_modes_of_sas_settle_with_no_wobble) {
    list_each (ship, solar_content()->ships.ships) {
        World *world = solar_world(1, 0);
        int target = put_in_orbit(world, launch(world, "lander"), 2.8)->id;
        Vessel *vessel = put_in_orbit(world, launch(world, ship->id), 1.8);
        order(world, (FlightControls){.set_target = true,
                                      .target.vessel = target,
                                      .set_node = true,
                                      .node = {true, world->time + 1000, vec3(3, 4, 5)}});
        bool has_port = vessel->modules[0]->of_kind[PART_DOCKING_PORT].count > 0;
        for (SasMode mode = SAS_HOLD; mode <= SAS_NODE; mode++) {
            if (mode == SAS_DOCK && !has_port)
                continue;
            vessel->body.spin = vec3(0.2, -0.1, 0.15);
            order(world, (FlightControls){.sas = mode});
            bool arrived = false;
            for (int tick = 0; tick < 25 * TICKS_PER_SECOND; tick++) {
                order(world, (FlightControls){0});
                double error = sas_error(world, vessel, mode);
                assert_true(!arrived || error < 1 * DEGREE);
                arrived |= tick > 5 * TICKS_PER_SECOND && error < 0.5 * DEGREE;
            }
            assert_between(sas_error(world, vessel, mode), 0, 0.1 * DEGREE);
            assert_between(vessel->effort, 0, 0.02);
        }
        world_destroy(world);
    }
}

TEST(sas_cuts_a_burn_that_was_lit_before_the_craft_had_settled) {
    World *world = solar_world(1, 0);
    Random random = {1};
    for (int trial = 0; trial < 30; trial++) {
        Vessel *vessel = put_in_orbit(world, launch(world, "orbiter"), 2 + trial * 0.15);
        Node node = {true, world->time, vec3(random_between(&random, 0.5, 8), 0, 0)};
        order(world, (FlightControls){.set_node = true, .node = node, .sas = SAS_NODE});
        Vec3 nose = vec3_unit(
            vec3_along(vec3_unit(vessel->helm.burn_left), random_direction(&random), 0.2));
        vessel->body.pose.rotation = quat_looking(vec3_perpendicular(nose), nose);
        vessel->body.spin = vec3_scale(random_direction(&random), 0.3);
        order(world, (FlightControls){.full_throttle = true});
        play(world, (Controls){0}, 1.5);
        assert_near(vessel->helm.throttle, 0, 0);
    }
    world_destroy(world);
}

TEST(the_stick_commands_a_rate_and_sas_stops_it_without_swinging_back) {
    World *world = solar_world(1, 0);
    Vessel *vessel = put_in_orbit(world, launch(world, "lander"), 2);
    play(world, (Controls){.flight.pitch = 1}, 3);
    assert_near(vec3_length(vessel->body.spin), 1, 0.01);
    Vec3 axis = vessel->body.spin;
    for (int tick = 0; tick < 300; tick++) {
        order(world, (FlightControls){0});
        assert_between(vec3_dot(vessel->body.spin, axis), -0.01, 1);
    }
    assert_between(vec3_length(vessel->body.spin), 0, 1e-3);
    world_destroy(world);
}

TEST(gimbals_offset_a_load_that_the_bridge_alone_cannot) {
    World *world = solar_world(1, 0);
    Vessel *vessel = put_in_orbit(world, launch(world, "lander"), 2);
    Module *module = vessel->modules[0];
    module->parts[module->of_kind[PART_RCS].items[0]].cargo = 900;
    vessel->weight_changed = true;
    // With a flat battery the bridge has too little torque.
    memset(module->charge, 0, sizeof(double) * (size_t)module->assembly->parts.count);
    Vec3 nose = nose_of(vessel);
    order(world, (FlightControls){.full_throttle = true});
    play(world, (Controls){0}, 4);
    assert_between(angle_between(nose, nose_of(vessel)), 0, 0.5 * DEGREE);
    assert_between(fabs(module->parts[module->of_kind[PART_ENGINE].items[0]].thrust.x), 0.02, 0.14);
    world_destroy(world);
}

TEST(rcs_slides_a_craft_every_way_without_turning_it_and_uses_fuel) {
    World *world = solar_world(1, 0);
    Vessel *vessel = put_in_orbit(world, launch(world, "lander"), 2);
    order(world, (FlightControls){.toggle_rcs = true});
    for (int way = 0; way < 6; way++) {
        Vec3 wish = {0};
        wish.at[way / 2] = way % 2 ? -1 : 1;
        Instruments before = instruments_read(world, vessel);
        play(world, (Controls){.flight.translate = wish}, 1);
        Coast coasted = coast_until(&world->system, before.coast, world->time, FLOOR_GROUND);
        Vec3 gained = vec3_sub(vessel->body.velocity, coasted.motion.velocity);
        assert_between(angle_between(gained, quat_rotate(before.attitude, wish)), 0, 1 * DEGREE);
        assert_between(vec3_length(gained), 0.3, 1);
        assert_between(vec3_length(vessel->body.spin), 0, 1e-3);
        assert_between(before.fuel - instruments_read(world, vessel).fuel, 0.5, 2);
    }
    world_destroy(world);
}

// Far enough out to stay there for a while.
static void put_toward_star(World *world, Vessel *vessel, double side) {
    Vec3 sunward =
        vec3_unit(frame_motion(&world->system, BODY_STAR, BODY_HOME, world->time).position);
    put_on_rails(world, vessel, (Coast){BODY_HOME, world->time, {vec3_scale(sunward, side * 650)}});
}

static double charge_gained(World *world, FlightControls flight, double seconds) {
    double before = instruments_read(world, world_flown(world)).charge;
    play(world, (Controls){.flight = flight}, seconds);
    return instruments_read(world, world_flown(world)).charge - before;
}

static void flatten(Vessel *vessel) {
    Module *module = vessel->modules[0];
    for (int part = 0; part < module->assembly->parts.count; part++)
        module->charge[part] = 0;
}

TEST(steering_drains_charge_and_panels_make_it_except_in_shadow) {
    World *world = solar_world(1, 0);
    Vessel *vessel = launch(world, "orbiter");
    put_toward_star(world, vessel, 1);
    assert_between(charge_gained(world, (FlightControls){.pitch = 1}, 2), -0.11, -0.05);
    flatten(vessel);
    assert_near(charge_gained(world, (FlightControls){0}, 1), 0, 0);
    order(world, (FlightControls){.toggle_panels = true});
    play(world, (Controls){0}, 2);
    assert_near(charge_gained(world, (FlightControls){0}, 1), 28, 2.5);
    put_toward_star(world, vessel, -1);
    assert_between(charge_gained(world, (FlightControls){0}, 1), -0.1, 0);
    world_destroy(world);
}

TEST(a_generator_burns_fuel_only_while_there_is_room_for_charge) {
    World *world = solar_world(1, 0);
    Vessel *vessel = put_in_orbit(world, launch(world, "gunship"), 2);
    double fuel = instruments_read(world, vessel).fuel;
    play(world, (Controls){0}, 2);
    assert_near(instruments_read(world, vessel).fuel, fuel, 1e-3);
    flatten(vessel);
    assert_near(charge_gained(world, (FlightControls){0}, 2), 60, 0.5);
    assert_between(fuel - instruments_read(world, vessel).fuel, 0.06, 0.12);
    world_destroy(world);
}

TEST(the_clamps_hold_a_burning_craft_and_keep_its_tanks_full) {
    World *world = solar_world(1, 0);
    assert_true(
        world_launch(world, ship_catalogue_ship(&world->content->ships, "starter"), &(Error){0}));
    Vessel *vessel = world_flown(world);
    Vec3 place = vessel->body.pose.position;
    play(world, (Controls){.flight = {.full_throttle = true, .yaw = 1}}, 20);
    Instruments now = instruments_read(world, vessel);
    assert_true(vessel->burning && now.situation == SITUATION_CLAMPED);
    assert_near(now.fuel, now.fuel_capacity, 0);
    assert_near(vec3_distance(place, vessel->body.pose.position), 0, 1e-6);
    world_destroy(world);
}

TEST(side_boosters_leave_cleanly_under_thrust) {
    World *world = solar_world(1, 0);
    Vessel *vessel =
        launch_parts(world, "{'part': 'pod', 'x': -1, 'y': 12},"
                            "{'part': 'large_tank', 'x': -1, 'y': 3},"
                            "{'part': 'large_engine', 'x': -1, 'y': 0},"
                            "{'part': 'side_decoupler', 'x': 2, 'y': 5},"
                            "{'part': 'side_decoupler', 'x': -2, 'y': 5, 'mirror': true},"
                            "{'part': 'side_tank', 'x': 3, 'y': 3},"
                            "{'part': 'side_tank', 'x': -4, 'y': 3, 'mirror': true},"
                            "{'part': 'medium_engine', 'x': 3, 'y': 0},"
                            "{'part': 'medium_engine', 'x': -4, 'y': 0, 'mirror': true}");
    put_in_orbit(world, vessel, 2);
    order(world, (FlightControls){.full_throttle = true});
    play(world, (Controls){0}, 2);
    Vec3 nose = nose_of(vessel);
    order(world, (FlightControls){.stage = true});
    assert_int_equal(array_count(world->vessels), 3);
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        order(world, (FlightControls){0});
        array_each (piece, world->vessels)
            assert_false((*piece)->body.touching);
    }
    assert_true(vessel->burning);
    assert_near(health_of(world, vessel), 1, 0);
    assert_between(angle_between(nose, nose_of(vessel)), 0, 0.5 * DEGREE);
    world_destroy(world);
}

TEST(ports_that_are_built_together_start_mated_and_part_into_two_craft) {
    World *world = solar_world(1, 0);
    Vessel *vessel =
        launch_parts(world, "{'part': 'pod', 'x': -1, 'y': 5},"
                            "{'part': 'docking_port', 'x': 0, 'y': 4, 'rotation': 180},"
                            "{'part': 'docking_port', 'x': 0, 'y': 3},"
                            "{'part': 'pod', 'x': -1, 'y': 0}");
    put_in_orbit(world, vessel, 2.5);
    assert_int_equal(count_events(world, HAPPENED_DOCKED, 1), 0);
    order(world, (FlightControls){.undock = true});
    assert_int_equal(array_count(world->vessels), 2);
    const Vessel *other = world->vessels[1];
    assert_true(vessel_is_craft(vessel) && vessel_is_craft(other));
    assert_near(vec3_distance(vessel->body.velocity, other->body.velocity), 0.45, 0.01);
    assert_int_equal(count_events(world, HAPPENED_DOCKED, 20), 0);
    world_destroy(world);
}

TEST(the_jetpack_works_in_orbit_and_brings_the_astronaut_back) {
    World *world = solar_world(1, 0);
    Vessel *vessel = put_in_orbit(world, launch(world, "orbiter"), 2);
    order(world, (FlightControls){0});
    world_step(world, &(Controls){.board = true});
    play(world, (Controls){0}, 30);
    assert_true(world->astronaut.in_orbit && world_boardable(world) == vessel);
    play(world, (Controls){.forward = 1}, 3);
    play(world, (Controls){0}, 5);
    assert_null(world_boardable(world));
    for (int tick = 0; tick < 1800 && !world_boardable(world); tick++) {
        const Astronaut *astronaut = &world->astronaut;
        Vec3 up = astronaut_up(astronaut), ahead = astronaut->view.heading;
        Vec3 way = vec3_unit(
            vec3_sub(vessel_motion(world, vessel, (Frame){BODY_HOME, FRAME_GROUND}).position,
                     astronaut->walker.position));
        world_step(world,
                   &(Controls){vec3_dot(way, ahead), vec3_dot(way, vec3_cross(ahead, up)),
                               .jump = vec3_dot(way, up) > 0.4, .dive = vec3_dot(way, up) < -0.4});
    }
    world_step(world, &(Controls){.board = true});
    assert_ptr_equal(world_flown(world), vessel);
    world_destroy(world);
}

static void assert_refuses(World *world, Controls controls, const char *reason) {
    world_step(world, &controls);
    const char *said = "";
    array_each (event, world->events)
        said = event->kind == HAPPENED_REFUSAL ? event->text : said;
    assert_contains(said, reason);
}

TEST(every_refusal_is_named) {
    static const struct {
        Controls controls;
        const char *reason;
    } BARE[] = {
        {{.flight.stage = true}, "no stages"},
        {{.flight.full_throttle = true}, "no engine"},
        {{.flight.cut_throttle = true, .flight.toggle_rcs = true}, "no RCS"},
        {{.flight.translate.x = 1}, "no RCS"},
        {{.flight.toggle_gear = true}, "no landing gear"},
        {{.flight.toggle_panels = true}, "no solar panel"},
        {{.flight.toggle_autodock = true}, "target"},
        {{.flight.sas = SAS_DOCK}, "target"},
        {{.flight.sas = SAS_NODE}, "No burn"},
        {{.warp_to_node = true}, "No burn"},
        {{.flight.undock = true}, "Nothing is docked"},
        {{.flight.transfer = 1}, "Nothing is docked"},
        {{.flight.set_node = true, .flight.node = {true, 0, {{1e9, 0, 0}}}}, "too long"},
        {{.take_control = 99}, "gone"},
    };
    World *world = solar_world(1, 0);
    assert_refuses(world, (Controls){.board = true}, "no craft near");
    int pod = put_in_orbit(world, launch_parts(world, "{'part': 'pod', 'x': -1, 'y': 0}"), 3)->id;
    EACH_OF (bare, BARE, COUNT_OF(BARE))
        assert_refuses(world, bare->controls, bare->reason);

    Vessel *lander = put_in_orbit(world, launch(world, "lander"), 2);
    assert_refuses(world, (Controls){.flight.translate.y = 1}, "Switch RCS on");
    assert_refuses(
        world,
        (Controls){.flight = {.set_target = true, .target.vessel = pod, .toggle_autodock = true}},
        "docking port");
    assert_refuses(world, (Controls){.warp = 1, .flight.full_throttle = true}, "throttle");
    order(world, (FlightControls){.cut_throttle = true});
    put_nose_to_nose(launch(world, "lander"), lander, 0.2);
    assert_int_equal(count_events(world, HAPPENED_DOCKED, 1), 1);
    assert_refuses(world, (Controls){.flight.transfer = 1}, "no room");

    drop_onto(launch(world, "starter"), BODY_HOME, world->site, 35, 15);
    assert_refuses(world, (Controls){.board = true}, "too fast");
    assert_refuses(world, (Controls){.warp = 1}, "near the ground");
    drop_onto(world_flown(world), BODY_HOME, world->site, 50, 0);
    assert_refuses(world, (Controls){.warp = 5}, "above the air");
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ship_has_the_same_thrust_to_weight_and_range_on_every_home),
        cmocka_unit_test(all_nine_modes_of_sas_settle_with_no_wobble),
        cmocka_unit_test(sas_cuts_a_burn_that_was_lit_before_the_craft_had_settled),
        cmocka_unit_test(the_stick_commands_a_rate_and_sas_stops_it_without_swinging_back),
        cmocka_unit_test(gimbals_offset_a_load_that_the_bridge_alone_cannot),
        cmocka_unit_test(rcs_slides_a_craft_every_way_without_turning_it_and_uses_fuel),
        cmocka_unit_test(steering_drains_charge_and_panels_make_it_except_in_shadow),
        cmocka_unit_test(a_generator_burns_fuel_only_while_there_is_room_for_charge),
        cmocka_unit_test(the_clamps_hold_a_burning_craft_and_keep_its_tanks_full),
        cmocka_unit_test(side_boosters_leave_cleanly_under_thrust),
        cmocka_unit_test(ports_that_are_built_together_start_mated_and_part_into_two_craft),
        cmocka_unit_test(the_jetpack_works_in_orbit_and_brings_the_astronaut_back),
        cmocka_unit_test(every_refusal_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
