// Sizes and places. Each axis is measured from the leaves up and then shared out from the root
// down. Widths come first, because the height of wrapped text depends on them.
#include "ui/tree.h"

enum { THUMB_WIDTH = 4, THUMB_SHORTEST = 24 };

static double padding(const Ui *ui, const UiBox *box, int axis) {
    return ui->style.spacing.at[axis == AXIS_X && box->pad_x ? box->pad_x : box->pad];
}

static double asked_size(const UiBox *box, int axis) {
    return axis == AXIS_X ? box->width : box->height;
}

static bool runs_along(const UiBox *box, int axis) {
    return box->row == (axis == AXIS_X);
}

double ui_text_width(Ui *ui, const char *text, UiText look) {
    return ceil(font_measure(ui->font, ui_face(ui, look), span_of_text(text)));
}

static double measure_text(Ui *ui, const UiNode *node, int axis) {
    Face face = ui_face(ui, node->look);
    Span rest = span_of_text(node->text);
    if (axis == AXIS_X)
        return ui_text_width(ui, node->text, node->look);
    int lines = 0;
    for (; node->look.wrap && rest.size; lines++)
        font_take_line(ui->font, face, &rest, node->size[AXIS_X]);
    return int_max(lines, 1) * round(face.size * FONT_LINE_HEIGHT);
}

// The room that a node's unanchored children take up.
static double content_size(Ui *ui, UiNode *node, int axis) {
    double gap = ui->style.spacing.at[node->box.gap], sum = 0, largest = 0;
    ui_each_child (child, ui, node) {
        if (child->box.anchor)
            continue;
        sum += child->size[axis] + gap;
        largest = maths_max(largest, child->size[axis]);
    }
    return runs_along(&node->box, axis) ? maths_max(sum - gap, 0) : largest;
}

static void measure(Ui *ui, UiNode *node, int axis) {
    double asked = asked_size(&node->box, axis);
    node->size[axis] = asked > 0 ? asked
                       : node->text
                           ? measure_text(ui, node, axis)
                           : content_size(ui, node, axis) + 2 * padding(ui, &node->box, axis);
}

// Those that grow or scroll give up room first. In a row, the rest may then be squeezed too.
static bool gives_way(const UiNode *child, int axis, bool squeezing) {
    if (child->box.anchor || child->box.loose)
        return false;
    return squeezing ? axis == AXIS_X : child->box.grow > 0 || child->box.scroll;
}

static double shrink(Ui *ui, UiNode *node, int axis, double excess, bool squeezing) {
    double flexible = 0;
    ui_each_child (child, ui, node)
        flexible += gives_way(child, axis, squeezing) ? child->size[axis] : 0;
    double taken = maths_min(excess, flexible);
    ui_each_child (child, ui, node)
        if (taken > 0 && gives_way(child, axis, squeezing))
            child->size[axis] *= 1 - taken / flexible;
    return excess - taken;
}

// Returns the room that is left over.
static double share_room(Ui *ui, UiNode *node, int axis, double room) {
    double spare = room - content_size(ui, node, axis), growth = 0;
    if (spare < 0) {
        if (node->box.scroll)
            node->overflow = -spare;
        else
            shrink(ui, node, axis, shrink(ui, node, axis, -spare, false), true);
        return 0;
    }
    ui_each_child (child, ui, node)
        growth += child->box.grow;
    if (growth == 0)
        return spare;
    ui_each_child (child, ui, node)
        child->size[axis] += spare * child->box.grow / growth;
    return 0;
}

double ui_align_share(UiAlign align) {
    return align == ALIGN_CENTRE ? 0.5 : align == ALIGN_END ? 1 : 0;
}

// Sizes a child that is anchored or lies across its parent, and gives its offset in the room.
static double fit(const UiBox *parent, UiNode *child, int axis, double room) {
    const UiBox *box = &child->box;
    bool usual = !box->anchor && parent->align == ALIGN_USUAL;
    bool stretches = box->anchor == ANCHOR_FILL || (usual && !parent->row);
    if (stretches && asked_size(box, axis) == 0)
        child->size[axis] = room;
    else if (!box->loose)
        child->size[axis] = maths_min(child->size[axis], room);
    int cell = (int)box->anchor - ANCHOR_TOP_LEFT, third = axis == AXIS_X ? cell % 3 : cell / 3;
    double share = stretches     ? 0
                   : box->anchor ? third / 2.0
                                 : ui_align_share(usual ? ALIGN_CENTRE : parent->align);
    return (room - child->size[axis]) * share;
}

static void arrange(Ui *ui, UiNode *node, int axis) {
    const UiBox *box = &node->box;
    double pad = padding(ui, box, axis), start = node->rect.low[axis] + pad;
    double room = maths_max(node->size[axis] - 2 * pad, 0), next = 0;
    bool along = runs_along(box, axis);
    if (along)
        next = share_room(ui, node, axis, room) * ui_align_share(box->justify);
    if (node->is_placed)
        ui_memory(ui, node->id)->rect = node->rect;
    if (box->scroll && axis == AXIS_Y) {
        UiMemory *memory = ui_memory(ui, node->id);
        memory->scroll = maths_clamp(memory->scroll, 0, node->overflow);
        next -= memory->scroll;
    }
    ui_each_child (child, ui, node) {
        bool flows = along && !child->box.anchor;
        double offset = flows ? next : fit(box, child, axis, room);
        next += flows ? child->size[axis] + ui->style.spacing.at[box->gap] : 0;
        child->rect.low[axis] = start + offset + (axis == AXIS_X ? child->box.x : child->box.y);
        child->rect.high[axis] = child->rect.low[axis] + child->size[axis];
        child->clip.low[axis] = node->clip.low[axis];
        child->clip.high[axis] = node->clip.high[axis];
        // A field hides text that is too long, as a list hides rows.
        if (axis == AXIS_Y ? box->scroll : node->role == ROLE_FIELD) {
            child->clip.low[axis] = maths_max(node->clip.low[axis], node->rect.low[axis]);
            child->clip.high[axis] = maths_min(node->clip.high[axis], node->rect.high[axis]);
        }
        child->opacity = node->opacity * (1 - child->box.faded);
    }
}

void ui_layout(Ui *ui) {
    UiNode *root = ui->nodes;
    root->rect = root->clip = (UiRect){.high = {root->box.width, root->box.height}};
    root->opacity = 1;
    for (int axis = AXIS_X; axis <= AXIS_Y; axis++) {
        for (int i = array_count(ui->nodes) - 1; i >= 0; i--)
            measure(ui, &ui->nodes[i], axis);
        array_each (node, ui->nodes)
            arrange(ui, node, axis);
    }
}

// It sits just outside the box, in its parent's padding, so that rows keep their width.
UiRect ui_scroll_thumb(Ui *ui, const UiNode *node) {
    double height = node->size[AXIS_Y];
    double length = maths_max(height * height / (height + node->overflow), THUMB_SHORTEST);
    double top = node->rect.low[AXIS_Y] +
                 (height - length) * ui_memory(ui, node->id)->scroll / node->overflow;
    double left = node->rect.high[AXIS_X] + ui->style.spacing.small;
    return (UiRect){{left, top}, {left + THUMB_WIDTH, top + length}};
}
