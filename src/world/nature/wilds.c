#include "world/nature/wilds.h"

#include "field/planet.h"
#include "world/structures/structures.h"
#include "world/world.h"

enum { MOST_TILES = 96 };

static const double SITE_METRES = 16, BLAST_METRES = 17; // kept clear of all but grass
static const double SOLID_REACH = 5, LEAST_SOLID_HEIGHT = 0.8;
static const uint32_t BODY_ID = UINT32_MAX - 100;

typedef struct NearTile {
    Int3 key;
    Growth *growths;
} NearTile;

static const SchemaField STUMP_FIELDS[] = {
    {FIELD(Stump, body, INT), WITHIN(BODY_HOME, SYSTEM_MAX_BODIES - 1), .help = "Its world."},
    {FIELD(Stump, cell, VEC3), WITHIN(-MAX_EXTENT, MAX_EXTENT), .help = "Where it was rooted."},
    {FIELD(Stump, taken, NUMBER), WITHIN(0, 2e15), .help = "When it was cut or broken."},
    {FIELD(Stump, returns, NUMBER), WITHIN(0, 2e15), .help = "When it is whole again."},
};
static const Schema STUMP_SCHEMA = SCHEMA_OF(Stump, STUMP_FIELDS);

typedef struct StoredWilds {
    LIST(Stump) stumps;
} StoredWilds;

static const SchemaField WILDS_FIELDS[] = {
    {FIELD(StoredWilds, stumps, RECORD), .shape = SCHEMA_LIST, .record = &STUMP_SCHEMA, DEFAULT([]),
     .help = "The plants and rocks that have yet to return."},
};
static const Schema WILDS_SCHEMA = SCHEMA_OF(StoredWilds, WILDS_FIELDS);

void wilds_begin(World *world) {
    for (int body = BODY_HOME; body < world->system.bodies.count; body++)
        world->wilds.floras[body] = flora_roll(&world->arena, &world->content->system,
                                               &world->content->forms, &world->system, body);
}

static void forget_tiles(Wilds *wilds) {
    array_each (tile, wilds->tiles)
        arrfree(tile->growths);
    array_clear(wilds->tiles);
}

static void end(World *world) {
    Wilds *wilds = &world->wilds;
    forget_tiles(wilds);
    arrfree(wilds->tiles);
    arrfree(wilds->stumps);
    arrfree(wilds->settled);
    for (int body = 0; body < SYSTEM_MAX_BODIES; body++)
        arrfree(wilds->clearings[body]);
    arrfree(wilds->near);
    rigid_shape_free(&wilds->shape);
}

static Value *write_stumps(const World *world, const SchemaContext *context) {
    StoredWilds stored = {{world->wilds.stumps, array_count(world->wilds.stumps)}};
    return schema_write(context, &WILDS_SCHEMA, &stored);
}

static void read_stumps(World *world, const SchemaContext *context, const Value *value) {
    StoredWilds stored;
    if (!schema_read(context, &WILDS_SCHEMA, value, "wilds", &stored))
        return;
    list_each (stump, stored.stumps)
        if (stump->returns > stump->taken)
            arrput(world->wilds.stumps, *stump);
}

Locale wilds_climate(const World *world, int body, Vec3 point) {
    return climate_at(&world->wilds.floras[body].climate,
                      planet_surface(ground_source(world->grounds[body]), vec3_unit(point)));
}

const Species *wilds_species(const World *world, int body, const Growth *growth) {
    return &world->wilds.floras[body].species.items[growth->species];
}

Scatter wilds_scatter(const World *world, int body) {
    const Wilds *wilds = &world->wilds;
    return (Scatter){&wilds->floras[body], world->grounds[body], wilds->clearings[body],
                     array_count(wilds->clearings[body])};
}

static bool same_clearings(const Clearing *a, const Clearing *b) {
    bool same = array_count(a) == array_count(b);
    for (int i = 0; same && i < array_count(a); i++)
        same = vec3_distance(a[i].from, b[i].from) == 0 && vec3_distance(a[i].to, b[i].to) == 0 &&
               a[i].radius == b[i].radius;
    return same;
}

void wilds_follow_structures(World *world) {
    Wilds *wilds = &world->wilds;
    for (int body = BODY_HOME; body < world->system.bodies.count; body++) {
        Clearing *now = NULL;
        EACH_OF (clearing, wilds->settled, body == BODY_HOME ? array_count(wilds->settled) : 0)
            arrput(now, *clearing);
        Structure *const *built = structures_on(world, body);
        array_each (structure, built)
            if (!box_is_empty((*structure)->bounds))
                arrput(now, structure_clearing(*structure));
        if (!same_clearings(now, wilds->clearings[body])) {
            wilds->clearings_revision++;
            forget_tiles(wilds);
        }
        arrfree(wilds->clearings[body]);
        wilds->clearings[body] = now;
    }
}

void wilds_clear(World *world, const Clearing *more, int count) {
    Wilds *wilds = &world->wilds;
    Vec3 site = world->site, pad = world->pad.position;
    Clearing own[] = {{site, site, SITE_METRES},
                      {pad, pad, BLAST_METRES},
                      {pad, pad, PAD_HALF_WIDTH * 1.5, .bare = true},
                      {site, pad, 3}};
    array_clear(wilds->settled);
    EACH_OF (clearing, &own[0], COUNT_OF(own))
        arrput(wilds->settled, *clearing);
    EACH_OF (clearing, more, count)
        arrput(wilds->settled, *clearing);
    array_each (placed, world->scenery.placed)
        if (placed->prop.body == BODY_HOME && placed->kind)
            arrput(wilds->settled, ((Clearing){placed->prop.at, placed->prop.at,
                                               placed->kind->spread * placed->prop.scale}));
    wilds_follow_structures(world);
}

