// Every body draws from a stream of its own, so an option that adds or reshapes one leaves the
// others alone. Figures are rounded as they are made, which keeps saves short and readable.
#include "space/generator.h"

#include "base/random.h"
#include "base/text.h"

enum { DIGITS = 5, MOST_REROLLS = 16, FINEST_HILL_VOXELS = 4, HILL_SIZE_IN_RELIEFS = 12 };

static const double WIDENING = 1.02;
// A sphere of influence leaves room to orbit: it is at least this many times its body's top.
static const double ROOM_TO_ORBIT = 2;

typedef struct Generator {
    Arena *arena;
    const SystemRules *rules;
    const SystemMap *map;
    const SystemOptions *options;
    System system;
    double scale; // of every length in the map
    Random random;
} Generator;

#define PICK(random, list) ((list).items[random_int(random, 0, (list).count - 1)])

// Powers of ten up to 10^22 are exact, so this gives the double nearest to a short decimal.
static double rounded(double x) {
    double least = 1, up = 1, down = 1;
    for (int digit = 1; digit < DIGITS; digit++)
        least *= 10;
    while (fabs(x) * up < least && up < 1e9)
        up *= 10;
    while (fabs(x) / down >= least * 10)
        down *= 10;
    return floor(x * up / down + 0.5) * down / up;
}

static double roll(Generator *generator, Range range) {
    return rounded(random_in(&generator->random, range));
}

static double roll_angle(Generator *generator) {
    return roll(generator, (Range){0, TAU});
}

static int roll_count(Generator *generator, Range range) {
    return random_int(&generator->random, (int)(range.low + 0.5), (int)(range.high + 0.5));
}

static void use_stream(Generator *generator, int planet, int moon) {
    uint64_t seed = hash_word(0, (uint64_t)generator->system.seed);
    generator->random = (Random){hash_word(hash_word(seed, (uint64_t)planet), (uint64_t)moon)};
}

static bool is_name_taken(const System *system, const char *name) {
    list_each (body, system->bodies)
        if (text_equal(body->name, name))
            return true;
    return false;
}

static const char *roll_name(Generator *generator) {
    const Syllables *syllables = &generator->map->names;
    Random random = {random_bits(&generator->random)};
    const char *name = NULL;
    for (int attempt = 0; attempt < MOST_REROLLS; attempt++) {
        const char *first = PICK(&random, syllables->first);
        const char *middle = PICK(&random, syllables->middle);
        const char *last = PICK(&random, syllables->last);
        name = text_format(generator->arena, "%s%s%s", first, middle, last);
        if (!is_name_taken(&generator->system, name))
            return name;
    }
    return text_format(generator->arena, "%s %d", name, generator->system.bodies.count);
}

static int roll_archetype(Generator *generator, const BodyRanges *ranges, int unlike) {
    int count = ranges->archetypes.count, first = random_int(&generator->random, 0, count - 1);
    for (int i = 0; i < count; i++)
        if (ranges->archetypes.items[(first + i) % count] != unlike)
            return ranges->archetypes.items[(first + i) % count];
    return unlike;
}

// They draw from the ground's own seed, so that they move nothing else in the system.
static void roll_landmarks(Landform *land, const TerrainRanges *terrain) {
    Random random = {(uint64_t)land->seed};
    // The smallest worlds need all their room for a colony.
    double room = maths_smoothstep(30, 150, land->radius);
    double relief = land->relief * room;
    land->mountains = rounded(random_in(&random, terrain->mountains) * relief);
    land->rivers = rounded(random_in(&random, terrain->rivers) * relief);
    land->ravines = rounded(random_in(&random, terrain->ravines) * relief);
    land->dunes = rounded(random_in(&random, terrain->dunes) * relief);
    land->caverns = rounded(random_in(&random, terrain->caverns) * sqrt(room));
}

static Landform roll_land(Generator *generator, const TerrainRanges *terrain, double radius) {
    Landform land = {.radius = radius, .core = rounded(terrain->core * radius)};
    land.seed = random_int(&generator->random, 0, SEED_MAX);
    land.voxel = maths_max(generator->map->voxel, ceil(radius * 100 / LAND_MAX_CELLS + 0.01) / 100);
    land.relief = rounded(maths_min(roll(generator, terrain->relief) * radius, LAND_MAX_RELIEF));
    double finest = FINEST_HILL_VOXELS * land.voxel;
    double broadest =
        maths_min(roll(generator, terrain->hill_size) * radius, HILL_SIZE_IN_RELIEFS * land.relief);
    land.hill_size = rounded(maths_max(broadest, finest));
    land.octaves = 1;
    while (land.octaves < LAND_MAX_OCTAVES && ldexp(land.hill_size, -land.octaves) >= finest)
        land.octaves++;
    land.roughness = roll(generator, terrain->roughness);
    land.ridges = roll(generator, terrain->ridges);
    land.terraces = roll(generator, terrain->terraces);
    land.craters = roll_count(generator, terrain->craters);
    double room = maths_min(0.95 * (radius - land.relief - land.core), LAND_MAX_CAVE_DEPTH);
    double caves = roll(generator, terrain->caves) * radius * generator->options->caves;
    land.cave_depth = rounded(maths_min(caves, room));
    roll_landmarks(&land, terrain);
    return land;
}

