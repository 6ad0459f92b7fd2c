// Draws the meshes that can be seen, or that cast a shadow.
#include "render/painter.h"

#include "base/containers.h"

#define SWASH_HEIGHT 2.0 // metres over the sea that it wets or lights; see shaders/sea.glsl

// A mesh with a radius of so few pixels is simplified, and may move by so many, by quality.
enum { SMALL_PIXELS = 24 };
static const double LEEWAY_PIXELS[] = {1.8, 1.4, 1, 0.75};

unsigned solids_features(const Painter *painter, const GlobeView *view, Vec3 centre, double radius,
                         double bottom, bool dry) {
    double sea = view_sea_radius(view);
    unsigned features = view->features;
    if ((bottom > sea + SWASH_HEIGHT || (dry && features & WITH_SEA)) &&
        vec3_length(centre) + radius <
            horizon_of(vec3_length(view->eye), sea) + horizon_of(bottom, sea))
        features &= ~(unsigned)(WITH_SEA | WITH_FROZEN | WITH_MOLTEN);
    bool lit = features & WITH_SHADOWS;
    EACH_OF (light, &painter->scene->lights[0], painter->scene->light_count)
        lit |=
            vec3_distance(painter_offset(painter, light->position), centre) < light->reach + radius;
    return lit ? features : features & ~(unsigned)WITH_LIGHTS;
}

static double scale_of(const SceneMesh *mesh) {
    return mesh->scale > 0 ? mesh->scale : 1;
}

static void draw_mesh(Painter *painter, const Program *program, const SceneMesh *mesh) {
    Pose pose = {painter_offset(painter, mesh->pose.position), mesh->pose.rotation};
    program_set_model(program, matrix_of_pose(pose, scale_of(mesh)));
    glUniform4f(program->part, (float)mesh->shelter.cover, mesh->shelter.dry, 0, 0);
    glUniform4f(program->tint, mesh->tint.r, mesh->tint.g, mesh->tint.b, mesh->tint.a);
    int count = mesh->index_count > 0 ? mesh->index_count : mesh->mesh->index_count;
    double pixel = vec3_length(pose.position) * painter->lens.pixel / scale_of(mesh);
    double radius = mesh->mesh->radius;
    // Never so much that nothing is left of it.
    double leeway = radius < SMALL_PIXELS * pixel
                        ? maths_min(pixel * LEEWAY_PIXELS[painter->scene->quality], radius / 2)
                        : 0;
    painter->triangles +=
        mesh_cache_draw_mesh(&painter->cache, mesh->mesh, mesh->first_index, count, leeway);
}

static unsigned mesh_features(Painter *painter, const SceneMesh *mesh) {
    const GlobeView *view = &painter->views[0];
    MeshBounds box = mesh_cache_bind_mesh(&painter->cache, mesh->mesh);
    double scale = scale_of(mesh);
    Vec3 centre =
        painter_offset(painter, pose_to_parent(mesh->pose, vec3_scale(box.middle, scale)));
    Vec3 out = quat_rotate(quat_inverse(mesh->pose.rotation), vec3_sub(centre, view->centre));
    double bottom = vec3_length(out);
    for (int axis = 0; axis < 3; axis++)
        bottom -= fabs(vec3_unit(out).at[axis]) * box.half.at[axis] * scale;
    return solids_features(painter, view, centre, vec3_length(box.half) * scale, bottom,
                           mesh->shelter.dry);
}

// Behind the ball that is inside all of the globe's ground.
static bool is_behind_globe(const GlobeView *view, Vec3 offset, double radius) {
    double solid = view->globe->radii.low, eye = vec3_length(view->eye);
    double middle = vec3_distance(offset, view->centre);
    return eye > solid && middle > solid &&
           vec3_length(offset) - radius >
               horizon_of(eye, solid) + horizon_of(middle + radius, solid);
}

void solids_draw_meshes(Painter *painter, Range depths, Range altitudes, bool in_front) {
    Matrix clip = lens_matrix(&painter->lens, depths);
    const GlobeView *view = &painter->views[0];
    const Program *program = NULL;
    unsigned bound = 0;
    EACH_OF (mesh, painter->scene->meshes, painter->scene->mesh_count) {
        Vec3 offset = painter_offset(painter, mesh->pose.position);
        double radius = mesh->mesh->radius * scale_of(mesh);
        double altitude = vec3_distance(offset, view->centre) - view->globe->land.radius;
        if (altitude < altitudes.low || altitude >= altitudes.high || mesh->unseen ||
            mesh->in_front != in_front || !lens_sees(&painter->lens, depths, offset, radius) ||
            is_behind_globe(view, offset, radius))
            continue;
        unsigned features = mesh_features(painter, mesh);
        if (!program || features != bound)
            program = painter_use(painter, SHADER_MESH, features, &clip);
        bound = features;
        draw_mesh(painter, program, mesh);
    }
}

void solids_cast_shadows(Painter *painter, const Cascade *cascade) {
    const Program *program = painter_use(painter, SHADER_MESH_CASTER, 0, &cascade->matrix);
    EACH_OF (mesh, painter->scene->meshes, painter->scene->mesh_count)
        if (!mesh->in_front &&
            cascade_may_take(
                cascade, painter->views[0].globe->sun.direction,
                vec3_sub(painter_offset(painter, mesh->pose.position), cascade->centre),
                mesh->mesh->radius * scale_of(mesh)))
            draw_mesh(painter, program, mesh);
}
