#include "play/nature/sculpt.h"

static Vec3 vec3_of(const float *xyz) {
    return vec3(xyz[0], xyz[1], xyz[2]);
}

static void set_floats(float *xyz, Vec3 v) {
    for (int i = 0; i < 3; i++)
        xyz[i] = (float)v.at[i];
}

static void add_vertex(Sculpture *sculpture, Vec3 place, Vec3 normal, const Ring *ring,
                       double shine) {
    MeshVertex vertex = {.color = {ring->color.r, ring->color.g, ring->color.b},
                         .shine = (float)shine,
                         .glow = (float)ring->glow};
    set_floats(vertex.position, place);
    set_floats(vertex.normal, normal);
    arrput(sculpture->vertices, vertex);
}

// One with two corners the same is left out. Its face adds `weight` to its corners' normals.
static void add_triangle(Sculpture *sculpture, int a, int b, int c, double weight) {
    if (a == b || b == c || a == c)
        return;
    MeshVertex *vertices = sculpture->vertices;
    Vec3 first = vec3_of(vertices[a].position);
    Vec3 face = vec3_unit(vec3_cross(vec3_sub(vec3_of(vertices[b].position), first),
                                     vec3_sub(vec3_of(vertices[c].position), first)));
    int corners[] = {a, b, c};
    EACH_OF (corner, &corners[0], 3) {
        float *normal = vertices[*corner].normal;
        set_floats(normal, vec3_along(vec3_of(normal), face, weight));
        arrput(sculpture->indices, (uint32_t)*corner);
    }
}

// The vertices of one ring.
typedef struct Row {
    int first, count;
} Row;

static int corner_of(Row row, int index) {
    return row.first + index % row.count;
}

void sculpt_skin(Sculpture *sculpture, Skin skin, const Ring *rings, int count) {
    Random random = {hash_bytes(sculpture->seed, &rings[0].centre, sizeof(Vec3))};
    Vec3 side = random_direction(&random);
    Row below = {0};
    for (int i = 0; i < count; i++) {
        const Ring *ring = &rings[i];
        Vec3 run =
            vec3_sub(rings[int_min(i + 1, count - 1)].centre, rings[int_max(i - 1, 0)].centre);
        Vec3 axis = vec3_unit_or(skin.axis, vec3_unit(run));
        side = vec3_tangent(side, axis);
        Row row = {array_count(sculpture->vertices), ring->radius > 0 ? skin.sides : 1};
        for (int k = 0; k < row.count; k++) {
            double turn = TAU * (k + (skin.woven ? 0.5 * i : 0)) / skin.sides;
            Vec3 out = vec3_along(vec3_scale(side, cos(turn)), vec3_cross(axis, side), sin(turn));
            out = vec3_along(vec3_scale(out, 1 - skin.ribs * (k % 2)), random_direction(&random),
                             skin.rough);
            add_vertex(sculpture, vec3_along(ring->centre, out, ring->radius), vec3(0, 0, 0), ring,
                       skin.shine);
        }
        for (int k = 0; k < skin.sides && i > 0; k++) {
            add_triangle(sculpture, corner_of(below, k), corner_of(below, k + 1), corner_of(row, k),
                         1);
            add_triangle(sculpture, corner_of(below, k + 1), corner_of(row, k + 1),
                         corner_of(row, k), 1);
        }
        below = row;
    }
}

void sculpt_blade(Sculpture *sculpture, const Ring *rings, int count, Vec3 across, Vec3 normal,
                  double fold) {
    int strips = fold > 0 ? 2 : 1;
    Row below = {0};
    for (int i = 0; i < count; i++) {
        const Ring *ring = &rings[i];
        Row row = {array_count(sculpture->vertices), ring->radius > 0 ? strips + 1 : 1};
        for (int k = 0; k < row.count; k++) {
            double aside = 2.0 * k / strips - 1;
            Vec3 out = vec3_along(vec3_scale(across, aside), normal, -fold * fabs(aside));
            add_vertex(sculpture, vec3_along(ring->centre, out, ring->radius),
                       vec3_along(normal, across, row.count > 1 ? aside * fold : 0), ring, 0);
        }
        for (int k = 0; k < strips && i > 0; k++) {
            add_triangle(sculpture, corner_of(below, k), corner_of(below, k + 1), corner_of(row, k),
                         0);
            add_triangle(sculpture, corner_of(below, k + 1), corner_of(row, k + 1),
                         corner_of(row, k), 0);
        }
        below = row;
    }
}

Mesh sculpt_finish(Sculpture *sculpture, Arena *arena) {
    Mesh mesh = {.vertex_count = array_count(sculpture->vertices),
                 .index_count = array_count(sculpture->indices)};
    array_each (vertex, sculpture->vertices) {
        set_floats(vertex->normal, vec3_unit_or(vec3_of(vertex->normal), vec3(0, 1, 0)));
        mesh.radius = maths_max(mesh.radius, vec3_length(vec3_of(vertex->position)));
    }
    size_t vertex_bytes = sizeof(MeshVertex) * (size_t)mesh.vertex_count;
    size_t index_bytes = sizeof(uint32_t) * (size_t)mesh.index_count;
    mesh.vertices = arena_copy(arena, sculpture->vertices, vertex_bytes);
    mesh.indices = arena_copy(arena, sculpture->indices, index_bytes);
    mesh.key = hash_bytes(hash_bytes(0, mesh.vertices, vertex_bytes), mesh.indices, index_bytes);
    arrfree(sculpture->vertices);
    arrfree(sculpture->indices);
    return mesh;
}
