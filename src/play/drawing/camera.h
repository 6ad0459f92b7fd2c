// The camera of a drawn map. It follows the ship, looking a little ahead, and on a round map turns
// to keep the origin below.
#pragma once

#include "world/drawing/world.h"

typedef struct CameraShot {
    Vec2 centre;
    double angle;  // of the top of the picture, clockwise from the top of the page
    double height; // of what is in view, in units
} CameraShot;

typedef struct DrawingCamera {
    CameraShot now, before;
    Vec2 lead;    // from the ship to where it looks
    Vec2 follows; // where the ship was
    int notches;  // of the wheel; more is closer
    double shake; // in units
} DrawingCamera;

// Puts it on the ship at once.
void drawing_camera_cut(DrawingCamera *camera, const DrawingWorld *world);
void drawing_camera_step(DrawingCamera *camera, const DrawingWorld *world);
void drawing_camera_zoom(DrawingCamera *camera, int notches);
CameraShot drawing_camera_shot(const DrawingCamera *camera, double blend);
// From the map to a picture of that size, measured from its top left.
Affine drawing_camera_view(CameraShot shot, Vec2 size);
