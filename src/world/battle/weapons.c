#include "world/battle/weapons.h"

#include "base/random.h"
#include "world/battle/gunnery.h"
#include "world/battle/shots.h"

// Stores empty by shares, so the last round may be a hair short of whole.
static const double ROUNDING = 1e-6;
// A turret fires by itself once it is this near to its aim.
static const double ON_TARGET = 1.5 * DEGREE;
static const double LONGEST_FLIGHT = 120; // seconds
static const double FASTEST_SHOT = 1e6;

static const PartKind WEAPON_KINDS[] = {PART_GUN, PART_MISSILE};

static WeaponClass class_of(const Part *part) {
    return part->kind == PART_MISSILE ? WEAPON_MISSILE
           : part_is_turret(part)     ? WEAPON_TURRET
                                      : WEAPON_GUN;
}

// A raider that has docked does not lend its guns.
static bool obeys(const Vessel *vessel, const Module *module) {
    return module->raider == vessel->modules[0]->raider;
}

// What the stores of one kind hold for a part. Negative if none of them reaches it.
static double stock_for(const Module *module, PartKind kind, Supply supply, int part) {
    double stock = -1;
    list_each (store, module->of_kind[kind])
        if (supply_connects(module->assembly, supply, *store, part))
            stock = maths_max(stock, 0) + module_store(module, supply)[*store];
    return stock;
}

static double charge_for_shot(const Part *part) {
    return part->figures.drain * part->figures.reload;
}

static WeaponFault supply_fault(const Module *module, int index) {
    const Part *part = module_part(module, index);
    double rounds = stock_for(module, PART_MAGAZINE, SUPPLY_ROUNDS, index);
    double charge = maths_max(stock_for(module, PART_BRIDGE, SUPPLY_CHARGE, index), 0) +
                    maths_max(stock_for(module, PART_BATTERY, SUPPLY_CHARGE, index), 0);
    return rounds < 0                                 ? WEAPON_NO_MAGAZINE
           : rounds + ROUNDING < part->figures.rounds ? WEAPON_EMPTY
           : charge < charge_for_shot(part)           ? WEAPON_NO_CHARGE
                                                      : WEAPON_SOUND;
}

// A turret can turn away from its own hull, so only a fixed weapon is blocked for good.
static WeaponFault fault_of(const Vessel *vessel, const Module *module, int part) {
    WeaponFault fault = supply_fault(module, part);
    return fault == WEAPON_SOUND && class_of(module_part(module, part)) != WEAPON_TURRET &&
                   !barrel_is_clear(vessel, gunnery_barrel(module, part))
               ? WEAPON_BLOCKED
               : fault;
}

static void add_to_battery(Battery *battery, const Vessel *vessel, const Module *module, int part) {
    const PartFigures *figures = &module_part(module, part)->figures;
    WeaponFault fault = fault_of(vessel, module, part);
    double rounds = stock_for(module, PART_MAGAZINE, SUPPLY_ROUNDS, part);
    battery->count++;
    battery->fault = fault > battery->fault ? fault : battery->fault;
    battery->shots = maths_max(battery->shots, floor((rounds + ROUNDING) / figures->rounds));
    battery->range = maths_max(battery->range, figures->range);
    battery->speed = maths_max(battery->speed, figures->speed);
    double wait = module->parts[part].reload, arc = module_part(module, part)->specs.arc * DEGREE;
    battery->stopped += fault == WEAPON_SOUND && arc > 0 && arc < TAU &&
                        fabs(module->parts[part].yaw) > arc / 2 - ROUNDING;
    if (fault == WEAPON_SOUND)
        battery->wait = battery->sound++ ? maths_min(battery->wait, wait) : wait;
}

Battery weapons_battery(const Vessel *vessel, WeaponClass class) {
    Battery battery = {0};
    array_each (module, vessel->modules)
        list_each (part, (*module)->of_kind[class == WEAPON_MISSILE ? PART_MISSILE : PART_GUN])
            if (obeys(vessel, *module) && class_of(module_part(*module, *part)) == class)
                add_to_battery(&battery, vessel, *module, *part);
    return battery;
}

bool weapons_armed(const Vessel *vessel) {
    array_each (module, vessel->modules)
        EACH_OF (kind, WEAPON_KINDS, COUNT_OF(WEAPON_KINDS))
            list_each (part, (*module)->of_kind[*kind])
                if (obeys(vessel, *module) && fault_of(vessel, *module, *part) == WEAPON_SOUND)
                    return true;
    return false;
}

const char *weapon_fault_name(WeaponFault fault) {
    static const char *const NAMES[] = {"none aboard", "no magazine on this network", "empty",
                                        "no charge",   "blocked by the hull",         NULL};
    return NAMES[fault];
}

