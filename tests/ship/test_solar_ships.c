// Solar's parts and ready-made ships can do what their descriptions promise.
#include "support/check.h"
#include "support/solar_rom.h"

#include "ship/hull/core.h"
#include "ship/stats.h"
#include "ship/supply.h"

// Of the home that the parts are rated for.
#define GRAVITY 10.0

static Rom *rom;
static ShipCatalogue catalogue;

static const Assembly *assemble(const char *id) {
    const Blueprint *blueprint = ship_catalogue_ship(&catalogue, id);
    assert_non_null(blueprint);
    return ship_assemble(test_arena(), &catalogue.rules, blueprint, NULL);
}

static int count_kind(const Assembly *assembly, PartKind kind) {
    int count = 0;
    list_each (part, assembly->parts)
        count += part->placement.part->kind == kind;
    return count;
}

TEST(the_catalogue_is_clean_and_has_every_kind_of_part) {
    assert_int_equal(array_count(rom->problems.items), 0);
    bool found[PART_KIND_COUNT] = {0};
    list_each (part, catalogue.parts) {
        found[part->kind] = true;
        assert_true(part->specs.cost > 0 && part->description[0]);
    }
    for (int kind = 0; kind < PART_KIND_COUNT; kind++)
        assert_true(found[kind]);
}

static bool is_supplied(const Assembly *assembly, Supply supply, int user) {
    for (int store = 0; store < assembly->parts.count; store++)
        if (supply_capacity(assembly->parts.items[store].placement.part, supply) > 0 &&
            supply_connects(assembly, supply, store, user))
            return true;
    return false;
}

TEST(every_ship_is_sound_fed_and_balanced) {
    assert_true(catalogue.ships.count >= 4);
    list_each (ship, catalogue.ships) {
        const Assembly *assembly = assemble(ship->id);
        assert_true(assembly->valid && assembly->hatch.exists);
        assert_int_equal(assembly->problems.count, 0);
        for (int i = 0; i < assembly->parts.count; i++) {
            const PartFigures *figures = &assembly->parts.items[i].placement.part->figures;
            assert_true(figures->fuel_use == 0 || is_supplied(assembly, SUPPLY_FUEL, i));
            assert_true(figures->damage == 0 || is_supplied(assembly, SUPPLY_ROUNDS, i));
            assert_true(figures->power == 0 || is_supplied(assembly, SUPPLY_CHARGE, i));
        }
        ShipStats stats = ship_stats(test_arena(), assembly);
        assert_true(burn_thrust_to_weight(&stats.burns.items[0], GRAVITY) > 1.2);
        list_each (burn, stats.burns)
            if (burn->engines > 0)
                assert_near(burn->thrust_centre.x, burn->start.centre.x, 1e-6);
    }
}

TEST(the_starter_is_cheap_gentle_and_needs_no_research) {
    const Assembly *assembly = assemble("starter");
    ShipStats stats = ship_stats(test_arena(), assembly);
    assert_true(stats.cost < 3000);
    assert_between(burn_thrust_to_weight(&stats.burns.items[0], GRAVITY), 1.25, 1.4);
    list_each (part, assembly->parts)
        assert_true(part->placement.part->research.price == 0);
}

TEST(the_orbiter_has_two_stages_and_can_dock) {
    const Assembly *assembly = assemble("orbiter");
    ShipStats stats = ship_stats(test_arena(), assembly);
    assert_between(stats.delta_v, 320, 400);
    assert_true(stats.burns.items[0].delta_v > 100 && stats.burns.items[1].delta_v > 50);
    assert_true(count_kind(assembly, PART_RCS) >= 2 && count_kind(assembly, PART_DOCKING_PORT));
}

TEST(the_lander_has_range_and_stands_on_a_slope) {
    const Assembly *assembly = assemble("lander");
    ShipStats stats = ship_stats(test_arena(), assembly);
    assert_between(stats.delta_v, 470, 560);
    assert_true(stats.burns.items[0].tip_angle > 33 * DEGREE);
    assert_true(count_kind(assembly, PART_RCS) >= 2 && count_kind(assembly, PART_DOCKING_PORT));
}

TEST(feet_are_drawn_where_the_ship_stands) {
    const Assembly *assembly = assemble("lander");
    int found = 0;
    for (int i = 0; i < assembly->parts.count; i++) {
        CorePiece pieces[CORE_MAX_PIECES];
        int count = core_pieces(&assembly->parts.items[i].placement, 1, NULL, false, pieces);
        EACH_OF (piece, pieces, count) {
            if (!text_equal(piece->joint, "foot"))
                continue;
            Vec3 feet[2], drawn = piece->pose.position;
            ship_feet(assembly, i, feet);
            assert_near(vec3_distance(drawn, feet[drawn.z > 0]), 0, 0.02);
            found++;
        }
    }
    assert_int_equal(found, 4);
}

TEST(parachutes_let_a_capsule_down_gently_in_the_thinnest_air) {
    static const char *const RETURNING[] = {"starter", "orbiter", "lander"};
    EACH_OF (id, RETURNING, COUNT_OF(RETURNING)) {
        const Assembly *assembly = assemble(*id);
        ShipStats stats = ship_stats(test_arena(), assembly);
        int last = stats.staging.stages.count;
        double drag = 0;
        for (int i = 0; i < assembly->parts.count; i++)
            if (staging_aboard(&stats.staging, i, last))
                drag += assembly->parts.items[i].placement.part->figures.drag;
        assert_between(sqrt(stats.burns.items[last].start.mass * GRAVITY / (drag * 0.5)), 1.5, 4);
    }
}

int main(void) {
    rom = open_solar_rom();
    if (!ship_catalogue_read(rom, &catalogue))
        return 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_catalogue_is_clean_and_has_every_kind_of_part),
        cmocka_unit_test(every_ship_is_sound_fed_and_balanced),
        cmocka_unit_test(the_starter_is_cheap_gentle_and_needs_no_research),
        cmocka_unit_test(the_orbiter_has_two_stages_and_can_dock),
        cmocka_unit_test(the_lander_has_range_and_stands_on_a_slope),
        cmocka_unit_test(feet_are_drawn_where_the_ship_stands),
        cmocka_unit_test(parachutes_let_a_capsule_down_gently_in_the_thinnest_air),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rom_close(rom);
    return failed;
}
