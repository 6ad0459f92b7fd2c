#include "ship/stats.h"

#include "ship/rating.h"
#include "ship/supply.h"

// Sums of mass times position, and times products of position, about `origin`.
typedef struct Moments {
    Vec3 origin;
    double mass, x, y, xx, yy, zz, xy;
} Moments;

// A part's mass is spread evenly over its cells, and through its layers.
static void add_part(Moments *sums, const Placement *placement, double mass, double cell_size) {
    const Part *part = placement->part;
    Vec3 at =
        vec3_sub(vec3_scale(placement_point(placement, part->centroid), cell_size), sums->origin);
    double xx = 0, yy = 0, xy = 0;
    for (int y = 0; y < part->height; y++) {
        for (int x = 0; x < part->width; x++) {
            if (part_cell(part, (Spot){x, y})->kind == CELL_NONE)
                continue;
            double dx = x + 0.5 - part->centroid.x, dy = y + 0.5 - part->centroid.y;
            xx += dx * dx;
            yy += dy * dy;
            xy += dx * dy;
        }
    }
    bool turned = placement->turns & 1;
    double area = cell_size * cell_size, share = area / part->cell_count;
    double layers = 2 * depth_layers(part->specs.depth) + 1;
    sums->mass += mass;
    sums->x += mass * at.x;
    sums->y += mass * at.y;
    sums->xx += mass * (at.x * at.x + (turned ? yy : xx) * share + area / 12);
    sums->yy += mass * (at.y * at.y + (turned ? xx : yy) * share + area / 12);
    sums->zz += mass * layers * layers * area / 12;
    sums->xy += mass * (at.x * at.y + (turned != placement->mirror ? -xy : xy) * share);
}

static Moments moments_begin(const Assembly *assembly) {
    return (Moments){
        vec3_scale(vec3(assembly->low.x, assembly->low.y, 0), assembly->rules.cell_size)};
}

static ShipMass moments_end(const Moments *sums) {
    if (sums->mass <= 0)
        return (ShipMass){.centre = sums->origin};
    double x = sums->x / sums->mass, y = sums->y / sums->mass;
    double xx = sums->xx - sums->x * x, yy = sums->yy - sums->y * y, xy = sums->xy - sums->x * y;
    return (ShipMass){
        sums->mass,
        vec3_add(sums->origin, vec3(x, y, 0)),
        {vec3(yy + sums->zz, -xy, 0), vec3(-xy, xx + sums->zz, 0), vec3(0, 0, xx + yy)}};
}

ShipMass ship_mass(const Assembly *assembly, const double *loads) {
    Moments sums = moments_begin(assembly);
    for (int i = 0; i < assembly->parts.count; i++) {
        const ShipPart *part = &assembly->parts.items[i];
        if (part->placed)
            add_part(&sums, &part->placement,
                     part->placement.part->specs.mass + (loads ? loads[i] : 0),
                     assembly->rules.cell_size);
    }
    return moments_end(&sums);
}

void ship_feet(const Assembly *assembly, int gear, Vec3 feet[2]) {
    const Placement *placement = &assembly->parts.items[gear].placement;
    const PartFigures *figures = &placement->part->figures;
    for (int i = 0; i < 2; i++) {
        Vec3 offset = vec3(figures->spread, -figures->reach, i ? figures->splay : -figures->splay);
        feet[i] = vec3_add(assembly_core(assembly, gear), placement_direction(placement, offset));
    }
}

// A ship flown on paper, at full throttle in empty space. The arrays are by part.
typedef struct Trial {
    const Assembly *assembly;
    const Staging *staging;
    int fired;
    const double *rounds;
    double *fuel, *wanted, *got, *probe;
} Trial;

static const Part *part_of(const Trial *trial, int part) {
    return trial->assembly->parts.items[part].placement.part;
}

// Adds the front ones of the points that a part could stand on.
static void add_supports(const Assembly *assembly, int index, Vec3 **points) {
    const Placement *placement = &assembly->parts.items[index].placement;
    double cell_size = assembly->rules.cell_size;
    if (placement->part->kind == PART_GEAR) {
        Vec3 feet[2];
        ship_feet(assembly, index, feet);
        arrput(*points, feet[1]);
    }
    double front = depth_layers(placement->part->specs.depth);
    for (int x = placement->x; x < placement->x + placement_size(placement).x; x++) {
        if (!placement_cell(placement, (Spot){x, placement->y}))
            continue;
        arrput(*points, vec3_scale(vec3(x, placement->y, front), cell_size));
        arrput(*points, vec3_scale(vec3(x + 1, placement->y, front), cell_size));
    }
}

