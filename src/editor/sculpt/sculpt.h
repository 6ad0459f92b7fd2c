// What the files of the Sculpt section share. Places are in the ground frame of the body in hand.
#pragma once

#include "editor/sculpt/clay.h"
#include "editor/viewport/orrery.h"

typedef enum SculptTool {
    SCULPT_ADD,
    SCULPT_CARVE,
    SCULPT_SMOOTH,
    SCULPT_FLATTEN,
    SCULPT_PAINT,
    SCULPT_PLACE, // from here on they handle props
    SCULPT_MOVE,
    SCULPT_TOOL_COUNT,
} SculptTool;

typedef struct Sculpt {
    Buffer chosen_map;
    const char *map, *ground; // files; the ground is NULL until the map is ready to be sculpted
    Form form;
    int trial_seed; // until then; 0 for the map's own

    Orrery *orrery; // NULL if there is none, or it cannot be made
    uint64_t serial, made_from;
    bool broken;
    int body;

    Viewport viewport;
    Vec3 focus, lit_at;
    double yaw, pitch, distance;
    Pose camera;
    bool aims; // the pointer is on the ground
    FieldHit aim;

    SculptTool tool;
    double radius, strength; // metres, and metres a second
    int slot;
    bool stroking;
    int stroke_steps;
    Vec3 stroke_start;
    BrickIndex *touched;
    Int3 *touched_places; // stb_ds array

    Arena prop_text;
    MapProp *props; // stb_ds array: the map's, in order
    UiList models;
    MapProp in_hand;
    int selected; // -1 for none
    bool dragging;
    Vec3 grip; // from the aim to the prop that is being dragged
} Sculpt;

// section.c. These are NULL and false unless there is a world.
const Body *sculpt_body(const Sculpt *sculpt);
// Whether what was sculpted on this body was made on the ground that it has now.
bool sculpt_fits(Editor *editor, const Sculpt *sculpt);
// Fixes the seed of the map, and gives it a file of ground.
void sculpt_begin(Editor *editor, Sculpt *sculpt);
int sculpt_seed(Editor *editor, const Sculpt *sculpt);

// camera.c
void sculpt_visit(Sculpt *sculpt, int body);
void sculpt_steer(Editor *editor, Sculpt *sculpt, Handling handling);
void sculpt_fly(Editor *editor, Sculpt *sculpt);
// Places the camera, and finds the ground under the pointer.
void sculpt_look(Editor *editor, Sculpt *sculpt);
Vec3 sculpt_sight(Editor *editor, const Sculpt *sculpt);

// strokes.c
void stroke_begin(Editor *editor, Sculpt *sculpt);
void stroke_step(Editor *editor, Sculpt *sculpt);
// Makes it a step of the history. It does nothing unless one has begun.
void stroke_end(Editor *editor, Sculpt *sculpt);

// props.c
void sculpt_props_read(Editor *editor, Sculpt *sculpt);
void sculpt_props_handle(Editor *editor, Sculpt *sculpt, Handling handling, Action action);
// Stands them in the world, with the one in hand.
void sculpt_props_show(Sculpt *sculpt);
void sculpt_props_describe(Editor *editor, Sculpt *sculpt);

// panel.c
void sculpt_describe(Editor *editor, Sculpt *sculpt);
// By so many notches.
void sculpt_resize_brush(Sculpt *sculpt, int notches);
