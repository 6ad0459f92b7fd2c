#include "rom/gltf/document.h"

#include "base/text.h"
#include "host/json.h"
#include "rom/gltf.h"

#include <string.h>

enum { BYTE = 5120, UNSIGNED_BYTE, SHORT, UNSIGNED_SHORT, UNSIGNED_INT = 5125, FLOAT };

#define INDEX WITHIN(-1, 2e9), DEFAULT(-1)
#define AMOUNT WITHIN(0, 2e9), DEFAULT(0)
#define MANY .shape = SCHEMA_LIST, DEFAULT([])
#define TABLE(name, Type, ...)                                \
    static const SchemaField name##_FIELDS[] = {__VA_ARGS__}; \
    static const Schema name = SCHEMA_OF(Type, name##_FIELDS)

TABLE(VIEW, GltfView, {FIELD(GltfView, buffer, INT), AMOUNT},
      {FIELD(GltfView, byteOffset, INT), AMOUNT}, {FIELD(GltfView, byteLength, INT), AMOUNT},
      {FIELD(GltfView, byteStride, INT), AMOUNT});
TABLE(ACCESSOR, GltfAccessor, {FIELD(GltfAccessor, bufferView, INT), INDEX},
      {FIELD(GltfAccessor, byteOffset, INT), AMOUNT}, {FIELD(GltfAccessor, componentType, INT)},
      {FIELD(GltfAccessor, count, INT), AMOUNT}, {FIELD(GltfAccessor, type, TEXT)},
      {FIELD(GltfAccessor, normalized, BOOL), DEFAULT(false)},
      {FIELD(GltfAccessor, sparse, VALUE), DEFAULT(null)});
TABLE(ATTRIBUTES, struct GltfAttributes, {FIELD(struct GltfAttributes, POSITION, INT), INDEX},
      {FIELD(struct GltfAttributes, NORMAL, INT), INDEX},
      {FIELD(struct GltfAttributes, COLOR_0, INT), INDEX},
      {FIELD(struct GltfAttributes, TEXCOORD_0, INT), INDEX});
TABLE(PRIMITIVE, GltfPrimitive, {FIELD(GltfPrimitive, attributes, RECORD), .record = &ATTRIBUTES},
      {FIELD(GltfPrimitive, indices, INT), INDEX}, {FIELD(GltfPrimitive, material, INT), INDEX},
      {FIELD(GltfPrimitive, mode, INT), WITHIN(0, 6), DEFAULT(4)});
TABLE(MESH, GltfMesh, {FIELD(GltfMesh, primitives, RECORD), .record = &PRIMITIVE, MANY});
TABLE(LINK, GltfLink, {FIELD(GltfLink, index, INT), INDEX});
TABLE(TEXTURE, GltfLink, {"source", .type = SCHEMA_INT, INDEX});
TABLE(IMAGE, GltfLink, {"bufferView", .type = SCHEMA_INT, INDEX});
TABLE(SURFACE, struct GltfSurface, {FIELD(struct GltfSurface, baseColorFactor, NUMBER), MANY},
      {FIELD(struct GltfSurface, baseColorTexture, RECORD), .record = &LINK, DEFAULT({})},
      {FIELD(struct GltfSurface, roughnessFactor, NUMBER), DEFAULT(1)});
TABLE(MATERIAL, GltfMaterial,
      {FIELD(GltfMaterial, pbrMetallicRoughness, RECORD), .record = &SURFACE, DEFAULT({})},
      {FIELD(GltfMaterial, emissiveFactor, VEC3), DEFAULT([ 0, 0, 0 ])},
      {FIELD(GltfMaterial, emissiveTexture, RECORD), .record = &LINK, DEFAULT({})},
      {FIELD(GltfMaterial, doubleSided, BOOL), DEFAULT(false)});
TABLE(NODE, GltfNode, {FIELD(GltfNode, mesh, INT), INDEX}, {FIELD(GltfNode, children, INT), MANY},
      {FIELD(GltfNode, matrix, NUMBER), MANY}, {FIELD(GltfNode, rotation, NUMBER), MANY},
      {FIELD(GltfNode, translation, VEC3), DEFAULT([ 0, 0, 0 ])},
      {FIELD(GltfNode, scale, VEC3), DEFAULT([ 1, 1, 1 ])});
TABLE(SCENE, GltfScene, {FIELD(GltfScene, nodes, INT), MANY});
TABLE(DOCUMENT, GltfDocument, {FIELD(GltfDocument, scene, INT), AMOUNT},
      {FIELD(GltfDocument, scenes, RECORD), .record = &SCENE, MANY},
      {FIELD(GltfDocument, nodes, RECORD), .record = &NODE, MANY},
      {FIELD(GltfDocument, meshes, RECORD), .record = &MESH, MANY},
      {FIELD(GltfDocument, materials, RECORD), .record = &MATERIAL, MANY},
      {FIELD(GltfDocument, textures, RECORD), .record = &TEXTURE, MANY},
      {FIELD(GltfDocument, images, RECORD), .record = &IMAGE, MANY},
      {FIELD(GltfDocument, accessors, RECORD), .record = &ACCESSOR, MANY},
      {FIELD(GltfDocument, bufferViews, RECORD), .record = &VIEW, MANY},
      {FIELD(GltfDocument, extensionsRequired, TEXT), MANY});

static bool take_chunk(Span *bytes, const char *kind, Span *chunk) {
    uint32_t size;
    char found[4];
    return span_read(bytes, &size, sizeof size) && span_read(bytes, found, sizeof found) &&
           memcmp(found, kind, sizeof found) == 0 && span_take(bytes, size, chunk);
}

static bool split(Span bytes, const char *file, Span *json, Span *binary, Error *error) {
    struct {
        char magic[4];
        uint32_t version, size;
    } header;
    size_t size = bytes.size;
    if (!span_read(&bytes, &header, sizeof header) || memcmp(header.magic, "glTF", 4) != 0)
        return error_set(error, ERROR_SYNTAX, file, 0,
                         "is not a binary glTF file; export it as \"glTF Binary (.glb)\"");
    if (header.version != 2)
        return error_set(error, ERROR_VERSION, file, 0, "is glTF version %u; export it as glTF 2.0",
                         header.version);
    if (header.size > size || !take_chunk(&bytes, "JSON", json))
        return error_set(error, ERROR_SYNTAX, file, 0, "is damaged or cut short; export it again");
    if (json->size > (size_t)GLTF_MAX_JSON_MB << 20)
        return error_set(error, ERROR_LIMIT, file, 0,
                         "has a description larger than the limit of %d MB", GLTF_MAX_JSON_MB);
    // Some exporters pad it with zeros, where they should use spaces.
    json->size = strnlen(json->data, json->size);
    take_chunk(&bytes, "BIN", binary);
    return true;
}

// Those that change only how a surface looks do no harm when they are ignored.
static bool check_extensions(const GltfDocument *document, Error *error) {
    list_each (name, document->extensionsRequired)
        if (!text_equal(*name, "KHR_mesh_quantization") && !strstr(*name, "_materials_") &&
            !strstr(*name, "_texture_") && !strstr(*name, "_lights_"))
            return error_set(
                error, ERROR_CONTENT, document->file, 0,
                "needs the extension %s; export it without that, and without compression", *name);
    return true;
}

bool gltf_open(Arena *arena, Span bytes, const char *file, GltfDocument *document, Error *error) {
    Span json = {0}, binary = {0};
    const Value *value =
        split(bytes, file, &json, &binary, error) ? json_parse(arena, json, file, error) : NULL;
    if (!value)
        return false;
    Problems problems = {0};
    schema_read(&(SchemaContext){arena, NULL, &problems, file}, &DOCUMENT, value, "", document);
    bool ok = problems_pass(&problems, error);
    problems_free(&problems);
    document->file = file;
    document->binary = binary;
    return ok && check_extensions(document, error);
}

bool gltf_has(const GltfDocument *document, const char *list, int index, int count, Error *error) {
    return (index >= 0 && index < count) ||
           error_set(error, ERROR_CONTENT, document->file, 0,
                     "is damaged: it refers to %s[%d], but has %d of those", list, index, count);
}

bool gltf_view(const GltfDocument *document, int view, Span *bytes, Error *error) {
    if (!gltf_has(document, "bufferViews", view, document->bufferViews.count, error))
        return false;
    const GltfView *own = &document->bufferViews.items[view];
    Span rest = document->binary, skipped;
    if (own->buffer > 0 || !rest.data)
        return error_set(error, ERROR_CONTENT, document->file, 0,
                         "keeps its data in another file; export it as one .glb");
    return (span_take(&rest, (size_t)own->byteOffset, &skipped) &&
            span_take(&rest, (size_t)own->byteLength, bytes)) ||
           error_set(error, ERROR_CONTENT, document->file, 0,
                     "is damaged: bufferViews[%d] runs past its data", view);
}

// 0 if there is no such type.
static size_t size_of(int type) {
    if (type >= BYTE && type <= UNSIGNED_SHORT)
        return type < SHORT ? 1 : 2;
    return type == UNSIGNED_INT || type == FLOAT ? 4 : 0;
}

static int width_of(const char *type) {
    static const char *const TYPES[] = {"SCALAR", "VEC2", "VEC3", "VEC4"};
    for (int i = 0; i < COUNT_OF(TYPES); i++)
        if (text_equal(type, TYPES[i]))
            return i + 1;
    return 0;
}

bool gltf_items(const GltfDocument *document, int accessor, int width, GltfItems *items,
                Error *error) {
    *items = (GltfItems){0};
    if (accessor < 0)
        return true;
    if (!gltf_has(document, "accessors", accessor, document->accessors.count, error))
        return false;
    const GltfAccessor *own = &document->accessors.items[accessor];
    Span bytes = {0};
    if (own->sparse->kind != VALUE_NULL)
        return error_set(error, ERROR_CONTENT, document->file, 0,
                         "accessors[%d] is sparse; export it without sparse accessors", accessor);
    if (!gltf_view(document, own->bufferView, &bytes, error))
        return false;
    uint64_t size = size_of(own->componentType) * (uint64_t)width_of(own->type);
    uint64_t stride = (uint64_t)document->bufferViews.items[own->bufferView].byteStride;
    stride = stride ? stride : size;
    if (size == 0 || width_of(own->type) < width || stride < size || own->count == 0 ||
        (uint64_t)own->byteOffset + stride * (uint64_t)(own->count - 1) + size > bytes.size)
        return error_set(error, ERROR_CONTENT, document->file, 0,
                         "is damaged: accessors[%d] is of the wrong type, or does not fit its data",
                         accessor);
    *items = (GltfItems){bytes.data + own->byteOffset, (size_t)stride,     own->count,
                         width_of(own->type),          own->componentType, own->normalized};
    return true;
}

static double read_number(const GltfItems *items, const char *at) {
    size_t size = size_of(items->type);
    union {
        uint32_t whole;
        float real;
    } bits = {0};
    memcpy(&bits, at, size);
    if (items->type == FLOAT)
        return bits.real;
    bool has_sign = items->type == BYTE || items->type == SHORT;
    double range = (double)(UINT64_C(1) << 8 * size), most = (has_sign ? range / 2 : range) - 1;
    double number = bits.whole > most ? bits.whole - range : bits.whole;
    return items->normalized ? maths_max(number / most, -1) : number;
}

Vec3 gltf_item(const GltfItems *items, int index) {
    Vec3 item = {0};
    const char *at = items->data + items->stride * (size_t)index;
    for (int i = 0; i < int_min(items->width, 3); i++, at += size_of(items->type))
        item.at[i] = read_number(items, at);
    return item;
}
