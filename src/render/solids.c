// Chooses and draws the chunks and meshes that can be seen, or that can cast a shadow.
#include "render/painter.h"

#include "base/containers.h"

#include <stdlib.h>

// How far off caves are still drawn, in metres, by quality. It is thrice this from deep inside one.
static const double CAVE_REACH[] = {20, 45, 80, 160};

// What one pass over a globe's ground is looking for.
typedef struct Search {
    const GlobeView *view;
    const Lens *lens;
    Range depths;
    const Cascade *cascade; // if it is for a shadow map, rather than for the camera
    double cave_reach;
} Search;

typedef struct Found {
    const TerrainChunk *chunk;
    double distance;
} Found;

// How far it is from a height to where a line of sight grazes a sphere.
static double horizon(double from_centre, double sphere) {
    return sqrt(maths_max(from_centre * from_centre - sphere * sphere, 0));
}

static bool is_past_horizon(const GlobeView *view, const Patch *patch, double distance) {
    double eye = vec3_length(view->eye), solid = view->globe->radii.low;
    // Caves and shafts go under the lowest ground, where no horizon hides anything.
    return patch->open && patch->top > solid && eye > solid &&
           distance > horizon(eye, solid) + horizon(patch->top, solid);
}

static bool may_cast_into(const Cascade *cascade, Vec3 sun, Vec3 centre, double radius) {
    Vec3 offset = vec3_sub(centre, cascade->centre);
    double reach = cascade->radius * sqrt(2) + radius;
    return vec3_length(vec3_flatten(offset, sun)) < reach && vec3_dot(offset, sun) > -reach;
}

static bool is_wanted(const Search *search, const Patch *patch) {
    const GlobeView *view = search->view;
    double distance = vec3_distance_to_box(view->eye, patch->low, patch->high);
    if (!patch->open && distance > search->cave_reach)
        return false;
    Vec3 half = vec3_scale(vec3_sub(patch->high, patch->low), 0.5);
    Quat rotation = view->globe->pose.rotation;
    Pose box = {quat_rotate(rotation, vec3_sub(vec3_add(patch->low, half), view->eye)), rotation};
    if (search->cascade)
        return may_cast_into(search->cascade, view->globe->sun.direction, box.position,
                             vec3_length(half));
    return !patch_faces_away(patch, view->eye) && !is_past_horizon(view, patch, distance) &&
           lens_sees_box(search->lens, search->depths, box, half);
}

static int nearest_first(const void *a, const void *b) {
    double gap = ((const Found *)a)->distance - ((const Found *)b)->distance;
    return (gap > 0) - (gap < 0);
}

// The chunks that may have a wanted patch, nearest first, as an stb_ds array.
static Found *find_chunks(const Search *search) {
    const SceneGlobe *globe = search->view->globe;
    Found *found = NULL;
    EACH_OF (each, globe->chunks, globe->chunk_count) {
        const TerrainChunk *chunk = *each;
        double distance = vec3_distance_to_box(search->view->eye, chunk->low, chunk->high);
        Patch whole = {.open = chunk->open_index_count > 0 && distance > search->cave_reach,
                       .low = chunk->low,
                       .high = chunk->high,
                       .top = globe->radii.high,
                       .spread = 2};
        if (is_wanted(search, &whole))
            arrput(found, ((Found){chunk, distance}));
    }
    if (found)
        qsort(found, arrlenu(found), sizeof *found, nearest_first);
    return found;
}

// False if no sea can lie between the eye and any of the chunk.
static bool may_be_wet(const GlobeView *view, const Found *found) {
    const TerrainChunk *chunk = found->chunk;
    double sea = view->globe->land.radius + view->globe->land.sea_level;
    double farthest = found->distance + vec3_distance(chunk->low, chunk->high);
    return farthest > horizon(vec3_length(view->eye), sea) ||
           vec3_distance_to_box(vec3(0, 0, 0), chunk->low, chunk->high) < sea;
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

static void draw_run(int first, int count) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes offsets as pointers.
    const void *offset = (const void *)(sizeof(uint16_t) * (size_t)first);
    if (count > 0)
        glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_SHORT, offset);
}

