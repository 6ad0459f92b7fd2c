// The company's small parts of the HUD: its status, its doors, its markers and mined units.
#include "play/company/parts.h"

#include "career/flights.h"
#include "career/goods.h"
#include "career/objectives.h"
#include "career/prospect.h"
#include "play/hud/hud.h"
#include "world/structures/outposts.h"

enum { MENU_BUTTON_ROOM = 44 };
enum { BURST_X = 170, BURST_Y = 20, BURST_SIZE = 28, BURST_SPARKS = 8 };
// Nearer than this, in metres, the buildings need no marker to be found.
static const double COLONY_SPREAD = 60;

void company_describe_cheat_badge(const Shell *shell) {
    static const Color PINK = {1, 0.2F, 0.58F, 1};
    ui_box (shell->ui, .pad_x = SPACE_SMALL, .loose = true, .tint = &PINK, .radius = RADIUS_ROUND)
        ui_text(shell->ui, "Cheated", .size = SIZE_CAPTION, .strong = true, .ink = INK_BACKDROP);
}

void company_describe_status(const Shell *shell) {
    Ui *ui = shell->ui;
    const Career *career = company_career(shell);
    if (!career)
        return;
    bool cramped = office_is_cramped(ui);
    double mass = goods_mass(career, career->pack), most = career->content->company.pack_mass;
    ui_box (ui, .key = "company", .width = cramped ? SMALL_STATUS_WIDTH : STATUS_WIDTH,
            .pad = cramped ? SPACE_TINY : SPACE_SMALL, .pad_x = SPACE_MEDIUM, .fill = INK_GLASS,
            .radius = RADIUS_MEDIUM) {
        ui_box (ui, .row = true, .gap = SPACE_SMALL) {
            ui_text(ui,
                    career->endless_funds ? "Endless" : office_money(ui, career_balance(career)),
                    .size = cramped ? SIZE_BODY : SIZE_HEADING, .strong = true, .ink = INK_ACCENT,
                    .figures = true, .grow = 1);
            if (career->cheated)
                company_describe_cheat_badge(shell);
        }
        card_figure(ui, ui_format(ui, "Standing %d", career->standing), career_rank(career),
                    INK_TEXT, NULL);
        card_figure(ui,
                    career->world->astronaut.aboard ? "Pack"
                    : shell->touch.in_use
                        ? "Pack"
                        : ui_format(ui, "Pack (%s)", shell_key_for(shell, ACTION_PACK)),
                    ui_format(ui, "%.0f of %.0f kg", mass, most),
                    mass > 0.95 * most ? INK_WARNING : INK_TEXT, NULL);
    }
}

Range company_free_span(const Shell *shell) {
    bool cramped = office_is_cramped(shell->ui);
    double margin = shell->content->style.spacing.large;
    return (Range){margin + (cramped ? SMALL_STATUS_WIDTH : STATUS_WIDTH),
                   ui_width(shell->ui) - margin - MENU_BUTTON_ROOM -
                       (cramped ? SMALL_OBJECTIVE_WIDTH : OBJECTIVE_WIDTH)};
}

void company_describe_corner(const Shell *shell) {
    if (!office_is_cramped(shell->ui))
        ui_box (shell->ui, .key = "status", .anchor = ANCHOR_TOP_LEFT, .pad = SPACE_LARGE)
            company_describe_status(shell);
}

void company_describe_door(const Shell *shell) {
    enum { STORAGE_PROMPT_METRES = 3 };
    static const char *const PURPOSES[BUILDING_COUNT] = {[BUILDING_COMMAND] = "contracts",
                                                         [BUILDING_ASSEMBLY] = "build and launch",
                                                         [BUILDING_DEPOT] = "unload and sell",
                                                         [BUILDING_TRACKING] = "your craft",
                                                         [BUILDING_POWER] = "look in"};
    const Career *career = company_career(shell);
    Building building = career ? colony_nearby(&career->colony, career->world) : BUILDING_COUNT;
    const Outpost *store = career ? goods_nearest_store(career).outpost : NULL;
    if (store && outpost_distance(career->world, store, store->lockers) < STORAGE_PROMPT_METRES)
        hud_describe_prompt(shell, ACTION_PACK, "Storage");
    if (building == BUILDING_COUNT)
        return;
    hud_describe_prompt(
        shell, ACTION_ENTER,
        ui_format(shell->ui, "%s: %s", office_building_name(career, building), PURPOSES[building]));
}

