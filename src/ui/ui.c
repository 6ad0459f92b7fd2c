// Building the tree.
#include "ui/tree.h"

#include "base/random.h"

#include <string.h>

#define TIP_DELAY_SECONDS 0.5
enum { TIP_WIDEST = 300, TIP_ROOM = 90, LARGEST_TEXT = 600 };
// Stands in for the height of a box that has not been laid out yet.
enum { UNPLACED_HEIGHT = 160 };

Ui *ui_create(void) {
    Ui *ui = MEMORY_NEW(Ui, 1);
    ui->font = font_create();
    ui->pointer[AXIS_X] = ui->pointer[AXIS_Y] = -1;
    return ui;
}

void ui_destroy(Ui *ui) {
    if (!ui)
        return;
    font_destroy(ui->font);
    edit_free(&ui->edit);
    buffer_free(&ui->copied);
    buffer_free(&ui->area.text);
    arrfree(ui->nodes);
    arrfree(ui->marks);
    arrfree(ui->quads);
    arrfree(ui->images);
    hmfree(ui->memories);
    arena_free(&ui->arena);
    memory_free(ui);
}

double ui_width(const Ui *ui) {
    return ui->frame.width / ui->frame.zoom;
}

double ui_height(const Ui *ui) {
    return ui->frame.height / ui->frame.zoom;
}

const char *ui_format(Ui *ui, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = text_vformat(&ui->arena, format, arguments);
    va_end(arguments);
    return text;
}

Face ui_face(const Ui *ui, UiText look) {
    double points = maths_min(look.points, LARGEST_TEXT);
    return (Face){points > 0 ? points : ui->style.text_size.at[look.size], look.strong,
                  look.figures, look.code};
}

UiId ui_next_id(const Ui *ui, const char *key) {
    const UiNode *parent = &ui->nodes[ui->open];
    return key ? hash_bytes(parent->id, key, strlen(key))
               : hash_word(parent->id, (uint64_t)parent->child_count);
}

UiNode *ui_find(const Ui *ui, UiId id) {
    if (id)
        array_each (node, ui->nodes)
            if (node->id == id)
                return node;
    return NULL;
}

UiMemory *ui_memory(Ui *ui, UiId id) {
    if (hmgeti(ui->memories, id) < 0)
        hmputs(ui->memories, (UiMemory){.key = id});
    return hmgetp(ui->memories, id);
}

void ui_begin(Ui *ui, const UiFrame *frame) {
    ui->style = *frame->style;
    ui->frame = *frame;
    ui->frame.style = &ui->style;
    arena_reset(&ui->arena);
    array_clear(ui->nodes);
    array_clear(ui->marks);
    UiNode root = {.id = 1, .box = {.width = ui_width(ui), .height = ui_height(ui)}};
    arrput(ui->nodes, root);
    ui->open = ui->modal = ui->revealed = ui->entered = 0;
}

void ui_open(Ui *ui, UiBox box) {
    UiNode node = {.id = ui_next_id(ui, box.key), .parent = ui->open, .box = box};
    node.box.key = NULL;
    node.box.tip = box.tip ? text_copy(&ui->arena, box.tip) : NULL;
    node.box.tint = box.tint ? arena_copy(&ui->arena, box.tint, sizeof *box.tint) : NULL;
    node.box.image_tint =
        box.image_tint ? arena_copy(&ui->arena, box.image_tint, sizeof(Color)) : NULL;
    bool turns = box.angle != 0 || box.flip_x || box.flip_y;
    node.turned = turns ? array_count(ui->nodes) : ui->nodes[ui->open].turned;
    ui->nodes[ui->open].child_count++;
    ui->open = array_count(ui->nodes);
    arrput(ui->nodes, node);
    if (box.modal)
        ui->modal = ui->open;
    if (box.modal || box.scroll)
        ui_memory(ui, node.id)->seen = true;
}

void ui_close(Ui *ui) {
    UiNode *node = &ui->nodes[ui->open];
    node->end = array_count(ui->nodes);
    ui->open = node->parent;
}