static void roll_air_and_sea(Generator *generator, Body *planet, bool home) {
    const SystemMap *map = generator->map;
    const SeaRanges *sea = &generator->rules->archetypes.items[planet->archetype].sea;
    Landform *land = &planet->land;
    if (!home && !random_chance(&generator->random, generator->options->air_odds))
        return;
    double height = roll(generator, map->air.height) * land->radius;
    planet->air.height =
        rounded(maths_clamp(height, home ? map->air.home_height : 0, AIR_MAX_HEIGHT));
    planet->air.density = roll(generator, map->air.density);
    planet->air.cloud = roll(generator, map->air.cloud);
    if (!home && !random_chance(&generator->random, sea->odds))
        return;
    land->sea = sea->frozen && !home ? SEA_FROZEN : SEA_LIQUID;
    land->sea_level =
        rounded(roll(generator, home ? map->home_sea_level : sea->level) * land->relief);
}

static void roll_spin(Generator *generator, Body *body) {
    const SpinRanges *spin = &generator->map->spin;
    double shortest = spin->low_orbits * orbit_period(body->mu, body->land.radius);
    body->day = ceil(maths_max(roll(generator, spin->day), shortest));
    body->tilt = rounded(roll(generator, spin->tilt) * DEGREE);
    body->tilt_heading = roll_angle(generator);
    body->spin_at_epoch = roll_angle(generator);
}

// A planet or a moon, lacking only air and the size of its orbit. `gravity` may be 0, for any.
static Body roll_body(Generator *generator, const BodyRanges *ranges, int parent, double radius,
                      double gravity, int unlike) {
    Body body = {.parent = parent, .kind = parent == BODY_STAR ? BODY_KIND_PLANET : BODY_KIND_MOON};
    body.name = roll_name(generator);
    body.archetype = roll_archetype(generator, ranges, unlike);
    radius = maths_clamp(radius, LAND_MIN_RADIUS, LAND_MAX_RADIUS);
    body.land =
        roll_land(generator, &generator->rules->archetypes.items[body.archetype].terrain, radius);
    double rolled_gravity = roll(generator, ranges->gravity);
    body.mu = rounded((gravity > 0 ? gravity : rolled_gravity) * radius * radius);
    roll_spin(generator, &body);
    body.orbit.eccentricity = roll(generator, (Range){0, ranges->eccentricity});
    body.orbit.inclination = roll(generator, (Range){0, ranges->inclination * DEGREE});
    body.orbit.node = roll_angle(generator);
    body.orbit.periapsis = roll_angle(generator);
    body.orbit.anomaly = roll_angle(generator);
    return body;
}

static double body_top(const Body *body) {
    return body->land.radius + maths_max(land_top(&body->land), body->air.height);
}

// The nearest and farthest that a body's sphere of influence gets from its parent's centre.
static Range sweep(const Body *body) {
    const Orbit *orbit = &body->orbit;
    double swing = orbit->semi_major * orbit->eccentricity + body->influence;
    return (Range){orbit->semi_major - swing, orbit->semi_major + swing};
}

// Gives a body the first orbit from `size` outward on which its sphere of influence stays outside
// `taken` and is at least `influence`. The map's ranges make both grow with the orbit.
static void place(const Generator *generator, Body *body, const Body *parent, double size,
                  double taken, double influence) {
    const LayoutRanges *layout = &generator->map->layout;
    double laplace_share = maths_pow(body->mu / parent->mu, 0.4);
    influence = maths_max(influence, ROOM_TO_ORBIT * body_top(body));
    do {
        body->orbit.semi_major = rounded(size);
        double natural =
            maths_max(laplace_share * size, layout->influence_radii * body->land.radius);
        body->influence = rounded(maths_min(natural, layout->influence_share * size));
        size *= WIDENING;
    } while (sweep(body).low <= taken || body->influence < influence);
}

static Body *add_body(Generator *generator, Body body) {
    Body *added = &generator->system.bodies.items[generator->system.bodies.count++];
    *added = body;
    return added;
}

static void add_star(Generator *generator) {
    const StarRanges *ranges = &generator->map->star;
    double scale = generator->scale * generator->options->star;
    Body star = {.kind = BODY_KIND_STAR, .parent = -1, .name = roll_name(generator)};
    star.light = PICK(&generator->random, ranges->colors);
    star.land.radius = rounded(maths_max(roll(generator, ranges->radius) * scale, LAND_MIN_RADIUS));
    star.mu = rounded(roll(generator, ranges->mu) * scale * scale);
    roll_spin(generator, &star);
    add_body(generator, star);
}

