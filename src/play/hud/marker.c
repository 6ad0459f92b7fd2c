// Named marks over places in the world, with their distances.
#include "play/hud/hud.h"

#include "career/contracts.h"
#include "play/battle/sights.h"
#include "play/screens/screens.h"
#include "world/battle/battle.h"
#include "world/ruins/ruins.h"

// Nearer than this, in metres, a marker would only be in the way.
enum { TOO_NEAR = 8, AT_RUIN = 2 };
// Markers stay in an oval this far inside the screen, clear of the instruments in its corners.
enum { SIDE_MARGIN = 100, END_MARGIN = 125, PROMPT_ROOM = 40, PALETTE_ROOM = 112 };
// One gives way to an instrument that would cover this much of its middle.
enum { CORE_WIDTH = 80 };

static const UiStroke ICON_SPOT[] = {ICON_RING(12, 12, 8), ICON_DISC(12, 12, 3.5), {0}};

void hud_describe_marker(const Shell *shell, const char *name, Vec3 point, MarkerKind kind) {
    Ui *ui = shell->ui;
    const Game *game = shell->game;
    double distance = vec3_distance(point, game->world->astronaut.walker.position);
    bool goal = kind == MARKER_GOAL;
    if (distance < TOO_NEAR && !goal)
        return;
    double x, y;
    bool ahead = stage_project(game->stage, point, &x, &y);
    x *= ui_width(ui) / 2;
    y *= -ui_height(ui) / 2;
    if (!ahead && x == 0 && y == 0)
        y = 1;
    double across = x / maths_max(ui_width(ui) / 2 - SIDE_MARGIN, 1);
    double down = y / maths_max(ui_height(ui) / 2 - END_MARGIN, 1);
    double reach = sqrt(across * across + down * down);
    bool in_view = ahead && reach <= 1;
    UiPlace middle = {(ui_width(ui) - CORE_WIDTH) / 2 + x, ui_height(ui) / 2 + y, CORE_WIDTH};
    if (game->world->astronaut.aboard && !(in_view && room_is_free(&shell->room, middle)))
        return;
    // One that points behind would lie under the prompt of a door, or the builder's palette.
    bool builds = game->world->astronaut.tool.held == TOOL_BUILDER;
    double lowest = ui_height(ui) / 2 - END_MARGIN - (builds ? PALETTE_ROOM : PROMPT_ROOM);
    if (!in_view && lowest < 0 && y / reach > lowest)
        return;
    UiInk ink = goal ? INK_BACKDROP : INK_INSTRUMENT;
    ui_box (ui, .anchor = ANCHOR_CENTRE, .x = in_view ? x : x / reach,
            .y = in_view ? y : maths_min(y / reach, lowest), .row = true, .gap = SPACE_TINY,
            .pad = SPACE_TINY, .pad_x = SPACE_SMALL, .fill = goal ? INK_ACCENT : INK_GLASS,
            .radius = RADIUS_ROUND,
            .faded = goal ? 0 : 1 - maths_smoothstep(TOO_NEAR, TOO_NEAR + 3, distance)) {
        ui_icon(ui, in_view ? ICON_SPOT : ICON_POINTER, 16, ink, in_view ? 0 : maths_atan2(y, x));
        ui_text(ui, name, .size = SIZE_CAPTION, .strong = goal, .ink = goal ? ink : INK_TEXT);
        ui_text(ui, screen_distance(ui, distance), .size = SIZE_CAPTION, .strong = true, .ink = ink,
                .figures = true);
    }
}

// Just above it.
static void describe_craft(const Shell *shell, const Vessel *vessel) {
    const World *world = shell->game->world;
    Vec3 at = vessel_motion(world, vessel, (Frame){world->astronaut.body, FRAME_GROUND}).position;
    hud_describe_marker(shell, vessel_name(vessel),
                        vec3_along(at, vec3_unit(at), rigid_reach(&vessel->body)), MARKER_USUAL);
}

static void describe_from_foot(const Shell *shell) {
    const World *world = shell->game->world;
    const Vessel *nearest = NULL;
    double least = INFINITY;
    Frame ground = {world->astronaut.body, FRAME_GROUND};
    array_each (vessel, world->vessels) {
        double distance = vec3_distance(vessel_motion(world, *vessel, ground).position,
                                        world->astronaut.walker.position);
        if ((*vessel)->frame.body == ground.body && vessel_is_own(*vessel) && distance < least) {
            least = distance;
            nearest = *vessel;
        }
    }
    if (nearest && !world_boardable(world))
        describe_craft(shell, nearest);
    const Vessel *tracked = world_vessel(world, shell->office.tracked);
    if (tracked && tracked != nearest)
        describe_craft(shell, tracked);
    if (ground.body == BODY_HOME && !company_career(shell) && !(nearest && nearest->clamped))
        hud_describe_marker(shell, "Launch pad", world->pad.position, MARKER_USUAL);
}

// In flight it marks the place to land.
static void describe_ruins(const Shell *shell) {
    const World *world = shell->game->world;
    const Astronaut *astronaut = &world->astronaut;
    const Ruin *wanted = company_career(shell) ? contract_ruin(company_career(shell)) : NULL;
    array_each (ruin, world->ruins->all)
        if (ruin->body == astronaut->body && ruin_holds(ruin, astronaut->walker.position, AT_RUIN))
            return;
    array_each (ruin, world->ruins->all)
        if (ruin->body == astronaut->body && !ruin->looted)
            hud_describe_marker(shell, ruin->form->name,
                                astronaut->aboard ? ruin_forecourt(ruin) : ruin_threshold(ruin),
                                ruin == wanted ? MARKER_GOAL : MARKER_USUAL);
}

void hud_describe_markers(const Shell *shell) {
    const World *world = shell->game->world;
    const Vessel *flown = world_flown(world);
    if (!shell->game->stage || (flown && shell->piloting.view == FLIGHT_VIEW_INSIDE))
        return;
    if (company_career(shell))
        company_describe_markers(shell);
    describe_ruins(shell);
    hud_describe_outposts(shell);
    if (!flown) {
        describe_from_foot(shell);
        return;
    }
    const Vessel *craft = world_vessel(world, flown->helm.target.vessel);
    Frame ground = {world->astronaut.body, FRAME_GROUND};
    int body = flown->helm.target.body;
    sights_describe_marks(shell);
    if (craft && !battle_sees_enemy(world, flown, craft))
        describe_craft(shell, craft);
    else if (body && body != ground.body)
        hud_describe_marker(
            shell, world_body(world, body)->name,
            frame_pose(&world->system, (Frame){body, FRAME_ORBIT}, ground, world->time).position,
            MARKER_USUAL);
}