Vessel *weapons_target(const World *world, const Vessel *vessel) {
    Vessel *enemy = battle_enemy(world, vessel);
    Vessel *picked = enemy ? NULL : world_vessel(world, vessel->helm.target.vessel);
    if (!picked || vessel_is_own(picked))
        return enemy;
    return vessel_distance(world, vessel, picked) < world->content->battle->sight ? picked : NULL;
}

Vec3 weapons_lead(const World *world, const Vessel *vessel, const Vessel *target) {
    double speed = INFINITY;
    list_each (part, vessel->modules[0]->of_kind[PART_GUN])
        if (class_of(module_part(vessel->modules[0], *part)) == WEAPON_GUN)
            speed = module_part(vessel->modules[0], *part)->figures.speed;
    int body = vessel->frame.body;
    Stand own = gunnery_stand(world, vessel, body), other = gunnery_stand(world, target, body);
    return gunnery_lead(world, &own, vessel->body.centre, &other, target->body.centre, speed);
}

// One vessel's step.
typedef struct Volley {
    World *world;
    Vessel *vessel;
    Triggers triggers;
    const Vessel *target; // may be NULL
    bool free;            // the turrets fire by themselves
    Stand own, other;
    bool fired;
} Volley;

static void draw(World *world, Module *module, int part, Supply supply, double amount) {
    int count = module->assembly->parts.count;
    double *wanted = ARENA_NEW(&world->step_arena, double, 2 * count);
    wanted[part] = amount;
    supply_draw(module->assembly, supply, wanted, module_store(module, supply), wanted + count);
}

static Random dice_for(const Volley *volley, int part, double moment) {
    return (Random){
        hash_word(hash_word((uint64_t)moment, (uint64_t)volley->vessel->id), (uint64_t)part)};
}

// Each turret or missile goes for one part: a weapon, as often as the crew's focus says.
static Vec3 pick_aim(const Volley *volley, int weapon) {
    const BattleRules *rules = volley->world->content->battle;
    const RaiderKind *raider = volley->vessel->modules[0]->raider;
    const Module *module = volley->target->modules[0];
    Random dice = dice_for(volley, weapon, volley->world->time / rules->aim_seconds);
    Indices guns = module->of_kind[PART_GUN], racks = module->of_kind[PART_MISSILE];
    int part, count = module->assembly->parts.count;
    if (random_chance(&dice, raider ? raider->focus : rules->focus) && guns.count + racks.count) {
        int pick = random_int(&dice, 0, guns.count + racks.count - 1);
        part = pick < guns.count ? guns.items[pick] : racks.items[pick - guns.count];
    } else {
        // The bridge comes last, so that one lucky pick does not end a fight.
        part = random_int(&dice, 0, count - 1);
        for (int tried = 0;
             !module_holds(module, part) || (tried < count && part == module->assembly->root);
             tried++)
            part = (part + 1) % count;
    }
    const Placement *placement = &module->assembly->parts.items[part].placement;
    Spot root = placement_spot(placement, placement->part->root);
    return vec3_scale(vec3(root.x + 0.5, root.y + 0.5, 0), module->assembly->rules.cell_size);
}

static void fire(Volley *volley, Module *module, int index) {
    World *world = volley->world;
    Vessel *vessel = volley->vessel;
    const Part *part = module_part(module, index);
    const PartFigures *figures = &part->figures;
    if (module->parts[index].reload > 0 || array_count(world->battle->shots) >= BATTLE_MOST_SHOTS ||
        supply_fault(module, index) != WEAPON_SOUND)
        return;
    Barrel barrel = gunnery_barrel(module, index);
    Random dice = dice_for(volley, index, world->ticks);
    double scatter = figures->scatter * DEGREE * (module->raider ? module->raider->scatter : 1);
    barrel.direction = vec3_unit(vec3_along(barrel.direction, random_direction(&dice), scatter));
    if (!barrel_is_clear(vessel, barrel))
        return;
    draw(world, module, index, SUPPLY_ROUNDS, figures->rounds);
    draw(world, module, index, SUPPLY_CHARGE, charge_for_shot(part));
    module->parts[index].reload = figures->reload;
    bool missile = part->kind == PART_MISSILE;
    Motion motion = {pose_to_parent(volley->own.pose, barrel.muzzle),
                     vec3_along(volley->own.velocity,
                                quat_rotate(volley->own.pose.rotation, barrel.direction),
                                maths_min(figures->speed, FASTEST_SHOT))};
    ShipShot shot = {
        vessel->frame.body,
        motion,
        .life = maths_min(figures->range / maths_max(figures->speed, 1), LONGEST_FLIGHT),
        .damage = figures->damage,
        .penetration = (int)maths_clamp(figures->penetration, 1, SHOT_MOST_CELLS),
        .owner = vessel->id,
        .hostile = module->raider != NULL,
        .blast = maths_min(figures->blast, world->content->flight.crash.blast_radius.high),
        .speed = missile ? figures->speed : 0,
        .agility = figures->agility};
    if (missile && volley->target) {
        shot.target = volley->target->id;
        shot.aim = pick_aim(volley, index);
    }
    arrput(world->battle->shots, shot);
    vessel_report(world, vessel, missile ? HAPPENED_MISSILE : HAPPENED_SHOT, barrel.muzzle,
                  figures->damage, "");
    volley->fired = true;
}

