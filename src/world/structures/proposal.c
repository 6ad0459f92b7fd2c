// From where the builder is aimed, and how far it has been dragged, to the cells that it would
// fill.
#include "world/structures/outposts.h"

#include "world/actor/view.h"
#include "world/vessel/fleet.h"

static const double JOINS_WITHIN = 12;    // metres of an outpost, in which its grid is used
static const double STEEPEST_JOIN = 0.95; // the cosine of the most that its grid may then lean
static const double SAME_LEVEL = 2;       // ground this near an outpost's own level is graded to it
static const double CLEARANCE = 0.6;      // from the middle of a block to anything else
static const double HIGHEST_LIFT = 1.2;   // a floor lifts the astronaut this far at most

static const Buildable *chosen_of(const World *world) {
    return &world->content->building->blocks.items[outposts_of(world)->chosen];
}

static bool is_laid_as(const World *world, const Structure *structure, Int3 cell, Laying laying) {
    const Buildable *what = buildable_at(world, structure, cell);
    return what && what->laying == laying;
}

static bool is_wall(const World *world, const Structure *structure, Int3 cell) {
    const Buildable *what = buildable_at(world, structure, cell);
    return what && (what->laying == LAY_WALL || what->laying == LAY_INSET) && what->storage == 0;
}

static bool takes_inset(const World *world, const Structure *structure, Int3 cell) {
    const Buildable *what = buildable_at(world, structure, cell);
    return is_wall(world, structure, cell) ||
           (what && what->laying == LAY_ROOF && what->storage == 0);
}

// An inset of one block, such as a lamp, may also stand by itself.
static bool needs_wall(const Buildable *what) {
    return what->laying == LAY_ROOF || (what->laying == LAY_INSET && what->height > 1);
}

// The unbroken column of wall through a cell.
static IntBox wall_column(const World *world, const Structure *structure, Int3 cell) {
    IntBox column = {cell, cell};
    while (is_wall(world, structure, int3(cell.x, column.low.y - 1, cell.z)))
        column.low.y--;
    while (is_wall(world, structure, int3(cell.x, column.high.y + 1, cell.z)))
        column.high.y++;
    return column;
}

static IntBox piece_at(const Buildable *what, Int3 cell) {
    int before = (what->side - 1) / 2, after = what->side / 2;
    return (IntBox){int3_sub(cell, int3(before, 0, before)),
                    int3_add(cell, int3(after, what->height - 1, after))};
}

static IntBox roof_over(const World *world, const Structure *structure, Int3 wall) {
    Int3 *cells = masonry_joined(world->content->blocks, &structure->grid, wall);
    IntBox span = masonry_span(cells);
    arrfree(cells);
    span.low.y = ++span.high.y;
    return span;
}

// A door starts at the floor, or just over a wall's own footing.
static IntBox doorway_in(const World *world, const Structure *structure, Int3 cell) {
    const Buildable *what = chosen_of(world);
    IntBox column = wall_column(world, structure, cell);
    bool on_ground = !blocks_get(&structure->grid, int3_sub(column.low, int3(0, 1, 0))).type;
    cell.y = column.low.y + on_ground;
    return piece_at(what, cell);
}

// Empty if what is chosen does not go there.
static IntBox piece_on_block(const World *world, const Structure *structure, BlockHit hit) {
    const Buildable *what = chosen_of(world);
    Int3 before = int3_add(hit.cell, hit.face);
    bool on_wall = is_wall(world, structure, hit.cell);
    bool spreads = what->laying == LAY_FLOOR || what->laying == LAY_ROOF;
    if (spreads && is_laid_as(world, structure, hit.cell, what->laying))
        return piece_at(what, hit.face.y ? hit.cell : before);
    if (what->laying == LAY_ROOF)
        return on_wall ? roof_over(world, structure, hit.cell) : BOX_EMPTY;
    if (needs_wall(what))
        return on_wall ? doorway_in(world, structure, hit.cell) : BOX_EMPTY;
    if (what->laying == LAY_INSET && takes_inset(world, structure, hit.cell))
        return piece_at(what, hit.cell);
    if (what->laying != LAY_WALL || hit.face.y != 0)
        return piece_at(what, before);
    IntBox beside = wall_column(world, structure, hit.cell);
    beside.high.y += on_wall ? 0 : what->height;
    return (IntBox){int3_add(beside.low, hit.face), int3_add(beside.high, hit.face)};
}

