// Walks a glTF's nodes, and gathers their triangles.
#include "rom/gltf.h"

#include "base/color.h"
#include "base/mat3.h"
#include "base/random.h"
#include "host/image.h"
#include "rom/gltf/document.h"

enum { MODE_TRIANGLES = 4, MODE_STRIP, MODE_FAN };
enum { MOST_PRIMITIVES = 4 * GLTF_MAX_TRIANGLES, MOST_TEXTURE_PIXELS = 128 << 20 };

typedef struct Transform {
    Mat3 axes;
    Vec3 origin;
} Transform;

typedef struct Reader {
    GltfDocument document;
    Error *error;
    MeshBuilder builder;
    bool *visited; // by node
    Image *images; // decoded when first used
    int triangles, primitives, pixels;
} Reader;

// One primitive, where one node has it.
typedef struct Patch {
    GltfItems positions, normals, colors, uvs, indices;
    Transform place;
    Mat3 normal_axes;
    bool mirrored, two_sided;
    Vec3 color;
    double shine, glow;
    const Image *texture; // may be NULL
} Patch;

static Transform own_transform(const GltfNode *node) {
    const double *m = node->matrix.items, *q = node->rotation.items;
    if (node->matrix.count == 16)
        return (Transform){
            {{vec3(m[0], m[1], m[2]), vec3(m[4], m[5], m[6]), vec3(m[8], m[9], m[10])}},
            vec3(m[12], m[13], m[14])};
    Mat3 axes = mat3_of_quat(
        node->rotation.count == 4 ? quat_normalize((Quat){q[0], q[1], q[2], q[3]}) : QUAT_IDENTITY);
    for (int i = 0; i < 3; i++)
        axes.columns[i] = vec3_scale(axes.columns[i], node->scale.at[i]);
    return (Transform){axes, node->translation};
}

static Vec3 transform_point(const Transform *transform, Vec3 point) {
    return vec3_add(transform->origin, mat3_apply(&transform->axes, point));
}

static void place_patch(Patch *patch, const Transform *place) {
    const Vec3 *c = place->axes.columns;
    patch->place = *place;
    patch->mirrored = vec3_dot(c[0], vec3_cross(c[1], c[2])) < 0;
    for (int i = 0; i < 3; i++)
        patch->normal_axes.columns[i] = vec3_cross(c[(i + 1) % 3], c[(i + 2) % 3]);
    double size = vec3_length(c[0]) * vec3_length(c[1]);
    for (int i = 0; i < 3; i++)
        patch->normal_axes.columns[i] =
            vec3_scale(patch->normal_axes.columns[i], (patch->mirrored ? -1 : 1) / size);
}

// One that is kept in another file is left out.
static bool read_texture(Reader *reader, int texture, Patch *patch) {
    const GltfDocument *document = &reader->document;
    if (!gltf_has(document, "textures", texture, document->textures.count, reader->error))
        return false;
    int index = document->textures.items[texture].index;
    if (index < 0 || index >= document->images.count || document->images.items[index].index < 0)
        return true;
    Image *image = &reader->images[index];
    patch->texture = image;
    if (image->pixels)
        return true;
    Span bytes;
    if (!gltf_view(document, document->images.items[index].index, &bytes, reader->error) ||
        !image_decode(bytes, document->file, image, reader->error))
        return false;
    reader->pixels += image->width * image->height;
    return reader->pixels <= MOST_TEXTURE_PIXELS ||
           error_set(reader->error, ERROR_LIMIT, document->file, 0,
                     "has textures past the limit of %d megapixels in all",
                     MOST_TEXTURE_PIXELS >> 20);
}

static bool read_material(Reader *reader, int index, Patch *patch) {
    const GltfDocument *document = &reader->document;
    if (index < 0)
        return true;
    if (!gltf_has(document, "materials", index, document->materials.count, reader->error))
        return false;
    const GltfMaterial *material = &document->materials.items[index];
    const struct GltfSurface *surface = &material->pbrMetallicRoughness;
    for (int i = 0; i < int_min(surface->baseColorFactor.count, 3); i++)
        patch->color.at[i] = surface->baseColorFactor.items[i];
    patch->shine = maths_clamp(1 - surface->roughnessFactor, 0, 1);
    patch->two_sided = material->doubleSided;
    // With a texture the factor is usually white, though little of the surface shines.
    Vec3 light = material->emissiveTexture.index < 0 ? material->emissiveFactor : (Vec3){0};
    patch->glow = maths_clamp(maths_max(light.x, maths_max(light.y, light.z)), 0, 1);
    patch->color = vec3_lerp(patch->color, light, patch->glow);
    return surface->baseColorTexture.index < 0 || !patch->uvs.count ||
           read_texture(reader, surface->baseColorTexture.index, patch);
}

