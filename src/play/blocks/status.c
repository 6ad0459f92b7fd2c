// The bottom of the HUD: the player, what they have just found, and what they carry.
#include "play/blocks/view.h"

#include "ui/widgets.h"

enum {
    PORTRAIT = 60,
    BAR_WIDTH = 112,
    FIGURE_WIDTH = 44, // for up to three digits
    DIGIT_WIDTH = 14,
    SLOT = 46,
    MOST_SLOTS = 7,
    MOST_KEYS = 8
};
enum { FIND_TICKS = 170, SLOTS_TICKS = 170, FADE_TICKS = 20, ROOM_FOR_BARS = 620, ENDLESS = 99999 };

static const double LOW_HEALTH = 0.3;

static void describe_gauge(Ui *ui, RomImage *icon, double value, double most, UiInk ink) {
    int digits = (int)log10(maths_max(ceil(maths_max(value, most)), 100)) + 1;
    ui_box (ui, .row = true, .gap = SPACE_TINY, .height = 25) {
        ui_shape(ui, .width = 18, .height = 18, .image = icon);
        ui_text(ui, ui_format(ui, "%.0f", ceil(maths_max(value, 0))), .points = 19, .strong = true,
                .figures = true, .ink = ink == INK_DANGER ? ink : INK_TEXT,
                .width = FIGURE_WIDTH + DIGIT_WIDTH * (digits - 3), .align = ALIGN_END);
        if (ui_width(ui) >= ROOM_FOR_BARS)
            ui_box (ui, .pad_x = SPACE_TINY)
                ui_bar(ui, maths_clamp(value / most, 0, 1), BAR_WIDTH, ink);
    }
}

static void describe_player(Ui *ui, const BlockView *view) {
    const BlockWorld *world = view->world;
    const Actor *player = world->player;
    const NpcType *type = actor_type(world, player);
    RomImage *face = looks_texture(view->looks, type ? type->texture : world->portrait);
    double health = player->hp / player->max_hp;
    bool flinches = player->hurt_at && world->ticks - player->hurt_at < FADE_TICKS;
    ui_box (ui, .row = true, .gap = SPACE_SMALL, .pad = SPACE_SMALL, .fill = INK_GLASS,
            .radius = RADIUS_MEDIUM) {
        ui_box (ui, .width = PORTRAIT, .height = PORTRAIT, .fill = INK_RAISED,
                .radius = RADIUS_SMALL, .image = face ? face : view->looks->art[ART_FACE],
                .image_tint = flinches || player->dead ? &(Color){1, 0.25F, 0.2F, 1} : NULL) {
            if (health < 1)
                ui_shape(ui, .anchor = ANCHOR_BOTTOM_RIGHT, .x = 4, .y = 4, .width = 20,
                         .height = 20, .image = view->looks->art[looks_injury(health)]);
        }
        ui_box (ui, .key = "gauges") {
            ui_text(ui, player->name, .size = SIZE_CAPTION, .ink = INK_MUTED);
            describe_gauge(ui, view->looks->art[ART_HEALTH], player->hp, player->max_hp,
                           health <= LOW_HEALTH ? INK_DANGER : INK_ACCENT);
            if (player->armor > 0)
                describe_gauge(ui, view->looks->art[ART_ARMOR], player->armor,
                               world->rules.player_max_armor, INK_INSTRUMENT);
        }
    }
}

static void describe_finds(Ui *ui, const BlockView *view) {
    EACH_OF (find, &view->news.finds[0], VIEW_FINDS) {
        int age = view->world->ticks - find->at;
        if (!find->at || age > FIND_TICKS)
            continue;
        const char *name = view->world->content->things.items[find->stack.thing].name;
        ui_box (ui, .row = true, .gap = SPACE_SMALL,
                .faded = maths_smoothstep(FIND_TICKS - FADE_TICKS, FIND_TICKS, age)) {
            ui_shape(ui, .width = 24, .height = 24,
                     .image = looks_thing(view->looks, find->stack.thing, NONE));
            ui_text(ui,
                    find->stack.count > 1 ? ui_format(ui, "%s ×%d", name, find->stack.count) : name,
                    .strong = true, .shadow = true);
        }
    }
}

// A key is whatever cannot be held in the hand and is not something's ammunition.
static bool is_key(const BlockView *view, int thing) {
    return !view->world->content->things.items[thing].selectable &&
           !view->looks->is_ammunition[thing];
}

static void describe_keys(Ui *ui, const BlockView *view) {
    int count = 0;
    ui_box (ui, .key = "keys", .row = true, .gap = SPACE_TINY) {
        array_each (stack, view->world->player->stacks)
            if (is_key(view, stack->thing) && count++ < MOST_KEYS)
                ui_shape(ui, .width = 36, .height = 36, .fill = INK_GLASS, .radius = RADIUS_SMALL,
                         .image = looks_thing(view->looks, stack->thing, NONE));
    }
}