// A wall goes a block into the ground, so that no gap shows under it.
static IntBox piece_on_ground(const Buildable *what, Vec3 point) {
    Int3 cell = blocks_cell_at(point);
    cell.y = fabs(point.y) < SAME_LEVEL ? 0 : (int)floor(point.y + 0.5);
    cell.y -= what->laying == LAY_FLOOR;
    IntBox piece = piece_at(what, cell);
    piece.low.y -= what->laying == LAY_WALL;
    return needs_wall(what) ? BOX_EMPTY : piece;
}

static const Structure *grid_near(const World *world, Vec3 point) {
    const Structure *nearest = NULL;
    double least = JOINS_WITHIN;
    array_each (outpost, outposts_of(world)->all) {
        const Structure *structure = outpost->structure;
        double distance = vec3_distance_to_box(pose_to_local(structure->pose, point),
                                               blocks_centre(structure->bounds.low),
                                               blocks_centre(structure->bounds.high));
        if (structure->body == world->astronaut.body && distance < least &&
            vec3_dot(vec3_unit(point), vec3_unit(structure->pose.position)) > STEEPEST_JOIN) {
            least = distance;
            nearest = structure;
        }
    }
    return nearest;
}

// Says why there is none, or NULL.
static const char *find_footing(const World *world, Footing *footing) {
    const Astronaut *astronaut = &world->astronaut;
    const Aim *aim = &astronaut->tool.aim;
    if (aim->building)
        return "A building is in the way";
    if (!aim->in_reach)
        return aim->hit ? "Out of reach: move closer" : "Out of reach: aim at the ground";
    StructureHit hit;
    bool on_block = aim->built && structures_raycast(world, astronaut->body, STOPS_SHOTS,
                                                     astronaut_camera(world).position,
                                                     view_forward(astronaut), INFINITY, &hit);
    if (on_block && !outpost_of(world, hit.structure))
        return "Nothing can be built on a ruin";
    const Structure *structure = on_block ? hit.structure : grid_near(world, aim->point);
    Vec3 up = vec3_unit(aim->point);
    Pose pose = structure ? structure->pose
                          : (Pose){vec3_along(aim->point, up, FLOOR_STEP),
                                   quat_looking(vec3_tangent(astronaut->view.heading, up), up)};
    Vec3 grip = pose_to_local(pose, aim->point);
    IntBox piece = on_block ? piece_on_block(world, structure, hit.block)
                            : piece_on_ground(chosen_of(world), grip);
    if (box_is_empty(piece))
        return "This goes on a wall: aim at one";
    *footing = (Footing){structure ? structure->id : 0,
                         pose,
                         vec3_of_int3(piece.low),
                         vec3_of_int3(piece.high),
                         grip,
                         .level = !on_block || hit.block.face.y > 0,
                         .grades = !on_block || (piece.low.y == -1 && piece.high.y == -1)};
    return NULL;
}

// In the footing's grid. Above the horizon, a level drag follows what is aimed at too.
static Vec3 drag_point(const World *world, const Footing *footing) {
    const Aim *aim = &world->astronaut.tool.aim;
    Vec3 eye = pose_to_local(footing->pose, astronaut_camera(world).position);
    Vec3 way = quat_rotate(quat_inverse(footing->pose.rotation), view_forward(&world->astronaut));
    double rise = footing->grip.y - eye.y;
    if (footing->level && rise * way.y > 0)
        return vec3_along(eye, way, maths_min(rise / way.y, 2 * OUTPOST_REACH));
    return aim->hit ? pose_to_local(footing->pose, aim->point) : footing->grip;
}

// The aim must leave the first cell by a little, so that a click with a shaking hand is a click.
static IntBox dragged_box(const World *world, const Footing *footing) {
    static const double SLACK = 0.2;
    Vec3 point = drag_point(world, footing);
    IntBox box = {int3_floor(footing->low), int3_floor(footing->high)};
    double longest = world->content->building->longest;
    for (int axis = 0; axis < 3; axis += 2) {
        double gone = point.at[axis] - floor(footing->grip.at[axis] + 0.5);
        int cells = (int)maths_min(fabs(gone) + 0.5 - SLACK, longest);
        if (gone > 0)
            box.high.at[axis] += cells;
        else
            box.low.at[axis] -= cells;
    }
    return box;
}

