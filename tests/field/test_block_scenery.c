#include "base/containers.h"
#include "base/random.h"
#include "field/block_scenery.h"
#include "field/mesher.h"
#include "support/check.h"

enum { STONE = 1, WOOD, LAMP, GLASS, FERN };

static const BlockLook LOOKS[] = {
    {.max_hp = 100, .opacity = 1},
    {.color.r = 1, .max_hp = 100, .opacity = 1},
    {.glow = {1, 0.5F, 0, 1}, .max_hp = 100, .opacity = 1},
    {.max_hp = 100, .opacity = 0.5F},
    {.max_hp = 100, .opacity = 1, .cross = true},
};
static const BlockStyle USUAL = {LOOKS, .subdivisions = 6, .iso_level = 0.5, .top_scale = 1,
                                 .side_scale = 1};

static void fill(BlockGrid *grid, Int3 low, Int3 high, int type) {
    IntBox cells = {low, high};
    box_each (cell, cells)
        blocks_set(grid, cell, (Block){(uint16_t)type, STOPS_ALL});
}

static BlockMesh mesh_of(const BlockGrid *grid, BlockStyle style) {
    BlockCorners corners;
    block_corners_place(&corners, &style);
    return block_mesh(grid, int3(0, 0, 0), &style, &corners);
}

static Vec3 corner_of(const BlockMesh *mesh, int index) {
    const float *at = mesh->vertices[mesh->indices[index]].position;
    return vec3(at[0], at[1], at[2]);
}

// It frees the mesh. A hole or a face turned inward would change the result.
static double volume_of(BlockMesh mesh) {
    double sum = 0;
    for (int i = 0; i < array_count(mesh.indices); i += 3)
        sum += vec3_dot(corner_of(&mesh, i),
                        vec3_cross(corner_of(&mesh, i + 1), corner_of(&mesh, i + 2)));
    block_mesh_free(&mesh);
    return sum / 6;
}

// Whether a point lies on some triangle, within the panels' overlap.
static bool is_on(const BlockMesh *mesh, Vec3 point) {
    for (int i = 0; i < array_count(mesh->indices); i += 3) {
        Vec3 at[3] = {corner_of(mesh, i), corner_of(mesh, i + 1), corner_of(mesh, i + 2)};
        Vec3 normal = vec3_unit(vec3_cross(vec3_sub(at[1], at[0]), vec3_sub(at[2], at[0])));
        bool inside = fabs(vec3_dot(vec3_sub(point, at[0]), normal)) < 0.003;
        for (int side = 0; side < 3 && inside; side++)
            inside = vec3_dot(vec3_cross(vec3_unit(vec3_sub(at[(side + 1) % 3], at[side])),
                                         vec3_sub(point, at[side])),
                              normal) > -0.003;
        if (inside)
            return true;
    }
    return false;
}

TEST(the_surface_is_the_one_that_the_mesher_finds_on_the_whole_lattice) {
    Samples *samples = MEMORY_NEW(Samples, 1);
    for (int seed = 0; seed < seeds_to_try(16); seed++) {
        Random random = {(uint64_t)seed};
        BlockStyle style = USUAL;
        style.subdivisions = (int[]){6, 1, 2, 3}[seed % 4];
        style.iso_level = seed % 3 ? 0.5 : 0.25;
        BlockGrid grid = {0};
        IntBox cells = {int3(1, 1, 1), int3(4, 4, 4)};
        box_each (cell, cells)
            if (random_chance(&random, cell.y < 3 ? 0.9 : 0.4))
                fill(&grid, cell, cell, random_chance(&random, 0.9) ? STONE : WOOD);
        Grid lattice = chunk_grid((ChunkKey){0});
        IntBox points = chunk_box((ChunkKey){0}, 1);
        box_each (point, points) {
            Int3 cell = int3_floor(vec3_scale(vec3_add(vec3_of_int3(point), vec3(0.5, 0.5, 0.5)),
                                              1.0 / style.subdivisions));
            samples->distance[grid_index(lattice, point)] =
                (int16_t)((style.iso_level - blocks_stop(&grid, STOPS_ALL, cell)) * CELL_UNITS);
        }
        ChunkMesh whole = mesh_chunk(samples, NULL);
        BlockMesh joined = mesh_of(&grid, style);
        assert_true(whole.vertex_count > 50 && array_count(joined.indices) <= whole.index_count);
        EACH_OF (vertex, whole.vertices, whole.vertex_count)
            assert_true(is_on(&joined, vec3_scale(vec3_add(chunk_place_of((ChunkKey){0}, vertex),
                                                           vec3(0.5, 0.5, 0.5)),
                                                  1.0 / style.subdivisions)));
        mesh_free(&whole);
        block_mesh_free(&joined);
        blocks_free(&grid);
    }
    memory_free(samples);
}

