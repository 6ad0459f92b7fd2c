// Edit mode's two cards that pick from the ROM's catalogue: an inventory, and the palette.
#include "play/blocks/view.h"

#include "ui/icons.h"

#include <string.h>

enum { THUMBNAIL = 28, MATCHES_SHOWN = 40, LONGEST_SEARCH = 80, COUNT_WIDTH = 110 };

// The rows of one list that match the search.
typedef struct Finder {
    Ui *ui;
    Arena arena;
    const char *wanted; // in lower case
    int matches;
} Finder;

static Finder describe_search(Shell *shell) {
    Buffer *search = &block_view_of(shell)->editing.search;
    Finder finder = {shell->ui};
    ui_box (shell->ui, .key = "search", .row = true, .loose = true)
        ui_field(shell->ui, "Search", search, LONGEST_SEARCH, "Search by name");
    finder.wanted = text_lower(&finder.arena, search->data);
    return finder;
}

// True if it was picked.
static bool offer(Finder *finder, const char *name, const char *kind, RomImage *picture) {
    Ui *ui = finder->ui;
    if (!strstr(text_lower(&finder->arena, name), finder->wanted) ||
        ++finder->matches > MATCHES_SHOWN)
        return false;
    UiBox row = {.row = true, .gap = SPACE_SMALL, .pad = SPACE_TINY, .radius = RADIUS_SMALL};
    bool picked = false;
    ui_box (ui, .key = ui_format(ui, "%d", finder->matches)) {
        picked = ui_open_pressable(ui, name, row).pressed;
        ui_shape(ui, .width = THUMBNAIL, .height = THUMBNAIL, .image = picture);
        ui_text(ui, name, .grow = 1);
        ui_text(ui, kind, .size = SIZE_CAPTION, .ink = INK_MUTED);
        ui_close(ui);
    }
    return picked;
}

static void finish(Finder *finder) {
    Ui *ui = finder->ui;
    int hidden = finder->matches - MATCHES_SHOWN;
    if (hidden > 0 || finder->matches == 0)
        ui_text(ui,
                hidden > 0 ? ui_format(ui, "and %d more: search to find them", hidden)
                           : "Nothing has that name.",
                .size = SIZE_CAPTION, .ink = INK_MUTED, .align = ALIGN_CENTRE);
    arena_free(&finder->arena);
}

static int offer_things(Finder *finder, const BlockView *view) {
    const BlockContent *content = view->world->content;
    int picked = NONE;
    for (int i = 0; i < content->things.count; i++) {
        const Thing *thing = &content->things.items[i];
        if (offer(finder, thing->name, thing->item == NONE ? "block" : "item",
                  looks_thing(view->looks, i, NONE)))
            picked = i;
    }
    return picked;
}

// The count that the stack should now have.
static int describe_stack(Shell *shell, Stack stack) {
    static const SchemaField COUNT = {.type = SCHEMA_INT, WITHIN(1, STACK_MAX_COUNT)};
    Ui *ui = shell->ui;
    BlockView *view = block_view_of(shell);
    const Thing *thing = &view->world->content->things.items[stack.thing];
    Arena scratch = {0};
    ui_box (ui, .key = thing->id, .row = true, .gap = SPACE_SMALL, .pad_x = SPACE_TINY) {
        ui_shape(ui, .width = THUMBNAIL, .height = THUMBNAIL,
                 .image = looks_thing(view->looks, stack.thing, NONE));
        ui_text(ui, thing->name, .grow = 1);
        const Value *count = NULL;
        ui_box (ui, .key = "count", .width = COUNT_WIDTH)
            count =
                form_control(ui, &(FormDesc){&view->editing.form, &scratch},
                             &(FormRow){&COUNT, thing->id, value_number(&scratch, stack.count)});
        stack.count = count ? (int)count->number : stack.count;
        if (ui_button(ui, "Remove", .tone = BUTTON_QUIET, .icon = ICON_BIN, .icon_only = true,
                      .name = ui_format(ui, "Remove %s", thing->name)))
            stack.count = 0;
    }
    arena_free(&scratch);
    return stack.count;
}

void editing_describe_inventory(Shell *shell, Actor *actor) {
    Ui *ui = shell->ui;
    const BlockView *view = block_view_of(shell);
    Stack change = {NONE};
    ui_box (ui, .key = "carried", .scroll = true, .gap = SPACE_TINY) {
        array_each (stack, actor->stacks) {
            int more = describe_stack(shell, *stack) - stack->count;
            change = more ? (Stack){stack->thing, more} : change;
        }
        if (array_count(actor->stacks) == 0)
            ui_text(ui, "Carries nothing.", .ink = INK_MUTED);
    }
    ui_text(ui, "Add", .size = SIZE_CAPTION, .strong = true, .ink = INK_ACCENT);
    Finder finder = describe_search(shell);
    ui_box (ui, .key = "things", .scroll = true, .grow = 1) {
        int added = offer_things(&finder, view);
        change = added != NONE ? (Stack){added, 1} : change;
        finish(&finder);
    }
    if (change.count > 0)
        actor_give(view->world, actor, change.thing, change.count);
    else if (change.count < 0)
        actor_take(view->world, actor, change.thing, -change.count);
}

void editing_describe_palette(Shell *shell) {
    BlockView *view = block_view_of(shell);
    const BlockContent *content = view->world->content;
    BlockPalette picked = {NONE, NONE};
    Finder finder = describe_search(shell);
    ui_box (shell->ui, .key = "things", .scroll = true) {
        array_each (preset, view->editing.presets)
            if (offer(&finder, (*preset)->name, "preset",
                      looks_texture(view->looks, actor_texture(view->world, *preset))))
                picked.model = *preset;
        picked.thing = offer_things(&finder, view);
        for (int i = 0; i < content->npcs.count; i++)
            if (offer(&finder, content->npcs.items[i].name, "creature",
                      looks_texture(view->looks, content->npcs.items[i].texture)))
                picked.npc = i;
        finish(&finder);
    }
    if (picked.model || picked.thing != NONE || picked.npc != NONE) {
        view->world->palette = picked;
        view->editing.card = CARD_NONE;
    }
}
