// Crew: mending, wounds, wrecks, and boarding both ways.
#include "craft.h"
#include "ship/repair.h"
#include "world/actor/boarding.h"
#include "world/battle/raiders.h"
#include "world/blocks/content.h"
#include "world/crew/crew.h"
#include "world/vessel/wreck.h"

// A port on the nose, then a bridge, quarters, a corridor and a tank.
static const char CUTTER[] =
    "{'part': 'bridge', 'x': -1, 'y': 20}, {'part': 'docking_port', 'x': 0, 'y': 23},"
    "{'part': 'quarters', 'x': -1, 'y': 16}, {'part': 'corridor', 'x': 0, 'y': 15},"
    "{'part': 'large_tank', 'x': -1, 'y': 6}";
enum { BRIDGE, PORT, QUARTERS, CORRIDOR, TANK };
static const Spot TANK_WALL = {-1, 7};

static int side_of(const World *world, const char *faction) {
    return content_faction(world->content->blocks, faction);
}

static Vessel *cutter_in_orbit(World *world) {
    return put_in_orbit(world, launch_parts(world, CUTTER), 3);
}

// The player flies the second of two cutters, a little way from the first, which is a raider's.
static World *standoff(const char *kind, RaiderState condition, Vessel **own, Vessel **raider) {
    World *world = solar_world(1, 0);
    *raider = cutter_in_orbit(world);
    *own = cutter_in_orbit(world);
    (*own)->body.pose.position = vec3_add((*raider)->body.pose.position, vec3(0, 24, 0));
    (*own)->body.velocity = (*raider)->body.velocity;
    (*own)->helm.target.vessel = (*raider)->id;
    arrfree((*raider)->modules[0]->crew.hands);
    (*raider)->modules[0]->crew = (Crew){0};
    (*raider)->modules[0]->raider = raider_kind(world->content, kind);
    (*raider)->modules[0]->state = condition;
    order(world, (FlightControls){0});
    return world;
}

static void breach(Vessel *vessel) {
    Module *module = vessel->modules[0];
    damage_cell(&module->damage, module->assembly, TANK_WALL, SIDE_LEFT,
                module->assembly->rules.wall_hit_points + 10);
    assert_true(repair_is_breach(&module->damage, module->assembly, TANK_WALL));
}

static void strike_down(const World *world, Vessel *vessel, int count) {
    Module *module = vessel->modules[0];
    for (int i = 0; i < count; i++)
        crew_wound(world->content->crew, module,
                   module->crew.hands[array_count(module->crew.hands) - 1 - i].at, 1e6);
}

static const char *refusal_of_party(World *world) {
    order(world, (FlightControls){.send_party = true});
    array_each (event, world->events)
        if (event->kind == HAPPENED_REFUSAL)
            return event->text;
    return "";
}

static int hands_of(const Vessel *vessel, int faction) {
    return crew_roll(vessel, faction).own;
}

static void crew_keep_to_the_routes_mend_the_gunship_and_go_back_to_bed(void **state) {
    (void)state;
    World *world = solar_world(1, 0);
    Vessel *vessel = put_in_orbit(world, launch(world, "gunship"), 3);
    Module *module = vessel->modules[0];
    const Assembly *ship = module->assembly;
    boarding_leave(world); // so that nobody goes on their rounds
    int hermetic = 0, mended = 0;
    for (int part = 0; part < ship->parts.count; part++) {
        wreck_wear(vessel, (PartRef){0, part}, 0.1);
        hermetic += ship->parts.items[part].hermetic;
    }
    list_each (problem, ship->problems)
        assert_int_not_equal(problem->fault, FAULT_AIRLESS);
    assert_true(crew_roll(vessel, vessel_faction(world, vessel)).menders >= 4 && hermetic > 8);
    int steps = 0, strays = 0;
    for (int tick = 0; tick < 200 * TICKS_PER_SECOND; tick++) {
        mended += count_events(world, HAPPENED_MENDED, TICK_SECONDS);
        array_each (hand, module->crew.hands) {
            const ShipCell *cell = assembly_cell(ship, hand->at);
            assert_true(cell->room != SHIP_NONE);
            assert_true(!hand->officer || hand->part == ship->root);
            if (hand->stride == 0)
                continue;
            assert_true(cell->edges[hand->way] != EDGE_WALL &&
                        cell->edges[hand->way] != EDGE_ARMOUR);
            steps++;
            strays += !(cell->route >> hand->way & 1);
        }
    }
    assert_true(steps > 1000 && strays < steps / 10);
    assert_between(mended, hermetic - 2, hermetic); // a wall that two share may finish both
    for (int part = 0; part < ship->parts.count; part++)
        if (ship->parts.items[part].hermetic)
            assert_null(module->damage.parts.items[part].wear);
        else
            assert_non_null(module->damage.parts.items[part].wear);
    array_each (hand, module->crew.hands)
        assert_true(spot_equal(hand->at, hand->berth));
    world_destroy(world);
}

