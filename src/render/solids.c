// Chooses and draws the chunks and meshes that can be seen, or that can cast a shadow.
#include "render/painter.h"

#include "base/containers.h"

#include <stdlib.h>

// How far off caves are still drawn, in metres, by quality. It is twice this from inside one.
static const double CAVE_REACH[] = {24, 60, 120, 240};

typedef struct Placed {
    const TerrainChunk *chunk;
    Vec3 centre; // from the camera
    double radius;
    double distance; // to the nearest point of its bounds
} Placed;

static double distance_to_bounds(const TerrainChunk *chunk, Vec3 point) {
    return vec3_distance_to_box(point, chunk->low, chunk->high);
}

static Placed place_chunk(const GlobeView *view, const TerrainChunk *chunk) {
    Vec3 middle = vec3_lerp(chunk->low, chunk->high, 0.5);
    return (Placed){chunk, quat_rotate(view->globe->pose.rotation, vec3_sub(middle, view->eye)),
                    vec3_distance(middle, chunk->high), distance_to_bounds(chunk, view->eye)};
}

// How far it is from a height to where a line of sight grazes a sphere.
static double horizon(double from_centre, double sphere) {
    return sqrt(maths_max(from_centre * from_centre - sphere * sphere, 0));
}

static bool is_past_horizon(const GlobeView *view, const Placed *placed) {
    Range radii = view->globe->radii;
    double eye = vec3_length(view->eye);
    double top =
        maths_min(vec3_distance(placed->centre, view->centre) + placed->radius, radii.high);
    return placed->distance > CAVE_REACH[QUALITY_ULTRA] / 2 &&
           placed->distance > horizon(eye, radii.low) + horizon(top, radii.low);
}

// False if no sea can lie between the eye and any of the chunk.
static bool may_be_wet(const GlobeView *view, const Placed *placed) {
    double sea = view->globe->land.radius + view->globe->land.sea_level;
    if (placed->distance + 2 * placed->radius > horizon(vec3_length(view->eye), sea))
        return true;
    return distance_to_bounds(placed->chunk, vec3(0, 0, 0)) < sea;
}

// Vertices count from a lattice point near the camera, so that floats hold them exactly.
static Int3 anchor_of(const GlobeView *view) {
    const Landform *land = &view->globe->land;
    return view->altitude < land->radius ? int3_floor(vec3_scale(view->eye, 1 / land->voxel))
                                         : int3(0, 0, 0);
}

static const Program *use_terrain(Painter *painter, const GlobeView *view, Shader shader,
                                  unsigned features, const Matrix *clip) {
    const Program *program = painter_use(painter, shader, features, clip);
    double voxel = view->globe->land.voxel;
    Quat rotation = view->globe->pose.rotation;
    Vec3 anchor = vec3_sub(vec3_scale(vec3_of_int3(anchor_of(view)), voxel), view->eye);
    program_set_model(program,
                      matrix_of_pose((Pose){quat_rotate(rotation, anchor), rotation}, voxel));
    return program;
}

static void draw_chunk(Painter *painter, const GlobeView *view, const Program *program,
                       const TerrainChunk *chunk, int index_count) {
    Int3 origin = int3_sub(chunk_vertex_origin(chunk->key), anchor_of(view));
    glUniform4f(program->chunk, (float)origin.x, (float)origin.y, (float)origin.z,
                (float)(1 << chunk->key.level) / CELL_UNITS);
    mesh_cache_draw_chunk(&painter->cache, chunk, index_count);
}

static int nearest_first(const void *a, const void *b) {
    double gap = ((const Placed *)a)->distance - ((const Placed *)b)->distance;
    return (gap > 0) - (gap < 0);
}

void solids_draw_terrain(Painter *painter, const GlobeView *view, Range depths) {
    Placed *seen = NULL;
    EACH_OF (chunk, view->globe->chunks, view->globe->chunk_count) {
        Placed placed = place_chunk(view, *chunk);
        Pose box = {placed.centre, view->globe->pose.rotation};
        Vec3 half = vec3_scale(vec3_sub((*chunk)->high, (*chunk)->low), 0.5);
        if (lens_sees_box(&painter->lens, depths, box, half) && !is_past_horizon(view, &placed))
            arrput(seen, placed);
    }
    if (seen)
        qsort(seen, arrlenu(seen), sizeof *seen, nearest_first);

    const Scene *scene = painter->scene;
    double cave_reach = CAVE_REACH[scene->quality] * (1 + scene->shelter.cover);
    Matrix clip = lens_matrix(&painter->lens, depths);
    const Program *program = NULL;
    unsigned bound = 0;
    array_each (placed, seen) {
        const TerrainChunk *chunk = placed->chunk;
        int count =
            placed->distance < cave_reach ? chunk->mesh.index_count : chunk->open_index_count;
        unsigned features = view->features & ~(may_be_wet(view, placed) ? 0U : WITH_SEA);
        if (count == 0)
            continue;
        if (!program || features != bound)
            program = use_terrain(painter, view, SHADER_TERRAIN, features, &clip);
        bound = features;
        draw_chunk(painter, view, program, chunk, count);
        painter->triangles += count / 3;
    }
    arrfree(seen);
}

static void draw_mesh(Painter *painter, const Program *program, const SceneMesh *mesh) {
    Pose pose = {painter_offset(painter, mesh->pose.position), mesh->pose.rotation};
    program_set_model(program, matrix_of_pose(pose, 1));
    glUniform4f(program->part, (float)mesh->shelter.cover, mesh->shelter.dry, 0, 0);
    mesh_cache_draw_mesh(&painter->cache, mesh->mesh);
}

void solids_draw_meshes(Painter *painter, Range depths, bool in_front) {
    Matrix clip = lens_matrix(&painter->lens, depths);
    const Program *program = NULL;
    EACH_OF (mesh, painter->scene->meshes, painter->scene->mesh_count) {
        Vec3 offset = painter_offset(painter, mesh->pose.position);
        if (mesh->unseen || mesh->in_front != in_front ||
            !lens_sees(&painter->lens, depths, offset, mesh->mesh->radius))
            continue;
        if (!program)
            program = painter_use(painter, SHADER_MESH, painter->views[0].features, &clip);
        draw_mesh(painter, program, mesh);
        painter->triangles += mesh->mesh->index_count / 3;
    }
}

void solids_cast_shadows(Painter *painter, const Cascade *cascade) {
    const GlobeView *view = &painter->views[0];
    Vec3 sun = view->globe->sun.direction;
    const Program *program = use_terrain(painter, view, SHADER_TERRAIN_CASTER, 0, &cascade->matrix);
    EACH_OF (chunk, view->globe->chunks, view->globe->chunk_count) {
        Placed placed = place_chunk(view, *chunk);
        Vec3 offset = vec3_sub(placed.centre, cascade->centre);
        double reach = cascade->radius * sqrt(2) + placed.radius;
        // Only the nearest map is fine enough to show what the roof of a tunnel does.
        int count = cascade == painter->cascades && placed.distance < CAVE_REACH[0]
                        ? (*chunk)->mesh.index_count
                        : (*chunk)->open_index_count;
        if (count > 0 && vec3_length(vec3_flatten(offset, sun)) < reach &&
            vec3_dot(offset, sun) > -reach)
            draw_chunk(painter, view, program, *chunk, count);
    }
    program = painter_use(painter, SHADER_MESH_CASTER, 0, &cascade->matrix);
    EACH_OF (mesh, painter->scene->meshes, painter->scene->mesh_count)
        if (!mesh->in_front)
            draw_mesh(painter, program, mesh);
}
