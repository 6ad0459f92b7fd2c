#include "play/stage/cabins.h"

#include "ship/hull/fittings.h"
#include "ship/repair.h"
#include "world/blocks/content.h"
#include "world/crew/crew.h"

// In cells, from a cell's corner.
static const double FLOOR = 0.05, LADDER_X = 0.53, WALKWAY_Z = 0.26, LANE = 0.085;
static const double BACK_WALL_Z = -0.28, FRONT_Z = 0.56;
static const double STEPS_A_CELL = 3;
static const double BOLT_SHARE = 0.18; // of a reload, for which a shot is seen
static const double FALL_SECONDS = 0.35, LIE_SECONDS = 4;

static const Color SIDE_TINTS[2] = {{0.1F, 0.75F, 1, 1}, {1, 0.1F, 0.06F, 1}};
static const Color HALE = {0.15F, 1, 0.25F, 1}, FAILING = {1, 0.12F, 0.03F, 1};

// One module, being drawn.
typedef struct Cutaway {
    Props *props;
    const Cabins *cabins;
    const World *world;
    const Moment *moment;
    const Module *module;
    SceneMesh like; // with the pose of its grid
    double size;    // of a cell
} Cutaway;

// A hand as they are drawn, in cells.
typedef struct Likeness {
    Vec3 feet;
    double facing; // degrees from the viewer, toward the right
    double topple; // degrees backward
    ManikinPose gesture;
    bool armed;
} Likeness;

const Vessel *cabins_watched(const World *world) {
    const Vessel *stormed = crew_stormed(world);
    return stormed ? stormed : world_flown(world);
}

bool cabins_find_action(const Vessel *vessel, Vec3 *low, Vec3 *high) {
    // A fight comes before repairs, and those before idlers.
    int best = -1;
    *low = vessel->low;
    *high = vessel->high;
    array_each (module, vessel->modules) {
        array_each (hand, (*module)->crew.hands) {
            int rank = hand_is_boarder(&(*module)->crew, hand) || hand->act == ACT_SHOOT
                           ? 2
                           : hand->duty >= DUTY_MEND;
            Vec3 point = crew_cell_point(*module, hand->at);
            if (rank < best)
                continue;
            *low = rank > best ? point : vec3_min(*low, point);
            *high = rank > best ? point : vec3_max(*high, point);
            best = rank;
        }
    }
    return best > 0;
}

static Vec3 in_scene(const Cutaway *cutaway, Vec3 cells) {
    return pose_to_parent(cutaway->like.pose, vec3_scale(cells, cutaway->size));
}

static Vec3 middle_of(Spot spot, double z) {
    return vec3(spot.x + 0.5, spot.y + 0.5, z);
}

static int seed_of(Spot spot) {
    return (int)(hash_word((uint64_t)spot.x, (uint64_t)spot.y) % 1000);
}

static bool is_stranger(const Cutaway *cutaway, int faction) {
    return faction != cutaway->world->content->blocks->player_faction;
}

// A core fills its cells, unless it is one that people live in.
static bool is_crammed(const Cutaway *cutaway, const ShipCell *cell) {
    return cell->core && module_part(cutaway->module, cell->part)->figures.crew == 0;
}

static bool has_footing(const ShipCell *cell) {
    return cell->edges[SIDE_DOWN] != EDGE_NONE || cell->route & (1 << SIDE_LEFT | 1 << SIDE_RIGHT);
}

// Each has a lane of their own, so that two in one cell are both seen.
static Vec3 place_in(const Cutaway *cutaway, const Crewman *hand, Spot spot) {
    const ShipCell *cell = assembly_cell(cutaway->module->assembly, spot);
    double lane = crewman_quirk(hand);
    // Enemies in one cell stand at its two ends.
    if (hand->act == ACT_SHOOT && spot_equal(hand->aim, spot))
        return vec3(spot.x + (hand->duty == DUTY_STORM ? 0.2 : 0.8) + lane * LANE, spot.y + FLOOR,
                    WALKWAY_Z + lane * LANE);
    double x = cell->console       ? 0.33 + lane * LANE / 2
               : has_footing(cell) ? 0.5 + 2 * lane * LANE
                                   : LADDER_X + lane * LANE;
    double z = is_crammed(cutaway, cell) ? FRONT_Z + 2 * LANE : WALKWAY_Z;
    return vec3(spot.x + x, spot.y + FLOOR, z + lane * LANE / 2);
}

