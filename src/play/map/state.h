// The map's insides, for this folder and for tests.
#pragma once

#include "play/map/map.h"
#include "play/map/planner.h"

typedef enum Grip { GRIP_NONE, GRIP_NODE, GRIP_HANDLE } Grip;

// What the left button is holding.
typedef struct MapDrag {
    Grip grip;
    int handle;
    Point from, direction; // where the handle was taken, and the way that pulls it out
    Node node;             // as it was then
    Point last;            // of the pointer
} MapDrag;

struct OrbitMap {
    bool open, planning;
    bool hides[LAYER_COUNT];
    MapCamera camera;
    int framed_body; // the player's, when the camera was last set for them
    bool has_choice; // a body or a craft was clicked, and its card is up
    Subject choice;
    Planner planner;
    MapDrag drag;
    Controls orders; // for the next step

    bool charted; // `chart` is up to date
    Chart chart;
    OverlayQuad *pixels; // stb_ds array
};

const Chart *map_chart(Shell *shell);
// The node as it will be after the next step.
Node map_node(const Shell *shell);
void map_set_node(Shell *shell, Node node);
void map_choose(OrbitMap *map, Subject subject);
// The handle under a point, or -1.
int map_handle_at(const Chart *chart, Point at);
// Where a click would put the node.
bool map_path_at(const Chart *chart, Point at, double *time, Point *found);
void map_press(Shell *shell, Point at);
void map_drag(Shell *shell, Point to);
const char *map_name(const World *world, Subject subject);
