#include "play/map/chart.h"

#include "base/color.h"
#include "play/map/charter.h"
#include "world/battle/battle.h"
#include "world/ruins/ruins.h"
#include "world/structures/outposts.h"

enum { SMALLEST_ORBIT = 7 }; // in points; smaller ones are left out

static const Rgb ORBIT = 0xa9b8d0, SPHERE = 0x7f9fd8, CRAFT = 0xc9d4e5, WHITE = 0xffffff,
                 OUTPOST = 0xffc533, RUIN = 0x6ff5d0, ENEMY = 0xff5a48;
const Rgb AXIS_COLORS[3] = {0xd9f24f, 0xe57bff, 0x55e0e8};

void chart_mark(Charter *charter, Vec3 place, Mark mark) {
    const Sketch *sketch = &charter->chart->sketch;
    bool vital = mark.kind == MARK_PLAYER || mark.kind == MARK_NODE || mark.kind == MARK_BODY;
    if ((charter->desc.hides[LAYER_MARKERS] && !vital) ||
        !sketch_project(sketch, place, &mark.at) ||
        fabs(mark.at.x - sketch->width / 2) > sketch->width / 2 + mark.radius ||
        fabs(mark.at.y - sketch->height / 2) > sketch->height / 2 + mark.radius)
        return;
    mark.hidden = sketch_hides(sketch, place);
    arrput(charter->chart->marks, mark);
}

static void draw_orbit(Charter *charter, Coast coast, Rgb color, double alpha) {
    Sketch *sketch = &charter->chart->sketch;
    const Body *parent = body_at(charter, coast.body);
    Vec3 origin = charter->places[coast.body];
    double size = sketch_size(sketch, origin, vec3_length(coast.motion.position));
    if (charter->desc.hides[LAYER_ORBITS] || size < SMALLEST_ORBIT || alpha <= 0)
        return;
    Conic conic = conic_of(parent->mu, coast.motion);
    double span =
        maths_min(conic.period, conic_time_to_sink(&conic, floor_radius(parent, FLOOR_GROUND)));
    span = maths_min(span, conic_time_to_rise(&conic, parent->influence));
    sketch_curve(sketch, &(Curve){origin, parent->mu, coast, coast.time + span, color, 1.3, alpha,
                                  alpha * 0.3, .is_ring = span == conic.period});
}

void chart_sphere(Charter *charter, int index, Vec3 centre) {
    Sketch *sketch = &charter->chart->sketch;
    Ball sphere = {centre, body_at(charter, index)->influence};
    if (!charter->desc.hides[LAYER_SPHERES] &&
        sketch_size(sketch, centre, sphere.radius) > SMALLEST_ORBIT)
        sketch_ball(sketch, sphere, SPHERE, 0.3);
}

static Rgb rgb_of(Color color) {
    return (Rgb)(color_to_srgb(color.r) * 255) << 16 | (Rgb)(color_to_srgb(color.g) * 255) << 8 |
           (Rgb)(color_to_srgb(color.b) * 255);
}

// From close up, the orbits of far worlds would only be stray lines across the view.
static double interest_in(const Charter *charter, int index) {
    const MapCamera *camera = charter->desc.camera;
    if (index == camera->focus.body || index == charter->target.body)
        return 1;
    return 1 - maths_smoothstep(2, 5, body_at(charter, index)->orbit.semi_major / camera->distance);
}

static void chart_bodies(Charter *charter) {
    const World *world = charter->world;
    for (int index = 0; index < world->system.bodies.count; index++) {
        const Body *body = body_at(charter, index);
        Vec3 place = charter->places[index];
        Rgb color = index == BODY_STAR              ? rgb_of(body->light)
                    : index == charter->target.body ? TARGET_COLOR
                                                    : ORBIT;
        if (index != BODY_STAR) {
            draw_orbit(charter, coast_of_body(&world->system, index, world->time), color,
                       0.6 * interest_in(charter, index));
            chart_sphere(charter, index, place);
        }
        chart_mark(
            charter, place,
            (Mark){MARK_BODY,
                   {index},
                   .color = color,
                   .radius = sketch_size(&charter->chart->sketch, place, body->land.radius)});
    }
}

bool chart_is_aloft(const World *world, const Vessel *vessel) {
    return vessel && vessel_situation(world, vessel) >= SITUATION_FLYING;
}

