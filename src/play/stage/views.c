// Named views for pictures: the table of them all, and those of tools, craft and the colony.
#include "play/stage/outdoors.h"

#include "base/text.h"
#include "career/career.h"
#include "field/ground.h"
#include "field/planet.h"
#include "play/stage/animals.h"
#include "play/stage/guards.h"
#include "play/stage/scout.h"
#include "world/battle/raiders.h"

// A second into boring with the laser, from the side.
static const char *show_dig(Stage *stage, World *world) {
    Stance stance = scout_vista(world, false);
    world->time = scout_hour(world, stance, 0.4);
    view_stand(stage, world, stance.feet, view_turned(stance.heading, vec3_unit(stance.feet), -65),
               -36);
    view_play(stage, world, (Controls){.fire = true, .pick_tool = true, .tool = TOOL_LASER}, 50);
    Vec3 head = astronaut_head(world), up = vec3_unit(head), work = world->astronaut.tool.point;
    Vec3 middle = vec3_lerp(head, work, 0.45);
    Vec3 eye =
        vec3_along(vec3_along(middle, view_turned(world->astronaut.facing, up, -115), 6), up, 1.6);
    stage_fix_camera(stage, world->astronaut.body,
                     (Pose){eye, quat_looking(vec3_sub(middle, eye), up)});
    return NULL;
}

// Halfway through cutting the tallest plant that is near the astronaut.
static const char *show_harvest(Stage *stage, World *world) {
    const Growth *const *near = wilds_near(world, world->astronaut.walker.position, 70);
    Growth plant = {0};
    array_each (each, near)
        if (!wilds_species(world, world->astronaut.body, *each)->form->rock &&
            (*each)->paint & PAINT_DRY && !growth_is_in_cave(*each) &&
            (*each)->height > plant.height)
            plant = **each;
    if (plant.height == 0)
        return "has no plant near the astronaut";
    Vec3 back = vec3_tangent(vec3_sub(world->astronaut.walker.position, plant.root), plant.axis);
    Vec3 feet = planet_surface(ground_source(world->grounds[world->astronaut.body]),
                               vec3_unit(vec3_along(plant.root, back, 6)));
    view_stand(stage, world, feet, vec3_scale(back, -1), 4);
    view_play(stage, world, (Controls){.fire = true, .pick_tool = true, .tool = TOOL_CUTTER}, 80);
    return NULL;
}

static const char *show_pad(Stage *stage, World *world) {
    const ShipCatalogue *catalogue = &world->content->ships;
    const Blueprint *ship = ship_catalogue_ship(catalogue, "starter");
    if (!ship && catalogue->ships.count > 0)
        ship = &catalogue->ships.items[0].blueprint;
    if (!world_flown(world) || !world_flown(world)->clamped)
        if (!ship || !world_launch(world, ship, &(Error){0}))
            return "has no ready-made ship to launch";
    stage_glance(stage, (Glance){FLIGHT_VIEW_CHASE});
    stage_cut(stage);
    return NULL;
}

// Climbs clear of the tower, and then leans over.
static const char *climb(Stage *stage, World *world, FlightControls lean, int steps) {
    const char *lack = show_pad(stage, world);
    view_play(stage, world, (Controls){.flight = {.full_throttle = true, .stage = true}}, 1);
    view_play(stage, world, (Controls){0}, 170);
    view_play(stage, world, (Controls){.flight = lean}, steps);
    view_play(stage, world, (Controls){0}, 40);
    return lack;
}

static const char *show_ascent(Stage *stage, World *world) {
    const char *lack = climb(stage, world, (FlightControls){.yaw = 1}, 40);
    stage_glance(stage, (Glance){FLIGHT_VIEW_CHASE, .up = -0.15});
    view_play(stage, world, (Controls){0}, 1);
    return lack;
}

static const char *show_cockpit(Stage *stage, World *world) {
    const char *lack = climb(stage, world, (FlightControls){.pitch = -1}, 130);
    stage_glance(stage, (Glance){FLIGHT_VIEW_COCKPIT});
    view_play(stage, world, (Controls){0}, 1);
    return lack;
}

// Falling into the air at twice the speed of orbit.
static const char *show_reentry(Stage *stage, World *world) {
    const char *lack = climb(stage, world, (FlightControls){0}, 1);
    Vessel *vessel = world_flown(world);
    if (lack || !vessel)
        return lack;
    const Body *home = world_body(world, BODY_HOME);
    Vec3 up = vec3_unit(vessel->body.pose.position),
         ahead = vec3_along(vec3_perpendicular(up), up, -0.25);
    vessel->body.pose.position = vec3_scale(up, home->land.radius + home->air.height * 0.6);
    vessel->body.pose.rotation =
        quat_looking(vec3_cross(up, ahead), vec3_scale(vec3_unit(ahead), -1));
    vessel->body.velocity = vec3_scale(ahead, 2 * sqrt(home->mu / home->land.radius));
    view_play(stage, world, (Controls){.flight.cut_throttle = true}, 1);
    stage_cut(stage);
    view_play(stage, world, (Controls){0}, 45);
    return NULL;
}

