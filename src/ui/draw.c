// From the laid-out tree to quads. Edges and baselines land on whole pixels, so they stay sharp.
#include "ui/tree.h"

#include "base/color.h"

#define ICON_GRID 24.0
#define ICON_STROKE 1.9
enum { SHADOW_BLUR = 44, SHADOW_DROP = 12, FOCUS_WIDTH = 2, ATLAS_TRIES = 4 };

typedef struct Painter {
    Ui *ui;
    double scale; // pixels to a point
    const UiNode *node;
} Painter;

static Color ink(const Painter *painter, UiInk name) {
    return painter->ui->style.color.at[name ? name : INK_TEXT];
}

static float snap(const Painter *painter, double points) {
    return (float)round(points * painter->scale);
}

// A quad with everything but its place.
static OverlayQuad blank_quad(const Painter *painter, Color color) {
    UiRect clip = painter->node->clip;
    return (OverlayQuad){
        .clip = {snap(painter, clip.low[AXIS_X]), snap(painter, clip.low[AXIS_Y]),
                 snap(painter, clip.high[AXIS_X]), snap(painter, clip.high[AXIS_Y])},
        .softness = 1,
        .color = {color_to_byte(color_to_srgb(color.r)), color_to_byte(color_to_srgb(color.g)),
                  color_to_byte(color_to_srgb(color.b)),
                  color_to_byte(color.a * painter->node->opacity)},
    };
}

static void paint_rect(const Painter *painter, UiRect rect, Color color, double radius,
                       double border, double blur) {
    OverlayQuad quad = blank_quad(painter, color);
    quad.x = snap(painter, rect.low[AXIS_X]);
    quad.y = snap(painter, rect.low[AXIS_Y]);
    quad.width = snap(painter, rect.high[AXIS_X]) - quad.x;
    quad.height = snap(painter, rect.high[AXIS_Y]) - quad.y;
    double roundest = maths_min(quad.width, quad.height) / 2;
    quad.radius = (float)maths_min(radius * painter->scale, roundest);
    quad.border = border > 0 ? fmaxf(snap(painter, border), 1) : 0;
    quad.softness = (float)maths_max(blur * painter->scale, 1);
    if (quad.width > 0 && quad.height > 0)
        arrput(painter->ui->quads, quad);
}

static void paint_image(const Painter *painter, double radius) {
    Ui *ui = painter->ui;
    const UiBox *box = &painter->node->box;
    OverlayImage image = {array_count(ui->quads), box->image, box->fit};
    paint_rect(painter, painter->node->rect,
               box->image_tint ? *box->image_tint : (Color){1, 1, 1, 1}, radius, 0, 0);
    if (array_count(ui->quads) == image.quad)
        return;
    ui->quads[image.quad].u1 = ui->quads[image.quad].v1 = 1;
    arrput(ui->images, image);
}

static void paint_box(const Painter *painter) {
    Ui *ui = painter->ui;
    const UiNode *node = painter->node;
    const UiBox *box = &node->box;
    double radius =
        box->radius == RADIUS_ROUND && box->loose ? INFINITY : ui->style.radius.at[box->radius];
    if (box->shadow) {
        UiRect under = node->rect;
        under.low[AXIS_Y] += SHADOW_DROP;
        under.high[AXIS_Y] += SHADOW_DROP;
        paint_rect(painter, under, ink(painter, INK_SHADE), radius, 0, SHADOW_BLUR);
    }
    if (box->tint || box->fill)
        paint_rect(painter, node->rect, box->tint ? *box->tint : ink(painter, box->fill), radius, 0,
                   box->blur);
    if (box->image)
        paint_image(painter, radius);
    if (box->outline)
        paint_rect(painter, node->rect, ink(painter, box->outline), radius, 1, box->blur);
    if (node->role && node->role != ROLE_FIELD && node->id == ui->focused && ui->focus_shown)
        paint_rect(painter, node->rect, ink(painter, INK_TEXT), radius, FOCUS_WIDTH, 0);
    if (node->overflow > 0)
        paint_rect(painter, ui_scroll_thumb(ui, node), ink(painter, INK_MUTED), INFINITY, 0, 0);
}