static void chart_craft(Charter *charter) {
    const World *world = charter->world;
    const Astronaut *astronaut = &world->astronaut;
    int near = charter->desc.camera->focus.body;
    array_each (each, world->vessels) {
        const Vessel *vessel = *each;
        bool flown = vessel->id == astronaut->aboard, aimed = vessel->id == charter->target.vessel;
        if (!vessel_is_craft(vessel))
            continue;
        Subject subject = {vessel->frame.body, vessel->id};
        bool hostile = battle_is_hostile(world, vessel);
        Rgb color = flown ? WHITE : hostile ? ENEMY : aimed ? TARGET_COLOR : CRAFT;
        if (!flown && chart_is_aloft(world, vessel))
            draw_orbit(charter, vessel_coast(world, vessel), color, aimed ? 0.8 : 0.4);
        chart_mark(charter, subject_place(world, subject, near),
                   (Mark){flown ? MARK_PLAYER : MARK_CRAFT, subject, .color = color});
    }
    if (astronaut->aboard)
        return;
    Pose ground = frame_pose(&world->system, (Frame){astronaut->body, FRAME_GROUND},
                             (Frame){near, FRAME_ORBIT}, world->time);
    chart_mark(charter, pose_to_parent(ground, astronaut->walker.position),
               (Mark){MARK_PLAYER, {astronaut->body}, .color = WHITE});
}

// `point` is in the ground frame of the mark's body. From afar it is left out.
static void mark_on_ground(Charter *charter, Vec3 point, Mark mark) {
    const World *world = charter->world;
    int body = mark.subject.body;
    Pose ground = frame_pose(&world->system, (Frame){body, FRAME_GROUND},
                             (Frame){charter->desc.camera->focus.body, FRAME_ORBIT}, world->time);
    double radius = floor_radius(body_at(charter, body), FLOOR_GROUND);
    // Not under the globe that stands for the ground, which would hide it.
    point = vec3_scale(vec3_unit(point), maths_max(vec3_length(point), radius + 1));
    if (sketch_size(&charter->chart->sketch, ground.position, radius) > SMALLEST_ORBIT)
        chart_mark(charter, pose_to_parent(ground, point), mark);
}

static void chart_structures(Charter *charter) {
    const World *world = charter->world;
    array_each (ruin, world->ruins->all)
        if (!ruin->looted)
            mark_on_ground(
                charter, ruin_forecourt(ruin),
                (Mark){MARK_RUIN, {ruin->body}, .color = RUIN, .name = ruin->form->name});
    array_each (outpost, outposts_of(world)->all) {
        mark_on_ground(
            charter, outpost_top(outpost),
            (Mark){
                MARK_OUTPOST, {outpost->structure->body}, .color = OUTPOST, .name = outpost->name});
    }
}

// From afar, a moon or a craft is lost in what it circles, which keeps the mark. The player never
// is, nor a burn that handles stand round.
static void merge_subjects(Chart *chart) {
    for (int i = array_count(chart->marks) - 1; i > 0; i--) {
        const Mark *mark = &chart->marks[i];
        bool lost = false,
             stays = mark->kind == MARK_PLAYER || (mark->kind == MARK_NODE && chart->has_handles);
        EACH_OF (body, chart->marks, stays ? 0 : i)
            lost |= body->kind == MARK_BODY && body->radius < SMALLEST_ORBIT &&
                    point_distance(body->at, mark->at) < SMALLEST_ORBIT;
        if (lost)
            arrdel(chart->marks, i);
    }
}

void chart_make(Chart *chart, const World *world, ChartDesc desc) {
    const Vessel *flown = world_flown(world);
    Charter charter = {chart, world, desc, flown ? flown->helm.target : (Target){0}};
    Sketch *sketch = &chart->sketch;
    sketch_clear(sketch);
    array_clear(chart->marks);
    *chart =
        (Chart){*sketch, chart->marks, chart_is_aloft(world, flown), .approach.distance = INFINITY};
    sketch->camera = map_camera_pose(desc.camera, world);
    sketch->width = maths_max(desc.width, 1);
    sketch->height = maths_max(desc.height, 1);
    for (int index = 0; index < world->system.bodies.count; index++) {
        Ball globe = {subject_place(world, (Subject){index}, desc.camera->focus.body),
                      floor_radius(body_at(&charter, index), FLOOR_GROUND)};
        charter.places[index] = charter.origins[index] = globe.centre;
        if (sketch_size(sketch, globe.centre, globe.radius) > 2)
            arrput(sketch->globes, globe);
    }
    chart_bodies(&charter);
    chart_craft(&charter);
    chart_structures(&charter);
    if (chart->has_path)
        chart_flight(&charter, flown);
    merge_subjects(chart);
    chart_draw_symbols(chart);
}

void chart_free(Chart *chart) {
    sketch_free(&chart->sketch);
    arrfree(chart->marks);
}

const Mark *chart_find(const Chart *chart, MarkKind kind) {
    array_each (mark, chart->marks)
        if (mark->kind == kind)
            return mark;
    return NULL;
}

bool mark_is_subject(const Mark *mark) {
    return mark->kind == MARK_BODY || mark->kind == MARK_CRAFT ||
           (mark->kind == MARK_PLAYER && mark->subject.vessel);
}

const Mark *chart_find_subject(const Chart *chart, Subject subject) {
    array_each (mark, chart->marks)
        if (mark_is_subject(mark) && subject_equal(mark->subject, subject))
            return mark;
    return NULL;
}
