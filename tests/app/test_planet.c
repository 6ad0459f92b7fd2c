// apsis planet, and the files that it writes, read back as another program would read them.
#include "support/check.h"
#include "support/closure.h"
#include "support/program.h"

#include "base/containers.h"
#include "host/file.h"
#include "host/json.h"

#include <stdlib.h>

#define PLANET(...) APSIS("planet", "--seed", "3", "--radius", "40", "--json", __VA_ARGS__)

static const char *new_path(const char *name) {
    return text_format(test_arena(), "%s/%s", test_folder(), name);
}

static const char *hash_of(Outcome outcome) {
    return value_get(outcome_json(outcome), "hash")->text;
}

// Closed, facing outward, and a ball of the radius asked for less its caves.
static void assert_whole_planet(const Closure *surface, const Value *report) {
    assert_int_equal(surface->triangles, value_get(report, "triangles")->number);
    assert_true(closure_is_closed(surface));
    assert_between(surface->volume / (PI * 4 / 3 * 40 * 40 * 40), 0.75, 1.15);
}

TEST(a_planet_depends_on_its_options_and_not_on_threads_or_lanes) {
    const char *hash = hash_of(PLANET("--threads", "1"));
    assert_string_equal(hash, hash_of(PLANET("--threads", "4", "--lanes", "4")));
    assert_string_not_equal(hash, hash_of(PLANET("--relief", "1")));
    assert_string_not_equal(hash, hash_of(PLANET("--caves", "0")));
    assert_string_not_equal(hash, hash_of(APSIS("planet", "--seed=4", "--radius=40", "--json")));
}

static Vec3 read_three(char *text) {
    Vec3 three;
    for (int axis = 0; axis < 3; axis++)
        three.at[axis] = strtod(text, &text);
    return three;
}

TEST(an_obj_file_holds_the_whole_planet) {
    const char *path = new_path("planet.OBJ");
    const Value *report = outcome_json(PLANET("-o", path));
    Vec3 *points = NULL;
    Closure surface = {0};
    char *rest = text_from_span(test_arena(), test_read(path));
    for (char *line; (line = strsep(&rest, "\n"));) {
        if (text_starts_with(line, "v "))
            arrput(points, read_three(line + 2));
        if (text_starts_with(line, "vn "))
            assert_near(vec3_length(read_three(line + 3)), 1, 0.001);
        if (!text_starts_with(line, "f "))
            continue;
        Vec3 corners[3];
        for (int i = 0; i < 3; i++) {
            long number = strtol(strchr(line, ' '), &line, 10);
            assert_in_range(number, 1, array_count(points));
            corners[i] = points[number - 1];
        }
        closure_add(&surface, corners[0], corners[1], corners[2]);
    }
    assert_whole_planet(&surface, report);
    arrfree(points);
}

static Span take_chunk(Span *file, const char *type) {
    uint32_t size = 0;
    Span tag = {0}, chunk = {0};
    assert_true(span_read(file, &size, 4) && span_take(file, 4, &tag) &&
                span_take(file, size, &chunk));
    assert_memory_equal(tag.data, type, 4);
    assert_int_equal(size % 4, 0);
    return chunk;
}

static size_t whole(const Value *object, const char *key) {
    const Value *value = value_get(object, key);
    return value ? (size_t)value->number : 0;
}

static const Value *listed(const Value *gltf, const char *list, size_t index) {
    assert_true(index < (size_t)value_get(gltf, list)->count);
    return value_get(gltf, list)->items[index].value;
}

static void read_element(const Value *gltf, Span data, const Value *accessor, size_t index,
                         void *out, size_t size) {
    const Value *view = listed(gltf, "bufferViews", whole(accessor, "bufferView"));
    size_t stride = whole(view, "byteStride") ? whole(view, "byteStride") : size;
    size_t at = whole(accessor, "byteOffset") + index * stride;
    assert_true(index < whole(accessor, "count") && at + size <= whole(view, "byteLength"));
    assert_true(whole(view, "byteOffset") + whole(view, "byteLength") <= data.size);
    memcpy(out, data.data + whole(view, "byteOffset") + at, size);
}

TEST(a_glb_file_holds_the_whole_planet) {
    const char *path = new_path("planet.glb");
    const Value *report = outcome_json(PLANET("-o", path));
    Span file = test_read(path);
    uint32_t header[3];
    assert_memory_equal(file.data, "glTF\2\0\0", 8);
    assert_true(span_read(&file, header, sizeof header) && header[2] == file.size + sizeof header);
    Error error;
    const Value *gltf = json_parse(test_arena(), take_chunk(&file, "JSON"), path, &error);
    assert_ok(gltf, &error);
    Span data = take_chunk(&file, "BIN");
    const Value *primitive = listed(listed(gltf, "meshes", 0), "primitives", 0);
    const Value *indices = listed(gltf, "accessors", whole(primitive, "indices"));
    const Value *points =
        listed(gltf, "accessors", whole(value_get(primitive, "attributes"), "POSITION"));
    Closure surface = {0};
    Vec3 corners[3];
    for (size_t i = 0; i < whole(indices, "count"); i++) {
        uint32_t index;
        float at[3];
        read_element(gltf, data, indices, i, &index, sizeof index);
        read_element(gltf, data, points, index, at, sizeof at);
        corners[i % 3] = vec3(at[0], at[1], at[2]);
        if (i % 3 == 2)
            closure_add(&surface, corners[0], corners[1], corners[2]);
    }
    assert_whole_planet(&surface, report);
}

TEST(a_planet_that_cannot_be_made_or_written_is_refused_with_the_cause) {
    const char *unknown = new_path("planet.stl");
    Outcome outcome = PLANET("-o", unknown);
    assert_contains(outcome.err, ".glb or .obj");
    assert_true(outcome.status == 2 && file_info(unknown).kind == FILE_ABSENT);
    outcome = PLANET("--relief", "11");
    assert_contains(outcome.err, "quarter of the radius");
    assert_int_equal(outcome.status, 2);
    outcome = PLANET("-o", new_path("absent/planet.glb"));
    assert_contains(outcome.err, "planet.glb: cannot write");
    assert_true(outcome.status == 1 && !outcome.out[0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_planet_depends_on_its_options_and_not_on_threads_or_lanes),
        cmocka_unit_test(an_obj_file_holds_the_whole_planet),
        cmocka_unit_test(a_glb_file_holds_the_whole_planet),
        cmocka_unit_test(a_planet_that_cannot_be_made_or_written_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
