#include "play/stage/craft.h"

#include "base/color.h"
#include "play/battle/fire.h"
#include "world/battle/gunnery.h"

// Smaller than this, in radians, a craft is a glint and debris is not drawn.
static const double LEAST_SIZE = 0.002;
static const double CANOPY_SPREAD = 0.45;
// Rooms are shaded from the sun, so that their lamps, their crew and any sparks stand out.
static const double INDOOR_SHADE = 0.6;
// They are lit from the camera instead, which reaches so many times as far as the ship is.
static const double CABIN_LIGHT_REACH = 4;
static const Color CABIN_LIGHT = {0.8F, 0.75F, 0.68F, 1};

static const Color SOOT = {0.012F, 0.01F, 0.009F, 1};
static const Color RAIDER_PAINT = {0.085F, 0.003F, 0.002F, 0.86F};
static const Color EMBER = {1.6F, 0.3F, 0.04F, 1};
static const Color GLINT = {1, 0.95F, 0.85F, 1};

typedef struct Berth {
    uint64_t serial;
    ShipView *view;
    bool used; // in this frame
} Berth;

void hangar_free(Hangar *hangar) {
    array_each (berth, hangar->berths)
        shipview_destroy(berth->view);
    arrfree(hangar->berths);
    arrfree(hangar->parts);
    arena_free(&hangar->cabins.arena);
}

static ShipView *view_of(Hangar *hangar, const Module *module) {
    array_each (berth, hangar->berths) {
        if (berth->serial == module->serial) {
            berth->used = true;
            return berth->view;
        }
    }
    ShipView *view = shipview_create();
    shipview_set(view, module->assembly);
    arrput(hangar->berths, ((Berth){module->serial, view, true}));
    return view;
}

static void drop_unused(Hangar *hangar) {
    for (int i = array_count(hangar->berths) - 1; i >= 0; i--) {
        if (hangar->berths[i].used) {
            hangar->berths[i].used = false;
        } else {
            shipview_destroy(hangar->berths[i].view);
            arrdelswap(hangar->berths, i);
        }
    }
}

// Behind the craft's way through the air, or straight up when it hangs still, on its shape's axes.
static Vec3 wake_of(const Vessel *vessel) {
    const RigidBody *body = &vessel->body;
    Vec3 wake = vec3_sub(vec3_unit(body->pose.position), body->velocity);
    return quat_rotate(quat_inverse(body->pose.rotation), vec3_unit(wake));
}

static CoreState state_of(const Vessel *vessel, const Module *module, int part, double time) {
    const PartState *now = &module->parts[part];
    PartKind kind = module_part(module, part)->kind;
    CoreState state = {.drives[DRIVE_SPIN] = fmod(time / 4, 1)};
    if (kind == PART_GEAR) {
        state.drives[DRIVE_FOLD] = 1 - now->deploy;
        state.drives[DRIVE_SQUASH] =
            vessel->body.touching ? now->deploy * maths_clamp(vessel->jolt / 30 - 0.4, 0, 1) : 0;
    } else if (kind == PART_GUN) {
        state.aim = quat_rotate(quat_inverse(module->pose.rotation),
                                gunnery_barrel(module, part).direction);
    } else if (kind == PART_ENGINE) {
        state.drives[DRIVE_THRUST] = sqrt(vec3_length(now->thrust));
        state.aim = now->thrust;
    } else {
        state.drives[DRIVE_OPEN] = maths_smoothstep(0, 1, now->deploy);
    }
    if (kind == PART_PARACHUTE && now->deploy > 0) {
        Vec3 wake = wake_of(vessel);
        Vec3 aside = vec3_flatten(vec3_sub(module_point(module, part), vessel->body.centre), wake);
        if (module->of_kind[PART_PARACHUTE].count > 1)
            wake = vec3_along(wake, vec3_unit_or(aside, vec3(0, 0, 0)), CANOPY_SPREAD);
        state.aim = quat_rotate(quat_inverse(module->pose.rotation), wake);
    }
    return state;
}