static void work_turret(Volley *volley, Module *module, int part) {
    const PartFigures *figures = &module_part(module, part)->figures;
    bool tracking = volley->target && volley->vessel->helm.turrets != TURRETS_STOWED;
    Vec3 wanted = module_direction(module, part, vec3(0, 1, 0));
    if (tracking)
        wanted = quat_rotate(quat_inverse(volley->own.pose.rotation),
                             gunnery_lead(volley->world, &volley->own,
                                          gunnery_barrel(module, part).pivot, &volley->other,
                                          pick_aim(volley, part), figures->speed));
    bool aimed = gunnery_swivel(module, part, wanted) < ON_TARGET;
    bool in_range = vec3_length(wanted) < figures->range;
    if (aimed && (volley->triggers.guns || (tracking && in_range && volley->free)))
        fire(volley, module, part);
}

static bool is_idle(const Volley *volley, const PartState *state) {
    return !volley->target && !volley->triggers.guns && state->yaw == 0 && state->pitch == 0;
}

static void work_module(Volley *volley, Module *module) {
    EACH_OF (kind, WEAPON_KINDS, COUNT_OF(WEAPON_KINDS)) {
        list_each (part, module->of_kind[*kind]) {
            PartState *state = &module->parts[*part];
            WeaponClass class = class_of(module_part(module, *part));
            state->reload = state->reload > TICK_SECONDS * 1.5 ? state->reload - TICK_SECONDS : 0;
            if (class == WEAPON_TURRET && !is_idle(volley, state))
                work_turret(volley, module, *part);
            else if (class == WEAPON_GUN ? volley->triggers.guns
                                         : class == WEAPON_MISSILE && volley->triggers.missile)
                fire(volley, module, *part);
            // One press launches one missile.
            volley->triggers.missile &= class != WEAPON_MISSILE || state->reload == 0 ||
                                        state->reload < module_part(module, *part)->figures.reload;
        }
    }
}

static void explain(World *world, const Vessel *vessel, Triggers triggers) {
    static const char *const GUNS[] = {"This craft has no gun.",
                                       "The guns have no magazine on their network.",
                                       "The guns' magazines are empty.", "The guns have no charge.",
                                       "The craft's own hull is in the guns' way."};
    static const char *const MISSILES[] = {
        "This craft has no missile rack.", "The missile racks have no magazine on their network.",
        "Too few rounds are left for a missile.", "The missile racks have no charge.",
        "The craft's own hull is in the missiles' way."};
    if (triggers.guns) {
        int best = int_max((int)weapons_battery(vessel, WEAPON_GUN).fault,
                           (int)weapons_battery(vessel, WEAPON_TURRET).fault);
        if (best != WEAPON_SOUND)
            world_refuse(world, GUNS[best]);
    }
    Battery racks = triggers.missile ? weapons_battery(vessel, WEAPON_MISSILE) : (Battery){0};
    if (triggers.missile && racks.fault != WEAPON_SOUND)
        world_refuse(world, MISSILES[racks.fault]);
    else if (racks.wait > TICK_SECONDS * 1.5)
        world_refuse(world, "The missile racks are reloading.");
}

void weapons_step(World *world, Vessel *vessel, const Vessel *target, Triggers triggers) {
    if (vessel_is_own(vessel))
        explain(world, vessel, triggers);
    if (!vessel_has(vessel, PART_GUN) && !vessel_has(vessel, PART_MISSILE))
        return;
    Volley volley = {world, vessel, triggers, target,
                     .own = gunnery_stand(world, vessel, vessel->frame.body)};
    if (volley.target) {
        volley.other = gunnery_stand(world, volley.target, vessel->frame.body);
        volley.free =
            vessel->helm.turrets == TURRETS_FREE && battle_is_enemy(world, vessel, volley.target);
    }
    array_each (module, vessel->modules)
        if (obeys(vessel, *module))
            work_module(&volley, *module);
    if (volley.fired)
        vessel_reweigh(vessel);
}
