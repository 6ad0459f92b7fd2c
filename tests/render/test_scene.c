#include "field/ground.h"
#include "field/planet.h"
#include "host/jobs.h"
#include "render/dressing.h"
#include "render/programs.h"
#include "render/scene.h"
#include "rom/shape.h"
#include "support/picture.h"

#include "base/random.h"

enum { HALF = PICTURE_HEIGHT / 2 };

static Renderer *renderer;

static const Color GREY = {0.4F, 0.4F, 0.4F, 1}, WHITE = {1, 1, 1, 1}, MAGENTA = {1, 0, 1, 1};
static const Vec3 UP = {{0.48, 0.6, 0.64}}; // off every axis of the lattice

// A grey world with the camera a little over its ground, and the sun overhead.
typedef struct Set {
    Ground *ground;
    Terrain *terrain;
    SceneGlobe globes[2];
    Scene scene;
} Set;

static void set_look(Set *set, double pitch_degrees) {
    Vec3 level = vec3_scale(vec3_tangent(vec3(1, 0, 0), UP), cos(pitch_degrees * DEGREE));
    set->scene.camera.rotation =
        quat_looking(vec3_along(level, UP, sin(pitch_degrees * DEGREE)), UP);
}

static Set *set_create(Landform land) {
    Set *set = ARENA_NEW(test_arena(), Set, 1);
    land.voxel = 1.5;
    land.relief = 2;
    land.hill_size = 24;
    land.octaves = 2;
    land.roughness = 0.5;
    set->ground = ground_create(planet_create(&land, NULL, 0));
    set->terrain = terrain_create(set->ground);
    terrain_dress(set->terrain, dresser_for(NULL));
    const Source *planet = ground_source(set->ground);
    Vec3 eye = vec3_along(planet_surface(planet, UP), UP, 3);
    terrain_settle(set->terrain, eye, 0.5);
    set->globes[0] = (SceneGlobe){
        .pose = POSE_IDENTITY,
        .land = land,
        .radii = planet_radii(planet),
        .palette = {GREY, GREY, GREY, GREY, GREY, GREY, {0.15F, 0.4F, 1, 1}, {0, 0.1F, 0.6F, 1}},
        .sun = {UP, WHITE, 0.02},
        .chunks = terrain_chunks(set->terrain),
        .chunk_count = array_count(terrain_chunks(set->terrain)),
    };
    set->scene = (Scene){.camera.position = eye,
                         .field_of_view = 1,
                         .globes = set->globes,
                         .globe_count = 1,
                         .fill = {0.04F, 0.04F, 0.04F, 1}};
    set_look(set, 0);
    return set;
}

static void set_destroy(Set *set) {
    terrain_destroy(set->terrain);
    ground_destroy(set->ground);
}

static const Picture *draw(const Scene *scene) {
    picture_begin(renderer);
    renderer_draw_scene(renderer, scene);
    Error error;
    assert_ok(renderer_check(renderer, &error), &error);
    return picture_end(renderer);
}

static const uint8_t *middle_of(const Picture *picture) {
    return picture->at[HALF][PICTURE_WIDTH / 2];
}

static const Mesh *box_mesh(Vec3 size) {
    Shape box = {SHAPE_BOX, size, .taper = 1, .color = GREY};
    Mesh mesh = shape_mesh(test_arena(), &box, 1, false);
    return arena_copy(test_arena(), &mesh, sizeof mesh);
}

TEST(every_shader_compiles_at_every_quality) {
    static const unsigned FEATURES[] = {0, (FEATURE_SETS - 1) & ~WITH_UNDERWATER, WITH_UNDERWATER};
    Programs *programs = ARENA_NEW(test_arena(), Programs, 1);
    for (Shader shader = 0; shader < SHADER_COUNT; shader++)
        for (Quality quality = QUALITY_LOW; quality <= QUALITY_ULTRA; quality++)
            EACH_OF (features, FEATURES, COUNT_OF(FEATURES))
                assert_ok(programs_use(programs, shader, quality, *features, &(Matrix){0})->name,
                          &programs->failure);
    programs_free(programs);
}

