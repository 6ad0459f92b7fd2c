// The small cube of smooth, tiling noise that all patches, ripples and clouds are cut from.
#pragma once

#include "render/gl.h"

// Leaves it bound to UNIT_NOISE. The caller deletes it.
// If `rough`, it has 8 bits, which a software rasteriser filters much faster.
GLuint noise_texture_create(bool rough);
