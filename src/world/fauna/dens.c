// Which animals a world has, and where. Space is cut into cubes, and each that the surface passes
// through may hold one den.
#include "world/fauna/parts.h"

#include "base/color.h"
#include "field/ground.h"
#include "field/planet.h"
#include "world/structures/structures.h"

static const uint64_t FAUNA_STREAM = 2101;
static const double DEN_METRES = 36, HERD_SPREAD = 5, FREEBOARD_METRES = 0.3;
static const double FORGETTING = 1.35;       // times the distance at which they come out
static const double SMALL_WORLD_SHARE = 1.1; // of its radius: the most that that distance may be
static const double LEAST_LEVEL = 0.8;       // the cosine of the steepest ground to come out on
static const double FASTEST_VISITOR = 15; // metres a second; nothing comes out for a passing craft
static const double YOUNG_ODDS = 0.3, YOUNG_SCALE = 0.6;
static const Color FUR = {0.62F, 0.42F, 0.22F, 1}, DARK_FUR = {0.035F, 0.03F, 0.05F, 1};

static uint64_t seed_of(const World *world, int body) {
    return hash_word((uint64_t)world_body(world, body)->land.seed, FAUNA_STREAM);
}

// A coat is of its world's colours, but lighter or darker than the ground so that it shows.
static Breed roll_breed(World *world, const Palette *palette, const CreatureForm *form,
                        Random *random) {
    static const Dye COATS[] = {DYE_FOLIAGE, DYE_BLOOM, DYE_ARID, DYE_CLIFFS, DYE_PALE};
    Breed breed = {form, .scale = random_in(random, form->scale)};
    Dye coat = COATS[random_int(random, 0, COUNT_OF(COATS) - 1)];
    int turn = random_int(random, 0, DYE_TURNS - 1);
    breed.coat = form->diet == DIET_HUNTER
                     ? color_lerp(species_dye(palette, coat, turn), DARK_FUR, 0.85)
                     : color_lerp(species_dye(palette, coat, turn), FUR, 0.5);
    breed.markings = species_dye(palette, DYE_BLOOM, turn + 1);
    const char *noun = form->names.items[random_int(random, 0, form->names.count - 1)];
    breed.name = species_name(&world->arena, random, noun, false);
    return breed;
}

Breeds breeds_roll(World *world, int index) {
    const FaunaRules *rules = world->content->fauna;
    const Body *body = world_body(world, index);
    const Palette *palette = archetype_palette(world_archetype(world, index), body->land.seed);
    Breeds breeds = {ARENA_NEW(&world->arena, Breed, rules->forms.count)};
    list_each (form, rules->forms) {
        Random random = {hash_bytes(seed_of(world, index), form->id, span_of_text(form->id).size)};
        if (random_chance(&random, form->odds) &&
            (!form->needs_air || world->wilds.floras[index].climate.air))
            breeds.items[breeds.count++] = roll_breed(world, palette, form, &random);
    }
    return breeds;
}

static const Source *planet_of(const World *world) {
    return ground_source(world->grounds[world->fauna->body]);
}

double dens_trespass(const World *world, const CreatureForm *form, Vec3 point) {
    int body = world->fauna->body;
    const Landform *land = &world_body(world, body)->land;
    double wet = land->sea == SEA_LIQUID
                     ? land->radius + land->sea_level + FREEBOARD_METRES - vec3_length(point)
                     : -INFINITY;
    double keep_off = form->diet == DIET_HUNTER ? HUNTERS_KEEP_OFF : GRAZERS_KEEP_OFF;
    return body == BODY_HOME ? maths_max(wet, keep_off - vec3_distance(point, world->site)) : wet;
}

Vec3 dens_spot_near(const World *world, Vec3 point, double metres, Random *random) {
    return planet_surface(planet_of(world),
                          vec3_unit(vec3_along(point, random_direction(random), metres)));
}

static bool is_lost(const Fauna *fauna, Vec3 den, int place) {
    array_each (loss, fauna->losses)
        if (loss->body == fauna->body && loss->place == place && vec3_distance(loss->den, den) == 0)
            return true;
    return false;
}

static bool is_out(const Fauna *fauna, Vec3 den) {
    array_each (creature, fauna->creatures)
        if (vec3_distance(creature->den, den) == 0)
            return true;
    return false;
}

// A yard with walls and no roof is a refuge too.
static bool is_built_up(const World *world, Vec3 point) {
    Structure *const *structures = structures_on(world, world->fauna->body);
    array_each (structure, structures)
        if (vec3_distance(point, (*structure)->centre) < (*structure)->radius)
            return true;
    return false;
}

