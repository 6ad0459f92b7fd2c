#include "support/check.h"

#include "base/random.h"
#include "host/json.h"
#include "space/generator.h"
#include "support/json.h"
#include "support/solar_rom.h"

static Rom *rom;
static SystemRules rules;
static SystemMap map;

static int open_solar(void **state) {
    (void)state;
    Error error;
    rom = open_solar_rom();
    system_rules_read(rom, &rules);
    system_map_read(rom, &rules, "maps/default.json", &map);
    assert_ok(problems_pass(&rom->problems, &error), &error);
    assert_int_equal(rom->problems.warning_count, 0);
    return 0;
}

static System generate(const SystemOptions *options, int seed) {
    arena_reset(test_arena());
    return system_generate(test_arena(), &rules, &map, options, seed);
}

static const char *as_json(const System *system) {
    SchemaContext context = {test_arena(), rom->catalogues};
    return json_text(schema_write(&context, &SYSTEM_SCHEMA, system));
}

// As a save does. `error` says why it was refused.
static bool reload(const System *system, System *loaded, Error *error) {
    Problems problems = {0};
    SchemaContext context = {test_arena(), rom->catalogues, &problems, "save"};
    const Value *value = json_parse(test_arena(), span_of_text(as_json(system)), "save", error);
    assert_ok(value, error);
    if (schema_read(&context, &SYSTEM_SCHEMA, value, "", loaded))
        system_check(&context, loaded);
    bool passed = problems_pass(&problems, error);
    problems_free(&problems);
    return passed;
}

// The shell that a body's sphere of influence stays in, around its parent.
static Range shell(const Body *body) {
    const Orbit *orbit = &body->orbit;
    return (Range){orbit->semi_major * (1 - orbit->eccentricity) - body->influence,
                   orbit->semi_major * (1 + orbit->eccentricity) + body->influence};
}

static void assert_spheres_never_meet(const System *system) {
    const Body *bodies = system->bodies.items;
    for (int i = BODY_HOME; i < system->bodies.count; i++) {
        const Body *body = &bodies[i], *parent = &bodies[body->parent];
        assert_true(body->influence > body->land.radius + body->land.relief + body->air.height);
        assert_true(shell(body).low > parent->land.radius + parent->air.height);
        assert_true(shell(body).high < parent->influence);
        for (int j = BODY_HOME; j < i; j++)
            assert_true(bodies[j].parent != body->parent ||
                        shell(&bodies[j]).high < shell(body).low);
    }
}

static void assert_sound(const System *system) {
    assert_spheres_never_meet(system);
    const Body *home = &system->bodies.items[BODY_HOME];
    assert_true(home->air.height > 0 && home->land.sea == SEA_LIQUID);
    assert_true(system->bodies.count > 2 && home[1].parent == BODY_HOME);
    System loaded;
    Error error;
    assert_ok(reload(system, &loaded, &error), &error);
    assert_string_equal(as_json(&loaded), as_json(system));
    assert_between(strlen(as_json(system)), 0, 17000);
}

static bool has_material(const Body *body, const char *id) {
    list_each (ore, rules.archetypes.items[body->archetype].ores)
        if (text_equal(rules.materials.items[ore->material].id, id))
            return true;
    return false;
}

static bool has_what_home_lacks(const Body *body, const Body *home) {
    list_each (material, rules.materials)
        if (has_material(body, material->id) && !has_material(home, material->id))
            return true;
    return false;
}

TEST(home_is_as_promised_on_500_seeds) {
    for (int seed = 0; seed < 500; seed++) {
        System system = generate(&map.options, seed < 250 ? seed : SEED_MAX + 250 - seed);
        assert_sound(&system);
        const Body *home = &system.bodies.items[BODY_HOME];
        assert_between(home->land.radius, 200, 260);
        assert_between(home->air.height, 80, 0.45 * 260);
        assert_between(body_gravity(home, home->land.radius), 4.499, 10.001);
        assert_true(home->orbit.semi_major == 20000 && home->orbit.inclination == 0);
        assert_between(home[1].orbit.inclination, 0, 3.001 * DEGREE);
        assert_true(has_material(home, "iron") && has_material(home, "copper"));
        assert_near(system_starlight(&system, BODY_HOME, seed * 1e3), 1, 1e-9);
    }
}

TEST(the_other_bodies_keep_to_the_map) {
    for (int seed = 0; seed < 500; seed++) {
        System system = generate(&map.options, seed);
        const Body *bodies = system.bodies.items, *last_planet = NULL;
        int planets = 0;
        for (const Body *body = &bodies[BODY_HOME]; body < bodies + system.bodies.count; body++) {
            assert_true(body->day >= 600 &&
                        body->day >= 15 * orbit_period(body->mu, body->land.radius));
            for (const Body *other = bodies; other < body; other++)
                assert_string_not_equal(other->name, body->name);
            if (body->kind == BODY_KIND_MOON) {
                assert_between(body->land.radius, 40, 0.4001 * bodies[body->parent].land.radius);
                assert_true(body->air.height == 0 && body->land.sea == SEA_NONE);
                assert_true(has_what_home_lacks(body, &bodies[BODY_HOME]));
            } else {
                assert_true(!last_planet || last_planet->archetype != body->archetype);
                last_planet = body;
                planets++;
            }
        }
        assert_between(planets, 2, 4);
    }
}

