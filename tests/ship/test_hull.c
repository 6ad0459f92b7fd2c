// The hull: bevels on every neighbourhood of cubes, and closed parts on random ships.
#include "support/check.h"
#include "support/closure.h"
#include "support/solar_rom.h"

#include "base/random.h"
#include "ship/hull/core.h"
#include "ship/hull/hull.h"
#include "ship/hull/plates.h"

static int lattice_index(const Lattice *lattice, int x, int y) {
    return (y - lattice->bottom) * lattice->width + x - lattice->left;
}

static Rom *rom;
static ShipCatalogue catalogue;

static Vec3 place_of(const MeshVertex *vertex) {
    return vec3(vertex->position[0], vertex->position[1], vertex->position[2]);
}

static Closure closure_of(const MeshVertex *vertices, const uint32_t *indices, int count) {
    Closure closure = {0};
    for (int i = 0; i < count; i += 3)
        closure_add(&closure, place_of(&vertices[indices[i]]), place_of(&vertices[indices[i + 1]]),
                    place_of(&vertices[indices[i + 2]]));
    return closure;
}

// `tops` has a digit for each column, bottom row first.
static void shape(Lattice *lattice, int width, const char *tops) {
    int count = (int)strlen(tops);
    lattice_begin(lattice, (IntBox){int3(0, 0, 0), int3(width - 1, count / width - 1, 0)});
    for (int i = 0; i < count; i++)
        lattice->columns[lattice_index(lattice, i % width, i / width)] =
            (Column){0, (uint8_t)(tops[i] - '0'), true};
    lattice_shape(lattice);
}

static Closure closure_of_owner(Sheet *sheet, const Lattice *lattice, int owner) {
    sheet_clear(sheet, 1);
    for (int i = 0; i < array_count(lattice->columns); i++) {
        if (lattice->columns[i].top > 0 && lattice->columns[i].owner == owner) {
            plates_add_skin(sheet, lattice, i, (Finish){0});
            plates_add_caps(sheet, lattice, i, (Finish){0});
        }
    }
    return closure_of(sheet->vertices, sheet->indices, array_count(sheet->indices));
}

// Each of the eight columns round a cube of layer 1 has none, one, two or all three of the cubes
// next to it, and the cube in front is there or not. Ships can make no other neighbourhood.
TEST(every_neighbourhood_of_a_cube_is_closed) {
    Lattice lattice = {0};
    Sheet sheet = {0};
    for (int pattern = 0; pattern < 1 << 17; pattern++) {
        char tops[10] = {[4] = (char)('2' + (pattern >> 16))};
        for (int i = 0; i < 8; i++)
            tops[i + (i >= 4)] = (char)('0' + (pattern >> 2 * i & 3));
        shape(&lattice, 3, tops);
        lattice.columns[lattice_index(&lattice, 1, 1)].owner = 1;
        for (int owner = 0; owner < 2; owner++) {
            Closure closure = closure_of_owner(&sheet, &lattice, owner);
            assert_true(closure_is_closed(&closure));
            assert_true(closure.volume > 0 || (owner == 0 && closure.triangles == 0));
        }
    }
    lattice_free(&lattice);
    sheet_free(&sheet);
}

static Vec3 corner_at(const Lattice *lattice, int x, int y, int level) {
    const float *at = lattice_corner(lattice, lattice_index(lattice, x, y), level)->at;
    return vec3(at[0], at[1], at[2]);
}

TEST(a_long_edge_is_one_bevel_and_a_stack_is_round) {
    Lattice lattice = {0};
    shape(&lattice, 3, "222222222222222222");
    for (int y = 1; y < 6; y++) {
        Vec3 axis = vec3(1.5, y, 0);
        for (int x = 0; x <= 3; x++) {
            assert_near(corner_at(&lattice, x, y, 1).y, y, 1e-6);
            assert_near(vec3_distance(corner_at(&lattice, x, y, 1), axis), sqrt(2.5), 1e-3);
        }
        assert_near(vec3_distance(corner_at(&lattice, 0, y, 0), axis), sqrt(2.5), 1e-3);
    }
    lattice_free(&lattice);
}

TEST(inner_edges_are_filled_and_a_staircase_is_one_slope) {
    Lattice lattice = {0};
    shape(&lattice, 4, "2222222222002200");
    Vec3 inner = corner_at(&lattice, 2, 2, 0);
    assert_true(inner.x > 2.3 && inner.y > 2.3);

    shape(&lattice, 5, "2222222220222002200020000");
    for (int x = 2; x <= 4; x++) {
        Vec3 in = corner_at(&lattice, x, 5 - x, 0), out = corner_at(&lattice, x, 6 - x, 0);
        assert_near(in.x + in.y, 5.5, 1e-6);
        assert_near(out.x + out.y, 5.5, 1e-6);
    }
    lattice_free(&lattice);
}

TEST(columns_that_meet_at_an_edge_are_filled_between) {
    Lattice lattice = {0};
    Sheet sheet = {0};
    shape(&lattice, 2, "2002");
    Closure closure = closure_of_owner(&sheet, &lattice, 0);
    assert_true(closure_is_closed(&closure));
    int in_notches = 0;
    array_each (vertex, sheet.vertices)
        in_notches += (vertex->position[0] - 1) * (vertex->position[1] - 1) < -0.001;
    assert_true(in_notches > 0);
    lattice_free(&lattice);
    sheet_free(&sheet);
}

