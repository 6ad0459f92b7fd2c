#include "base/random.h"
#include "host/image.h"
#include "rom/gltf.h"
#include "rom/model.h"
#include "support/glb.h"

static Mesh read_mesh(Span bytes) {
    Mesh mesh;
    Error error;
    assert_ok(gltf_read(test_arena(), bytes, "a.glb", &mesh, &error), &error);
    return mesh;
}

static void assert_refused(Span bytes, const char *words) {
    Error error;
    assert_false(gltf_read(test_arena(), bytes, "a.glb", &(Mesh){0}, &error));
    assert_contains(error.message, words);
}

static double volume_of(const Mesh *mesh) {
    double volume = 0;
    for (int i = 0; i < mesh->index_count; i += 3) {
        Vec3 at[3];
        for (int k = 0; k < 3; k++)
            at[k] = mesh_position(&mesh->vertices[mesh->indices[i + k]]);
        volume += vec3_dot(at[0], vec3_cross(at[1], at[2])) / 6;
    }
    return volume;
}

TEST(nodes_nest_and_a_mirrored_one_still_faces_outward) {
    Mesh mesh = read_mesh(glb_of_cubes(
        "[{'children':[1],'translation':[10,0,0],'rotation':[0,0,0.70710678,0.70710678]},"
        "{'mesh':0,'matrix':[-4,0,0,0, 0,2,0,0, 0,0,1,0, 3,0,0,1]}]"));
    MeshBox box = mesh_bounds(&mesh);
    assert_near(vec3_distance(box.low, vec3(9, 1, -0.5)), 0, 1e-5);
    assert_near(vec3_distance(box.high, vec3(11, 5, 0.5)), 0, 1e-5);
    assert_near(volume_of(&mesh), 8, 1e-4);
    assert_near(mesh.vertices[0].color[1], 0.3, 1e-6);
}

// A square whose vertices are interleaved, with indices of each width after them.
static Span square(const char *primitives) {
    struct {
        struct {
            float at[3];
            uint8_t color[4];
            uint16_t uv[2];
        } vertices[4];
        uint32_t wide[6];
        uint16_t narrow[6];
    } data = {{{{0, 0, 0}, {255, 51, 0}},
               {{1, 0, 0}, {255, 51, 0}, {65535}},
               {{0, 1, 0}, {255, 51, 0}},
               {{1, 1, 0}, {255, 51, 0}, {65535}}},
              {0, 1, 2, 2, 1, 3},
              {0, 1, 2, 2, 1, 3}};
    Buffer binary = {0};
    buffer_add(&binary, &data, sizeof data);
    image_encode_png(&binary, (uint8_t[]){0, 0, 255, 255, 0, 255, 0, 255}, 2, 1);
    const char *json = text_format(
        test_arena(),
        "{'scenes':[{'nodes':[0]}],'nodes':[{'mesh':0,'translation':[0,0,3]}],'meshes':[{'"
        "primitives':[%s]}],"
        "'materials':[{'pbrMetallicRoughness':{'baseColorFactor':[0.5,1,1,1]}},"
        "{'doubleSided':true,'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}],"
        "'textures':[{'source':0}],'images':[{'bufferView':2}],'accessors':["
        "{'bufferView':0,'componentType':5126,'count':4,'type':'VEC3'},"
        "{'bufferView':0,'byteOffset':12,'componentType':5121,'normalized':true,'count':4,'type':'"
        "VEC4'},"
        "{'bufferView':1,'componentType':5125,'count':6,'type':'SCALAR'},"
        "{'bufferView':1,'byteOffset':24,'componentType':5123,'count':6,'type':'SCALAR'},"
        "{'bufferView':0,'byteOffset':16,'componentType':5123,'normalized':true,'count':4,'type':'"
        "VEC2'},"
        "{'bufferView':0,'componentType':5126,'count':5,'type':'VEC3'},"
        "{'bufferView':0,'componentType':5126,'count':3,'type':'VEC3'}],"
        "'bufferViews':[{'byteLength':80,'byteStride':20},{'byteOffset':80,'byteLength':36},"
        "{'byteOffset':116,'byteLength':%zu}]}",
        primitives, binary.size - sizeof data);
    Span bytes = glb_of(json, buffer_span(&binary));
    buffer_free(&binary);
    return bytes;
}

TEST(every_way_to_index_a_square_gives_that_square) {
    Mesh mesh = read_mesh(
        square("{'attributes':{'POSITION':0,'COLOR_0':1},'indices':2,'material':0},"
               "{'attributes':{'POSITION':0},'indices':3},"
               "{'attributes':{'POSITION':0},'mode':5},{'attributes':{'POSITION':0},'mode':1}"));
    assert_int_equal(mesh.index_count, 18);
    assert_int_equal(mesh.vertex_count, 8);
    assert_near(volume_of(&mesh), 3, 1e-6);
    assert_near(mesh.vertices[0].color[0], 0.5, 1e-6);
    assert_near(mesh.vertices[0].color[1], 0.2, 1e-6);
    EACH_OF (vertex, mesh.vertices, mesh.vertex_count)
        assert_near(vertex->normal[2], 1, 1e-6);
}

