#include "play/stage/wakes.h"

#include "base/color.h"
#include "base/text.h"
#include "field/ground.h"
#include "field/planet.h"
#include "play/stage/craft.h"
#include "world/journey.h"
#include "world/vessel/loads.h"

enum { MOST_TRAILS = 3, SURF_TRIES = 5 };

static const double BLAST_RADII = 24; // how far an engine raises dust, in radii of its nozzle
static const double SURF_REACH = 26;  // metres from the astronaut
static const Range SURF_DEPTHS = {0.02, 0.3};
static const Color DAY = {1, 1, 1, 1}, DUSK = {0.8F, 0.45F, 0.35F, 1};
static const Color NIGHT = {0.04F, 0.06F, 0.11F, 1};

typedef struct Wakes {
    Particles *particles;
    const World *world;
    int index;
    const Body *body;
    Vec3 sunward;
    double seconds;
} Wakes;

static Medium medium_at(const Wakes *wakes, Vec3 point) {
    Vec3 up = vec3_unit(point);
    double radius = vec3_length(point), sun = vec3_dot(up, wakes->sunward);
    Color light = color_lerp(DUSK, DAY, maths_smoothstep(0, 0.35, sun));
    double lit = maths_smoothstep(-0.3, 0, sun) *
                 (1 - 0.8 * shelter_at(wakes->world, wakes->index, point).cover);
    return (Medium){vec3_scale(up, -body_gravity(wakes->body, radius)),
                    maths_smoothstep(0, 0.1, air_density_at(wakes->body, radius)),
                    color_lerp(NIGHT, light, lit)};
}

static void burst(const Wakes *wakes, EffectCue cue) {
    particles_burst(wakes->particles, cue, medium_at(wakes, cue.position));
}

static void stream(const Wakes *wakes, EffectCue cue) {
    particles_stream(wakes->particles, cue, medium_at(wakes, cue.position), wakes->seconds);
}

static Color soil_of(const Wakes *wakes) {
    const Archetype *kind = &wakes->world->content->system.archetypes.items[wakes->body->archetype];
    return archetype_palette(kind, wakes->body->land.seed)->lowland;
}

static void raise_dust(const Wakes *wakes, const Nozzle *nozzle, Vec3 out) {
    const World *world = wakes->world;
    double reach = BLAST_RADII * nozzle->radius * sqrt(nozzle->power);
    Vec3 from = nozzle->pose.position;
    FieldHit hit = {reach};
    field_raycast(&world->fields[wakes->index], STOPS_BODIES, from, out, reach, &hit);
    if (wakes->index == BODY_HOME)
        rigid_raycast(&world->pad_body, from, out, &hit.distance);
    Vec3 point = vec3_along(from, out, hit.distance - 0.6);
    bool wet = world_is_underwater(world, wakes->index, point);
    if (wet)
        point = vec3_scale(vec3_unit(point), floor_radius(wakes->body, FLOOR_GROUND));
    stream(wakes, (EffectCue){"dust", wet ? "water" : NULL, point, .amount = nozzle->radius,
                              .fade = wet ? 0 : hit.distance / reach, .tint = soil_of(wakes)});
}

static void trail(const Wakes *wakes, const Vessel *vessel) {
    const Module *module = vessel->modules[0];
    double air = air_density_at(wakes->body, vec3_length(vessel->body.pose.position));
    double chance = (double)MOST_TRAILS / int_max(module->of_kind[PART_ENGINE].count, MOST_TRAILS);
    list_each (part, module->of_kind[PART_ENGINE]) {
        if (!random_chance(&wakes->particles->random, chance))
            continue;
        Nozzle nozzle = nozzle_of(module, *part);
        if (nozzle.power == 0)
            continue;
        nozzle.pose = pose_compose(rigid_shape_pose(&vessel->body), nozzle.pose);
        Vec3 out = quat_rotate(nozzle.pose.rotation, vec3(0, -1, 0));
        raise_dust(wakes, &nozzle, out);
        stream(wakes, (EffectCue){"exhaust", NULL, nozzle.pose.position, out,
                                  nozzle_length(&nozzle), vessel->body.velocity, nozzle.radius,
                                  1 - maths_min(6 * air * nozzle.power, 1)});
    }
}

