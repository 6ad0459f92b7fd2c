#include "play/map/trail.h"

// Points nearer together than this, on the screen, are drawn as one.
enum { SHORTEST_PIECE = 3 };

static Vec3 place_of(const System *system, const Descent *descent, int index, Vec3 origin) {
    int body = descent->exit.body;
    const DescentPoint *point = &descent->points[index];
    Pose ground =
        frame_pose(system, (Frame){body, FRAME_GROUND}, (Frame){body, FRAME_ORBIT}, point->time);
    return vec3_add(origin, pose_to_parent(ground, point->place));
}

static TrailTurn find_turn(const System *system, const Descent *descent, Vec3 origin) {
    const DescentPoint *points = descent->points;
    for (int i = 1; i + 1 < descent->count; i++) {
        double radius = vec3_length(points[i].place);
        bool rose = radius > vec3_length(points[i - 1].place);
        if (rose == (radius > vec3_length(points[i + 1].place)))
            return (TrailTurn){points[i].time, place_of(system, descent, i, origin), rose};
    }
    return (TrailTurn){0};
}

Trail trail_draw(Sketch *sketch, const System *system, const Descent *descent, Vec3 origin,
                 Rgb color) {
    Vec3 place = origin;
    Point from = {0}, to;
    bool begun = false;
    for (int i = 0; i < descent->count; i++) {
        place = place_of(system, descent, i, origin);
        bool ahead = sketch_project(sketch, place, &to);
        if (begun && ahead && point_distance(from, to) < SHORTEST_PIECE && i + 1 < descent->count)
            continue;
        if (begun && ahead)
            sketch_line(sketch, from, to, 2, color, sketch_hides(sketch, place) ? 0.3 : 1);
        begun = ahead;
        from = to;
    }
    return (Trail){place, find_turn(system, descent, origin)};
}