TEST(a_deep_part_slopes_down_to_a_shallow_one) {
    Lattice lattice = {0};
    lattice_begin(&lattice, (IntBox){int3(0, 0, 0), int3(4, 0, 0)});
    Column *row = &lattice.columns[lattice_index(&lattice, 0, 0)];
    for (int x = 0; x < 5; x++)
        row[x] = (Column){.top = (uint8_t)(depth_layers(x == 0 ? 0 : 2) + 1)};
    lattice_shape(&lattice);
    for (int x = 0; x < 5; x++)
        assert_int_equal(row[x].top, int_min(2 + x, 5));
    lattice_free(&lattice);
}

// Parts land anywhere, so these are drafts with overlaps, gaps and corners that only touch.
static const Assembly *random_ship(Arena *arena, Random *random) {
    int count = random_int(random, 0, 40);
    Blueprint blueprint = {"Heap", "", {ARENA_NEW(arena, Placement, count), count}};
    list_each (placement, blueprint.parts) {
        Part *part = ARENA_NEW(arena, Part, 1);
        *part = catalogue.parts.items[random_int(random, 0, catalogue.parts.count - 1)];
        part->specs.depth = random_int(random, 0, PART_MAX_DEPTH);
        placement->part = part;
        placement->x = random_int(random, -7, 7);
        placement->y = random_int(random, -7, 7);
        placement->turns = random_int(random, 0, 3);
        placement->mirror = random_chance(random, 0.5);
    }
    return ship_assemble(arena, &catalogue.rules, &blueprint, NULL);
}

static void check_ranges(const Hull *hull, const Assembly *assembly) {
    assert_int_equal(array_count(hull->parts), assembly->parts.count);
    int next = 0;
    array_each (range, hull->parts) {
        assert_int_equal(range->first, next);
        next += range->count;
    }
    assert_int_equal(next, hull->mesh.index_count);
    EACH_OF (index, hull->mesh.indices, hull->mesh.index_count)
        assert_true(vec3_length(place_of(&hull->mesh.vertices[*index])) <= hull->mesh.radius);
}

TEST(each_part_of_a_random_ship_is_closed) {
    Random random = {7};
    Hull hull = {0};
    Arena arena = {0};
    int plated = 0;
    for (int ship = 0; ship < 200; ship++) {
        const Assembly *assembly = random_ship(&arena, &random);
        hull_build(&hull, assembly);
        check_ranges(&hull, assembly);
        array_each (range, hull.parts) {
            if (range->closed == 0)
                continue;
            Closure closure =
                closure_of(hull.mesh.vertices, hull.mesh.indices + range->first, range->closed);
            assert_true(closure_is_closed(&closure) && closure.volume > 0);
            plated++;
        }
        hull_build_inside(&hull, assembly);
        check_ranges(&hull, assembly);
        arena_reset(&arena);
    }
    assert_true(plated > 1000);
    hull_free(&hull);
    arena_free(&arena);
}

TEST(the_inside_view_has_no_front_layers) {
    Hull hull = {0};
    hull_build_inside(&hull, ship_assemble(test_arena(), &catalogue.rules,
                                           ship_catalogue_ship(&catalogue, "gunship"), NULL));
    assert_true(hull.mesh.vertex_count > 0);
    EACH_OF (vertex, hull.mesh.vertices, hull.mesh.vertex_count)
        assert_true(vertex->position[2] < 0.6);
    hull_free(&hull);
}

static Vec3 joint_place(Placement placement, const CoreState *state, const char *joint) {
    CorePiece pieces[CORE_MAX_PIECES];
    int count = core_pieces(&placement, 1, state, false, pieces);
    EACH_OF (piece, pieces, count)
        if (text_equal(piece->joint, joint))
            return piece->pose.position;
    fail_msg("there is no %s", joint);
    return vec3(0, 0, 0);
}

TEST(a_nozzle_points_against_its_aim_however_the_engine_is_placed) {
    Placement engine = {ship_catalogue_part(&catalogue, "large_engine")};
    for (int way = 0; way < 8; way++) {
        engine.turns = way % 4;
        engine.mirror = way >= 4;
        CoreState aimed = {.aim = vec3_unit(placement_direction(&engine, vec3(0.1, 1, 0.05)))};
        Vec3 push =
            vec3_sub(joint_place(engine, &aimed, "bell"), joint_place(engine, &aimed, "nozzle"));
        assert_near(vec3_dot(vec3_unit(push), aimed.aim), 1, 1e-9);
    }
}

TEST(gear_folds_up_and_its_spring_lifts_the_foot_by_its_travel) {
    Placement gear = {ship_catalogue_part(&catalogue, "landing_gear")};
    Vec3 down = joint_place(gear, NULL, "foot");
    Vec3 pressed = joint_place(gear, &(CoreState){.drives[DRIVE_SQUASH] = 1}, "foot");
    Vec3 folded = joint_place(gear, &(CoreState){.drives[DRIVE_FOLD] = 1}, "foot");
    assert_near(pressed.y - down.y, gear.part->figures.travel, 0.05);
    assert_true(folded.y > 0 && folded.x < 1);
}

int main(void) {
    rom = open_solar_rom();
    if (!ship_catalogue_read(rom, &catalogue))
        return 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_neighbourhood_of_a_cube_is_closed),
        cmocka_unit_test(a_long_edge_is_one_bevel_and_a_stack_is_round),
        cmocka_unit_test(inner_edges_are_filled_and_a_staircase_is_one_slope),
        cmocka_unit_test(columns_that_meet_at_an_edge_are_filled_between),
        cmocka_unit_test(a_deep_part_slopes_down_to_a_shallow_one),
        cmocka_unit_test(each_part_of_a_random_ship_is_closed),
        cmocka_unit_test(the_inside_view_has_no_front_layers),
        cmocka_unit_test(a_nozzle_points_against_its_aim_however_the_engine_is_placed),
        cmocka_unit_test(gear_folds_up_and_its_spring_lifts_the_foot_by_its_travel),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rom_close(rom);
    return failed;
}
