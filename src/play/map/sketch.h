// Conics and dots, seen through the map's camera and laid flat in the window's points. Curves are
// cut only as finely as the screen can show, in doubles, so they are smooth at any zoom. Clicks are
// aimed at the result, so it needs no GL and is the same on every machine.
#pragma once

#include "render/overlay.h"
#include "space/path.h"

typedef struct Point {
    double x, y;
} Point;

typedef struct Ball {
    Vec3 centre;
    double radius;
} Ball;

typedef uint32_t Rgb; // 0xrrggbb, in sRGB

typedef struct Curve {
    Vec3 origin; // of the body that it falls round
    double mu;
    Coast start;
    double end_time;
    Rgb color;
    double width;
    double start_alpha, end_alpha;
    bool is_path; // so behind a globe it is dimmed, not left out
    bool pickable;
    bool is_ring; // it is one whole turn, and not pickable
} Curve;

// A straight piece of a pickable curve.
typedef struct Stretch {
    Point from, to;
    Range times;
    bool hidden;
} Stretch;

// Set the first four members, then draw. It owns its arrays.
typedef struct Sketch {
    Pose camera;
    double width, height;
    Ball *globes;       // stb_ds array: what lines can pass behind
    OverlayQuad *quads; // stb_ds array
    Stretch *stretches; // stb_ds array
} Sketch;

static inline double point_distance(Point a, Point b) {
    return vec3_length(vec3(a.x - b.x, a.y - b.y, 0));
}

static inline Point point_along(Point from, Point direction, double distance) {
    return (Point){from.x + direction.x * distance, from.y + direction.y * distance};
}

void sketch_clear(Sketch *sketch);
void sketch_free(Sketch *sketch);

// Points to a radian, at the middle of a window of this height.
double sketch_focal_length(double height);
// False if the place is behind the camera.
bool sketch_project(const Sketch *sketch, Vec3 place, Point *point);
// How many points a length at that place covers.
double sketch_size(const Sketch *sketch, Vec3 place, double metres);
// Whether a globe is in the way. What lies in or on one is hidden only on its far side.
bool sketch_hides(const Sketch *sketch, Vec3 place);

void sketch_curve(Sketch *sketch, const Curve *curve);
// A ball's outline or, from inside it, its equator.
void sketch_ball(Sketch *sketch, Ball ball, Rgb color, double alpha);
void sketch_line(Sketch *sketch, Point from, Point to, double width, Rgb color, double alpha);
// A border of 0 fills it. The quad may be changed until the next thing is drawn.
OverlayQuad *sketch_dot(Sketch *sketch, Point at, double radius, double border, Rgb color,
                        double alpha);

// The place on a pickable curve that is nearest to `near`, if any is within `reach`.
bool sketch_pick(const Sketch *sketch, Point near, double reach, double *time, Point *found);
