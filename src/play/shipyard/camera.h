// How the shipyard is looked at. Head on, the camera stands so far off that the grid is a true
// plan; in 3D it comes close and orbits. Places are in cells, and the screen is in points.
#pragma once

#include "play/shipyard/draft.h"
#include "render/scene.h"

typedef struct YardCamera {
    double width, height; // of the window
    Vec3 focus;           // in the middle of the window
    double zoom;          // points to a cell, at the focus
    bool orbits;
    double yaw, pitch;
} YardCamera;

// The point of the grid under a point of the screen, head on.
Vec3 camera_to_grid(const YardCamera *camera, double x, double y);
// The result's z is below zero for a point behind the camera.
Vec3 camera_to_screen(const YardCamera *camera, Vec3 point);
// The cells in sight, head on.
Extent camera_extent(const YardCamera *camera);

// Drags the picture by so many points.
void camera_pan(YardCamera *camera, double right, double down);
void camera_orbit(YardCamera *camera, double right, double down);
// Keeps what is under the point in its place.
void camera_zoom(YardCamera *camera, double factor, double x, double y);
// Shows all of `extent` in a space of this size in the middle of the window.
void camera_fit(YardCamera *camera, Extent extent, double width, double height);

// A lit scene with no meshes yet.
Scene camera_scene(const YardCamera *camera, double cell_size);
