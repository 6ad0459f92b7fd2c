#include "ship/trace.h"

static bool is_sound(const Assembly *assembly, const Damage *damage, int part, Spot spot) {
    const Placement *placement = &assembly->parts.items[part].placement;
    const PartDamage *own = &damage->parts.items[part];
    return !own->gone &&
           !damage_broke_cell(own, placement->part, placement_spot_in_part(placement, spot));
}

// The share of the path at which it leaves a row or a column.
static double leaves_at(int cell, double start, double step) {
    return step == 0 ? INFINITY : (cell + (step > 0) - start) / step;
}

bool ship_trace(const Assembly *assembly, const Damage *damage, Vec3 from, Vec3 to, CellHit *hit) {
    double scale = 1 / assembly->rules.cell_size;
    Vec3 start = vec3_scale(from, scale), path = vec3_scale(vec3_sub(to, from), scale);
    Vec3 half =
        vec3(assembly->width / 2.0, assembly->height / 2.0, depth_layers(PART_MAX_DEPTH) + 0.5);
    Vec3 middle = vec3(assembly->low.x + half.x, assembly->low.y + half.y, 0);
    Range span = ray_within_box(vec3_sub(start, middle), path, 1, half);
    if (!(span.low <= span.high))
        return false;
    Side across = path.x > 0 ? SIDE_LEFT : SIDE_RIGHT, along = path.y > 0 ? SIDE_DOWN : SIDE_UP;
    Side through = fabs(path.x) > fabs(path.y) ? across : along;
    Int3 first = int3_floor(vec3_along(start, path, span.low));
    for (Spot spot = {first.x, first.y}; span.low <= span.high;
         spot = spot_beside(spot, side_opposite(through))) {
        double x = leaves_at(spot.x, start.x, path.x), y = leaves_at(spot.y, start.y, path.y);
        Range over = {span.low, maths_min(maths_min(x, y), span.high)};
        const ShipCell *cell = assembly_cell(assembly, spot);
        if (cell->part != SHIP_NONE) {
            over = range_within_slab(over, start.z, path.z, depth_layers(cell->depth) + 0.5);
            if (over.low <= over.high && is_sound(assembly, damage, cell->part, spot)) {
                *hit = (CellHit){spot, through, over.low};
                return true;
            }
        }
        through = x < y ? across : along;
        span.low = maths_min(x, y);
    }
    return false;
}
