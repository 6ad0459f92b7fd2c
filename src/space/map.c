// Maps of the kind "system": the ranges that the generator draws from.
#include "space/generator.h"

#include <string.h>

static const SchemaField OPTION_FIELDS[] = {
    {FIELD(SystemOptions, planets, INT), WITHIN(0, SYSTEM_MAX_PLANETS), DEFAULT(0),
     .help = "How many planets. 0 leaves it to the seed."},
    {FIELD(SystemOptions, moon_odds, NUMBER), WITHIN(0, 1), DEFAULT(0.6),
     .help = "The chance of each of a planet's two moons. Home always has one."},
    {FIELD(SystemOptions, air_odds, NUMBER), WITHIN(0, 1), DEFAULT(0.8),
     .help = "The chance that a planet has air. Home always does."},
    {FIELD(SystemOptions, caves, NUMBER), WITHIN(0.25, 2), DEFAULT(1),
     .help = "How deep caves reach, times the usual."},
    {FIELD(SystemOptions, spacing, NUMBER), WITHIN(1.6, 3.2), DEFAULT(2.2),
     .help = "The size of each planet's orbit, times the one before."},
    {FIELD(SystemOptions, radius, NUMBER), WITHIN(0, LAND_MAX_RADIUS), DEFAULT(0),
     .help = "Home's radius, from 26 m; the whole system scales with it. 0 leaves it to the seed."},
    {FIELD(SystemOptions, gravity, NUMBER), WITHIN(0, OPTION_MAX_GRAVITY), DEFAULT(0),
     .help = "Home's gravity, from 2 m/s^2. 0 leaves it to the seed."},
    {FIELD(SystemOptions, star, NUMBER), WITHIN(0.5, 2), DEFAULT(1),
     .help = "The star's size, times the usual."},
};
const Schema SYSTEM_OPTIONS_SCHEMA = SCHEMA_OF(SystemOptions, OPTION_FIELDS);

static const SchemaField STAR_FIELDS[] = {
    {FIELD(StarRanges, colors, COLOR), .shape = SCHEMA_LIST, DEFAULT(["#fff4e0"]),
     .help = "The star shines in one of these."},
    {FIELD(StarRanges, radius, RANGE), WITHIN(100, 10000), DEFAULT([ 650, 1000 ]),
     .help = "Metres."},
    {FIELD(StarRanges, mu, RANGE), WITHIN(1e6, 1e10), DEFAULT([ 4e7, 1.1e8 ]),
     .help = "Its gravitational parameter, in m^3/s^2."},
};
static const Schema STAR_SCHEMA = SCHEMA_OF(StarRanges, STAR_FIELDS);

static const SchemaField BODY_FIELDS[] = {
    {FIELD(BodyRanges, archetypes, REFERENCE), .shape = SCHEMA_LIST, .refers = "archetypes",
     .help = "The kinds of world that it may be. List one twice to make it likelier."},
    {FIELD(BodyRanges, radius, RANGE), WITHIN(LAND_MIN_RADIUS, 10000), DEFAULT([ 100, 260 ]),
     .help = "Metres. For larger worlds, set options.radius."},
    {FIELD(BodyRanges, gravity, RANGE), WITHIN(0.5, 30), DEFAULT([ 4.5, 10 ]),
     .help = "At the ground, in m/s^2."},
    {FIELD(BodyRanges, eccentricity, NUMBER), WITHIN(0, 0.3), DEFAULT(0),
     .help = "The most that its orbit is stretched. 0 is a circle."},
    {FIELD(BodyRanges, inclination, NUMBER), WITHIN(0, 180), DEFAULT(0),
     .help = "The most that its orbit leans, in degrees."},
};
static const Schema BODY_SCHEMA = SCHEMA_OF(BodyRanges, BODY_FIELDS);

static const SchemaField LAYOUT_FIELDS[] = {
    {FIELD(LayoutRanges, planets, RANGE), WITHIN(1, SYSTEM_MAX_PLANETS), DEFAULT([ 2, 4 ]),
     .help = "How many planets, counting home."},
    {FIELD(LayoutRanges, home_orbit, NUMBER), WITHIN(1000, 1e6), DEFAULT(20000),
     .help = "Metres from the star to home, which is the first planet."},
    {FIELD(LayoutRanges, spacing_spread, NUMBER), WITHIN(0, 0.3), DEFAULT(0.15),
     .help = "How far each gap may differ from options.spacing, as a share of it."},
    {FIELD(LayoutRanges, first_moon, RANGE), WITHIN(2, 20), DEFAULT([ 5, 7 ]),
     .help = "The size of the first moon's orbit, in radii of its planet."},
    {FIELD(LayoutRanges, moon_spacing, RANGE), WITHIN(1.2, 4), DEFAULT([ 1.8, 2.4 ]),
     .help = "The size of the second moon's orbit, times the first."},
    {FIELD(LayoutRanges, moon_size, NUMBER), WITHIN(0.05, 1), DEFAULT(0.4),
     .help = "The most that a moon's radius is of its planet's, though never under 26 m."},
    {FIELD(LayoutRanges, moon_reach, NUMBER), WITHIN(0.1, 0.6), DEFAULT(0.45),
     .help = "Moons orbit within this share of their planet's sphere of influence."},
    {FIELD(LayoutRanges, influence_radii, NUMBER), WITHIN(4, 100), DEFAULT(16),
     .help = "A sphere of influence is Laplace's, or this many radii if that is more."},
    {FIELD(LayoutRanges, influence_share, NUMBER), WITHIN(0.05, 0.3), DEFAULT(0.24),
     .help = "The most that a sphere of influence is of its body's orbit."},
};
static const Schema LAYOUT_SCHEMA = SCHEMA_OF(LayoutRanges, LAYOUT_FIELDS);