void company_describe_markers(const Shell *shell) {
    const Career *career = company_career(shell);
    const World *world = career->world;
    const Astronaut *astronaut = &world->astronaut;
    Arena scratch = {0};
    Objective next = objective_next(&scratch, career);
    Building goal = next.building;
    Vein vein = next.ore && astronaut->tool.held == TOOL_LASER && !shell->office.hides_objective
                    ? prospect_nearest(career, next.ore)
                    : (Vein){0};
    arena_free(&scratch);
    if (vein.material)
        hud_describe_marker(shell, vein.material->name, vein.point, MARKER_GOAL);
    if (astronaut->body != BODY_HOME)
        return;
    if (goal == BUILDING_COUNT) {
        if (vec3_distance(astronaut->walker.position, world->site) > COLONY_SPREAD)
            hud_describe_marker(shell, "Colony", world->site, MARKER_USUAL);
    } else if (goal != colony_nearby(&career->colony, world)) {
        hud_describe_marker(shell, office_building_name(career, goal), office_door(career, goal),
                            MARKER_GOAL);
    }
}

bool company_describe_ending(const Shell *shell, bool cramped) {
    Ui *ui = shell->ui;
    const Career *career = company_career(shell);
    Ending ending = career ? flight_ending(career) : (Ending){ENDING_NONE};
    int held = shell->office.steps_held;
    // On the pad, the flight has yet to begin.
    if (ending.kind == ENDING_NONE || (world_flown(career->world)->clamped && held == 0))
        return false;
    bool recovers = ending.kind == ENDING_RECOVER;
    ui_box (ui, .key = "ending", .width = cramped ? SMALL_STATUS_WIDTH : STATUS_WIDTH,
            .pad = SPACE_SMALL, .pad_x = SPACE_MEDIUM, .gap = SPACE_TINY, .fill = INK_GLASS,
            .outline = INK_ACCENT, .radius = RADIUS_MEDIUM) {
        ui_box (ui, .row = true, .gap = SPACE_SMALL) {
            ui_key_cap(ui, shell_key_for(shell, ACTION_END_FLIGHT));
            ui_text(ui, recovers ? "Hold to recover" : "End the flight", .strong = true,
                    .size = cramped ? SIZE_CAPTION : SIZE_BODY);
        }
        if (recovers)
            ui_bar(ui, (double)held / OFFICE_RECOVER_STEPS, 0, INK_ACCENT);
        ui_text(ui,
                recovers ? ui_format(ui, "%s comes back.", office_money(ui, ending.refund))
                         : "It stays here, tracked.",
                .size = SIZE_CAPTION, .ink = INK_MUTED, .wrap = true);
        office_describe_job(ui, career);
        office_describe_finished_job(ui, career);
    }
    return true;
}

static void describe_sparks(Ui *ui, Color color, double age) {
    double spread = maths_smoothstep(-0.05, 0.15, age) * BURST_SIZE / 2;
    ui_box (ui, .width = BURST_SIZE, .height = BURST_SIZE) {
        ui_mark(ui, (UiMark){.width = 11, .color = color});
        color.a = (float)(1 - maths_smoothstep(0.1, 0.3, age));
        for (int i = 0; i < BURST_SPARKS; i++) {
            double angle = i * 360 * DEGREE / BURST_SPARKS;
            double x = maths_cos(angle) * spread, y = maths_sin(angle) * spread;
            ui_mark(ui, (UiMark){x, y, x * 1.4, y * 1.4, 2, color});
        }
    }
}

static void describe_burst(const Shell *shell, const Burst *burst) {
    Ui *ui = shell->ui;
    double age = 1 - (burst->until - shell->seconds) / OFFICE_BURST_SECONDS;
    const Material *material = goods_material(company_career(shell), burst->material);
    ui_box (ui, .row = true, .pad_x = SPACE_SMALL, .gap = SPACE_TINY, .fill = INK_GLASS,
            .radius = RADIUS_ROUND, .faded = maths_smoothstep(0.7, 1, age)) {
        describe_sparks(ui, material->color, age);
        ui_text(ui, ui_format(ui, "+%d %s", burst->units, material->name), .size = SIZE_CAPTION,
                .strong = true, .figures = true, .ink = material->tier > 0 ? INK_TEXT : INK_MUTED);
    }
}

void company_describe_bursts(const Shell *shell) {
    ui_box (shell->ui, .key = "bursts", .anchor = ANCHOR_CENTRE, .x = BURST_X, .y = BURST_Y,
            .width = BURST_X, .gap = SPACE_TINY, .align = ALIGN_START)
        EACH_OF (burst, &shell->office.bursts[0], COMPANY_BURSTS)
            if (burst->until > shell->seconds && company_career(shell))
                describe_burst(shell, burst);
}
