#include "editor/inventory/inventory.h"

#include "world/blocks/files/names.h"

enum { PICTURE = 30, COUNT_WIDTH = 76, TILE = 72, NARROW_HEIGHT = 170, ABOVE_WIDE = 290 };

// One of an owner's two lists.
typedef struct Pocket {
    const char *key, *title;
    bool holds_blocks;
} Pocket;

static const Pocket POCKETS[] = {{"itemInventory", "Items"}, {"inventory", "Blocks", true}};

typedef struct Bag {
    Editor *editor;
    InventoryPane *pane;
    const BlockContent *content;
    const Value *owner, *edited;
} Bag;

void inventory_free(InventoryPane *pane) {
    ui_list_free(&pane->catalogue);
    form_free(&pane->form);
}

static const Value *stacks_in(const Value *owner, const Pocket *pocket) {
    static const Value EMPTY = {VALUE_OBJECT};
    const Value *stacks = value_get(owner, pocket->key);
    return stacks && stacks->kind == VALUE_OBJECT ? stacks : &EMPTY;
}

static int thing_named(const Bag *bag, const Pocket *pocket, const char *name) {
    int found = names_find(bag->content, pocket->holds_blocks ? "blocks" : "things",
                           &(Value){VALUE_TEXT, .text = name});
    return found != NONE && pocket->holds_blocks ? bag->content->blocks.items[found].thing : found;
}

static void change(Bag *bag, const Pocket *pocket, const Value *stacks) {
    bag->edited =
        value_with(bag->editor->arena, bag->edited ? bag->edited : bag->owner, pocket->key, stacks);
}

static void describe_stack(Bag *bag, const Pocket *pocket, int index) {
    static const SchemaField COUNT = {"count", .type = SCHEMA_INT, WITHIN(0, STACK_MAX_COUNT)};
    Editor *editor = bag->editor;
    Ui *ui = editor->ui;
    const Value *stacks = stacks_in(bag->owner, pocket), *count = NULL;
    const ValueItem *stack = &stacks->items[index];
    int thing = thing_named(bag, pocket, stack->key);
    const char *name =
        thing == NONE ? ui_format(ui, "%s (unknown)", stack->key) : thing_name(bag->content, thing);
    const char *path = ui_format(ui, "%s.%s", pocket->key, stack->key);
    ui_box (ui, .key = path, .row = true, .gap = SPACE_SMALL) {
        ui_thumbnail(ui, thing == NONE ? NULL : thing_picture(editor, thing), PICTURE);
        ui_text(ui, name, .grow = 1, .width = 1, .ink = thing == NONE ? INK_WARNING : INK_TEXT);
        ui_box (ui, .width = COUNT_WIDTH)
            count = form_control(ui, &(FormDesc){&bag->pane->form, editor->arena},
                                 &(FormRow){&COUNT, path, stack->value, .form = &bag->pane->form});
        if (ui_button(ui, "Remove", BUTTON_QUIET, ICON_BIN, .icon_only = true,
                      .name = ui_format(ui, "Remove %s", name)) ||
            count) {
            project_begin(editor->project, ui_format(ui, count ? "Count %s" : "Remove %s", name),
                          count ? path : NULL);
            change(bag, pocket, value_with_item(editor->arena, stacks, index, count));
        }
    }
}

static void describe_contents(Bag *bag) {
    Ui *ui = bag->editor->ui;
    int total = 0;
    EACH_OF (pocket, &POCKETS[0], COUNT_OF(POCKETS)) {
        int count = stacks_in(bag->owner, pocket)->count;
        total += count;
        if (count > 0)
            ui_box (ui, .key = pocket->key, .gap = SPACE_TINY) {
                ui_text(ui, pocket->title, SIZE_CAPTION, INK_MUTED);
                for (int i = 0; i < count; i++)
                    describe_stack(bag, pocket, i);
            }
    }
    if (total == 0)
        editor_note(bag->editor,
                    value_get(bag->owner, POCKETS->key) ? "Nothing." : "Nothing of its own yet.");
}

static int thing_at(const Bag *bag, int index) {
    return bag->pane->shows_blocks ? bag->content->blocks.items[index].thing
                                   : bag->content->items.items[index].thing;
}

static UiRow catalogue_row(void *context, int index) {
    const Bag *bag = context;
    int thing = thing_at(bag, index);
    return (UiRow){thing_name(bag->content, thing), bag->content->things.items[thing].id};
}

static RomImage *catalogue_picture(void *context, int index) {
    return thing_picture(((Bag *)context)->editor, thing_at(context, index));
}

