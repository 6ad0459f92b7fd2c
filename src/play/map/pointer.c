// What the left button does on the map: handles first, then the path, then bodies and craft.
#include "play/map/state.h"

#include "play/session/shell.h"

enum { PICK_REACH = 12 }; // points

void map_choose(OrbitMap *map, Subject subject) {
    map->has_choice = true;
    map->choice = subject;
}

int map_handle_at(const Chart *chart, Point at) {
    for (int i = 0; chart->has_handles && i < HANDLE_COUNT; i++)
        if (point_distance(chart->handles[i].at, at) <= PICK_REACH)
            return i;
    return -1;
}

bool map_path_at(const Chart *chart, Point at, double *time, Point *found) {
    return sketch_pick(&chart->sketch, at, PICK_REACH, time, found);
}

// The smallest of those under the point, so that a craft can be picked in front of a globe.
static const Mark *subject_at(const Chart *chart, Point at) {
    const Mark *best = NULL;
    array_each (mark, chart->marks)
        if (mark_is_subject(mark) &&
            point_distance(mark->at, at) <= maths_max(mark->radius, PICK_REACH) &&
            (!best || mark->radius < best->radius))
            best = mark;
    return best;
}

static void move_node(Shell *shell, double time) {
    map_set_node(shell, (Node){true, time, map_node(shell).burn});
}

void map_press(Shell *shell, Point at) {
    OrbitMap *map = shell->map;
    const Chart *chart = map_chart(shell);
    const Mark *node = chart_find(chart, MARK_NODE), *subject = subject_at(chart, at);
    int handle = map_handle_at(chart, at);
    double time;
    Point found;
    map->has_choice = false;
    if (handle >= 0) {
        map->drag =
            (MapDrag){GRIP_HANDLE, handle, at, chart->handles[handle].direction, map_node(shell)};
    } else if (node && point_distance(node->at, at) <= PICK_REACH) {
        map_plan(shell, true);
        map->drag.grip = GRIP_NODE;
    } else if (map->planning && map_path_at(chart, at, &time, &found)) {
        move_node(shell, time);
        map->drag.grip = GRIP_NODE;
    } else if (subject) {
        map_choose(map, subject->subject);
    }
}

void map_drag(Shell *shell, Point to) {
    const MapDrag *drag = &shell->map->drag;
    double time;
    Point found;
    if (!map_node(shell).planned || !world_flown(shell->game->world))
        return;
    if (drag->grip == GRIP_HANDLE) {
        double pull =
            (to.x - drag->from.x) * drag->direction.x + (to.y - drag->from.y) * drag->direction.y;
        map_set_node(shell, planner_pull(&shell->map->planner, shell->game->world, drag->node,
                                         drag->handle, pull));
    } else if (sketch_pick(&map_chart(shell)->sketch, to, INFINITY, &time, &found)) {
        move_node(shell, time);
    }
}
