// Light that the astronaut makes. Nothing here keeps state: each spark's whole flight follows from
// its number and the clock.
#include "play/stage/props.h"

#include "base/color.h"

enum { SPARKS = 36, PULSES = 5, ARC_LINKS = 20, EXHAUST_PUFFS = 10, HOOPS = 4, HOOP_LINKS = 20 };

static const Color WHITE = {1, 1, 1, 1};
static const Color LAMP = {1, 0.93F, 0.82F, 1};
static const Color BOUNCE = {0.7F, 0.8F, 1, 1};
static const Color FLAME = {1, 0.24F, 0.04F, 1};
static const Color SPARK = {1, 0.55F, 0.16F, 1};
static const Color TOOL_COLORS[TOOL_COUNT] = {
    {0.08F, 0.85F, 1, 1}, {0.4F, 1, 0.12F, 1}, {1, 0.62F, 0.12F, 1}};

static void add_lamp(Props *props, const Moment *moment, const Outlets *outlets) {
    double on = moment->moods[MOOD_DARKNESS];
    if (on < 0.01)
        return;
    // It follows the view rather than the helmet, so that it lights what the player looks at.
    Vec3 ahead = quat_rotate(moment->camera.rotation, vec3(0, 0, -1));
    Vec3 at = outlets->first_person ? moment->camera.position : outlets->lamp.position;
    props_add_light(props, (SceneLight){at, 38, glow_color(LAMP, 1.8 * on), ahead, 34 * DEGREE});
    // What the beam lights throws a little back on the astronaut and the walls behind.
    Vec3 behind = vec3_lerp(at, moment->camera.position, 0.4);
    props_add_light(props, (SceneLight){behind, 10, glow_color(BOUNCE, 0.6 * on)});
}

static void add_flames(Props *props, const Moment *moment, const Outlets *outlets) {
    double power = moment->moods[MOOD_JETTING];
    if (power < 0.02)
        return;
    for (int side = 0; side < 2; side++) {
        Pose jet = outlets->jets[side];
        double length = power * (0.85 + 0.15 * sin(moment->time * 53 + side * 2));
        Vec3 tip = pose_to_parent(jet, vec3(0, -length, 0));
        Vec3 core = vec3_lerp(jet.position, tip, 0.45);
        arrput(props->glows, ((SceneGlow){vec3_lerp(jet.position, tip, 0.15), tip, 0.22, 0.1,
                                          glow_color(FLAME, 5 * power)}));
        arrput(props->glows,
               ((SceneGlow){jet.position, core, 0.12, 0.05, glow_color(LAMP, 8 * power)}));
        for (int i = 0; i < EXHAUST_PUFFS; i++) {
            Particle puff = particle_at(moment->time + side * 7.31, 0.35, i, EXHAUST_PUFFS);
            Vec3 drift = vec3_along(vec3(0, -1.9, 0), random_direction(&puff.random), 0.35);
            props_add_spot(props, pose_to_parent(jet, vec3_scale(drift, puff.age)), 0.06,
                           glow_color(SPARK, 5 * power * (1 - puff.age)));
        }
    }
    Vec3 under = pose_to_parent(outlets->jets[0], vec3(0.17, -0.6, 0.1));
    props_add_light(props, (SceneLight){under, 7, glow_color(FLAME, 1.6 * power)});
}

// A hard core in a haze, with pulses running out along it and an arc rippling back.
static void add_beam(Props *props, const Moment *moment, Vec3 from, Color color, double power) {
    Vec3 to = moment->target, along = vec3_unit(vec3_sub(to, from));
    double length = vec3_distance(from, to), time = moment->time;
    arrput(props->glows, ((SceneGlow){from, to, 0.1, 0.3, glow_color(color, 0.9 * power)}));
    arrput(props->glows, ((SceneGlow){from, to, 0.035 * power, 0.08 * power,
                                      glow_color(color_lerp(color, WHITE, 0.2), 9)}));
    for (int i = 0; i < PULSES; i++) {
        double age = particle_at(time, 0.4, i, PULSES).age;
        props_add_line(props, vec3_lerp(from, to, age * 0.94),
                       vec3_lerp(from, to, age * 0.94 + 0.06), 0.06 + 0.1 * age,
                       glow_color(color, 4 * power));
    }
    Vec3 across = vec3_tangent(vec3_unit(from), along), aside = vec3_cross(along, across),
         last = from;
    for (int i = 1; i <= ARC_LINKS; i++) {
        double t = (double)i / ARC_LINKS, turn = t * length * 2.6 + time * 17;
        double swing = sin(t * PI) * 0.13 * power;
        Vec3 next = vec3_along(vec3_lerp(from, to, t), across, sin(turn) * swing);
        next = vec3_along(next, aside, cos(turn * 0.8) * swing);
        props_add_line(props, last, next, 0.022, glow_color(color, 3 * power));
        last = next;
    }
}

