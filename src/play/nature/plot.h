// One tile of plants and rocks, made ready to draw by a job.
#pragma once

#include "host/jobs.h"
#include "play/nature/budget.h"
#include "world/nature/wilds.h"

// Each species is grown this many times, so that neighbours differ in more than size.
enum { INDIVIDUALS = 2 };

typedef struct Plot {
    Job job;
    Scatter scatter;
    Int3 tile;
    double occluder;   // see SceneScatter
    uint64_t revision; // of the ground: every edit up to here shows
    Growth *growths;   // stb_ds arrays, in the same order
    SceneInstance *instances;
    ScenePlot scene;
} Plot;

// All that the scatter points to must outlive it.
Plot *plot_submit(Scatter scatter, Int3 tile, double occluder);
// Waits for its job. NULL is ignored.
void plot_destroy(Plot *plot);

// The rest is for the main thread, once the job is done.
void plot_follow_edits(Plot *plot);
// Draws the growth that is rooted in a cell at a share of its size.
void plot_resize(Plot *plot, Int3 cell, double share);
