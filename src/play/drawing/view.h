// All that shows a drawn map and is not part of its state: the game's `view` while it is on one.
#pragma once

#include "play/drawing/relief.h"
#include "play/session/shell.h"

typedef struct DrawingView {
    DrawingWorld *world;
    bool shown;
    DrawingCamera camera;
    CameraShot drawn; // in the last picture
    Sparks sparks;
    Inks inks;
    Relief relief;
    VectorMesh stars, marks; // made for each picture
    double *struck;          // stb_ds array: the tick at which each thing was last hit
    double opened;           // the tick at which it was made, or the ship last waited
    int ships_lost;          // before then
    double meltdown;         // and at which the countdown ran out
    double next_look;        // at the files, on the machine's clock
    Error broken;            // why a drawing that was saved is not being played
} DrawingView;

// From `drawn`, which the caller sets.
void drawing_view_draw(DrawingView *view, Renderer *renderer, Quality quality, double blend,
                       double scale);
void drawing_hud_describe(Shell *shell);
// The names and arrows that stand over places on the map.
void drawing_hud_describe_markers(Shell *shell);
