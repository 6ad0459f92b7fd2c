// The map's cards: what is shown, the planned burn, the target, and what was clicked.
#include "play/map/state.h"

#include "play/screens/screens.h"

enum { BELOW_MENU = 48, ROOM_FOR_HINTS = 480 };

#define ui_card(ui, name)                                                                    \
    ui_box (ui, .key = (name), .pad = SPACE_SMALL, .pad_x = SPACE_MEDIUM, .gap = SPACE_TINY, \
            .fill = INK_PANEL, .radius = RADIUS_MEDIUM, .solid = true)

// With a key cap for each of `actions`.
static void describe_row(Shell *shell, const char *name, const char *figure, UiInk ink,
                         const Action *actions, int keys) {
    Ui *ui = shell->ui;
    ui_box (ui, .key = name, .row = true, .gap = SPACE_TINY) {
        ui_text(ui, name, .size = SIZE_CAPTION, .ink = figure ? INK_MUTED : INK_TEXT, .grow = 1);
        if (figure)
            ui_text(ui, figure, .size = SIZE_CAPTION, .strong = true, .ink = ink, .figures = true);
        for (int i = 0; i < keys; i++)
            ui_key_cap(ui, shell_key_for(shell, actions[i]));
    }
}

static void describe_figure(Shell *shell, const char *name, const char *figure, UiInk ink) {
    describe_row(shell, name, figure, ink, NULL, 0);
}

static bool small_button(Ui *ui, const char *label, bool lit) {
    UiTouch touch = ui_open_pressable(ui, label,
                                      (UiBox){.grow = 1,
                                              .pad = SPACE_TINY,
                                              .align = ALIGN_CENTRE,
                                              .fill = INK_RAISED,
                                              .outline = lit ? INK_INSTRUMENT : INK_NONE,
                                              .radius = RADIUS_SMALL});
    ui_text(ui, label, .size = SIZE_CAPTION,
            .ink = lit || touch.hovered ? INK_INSTRUMENT : INK_TEXT);
    ui_close(ui);
    return touch.pressed;
}

void map_describe_mode(const Shell *shell) {
    bool planning = shell->map->planning;
    ui_box (shell->ui, .key = "mode", .row = true, .gap = SPACE_SMALL) {
        ui_text(shell->ui, planning ? "Plan mode" : "Orbit map", .size = SIZE_HEADING,
                .strong = true, .grow = 1, .ink = planning ? INK_WARNING : INK_INSTRUMENT);
        ui_key_cap(shell->ui, shell_key_for(shell, planning ? ACTION_PLAN : ACTION_MAP));
    }
}

void map_describe_view(Shell *shell) {
    static const char *const LAYERS[LAYER_COUNT] = {"Orbits", "Spheres", "Markers"};
    Ui *ui = shell->ui;
    OrbitMap *map = shell->map;
    const World *world = shell->game->world;
    ui_card(ui, "view") {
        describe_row(shell, "Focus", map_name(world, map->camera.focus), INK_TEXT,
                     &(Action){ACTION_MAP_NEXT_BODY}, 1);
        ui_box (ui, .row = true, .gap = SPACE_TINY)
            for (Layer layer = 0; layer < LAYER_COUNT; layer++)
                if (small_button(ui, LAYERS[layer], !map->hides[layer]))
                    shell_press(shell, ACTION_MAP_ORBITS + layer);
        if (shell->settings.key_hints && !map->planning && ui_height(ui) >= ROOM_FOR_HINTS) {
            describe_row(shell, "Turn (drag)", NULL, INK_NONE, &(Action){ACTION_MAP_TURN}, 1);
            describe_row(shell, "Pan", NULL, INK_NONE, (Action[]){ACTION_MAP_PAN, ACTION_MAP_TURN},
                         2);
            if (world->astronaut.aboard)
                describe_row(shell, "Plan a burn", NULL, INK_NONE, &(Action){ACTION_PLAN}, 1);
        }
    }
}

static void describe_shaping(Shell *shell, Node node) {
    static const char *const AXES[3][2] = {
        {"Prograde", "Retrograde"}, {"Normal", "Anti-normal"}, {"Radial out", "Radial in"}};
    Ui *ui = shell->ui;
    for (size_t axis = 0; axis < 3; axis++)
        describe_row(shell, AXES[axis][node.burn.at[axis] < -0.005],
                     ui_format(ui, "%.2f m/s ", fabs(node.burn.at[axis])), INK_TEXT,
                     &BURN_ACTIONS[2 * axis], 2);
    describe_row(shell, "Slide", NULL, INK_NONE, (Action[]){ACTION_NODE_SOONER, ACTION_NODE_LATER},
                 2);
    describe_row(shell, "Zero, delete", NULL, INK_NONE,
                 (Action[]){ACTION_NODE_ZERO, ACTION_NODE_DELETE}, 2);
    ui_box (ui, .key = "laps", .row = true, .gap = SPACE_TINY) {
        shell->map->planner.fine ^= small_button(ui, "Fine", shell->map->planner.fine);
        int laps = -small_button(ui, "Orbit sooner", false);
        laps += small_button(ui, "Orbit later", false);
        Node moved = laps ? planner_lap(shell->game->world, node, laps) : node;
        if (moved.time != node.time)
            map_set_node(shell, moved);
        else if (laps)
            shell_notify(shell, INK_WARNING, "The craft does not pass there an orbit %s.",
                         laps > 0 ? "later" : "sooner");
    }
}

