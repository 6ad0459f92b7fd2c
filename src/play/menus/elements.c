// How the elements of a ROM's menus and HUD look.
#include "play/menus/menus.h"

#include "play/screens/screens.h"
#include "world/blocks/world.h"

#include <string.h>

enum { LONGEST_INPUT = 500 };

// One description of a menu, or of the HUD.
typedef struct Page {
    Shell *shell;
    const Menu *menu; // NULL for the HUD
    Arena arena;
    const Element *pressed;
} Page;

static const char *player_fact(Page *page, const char *name) {
    const BlockWorld *world = block_world_of(journey_realm(page->shell->game->journey));
    if (!world)
        return "";
    const Actor *player = world->player;
    if (text_equal(name, "playerName"))
        return player->name;
    if (text_equal(name, "hp") || text_equal(name, "maxHP"))
        return text_format(&page->arena, "%.0f",
                           ceil(name[0] == 'h' ? player->hp : player->max_hp));
    return "";
}

static const char *variable_text(Page *page, const char *name) {
    Shell *shell = page->shell;
    if (text_equal(name, "gameName"))
        return shell->rom->info.name;
    if (text_equal(name, "menu"))
        return page->menu ? page->menu->title : "";
    const Value *value = menus_get(&shell->menus, &page->arena, name);
    if (!value)
        return player_fact(page, name);
    if (value->kind == VALUE_TEXT || value->kind == VALUE_NULL)
        return value->kind == VALUE_TEXT ? value->text : "";
    Buffer json = {0};
    value_write(&json, value, VALUE_COMPACT);
    const char *text = text_copy(&page->arena, json.data);
    buffer_free(&json);
    return text;
}

// What a variable holds is shown as it is, braces and all.
static const char *expand(Page *page, const char *text) {
    Buffer out = {0};
    for (const char *open, *close; out.size < MENUS_LONGEST_VARIABLE &&
                                   (open = strstr(text, "{{")) && (close = strstr(open, "}}"));
         text = close + 2) {
        const char *name = open + 2 + strspn(open + 2, " ");
        Span trimmed = {name, strcspn(name, " }")};
        buffer_add(&out, text, (size_t)(open - text));
        buffer_print(&out, "%s", variable_text(page, text_from_span(&page->arena, trimmed)));
    }
    const char *whole = text_format(&page->arena, "%s%s", out.size ? out.data : "", text);
    buffer_free(&out);
    return whole;
}

static RomImage *sprite_named(const Page *page, const char *key) {
    const BlockContent *blocks = page->shell->content->world.blocks;
    int texture = blocks && key[0] ? content_texture(blocks, key) : NONE;
    if (!key[0])
        return NULL;
    return rom_image(page->shell->rom, texture == NONE ? key : blocks->textures.items[texture].url);
}

static RomImage *sprite_of(Page *page, const Element *element) {
    const char *set = element->sprite_var[0] ? variable_text(page, element->sprite_var) : "";
    return sprite_named(page, set[0] ? set : element->sprite_key);
}

static UiRadius nearest_radius(const UiStyle *style, const Element *element) {
    if (element->radius >= maths_min(element->width, element->height) / 2)
        return RADIUS_ROUND;
    UiRadius best = RADIUS_NONE;
    for (UiRadius each = RADIUS_SMALL; each < RADIUS_ROUND; each++)
        if (fabs(style->radius.at[each] - element->radius) <
            fabs(style->radius.at[best] - element->radius))
            best = each;
    return best;
}

static UiBox box_of(Page *page, const Element *element) {
    RomImage *image = sprite_of(page, element);
    bool is_control = element->type == ELEMENT_BUTTON || element->type == ELEMENT_INPUT;
    return (UiBox){
        .anchor = (UiAnchor)(ANCHOR_TOP_LEFT + 3 * element->anchor_y + element->anchor_x),
        .x = element->anchor_x == EDGE_FAR ? -fabs(element->x) : element->x,
        .y = element->anchor_y == EDGE_FAR ? -fabs(element->y) : element->y,
        .width = element->width,
        .height = element->height,
        .loose = true,
        .justify = ALIGN_CENTRE,
        .pad_x = is_control ? SPACE_SMALL : SPACE_NONE,
        .fill = is_control && !image ? INK_RAISED : INK_NONE,
        .tint = element->has_color ? &element->flat_color : NULL,
        .radius = nearest_radius(&page->shell->content->style, element),
        .faded = 1 - element->opacity,
        .image = image,
        .fit = element->sprite_fit,
        .angle = element->rotation * DEGREE,
        .flip_x = element->flip_x,
        .flip_y = element->flip_y,
    };
}

