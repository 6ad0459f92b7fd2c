// Between the ground and orbit, both ways.
#include "career/flights.h"
#include "pilot/pilot.h"

static double lean_of(const Instruments *now) {
    return maths_acos(vec3_dot(quat_rotate(now->attitude, vec3(0, 1, 0)), now->up));
}

void pilot_climb_to_orbit(Pilot *pilot, double radius) {
    pilot_note(pilot, "climbing");
    Instruments now = pilot_reads(pilot);
    pilot_tap(pilot, ACTION_THROTTLE_FULL);
    if (now.situation == SITUATION_CLAMPED)
        pilot_tap(pilot, ACTION_STAGE);
    pilot_tap(pilot, ACTION_SAS_RADIAL_OUT);
    // From the pad, right is east.
    for (bool leant = false; now.conic.apoapsis < radius; now = pilot_reads(pilot)) {
        if (now.height > 10 && pilot_craft(pilot)->helm.sas != SAS_HOLD)
            pilot_tap(pilot, ACTION_SAS_HOLD);
        leant |= now.height > 10 && lean_of(&now) > 12 * DEGREE;
        pilot_hold(pilot, ACTION_YAW_RIGHT, now.height > 10 && !leant);
        if (now.thrust == 0)
            pilot_tap(pilot, ACTION_STAGE);
        pilot_step(pilot);
    }
    pilot_hold(pilot, ACTION_YAW_RIGHT, false);
    pilot_tap(pilot, ACTION_THROTTLE_CUT);
    pilot_note(pilot, "rounding the orbit");
    now = pilot_reads(pilot);
    double time = now.coast.time + conic_time_to_apoapsis(&now.conic);
    for (int round = 0; round < 3 && now.conic.periapsis < now.conic.apoapsis * 0.85; round++) {
        pilot_fly_node(pilot, pilot_rounding(pilot, time));
        now = pilot_reads(pilot);
        time = now.coast.time + 8;
    }
    pilot_require(pilot, now.situation == SITUATION_ORBITING, "it is not in orbit");
}

// The lowest and highest of the ground or sea, over a patch that the craft might drift across.
static Range heights_round(Pilot *pilot, Vec3 place, double metres) {
    enum { SPOKES = 8 };
    int body = pilot_craft(pilot)->frame.body;
    Vec3 up = vec3_unit(place);
    place = vec3_scale(up, pilot_body(pilot)->land.radius);
    Range heights = {INFINITY, -INFINITY};
    for (int i = 0; i < 2 * SPOKES; i++) {
        Vec3 way = quat_rotate(quat_around(up, TAU * i / SPOKES), vec3_perpendicular(up));
        double height = surface_radius(pilot->world, body,
                                       vec3_along(place, way, i < SPOKES ? metres : metres / 3));
        heights = (Range){maths_min(heights.low, height), maths_max(heights.high, height)};
    }
    return heights;
}

static bool is_near_cave_mouth(Pilot *pilot, Vec3 place) {
    int body = pilot_craft(pilot)->frame.body;
    Vec3 up = vec3_unit(place), across = vec3_perpendicular(up);
    place = vec3_scale(up, pilot_body(pilot)->land.radius);
    IntBox patch = {int3(-2, 0, -2), int3(2, 0, 2)};
    box_each (at, patch) {
        Vec3 way = vec3_unit(
            vec3_along(vec3_along(place, across, 4 * at.x), vec3_cross(across, up), 4 * at.z));
        Vec3 under = vec3_scale(way, surface_radius(pilot->world, body, way) - 1);
        if (field_distance(&pilot->world->fields[body], STOPS_BODIES, under).distance > 0)
            return true;
    }
    return false;
}

static double roughness(Pilot *pilot, Vec3 place) {
    Range heights = heights_round(pilot, place, 7);
    return heights.high - heights.low + (is_near_cave_mouth(pilot, place) ? 10 : 0);
}

// Less, the wider the open water.
static double dryness(Pilot *pilot, Vec3 place) {
    double sea = floor_radius(pilot_body(pilot), FLOOR_GROUND), metres = 3;
    while (metres < 60 && heights_round(pilot, place, metres).high < sea + 1e-6)
        metres += 3;
    return -metres;
}

// Whether another craft will come by, soon after this one has stopped there.
static bool is_in_the_way(Pilot *pilot, double time) {
    const World *world = pilot->world;
    Vec3 place = pilot_foresees(pilot, time).motion.position;
    array_each (other, world->vessels) {
        if (*other == pilot_craft(pilot) ||
            !frame_equal((*other)->frame, pilot_craft(pilot)->frame))
            continue;
        for (int second = 0; second < 20; second++) {
            Coast then = coast_until(&world->system, vessel_coast(world, *other), time + second,
                                     FLOOR_GROUND);
            if (vec3_distance(vec3_unit(then.motion.position), vec3_unit(place)) < 0.2)
                return true;
        }
    }
    return false;
}

// Stops dead over the best place on the next few turns, so as to fall straight onto it.
static void stop_over_best(Pilot *pilot, double (*badness)(Pilot *, Vec3)) {
    enum { PLACES = 300, TURNS = 4 };
    const System *system = &pilot->world->system;
    Instruments now = pilot_reads(pilot);
    Frame stars = {now.coast.body, FRAME_ORBIT}, ground = {now.coast.body, FRAME_GROUND};
    double least = INFINITY;
    Node best = {0};
    for (int i = 0; i < PLACES; i++) {
        double time = now.coast.time + 20 + now.conic.period * TURNS * i / PLACES;
        Vec3 place =
            frame_convert(system, pilot_foresees(pilot, time).motion, stars, ground, time).position;
        double bad = badness(pilot, place);
        if (bad < least && !is_in_the_way(pilot, time)) {
            least = bad;
            Vec3 rest = frame_convert(system, (Motion){place}, ground, stars, time).velocity;
            // A fall carries it ahead of the ground, so it starts a little behind.
            double lag = pilot_body(pilot)->land.radius / vec3_length(place);
            best = pilot_matching(pilot, time, vec3_scale(rest, sqrt(lag)));
        }
    }
    pilot_fly_node(pilot, best);
}