// The slope on which the centre of mass passes the rim of what it stands on, in the worst heading.
static double tip_angle(const Trial *trial, Vec3 centre) {
    enum { HEADINGS = 90 };
    const double level_within = 0.25 * trial->assembly->rules.cell_size;
    Vec3 *points = NULL;
    for (int i = 0; i < trial->assembly->parts.count; i++)
        if (staging_aboard(trial->staging, i, trial->fired))
            add_supports(trial->assembly, i, &points);
    double ground = INFINITY, margin = points ? INFINITY : 0;
    array_each (point, points)
        ground = maths_min(ground, point->y);
    int count = 0;
    array_each (point, points)
        if (point->y <= ground + level_within)
            points[count++] = vec3_sub(*point, centre);
    // Back mirrors front, so half a turn covers every heading.
    for (int i = 0; i <= HEADINGS && count > 0; i++) {
        Vec3 downhill = vec3(maths_cos(PI * i / HEADINGS), 0, maths_sin(PI * i / HEADINGS));
        double rim = -INFINITY;
        EACH_OF (point, points, count)
            rim = maths_max(rim, vec3_dot(*point, downhill));
        margin = maths_min(margin, rim);
    }
    arrfree(points);
    return margin > 0 ? maths_atan2(margin, centre.y - ground) : 0;
}

static Vec3 thrust_of(const Trial *trial, int engine) {
    return placement_direction(
        &trial->assembly->parts.items[engine].placement,
        vec3(0, rated_thrust(&trial->assembly->rules, part_of(trial, engine)), 0));
}

static void run_engines(Trial *trial, double seconds, double *fuel) {
    for (int i = 0; i < trial->assembly->parts.count; i++) {
        bool burns = staging_burns(trial->staging, i, trial->fired);
        trial->wanted[i] =
            burns ? rated_fuel_use(&trial->assembly->rules, part_of(trial, i)) * seconds : 0;
    }
    supply_draw(trial->assembly, SUPPLY_FUEL, trial->wanted, fuel, trial->got);
}

// Tries a moment of burning on a copy of the tanks, which leaves in `got` who is fed. Returns the
// seconds until the next tank is dry, or 0 if nothing burns.
static double probe(Trial *trial) {
    const double moment = 1e-3;
    int count = trial->assembly->parts.count;
    for (int i = 0; i < count; i++)
        trial->probe[i] = trial->fuel[i];
    run_engines(trial, moment, trial->probe);
    double seconds = INFINITY;
    for (int i = 0; i < count; i++)
        if (trial->probe[i] < trial->fuel[i])
            seconds =
                maths_min(seconds, moment * trial->fuel[i] / (trial->fuel[i] - trial->probe[i]));
    return isfinite(seconds) ? seconds : 0;
}

// The next stage that drops an engine, or NULL.
static const ShipStage *awaited_stage(const Trial *trial) {
    for (int i = trial->fired; i < trial->staging->stages.count; i++)
        list_each (part, trial->staging->stages.items[i].leaving)
            if (part_of(trial, *part)->kind == PART_ENGINE)
                return &trial->staging->stages.items[i];
    return NULL;
}

// Whether the last probe fed any engine that the stage drops.
static bool still_burns(const Trial *trial, const ShipStage *stage) {
    list_each (part, stage->leaving)
        if (trial->got[*part] > 0)
            return true;
    return false;
}

static void measure_start(Trial *trial, Burn *burn) {
    const Assembly *assembly = trial->assembly;
    Moments sums = moments_begin(assembly);
    double total_thrust = 0;
    Vec3 weighted = {0};
    for (int i = 0; i < assembly->parts.count; i++) {
        if (!staging_aboard(trial->staging, i, trial->fired))
            continue;
        const Part *part = part_of(trial, i);
        add_part(&sums, &assembly->parts.items[i].placement,
                 part->specs.mass + trial->fuel[i] * assembly->rules.fuel_mass +
                     trial->rounds[i] * part->figures.round_mass,
                 assembly->rules.cell_size);
        if (trial->got[i] > 0) {
            burn->engines++;
            burn->thrust = vec3_add(burn->thrust, thrust_of(trial, i));
            weighted = vec3_along(weighted, assembly_core(assembly, i), part->figures.thrust);
            total_thrust += part->figures.thrust;
        }
    }
    burn->start = moments_end(&sums);
    burn->end_mass = burn->start.mass;
    burn->thrust_centre =
        total_thrust > 0 ? vec3_scale(weighted, 1 / total_thrust) : burn->start.centre;
    burn->tip_angle = tip_angle(trial, burn->start.centre);
}

