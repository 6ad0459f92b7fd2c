#include "rom/mesh_file.h"

#include "base/color.h"
#include "base/containers.h"
#include "base/text.h"
#include "base/value.h"
#include "host/file.h"

#include <string.h>
#include <strings.h>

// glTF's own numbers for these.
enum { GLTF_UINT32 = 5125, GLTF_FLOAT = 5126, GLTF_VERTICES = 34962, GLTF_INDICES = 34963 };

// The document's lists, as comma-separated JSON. Each mesh adds two views and four accessors.
typedef struct Gltf {
    Buffer scene, nodes, meshes, accessors, views;
    size_t data_size;
    int count;
} Gltf;

static void add_view(Gltf *gltf, size_t size, int target) {
    buffer_print(&gltf->views,
                 "%s{\"buffer\":0,\"byteOffset\":%zu,\"byteLength\":%zu,\"target\":%d",
                 gltf->views.size ? "," : "", gltf->data_size, size, target);
    if (target == GLTF_VERTICES)
        buffer_print(&gltf->views, ",\"byteStride\":%zu", sizeof(ExportVertex));
    buffer_print(&gltf->views, "}");
    gltf->data_size += size;
}

static void add_bounds(Buffer *out, const ExportMesh *mesh) {
    Vec3 low = vec3(INFINITY, INFINITY, INFINITY), high = vec3_scale(low, -1);
    array_each (vertex, mesh->vertices) {
        for (int axis = 0; axis < 3; axis++) {
            low.at[axis] = maths_min(low.at[axis], vertex->position[axis]);
            high.at[axis] = maths_max(high.at[axis], vertex->position[axis]);
        }
    }
    buffer_print(out, ",\"min\":[%.9g,%.9g,%.9g],\"max\":[%.9g,%.9g,%.9g]", low.x, low.y, low.z,
                 high.x, high.y, high.z);
}

static void add_mesh(Gltf *gltf, const ExportMesh *mesh) {
    int index = gltf->count++, accessor = index * 4;
    const char *comma = index ? "," : "";
    buffer_print(&gltf->scene, "%s%d", comma, index);
    buffer_print(&gltf->nodes, "%s{\"mesh\":%d,\"name\":", comma, index);
    value_write(&gltf->nodes, &(Value){VALUE_TEXT, .text = mesh->name}, VALUE_COMPACT);
    buffer_print(&gltf->nodes, "}");
    buffer_print(
        &gltf->meshes,
        "%s{\"primitives\":[{\"attributes\":{\"POSITION\":%d,\"NORMAL\":%d,\"COLOR_0\":%d},"
        "\"indices\":%d,\"material\":0}]}",
        comma, accessor, accessor + 1, accessor + 2, accessor + 3);
    add_view(gltf, arrlenu(mesh->vertices) * sizeof(ExportVertex), GLTF_VERTICES);
    add_view(gltf, arrlenu(mesh->indices) * sizeof(uint32_t), GLTF_INDICES);
    for (int part = 0; part < 3; part++) {
        buffer_print(&gltf->accessors,
                     "%s{\"bufferView\":%d,\"byteOffset\":%d,\"componentType\":%d,\"count\":%d,"
                     "\"type\":\"VEC3\"",
                     part ? "," : comma, index * 2, part * 12, GLTF_FLOAT,
                     array_count(mesh->vertices));
        if (part == 0)
            add_bounds(&gltf->accessors, mesh);
        buffer_print(&gltf->accessors, "}");
    }
    buffer_print(&gltf->accessors,
                 ",{\"bufferView\":%d,\"componentType\":%d,\"count\":%d,\"type\":\"SCALAR\"}",
                 index * 2 + 1, GLTF_UINT32, array_count(mesh->indices));
}

static Buffer describe(Gltf *gltf) {
    Buffer json = {0};
    buffer_print(&json,
                 "{\"asset\":{\"version\":\"2.0\",\"generator\":\"Apsis\"},\"scene\":0,"
                 "\"scenes\":[{\"nodes\":[%s]}],\"nodes\":[%s],\"meshes\":[%s],\"accessors\":[%s],"
                 "\"bufferViews\":[%s],\"buffers\":[{\"byteLength\":%zu}],\"materials\":["
                 "{\"pbrMetallicRoughness\":{\"metallicFactor\":0,\"roughnessFactor\":0.8}}]}",
                 gltf->scene.data, gltf->nodes.data, gltf->meshes.data, gltf->accessors.data,
                 gltf->views.data, gltf->data_size);
    buffer_add(&json, "   ", -json.size & 3);
    Buffer *lists[] = {&gltf->scene, &gltf->nodes, &gltf->meshes, &gltf->accessors, &gltf->views};
    for (int i = 0; i < COUNT_OF(lists); i++)
        buffer_free(lists[i]);
    return json;
}

