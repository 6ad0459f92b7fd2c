// Twenty ships of 200 parts, ten a side, each with a pilot, eight turrets and eleven crew.
#include "app/bench/bench.h"
#include "base/random.h"
#include "host/clock.h"
#include "world/battle/raiders.h"
#include "world/blocks/content.h"
#include "world/vessel/fleet.h"

enum { SHIPS = 20, PARTS = 200, SHOTS = 2000, WARM_STEPS = 150, STEPS = 240 };
enum { BAYS = 4, BAY_ROWS = 7, LEAST_PARTS_LOST = 50 };

static const double APART = 100, ABREAST = 45, SHOT_SPEED = 110, SHOT_DAMAGE = 28;

static void add_part(Blueprint *ship, const ShipCatalogue *catalogue, const char *id, int x, int y,
                     bool paired) {
    Placement placement = {ship_catalogue_part(catalogue, id), x, y};
    ship->parts.items[ship->parts.count++] = placement;
    if (paired)
        ship->parts.items[ship->parts.count++] = placement_mirrored(placement, 1);
}

static Blueprint *warship(World *world) {
    const ShipCatalogue *parts = &world->content->ships;
    Blueprint *ship = ARENA_NEW(&world->arena, Blueprint, 1);
    *ship = (Blueprint){"Warship", "", {ARENA_NEW(&world->arena, Placement, PARTS)}};
    add_part(ship, parts, "bridge", -1, 39, false);
    add_part(ship, parts, "quarters", -1, 35, false);
    add_part(ship, parts, "quarters", -1, 31, false);
    add_part(ship, parts, "generator", -1, 27, false);
    add_part(ship, parts, "large_engine", -1, -3, false);
    for (int tank = 0; tank < 3; tank++)
        add_part(ship, parts, "large_tank", -1, 9 * tank, false);
    for (int bay = 0; bay < BAYS; bay++) {
        add_part(ship, parts, "magazine", 2, bay * BAY_ROWS, true);
        add_part(ship, parts, "gun", 2, bay * BAY_ROWS + 3, true);
    }
    for (int cell = 0, rows = BAYS * BAY_ROWS + 2; ship->parts.count < PARTS; cell++)
        add_part(ship, parts, cell < 2 * rows ? "corridor" : "armour", 6 + cell / rows, cell % rows,
                 true);
    return ship;
}

// Two lines face each other along a high orbit.
static bool draw_up(World *world, const RaiderKind sides[2], Error *error) {
    while (array_count(world->vessels) > 0)
        fleet_remove(world, arrlast(world->vessels));
    array_clear(world->battle->shots);
    double radius = 3 * world->system.bodies.items[BODY_HOME].land.radius;
    Coast middle = raider_orbit_over(
        world, (Coast){BODY_HOME, world->time, {vec3(radius, 0, 0), vec3(0, 0, -1)}});
    for (int i = 0; i < SHIPS; i++) {
        Vessel *vessel =
            raider_spawn(world, &sides[i % 2], RAIDER_ACTIVE, middle, (i % 2 - 0.5) * APART, error);
        if (!vessel)
            return false;
        int file = i / 2 % 5 - 2, rank = i / 10;
        vessel->body.pose.position =
            vec3_add(vessel->body.pose.position, vec3(rank * ABREAST, file * ABREAST, 0));
    }
    return true;
}

// The turrets alone keep fewer in the air, and fewer still as they are shot off.
static void top_up(World *world, Random *random) {
    while (array_count(world->battle->shots) < SHOTS) {
        const RigidBody *mark = &world->vessels[random_int(random, 0, SHIPS - 1)]->body;
        Vec3 way = random_direction(random);
        Vec3 aim = vec3_along(mark->pose.position, random_direction(random), 8);
        double distance = random_between(random, 40, 200);
        ShipShot shot = {
            BODY_HOME,
            {vec3_along(aim, way, -distance), vec3_along(mark->velocity, way, SHOT_SPEED)},
            .life = 2,
            .damage = SHOT_DAMAGE,
            .penetration = 3};
        arrput(world->battle->shots, shot);
    }
}

static bool fight(Bench *bench, World *world, bool worst, Error *error) {
    RaiderKind sides[2] = {*raider_kind(world->content, "marauder")};
    sides[0].blueprint = warship(world);
    sides[1] = sides[0];
    sides[1].side = world->content->blocks->player_faction;
    bench->repeats = worst ? 1 : STEPS;
    while (bench_round(bench)) {
        if (!draw_up(world, sides, error))
            return false;
        Random random = {1};
        double total = 0, longest = 0;
        bench->count = 0;
        for (int step = -WARM_STEPS; step < STEPS; step++) {
            top_up(world, &random);
            double start = clock_cpu_seconds();
            world_step(world, &(Controls){0});
            double seconds = step < 0 ? 0 : clock_cpu_seconds() - start;
            total += seconds;
            longest = maths_max(longest, seconds);
            array_each (event, world->events)
                bench->count += step >= 0 && event->kind == HAPPENED_PART_LOST;
            if (array_count(world->vessels) < SHIPS)
                return error_set(error, ERROR_CONTENT, NULL, 0, "the ships did not last");
        }
        if (bench->count < LEAST_PARTS_LOST)
            return error_set(error, ERROR_CONTENT, NULL, 0, "only %.0f parts broke", bench->count);
        bench_charge(bench, worst ? longest : total);
    }
    return true;
}

static bool mean_step(Bench *bench, World *world, Error *error) {
    return fight(bench, world, false, error);
}

static bool worst_step(Bench *bench, World *world, Error *error) {
    return fight(bench, world, true, error);
}

static bool battle_mean(Bench *bench, Error *error) {
    return bench_in_solar(bench, mean_step, error);
}

static bool battle_worst(Bench *bench, Error *error) {
    return bench_in_solar(bench, worst_step, error);
}

const BenchRow BATTLE_BENCH[] = {
    {"battle.20", "parts broken in 4 s, each step timed", battle_mean},
    {"battle.worst", "parts broken in 4 s, the longest step", battle_worst},
    {0},
};
