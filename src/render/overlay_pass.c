#include "render/overlay_pass.h"

#include "base/memory.h"

extern const Span overlay_glsl;

static const Attribute QUAD[] = {
    {4, GL_FLOAT, false, offsetof(OverlayQuad, x)},
    {4, GL_FLOAT, false, offsetof(OverlayQuad, u0)},
    {4, GL_FLOAT, false, offsetof(OverlayQuad, clip)},
    {4, GL_FLOAT, false, offsetof(OverlayQuad, radius)},
    {4, GL_UNSIGNED_BYTE, true, offsetof(OverlayQuad, color)},
};

bool overlay_pass_init(OverlayPass *pass, Error *error) {
    glGenVertexArrays(1, &pass->layout);
    glGenBuffers(1, &pass->quads);
    glBindVertexArray(pass->layout);
    glBindBuffer(GL_ARRAY_BUFFER, pass->quads);
    gl_attributes(QUAD, COUNT_OF(QUAD), sizeof(OverlayQuad), true);
    pass->program = gl_program("", (const Span *[]){&overlay_glsl, NULL}, error);
    return pass->program;
}

void overlay_pass_free(OverlayPass *pass) {
    glDeleteProgram(pass->program);
    glDeleteVertexArrays(1, &pass->layout);
    glDeleteBuffers(1, &pass->quads);
    glDeleteTextures(1, &pass->atlas);
}

static void refresh_atlas(OverlayPass *pass, const Overlay *overlay) {
    int size = overlay->atlas_size;
    if (!overlay->atlas ||
        (pass->atlas_size == size && pass->atlas_serial == overlay->atlas_serial))
        return;
    glDeleteTextures(1, &pass->atlas);
    pass->atlas = gl_texture(GL_R8, size, size, GL_LINEAR);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size, size, GL_RED, GL_UNSIGNED_BYTE, overlay->atlas);
    pass->atlas_size = size;
    pass->atlas_serial = overlay->atlas_serial;
}

void overlay_pass_draw(OverlayPass *pass, const Overlay *overlay, int width, int height) {
    if (overlay->quad_count == 0)
        return;
    refresh_atlas(pass, overlay);
    gl_bind_texture(UNIT_ATLAS, pass->atlas);
    glUseProgram(pass->program);
    glUniform2f(glGetUniformLocation(pass->program, "u_size"), (float)width, (float)height);
    glBindVertexArray(pass->layout);
    glBindBuffer(GL_ARRAY_BUFFER, pass->quads);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof(OverlayQuad) * overlay->quad_count,
                 overlay->quads, GL_STREAM_DRAW);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, overlay->quad_count);
}