static const SchemaField SPIN_FIELDS[] = {
    {FIELD(SpinRanges, day, RANGE), WITHIN(10, 1e6), DEFAULT([ 600, 1200 ]),
     .help = "The seconds of one turn."},
    {FIELD(SpinRanges, low_orbits, NUMBER), WITHIN(2, 1000), DEFAULT(15),
     .help = "A day lasts at least this many orbits at ground level."},
    {FIELD(SpinRanges, tilt, RANGE), WITHIN(0, 180), DEFAULT([ 0, 25 ]),
     .help = "The lean of the axis, in degrees."},
};
static const Schema SPIN_SCHEMA = SCHEMA_OF(SpinRanges, SPIN_FIELDS);

static const SchemaField AIR_FIELDS[] = {
    {FIELD(AirRanges, height, RANGE), WITHIN(0.05, 1), DEFAULT([ 0.25, 0.45 ]),
     .help = "As a share of the radius. At most 100 km."},
    {FIELD(AirRanges, density, RANGE), WITHIN(0.05, 4), DEFAULT([ 0.5, 0.85 ]),
     .help = "At the ground."},
    {FIELD(AirRanges, cloud, RANGE), WITHIN(0, 1), DEFAULT([ 0, 0.65 ]),
     .help = "The share of the sky that is cloud."},
    {FIELD(AirRanges, home_height, NUMBER), WITHIN(0, 1000), DEFAULT(80),
     .help = "Home's air is at least this many metres high."},
};
static const Schema AIR_SCHEMA = SCHEMA_OF(AirRanges, AIR_FIELDS);

static const SchemaField SYLLABLE_FIELDS[] = {
    {FIELD(Syllables, first, TEXT), .shape = SCHEMA_LIST, DEFAULT([ "Ka", "Ve", "So", "Mi" ]),
     .help = "A name starts with one of these."},
    {FIELD(Syllables, middle, TEXT), .shape = SCHEMA_LIST, DEFAULT([ "", "la", "ri" ]),
     .help = "One of these follows. Add \"\" for shorter names."},
    {FIELD(Syllables, last, TEXT), .shape = SCHEMA_LIST, DEFAULT([ "ra", "nos", "th" ]),
     .help = "It ends with one of these."},
};
static const Schema SYLLABLE_SCHEMA = SCHEMA_OF(Syllables, SYLLABLE_FIELDS);

static const SchemaField PROP_FIELDS[] = {
    {FIELD(MapProp, model, TEXT), .help = "Its file, such as models/arch.glb."},
    {FIELD(MapProp, body, INT), WITHIN(BODY_HOME, SYSTEM_MAX_BODIES - 1), DEFAULT(1),
     .help = "The world that it stands on. Home is 1."},
    {FIELD(MapProp, at, VEC3), WITHIN(-1e7, 1e7), .help = "Metres from that world's centre."},
    {FIELD(MapProp, heading, NUMBER), WITHIN(-360, 360), DEFAULT(0),
     .help = "The way that it faces, in degrees east of north."},
    {FIELD(MapProp, scale, NUMBER), WITHIN(0.01, 100), DEFAULT(1), .help = "Times its own size."},
    {FIELD(MapProp, solid, BOOL), DEFAULT(true), .help = "Things run into it."},
    {FIELD(MapProp, link, RECORD), .record = &MAP_LINK_SCHEMA, DEFAULT({}),
     .help = "Another map that the player can go to from beside it."},
};
const Schema PROP_SCHEMA = SCHEMA_OF(MapProp, PROP_FIELDS);

static const char *const MAP_KINDS[] = {"system", NULL};