// Draws its wanted patches, joining those that follow each other.
static void draw_chunk(Painter *painter, const Search *search, const Program *program,
                       const TerrainChunk *chunk) {
    const GlobeView *view = search->view;
    Int3 origin = int3_sub(chunk_vertex_origin(chunk->key), anchor_of(view));
    glUniform4f(program->chunk, (float)origin.x, (float)origin.y, (float)origin.z,
                (float)(1 << chunk->key.level) / CELL_UNITS);
    const Patch *patches = mesh_cache_bind_chunk(&painter->cache, chunk, view->globe);
    int first = 0, count = 0;
    array_each (patch, patches) {
        if (!is_wanted(search, patch))
            continue;
        if (patch->first != first + count) {
            draw_run(first, count);
            first = patch->first;
            count = 0;
        }
        count += patch->count;
        painter->triangles += patch->count / 3;
    }
    draw_run(first, count);
}

void solids_draw_terrain(Painter *painter, const GlobeView *view, Range depths) {
    const Scene *scene = painter->scene;
    Search search = {view, &painter->lens, depths,
                     .cave_reach = CAVE_REACH[scene->quality] * (1 + 2 * scene->shelter.cover)};
    Matrix clip = lens_matrix(&painter->lens, depths);
    const Program *program = NULL;
    unsigned bound = 0;
    Found *chunks = find_chunks(&search);
    array_each (found, chunks) {
        unsigned features = view->features & ~(may_be_wet(view, found) ? 0U : WITH_SEA);
        if (!program || features != bound)
            program = use_terrain(painter, view, SHADER_TERRAIN, features, &clip);
        bound = features;
        draw_chunk(painter, &search, program, found->chunk);
    }
    arrfree(chunks);
}

static double scale_of(const SceneMesh *mesh) {
    return mesh->scale > 0 ? mesh->scale : 1;
}

static void draw_mesh(Painter *painter, const Program *program, const SceneMesh *mesh) {
    Pose pose = {painter_offset(painter, mesh->pose.position), mesh->pose.rotation};
    program_set_model(program, matrix_of_pose(pose, scale_of(mesh)));
    glUniform4f(program->part, (float)mesh->shelter.cover, mesh->shelter.dry, 0, 0);
    glUniform4f(program->tint, mesh->tint.r, mesh->tint.g, mesh->tint.b, mesh->tint.a);
    int count = mesh->index_count > 0 ? mesh->index_count : mesh->mesh->index_count;
    painter->triangles += count / 3;
    mesh_cache_draw_mesh(&painter->cache, mesh->mesh, mesh->first_index, count);
}

void solids_draw_meshes(Painter *painter, Range depths, bool in_front) {
    Matrix clip = lens_matrix(&painter->lens, depths);
    const Program *program = NULL;
    EACH_OF (mesh, painter->scene->meshes, painter->scene->mesh_count) {
        Vec3 offset = painter_offset(painter, mesh->pose.position);
        if (mesh->unseen || mesh->in_front != in_front ||
            !lens_sees(&painter->lens, depths, offset, mesh->mesh->radius * scale_of(mesh)))
            continue;
        if (!program)
            program = painter_use(painter, SHADER_MESH, painter->views[0].features, &clip);
        draw_mesh(painter, program, mesh);
    }
}

void solids_cast_shadows(Painter *painter, const Cascade *cascade) {
    const GlobeView *view = &painter->views[0];
    // Only the nearest map is fine enough to show what the roof of a tunnel does.
    Search search = {view, .cascade = cascade,
                     .cave_reach = cascade == painter->cascades ? CAVE_REACH[0] : -1};
    const Program *program = use_terrain(painter, view, SHADER_TERRAIN_CASTER, 0, &cascade->matrix);
    Found *chunks = find_chunks(&search);
    array_each (found, chunks)
        draw_chunk(painter, &search, program, found->chunk);
    arrfree(chunks);
    program = painter_use(painter, SHADER_MESH_CASTER, 0, &cascade->matrix);
    EACH_OF (mesh, painter->scene->meshes, painter->scene->mesh_count)
        if (!mesh->in_front)
            draw_mesh(painter, program, mesh);
}
