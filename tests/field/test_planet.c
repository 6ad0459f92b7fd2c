#include "field/mesher.h"
#include "planets.h"

static Samples first, second;

static ChunkKey chunk_holding(Vec3 point, int level) {
    return (ChunkKey){int3_shift(int3_floor(vec3_scale(point, 1 / 1.5)), CHUNK_BITS + level),
                      level};
}

TEST(noise_keeps_to_its_stated_figures) {
    static float values[CHUNK_VOLUME + SIMD_SLACK];
    double squares = 0, sizes = 0, largest = 0, steepest = 0;
    enum { GRIDS = 40 };
    for (int seed = 0; seed < GRIDS; seed++) {
        Noise noise = {(uint64_t)seed, 7.3, 1};
        noise_fill(&noise, (Grid){int3(-4000000, seed, 77), CHUNK_SIDE}, NOISE_SET, values);
        for (int i = 0; i < CHUNK_VOLUME; i++) {
            squares += values[i] * values[i];
            sizes += fabsf(values[i]);
            largest = maths_max(largest, fabsf(values[i]));
            if (i % CHUNK_SIDE)
                steepest = maths_max(steepest, fabsf(values[i] - values[i - 1]) * noise.cell);
        }
    }
    assert_near(sqrt(squares / CHUNK_VOLUME / GRIDS), NOISE_DEVIATION, 0.015);
    assert_near(sizes / CHUNK_VOLUME / GRIDS, NOISE_MEAN_SIZE, 0.015);
    assert_between(largest, 0.5, 1);
    assert_between(steepest, 1, NOISE_SLOPE);
}

static Ground *either_ground(int seed, double radius, bool landmarked) {
    Landform land = (landmarked ? test_landmarked : test_landform)(seed, radius);
    return test_ground_of(&land);
}

TEST(a_sample_does_not_depend_on_the_grid_that_it_is_asked_in) {
    for (int seed = 0; seed < 64; seed++) {
        Random random = {(uint64_t)seed};
        Ground *ground = either_ground(seed, seed % 4 ? 30 + seed * 20 : 6371000, seed >= 24);
        Grid grid = chunk_grid(chunk_holding(random_surface(ground, &random), seed % 5));
        Grid other = grid;
        other.side = random_int(&random, 12, CHUNK_SIDE);
        other.first = int3_floor(random_near(&random, vec3_of_int3(grid.first), 10));
        ground_fill(ground, grid, &first);
        ground_fill(ground, other, &second);
        IntBox shared = box_intersect(grid_box(grid), grid_box(other));
        assert_false(box_is_empty(shared));
        box_each (point, shared) {
            int here = grid_index(grid, point), there = grid_index(other, point);
            assert_int_equal(first.distance[here], second.distance[there]);
            assert_int_equal(first.paint[here], second.paint[there]);
        }
        ground_destroy(ground);
    }
}

static uint64_t hash_some_ground(bool landmarked) {
    uint64_t hash = 0;
    for (int seed = 0; seed < 12; seed++) {
        Random random = {(uint64_t)seed};
        Ground *ground = either_ground(seed, seed % 4 ? 200 : 6371000, landmarked);
        ground_fill(ground, chunk_grid(chunk_holding(random_surface(ground, &random), seed % 5)),
                    &first);
        hash = hash_bytes(hash, first.distance, sizeof(int16_t) * CHUNK_VOLUME);
        hash = hash_bytes(hash, first.paint, sizeof(uint16_t) * CHUNK_VOLUME);
        ground_destroy(ground);
    }
    return hash;
}

static uint64_t hash_last_mesh(void) {
    ChunkMesh mesh = mesh_chunk(&first, NULL);
    assert_true(mesh.index_count > 0);
    uint64_t hash = hash_bytes(0, mesh.vertices, sizeof(GroundVertex) * (size_t)mesh.vertex_count);
    hash = hash_bytes(hash, mesh.indices, sizeof(uint16_t) * (size_t)mesh.index_count);
    mesh_free(&mesh);
    return hash;
}

// Saves hold only edits. If this hash changes, so does every player's ground: see planet.h.
TEST(every_vector_width_makes_the_pinned_ground_and_one_mesh) {
    uint64_t mesh = 0;
    for (int lanes = 4; lanes <= 16 && simd_use_lanes(lanes); lanes *= 2) {
        assert_int_equal(hash_some_ground(true), 0xd542c358cf863e79);
        assert_int_equal(hash_some_ground(false), 0x8a807aee35415be0);
        mesh = lanes == 4 ? hash_last_mesh() : mesh;
        assert_int_equal(hash_last_mesh(), mesh);
    }
}

TEST(a_chunk_that_is_skipped_has_no_surface) {
    int skipped = 0;
    for (int seed = 0; seed < 600; seed++) {
        Random random = {(uint64_t)seed};
        Ground *ground =
            either_ground(seed, 26 * maths_pow(245000, random_unit(&random)), seed % 4 < 2);
        const Source *source = ground_source(ground);
        int level = random_int(&random, 0, 6);
        Vec3 surface = random_surface(ground, &random);
        ChunkKey key = chunk_holding(random_near(&random, surface, 90 << level), level);
        if (!source->may_have_surface(source, chunk_box(key, 0), level)) {
            skipped++;
            ground_fill(ground, chunk_grid(key), &first);
            ChunkMesh mesh = mesh_chunk(&first, NULL);
            assert_int_equal(mesh.index_count, 0);
        }
        ground_destroy(ground);
    }
    assert_true(skipped > 30);
}

