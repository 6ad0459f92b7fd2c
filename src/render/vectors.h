// Flat art with smooth edges and the glow of a vector screen, as plain data. A mesh is made once,
// for about one scale, and then drawn anywhere: its edges are widened in pixels as it is drawn.
#pragma once

#include "rom/svg/svg.h"

typedef struct VectorVertex {
    float x, y;
    float out_x, out_y; // it moves this far for each pixel that its edge is widened by
    float half_width;   // of its stroke; 0 in a fill
    float side;         // 0 where it is solid, 1 or -1 where it has faded away
    uint8_t color[4];   // sRGB, straight alpha
} VectorVertex;

// All-zero is empty. It owns both stb_ds arrays.
typedef struct VectorMesh {
    VectorVertex *vertices;
    uint32_t *indices;
    uint64_t serial; // names its copy on the GPU; 0 after any change
    double work;     // see contours_trapezoids
} VectorMesh;

// Strokes along contours. Nothing is drawn thinner than a pixel.
void vector_add_lines(VectorMesh *mesh, const Contours *lines, double width, SrgbColor color);
void vector_add_line(VectorMesh *mesh, Vec2 from, Vec2 to, double width, SrgbColor color);
// The outline of a stroke glows as a stroke does. One that is too tangled adds nothing, and gives
// false.
bool vector_add_fill(VectorMesh *mesh, const Contours *contours, bool even_odd, SrgbColor color,
                     bool is_stroke);
void vector_clear(VectorMesh *mesh);
void vector_free(VectorMesh *mesh);

typedef struct VectorDraw {
    VectorMesh *mesh;
    int first, count;            // of its indices
    Affine place;                // to pixels from the top left; it must scale both axes alike
    float opacity, flash;        // `flash` whitens it
    const SvgGradient *gradient; // multiplies its colours; may be NULL
    Affine gradient_space;       // from the mesh's units
} VectorDraw;

typedef struct VectorScene {
    const VectorDraw *draws; // back to front
    int draw_count;
    Color backdrop;  // with no alpha, what has been drawn already stays
    double hairline; // the width of the thinnest stroke, in pixels
    double glow;
} VectorScene;
