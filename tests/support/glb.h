// Small .glb files, made from the JSON that tests care about.
#pragma once

#include "support/check.h"
#include "support/json.h"

static inline Span glb_of(const char *json, Span binary) {
    Buffer out = {0};
    uint32_t text = (uint32_t)(strlen(json) + 3) / 4 * 4, data = (uint32_t)binary.size;
    buffer_add(&out, (uint32_t[]){0x46546C67, 2, 28 + text + data, text, 0x4E4F534A}, 20);
    buffer_print(&out, "%-*s", (int)text, requote(json));
    buffer_add(&out, (uint32_t[]){data, 0x004E4942}, 8);
    buffer_add(&out, binary.data, binary.size);
    Span bytes = {arena_copy(test_arena(), out.data, out.size), out.size};
    buffer_free(&out);
    return bytes;
}

// Mesh 0 is a cube of side 1 about the origin. The nodes' first is the scene.
static inline Span glb_of_cubes(const char *nodes) {
    struct {
        float corners[8][3];
        uint8_t indices[36];
    } cube = {.indices = {0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4,
                          2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5}};
    for (int i = 0; i < 24; i++)
        cube.corners[i / 3][i % 3] = i / 3 >> i % 3 & 1 ? 0.5F : -0.5F;
    const char *json = text_format(
        test_arena(),
        "{'asset':{'version':'2.0'},'scenes':[{'nodes':[0]}],'nodes':%s,"
        "'meshes':[{'primitives':[{'attributes':{'POSITION':0},'indices':1,'material':0}]}],"
        "'materials':[{'pbrMetallicRoughness':{'baseColorFactor':[0.8,0.3,0.1,1]}}],"
        "'accessors':[{'bufferView':0,'componentType':5126,'count':8,'type':'VEC3'},"
        "{'bufferView':1,'componentType':5121,'count':36,'type':'SCALAR'}],"
        "'bufferViews':[{'buffer':0,'byteLength':96},{'buffer':0,'byteOffset':96,'byteLength':36}],"
        "'buffers':[{'byteLength':132}]}",
        nodes);
    return glb_of(json, (Span){(const char *)&cube, sizeof cube});
}

// 5 m wide, 4 m high and 1 m deep, standing on its origin, with a gap 3 m square.
static inline Span glb_arch(void) {
    return glb_of_cubes("[{'children':[1,2,3]},{'mesh':0,'translation':[-2,1.5,0],'scale':[1,3,1]},"
                        "{'mesh':0,'translation':[2,1.5,0],'scale':[1,3,1]},"
                        "{'mesh':0,'translation':[0,3.5,0],'scale':[5,1,1]}]");
}
