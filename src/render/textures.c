#include "render/textures.h"

#include "base/containers.h"
#include "base/maths.h"

enum {
    FRAMES_KEPT = 3600,
    STARTS_A_FRAME = 24, // each reads a file, so a crowd of new pictures is spread out
    LARGEST_FLAT = 2048, // the least that OpenGL ES promises
    LARGEST_IN_SCENE = 512,
    LARGEST_PIXEL_ART = 128, // up to this size, pixels stay square when they are enlarged
};

typedef struct CachedTexture {
    uint64_t key, last_frame;
    GLuint name;
} CachedTexture;

static uint64_t key_of(const RomImage *image, TextureUse use) {
    return image->serial << 2 | use;
}

static GLuint upload(const Textures *textures, const Image *levels, int count, TextureUse use) {
    bool pixel_art = int_max(levels->width, levels->height) <= LARGEST_PIXEL_ART;
    int largest = use == TEXTURE_FLAT ? LARGEST_FLAT : LARGEST_IN_SCENE;
    for (; int_max(levels->width, levels->height) > largest; count--)
        levels++;
    GLuint name = 0;
    glGenTextures(1, &name);
    gl_bind_texture(UNIT_SCRATCH, name);
    glTexStorage2D(GL_TEXTURE_2D, count, GL_RGBA8, levels->width, levels->height);
    for (int i = 0; i < count; i++)
        glTexSubImage2D(GL_TEXTURE_2D, i, 0, 0, levels[i].width, levels[i].height, GL_RGBA,
                        GL_UNSIGNED_BYTE, levels[i].pixels);
    GLint wrap = use == TEXTURE_TILED ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, pixel_art ? GL_NEAREST : GL_LINEAR);
    GLint cheap = pixel_art ? GL_NEAREST_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_NEAREST;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    textures->cheap ? cheap : GL_LINEAR_MIPMAP_LINEAR);
    return name;
}

static GLuint find(Textures *textures, RomImage *image, TextureUse use, bool waits) {
    CachedTexture *known = hmgetp_null(textures->entries, key_of(image, use));
    if (known) {
        known->last_frame = textures->frame;
        return known->name;
    }
    if (!image->started && !textures->waits && textures->starts++ >= STARTS_A_FRAME)
        return 0;
    const ImageLevels *levels = rom_image_levels(image, waits);
    if (!levels)
        return 0;
    CachedTexture entry = {key_of(image, use), textures->frame,
                           upload(textures, levels->at, levels->count, use)};
    hmputs(textures->entries, entry);
    rom_image_forget_levels(image);
    return entry.name;
}

void textures_expect(Textures *textures, RomImage *image, TextureUse use) {
    if (image)
        find(textures, image, use, false);
}

bool textures_bind(Textures *textures, RomImage *image, TextureUse use) {
    GLuint name = image ? find(textures, image, use, textures->waits) : 0;
    if (!name && !textures->white)
        textures->white =
            upload(textures, &(Image){(uint8_t[]){255, 255, 255, 255}, 1, 1}, 1, TEXTURE_TILED);
    gl_bind_texture(UNIT_IMAGE, name ? name : textures->white);
    return name;
}

void textures_end_frame(Textures *textures) {
    textures->frame++;
    textures->starts = 0;
    // Deleting moves the last entry into the gap, so go from the end.
    for (ptrdiff_t i = hmlen(textures->entries) - 1; i >= 0; i--) {
        CachedTexture entry = textures->entries[i];
        if (entry.last_frame + FRAMES_KEPT < textures->frame) {
            glDeleteTextures(1, &entry.name);
            (void)hmdel(textures->entries, entry.key);
        }
    }
}

void textures_free(Textures *textures) {
    EACH_OF (entry, textures->entries, hmlen(textures->entries))
        glDeleteTextures(1, &entry->name);
    glDeleteTextures(1, &textures->white);
    hmfree(textures->entries);
}