// Only insets replace a wall or a roof, and a pad may replace a floor.
static bool goes_in(const World *world, const Buildable *what, const Structure *structure,
                    Int3 cell) {
    const Buildable *there = buildable_at(world, structure, cell);
    if (there == what)
        return false;
    if (what->laying == LAY_INSET && (there || needs_wall(what)))
        return takes_inset(world, structure, cell);
    if (there && there->laying == LAY_FLOOR && what->laying == LAY_FLOOR)
        return what->pad && there->storage == 0;
    return !structure || !blocks_get(&structure->grid, cell).type;
}

void proposal_cells(const World *world, const Buildable *what, const Structure *structure,
                    IntBox box, Int3 **cells) {
    box_each (cell, box) {
        bool within =
            cell.x > box.low.x && cell.x < box.high.x && cell.z > box.low.z && cell.z < box.high.z;
        if (!(within && what->laying == LAY_WALL) && goes_in(world, what, structure, cell))
            arrput(*cells, cell);
    }
}

double astronaut_overlap(const World *world, Pose grid, Int3 cell) {
    const Suit *suit = &world->content->suit;
    Vec3 feet = pose_to_local(grid, world->astronaut.walker.position);
    double reach = 0.5 + suit->radius * 0.9, rise = cell.y + 1 - feet.y;
    bool overlaps = fabs(feet.x - cell.x) < reach && fabs(feet.z - cell.z) < reach && rise > 0.05 &&
                    cell.y < feet.y + suit->height;
    return overlaps ? rise : 0;
}

static const char *obstacle_in(const World *world, const Proposal *proposal, const Solids *solids,
                               Int3 cell) {
    Pose grid = proposal->footing.pose;
    Vec3 centre = pose_to_parent(grid, blocks_centre(cell));
    if (!box_contains(box_grow((IntBox){0}, OUTPOST_REACH), cell))
        return "Too far from where this outpost began";
    if (astronaut_overlap(world, grid, cell) >
        (chosen_of(world)->laying == LAY_FLOOR ? HIGHEST_LIFT : 0))
        return "You are in the way";
    double distance = CLEARANCE;
    EACH_OF (body, solids->bodies, solids->count)
        if (rigid_nearest(*body, centre, &distance, &(Vec3){0}))
            return "A craft or a building is in the way";
    Structure *const *others = structures_on(world, world->astronaut.body);
    array_each (other, others)
        if ((*other)->id != proposal->footing.structure &&
            vec3_distance(centre, (*other)->centre) < (*other)->radius + CLEARANCE &&
            field_overlaps(&(*other)->field, STOPS_ALL, centre, CLEARANCE))
            return "Another structure is in the way";
    return NULL;
}

void proposal_make(World *world) {
    Outposts *own = outposts_of(world);
    Proposal *proposal = &own->proposal;
    proposal->footing = own->footing;
    proposal->refusal = own->dragging ? NULL : find_footing(world, &proposal->footing);
    if (proposal->refusal)
        return;
    const Footing *footing = &proposal->footing;
    const Structure *structure = structure_find(world, footing->structure);
    proposal->placed = true;
    proposal->box = own->dragging ? dragged_box(world, footing)
                                  : (IntBox){int3_floor(footing->low), int3_floor(footing->high)};
    proposal_cells(world, chosen_of(world), structure, proposal->box, &proposal->cells);
    if (array_count(proposal->cells) == 0)
        proposal->refusal = "That is built already";
    else if (!structure && world->structures->count >= STRUCTURES_MOST)
        proposal->refusal = "There are too many outposts: take one down first";
    Solids solids = fleet_solids(world, world->astronaut.body);
    for (int i = 0; i < array_count(proposal->cells) && !proposal->refusal; i++)
        proposal->refusal = obstacle_in(world, proposal, &solids, proposal->cells[i]);
}
