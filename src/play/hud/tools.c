// The instruments of the tools and the jetpack.
#include "play/hud/hud.h"

#include "play/screens/screens.h"
#include "world/actor/harvest.h"

enum { CROSSHAIR_SIZE = 24, SPOT_SIZE = 8, ROOM_FOR_NAMES = 720 };
enum { READOUT_OFFSET = 44, SWATCH_SIZE = 10, JET_BAR_WIDTH = 72, GAUGE_WIDTH = 56 };

static const UiStroke ICON_CROSSHAIR[] = {ICON_RING(12, 12, 9), ICON_DISC(12, 12, 1.8), {0}};
static const UiStroke ICON_DOT[] = {ICON_DISC(12, 12, 2.2), {0}};
static const UiStroke ICON_LASER[] = {
    ICON_DISC(4.5, 19.5, 3),         ICON_LINE(5, 19, 15, 9),
    ICON_LINE(15, 5.5, 15, 2.5),     ICON_LINE(18.5, 9, 21.5, 9),
    ICON_LINE(17.8, 6.2, 20, 4),     ICON_LINE(17.8, 11.8, 19.5, 13.5),
    ICON_LINE(12.2, 6.2, 10.5, 4.5), {0}};
static const UiStroke ICON_CUTTER[] = {ICON_RING(6.5, 18, 3),
                                       ICON_RING(17.5, 18, 3),
                                       ICON_LINE(8.5, 15.5, 18, 3),
                                       ICON_LINE(15.5, 15.5, 6, 3),
                                       {0}};
static const UiStroke ICON_SPADE[] = {
    ICON_LINE(17.5, 2.5, 21.5, 6.5), ICON_LINE(19.5, 4.5, 9.5, 14.5),
    ICON_LINE(8, 10, 14, 16),        ICON_LINE(8, 10, 4, 14),
    ICON_LINE(14, 16, 10, 20),       ICON_LINE(4, 14, 3, 21),
    ICON_LINE(10, 20, 3, 21),        {0}};
static const UiStroke ICON_BUILDER[] = {ICON_LINE(12, 2.5, 20.5, 7),   ICON_LINE(20.5, 7, 20.5, 17),
                                        ICON_LINE(20.5, 17, 12, 21.5), ICON_LINE(12, 21.5, 3.5, 17),
                                        ICON_LINE(3.5, 17, 3.5, 7),    ICON_LINE(3.5, 7, 12, 2.5),
                                        ICON_LINE(3.5, 7, 12, 11.5),   ICON_LINE(20.5, 7, 12, 11.5),
                                        ICON_LINE(12, 11.5, 12, 21.5), {0}};

static const struct {
    const char *name;
    const UiStroke *icon;
} TOOLS[TOOL_COUNT] = {[TOOL_LASER] = {"Laser", ICON_LASER},
                       [TOOL_CUTTER] = {"Cutter", ICON_CUTTER},
                       [TOOL_SPADE] = {"Spade", ICON_SPADE},
                       [TOOL_BUILDER] = {"Builder", ICON_BUILDER}};

Action hud_action_for_tool(const Shell *shell, Tool tool) {
    if (!shell->pad.in_use || shell->keyboard.bindings.keys[TOOL_ACTIONS[tool]][SLOT_PAD])
        return TOOL_ACTIONS[tool];
    const World *world = shell->game->world;
    Tool next = (Tool)(((int)world->astronaut.tool.held + 1) % world_tool_count(world));
    return tool == next ? ACTION_NEXT_TOOL : ACTION_PREVIOUS_TOOL;
}

// Why what the player is asking for is not happening, or NULL.
static const char *refusal(const Shell *shell) {
    const ToolState *tool = &shell->game->world->astronaut.tool;
    if (tool->held == TOOL_BUILDER)
        return hud_builder_refusal(shell->game->world);
    if (tool->status == TOOL_BLOCKED)
        return tool->aim.building ? "A building is in the way" : "That does not work on blocks";
    if (tool->status == TOOL_NO_ROOM)
        return "Pack full: unload it at the depot";
    if (tool->status == TOOL_OUT_OF_REACH && tool->held == TOOL_CUTTER)
        return "Out of reach: aim at a plant nearby";
    if (tool->status == TOOL_OUT_OF_REACH)
        return tool->aim.hit || tool->aim.creature.name ? "Out of reach: move closer"
                                                        : "Out of reach: aim at the ground";
    if (tool->status == TOOL_END_OF_REACH)
        return "End of reach: walk on to go deeper";
    const Career *career = company_career(shell);
    if (career && career->pack_full)
        return world_material(career->world, career->world->astronaut.body, tool->cut.slot)->tier >
                       0
                   ? "Pack full: unload it at the depot"
                   : "Pack full: ore will take the place of any spoil";
    if (tool->held != TOOL_SPADE && (keyboard_asks(&shell->keyboard, ACTION_RAISE) ||
                                     keyboard_asks(&shell->keyboard, ACTION_LEVEL)))
        return ui_format(shell->ui, "That needs the spade: press %s",
                         shell_key_for(shell, hud_action_for_tool(shell, TOOL_SPADE)));
    return NULL;
}