TEST(a_seed_gives_one_system_and_options_leave_home_alone) {
    System system = generate(&map.options, 7);
    SystemOptions crowded = map.options;
    crowded.planets = 8;
    System again = system_generate(test_arena(), &rules, &map, &map.options, 7);
    System larger = system_generate(test_arena(), &rules, &map, &crowded, 7);
    System other = system_generate(test_arena(), &rules, &map, &map.options, 8);
    assert_string_equal(as_json(&system), as_json(&again));
    assert_string_not_equal(as_json(&system), as_json(&other));
    assert_int_equal(system.bodies.items[BODY_HOME].land.seed,
                     larger.bodies.items[BODY_HOME].land.seed);
}

static double either(Random *random, double low, double high) {
    return random_chance(random, 0.5) ? low : high;
}

static SystemOptions extreme_options(Random *random) {
    static const double RADII[] = {0, 26, 60, 5000, 600000, 6371000};
    SystemOptions options = {.planets = 8, .moon_odds = 1};
    options.air_odds = either(random, 0, 1);
    options.caves = either(random, 0.25, 2);
    options.spacing = either(random, 1.6, 3.2);
    options.radius = RADII[random_int(random, 0, COUNT_OF(RADII) - 1)];
    options.gravity = either(random, 2, 16);
    options.star = either(random, 0.5, 2);
    return options;
}

TEST(extreme_options_give_sound_systems) {
    Random random = {1};
    for (int seed = 0; seed < 200; seed++) {
        SystemOptions options = extreme_options(&random);
        System system = generate(&options, seed);
        assert_sound(&system);
        const Body *home = &system.bodies.items[BODY_HOME];
        assert_true(options.radius == 0 || home->land.radius == options.radius);
        assert_near(body_gravity(home, home->land.radius), options.gravity, 0.001);
        assert_true(
            home->land.radius < 6e6 ||
            (home->land.relief == 9000 && home->air.height == 1e5 && home->land.cave_depth == 500));
    }
}

// Puts each number of a record at one end or the other of what its schema accepts.
static void push_to_limits(Random *random, const Schema *schema, void *record) {
    EACH_OF (field, schema->fields, schema->count) {
        void *at = (char *)record + field->offset;
        double end = either(random, field->min, field->max);
        if (field->type == SCHEMA_NUMBER)
            *(double *)at = end;
        else if (field->type == SCHEMA_RANGE)
            *(Range *)at = (Range){end, end};
        else if (field->type == SCHEMA_RECORD && field->shape == SCHEMA_ONE)
            push_to_limits(random, field->record, at);
    }
}

TEST(any_rom_that_is_accepted_gives_sound_systems) {
    Random random = {2};
    for (int seed = 0; seed < 400; seed++) {
        arena_reset(test_arena());
        SystemMap odd_map = map;
        SystemRules odd = rules;
        odd.archetypes.items = arena_copy(test_arena(), rules.archetypes.items,
                                          sizeof(Archetype) * (size_t)rules.archetypes.count);
        push_to_limits(&random, &SYSTEM_MAP_SCHEMA, &odd_map);
        list_each (archetype, odd.archetypes)
            push_to_limits(&random, &ARCHETYPE_SCHEMA, archetype);
        odd_map.names.first.count = odd_map.names.middle.count = odd_map.names.last.count = 1;
        SystemOptions options = extreme_options(&random);
        System system = system_generate(test_arena(), &odd, &odd_map, &options, seed);
        assert_sound(&system);
    }
}

#define assert_refused(change, reason)                     \
    do {                                                   \
        System system = generate(&map.options, 1), loaded; \
        Body *home = &system.bodies.items[BODY_HOME];      \
        Error error;                                       \
        (void)home, (change);                              \
        assert_false(reload(&system, &loaded, &error));    \
        assert_contains(error.message, reason);            \
    } while (0)

TEST(a_damaged_system_is_refused_with_its_cause) {
    assert_refused(system.bodies.count = 1, "from 2 to 32");
    assert_refused(home->parent = BODY_HOME, "bodies[1] must have an earlier body");
    assert_refused(home[-1].parent = 0, "must be the star");
    assert_refused(home->kind = BODY_KIND_STAR, "a planet of the star");
    assert_refused(home->orbit.semi_major = 0, "touches its parent");
    assert_refused(home->orbit.eccentricity = 1, "eccentricity");
    assert_refused(home->day = 0, "day");
    assert_refused(home->land.voxel = 0, "voxels too small");
    assert_refused(home->land.relief = 300, "relief");
    assert_refused(home->land.cave_depth = 400, "no room");
    assert_refused(home->land.octaves = 20, "finer than a voxel");
    assert_refused(home->land.craters = 65, "craters");
    assert_refused(home->mu = 1e20, "gravity");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(home_is_as_promised_on_500_seeds),
        cmocka_unit_test(the_other_bodies_keep_to_the_map),
        cmocka_unit_test(a_seed_gives_one_system_and_options_leave_home_alone),
        cmocka_unit_test(extreme_options_give_sound_systems),
        cmocka_unit_test(any_rom_that_is_accepted_gives_sound_systems),
        cmocka_unit_test(a_damaged_system_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, open_solar, NULL);
}
