// Edit mode's keys, its context menu and the frame of its cards.
#include "play/blocks/edit/edit.h"

#include "play/blocks/view.h"
#include "play/hud/hud.h"
#include "ui/icons.h"
#include "world/blocks/cells.h"

enum { CARD_WIDTH = 460, MENU_WIDTH = 260, MOST_PRESETS = 100 };
static const double REACH = 64;

void editing_free(Editing *editing) {
    array_each (preset, editing->presets) {
        arrfree((*preset)->stacks);
        memory_free(*preset);
    }
    arrfree(editing->presets);
    form_free(&editing->form);
    buffer_free(&editing->search);
}

static void open_card(Shell *shell, EditCard card) {
    Editing *editing = &block_view_of(shell)->editing;
    editing->card = card;
    buffer_set(&editing->search, "");
    keyboard_release_all(&shell->keyboard);
}

void editing_act(Shell *shell, Action action) {
    BlockView *view = block_view_of(shell);
    if (action == ACTION_BLOCK_EDIT) {
        view->world->editing ^= true;
        view->editing.order = ORDER_NONE;
    } else if (action == ACTION_BLOCK_CONTEXT) {
        view->editing.subject = block_world_aim(view->world, REACH);
        view->editing.actor = view->editing.subject.actor;
        view->editing.order = ORDER_NONE;
        open_card(shell, CARD_CONTEXT);
    }
}

bool editing_escape(Shell *shell) {
    Editing *editing = &block_view_of(shell)->editing;
    bool busy = editing->card || editing->order;
    editing->card = CARD_NONE;
    editing->order = ORDER_NONE;
    return busy;
}

static void give_order(BlockWorld *world, Editing *editing) {
    BlockAim aim = block_world_aim(world, REACH);
    Actor *actor = actor_find(world, editing->actor);
    if (aim.kind == AIM_NOTHING)
        return;
    if (actor && editing->order == ORDER_MOVE)
        actor_order_move(world, actor, vec3_along(aim.point, aim.normal, world->rules.radius));
    else if (actor)
        actor_order_look(world, actor, aim.point);
    editing->order = ORDER_NONE;
}

void editing_control(Shell *shell, BlockControls *controls) {
    BlockView *view = block_view_of(shell);
    Editing *editing = &view->editing;
    if (editing->card)
        *controls = (BlockControls){0};
    editing->click_spent = controls->shoot && (editing->click_spent || editing->order);
    if (controls->shoot && editing->order)
        give_order(view->world, editing);
    controls->shoot &= !editing->click_spent;
}

static void keep_preset(Shell *shell, const Actor *actor) {
    BlockView *view = block_view_of(shell);
    if (array_count(view->editing.presets) == MOST_PRESETS) {
        shell_notify(shell, INK_WARNING, "The palette holds at most %d presets.", MOST_PRESETS);
        return;
    }
    Actor *preset = MEMORY_NEW(Actor, 1);
    *preset = *actor;
    preset->mind = (Mind){0};
    preset->stacks = NULL;
    array_each (stack, actor->stacks)
        arrput(preset->stacks, *stack);
    arrput(view->editing.presets, preset);
    view->world->palette.model = preset;
}

static bool offers(Ui *ui, const char *label) {
    bool pressed =
        ui_open_pressable(
            ui, label, (UiBox){.pad = SPACE_SMALL, .pad_x = SPACE_MEDIUM, .radius = RADIUS_SMALL})
            .pressed;
    ui_text(ui, label, .ink = INK_TEXT);
    ui_close(ui);
    return pressed;
}

static void describe_heading(Ui *ui, const char *words) {
    ui_box (ui, .pad = SPACE_TINY, .pad_x = SPACE_MEDIUM)
        ui_text(ui, words, .size = SIZE_CAPTION, .strong = true, .ink = INK_ACCENT);
}

static EditCard describe_actor_choices(Shell *shell, Actor *actor) {
    Ui *ui = shell->ui;
    BlockView *view = block_view_of(shell);
    describe_heading(ui, actor->name);
    EditCard next = offers(ui, "Inspect") ? CARD_ACTOR : CARD_CONTEXT;
    next = offers(ui, "Edit inventory") ? CARD_INVENTORY : next;
    bool controls = offers(ui, "Take control"), clones = offers(ui, "Clone as a preset");
    EditOrder order = offers(ui, "Order to move") ? ORDER_MOVE : ORDER_NONE;
    view->editing.order = offers(ui, "Order to look") ? ORDER_LOOK : order;
    if (controls) {
        actor_take_control(view->world, actor);
        view->world->editing = false;
    }
    if (clones)
        keep_preset(shell, actor);
    return controls || clones || view->editing.order ? CARD_NONE : next;
}

