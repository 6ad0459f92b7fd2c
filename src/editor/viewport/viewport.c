#include "editor/viewport/viewport.h"

#include "render/vectors.h"

enum { CHIP_HEIGHT = 26, WORDS_WIDTH = 340 };

static const Color BACKDROP = {0.0075F, 0.016F, 0.031F, 1};
static const double RADIANS_A_POINT = 0.3 * DEGREE, STEEPEST = 88 * DEGREE;

void viewport_open(Editor *editor, Viewport *viewport, const char *key, double height) {
    Ui *ui = editor->ui;
    ui_open(ui, height > 0 ? (UiBox){key, .height = height, .loose = true}
                           : (UiBox){key, .grow = 1, .width = 1, .height = ui_height(ui)});
    viewport->place = ui_place(ui);
}

Handling viewport_handle(Editor *editor, Viewport *viewport, const Event *event, bool for_ui) {
    Handling handling = {0};
    UiPlace place = viewport->place;
    Vec2 pointer = vec2_scale(event->kind == EVENT_POINTER
                                  ? vec2(event->x, event->y)
                                  : vec2(editor->shell->pointer_x, editor->shell->pointer_y),
                              1 / shell_zoom(editor->shell));
    if (viewport->held)
        handling.dragged = vec2_sub(pointer, viewport->pointer);
    viewport->pointer = pointer;
    viewport->hovered = pointer.x >= place.x && pointer.x < place.x + place.width &&
                        pointer.y >= place.y && pointer.y < place.y + place.height;
    bool is_button = event->key >= KEY_MOUSE_LEFT && event->key <= KEY_MOUSE_RIGHT;
    if (viewport->hovered && !for_ui && event->kind == EVENT_WHEEL)
        handling.wheel = event->y;
    if (viewport->hovered && !for_ui && event->kind == EVENT_KEY_DOWN && is_button &&
        !viewport->held)
        viewport->held = handling.pressed = event->key;
    if (event->kind == EVENT_BLUR ||
        (event->kind == EVENT_KEY_UP && event->key == viewport->held)) {
        handling.released = viewport->held;
        viewport->held = KEY_NONE;
    }
    return handling;
}

void viewport_orbit(Vec2 dragged, double *yaw, double *pitch) {
    *yaw -= dragged.x * RADIANS_A_POINT;
    *pitch = maths_clamp(*pitch + dragged.y * RADIANS_A_POINT, -STEEPEST, STEEPEST);
}

Vec3 viewport_sight(const Editor *editor, double field_of_view, Vec2 point) {
    double width = ui_width(editor->ui), height = ui_height(editor->ui);
    return vec3_unit(
        vec3(point.x - width / 2, height / 2 - point.y, -height / 2 / tan(field_of_view / 2)));
}

Pose viewport_aim(const Editor *editor, const Viewport *viewport, Pose camera,
                  double field_of_view) {
    UiPlace place = viewport->place;
    Vec3 sight = viewport_sight(editor, field_of_view,
                                vec2(place.x + place.width / 2, place.y + place.height / 2));
    camera.rotation =
        quat_multiply(camera.rotation, quat_inverse(quat_looking(sight, vec3(0, 1, 0))));
    return camera;
}

double viewport_aspect(const Viewport *viewport) {
    return maths_max(viewport->place.width, 1) / maths_max(viewport->place.height, 1);
}

Scene viewport_studio(const Editor *editor, const Viewport *viewport, ShipBounds bounds, double yaw,
                      double pitch) {
    Scene scene = shipview_studio(bounds, viewport_aspect(viewport), yaw, pitch);
    // It keeps its angle of view, and stands back until the subject is the viewport's size.
    Vec3 middle = vec3_lerp(bounds.low, bounds.high, 0.5);
    scene.camera.position = vec3_lerp(middle, scene.camera.position,
                                      ui_height(editor->ui) / maths_max(viewport->place.height, 1));
    scene.camera = viewport_aim(editor, viewport, scene.camera, scene.field_of_view);
    scene.backdrop = BACKDROP;
    scene.shadowless = true;
    return scene;
}

void viewport_clear(Renderer *renderer) {
    renderer_draw_vectors(renderer, &(VectorScene){.backdrop = BACKDROP, .hairline = 1});
}

void viewport_hint(Editor *editor, const char *text) {
    Ui *ui = editor->ui;
    ui_box (ui, .key = "hint", .anchor = ANCHOR_BOTTOM, .pad = SPACE_SMALL)
        ui_box (ui, .fill = INK_GLASS, .radius = RADIUS_SMALL, .pad = SPACE_TINY,
                .pad_x = SPACE_SMALL)
            ui_text(ui, text, SIZE_CAPTION);
}

void viewport_say(Editor *editor, const char *text, UiInk ink) {
    ui_box (editor->ui, .key = "words", .anchor = ANCHOR_CENTRE, .width = WORDS_WIDTH,
            .fill = INK_GLASS, .radius = RADIUS_MEDIUM, .pad = SPACE_MEDIUM)
        ui_text(editor->ui, text, .ink = ink, .wrap = true, .align = ALIGN_CENTRE);
}

void viewport_open_bar(Editor *editor, const char *key) {
    ui_open(editor->ui, (UiBox){key, .row = true, .solid = true, .tint = &PANEL_TINT,
                                .pad = SPACE_SMALL, .pad_x = SPACE_MEDIUM, .gap = SPACE_SMALL});
}

bool editor_open_chip(Editor *editor, const char *label, bool chosen, const char *tip) {
    return ui_open_pressable(editor->ui, label,
                             (UiBox){.row = true,
                                     .height = CHIP_HEIGHT,
                                     .loose = true,
                                     .gap = SPACE_SMALL,
                                     .pad_x = SPACE_SMALL,
                                     .fill = chosen ? INK_RAISED : INK_NONE,
                                     .outline = chosen ? INK_ACCENT : INK_NONE,
                                     .radius = RADIUS_SMALL,
                                     .tip = tip})
        .pressed;
}

bool editor_tabs(Editor *editor, int *chosen, const char *const *labels, int count) {
    int before = *chosen;
    ui_box (editor->ui, .key = "tabs", .row = true)
        for (int i = 0; i < count; i++)
            if (ui_button(editor->ui, labels[i], BUTTON_QUIET, .chosen = i == before))
                *chosen = i;
    return *chosen != before;
}
