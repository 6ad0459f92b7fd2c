// Sun shadows: three maps of growing size around the camera, side by side in one texture.
#include "render/painter.h"

static const int MAP_SIDES[] = {0, 768, 1280, 2048}; // by quality
static const double RADII[CASCADES] = {12, 44, 170}; // metres

// The grid of texels is pinned to a point of the ground this near. Pinned to a distant origin, it
// would race past as the sun moves.
#define PIN_SPACING 64.0

// From high up the maps grow, in steps so that they stay still in between.
static double growth(const GlobeView *view) {
    double over_peaks = view->altitude + view->globe->land.radius - view->globe->radii.high;
    return exp2(floor(log2(maths_max(over_peaks / 40, 1))));
}

static Cascade place_cascade(const Painter *painter, double radius, Vec3 pin) {
    Vec3 sun = painter->views[0].globe->sun.direction;
    Vec3 across = vec3_tangent(vec3(0, 1, 0), sun);
    Vec3 axes[2] = {across, vec3_cross(sun, across)};
    Cascade cascade = {
        .matrix.at[3][3] = 1,
        .centre = vec3_scale(painter->lens.forward, radius * 0.65),
        .radius = radius,
        .texel = 2 * radius / MAP_SIDES[painter->scene->quality],
    };
    for (int i = 0; i < 2; i++) {
        // Moving by whole texels keeps the edges of shadows from crawling.
        double middle = vec3_dot(cascade.centre, axes[i]);
        middle -= remainder(middle - vec3_dot(pin, axes[i]), cascade.texel);
        matrix_set_row(&cascade.matrix, i, vec3_scale(axes[i], 1 / radius), -middle / radius);
    }
    double depth = radius * 2;
    matrix_set_row(&cascade.matrix, 2, vec3_scale(sun, -1 / depth),
                   vec3_dot(cascade.centre, sun) / depth);
    return cascade;
}

void shadows_place(Painter *painter) {
    const GlobeView *view = &painter->views[0];
    Vec3 pin;
    for (int i = 0; i < 3; i++)
        pin.at[i] = -remainder(view->eye.at[i], PIN_SPACING);
    pin = quat_rotate(view->globe->pose.rotation, pin);
    double grown = painter->scene->globe_count > 0 ? growth(view) : 1;
    for (int i = 0; i < CASCADES; i++)
        painter->cascades[i] = place_cascade(painter, RADII[i] * (i > 0 ? grown : 1), pin);
}

void shadows_draw(Painter *painter) {
    int side = MAP_SIDES[painter->scene->quality];
    gl_bind_texture(UNIT_SHADOW, 0);
    target_use(&painter->shadows, (TargetDesc){side * CASCADES, side, .depth = DEPTH_SHADOW});
    gl_draw_solid();
    glClear(GL_DEPTH_BUFFER_BIT);
    glDepthRangef(0, 1);
    glDisable(GL_CULL_FACE);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(2, 2);
    for (int i = 0; i < CASCADES; i++) {
        glViewport(side * i, 0, side, side);
        ground_pass_cast_shadows(painter, &painter->cascades[i]);
        solids_cast_shadows(painter, &painter->cascades[i]);
        structures_cast_shadows(painter, &painter->cascades[i]);
        instances_cast_shadows(painter, &painter->cascades[i]);
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
    gl_bind_texture(UNIT_SHADOW, painter->shadows.depth);
}
