// The navball: the sky and the ground as the nose sees them. The middle is where the nose points,
// the top is the craft's back, and the right is its right.
#include "play/flight/parts.h"

#include "ui/icons.h"
#include "world/flight/autopilot.h"

#include <stdlib.h>

enum { BEZEL = 5, CIRCLE_STEPS = 48, MERIDIANS = 8, SYMBOL_SIZE = 26 };

static const Color SKY = {0.035F, 0.23F, 0.56F, 1}, GROUND = {0.17F, 0.095F, 0.055F, 1};
static const Color RIM = {0.004F, 0.009F, 0.017F, 1}, CHALK = {0.9F, 0.95F, 1, 1};
static const Color NOSE = {1, 0.62F, 0.12F, 1};

// clang-format off
#define CROSS(r) ICON_LINE(12 - (r), 12 - (r), 12 + (r), 12 + (r)), ICON_LINE(12 - (r), 12 + (r), 12 + (r), 12 - (r))
#define DOT ICON_DISC(12, 12, 1.3)
#define GREEN {0.45F, 1, 0.16F, 1}
#define VIOLET {0.8F, 0.36F, 1, 1}
#define CYAN {0.14F, 0.9F, 1, 1}

static const struct {
    Color color;
    UiStroke strokes[8];
} SYMBOLS[SAS_MODE_COUNT] = {
    [SAS_HOLD] = {{0.8F, 0.88F, 0.92F, 1}, {ICON_LINE(2, 11, 8, 11), ICON_LINE(8, 11, 12, 16),
                  ICON_LINE(12, 16, 16, 11), ICON_LINE(16, 11, 22, 11), ICON_DISC(12, 9, 1.3)}},
    [SAS_PROGRADE] = {GREEN, {ICON_RING(12, 12, 6), DOT, ICON_LINE(12, 1, 12, 6),
                      ICON_LINE(1, 12, 6, 12), ICON_LINE(18, 12, 23, 12)}},
    [SAS_RETROGRADE] = {GREEN, {ICON_RING(12, 12, 6), CROSS(4), ICON_LINE(12, 1, 12, 6),
                        ICON_LINE(2.5, 17.5, 6.8, 15), ICON_LINE(17.2, 15, 21.5, 17.5)}},
    [SAS_NORMAL] = {VIOLET, {DOT, ICON_LINE(12, 3, 20, 17), ICON_LINE(20, 17, 4, 17),
                    ICON_LINE(4, 17, 12, 3)}},
    [SAS_ANTI_NORMAL] = {VIOLET, {DOT, ICON_LINE(12, 21, 20, 7), ICON_LINE(20, 7, 4, 7),
                         ICON_LINE(4, 7, 12, 21), ICON_LINE(12, 7, 12, 2),
                         ICON_LINE(8, 14, 3.5, 17), ICON_LINE(16, 14, 20.5, 17)}},
    [SAS_RADIAL_IN] = {CYAN, {ICON_RING(12, 12, 8), ICON_LINE(6.5, 6.5, 9.5, 9.5),
                       ICON_LINE(17.5, 6.5, 14.5, 9.5), ICON_LINE(6.5, 17.5, 9.5, 14.5),
                       ICON_LINE(17.5, 17.5, 14.5, 14.5)}},
    [SAS_RADIAL_OUT] = {CYAN, {ICON_RING(12, 12, 6), DOT, ICON_LINE(4, 4, 7.5, 7.5),
                        ICON_LINE(20, 4, 16.5, 7.5), ICON_LINE(4, 20, 7.5, 16.5),
                        ICON_LINE(20, 20, 16.5, 16.5)}},
    [SAS_DOCK] = {{1, 0.3F, 0.66F, 1}, {ICON_RING(12, 12, 8.5), ICON_RING(12, 12, 3)}},
    [SAS_NODE] = {{0.4F, 0.62F, 1, 1}, {ICON_DISC(12, 12, 2.6), ICON_LINE(12, 2, 12, 7),
                  ICON_LINE(9, 2, 15, 2), ICON_LINE(7.7, 14.5, 3.3, 17), ICON_LINE(1.8, 14.4, 4.8, 19.6),
                  ICON_LINE(16.3, 14.5, 20.7, 17), ICON_LINE(22.2, 14.4, 19.2, 19.6)}},
};
// clang-format on

typedef struct Ball {
    Ui *ui;
    double radius;
    Quat to_craft;        // from the stars' axes
    Vec3 up, north, east; // as seen
} Ball;

// To the screen's axes: x right, y down and z toward the eye.
static Vec3 seen(const Ball *ball, Vec3 direction) {
    Vec3 own = quat_rotate(ball->to_craft, direction);
    return vec3(own.x, -own.z, own.y);
}

