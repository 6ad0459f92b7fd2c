#include "play/session/profile.h"

#include "base/maths.h"
#include "host/clock.h"

#include <string.h>

const char *const BUCKET_NAMES[BUCKET_COUNT] = {"input", "simulation", "terrain",
                                                "scene", "ui",         "present"};

void profile_begin_frame(Profile *profile) {
    memset(profile->frame, 0, sizeof profile->frame);
    profile->lap_began = clock_seconds();
}

void profile_lap(Profile *profile, Bucket bucket) {
    double now = clock_seconds();
    profile->frame[bucket] += now - profile->lap_began;
    profile->lap_began = now;
}

void profile_end_frame(Profile *profile) {
    profile->frames++;
    double weight = maths_max(1.0 / profile->frames, 0.05);
    for (Bucket bucket = 0; bucket < BUCKET_COUNT; bucket++) {
        profile->total[bucket] += profile->frame[bucket];
        profile->recent[bucket] =
            maths_lerp(profile->recent[bucket], profile->frame[bucket], weight);
    }
    profile->slowest = maths_max(profile->slowest, profile_sum(profile->frame));
}

double profile_sum(const double buckets[BUCKET_COUNT]) {
    double sum = 0;
    for (Bucket bucket = 0; bucket < BUCKET_COUNT; bucket++)
        sum += buckets[bucket];
    return sum;
}

void profile_report(const Profile *profile, Buffer *out) {
    if (profile->frames == 0) {
        buffer_print(out, "No frames of play were drawn.\n");
        return;
    }
    double seconds = profile_sum(profile->total);
    buffer_print(out, "%d frames at %.1f a second: %.2f ms each, the slowest %.2f ms\n",
                 profile->frames, profile->frames / seconds, 1000 * seconds / profile->frames,
                 1000 * profile->slowest);
    for (Bucket bucket = 0; bucket < BUCKET_COUNT; bucket++)
        buffer_print(out, "  %-12s %8.2f ms\n", BUCKET_NAMES[bucket],
                     1000 * profile->total[bucket] / profile->frames);
}