// Hurt parts are sooty, and those that meet the air first glow most. Paint is only skin deep.
static Color tint_of(const Vessel *vessel, const Module *module, int part, bool inside) {
    Color tint = SOOT;
    tint.a = 0.7F * (float)(1 - damage_health(&module->damage, module->assembly, part));
    if (module->raider && !inside)
        tint = color_lerp(RAIDER_PAINT, SOOT, tint.a);
    if (vessel->heat > 0.02) {
        double lead =
            -vec3_dot(vec3_sub(module_point(module, part), vessel->body.centre), wake_of(vessel)) /
            rigid_reach(&vessel->body);
        tint = EMBER;
        tint.a = (float)(vessel->heat * maths_clamp(0.3 + 0.4 * lead, 0.05, 0.7));
    }
    return tint;
}

static void add_hull(Props *props, Hangar *hangar, const Vessel *vessel, const Module *module,
                     ShipShow show) {
    array_clear(hangar->parts);
    for (int part = 0; part < module->assembly->parts.count; part++) {
        PartShow shown = {0};
        if (module_holds(module, part))
            shown = (PartShow){.tint = tint_of(vessel, module, part, show.inside),
                               .state = state_of(vessel, module, part, props->scene.time)};
        arrput(hangar->parts, shown);
    }
    show.pose = pose_compose(show.pose, module->pose);
    show.parts = hangar->parts;
    shipview_add(view_of(hangar, module), &show, &props->meshes);
    if (!show.inside)
        props_add_holes(props, module, show.pose);
}

static void add_vessel(Props *props, Hangar *hangar, const World *world, const Moment *moment,
                       const Vessel *vessel, FlightView view) {
    Pose pose = moment_vessel_pose(moment, world, vessel);
    Vec3 centre = pose_to_parent(pose, vessel->body.centre);
    double distance = vec3_distance(centre, props->scene.camera.position);
    if (rigid_reach(&vessel->body) < distance * LEAST_SIZE) {
        if (vessel_is_craft(vessel))
            props_add_spot(props, centre, distance * 0.004, glow_color(GLINT, 2));
        return;
    }
    ShipShow show = {pose, view == FLIGHT_VIEW_INSIDE, .own_crew = true};
    if (vessel->frame.kind == FRAME_GROUND)
        show.shelter = shelter_at(world, vessel->frame.body, vessel->body.pose.position);
    SceneMesh like = {.pose = pose, .shelter = show.shelter};
    if (show.inside) {
        show.shelter.cover = maths_max(show.shelter.cover, INDOOR_SHADE);
        props_add_light(props, (SceneLight){props->scene.camera.position,
                                            CABIN_LIGHT_REACH * distance, CABIN_LIGHT});
    }
    array_each (module, vessel->modules) {
        int first = array_count(props->meshes);
        add_hull(props, hangar, vessel, *module, show);
        if (view == FLIGHT_VIEW_COCKPIT && module == vessel->modules)
            for (int i = first; i < array_count(props->meshes); i++)
                props->meshes[i].unseen = true;
    }
    props_add_cabins(props, &hangar->cabins, world, moment, vessel, like, show.inside);
    props_add_plumes(props, world, moment, vessel, pose);
}

void props_add_vessels(Props *props, Hangar *hangar, const World *world, const Moment *moment,
                       FlightView view) {
    // These go first, so that their lights are never the ones left out.
    const Vessel *flown = world_flown(world);
    const Vessel *opened = view == FLIGHT_VIEW_INSIDE ? cabins_watched(world) : NULL;
    if (opened && opened != flown) {
        add_vessel(props, hangar, world, moment, opened, view);
        view = FLIGHT_VIEW_CHASE;
    }
    if (flown)
        add_vessel(props, hangar, world, moment, flown, view);
    array_each (vessel, world->vessels)
        if (*vessel != flown && *vessel != opened)
            add_vessel(props, hangar, world, moment, *vessel, FLIGHT_VIEW_CHASE);
    drop_unused(hangar);
}
