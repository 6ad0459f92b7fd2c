// Beams, flames and sparks, all in one call.
#include "render/painter.h"

#include "base/memory.h"

typedef struct GlowInstance {
    float from[4], to[4]; // and radii
    Color color;
    float puff[2];
} GlowInstance;

static const Attribute INSTANCE[] = {
    {4, GL_FLOAT, false, offsetof(GlowInstance, from)},
    {4, GL_FLOAT, false, offsetof(GlowInstance, to)},
    {4, GL_FLOAT, false, offsetof(GlowInstance, color)},
    {2, GL_FLOAT, false, offsetof(GlowInstance, puff)},
};

void glows_init(Painter *painter) {
    glGenVertexArrays(1, &painter->glow_layout);
    glGenBuffers(1, &painter->glow_buffer);
    glBindVertexArray(painter->glow_layout);
    glBindBuffer(GL_ARRAY_BUFFER, painter->glow_buffer);
    gl_attributes(INSTANCE, COUNT_OF(INSTANCE), sizeof(GlowInstance), true);
}

void glows_draw(Painter *painter, const SceneGlow *glows, int count, Range depths) {
    if (count == 0)
        return;
    GlowInstance *instances = MEMORY_NEW(GlowInstance, count);
    for (int i = 0; i < count; i++) {
        Vec3 from = painter_offset(painter, glows[i].from),
             to = painter_offset(painter, glows[i].to);
        instances[i] = (GlowInstance){
            {(float)from.x, (float)from.y, (float)from.z, (float)glows[i].from_radius},
            {(float)to.x, (float)to.y, (float)to.z, (float)glows[i].to_radius},
            glows[i].color,
            {(float)glows[i].billow, (float)glows[i].worn},
        };
    }
    Matrix clip = lens_matrix(&painter->lens, depths);
    painter_use(painter, SHADER_GLOW, 0, &clip);
    gl_draw_blended();
    glBindVertexArray(painter->glow_layout);
    glBindBuffer(GL_ARRAY_BUFFER, painter->glow_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof *instances * count, instances, GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 8, count);
    memory_free(instances);
}