TEST(a_flat_wall_takes_few_triangles_and_each_style_keeps_its_size) {
    BlockGrid grid = {0};
    fill(&grid, int3(1, 1, 1), int3(10, 10, 2), STONE);
    BlockStyle cubes = USUAL, faceted = USUAL, swollen = USUAL;
    cubes.cubes = faceted.faceted = true;
    swollen.swell = 0.1;
    BlockMesh smooth = mesh_of(&grid, USUAL), plain = mesh_of(&grid, cubes);
    assert_int_equal(arrlen(smooth.indices), 6 * 9 * 6);
    assert_int_equal(arrlen(plain.indices), 6 * 6);
    assert_near(volume_of(plain), 200, 0.3);
    assert_between(volume_of(smooth), 198.5, 200);
    assert_between(volume_of(mesh_of(&grid, faceted)), 198.5, 200);
    assert_near(volume_of(mesh_of(&grid, swollen)), 10.2 * 10.2 * 2.2, 2);
    blocks_free(&grid);
}

TEST(damage_shrinks_a_block_and_clear_and_crossed_ones_have_their_own_passes) {
    BlockGrid grid = {0};
    BlockStyle cubes = USUAL;
    cubes.cubes = true;
    blocks_set(&grid, int3(3, 3, 3), (Block){STONE, STOPS_ALL, .damage = 50});
    assert_near(volume_of(mesh_of(&grid, cubes)), 0.55 * 0.55 * 0.55, 0.002);
    fill(&grid, int3(3, 3, 3), int3(4, 3, 3), GLASS);
    fill(&grid, int3(3, 4, 3), int3(3, 4, 3), FERN);
    BlockMesh mesh = mesh_of(&grid, USUAL);
    assert_int_equal(arrlen(mesh.batches), 2);
    array_each (batch, mesh.batches)
        assert_int_equal(batch->index_count, batch->finish.pass == BLOCKS_CUT_OUT ? 12 : 36);
    block_mesh_free(&mesh);
    blocks_free(&grid);
}

static uint64_t count_meshings(const BlockScenery *scenery) {
    int count;
    const SceneryChunk *const *chunks = scenery_chunks(scenery, &count);
    uint64_t sum = 0;
    for (int i = 0; i < count; i++)
        sum += chunks[i]->mesh_serial;
    return sum;
}

TEST(a_wall_shades_a_lamp_until_it_is_holed_and_only_touched_chunks_are_meshed_again) {
    BlockGrid grid = {0};
    fill(&grid, int3(-16, 0, -16), int3(31, 0, 31), STONE);
    fill(&grid, int3(14, 1, -16), int3(14, 14, 31), STONE);
    fill(&grid, int3(11, 2, 5), int3(11, 2, 5), LAMP);
    BlockScenery *scenery = scenery_create(&grid);
    scenery_set_style(scenery, USUAL);
    assert_true(scenery_update(scenery, vec3(0, 0, 0), 100, INFINITY) == 1);
    assert_int_equal(count_meshings(scenery), 9);
    Color near = scenery_light_at(scenery, vec3(13, 2.5, 5));
    assert_true(near.r > 0.5 && near.g < near.r && near.b == 0);
    assert_near(scenery_light_at(scenery, vec3(9, 2.5, 5)).r, near.r, 0.01);
    assert_true(scenery_light_at(scenery, vec3(17, 2.5, 5)).r == 0);
    blocks_set(&grid, int3(14, 2, 5), (Block){0});
    scenery_update(scenery, vec3(0, 0, 0), 100, INFINITY);
    assert_int_equal(count_meshings(scenery), 10);
    assert_between(scenery_light_at(scenery, vec3(17, 2.5, 5)).r, 0.1, near.r);
    scenery_destroy(scenery);
    blocks_free(&grid);
}

TEST(with_a_gap_each_block_that_shows_is_drawn_apart) {
    BlockGrid grid = {0};
    fill(&grid, int3(1, 1, 1), int3(3, 3, 3), STONE);
    BlockStyle style = USUAL;
    style.cubes = true;
    style.gap = 0.5;
    assert_near(volume_of(mesh_of(&grid, style)), 26 * 0.125, 0.05);
    blocks_free(&grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_surface_is_the_one_that_the_mesher_finds_on_the_whole_lattice),
        cmocka_unit_test(a_flat_wall_takes_few_triangles_and_each_style_keeps_its_size),
        cmocka_unit_test(damage_shrinks_a_block_and_clear_and_crossed_ones_have_their_own_passes),
        cmocka_unit_test(
            a_wall_shades_a_lamp_until_it_is_holed_and_only_touched_chunks_are_meshed_again),
        cmocka_unit_test(with_a_gap_each_block_that_shows_is_drawn_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