TEST(a_texture_colours_the_vertices_of_both_sides) {
    Mesh mesh =
        read_mesh(square("{'attributes':{'POSITION':0,'TEXCOORD_0':4},'indices':2,'material':1}"));
    assert_int_equal(mesh.index_count, 12);
    EACH_OF (vertex, mesh.vertices, mesh.vertex_count)
        assert_near(vertex->color[1], vertex->position[0], 1e-6);
}

TEST(a_bad_file_is_told_what_is_wrong) {
    assert_refused(span_of_text("{\"asset\": {\"version\": \"2.0\"}}"), "glTF Binary");
    assert_refused((Span){glb_arch().data, 200}, "cut short");
    assert_refused(
        glb_of("{'extensionsRequired':['KHR_draco_mesh_compression']}", span_of_text("")),
        "without compression");
    assert_refused(glb_of_cubes("[{'children':[1]},{'children':[0]}]"), "twice");
    assert_refused(glb_of_cubes("[{'mesh':7}]"), "meshes[7]");
    assert_refused(glb_of_cubes("[{}]"), "no triangles");
    assert_refused(glb_of_cubes("[{'mesh':0,'scale':[1e30,1,1]}]"), "limit of 100000 m");
    assert_refused(square("{'attributes':{'POSITION':5}}"), "accessors[5]");
    assert_refused(square("{'attributes':{'POSITION':6},'indices':2}"), "vertex 3 of 3");
}

TEST(no_damage_gives_a_mesh_that_cannot_be_drawn) {
    Span good = glb_arch();
    Random random = {1};
    for (int i = 0; i < seeds_to_try(2000); i++) {
        Arena arena = {0};
        char *bytes = arena_copy(&arena, good.data, good.size);
        int at = random_int(&random, 0, (int)good.size - 1);
        bytes[at] = (char)(i % 2 ? random_int(&random, '0', '9') : random_int(&random, 0, 255));
        Mesh mesh;
        if (gltf_read(&arena, (Span){bytes, good.size}, "a.glb", &mesh, &(Error){0}))
            assert_between(mesh.radius, 0, GLTF_MAX_METRES);
        arena_free(&arena);
    }
}

static bool covers(const Shape *shape, Vec3 point) {
    for (int i = 0; i < 3; i++)
        point.at[i] = (point.at[i] - shape->at.at[i]) / shape->size.at[i];
    list_each (box, shape->boxes)
        if (vec3_distance_to_box(point, box->low, box->high) == 0)
            return true;
    return false;
}

TEST(an_arch_is_a_model_whose_collider_leaves_its_gap_open) {
    const char *folder = test_folder();
    test_write(folder, "rom.json", span_of_text("{\"id\": \"a\", \"name\": \"A\"}"));
    test_write(folder, "models/arch.glb", glb_arch());
    test_write(folder, "models/gate.json",
               span_of_text("{\"joints\": {\"top\": {\"shapes\": [{\"kind\": \"mesh\", "
                            "\"mesh\": \"models/arch.glb\", \"size\": [10, 8, 2]}]}}}"));
    Error error;
    Rom *rom = rom_open(folder, &error);
    assert_ok(rom, &error);
    Model arch, gate;
    assert_true(model_read(rom, "models/arch.glb", &arch) &&
                model_read(rom, "models/gate.json", &gate));
    assert_near(volume_of(&arch.joints.items->mesh), 11, 1e-4);
    assert_near(volume_of(&gate.joints.items->mesh), 88, 1e-3);
    const Shape *shape = arch.joints.items->shapes.items;
    assert_int_equal(shape->boxes.count, 3);
    assert_true(covers(shape, vec3(-2, 1, 0)) && covers(shape, vec3(2.4, 0.1, 0.4)) &&
                covers(shape, vec3(0, 3.5, 0)));
    assert_false(covers(shape, vec3(1.3, 2.8, 0)) || covers(shape, vec3(-1.3, 0.1, 0)));
    rom_close(rom);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nodes_nest_and_a_mirrored_one_still_faces_outward),
        cmocka_unit_test(every_way_to_index_a_square_gives_that_square),
        cmocka_unit_test(a_texture_colours_the_vertices_of_both_sides),
        cmocka_unit_test(a_bad_file_is_told_what_is_wrong),
        cmocka_unit_test(no_damage_gives_a_mesh_that_cannot_be_drawn),
        cmocka_unit_test(an_arch_is_a_model_whose_collider_leaves_its_gap_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