void pilot_land_on_legs(Pilot *pilot) {
    pilot_note(pilot, "choosing a landing site");
    stop_over_best(pilot, roughness);
    pilot_note(pilot, "landing");
    pilot_tap(pilot, ACTION_SAS_RADIAL_OUT);
    int touchdowns = pilot->heard[HAPPENED_TOUCHDOWN];
    for (Instruments now = pilot_reads(pilot);
         pilot->heard[HAPPENED_TOUCHDOWN] == touchdowns && now.situation != SITUATION_LANDED;
         now = pilot_reads(pilot)) {
        if (now.climb < -5 && pilot_craft(pilot)->helm.sas != SAS_RETROGRADE)
            pilot_tap(pilot, ACTION_SAS_RETROGRADE);
        Landing landing = instruments_landing(pilot->world, pilot_craft(pilot), &now);
        bool brake = now.climb < -1.2 && (landing.brake_in < 0.2 || now.height < 2);
        if (brake != (pilot_craft(pilot)->helm.throttle > 0))
            pilot_tap(pilot, brake ? ACTION_THROTTLE_FULL : ACTION_THROTTLE_CUT);
        pilot_wait(pilot, 0.04);
    }
    pilot_tap(pilot, ACTION_THROTTLE_CUT);
    pilot_wait(pilot, 8);
    Instruments now = pilot_reads(pilot);
    pilot_require(pilot, now.situation == SITUATION_LANDED && lean_of(&now) < 25 * DEGREE,
                  "it is not standing on its legs");
}

void pilot_take_a_walk(Pilot *pilot) {
    pilot_note(pilot, "walking");
    const World *world = pilot->world;
    const Astronaut *astronaut = &world->astronaut;
    const Vessel *craft = pilot_craft(pilot);
    pilot_tap(pilot, ACTION_BOARD);
    pilot_require(pilot, !astronaut->aboard, "the hatch did not open");
    pilot_hold(pilot, ACTION_FORWARD, true);
    while (!astronaut->walker.grounded || world_boardable(world))
        pilot_step(pilot);
    while (!world_boardable(world)) {
        Vec3 way = vec3_sub(craft->body.pose.position, astronaut->walker.position);
        double ahead = vec3_dot(way, astronaut->view.heading),
               right = vec3_dot(way, vec3_cross(astronaut->view.heading, astronaut_up(astronaut)));
        pilot_hold(pilot, ACTION_FORWARD, ahead > 0.5);
        pilot_hold(pilot, ACTION_BACK, ahead < -0.5);
        pilot_hold(pilot, ACTION_RIGHT, right > 0.5);
        pilot_hold(pilot, ACTION_LEFT, right < -0.5);
        pilot_hold(pilot, ACTION_JUMP, vec3_dot(way, astronaut_up(astronaut)) > 5);
        pilot_step(pilot);
    }
    pilot_tap(pilot, ACTION_BOARD);
    pilot_require(pilot, pilot_craft(pilot) == craft, "it boarded another craft");
}

void pilot_parachute(Pilot *pilot) {
    pilot_note(pilot, "coming down");
    pilot_require(pilot, vessel_has(pilot_craft(pilot), PART_PARACHUTE), "it has no parachute");
    while (pilot->heard[HAPPENED_CHUTES] == 0) {
        pilot_tap(pilot, ACTION_STAGE);
        pilot_wait(pilot, 0.5);
    }
    pilot_tap(pilot, ACTION_SAS_RETROGRADE);
    while (pilot_reads(pilot).situation > SITUATION_AFLOAT)
        pilot_warp_to(pilot, pilot->world->time + 2);
    pilot_wait(pilot, 5);
    // It may yet be rolling down a hill.
    for (int second = 0; second < 60 && !pilot_craft(pilot)->body.asleep; second++)
        pilot_wait(pilot, 1);
}

void pilot_splash_down(Pilot *pilot) {
    pilot_note(pilot, "choosing a sea");
    stop_over_best(pilot, dryness);
    pilot_parachute(pilot);
    pilot_require(pilot, pilot_reads(pilot).situation == SITUATION_AFLOAT, "it is not afloat");
}

// Near enough to be recovered, but clear of the buildings. Open water is as good as level ground.
static double homeliness(Pilot *pilot, Vec3 place) {
    double radius = pilot_body(pilot)->land.radius;
    double away =
        colony_distance(career_of(pilot->world), BODY_HOME, vec3_scale(vec3_unit(place), radius));
    return away < 80 || away > 1.5 * radius ? INFINITY : roughness(pilot, place);
}

void pilot_come_home(Pilot *pilot) {
    pilot_note(pilot, "choosing a way home");
    // Off the orbit first, or a prize that follows on it would run into a craft that stopped dead.
    pilot_fly_node(pilot, (Node){true, pilot->world->time + 30, vec3(1.5, 0, 0)});
    stop_over_best(pilot, homeliness);
    if (!pilot_craft(pilot)->helm.gear)
        pilot_tap(pilot, ACTION_GEAR);
    pilot->heard[HAPPENED_CHUTES] = 0;
    pilot_parachute(pilot);
}