static void refresh_tiles(World *world, Ground *ground) {
    Wilds *wilds = &world->wilds;
    if (wilds->tiles_body != world->astronaut.body || array_count(wilds->tiles) > MOST_TILES)
        forget_tiles(wilds);
    array_each (tile, wilds->tiles)
        scatter_follow_edits(ground, tile->key, tile->growths, wilds->tiles_revision);
    wilds->tiles_body = world->astronaut.body;
    wilds->tiles_revision = ground_revision(ground);
}

static const Growth *growths_of(World *world, Int3 at) {
    Wilds *wilds = &world->wilds;
    array_each (tile, wilds->tiles)
        if (int3_equal(tile->key, at))
            return tile->growths;
    Scatter scatter = wilds_scatter(world, world->astronaut.body);
    arrput(wilds->tiles, ((NearTile){at, scatter_tile(&scatter, at)}));
    return arrlast(wilds->tiles).growths;
}

static void drop_taken(Wilds *wilds, int body, IntBox tiles) {
    array_each (stump, wilds->stumps) {
        Int3 cell = int3_floor(stump->cell);
        if (stump->body != body || !box_contains(tiles, int3_shift(cell, TILE_BITS)))
            continue;
        for (int i = array_count(wilds->near) - 1; i >= 0; i--)
            if (int3_equal(wilds->near[i]->cell, cell))
                arrdel(wilds->near, (size_t)i);
    }
}

const Growth *const *wilds_near(World *world, Vec3 point, double reach) {
    Wilds *wilds = &world->wilds;
    Ground *ground = world->grounds[world->astronaut.body];
    array_clear(wilds->near);
    if (!ground || vec3_length(point) - reach > planet_radii(ground_source(ground)).high)
        return wilds->near;
    refresh_tiles(world, ground);
    double scale = 1 / scatter_tile_metres(ground);
    Vec3 corner = vec3(reach, reach, reach);
    IntBox tiles = {int3_floor(vec3_scale(vec3_sub(point, corner), scale)),
                    int3_floor(vec3_scale(vec3_add(point, corner), scale))};
    box_each (at, tiles) {
        const Growth *growths = growths_of(world, at);
        array_each (growth, growths) {
            Vec3 off = vec3_sub(growth->root, point);
            if (!growth->uprooted && vec3_dot(off, off) < reach * reach)
                arrput(wilds->near, growth);
        }
    }
    drop_taken(wilds, world->astronaut.body, tiles);
    return wilds->near;
}

double growth_radius(const Species *species, const Growth *growth) {
    return growth->height * (species->form->rock ? species->spread * 0.75 : species->girth);
}

double growth_solid_height(const Species *species, const Growth *growth) {
    double height = growth->height * species->form->solid;
    return height < LEAST_SOLID_HEIGHT ? 0 : height;
}

void wilds_add_solids(World *world, Vec3 feet, Solids *solids) {
    Wilds *wilds = &world->wilds;
    const Growth *const *near = wilds_near(world, feet, SOLID_REACH);
    array_clear(wilds->shape.boxes);
    array_each (each, near) {
        const Growth *growth = *each;
        const Species *species = wilds_species(world, world->astronaut.body, growth);
        double height = growth_solid_height(species, growth);
        double radius = growth_radius(species, growth);
        if (height == 0)
            continue;
        // It goes down into the ground, so that a slope leaves no gap under it.
        Pose pose = {vec3_along(vec3_sub(growth->root, feet), growth->axis, (height - 1) / 2),
                     quat_looking(vec3_perpendicular(growth->axis), growth->axis)};
        arrput(wilds->shape.boxes, ((RigidBox){pose, vec3(radius, (height + 1) / 2, radius)}));
    }
    if (array_count(wilds->shape.boxes) == 0)
        return;
    rigid_shape_build(&wilds->shape);
    wilds->body = (RigidBody){BODY_ID, &wilds->shape, .pose = {feet, QUAT_IDENTITY}};
    RigidBody **bodies = ARENA_NEW(&world->step_arena, RigidBody *, solids->count + 1);
    for (int i = 0; i < solids->count; i++)
        bodies[i] = solids->bodies[i];
    bodies[solids->count++] = &wilds->body;
    solids->bodies = bodies;
}

void wilds_take(World *world, const Growth *growth) {
    int body = world->astronaut.body;
    double wait = wilds_species(world, body, growth)->form->regrow_seconds;
    arrput(world->wilds.stumps,
           ((Stump){body, vec3_of_int3(growth->cell), world->time, world->time + wait}));
}

void wilds_fell(World *world, const Growth *growth) {
    const NatureForm *form = wilds_species(world, world->astronaut.body, growth)->form;
    wilds_take(world, growth);
    Vec3 middle = vec3_along(growth->root, growth->axis, growth->height / 2);
    realm_tell(&world->realm, (Happening){form->rock ? "break" : "cut", form->id, true, middle,
                                          growth->axis, .amount = growth->height});
}

static void regrow(World *world, const Controls *controls) {
    (void)controls;
    Stump *stumps = world->wilds.stumps;
    for (int i = array_count(stumps) - 1; i >= 0; i--)
        if (stumps[i].returns <= world->time)
            arrdel(stumps, (size_t)i);
}

const Aspect WILDS_ASPECT = {"wilds", NULL, regrow, write_stumps, read_stumps, end};
