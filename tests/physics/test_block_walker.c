#include "base/containers.h"
#include "base/random.h"
#include "physics/walker.h"
#include "support/check.h"

static const WalkerShape STANDING = {1.7, 0.3}, CROUCHED = {1, 0.3};
static const Block STONE = {1, STOPS_ALL};
static const double STEP = 1.0 / 60;

static void fill(BlockGrid *grid, Int3 low, Int3 high, Block block) {
    IntBox cells = {low, high};
    box_each (cell, cells)
        assert_true(blocks_set(grid, cell, block));
}

static void walk(Walker *walker, WalkerShape shape, const BlockGrid *grid, Vec3 pace, int steps) {
    for (int step = 0; step < steps; step++) {
        walker->velocity = vec3(pace.x, walker->velocity.y - 28.8 * STEP, pace.z);
        walker_move_on_blocks(walker, shape, grid, STEP);
    }
}

TEST(it_slides_along_a_wall_without_catching_and_stands_on_an_edge) {
    BlockGrid grid = {0};
    fill(&grid, int3(-20, -1, -2), int3(20, -1, 2), STONE);
    fill(&grid, int3(-20, 0, 1), int3(20, 2, 1), STONE);
    Walker walker = {vec3(-19, 2, 0)};
    walk(&walker, STANDING, &grid, vec3(6, 0, 6), 397);
    assert_near(walker.position.x, 20.7, 1e-9);
    assert_near(walker.position.z, 0.2, 1e-9);
    assert_true(walker.grounded && walker.position.y == 0);
    walk(&walker, STANDING, &grid, vec3(6, 0, 0), 2);
    assert_false(walker.grounded);
    blocks_free(&grid);
}

TEST(it_jumps_one_block_and_crouches_into_a_gap_one_high) {
    BlockGrid grid = {0};
    fill(&grid, int3(0, -1, 0), int3(9, -1, 0), STONE);
    fill(&grid, int3(3, 0, 0), int3(9, 0, 0), STONE);
    fill(&grid, int3(3, 2, 0), int3(9, 2, 0), STONE);
    for (int crouched = 0; crouched < 2; crouched++) {
        Walker walker = {vec3(2, 0, 0), vec3(0, 9, 0)};
        walk(&walker, crouched ? CROUCHED : STANDING, &grid, vec3(3, 0, 0), 90);
        assert_true(walker.grounded && walker.position.y == crouched);
        assert_int_equal(walker.position.x > 5, crouched);
        assert_int_equal(walker_fits(STANDING, &grid, walker.position), !crouched);
    }
    Walker buried = {vec3(2.4, 0, 0)};
    walker_unstick(&buried, STANDING, &grid);
    assert_near(vec3_distance(buried.position, vec3(2.2, 0, 0)), 0, 1e-9);
    blocks_free(&grid);
}

static Vec3 random_point(Random *random, double reach) {
    Vec3 direction = random_direction(random);
    return vec3_scale(direction, random_between(random, reach / 4, reach));
}

TEST(among_random_blocks_no_body_or_ray_enters_one) {
    Random random = {7};
    BlockGrid grid = {0};
    Field field = {0};
    field_add_blocks(&field, &grid, POSE_IDENTITY);
    for (int i = 0; i < 3000; i++)
        blocks_set(&grid, blocks_cell_at(random_point(&random, 20)), STONE);
    for (int i = 0; i < seeds_to_try(2000); i++) {
        Walker walker = {random_point(&random, 30)};
        walker.velocity = random_point(&random, 900);
        walker_unstick(&walker, STANDING, &grid);
        Vec3 from = vec3_add(walker.position, vec3(0, 1, 0)), way = vec3_unit(walker.velocity);
        walker_move_on_blocks(&walker, STANDING, &grid, STEP);
        assert_true(walker_fits(STANDING, &grid, walker.position));
        FieldHit hit = {90};
        if (field_raycast(&field, STOPS_SHOTS, from, way, 90, &hit))
            assert_near(field_distance(&field, STOPS_SHOTS, hit.point).distance, 0, 1e-9);
        for (int look = 0; look < 200; look++)
            assert_false(
                blocks_stop(&grid, STOPS_ALL,
                            blocks_cell_at(vec3_along(from, way, hit.distance * look / 200))));
        if (field_sweep(&field, STOPS_SHOTS, from, way, 9, 0.25, &hit))
            assert_near(
                field_distance(&field, STOPS_ALL, vec3_along(from, way, hit.distance)).distance,
                0.25, 0.03);
    }
    field_free(&field);
    blocks_free(&grid);
}

TEST(only_real_differences_are_listed) {
    BlockGrid grid = {0};
    fill(&grid, int3(-1, 0, 0), int3(1, 0, 0), STONE);
    blocks_track(&grid);
    blocks_set(&grid, int3(1, 0, 0), (Block){0});
    blocks_set(&grid, int3(0, 0, 0), (Block){0});
    blocks_set(&grid, int3(0, 0, 0), STONE);
    blocks_set(&grid, int3(-900, -9, 0), STONE);
    assert_false(blocks_set(&grid, int3(0, BLOCKS_MOST_HEIGHT, 0), STONE));
    PlacedBlock *changes = blocks_differences(&grid);
    blocks_sort(changes, array_count(changes));
    assert_int_equal(arrlen(changes), 2);
    assert_true(changes[0].cell.x == -900 && changes[1].cell.x == 1 && !changes[1].block.type);
    assert_int_equal(grid.count, 3);
    arrfree(changes);
    blocks_free(&grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_slides_along_a_wall_without_catching_and_stands_on_an_edge),
        cmocka_unit_test(it_jumps_one_block_and_crouches_into_a_gap_one_high),
        cmocka_unit_test(among_random_blocks_no_body_or_ray_enters_one),
        cmocka_unit_test(only_real_differences_are_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
