// Whole fleets, through saves and through abuse.
#include "craft.h"

#include <stdlib.h>

TEST(craft_persist_landed_afloat_docked_and_in_orbit) {
    static const Situation WHERE[] = {SITUATION_LANDED, SITUATION_AFLOAT, SITUATION_ORBITING,
                                      SITUATION_ORBITING};
    World *world = solar_world(1, 0);
    drop_onto(launch(world, "lander"), BODY_HOME, world->site, 0.5, 0);
    drop_onto(launch_parts(world, "{'part': 'pod', 'x': -1, 'y': 0}"), BODY_HOME,
              open_sea(world, BODY_HOME), 0, 0);
    put_in_orbit(world, launch(world, "gunship"), 2.6);
    Vessel *station = put_in_orbit(world, launch(world, "orbiter"), 2);
    put_nose_to_nose(launch(world, "lander"), station, 1);
    assert_int_equal(count_events(world, HAPPENED_DOCKED, 40), 1);

    uint64_t hash = world_hash(world);
    world = reloaded(world);
    assert_int_equal(world_hash(world), hash);
    world_step(world, &(Controls){.warp = WARP_NOTCHES});
    play(world, (Controls){0}, 1);
    assert_int_equal(array_count(world->vessels), COUNT_OF(WHERE));
    for (int i = 0; i < array_count(world->vessels); i++) {
        assert_int_equal(vessel_situation(world, world->vessels[i]), WHERE[i]);
        assert_between(health_of(world, world->vessels[i]), 0.99, 1);
    }
    order(world, (FlightControls){.undock = true});
    assert_int_equal(array_count(world->vessels), COUNT_OF(WHERE) + 1);
    world_destroy(world);
}

static void hold_at_random(Random *random, Controls *controls) {
    FlightControls *flight = &controls->flight;
    double *axes[] = {&flight->pitch,       &flight->yaw,         &flight->roll,
                      &flight->throttle,    &flight->transfer,    &flight->translate.x,
                      &flight->translate.y, &flight->translate.z, &controls->forward,
                      &controls->right};
    bool hands_off = random_chance(random, 0.5);
    EACH_OF (axis, axes, COUNT_OF(axes))
        **axis = hands_off || random_chance(random, 0.5) ? 0 : random_int(random, -1, 1);
    controls->jump = !hands_off && random_chance(random, 0.5);
}

static Controls press_at_random(Random *random, const World *world, Controls controls) {
    FlightControls *flight = &controls.flight;
    bool *presses[] = {&flight->full_throttle, &flight->cut_throttle,  &flight->cut_throttle,
                       &flight->stage,         &flight->toggle_sas,    &flight->toggle_rcs,
                       &flight->toggle_gear,   &flight->toggle_panels, &flight->toggle_autodock,
                       &flight->undock,        &flight->set_node,      &flight->set_target,
                       &controls.warp_to_node, &controls.board};
    *presses[random_int(random, 0, COUNT_OF(presses) - 1)] = true;
    flight->sas =
        random_chance(random, 0.2) ? (SasMode)random_int(random, 0, SAS_MODE_COUNT) : SAS_OFF;
    flight->node = (Node){true, world->time + random_between(random, -10, 300)};
    flight->node.burn = vec3_scale(random_direction(random), 20);
    flight->target.body = random_chance(random, 0.5) ? random_int(random, -1, 40) : 0;
    flight->target.vessel = random_int(random, 0, world->last_vessel_id + 1);
    controls.warp = random_int(random, -3, 6);
    if (random_chance(random, 0.1))
        controls.take_control = random_int(random, 1, world->last_vessel_id + 1);
    return controls;
}

static void add_craft_at_random(Random *random, World *world) {
    const ShipCatalogue *ships = &world->content->ships;
    Vessel *vessel =
        launch(world, ships->ships.items[random_int(random, 0, ships->ships.count - 1)].id);
    int where = random_int(random, 0, 5),
        body = random_int(random, BODY_HOME, world->system.bodies.count - 1);
    Vec3 way = random_direction(random);
    if (!vessel || where == 0)
        return;
    if (where == 1)
        put_in_orbit(world, vessel, random_between(random, 1.3, 14));
    else if (where == 2)
        drop_onto(vessel, body, vec3_scale(way, surface_radius(world, body, way)), 8,
                  random_between(random, -20, 30));
    else if (where == 3)
        put_on_rails(world, vessel,
                     (Coast){BODY_STAR,
                             world->time,
                             {vec3_scale(way, body_of(world, BODY_STAR)->land.radius + 200)}});
    else
        put_nose_to_nose(launch(world, "lander"),
                         put_in_orbit(world, vessel, random_between(random, 1.5, 3)), 0.3);
}

static void assert_finite(const World *world) {
    array_each (vessel, world->vessels) {
        Instruments now = instruments_read(world, *vessel);
        assert_true(isfinite(now.speed + now.height + now.fuel + now.charge + now.health +
                             now.attitude.w + vec3_length((*vessel)->body.spin)));
        assert_false(isnan(instruments_landing(world, *vessel, &now).brake_in));
        assert_false(isnan(instruments_plan(world, *vessel, (*vessel)->helm.node).starts_in));
        assert_false(isnan(instruments_docking(world, *vessel).distance));
    }
    assert_true(isfinite(vec3_length(world->astronaut.walker.position)));
}

TEST(launches_stop_while_the_fleet_is_still_small_enough_to_load) {
    World *world = solar_world(1, 0);
    const Blueprint *ship = ship_catalogue_ship(&world->content->ships, "starter");
    Error error;
    while (world_launch(world, ship, &error)) {
        Vessel *vessel = world_flown(world);
        vessel->clamped = false;
        put_in_orbit(world, vessel, 2 + vessel->id * 0.001);
    }
    assert_non_null(strstr(error.message, "limit of 2000 craft"));
    world = reloaded(world);
    assert_int_equal(array_count(world->vessels), 2000);
    array_each (vessel, world->vessels)
        assert_ptr_equal(world_vessel(world, (*vessel)->id), *vessel);
    world_destroy(world);
}

// Set FLEET_SEEDS to try more.
TEST(random_controls_never_give_a_nan_or_a_save_that_will_not_load) {
    const char *more = getenv("FLEET_SEEDS");
    for (int seed = 1; seed <= (more ? strtol(more, NULL, 10) : 6); seed++) {
        World *world = solar_world(seed, seed % 3 ? 0 : seed % 2 ? 26 : 50000);
        Random random = {(uint64_t)seed};
        Controls held = {0};
        for (int turn = 0; turn < 240; turn++) {
            if (turn % 30 == 0)
                add_craft_at_random(&random, world);
            if (turn % 4 == 0)
                hold_at_random(&random, &held);
            Controls pressed = press_at_random(&random, world, held);
            world_step(world, &pressed);
            play(world, held, 0.2);
            assert_finite(world);
            if (turn % 5 == 0) {
                uint64_t hash = world_hash(world);
                world = reloaded(world);
                assert_int_equal(world_hash(world), hash);
            }
        }
        world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(craft_persist_landed_afloat_docked_and_in_orbit),
        cmocka_unit_test(launches_stop_while_the_fleet_is_still_small_enough_to_load),
        cmocka_unit_test(random_controls_never_give_a_nan_or_a_save_that_will_not_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