static void walk(Likeness *stand, const Cutaway *cutaway, const Crewman *hand) {
    const CrewRules *rules = cutaway->world->content->crew;
    bool climbs = hand->way & 1;
    double lag = (cutaway->world->time - cutaway->moment->time) * crewman_speed(rules, hand);
    double stride = maths_max(hand->stride - lag, 0);
    // A cell takes an odd number of steps, so the next begins on the other foot.
    double swing = sin((stride + (hand->at.x + hand->at.y)) * STEPS_A_CELL * PI);
    stand->feet =
        vec3_lerp(stand->feet, place_in(cutaway, hand, spot_beside(hand->at, hand->way)), stride);
    if (climbs) {
        stand->facing = 180;
        stand->gesture = (ManikinPose){{140 + 30 * swing, 140 - 30 * swing},
                                       {35 - 35 * swing, 35 + 35 * swing},
                                       .look_up = hand->way == SIDE_UP ? 25 : -25};
        return;
    }
    stand->facing = hand->way == SIDE_RIGHT ? 72 : -72;
    stand->feet.y += 0.03 * fabs(swing);
    stand->gesture = (ManikinPose){{45 * swing, stand->armed ? 60 : -45 * swing},
                                   {-42 * swing, 42 * swing},
                                   .lean = hand->duty > DUTY_ROUND ? 12 : 3};
}

// Turns to the cell that they are aiming at, and raises the tool to it.
static void reach(Likeness *stand, const Crewman *hand, double tremble) {
    double across = hand->aim.x + 0.5 - stand->feet.x, up = hand->aim.y - hand->at.y;
    double pitch = atan2(up, maths_max(fabs(across), 0.25)) / DEGREE;
    stand->facing = across < -0.01 ? -68 : 68;
    stand->gesture = (ManikinPose){
        {55 + pitch * 0.7, 88 + pitch + tremble}, {22, -20}, .lean = 4, .look_up = pitch / 2};
}

static Likeness stand_of(const Cutaway *cutaway, const Crewman *hand) {
    double time = cutaway->moment->time + seed_of(hand->berth);
    Likeness stand = {place_in(cutaway, hand, hand->at),
                      .armed = hand->duty == DUTY_DEFEND || hand->duty >= DUTY_LEAVE};
    if (hand->act == ACT_WALK) {
        walk(&stand, cutaway, hand);
    } else if (hand->act == ACT_SHOOT) {
        reach(&stand, hand, 14 * pow(hand->wait / cutaway->world->content->crew->pistol_reload, 6));
    } else if (hand->act == ACT_WORK && hand->duty == DUTY_MEND) {
        reach(&stand, hand, 12 * sin(time * 3) + 3 * sin(time * 31));
        stand.armed = true;
    } else if (assembly_cell(cutaway->module->assembly, hand->at)->console) {
        stand.facing = 62;
        stand.gesture =
            (ManikinPose){{70 + 8 * sin(time * 9), 70 + 8 * cos(time * 11)},
                          .lean = 5,
                          .look_aside = -40 * maths_smoothstep(0.7, 0.9, sin(time * 0.6))};
    } else {
        stand.facing = seed_of(hand->berth) % 2 ? 22 : -22;
        stand.gesture = (ManikinPose){{4 * sin(time * 1.7), -4 * sin(time * 1.7)},
                                      .look_aside = 45 * sin(time * 0.53) * sin(time * 0.31)};
    }
    return stand;
}