// Textures repeat, but 1 is the far edge and not the near one again.
static int texel(double share, int size) {
    share = share == 1 ? 1 : share - floor(share);
    return isfinite(share) ? int_min((int)(share * size), size - 1) : 0;
}

static Vec3 color_at(const Patch *patch, int index) {
    Vec3 color = patch->color,
         own = patch->colors.count ? gltf_item(&patch->colors, index) : vec3(1, 1, 1);
    const Image *image = patch->texture;
    for (int i = 0; i < 3; i++)
        color.at[i] *= own.at[i];
    if (image) {
        Vec3 uv = gltf_item(&patch->uvs, index);
        int pixel = texel(uv.y, image->height) * image->width + texel(uv.x, image->width);
        for (int i = 0; i < 3; i++)
            color.at[i] *= color_to_linear(image->pixels[4 * pixel + i] / 255.0);
    }
    return vec3_min(vec3_max(color, (Vec3){0}), vec3(1, 1, 1));
}

// `side` is -1 for its back.
static void add_face(Reader *reader, const Patch *patch, const int *corners, const Vec3 *at,
                     double side) {
    Vec3 flat = vec3_cross(vec3_sub(at[1], at[0]), vec3_sub(at[2], at[0]));
    for (int k = 0; k < 3; k++) {
        int i = side > 0 ? k : 2 - k;
        Vec3 given = patch->normals.count
                         ? mat3_apply(&patch->normal_axes, gltf_item(&patch->normals, corners[i]))
                         : flat;
        Vec3 normal = vec3_unit(isfinite(vec3_length(given)) ? given : flat),
             color = color_at(patch, corners[i]);
        MeshVertex vertex = {.shine = (float)patch->shine, .glow = (float)patch->glow};
        for (int axis = 0; axis < 3; axis++) {
            vertex.position[axis] = (float)at[i].at[axis];
            vertex.normal[axis] = (float)(normal.at[axis] * side) + 0.0F; // never -0, for weld
            vertex.color[axis] = (float)color.at[axis];
        }
        arrput(reader->builder.indices, (uint32_t)array_count(reader->builder.vertices));
        arrput(reader->builder.vertices, vertex);
    }
}

// `order` counts along the primitive's indices.
static bool add_triangle(Reader *reader, const Patch *patch, const int *order) {
    const char *file = reader->document.file;
    int corners[3];
    Vec3 at[3];
    for (int i = 0; i < 3; i++) {
        int nth = order[patch->mirrored ? 2 - i : i];
        double index = patch->indices.count ? gltf_item(&patch->indices, nth).x : nth;
        if (!(index >= 0 && index < patch->positions.count))
            return error_set(reader->error, ERROR_CONTENT, file, 0,
                             "is damaged: a triangle uses vertex %.0f of %d", index,
                             patch->positions.count);
        corners[i] = (int)index;
        at[i] = transform_point(&patch->place, gltf_item(&patch->positions, corners[i]));
        if (!(vec3_length(at[i]) <= GLTF_MAX_METRES))
            return error_set(reader->error, ERROR_LIMIT, file, 0,
                             "has a vertex that is not within the limit of %d m from its origin",
                             GLTF_MAX_METRES);
    }
    add_face(reader, patch, corners, at, 1);
    if (patch->two_sided)
        add_face(reader, patch, corners, at, -1);
    return true;
}

static bool read_patch(Reader *reader, const GltfPrimitive *primitive, Patch *patch) {
    const GltfDocument *document = &reader->document;
    Error *error = reader->error;
    if (!gltf_items(document, primitive->attributes.POSITION, 3, &patch->positions, error) ||
        !gltf_items(document, primitive->attributes.NORMAL, 3, &patch->normals, error) ||
        !gltf_items(document, primitive->attributes.COLOR_0, 3, &patch->colors, error) ||
        !gltf_items(document, primitive->attributes.TEXCOORD_0, 2, &patch->uvs, error) ||
        !gltf_items(document, primitive->indices, 1, &patch->indices, error))
        return false;
    int counts[] = {patch->normals.count, patch->colors.count, patch->uvs.count};
    EACH_OF (count, &counts[0], COUNT_OF(counts))
        if (*count && *count < patch->positions.count)
            return error_set(
                error, ERROR_CONTENT, document->file, 0,
                "is damaged: some vertices lack a normal, a colour or a place in the texture");
    return read_material(reader, primitive->material, patch);
}