// How many uses of a thing the player has, or NONE if it costs nothing.
static int supply_of(const BlockWorld *world, int thing) {
    const Thing *what = &world->content->things.items[thing];
    if (!what->is_weapon)
        return actor_count(world->player, thing);
    return what->weapon.ammo == NONE || what->weapon.ammo_per_shot == 0
               ? NONE
               : actor_count(world->player, what->weapon.ammo);
}

static int hotkey_of(const BlockContent *content, int thing) {
    for (int i = 0; i < BLOCK_HOTKEYS; i++)
        if (content->hotkeys[i] == thing)
            return i;
    return NONE;
}

static void describe_slot(const Shell *shell, int thing) {
    const BlockView *view = block_view_of(shell);
    Ui *ui = shell->ui;
    bool chosen = thing == view->world->player->selected;
    int hotkey = hotkey_of(view->world->content, thing);
    ui_box (ui, .width = SLOT, .height = SLOT, .pad = SPACE_TINY, .fill = INK_GLASS,
            .radius = RADIUS_SMALL, .outline = chosen ? INK_ACCENT : INK_NONE,
            .faded = chosen                          ? 0
                     : supply_of(view->world, thing) ? 0.2
                                                     : 0.6) {
        ui_shape(ui, .anchor = ANCHOR_FILL, .image = looks_thing(view->looks, thing, NONE));
        if (hotkey != NONE && !shell->pad.in_use && !shell->touch.in_use)
            ui_box (ui, .anchor = ANCHOR_TOP_LEFT, .y = -4)
                ui_text(ui, shell_key_for(shell, (Action)(ACTION_BLOCK_SLOT_1 + hotkey)),
                        .points = 11, .strong = true, .shadow = true);
    }
}

// Those round the selected one, for a while after it changes.
static void describe_slots(const Shell *shell) {
    const BlockView *view = block_view_of(shell);
    const BlockWorld *world = view->world;
    int *slots = NULL, chosen = 0;
    array_each (stack, world->player->stacks) {
        chosen = stack->thing == world->player->selected ? array_count(slots) : chosen;
        if (world->content->things.items[stack->thing].selectable)
            arrput(slots, stack->thing);
    }
    bool narrow = ui_width(shell->ui) < ROOM_FOR_BARS, touch = shell->touch.in_use;
    int count = array_count(slots), shown = narrow || touch ? 3 : MOST_SLOTS;
    int first = int_max(int_min(chosen - shown / 2, count - shown), 0);
    double faded = maths_smoothstep(SLOTS_TICKS - FADE_TICKS, SLOTS_TICKS,
                                    world->ticks - view->news.selected_at);
    if (count > 1 && faded < 1 && !(narrow && touch))
        ui_box (shell->ui, .key = "slots", .row = true, .gap = SPACE_TINY, .faded = faded)
            for (int i = first; i < int_min(first + shown, count); i++)
                describe_slot(shell, slots[i]);
    arrfree(slots);
}

static void describe_selected(Ui *ui, const BlockView *view, int thing) {
    int supply = view->world->editing ? NONE : supply_of(view->world, thing);
    ui_box (ui, .key = "selected", .row = true, .gap = SPACE_MEDIUM, .pad = SPACE_SMALL,
            .pad_x = SPACE_MEDIUM, .fill = INK_GLASS, .radius = RADIUS_MEDIUM) {
        ui_box (ui, .align = ALIGN_END) {
            ui_text(ui, view->world->content->things.items[thing].name, .size = SIZE_CAPTION,
                    .ink = INK_MUTED);
            ui_text(ui, supply == NONE || supply > ENDLESS ? "∞" : ui_format(ui, "%d", supply),
                    .points = 30, .strong = true, .figures = true,
                    .ink = supply ? INK_TEXT : INK_DANGER);
        }
        ui_shape(ui, .width = PORTRAIT, .height = PORTRAIT,
                 .image = looks_thing(view->looks, thing, NONE));
    }
}

void view_describe_status(const Shell *shell) {
    const BlockView *view = block_view_of(shell);
    Ui *ui = shell->ui;
    ui_box (ui, .key = "player", .anchor = ANCHOR_BOTTOM_LEFT, .gap = SPACE_SMALL,
            .align = ALIGN_START) {
        describe_finds(ui, view);
        describe_keys(ui, view);
        describe_player(ui, view);
    }
    // The touch buttons take the room above it.
    ui_box (ui, .key = "carried", .anchor = ANCHOR_BOTTOM_RIGHT, .row = shell->touch.in_use,
            .gap = SPACE_SMALL, .align = ALIGN_END) {
        describe_slots(shell);
        if (view->world->player->selected != NONE)
            describe_selected(ui, view, view->world->player->selected);
    }
}
