#include "space/conic.h"

// Keeps its digits near 0, where the logarithm alone would not.
static double inverse_sinh(double x) {
    if (fabs(x) < 1e-3)
        return x * (1 - x * x * (1.0 / 6 - x * x * (3.0 / 40)));
    return copysign(maths_log(fabs(x) + sqrt(x * x + 1)), x);
}

static double time_at_anomaly(const Conic *conic, double anomaly) {
    return orbit_time_from_periapsis(conic->mu, conic->periapsis, conic->binding, anomaly);
}

static Vec3 plane_normal(Motion motion) {
    Vec3 up = vec3_unit(motion.position);
    return vec3_unit_or(vec3_cross(up, motion.velocity), vec3_tangent(vec3(0, 1, 0), up));
}

Conic conic_of(double mu, Motion motion) {
    double distance = maths_max(vec3_length(motion.position), 1e-9);
    double outward = vec3_dot(motion.position, motion.velocity);
    Vec3 momentum = vec3_cross(motion.position, motion.velocity);
    Conic conic = {mu, .normal = plane_normal(motion), .apoapsis = INFINITY, .period = INFINITY};
    conic.binding = 2 * mu / distance - vec3_dot(motion.velocity, motion.velocity);
    conic.eccentricity = vec3_distance(vec3_scale(vec3_cross(motion.velocity, momentum), 1 / mu),
                                       vec3_unit(motion.position));
    conic.periapsis = vec3_dot(momentum, momentum) / (mu * (1 + conic.eccentricity));
    double root = sqrt(fabs(conic.binding)), anomaly = outward / mu;
    if (conic.binding > 0) {
        conic.apoapsis = 2 * mu / conic.binding - conic.periapsis;
        conic.period = orbit_period(mu, mu / conic.binding);
        anomaly = maths_atan2(root * outward, mu - conic.binding * distance) / root;
    } else if (conic.binding < 0) {
        anomaly = inverse_sinh(root * outward / (mu * conic.eccentricity)) / root;
    }
    conic.since_periapsis = time_at_anomaly(&conic, anomaly);
    return conic;
}

// Until the next moment that is `after` seconds after a periapsis.
static double time_until(const Conic *conic, double after) {
    double wait = after - conic->since_periapsis;
    return wait >= 0 ? wait : wait + conic->period;
}

double conic_time_to_periapsis(const Conic *conic) {
    return time_until(conic, 0);
}

double conic_time_to_apoapsis(const Conic *conic) {
    return time_until(conic, conic->period / 2);
}

// `way` is 1 for rising and -1 for sinking.
static double time_to_cross(const Conic *conic, double radius, double way) {
    if (!(radius > conic->periapsis && radius < conic->apoapsis))
        return INFINITY;
    double half = sqrt((radius - conic->periapsis) / (2 * conic->mu * conic->eccentricity));
    double root = sqrt(fabs(conic->binding));
    if (conic->binding != 0)
        half = (conic->binding > 0 ? maths_asin(root * half) : inverse_sinh(root * half)) / root;
    return time_until(conic, way * time_at_anomaly(conic, 2 * half));
}

double conic_time_to_rise(const Conic *conic, double radius) {
    return time_to_cross(conic, radius, 1);
}

double conic_time_to_sink(const Conic *conic, double radius) {
    return time_to_cross(conic, radius, -1);
}

BurnAxes conic_burn_axes(Motion motion) {
    Vec3 normal = plane_normal(motion);
    Vec3 prograde = vec3_unit_or(motion.velocity, vec3_cross(normal, vec3_unit(motion.position)));
    return (BurnAxes){prograde, normal, vec3_cross(prograde, normal)};
}

Vec3 conic_burn_vector(Motion motion, Vec3 burn) {
    BurnAxes axes = conic_burn_axes(motion);
    return vec3_along(vec3_along(vec3_scale(axes.prograde, burn.x), axes.normal, burn.y),
                      axes.radial, burn.z);
}