// A tool at work is within reach, even while the line of sight runs on past the cut.
static bool reaches(const ToolState *tool) {
    return tool->aim.has_quarry || tool->aim.creature.in_reach || tool->status == TOOL_WORKING ||
           (tool->aim.in_reach && tool->held != TOOL_CUTTER);
}

static void describe_quarry(Ui *ui, const World *world) {
    const ToolState *tool = &world->astronaut.tool;
    const Species *species = wilds_species(world, world->astronaut.body, &tool->aim.quarry);
    ui_shape(ui, .width = SWATCH_SIZE, .height = SWATCH_SIZE, .radius = RADIUS_ROUND,
             .tint = &species->crown, .outline = INK_LINE);
    ui_text(ui, species->name, .size = SIZE_CAPTION, .strong = true);
    Yield yields[FORM_MAX_YIELDS];
    int count = harvest_yields(world, &tool->aim.quarry, yields);
    EACH_OF (yield, &yields[0], count)
        ui_text(ui,
                ui_format(ui, "%d %s", yield->units,
                          world->content->system.materials.items[yield->material].name),
                .size = SIZE_CAPTION, .figures = true, .ink = INK_INSTRUMENT);
    if (tool->status == TOOL_HARVESTING)
        ui_bar(ui, tool->progress, GAUGE_WIDTH, INK_ACCENT);
}

static void describe_readout(Ui *ui, const World *world) {
    const Aim *aim = &world->astronaut.tool.aim;
    const Material *material = world_material(world, world->astronaut.body, aim->rock.slot);
    bool in_reach = reaches(&world->astronaut.tool);
    const char *where = !in_reach ? "out of reach"
                        : aim->rock.depth < 0.5
                            ? "surface"
                            : ui_format(ui, "%s down", screen_distance(ui, aim->rock.depth));
    ui_shape(ui, .width = SWATCH_SIZE, .height = SWATCH_SIZE, .radius = RADIUS_ROUND,
             .tint = &material->color, .outline = INK_LINE);
    ui_text(ui, material->name, .size = SIZE_CAPTION, .strong = true);
    ui_text(ui, where, .size = SIZE_CAPTION, .figures = true,
            .ink = in_reach ? INK_INSTRUMENT : INK_MUTED);
    if (aim->rock.rich)
        ui_text(ui, "rich vein", .size = SIZE_CAPTION, .strong = true, .ink = INK_WARNING);
}

void hud_describe_aim(const Shell *shell) {
    Ui *ui = shell->ui;
    const World *world = shell->game->world;
    const ToolState *tool = &world->astronaut.tool;
    const char *refused = refusal(shell);
    const UiStroke *crosshair = reaches(tool) ? ICON_CROSSHAIR : ICON_DOT;
    // On a dark spot, so that it shows against snow and sky too.
    ui_shape(ui, .anchor = ANCHOR_CENTRE, .width = SPOT_SIZE, .height = SPOT_SIZE,
             .radius = RADIUS_ROUND, .fill = INK_SHADE);
    ui_box (ui, .anchor = ANCHOR_CENTRE)
        ui_icon(ui, crosshair, CROSSHAIR_SIZE, refused ? INK_WARNING : INK_TEXT, 0);
    if (!refused && !tool->aim.has_quarry && !tool->aim.creature.name &&
        (!tool->aim.hit || tool->held == TOOL_CUTTER ||
         (tool->aim.built && tool->held != TOOL_BUILDER)))
        return;
    ui_box (ui, .anchor = ANCHOR_CENTRE, .y = -READOUT_OFFSET, .row = true, .gap = SPACE_SMALL,
            .pad = SPACE_TINY, .pad_x = SPACE_MEDIUM, .fill = INK_GLASS, .radius = RADIUS_ROUND) {
        if (refused)
            ui_text(ui, refused, .size = SIZE_CAPTION, .strong = true, .ink = INK_WARNING);
        else if (tool->aim.has_quarry)
            describe_quarry(ui, world);
        else if (tool->aim.creature.name)
            hud_describe_creature(ui, &tool->aim.creature);
        else if (tool->held == TOOL_BUILDER)
            hud_describe_proposal(shell);
        else
            describe_readout(ui, world);
    }
}

static void describe_tool(Shell *shell, Tool tool, bool held) {
    Ui *ui = shell->ui;
    UiBox box = {.row = true,
                 .pad = SPACE_SMALL,
                 .pad_x = SPACE_MEDIUM,
                 .gap = SPACE_SMALL,
                 .fill = held ? INK_INSTRUMENT : INK_NONE,
                 .radius = RADIUS_MEDIUM};
    if (ui_open_pressable(ui, TOOLS[tool].name, box).pressed)
        shell->keyboard.presses[TOOL_ACTIONS[tool]]++;
    const char *key = shell_key_for(shell, hud_action_for_tool(shell, tool));
    if (!shell->touch.in_use && !(held && shell->pad.in_use))
        ui_text(ui, key, .size = SIZE_CAPTION, .ink = held ? INK_BACKDROP : INK_MUTED);
    ui_icon(ui, TOOLS[tool].icon, 22, held ? INK_BACKDROP : INK_TEXT, 0);
    if (held || ui_width(ui) >= ROOM_FOR_NAMES)
        ui_text(ui, TOOLS[tool].name, .strong = true, .ink = held ? INK_BACKDROP : INK_TEXT);
    ui_close(ui);
}

