#include "app/bench/large_game.h"

#include "base/random.h"
#include "field/brush.h"
#include "field/planet.h"
#include "play/tape/playback.h"

enum { TUNNEL_DIGS = 500, SETTLING_STEPS = 1800 };

static const double DIG_METRES = 2, DIG_PACE = 1, DEEPEST = 30, COLONY_METRES = 70,
                    CRAFT_PITCH = 16;

// On a spiral round the site, which gives each the same room.
static Vec3 berth(const World *world, int index) {
    const double golden_angle = 2.399963229728653;
    Vec3 up = vec3_unit(world->site), east = vec3_perpendicular(up);
    double metres = sqrt(COLONY_METRES * COLONY_METRES + index * CRAFT_PITCH * CRAFT_PITCH / PI);
    Vec3 axis = quat_rotate(quat_around(up, index * golden_angle), east);
    return planet_surface(ground_source(world->grounds[BODY_HOME]),
                          quat_rotate(quat_around(axis, metres / vec3_length(world->site)), up));
}

static void dig_tunnels(World *world, int digs, Random *random) {
    Ground *ground = world->grounds[BODY_HOME];
    Vec3 at = {0}, heading = {0};
    for (int i = 0; i < digs; i++) {
        if (i % TUNNEL_DIGS == 0)
            at = berth(world, i / TUNNEL_DIGS * 3);
        Vec3 up = vec3_unit(at);
        double depth = vec3_length(planet_surface(ground_source(ground), up)) - vec3_length(at);
        heading = vec3_along(heading, random_direction(random), 0.3);
        heading = vec3_unit(
            vec3_along(heading, up, 0.5 - (depth < DEEPEST / 4) - (depth < DEEPEST) / 2.0));
        at = vec3_along(at, heading, DIG_PACE);
        brush_apply(ground, (Brush){BRUSH_DIG, at, DIG_METRES});
    }
}

static void park(Vessel *vessel, Vec3 place) {
    Vec3 up = vec3_unit(place);
    vessel_place(vessel, (Pose){vec3_along(place, up, 0.5 - vessel->low.y),
                                quat_looking(vec3_perpendicular(up), up)});
    vessel->helm.sas = SAS_OFF;
}

// The craft that is flown goes above the traffic, since a close pass would end its warp.
static void put_in_orbit(const World *world, Vessel *vessel, bool flown, Random *random) {
    const Body *home = &world->system.bodies.items[BODY_HOME];
    double radius =
        floor_radius(home, FLOOR_RAILS) * (flown ? 2 : random_between(random, 1.2, 1.8));
    Vec3 up = random_direction(random);
    vessel->frame = (Frame){BODY_HOME, FRAME_ORBIT};
    vessel->body.pose.position = vec3_scale(up, radius);
    vessel->body.velocity =
        vec3_scale(vec3_tangent(random_direction(random), up), sqrt(home->mu / radius));
}

bool large_game_fill(const Bench *bench, LargeGame game, World *world, Error *error) {
    const ShipCatalogue *ships = &world->content->ships;
    int parked = bench_scaled(bench, game.parked), orbiting = bench_scaled(bench, game.orbiting);
    Random random = {(uint64_t)bench->seed};
    Astronaut astronaut = world->astronaut;
    dig_tunnels(world, bench_scaled(bench, game.digs), &random);
    for (int i = 0; i < parked + orbiting; i++) {
        const char *id = ships->ships.items[i % ships->ships.count].id;
        if (!world_launch(world, ship_catalogue_ship(ships, id), error))
            return false;
        Vessel *vessel = world_flown(world);
        vessel->clamped = false;
        rigid_wake(&vessel->body);
        if (i < parked)
            park(vessel, berth(world, i));
        else
            put_in_orbit(world, vessel, i + 1 == parked + orbiting, &random);
    }
    if (!game.aboard)
        world->astronaut = astronaut;
    for (int step = 0; parked > 0 && step < SETTLING_STEPS; step++)
        world_step(world, &(Controls){0});
    return true;
}

bool bench_perform(Shell *shell, const char *steps, Error *error) {
    Tape tape = {0};
    bool ok = tape_parse(&tape, span_of_text(steps), "bench", error) &&
              playback_feed(&(Playback){&tape}, shell, error);
    tape_free(&tape);
    shell_load(shell, false);
    shell_describe(shell);
    ui_draw(shell->ui, 1);
    return ok;
}