TEST(no_sky_shows_through_the_ground_of_any_size_of_world) {
    static const double RADII[] = {26, 200, 6371e3};
    EACH_OF (radius, RADII, COUNT_OF(RADII)) {
        Set *set = set_create((Landform){.radius = *radius});
        set->globes[0].radii.low = 0; // or the globe's dark face would fill any crack
        set->scene.backdrop = MAGENTA;
        set_look(set, -20);
        const Picture *picture = draw(&set->scene);
        for (int x = 0; x < PICTURE_WIDTH; x++) {
            int y = 0;
            while (y < PICTURE_HEIGHT && picture->at[y][x][1] < 20)
                y++;
            assert_between(y, 1, PICTURE_HEIGHT - 5);
            // The skyline itself may overhang by a pixel.
            for (y += 2; y < PICTURE_HEIGHT; y++)
                assert_between(picture->at[y][x][1], 20, 255);
        }
        set_destroy(set);
    }
}

TEST(the_picture_is_the_same_a_million_kilometres_from_the_origin) {
    Set *set = set_create((Landform){.radius = 200});
    set->globes[0].air = (Air){80, 0.7, 0.5};
    const Picture *here = draw(&set->scene);
    set->globes[0].pose.position = vec3(1e9, -3e8, 7e8);
    set->scene.camera.position = vec3_add(set->scene.camera.position, set->globes[0].pose.position);
    assert_between(picture_count_different(here, draw(&set->scene), 2), 0, 5);
    set_destroy(set);
}

TEST(the_sky_has_its_own_colour_by_day_reddens_at_dusk_and_is_dark_at_night) {
    Set *set = set_create((Landform){.radius = 200});
    SceneGlobe *globe = &set->globes[0];
    globe->air = (Air){80, 0.7, 0};
    set_look(set, 8);
    const Picture *day = draw(&set->scene);
    assert_between(middle_of(day)[2] - middle_of(day)[0], 30, 255);

    globe->sun.direction = vec3_unit(vec3_along(vec3_tangent(vec3(1, 0, 0), UP), UP, -0.08));
    const Picture *dusk = draw(&set->scene);
    assert_between(middle_of(dusk)[0] - middle_of(dusk)[2], 30, 255);

    globe->sun.direction = vec3_scale(UP, -1);
    const Picture *night = draw(&set->scene);
    assert_between(picture_brightness(night, 0, PICTURE_HEIGHT), 5,
                   picture_brightness(day, 0, PICTURE_HEIGHT) / 3);

    globe->sun.direction = UP;
    globe->palette.sky = (Color){0.2F, 0.9F, 0.2F, 1};
    const uint8_t *green = middle_of(draw(&set->scene));
    assert_between(green[1] - green[2], 20, 255);
    set_destroy(set);
}

TEST(the_sea_covers_its_bed_from_above_and_from_within) {
    Set *set = set_create((Landform){.radius = 200, .sea = SEA_LIQUID, .sea_level = 6});
    set_look(set, -50);
    for (int i = 0; i < 2; i++) {
        set->scene.camera.position = vec3_scale(UP, i ? 205 : 209);
        const uint8_t *pixel = middle_of(draw(&set->scene));
        assert_between(pixel[2] - pixel[0], 30, 255);
    }
    set_destroy(set);
}

TEST(no_sea_shows_on_dry_paint_or_from_a_dry_place) {
    Set *set = set_create((Landform){.radius = 200, .sea = SEA_LIQUID, .sea_level = -20});
    set_look(set, -70);
    const Picture *land = draw(&set->scene);
    double eye_level = vec3_length(set->scene.camera.position) - 200;
    set->globes[0].land.sea_level = eye_level - 0.5;
    assert_int_equal(picture_count_different(land, draw(&set->scene), 10), 0);
    set->globes[0].land.sea_level = eye_level + 5;
    set->scene.shelter.dry = true;
    assert_int_equal(picture_count_different(land, draw(&set->scene), 10), 0);
    set_destroy(set);
}

