// The builder at work: what it charges, lays and takes back.
#include "world/structures/outposts.h"

#include "base/text.h"
#include "field/brush.h"
#include "world/actor/view.h"
#include "world/blocks/happenings.h"
#include "world/hooks.h"

#include <string.h>

enum { FIRST_REST_TICKS = 24, REST_TICKS = 9 };

// The ground is graded at every other cell, by a ball of this radius.
static const double GRADING_RADIUS = 3;
// How far a drag may be left behind before it is given up, in metres.
static const double LONGEST_TETHER = 60;

static const char NO_ROOM[] = "No room for what would come back: empty the pack";

// How many blocks of each buildable some work uses, or gives back if negative. It lasts for a step.
static int *usage_of(World *world, const Buildable *laid, const Structure *structure,
                     const Int3 *cells) {
    const BuildRules *rules = world->content->building;
    int *used = ARENA_NEW(&world->step_arena, int, rules->blocks.count);
    array_each (cell, cells) {
        const Buildable *old = buildable_at(world, structure, *cell);
        if (old)
            used[old - rules->blocks.items]--;
        if (laid)
            used[laid - rules->blocks.items]++;
    }
    return used;
}

// Whole batches are bought or given back, so that fewer than a batch are left spare.
static int batches_for(const World *world, const int *used, int index) {
    return (int)ceil((double)(used[index] - outposts_of(world)->spare[index]) /
                     world->content->building->blocks.items[index].makes);
}

// Fills in the proposal's bill, and says why it cannot be settled, or NULL.
static const char *draw_up_bill(World *world, const int *used) {
    const WorldContent *content = world->content;
    int *bill = outposts_of(world)->proposal.bill;
    if (!world->hooked)
        return NULL;
    for (int i = 0; i < content->building->blocks.count; i++)
        list_each (cost, content->building->blocks.items[i].cost)
            bill[cost->material] += batches_for(world, used, i) * cost->units;
    for (int material = 0; material < content->system.materials.count; material++) {
        int stock = bill[material] > 0 ? content->hooks->stock(world, material) : 0;
        if (bill[material] > stock)
            return text_format(&world->step_arena, "Needs %d %s, with %d at hand", bill[material],
                               content->system.materials.items[material].name, stock);
    }
    return content->hooks->settle(world, bill, false) ? NULL : NO_ROOM;
}

static void pay(World *world, const int *used) {
    Outposts *own = outposts_of(world);
    const BuildRules *rules = world->content->building;
    if (!world->hooked)
        return;
    world->content->hooks->settle(world, own->proposal.bill, true);
    for (int i = 0; i < rules->blocks.count; i++)
        own->spare[i] += batches_for(world, used, i) * rules->blocks.items[i].makes - used[i];
}

static void forget_proposal(World *world) {
    Proposal *proposal = &outposts_of(world)->proposal;
    array_clear(proposal->cells);
    memset(proposal->bill, 0, sizeof(int) * (size_t)world->content->system.materials.count);
    *proposal = (Proposal){.cells = proposal->cells, .bill = proposal->bill};
}

// `level` is the top of the floor, in the grid.
static void grade(World *world, const Structure *structure, IntBox box, int level) {
    Vec3 up = quat_rotate(structure->pose.rotation, vec3(0, 1, 0));
    for (int z = box.low.z; z <= box.high.z + 1; z += 2)
        for (int x = box.low.x; x <= box.high.x + 1; x += 2) {
            Vec3 spot = vec3(int_min(x, box.high.x), level - FLOOR_STEP, int_min(z, box.high.z));
            brush_apply(world->grounds[structure->body],
                        (Brush){BRUSH_LEVEL, pose_to_parent(structure->pose, spot), GRADING_RADIUS,
                                2 * GRADING_RADIUS, up});
        }
}

// Out of a new floor, and out of ground that has been heaped up for one.
static void lift_astronaut(World *world, const Structure *structure, const Int3 *cells) {
    Walker *walker = &world->astronaut.walker;
    Vec3 up = astronaut_up(&world->astronaut);
    double rise = 0, radius = world->content->suit.radius;
    array_each (cell, cells)
        rise = maths_max(rise, astronaut_overlap(world, structure->pose, *cell));
    while (rise < GRADING_RADIUS &&
           field_overlaps(&world->fields[structure->body], STOPS_BODIES,
                          vec3_along(walker->position, up, rise + radius), 0))
        rise += radius;
    walker->position = vec3_along(walker->position, up, rise);
}

void builder_lay(World *world, const Buildable *what, Footing *footing, IntBox box) {
    Outpost *outpost = outpost_of(world, structure_find(world, footing->structure));
    outpost = outpost ? outpost : outpost_found(world, world->astronaut.body, footing->pose);
    Structure *structure = outpost->structure;
    footing->structure = structure->id;
    Int3 *cells = NULL;
    proposal_cells(world, what, structure, box, &cells);
    array_each (cell, cells)
        blocks_set(&structure->grid, *cell,
                   block_of_type(world->content->blocks, what->block, false));
    if (footing->grades)
        grade(world, structure, box,
              box.low.y + (what->laying == LAY_FLOOR || what->laying == LAY_WALL));
    lift_astronaut(world, structure, cells);
    outpost_changed(world, outpost);
    arrfree(cells);
}

static void tell(World *world, const char *name, const BlockType *type, Vec3 point) {
    realm_tell(&world->realm, (Happening){name, type->key, true, point});
}