static const SchemaField MAP_FIELDS[] = {
    {FIELD(SystemMap, kind, CHOICE), .choices = MAP_KINDS,
     .help = "\"system\" makes a star system from a seed."},
    {FIELD(SystemMap, options, RECORD), .record = &SYSTEM_OPTIONS_SCHEMA, DEFAULT({}),
     .help = "What a new save starts with."},
    {FIELD(SystemMap, voxel, NUMBER), WITHIN(0.5, 4), DEFAULT(1.5),
     .help = "Metres between the ground's samples. Widened to keep within 5 million a radius."},
    {FIELD(SystemMap, site_latitude, NUMBER), WITHIN(-90, 90), DEFAULT(0),
     .help = "The search for the starting site spreads from here, in degrees."},
    {FIELD(SystemMap, star, RECORD), .record = &STAR_SCHEMA, DEFAULT({}), .help = "The star."},
    {FIELD(SystemMap, home, RECORD), .record = &BODY_SCHEMA,
     .help = "The planet that the player starts on."},
    {FIELD(SystemMap, planets, RECORD), .record = &BODY_SCHEMA, .help = "The other planets."},
    {FIELD(SystemMap, moons, RECORD), .record = &BODY_SCHEMA, .help = "Moons, which have no air."},
    {FIELD(SystemMap, home_sea_level, RANGE), WITHIN(-0.9, 0.2), DEFAULT([ -0.2, -0.05 ]),
     .help = "The height of home's sea above its mean ground, as a share of the relief."},
    {FIELD(SystemMap, layout, RECORD), .record = &LAYOUT_SCHEMA, DEFAULT({}),
     .help = "Where the orbits go. They widen until no spheres of influence overlap."},
    {FIELD(SystemMap, spin, RECORD), .record = &SPIN_SCHEMA, DEFAULT({}),
     .help = "How bodies turn."},
    {FIELD(SystemMap, air, RECORD), .record = &AIR_SCHEMA, DEFAULT({}), .help = "Atmospheres."},
    {FIELD(SystemMap, names, RECORD), .record = &SYLLABLE_SCHEMA, DEFAULT({}),
     .help = "The syllables that bodies are named from."},
    {FIELD(SystemMap, seed, INT), WITHIN(0, SEED_MAX), DEFAULT(0),
     .help = "Every game has this seed, and the map's own options. 0 leaves both to the player."},
    {FIELD(SystemMap, ground, TEXT), DEFAULT(""),
     .help = "A file of sculpted ground, as the editor writes it. It needs a seed."},
    {FIELD(SystemMap, props, RECORD), .shape = SCHEMA_LIST, .record = &PROP_SCHEMA, DEFAULT([]),
     .help = "Models that stand on its worlds. They need a seed."},
};
const Schema SYSTEM_MAP_SCHEMA = SCHEMA_OF(SystemMap, MAP_FIELDS);

static bool check_option(const SchemaContext *context, const char *name, double value, int least) {
    bool fits = value == 0 || value >= least;
    if (!fits)
        problems_add(context->problems, PROBLEM_ERROR, context->file,
                     "options.%s is %.10g, but must be at least %d, or 0 to leave it to the seed",
                     name, value, least);
    return fits;
}

bool system_options_check(const SchemaContext *context, const SystemOptions *options) {
    bool radius_fits = check_option(context, "radius", options->radius, LAND_MIN_RADIUS);
    return check_option(context, "gravity", options->gravity, OPTION_MIN_GRAVITY) && radius_fits;
}

static void check_choices(const SchemaContext *context, const char *path, int count) {
    if (count < 1 || count > RULES_MAX_KINDS)
        problems_add(context->problems, PROBLEM_ERROR, context->file,
                     "%s has %d entries, but must have from 1 to %d", path, count, RULES_MAX_KINDS);
}

static void check_syllables(const SchemaContext *context, const char *path, const char **syllables,
                            int count, size_t shortest) {
    check_choices(context, path, count);
    for (int i = 0; i < count; i++)
        if (strlen(syllables[i]) < shortest || strlen(syllables[i]) > SYLLABLE_MAX_BYTES)
            problems_add(context->problems, PROBLEM_ERROR, context->file,
                         "%s[%d] must be from %zu to %d bytes long", path, i, shortest,
                         SYLLABLE_MAX_BYTES);
}

bool system_map_read(Rom *rom, const SystemRules *rules, const char *file, SystemMap *map) {
    *map = (SystemMap){0};
    // Without archetypes the rules have their own error, which more would only bury.
    if (!rules->archetypes.count || !rom_read(rom, file, &SYSTEM_MAP_SCHEMA, map))
        return false;
    int errors_before = rom->problems.error_count;
    SchemaContext context = rom_context(rom, file);
    system_options_check(&context, &map->options);
    if (!map->seed && (map->ground[0] || map->props.count > 0))
        problems_add(
            context.problems, PROBLEM_ERROR, context.file,
            "seed must be above 0, since ground and props fit only the worlds of one seed");
    check_choices(&context, "star.colors", map->star.colors.count);
    check_choices(&context, "home.archetypes", map->home.archetypes.count);
    check_choices(&context, "planets.archetypes", map->planets.archetypes.count);
    check_choices(&context, "moons.archetypes", map->moons.archetypes.count);
    const Syllables *names = &map->names;
    check_syllables(&context, "names.first", names->first.items, names->first.count, 1);
    check_syllables(&context, "names.middle", names->middle.items, names->middle.count, 0);
    check_syllables(&context, "names.last", names->last.items, names->last.count, 0);
    return rom->problems.error_count == errors_before;
}
