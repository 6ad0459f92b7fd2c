#include "field/terrain.h"
#include "host/jobs.h"
#include "planets.h"
#include "support/closure.h"

static Closure close_up(const Terrain *terrain) {
    Closure closure = {0};
    array_each (entry, terrain_chunks(terrain)) {
        const TerrainChunk *chunk = *entry;
        for (int i = 0; i < chunk->mesh.index_count; i += 3) {
            Vec3 corners[3];
            for (int k = 0; k < 3; k++) {
                assert_true(chunk->mesh.indices[i + k] < chunk->mesh.vertex_count);
                corners[k] = chunk_vertex_place(
                    chunk->key, vertex_position(&chunk->mesh.vertices[chunk->mesh.indices[i + k]]));
            }
            closure_add(&closure, corners[0], corners[1], corners[2]);
        }
    }
    return closure;
}

static void assert_closed(const Terrain *terrain) {
    Closure closure = close_up(terrain);
    assert_true(closure.triangles > 100);
    assert_true(closure_is_closed(&closure));
}

static int count_levels(const Terrain *terrain) {
    unsigned levels = 0;
    array_each (chunk, terrain_chunks(terrain))
        levels |= 1U << (*chunk)->key.level;
    return __builtin_popcount(levels);
}

static double nearest_vertex(const Terrain *terrain, Vec3 point) {
    double nearest = INFINITY;
    array_each (chunk, terrain_chunks(terrain))
        EACH_OF (vertex, (*chunk)->mesh.vertices, (*chunk)->mesh.vertex_count) {
            Vec3 place = chunk_vertex_place((*chunk)->key, vertex_position(vertex));
            nearest = maths_min(nearest, vec3_distance(vec3_scale(place, 1.5), point));
        }
    return nearest;
}

TEST(a_ball_faces_outward_and_has_its_volume) {
    Ground *ground = test_ball(150);
    Terrain *terrain = terrain_create(ground);
    terrain_settle(terrain, vec3(0, 152, 0), 0.5);
    assert_closed(terrain);
    assert_near(close_up(terrain).volume / (4 * PI / 3 * 1e6), 1, 0.01);
    terrain_destroy(terrain);
    ground_destroy(ground);
}

TEST(meshes_close_across_levels_before_and_after_random_edits) {
    static const double RADII[] = {26, 60, 200, 260, 900, 30000, 6371000};
    for (int seed = 0; seed < COUNT_OF(RADII); seed++) {
        Random random = {(uint64_t)seed};
        Ground *ground = test_ground(seed, RADII[seed]);
        Terrain *terrain = terrain_create(ground);
        Vec3 eye = random_surface(ground, &random);
        terrain_settle(terrain, eye, 0.5);
        assert_closed(terrain);
        assert_true(RADII[seed] < 900 || count_levels(terrain) >= 4);
        assert_between(nearest_vertex(terrain, eye), 0, 4);
        // These reach well past the finest level, and so land on seams and in coarser chunks.
        for (int edit = 0; edit < 120; edit++) {
            Vec3 spot = random_near(&random, eye, maths_min(220, RADII[seed] * 2));
            spot = planet_surface(ground_source(ground), vec3_unit(spot));
            brush_apply(ground, random_brush(&random, spot, edit % 4 ? 3 : 30));
            if (edit % 8 == 7)
                terrain_update(terrain, eye, 0.5);
        }
        assert_closed(terrain);
        terrain_destroy(terrain);
        ground_destroy(ground);
    }
}

TEST(an_edit_at_a_corner_of_chunks_or_levels_closes) {
    Ground *ground = test_ball(190);
    Terrain *terrain = terrain_create(ground);
    Vec3 eye = vec3(20, 190, 20);
    terrain_settle(terrain, eye, 0.5);
    Random random = {5};
    for (int round = 0; round < 12; round++) {
        for (int edit = 0; edit < 12; edit++) {
            Int3 corner = int3_floor(random_near(&random, vec3(0, 3, 0), 4));
            Brush brush = random_brush(&random, vec3_scale(vec3_of_int3(corner), 48), 7);
            brush.amount = 60;
            brush_apply(ground, brush);
            terrain_update(terrain, eye, 0.5);
        }
        assert_closed(terrain);
    }
    terrain_destroy(terrain);
    ground_destroy(ground);
}

