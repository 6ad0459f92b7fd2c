#include "host/json.h"
#include "rom/model.h"
#include "support/check.h"

// Reads a model nested under "core". Returns the first error's message, or "".
static const char *read_model(const char *joints, Model *model) {
    Arena *arena = test_arena();
    Problems problems = {0};
    SchemaContext context = {arena, NULL, &problems, "parts.json"};
    Error error = {0};
    const char *text = text_format(arena, "{\"joints\": %s}", joints);
    const Value *value = json_parse(arena, span_of_text(text), "parts.json", &error);
    assert_ok(value, &error);
    bool ok = schema_read(&context, &MODEL_SCHEMA, value, "core", model) &&
              model_build(&context, model, "core");
    assert_int_equal(ok, problems_pass(&problems, &error));
    problems_free(&problems);
    return ok ? "" : text_copy(arena, error.message);
}

static Vec3 vec3_of(const float *v) {
    return vec3(v[0], v[1], v[2]);
}

// Right only if the mesh is closed and faces outward. Also checks that normals agree with faces.
static double volume_of(const Mesh *mesh) {
    double volume = 0;
    for (int i = 0; i < mesh->index_count; i += 3) {
        Vec3 at[3], normal = {0};
        for (int k = 0; k < 3; k++) {
            at[k] = vec3_of(mesh->vertices[mesh->indices[i + k]].position);
            normal = vec3_add(normal, vec3_of(mesh->vertices[mesh->indices[i + k]].normal));
            assert_between(vec3_length(at[k]), 0, mesh->radius + 1e-5);
        }
        Vec3 face = vec3_cross(vec3_sub(at[1], at[0]), vec3_sub(at[2], at[0]));
        assert_between(vec3_dot(vec3_unit(face), vec3_unit(normal)), 0.9, 1.001);
        volume += vec3_dot(at[0], face) / 6;
    }
    return volume;
}

TEST(each_shape_is_closed_and_has_its_true_volume) {
    static const struct {
        Shape shape;
        double volume;
    } CASES[] = {
        {{SHAPE_BOX, {{1, 2, 3}}, .taper = 1}, 6},
        {{SHAPE_BOX, {{2, 2, 2}}, .round = 5, .taper = 1}, PI * 4 / 3},
        {{SHAPE_BOX, {{1, 3, 1}}, .taper = 0}, 1},
        {{SHAPE_SPHERE, {{2, 4, 3}}, .taper = 1}, PI * 4},
        {{SHAPE_CAPSULE, {{2, 5, 2}}, .taper = 1}, PI * 13 / 3},
        {{SHAPE_CYLINDER, {{2, 3, 4}}, .taper = 1}, PI * 6},
        {{SHAPE_CYLINDER, {{2, 3, 2}}, .taper = 0}, PI},
        {{SHAPE_RING, {{5, 1, 5}}, .taper = 1}, PI * PI},
    };
    EACH_OF (each, CASES, COUNT_OF(CASES)) {
        Shape shape = each->shape;
        shape.at = vec3(9, 2, -1);
        shape.turn = vec3(20, 70, -130);
        shape.pair = true;
        Mesh mesh = shape_mesh(test_arena(), &shape, 1, false);
        assert_near(volume_of(&mesh) / 2, each->volume, each->volume * 0.04);
    }
}

TEST(joints_carry_their_children_and_mirrors_swap_sides) {
    Model model;
    assert_string_equal(
        read_model("{\"body\": {\"at\": [0, 1, 0]},"
                   "\"right\": {\"parent\": \"body\", \"at\": [2, 0, 0], \"turn\": [0, 0, 90],"
                   " \"shapes\": [{\"kind\": \"box\", \"size\": [1, 1, 1], \"at\": [3, 0, 0]}]},"
                   "\"left\": {\"parent\": \"body\", \"mirror\": \"right\"}}",
                   &model),
        "");
    Quat turns[] = {quat_around(vec3(0, 1, 0), PI / 2), QUAT_IDENTITY, QUAT_IDENTITY};
    Pose poses[3];
    model_pose(&model, (Pose){vec3(10, 0, 0), QUAT_IDENTITY}, turns, poses);
    int left = model_find(&model, "left");
    assert_near(vec3_distance(pose_to_parent(poses[1], vec3(3, 0, 0)), vec3(10, 4, -2)), 0, 1e-9);
    assert_near(vec3_distance(pose_to_parent(poses[left], vec3(-3, 0, 0)), vec3(10, 4, 2)), 0,
                1e-9);
    const Mesh *mesh = &model.joints.items[left].mesh;
    assert_near(volume_of(mesh), 1, 1e-5);
    assert_near(mesh->vertices[0].position[0], -3, 0.5);
    assert_int_not_equal(mesh->key, model.joints.items[1].mesh.key);
}

TEST(a_bad_model_names_the_place_and_the_cause) {
    static const char *const CASES[][2] = {
        {"{\"chest\": {}, \"arm\": {\"parent\": \"chset\"}}", "did you mean \"chest\""},
        {"{\"a\": {\"parent\": \"b\"}, \"b\": {\"parent\": \"a\"}}", "core.joints.a.parent"},
        {"{\"a\": {\"mirror\": \"a\"}}", "not a joint written before it"},
        {"{\"a\": {}, \"b\": {\"mirror\": \"a\", \"at\": [1, 0, 0]}}", "of its own"},
        {"{\"a\": {\"shapes\": [{\"kind\": \"box\", \"size\": [1, 0, 1]}]}}", "shapes[0].size[1]"},
    };
    Model model;
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(read_model(CASES[i][0], &model), CASES[i][1]);
}

TEST(a_model_past_its_limits_is_refused) {
    Buffer joints = {0}, shapes = {0};
    for (int i = 0; i < MODEL_MAX_JOINTS; i++)
        buffer_print(&joints, ", \"j%d\": {}", i);
    for (int i = 0; i < MODEL_MAX_SHAPES; i++)
        buffer_print(&shapes, "%s{\"kind\": \"box\", \"size\": [1, 1, 1]}", i ? "," : "");
    Model model;
    assert_contains(read_model(text_format(test_arena(), "{\"a\": {}%s}", joints.data), &model),
                    "at most 64");
    const char *mirrored = "{\"a\": {\"shapes\": [%s]}, \"b\": {\"mirror\": \"a\"}}";
    assert_contains(read_model(text_format(test_arena(), mirrored, shapes.data), &model),
                    "at most 1024");
    buffer_free(&joints);
    buffer_free(&shapes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_shape_is_closed_and_has_its_true_volume),
        cmocka_unit_test(joints_carry_their_children_and_mirrors_swap_sides),
        cmocka_unit_test(a_bad_model_names_the_place_and_the_cause),
        cmocka_unit_test(a_model_past_its_limits_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