static Vec3 bearing(const Ball *ball, double heading, double pitch) {
    Vec3 level = vec3_along(vec3_scale(ball->north, cos(heading)), ball->east, sin(heading));
    return vec3_along(vec3_scale(level, cos(pitch)), ball->up, sin(pitch));
}

static Color faded(Color color, double alpha) {
    return (Color){color.r, color.g, color.b, (float)alpha};
}

static void line(const Ball *ball, Vec3 from, Vec3 to, double width, Color color) {
    double r = ball->radius;
    ui_mark(ball->ui, (UiMark){from.x * r, from.y * r, to.x * r, to.y * r, width, color});
}

static void arc(const Ball *ball, Vec3 from, Vec3 to, double width, double alpha) {
    if (from.z <= 0 && to.z <= 0)
        return;
    Vec3 edge = vec3_lerp(from, to, from.z / (from.z - to.z));
    line(ball, from.z > 0 ? from : edge, to.z > 0 ? to : edge, width, faded(CHALK, alpha));
}

// The ground is filled in strips that run toward the zenith, each from the rim to the horizon.
static void paint_halves(const Ball *ball) {
    Vec3 along = vec3_unit(vec3(ball->up.x, ball->up.y, 0)), across = vec3(-along.y, along.x, 0);
    ui_mark(ball->ui, (UiMark){.width = 2 * ball->radius, .color = SKY});
    int strips = (int)(ball->radius / 1.5);
    for (int i = -strips; i <= strips && ball->up.z < 0.999; i++) {
        Vec3 middle = vec3_scale(across, (double)i / strips);
        double half = sqrt(maths_max(1 - vec3_dot(middle, middle), 0));
        double top = maths_max(-ball->up.z * half - 1 / ball->radius, -half);
        line(ball, vec3_along(middle, along, -half), vec3_along(middle, along, top), 3, GROUND);
    }
}

static void paint_lines(const Ball *ball) {
    const double step = TAU / CIRCLE_STEPS;
    for (int degrees = -60; degrees <= 60; degrees += 30)
        for (int i = 0; i < CIRCLE_STEPS; i++)
            arc(ball, bearing(ball, i * step, degrees * DEGREE),
                bearing(ball, (i + 1) * step, degrees * DEGREE), degrees ? 1 : 2.2,
                degrees ? 0.4 : 1);
    for (int meridian = 0; meridian < MERIDIANS; meridian++) {
        double heading = TAU * meridian / MERIDIANS;
        for (int i = 1 - CIRCLE_STEPS / 4; i < CIRCLE_STEPS / 4 - 1; i++)
            arc(ball, bearing(ball, heading, i * step), bearing(ball, heading, (i + 1) * step), 1,
                meridian % 2 ? 0.15 : 0.4);
        for (int degrees = -80; degrees <= 80 && meridian % 2 == 0; degrees += 10) {
            double half = 0.05 / cos(degrees * DEGREE);
            arc(ball, bearing(ball, heading - half, degrees * DEGREE),
                bearing(ball, heading + half, degrees * DEGREE), 1, 0.55);
        }
    }
}

static void label(const Ball *ball, Vec3 at, const char *text, bool strong) {
    if (at.z > 0.35)
        ui_box (ball->ui, .anchor = ANCHOR_CENTRE, .x = at.x * ball->radius,
                .y = at.y * ball->radius,
                .faded = 1 - maths_smoothstep(0.35, 0.55, at.z) * (strong ? 1 : 0.7))
            ui_text(ball->ui, text, .size = SIZE_CAPTION, .strong = strong);
}

// The letters come twice, so that they are in sight on the pad too.
static void describe_labels(const Ball *ball) {
    static const char *const POINTS[] = {"N", "E", "S", "W"};
    for (int i = 0; i < COUNT_OF(POINTS); i++) {
        for (int side = -1; side <= 1; side += 2) {
            label(ball, bearing(ball, i * PI / 2, side * 45 * DEGREE), POINTS[i], true);
            label(ball, bearing(ball, (i + 0.5) * PI / 2, side * 30 * DEGREE), "30", false);
            if (ball->radius > 60)
                label(ball, bearing(ball, (i + 0.5) * PI / 2, side * 60 * DEGREE), "60", false);
        }
        label(ball, bearing(ball, i * PI / 2, 7 * DEGREE), POINTS[i], true);
    }
}

static void paint_symbol(Ui *ui, SasMode mode, double x, double y, double size, double weight,
                         Color color) {
    double unit = size / 24;
    EACH_OF (stroke, &SYMBOLS[mode].strokes[0], COUNT_OF(SYMBOLS[mode].strokes)) {
        UiMark mark = {x + (stroke->x - 12) * unit, y + (stroke->y - 12) * unit, .color = color,
                       .width = 2 * stroke->radius * unit + weight};
        bool is_line = stroke->kind == STROKE_LINE;
        mark.to_x = is_line ? x + (stroke->to_x - 12) * unit : mark.x;
        mark.to_y = is_line ? y + (stroke->to_y - 12) * unit : mark.y;
        mark.border = stroke->kind == STROKE_RING ? weight : 0;
        if (stroke->kind)
            ui_mark(ui, mark);
    }
}

