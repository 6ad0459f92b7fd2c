// Chooses and draws the chunks and meshes that can be seen, or that can cast a shadow.
#include "render/painter.h"

#include "base/containers.h"

#include <stdlib.h>

// How far off caves are still drawn, in metres, by quality. It is thrice this from deep inside one.
static const double CAVE_REACH[] = {20, 45, 80, 160};

// A patch is drawn coarsely once that moves it by less than so many pixels, by quality, and its
// triangles are no more than five times that deep in the picture.
static const double COARSE_PIXELS[] = {2, 1, 1, 0.5};

#define SWASH_HEIGHT 0.6  // metres over the sea that it wets; see shaders/sea.glsl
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

// How far it is from a height to where a line of sight grazes a sphere.
static double horizon(double from_centre, double sphere) {
    return sqrt(maths_max(from_centre * from_centre - sphere * sphere, 0));
}

static double sea_radius(const GlobeView *view) {
    return view->globe->land.radius + view->globe->land.sea_level;
}

static bool is_past_horizon(const GlobeView *view, const Patch *patch, double distance) {
    double eye = vec3_length(view->eye), solid = view->globe->radii.low;
    if (view->features & WITH_SEA && patch->open && patch->top < sea_radius(view) - OPAQUE_DEPTH)
        return true;
    if (view->features & WITH_SEA)
        solid = maths_max(solid, sea_radius(view) - OPAQUE_DEPTH);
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

// The view's features, less those that cannot show on something within `radius` of `centre`, which
// is from the camera, and nowhere nearer than `bottom` to the middle of the globe.
static unsigned features_for(const Painter *painter, const GlobeView *view, Vec3 centre,
                             double radius, double bottom, bool dry) {
    double sea = sea_radius(view);
    unsigned features = view->features;
    if ((bottom > sea + SWASH_HEIGHT || (dry && features & WITH_SEA)) &&
        vec3_length(centre) + radius < horizon(vec3_length(view->eye), sea) + horizon(bottom, sea))
        features &= ~(unsigned)(WITH_SEA | WITH_FROZEN);
    bool lit = features & WITH_SHADOWS;
    EACH_OF (light, &painter->scene->lights[0], painter->scene->light_count)
        lit |=
            vec3_distance(painter_offset(painter, light->position), centre) < light->reach + radius;
    return lit ? features : features & ~(unsigned)WITH_LIGHTS;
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
    return patch->error < allowed && COARSE_CELLS * cell * slant < 5 * allowed;
}

// Lists a chunk's wanted patches, joining those that follow each other.
static void add_runs(Painter *painter, const Search *search, const TerrainChunk *chunk,
                     Run **runs) {
    const GlobeView *view = search->view;
    const Patch *patches = mesh_cache_bind_chunk(&painter->cache, chunk, view->globe);
    double cell = view->globe->land.voxel * (1 << chunk->key.level);
    array_each (patch, patches) {
        if (!is_wanted(search, patch))
            continue;
        Run run = {chunk, patch->first, patch->count};
        if (looks_the_same_coarse(painter, search, patch, cell))
            run = (Run){chunk, patch->coarse_first, patch->coarse_count};
        Vec3 middle = vec3_lerp(patch->low, patch->high, 0.5);
        if (!search->cascade)
            run.features = features_for(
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
    mesh_cache_bind_chunk(&painter->cache, run->chunk, view->globe);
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

void solids_draw_terrain(Painter *painter, const GlobeView *view, Range depths) {
    const Scene *scene = painter->scene;
    Search search = {view, &painter->lens, depths,
                     .cave_reach = CAVE_REACH[scene->quality] * (1 + 2 * scene->shelter.cover)};
    Matrix clip = lens_matrix(&painter->lens, depths);
    draw_ground(painter, &search, SHADER_TERRAIN, &clip);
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

static unsigned mesh_features(Painter *painter, const SceneMesh *mesh) {
    const GlobeView *view = &painter->views[0];
    MeshBounds box = mesh_cache_bind_mesh(&painter->cache, mesh->mesh);
    double scale = scale_of(mesh);
    Vec3 centre =
        painter_offset(painter, pose_to_parent(mesh->pose, vec3_scale(box.middle, scale)));
    Vec3 out = quat_rotate(quat_inverse(mesh->pose.rotation), vec3_sub(centre, view->centre));
    double bottom = vec3_length(out);
    for (int axis = 0; axis < 3; axis++)
        bottom -= fabs(vec3_unit(out).at[axis]) * box.half.at[axis] * scale;
    return features_for(painter, view, centre, vec3_length(box.half) * scale, bottom,
                        mesh->shelter.dry);
}

void solids_draw_meshes(Painter *painter, Range depths, Range altitudes, bool in_front) {
    Matrix clip = lens_matrix(&painter->lens, depths);
    const GlobeView *view = &painter->views[0];
    const Program *program = NULL;
    unsigned bound = 0;
    EACH_OF (mesh, painter->scene->meshes, painter->scene->mesh_count) {
        Vec3 offset = painter_offset(painter, mesh->pose.position);
        double radius = mesh->mesh->radius * scale_of(mesh);
        double altitude = vec3_distance(offset, view->centre) - view->globe->land.radius;
        if (altitude < altitudes.low || altitude >= altitudes.high || mesh->unseen ||
            mesh->in_front != in_front || !lens_sees(&painter->lens, depths, offset, radius))
            continue;
        unsigned features = mesh_features(painter, mesh);
        if (!program || features != bound)
            program = painter_use(painter, SHADER_MESH, features, &clip);
        bound = features;
        draw_mesh(painter, program, mesh);
    }
}

void solids_cast_shadows(Painter *painter, const Cascade *cascade) {
    const GlobeView *view = &painter->views[0];
    // Only the nearest map is fine enough to show what the roof of a tunnel does.
    Search search = {view, .cascade = cascade,
                     .cave_reach = cascade == painter->cascades ? CAVE_REACH[0] : -1};
    draw_ground(painter, &search, SHADER_TERRAIN_CASTER, &cascade->matrix);
    const Program *program = painter_use(painter, SHADER_MESH_CASTER, 0, &cascade->matrix);
    EACH_OF (mesh, painter->scene->meshes, painter->scene->mesh_count)
        if (!mesh->in_front)
            draw_mesh(painter, program, mesh);
}
