#include "play/shipyard/camera.h"

#include "play/shipview/shipview.h"

// Metres. Just inside the renderer's far range, where depth is finest.
#define PLAN_DISTANCE 1400.0
#define ORBIT_VIEW (30 * DEGREE)
#define ORBIT_PER_POINT 0.008
#define LEAST_ZOOM 1.5
#define MOST_ZOOM 120.0
#define MOST_FITTED_ZOOM 36.0

static Quat turn_of(const YardCamera *camera) {
    if (!camera->orbits)
        return QUAT_IDENTITY;
    return quat_multiply(quat_around(vec3(0, 1, 0), camera->yaw),
                         quat_around(vec3(1, 0, 0), -camera->pitch));
}

// In cells.
static double orbit_distance(const YardCamera *camera) {
    return camera->height / camera->zoom / 2 / tan(ORBIT_VIEW / 2);
}

Vec3 camera_to_grid(const YardCamera *camera, double x, double y) {
    return vec3(camera->focus.x + (x - camera->width / 2) / camera->zoom,
                camera->focus.y - (y - camera->height / 2) / camera->zoom, 0);
}

Vec3 camera_to_screen(const YardCamera *camera, Vec3 point) {
    Vec3 seen = vec3_sub(point, camera->focus);
    double scale = camera->zoom;
    if (camera->orbits) {
        seen = quat_rotate(quat_inverse(turn_of(camera)), seen);
        scale /= 1 - seen.z / orbit_distance(camera);
    }
    return vec3(camera->width / 2 + seen.x * scale, camera->height / 2 - seen.y * scale, scale);
}

Extent camera_extent(const YardCamera *camera) {
    Int3 low = int3_floor(camera_to_grid(camera, 0, camera->height));
    Int3 high = int3_floor(camera_to_grid(camera, camera->width, 0));
    return (Extent){{low.x, low.y}, {high.x + 1, high.y + 1}};
}

void camera_pan(YardCamera *camera, double right, double down) {
    Vec3 to = vec3_along(camera->focus, quat_rotate(turn_of(camera), vec3(-right, down, 0)),
                         1 / camera->zoom);
    double most = BLUEPRINT_MAX_COORDINATE;
    camera->focus = vec3(maths_clamp(to.x, -most, most), maths_clamp(to.y, -most, most), 0);
}

void camera_orbit(YardCamera *camera, double right, double down) {
    camera->yaw -= right * ORBIT_PER_POINT;
    camera->pitch = maths_clamp(camera->pitch + down * ORBIT_PER_POINT, -85 * DEGREE, 85 * DEGREE);
}

void camera_zoom(YardCamera *camera, double factor, double x, double y) {
    double right = camera->orbits ? 0 : x - camera->width / 2;
    double down = camera->orbits ? 0 : y - camera->height / 2;
    camera_pan(camera, -right, -down);
    camera->zoom = maths_clamp(camera->zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    camera_pan(camera, right, down);
}

void camera_fit(YardCamera *camera, Extent extent, double width, double height) {
    if (extent.high.x == extent.low.x)
        extent = (Extent){{-4, -10}, {5, 11}};
    camera->focus =
        vec3((extent.low.x + extent.high.x) / 2.0, (extent.low.y + extent.high.y) / 2.0, 0);
    double zoom = maths_min(width / (extent.high.x - extent.low.x + 3),
                            height / (extent.high.y - extent.low.y + 3));
    camera->zoom = maths_clamp(zoom, LEAST_ZOOM, MOST_FITTED_ZOOM);
}

Scene camera_scene(const YardCamera *camera, double cell_size) {
    Scene scene = shipview_studio((ShipBounds){0}, 1, camera->orbits ? camera->yaw : 0,
                                  camera->orbits ? camera->pitch : 0);
    double distance = camera->orbits ? orbit_distance(camera) * cell_size : PLAN_DISTANCE;
    Pose focus = {vec3_scale(camera->focus, cell_size), turn_of(camera)};
    scene.camera = (Pose){pose_to_parent(focus, vec3(0, 0, distance)), focus.rotation};
    scene.field_of_view = 2 * maths_atan2(camera->height / camera->zoom / 2 * cell_size, distance);
    return scene;
}
