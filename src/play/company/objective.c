// The objectives card: the next step, where it is, and its keys.
#include "play/company/parts.h"

#include "career/flights.h"
#include "career/objectives.h"
#include "play/hud/hud.h"
#include "world/battle/helmsman.h"
#include "world/battle/weapons.h"
#include "world/crew/crew.h"

static Hint next_in_hunt(const Shell *shell, const Objective *next) {
    const World *world = shell->game->world;
    const Vessel *flown = world_flown(world);
    if (next->task == TASK_FIGHT && battle_enemy(world, flown)) {
        bool cannon = weapons_battery(flown, WEAPON_GUN).sound > 0;
        if (flown->helm.sas != SAS_AIM && !flown->helm.closing && weapons_armed(flown))
            return (Hint){ACTION_SAS_AIM, .does = "Aim at it"};
        if (cannon || weapons_battery(flown, WEAPON_TURRET).sound > 0)
            return (Hint){ACTION_GUNS, .does = "Fire (hold)"};
        return (Hint){ACTION_MISSILE, .does = weapons_armed(flown) ? "Launch a missile" : NULL};
    }
    // It names no vessel once the two have docked.
    if (crew_stormed(world) || !next->vessel)
        return (Hint){ACTION_INSIDE,
                      .does = shell->piloting.view == FLIGHT_VIEW_INSIDE ? NULL : "Watch"};
    if (!crew_party_hindrance(world, flown))
        return (Hint){ACTION_SEND_PARTY, .does = "Send the party"};
    if (helmsman_hindrance(world, flown))
        return (Hint){ACTION_MAP, .does = "Find it on the map"};
    bool idle = !flown->helm.closing && !flown->helm.autodock;
    return (Hint){ACTION_AUTODOCK, .does = idle ? "Close in" : NULL};
}

// In flight, the deck's own prompt names the next key.
static void describe_keys(const Shell *shell, const Career *career, const Objective *next) {
    const World *world = career->world;
    bool cuts = next->ore && next->ore->rule->goods == GOODS_ANY_PLANT;
    Tool tool = cuts ? TOOL_CUTTER : TOOL_LASER;
    if (next->building != BUILDING_COUNT &&
        next->building == colony_nearby(&career->colony, world)) {
        if (!gates_link_nearby(world))
            hud_describe_hint(shell, (Hint){ACTION_ENTER, ACTION_ENTER, "Go in"});
    } else if (next->task == TASK_FIGHT || next->task == TASK_SALVAGE) {
        Hint hint = next_in_hunt(shell, next);
        if (hint.does)
            hud_describe_hint(shell, (Hint){hint.first, hint.first, hint.does});
    } else if (next->vessel && world_boardable(world)) {
        hud_describe_hint(shell, (Hint){ACTION_BOARD, ACTION_BOARD, "Board"});
    } else if (next->building != BUILDING_COUNT || next->vessel) {
        hud_describe_hint(shell, (Hint){ACTION_FORWARD, ACTION_RIGHT, "Walk"});
    } else if (next->task == TASK_MINE && world->astronaut.tool.held != tool) {
        Action take = hud_action_for_tool(shell, tool);
        hud_describe_hint(shell, (Hint){take, take, cuts ? "Take the cutter" : "Take the laser"});
    } else if (next->task == TASK_MINE) {
        hud_describe_hint(shell, (Hint){ACTION_LOOK, ACTION_LOOK, "Aim (drag)"});
        hud_describe_hint(shell,
                          (Hint){ACTION_FIRE, ACTION_FIRE, cuts ? "Cut (hold)" : "Mine (hold)"});
    } else if (next->task == TASK_END_FLIGHT) {
        bool holds = flight_ending(career).kind == ENDING_RECOVER;
        hud_describe_hint(shell, (Hint){ACTION_END_FLIGHT, ACTION_END_FLIGHT,
                                        holds ? "Recover (hold)" : "Go home"});
    } else if (next->task == TASK_EXPLORE && world->astronaut.aboard) {
        hud_describe_hint(shell, (Hint){ACTION_BOARD, ACTION_BOARD, "Step out"});
    } else if (next->task == TASK_PICKUP) {
        hud_describe_hint(shell, (Hint){ACTION_ESCAPE, ACTION_ESCAPE, "Menu"});
    }
}

