// The glow is the same art drawn again in a small picture, which is blurred and then laid over the
// sharp one. So it costs one cheap pass over the pixels, whatever is in view.
#include "render/vector_pass.h"

extern const Span vector_glsl, vector_glow_glsl;

enum { GLOW_ROWS = 144, MOST_STOPS = 6 };

static const Attribute VERTEX[] = {
    {4, GL_FLOAT, false, offsetof(VectorVertex, x)},
    {2, GL_FLOAT, false, offsetof(VectorVertex, half_width)},
    {4, GL_UNSIGNED_BYTE, true, offsetof(VectorVertex, color)},
};

static bool prepare(VectorPass *pass, Error *error) {
    static const char *const DEFINES[] = {"", "#define GRADED\n", "#define BLUR\n", ""};
    for (VectorProgram i = 0; i < VECTOR_PROGRAMS && !pass->no_layout; i++)
        pass->programs[i] = gl_program(
            DEFINES[i], (const Span *[]){i < VECTOR_BLUR ? &vector_glsl : &vector_glow_glsl, NULL},
            error);
    if (!pass->no_layout)
        glGenVertexArrays(1, &pass->no_layout);
    return error->code == ERROR_NONE;
}

static void set_affine(GLuint program, const char *name, Affine to) {
    float columns[] = {(float)to.x.x, (float)to.x.y,      (float)to.y.x,
                       (float)to.y.y, (float)to.origin.x, (float)to.origin.y};
    glUniformMatrix3x2fv(glGetUniformLocation(program, name), 1, GL_FALSE, columns);
}

// One with too many stops is sampled evenly.
static void set_gradient(GLuint program, const VectorDraw *draw) {
    const SvgGradient *gradient = draw->gradient;
    float offsets[MOST_STOPS];
    SrgbColor colors[MOST_STOPS];
    for (int i = 0; i < MOST_STOPS; i++) {
        SvgStop stop = gradient->stops.items[int_min(i, gradient->stops.count - 1)];
        bool fits = gradient->stops.count <= MOST_STOPS;
        offsets[i] = fits ? stop.offset : (float)i / (MOST_STOPS - 0.999F);
        colors[i] = fits ? stop.color : svg_gradient_color(gradient, offsets[i]);
    }
    glUniform1fv(glGetUniformLocation(program, "u_offsets"), MOST_STOPS, offsets);
    glUniform4fv(glGetUniformLocation(program, "u_colors"), MOST_STOPS, &colors->r);
    glUniform3f(glGetUniformLocation(program, "u_manner"), gradient->radial,
                gradient->spread == SPREAD_REPEAT, gradient->spread == SPREAD_REFLECT);
    set_affine(program, "u_gradient", draw->gradient_space);
}

static void bind_mesh(VectorPass *pass, VectorMesh *mesh) {
    static uint64_t last_serial;
    if (!mesh->serial)
        mesh->serial = ++last_serial;
    if (!mesh_cache_bind(
            &pass->cache, mesh->serial,
            (Span){(const char *)mesh->vertices, arrlenu(mesh->vertices) * sizeof(VectorVertex)},
            (Span){(const char *)mesh->indices, arrlenu(mesh->indices) * sizeof(uint32_t)}))
        gl_attributes(VERTEX, COUNT_OF(VERTEX), sizeof(VectorVertex), false);
}

// `shrink` is below 1 for the glow's picture.
static void draw_all(VectorPass *pass, const VectorScene *scene, Vec2 size, double shrink,
                     bool glowing) {
    gl_draw_blended();
    glDisable(GL_DEPTH_TEST);
    EACH_OF (draw, scene->draws, scene->draw_count) {
        GLuint program = pass->programs[draw->gradient ? VECTOR_GRADED : VECTOR_PLAIN];
        glUseProgram(program);
        set_affine(program, "u_place", draw->place);
        glUniform4f(glGetUniformLocation(program, "u_screen"), (float)size.x, (float)size.y,
                    (float)shrink, (float)scene->hairline);
        glUniform3f(glGetUniformLocation(program, "u_look"), draw->opacity, draw->flash, glowing);
        if (draw->gradient)
            set_gradient(program, draw);
        bind_mesh(pass, draw->mesh);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes offsets as pointers.
        const void *offset = (const void *)(sizeof(uint32_t) * (size_t)draw->first);
        glDrawElements(GL_TRIANGLES, draw->count, GL_UNSIGNED_INT, offset);
    }
}

static void cover_with(VectorPass *pass, VectorProgram which, const Target *source, Vec2 setting) {
    gl_bind_texture(UNIT_PICTURE, source->color);
    glUseProgram(pass->programs[which]);
    glUniform2f(glGetUniformLocation(pass->programs[which], "u_setting"), (float)setting.x,
                (float)setting.y);
    glBindVertexArray(pass->no_layout);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    gl_bind_texture(UNIT_PICTURE, 0);
}

static void make_glow(VectorPass *pass, const VectorScene *scene, Vec2 size) {
    TargetDesc desc = {int_max((int)(size.x * GLOW_ROWS / size.y), 1), GLOW_ROWS, .color = true};
    target_use(&pass->glows[0], desc);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    draw_all(pass, scene, size, GLOW_ROWS / size.y, true);
    glDisable(GL_BLEND);
    target_use(&pass->glows[1], desc);
    cover_with(pass, VECTOR_BLUR, &pass->glows[0], vec2(1.0 / desc.width, 0));
    target_use(&pass->glows[0], desc);
    cover_with(pass, VECTOR_BLUR, &pass->glows[1], vec2(0, 1.0 / desc.height));
}

void vector_pass_draw(VectorPass *pass, const VectorScene *scene, GLuint framebuffer, int width,
                      int height, Error *error) {
    if (!prepare(pass, error))
        return;
    if (scene->glow > 0)
        make_glow(pass, scene, vec2(width, height));
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, width, height);
    Color backdrop = scene->backdrop;
    if (backdrop.a > 0) {
        glClearColor((float)color_to_srgb(backdrop.r), (float)color_to_srgb(backdrop.g),
                     (float)color_to_srgb(backdrop.b), 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    draw_all(pass, scene, vec2(width, height), 1, false);
    if (scene->glow > 0) {
        glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE);
        cover_with(pass, VECTOR_SPILL, &pass->glows[0], vec2(scene->glow, 0));
    }
    mesh_cache_end_frame(&pass->cache);
}

void vector_pass_free(VectorPass *pass) {
    EACH_OF (program, &pass->programs[0], VECTOR_PROGRAMS)
        glDeleteProgram(*program);
    glDeleteVertexArrays(1, &pass->no_layout);
    target_free(&pass->glows[0]);
    target_free(&pass->glows[1]);
    mesh_cache_free(&pass->cache);
}