static void paint_run(const Painter *painter, Span text, Color color, double left,
                      double baseline) {
    Font *font = painter->ui->font;
    OverlayQuad quad = blank_quad(painter, color);
    Pen pen = {ui_face(painter->ui, painter->node->look), text.data, text.data + text.size};
    pen.face.size *= painter->scale;
    while (font_next(font, &pen)) {
        double x = snap(painter, left) + pen.x;
        Glyph glyph = font_glyph(font, pen.face, pen.code, x - floor(x));
        quad.x = (float)(floor(x) + glyph.left);
        quad.y = snap(painter, baseline) + (float)glyph.top;
        quad.width = (float)glyph.width;
        quad.height = (float)glyph.height;
        quad.u0 = (float)glyph.u;
        quad.v0 = (float)glyph.v;
        quad.u1 = quad.u0 + quad.width;
        quad.v1 = quad.v0 + quad.height;
        if (glyph.width > 0)
            arrput(painter->ui->quads, quad);
    }
}

static Span shorten(Ui *ui, Face face, Span text, double width) {
    if (font_measure(ui->font, face, text) <= width + 0.5)
        return text;
    double room = width - font_measure(ui->font, face, span_of_text("…"));
    Pen pen = {face, text.data, text.data + text.size};
    const char *end = pen.at;
    while (font_next(ui->font, &pen) && pen.advance <= room)
        end = pen.at;
    return span_of_text(ui_format(ui, "%.*s…", (int)(end - text.data), text.data));
}

static void paint_text(const Painter *painter) {
    Ui *ui = painter->ui;
    const UiNode *node = painter->node;
    Face face = ui_face(ui, node->look);
    double width = node->size[AXIS_X], line_height = round(face.size * FONT_LINE_HEIGHT);
    double baseline = node->rect.low[AXIS_Y] + (line_height + face.size * FONT_CAP_HEIGHT) / 2;
    Color color = node->look.color.a > 0 ? node->look.color : ink(painter, node->look.ink);
    double drop = maths_max(face.size / 18, 1 / painter->scale);
    for (Span rest = span_of_text(node->text); rest.size; baseline += line_height) {
        Span line = node->look.wrap ? font_take_line(ui->font, face, &rest, width)
                                    : shorten(ui, face, rest, width);
        double spare = width - font_measure(ui->font, face, line);
        double left = node->rect.low[AXIS_X] + spare * ui_align_share(node->look.align);
        if (node->look.shadow)
            paint_run(painter, line, (Color){0, 0, 0, color.a * 0.8F}, left + drop,
                      baseline + drop);
        paint_run(painter, line, color, left, baseline);
        if (!node->look.wrap)
            break;
    }
}

static void paint_stroke(const Painter *painter, const UiStroke *stroke) {
    const UiNode *node = painter->node;
    double size = node->size[AXIS_X] * painter->scale, unit = size / ICON_GRID;
    OverlayQuad quad = blank_quad(painter, ink(painter, node->look.ink));
    double x = stroke->x, y = stroke->y, thickness = ICON_STROKE * unit;
    if (stroke->kind == STROKE_LINE) {
        x = (x + stroke->to_x) / 2;
        y = (y + stroke->to_y) / 2;
        double across = stroke->to_x - stroke->x, down = stroke->to_y - stroke->y;
        quad.width = (float)(hypot(across, down) * unit + thickness);
        quad.height = (float)thickness;
        quad.angle = (float)(maths_atan2(down, across) + node->angle);
    } else {
        quad.border = stroke->kind == STROKE_RING ? (float)thickness : 0;
        quad.width = quad.height = (float)(2 * stroke->radius * unit) + quad.border;
    }
    double right = (x - ICON_GRID / 2) * unit, below = (y - ICON_GRID / 2) * unit;
    double cosine = maths_cos(node->angle), sine = maths_sin(node->angle);
    quad.x = snap(painter, node->rect.low[AXIS_X]) +
             (float)(size / 2 + right * cosine - below * sine - quad.width / 2);
    quad.y = snap(painter, node->rect.low[AXIS_Y]) +
             (float)(size / 2 + right * sine + below * cosine - quad.height / 2);
    quad.radius = quad.height / 2;
    arrput(painter->ui->quads, quad);
}

