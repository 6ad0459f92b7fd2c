// Chunks of blocks: their copies on the GPU, and the order that they are drawn in.
#include "render/painter.h"

#include "base/color.h"
#include "base/containers.h"

enum { FRAMES_KEPT = 600 };

// The share of a glow that is light of its own, and not its image lit.
static const float GLOW_HAZE = 0.04F, GLOW_GAIN = 1.3F;

typedef struct CachedChunk {
    uint64_t key, last_frame, mesh_serial, light_serial;
    GLuint layout, buffers[2], light, daylight;
} CachedChunk;

static const Attribute VERTEX[] = {
    {3, GL_FLOAT, false, offsetof(BlockVertex, position)},
    {2, GL_FLOAT, false, offsetof(BlockVertex, texel)},
    {4, GL_BYTE, true, offsetof(BlockVertex, normal)},
};

static GLuint make_volume(unsigned unit, GLenum format) {
    GLuint volume;
    glGenTextures(1, &volume);
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_3D, volume);
    glTexStorage3D(GL_TEXTURE_3D, 1, format, WINDOW_SIDE, WINDOW_SIDE, WINDOW_SIDE);
    glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    static const GLenum WRAPS[] = {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R};
    for (int axis = 0; axis < 3; axis++)
        glTexParameteri(GL_TEXTURE_3D, WRAPS[axis], GL_CLAMP_TO_EDGE);
    return volume;
}

// Sends new texels too, unless they are NULL.
static void bind_volume(unsigned unit, GLuint volume, GLenum format, const void *texels) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_3D, volume);
    if (!texels)
        return;
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage3D(GL_TEXTURE_3D, 0, 0, 0, 0, WINDOW_SIDE, WINDOW_SIDE, WINDOW_SIDE, format,
                    GL_UNSIGNED_BYTE, texels);
}

static CachedChunk make_copy(uint64_t key) {
    CachedChunk copy = {key};
    glGenVertexArrays(1, &copy.layout);
    glGenBuffers(2, copy.buffers);
    glBindVertexArray(copy.layout);
    glBindBuffer(GL_ARRAY_BUFFER, copy.buffers[0]);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, copy.buffers[1]);
    gl_attributes(VERTEX, COUNT_OF(VERTEX), sizeof(BlockVertex), false);
    copy.light = make_volume(UNIT_VOLUME, GL_RGBA8);
    copy.daylight = make_volume(UNIT_DAYLIT, GL_R8);
    return copy;
}

static void bind_chunk(Painter *painter, const SceneryChunk *chunk) {
    if (hmgeti(painter->block_chunks, chunk->id) < 0) {
        CachedChunk fresh = make_copy(chunk->id);
        hmputs(painter->block_chunks, fresh);
    }
    CachedChunk *copy = hmgetp(painter->block_chunks, chunk->id);
    glBindVertexArray(copy->layout);
    if (copy->mesh_serial != chunk->mesh_serial) {
        const BlockMesh *mesh = &chunk->mesh;
        glBindBuffer(GL_ARRAY_BUFFER, copy->buffers[0]);
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof(BlockVertex) * arrlen(mesh->vertices),
                     mesh->vertices, GL_STATIC_DRAW);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)sizeof(uint32_t) * arrlen(mesh->indices),
                     mesh->indices, GL_STATIC_DRAW);
    }
    bool relit = copy->light_serial != chunk->light_serial;
    bind_volume(UNIT_DAYLIT, copy->daylight, GL_RED, relit ? chunk->light->daylight : NULL);
    bind_volume(UNIT_VOLUME, copy->light, GL_RGBA, relit ? chunk->light->at : NULL);
    copy->mesh_serial = chunk->mesh_serial;
    copy->light_serial = chunk->light_serial;
    copy->last_frame = painter->cache.frame;
}

static void release(CachedChunk *copy) {
    glDeleteVertexArrays(1, &copy->layout);
    glDeleteBuffers(2, copy->buffers);
    glDeleteTextures(1, &copy->light);
    glDeleteTextures(1, &copy->daylight);
}

