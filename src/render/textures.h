// Copies of ROMs' pictures on the GPU, with alpha multiplied in. Each is decoded and uploaded when
// it is first drawn, and dropped after long disuse. All-zero is an empty cache.
#pragma once

#include "render/gl.h"
#include "rom/images.h"

typedef enum TextureUse {
    TEXTURE_FLAT,   // in an overlay, at its full size
    TEXTURE_SPRITE, // in a scene, where a very large picture is reduced
    TEXTURE_TILED,  // the same, and repeating
} TextureUse;

typedef struct Textures {
    struct CachedTexture *entries; // stb_ds map
    uint64_t frame;
    int starts; // of decoding, in this frame
    bool waits; // for pictures to decode, rather than going without them for a few frames
    bool cheap; // filters less, for a software rasteriser
    GLuint white;
} Textures;

// Starts decoding a picture that is about to be drawn, so that several decode at once.
void textures_expect(Textures *textures, RomImage *image, TextureUse use);
// Binds it to UNIT_IMAGE. While it is being decoded, or for NULL, binds plain white and is false.
bool textures_bind(Textures *textures, RomImage *image, TextureUse use);
void textures_end_frame(Textures *textures);
void textures_free(Textures *textures);