TEST(another_world_shows_as_a_disc_and_then_as_a_dot) {
    Set *set = set_create((Landform){.radius = 26});
    set_look(set, 40);
    const Picture *empty = draw(&set->scene);
    Vec3 ahead = quat_rotate(set->scene.camera.rotation, vec3(0, 0, -1));
    set->globes[1] = set->globes[0];
    set->globes[1].sun.direction = vec3_scale(ahead, -1);
    set->scene.globe_count = 2;
    set->globes[1].pose.position = vec3_along(set->scene.camera.position, ahead, 215);
    assert_near(picture_count_brighter(draw(&set->scene), empty, 30), PI * 10 * 10, 70);
    set->globes[1].pose.position = vec3_along(set->scene.camera.position, ahead, 1e9);
    assert_between(picture_count_brighter(draw(&set->scene), empty, 30), 1, 30);
    set_destroy(set);
}

TEST(meshes_cast_shadows_on_a_plain_backdrop) {
    SceneMesh meshes[] = {
        {box_mesh(vec3(6, 0.2, 6)), POSE_IDENTITY},
        {box_mesh(vec3(2, 2, 2)), {vec3(0, 3, 0), QUAT_IDENTITY}, .unseen = true},
    };
    Scene scene = {
        .camera = {vec3(0, 8, 0), quat_looking(vec3(0, -1, 0), vec3(0, 0, 1))},
        .field_of_view = 1,
        .backdrop = MAGENTA,
        .sun = {vec3(0, 1, 0), WHITE},
        .meshes = meshes,
    };
    for (scene.quality = QUALITY_MEDIUM; scene.quality <= QUALITY_HIGH; scene.quality++) {
        scene.mesh_count = 1;
        const Picture *open = draw(&scene);
        assert_memory_equal(open->at[0][0], "\xff\x00\xff\xff", 4);
        scene.mesh_count = 2;
        assert_near(picture_count_brighter(open, draw(&scene), 30), 21 * 21, 100);
    }
}

TEST(a_glow_lights_its_line_unless_something_is_in_front) {
    SceneGlow beam = {vec3(-3, 0, -10), vec3(3, 0, -10), 0.5, 0.5, {5, 5, 5, 1}};
    SceneMesh wall = {box_mesh(vec3(20, 20, 1)), {vec3(0, 0, -5), QUAT_IDENTITY}};
    Scene scene = {.camera = POSE_IDENTITY,
                   .field_of_view = 1,
                   .glows = &beam,
                   .glow_count = 1,
                   .sun.direction = vec3(0, 1, 0),
                   .meshes = &wall};
    const Picture *picture = draw(&scene);
    assert_between(middle_of(picture)[0], 240, 255);
    assert_near(picture_brightness(picture, 0, HALF - 6), 0, 0.1);
    scene.mesh_count = 1;
    assert_between(middle_of(draw(&scene))[0], 0, 10);
}

static void check_culling(const TerrainChunk *chunk, const Patch *patch, const uint16_t *indices,
                          Vec3 eye) {
    for (int i = patch->first; i < patch->first + patch->count; i += 3) {
        Vec3 at[3];
        for (int k = 0; k < 3; k++) {
            at[k] =
                vec3_scale(chunk_place_of(chunk->key, &chunk->mesh.vertices[indices[i + k]]), 1.5);
            assert_near(vec3_distance_to_box(at[k], patch->low, patch->high), 0, 0);
        }
        Vec3 normal = vec3_cross(vec3_sub(at[1], at[0]), vec3_sub(at[2], at[0]));
        if (patch_faces_away(patch, eye))
            assert_between(vec3_dot(normal, vec3_sub(eye, at[0])), -INFINITY, 0);
    }
}

TEST(patches_keep_every_triangle_and_cull_only_those_that_face_away) {
    Set *set = set_create((Landform){.radius = 100, .cave_depth = 20});
    Random random = {3};
    int culled = 0;
    EACH_OF (each, set->globes[0].chunks, set->globes[0].chunk_count) {
        const TerrainChunk *chunk = *each;
        const uint16_t *indices = chunk->dressing->indices;
        const Patch *patches = chunk->dressing->patches;
        int open = 0, all = 0;
        array_each (patch, patches) {
            if (patch->whole)
                continue;
            Vec3 eye = vec3_scale(random_direction(&random), 110);
            check_culling(chunk, patch, indices, eye);
            culled += patch_faces_away(patch, eye);
            open += patch->open ? patch->count : 0;
            all += patch->count;
        }
        assert_int_equal(open, chunk->open_index_count);
        assert_int_equal(all, chunk->mesh.index_count);
    }
    assert_true(culled > 20);
    set_destroy(set);
}

