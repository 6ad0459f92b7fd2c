// What stands round a flight: the pad and its clamps, the cockpit's frame, and the guides that show
// where to dock and where a fall ends.
#pragma once

#include "play/stage/props.h"

// All-zero has the clamps stowed.
typedef struct Fittings {
    double grip;   // of the clamps: 0 sunk in the pad, 1 holding
    double radius; // from the pad's middle to the hull that they hold
    bool falling;  // toward `impact`, in the astronaut's ground frame
    Vec3 impact;
} Fittings;

// Call after each step, which took `seconds`.
void fittings_observe(Fittings *fittings, const World *world, double seconds);
void props_add_fittings(Props *props, const Fittings *fittings, const StageContent *content,
                        const World *world, const Moment *moment, FlightView view);