static void show_tool(const Wakes *wakes) {
    const World *world = wakes->world;
    const ToolState *tool = &world->astronaut.tool;
    if (tool->held == TOOL_BUILDER ||
        (tool->status != TOOL_WORKING && tool->status != TOOL_HARVESTING))
        return;
    Vec3 back = vec3_unit(vec3_sub(astronaut_head(world), tool->point));
    EffectCue cue = {"cutting", tool_effect_name(tool->held), tool->point,
                     vec3_add(back, vec3_unit(tool->point))};
    cue.tint = tool->aim.has_quarry
                   ? wilds_species(world, wakes->index, &tool->aim.quarry)->crown
                   : world_material(world, wakes->index, tool->aim.rock.slot)->color;
    stream(wakes, cue);
}

// Tries a few places on the sea about the astronaut, and throws spray up from those at its edge.
static void show_surf(const Wakes *wakes) {
    const Landform *land = &wakes->body->land;
    Vec3 feet = wakes->world->astronaut.walker.position;
    double sea = land->radius + land->sea_level;
    if (land->sea != SEA_LIQUID || fabs(vec3_length(feet) - sea) > SURF_REACH)
        return;
    for (int i = 0; i < SURF_TRIES; i++) {
        Vec3 way = random_direction(&wakes->particles->random);
        Vec3 near = vec3_along(feet, way, SURF_REACH * random_unit(&wakes->particles->random));
        Vec3 point = vec3_scale(vec3_unit(near), sea);
        double depth = -planet_depth(ground_source(wakes->world->grounds[wakes->index]), point);
        if (depth > SURF_DEPTHS.low && depth < SURF_DEPTHS.high)
            burst(wakes, (EffectCue){"surf", NULL, point});
    }
}

static void show_astronaut(const Wakes *wakes) {
    const World *world = wakes->world;
    const Astronaut *astronaut = &world->astronaut;
    Vec3 head = astronaut_head(world), velocity = astronaut->walker.velocity;
    double speed = vec3_length(velocity);
    show_tool(wakes);
    if (world_is_underwater(world, wakes->index, head))
        stream(wakes, (EffectCue){"underwater", NULL, head});
    else if (astronaut->walker.grounded || astronaut->swimming)
        stream(wakes,
               (EffectCue){"run",
                           world_is_underwater(world, wakes->index, astronaut->walker.position)
                               ? "water"
                               : NULL,
                           astronaut->walker.position, .amount = speed, .tint = soil_of(wakes)});
}

// That of the material that it names, if any.
static Color tint_of(const World *world, const Happening *happening) {
    list_each (material, world->content->system.materials)
        if (happening->detail && text_equal(material->id, happening->detail))
            return material->color;
    return (Color){0};
}

void wakes_observe(Particles *particles, const World *world, double seconds) {
    int index = world->astronaut.body;
    particles_step(particles, seconds);
    if (index == BODY_STAR)
        return;
    Wakes wakes = {particles,
                   world,
                   index,
                   world_body(world, index),
                   frame_sunward(&world->system, index, world->time),
                   seconds};
    array_each (event, world->events)
        if (event->body == index && world_event_name(event->kind))
            burst(&wakes, (EffectCue){world_event_name(event->kind), NULL, event->point,
                                      .velocity = event->velocity, .amount = event->size,
                                      .tint = soil_of(&wakes)});
    const Happening *happenings = world->realm.journey ? world->realm.journey->happenings : NULL;
    array_each (happening, happenings)
        particles_tell(particles, happening, tint_of(world, happening),
                       medium_at(&wakes, happening->position));
    array_each (vessel, world->vessels)
        if ((*vessel)->burning && frame_equal((*vessel)->frame, (Frame){index, FRAME_GROUND}))
            trail(&wakes, *vessel);
    if (!world->astronaut.aboard)
        show_astronaut(&wakes);
    show_surf(&wakes);
}
