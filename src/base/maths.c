// Each function shrinks its argument with an identity, then sums a power series until the terms
// fall below a double's precision.
#include "base/maths.h"

#include <stdbool.h>

// Constants in two pieces. The first has so few digits that its whole multiples are exact.
static const double HALF_PI_HEAD = 0x1.921fb544p0, HALF_PI_TAIL = 0x1.0b4611a626331p-34;
static const double LN2_HEAD = 0x1.62e42feep-1, LN2_TAIL = 0x1.a39ef35793c76p-33;

// 1 - x^2/(n(n+1)) + x^4/(n(n+1)(n+2)(n+3)) - ...: cos x for n = 1, and sin x / x for n = 2.
static double wave_series(double x, int n) {
    double sum = 1;
#pragma GCC unroll 9
    for (int k = n + 16; k >= n; k -= 2)
        sum = 1 - sum * (x * x * (1.0 / (k * (k + 1))));
    return sum;
}

static double sine_after(double radians, int quarter_turns) {
    if (!isfinite(radians))
        return NAN;
    double quarters = floor(radians * (2 / PI) + 0.5);
    double x = radians - quarters * HALF_PI_HEAD - quarters * HALF_PI_TAIL;
    int quadrant = ((int)(quarters - 4 * floor(quarters / 4)) + quarter_turns) & 3;
    double value = quadrant & 1 ? wave_series(x, 1) : x * wave_series(x, 2);
    return quadrant & 2 ? -value : value;
}

double maths_sin(double radians) {
    return sine_after(radians, 0);
}

double maths_cos(double radians) {
    return sine_after(radians, 1);
}

// x + x q/3 + x q^2/5 + ...: atan x for q = -x^2, and atanh x for q = x^2. Needs |x| < 0.2.
static double odd_series(double x, double q) {
    double sum = 0;
#pragma GCC unroll 12
    for (int k = 23; k >= 1; k -= 2)
        sum = 1.0 / k + q * sum;
    return x * sum;
}

double maths_atan2(double y, double x) {
    if (x == 0 && y == 0)
        return 0;
    bool steep = fabs(y) > fabs(x);
    double tangent = fabs(steep ? x / y : y / x);
    for (int halving = 0; halving < 2; halving++)
        tangent /= 1 + sqrt(1 + tangent * tangent);
    double angle = 4 * odd_series(tangent, -tangent * tangent);
    angle = steep ? PI / 2 - angle : angle;
    angle = x < 0 ? PI - angle : angle;
    return y < 0 ? -angle : angle;
}

double maths_asin(double sine) {
    sine = maths_clamp(sine, -1, 1);
    return maths_atan2(sine, sqrt((1 - sine) * (1 + sine)));
}

double maths_acos(double cosine) {
    cosine = maths_clamp(cosine, -1, 1);
    return maths_atan2(sqrt((1 - cosine) * (1 + cosine)), cosine);
}

double maths_exp(double x) {
    if (isnan(x))
        return x;
    x = maths_clamp(x, -800, 800);
    double doublings = floor(x / (LN2_HEAD + LN2_TAIL) + 0.5);
    double rest = x - doublings * LN2_HEAD - doublings * LN2_TAIL;
    double sum = 1;
#pragma GCC unroll 14
    for (int k = 14; k >= 1; k--)
        sum = 1 + sum * (rest * (1.0 / k));
    return ldexp(sum, (int)doublings);
}

double maths_log(double x) {
    if (!(x > 0) || isinf(x))
        return x == 0 ? -INFINITY : x > 0 ? x : NAN;
    int doublings;
    double mantissa = frexp(x, &doublings);
    if (mantissa < sqrt(0.5)) {
        mantissa *= 2;
        doublings--;
    }
    double ratio = (mantissa - 1) / (mantissa + 1);
    return doublings * LN2_HEAD + (2 * odd_series(ratio, ratio * ratio) + doublings * LN2_TAIL);
}

double maths_pow(double base, double exponent) {
    return maths_exp(exponent * maths_log(base));
}
