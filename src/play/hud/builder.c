// The builder's palette and readout, and what the HUD says of outposts.
#include "play/hud/hud.h"

#include "play/blocks/looks.h"
#include "ui/widgets.h"
#include "world/hooks.h"
#include "world/structures/outposts.h"

#include <stdlib.h>

enum { CARD_SIZE = 34, CARD_STRIDE = 42, FEWEST_CARDS = 3, MOST_CARDS = 13, FUEL_BAR_WIDTH = 90 };
// Points to each side of the palette: for the edge of the screen, or for the touch buttons.
enum { SIDE_ROOM = 32, THUMB_ROOM = 230 };

static const char *name_of(const World *world, const Buildable *what) {
    return world->content->blocks->blocks.items[what->block].name;
}

static const char *material_name(const World *world, int material) {
    return world->content->system.materials.items[material].name;
}

const char *hud_builder_refusal(const World *world) {
    return outposts_of(world)->proposal.refusal;
}

void hud_describe_proposal(const Shell *shell) {
    Ui *ui = shell->ui;
    const World *world = shell->game->world;
    const Outposts *own = outposts_of(world);
    const Proposal *proposal = &own->proposal;
    const Buildable *chosen = &world->content->building->blocks.items[own->chosen];
    const char *name = name_of(world, chosen);
    Int3 size = int3_scale(int3_sub(proposal->box.high, proposal->box.low), 1, 1);
    ui_text(ui, size.x * size.z > 1 ? ui_format(ui, "%s %d × %d", name, size.x, size.z) : name,
            .size = SIZE_CAPTION, .strong = true);
    bool costs = false;
    for (int material = 0; material < world->content->system.materials.count; material++) {
        int units = proposal->bill[material];
        costs |= units > 0;
        if (units != 0)
            ui_text(ui,
                    ui_format(ui, "%d %s%s", abs(units), material_name(world, material),
                              units < 0 ? " back" : ""),
                    .size = SIZE_CAPTION, .figures = true, .ink = INK_INSTRUMENT);
    }
    if (!costs && chosen->cost.count > 0 && world->hooked && proposal->placed)
        ui_text(ui, "from spare blocks", .size = SIZE_CAPTION, .ink = INK_MUTED);
}

static bool is_affordable(const World *world, int index) {
    bool enough = true;
    list_each (cost, world->content->building->blocks.items[index].cost)
        enough &=
            !world->hooked || world->content->hooks->stock(world, cost->material) >= cost->units;
    return enough || outposts_of(world)->spare[index] > 0;
}

static void describe_card(Shell *shell, int index) {
    Ui *ui = shell->ui;
    const World *world = shell->game->world;
    const Buildable *what = &world->content->building->blocks.items[index];
    const BlockLook *look = &shell->content->block_looks->played[what->block];
    int chosen = outposts_of(world)->chosen;
    UiBox card = {.pad = SPACE_TINY,
                  .fill = index == chosen ? INK_INSTRUMENT : INK_NONE,
                  .radius = RADIUS_SMALL,
                  .tip = name_of(world, what)};
    if (ui_open_pressable(ui, name_of(world, what), card).pressed)
        shell->on_foot.block_turns = index - chosen;
    RomImage *image = look->images[what->laying == LAY_FLOOR ? BLOCK_TOP : BLOCK_SIDE];
    ui_shape(ui, .width = CARD_SIZE, .height = CARD_SIZE, .image = image,
             .tint = image ? NULL : &look->color, .faded = is_affordable(world, index) ? 0 : 0.55);
    ui_close(ui);
}

// As many as there is room for, round the chosen one.
static void describe_cards(Shell *shell) {
    const World *world = shell->game->world;
    double room = ui_width(shell->ui) - 2 * (shell->touch.in_use ? THUMB_ROOM : SIDE_ROOM);
    int count = world->content->building->blocks.count;
    int shown = int_min(int_clamp((int)room / CARD_STRIDE, FEWEST_CARDS, MOST_CARDS), count);
    int first = int_clamp(outposts_of(world)->chosen - shown / 2, 0, count - shown);
    for (int i = first; i < first + shown; i++)
        describe_card(shell, i);
}

