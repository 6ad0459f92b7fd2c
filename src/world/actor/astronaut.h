// The player on foot: their body, their view and their tools. The view is simulated, because the
// tools aim through it. Points and directions are in the ground frame of `body`.
#pragma once

#include "base/pose.h"
#include "physics/walker.h"
#include "rom/schema.h"
#include "world/nature/scatter.h"
#include "world/vessel/helm.h"

typedef enum Tool { TOOL_LASER, TOOL_CUTTER, TOOL_SPADE, TOOL_BUILDER, TOOL_COUNT } Tool;

// What the player asks for in one step.
typedef struct Controls {
    double forward, right;      // -1 to 1
    double look_right, look_up; // radians to turn the view by
    int zoom;                   // notches inward; one past the closest is first person
    bool face_view;             // turn the astronaut with the view; first person always does
    bool sprint, jump, dive;    // held; jump also swims up, and in the air works the jetpack
    bool fire, raise, level;    // held; the last two are the spade's, and `raise` removes blocks
    bool pick_tool;             // take out `tool`
    Tool tool;
    int next_block; // places onward in the builder's palette
    bool pump;      // held; works the refuelling pad that is at hand

    bool board;        // steps into the craft alongside, or out of it
    int warp;          // notches faster or slower; see WARP_RATES
    bool warp_to_node; // until just before the planned burn
    int take_control;  // the id of a craft, anywhere, to go aboard; 0 for none
    FlightControls flight;
} Controls;

enum { ZOOM_FIRST_PERSON = 0, ZOOM_DEFAULT = 3, ZOOM_FARTHEST = 10 };

typedef struct View {
    Vec3 heading; // unit, level with the ground
    double pitch; // radians above level
    int zoom;
    double boom;     // how far back the camera wants to be; it eases toward the zoom
    double distance; // how far from the head it is: less, when ground is in the way
} View;

typedef enum ToolStatus {
    TOOL_READY,        // not in use; see `aim`
    TOOL_SPINNING_UP,  // the laser, before it cuts
    TOOL_WORKING,      // changing the ground at `point`
    TOOL_OUT_OF_REACH, // in use, with nothing to work on within reach
    TOOL_END_OF_REACH, // the laser has bored as far as it can from here
    TOOL_HARVESTING,   // cutting or breaking its quarry, or burning a creature
    TOOL_NO_ROOM,      // in use, but the pack could not hold what the quarry gives
    TOOL_BLOCKED,      // in use on a structure or a building, which it cannot cut
} ToolStatus;

typedef struct Rock {
    int slot;     // its material; see world_material
    double depth; // under the natural surface
    bool rich;    // the heart of a vein, which yields double
} Rock;

// An animal or a guard.
typedef struct Sighted {
    const char *name; // NULL if there is none
    int id, ruin;     // the ruin's index plus one, or 0 for an animal
    Vec3 point;
    double health; // 0 to 1
    bool hostile, in_reach;
} Sighted;

// What the centre of the view points at. Worked out every step.
typedef struct Aim {
    bool hit;      // there is ground on the line, within reach or not
    bool in_reach; // of the tool held
    Vec3 point, normal;
    Rock rock;
    bool built;      // the point is on a structure, and not the ground
    bool building;   // the line meets one first, at `point`, and so there is no `hit`
    bool has_quarry; // a plant for the cutter, or a rock for the laser, within reach
    Growth quarry;
    Sighted creature; // for the laser
} Aim;

typedef struct ToolState {
    Tool held;
    ToolStatus status;
    double spin;    // the laser's, 0 to 1
    Vec3 point;     // the centre of the bite, unless READY
    Vec3 contact;   // where the beam meets the rock beyond that
    Vec3 direction; // the way the laser is boring
    double since_bite;
    double level_radius; // the height that the spade is levelling to; 0 when it is not
    double radius;       // the true size of the next bite
    double focus, heat;  // the laser's, 0 to 1
    Vec3 quarry_cell;    // of the growth that was last worked on,
    double progress;     // and how near that is to being taken, 0 to 1
    double pause;        // seconds before the laser may dig
    Aim aim;
    // Of the last step: how fast the laser cut, as a share of its usual speed, and what.
    double cutting;
    Rock cut;
    Yield freed[FORM_MAX_YIELDS]; // by a growth that was taken in it
    int freed_count;
} ToolState;

typedef struct Astronaut {
    int body;
    int aboard;    // the id of the craft that they fly, or 0; `body` and `walker` then follow it
    bool in_orbit; // on foot, above air and hills: the jetpack pushes every way
    Walker walker;
    Vec3 facing; // unit, level with the ground
    double hp;
    double shock;      // seconds before that starts to come back
    double jet_charge; // 0 to 1
    bool jetting, swimming, jump_held;
    double stride; // metres walked, for the gait
    View view;
    ToolState tool;
} Astronaut;

struct World;

extern const Schema ASTRONAUT_SCHEMA, WALKER_SCHEMA;

void astronaut_step(struct World *world, const Controls *controls);
Vec3 astronaut_up(const Astronaut *astronaut);
Vec3 astronaut_head(const struct World *world);
// A level unit vector, turned toward `goal` by no more than `most` radians.
Vec3 facing_turned(Vec3 facing, Vec3 goal, Vec3 up, double most);
// At the feet, facing -Z.
Pose astronaut_pose(const Astronaut *astronaut);
// Looking along -Z. Its centre is the line that the tools aim along.
Pose astronaut_camera(const struct World *world);