TEST(new_ground_arrives_a_few_chunks_at_a_time) {
    Set *set = set_create((Landform){.radius = 3000});
    int frames = 0, last = 0;
    do {
        terrain_update(set->terrain, set->scene.camera.position, 2.5);
        jobs_help(10);
        int coming = array_count(terrain_coming(set->terrain));
        assert_between(coming, 0, last + 24);
        frames += coming > last;
        last = coming;
    } while (terrain_progress(set->terrain) < 1);
    assert_between(frames, 3, 100);
    assert_int_equal(last, 0);
    set_destroy(set);
}

TEST(a_tree_between_the_camera_and_the_player_is_seen_through) {
    Set *set = set_create((Landform){.radius = 2000});
    Shape trunk = {SHAPE_BOX, vec3(0.5, 1, 0.5), .taper = 1, .color = MAGENTA};
    SceneKind kind = {0};
    EACH_OF (level, kind.levels, KIND_LEVELS)
        *level = shape_mesh(test_arena(), &trunk, 1, false);
    SceneInstance tree = {.turn = {0, 0, 0, 1}, .height = 2, .size = 1, .horizon = 50};
    ScenePlot plot = {pose_to_parent(set->scene.camera, vec3(0, 0, -4)), 3, &tree, {1, 1, 1, 1, 1}};
    set->globes[0].scatter = (SceneScatter){&kind, (const ScenePlot *[]){&plot}, 1, 1, {100}};
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_MEDIUM; quality++) {
        for (int player = 2; player <= 8; player += 6) {
            set->scene.quality = quality;
            set->scene.clear_sight = player;
            const uint8_t *pixel = middle_of(draw(&set->scene));
            assert_int_equal(pixel[0] > pixel[1] + 25, player < 4);
        }
    }
    set_destroy(set);
}

TEST(mist_is_lit_by_the_sun_and_dark_in_a_shadow) {
    Set *set = set_create((Landform){.radius = 2000});
    set->scene.quality = QUALITY_MEDIUM;
    set->globes[0].air = (Air){300, 0.7, 0};
    Vec3 ahead = vec3_tangent(vec3(1, 0, 0), UP), sun = vec3_unit(vec3_along(ahead, UP, 0.6));
    set->globes[0].sun.direction = sun;
    set_look(set, 6);
    const Picture *open = draw(&set->scene);
    SceneMesh awning = {box_mesh(vec3(90, 90, 1)),
                        {vec3_along(set->scene.camera.position, sun, 60), quat_looking(sun, UP)},
                        .unseen = true};
    set->scene.meshes = &awning;
    set->scene.mesh_count = 1;
    assert_between(middle_of(open)[0] - middle_of(draw(&set->scene))[0], 3, 255);
    set_destroy(set);
}

TEST(only_what_glows_blooms) {
    Shape lamp = {SHAPE_BOX, {{1, 1, 1}}, .taper = 1, .color = {1, 0.3F, 0.1F, 1}};
    for (int glows = 0; glows < 2; glows++) {
        lamp.glow = glows;
        Mesh mesh = shape_mesh(test_arena(), &lamp, 1, false);
        SceneMesh shown = {&mesh, {vec3(0, 0, -4), {0, 0, 0, 1}}};
        Scene scene = {QUALITY_MEDIUM, .camera = POSE_IDENTITY, .field_of_view = 1,
                       .fill = GREY,   .shadowless = true,      .meshes = &shown,
                       .mesh_count = 1};
        const Picture *plain = draw(&scene);
        scene.bloom = 1;
        assert_int_equal(picture_count_different(plain, draw(&scene), 8) > 50, glows);
    }
}

TEST(an_eclipse_darkens_the_sky_and_the_ground) {
    Set *set = set_create((Landform){.radius = 200});
    set->globes[0].air = (Air){80, 0.7, 0};
    const Picture *day = draw(&set->scene);
    set->globes[1] = (SceneGlobe){{vec3_scale(UP, 1400), {0, 0, 0, 1}}, .land.radius = 90};
    set->scene.globe_count = 2;
    const Picture *dark = draw(&set->scene);
    for (int top = 0; top < PICTURE_HEIGHT; top += PICTURE_HEIGHT - 10)
        assert_between(picture_brightness(dark, top, top + 10), 5,
                       0.6 * picture_brightness(day, top, top + 10));
    set_destroy(set);
}