// The natural surface knows nothing of caves, digging or buildings.
static bool find_footing(const World *world, Vec3 *feet) {
    enum { SOUGHT_METRES = 2 };
    Vec3 up = vec3_unit(*feet);
    FieldHit floor;
    if (!field_raycast(&world->fields[world->fauna->body], STOPS_BODIES,
                       vec3_along(*feet, up, SOUGHT_METRES), vec3_scale(up, -1), 2 * SOUGHT_METRES,
                       &floor))
        return false;
    *feet = floor.point;
    return floor.distance > 0 && vec3_dot(floor.normal, up) > LEAST_LEVEL &&
           !is_built_up(world, *feet);
}

static const Breed *tenant_of(const World *world, Vec3 den, Random *random) {
    const Fauna *fauna = world->fauna;
    Biome biome = wilds_climate(world, fauna->body, den).biome;
    double lot = random_unit(random);
    list_each (breed, fauna->breeds[fauna->body])
        if ((lot -= breed->form->biomes[biome]) < 0)
            return breed;
    return NULL;
}

static void bring_out(World *world, Vec3 den, Random random) {
    const Breed *breed = tenant_of(world, den, &random);
    int count = breed ? (int)(random_in(&random, breed->form->herd) + 0.5) : 0;
    for (int place = 0; place < count; place++) {
        Vec3 feet = dens_spot_near(world, den, HERD_SPREAD, &random);
        bool young = random_chance(&random, YOUNG_ODDS) && place >= 2;
        if (is_lost(world->fauna, den, place) || dens_trespass(world, breed->form, feet) > 0 ||
            !find_footing(world, &feet))
            continue;
        Creature *creature = fauna_add(world, breed, den, place, feet);
        if (creature && young)
            creature->scale *= YOUNG_SCALE;
    }
}

static void visit_cube(World *world, Int3 cube, double reach) {
    Random random = {seed_of(world, world->fauna->body)};
    for (int axis = 0; axis < 3; axis++)
        random.state = hash_word(random.state, (uint64_t)(int64_t)cube.at[axis]);
    Vec3 point = vec3_of_int3(cube), feet = world->astronaut.walker.position;
    for (int axis = 0; axis < 3; axis++)
        point.at[axis] = (point.at[axis] + random_between(&random, 0.2, 0.8)) * DEN_METRES;
    // One layer of cubes is taken, however the surface lies among them.
    if (vec3_distance(point, feet) > reach + DEN_METRES / 2 ||
        fabs(planet_depth(planet_of(world), point)) > DEN_METRES / 2)
        return;
    Vec3 den = vec3_of_int3(int3_floor(planet_surface(planet_of(world), vec3_unit(point))));
    if (vec3_distance(den, feet) < reach && !is_out(world->fauna, den))
        bring_out(world, den, random);
}

static bool herd_is_near(const World *world, Vec3 den, double reach) {
    Vec3 feet = world->astronaut.walker.position;
    array_each (creature, world->fauna->creatures)
        if (vec3_distance(creature->den, den) == 0 &&
            vec3_distance(creature->walker.position, feet) < reach)
            return true;
    return vec3_distance(den, feet) < reach;
}

static double reach_of(const World *world) {
    const Body *body = world_body(world, world->fauna->body);
    return maths_min(FAUNA_REACH, SMALL_WORLD_SHARE * body->land.radius);
}

void dens_forget(World *world) {
    Fauna *fauna = world->fauna;
    for (int i = array_count(fauna->creatures) - 1; i >= 0; i--)
        if (!herd_is_near(world, fauna->creatures[i].den, reach_of(world) * FORGETTING))
            arrdel(fauna->creatures, (size_t)i);
}

void dens_visit(World *world) {
    const Fauna *fauna = world->fauna;
    const Walker *visitor = &world->astronaut.walker;
    double reach = reach_of(world);
    if (fauna->breeds[fauna->body].count == 0 || vec3_length(visitor->velocity) > FASTEST_VISITOR ||
        vec3_length(visitor->position) - reach > planet_radii(planet_of(world)).high)
        return;
    Vec3 middle = vec3_scale(visitor->position, 1 / DEN_METRES);
    Vec3 corner = vec3_scale(vec3(1, 1, 1), reach / DEN_METRES + 0.5);
    IntBox cubes = {int3_floor(vec3_sub(middle, corner)), int3_floor(vec3_add(middle, corner))};
    // Neighbours have different turns, since finding a herd its footing can take a millisecond.
    box_each (cube, cubes)
        if (((int64_t)world->ticks + cube.x + 5 * cube.y + 11 * cube.z) % DEN_TICKS == 0)
            visit_cube(world, cube, reach);
}
