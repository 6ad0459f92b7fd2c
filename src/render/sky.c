// All that has no mesh: stars, air, the sea's horizon, clouds, and globes too far off to have a
// shape.
#include "render/painter.h"

#include "base/color.h"

enum { STAR_COUNT = 7000, BAND_SEGMENTS = 96 };

#define GALAXY_TILT (58 * DEGREE)
#define CLOUD_TOP 1.4 // times the altitude of their base; see CLOUD_DEPTH in air.glsl

// Directions have no depth, so any range will do.
static const Range ANY_DEPTH = {0.5, 2};

static const Program *use_sky(Painter *painter, Shader shader, unsigned features) {
    Matrix clip = lens_matrix(&painter->lens, ANY_DEPTH);
    gl_draw_blended();
    glBindVertexArray(painter->no_layout);
    return painter_use(painter, shader, features, &clip);
}

static void draw_band(const Program *program, Vec3 axis, double from, double to) {
    int rings = (int)ceil((to - from) / (PI / 3));
    axis = vec3_unit(axis);
    glUniform3f(program->axis, (float)axis.x, (float)axis.y, (float)axis.z);
    glUniform4f(program->part, (float)from, (float)to, BAND_SEGMENTS, (float)rings);
    glDrawArrays(GL_TRIANGLES, 0, BAND_SEGMENTS * rings * 6);
}

// Broad day, low in thick air. Otherwise starlight_left in shaders/air.glsl decides for each star.
static bool day_hides_stars(const Painter *painter) {
    const GlobeView *view = &painter->views[0];
    const SceneGlobe *globe = view->globe;
    return view->altitude < globe->air.height * 0.3 && globe->air.density > 0.3 &&
           vec3_dot(vec3_unit(view->centre), globe->sun.direction) < -0.3 &&
           globe_daylight(painter, view) > 0.9;
}

void sky_draw_stars(Painter *painter) {
    if (day_hides_stars(painter))
        return;
    Quat turn = quat_multiply(painter->scene->stars, quat_around(vec3(1, 0, 0), GALAXY_TILT));
    Matrix model = matrix_of_pose((Pose){.rotation = turn}, 1);
    program_set_model(use_sky(painter, SHADER_STARS, 0), model);
    glDrawArrays(GL_POINTS, 0, STAR_COUNT);
    if (painter->scene->quality == QUALITY_LOW)
        return;
    const Program *galaxy = use_sky(painter, SHADER_GALAXY, 0);
    program_set_model(galaxy, model);
    draw_band(galaxy, quat_rotate(turn, vec3(0, 1, 0)), 0, PI);
}

// The angle from a globe's centre to the edge of a sphere about it. From inside, all the way round.
static double edge_angle(const GlobeView *view, double altitude) {
    double radius = view->globe->land.radius;
    return view->altitude > altitude ? asin((radius + altitude) / (radius + view->altitude)) : PI;
}

// The angle within which the globe hides the sky, whatever its ground does.
static double face_angle(const GlobeView *view) {
    const SceneGlobe *globe = view->globe;
    if (view->features & WITH_UNDERWATER)
        return 0;
    if (view->features & WITH_SEA)
        return edge_angle(view, globe->land.sea_level);
    // Coarse ground is cut inside the true surface.
    double core = globe->radii.low - globe->land.radius - maths_min(globe->radii.low * 0.03, 1e3);
    return maths_min(edge_angle(view, core), PI / 2);
}

void sky_draw_air(Painter *painter, const GlobeView *view) {
    double face = face_angle(view), height = view->globe->air.height;
    if (face > 0)
        draw_band(use_sky(painter, SHADER_DISC, view->features), view->centre, 0, face);
    bool nearest = view->features & WITH_NEAREST;
    if (!nearest && height <= 0)
        return;
    const Program *program = use_sky(painter, SHADER_SKY, view->features);
    // Bright air drowns what is behind it, but leaves a moon showing palely.
    if (!(view->features & WITH_UNDERWATER))
        glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ZERO, GL_ONE);
    draw_band(program, view->centre, face, nearest ? PI : edge_angle(view, height * 1.6));
}

static bool shows_clouds(const GlobeView *view) {
    return view->globe->air.height > 0 && view->globe->air.cloud > 0 &&
           !(view->features & WITH_UNDERWATER);
}

static void draw_cloud_band(Painter *painter, const GlobeView *view, const Program *program) {
    double base = globe_cloud_altitude(view->globe);
    if (view->altitude > base)
        glDisable(GL_DEPTH_TEST); // from here they are in front of all the ground
    // It starts a little low, since a small picture of it blurs at its edge.
    double from = view->altitude > base ? 0 : face_angle(view) - painter->lens.pixel * 6;
    draw_band(program, view->centre, maths_max(from, 0), edge_angle(view, base * CLOUD_TOP));
}

void sky_prepare_clouds(Painter *painter) {
    if (!shows_clouds(&painter->views[0]))
        return;
    int shrink = painter->scene->quality == QUALITY_LOW ? 4 : 2;
    target_use(&painter->clouds, (TargetDesc){painter->width / shrink + 1,
                                              painter->height / shrink + 1, .color = true});
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    const Program *program = use_sky(painter, SHADER_SMALL_CLOUDS, painter->views[0].features);
    glDisable(GL_BLEND);
    draw_cloud_band(painter, &painter->views[0], program);
}

void sky_draw_clouds(Painter *painter, const GlobeView *view) {
    if (!shows_clouds(view))
        return;
    gl_bind_texture(UNIT_PICTURE, painter->clouds.color);
    Shader shader = view->features & WITH_NEAREST ? SHADER_VEIL : SHADER_CLOUDS;
    draw_cloud_band(painter, view, use_sky(painter, shader, view->features));
}

void sky_draw_dot(Painter *painter, const GlobeView *view) {
    const SceneGlobe *globe = view->globe;
    Vec3 sight = vec3_unit(view->centre);
    double lit = 0.5 - 0.5 * vec3_dot(sight, globe->sun.direction);
    double size = globe->land.radius / vec3_length(view->centre);
    // Truly they would be far too faint, but a player should be able to point at where they go
    // next.
    float strength = (float)((0.5 + 2.5 * lit) * maths_clamp(pow(size * 2000, 0.25), 0.4, 1));
    Color tint =
        color_lerp(globe->palette.ground, globe->palette.sky, globe->air.height > 0 ? 0.4 : 0);
    tint = color_lerp(tint, (Color){1, 1, 1, 1}, 0.25);
    Vec3 place = vec3_along(painter->scene->camera.position, sight, 1e3);
    double radius = 1e3 * maths_max(painter->lens.pixel * 4.5, 0.009);
    SceneGlow dot = {
        place, place, radius, radius, {tint.r * strength, tint.g * strength, tint.b * strength, 0}};
    glows_draw(painter, &dot, 1, (Range){100, 2e3});
}