TEST(no_frame_of_a_flight_has_a_crack_while_jobs_race_with_digs) {
    jobs_start(4);
    Random random = {11};
    Ground *ground = test_ground(3, 240);
    Terrain *terrain = terrain_create(ground);
    terrain_settle(terrain, vec3(0, 3000, 0), 0.5);
    int swaps = 0;
    for (int frame = 0; frame < 60; frame++) {
        Vec3 up = vec3(maths_sin(frame * 0.04), maths_cos(frame * 0.04), 0);
        Vec3 below = planet_surface(ground_source(ground), up);
        brush_apply(ground, random_brush(&random, below, 10));
        int before = array_count(terrain_chunks(terrain));
        jobs_help(0.002);
        terrain_update(terrain, vec3_along(below, up, maths_max(900 - frame * 40, 3)), 0.5);
        swaps += array_count(terrain_chunks(terrain)) != before;
        assert_closed(terrain);
    }
    assert_true(swaps >= 2);
    terrain_destroy(terrain);
    ground_destroy(ground);
    jobs_start(1);
}

TEST(a_dig_shows_at_once_with_the_queue_full_and_outlasts_the_swap) {
    Ground *ground = test_ball(400);
    Terrain *terrain = terrain_create(ground);
    Vec3 eye = vec3(0, 402, 0), pocket = vec3(3, 340, 3);
    terrain_settle(terrain, eye, 1);
    // With no workers, the larger set is listed and queued but never built.
    terrain_update(terrain, eye, 3);
    jobs_help(0);
    terrain_update(terrain, eye, 3);
    jobs_help(0.005);
    assert_true(nearest_vertex(terrain, pocket) > 50);
    brush_apply(ground, (Brush){BRUSH_DIG, pocket, 2});
    terrain_update(terrain, eye, 3);
    assert_true(terrain_progress(terrain) < 1);
    assert_between(nearest_vertex(terrain, pocket), 1, 2);
    terrain_settle(terrain, eye, 3);
    assert_between(nearest_vertex(terrain, pocket), 1, 2);
    assert_closed(terrain);
    terrain_destroy(terrain);
    ground_destroy(ground);
}

TEST(a_quarry_shows_from_orbit_and_is_there_on_return) {
    Ground *ground = test_ball(200);
    Terrain *terrain = terrain_create(ground);
    terrain_settle(terrain, vec3(0, 202, 0), 1);
    // More edits between two updates than the ground remembers one by one.
    IntBox quarry = {int3(-4, -4, -4), int3(4, 0, 4)};
    box_each (at, quarry)
        brush_apply(ground, (Brush){BRUSH_DIG, vec3(at.x * 5, 200 + at.y * 5, at.z * 5), 6});
    Vec3 floor = vec3(0, 175, 0);
    terrain_update(terrain, vec3(0, 202, 0), 1);
    assert_closed(terrain);
    assert_between(nearest_vertex(terrain, floor), 0, 2);
    terrain_settle(terrain, vec3(0, 900, 0), 1);
    array_each (chunk, terrain_chunks(terrain))
        assert_true((*chunk)->key.level >= 2);
    assert_between(nearest_vertex(terrain, floor), 0, 10);
    terrain_settle(terrain, vec3(0, 202, 0), 1);
    assert_between(nearest_vertex(terrain, floor), 0, 2);
    terrain_destroy(terrain);
    ground_destroy(ground);
}

TEST(pacing_about_rebuilds_nothing) {
    Ground *ground = test_ball(500);
    Terrain *terrain = terrain_create(ground);
    // 48 m is where the finest box would move, if it followed the eye exactly.
    terrain_settle(terrain, vec3(47, 500, 0), 1);
    for (int step = 0; step < 10; step++) {
        terrain_update(terrain, vec3(step % 2 ? 51 : 45, 500, 0), 1);
        assert_near(terrain_progress(terrain), 1, 0);
    }
    terrain_destroy(terrain);
    ground_destroy(ground);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_faces_outward_and_has_its_volume),
        cmocka_unit_test(meshes_close_across_levels_before_and_after_random_edits),
        cmocka_unit_test(an_edit_at_a_corner_of_chunks_or_levels_closes),
        cmocka_unit_test(no_frame_of_a_flight_has_a_crack_while_jobs_race_with_digs),
        cmocka_unit_test(a_dig_shows_at_once_with_the_queue_full_and_outlasts_the_swap),
        cmocka_unit_test(a_quarry_shows_from_orbit_and_is_there_on_return),
        cmocka_unit_test(pacing_about_rebuilds_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
