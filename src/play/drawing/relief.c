// The scene is the map turned over, so that y is up and z is toward the camera, and in metres.
#include "play/drawing/relief.h"

#include "field/extrusion.h"
#include "field/mesher.h"
#include "rom/mesh_boxes.h"
#include "rom/svg/extrude.h"

static const double METRES = 1.0 / 32, FIELD_OF_VIEW = 34 * DEGREE;
static const Quat TURNED_OVER = {1, 0, 0, 0};
// Walls lean into view from this far outside it, in depths.
static const double LEAN = 0.9;
static const double RIM_WIDTH = 1.5, LAMP_REACH = 330;

typedef struct ReliefChunk {
    Arena arena;
    Mesh mesh;
    VectorMesh rim;
} ReliefChunk;

typedef struct Prop {
    const Doodad *doodad;
    double depth;
    Arena arena;
    Mesh mesh;
} Prop;

static Vec3 into_scene(Vec3 point) {
    return vec3_scale(vec3(point.x, -point.y, -point.z), METRES);
}

static SrgbColor paint_of(const DrawingMap *map, const GroundVertex *vertex) {
    return map->paints.items[int_min(vertex->paint & PAINT_SLOT_MASK, map->paints.count - 1)];
}

// Hollows and what lies far back are darker, as if less light got there.
static MeshVertex vertex_of(const DrawingMap *map, ChunkKey key, const GroundVertex *vertex) {
    Vec3 cells = vec3_sub(chunk_place_of(key, vertex), vec3(0, 0, EXTRUSION_PLANE));
    Vec3 at = vec3_scale(cells, map->ground.voxel);
    double shade = at.z > 0 ? maths_lerp(0.3, 0.015, maths_smoothstep(0, map->ground.depth, at.z))
                            : 0.3 + 0.25 * maths_smoothstep(1, 4, -cells.z);
    SrgbColor paint = paint_of(map, vertex);
    MeshVertex made = {.shine = 0.3F};
    for (int i = 0; i < 3; i++) {
        made.position[i] = (float)at.at[i];
        made.normal[i] = (float)vertex->normal[i] / INT8_MAX;
        made.color[i] = (float)(shade * color_to_linear((float[]){paint.r, paint.g, paint.b}[i]));
    }
    return made;
}

// Loose ground has no edge inside firm ground.
static bool is_buried(const DrawingMap *map, GroundPart part, Vec2 at) {
    const Outlines *firm = map->outlines[GROUND_FIRM];
    return part == GROUND_LOOSE && firm && outlines_nearest_copy(firm, at, 1).distance < 0.5;
}

static void add_rim(ReliefChunk *chunk, const DrawingMap *map, GroundPart part,
                    const Vec3 corners[3], SrgbColor paint) {
    Vec2 ends[3];
    int count = 0;
    for (int i = 0; i < 3; i++) {
        Vec3 from = corners[i], to = corners[(i + 1) % 3];
        if ((from.z < 0) != (to.z < 0))
            ends[count++] = vec2_of_vec3(vec3_lerp(from, to, from.z / (from.z - to.z)));
    }
    float gain = 1 / (float)maths_max(maths_max(paint.r, paint.g), maths_max(paint.b, 0.01));
    if (count == 2 && !is_buried(map, part, vec2_lerp(ends[0], ends[1], 0.5)))
        vector_add_line(&chunk->rim, ends[0], ends[1], RIM_WIDTH,
                        (SrgbColor){paint.r * gain, paint.g * gain, paint.b * gain, 1});
}

