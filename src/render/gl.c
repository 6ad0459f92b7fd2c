#include "render/gl.h"

#include "base/memory.h"

static const char *const SAMPLERS[UNIT_SCRATCH] = {
    "u_atlas", "u_noise", "u_sunlight", "u_sky", "u_shadow", "u_picture", "u_depth", "u_bloom",
};
static const char *const BLOCKS[BLOCK_COUNT] = {"Frame", "Globe", "Draw"};

static bool attach(GLuint program, GLenum kind, const char *defines, const Span *const *parts,
                   Error *error) {
    Buffer source = {0};
    buffer_print(&source, "#version 300 es\nprecision highp float;\nprecision highp int;\n%s%s",
                 kind == GL_VERTEX_SHADER ? "#define VERTEX\n#define VARYING out\n"
                                          : "#define FRAGMENT\n#define VARYING in\n",
                 defines);
    for (int i = 0; parts[i]; i++)
        buffer_print(&source, "\n#line 1 %d\n%s", i, parts[i]->data);
    GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &(const char *){source.data}, NULL);
    glCompileShader(shader);
    buffer_free(&source);

    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    char log[800] = "";
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled ||
           error_set(error, ERROR_SYSTEM, NULL, 0, "the graphics driver refused a shader: %s", log);
}

static bool link_program(GLuint program, Error *error) {
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    char log[800] = "";
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    return linked ||
           error_set(error, ERROR_SYSTEM, NULL, 0, "the graphics driver refused a shader: %s", log);
}

GLuint gl_program(const char *defines, const Span *const *parts, Error *error) {
    GLuint program = glCreateProgram();
    if (!attach(program, GL_VERTEX_SHADER, defines, parts, error) ||
        !attach(program, GL_FRAGMENT_SHADER, defines, parts, error) ||
        !link_program(program, error)) {
        glDeleteProgram(program);
        return 0;
    }
    glUseProgram(program);
    for (int unit = 0; unit < COUNT_OF(SAMPLERS); unit++)
        glUniform1i(glGetUniformLocation(program, SAMPLERS[unit]), unit);
    for (GLuint block = 0; block < BLOCK_COUNT; block++) {
        GLuint index = glGetUniformBlockIndex(program, BLOCKS[block]);
        if (index != GL_INVALID_INDEX)
            glUniformBlockBinding(program, index, block);
    }
    return program;
}

GLuint gl_texture(GLenum format, int width, int height, GLint filter) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    gl_bind_texture(UNIT_SCRATCH, texture);
    glTexStorage2D(GL_TEXTURE_2D, 1, format, width, height);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

void gl_bind_texture(Unit unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
}

void gl_attributes(const Attribute *attributes, int count, size_t stride, bool per_instance) {
    for (GLuint i = 0; i < (GLuint)count; i++) {
        const Attribute *a = &attributes[i];
        glEnableVertexAttribArray(i);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes offsets as pointers.
        const void *offset = (const void *)a->offset;
        glVertexAttribPointer(i, a->count, a->type, a->normalized, (GLsizei)stride, offset);
        glVertexAttribDivisor(i, per_instance);
    }
}

static GLuint attach_texture(const Target *target, GLenum attachment, GLenum format, GLint filter) {
    if (!format)
        return 0;
    GLuint texture = gl_texture(format, target->width, target->height, filter);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
    return texture;
}

void target_use(Target *target, int width, int height, GLenum color, GLenum depth) {
    if (target->width != width || target->height != height) {
        target_free(target);
        *target = (Target){.width = width, .height = height};
        glGenFramebuffers(1, &target->framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
        target->color = attach_texture(target, GL_COLOR_ATTACHMENT0, color, GL_LINEAR);
        target->depth = attach_texture(target, GL_DEPTH_ATTACHMENT, depth, GL_NEAREST);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, width, height);
}

void target_free(Target *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(1, &target->color);
    glDeleteTextures(1, &target->depth);
    *target = (Target){0};
}