static void propose(World *world, bool builds) {
    Outposts *own = outposts_of(world);
    Proposal *proposal = &own->proposal;
    const Buildable *what = &world->content->building->blocks.items[own->chosen];
    proposal_make(world);
    const int *used =
        usage_of(world, what, structure_find(world, proposal->footing.structure), proposal->cells);
    const char *unpaid = draw_up_bill(world, used);
    proposal->refusal = proposal->refusal ? proposal->refusal : unpaid;
    if (builds && proposal->refusal) {
        world_refuse(world, text_format(&world->step_arena, "%s.", proposal->refusal));
    } else if (builds) {
        pay(world, used);
        builder_lay(world, what, &proposal->footing, proposal->box);
        tell(world, TOLD_BLOCK_PLACED, &world->content->blocks->blocks.items[what->block],
             pose_to_parent(proposal->footing.pose, proposal->footing.grip));
        forget_proposal(world);
    }
}

// The storage that goes cannot take its own refund, so it is left out while the bill is drawn up.
static const char *take_back(World *world, Outpost *outpost, const Int3 *cells) {
    Structure *structure = outpost->structure;
    const int *used = usage_of(world, NULL, structure, cells);
    double capacity = outpost->capacity;
    array_each (cell, cells) {
        const Buildable *what = buildable_at(world, structure, *cell);
        outpost->capacity -= what ? what->storage : 0;
    }
    bool spills = world_goods_mass(world, outpost->goods) > outpost->capacity + 1e-6 &&
                  (outpost->capacity < capacity || structure->grid.count == array_count(cells));
    const char *refusal = spills ? "Empty the storage first" : draw_up_bill(world, used);
    if (refusal) {
        outpost->capacity = capacity;
        return refusal;
    }
    pay(world, used);
    tell(world, TOLD_BLOCK_BROKEN, structure_type(world, structure, cells[0]),
         structure_cell_centre(structure, cells[0]));
    array_each (cell, cells)
        blocks_set(&structure->grid, *cell, (Block){0});
    outpost_changed(world, outpost);
    return NULL;
}

// An open door stops nothing, but can still be taken out. It comes out whole.
static const char *remove_aimed(World *world) {
    const Astronaut *astronaut = &world->astronaut;
    const Aim *aim = &astronaut->tool.aim;
    Vec3 eye = astronaut_camera(world).position, way = view_forward(astronaut);
    StructureHit hit;
    if (!structures_raycast(world, astronaut->body, 0, eye, way,
                            aim->hit ? vec3_distance(eye, aim->point) + 0.01 : LONGEST_TETHER,
                            &hit))
        return "Nothing to remove: aim at a block";
    if (vec3_distance(vec3_along(eye, way, hit.block.distance), astronaut_head(world)) >
        world->content->building->reach)
        return "Out of reach: move closer";
    Outpost *outpost = outpost_of(world, hit.structure);
    if (!outpost)
        return "A ruin cannot be taken apart";
    Int3 *cells = NULL;
    if (structure_type(world, hit.structure, hit.block.cell)->is_door)
        cells = masonry_joined(world->content->blocks, &hit.structure->grid, hit.block.cell);
    else
        arrput(cells, hit.block.cell);
    const char *refusal = take_back(world, outpost, cells);
    arrfree(cells);
    return refusal;
}

// The key gives up a drag instead, if there is one.
static void heed_removing(World *world) {
    Outposts *own = outposts_of(world);
    bool first = own->rest == 0;
    if (!first && --own->rest > 0)
        return;
    own->rest = first ? FIRST_REST_TICKS : REST_TICKS;
    const char *refusal = own->dragging ? NULL : remove_aimed(world);
    own->dragging = false;
    if (refusal && first)
        world_refuse(world, text_format(&world->step_arena, "%s.", refusal));
    forget_proposal(world);
}

static void heed_palette(World *world, const Controls *controls) {
    Outposts *own = outposts_of(world);
    int count = world->content->building->blocks.count;
    own->chosen = (own->chosen + controls->next_block % count + count) % count;
    own->dragging &= controls->next_block == 0;
}

void builder_step(World *world, const Controls *controls) {
    Outposts *own = outposts_of(world);
    Astronaut *astronaut = &world->astronaut;
    bool in_hand = astronaut->tool.held == TOOL_BUILDER && !astronaut->aboard;
    bool pressed = controls->fire && !own->fire_held;
    forget_proposal(world);
    own->fire_held = in_hand && controls->fire;
    own->rest = in_hand && controls->raise ? own->rest : 0;
    own->dragging &= in_hand && vec3_distance(astronaut->walker.position,
                                              pose_to_parent(own->footing.pose,
                                                             own->footing.grip)) < LONGEST_TETHER;
    if (!in_hand)
        return;
    heed_palette(world, controls);
    if (controls->raise)
        heed_removing(world);
    propose(world, own->dragging && !controls->fire);
    own->footing = pressed && own->proposal.placed ? own->proposal.footing : own->footing;
    own->dragging = controls->fire && (own->dragging || (pressed && own->proposal.placed));
    if (astronaut->tool.aim.hit &&
        (own->dragging || (controls->raise && astronaut->tool.aim.built))) {
        astronaut->tool.status = TOOL_WORKING;
        astronaut->tool.point = astronaut->tool.contact = astronaut->tool.aim.point;
    }
}
