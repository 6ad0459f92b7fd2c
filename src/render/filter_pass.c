#include "render/filter_pass.h"

extern const Span filter_glsl;

// Both act on linear RGB, row by row. `seen` is what such an eye makes of a colour (Machado,
// Oliveira and Fernandes, 2009), and `moved` puts what it misses into the channels that it has.
static const struct {
    float seen[9], moved[9];
} FILTERS[] = {
    [FILTER_PROTANOPIA] = {{0.1523f, 1.0526f, -0.2049f, 0.1145f, 0.7863f, 0.0992f, -0.0039f,
                            -0.0481f, 1.052f},
                           {0, 0, 0, 0.7f, 1, 0, 0.7f, 0, 1}},
    [FILTER_DEUTERANOPIA] = {{0.3673f, 0.8607f, -0.228f, 0.2801f, 0.6725f, 0.0474f, -0.0118f,
                              0.0429f, 0.9689f},
                             {0, 0, 0, 0.7f, 1, 0, 0.7f, 0, 1}},
    [FILTER_TRITANOPIA] = {{1.2555f, -0.0767f, -0.1788f, -0.0784f, 0.9308f, 0.1476f, 0.0047f,
                            0.6914f, 0.3039f},
                           {1, 0, 0.7f, 0, 1, 0.7f, 0, 0, 0}},
};

void filter_pass_draw(FilterPass *pass, ColourFilter filter, GLuint framebuffer, int width,
                      int height, Error *error) {
    if (!pass->layout) {
        glGenVertexArrays(1, &pass->layout);
        pass->program = gl_program("", (const Span *[]){&filter_glsl, NULL}, error);
    }
    if (!pass->program)
        return;
    target_use(&pass->copy, (TargetDesc){width, height, .color = true});
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    gl_bind_texture(UNIT_PICTURE, pass->copy.color);
    glUseProgram(pass->program);
    glUniformMatrix3fv(glGetUniformLocation(pass->program, "u_seen"), 1, GL_TRUE,
                       FILTERS[filter].seen);
    glUniformMatrix3fv(glGetUniformLocation(pass->program, "u_moved"), 1, GL_TRUE,
                       FILTERS[filter].moved);
    glBindVertexArray(pass->layout);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void filter_pass_free(FilterPass *pass) {
    glDeleteProgram(pass->program);
    glDeleteVertexArrays(1, &pass->layout);
    target_free(&pass->copy);
}