static void write_glb(Buffer *out, const ExportMesh *const *meshes) {
    Gltf gltf = {0};
    array_each (mesh, meshes)
        add_mesh(&gltf, *mesh);
    Buffer json = describe(&gltf);
    uint32_t json_size = (uint32_t)json.size, data_size = (uint32_t)gltf.data_size;
    buffer_add(out, "glTF", 4);
    buffer_add(out, (uint32_t[]){2, 28 + json_size + data_size, json_size}, 12);
    buffer_add(out, "JSON", 4);
    buffer_add(out, json.data, json.size);
    buffer_add(out, &data_size, 4);
    buffer_add(out, "BIN", 4);
    array_each (mesh, meshes) {
        buffer_add(out, (*mesh)->vertices, arrlenu((*mesh)->vertices) * sizeof(ExportVertex));
        buffer_add(out, (*mesh)->indices, arrlenu((*mesh)->indices) * sizeof(uint32_t));
    }
    buffer_free(&json);
}

// An OBJ is millions of numbers, and printf takes ten times as long over each.
static char *put_whole(char *end, uint64_t number, int least_digits) {
    char digits[20];
    int count = 0;
    for (; number || count < least_digits; number /= 10)
        digits[count++] = (char)('0' + number % 10);
    while (count)
        *end++ = digits[--count];
    return end;
}

static char *put_three(char *end, const float numbers[3]) {
    for (int i = 0; i < 3; i++) {
        uint64_t units = (uint64_t)(fabsf(numbers[i]) * 1e4 + 0.5);
        end = put_whole(stpcpy(end, numbers[i] < 0 ? " -" : " "), units / 10000, 1);
        end = put_whole(stpcpy(end, "."), units % 10000, 4);
    }
    return end;
}

static void write_obj_mesh(Buffer *out, const ExportMesh *mesh, uint64_t first) {
    buffer_print(out, "o %.*s\n", (int)strcspn(mesh->name, "\r\n\\"), mesh->name);
    char line[320];
    float linear[3] = {0}, srgb[3] = {0};
    array_each (vertex, mesh->vertices) {
        for (int i = 0; i < 3; i++) {
            srgb[i] =
                vertex->color[i] == linear[i] ? srgb[i] : (float)color_to_srgb(vertex->color[i]);
            linear[i] = vertex->color[i];
        }
        char *end = put_three(put_three(stpcpy(line, "v"), vertex->position), srgb);
        end = stpcpy(put_three(stpcpy(end, "\nvn"), vertex->normal), "\n");
        buffer_add(out, line, (size_t)(end - line));
    }
    for (int i = 0; i < array_count(mesh->indices); i++) {
        uint64_t number = first + mesh->indices[i];
        char *end = put_whole(stpcpy(line, i % 3 == 0 ? "f " : " "), number, 1);
        end = stpcpy(put_whole(stpcpy(end, "//"), number, 1), i % 3 == 2 ? "\n" : "");
        buffer_add(out, line, (size_t)(end - line));
    }
}

static void write_obj(Buffer *out, const ExportMesh *const *meshes) {
    uint64_t first = 1;
    array_each (mesh, meshes) {
        write_obj_mesh(out, *mesh, first);
        first += arrlenu((*mesh)->vertices);
    }
}

bool mesh_file_is_known(const char *path, Error *error) {
    return text_has_extension(path, ".glb") || text_has_extension(path, ".obj") ||
           error_set(error, ERROR_USAGE, path, 0, "must end in .glb or .obj");
}

bool mesh_file_write(const char *path, const ExportMesh *meshes, int count, Error *error) {
    if (!mesh_file_is_known(path, error))
        return false;
    const ExportMesh **wanted = NULL;
    EACH_OF (mesh, meshes, count)
        if (array_count(mesh->indices) > 0)
            arrput(wanted, mesh);
    if (!wanted)
        return error_set(error, ERROR_CONTENT, path, 0,
                         "was not written: there is nothing to show");
    Buffer bytes = {0};
    (text_has_extension(path, ".glb") ? write_glb : write_obj)(&bytes, wanted);
    bool ok = bytes.size < UINT32_MAX ? file_write(path, buffer_span(&bytes), NULL, error)
                                      : error_set(error, ERROR_LIMIT, path, 0,
                                                  "would be larger than the limit of 4 GB");
    buffer_free(&bytes);
    arrfree(wanted);
    return ok;
}

void export_mesh_free(ExportMesh *mesh) {
    arrfree(mesh->vertices);
    arrfree(mesh->indices);
}
