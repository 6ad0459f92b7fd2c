// The ship and the ghost in 3D, tinted to show whatever the player is asking about.
#include "play/shipyard/yard.h"

#include "base/color.h"

// A ghost that has no room floats this many cells in front, so that nothing hides it.
#define GHOST_LIFT 10.0

enum { FLOOR_RINGS = 5, RING_PIECES = 48, FLOOR_PIECES = FLOOR_RINGS * RING_PIECES };

static const Color BACKDROP = {0.0075F, 0.016F, 0.031F, 1};

// Head on it is dark, so that the marks stand out. In 3D it has to say everything itself.
static Color layer_tint(const Shipyard *yard, const ShipPart *part) {
    bool on = yard->layer == LAYER_AIR ? part->hermetic : part->lit;
    UiInk ink = yard->layer == LAYER_AIR ? INK_INSTRUMENT : INK_WARNING;
    if (yard->layer == LAYER_STRUCTURE)
        ink = part->leaf ? INK_INSTRUMENT : INK_ACCENT;
    else if (!on || !yard->camera.orbits)
        return yard_ink(yard, INK_BACKDROP, on ? 0.86 : 0.97);
    return color_lerp(yard_ink(yard, INK_BACKDROP, 0.95), yard_ink(yard, ink, 0.95),
                      yard->camera.orbits ? 0.6 : 0.25);
}

static void tint_parts(Shipyard *yard) {
    const Assembly *assembly = yard->assembly;
    array_clear(yard->shows);
    list_each (part, assembly->parts)
        arrput(yard->shows,
               ((PartShow){.tint = yard->layer ? layer_tint(yard, part) : (Color){0}}));
    list_each (problem, assembly->problems)
        if (problem->level == PROBLEM_ERROR && problem->part != SHIP_NONE)
            yard->shows[problem->part].tint = yard_ink(yard, INK_DANGER, 0.45);
    array_each (part, yard->selection)
        yard->shows[*part].tint = yard_ink(yard, INK_ACCENT, 0.3);
    array_each (part, yard->spotlit)
        yard->shows[*part].tint = yard_ink(yard, INK_INSTRUMENT, 0.75);
    if (yard->ghost.landing)
        array_each (part, yard->ghost.proposal.ghosts)
            if (*part < assembly->parts.count)
                yard->shows[*part].hidden = true;
}

static void add_ghost(Shipyard *yard, ShipShow show) {
    const Ghost *ghost = &yard->ghost;
    bool blocked = ghost->landing == LANDING_BLOCKED;
    PartShow tinted = {.tint = yard_ink(yard, landing_ink(ghost->landing), blocked ? 0.6 : 0.12)};
    array_clear(yard->shows);
    for (int i = 0; i < array_count(ghost->proposal.ghosts); i++)
        arrput(yard->shows, tinted);
    show.parts = yard->shows;
    show.pose.position.z = blocked ? GHOST_LIFT * yard->catalogue->rules.cell_size : 0;
    shipview_add(ghost->view, &show, &yard->meshes);
}

// Fading rings under the ship, which show in 3D where the ground would be.
static void lay_floor(Shipyard *yard) {
    Extent extent = yard->extent;
    double cell = yard->catalogue->rules.cell_size, thick = 0.9 * cell / yard->camera.zoom;
    double reach = (extent.high.x - extent.low.x + 2) / 2.0 * cell;
    Vec3 middle = vec3_scale(vec3((extent.low.x + extent.high.x) / 2.0, extent.low.y, 0), cell);
    for (int i = 0; i < FLOOR_PIECES; i++) {
        int ring = i / RING_PIECES;
        Vec3 ends[2];
        for (int end = 0; end < 2; end++) {
            double angle = 360 * DEGREE * (i + end) / RING_PIECES;
            ends[end] = vec3_along(middle, vec3(maths_cos(angle), 0, maths_sin(angle)),
                                   reach * (0.6 + 0.4 * ring));
        }
        Color color = color_lerp((Color){0}, yard_ink(yard, INK_INSTRUMENT, 0), 0.3 / (1 << ring));
        arrput(yard->glows, ((SceneGlow){ends[0], ends[1], thick, thick, color}));
    }
}

ShipyardPicture shipyard_picture(Shipyard *yard, double scale) {
    yard_derive(yard);
    yard_aim(yard);
    tint_parts(yard);
    ShipShow show = {POSE_IDENTITY, yard->view_mode == VIEW_INSIDE, .parts = yard->shows};
    array_clear(yard->meshes);
    shipview_add(yard->view, &show, &yard->meshes);
    if (yard->ghost.landing)
        add_ghost(yard, show);

    Scene scene = camera_scene(&yard->camera, yard->catalogue->rules.cell_size);
    // Low draws small and stretches, which would blur a drawing that is mostly edges.
    scene.quality = (Quality)int_max((int)shell_quality(yard->shell), QUALITY_MEDIUM);
    scene.backdrop = BACKDROP;
    scene.meshes = yard->meshes;
    scene.mesh_count = array_count(yard->meshes);
    scene.shadowless = !yard->camera.orbits;
    array_clear(yard->glows);
    if (yard->camera.orbits)
        lay_floor(yard);
    scene.glows = yard->glows;
    scene.glow_count = array_count(yard->glows);
    yard_mark(yard, scale);
    return (ShipyardPicture){scene, {yard->marks, array_count(yard->marks)}};
}