// The back of the slab is never seen, and is left out. So is what the next copy draws.
static ReliefChunk *build_chunk(const DrawingWorld *world, GroundPart part, ChunkKey key) {
    static Samples samples;
    const DrawingMap *map = world->map;
    const Source *source = ground_source(world->grounds[part]);
    ReliefChunk *chunk = MEMORY_NEW(ReliefChunk, 1);
    if (!source->may_have_surface(source, chunk_box(key, 0), 0))
        return chunk;
    ground_fill(world->grounds[part], chunk_grid(key), &samples);
    ChunkMesh ground = mesh_chunk(&samples, NULL);
    Box2 own = extrusion_bounds(world->grounds[part]);
    MeshBuilder builder = {0};
    EACH_OF (vertex, ground.vertices, ground.vertex_count)
        arrput(builder.vertices, vertex_of(map, key, vertex));
    for (int first = 0; first < ground.index_count; first += 3) {
        const uint16_t *index = &ground.indices[first];
        double x = chunk_place_of(key, &ground.vertices[*index]).x * source->voxel;
        if (x < own.low.x || x >= own.high.x)
            continue;
        Vec3 corners[3];
        for (int i = 0; i < 3; i++)
            corners[i] = mesh_position(&builder.vertices[index[i]]);
        add_rim(chunk, map, part, corners, paint_of(map, &ground.vertices[*index]));
        for (int i = 0; i < 3 && builder.vertices[*index].normal[2] < 0.95F; i++)
            arrput(builder.indices, index[i]);
    }
    mesh_free(&ground);
    chunk->mesh = mesh_finish(&builder, &chunk->arena);
    return chunk;
}

static void free_chunk(ReliefChunk *chunk) {
    if (chunk) {
        arena_free(&chunk->arena);
        vector_free(&chunk->rim);
    }
    memory_free(chunk);
}

static uint64_t id_of(Int3 at, GroundPart part) {
    return lattice_id(int3(at.x, at.y, (int)part));
}

static void forget_dug(Relief *relief, const Ground *ground) {
    for (; ground && relief->revision < ground_revision(ground); relief->revision++) {
        IntBox chunks =
            box_shift(box_grow(ground_changed_after(ground, relief->revision), 2), CHUNK_BITS);
        chunks.low.z = chunks.high.z = 0;
        box_each (at, chunks) {
            uint64_t id = id_of(at, GROUND_LOOSE);
            free_chunk(hmget(relief->chunks, id));
            (void)hmdel(relief->chunks, id);
        }
    }
}

static void add_mesh(Relief *relief, const Mesh *mesh, Vec3 at, double angle) {
    Pose pose = {into_scene(at), quat_multiply(TURNED_OVER, quat_around(vec3(0, 0, 1), angle))};
    if (mesh->index_count > 0)
        arrput(relief->meshes, ((SceneMesh){mesh, pose, .scale = METRES}));
}

void relief_add_ground(Relief *relief, const DrawingWorld *world, Affine view, double shift,
                       Inks *inks) {
    const DrawingMap *map = world->map;
    forget_dug(relief, world->grounds[GROUND_LOOSE]);
    view = affine_multiply(view, affine_shift(vec2(shift, 0)));
    Box2 screen =
        box2_grow((Box2){.high = inks->size}, LEAN * map->ground.depth * affine_stretch(view));
    Box2 seen = affine_box(affine_inverse(view), screen);
    double side = CHUNK_CELLS * map->ground.voxel;
    for (GroundPart part = 0; part < GROUND_PARTS; part++) {
        if (!world->grounds[part])
            continue;
        Box2 all = box2_grow(extrusion_bounds(world->grounds[part]), map->ground.voxel);
        IntBox chunks = {int3_floor(vec3(maths_max(seen.low.x, all.low.x) / side,
                                         maths_max(seen.low.y, all.low.y) / side, 0)),
                         int3_floor(vec3(maths_min(seen.high.x, all.high.x) / side,
                                         maths_min(seen.high.y, all.high.y) / side, 0))};
        box_each (at, chunks) {
            Box2 own = box2_around(vec2((at.x + 0.5) * side, (at.y + 0.5) * side), side / 2);
            if (!box2_overlaps(affine_box(view, own), screen))
                continue;
            uint64_t id = id_of(at, part);
            ReliefChunk *chunk = hmget(relief->chunks, id);
            if (!chunk) {
                chunk = build_chunk(world, part, (ChunkKey){at});
                hmput(relief->chunks, id, chunk);
            }
            add_mesh(relief, &chunk->mesh, vec3(shift, 0, 0), 0);
            inks_add_mesh(inks, &chunk->rim, view);
        }
    }
}

