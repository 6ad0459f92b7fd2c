#include "ship/rating.h"

ShipCatalogue ship_catalogue_at_home(const ShipCatalogue *catalogue, const System *system) {
    const Body *home = &system->bodies.items[BODY_HOME];
    ShipCatalogue rated = *catalogue;
    ShipRules *rules = &rated.rules;
    double weight = body_gravity(home, home->land.radius) / rules->rated_gravity;
    rules->thrust_scale *= weight;
    // A tank lasts for the same share of a low orbit.
    rules->pace *= sqrt(weight * rules->rated_radius / home->land.radius);
    rules->parachute_scale *= weight;
    if (home->air.height > 0 && home->air.density > 0) {
        double thinness = rules->rated_air_density / home->air.density;
        // A parachute comes down at the same speed, and the climb through the air costs the same.
        rules->parachute_scale *= thinness;
        rules->drag_scale *= thinness * rules->rated_air_height / home->air.height;
    }
    return rated;
}
