// The curves of a drawing, and the straight lines that stand in for them at a given fineness.
#pragma once

#include "base/containers.h"
#include "base/vec2.h"

enum { PATH_MOST_STEPS = 2000000 }; // parsing stops soon after so many

typedef enum PathVerb { PATH_MOVE, PATH_LINE, PATH_CURVE, PATH_CLOSE } PathVerb;

// Every curve is held as a cubic. A path starts with a move, and so does whatever follows a close.
typedef struct PathStep {
    PathVerb verb;
    Vec2 to, handles[2];
} PathStep;

typedef LIST(const PathStep) SvgPath;

// A run of points, no two neighbours of which are equal.
typedef struct Contour {
    int first, count;
    bool closed;
} Contour;

// All-zero is empty. It owns both stb_ds arrays.
typedef struct Contours {
    Vec2 *points;
    Contour *runs;
} Contours;

// These add to an stb_ds array of steps. Parsing returns where `d` stops making sense, or NULL.
const char *path_parse(const char *d, PathStep **steps);
void path_add_box(PathStep **steps, Box2 box, Vec2 corner_radii);
// Skips spaces and commas, and reads a number. If there is none it moves nothing.
bool path_read_number(const char **text, double *number);

// Adds the transformed path, nowhere farther than about `tolerance` from its curves.
void path_flatten(SvgPath path, Affine transform, double tolerance, Contours *out);
// The smallest box round the transformed path.
Box2 path_bounds(SvgPath path, Affine transform);

void contours_start(Contours *contours);
void contours_add(Contours *contours, Vec2 point);
void contours_close(Contours *contours);
void contours_transform(Contours *contours, Affine transform);
void contours_clear(Contours *contours);
void contours_free(Contours *contours);

// Its points in turn, the first coming again after the last.
static inline Vec2 contour_point(const Contours *contours, const Contour *run, int index) {
    return contours->points[run->first + (index < run->count ? index : index - run->count)];
}
