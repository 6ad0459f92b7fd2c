#include "rom/mesh.h"

#include "base/containers.h"
#include "base/random.h"

Mesh mesh_finish(MeshBuilder *builder, Arena *arena) {
    Mesh mesh = {0};
    if (builder->indices) {
        size_t vertex_bytes = arrlenu(builder->vertices) * sizeof(MeshVertex);
        size_t index_bytes = arrlenu(builder->indices) * sizeof(uint32_t);
        mesh = (Mesh){
            .vertices = arena_copy(arena, builder->vertices, vertex_bytes),
            .indices = arena_copy(arena, builder->indices, index_bytes),
            .vertex_count = array_count(builder->vertices),
            .index_count = array_count(builder->indices),
            .key = hash_bytes(hash_bytes(0, builder->vertices, vertex_bytes), builder->indices,
                              index_bytes),
        };
    }
    EACH_OF (vertex, mesh.vertices, mesh.vertex_count) {
        const float *at = vertex->position;
        mesh.radius = maths_max(mesh.radius, vec3_length(vec3(at[0], at[1], at[2])));
    }
    arrfree(builder->vertices);
    arrfree(builder->indices);
    return mesh;
}
