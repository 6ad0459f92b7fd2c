// Draws a world: streams its terrain, poses the astronaut and craft, and hands the renderer a
// scene. It only reads the world. Drawing needs a current GL context; creating, observing and
// streaming do not.
#pragma once

#include "render/quality.h"
#include "rom/rom.h"
#include "world/world.h"

typedef struct BlockLooks BlockLooks;
typedef struct EffectBook EffectBook;
typedef struct Renderer Renderer;
typedef struct StageContent StageContent;
typedef struct Stage Stage;
typedef struct Terrain Terrain;

#define STAGE_FIELD_OF_VIEW (60 * DEGREE) // from top to bottom

typedef enum FlightView { FLIGHT_VIEW_CHASE, FLIGHT_VIEW_COCKPIT, FLIGHT_VIEW_INSIDE } FlightView;

// What the player asks of the camera in one step of a flight.
typedef struct Glance {
    FlightView view;
    double right, up; // radians
    int zoom;         // notches inward
    bool steady;      // no shaking
} Glance;

// Reads the ROM's models and looks into its arena. NULL if that added an error to its problems.
const StageContent *stage_content_read(Rom *rom, const EffectBook *effects,
                                       const BlockLooks *blocks);

// The world and the content must outlive it.
Stage *stage_create(const World *world, const StageContent *content);
void stage_destroy(Stage *stage);

// For the next stage_observe. The view lasts until it is changed.
void stage_glance(Stage *stage, Glance glance);
FlightView stage_flight_view(const Stage *stage);
// Call after every world_step: frames are drawn between the last two states seen.
void stage_observe(Stage *stage);
// Starts afresh from the world as it is, through the astronaut's camera, with nothing to blend
// from.
void stage_cut(Stage *stage);
// Looks from a fixed pose in a body's ground frame, instead of through the astronaut's camera.
void stage_fix_camera(Stage *stage, int body, Pose camera);
// Until the next cut. The sun is drawn where the nearest globe sees it, which is wrong from afar.
void stage_hide_sun(Stage *stage);
// What a fixed camera shows of a ball where it meets the astronaut's ground. A radius of 0 is none.
void stage_show_ring(Stage *stage, Vec3 centre, double radius, Color color);
bool stage_camera_is_fixed(const Stage *stage);

// Call once a frame. Returns 0 to 1: how much of the terrain that is being built is ready.
double stage_stream(Stage *stage, Quality quality);
// Waits until the terrain is right for the camera.
void stage_settle(Stage *stage, Quality quality);
// NULL while the body is only a dot.
const Terrain *stage_terrain(const Stage *stage, int body);
// A line for the log on how far plants and rocks are drawn, if that has newly been chosen, or NULL.
const char *stage_report(Stage *stage, Arena *arena);

// Between renderer_begin and the overlay. `blend` runs from 0, the last state but one, to 1.
void stage_draw(Stage *stage, Renderer *renderer, Quality quality, double blend);
// Where a point in the astronaut's ground frame was in the last picture, from -1 to 1 with x right
// and y up. False if it was behind the camera; x and y then still point toward it.
bool stage_project(const Stage *stage, Vec3 point, double *x, double *y);
// Likewise for a point that moves with the flown craft: from its centre, on the stars' axes.
bool stage_project_from_craft(const Stage *stage, Vec3 offset, double *x, double *y);

// The views that `apsis shot --view` knows: "ground", "shore", "cave", "orbit"... Ends with NULL.
extern const char *const STAGE_VIEWS[];
// Puts the astronaut on a body, for the views to look around.
void stage_visit(Stage *stage, World *world, int body);
// Moves the astronaut, the clock or the camera to show one of them.
bool stage_arrange(Stage *stage, World *world, const char *view, Error *error);
