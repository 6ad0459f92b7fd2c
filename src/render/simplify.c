#include "render/simplify.h"

#include "base/containers.h"
#include "field/chunk.h"

typedef struct Cluster {
    uint64_t key; // lattice_id
    Vec3 sum;
    int count;
} Cluster;

static int join_cluster(Cluster **clusters, const MeshVertex *vertex, double cell) {
    Vec3 point = vec3(vertex->position[0], vertex->position[1], vertex->position[2]);
    uint64_t id = lattice_id(int3_floor(vec3_scale(point, 1 / cell)));
    int index = (int)hmgeti(*clusters, id);
    if (index < 0) {
        index = (int)hmlen(*clusters);
        hmputs(*clusters, (Cluster){id});
    }
    (*clusters)[index].sum = vec3_add((*clusters)[index].sum, point);
    (*clusters)[index].count++;
    return index;
}

Mesh simplify_mesh(Arena *arena, const Mesh *mesh, int first, int count, double cell) {
    Cluster *clusters = NULL;
    int *joined = ARENA_NEW(arena, int, count);
    for (int i = 0; i < count; i++)
        joined[i] = join_cluster(&clusters, &mesh->vertices[mesh->indices[first + i]], cell);
    MeshBuilder builder = {0};
    for (int i = 0; i < count; i++) {
        const int *corners = &joined[i - i % 3];
        if (corners[0] == corners[1] || corners[1] == corners[2] || corners[2] == corners[0])
            continue;
        MeshVertex vertex = mesh->vertices[mesh->indices[first + i]];
        const Cluster *cluster = &clusters[joined[i]];
        for (int axis = 0; axis < 3; axis++)
            vertex.position[axis] = (float)(cluster->sum.at[axis] / cluster->count);
        arrput(builder.indices, (uint32_t)arrlenu(builder.vertices));
        arrput(builder.vertices, vertex);
    }
    hmfree(clusters);
    return mesh_finish(&builder, arena);
}