static void describe_place(Ui *ui, const Career *career, Building building) {
    double distance =
        vec3_distance(office_door(career, building), career->world->astronaut.walker.position);
    bool there = building == colony_nearby(&career->colony, career->world);
    ui_box (ui, .row = true, .gap = SPACE_SMALL) {
        ui_text(ui, office_building_name(career, building), .size = SIZE_CAPTION, .strong = true,
                .ink = INK_ACCENT, .grow = 1);
        ui_text(ui, there ? "here" : screen_distance(ui, distance), .size = SIZE_CAPTION,
                .strong = true, .ink = INK_ACCENT, .figures = true);
    }
}

static void describe_quarry(Ui *ui, const World *world, const Vessel *quarry) {
    const Vessel *flown = world_flown(world);
    double distance = vec3_distance(vessel_motion(world, quarry, flown->frame).position,
                                    flown->body.pose.position);
    card_figure(ui, deck_situation(ui, world, quarry), screen_distance(ui, distance), INK_ACCENT,
                NULL);
}

static void describe_test_flight(const Shell *shell) {
    Ui *ui = shell->ui;
    ui_box (ui, .key = "test", .pad = SPACE_SMALL, .pad_x = SPACE_MEDIUM, .gap = SPACE_TINY,
            .fill = INK_GLASS, .outline = INK_ACCENT, .radius = RADIUS_MEDIUM) {
        ui_text(ui, "Test flight: nothing counts", .size = SIZE_CAPTION, .strong = true);
        hud_describe_hint(shell, (Hint){ACTION_SHIPYARD, ACTION_SHIPYARD, "Back to the shipyard"});
    }
}

void company_describe_objective(const Shell *shell) {
    Ui *ui = shell->ui;
    const Career *career = company_career(shell);
    if (shell->game->is_test)
        describe_test_flight(shell);
    if (!career)
        return;
    if (shell->office.hides_objective) {
        ui_box (ui, .pad = SPACE_TINY, .fill = INK_GLASS, .radius = RADIUS_MEDIUM)
            hud_describe_hint(shell, (Hint){ACTION_OBJECTIVE, ACTION_OBJECTIVE, "Objective"});
        return;
    }
    bool cramped = office_is_cramped(ui), aboard = career->world->astronaut.aboard;
    Arena scratch = {0};
    Objective next = objective_next(&scratch, career);
    ui_box (ui, .key = "objective", .width = cramped ? SMALL_OBJECTIVE_WIDTH : OBJECTIVE_WIDTH,
            .pad = SPACE_SMALL, .pad_x = SPACE_MEDIUM, .gap = SPACE_TINY, .fill = INK_GLASS,
            .outline = INK_ACCENT, .radius = RADIUS_MEDIUM) {
        ui_box (ui, .row = true, .gap = SPACE_SMALL, .align = ALIGN_START) {
            ui_text(ui, next.title, .size = cramped ? SIZE_CAPTION : SIZE_BODY, .strong = true,
                    .wrap = true, .grow = 1);
            if (!shell->touch.in_use)
                ui_box (ui, .faded = 0.4, .tip = "Hides this card")
                    ui_key_cap(ui, shell_key_for(shell, ACTION_OBJECTIVE));
        }
        if (next.building != BUILDING_COUNT)
            describe_place(ui, career, next.building);
        if (aboard && next.vessel)
            describe_quarry(ui, career->world, world_vessel(career->world, next.vessel));
        if (next.detail[0] && !cramped)
            ui_text(ui, next.detail, .size = SIZE_CAPTION, .ink = INK_MUTED, .wrap = true);
        describe_keys(shell, career, &next);
        if (!cramped || !aboard)
            office_describe_job(ui, career);
    }
    arena_free(&scratch);
}