void navball_symbol(Ui *ui, SasMode mode, double size, bool lit) {
    ui_box (ui, .width = size, .height = size, .loose = true)
        paint_symbol(ui, mode, 0, 0, size, 1.7, lit ? RIM : SYMBOLS[mode].color);
}

// One that the pilot is steering for waits at the rim while it is round the back.
static void paint_marker(const Ball *ball, SasMode mode, Vec3 direction, bool sought) {
    Vec3 at = seen(ball, direction);
    double alpha = sought ? (at.z > 0 ? 1 : 0.6) : maths_smoothstep(0.1, 0.35, at.z);
    if (sought && at.z < 0.45)
        at = vec3_scale(vec3_unit(vec3(at.x, at.y, 0)), 0.893);
    double x = at.x * ball->radius, y = at.y * ball->radius;
    if (alpha <= 0)
        return;
    paint_symbol(ball->ui, mode, x, y, SYMBOL_SIZE, 4, faded(RIM, 0.55 * alpha));
    paint_symbol(ball->ui, mode, x, y, SYMBOL_SIZE, 2, faded(SYMBOLS[mode].color, alpha));
}

static void paint_markers(const Ball *ball, const Deck *deck) {
    const World *world = deck->world;
    const Vessel *vessel = deck->vessel;
    Vec3 way;
    // SAS leans its retrograde upright for landing, but the marker must tell the truth.
    if (autopilot_direction(world, vessel, SAS_PROGRADE, &way)) {
        paint_marker(ball, SAS_PROGRADE, way, false);
        paint_marker(ball, SAS_RETROGRADE, vec3_scale(way, -1), false);
    }
    for (SasMode mode = SAS_NORMAL; mode <= SAS_RADIAL_OUT && !deck->now.near_ground; mode++)
        if (autopilot_direction(world, vessel, mode, &way))
            paint_marker(ball, mode, way, false);
    Motion target;
    if (deck_target(deck, &target))
        paint_marker(ball, SAS_DOCK, vec3_unit(target.position), true);
    if (autopilot_direction(world, vessel, SAS_NODE, &way))
        paint_marker(ball, SAS_NODE, way, true);
}

static void paint_nose(Ui *ui) {
    static const double WING[][4] = {{24, 0, 9, 0}, {9, 0, 0, 9}};
    for (int pass = 0; pass < 2; pass++) {
        Color color = pass ? NOSE : RIM;
        double width = pass ? 2.5 : 4.5;
        for (int i = 0; i < 4; i++) {
            const double *part = WING[i / 2], side = i % 2 ? 1 : -1;
            ui_mark(ui, (UiMark){side * part[0], part[1], side * part[2], part[3], width, color});
        }
        ui_mark(ui, (UiMark){.width = width + 1, .color = color});
    }
}

void navball_describe(const Deck *deck, double size) {
    Ui *ui = deck->ui;
    const Instruments *now = &deck->now;
    Ball ball = {ui, size / 2 - BEZEL, quat_inverse(now->attitude)};
    ball.up = seen(&ball, now->up);
    ball.north = seen(&ball, now->north);
    ball.east = seen(&ball, vec3_cross(now->north, now->up));
    long pitch = lround(maths_asin(ball.up.z) / DEGREE);
    long heading = (lround(atan2(ball.east.z, ball.north.z) / DEGREE) + 360) % 360;
    ui_box (ui, .key = "navball", .width = size, .height = size, .loose = true) {
        paint_halves(&ball);
        paint_lines(&ball);
        for (int depth = 1; depth <= 8; depth++)
            ui_mark(ui, (UiMark){.width = size,
                                 .color = faded(RIM, 0.07),
                                 .border = BEZEL + 0.3 * depth * depth});
        ui_mark(ui, (UiMark){.width = size, .color = RIM, .border = BEZEL + 1});
        ui_mark(ui, (UiMark){.width = size, .color = faded(CHALK, 0.25), .border = 1});
        describe_labels(&ball);
        ui_box (ui, .key = "markers", .anchor = ANCHOR_FILL) {
            paint_markers(&ball, deck);
            paint_nose(ui);
        }
        ui_box (ui, .key = "heading", .anchor = ANCHOR_BOTTOM, .y = 9, .pad_x = SPACE_SMALL,
                .loose = true, .fill = INK_PANEL, .radius = RADIUS_ROUND,
                .tip = "Heading and pitch")
            ui_text(ui,
                    labs(pitch) == 90 ? (pitch > 0 ? "Straight up" : "Straight down")
                                      : ui_format(ui, "%03ld°  %+ld°", heading, pitch),
                    .size = SIZE_CAPTION, .strong = true, .figures = true);
    }
}
