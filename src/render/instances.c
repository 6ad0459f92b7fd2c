// Draws the nearest globe's scatter. Each pass sorts what it can see into a batch for each mesh,
// and draws a batch in one call.
#include "render/painter.h"

enum { FIRST_ATTRIBUTE = 4, ATTRIBUTES = 3 };
// A kind has a batch for each level, and one more for the copies that may be in the camera's way.
// Only those pay for a shader that discards.
enum { NEAR_BATCH = KIND_LEVELS, KIND_BATCHES };

static const double SHRINKING = 0.15; // the last share of a reach, over which instances vanish
// Something smaller than this many of a shadow map's texels is not drawn into it.
static const double LEAST_CASTER_TEXELS = 14;
static const double LEAST_OBSTACLE_METRES = 1.2; // anything lower hides little
static const double WINDOW_METRES = 2.3;         // the radius of the one that instance.glsl opens

// As shaders/instance.glsl takes it.
typedef struct Copy {
    float place[3], height;
    float turn[4];
    float cover, dry, quirk, gust;
} Copy;

typedef struct Pass {
    Painter *painter;
    const GlobeView *view;
    Range depths;
    const Cascade *cascade; // if it is for a shadow map
    Lens lens;              // these three are in the globe's frame
    Vec3 sun, cascade_centre;
    double horizon;
} Pass;

static bool is_wanted(const Pass *pass, Vec3 offset, double radius) {
    if (!pass->cascade)
        return lens_sees(&pass->lens, pass->depths, offset, radius);
    return cascade_may_take(pass->cascade, pass->sun, vec3_sub(offset, pass->cascade_centre),
                            radius);
}

static bool may_be_in_the_way(const Pass *pass, Vec3 offset, double radius) {
    double along =
        maths_clamp(vec3_dot(offset, pass->lens.forward), 0, pass->painter->scene->clear_sight);
    return vec3_length(vec3_along(offset, pass->lens.forward, -along)) < radius + WINDOW_METRES;
}

static void consider(const Pass *pass, const ScenePlot *plot, const SceneInstance *instance,
                     double reach) {
    Vec3 place = instance_place(plot, instance), offset = vec3_sub(place, pass->view->eye);
    double distance = vec3_length(offset);
    if (distance > reach || distance > pass->horizon + instance->horizon || instance->size == 0)
        return;
    const SceneKind *kind = &pass->view->globe->scatter.kinds[instance->kind];
    double height =
        instance->height * instance->size * maths_min((reach - distance) / (reach * SHRINKING), 1);
    int cover = instance->paint >> PAINT_COVER_SHIFT & PAINT_COVER_MAX;
    if ((pass->cascade && (height < pass->cascade->texel * LEAST_CASTER_TEXELS || cover > 2)) ||
        !is_wanted(pass, offset, height * kind->levels[0].radius))
        return;
    int level = instance_level(instance, distance, pass->painter->scene->quality);
    if (pass->cascade)
        level = int_max(level, (int)(pass->cascade - pass->painter->cascades));
    else if (height > LEAST_OBSTACLE_METRES &&
             may_be_in_the_way(pass, offset, height * kind->levels[0].radius))
        level = NEAR_BATCH;
    // Gusts cross the ground as waves. The shader needs only the fraction of a wave.
    double gust = (place.x + place.y * 0.6 + place.z * 0.8) / 36;
    const float *turn = instance->turn;
    Copy copy = {{(float)offset.x, (float)offset.y, (float)offset.z},
                 (float)height,
                 {turn[0], turn[1], turn[2], turn[3]},
                 (float)cover / PAINT_COVER_MAX,
                 instance->paint & PAINT_DRY ? 1 : 0,
                 instance->quirk,
                 (float)(gust - floor(gust))};
    arrput(pass->painter->instances.batches[instance->kind * KIND_BATCHES + level], copy);
}