// A moment after flying into the ground.
static const char *show_wreck(Stage *stage, World *world) {
    const char *lack = climb(stage, world, (FlightControls){.yaw = 1}, 60);
    Vessel *vessel = world_flown(world);
    if (lack || !vessel)
        return lack;
    Vec3 up = vec3_unit(vessel->body.pose.position);
    Vec3 site = planet_surface(ground_source(world->grounds[BODY_HOME]), up);
    vessel->body.velocity = vec3_scale(up, -40);
    bool exploded = false;
    for (int i = 0; i < 5 * TICKS_PER_SECOND && !exploded; i++) {
        view_play(stage, world, (Controls){0}, 1);
        array_each (event, world->events)
            exploded |= event->kind == HAPPENED_EXPLOSION;
    }
    view_play(stage, world, (Controls){0}, 16);
    Vec3 eye = vec3_along(vec3_along(site, vec3_perpendicular(up), 26), up, 7);
    stage_fix_camera(stage, BODY_HOME,
                     (Pose){eye, quat_looking(vec3_sub(vec3_along(site, up, 3), eye), up)});
    return NULL;
}

// A gunship against a marauder, some seconds in.
static const char *show_battle(Stage *stage, World *world) {
    const Blueprint *ship = ship_catalogue_ship(&world->content->ships, "gunship");
    const RaiderKind *kind = raider_kind(world->content, "marauder");
    if (!ship || !kind || !world_launch(world, ship, &(Error){0}) ||
        !raider_stage_duel(world, kind, &(Error){0}))
        return "has no gunship, or no marauder for it to fight";
    stage_glance(stage, (Glance){FLIGHT_VIEW_CHASE});
    stage_cut(stage);
    Controls fire = {.flight = {.sas = SAS_AIM, .triggers.guns = true}};
    view_play(stage, world, fire, 7 * TICKS_PER_SECOND);
    view_play(stage, world, (Controls){.flight.triggers.missile = true}, 1);
    view_play(stage, world, fire, TICKS_PER_SECOND);
    return NULL;
}

static const char NO_COLONY[] = "has no colony in this game";

// From the air, behind the site.
static const char *show_colony(Stage *stage, World *world) {
    if (!career_of(world))
        return NO_COLONY;
    Vec3 up = vec3_unit(world->site);
    Vec3 ahead =
        view_turned(career_of(world)->colony.poses.items[BUILDING_COMMAND].position, up, -2);
    Vec3 eye = vec3_along(vec3_along(world->site, ahead, -22), up, 11);
    Vec3 middle = vec3_along(vec3_along(world->site, ahead, 30), up, 3);
    stage_cut(stage);
    stage_fix_camera(stage, BODY_HOME, (Pose){eye, quat_looking(vec3_sub(middle, eye), up)});
    return NULL;
}

static const char *show_room(Stage *stage, World *world, Building building) {
    if (!career_of(world))
        return NO_COLONY;
    const Colony *colony = &career_of(world)->colony;
    Pose pose = colony->poses.items[building];
    Vec3 feet = pose_to_parent(pose, colony->rules->buildings[building].room);
    Vec3 inward = quat_rotate(pose.rotation, vec3(0, 0, -1));
    world_place_astronaut(world, BODY_HOME, feet, inward);
    view_stand(stage, world, feet, inward, building == BUILDING_ASSEMBLY ? 10 : -5);
    return NULL;
}

static const char *show_command(Stage *stage, World *world) {
    return show_room(stage, world, BUILDING_COMMAND);
}

static const char *show_assembly(Stage *stage, World *world) {
    return show_room(stage, world, BUILDING_ASSEMBLY);
}

static const char *show_depot(Stage *stage, World *world) {
    return show_room(stage, world, BUILDING_DEPOT);
}

// clang-format off
#define VIEWS(X) \
    X("ground", show_ground) X("shore", show_shore) X("underwater", show_underwater) \
    X("cave", show_cave) X("orbit", show_orbit) X("sunset", show_sunset) X("night", show_night) \
    X("eclipse", show_eclipse) X("dig", show_dig) X("pad", show_pad) X("ascent", show_ascent) \
    X("cockpit", show_cockpit) X("colony", show_colony) X("in-command", show_command) \
    X("in-assembly", show_assembly) X("in-depot", show_depot) X("harvest", show_harvest) \
    X("outpost", show_outpost) X("outpost-night", show_outpost_night) \
    X("in-outpost", show_in_outpost) X("battle", show_battle) \
    X("reentry", show_reentry) X("wreck", show_wreck) X("crew", show_crew) \
    X("boarders", show_boarders) X("wildlife", show_wildlife) X("ruin", show_ruin) \
    X("in-ruin", show_in_ruin)
// clang-format on
#define NAME_OF(name, show) name,
#define SHOW_OF(name, show) show,

const char *const STAGE_VIEWS[] = {VIEWS(NAME_OF) NULL};
static const char *(*const SHOW[])(Stage *stage, World *world) = {VIEWS(SHOW_OF)};

void stage_visit(Stage *stage, World *world, int body) {
    Vec3 up = vec3_unit(world->site);
    Vec3 feet = planet_surface(ground_source(world->grounds[body]), up);
    world_place_astronaut(world, body, body == BODY_HOME ? world->site : feet,
                          vec3_perpendicular(up));
    stage_cut(stage);
}

bool stage_arrange(Stage *stage, World *world, const char *view, Error *error) {
    for (int i = 0; i < COUNT_OF(SHOW); i++) {
        if (!text_equal(view, STAGE_VIEWS[i]))
            continue;
        const char *lack = SHOW[i](stage, world);
        return !lack ||
               error_set(error, ERROR_CONTENT, NULL, 0, "cannot show the view \"%s\": %s %s", view,
                         world_body(world, world->astronaut.body)->name, lack);
    }
    return error_set(error, ERROR_USAGE, NULL, 0, "there is no view called \"%s\"", view);
}
