// The small cube of smooth, tiling noise that all patches, ripples and clouds are cut from.
#pragma once

#include "render/gl.h"

// Leaves it bound to UNIT_NOISE. The caller deletes it.
GLuint noise_texture_create(void);
