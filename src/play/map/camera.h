// The map's camera. It circles a body or a craft on the stars' axes, and eases once a step.
#pragma once

#include "world/world.h"

// A craft if `vessel` is set, and otherwise a body, which may be the star.
typedef struct Subject {
    int body, vessel;
} Subject;

typedef struct MapCamera {
    Subject focus;     // a craft's `body` is the one that it is near
    double yaw, pitch; // radians; pitch is above the plane of the system
    double distance, wanted_distance;
    bool fits_path; // it zooms by itself, until the player moves it
    Vec3 pan;
    Vec3 glide; // what is left of the way from the last focus
} MapCamera;

static inline bool subject_equal(Subject a, Subject b) {
    return a.vessel == b.vessel && (a.vessel || a.body == b.body);
}

// Where it is now, from the centre of the body `from`.
Vec3 subject_place(const World *world, Subject subject, int from);

// Shows the player and their orbit, round the body that they are near.
MapCamera map_camera_frame(const World *world);
void map_camera_focus(MapCamera *camera, const World *world, Subject subject);
void map_camera_turn(MapCamera *camera, double right, double up);
// In radians of the view.
void map_camera_pan(MapCamera *camera, double right, double up);
void map_camera_zoom(MapCamera *camera, double notches_in);
// It does not refit while something is gripped, which would slide from under the pointer.
void map_camera_step(MapCamera *camera, const World *world, bool gripped);
// In the ORBIT frame of `focus.body`.
Pose map_camera_pose(const MapCamera *camera, const World *world);
