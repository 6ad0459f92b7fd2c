// Where things are on the plan.
#include "editor/maps/easel.h"

enum { MARKS_SEEN_BELOW = 4, FIT_MARGIN = 3, EMPTY_REACH = 8 };
static const double LEAST_ZOOM = 1, MOST_ZOOM = 128, LEAST_FIT = 1, MOST_FIT = 40;
static const double ZOOM_PER_NOTCH = 1.25;
// A mark can be caught from this far, in blocks or in points, whichever is more.
static const double CATCH_BLOCKS = 0.55, CATCH_POINTS = 8;

static Vec2 middle(UiPlace place) {
    return vec2(place.x + place.width / 2, place.y + place.height / 2);
}

bool place_holds(UiPlace place, Vec2 point) {
    return point.x >= place.x && point.x < place.x + place.width && point.y >= place.y &&
           point.y < place.y + place.height;
}

Vec2 plan_point(const Plan *plan, Vec2 place) {
    return vec2_along(middle(plan->place), vec2_sub(place, plan->centre), plan->zoom);
}

Vec2 plan_place(const Plan *plan, Vec2 point) {
    return vec2_along(plan->centre, vec2_sub(point, middle(plan->place)),
                      1 / maths_max(plan->zoom, LEAST_ZOOM));
}

void plan_zoom(Plan *plan, double notches, Vec2 point) {
    Vec2 held = plan_place(plan, point);
    plan->zoom = maths_clamp(plan->zoom * pow(ZOOM_PER_NOTCH, notches), LEAST_ZOOM, MOST_ZOOM);
    plan->centre = vec2_add(plan->centre, vec2_sub(held, plan_place(plan, point)));
}

// It does nothing until the plan has been laid out.
void plan_fit(Easel *easel) {
    Plan *plan = &easel->plan;
    const BlockGrid *grid = &easel->sheet->grid;
    IntBox player = arrlast(easel->marks).cells;
    IntBox box = box_grow(grid->count ? box_union(grid->bounds, player) : player,
                          grid->count ? FIT_MARGIN : EMPTY_REACH);
    plan->centre = vec2((box.low.x + box.high.x) / 2.0, (box.low.z + box.high.z) / 2.0);
    if (plan->place.width > 0)
        plan->zoom = maths_clamp(maths_min(plan->place.width / (box.high.x - box.low.x + 1),
                                           plan->place.height / (box.high.z - box.low.z + 1)),
                                 LEAST_FIT, MOST_FIT);
}

Int3 plan_pointed_cell(const Easel *easel) {
    Vec2 place = plan_place(&easel->plan, easel->pointer);
    double most = BLOCKS_MOST_REACH - 1;
    return blocks_cell_at(
        vec3(maths_clamp(place.x, -most, most), easel->layer, maths_clamp(place.y, -most, most)));
}

// What stands on this layer's blocks belongs to it as much as what stands among them.
double plan_shows(const Easel *easel, const Mark *mark) {
    int above = mark->cells.low.y - easel->layer, below = easel->layer - mark->cells.high.y;
    if (box_is_empty(mark->cells))
        return 0;
    if (above <= 1 && below <= 0)
        return 1;
    bool always = mark->id.kind == MARK_PLAYER || mark_id_equal(mark->id, easel->selected);
    return always || (below > 0 && below <= MARKS_SEEN_BELOW) ? 0.5 : 0;
}

const Mark *plan_pointed_mark(const Easel *easel) {
    Vec2 place = plan_place(&easel->plan, easel->pointer);
    Int3 cell = plan_pointed_cell(easel);
    double reach = maths_max(CATCH_BLOCKS, CATCH_POINTS / easel->plan.zoom), least = INFINITY;
    const Mark *best = NULL;
    array_each (mark, easel->marks) {
        double shows = plan_shows(easel, mark);
        double away = vec2_distance(place, vec2(mark->at.x, mark->at.z));
        bool is_box = mark->id.kind == MARK_TRIGGER;
        bool within = box_contains(mark->cells, int3(cell.x, mark->cells.low.y, cell.z));
        Int3 size = int3_sub(mark->cells.high, mark->cells.low);
        // Anything else comes before a trigger, and a small trigger before a large one.
        double cost = (is_box ? 3 * reach + size.x + size.z : away) + (1 - shows) * reach;
        if (shows > 0 && (is_box ? within : away <= reach || (within && away < 1)) &&
            cost <= least) {
            least = cost;
            best = mark;
        }
    }
    return best;
}
