// The outline of what the builder would lay.
#include "play/stage/props.h"

#include "world/structures/outposts.h"

static const Color WELCOME = {0.02F, 0.75F, 1, 1}, REFUSED = {1, 0.25F, 0.08F, 1};
static const double EDGE = 0.028, SEAM = 0.012; // the radii of its lines
static const double STAND_OFF = 0.02, POST = 0.5;

// The rectangle between two corners, which are alike on the axis `flat`.
static void add_loop(Props *props, Pose grid, Vec3 low, Vec3 high, int flat, double radius,
                     Color color) {
    int across = (flat + 1) % 3;
    Vec3 corners[4] = {low, low, high, high};
    corners[1].at[across] = high.at[across];
    corners[3].at[across] = low.at[across];
    for (int i = 0; i < 4; i++)
        props_add_line(props, pose_to_parent(grid, corners[i]),
                       pose_to_parent(grid, corners[(i + 1) % 4]), radius, color);
}

void props_add_ghost(Props *props, const World *world) {
    const Outposts *own = outposts_of(world);
    const Proposal *proposal = &own->proposal;
    if (!proposal->placed)
        return;
    Pose grid = proposal->footing.pose;
    Laying laying = world->content->building->blocks.items[own->chosen].laying;
    Vec3 half = vec3(0.5 + STAND_OFF, 0.5 + STAND_OFF, 0.5 + STAND_OFF);
    Vec3 low = vec3_sub(blocks_centre(proposal->box.low), half);
    Vec3 high = vec3_add(blocks_centre(proposal->box.high), half);
    Color color = proposal->refusal ? REFUSED : WELCOME;
    for (int axis = 0; axis < 3; axis++) {
        int cells = proposal->box.high.at[axis] - proposal->box.low.at[axis] + 1;
        for (int i = 0; i <= cells; i++) {
            bool edge = i == 0 || i == cells;
            Vec3 from = low, to = high;
            from.at[axis] = to.at[axis] =
                maths_lerp(low.at[axis], high.at[axis], (double)i / cells);
            // A room is open above, so only its courses are drawn.
            if (edge || axis == 1 || laying != LAY_WALL)
                add_loop(props, grid, from, to, axis, edge ? EDGE : SEAM,
                         glow_color(color, edge ? 1.2 : 0.8));
        }
    }
    // A floor may be under the ground until that is graded, so it has a rail.
    low.y = high.y += POST;
    if (laying == LAY_FLOOR && proposal->footing.grades)
        add_loop(props, grid, low, high, 1, SEAM, glow_color(color, 0.9));
}