static void a_hit_hurts_those_in_its_cell_and_rest_heals_them(void **state) {
    (void)state;
    World *world = solar_world(1, 0);
    Vessel *vessel = cutter_in_orbit(world);
    Module *module = vessel->modules[0];
    const Crewman *hands = module->crew.hands;
    assert_int_equal(array_count(hands), 7);
    crew_wound(world->content->crew, module, hands[3].at, 30);
    assert_between(hands[3].health, 0.69, 0.71);
    assert_true(hands[4].health == 1);
    strike_down(world, vessel, 1);
    assert_int_equal(count_events(world, HAPPENED_HAND_LOST, 15), 1);
    assert_int_equal(array_count(hands), 6);
    assert_true(hands[3].health == 1);
    world_destroy(world);
}

static void crew_go_with_the_part_that_they_stand_in(void **state) {
    (void)state;
    World *world = solar_world(1, 0);
    Vessel *vessel = cutter_in_orbit(world);
    Module *module = vessel->modules[0];
    breach(vessel);
    int in_tank = 0;
    for (int tick = 0; in_tank == 0; tick++) {
        assert_true(tick < 600);
        order(world, (FlightControls){0});
        array_each (hand, module->crew.hands)
            in_tank += hand->part == TANK && hand->at.y < 12;
    }
    wreck_wear(vessel, (PartRef){0, CORRIDOR}, 2);
    play(world, (Controls){0}, 5);
    assert_int_equal(array_count(world->vessels), 2);
    assert_int_equal(hands_of(world->vessels[1], vessel_faction(world, vessel)), in_tank);
    assert_int_equal(hands_of(vessel, vessel_faction(world, vessel)), 7 - in_tank);
    // The piece has no air, so its breach stays.
    module = world->vessels[1]->modules[0];
    assert_true(repair_is_breach(&module->damage, module->assembly, TANK_WALL));
    wreck_wear(vessel, (PartRef){0, QUARTERS}, 2);
    assert_true(count_events(world, HAPPENED_HAND_LOST, 1) >= 2);
    world_destroy(world);
}

static void a_party_needs_a_way_in_and_says_what_it_lacks(void **state) {
    (void)state;
    Vessel *own, *raider;
    World *world = standoff("hulk", RAIDER_ACTIVE, &own, &raider);
    assert_non_null(strstr(refusal_of_party(world), "barred"));
    own->body.velocity.y += 30;
    assert_non_null(strstr(refusal_of_party(world), "too fast"));
    own->body.pose.position.y += 300;
    assert_non_null(strstr(refusal_of_party(world), "too far"));
    strike_down(world, own, 4);
    order(world, (FlightControls){0});
    assert_non_null(strstr(refusal_of_party(world), "quarters"));
    own->helm.target.vessel = 0;
    assert_non_null(strstr(refusal_of_party(world), "target"));

    // A girder parts these quarters from the bridge, which has the hatch.
    own = put_in_orbit(
        world,
        launch_parts(world,
                     "{'part': 'bridge', 'x': -1, 'y': 5},"
                     "{'part': 'frame', 'x': 0, 'y': 4}, {'part': 'quarters', 'x': -1, 'y': 0}"),
        3);
    own->body.pose.position = vec3_add(raider->body.pose.position, vec3(0, 24, 0));
    own->body.velocity = raider->body.velocity;
    own->helm.target.vessel = raider->id;
    raider_give_up(world, raider);
    assert_contains(refusal_of_party(world), "No corridor");
    world_destroy(world);
}

static void a_party_takes_a_beaten_raider_by_its_breach_and_comes_home(void **state) {
    (void)state;
    Vessel *own, *raider;
    World *world = standoff("hulk", RAIDER_ACTIVE, &own, &raider);
    strike_down(world, raider, 4);
    breach(raider);
    assert_string_equal(refusal_of_party(world), "");
    assert_non_null(strstr(refusal_of_party(world), "already"));
    assert_int_equal(count_events(world, HAPPENED_PRIZE, 45), 1);
    assert_int_equal(vessel_faction(world, raider), vessel_faction(world, own));
    assert_null(crew_stormed(world));
    assert_between(crew_roll(own, vessel_faction(world, own)).menders, 2, 4);
    assert_int_equal(crew_roll(raider, vessel_faction(world, own)).menders, 0);
    world_step(world, &(Controls){.take_control = raider->id});
    assert_ptr_equal(world_flown(world), raider);
    world_destroy(world);
}

static void docking_with_a_derelict_sends_a_party_through_the_port(void **state) {
    (void)state;
    Vessel *own, *derelict;
    World *world = standoff("hulk", RAIDER_DERELICT, &own, &derelict);
    put_nose_to_nose(own, derelict, 0.4);
    assert_int_equal(count_events(world, HAPPENED_PRIZE, 30), 1);
    assert_int_equal(array_count(own->modules), 2);
    assert_int_equal(array_count(own->modules[0]->crew.hands), 7);
    order(world, (FlightControls){.undock = true});
    assert_int_equal(vessel_faction(world, arrlast(world->vessels)), vessel_faction(world, own));
    world_destroy(world);
}