// The rocket equation, over a stretch in which the same engines burn.
static void burn_for(Trial *trial, double seconds, Burn *burn) {
    run_engines(trial, seconds, trial->fuel);
    Vec3 impulse = {0};
    double spent = 0;
    for (int i = 0; i < trial->assembly->parts.count; i++) {
        if (trial->got[i] <= 0)
            continue;
        impulse =
            vec3_along(impulse, thrust_of(trial, i),
                       trial->got[i] / rated_fuel_use(&trial->assembly->rules, part_of(trial, i)));
        spent += trial->got[i] * trial->assembly->rules.fuel_mass;
    }
    double before = burn->end_mass;
    burn->end_mass = maths_max(before - spent, before * 1e-9);
    burn->seconds += seconds;
    if (spent > 0)
        burn->delta_v += vec3_length(impulse) / spent * maths_log(before / burn->end_mass);
}

// Burns until the next engines to be dropped are dry or, if none will be, until all are.
static Burn fly_stage(Trial *trial) {
    // Past this many tanks running dry one by one, steps grow, so that a huge ship stays quick.
    enum { EXACT_STEPS = 16, MOST_STEPS = 64 };
    const double overshoot = 1 + 1e-7; // so that rounding leaves no drop behind
    for (int i = 0; i < trial->assembly->parts.count; i++)
        if (!staging_aboard(trial->staging, i, trial->fired))
            trial->fuel[i] = 0;
    Burn burn = {0};
    double seconds = probe(trial);
    measure_start(trial, &burn);
    const ShipStage *awaited = awaited_stage(trial);
    for (int step = 0; seconds > 0 && step < MOST_STEPS; step++) {
        if (awaited && !still_burns(trial, awaited))
            break;
        if (step >= EXACT_STEPS)
            seconds = maths_max(seconds, burn.seconds / 8);
        burn_for(trial, seconds * overshoot, &burn);
        seconds = probe(trial);
    }
    return burn;
}

ShipStats ship_stats_in_flight(Arena *arena, const Assembly *assembly, Staging staging, int fired,
                               const double *fuel, const double *rounds) {
    ShipStats stats = {.staging = staging};
    Arena scratch = {0};
    int count = assembly->parts.count;
    Trial trial = {assembly,
                   &stats.staging,
                   fired,
                   rounds,
                   .fuel = arena_copy(&scratch, fuel, sizeof *fuel * (size_t)count),
                   .wanted = ARENA_NEW(&scratch, double, count),
                   .got = ARENA_NEW(&scratch, double, count),
                   .probe = ARENA_NEW(&scratch, double, count)};
    for (int i = 0; i < count; i++) {
        if (!assembly->parts.items[i].placed)
            continue;
        stats.dry_mass += part_of(&trial, i)->specs.mass;
        stats.cost += part_of(&trial, i)->specs.cost;
        stats.fuel += trial.fuel[i];
    }
    stats.burns.count = stats.staging.stages.count + 1 - fired;
    stats.burns.items = ARENA_NEW(arena, Burn, stats.burns.count);
    list_each (burn, stats.burns) {
        *burn = fly_stage(&trial);
        stats.delta_v += burn->delta_v;
        trial.fired++;
    }
    arena_free(&scratch);
    return stats;
}

ShipStats ship_stats(Arena *arena, const Assembly *assembly) {
    double *fuel = ARENA_NEW(arena, double, assembly->parts.count);
    supply_fill(assembly, SUPPLY_FUEL, fuel);
    double *rounds = ARENA_NEW(arena, double, assembly->parts.count);
    supply_fill(assembly, SUPPLY_ROUNDS, rounds);
    return ship_stats_in_flight(arena, assembly, staging_plan(arena, assembly), 0, fuel, rounds);
}