void blocks_free_copies(Painter *painter, bool all) {
    // Deleting moves the last entry into the gap, so go from the end.
    for (ptrdiff_t i = hmlen(painter->block_chunks) - 1; i >= 0; i--) {
        CachedChunk copy = painter->block_chunks[i];
        if (all || copy.last_frame + FRAMES_KEPT < painter->cache.frame) {
            release(&copy);
            (void)hmdel(painter->block_chunks, copy.key);
        }
    }
    if (all)
        hmfree(painter->block_chunks);
}

Range blocks_depths(const Painter *painter) {
    double fog = painter->scene->blocks->fog_range.high;
    return (Range){BLOCKS_NEAREST,
                   fog > 0 ? maths_clamp(fog, 1, BLOCKS_FARTHEST) : BLOCKS_FARTHEST};
}

const Program *blocks_use(Painter *painter, Shader shader) {
    const SceneBlocks *blocks = painter->scene->blocks;
    Matrix clip = lens_matrix(&painter->lens, blocks_depths(painter));
    bool lit = painter->scene->quality > QUALITY_LOW || painter->scene->light_count > 0;
    const Program *program = painter_use(painter, shader, lit ? WITH_LIGHTS : 0, &clip);
    Range fog = blocks->fog_range;
    Vec3 sun = blocks->toward_sun;
    Color ambience[4] = {
        blocks->ambient,
        blocks->direct,
        {(float)sun.x, (float)sun.y, (float)sun.z, (float)fog.low},
        {(float)color_to_srgb(blocks->fog.r), (float)color_to_srgb(blocks->fog.g),
         (float)color_to_srgb(blocks->fog.b),
         fog.high > 0 ? (float)(1 / maths_max(fog.high - fog.low, 0.01)) : 0},
    };
    glUniform4fv(program->ambience, COUNT_OF(ambience), &ambience->r);
    return program;
}

// `grid` is the pose of the chunk's grid.
static bool is_in_view(const Painter *painter, Range depths, Pose grid, const SceneryChunk *chunk) {
    Vec3 low = blocks_centre(chunk->mesh.cells.low), high = blocks_centre(chunk->mesh.cells.high);
    Pose box = {painter_offset(painter, pose_to_parent(grid, vec3_lerp(low, high, 0.5))),
                grid.rotation};
    return lens_sees_box(&painter->lens, depths, box,
                         vec3_along(vec3(1, 1, 1), vec3_sub(high, low), 0.5));
}

static void draw_triangles(Painter *painter, const BlockBatch *batch) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes offsets as pointers.
    const void *offset = (const void *)(sizeof(uint32_t) * (size_t)batch->first_index);
    painter->triangles += batch->index_count / 3;
    glDrawElements(GL_TRIANGLES, batch->index_count, GL_UNSIGNED_INT, offset);
}

static void draw_batch(Painter *painter, const Program *program, const BlockBatch *batch) {
    const BlockFinish *finish = &batch->finish;
    Color tint = finish->color, glow = finish->glow;
    if (textures_bind(&painter->textures, finish->image, TEXTURE_TILED))
        tint = (Color){1, 1, 1, tint.a};
    else if (finish->image && finish->pass != BLOCKS_OPAQUE)
        return;
    float gain = glow.a * GLOW_GAIN;
    glUniform4f(program->tint, tint.r, tint.g, tint.b, tint.a);
    glUniform4f(program->part, glow.r * gain, glow.g * gain, glow.b * gain, GLOW_HAZE);
    draw_triangles(painter, batch);
}

// Near chunks hide the pixels of far ones, but blending needs the far ones first.
static void draw_pass(Painter *painter, const SceneryChunk **seen, BlockPass pass) {
    const Program *program = NULL;
    for (int i = 0, count = array_count(seen); i < count; i++) {
        const SceneryChunk *chunk = seen[pass == BLOCKS_BLENDED ? count - 1 - i : i];
        bool bound = false;
        array_each (batch, chunk->mesh.batches) {
            if (batch->finish.pass != pass)
                continue;
            program = program ? program : blocks_use(painter, (Shader)(SHADER_BLOCKS + pass));
            if (!bound) {
                Vec3 origin = painter_offset(painter, block_chunk_origin(chunk->at));
                bind_chunk(painter, chunk);
                glUniform4f(program->chunk, (float)origin.x, (float)origin.y, (float)origin.z, 0);
                bound = true;
            }
            draw_batch(painter, program, batch);
        }
    }
}