static void paint_mark(const Painter *painter, const UiMark *mark) {
    UiRect rect = painter->node->rect;
    double scale = painter->scale, across = mark->to_x - mark->x, down = mark->to_y - mark->y;
    OverlayQuad quad = blank_quad(painter, mark->color);
    quad.width = (float)((hypot(across, down) + mark->width) * scale);
    quad.height = (float)(mark->width * scale);
    quad.x =
        (float)(rect.low[AXIS_X] + rect.high[AXIS_X] + mark->x + mark->to_x) * (float)scale / 2 -
        quad.width / 2;
    quad.y =
        (float)(rect.low[AXIS_Y] + rect.high[AXIS_Y] + mark->y + mark->to_y) * (float)scale / 2 -
        quad.height / 2;
    quad.angle = (float)maths_atan2(down, across);
    quad.radius = quad.height / 2;
    quad.border = (float)(mark->border * scale);
    arrput(painter->ui->quads, quad);
}

static void paint_picture(const Painter *painter, UiNode *node) {
    Ui *ui = painter->ui;
    int before = array_count(ui->quads);
    paint_rect(painter, node->rect, (Color){0}, ui->style.radius.at[node->box.radius], 0, 0);
    node->quad = array_count(ui->quads) > before ? before + 1 : 0;
}

static void paint_tree(Ui *ui, double scale) {
    array_clear(ui->quads);
    array_clear(ui->images);
    array_each (node, ui->nodes) {
        if (node->opacity <= 0 ||
            (!node->turned && (node->rect.high[AXIS_Y] < node->clip.low[AXIS_Y] ||
                               node->rect.low[AXIS_Y] > node->clip.high[AXIS_Y])))
            continue;
        Painter painter = {ui, scale, node};
        int first = array_count(ui->quads);
        paint_box(&painter);
        for (int i = 0; i < node->mark_count; i++)
            paint_mark(&painter, &ui->marks[node->first_mark + i]);
        if (node->subject)
            paint_picture(&painter, node);
        if (node->text)
            paint_text(&painter);
        for (const UiStroke *stroke = node->icon; stroke && stroke->kind; stroke++)
            paint_stroke(&painter, stroke);
        for (int i = first; node->turned && i < array_count(ui->quads); i++)
            ui_turn_quad(ui, node, scale, &ui->quads[i]);
    }
}

Overlay ui_draw(Ui *ui, double scale) {
    paint_tree(ui, scale * ui->frame.zoom);
    for (int tries = 0; tries < ATLAS_TRIES && font_make_room(ui->font); tries++)
        paint_tree(ui, scale * ui->frame.zoom);
    Overlay overlay = {ui->quads, array_count(ui->quads), .images = ui->images,
                       .image_count = array_count(ui->images)};
    font_lend_atlas(ui->font, &overlay);
    return overlay;
}

void ui_pictures(Ui *ui, int (*find)(void *context, const void *subject), void *context) {
    array_each (node, ui->nodes) {
        int tile = node->quad ? find(context, node->subject) : -1;
        if (tile < 0)
            continue;
        OverlayQuad *quad = &ui->quads[node->quad - 1];
        overlay_show_tile(quad, tile);
        quad->color[3] = color_to_byte(node->opacity);
    }
}
