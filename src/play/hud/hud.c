#include "play/hud/hud.h"

#include "play/screens/screens.h"
#include "world/round.h"

enum { HINT_SECONDS = 60, ROOM_FOR_HINTS = 1080, HEIGHT_FOR_HINTS = 500 };
enum { ABOVE_BELT = 88, ABOVE_PALETTE = 160 };

static void describe_place(const Shell *shell) {
    Ui *ui = shell->ui;
    const World *world = shell->game->world;
    const Body *body = world_body(world, world->astronaut.body);
    double altitude = body_altitude(body, vec3_length(world->astronaut.walker.position));
    ui_box (ui, .pad = SPACE_SMALL, .pad_x = SPACE_MEDIUM, .fill = INK_GLASS,
            .radius = RADIUS_MEDIUM) {
        if (map_is_open(shell->map))
            map_describe_mode(shell);
        ui_text(ui, body->name, .strong = true);
        ui_box (ui, .row = true, .gap = SPACE_SMALL) {
            ui_text(ui, "Altitude", .size = SIZE_CAPTION, .ink = INK_MUTED);
            ui_text(ui, screen_distance(ui, altitude), .size = SIZE_CAPTION, .strong = true,
                    .ink = INK_INSTRUMENT, .figures = true);
        }
        if (world->warp > 0)
            ui_text(ui, ui_format(ui, "Warp %d×", WARP_RATES[world->warp]), .size = SIZE_CAPTION,
                    .strong = true, .ink = INK_WARNING);
        if (shell->game->save_error.code)
            ui_text(ui, "Not saved", .size = SIZE_CAPTION, .strong = true, .ink = INK_DANGER);
    }
}

static const char *link_prompt(const Shell *shell, const MapLink *link) {
    Arena scratch = {0};
    MapLink labelled = *link;
    labelled.label =
        link->label[0] ? link->label
                       : text_format(&scratch, "%s %s", link->round ? "Play" : "Go to", link->map);
    const char *prompt =
        ui_format(shell->ui, "%s", round_prompt(&scratch, shell->game->journey, labelled));
    arena_free(&scratch);
    return prompt;
}

static void describe_on_foot(Shell *shell) {
    static const Hint HINTS[] = {
        {ACTION_FORWARD, ACTION_RIGHT, "Walk"},
        {ACTION_LOOK, ACTION_LOOK, "Look (drag)"},
        {ACTION_FIRE, ACTION_FIRE, "Dig (hold)"},
        {ACTION_JUMP, ACTION_JUMP, "Jump, or hold to fly"},
        {ACTION_ESCAPE, ACTION_ESCAPE, "Menu and controls"},
    };
    static const Hint ORBIT_HINTS[] = {
        {ACTION_FORWARD, ACTION_RIGHT, "Jetpack"},
        {ACTION_JUMP, ACTION_JUMP, "Up"},
        {ACTION_DIVE, ACTION_DIVE, "Down"},
        {ACTION_LOOK, ACTION_LOOK, "Look (drag)"},
    };
    static const Hint SEA_HINTS[] = {
        {ACTION_FORWARD, ACTION_RIGHT, "Swim"},
        {ACTION_JUMP, ACTION_JUMP, "Rise"},
        {ACTION_DIVE, ACTION_DIVE, "Dive"},
    };
    Ui *ui = shell->ui;
    const World *world = shell->game->world;
    const Vessel *alongside = world_boardable(world);
    const MapLink *link = gates_link_nearby(world);
    bool builds = world->astronaut.tool.held == TOOL_BUILDER;
    hud_describe_aim(shell);
    hud_describe_belt(shell);
    company_describe_bursts(shell);
    ui_box (ui, .anchor = ANCHOR_TOP_LEFT, .gap = SPACE_SMALL) {
        company_describe_status(shell);
        describe_place(shell);
    }
    // On a narrow screen they would cover what the tool has to say.
    bool narrow = ui_width(ui) < ROOM_FOR_HINTS;
    UiAnchor corner = narrow ? ANCHOR_LEFT : ANCHOR_BOTTOM_LEFT;
    if (world->astronaut.in_orbit)
        hud_describe_hints(shell, ORBIT_HINTS, COUNT_OF(ORBIT_HINTS), corner, HINT_SECONDS);
    else if (world->astronaut.swimming)
        hud_describe_hints(shell, SEA_HINTS, COUNT_OF(SEA_HINTS), corner, HINT_SECONDS);
    else if (!builds &&
             (!narrow || (world->astronaut.tool.status == TOOL_READY &&
                          (!company_career(shell) || ui_height(ui) >= HEIGHT_FOR_HINTS))))
        hud_describe_hints(shell, HINTS, COUNT_OF(HINTS), corner,
                           HINT_SECONDS - world->ticks * TICK_SECONDS);
    ui_box (ui, .key = "prompt", .anchor = ANCHOR_BOTTOM,
            .y = builds ? -ABOVE_PALETTE : -ABOVE_BELT, .gap = SPACE_TINY, .align = ALIGN_CENTRE) {
        if (link)
            hud_describe_prompt(shell, ACTION_ENTER, link_prompt(shell, link));
        else
            company_describe_door(shell);
        hud_describe_pad(shell);
        if (alongside)
            hud_describe_prompt(shell, ACTION_BOARD,
                                ui_format(ui, "Board %s", vessel_name(alongside)));
        else if (!company_career(shell) && world->last_vessel_id == 0 && !builds &&
                 world->content->ships.parts.count > 0 && shell->settings.key_hints)
            hud_describe_prompt(shell, ACTION_SHIPYARD, "Open the shipyard, and launch a rocket");
    }
}

