// What follows once everything is drawn: fog and bloom, each in a small picture of its own, and
// then one pass that lays them over the picture, smooths its edges and stretches it to the screen.
#include "render/painter.h"

static const int FOG_SHRINK[] = {0, 4, 2, 2}; // by quality

#define BLOOM_SPREAD 0.62F // each level's share of the next larger one
#define VIGNETTE 0.4

void finish_free(Finish *finish) {
    target_free(&finish->rough_fog);
    target_free(&finish->fog);
    for (int i = 0; i < BLOOM_LEVELS; i++)
        target_free(&finish->bloom[i]);
}

// How thick the mist is about the camera: 1 is a misty world's.
static double mist_of(const Painter *painter) {
    const GlobeView *view = &painter->views[0];
    const SceneGlobe *globe = view->globe;
    double open = 1 - maths_smoothstep(0.1, 0.7, painter->scene->shelter.cover);
    if (view->features & WITH_UNDERWATER)
        return 1;
    if (globe->air.height <= 0)
        return 0;
    // From above the hills, the shadow maps are too coarse for shafts, and the haze takes over.
    double over_peaks = view->altitude + globe->land.radius - globe->radii.high;
    return open * (0.35 + globe->air.cloud) * (1 - maths_smoothstep(10, 90, over_peaks));
}

static bool has_fog(const Painter *painter) {
    return painter->view_count > 0 && painter->views[0].features & WITH_SHADOWS;
}

static const Program *use_pass(Painter *painter, Shader shader, unsigned features, GLuint picture) {
    const Program *program = painter_use(painter, shader, features, &(Matrix){0});
    glUniform4f(program->part, (float)NEAR_SLICE.low, (float)NEAR_SLICE.high,
                (float)NEAR_DEPTHS.low, (float)NEAR_DEPTHS.high);
    glUniform4f(program->chunk, (float)FOG_SHRINK[painter->scene->quality],
                (float)painter->scene->bloom, (float)mist_of(painter),
                painter->view_count > 0 ? VIGNETTE : 0);
    gl_bind_texture(UNIT_PICTURE, picture);
    return program;
}

static void cover_target(void) {
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

static void draw_fog(Painter *painter) {
    Finish *finish = &painter->finish;
    const Lens *lens = &painter->lens;
    int shrink = FOG_SHRINK[painter->scene->quality];
    TargetDesc desc = {painter->width / shrink + 2, painter->height / shrink + 2, .color = true};
    Vec3 axes[] = {vec3_scale(lens->right, lens->tan_x), vec3_scale(lens->up, lens->tan_y),
                   lens->forward};
    Matrix sight = {0};
    for (int i = 0; i < 9; i++)
        sight.at[i / 3][i % 3] = (float)axes[i / 3].at[i % 3];

    gl_bind_texture(UNIT_DEPTH, painter->picture.depth);
    target_use(&finish->rough_fog, desc);
    program_set_model(use_pass(painter, SHADER_FOG, painter->views[0].features, 0), sight);
    cover_target();
    target_use(&finish->fog, desc);
    use_pass(painter, SHADER_FOG_BLUR, 0, finish->rough_fog.color);
    cover_target();
    gl_bind_texture(UNIT_FOG, finish->fog.color);
}

static void bloom_step(Painter *painter, Shader shader, GLuint from, int level, float share) {
    target_use(&painter->finish.bloom[level],
               (TargetDesc){(painter->width >> (level + 2)) + 1,
                            (painter->height >> (level + 2)) + 1, .color = true});
    glUniform4f(use_pass(painter, shader, 0, from)->tint, 0, 0, 0, share);
    cover_target();
}

static void draw_bloom(Painter *painter) {
    const Target *chain = painter->finish.bloom;
    // It reaches across the same share of a picture of any size.
    int levels = int_clamp((int)log2(painter->height / 40.0), 2, BLOOM_LEVELS);
    bloom_step(painter, SHADER_BLOOM_PICK, painter->picture.color, 0, 1);
    for (int level = 1; level < levels; level++)
        bloom_step(painter, SHADER_BLOOM, chain[level - 1].color, level, 1);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (int level = levels - 2; level >= 0; level--)
        bloom_step(painter, SHADER_BLOOM, chain[level + 1].color, level, BLOOM_SPREAD);
    glDisable(GL_BLEND);
    gl_bind_texture(UNIT_BLOOM, chain[0].color);
}

static void copy_picture(const Target *from, GLuint to, int width, int height, GLbitfield parts) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, from->desc.width, from->desc.height, 0, 0, width, height, parts,
                      height == from->desc.height ? GL_NEAREST : GL_LINEAR);
}

void finish_picture(Painter *painter, GLuint framebuffer, int width, int height) {
    const Scene *scene = painter->scene;
    // A processor has no time to spare for a second pass over the pixels.
    if (scene->quality == QUALITY_LOW && painter->software) {
        copy_picture(&painter->picture, framebuffer, width, height, GL_COLOR_BUFFER_BIT);
        return;
    }
    if (scene->quality >= QUALITY_HIGH) {
        TargetDesc plain = painter->samples.desc;
        plain.samples = 0;
        target_use(&painter->picture, plain);
        copy_picture(&painter->samples, painter->picture.framebuffer, plain.width, plain.height,
                     GL_COLOR_BUFFER_BIT | (has_fog(painter) ? GL_DEPTH_BUFFER_BIT : 0));
    }
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    glBindVertexArray(painter->no_layout);
    stopwatch_start(&painter->stopwatch, TIMED_FOG);
    if (has_fog(painter))
        draw_fog(painter);
    stopwatch_stop(&painter->stopwatch, TIMED_FOG);
    if (scene->quality > QUALITY_LOW && scene->bloom > 0)
        draw_bloom(painter);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, width, height);
    use_pass(painter, SHADER_FINISH, has_fog(painter) ? WITH_NEAREST : 0, painter->picture.color);
    cover_target();
}
