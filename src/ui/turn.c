// Boxes that are turned or flipped. Layout knows nothing of it: drawing maps places out to the
// screen, and the pointer is mapped back in.
#include "ui/tree.h"

static void spin(double angle, double point[2]) {
    double cosine = maths_cos(angle), sine = maths_sin(angle), x = point[AXIS_X];
    point[AXIS_X] = x * cosine - point[AXIS_Y] * sine;
    point[AXIS_Y] = x * sine + point[AXIS_Y] * cosine;
}

static void turn_about(const UiNode *node, double point[2], bool undo) {
    const bool flips[2] = {node->box.flip_x, node->box.flip_y};
    double centre[2];
    for (int axis = AXIS_X; axis <= AXIS_Y; axis++) {
        centre[axis] = (node->rect.low[axis] + node->rect.high[axis]) / 2;
        point[axis] -= centre[axis];
    }
    if (undo)
        spin(-node->box.angle, point);
    for (int axis = AXIS_X; axis <= AXIS_Y; axis++)
        point[axis] *= flips[axis] ? -1 : 1;
    if (!undo)
        spin(node->box.angle, point);
    for (int axis = AXIS_X; axis <= AXIS_Y; axis++)
        point[axis] += centre[axis];
}

static const UiNode *next_turn(const Ui *ui, const UiNode *turned) {
    return &ui->nodes[ui->nodes[turned->parent].turned];
}

void ui_to_screen(const Ui *ui, const UiNode *node, double point[2]) {
    for (node = &ui->nodes[node->turned]; node != ui->nodes; node = next_turn(ui, node))
        turn_about(node, point, false);
}

void ui_from_screen(const Ui *ui, const UiNode *node, double point[2]) {
    if (!node->turned)
        return;
    node = &ui->nodes[node->turned];
    ui_from_screen(ui, &ui->nodes[node->parent], point);
    turn_about(node, point, true);
}

// A turned field still hides its long text, by the upright box that holds it.
static void turn_clip(const Ui *ui, const UiNode *node, double scale, float clip[4]) {
    UiRect held = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    const UiNode *turned = &ui->nodes[node->turned];
    UiRect own = node->clip;
    for (int axis = AXIS_X; axis <= AXIS_Y; axis++) {
        own.low[axis] = maths_max(own.low[axis], turned->rect.low[axis]);
        own.high[axis] = maths_min(own.high[axis], turned->rect.high[axis]);
    }
    for (int corner = 0; corner < 4; corner++) {
        double point[2] = {(corner & 1 ? own.high : own.low)[AXIS_X],
                           (corner & 2 ? own.high : own.low)[AXIS_Y]};
        ui_to_screen(ui, node, point);
        for (int axis = AXIS_X; axis <= AXIS_Y; axis++) {
            held.low[axis] = maths_min(held.low[axis], point[axis]);
            held.high[axis] = maths_max(held.high[axis], point[axis]);
        }
    }
    for (int axis = AXIS_X; axis <= AXIS_Y; axis++) {
        clip[axis] = (float)(held.low[axis] * scale);
        clip[2 + axis] = (float)(held.high[axis] * scale);
    }
}

void ui_turn_quad(const Ui *ui, const UiNode *node, double scale, OverlayQuad *quad) {
    double centre[2] = {(quad->x + quad->width / 2) / scale, (quad->y + quad->height / 2) / scale};
    ui_to_screen(ui, node, centre);
    quad->x = (float)(centre[AXIS_X] * scale) - quad->width / 2;
    quad->y = (float)(centre[AXIS_Y] * scale) - quad->height / 2;
    const UiNode *turned = &ui->nodes[node->turned];
    if (node->clip.low[AXIS_X] != turned->clip.low[AXIS_X])
        turn_clip(ui, node, scale, quad->clip);
    for (; turned != ui->nodes; turned = next_turn(ui, turned)) {
        // A flip from top to bottom is one from side to side, and half a turn.
        if (turned->box.flip_x != turned->box.flip_y) {
            float left = quad->u0;
            quad->u0 = quad->u1;
            quad->u1 = left;
            quad->angle = -quad->angle;
        }
        quad->angle += (float)(turned->box.angle + (turned->box.flip_y ? PI : 0));
    }
}
