// Where each frame's time goes, by the wall clock.
#pragma once

#include "base/bytes.h"

typedef enum Bucket {
    BUCKET_INPUT,
    BUCKET_SIMULATION,
    BUCKET_TERRAIN,
    BUCKET_SCENE,
    BUCKET_UI,
    BUCKET_PRESENT, // waiting for the GPU and the screen
    BUCKET_COUNT,
} Bucket;

extern const char *const BUCKET_NAMES[BUCKET_COUNT];

// All in seconds.
typedef struct Profile {
    double lap_began;
    double frame[BUCKET_COUNT], recent[BUCKET_COUNT], total[BUCKET_COUNT];
    double slowest;
    int frames;
} Profile;

void profile_begin_frame(Profile *profile);
// Charges the time since the last lap to a bucket.
void profile_lap(Profile *profile, Bucket bucket);
// Counts the frame. One that is never ended is left out.
void profile_end_frame(Profile *profile);
double profile_sum(const double buckets[BUCKET_COUNT]);
void profile_report(const Profile *profile, Buffer *out);
