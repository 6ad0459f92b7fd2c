// A shape's tree of balls, and the questions that walk it.
#include "physics/rigid.h"

#include <stdlib.h>

typedef struct Ranked {
    double place;
    int box;
} Ranked;

static int compare_ranked(const void *a, const void *b) {
    const Ranked *left = a, *right = b;
    return left->place != right->place ? (left->place > right->place) * 2 - 1
                                       : left->box - right->box;
}

// Halves the boxes across their longest spread.
static void add_node(RigidShape *shape, Ranked *boxes, int count) {
    Vec3 low = shape->boxes[boxes->box].pose.position, high = low;
    EACH_OF (item, boxes, count) {
        low = vec3_min(low, shape->boxes[item->box].pose.position);
        high = vec3_max(high, shape->boxes[item->box].pose.position);
    }
    ShapeNode node = {vec3_lerp(low, high, 0.5), .box = count == 1 ? boxes->box : -1};
    Vec3 spread = vec3_sub(high, low);
    int axis = spread.x > spread.y ? (spread.x > spread.z ? 0 : 2) : (spread.y > spread.z ? 1 : 2);
    EACH_OF (item, boxes, count) {
        const RigidBox *box = &shape->boxes[item->box];
        node.radius = maths_max(node.radius, vec3_distance(box->pose.position, node.centre) +
                                                 vec3_length(box->half));
        item->place = box->pose.position.at[axis];
    }
    int index = array_count(shape->nodes);
    arrput(shape->nodes, node);
    if (count == 1)
        return;
    qsort(boxes, (size_t)count, sizeof *boxes, compare_ranked);
    add_node(shape, boxes, count / 2);
    shape->nodes[index].second = array_count(shape->nodes);
    add_node(shape, boxes + count / 2, count - count / 2);
}

void rigid_shape_build(RigidShape *shape) {
    int count = array_count(shape->boxes);
    Ranked *boxes = MEMORY_NEW(Ranked, count);
    for (int i = 0; i < count; i++)
        boxes[i].box = i;
    array_clear(shape->nodes);
    add_node(shape, boxes, count);
    memory_free(boxes);
}

void rigid_shape_free(RigidShape *shape) {
    arrfree(shape->boxes);
    arrfree(shape->nodes);
}

// A question about one shape, in its frame, and the best answer so far.
typedef struct Search {
    const RigidShape *shape;
    Vec3 from, direction;
    double distance;
    const RigidBox *box;
    Vec3 normal;
} Search;

static void cast_into(Search *search, int index) {
    const ShapeNode *node = &search->shape->nodes[index];
    Vec3 toward = vec3_sub(node->centre, search->from);
    double along = maths_clamp(vec3_dot(toward, search->direction), 0, search->distance);
    if (vec3_length(vec3_along(toward, search->direction, -along)) > node->radius)
        return;
    if (node->box < 0) {
        cast_into(search, index + 1);
        cast_into(search, node->second);
        return;
    }
    const RigidBox *box = &search->shape->boxes[node->box];
    Vec3 from = pose_to_local(box->pose, search->from);
    Vec3 direction = quat_rotate(quat_inverse(box->pose.rotation), search->direction);
    Range span = box->prism ? prism_span(box->prism, vec2_of_vec3(from), vec2_of_vec3(direction),
                                         search->distance, &(int){0})
                            : ray_within_box(from, direction, search->distance, box->half);
    if (span.low <= span.high) {
        search->distance = span.low;
        search->box = box;
    }
}

const RigidBox *rigid_raycast(const RigidBody *body, Vec3 from, Vec3 direction, double *length) {
    Pose pose = rigid_shape_pose(body);
    Search search = {body->shape, pose_to_local(pose, from),
                     quat_rotate(quat_inverse(pose.rotation), direction), *length};
    cast_into(&search, 0);
    *length = search.distance;
    return search.box;
}

static double box_distance(Vec3 point, Vec3 half, Vec3 *normal) {
    Vec3 outside = vec3_sub(point, vec3_max(vec3_min(point, half), vec3_scale(half, -1)));
    double distance = vec3_length(outside);
    *normal = vec3_unit(outside);
    if (distance > 1e-9)
        return distance;
    distance = -INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        if (fabs(point.at[axis]) - half.at[axis] > distance) {
            distance = fabs(point.at[axis]) - half.at[axis];
            *normal = vec3(0, 0, 0);
            normal->at[axis] = point.at[axis] < 0 ? -1 : 1;
        }
    }
    return distance;
}

static void find_nearest(Search *search, int index) {
    const ShapeNode *node = &search->shape->nodes[index];
    if (vec3_distance(node->centre, search->from) - node->radius > search->distance)
        return;
    if (node->box < 0) {
        find_nearest(search, index + 1);
        find_nearest(search, node->second);
        return;
    }
    const RigidBox *box = &search->shape->boxes[node->box];
    Vec3 normal;
    double distance = box_distance(pose_to_local(box->pose, search->from), box->half, &normal);
    if (distance < search->distance) {
        search->distance = distance;
        search->box = box;
        search->normal = quat_rotate(box->pose.rotation, normal);
    }
}

const RigidBox *rigid_nearest(const RigidBody *body, Vec3 point, double *distance, Vec3 *normal) {
    Pose pose = rigid_shape_pose(body);
    Search search = {body->shape, pose_to_local(pose, point), .distance = *distance};
    find_nearest(&search, 0);
    if (search.box) {
        *distance = search.distance;
        *normal = quat_rotate(pose.rotation, search.normal);
    }
    return search.box;
}
