// What the stage keeps of one step of the world, so that frames can be drawn between two. It also
// holds the eased amounts that animation needs and the simulation does not. Places are in the
// ground frame of `body`.
#pragma once

#include "render/scene.h"
#include "world/world.h"

// Each eases toward what the astronaut is doing. All but the first two run from 0 to 1.
typedef enum Easing {
    MOOD_SPEED, // metres a second over the ground
    MOOD_CLIMB, // metres a second upward
    MOOD_AIRBORNE,
    MOOD_SWIMMING,
    MOOD_JETTING,
    MOOD_AIMING,
    MOOD_LANDING,  // jumps up as the feet touch down
    MOOD_SWAPPING, // jumps up as the tool changes
    MOOD_DARKNESS,
    MOOD_COUNT,
} Easing;

typedef struct Moment {
    int body;
    double time;
    Pose camera, feet;
    Vec3 camera_shift;      // from where the world has it
    double camera_distance; // from the head
    Shelter camera_shelter, shelter;
    double gait;  // radians; a turn is two steps
    double rotor; // radians that the tool's rotor has turned
    double stride;
    bool grounded;
    double moods[MOOD_COUNT];
    ToolState tool;
    Vec3 target; // what the tool points at
} Moment;

// `before` is the moment a step earlier, or NULL to start afresh.
Moment moment_observe(const World *world, const Moment *before);
Moment moment_blend(const Moment *from, const Moment *to, double t);
// Poses in the scene's frame, which is the ground frame of `body`.
Pose moment_frame_pose(const Moment *moment, const World *world, Frame frame);
// Of its shape. It is run back along its motion from where the world has it, so that staging,
// docking and changes of frame leave nothing to go wrong between two steps.
Pose moment_vessel_pose(const Moment *moment, const World *world, const Vessel *vessel);
// Of the pilot's eyes, looking along the nose of the flown craft.
Pose moment_seat_pose(const Moment *moment, const World *world);
Shelter shelter_at(const World *world, int body, Vec3 point);

// Metres from one footfall to the next. Faster gaits take longer steps.
static inline double moment_step_length(double speed) {
    return 0.55 + 0.14 * speed;
}