// Gives the place of the tool's muzzle, in the scene.
static Vec3 add_manikin(const Cutaway *cutaway, const Likeness *stand, int faction) {
    const Manikin *manikin = &cutaway->cabins->manikins[is_stranger(cutaway, faction)];
    Quat turn = quat_multiply(quat_around(vec3(0, 1, 0), stand->facing * DEGREE),
                              quat_around(vec3(1, 0, 0), -stand->topple * DEGREE));
    Pose poses[LIMB_COUNT];
    manikin_pose(
        &stand->gesture,
        pose_compose(cutaway->like.pose, (Pose){vec3_scale(stand->feet, cutaway->size), turn}),
        cutaway->size, poses);
    SceneMesh mesh = cutaway->like;
    for (ManikinLimb limb = 0; limb < (stand->armed ? LIMB_COUNT : LIMB_TOOL); limb++) {
        mesh.mesh = &manikin->limbs[limb];
        mesh.pose = poses[limb];
        arrput(cutaway->props->meshes, mesh);
    }
    return manikin_muzzle(poses[LIMB_TOOL], cutaway->size);
}

static void add_health(const Cutaway *cutaway, Vec3 feet, double health) {
    Vec3 left = vec3_add(feet, vec3(-0.17, 0.83, 0.3));
    props_add_line(cutaway->props, in_scene(cutaway, left),
                   in_scene(cutaway, vec3_add(left, vec3(0.34 * health, 0, 0))),
                   0.035 * cutaway->size, glow_color(health > 0.4 ? HALE : FAILING, 1.6));
}

static void add_handiwork(const Cutaway *cutaway, const Crewman *hand, Vec3 muzzle) {
    Vec3 target = in_scene(cutaway, middle_of(hand->aim, WALKWAY_Z));
    EffectCue cue = {.position = muzzle,
                     .amount = cutaway->size,
                     .seed = seed_of(hand->berth),
                     .tint = SIDE_TINTS[is_stranger(cutaway, hand->faction)]};
    double flown = (1 - hand->wait / cutaway->world->content->crew->pistol_reload) / BOLT_SHARE;
    if (hand->act == ACT_SHOOT && flown < 1) {
        cue.name = "pistol";
        cue.direction = vec3_sub(target, muzzle);
        cue.length = vec3_length(cue.direction);
        cue.fade = flown * flown;
    } else if (hand->act == ACT_WORK && hand->duty == DUTY_MEND) {
        cue.name = "welding";
        cue.direction = quat_rotate(cutaway->like.pose.rotation, vec3(0, -0.6, 0.5));
    }
    if (cue.name)
        props_add_effect(cutaway->props, cue);
}

static void add_hand(const Cutaway *cutaway, const Crewman *hand) {
    Likeness stand = stand_of(cutaway, hand);
    add_handiwork(cutaway, hand, add_manikin(cutaway, &stand, hand->faction));
    if (hand->health < 1)
        add_health(cutaway, stand.feet, hand->health);
}

// Head first, from the other ship's hatch.
static void add_crosser(const Cutaway *cutaway, const Crewman *hand) {
    const Vessel *other = world_vessel(cutaway->world, hand->bound);
    Vec3 to = in_scene(cutaway, middle_of(hand->at, FRONT_Z)),
         from = in_scene(cutaway, middle_of(hand->at, 30));
    if (other)
        from = pose_to_parent(
            moment_vessel_pose(cutaway->moment, cutaway->world, other),
            crew_cell_point(other->modules[0], other->modules[0]->assembly->hatch.spot));
    Vec3 ahead = vec3_unit_or(vec3_sub(to, from), vec3(0, 1, 0));
    Cutaway flying = *cutaway;
    // They brake as they near the hull.
    flying.like.pose = (Pose){vec3_lerp(to, from, pow(1 - hand->stride, 1.6)),
                              quat_looking(vec3_perpendicular(ahead), ahead)};
    add_manikin(&flying, &(Likeness){.gesture = {{170, 170}, {-8, 8}}, .armed = true},
                hand->faction);
    props_add_effect(cutaway->props, (EffectCue){"jetpack", NULL, flying.like.pose.position,
                                                 vec3_scale(ahead, -1), 1.2});
}