static void gather(const Pass *pass) {
    const SceneScatter *scatter = &pass->view->globe->scatter;
    InstancePass *instances = &pass->painter->instances;
    while (array_count(instances->batches) < scatter->kind_count * KIND_BATCHES)
        arrput(instances->batches, NULL);
    EACH_OF (each, scatter->plots, scatter->plot_count) {
        const ScenePlot *plot = *each;
        Vec3 offset = vec3_sub(plot->centre, pass->view->eye);
        if (!is_wanted(pass, offset, plot->radius))
            continue;
        double nearest = vec3_length(offset) - plot->radius;
        for (int source = 0; source < SCATTER_SOURCES; source++)
            for (int i = source ? plot->ends[source - 1] : 0;
                 i < plot->ends[source] && nearest < scatter->reaches[source]; i++)
                consider(pass, plot, &plot->instances[i], scatter->reaches[source]);
    }
}

static void draw_batch(Painter *painter, const Mesh *mesh, const Copy *copies) {
    painter->triangles += mesh->index_count / 3 * array_count(copies);
    mesh_cache_bind_mesh(&painter->cache, mesh);
    glBindBuffer(GL_ARRAY_BUFFER, painter->instances.buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof(Copy) * arrlen(copies), copies,
                 GL_STREAM_DRAW);
    for (GLuint i = 0; i < ATTRIBUTES; i++)
        gl_attribute(FIRST_ATTRIBUTE + i, (Attribute){4, GL_FLOAT, false, sizeof(float[4]) * i},
                     sizeof(Copy), true);
    glDrawElementsInstanced(GL_TRIANGLES, mesh->index_count, GL_UNSIGNED_INT, NULL,
                            array_count(copies));
}

static void draw_batches(const Pass *pass, Shader shader) {
    Painter *painter = pass->painter;
    const SceneGlobe *globe = pass->view->globe;
    Matrix clip = pass->cascade ? pass->cascade->matrix : lens_matrix(&painter->lens, pass->depths);
    const Program *program = NULL;
    for (int i = 0; i < globe->scatter.kind_count * KIND_BATCHES; i++) {
        const SceneKind *kind = &globe->scatter.kinds[i / KIND_BATCHES];
        Copy *copies = painter->instances.batches[i];
        bool near = i % KIND_BATCHES == NEAR_BATCH;
        if (array_count(copies) == 0 || near != (shader == SHADER_INSTANCE_NEAR))
            continue;
        if (!program) {
            program = painter_use(painter, shader, pass->view->features, &clip);
            program_set_model(program, matrix_of_pose((Pose){.rotation = globe->pose.rotation}, 1));
        }
        glUniform4f(program->part, globe->air.height > 0 ? (float)kind->sway : 0,
                    (float)kind->facets, 0, 0);
        (kind->thin || pass->cascade ? glDisable : glEnable)(GL_CULL_FACE);
        draw_batch(painter, &kind->levels[near ? 0 : i % KIND_BATCHES], copies);
        array_clear(copies);
    }
}

static void draw(Painter *painter, Range depths, const Cascade *cascade) {
    const GlobeView *view = &painter->views[0];
    const SceneGlobe *globe = view->globe;
    const SceneScatter *scatter = &globe->scatter;
    if (scatter->plot_count == 0)
        return;
    Quat inward = quat_inverse(globe->pose.rotation);
    Pass pass = {painter,
                 view,
                 depths,
                 cascade,
                 painter->lens,
                 .sun = quat_rotate(inward, globe->sun.direction),
                 .cascade_centre = cascade ? quat_rotate(inward, cascade->centre) : vec3(0, 0, 0),
                 .horizon = scatter_horizon(scatter, vec3_length(view->eye))};
    pass.lens.right = quat_rotate(inward, pass.lens.right);
    pass.lens.up = quat_rotate(inward, pass.lens.up);
    pass.lens.forward = quat_rotate(inward, pass.lens.forward);
    gather(&pass);

    if (!painter->instances.buffer)
        glGenBuffers(1, &painter->instances.buffer);
    draw_batches(&pass, cascade ? SHADER_INSTANCE_CASTER : SHADER_INSTANCE);
    draw_batches(&pass, SHADER_INSTANCE_NEAR);
    (cascade ? glDisable : glEnable)(GL_CULL_FACE);
}

void instances_draw(Painter *painter, Range depths) {
    draw(painter, depths, NULL);
}

void instances_cast_shadows(Painter *painter, const Cascade *cascade) {
    draw(painter, (Range){0}, cascade);
}

void instances_free(InstancePass *instances) {
    array_each (batch, instances->batches)
        arrfree(*batch);
    arrfree(instances->batches);
    glDeleteBuffers(1, &instances->buffer);
}
