// Scalar maths that gives the same bits on every machine. libm's sin, exp and their kin differ
// between platforms, so the simulation uses these; sqrt, floor, fmod and fabs are exact and safe.
#pragma once

#include <math.h>

#define PI 3.14159265358979323846
#define TAU (2 * PI)
#define DEGREE (PI / 180)

typedef struct Range {
    double low, high;
} Range;

double maths_sin(double radians);
double maths_cos(double radians);
double maths_atan2(double y, double x);
// Both clamp their argument to [-1, 1].
double maths_asin(double sine);
double maths_acos(double cosine);
double maths_exp(double x);
double maths_log(double x);
// For a positive base.
double maths_pow(double base, double exponent);

static inline double maths_min(double a, double b) {
    return a < b ? a : b;
}

static inline double maths_max(double a, double b) {
    return a > b ? a : b;
}

static inline double maths_clamp(double x, double low, double high) {
    return maths_min(maths_max(x, low), high);
}

static inline double maths_lerp(double from, double to, double t) {
    return from + (to - from) * t;
}

// 0 up to `from`, 1 from `to`, and an S-curve between.
static inline double maths_smoothstep(double from, double to, double x) {
    double t = maths_clamp((x - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

// Moves toward `goal` by at most `step`.
static inline double maths_approach(double x, double goal, double step) {
    return x + maths_clamp(goal - x, -step, step);
}

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int x, int low, int high) {
    return int_min(int_max(x, low), high);
}
