#include "play/menus/page.h"

#include "play/menus/menus.h"
#include "ui/widgets.h"

#include <string.h>

enum { LONGEST_INPUT = 500 };

// What a variable holds is shown as it is, braces and all.
static const char *expand(MenuPage *page, const char *text) {
    Buffer out = {0};
    for (const char *open, *close; out.size < MENUS_LONGEST_VARIABLE &&
                                   (open = strstr(text, "{{")) && (close = strstr(open, "}}"));
         text = close + 2) {
        const char *name = open + 2 + strspn(open + 2, " ");
        Span trimmed = {name, strcspn(name, " }")};
        buffer_add(&out, text, (size_t)(open - text));
        buffer_print(&out, "%s", page->variable(page, text_from_span(&page->arena, trimmed)));
    }
    const char *whole = text_format(&page->arena, "%s%s", out.size ? out.data : "", text);
    buffer_free(&out);
    return whole;
}

static RomImage *picture_named(MenuPage *page, const char *key) {
    return key[0] ? page->picture(page, key) : NULL;
}

static RomImage *sprite_of(MenuPage *page, const Element *element) {
    const char *set = element->sprite_var[0] ? page->variable(page, element->sprite_var) : "";
    return picture_named(page, set[0] ? set : element->sprite_key);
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

static UiBox box_of(MenuPage *page, const Element *element) {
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
        .radius = nearest_radius(page->style, element),
        .faded = 1 - element->opacity,
        .image = image,
        .fit = element->sprite_fit,
        .angle = element->rotation * DEGREE,
        .flip_x = element->flip_x,
        .flip_y = element->flip_y,
    };
}

static void describe_input(MenuPage *page, const Element *element, UiBox box, UiText look) {
    const char *name = element->bind[0] ? element->bind : element->id;
    Buffer typed = {0};
    buffer_print(&typed, "%s", page->variable(page, name));
    if (ui_add_field(page->ui, element->id[0] ? element->id : name, &typed, LONGEST_INPUT,
                     expand(page, element->placeholder), box, look) &&
        page->typed)
        page->typed(page, name, typed.data);
    buffer_free(&typed);
}

static void describe_element(MenuPage *page, const Element *element) {
    Ui *ui = page->ui;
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

void page_describe_elements(MenuPage *page, ElementList elements) {
    for (int i = 0; i < elements.count; i++)
        if (elements.items[i].opacity > 0)
            ui_box (page->ui, .key = ui_format(page->ui, "%d", i), .anchor = ANCHOR_FILL)
                describe_element(page, &elements.items[i]);
}

void page_describe_menu(MenuPage *page) {
    ui_shape(page->ui, .anchor = ANCHOR_FILL, .tint = &page->menu->background, .fit = FIT_COVER,
             .image = picture_named(page, page->menu->background_sprite));
    page_describe_elements(page, page->menu->elements);
}

static double middle_along(Edge edge, double offset, double size, double room) {
    return edge == EDGE_NEAR     ? offset + size / 2
           : edge == EDGE_MIDDLE ? room / 2 + offset
                                 : room - fabs(offset) - size / 2;
}

Vec2 element_middle(const Element *element, Vec2 room) {
    return vec2(middle_along(element->anchor_x, element->x, element->width, room.x),
                middle_along(element->anchor_y, element->y, element->height, room.y));
}

bool element_holds(const Element *element, Vec2 room, Vec2 point) {
    Vec2 off = vec2_turn(vec2_sub(point, element_middle(element, room)),
                         vec2_of_angle(-element->rotation * DEGREE));
    return fabs(off.x) <= element->width / 2 && fabs(off.y) <= element->height / 2;
}
