#include "ship/rating.h"

ShipCatalogue ship_catalogue_at_home(const ShipCatalogue *catalogue, const System *system,
                                     double pad_radius) {
    const Body *home = &system->bodies.items[BODY_HOME];
    ShipCatalogue rated = *catalogue;
    ShipRules *rules = &rated.rules;
    pad_radius = maths_max(pad_radius, home->land.radius - home->land.relief);
    double weight = body_gravity(home, pad_radius) / rules->rated_gravity;
    rules->thrust_scale *= weight;
    // A tank lasts for the same share of a low orbit.
    rules->pace *= sqrt(weight * rules->rated_radius / pad_radius);
    rules->parachute_scale *= weight;
    if (home->air.height > 0 && home->air.density > 0) {
        double thinness = rules->rated_air_density / home->air.density;
        // A parachute comes down at the same speed, and the climb through the air costs the same.
        rules->parachute_scale *= thinness;
        double left = maths_max(1 - (pad_radius - home->land.radius) / home->air.height, 0.5);
        rules->drag_scale *= thinness * rules->rated_air_height / (home->air.height * left * left);
    }
    return rated;
}
