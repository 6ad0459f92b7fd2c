#include "render/noise_texture.h"

#include "base/memory.h"
#include "base/random.h"

enum { SIDE = 64, PLANE = SIDE * SIDE, VOLUME = PLANE * SIDE, BLURS = 3 };

static const int BLUR_RADII[4] = {3, 3, 2, 2};

// Blurs along z, whole planes at a time, wrapping at the ends.
static void blur(const float *restrict from, float *restrict to, int radius) {
    float sum[PLANE] = {0};
    for (int z = -2 * radius; z < SIDE; z++) {
        const float *entering = from + (size_t)((z + radius) & (SIDE - 1)) * PLANE;
        const float *leaving = from + (size_t)((z - radius) & (SIDE - 1)) * PLANE;
        for (int i = 0; i < PLANE; i++)
            sum[i] += entering[i];
        for (int i = 0; z >= 0 && i < PLANE; i++) {
            to[z * PLANE + i] = sum[i];
            sum[i] -= leaving[i];
        }
    }
}

// Blurred white noise has no grain along the axes, as lattice noise does.
static void fill_channel(float *texels, int channel, float *values, float *spare) {
    Random random = {(uint64_t)channel + 1};
    for (int i = 0; i < VOLUME; i++)
        values[i] = (float)random_unit(&random) - 0.5F;
    for (int axis = 0; axis < 3; axis++) {
        for (int pass = 0; pass < BLURS; pass++)
            blur(pass % 2 ? spare : values, pass % 2 ? values : spare, BLUR_RADII[channel]);
        for (int i = 0; i < VOLUME; i++) // turns the cube, to bring the next axis to z
            values[i] = spare[i % SIDE * PLANE + i / SIDE];
    }
    double sum = 0, squares = 0;
    for (int i = 0; i < VOLUME; i++) {
        sum += values[i];
        squares += (double)values[i] * values[i];
    }
    double mean = sum / VOLUME, gain = 0.3 / sqrt(squares / VOLUME - mean * mean);
    for (int i = 0; i < VOLUME; i++)
        texels[i * 4 + channel] = (float)maths_clamp(0.5 + (values[i] - mean) * gain / 2, 0, 1);
}

GLuint noise_texture_create(bool rough) {
    float *texels = MEMORY_NEW(float, VOLUME * 4);
    float *values = MEMORY_NEW(float, VOLUME * 2);
    for (int channel = 0; channel < 4; channel++)
        fill_channel(texels, channel, values, values + VOLUME);

    GLuint texture = 0;
    glGenTextures(1, &texture);
    glActiveTexture(GL_TEXTURE0 + UNIT_NOISE);
    glBindTexture(GL_TEXTURE_3D, texture);
    uint8_t *bytes = (uint8_t *)values;
    for (int i = 0; rough && i < VOLUME * 4; i++)
        bytes[i] = (uint8_t)(texels[i] * 255 + 0.5F);
    glTexImage3D(GL_TEXTURE_3D, 0, rough ? GL_RGBA8 : GL_RGBA16F, SIDE, SIDE, SIDE, 0, GL_RGBA,
                 rough ? GL_UNSIGNED_BYTE : GL_FLOAT, rough ? (void *)bytes : texels);
    glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    memory_free(values);
    memory_free(texels);
    return texture;
}