static const char *price_of(Ui *ui, const World *world, const Buildable *what) {
    const char *price = "";
    list_each (cost, what->cost)
        price = ui_format(ui, "%s%s%d %s (%d at hand)", price, price[0] ? " and " : "", cost->units,
                          material_name(world, cost->material),
                          world->content->hooks->stock(world, cost->material));
    return !price[0]          ? "Free"
           : what->makes == 1 ? price
                              : ui_format(ui, "%d blocks for %s", what->makes, price);
}

void hud_describe_palette(Shell *shell) {
    Ui *ui = shell->ui;
    const World *world = shell->game->world;
    const BuildRules *rules = world->content->building;
    const Outposts *own = outposts_of(world);
    const Buildable *what = &rules->blocks.items[own->chosen];
    ui_box (ui, .key = "palette", .pad = SPACE_TINY, .gap = SPACE_TINY, .align = ALIGN_CENTRE,
            .fill = INK_GLASS, .radius = RADIUS_MEDIUM) {
        ui_box (ui, .row = true, .gap = SPACE_SMALL, .pad_x = SPACE_SMALL) {
            ui_text(ui, name_of(world, what), .size = SIZE_CAPTION, .strong = true);
            if (world->hooked)
                ui_text(ui, price_of(ui, world, what), .size = SIZE_CAPTION, .ink = INK_MUTED);
        }
        ui_box (ui, .key = "cards", .row = true)
            describe_cards(shell);
        if (!shell->touch.in_use) {
            ui_box (ui, .key = "keys", .row = true, .gap = SPACE_MEDIUM, .pad_x = SPACE_SMALL) {
                hud_describe_hint(shell,
                                  (Hint){ACTION_FIRE, ACTION_FIRE,
                                         own->dragging ? "Let go to build" : "Build (drag)"});
                hud_describe_hint(
                    shell, (Hint){ACTION_RAISE, ACTION_RAISE, own->dragging ? "Cancel" : "Remove"});
                hud_describe_hint(shell,
                                  shell->pad.in_use
                                      ? (Hint){ACTION_DIVE, ACTION_DIVE, "Next"}
                                      : (Hint){ACTION_PREVIOUS_BLOCK, ACTION_NEXT_BLOCK, "Choose"});
            }
        }
    }
}

void hud_describe_pad(const Shell *shell) {
    Ui *ui = shell->ui;
    const World *world = shell->game->world;
    Arena scratch = {0};
    Refuelling now = outposts_refuelling(world, &scratch);
    if (now.at_pad) {
        ui_box (ui, .key = "pad", .row = true, .gap = SPACE_SMALL, .pad = SPACE_SMALL,
                .pad_x = SPACE_MEDIUM, .fill = INK_GLASS, .radius = RADIUS_MEDIUM,
                .outline = now.refusal ? INK_NONE : INK_INSTRUMENT) {
            if (now.refusal) {
                ui_text(ui, ui_format(ui, "%s", now.refusal), .size = SIZE_CAPTION);
            } else {
                ui_key_cap(ui, shell_key_for(shell, ACTION_ENTER));
                ui_text(ui, ui_format(ui, "Hold to refuel %s", vessel_name(now.craft)),
                        .strong = true);
                ui_bar(ui, now.fuel / now.capacity, FUEL_BAR_WIDTH, INK_INSTRUMENT);
            }
            if (!now.refusal && now.recipe)
                ui_text(ui,
                        ui_format(ui, "%g fuel for each %s", now.recipe->fuel,
                                  material_name(world, now.recipe->material)),
                        .size = SIZE_CAPTION, .ink = INK_MUTED);
        }
    }
    arena_free(&scratch);
}

void hud_describe_outposts(const Shell *shell) {
    enum { MOST_MARKED = 3 };
    const World *world = shell->game->world;
    const Outpost *all = outposts_of(world)->all;
    Vec3 feet = world->astronaut.walker.position;
    array_each (outpost, all) {
        const Structure *structure = outpost->structure;
        double distance = vec3_distance(structure->centre, feet);
        int nearer = 0;
        array_each (other, all)
            nearer += other->structure->body == structure->body &&
                      vec3_distance(other->structure->centre, feet) < distance;
        if (structure->body == world->astronaut.body && nearer < MOST_MARKED &&
            distance > structure->radius + world->content->suit.height)
            hud_describe_marker(shell, outpost->name, outpost_top(outpost), MARKER_USUAL);
    }
}
