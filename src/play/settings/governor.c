#include "play/settings/governor.h"

#include "base/maths.h"

#define SLOW_FRAME_SECONDS 0.042
#define PATIENCE_SECONDS 8.0
// One long stall, such as a laptop's sleep, says nothing about the frame rate.
#define LONGEST_FRAME_SECONDS 0.5

Quality governor_suited(bool software_renderer, long screen_pixels) {
    return software_renderer               ? QUALITY_LOW
           : screen_pixels > 1920L * 1080L ? QUALITY_MEDIUM
                                           : QUALITY_HIGH;
}

Quality governor_quality(const Governor *governor, const Settings *settings) {
    int chosen = settings->quality == QUALITY_AUTOMATIC ? (int)governor->suited : settings->quality;
    if (governor->is_asked)
        chosen = (int)governor->asked;
    return (Quality)int_max(chosen - governor->lowered, QUALITY_LOW);
}

bool governor_observe(Governor *governor, const Settings *settings, double seconds) {
    if (governor->spent || governor_quality(governor, settings) == QUALITY_LOW)
        return false;
    seconds = maths_min(seconds, LONGEST_FRAME_SECONDS);
    governor->smoothed = maths_lerp(governor->smoothed, seconds, 0.1);
    governor->slow_for = governor->smoothed > SLOW_FRAME_SECONDS ? governor->slow_for + seconds : 0;
    governor->lowered = governor->spent = governor->slow_for >= PATIENCE_SECONDS;
    return governor->lowered;
}