// Blocks go by number, which is all that estatal knows.
static void add_one(Bag *bag, int thing) {
    Arena *arena = bag->editor->arena;
    const Pocket *pocket = &POCKETS[bag->pane->shows_blocks];
    const Value *stacks = stacks_in(bag->owner, pocket);
    const Thing *what = &bag->content->things.items[thing];
    const char *key = pocket->holds_blocks
                          ? text_format(arena, "%d", bag->content->blocks.items[what->block].id)
                          : text_copy(arena, what->id);
    EACH_OF (stack, stacks->items, stacks->count)
        key = thing_named(bag, pocket, stack->key) == thing ? stack->key : key;
    project_begin(bag->editor->project,
                  ui_format(bag->editor->ui, "Add %s", thing_name(bag->content, thing)), NULL);
    change(
        bag, pocket,
        value_with(arena, stacks, key, value_number(arena, value_number_at(stacks, key, 0) + 1)));
}

static void describe_catalogue(Bag *bag, double height) {
    Ui *ui = bag->editor->ui;
    InventoryPane *pane = bag->pane;
    ui_box (ui, .key = "pockets", .row = true)
        ui_choice(ui, &pane->shows_blocks, (const char *[]){"Add items", "Add blocks"}, 2);
    int pressed = ui_list(
        ui, &pane->catalogue,
        &(UiListDesc){"the catalogue",
                      pane->shows_blocks ? bag->content->blocks.count : bag->content->items.count,
                      catalogue_row, catalogue_picture, bag, NONE, TILE, height,
                      .empty = "The ROM has none yet."});
    if (pressed >= 0)
        add_one(bag, thing_at(bag, pressed));
}

static void describe_presets(Bag *bag) {
    Editor *editor = bag->editor;
    const Value *presets = project_value(editor->project, PRESETS_FILE);
    const char **names = NULL;
    for (int i = 0; presets && presets->kind == VALUE_OBJECT && i < presets->count; i++)
        arrput(names, presets->items[i].key);
    const char *picked =
        names ? ui_form_pick(editor->ui, &bag->pane->form, "Apply a preset", "Apply a preset",
                             (Catalogue){"presets", {names, array_count(names)}})
              : NULL;
    if (picked) {
        project_begin(editor->project, ui_format(editor->ui, "Apply %s", picked), NULL);
        EACH_OF (pocket, &POCKETS[0], COUNT_OF(POCKETS))
            change(bag, pocket, stacks_in(value_get(presets, picked), pocket));
    }
    arrfree(names);
}

static void describe_head(Bag *bag, bool is_wide) {
    Editor *editor = bag->editor;
    Ui *ui = editor->ui;
    ui_box (ui, .key = "head", .row = true, .gap = SPACE_TINY) {
        ui_text(ui, is_wide ? "Contents" : "Inventory", .strong = true, .grow = 1);
        if (!is_wide)
            bag->pane->is_adding ^=
                ui_button(ui, "Add", .icon = ICON_PLUS, .chosen = bag->pane->is_adding,
                          .name = "Add to the inventory");
        if (ui_button(ui, "Clear", BUTTON_QUIET, .name = "Clear the inventory",
                      .tip = "Take everything out")) {
            project_begin(editor->project, "Clear an inventory", NULL);
            EACH_OF (pocket, &POCKETS[0], COUNT_OF(POCKETS))
                change(bag, pocket, stacks_in(NULL, pocket));
        }
    }
}

const Value *inventory_describe(Editor *editor, InventoryPane *pane, const Value *owner,
                                bool is_wide) {
    Ui *ui = editor->ui;
    Bag bag = {editor, pane, block_content_of(editor), owner};
    bool was_adding = pane->is_adding;
    if (!bag.content) {
        editor_note(editor, block_content_lack(editor));
        return NULL;
    }
    ui_box (ui, .key = "inventory", .row = is_wide, .gap = is_wide ? SPACE_HUGE : SPACE_SMALL,
            .align = is_wide ? ALIGN_START : ALIGN_USUAL) {
        ui_box (ui, .key = "contents", .grow = is_wide, .width = is_wide, .gap = SPACE_SMALL) {
            describe_head(&bag, is_wide);
            describe_contents(&bag);
            if (!is_wide)
                describe_presets(&bag);
        }
        if (is_wide || pane->is_adding)
            ui_box (ui, .key = "catalogue", .grow = is_wide, .width = is_wide, .gap = SPACE_SMALL) {
                if (!was_adding && pane->is_adding)
                    ui_reveal(ui);
                describe_catalogue(&bag, is_wide
                                             ? maths_max(ui_height(ui) - ABOVE_WIDE, NARROW_HEIGHT)
                                             : NARROW_HEIGHT);
            }
    }
    return bag.edited;
}