TEST(the_largest_world_is_as_smooth_as_a_small_one) {
    Random random = {1};
    Field field = test_field(test_ball(6371000));
    for (int i = 0; i < 20; i++) {
        Vec3 up = random_direction(&random);
        FieldHit hit;
        assert_true(
            field_raycast(&field, STOPS_ALL, vec3_scale(up, 6371005), vec3_scale(up, -1), 9, &hit));
        assert_near(hit.distance, 5, 0.003);
        assert_near(vec3_dot(hit.normal, up), 1, 1e-4);
    }
    test_field_free(&field);
}

TEST(the_surface_has_its_relief_and_craters_dent_it) {
    Landform land = test_landform(6, 200);
    Ground *hills = test_ground_of(&land);
    land.craters = 12;
    Ground *cratered = test_ground_of(&land);
    Random random = {2};
    Range heights = {0, 0};
    double deepest_dent = 0;
    for (int i = 0; i < 1000; i++) {
        Vec3 point = random_surface(hills, &random);
        double height = vec3_length(point) - 200;
        heights = (Range){maths_min(heights.low, height), maths_max(heights.high, height)};
        deepest_dent = maths_min(deepest_dent, planet_depth(ground_source(cratered), point));
    }
    assert_between(heights.high, land.relief * 0.6, land.relief + 0.01);
    assert_between(heights.low, -land.relief - 0.01, -land.relief * 0.6);
    assert_between(deepest_dent, -2 * land.relief, -5);
    ground_destroy(hills);
    ground_destroy(cratered);
}

static void check_landmarks(double radius) {
    Landform plain = test_landform(4, radius), kinds[3] = {plain, plain, plain};
    double scale = plain.relief / test_landform(4, 220).relief;
    kinds[0].mountains = 30 * scale;
    kinds[1].ravines = 12 * scale;
    kinds[2].rivers = 10 * scale;
    Ground *before = test_ground_of(&plain);
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        Ground *after = test_ground_of(&kinds[i]);
        Range radii = planet_radii(ground_source(after));
        Random random = {1};
        int changed = 0;
        for (int place = 0; place < 500; place++) {
            Vec3 up = random_direction(&random);
            double height = vec3_length(planet_surface(ground_source(after), up));
            double rise = height - vec3_length(planet_surface(ground_source(before), up));
            assert_between(height, radii.low, radii.high);
            changed += (i == 0 ? rise : -rise) > 7 * scale;
        }
        assert_between(changed, 5, 170);
        ground_destroy(after);
    }
    ground_destroy(before);
}

TEST(mountains_rise_and_ravines_and_rivers_sink_within_the_stated_radii) {
    check_landmarks(220);
    check_landmarks(6371000);
}

TEST(caves_and_ores_keep_to_their_depths) {
    Landform land = test_landform(0, 200);
    Field field = test_field(test_ground_of(&land));
    const Source *planet = ground_source(field.layers[0].ground);
    Random random = {3};
    int in_caves = 0, of_slot[SLOT_FIRST_ORE + 3] = {0};
    enum { POINTS = 20000 };
    for (int i = 0; i < POINTS; i++) {
        Vec3 point = random_near(&random, vec3(0, 160, 0), 60);
        double depth = planet_depth(planet, point);
        FieldHit here = field_distance(&field, STOPS_ALL, point);
        int slot = here.paint & PAINT_SLOT_MASK;
        of_slot[slot]++;
        in_caves += depth > 2 && here.distance > 0;
        assert_true(depth < land.cave_depth + 1 || here.distance < 0);
        assert_true(slot != SLOT_FIRST_ORE + 2 || depth > 20 - 3);
    }
    assert_between(in_caves, POINTS * 0.02, POINTS * 0.2);
    for (int ore = 0; ore < 3; ore++)
        assert_between(of_slot[SLOT_FIRST_ORE + ore], POINTS * 0.005, POINTS * 0.25);
    assert_int_equal(field_distance(&field, STOPS_ALL, vec3(0, 5, 0)).paint & PAINT_SLOT_MASK,
                     SLOT_CORE);
    test_field_free(&field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(noise_keeps_to_its_stated_figures),
        cmocka_unit_test(a_sample_does_not_depend_on_the_grid_that_it_is_asked_in),
        cmocka_unit_test(every_vector_width_makes_the_pinned_ground_and_one_mesh),
        cmocka_unit_test(a_chunk_that_is_skipped_has_no_surface),
        cmocka_unit_test(the_largest_world_is_as_smooth_as_a_small_one),
        cmocka_unit_test(the_surface_has_its_relief_and_craters_dent_it),
        cmocka_unit_test(mountains_rise_and_ravines_and_rivers_sink_within_the_stated_radii),
        cmocka_unit_test(caves_and_ores_keep_to_their_depths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
