#include "play/stage/smoke.h"

#include "play/stage/craft.h"
#include "world/vessel/loads.h"

enum { MOST_PUFFS = 500, MOST_TRAILS = 4 };

static const double BLAST_RADII = 24; // how far an engine raises dust, in radii of its nozzle

typedef struct PuffKind {
    Color color;    // alpha is how much it hides
    bool burns;     // it is its own light, and is not dimmed at night
    bool lights;    // what is around it
    double life;    // seconds
    double growth;  // its last radius over its first
    double drag;    // a second, in thick air
    double weight;  // in thick air; in vacuum everything falls alike
    double stretch; // seconds of its path that it is drawn over
} PuffKind;

// clang-format off
static const PuffKind
    EXHAUST = {{0.62F, 0.6F, 0.6F, 1.3F}, .life = 3.2, .growth = 3.2, .drag = 3.5, .weight = -0.1},
    DUST = {{0.8F, 0.66F, 0.52F, 1.3F}, .life = 2, .growth = 3.5, .drag = 1.3, .weight = -0.15},
    VAPOUR = {{0.4F, 0.42F, 0.46F, 1.2F}, .life = 0.9, .growth = 4, .drag = 2},
    SPRAY = {{1.2F, 1.4F, 1.5F, 0.9F}, .life = 1.4, .growth = 2.5, .drag = 0.4, .weight = 1, .stretch = 0.06},
    SOOT = {{0.06F, 0.055F, 0.05F, 4.5F}, .life = 3.5, .growth = 2.6, .drag = 1.6, .weight = -0.4},
    FIRE = {{14, 3.2F, 0.45F, 0.9F}, true, .life = 1, .growth = 2.2, .drag = 3, .weight = -0.5},
    FLASH = {{30, 16, 6, 0.6F}, true, true, .life = 0.45, .growth = 1.6, .drag = 8},
    SPARK = {{12, 5, 1.2F, 0.6F}, true, .life = 1.3, .growth = 0.5, .drag = 0.4, .weight = 1, .stretch = 0.05};
// clang-format on

typedef struct Puff {
    const PuffKind *kind;
    int body;
    Motion motion; // in its ground frame
    double radius;
    double age, life; // seconds
    Vec3 drift;       // its own part of its first velocity, which it is stretched along
} Puff;

typedef struct Burst {
    const PuffKind *kind;
    int count;
    double radius, speed;
    bool flat; // it spreads along the ground, and only upward from it
} Burst;

void smoke_free(Smoke *smoke) {
    arrfree(smoke->puffs);
}

static void burst(Smoke *smoke, int body, Motion from, Burst burst) {
    Vec3 up = vec3_unit(from.position);
    for (int i = 0; i < burst.count; i++) {
        Vec3 way = random_direction(&smoke->random);
        if (burst.flat)
            way = vec3_along(vec3_tangent(way, up), up,
                             fabs(vec3_dot(way, up)) * (burst.kind == &SPRAY ? 2 : 0.3));
        Vec3 drift = vec3_scale(way, burst.speed * random_between(&smoke->random, 0.4, 1));
        double size = random_between(&smoke->random, 0.7, 1.2);
        arrput(smoke->puffs, ((Puff){burst.kind,
                                     body,
                                     {from.position, vec3_add(from.velocity, drift)},
                                     burst.radius * size,
                                     .life = burst.kind->life * size,
                                     .drift = drift}));
    }
}

static void show_event(Smoke *smoke, const WorldEvent *event) {
    Motion moving = {event->point, event->velocity}, still = {event->point};
    int body = event->body;
    double size = event->size;
    if (event->kind == HAPPENED_EXPLOSION) {
        burst(smoke, body, moving, (Burst){&SOOT, 10, 0.7 * size, 3 * size});
        burst(smoke, body, moving, (Burst){&FIRE, 18, 0.9 * size, 4 * size});
        burst(smoke, body, moving, (Burst){&SPARK, 30, 0.25, 6 * size});
        burst(smoke, body, moving, (Burst){&FLASH, 1, 2.5 * size});
    } else if (event->kind == HAPPENED_PART_LOST) {
        burst(smoke, body, moving, (Burst){&SOOT, 4, 1.6, 3});
        burst(smoke, body, moving, (Burst){&SPARK, 12, 0.15, 9});
    } else if (event->kind == HAPPENED_STAGE || event->kind == HAPPENED_UNDOCKED) {
        burst(smoke, body, moving, (Burst){&VAPOUR, 16, 0.9, 7});
        burst(smoke, body, moving, (Burst){&SPARK, event->kind == HAPPENED_STAGE ? 14 : 0, 0.1, 9});
    } else if (event->kind == HAPPENED_SPLASH) {
        burst(smoke, body, still, (Burst){&SPRAY, 110, 0.14, maths_clamp(2 * size, 5, 10), true});
        burst(smoke, body, still, (Burst){&VAPOUR, 24, 0.45, maths_clamp(3 * size, 7, 14), true});
    } else if (event->kind == HAPPENED_TOUCHDOWN && size > 1) {
        burst(smoke, body, still, (Burst){&DUST, 14, 1, maths_min(3 + size, 10), true});
    }
}

