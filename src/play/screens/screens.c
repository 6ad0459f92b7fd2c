// Which screen and panel are showing, and the notices over them.
#include "play/screens/screens.h"

#include "play/company/parts.h"
#include "play/scripted/scripted.h"

enum { LOADING_WIDTH = 320, NOTICE_WIDEST = 560 };
enum { NOTICE_BELOW_BARS = 96, NOTICE_BELOW_TOUCH_BAR = 24, ROOM_FOR_NOTICES = 540 };
enum { NARROWEST_MARGIN = 200, NOTICE_STRIP = 24 };

static void describe_loading(Shell *shell) {
    Ui *ui = shell->ui;
    const World *world = shell->game->world;
    ui_box (ui, .key = "loading", .modal = true, .anchor = ANCHOR_CENTRE, .align = ALIGN_CENTRE,
            .gap = SPACE_MEDIUM) {
        ui_text(ui,
                world ? world->system.bodies.items[world->astronaut.body].name
                      : shell->rom->info.name,
                .size = SIZE_TITLE, .strong = true);
        ui_bar(ui, shell->loaded, LOADING_WIDTH, INK_ACCENT);
        ui_text(ui,
                ui_format(ui, "%s  %d%%", world ? "Shaping the ground" : "Loading",
                          (int)(shell->loaded * 100)),
                .ink = INK_MUTED, .figures = true);
    }
}

// A company panel may be as tall as the screen, so notices go beside it or in a strip above it.
typedef enum NoticePlace { NOTICES_ON_TOP, NOTICES_BESIDE, NOTICES_IN_STRIP } NoticePlace;

static double office_margin(const Ui *ui) {
    return (ui_width(ui) - OFFICE_WIDTH) / 2;
}

static NoticePlace notice_place(const Shell *shell) {
    Panel panel = shell_top_panel(shell);
    if (panel != PANEL_BOARD && panel != PANEL_DEPOT && panel != PANEL_TRACKING &&
        panel != PANEL_PACK)
        return NOTICES_ON_TOP;
    return office_margin(shell->ui) >= NARROWEST_MARGIN ? NOTICES_BESIDE : NOTICES_IN_STRIP;
}

static void describe_notices(Shell *shell) {
    Ui *ui = shell->ui;
    NoticePlace place = notice_place(shell);
    bool strip = place == NOTICES_IN_STRIP;
    Range span = {place == NOTICES_BESIDE ? ui_width(ui) - office_margin(ui) : 0, ui_width(ui)};
    if (shell->screen == SCREEN_WORLD && !shell_top_panel(shell) && company_career(shell))
        span = company_free_span(shell);
    double width = maths_min(strip ? INFINITY : NOTICE_WIDEST, span.high - span.low);
    double left = maths_clamp((ui_width(ui) - width) / 2, span.low, span.high - width);
    bool tight = strip || width < NOTICE_WIDEST / 2.0;
    ui_box (ui, .key = "notices", .anchor = ANCHOR_TOP_LEFT, .x = left,
            .pad = strip ? SPACE_TINY : SPACE_LARGE, .pad_x = SPACE_TINY,
            .gap = tight ? SPACE_TINY : SPACE_SMALL, .width = width,
            .y = shell->screen >= SCREEN_SHIPYARD ? NOTICE_BELOW_BARS
                 : shell->touch.in_use && !strip  ? NOTICE_BELOW_TOUCH_BAR
                                                  : 0,
            .align = ALIGN_CENTRE) {
        array_each (notice, shell->notices) {
            // On a small screen, any more would cover the panel's buttons.
            if ((strip || (shell_top_panel(shell) && ui_height(ui) < ROOM_FOR_NOTICES)) &&
                notice != &arrlast(shell->notices))
                continue;
            ui_box (ui, .pad = tight ? SPACE_TINY : SPACE_SMALL,
                    .pad_x = tight ? SPACE_SMALL : SPACE_LARGE, .fill = INK_PANEL,
                    .outline = INK_LINE, .radius = RADIUS_LARGE,
                    .faded = maths_smoothstep(notice->until - 0.4, notice->until, shell->seconds))
                ui_text(ui, notice->text, .size = tight ? SIZE_CAPTION : SIZE_BODY,
                        .ink = notice->ink, .wrap = true, .align = ALIGN_CENTRE);
        }
    }
}

static void describe_menu(Shell *shell, Panel panel) {
    static void (*const PANELS[])(Shell *) = {
        [PANEL_NEW_GAME] = new_game_describe, [PANEL_DELETE] = delete_describe,
        [PANEL_PAUSE] = pause_describe,       [PANEL_SETTINGS] = settings_describe,
        [PANEL_CONTROLS] = controls_describe, [PANEL_QUICK] = quick_describe,
        [PANEL_UNSAVED] = unsaved_describe,   [PANEL_REWIND] = sortie_describe_question,
        [PANEL_BOARD] = board_describe,       [PANEL_DEPOT] = depot_describe,
        [PANEL_TRACKING] = tracking_describe, [PANEL_PACK] = pack_describe,
        [PANEL_ABANDON] = abandon_describe,   [PANEL_PICKUP] = pickup_describe,
        [PANEL_CHEAT] = cheat_describe,       [PANEL_MENU] = menus_describe,
    };
    if (panel)
        PANELS[panel](shell);
    else if (shell->screen == SCREEN_LAUNCHER)
        launcher_describe(shell);
    else if (shell->screen == SCREEN_SLOTS)
        slots_describe(shell);
    else if (shell->screen == SCREEN_LOADING)
        describe_loading(shell);
}

void screens_describe(Shell *shell) {
    Ui *ui = shell->ui;
    Panel panel = shell_top_panel(shell);
    if (shell->screen == SCREEN_SHIPYARD && !panel)
        shipyard_describe(shell->shipyard);
    else if (shell->screen == SCREEN_EDITOR && !panel)
        shell->desc.editor->describe(shell);
    else if (shell->screen != SCREEN_WORLD && shell->screen != SCREEN_SHIPYARD)
        backdrop_describe(ui);
    else if (panel)
        ui_shape(ui, .anchor = ANCHOR_FILL, .fill = INK_SHADE);
    else if (!shell->hides_hud)
        scripted_describe_hud(shell);
    if (shell_is_playing(shell) && !shell->hides_hud)
        menus_describe_hud(shell);
    touch_describe(shell);
    if (shell_is_playing(shell))
        ending_describe(shell);
    if (panel && panel != PANEL_MENU && shell->screen == SCREEN_WORLD)
        company_describe_corner(shell);
    // A question or a ROM's menu covers the whole screen, and keeps its own margin.
    bool asks = panel == PANEL_MENU || panel == PANEL_UNSAVED || panel == PANEL_REWIND ||
                panel == PANEL_ABANDON || panel == PANEL_PICKUP || panel == PANEL_CHEAT;
    ui_box (ui, .key = "menu", .anchor = ANCHOR_FILL, .pad = asks ? SPACE_NONE : SPACE_MEDIUM) {
        if (panel == PANEL_DELETE) {
            slots_describe(shell);
        } else if (notice_place(shell) == NOTICES_IN_STRIP) {
            ui_shape(ui, .height = NOTICE_STRIP);
            ui_box (ui, .key = "below", .grow = 1)
                describe_menu(shell, panel);
        } else {
            describe_menu(shell, panel);
        }
    }
    if (panel == PANEL_DELETE)
        describe_menu(shell, panel);
    if (shell->shows_frame_cost)
        frame_cost_describe(shell);
    captions_describe(shell);
    describe_notices(shell);
    pad_describe_pointer(shell);
}
