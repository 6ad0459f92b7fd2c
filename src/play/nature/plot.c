#include "play/nature/plot.h"

static const double NEVER_HIDDEN_METRES = 50; // nearer than this, the eye may be under the occluder

static int source_of(const Plot *plot, const Growth *growth) {
    return growth_is_in_cave(growth)
               ? SOURCE_CAVES
               : (int)plot->scatter.flora->species.items[growth->species].form->tier;
}

static SceneInstance instance_of(const Plot *plot, const Growth *growth) {
    uint32_t quirks = growth->quirks;
    Quat turn = quat_multiply(quat_looking(vec3_perpendicular(growth->axis), growth->axis),
                              quat_normalize((Quat){0, (quirks & 0xFF) / 64.0 - 2, 0, 1}));
    Vec3 place = vec3_sub(growth->root, plot->scene.centre);
    double horizon = scatter_horizon(&(SceneScatter){.occluder = plot->occluder},
                                     vec3_length(growth->root) + growth->height);
    return (SceneInstance){
        .place = {(float)place.x, (float)place.y, (float)place.z},
        .turn = {(float)turn.x, (float)turn.y, (float)turn.z, (float)turn.w},
        .height = (float)growth->height,
        .size = !growth->uprooted,
        .horizon = (float)maths_max(horizon, NEVER_HIDDEN_METRES),
        .kind = (uint16_t)(growth->species * INDIVIDUALS + (int)((quirks >> 8) % INDIVIDUALS)),
        .paint = growth->paint,
        .quirk = (float)(quirks >> 16) / 0x10000,
    };
}

static void build(Job *job) {
    Plot *plot = (Plot *)job;
    Growth *found = scatter_tile(&plot->scatter, plot->tile);
    Vec3 low = vec3(INFINITY, INFINITY, INFINITY), high = vec3_scale(low, -1);
    array_each (growth, found) {
        low = vec3_min(low, growth->root);
        high = vec3_max(high, growth->root);
    }
    ScenePlot *scene = &plot->scene;
    scene->centre = found ? vec3_lerp(low, high, 0.5) : vec3(0, 0, 0);
    for (int source = 0; source < SCATTER_SOURCES; source++) {
        array_each (growth, found) {
            if (source_of(plot, growth) != source)
                continue;
            arrput(plot->growths, *growth);
            arrput(plot->instances, instance_of(plot, growth));
            scene->radius = maths_max(scene->radius, vec3_distance(growth->root, scene->centre) +
                                                         growth->height * 1.5);
        }
        scene->ends[source] = array_count(plot->instances);
    }
    scene->instances = plot->instances;
    arrfree(found);
}

Plot *plot_submit(Scatter scatter, Int3 tile, double occluder) {
    Plot *plot = MEMORY_NEW(Plot, 1);
    plot->scatter = scatter;
    plot->tile = tile;
    plot->occluder = occluder;
    plot->revision = ground_revision(scatter.ground);
    job_submit(&plot->job, build);
    return plot;
}

void plot_destroy(Plot *plot) {
    if (!plot)
        return;
    job_wait(&plot->job);
    arrfree(plot->growths);
    arrfree(plot->instances);
    memory_free(plot);
}

void plot_follow_edits(Plot *plot) {
    Ground *ground = plot->scatter.ground;
    if (scatter_follow_edits(ground, plot->tile, plot->growths, plot->revision))
        for (int i = 0; i < array_count(plot->growths); i++)
            plot->instances[i].size = !plot->growths[i].uprooted;
    plot->revision = ground_revision(ground);
}

void plot_resize(Plot *plot, Int3 cell, double share) {
    for (int i = 0; i < array_count(plot->growths); i++)
        if (int3_equal(plot->growths[i].cell, cell))
            plot->instances[i].size = plot->growths[i].uprooted ? 0 : (float)share;
}
