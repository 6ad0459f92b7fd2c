#include "render/gl.h"

#include "base/memory.h"

static const char *const SAMPLERS[UNIT_SCRATCH] = {"u_atlas", "u_noise",  "u_shadow", "u_picture",
                                                   "u_image", "u_volume", "u_depth",  "u_fog",
                                                   "u_bloom", "u_daylit"};
static const char *const BLOCKS[BLOCK_COUNT] = {"Frame", "Globe"};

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

void gl_attribute(GLuint location, Attribute attribute, size_t stride, bool per_instance) {
    glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes offsets as pointers.
    const void *offset = (const void *)attribute.offset;
    glVertexAttribPointer(location, attribute.count, attribute.type, attribute.normalized,
                          (GLsizei)stride, offset);
    glVertexAttribDivisor(location, per_instance);
}

void gl_attributes(const Attribute *attributes, int count, size_t stride, bool per_instance) {
    for (int i = 0; i < count; i++)
        gl_attribute((GLuint)i, attributes[i], stride, per_instance);
}

void gl_draw_solid(void) {
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);
}

void gl_draw_blended(void) {
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_FALSE);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

static GLuint attach_storage(TargetDesc desc, GLenum attachment, GLenum format) {
    GLuint name = 0;
    if (desc.samples == 0) {
        // Depths can be filtered only as they are compared.
        bool exact = attachment == GL_DEPTH_ATTACHMENT && desc.depth == DEPTH_PLAIN;
        name = gl_texture(format, desc.width, desc.height, exact ? GL_NEAREST : GL_LINEAR);
        glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, name, 0);
        return name;
    }
    glGenRenderbuffers(1, &name);
    glBindRenderbuffer(GL_RENDERBUFFER, name);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, desc.samples, format, desc.width,
                                     desc.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, name);
    return name;
}

static void target_make(Target *target, TargetDesc desc) {
    *target = (Target){desc};
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    if (desc.color)
        target->color = attach_storage(desc, GL_COLOR_ATTACHMENT0, GL_RGBA8);
    if (desc.depth != DEPTH_NONE)
        target->depth = attach_storage(desc, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
    if (desc.depth == DEPTH_SHADOW)
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

void target_use(Target *target, TargetDesc desc) {
    TargetDesc old = target->desc;
    if (old.width != desc.width || old.height != desc.height || old.color != desc.color ||
        old.depth != desc.depth || old.samples != desc.samples) {
        target_free(target);
        target_make(target, desc);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, desc.width, desc.height);
}

void target_free(Target *target) {
    GLuint storage[] = {target->color, target->depth};
    glDeleteFramebuffers(1, &target->framebuffer);
    if (target->desc.samples > 0)
        glDeleteRenderbuffers(COUNT_OF(storage), storage);
    else
        glDeleteTextures(COUNT_OF(storage), storage);
    *target = (Target){0};
}