static void raise_dust(Smoke *smoke, const World *world, int body, const Nozzle *nozzle, Vec3 out) {
    double reach = BLAST_RADII * nozzle->radius * sqrt(nozzle->power);
    Vec3 from = nozzle->pose.position;
    FieldHit hit = {reach};
    field_raycast(&world->fields[body], STOPS_BODIES, from, out, reach, &hit);
    if (body == BODY_HOME)
        rigid_raycast(&world->pad_body, from, out, &hit.distance);
    Vec3 point = vec3_along(from, out, hit.distance - 0.6);
    bool wet = world_is_underwater(world, body, point);
    if (wet)
        point = vec3_scale(vec3_unit(point),
                           floor_radius(&world->system.bodies.items[body], FLOOR_GROUND));
    if (wet || random_unit(&smoke->random) * reach > hit.distance)
        burst(
            smoke, body, (Motion){point},
            (Burst){wet ? &VAPOUR : &DUST, 1, 2.2 * nozzle->radius, 8 + 12 * nozzle->power, true});
}

static void trail(Smoke *smoke, const World *world, const Vessel *vessel) {
    const Module *module = vessel->modules[0];
    int body = vessel->frame.body, engines = module->of_kind[PART_ENGINE].count;
    double air =
        air_density_at(&world->system.bodies.items[body], vec3_length(vessel->body.pose.position));
    list_each (part, module->of_kind[PART_ENGINE]) {
        if (!random_chance(&smoke->random, maths_min(0.7, (double)MOST_TRAILS / 3 / engines)))
            continue;
        Nozzle nozzle = nozzle_of(module, *part);
        if (nozzle.power == 0)
            continue;
        nozzle.pose = pose_compose(rigid_shape_pose(&vessel->body), nozzle.pose);
        Vec3 out = quat_rotate(nozzle.pose.rotation, vec3(0, -1, 0));
        raise_dust(smoke, world, body, &nozzle, out);
        Motion gas = {vec3_along(nozzle.pose.position, out, 9 * nozzle.radius * nozzle.power),
                      vec3_along(vessel->body.velocity, out, 20)};
        if (random_unit(&smoke->random) < 6 * air * nozzle.power)
            burst(smoke, body, gas, (Burst){&EXHAUST, 1, 2.2 * nozzle.radius, 4});
    }
}

static void drift(Puff *puff, const World *world, double seconds) {
    const Body *body = &world->system.bodies.items[puff->body];
    Motion *motion = &puff->motion;
    double radius = vec3_length(motion->position);
    double air = maths_smoothstep(0, 0.1, air_density_at(body, radius));
    double fall = maths_lerp(1, puff->kind->weight, air) * body_gravity(body, radius);
    motion->velocity = vec3_along(motion->velocity, motion->position, -fall * seconds / radius);
    motion->velocity = vec3_scale(motion->velocity, exp(-puff->kind->drag * air * seconds));
    motion->position = vec3_along(motion->position, motion->velocity, seconds);
    puff->age += seconds;
}

void smoke_observe(Smoke *smoke, const World *world, double seconds) {
    int kept = 0, count = array_count(smoke->puffs);
    for (int i = int_max(count - MOST_PUFFS, 0); i < count; i++) {
        drift(&smoke->puffs[i], world, seconds);
        if (smoke->puffs[i].age < smoke->puffs[i].life)
            smoke->puffs[kept++] = smoke->puffs[i];
    }
    if (count > 0)
        arrsetlen(smoke->puffs, (size_t)kept);
    array_each (event, world->events)
        show_event(smoke, event);
    array_each (vessel, world->vessels)
        if ((*vessel)->burning && (*vessel)->frame.kind == FRAME_GROUND)
            trail(smoke, world, *vessel);
}

void props_add_smoke(Props *props, const Smoke *smoke, const World *world, const Moment *moment) {
    Vec3 sunward = frame_sunward(&world->system, moment->body, moment->time);
    array_each (puff, smoke->puffs) {
        const PuffKind *kind = puff->kind;
        if (puff->body != moment->body)
            continue;
        Vec3 at =
            vec3_along(puff->motion.position, puff->motion.velocity, moment->time - world->time);
        double age = puff->age / puff->life,
               radius = puff->radius * maths_lerp(1, kind->growth, sqrt(age));
        double day = 0.03 + 0.97 * maths_smoothstep(-0.3, 0.1, vec3_dot(vec3_unit(at), sunward));
        // It thins as the camera enters it, so that it never blinds the pilot.
        double strength =
            (1 - age) * (1 - age) *
            maths_smoothstep(0.6, kind->burns ? 1.5 : 3,
                             vec3_distance(at, props->scene.camera.position) / radius);
        Color color = glow_color(kind->color, kind->burns ? strength : strength * day);
        color.a = kind->color.a;
        props_add_line(props, at, vec3_along(at, puff->drift, -kind->stretch), radius, color);
        if (kind->lights)
            props_add_light(props, (SceneLight){at, 5 * radius, glow_color(color, 0.12)});
    }
}