static void describe_context(Shell *shell, Actor *actor) {
    Ui *ui = shell->ui;
    BlockView *view = block_view_of(shell);
    Editing *editing = &view->editing;
    const BlockType *block =
        editing->subject.kind == AIM_BLOCK ? cell_type(view->world, editing->subject.cell) : NULL;
    EditCard next = CARD_CONTEXT;
    ui_box (ui, .key = "context", .modal = true, .anchor = ANCHOR_CENTRE, .x = MENU_WIDTH * 0.6,
            .width = MENU_WIDTH, .pad = SPACE_SMALL, .fill = INK_PANEL, .outline = INK_LINE,
            .radius = RADIUS_MEDIUM, .shadow = true, .scroll = true) {
        if (actor)
            next = describe_actor_choices(shell, actor);
        if (block) {
            describe_heading(ui, block->name);
            next = offers(ui, "Inspect") ? CARD_CELL : next;
        }
        describe_heading(ui, "This map");
        next = offers(ui, "Choose what to place") ? CARD_PALETTE : next;
        next = offers(ui, "Inspect the world") ? CARD_WORLD : next;
        bool own = offers(ui, "Inspect myself"), own_things = offers(ui, "Edit my inventory");
        editing->actor = own || own_things ? view->world->player->id : editing->actor;
        next = own ? CARD_ACTOR : own_things ? CARD_INVENTORY : next;
        next = offers(ui, "Close") ? CARD_NONE : next;
    }
    if (next != CARD_CONTEXT)
        open_card(shell, next);
}

static const char *title_of(Ui *ui, const BlockView *view, const Actor *actor) {
    Int3 cell = view->editing.subject.cell;
    switch (view->editing.card) {
    case CARD_CELL:
        return ui_format(ui, "Block at %d, %d, %d", cell.x, cell.y, cell.z);
    case CARD_WORLD:
        return "The world";
    case CARD_PALETTE:
        return "What to place";
    default:
        return actor->name;
    }
}

static void describe_card(Shell *shell, Actor *actor) {
    Ui *ui = shell->ui;
    BlockView *view = block_view_of(shell);
    EditCard card = view->editing.card;
    bool done = false;
    ui_box (ui, .key = "card", .modal = true, .anchor = ANCHOR_TOP_RIGHT, .width = CARD_WIDTH,
            .pad = SPACE_MEDIUM, .gap = SPACE_SMALL, .fill = INK_PANEL, .outline = INK_LINE,
            .radius = RADIUS_LARGE, .shadow = true) {
        ui_box (ui, .key = "top", .row = true, .loose = true) {
            ui_text(ui, title_of(ui, view, actor), .size = SIZE_HEADING, .strong = true, .grow = 1);
            done = ui_button(ui, "Done", .tone = BUTTON_PRIMARY);
        }
        if (card == CARD_INVENTORY)
            editing_describe_inventory(shell, actor);
        else if (card == CARD_PALETTE)
            editing_describe_palette(shell);
        else
            editing_describe_inspector(shell, actor);
    }
    if (done)
        view->editing.card = CARD_NONE;
}

static const char *placed_name(const BlockWorld *world) {
    const BlockPalette *palette = &world->palette;
    if (palette->model)
        return palette->model->name;
    if (palette->npc != NONE)
        return world->content->npcs.items[palette->npc].name;
    return palette->thing != NONE ? world->content->things.items[palette->thing].name : "nothing";
}

static void describe_keys(const Shell *shell, const Actor *actor) {
    Ui *ui = shell->ui;
    const BlockView *view = block_view_of(shell);
    const Hint hints[] = {
        {ACTION_BLOCK_JUMP, ACTION_BLOCK_CROUCH, "Up, down"},
        {ACTION_BLOCK_SHOOT, ACTION_BLOCK_SHOOT, "Remove"},
        {ACTION_BLOCK_USE, ACTION_BLOCK_USE, ui_format(ui, "Place %s", placed_name(view->world))},
        {ACTION_BLOCK_CONTEXT, ACTION_BLOCK_CONTEXT, "Inspect, and more"},
        {ACTION_BLOCK_EXPORT, ACTION_BLOCK_IMPORT, "Export, import"},
        {ACTION_BLOCK_EDIT, ACTION_BLOCK_EDIT, "Back to play"},
    };
    ui_box (ui, .key = "keys", .anchor = ANCHOR_TOP_RIGHT, .pad = SPACE_SMALL,
            .pad_x = SPACE_MEDIUM, .gap = SPACE_TINY, .fill = INK_GLASS, .radius = RADIUS_MEDIUM) {
        ui_text(ui, "Edit mode", .strong = true, .ink = INK_ACCENT);
        EACH_OF (hint, &hints[0], COUNT_OF(hints))
            hud_describe_hint(shell, *hint);
    }
    if (view->editing.order && actor)
        ui_box (ui, .key = "order", .anchor = ANCHOR_CENTRE, .y = -ui_height(ui) / 7)
            hud_describe_prompt(shell, ACTION_BLOCK_SHOOT,
                                ui_format(ui, "Have %s %s here", actor->name,
                                          view->editing.order == ORDER_MOVE ? "go" : "look"));
}

void editing_describe(Shell *shell) {
    BlockView *view = block_view_of(shell);
    Editing *editing = &view->editing;
    if (!view->world->editing)
        return;
    Actor *actor = actor_find(view->world, editing->actor);
    bool subject_gone = editing->card == CARD_CELL ? !cell_type(view->world, editing->subject.cell)
                                                   : !actor && (editing->card == CARD_ACTOR ||
                                                                editing->card == CARD_INVENTORY);
    editing->card = subject_gone ? CARD_NONE : editing->card;
    ui_box (shell->ui, .key = "editing", .anchor = ANCHOR_FILL, .pad = SPACE_LARGE) {
        if (editing->card == CARD_CONTEXT)
            describe_context(shell, actor);
        else if (editing->card)
            describe_card(shell, actor);
        else
            describe_keys(shell, actor);
    }
}
