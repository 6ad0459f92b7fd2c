// Lets glowing veins and plants light what is around them. They are gathered into clumps on a
// fixed grid, and the nearest clumps become lights.
#include "play/stage/props.h"

#include <stdlib.h>

enum { CLUMP_BITS = 3, LIGHTS = 4 }; // a clump is 8 cells a side

#define REACH 45.0            // metres from the camera
#define LEAST_LAMP_METRES 0.8 // a shorter plant lights nothing
#define VERTICES_A_METRE 4    // of glowing rock, that a plant gives as much light as

typedef struct Clump {
    Int3 key;
    Vec3 place, color; // sums over its vertices
    int count;
    double distance;
} Clump;

static void add_to_clump(Clump **clumps, Vec3 place, double voxel, Color color, double glow,
                         int count) {
    Int3 key = int3_shift(int3_floor(vec3_scale(place, 1 / voxel)), CLUMP_BITS);
    if (hmgeti(*clumps, key) < 0)
        hmputs(*clumps, (Clump){key});
    Clump *clump = hmgetp(*clumps, key);
    clump->place = vec3_along(clump->place, place, count);
    clump->color = vec3_along(clump->color, vec3(color.r, color.g, color.b), glow * count);
    clump->count += count;
}

static void gather_plants(Clump **clumps, const SceneGlobe *globe, const ScenePlot *plot) {
    EACH_OF (instance, plot->instances, plot->ends[SCATTER_SOURCES - 1]) {
        Color light = globe->scatter.kinds[instance->kind].light;
        const float *turn = instance->turn;
        double height = instance->height * instance->size;
        if (light.a == 0 || height < LEAST_LAMP_METRES)
            continue;
        Vec3 top =
            quat_rotate((Quat){turn[0], turn[1], turn[2], turn[3]}, vec3(0, height + 0.7, 0));
        add_to_clump(clumps, vec3_add(instance_place(plot, instance), top), globe->land.voxel,
                     light, light.a, (int)(height * VERTICES_A_METRE));
    }
}

static void gather(Clump **clumps, const SceneGlobe *globe, const TerrainChunk *chunk) {
    EACH_OF (vertex, chunk->mesh.vertices, chunk->mesh.vertex_count) {
        const Material *material =
            &globe->slots[int_min(vertex->paint & PAINT_SLOT_MASK, GLOBE_SLOTS - 1)];
        if (material->glow <= 0)
            continue;
        Vec3 cells = chunk_place_of(chunk->key, vertex);
        // The light stands a metre or so off the rock, or it would only graze it.
        Vec3 off = vec3_scale(vec3(vertex->normal[0], vertex->normal[1], vertex->normal[2]), 0.01);
        add_to_clump(clumps, vec3_along(off, cells, globe->land.voxel), globe->land.voxel,
                     material->color, material->glow, 1);
    }
}

static int nearest_first(const void *a, const void *b) {
    double gap = ((const Clump *)a)->distance - ((const Clump *)b)->distance;
    return (gap > 0) - (gap < 0);
}

void props_add_minerals(Props *props, const SceneGlobe *globe, double darkness) {
    Vec3 eye = props->scene.camera.position;
    Clump *clumps = NULL;
    EACH_OF (chunk, globe->chunks, darkness > 0.01 ? globe->chunk_count : 0)
        if (vec3_distance_to_box(eye, (*chunk)->low, (*chunk)->high) < REACH)
            gather(&clumps, globe, *chunk);
    EACH_OF (plot, globe->scatter.plots, darkness > 0.01 ? globe->scatter.plot_count : 0)
        if (vec3_distance(eye, (*plot)->centre) - (*plot)->radius < REACH)
            gather_plants(&clumps, globe, *plot);
    if (!clumps)
        return;
    int count = (int)hmlen(clumps);
    EACH_OF (clump, clumps, count) {
        clump->place = vec3_scale(clump->place, 1.0 / clump->count);
        clump->distance = vec3_distance(clump->place, eye);
    }
    qsort(clumps, (size_t)count, sizeof *clumps, nearest_first);

    // Each fades out before the next in line takes its place, so none pops.
    double edge = count > LIGHTS ? maths_min(clumps[LIGHTS].distance, REACH) : REACH;
    EACH_OF (clump, clumps, int_min(count, LIGHTS)) {
        double strength = darkness * maths_smoothstep(0, 4, edge - clump->distance);
        Vec3 light = vec3_scale(clump->color, strength * 1.9 / (clump->count + 3));
        props_add_light(
            props,
            (SceneLight){clump->place, 12, {(float)light.x, (float)light.y, (float)light.z, 1}});
    }
    hmfree(clumps);
}