static bool add_primitive(Reader *reader, const GltfPrimitive *primitive, const Transform *place) {
    Patch patch = {.color = vec3(1, 1, 1), .shine = 0.1};
    int mode = primitive->mode, count = 0;
    if (mode >= MODE_TRIANGLES && primitive->attributes.POSITION >= 0) {
        if (!read_patch(reader, primitive, &patch))
            return false;
        count = patch.indices.count ? patch.indices.count : patch.positions.count;
        count = mode == MODE_TRIANGLES ? count / 3 : int_max(count - 2, 0);
    }
    reader->triangles += patch.two_sided ? 2 * count : count;
    if (reader->triangles > GLTF_MAX_TRIANGLES || ++reader->primitives > MOST_PRIMITIVES)
        return error_set(reader->error, ERROR_LIMIT, reader->document.file, 0,
                         "has more than the limit of %d triangles; simplify it",
                         GLTF_MAX_TRIANGLES);
    place_patch(&patch, place);
    for (int i = 0; i < count; i++) {
        int orders[][3] = {
            {3 * i, 3 * i + 1, 3 * i + 2}, {i, i + 1 + i % 2, i + 2 - i % 2}, {i + 1, i + 2, 0}};
        if (!add_triangle(reader, &patch, orders[mode - MODE_TRIANGLES]))
            return false;
    }
    return true;
}

static bool add_node(Reader *reader, int index, const Transform *parent, int depth) {
    const GltfDocument *document = &reader->document;
    if (!gltf_has(document, "nodes", index, document->nodes.count, reader->error))
        return false;
    if (reader->visited[index])
        return error_set(reader->error, ERROR_CONTENT, document->file, 0,
                         "is damaged: nodes[%d] is in the scene twice", index);
    if (depth > GLTF_MAX_DEPTH)
        return error_set(reader->error, ERROR_LIMIT, document->file, 0,
                         "has nodes nested deeper than the limit of %d", GLTF_MAX_DEPTH);
    reader->visited[index] = true;
    const GltfNode *node = &document->nodes.items[index];
    Transform place = own_transform(node);
    place.origin = transform_point(parent, place.origin);
    for (int i = 0; i < 3; i++)
        place.axes.columns[i] = mat3_apply(&parent->axes, place.axes.columns[i]);
    if (node->mesh >= 0) {
        if (!gltf_has(document, "meshes", node->mesh, document->meshes.count, reader->error))
            return false;
        list_each (primitive, document->meshes.items[node->mesh].primitives)
            if (!add_primitive(reader, primitive, &place))
                return false;
    }
    list_each (child, node->children)
        if (!add_node(reader, *child, &place, depth + 1))
            return false;
    return true;
}

static bool add_scene(Reader *reader) {
    const GltfDocument *document = &reader->document;
    Transform top = {mat3_diagonal(vec3(1, 1, 1))};
    if (document->scene < document->scenes.count)
        list_each (node, document->scenes.items[document->scene].nodes)
            if (!add_node(reader, *node, &top, 1))
                return false;
    return reader->triangles > 0 || error_set(reader->error, ERROR_CONTENT, document->file, 0,
                                              "has no triangles in its scene");
}

// Triangles come with three vertices each, most of which are equal to others.
static void weld(MeshBuilder *builder) {
    struct {
        uint64_t key;
        uint32_t value;
    } *seen = NULL;
    uint32_t kept = 0;
    array_each (index, builder->indices) {
        MeshVertex vertex = builder->vertices[*index];
        // Bit 31 stays clear, because stb_ds ignores the upper half of a key that has it set.
        uint64_t key = hash_bytes(0, &vertex, sizeof vertex) & ~(UINT64_C(1) << 31);
        ptrdiff_t found = hmgeti(seen, key);
        *index = found >= 0 ? seen[found].value : kept;
        if (found < 0) {
            hmput(seen, key, kept);
            builder->vertices[kept++] = vertex;
        }
    }
    arrsetlen(builder->vertices, kept);
    hmfree(seen);
}

bool gltf_read(Arena *arena, Span bytes, const char *file, Mesh *mesh, Error *error) {
    Arena scratch = {0};
    Reader reader = {.error = error};
    bool ok = gltf_open(&scratch, bytes, file, &reader.document, error);
    if (ok) {
        reader.visited = ARENA_NEW(&scratch, bool, reader.document.nodes.count);
        reader.images = ARENA_NEW(&scratch, Image, reader.document.images.count);
        ok = add_scene(&reader);
        EACH_OF (image, reader.images, reader.document.images.count)
            image_free(image);
    }
    if (ok) {
        weld(&reader.builder);
        *mesh = mesh_finish(&reader.builder, arena);
    }
    arrfree(reader.builder.vertices);
    arrfree(reader.builder.indices);
    arena_free(&scratch);
    return ok;
}
