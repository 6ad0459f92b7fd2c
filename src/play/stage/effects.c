// Light that the astronaut makes, and the marks that show what a tool is at.
#include "play/stage/props.h"

#include "base/color.h"

enum { HOOPS = 4, HOOP_LINKS = 20 };

static const Color WHITE = {1, 1, 1, 1};
static const Color LAMP = {1, 0.93F, 0.82F, 1};
static const Color BOUNCE = {0.7F, 0.8F, 1, 1};
static const Color FLAME = {1, 0.24F, 0.04F, 1};
static const Color TOOL_COLORS[TOOL_COUNT] = {
    {0.08F, 0.85F, 1, 1}, {0.4F, 1, 0.12F, 1}, {1, 0.62F, 0.12F, 1}, {0.25F, 1, 0.75F, 1}};

static void add_lamp(Props *props, const Moment *moment, const Outlets *outlets) {
    double on = moment->moods[MOOD_DARKNESS];
    if (on < 0.01)
        return;
    // It follows the view rather than the helmet, so that it lights what the player looks at.
    Vec3 ahead = quat_rotate(moment->camera.rotation, vec3(0, 0, -1));
    Vec3 at = outlets->first_person ? moment->camera.position : outlets->lamp.position;
    props_add_light(props, (SceneLight){at, 42, glow_color(LAMP, 2.5 * on), ahead, 30 * DEGREE});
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
        props_add_effect(props, (EffectCue){"jetpack", NULL, jet.position,
                                            quat_rotate(jet.rotation, vec3(0, -1, 0)), power,
                                            .fade = 1 - power, .seed = side});
    }
    Vec3 under = pose_to_parent(outlets->jets[0], vec3(0.17, -0.6, 0.1));
    props_add_light(props, (SceneLight){under, 7, glow_color(FLAME, 1.6 * power)});
}

const char *tool_effect_name(Tool tool) {
    return tool == TOOL_LASER ? "laser" : tool == TOOL_SPADE ? "spade" : "cutter";
}

static void add_tool_work(Props *props, const Moment *moment, Vec3 muzzle) {
    const ToolState *tool = &moment->tool;
    if (tool->status == TOOL_READY)
        return;
    bool laser = tool->held == TOOL_LASER,
         working = tool->status == TOOL_WORKING || tool->status == TOOL_HARVESTING;
    bool shines = (laser && tool->status != TOOL_NO_ROOM) || working;
    Vec3 line = vec3_sub(moment->target, muzzle);
    EffectCue cue = {shines ? "beam" : "muzzle",
                     tool_effect_name(tool->held),
                     muzzle,
                     vec3_unit(line),
                     shines ? vec3_length(line) : 0,
                     .fade = shines ? 1 - (laser ? tool->spin : 0.7) * (working ? 1 : 0.45) : 0,
                     .tint = TOOL_COLORS[tool->held]};
    props_add_effect(props, cue);
    if (working && tool->held != TOOL_BUILDER)
        props_add_effect(props, (EffectCue){"cutting", tool->aim.has_quarry ? NULL : cue.detail,
                                            moment->target, vec3_scale(cue.direction, -1),
                                            .tint = cue.tint});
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
    if (tool->aim.creature.in_reach)
        return;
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
    add_tool_work(props, moment, outlets->muzzle.position);
    add_gauge(props, world, moment);
    if (moment->tool.held != TOOL_BUILDER && !moment->tool.aim.built)
        add_ring(&props->scene, world, moment);
    props->scene.blob = (SceneMark){moment->feet.position, 0.75};
}