// The backdrop is sky enough where the fog is of the same colour.
static void draw_sky(Painter *painter) {
    const SceneBlocks *blocks = painter->scene->blocks;
    Color sky = painter->scene->backdrop, fog = blocks->fog;
    if (blocks->fog_range.high <= 0 || (sky.r == fog.r && sky.g == fog.g && sky.b == fog.b))
        return;
    glUniform4f(blocks_use(painter, SHADER_BLOCK_SKY)->tint, (float)color_to_srgb(sky.r),
                (float)color_to_srgb(sky.g), (float)color_to_srgb(sky.b), 1);
    glBindVertexArray(painter->no_layout);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void blocks_draw(Painter *painter) {
    const SceneBlocks *blocks = painter->scene->blocks;
    const SceneryChunk **seen = NULL;
    EACH_OF (chunk, blocks->chunks, blocks->chunk_count) {
        if (!is_in_view(painter, blocks_depths(painter), POSE_IDENTITY, *chunk))
            continue;
        arrput(seen, *chunk);
        array_each (batch, (*chunk)->mesh.batches)
            textures_expect(&painter->textures, batch->finish.image, TEXTURE_TILED);
    }
    draw_pass(painter, seen, BLOCKS_OPAQUE);
    glDisable(GL_CULL_FACE);
    draw_pass(painter, seen, BLOCKS_CUT_OUT);
    sprites_draw(painter, false);
    draw_sky(painter);
    gl_draw_blended();
    glEnable(GL_CULL_FACE);
    draw_pass(painter, seen, BLOCKS_BLENDED);
    glDisable(GL_CULL_FACE);
    sprites_draw(painter, true);
    arrfree(seen);
}

static void place_chunk(Painter *painter, const Program *program, const SceneStructure *structure,
                        const SceneryChunk *chunk) {
    Vec3 origin = pose_to_parent(structure->pose, block_chunk_origin(chunk->at));
    program_set_model(
        program,
        matrix_of_pose((Pose){painter_offset(painter, origin), structure->pose.rotation}, 1));
    bind_chunk(painter, chunk);
}

static void draw_structure(Painter *painter, const SceneStructure *structure, BlockPass pass) {
    Matrix clip = lens_matrix(&painter->lens, NEAR_DEPTHS);
    const Scene *scene = painter->scene;
    for (int i = 0, count = structure->chunk_count; i < count; i++) {
        const SceneryChunk *chunk = structure->chunks[pass == BLOCKS_BLENDED ? count - 1 - i : i];
        if (!is_in_view(painter, NEAR_DEPTHS, structure->pose, chunk))
            continue;
        const Program *program = NULL;
        array_each (batch, chunk->mesh.batches) {
            if (pass == BLOCKS_OPAQUE)
                textures_expect(&painter->textures, batch->finish.image, TEXTURE_TILED);
            if (batch->finish.pass != pass)
                continue;
            if (!program) {
                program = painter_use(painter, (Shader)(SHADER_STRUCTURE + pass),
                                      painter->views[0].features, &clip);
                glUniform4f(program->chunk, (float)structure->shelter.cover, structure->shelter.dry,
                            (float)(scene->light_count - scene->lamp_count), 0);
                place_chunk(painter, program, structure, chunk);
            }
            draw_batch(painter, program, batch);
        }
    }
}

void structures_draw(Painter *painter, BlockPass pass) {
    if (painter->scene->structure_count == 0)
        return;
    if (pass == BLOCKS_BLENDED)
        gl_draw_blended();
    (pass == BLOCKS_CUT_OUT ? glDisable : glEnable)(GL_CULL_FACE);
    EACH_OF (structure, painter->scene->structures, painter->scene->structure_count)
        draw_structure(painter, structure, pass);
}

void structures_cast_shadows(Painter *painter, const Cascade *cascade) {
    EACH_OF (structure, painter->scene->structures, painter->scene->structure_count) {
        const Program *program = painter_use(painter, SHADER_STRUCTURE_CASTER, 0, &cascade->matrix);
        EACH_OF (chunk, structure->chunks, structure->chunk_count) {
            place_chunk(painter, program, structure, *chunk);
            array_each (batch, (*chunk)->mesh.batches)
                if (batch->finish.pass == BLOCKS_OPAQUE)
                    draw_triangles(painter, batch);
        }
    }
}
