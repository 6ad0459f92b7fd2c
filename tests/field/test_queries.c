#include "field/edits.h"
#include "planets.h"

static double distance_at(const Field *field, Vec3 point) {
    return field_distance(field, STOPS_ALL, point).distance;
}

TEST(a_ray_stops_at_the_first_solid_point) {
    Random random = {1};
    Field field = test_field(test_ground(2, 200));
    Vec3 site = random_surface(field.layers[0].ground, &random);
    for (int i = 0; i < 60; i++)
        brush_apply(field.layers[0].ground, random_brush(&random, site, 20));
    int hits = 0;
    for (int i = 0; i < 600; i++) {
        Vec3 from = random_near(&random, site, 25), direction = random_direction(&random);
        FieldHit hit = {.distance = 18};
        if (field_raycast(&field, STOPS_ALL, from, direction, 18, &hit) && hit.distance > 0) {
            hits++;
            assert_near(distance_at(&field, hit.point), 0, 0.01);
        }
        for (int step = 1; step * 0.1 < hit.distance; step++)
            assert_true(distance_at(&field, vec3_along(from, direction, step * 0.1)) > -0.05);
    }
    assert_true(hits > 100);
    test_field_free(&field);
}

TEST(a_swept_ball_stops_its_radius_short) {
    Field field = test_field(test_ball(200));
    FieldHit hit;
    assert_true(field_sweep(&field, STOPS_ALL, vec3(0, 210, 0), vec3(0, -1, 0), 20, 0.5, &hit));
    assert_near(hit.distance, 9.5, 0.02);
    assert_false(field_sweep(&field, STOPS_ALL, vec3(0, 210, 0), vec3(0, -1, 0), 9, 0.5, &hit));
    assert_false(field_sweep(&field, STOPS_ALL, vec3(0, 200.4, 0), vec3(0, 1, 0), 9, 0.5, &hit));
    assert_true(field_overlaps(&field, STOPS_ALL, vec3(0, 200.4, 0), 0.5));
    assert_false(field_overlaps(&field, STOPS_ALL, vec3(0, 200.6, 0), 0.5));
    test_field_free(&field);
}

TEST(posed_grounds_combine_and_masks_choose_among_them) {
    Field field = test_field(test_ball(30));
    Ground *other = test_ball(30);
    brush_apply(other, (Brush){BRUSH_DIG, vec3(0, 30, 0), 6});
    // Turned so that its pit faces back along the x axis.
    field_add(&field, other, (Pose){vec3(100, 0, 0), quat_around(vec3(0, 0, 1), PI / 2)},
              STOPS_BODIES);
    FieldHit hit;
    assert_true(field_raycast(&field, STOPS_BODIES, vec3(50, 0, 0), vec3(1, 0, 0), 99, &hit));
    assert_near(hit.point.x, 76, 0.1);
    assert_near(hit.normal.x, -1, 0.1);
    assert_false(field_raycast(&field, STOPS_SIGHT, vec3(50, 0, 0), vec3(1, 0, 0), 99, &hit));
    assert_true(field_raycast(&field, STOPS_SIGHT, vec3(1e9, 0, 0), vec3(-1, 0, 0), 2e9, &hit));
    assert_near(hit.point.x, 30, 0.1);
    ground_destroy(other);
    test_field_free(&field);
}

static Buffer edits_of(Ground *ground) {
    Buffer bytes = {0};
    FrozenEdits *frozen = ground_freeze_edits(ground);
    while (!edits_write_more(frozen, &bytes)) {
    }
    edits_thaw(frozen);
    return bytes;
}

TEST(ground_is_the_same_whatever_was_visited_and_after_a_reload) {
    Ground *plain = test_ground(4, 400), *toured = test_ground(4, 400),
           *loaded = test_ground(4, 400);
    Random random = {7};
    Vec3 site = random_surface(plain, &random);
    for (int edit = 0; edit < 40; edit++) {
        Brush brush = random_brush(&random, site, 10);
        brush_apply(plain, brush);
        brush_apply(toured, brush);
        // In all, far more chunks than the cache holds.
        for (int visit = 0; visit < (edit % 20 == 9 ? 150 : 0); visit++)
            ground_sample(toured, int3_floor(random_near(&random, vec3(0, 0, 0), 900)));
    }
    Buffer bytes = edits_of(plain), toured_bytes = edits_of(toured);
    assert_int_equal(bytes.size, toured_bytes.size);
    assert_memory_equal(bytes.data, toured_bytes.data, bytes.size);
    Span span = buffer_span(&bytes);
    assert_true(ground_read_edits(loaded, &span));
    Int3 chunk = int3_shift(int3_floor(vec3_scale(site, 1 / 1.5)), CHUNK_BITS);
    const Samples *before = ground_chunk(plain, chunk), *after = ground_chunk(loaded, chunk);
    assert_memory_equal(before->distance, after->distance, sizeof(int16_t) * CHUNK_VOLUME);
    assert_memory_equal(before->paint, after->paint, sizeof(uint16_t) * CHUNK_VOLUME);
    buffer_free(&bytes);
    buffer_free(&toured_bytes);
    ground_destroy(plain);
    ground_destroy(toured);
    ground_destroy(loaded);
}

// The work of a query or a remesh follows the bricks near it, so level storage means level cost.
TEST(after_100000_digs_the_first_tunnel_is_whole_and_storage_follows_the_volume) {
    Field field = test_field(test_ball(300));
    Ground *ground = field.layers[0].ground;
    for (int step = 0; step < 40; step++)
        brush_apply(ground, (Brush){BRUSH_DIG, vec3(step * 0.5, 280, 0), 2});
    Random random = {9};
    for (int dig = 0; dig < 100000; dig++)
        brush_apply(ground, (Brush){BRUSH_DIG, random_near(&random, vec3(0, 230, 0), 30), 2});
    FieldHit hit;
    assert_true(field_raycast(&field, STOPS_ALL, vec3(0, 280, 0), vec3(1, 0, 0), 30, &hit));
    assert_near(hit.distance, 21.5, 0.3);
    assert_near(distance_at(&field, vec3(10, 281.5, 0)), 0.5, 0.2);
    assert_between(ground_edit_count(ground), 100, 350);
    test_field_free(&field);
}

TEST(ground_heaped_back_holds_no_ore) {
    Field field = test_field(test_ground(0, 200));
    Random random = {4};
    Vec3 vein;
    do
        vein = vec3_scale(vec3_of_int3(int3_floor(random_near(&random, vec3(0, 110, 0), 15))), 1.5);
    while ((field_distance(&field, STOPS_ALL, vein).paint & PAINT_SLOT_MASK) < SLOT_FIRST_ORE);
    brush_apply(field.layers[0].ground, (Brush){BRUSH_DIG, vein, 2});
    brush_apply(field.layers[0].ground, (Brush){BRUSH_RAISE, vein, 4, 50});
    FieldHit after = field_distance(&field, STOPS_ALL, vein);
    assert_true(after.distance < 0);
    assert_int_equal(after.paint & PAINT_SLOT_MASK, SLOT_SOIL);
    test_field_free(&field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_stops_at_the_first_solid_point),
        cmocka_unit_test(a_swept_ball_stops_its_radius_short),
        cmocka_unit_test(posed_grounds_combine_and_masks_choose_among_them),
        cmocka_unit_test(ground_is_the_same_whatever_was_visited_and_after_a_reload),
        cmocka_unit_test(
            after_100000_digs_the_first_tunnel_is_whole_and_storage_follows_the_volume),
        cmocka_unit_test(ground_heaped_back_holds_no_ore),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
