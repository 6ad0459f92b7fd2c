// What a pilot asks for, and how the controls of a craft stand. A craft's nose is +Y, its back +Z
// and its right +X.
#pragma once

#include "base/pose.h"

// In the order of their keys, 1 to 9 and 0. Near the ground, prograde and retrograde are over the
// ground.
typedef enum SasMode {
    SAS_OFF,
    SAS_HOLD,
    SAS_PROGRADE,
    SAS_RETROGRADE,
    SAS_NORMAL,
    SAS_ANTI_NORMAL,
    SAS_RADIAL_IN,
    SAS_RADIAL_OUT,
    SAS_DOCK, // faces a port toward the target's
    SAS_NODE, // along the planned burn
    SAS_AIM,  // where fixed guns must point to hit the target
    SAS_MODE_COUNT,
} SasMode;

// A planned burn, on the craft's path as it would coast.
typedef struct Node {
    bool planned;
    double time;
    Vec3 burn; // prograde, normal and radial, in metres a second
} Node;

// At most one is set; all-zero is none. The star cannot be a target.
typedef struct Target {
    int body, vessel;
} Target;

typedef enum TurretMode {
    TURRETS_FREE,     // fire at enemies by themselves
    TURRETS_TRACKING, // follow the target, and fire with the guns
    TURRETS_STOWED,   // point ahead, and fire with the guns
    TURRET_MODE_COUNT,
} TurretMode;

typedef struct Triggers {
    bool guns; // held
    bool missile;
} Triggers;

// One step's worth. What is not marked as held is a single press.
typedef struct FlightControls {
    double pitch, yaw, roll; // held, -1 to 1: nose up, nose right, and clockwise from behind
    Vec3 translate;          // held, -1 to 1 on each of the craft's axes; needs RCS
    double throttle;         // held, -1 to 1
    double transfer;         // held: 1 draws fuel from docked craft, -1 sends it to them
    bool full_throttle, cut_throttle;
    bool stage; // frees the clamps first
    bool toggle_sas, toggle_rcs, toggle_gear, toggle_panels, toggle_autodock, undock;
    SasMode sas;     // SAS_OFF picks nothing
    bool send_party; // to board the target
    bool set_node, set_target;
    Node node;
    Target target;
    Triggers triggers;
    bool next_enemy, next_turret_mode;
} FlightControls;

typedef struct Helm {
    double throttle;
    SasMode sas;
    Quat held; // the attitude that SAS_HOLD keeps, in the vessel's frame
    bool rcs, gear, panels, autodock;
    bool closing; // the autopilot is bringing it beside its target
    Target target;
    Node node;
    // What is left of the node's burn, on the stars' axes. It counts down as the engines fire, and
    // the node goes when it is done.
    Vec3 burn_left;
    bool burn_begun;
    TurretMode turrets;
} Helm;