static void describe_input(Page *page, const Element *element, UiBox box, UiText look) {
    const char *name = element->bind[0] ? element->bind : element->id;
    Buffer typed = {0};
    buffer_print(&typed, "%s", variable_text(page, name));
    if (ui_add_field(page->shell->ui, element->id[0] ? element->id : name, &typed, LONGEST_INPUT,
                     expand(page, element->placeholder), box, look))
        menus_set(&page->shell->menus, name, &(Value){VALUE_TEXT, .text = typed.data});
    buffer_free(&typed);
}

static void describe_element(Page *page, const Element *element) {
    Ui *ui = page->shell->ui;
    UiBox box = box_of(page, element);
    UiText look = {.points = element->font_size,
                   .color = element->text_color,
                   .strong = element->bold,
                   .shadow = !page->menu};
    if (element->type == ELEMENT_INPUT) {
        describe_input(page, element, box, look);
        return;
    }
    const char *text = expand(page, element->text);
    // The label must not change with a variable, or the button would lose the focus.
    const char *label = element->text[0] && !strstr(element->text, "{{") ? text : element->id;
    if (element->type != ELEMENT_BUTTON && !element->action && !element->key)
        ui_open(ui, box);
    else if (ui_open_pressable(ui, label, box).pressed)
        page->pressed = element;
    look.wrap = true;
    look.align = (UiAlign)(ALIGN_START + element->align);
    ui_add_text(ui, text, look);
    ui_close(ui);
}

static void describe_elements(Page *page, ElementList elements) {
    for (int i = 0; i < elements.count; i++)
        if (elements.items[i].opacity > 0)
            ui_box (page->shell->ui, .key = ui_format(page->shell->ui, "%d", i),
                    .anchor = ANCHOR_FILL)
                describe_element(page, &elements.items[i]);
}

// A press may close the menu or leave the game, so it waits until the page has been described.
static void finish(Page *page) {
    arena_free(&page->arena);
    if (page->pressed)
        menus_press(page->shell, page->menu, page->pressed);
}

void menus_describe(Shell *shell) {
    Ui *ui = shell->ui;
    Page page = {shell, arrlast(shell->menus.open)};
    bool wants_stock = false;
    ui_box (ui, .key = page.menu->id, .modal = true, .anchor = ANCHOR_FILL,
            .tint = &page.menu->background) {
        ui_shape(ui, .anchor = ANCHOR_FILL, .fit = FIT_COVER,
                 .image = sprite_named(&page, page.menu->background_sprite));
        describe_elements(&page, page.menu->elements);
        // Whatever the ROM's menus offer, the player can always reach the settings and leave.
        ui_box (ui, .key = "stock", .anchor = ANCHOR_TOP_RIGHT, .pad = SPACE_MEDIUM)
            wants_stock = ui_button(ui, "Apsis menu", .tone = BUTTON_GLASS, .icon = ICON_MENU,
                                    .icon_only = true);
    }
    finish(&page);
    if (wants_stock)
        shell_open_panel(shell, PANEL_PAUSE);
}

void menus_describe_hud(Shell *shell) {
    Page page = {shell};
    ui_box (shell->ui, .key = "layout", .anchor = ANCHOR_FILL)
        describe_elements(&page, shell->content->menus->hud);
    if (shell->touch.in_use)
        ui_box (shell->ui, .key = "touch layout", .anchor = ANCHOR_FILL)
            describe_elements(&page, shell->content->menus->touch);
    finish(&page);
}

static double middle_along(Edge edge, double offset, double size, double room) {
    return edge == EDGE_NEAR     ? offset + size / 2
           : edge == EDGE_MIDDLE ? room / 2 + offset
                                 : room - fabs(offset) - size / 2;
}

const Element *menus_touched(const Shell *shell, Vec2 point) {
    const Element *touched = NULL;
    list_each (element, shell->content->menus->touch) {
        Vec2 middle = {
            middle_along(element->anchor_x, element->x, element->width, ui_width(shell->ui)),
            middle_along(element->anchor_y, element->y, element->height, ui_height(shell->ui))};
        Vec2 off = vec2_turn(vec2_sub(point, middle), vec2_of_angle(-element->rotation * DEGREE));
        if ((element->key || element->action) && fabs(off.x) <= element->width / 2 &&
            fabs(off.y) <= element->height / 2)
            touched = element;
    }
    return touched;
}
