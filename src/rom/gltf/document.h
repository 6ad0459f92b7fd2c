// The parts of a .glb that the reader uses, under glTF's own names. An index of -1 is none.
#pragma once

#include "rom/schema.h"

typedef LIST(double) GltfNumbers;
typedef LIST(int) GltfIndices;

typedef struct GltfView {
    int buffer, byteOffset, byteLength, byteStride;
} GltfView;

typedef struct GltfAccessor {
    int bufferView, byteOffset, componentType, count;
    const char *type;
    bool normalized;
    const Value *sparse;
} GltfAccessor;

typedef struct GltfPrimitive {
    struct GltfAttributes {
        int POSITION, NORMAL, COLOR_0, TEXCOORD_0;
    } attributes;
    int indices, material, mode;
} GltfPrimitive;

typedef struct GltfMesh {
    LIST(GltfPrimitive) primitives;
} GltfMesh;

// An entry of which only one number matters.
typedef struct GltfLink {
    int index;
} GltfLink;

typedef struct GltfMaterial {
    struct GltfSurface {
        GltfNumbers baseColorFactor;
        GltfLink baseColorTexture;
        double roughnessFactor;
    } pbrMetallicRoughness;
    Vec3 emissiveFactor;
    GltfLink emissiveTexture;
    bool doubleSided;
} GltfMaterial;

typedef struct GltfNode {
    int mesh;
    GltfIndices children;
    GltfNumbers matrix, rotation;
    Vec3 translation, scale;
} GltfNode;

typedef struct GltfScene {
    GltfIndices nodes;
} GltfScene;

// It lives in the arena that it was read into, and points into the file's bytes.
typedef struct GltfDocument {
    int scene;
    LIST(GltfScene) scenes;
    LIST(GltfNode) nodes;
    LIST(GltfMesh) meshes;
    LIST(GltfMaterial) materials;
    LIST(GltfLink) textures, images; // to an image, and to a view
    LIST(GltfAccessor) accessors;
    LIST(GltfView) bufferViews;
    LIST(const char *) extensionsRequired;

    const char *file;
    Span binary;
} GltfDocument;

// An accessor's items, all of which lie within the file. All-zero has none.
typedef struct GltfItems {
    const char *data;
    size_t stride;
    int count, width, type;
    bool normalized;
} GltfItems;

bool gltf_open(Arena *arena, Span bytes, const char *file, GltfDocument *document, Error *error);
// False, with an error, unless a list of `count` has that entry. `list` is its name.
bool gltf_has(const GltfDocument *document, const char *list, int index, int count, Error *error);
bool gltf_view(const GltfDocument *document, int view, Span *bytes, Error *error);
// Each item must have at least `width` numbers. An accessor of -1 gives none.
bool gltf_items(const GltfDocument *document, int accessor, int width, GltfItems *items,
                Error *error);
// The first three numbers of an item, or as many as it has.
Vec3 gltf_item(const GltfItems *items, int index);