static void describe_menu_button(Shell *shell) {
    Ui *ui = shell->ui;
    ui_box (ui, .key = "menu", .anchor = ANCHOR_TOP_RIGHT, .row = true, .gap = SPACE_SMALL,
            .align = ALIGN_START) {
        if (shell->on_foot.view_locked) {
            ui_box (ui, .row = true, .pad = SPACE_TINY, .pad_x = SPACE_SMALL, .gap = SPACE_SMALL,
                    .fill = INK_GLASS, .radius = RADIUS_MEDIUM) {
                ui_key_cap(ui, shell_key_for(shell, ACTION_LOCK_VIEW));
                ui_text(ui, "Free the mouse", .size = SIZE_CAPTION);
            }
        }
        if (!map_is_open(shell->map))
            company_describe_objective(shell);
        if (ui_button(ui, "Menu", .tone = BUTTON_GLASS, .icon = ICON_MENU, .icon_only = true))
            shell_pause(shell);
    }
}

void hud_describe(Shell *shell) {
    Ui *ui = shell->ui;
    hud_describe_health(shell);
    if (map_is_open(shell->map)) {
        map_describe_labels(shell);
        shell->room.count = 0;
        ui_box (ui, .key = "hud", .anchor = ANCHOR_FILL, .pad = SPACE_LARGE) {
            if (shell->game->world->astronaut.aboard) {
                deck_describe(shell);
            } else {
                ui_box (ui, .anchor = ANCHOR_TOP_LEFT, .gap = SPACE_SMALL) {
                    room_take(&shell->room, ui);
                    company_describe_status(shell);
                    describe_place(shell);
                    map_describe_view(shell);
                }
            }
            describe_menu_button(shell);
            map_describe_cards(shell);
        }
        return;
    }
    ui_box (ui, .key = "hud", .anchor = ANCHOR_FILL, .pad = SPACE_LARGE) {
        ui_box (ui, .key = "markers", .anchor = ANCHOR_FILL)
            hud_describe_markers(shell);
        shell->room.count = 0;
        if (shell->game->world->astronaut.aboard)
            deck_describe(shell);
        else
            describe_on_foot(shell);
        describe_menu_button(shell);
    }
}
