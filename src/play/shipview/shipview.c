#include "play/shipview/shipview.h"

#include "ship/hull/hull.h"

#define STUDIO_VIEW (30 * DEGREE)
#define STUDIO_MARGIN 1.06

struct ShipView {
    const Assembly *assembly;
    int part_count; // those that are shown
    Hull hulls[2];  // outside, then inside
    bool built[2];
    Arena arena; // holds the assembly of a part alone
};

static const PartShow AS_BUILT;

ShipView *shipview_create(void) {
    return MEMORY_NEW(ShipView, 1);
}

void shipview_destroy(ShipView *view) {
    if (!view)
        return;
    hull_free(&view->hulls[0]);
    hull_free(&view->hulls[1]);
    arena_free(&view->arena);
    memory_free(view);
}

void shipview_set(ShipView *view, const Assembly *assembly) {
    view->assembly = assembly;
    view->part_count = assembly ? assembly->parts.count : 0;
    view->built[0] = view->built[1] = false;
}

// Unseen blanks stand above and below, so that it keeps the shape that it will have in a stack.
void shipview_set_part(ShipView *view, const ShipRules *rules, Placement placement) {
    arena_reset(&view->arena);
    Part *blank = arena_copy(&view->arena, placement.part, sizeof(Part));
    blank->look.plating = PLATING_CORE;
    Placement stack[] = {placement, placement, placement};
    for (int i = 1; i < COUNT_OF(stack); i++) {
        Vec3 step =
            placement_direction(&placement, vec3(0, i == 1 ? blank->height : -blank->height, 0));
        stack[i].part = blank;
        stack[i].x += (int)lround(step.x);
        stack[i].y += (int)lround(step.y);
    }
    Blueprint blueprint = {blank->name, "", {stack, blank->width > 1 ? COUNT_OF(stack) : 1}};
    shipview_set(view, ship_assemble(&view->arena, rules, &blueprint, NULL));
    view->part_count = 1;
}

static const Hull *hull_of(ShipView *view, bool inside) {
    if (!view->built[inside])
        (inside ? hull_build_inside : hull_build)(&view->hulls[inside], view->assembly);
    view->built[inside] = true;
    return &view->hulls[inside];
}

static bool is_same_color(Color a, Color b) {
    return a.r == b.r && a.g == b.g && a.b == b.b && a.a == b.a;
}

static int pieces_of(const ShipView *view, int index, const PartShow *show, bool inside,
                     CorePiece pieces[CORE_MAX_PIECES]) {
    const ShipPart *part = &view->assembly->parts.items[index];
    if (!part->placed || show->hidden)
        return 0;
    return core_pieces(&part->placement, view->assembly->rules.cell_size, &show->state, inside,
                       pieces);
}

// Parts in a row that look alike are drawn together, so a whole ship's plating is one draw.
static void add_plating(const Hull *hull, int part_count, const ShipShow *show,
                        SceneMesh **meshes) {
    SceneMesh *run = NULL;
    for (int i = 0; i < part_count; i++) {
        const PartShow *part = show->parts ? &show->parts[i] : &AS_BUILT;
        HullRange range = hull->parts[i];
        if (part->hidden || range.count == 0)
            continue;
        if (!run || run->first_index + run->index_count != range.first ||
            !is_same_color(run->tint, part->tint)) {
            run = arraddnptr(*meshes, 1);
            *run = (SceneMesh){.mesh = &hull->mesh,
                               .pose = show->pose,
                               .shelter = show->shelter,
                               .tint = part->tint,
                               .first_index = range.first};
        }
        run->index_count += range.count - (show->own_crew ? range.crew : 0);
    }
}

void shipview_add(ShipView *view, const ShipShow *show, SceneMesh **meshes) {
    if (!view->assembly)
        return;
    add_plating(hull_of(view, show->inside), view->part_count, show, meshes);
    for (int i = 0; i < view->part_count; i++) {
        const PartShow *part = show->parts ? &show->parts[i] : &AS_BUILT;
        CorePiece pieces[CORE_MAX_PIECES];
        int count = pieces_of(view, i, part, show->inside, pieces);
        EACH_OF (piece, pieces, count) {
            SceneMesh mesh = {.mesh = piece->mesh,
                              .pose = pose_compose(show->pose, piece->pose),
                              .shelter = show->shelter,
                              .tint = part->tint,
                              .scale = piece->scale};
            if (piece->mesh->index_count > 0)
                arrput(*meshes, mesh);
        }
    }
}

static void bounds_add(ShipBounds *bounds, const MeshVertex *vertex, Pose pose, double scale) {
    const float *at = vertex->position;
    Vec3 point = pose_to_parent(pose, vec3_scale(vec3(at[0], at[1], at[2]), scale));
    for (int axis = 0; axis < 3; axis++) {
        bounds->low.at[axis] = maths_min(bounds->low.at[axis], point.at[axis]);
        bounds->high.at[axis] = maths_max(bounds->high.at[axis], point.at[axis]);
    }
}

ShipBounds shipview_bounds(ShipView *view, const PartShow *parts) {
    ShipBounds bounds = {vec3(INFINITY, INFINITY, INFINITY), vec3(-INFINITY, -INFINITY, -INFINITY)};
    for (int i = 0; i < view->part_count; i++) {
        const PartShow *part = parts ? &parts[i] : &AS_BUILT;
        const Hull *hull = hull_of(view, false);
        HullRange range = hull->parts[i];
        for (int k = 0; !part->hidden && k < range.closed; k++)
            bounds_add(&bounds, &hull->mesh.vertices[hull->mesh.indices[range.first + k]],
                       POSE_IDENTITY, 1);
        CorePiece pieces[CORE_MAX_PIECES];
        int count = pieces_of(view, i, part, false, pieces);
        EACH_OF (piece, pieces, count)
            EACH_OF (vertex, piece->mesh->vertices, piece->mesh->vertex_count)
                bounds_add(&bounds, vertex, piece->pose, piece->scale);
    }
    return bounds.low.x <= bounds.high.x ? bounds : (ShipBounds){vec3(-1, -1, -1), vec3(1, 1, 1)};
}

Scene shipview_studio(ShipBounds bounds, double aspect, double yaw, double pitch) {
    Quat turn = quat_multiply(quat_around(vec3(0, 1, 0), yaw), quat_around(vec3(1, 0, 0), -pitch));
    Pose centre = {vec3_lerp(bounds.low, bounds.high, 0.5), turn};
    double slope = tan(STUDIO_VIEW / 2) / STUDIO_MARGIN, distance = 0;
    for (int i = 0; i < 8; i++) {
        Vec3 corner = pose_to_local(centre, vec3((i & 1 ? bounds.high : bounds.low).x,
                                                 (i & 2 ? bounds.high : bounds.low).y,
                                                 (i & 4 ? bounds.high : bounds.low).z));
        double reach = maths_max(fabs(corner.x) / aspect, fabs(corner.y));
        distance = maths_max(distance, corner.z + reach / slope);
    }
    return (Scene){
        .quality = QUALITY_MEDIUM,
        .camera = {pose_to_parent(centre, vec3(0, 0, distance)), turn},
        .field_of_view = STUDIO_VIEW,
        .backdrop = {0.012F, 0.018F, 0.034F, 1},
        .fill = {0.15F, 0.18F, 0.26F, 1},
        .sun = {quat_rotate(turn, vec3_unit(vec3(-0.62, 0.5, 0.6))),
                {0.72F, 0.68F, 0.62F, 1},
                0.01},
    };
}