static void describe_jetpack(Ui *ui, double charge) {
    UiInk ink = charge < 0.2 ? INK_WARNING : INK_INSTRUMENT;
    ui_box (ui, .pad_x = SPACE_MEDIUM, .gap = SPACE_TINY) {
        ui_text(ui, charge <= 0 ? "Empty" : "Jetpack", .size = SIZE_CAPTION,
                .ink = charge <= 0 ? ink : INK_MUTED);
        ui_bar(ui, charge, JET_BAR_WIDTH, ink);
    }
}

static void describe_gauge(Ui *ui, const char *name, double share, UiInk ink) {
    ui_text(ui, name, .size = SIZE_CAPTION, .ink = INK_MUTED);
    ui_bar(ui, share, GAUGE_WIDTH, ink);
}

static void describe_laser_gauges(const Shell *shell, const ToolState *tool) {
    Ui *ui = shell->ui;
    const Career *career = company_career(shell);
    ui_box (ui, .row = true, .pad = SPACE_TINY, .pad_x = SPACE_MEDIUM, .gap = SPACE_SMALL,
            .fill = INK_GLASS, .radius = RADIUS_MEDIUM) {
        if (career)
            describe_gauge(ui, "Next unit", career->unit, INK_ACCENT);
        describe_gauge(ui, "Focus", tool->focus, INK_INSTRUMENT);
        describe_gauge(ui, "Heat", tool->heat, tool->heat > 0.5 ? INK_WARNING : INK_INSTRUMENT);
    }
}

static void describe_climate(Ui *ui, const World *world) {
    const Astronaut *astronaut = &world->astronaut;
    if (astronaut->body == BODY_STAR)
        return;
    Locale here = wilds_climate(world, astronaut->body, astronaut->walker.position);
    const char *biome = BIOME_IDS[here.biome];
    ui_box (ui, .row = true, .pad = SPACE_TINY, .pad_x = SPACE_MEDIUM, .gap = SPACE_SMALL,
            .fill = INK_GLASS, .radius = RADIUS_MEDIUM) {
        ui_text(ui, ui_format(ui, "%c%s", biome[0] - 'a' + 'A', biome + 1), .size = SIZE_CAPTION,
                .strong = true);
        ui_text(ui, ui_format(ui, "%d °C", (int)lround(climate_celsius(here.temperature))),
                .size = SIZE_CAPTION, .figures = true, .ink = INK_INSTRUMENT);
        describe_gauge(ui, "Moisture", here.moisture, INK_INSTRUMENT);
    }
}

static void describe_spade_keys(const Shell *shell) {
    static const struct {
        Action action;
        const char *does;
    } USES[] = {{ACTION_FIRE, "Lower"}, {ACTION_RAISE, "Raise"}, {ACTION_LEVEL, "Level"}};
    Ui *ui = shell->ui;
    ui_box (ui, .row = true, .pad = SPACE_TINY, .pad_x = SPACE_SMALL, .gap = SPACE_SMALL,
            .fill = INK_GLASS, .radius = RADIUS_MEDIUM) {
        EACH_OF (use, &USES[0], COUNT_OF(USES)) {
            ui_key_cap(ui, shell_key_for(shell, use->action));
            ui_text(ui, use->does, .size = SIZE_CAPTION);
        }
    }
}

void hud_describe_belt(Shell *shell) {
    Ui *ui = shell->ui;
    const Astronaut *astronaut = &shell->game->world->astronaut;
    ui_box (ui, .anchor = ANCHOR_BOTTOM, .align = ALIGN_CENTRE, .gap = SPACE_TINY) {
        if (astronaut->tool.held == TOOL_BUILDER)
            hud_describe_palette(shell);
        else if (astronaut->tool.held == TOOL_SPADE)
            describe_spade_keys(shell);
        else if (astronaut->tool.held == TOOL_CUTTER)
            describe_climate(ui, shell->game->world);
        else if (astronaut->tool.status != TOOL_READY || astronaut->tool.heat > 0)
            describe_laser_gauges(shell, &astronaut->tool);
        ui_box (ui, .row = true, .pad = SPACE_TINY, .gap = SPACE_TINY, .fill = INK_GLASS,
                .radius = RADIUS_MEDIUM) {
            for (Tool tool = 0; (int)tool < world_tool_count(shell->game->world); tool++)
                describe_tool(shell, tool, tool == astronaut->tool.held);
            describe_jetpack(ui, astronaut->jet_charge);
        }
    }
}
