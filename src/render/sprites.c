// The sprites of a block scene, in one call for each run of them that shares an image.
#include "render/painter.h"

#include "base/containers.h"

#include <stdlib.h>
#include <string.h>

// A standing sprite leans back from a camera above it by this share, so that it is not seen edge
// on.
static const double LEAN = 0.35;

typedef struct SpriteInstance {
    float centre[3], right[3], up[3], crop[4];
    Color tint, light, flash;
} SpriteInstance;

static const Attribute INSTANCE[] = {
    {3, GL_FLOAT, false, offsetof(SpriteInstance, centre)},
    {3, GL_FLOAT, false, offsetof(SpriteInstance, right)},
    {3, GL_FLOAT, false, offsetof(SpriteInstance, up)},
    {4, GL_FLOAT, false, offsetof(SpriteInstance, crop)},
    {4, GL_FLOAT, false, offsetof(SpriteInstance, tint)},
    {4, GL_FLOAT, false, offsetof(SpriteInstance, light)},
    {4, GL_FLOAT, false, offsetof(SpriteInstance, flash)},
};

void sprites_init(Painter *painter) {
    glGenVertexArrays(1, &painter->sprite_layout);
    glGenBuffers(1, &painter->sprite_buffer);
    glBindVertexArray(painter->sprite_layout);
    glBindBuffer(GL_ARRAY_BUFFER, painter->sprite_buffer);
    gl_attributes(INSTANCE, COUNT_OF(INSTANCE), sizeof(SpriteInstance), true);
}

static void store(float out[3], Vec3 v, double scale) {
    for (int axis = 0; axis < 3; axis++)
        out[axis] = (float)(v.at[axis] * scale);
}

static SpriteInstance instance_of(const Painter *painter, const SceneSprite *sprite) {
    Vec3 centre = painter_offset(painter, sprite->place);
    Vec3 right = painter->lens.right, up = painter->lens.up;
    if (sprite->stance == SPRITE_STANDING) {
        up = vec3_unit(vec3_lerp(vec3(0, 1, 0), up, painter->lens.forward.y < 0 ? LEAN : 0));
        centre = vec3_along(centre, up, sprite->height / 2);
    } else if (sprite->stance == SPRITE_LYING) {
        right = vec3_perpendicular(sprite->normal);
        up = vec3_cross(sprite->normal, right);
    }
    SpriteInstance instance = {.crop = {0, 0, 1, 1}, sprite->tint, sprite->light, sprite->flash};
    instance.light.a = !sprite->unlit;
    instance.flash.a = sprite->round;
    const float *crop = sprite->crop[2] > 0 ? sprite->crop : instance.crop;
    double width = sprite->width, cosine = cos(sprite->angle), sine = sin(sprite->angle);
    if (sprite->image)
        width = sprite->height * sprite->image->width * (crop[2] - crop[0]) /
                (sprite->image->height * (double)(crop[3] - crop[1]));
    memmove(instance.crop, crop, sizeof instance.crop);
    store(instance.centre, centre, 1);
    store(instance.right, vec3_along(vec3_scale(right, cosine), up, sine), width / 2);
    store(instance.up, vec3_along(vec3_scale(up, cosine), right, -sine), sprite->height / 2);
    return instance;
}

static int by_image(const void *first, const void *second) {
    const SceneSprite *a = *(const SceneSprite *const *)first,
                      *b = *(const SceneSprite *const *)second;
    uint64_t of_a = a->image ? a->image->serial : 0, of_b = b->image ? b->image->serial : 0;
    return of_a != of_b ? (of_a > of_b) - (of_a < of_b) : (a > b) - (a < b);
}

// An stb_ds array.
static const SceneSprite **find_seen(Painter *painter, bool blended) {
    const SceneBlocks *blocks = painter->scene->blocks;
    const SceneSprite **seen = NULL;
    EACH_OF (sprite, blocks->sprites, blocks->sprite_count) {
        if (sprite->blended != blended ||
            !lens_sees(&painter->lens, blocks_depths(painter),
                       painter_offset(painter, sprite->place),
                       1.5 * maths_max(sprite->height, sprite->width)))
            continue;
        arrput(seen, sprite);
        textures_expect(&painter->textures, sprite->image, TEXTURE_SPRITE);
    }
    if (seen && !blended)
        qsort(seen, arrlenu(seen), sizeof *seen, by_image);
    return seen;
}

void sprites_draw(Painter *painter, bool blended) {
    const SceneSprite **seen = find_seen(painter, blended);
    if (!seen)
        return;
    SpriteInstance *run = MEMORY_NEW(SpriteInstance, arrlen(seen));
    blocks_use(painter, blended ? SHADER_SPRITES_BLENDED : SHADER_SPRITES);
    glBindVertexArray(painter->sprite_layout);
    glBindBuffer(GL_ARRAY_BUFFER, painter->sprite_buffer);
    for (int next = 0; next < array_count(seen);) {
        RomImage *image = seen[next]->image;
        bool ready = textures_bind(&painter->textures, image, TEXTURE_SPRITE) || !image;
        int count = 0;
        for (; next < array_count(seen) && seen[next]->image == image; next++)
            if (ready)
                run[count++] = instance_of(painter, seen[next]);
        if (count == 0)
            continue;
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof *run * count, run, GL_STREAM_DRAW);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
    }
    memory_free(run);
    arrfree(seen);
}