void relief_add_prop(Relief *relief, const Thing *thing, Affine place) {
    const Doodad *doodad = thing->doodad;
    Prop *prop = NULL;
    array_each (known, relief->props)
        prop =
            (*known)->doodad == doodad && (*known)->depth == thing->traits->depth ? *known : prop;
    if (!prop) {
        prop = MEMORY_NEW(Prop, 1);
        *prop = (Prop){doodad, thing->traits->depth};
        prop->mesh = svg_extrude(&prop->arena, doodad->shown,
                                 affine_shift(vec2_scale(doodad->origin, -1)), prop->depth);
        arrput(relief->props, prop);
    }
    add_mesh(relief, &prop->mesh, vec3(place.origin.x, place.origin.y, prop->depth / 2),
             maths_atan2(place.x.y, place.x.x));
}

static void add_light(Scene *scene, Vec2 at, double reach, Color color) {
    if (scene->light_count < SCENE_MAX_LIGHTS)
        scene->lights[scene->light_count++] =
            (SceneLight){into_scene(vec3(at.x, at.y, -reach / 6)), reach * METRES, color};
}

// The ship's lamp and flame, and then blasts.
static void add_lights(Scene *scene, const DrawingWorld *world, const Sparks *sparks) {
    const Thing *ship = drawing_ship(world);
    if (!ship->gone)
        add_light(scene, thing_position(ship), LAMP_REACH,
                  world->thrusting ? (Color){3.4F, 2.3F, 1.7F, 1} : (Color){1.7F, 2, 2.4F, 1});
    array_each (spark, sparks->all) {
        float left = (float)(1 - spark->age / spark->seconds);
        if (spark->kind == SPARK_RING)
            add_light(scene, spark->at, 3 * spark->size, (Color){5 * left, 3 * left, left, 1});
    }
}

void relief_draw(Relief *relief, const DrawingWorld *world, const Sparks *sparks, CameraShot shot,
                 Scene setting, Renderer *renderer) {
    const DrawingRules *rules = &world->content->drawings->rules;
    double distance = shot.height / 2 * maths_cos(FIELD_OF_VIEW / 2) / maths_sin(FIELD_OF_VIEW / 2);
    Quat roll = quat_around(vec3(0, 0, 1), -shot.angle);
    Scene scene = {
        .quality = setting.quality,
        .camera = {into_scene(vec3(shot.centre.x, shot.centre.y, -distance)), roll},
        .field_of_view = FIELD_OF_VIEW,
        .backdrop = setting.backdrop,
        .fill = {0.02F, 0.025F, 0.05F, 1},
        .sun = {vec3_unit(vec3(-0.6, 0.75, 0.22)), {0.6F, 0.56F, 0.62F, 1}},
        .shadowless = true,
        .starry = rules->stars,
        .stars = QUAT_IDENTITY,
        .meshes = relief->meshes,
        .mesh_count = array_count(relief->meshes),
    };
    add_lights(&scene, world, sparks);
    renderer_draw_scene(renderer, &scene);
    array_clear(relief->meshes);
}

void relief_clear(Relief *relief) {
    EACH_OF (entry, relief->chunks, hmlen(relief->chunks))
        free_chunk(entry->value);
    array_each (prop, relief->props) {
        arena_free(&(*prop)->arena);
        memory_free(*prop);
    }
    hmfree(relief->chunks);
    arrfree(relief->props);
    arrfree(relief->meshes);
    relief->revision = 0;
}