static void add_fallen(const Cutaway *cutaway, const Fallen *fallen) {
    double seconds = (cutaway->world->ticks - fallen->tick) * TICK_SECONDS;
    if (fallen->tick == 0 || seconds > LIE_SECONDS ||
        assembly_cell(cutaway->module->assembly, fallen->at)->part == SHIP_NONE)
        return;
    double down = maths_smoothstep(0, FALL_SECONDS, seconds);
    Likeness stand = {
        vec3(fallen->at.x + 0.5 + 0.33 * down, fallen->at.y + FLOOR + 0.14 * down, WALKWAY_Z), 90,
        86 * down, .gesture = {{60 * down, 150 * down}, {25 * down}}};
    add_manikin(cutaway, &stand, fallen->faction);
}

static void add_scar(const Cutaway *cutaway, Spot spot) {
    const Module *module = cutaway->module;
    const ShipCell *cell = assembly_cell(module->assembly, spot);
    double share = repair_cost(&module->damage, module->assembly, spot) /
                   cell_hit_points(module_part(module, cell->part));
    bool holed = repair_is_breach(&module->damage, module->assembly, spot);
    bool behind_crew = cell->room != SHIP_NONE && !is_crammed(cutaway, cell);
    Vec3 middle = middle_of(spot, behind_crew ? BACK_WALL_Z : FRONT_Z);
    SceneMesh mesh = cutaway->like;
    mesh.mesh = &cutaway->cabins->scars[holed || share >= 1];
    mesh.pose = pose_compose(mesh.pose, (Pose){vec3_scale(middle, cutaway->size),
                                               quat_around(vec3(0, 0, 1), seed_of(spot))});
    mesh.scale = cutaway->size * (0.3 + 0.7 * sqrt(maths_min(share, 1)));
    arrput(cutaway->props->meshes, mesh);
    if (holed && module->assembly->rooms.items[cell->room].air)
        props_add_effect(cutaway->props,
                         (EffectCue){"breach", NULL, mesh.pose.position,
                                     quat_rotate(cutaway->like.pose.rotation, vec3(0, 0.3, 1)),
                                     .amount = cutaway->size, .seed = seed_of(spot)});
}

static void add_scars(const Cutaway *cutaway) {
    Spot *worn = NULL;
    repair_list_worn(&cutaway->module->damage, cutaway->module->assembly, &worn);
    array_each (spot, worn)
        add_scar(cutaway, *spot);
    arrfree(worn);
}

static void make_meshes(Cabins *cabins) {
    for (int i = 0; i < 2; i++) {
        cabins->manikins[i] = manikin_make(&cabins->arena, i);
        cabins->scars[i] = fittings_scar(&cabins->arena, i);
    }
}

void props_add_cabins(Props *props, Cabins *cabins, const World *world, const Moment *moment,
                      const Vessel *vessel, SceneMesh like, bool inside) {
    if (cabins->scars[0].index_count == 0)
        make_meshes(cabins);
    array_each (entry, vessel->modules) {
        const Module *module = *entry;
        double size = module->assembly->rules.cell_size;
        Cutaway cutaway = {props, cabins, world, moment, module, like, size};
        cutaway.like.pose = pose_compose(like.pose, module->pose);
        cutaway.like.scale = size;
        array_each (hand, module->crew.hands)
            if (hand->duty == DUTY_CROSS)
                add_crosser(&cutaway, hand);
            else if (inside)
                add_hand(&cutaway, hand);
        if (!inside)
            continue;
        EACH_OF (fallen, &module->crew.fallen[0], FALLEN_KEPT)
            add_fallen(&cutaway, fallen);
        add_scars(&cutaway);
    }
}