static void describe_burn(Shell *shell, const Plan *plan) {
    Ui *ui = shell->ui;
    ui_card(ui, "burn") {
        ui_box (ui, .row = true) {
            ui_text(ui, "Planned burn", .strong = true, .grow = 1);
            ui_text(ui, ui_format(ui, "%.1f m/s", plan->burn_speed), .strong = true,
                    .ink = INK_INSTRUMENT, .figures = true);
        }
        if (plan->missed) {
            describe_figure(shell, "Missed by",
                            screen_duration(ui, shell->game->world->time - map_node(shell).time),
                            INK_WARNING);
        } else if (isfinite(plan->burn_seconds)) {
            describe_figure(shell, "Lasts", screen_duration(ui, plan->burn_seconds), INK_TEXT);
            describe_figure(shell, "Starts in",
                            plan->starts_in > 0 ? screen_duration(ui, plan->starts_in) : "now",
                            plan->starts_in > 0 ? INK_TEXT : INK_WARNING);
        } else {
            describe_figure(shell, "Lasts", "no engine can burn", INK_DANGER);
        }
        double lacking = plan->burn_speed - shell->stage_list.stats.delta_v;
        if (lacking > 0 && isfinite(plan->burn_seconds))
            describe_figure(shell, "Short of fuel by", ui_format(ui, "%.1f m/s", lacking),
                            INK_DANGER);
        if (shell->map->planning)
            describe_shaping(shell, map_node(shell));
        if (plan->burn_speed > 0 && !plan->missed && small_button(ui, "Warp to burn", false)) {
            map_plan(shell, false);
            shell_press(shell, ACTION_WARP_TO_NODE);
        }
    }
}

static void describe_target(Shell *shell, Target target, Approach approach) {
    Ui *ui = shell->ui;
    const World *world = shell->game->world;
    ui_card(ui, "target") {
        describe_figure(shell, "Target", map_name(world, (Subject){target.body, target.vessel}),
                        INK_TEXT);
        if (isfinite(approach.distance)) {
            describe_figure(shell, "Closest approach", screen_distance(ui, approach.distance),
                            INK_INSTRUMENT);
            describe_figure(
                shell, ui_format(ui, "in %s", screen_duration(ui, approach.time - world->time)),
                ui_format(ui, "at %.1f m/s", approach.speed), INK_TEXT);
        } else {
            describe_figure(shell, "Closest approach", "none ahead", INK_MUTED);
        }
    }
}

static void describe_choice(Shell *shell) {
    Ui *ui = shell->ui;
    OrbitMap *map = shell->map;
    const World *world = shell->game->world;
    const Vessel *flown = world_flown(world);
    Subject choice = map->choice;
    const Mark *mark = chart_find_subject(map_chart(shell), choice);
    if (!mark)
        return;
    bool own = flown && flown->id == choice.vessel, done = false;
    bool aimed = flown && subject_equal(choice, (Subject){flown->helm.target.body,
                                                          flown->helm.target.vessel});
    double zoom = shell->width / ui_width(ui);
    ui_box (ui, .key = "choice", .anchor = ANCHOR_TOP_LEFT, .width = 150,
            .x = maths_clamp(mark->at.x / zoom, 0, ui_width(ui) - 190),
            .y = maths_clamp(mark->at.y / zoom, 0, ui_height(ui) - 170), .pad = SPACE_SMALL,
            .gap = SPACE_TINY, .fill = INK_PANEL, .outline = INK_LINE, .radius = RADIUS_MEDIUM,
            .solid = true) {
        ui_text(ui, map_name(world, choice), .strong = true, .align = ALIGN_CENTRE);
        if (small_button(ui, "Focus", false)) {
            map_camera_focus(&map->camera, world, choice);
            done = true;
        }
        if (flown && !own && (choice.vessel || choice.body != BODY_STAR) &&
            small_button(ui, aimed ? "Clear target" : "Set as target", false)) {
            map->orders.flight.set_target = done = true;
            map->orders.flight.target = aimed           ? (Target){0}
                                        : choice.vessel ? (Target){.vessel = choice.vessel}
                                                        : (Target){.body = choice.body};
        }
        if (choice.vessel && !own && small_button(ui, "Take control", false)) {
            map_plan(shell, false);
            map->orders.take_control = choice.vessel;
            done = true;
        }
    }
    map->has_choice = !done;
}

void map_describe_cards(Shell *shell) {
    Ui *ui = shell->ui;
    const Chart *chart = map_chart(shell);
    const Vessel *flown = world_flown(shell->game->world);
    ui_box (ui, .key = "map", .anchor = ANCHOR_TOP_RIGHT, .y = BELOW_MENU, .width = MAP_CARD_WIDTH,
            .gap = SPACE_SMALL) {
        room_take(&shell->room, ui);
        if (chart->plan.burns)
            describe_burn(shell, &chart->plan);
        if (chart->has_path && (flown->helm.target.body || flown->helm.target.vessel))
            describe_target(shell, flown->helm.target, chart->approach);
    }
    if (shell->map->has_choice)
        describe_choice(shell);
}