static void raiders_who_take_the_bridge_put_the_pilot_out_of_the_hatch(void **state) {
    (void)state;
    Vessel *own, *raider;
    World *world = standoff("grappler", RAIDER_ACTIVE, &own, &raider);
    strike_down(world, own, 4);
    assert_int_equal(count_events(world, HAPPENED_BOARDERS, 14), 1);
    assert_int_equal(count_events(world, HAPPENED_BRIDGE_LOST, 40), 1);
    assert_int_equal(vessel_faction(world, own), side_of(world, "raiders"));
    assert_null(world_flown(world));
    // A new ship can be launched at once.
    assert_int_equal(vessel_faction(world, launch(world, "starter")), side_of(world, "player"));
    world_destroy(world);
}

// From the alarm on, with a save and a reload after so many seconds, or none.
static uint64_t repel_boarders(double reload_after, int *repelled) {
    Vessel *own, *raider;
    World *world = standoff("grappler", RAIDER_ACTIVE, &own, &raider);
    strike_down(world, raider, 2);
    for (int tick = 0; crew_roll(own, vessel_faction(world, own)).boarders == 0; tick++) {
        assert_true(tick < 1200);
        order(world, (FlightControls){0});
    }
    *repelled = count_events(world, HAPPENED_REPELLED, reload_after);
    if (reload_after > 0)
        world = reloaded(world);
    *repelled += count_events(world, HAPPENED_REPELLED, 30 - reload_after);
    uint64_t hash = world_hash(world);
    world_destroy(world);
    return hash;
}

static void a_full_crew_repels_two_boarders_and_a_save_changes_nothing(void **state) {
    (void)state;
    int repelled;
    uint64_t straight = repel_boarders(0, &repelled);
    assert_int_equal(repelled, 1);
    for (int seconds = 1; seconds < 8; seconds += 3)
        assert_int_equal(repel_boarders(seconds, &repelled), straight);
}

static void the_gunships_crew_can_hold_off_a_whole_party(void **state) {
    (void)state;
    enum { FIGHTS = 6 };
    int held = 0;
    for (int fight = 0; fight < FIGHTS; fight++) {
        World *world = solar_world(1, 0);
        Vessel *own = put_in_orbit(world, launch(world, "gunship"), 2);
        own->helm.turrets = TURRETS_STOWED;
        Module *raider = raider_spawn(world, raider_kind(world->content, "grappler"), RAIDER_ACTIVE,
                                      vessel_coast(world, own), 30 + fight, &(Error){0})
                             ->modules[0];
        EACH_OF (rounds, raider->rounds, raider->assembly->parts.count)
            *rounds = 0;
        int repelled = 0;
        for (int second = 0; !repelled && world_flown(world); second++) {
            assert_true(second < 120);
            repelled = count_events(world, HAPPENED_REPELLED, 1);
        }
        held += repelled;
        world_destroy(world);
    }
    assert_true(held >= FIGHTS / 2);
}

// Shots break cells and the crew mend them, and each has the ship assembled again.
static uint64_t mend_under_fire(bool reloads) {
    World *world = solar_world(2, 0);
    Vessel *own = put_in_orbit(world, launch(world, "gunship"), 2);
    own->helm.turrets = TURRETS_STOWED;
    assert_non_null(raider_spawn(world, raider_kind(world->content, "hornet"), RAIDER_ACTIVE,
                                 vessel_coast(world, own), -60, &(Error){0}));
    int mended = 0;
    for (int round = 0; round < 12; round++) {
        mended += count_events(world, HAPPENED_MENDED, 1.7);
        world = reloads && !is_any_touching(world) ? reloaded(world) : world;
    }
    assert_true(mended > 0);
    uint64_t hash = world_hash(world);
    world_destroy(world);
    return hash;
}

static void repairs_under_fire_go_the_same_way_after_any_reload(void **state) {
    (void)state;
    assert_int_equal(mend_under_fire(true), mend_under_fire(false));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crew_keep_to_the_routes_mend_the_gunship_and_go_back_to_bed),
        cmocka_unit_test(a_hit_hurts_those_in_its_cell_and_rest_heals_them),
        cmocka_unit_test(crew_go_with_the_part_that_they_stand_in),
        cmocka_unit_test(a_party_needs_a_way_in_and_says_what_it_lacks),
        cmocka_unit_test(a_party_takes_a_beaten_raider_by_its_breach_and_comes_home),
        cmocka_unit_test(docking_with_a_derelict_sends_a_party_through_the_port),
        cmocka_unit_test(raiders_who_take_the_bridge_put_the_pilot_out_of_the_hatch),
        cmocka_unit_test(a_full_crew_repels_two_boarders_and_a_save_changes_nothing),
        cmocka_unit_test(the_gunships_crew_can_hold_off_a_whole_party),
        cmocka_unit_test(repairs_under_fire_go_the_same_way_after_any_reload),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
