#include "physics/collide.h"

#include <stdlib.h>

// A body where it starts the step.
typedef struct Placed {
    const RigidBody *body;
    Vec3 origin;
    Mat3 axes;
    Vec3 travel;
    double swing;   // the farthest that its spin carries any point
    PlacedBox only; // its first box, since most small things have just the one
} Placed;

// All that a body may touch in the step.
typedef struct Bounds {
    Vec3 low, high;
    int index;
} Bounds;

typedef struct Search {
    const Placed *placed;
    const Field *ground;
    double seconds;
    Collision **found;
} Search;

static Vec3 place_point(const Placed *placed, Vec3 point) {
    return vec3_add(placed->origin, mat3_apply(&placed->axes, point));
}

static PlacedBox work_out_box(const Placed *placed, int index) {
    const RigidBox *box = &placed->body->shape->boxes[index];
    bool turned = box->pose.rotation.w != 1;
    return (PlacedBox){
        place_point(placed, box->pose.position), box->half,
        turned ? mat3_of_quat(quat_multiply(placed->body->pose.rotation, box->pose.rotation))
               : placed->axes,
        box->prism};
}

static PlacedBox place_box(const Placed *placed, int index) {
    return index == 0 ? placed->only : work_out_box(placed, index);
}

static Bounds swept_bounds(Vec3 centre, Vec3 half, Vec3 travel, double margin) {
    Vec3 reach = vec3_add(half, vec3(margin, margin, margin)), end = vec3_add(centre, travel);
    return (Bounds){vec3_sub(vec3_min(centre, end), reach), vec3_add(vec3_max(centre, end), reach)};
}

static Bounds node_bounds(const Placed *placed, const ShapeNode *node, double margin) {
    margin += placed->swing;
    if (node->box < 0)
        return swept_bounds(place_point(placed, node->centre), vec3(0, 0, 0), placed->travel,
                            node->radius + margin);
    PlacedBox box = place_box(placed, node->box);
    return swept_bounds(box.centre, mat3_box_reach(&box.axes, box.half), placed->travel, margin);
}

static void place(const RigidBody *body, double seconds, Placed *placed) {
    placed->body = body;
    placed->axes = mat3_of_quat(body->pose.rotation);
    placed->origin = vec3_sub(body->pose.position, mat3_apply(&placed->axes, body->centre));
    placed->travel = vec3_scale(body->velocity, seconds);
    placed->swing = vec3_length(body->spin) * seconds * rigid_reach(body);
    placed->only = work_out_box(placed, 0);
}

static void collide_with_ground(const Search *search, int body, int index) {
    const Placed *placed = &search->placed[body];
    const ShapeNode *node = &placed->body->shape->nodes[index];
    Bounds bounds = node_bounds(placed, node, CONTACT_MARGIN);
    if (!field_may_have_surface(search->ground, STOPS_BODIES, bounds.low, bounds.high))
        return;
    if (node->box < 0) {
        collide_with_ground(search, body, index + 1);
        collide_with_ground(search, body, node->second);
        return;
    }
    PlacedBox box = place_box(placed, node->box);
    Contact contacts[GROUND_CONTACTS];
    int count = contact_ground(search->ground, &box, placed->body, search->seconds, contacts);
    for (int i = 0; i < count; i++)
        arrput(*search->found, ((Collision){{THE_GROUND, body}, {i, node->box}, contacts[i]}));
}

static void collide_nodes(const Search *search, int a, int a_index, int b, int b_index) {
    const Placed *first = &search->placed[a], *second = &search->placed[b];
    const ShapeNode *a_node = &first->body->shape->nodes[a_index],
                    *b_node = &second->body->shape->nodes[b_index];
    Vec3 travel = vec3_sub(second->travel, first->travel);
    double margin = CONTACT_MARGIN + first->swing + second->swing;
    if (a_node->box >= 0 && b_node->box >= 0) {
        PlacedBox a_box = place_box(first, a_node->box), b_box = place_box(second, b_node->box);
        Collision collision = {{a, b}, {a_node->box, b_node->box}};
        if ((a_box.prism && b_box.prism ? contact_prisms : contact_boxes)(
                &a_box, &b_box, travel, margin, &collision.contact))
            arrput(*search->found, collision);
        return;
    }
    Vec3 apart = vec3_sub(place_point(second, b_node->centre), place_point(first, a_node->centre));
    double nearest =
        maths_clamp(-vec3_dot(apart, travel) / (vec3_dot(travel, travel) + 1e-12), 0, 1);
    if (vec3_length(vec3_along(apart, travel, nearest)) > a_node->radius + b_node->radius + margin)
        return;
    if (b_node->box >= 0 || (a_node->box < 0 && a_node->radius > b_node->radius)) {
        collide_nodes(search, a, a_index + 1, b, b_index);
        collide_nodes(search, a, a_node->second, b, b_index);
    } else {
        collide_nodes(search, a, a_index, b, b_index + 1);
        collide_nodes(search, a, a_index, b, b_node->second);
    }
}

static int compare_bounds(const void *a, const void *b) {
    const Bounds *left = a, *right = b;
    return left->low.x != right->low.x ? (left->low.x > right->low.x) * 2 - 1
                                       : left->index - right->index;
}

// Bounds across x as (low y, low z, -high y, -high z), so that one comparison tests a pair.
typedef float Across __attribute__((vector_size(16), aligned(4)));

static Across across_x(const Bounds *bounds, Vec3 origin) {
    Vec3 low = vec3_sub(bounds->low, origin), high = vec3_sub(bounds->high, origin);
    // Rounding to floats keeps their order, so bounds that overlap still do.
    return (Across){(float)low.y, (float)low.z, (float)-high.y, (float)-high.z};
}

// Sorted along x, each body need look only at those that start before it ends.
static void collide_pairs(const Search *search, Bounds *bounds, int count, Arena *scratch) {
    qsort(bounds, (size_t)count, sizeof *bounds, compare_bounds);
    Across *across = ARENA_NEW(scratch, Across, count);
    for (int i = 0; i < count; i++)
        across[i] = across_x(&bounds[i], bounds->low);
    for (int i = 0; i < count; i++) {
        Across limit = -(Across){across[i][2], across[i][3], across[i][0], across[i][1]};
        double end = bounds[i].high.x;
        for (int j = i + 1; j < count && bounds[j].low.x <= end; j++) {
            typedef int64_t Halves __attribute__((vector_size(16)));
            Halves apart = (Halves)(across[j] > limit);
            if (apart[0] | apart[1])
                continue;
            int a = int_min(bounds[i].index, bounds[j].index),
                b = int_max(bounds[i].index, bounds[j].index);
            if (rigid_is_moving(search->placed[a].body) || rigid_is_moving(search->placed[b].body))
                collide_nodes(search, a, 0, b, 0);
        }
    }
}

void collide_all(RigidBody *const *bodies, int count, const Field *ground, double seconds,
                 Arena *scratch, Collision **found) {
    Placed *placed = ARENA_NEW(scratch, Placed, count);
    Bounds *bounds = ARENA_NEW(scratch, Bounds, count);
    Search search = {placed, ground, seconds, found};
    for (int i = 0; i < count; i++) {
        place(bodies[i], seconds, &placed[i]);
        bounds[i] = node_bounds(&placed[i], bodies[i]->shape->nodes, CONTACT_MARGIN / 2);
        bounds[i].index = i;
        if (ground && rigid_is_moving(bodies[i]) && !bodies[i]->driven)
            collide_with_ground(&search, i, 0);
    }
    collide_pairs(&search, bounds, count, scratch);
}
