// Chooses and draws the patches of ground that can be seen, or that can cast a shadow.
#include "render/painter.h"

#include "base/containers.h"

#include <stdlib.h>

// How far off caves are still drawn, in metres, by quality. It is thrice this from deep inside one.
static const double CAVE_REACH[] = {20, 45, 80, 160};

// A patch is drawn coarsely once that moves it by less than so many pixels, by quality, and its
// triangles are no more than three times that deep in the picture.
static const double COARSE_PIXELS[] = {4, 1.5, 1, 0.5};

#define OPAQUE_DEPTH 80.0 // metres of sea that nothing shows through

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

// Indices of a chunk that are drawn in one call.
typedef struct Run {
    const TerrainChunk *chunk;
    int first, count;
    unsigned features;
} Run;

static bool is_past_horizon(const GlobeView *view, const Patch *patch, double distance) {
    double eye = vec3_length(view->eye), solid = view->globe->radii.low;
    if (view->features & WITH_SEA && patch->open &&
        patch->top < view_sea_radius(view) - OPAQUE_DEPTH)
        return true;
    if (view->features & WITH_SEA)
        solid = maths_max(solid, view_sea_radius(view) - OPAQUE_DEPTH);
    // Caves and shafts go under the lowest ground, where no horizon hides anything.
    return patch->open && patch->top > solid && eye > solid &&
           distance > horizon_of(eye, solid) + horizon_of(patch->top, solid);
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
        return cascade_may_take(search->cascade, view->globe->sun.direction,
                                vec3_sub(box.position, search->cascade->centre), vec3_length(half));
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

static bool looks_the_same_coarse(const Painter *painter, const Search *search, const Patch *patch,
                                  double cell) {
    if (patch->coarse_count == 0 || search->cascade)
        return false;
    Vec3 eye = search->view->eye, middle = vec3_lerp(patch->low, patch->high, 0.5);
    double allowed = vec3_distance_to_box(eye, patch->low, patch->high) * painter->lens.pixel *
                     COARSE_PIXELS[painter->scene->quality];
    double slant = fabs(vec3_dot(vec3_unit(vec3_sub(middle, eye)), patch->facing));
    return patch->error < allowed && (COARSE_CELLS << patch->whole) * cell * slant < 3 * allowed;
}

// Lists a chunk's wanted patches, joining those that follow each other.
static void add_runs(Painter *painter, const Search *search, const TerrainChunk *chunk,
                     Run **runs) {
    const GlobeView *view = search->view;
    const Patch *patches = chunk->dressing->patches;
    double cell = view->globe->land.voxel * (1 << chunk->key.level);
    bool whole =
        arrlast(patches).whole && looks_the_same_coarse(painter, search, &arrlast(patches), cell);
    array_each (patch, patches) {
        if ((patch->open && patch->whole != whole) || !is_wanted(search, patch))
            continue;
        Run run = {chunk, patch->first, patch->count};
        if (looks_the_same_coarse(painter, search, patch, cell))
            run = (Run){chunk, patch->coarse_first, patch->coarse_count};
        Vec3 middle = vec3_lerp(patch->low, patch->high, 0.5);
        if (!search->cascade)
            run.features = solids_features(
                painter, view, quat_rotate(view->globe->pose.rotation, vec3_sub(middle, view->eye)),
                vec3_distance(middle, patch->high), patch->bottom, patch->dry);
        Run *last = array_count(*runs) > 0 ? &arrlast(*runs) : NULL;
        if (last && last->chunk == chunk && last->features == run.features &&
            last->first + last->count == run.first)
            last->count += run.count;
        else
            arrput(*runs, run);
    }
}

static void draw_run(Painter *painter, const GlobeView *view, const Program *program,
                     const Run *run) {
    ChunkKey key = run->chunk->key;
    Int3 origin = int3_sub(chunk_vertex_origin(key), anchor_of(view));
    glUniform4f(program->chunk, (float)origin.x, (float)origin.y, (float)origin.z,
                (float)(1 << key.level) / CELL_UNITS);
    mesh_cache_bind_chunk(&painter->cache, run->chunk);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes offsets as pointers.
    const void *offset = (const void *)(sizeof(uint16_t) * (size_t)run->first);
    glDrawElements(GL_TRIANGLES, run->count, GL_UNSIGNED_SHORT, offset);
    painter->triangles += run->count / 3;
}

// Each variant of the shader is bound once. Those without sea go first, since land hides its bed.
static void draw_ground(Painter *painter, const Search *search, Shader shader, const Matrix *clip) {
    Run *runs = NULL;
    Found *chunks = find_chunks(search);
    array_each (found, chunks)
        add_runs(painter, search, found->chunk, &runs);
    unsigned sea = WITH_SEA | WITH_FROZEN, choices[] = {WITH_LIGHTS, 0, WITH_LIGHTS | sea, sea};
    EACH_OF (choice, choices, COUNT_OF(choices)) {
        const Program *program = NULL;
        array_each (run, runs) {
            unsigned has = (run->features & WITH_LIGHTS) | (run->features & sea ? sea : 0);
            if (has != *choice)
                continue;
            if (!program)
                program = use_terrain(painter, search->view, shader, run->features, clip);
            draw_run(painter, search->view, program, run);
        }
    }
    arrfree(chunks);
    arrfree(runs);
}

void ground_pass_draw(Painter *painter, const GlobeView *view, Range depths) {
    const Scene *scene = painter->scene;
    Search search = {view, &painter->lens, depths,
                     .cave_reach = CAVE_REACH[scene->quality] * (1 + 2 * scene->shelter.cover)};
    Matrix clip = lens_matrix(&painter->lens, depths);
    draw_ground(painter, &search, SHADER_TERRAIN, &clip);
}

void ground_pass_cast_shadows(Painter *painter, const Cascade *cascade) {
    const GlobeView *view = &painter->views[0];
    // Only the nearest map is fine enough to show what the roof of a tunnel does.
    Search search = {view, .cascade = cascade,
                     .cave_reach = cascade == painter->cascades ? CAVE_REACH[0] : -1};
    draw_ground(painter, &search, SHADER_TERRAIN_CASTER, &cascade->matrix);
}
