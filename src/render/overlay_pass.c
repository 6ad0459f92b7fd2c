#include "render/overlay_pass.h"

#include "base/containers.h"
#include "base/maths.h"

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
    pass->image_program =
        gl_program("#define IMAGE\n", (const Span *[]){&overlay_glsl, NULL}, error);
    return pass->program && pass->image_program;
}

void overlay_pass_free(OverlayPass *pass) {
    glDeleteProgram(pass->program);
    glDeleteProgram(pass->image_program);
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

static void draw_quads(const OverlayPass *pass, GLuint program, const OverlayQuad *quads,
                       int count) {
    if (count == 0)
        return;
    glUseProgram(program);
    glUniform2fv(glGetUniformLocation(program, "u_size"), 1, pass->size);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof *quads * count, quads, GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
}

static void narrow(float *from, float *to, float share) {
    float cut = (*to - *from) * (1 - share) / 2;
    *from += cut;
    *to -= cut;
}

static OverlayQuad fitted(OverlayQuad quad, const OverlayImage *shown) {
    float wider =
        (float)shown->image->width * quad.height / ((float)shown->image->height * quad.width);
    float across = fminf(wider, 1), down = fminf(1 / wider, 1);
    if (shown->fit == FIT_COVER) {
        narrow(&quad.u0, &quad.u1, down);
        narrow(&quad.v0, &quad.v1, across);
    } else if (shown->fit != FIT_STRETCH) {
        float spare = quad.height * (1 - down) / 2, drop = shown->fit == FIT_STAND ? spare : 0;
        quad.x += quad.width * (1 - across) / 2 - drop * sinf(quad.angle);
        quad.y += spare + drop * cosf(quad.angle);
        quad.width *= across;
        quad.height *= down;
    }
    quad.border = -2;
    return quad;
}

void overlay_pass_draw(OverlayPass *pass, Textures *textures, const Overlay *overlay, int width,
                       int height) {
    if (overlay->quad_count == 0)
        return;
    refresh_atlas(pass, overlay);
    gl_bind_texture(UNIT_ATLAS, pass->atlas);
    pass->size[0] = (float)width;
    pass->size[1] = (float)height;
    glBindVertexArray(pass->layout);
    glBindBuffer(GL_ARRAY_BUFFER, pass->quads);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    EACH_OF (shown, overlay->images, overlay->image_count)
        textures_expect(textures, shown->image, TEXTURE_FLAT);
    int next = 0;
    OverlayQuad *run = NULL;
    for (int i = 0; i < overlay->image_count;) {
        RomImage *image = overlay->images[i].image;
        draw_quads(pass, pass->program, overlay->quads + next, overlay->images[i].quad - next);
        bool is_ready = textures_bind(textures, image, TEXTURE_FLAT);
        // Quads in a row that show one picture, as a map's tiles do, are drawn together.
        for (next = overlay->images[i].quad;
             i < overlay->image_count && overlay->images[i].image == image &&
             overlay->images[i].quad == next;
             i++, next++)
            if (is_ready)
                arrput(run, fitted(overlay->quads[next], &overlay->images[i]));
        draw_quads(pass, pass->image_program, run, array_count(run));
        array_clear(run);
    }
    arrfree(run);
    draw_quads(pass, pass->program, overlay->quads + next, overlay->quad_count - next);
}