// A moon of the planet at `parent`, beyond `inner`, which is its last moon or the planet itself.
static Body roll_moon(Generator *generator, int parent, const Body *inner) {
    const SystemMap *map = generator->map;
    const Body *planet = &generator->system.bodies.items[parent];
    double radius = maths_min(roll(generator, map->moons.radius) * generator->scale,
                              map->layout.moon_size * planet->land.radius);
    Body moon = roll_body(generator, &map->moons, parent, rounded(radius), 0, inner->archetype);
    if (inner == planet)
        place(generator, &moon, planet,
              roll(generator, map->layout.first_moon) * planet->land.radius,
              ROOM_TO_ORBIT * body_top(planet), 0);
    else
        place(generator, &moon, planet,
              roll(generator, map->layout.moon_spacing) * inner->orbit.semi_major,
              sweep(inner).high, 0);
    return moon;
}

// Moons with no room are left out, except home's first: home's orbit widens to make room for it.
static void add_moons(Generator *generator, int number, int parent) {
    Body *bodies = generator->system.bodies.items, *planet = &bodies[parent];
    const Body *inner = planet;
    for (int i = 1; i <= PLANET_MAX_MOONS; i++) {
        use_stream(generator, number, i);
        bool promised = parent == BODY_HOME && i == 1;
        if (!random_chance(&generator->random, generator->options->moon_odds) && !promised)
            continue;
        Body moon = roll_moon(generator, parent, inner);
        double needed = moon.orbit.semi_major / generator->map->layout.moon_reach;
        if (promised)
            place(generator, planet, &bodies[BODY_STAR], planet->orbit.semi_major,
                  ROOM_TO_ORBIT * bodies[BODY_STAR].land.radius, needed);
        if (needed <= planet->influence)
            inner = add_body(generator, moon);
    }
}

static const Body *add_home(Generator *generator, double radius) {
    const SystemMap *map = generator->map;
    const Body *star = &generator->system.bodies.items[BODY_STAR];
    use_stream(generator, 1, 0);
    double gravity = generator->options->gravity;
    gravity = gravity > 0 ? maths_clamp(gravity, OPTION_MIN_GRAVITY, OPTION_MAX_GRAVITY) : 0;
    Body *home =
        add_body(generator, roll_body(generator, &map->home, BODY_STAR, radius, gravity, -1));
    roll_air_and_sea(generator, home, true);
    place(generator, home, star, map->layout.home_orbit * generator->scale,
          ROOM_TO_ORBIT * star->land.radius, 0);
    add_moons(generator, 1, BODY_HOME);
    return home;
}

static const Body *add_planet(Generator *generator, int number, const Body *inner) {
    const SystemMap *map = generator->map;
    int index = generator->system.bodies.count;
    use_stream(generator, number, 0);
    double spread = map->layout.spacing_spread;
    double spacing = generator->options->spacing * roll(generator, (Range){1 - spread, 1 + spread});
    double radius = rounded(roll(generator, map->planets.radius) * generator->scale);
    Body *planet = add_body(
        generator, roll_body(generator, &map->planets, BODY_STAR, radius, 0, inner->archetype));
    roll_air_and_sea(generator, planet, false);
    place(generator, planet, &generator->system.bodies.items[BODY_STAR],
          inner->orbit.semi_major * spacing, sweep(inner).high, 0);
    add_moons(generator, number, index);
    return planet;
}

_Static_assert(1 + SYSTEM_MAX_PLANETS * (1 + PLANET_MAX_MOONS) <= SYSTEM_MAX_BODIES,
               "every body must fit");

System system_generate(Arena *arena, const SystemRules *rules, const SystemMap *map,
                       const SystemOptions *options, int seed) {
    Generator generator = {arena, rules, map, options, .system.seed = seed};
    generator.system.bodies.items = ARENA_NEW(arena, Body, SYSTEM_MAX_BODIES);
    use_stream(&generator, 0, 0);
    int planets = roll_count(&generator, map->layout.planets);
    if (options->planets > 0)
        planets = int_min(options->planets, SYSTEM_MAX_PLANETS);
    double usual_radius = roll(&generator, map->home.radius);
    double radius = options->radius > 0
                        ? maths_clamp(options->radius, LAND_MIN_RADIUS, LAND_MAX_RADIUS)
                        : usual_radius;
    generator.scale = radius / usual_radius;

    add_star(&generator);
    const Body *outermost = add_home(&generator, radius);
    for (int number = 2; number <= planets; number++)
        outermost = add_planet(&generator, number, outermost);
    generator.system.bodies.items[BODY_STAR].influence = rounded(2 * sweep(outermost).high);
    return generator.system;
}