TEST(surf_runs_up_and_down_a_beach) {
    Set *set = set_create((Landform){.radius = 200, .sea = SEA_LIQUID});
    Landform *land = &set->globes[0].land;
    land->sea_level = vec3_length(set->scene.camera.position) - 3 - land->radius - 0.12;
    set_look(set, -89.9);
    int least = 255, most = 0;
    for (int second = 0; second < 6; second++) {
        set->scene.time = second;
        int red = middle_of(draw(&set->scene))[0];
        least = int_min(least, red);
        most = int_max(most, red);
    }
    assert_between(most - least, 30, 255);
    set_destroy(set);
}

// Counts each edge up one way and down the other, so that only the outline is left.
static uint64_t outline_of(const uint16_t *indices, int count) {
    uint64_t sum = 0;
    for (int i = 0; i < count; i++) {
        uint16_t next = indices[i % 3 == 2 ? i - 2 : i + 1];
        sum +=
            hash_word(hash_word(1, indices[i]), next) - hash_word(hash_word(1, next), indices[i]);
    }
    return sum;
}

TEST(a_coarse_patch_has_the_same_outline_and_far_fewer_triangles) {
    Set *set = set_create((Landform){.radius = 3000});
    int fine = 0, coarse = 0;
    EACH_OF (chunk, set->globes[0].chunks, set->globes[0].chunk_count) {
        const uint16_t *indices = (*chunk)->dressing->indices;
        const Patch *patches = (*chunk)->dressing->patches;
        array_each (patch, patches) {
            if (patch->coarse_count == 0)
                continue;
            assert_int_equal(outline_of(indices + patch->first, patch->count),
                             outline_of(indices + patch->coarse_first, patch->coarse_count));
            fine += patch->count;
            coarse += patch->coarse_count;
        }
    }
    assert_between(coarse, 1000, fine / 2.0);
    set_destroy(set);
}

TEST(the_stopwatch_times_a_scene_and_its_fog) {
    Set *set = set_create((Landform){.radius = 200});
    set->scene.quality = QUALITY_MEDIUM;
    Stopwatch *stopwatch = renderer_stopwatch(renderer);
    for (Timed part = TIMED_SCENE; part <= TIMED_FOG && stopwatch_set(stopwatch, part); part++) {
        draw(&set->scene);
        assert_between(stopwatch_seconds(stopwatch), 1e-9, 5);
    }
    stopwatch->part = TIMED_NOTHING;
    set_destroy(set);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shader_compiles_at_every_quality),
        cmocka_unit_test(no_sky_shows_through_the_ground_of_any_size_of_world),
        cmocka_unit_test(the_picture_is_the_same_a_million_kilometres_from_the_origin),
        cmocka_unit_test(the_sky_has_its_own_colour_by_day_reddens_at_dusk_and_is_dark_at_night),
        cmocka_unit_test(the_sea_covers_its_bed_from_above_and_from_within),
        cmocka_unit_test(no_sea_shows_on_dry_paint_or_from_a_dry_place),
        cmocka_unit_test(another_world_shows_as_a_disc_and_then_as_a_dot),
        cmocka_unit_test(meshes_cast_shadows_on_a_plain_backdrop),
        cmocka_unit_test(a_glow_lights_its_line_unless_something_is_in_front),
        cmocka_unit_test(new_ground_arrives_a_few_chunks_at_a_time),
        cmocka_unit_test(a_tree_between_the_camera_and_the_player_is_seen_through),
        cmocka_unit_test(mist_is_lit_by_the_sun_and_dark_in_a_shadow),
        cmocka_unit_test(only_what_glows_blooms),
        cmocka_unit_test(an_eclipse_darkens_the_sky_and_the_ground),
        cmocka_unit_test(surf_runs_up_and_down_a_beach),
        cmocka_unit_test(a_coarse_patch_has_the_same_outline_and_far_fewer_triangles),
        cmocka_unit_test(the_stopwatch_times_a_scene_and_its_fog),
        cmocka_unit_test(patches_keep_every_triangle_and_cull_only_those_that_face_away),
    };
    return run_picture_tests(tests, &renderer);
}