// They fly back from the work, and fall toward the planet.
static void add_sparks(Props *props, const Moment *moment, Vec3 back, Color color, double size) {
    const double life = 0.7;
    Vec3 up = vec3_unit(moment->target);
    for (int i = 0; i < SPARKS; i++) {
        Particle spark = particle_at(moment->time, life, i, SPARKS);
        Vec3 launch = vec3_scale(random_direction(&spark.random), 3.4);
        launch = vec3_along(vec3_along(launch, back, 2.4), up, 2.6);
        double seconds = spark.age * life;
        Vec3 at =
            vec3_along(vec3_along(moment->target, launch, seconds), up, -5 * seconds * seconds);
        Vec3 velocity = vec3_along(launch, up, -10 * seconds);
        props_add_line(props, at, vec3_along(at, velocity, -0.035), size,
                       glow_color(color, 9 * (1 - spark.age) * (1 - spark.age)));
    }
}

static void add_tool_work(Props *props, const World *world, const Moment *moment, Vec3 muzzle) {
    const ToolState *tool = &moment->tool;
    if (tool->status == TOOL_READY)
        return;
    bool laser = tool->held == TOOL_LASER,
         working = tool->status == TOOL_WORKING || tool->status == TOOL_HARVESTING;
    Color color = TOOL_COLORS[tool->held];
    double power = (laser ? tool->spin : 0.7) * (working ? 1 : 0.45);
    double flicker = 1 + 0.15 * sin(moment->time * 61);
    props_add_spot(props, muzzle, 0.16 * flicker, glow_color(color, 2 + 6 * power));
    if ((laser && tool->status != TOOL_NO_ROOM) || working)
        add_beam(props, moment, muzzle, color, power);
    if (!working)
        return;
    Vec3 back = vec3_unit(vec3_sub(muzzle, moment->target));
    Color dust = tool->aim.has_quarry
                     ? wilds_species(world, moment->body, &tool->aim.quarry)->crown
                     : world_material(world, moment->body, tool->aim.rock.slot)->color;
    props_add_spot(props, vec3_along(moment->target, back, 0.4),
                   (tool->aim.has_quarry ? 0.35 : 0.8) * flicker, glow_color(color, 4));
    add_sparks(props, moment, back, laser ? SPARK : glow_color(dust, 0.5), laser ? 0.05 : 0.12);
    props_add_light(props, (SceneLight){vec3_along(moment->target, back, 1), 8,
                                        glow_color(color, 0.6 * flicker)});
}

// Round a plant or a rock, on the ground.
static double quarry_girth(const World *world, const Moment *moment) {
    const Growth *quarry = &moment->tool.aim.quarry;
    const Species *species = wilds_species(world, moment->body, quarry);
    return maths_min(quarry->height * species->spread, 0.7) + growth_radius(species, quarry) + 0.2;
}

// A hoop that climbs the plant as it is cut, and leaves fainter ones below it.
static void add_gauge(Props *props, const World *world, const Moment *moment) {
    const ToolState *tool = &moment->tool;
    if (tool->held != TOOL_CUTTER || tool->status != TOOL_HARVESTING || !tool->aim.has_quarry)
        return;
    const Growth *plant = &tool->aim.quarry;
    Vec3 arm = vec3_scale(vec3_perpendicular(plant->axis), quarry_girth(world, moment));
    Quat link = quat_around(plant->axis, TAU / HOOP_LINKS);
    for (int hoop = 0; hoop < HOOPS; hoop++) {
        Vec3 centre = vec3_along(plant->root, plant->axis,
                                 plant->height * tool->progress * (HOOPS - hoop) / HOOPS);
        for (int i = 0; i < HOOP_LINKS; i++) {
            Vec3 from = vec3_add(centre, arm);
            arm = quat_rotate(link, arm);
            props_add_line(props, from, vec3_add(centre, arm), hoop ? 0.025 : 0.06,
                           glow_color(TOOL_COLORS[TOOL_CUTTER], hoop ? 1.2 : 4));
        }
    }
}

static void add_ring(Scene *scene, const World *world, const Moment *moment) {
    const ToolState *tool = &moment->tool;
    bool working = tool->status == TOOL_WORKING;
    if (tool->aim.has_quarry)
        scene->ring = (SceneMark){tool->aim.quarry.root, quarry_girth(world, moment)};
    else if (working || (tool->aim.in_reach && tool->held != TOOL_CUTTER))
        scene->ring = (SceneMark){working ? moment->target : tool->aim.point, tool->radius};
    else
        return;
    scene->ring_color = glow_color(color_lerp(TOOL_COLORS[tool->held], WHITE, 0.25), 1.5);
    scene->ring_color.a = working || tool->aim.has_quarry ? 0.85F : 0.5F;
}

void props_add_effects(Props *props, const World *world, const Moment *moment,
                       const Outlets *outlets) {
    add_lamp(props, moment, outlets);
    add_flames(props, moment, outlets);
    add_tool_work(props, world, moment, outlets->muzzle.position);
    add_gauge(props, world, moment);
    add_ring(&props->scene, world, moment);
    props->scene.blob = (SceneMark){moment->feet.position, 0.75};
}