void ui_add_text(Ui *ui, const char *text, UiText look) {
    ui_box (ui, .grow = look.grow, .width = look.width) {
        ui->nodes[ui->open].text = text_copy(&ui->arena, text);
        ui->nodes[ui->open].look = look;
    }
}

void ui_icon(Ui *ui, const UiStroke *icon, double size, UiInk ink, double angle) {
    ui_box (ui, .width = size, .height = size, .loose = true) {
        UiNode *node = &ui->nodes[ui->open];
        node->icon = icon;
        node->look.ink = ink;
        node->angle = angle;
    }
}

UiPlace ui_place(Ui *ui) {
    UiMemory *memory = ui_memory(ui, ui->nodes[ui->open].id);
    memory->seen = ui->nodes[ui->open].is_placed = true;
    const double *low = memory->rect.low, *high = memory->rect.high;
    return (UiPlace){low[AXIS_X], low[AXIS_Y], high[AXIS_X] - low[AXIS_X],
                     high[AXIS_Y] - low[AXIS_Y], memory->scroll};
}

double ui_scroll_to(Ui *ui, Range span) {
    UiPlace place = ui_place(ui);
    double least = span.high - (place.height > 0 ? place.height : UNPLACED_HEIGHT);
    return ui_memory(ui, ui->nodes[ui->open].id)->scroll =
               maths_min(maths_max(place.scroll, least), span.low);
}

void ui_reveal(Ui *ui) {
    ui->revealed = ui->open;
}

void ui_focus_within(Ui *ui) {
    ui->entered = ui->open;
}

void ui_mark(Ui *ui, UiMark mark) {
    UiNode *node = &ui->nodes[ui->open];
    if (node->mark_count++ == 0)
        node->first_mark = array_count(ui->marks);
    arrput(ui->marks, mark);
}

void ui_picture(Ui *ui, const void *subject, UiBox box) {
    UI_WITHIN (ui, ui_open(ui, box))
        ui->nodes[ui->open].subject = subject;
}

const UiDelivery *ui_control(Ui *ui, UiRole role, const char *label) {
    UiNode *node = &ui->nodes[ui->open];
    node->role = role;
    node->label = text_copy(&ui->arena, label);
    return ui->delivery.to == node->id ? &ui->delivery : NULL;
}

// Beside the pointer, on whichever side has room.
static void add_tip(Ui *ui) {
    const UiNode *owner = ui_find(ui, ui->tipped);
    if (!owner || !owner->box.tip || ui->frame.seconds - ui->tipped_since < TIP_DELAY_SECONDS)
        return;
    const char *tip = owner->box.tip;
    UiText look = {.size = SIZE_CAPTION, .wrap = true};
    double text = font_measure(ui->font, ui_face(ui, look), span_of_text(tip));
    double width = maths_min(ceil(text) + 2 * ui->style.spacing.small, TIP_WIDEST);
    double x = ui->pointer[AXIS_X], y = ui->pointer[AXIS_Y], away = ui->style.spacing.large;
    bool above = y + TIP_ROOM > ui_height(ui);
    ui_box (ui, .key = "tip", .anchor = above ? ANCHOR_BOTTOM_LEFT : ANCHOR_TOP_LEFT,
            .x = maths_min(x, ui_width(ui) - width - away), .width = width,
            .y = above ? y - ui_height(ui) - away : y + away, .pad = SPACE_SMALL,
            .fill = INK_BACKDROP, .outline = INK_LINE, .radius = RADIUS_SMALL)
        ui_add_text(ui, tip, look);
}

static void forget_unseen(Ui *ui) {
    for (ptrdiff_t i = hmlen(ui->memories) - 1; i >= 0; i--) {
        if (ui->memories[i].seen)
            ui->memories[i].seen = false;
        else
            (void)hmdel(ui->memories, ui->memories[i].key);
    }
}

void ui_end(Ui *ui) {
    add_tip(ui);
    ui_close(ui);
    ui->delivery = (UiDelivery){0};
    forget_unseen(ui);
    ui_layout(ui);
    ui_reconcile(ui);
}

bool ui_shows(const Ui *ui, const char *part) {
    array_each (node, ui->nodes)
        if (node->text && strstr(node->text, part))
            return true;
    return false;
}
