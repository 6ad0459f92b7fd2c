// A hole in a section's layout, through which a scene shows. The scene is drawn over the whole
// window, under the UI. Lengths are in the UI's points.
#pragma once

#include "editor/frame/editor.h"
#include "play/shipview/shipview.h"

// All-zero has not been laid out yet.
typedef struct Viewport {
    UiPlace place;
    Vec2 pointer;
    bool hovered;
    Key held; // the mouse button that went down in it, until it is let go
} Viewport;

// What one event did there.
typedef struct Handling {
    Key pressed, released;
    Vec2 dragged;
    double wheel;
} Handling;

// A box that takes the spare room of a row or, if it is given a height, the width of a column.
void viewport_open(Editor *editor, Viewport *viewport, const char *key, double height);
#define viewport_box(editor, viewport, key, height) \
    UI_WITHIN ((editor)->ui, viewport_open(editor, viewport, key, height))
Handling viewport_handle(Editor *editor, Viewport *viewport, const Event *event, bool for_ui);
// Turns a yaw and a pitch, in radians, as a drag asks.
void viewport_orbit(Vec2 dragged, double *yaw, double *pitch);

// The way through a point of the window, in the camera's own frame.
Vec3 viewport_sight(const Editor *editor, double field_of_view, Vec2 point);
// Turns a camera so that what was in the middle of the window is in the middle of the viewport.
Pose viewport_aim(const Editor *editor, const Viewport *viewport, Pose camera,
                  double field_of_view);
double viewport_aspect(const Viewport *viewport);
// shipview_studio, fitted to the viewport.
Scene viewport_studio(const Editor *editor, const Viewport *viewport, ShipBounds bounds, double yaw,
                      double pitch);
// Fills the window, for when there is no scene.
void viewport_clear(Renderer *renderer);

// These are pinned to the open viewport: a line at its foot, and words in its middle.
void viewport_hint(Editor *editor, const char *text);
void viewport_say(Editor *editor, const char *text, UiInk ink);
// A strip of controls over or under a viewport, which hides the scene.
void viewport_open_bar(Editor *editor, const char *key);
#define viewport_bar(editor, key) UI_WITHIN ((editor)->ui, viewport_open_bar(editor, key))
// One line of a short list of choices. End it with ui_close.
bool editor_open_chip(Editor *editor, const char *label, bool chosen, const char *tip);
// Tabs in a bar. Says whether another was chosen.
bool editor_tabs(Editor *editor, int *chosen, const char *const *labels, int count);
