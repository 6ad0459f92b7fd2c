#include "world/world.h"

#include "base/random.h"
#include "field/ground.h"
#include "field/planet.h"
#include "physics/solver.h"
#include "space/generator.h"
#include "world/actor/boarding.h"
#include "world/actor/health.h"
#include "world/actor/spacewalk.h"
#include "world/actor/tools.h"
#include "world/actor/view.h"
#include "world/flight/orders.h"
#include "world/flight/warp.h"
#include "world/hooks.h"
#include "world/landscape.h"
#include "world/site.h"
#include "world/snapshot.h"
#include "world/vessel/fleet.h"
#include "world/vessel/pad.h"

void world_make_grounds(World *world) {
    world->solver = solver_create();
    for (int body = BODY_HOME; body < world->system.bodies.count; body++) {
        const Archetype *kind = world_archetype(world, body);
        const Landform *land = &world_body(world, body)->land;
        world->grounds[body] =
            ground_create(planet_create(land, kind->ores.items, kind->ores.count));
        field_add(&world->fields[body], world->grounds[body], POSE_IDENTITY, STOPS_ALL);
    }
    wilds_begin(world);
}

World *world_create(const WorldContent *content, WorldDesc desc, Error *error) {
    const MapEntry *entry = world_content_system(content, desc.map, error);
    if (!entry)
        return NULL;
    const SystemMap *map = entry->checked;
    if (map->seed)
        desc = (WorldDesc){desc.map, map->seed, NULL, desc.hooked};
    World *world = MEMORY_NEW(World, 1);
    world->content = content;
    world->map = entry->name;
    world->system = system_generate(&world->arena, &content->system, map,
                                    desc.options ? desc.options : &map->options, desc.seed);
    world_make_grounds(world);
    world->site = site_find(world, map->site_latitude);
    Morning morning = site_morning(world, NULL);
    world->time = morning.time;
    world->astronaut = (Astronaut){.hp = HEALTH_FULL,
                                   .jet_charge = 1,
                                   .view = {.pitch = SITE_FIRST_PITCH, .zoom = ZOOM_DEFAULT}};
    world_place_astronaut(world, BODY_HOME, world->site, morning.heading);
    world->pad = pad_find(world);
    scenery_set(world, map->props);
    pad_build(world);
    if (desc.hooked && content->hooks)
        content->hooks->begin(world);
    // Last, so that sculpting never moves the site or what is built round it.
    landscape_apply(world, map->sculpted);
    aspects_begin(world);
    return world;
}

void world_destroy(World *world) {
    if (!world)
        return;
    if (world->hooked)
        world->content->hooks->end(world);
    arrfree(world->props);
    arrfree(world->gates);
    aspects_end(world);
    for (int body = 0; body < SYSTEM_MAX_BODIES; body++) {
        field_free(&world->fields[body]);
        ground_destroy(world->grounds[body]);
    }
    array_each (vessel, world->vessels)
        vessel_destroy(*vessel);
    arrfree(world->vessels);
    arrfree(world->events);
    solver_destroy(world->solver);
    rigid_shape_free(&world->pad_shape);
    arena_free(&world->step_arena);
    arena_free(&world->arena);
    memory_free(world);
}

static void step_on_foot(World *world, const Controls *controls) {
    view_turn(world, controls);
    if (!spacewalk_step(world, controls))
        astronaut_step(world, controls);
    view_follow(world, TICK_SECONDS);
    tools_step(world, controls);
}

void world_step(World *world, const Controls *controls) {
    world->ticks++;
    arena_reset(&world->step_arena);
    array_clear(world->events);
    bool was_aboard = world->astronaut.aboard;
    if (was_aboard)
        orders_obey(world, world_flown(world), &controls->flight);
    warp_step(world, controls);
    boarding_follow(world);
    if (!was_aboard)
        step_on_foot(world, controls);
    boarding_step(world, controls);
    aspects_step(world, controls);
    health_step(world);
    fleet_notice_digging(world);
    if (world->hooked)
        world->content->hooks->step(world);
}

Vessel *world_vessel(const World *world, int id) {
    for (int low = 0, high = array_count(world->vessels); low < high;) {
        int middle = (low + high) / 2;
        if (world->vessels[middle]->id == id)
            return world->vessels[middle];
        if (world->vessels[middle]->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

Vessel *world_flown(const World *world) {
    return world_vessel(world, world->astronaut.aboard);
}

void world_report(World *world, WorldEventKind kind, const char *text) {
    const Astronaut *astronaut = &world->astronaut;
    arrput(world->events,
           ((WorldEvent){kind, astronaut->aboard, astronaut->body, astronaut->walker.position,
                         astronaut->walker.velocity, .text = text}));
}

void world_refuse(World *world, const char *reason) {
    world_report(world, HAPPENED_REFUSAL, reason);
}

uint64_t world_hash(const World *world) {
    Buffer bytes = {0};
    snapshot_write(world, &bytes);
    uint64_t hash = hash_bytes(0, bytes.data, bytes.size);
    buffer_free(&bytes);
    return hash;
}

const Material *world_material(const World *world, int body, int slot) {
    int material = planet_material(world_archetype(world, body), slot);
    return &world->content->system.materials.items[material];
}

// A frozen sea or a core that glows is molten rock. Ore that glows is not.
double world_ground_heat(const World *world, int body, Vec3 point) {
    FieldHit under = field_distance(&world->fields[body], STOPS_BODIES, point);
    int slot = under.paint & PAINT_SLOT_MASK;
    return under.built || under.distance > 0 || (slot != SLOT_SEA_ICE && slot != SLOT_CORE)
               ? 0
               : world_material(world, body, slot)->glow;
}

double world_goods_mass(const World *world, const int *goods) {
    double mass = 0;
    for (int material = 0; material < world->content->system.materials.count; material++)
        mass += goods[material] * world->content->system.materials.items[material].mass;
    return mass;
}

bool world_is_underwater(const World *world, int body, Vec3 point) {
    const Landform *land = &world_body(world, body)->land;
    return land->sea == SEA_LIQUID && vec3_length(point) < land->radius + land->sea_level &&
           !(field_distance(&world->fields[body], STOPS_BODIES, point).paint & PAINT_DRY);
}

void world_place_astronaut(World *world, int body, Vec3 position, Vec3 heading) {
    Astronaut *astronaut = &world->astronaut;
    boarding_leave(world);
    astronaut->body = body;
    astronaut->in_orbit = false;
    astronaut->walker = (Walker){.position = position, .grounded = true};
    astronaut->facing = astronaut->view.heading = vec3_tangent(heading, astronaut_up(astronaut));
    astronaut->tool = (ToolState){.held = astronaut->tool.held};
    astronaut_step(world, &(Controls){0});
    view_follow(world, INFINITY);
    tools_aim(world);
}
