// Labels on the drawing: the centres of mass and thrust, the hatch, and a word at the pointer.
#include "play/shipyard/yard.h"

enum { MARK_SIZE = 20, LABEL_GAP = 26, LABEL_ROW = 20, WORD_WIDEST = 260, WORD_OFFSET = 22 };
enum { LABEL_MARGINS = 20 };
// A thrust line that misses the centre of mass by more than this many metres turns the ship.
#define LOPSIDED 0.05

static const UiStroke ICON_MASS[] = {
    ICON_RING(12, 12, 8), ICON_LINE(12, 4, 12, 20), ICON_LINE(4, 12, 20, 12), {0}};
static const UiStroke ICON_THRUST[] = {
    ICON_LINE(12, 19, 12, 5), ICON_LINE(7, 10, 12, 5), ICON_LINE(17, 10, 12, 5), {0}};
static const UiStroke ICON_HATCH[] = {ICON_LINE(8, 6, 16, 6),   ICON_LINE(16, 6, 16, 18),
                                      ICON_LINE(16, 18, 8, 18), ICON_LINE(8, 18, 8, 6),
                                      ICON_DISC(13, 12, 1.2),   {0}};

typedef struct Callout {
    const char *label;
    Vec3 point; // in cells
    const UiStroke *icon;
    UiInk ink;
    bool on_right;
    double angle;
} Callout;

// In the UI's points.
static Vec3 locate(const Shipyard *yard, Vec3 point) {
    const Shell *shell = yard->shell;
    return vec3_scale(camera_to_screen(&yard->camera, point), ui_width(shell->ui) / shell->width);
}

// The side panels hide whatever is outside this.
static Range canvas_span(const Shipyard *yard) {
    double panel = yard_panel_width(yard);
    return (Range){panel, ui_width(yard->shell->ui) - (yard_is_folded(yard) ? 0 : panel)};
}

static double label_width(Ui *ui, const char *text) {
    return ui_text_width(ui, text, (UiText){.size = SIZE_CAPTION}) + LABEL_MARGINS;
}

// The label stands clear of the ship, and of the last label on its side, whose height is `*taken`.
static void describe_callout(Shipyard *yard, Callout callout, double *taken) {
    Ui *ui = yard->shell->ui;
    Vec3 at = locate(yard, callout.point);
    if (at.z <= 0)
        return;
    double side = callout.on_right ? yard->extent.high.x : yard->extent.low.x;
    double end = locate(yard, vec3(side, 0, 0)).x + (callout.on_right ? LABEL_GAP : -LABEL_GAP);
    Range span = canvas_span(yard);
    if (at.x < span.low || at.x > span.high)
        return;
    double width = label_width(ui, callout.label);
    end = callout.on_right ? maths_min(end, span.high - width) : maths_max(end, span.low + width);
    double y = fabs(at.y - *taken) < LABEL_ROW ? *taken + LABEL_ROW : at.y;
    *taken = y;
    if (!yard->camera.orbits && !yard_holds(yard)) {
        ui_shape(ui, .anchor = ANCHOR_TOP_LEFT, .x = maths_min(at.x, end), .y = at.y, .height = 1,
                 .width = fabs(end - at.x), .loose = true, .fill = callout.ink, .faded = 0.55);
        ui_box (ui, .anchor = callout.on_right ? ANCHOR_TOP_LEFT : ANCHOR_TOP_RIGHT,
                .x = callout.on_right ? end : end - ui_width(ui), .y = y - LABEL_ROW / 2.0,
                .pad_x = SPACE_SMALL)
            ui_text(ui, callout.label, .size = SIZE_CAPTION, .ink = callout.ink);
    }
    ui_box (ui, .anchor = ANCHOR_TOP_LEFT, .x = at.x - MARK_SIZE / 2.0, .y = at.y - MARK_SIZE / 2.0,
            .fill = INK_GLASS, .radius = RADIUS_ROUND)
        ui_icon(ui, callout.icon, MARK_SIZE, callout.ink, callout.angle);
}

// The centres are labelled on the other side.
static bool hatch_on_right(const Shipyard *yard) {
    OuterHatch hatch = yard->assembly->hatch;
    return hatch.exists && !hatch.front && hatch.side == SIDE_RIGHT;
}

static void describe_centres(Shipyard *yard) {
    const Burn *burn = &yard->stats.burns.items[0];
    double cells = 1 / yard->catalogue->rules.cell_size, taken = -INFINITY;
    if (burn->start.mass <= 0)
        return;
    describe_callout(yard,
                     (Callout){"Centre of mass", vec3_scale(burn->start.centre, cells), ICON_MASS,
                               INK_TEXT, !hatch_on_right(yard)},
                     &taken);
    if (vec3_length(burn->thrust) <= 0)
        return;
    Vec3 arm = vec3_sub(burn->thrust_centre, burn->start.centre);
    double miss = vec3_length(vec3_flatten(arm, vec3_unit(burn->thrust)));
    Callout thrust = {"Centre of thrust",    vec3_scale(burn->thrust_centre, cells),
                      ICON_THRUST,           INK_INSTRUMENT,
                      !hatch_on_right(yard), maths_atan2(burn->thrust.x, burn->thrust.y)};
    if (miss > LOPSIDED) {
        thrust.label = ui_format(yard->shell->ui, "Thrust %.2f m off centre", miss);
        thrust.ink = INK_WARNING;
    }
    describe_callout(yard, thrust, &taken);
}

static void describe_hatch(Shipyard *yard) {
    OuterHatch hatch = yard->assembly->hatch;
    Spot beyond = hatch.front ? hatch.spot : spot_beside(hatch.spot, hatch.side);
    Vec3 point = vec3((hatch.spot.x + beyond.x + 1) / 2.0, (hatch.spot.y + beyond.y + 1) / 2.0, 0);
    if (hatch.exists)
        describe_callout(yard,
                         (Callout){"Hatch", point, ICON_HATCH, INK_ACCENT, hatch_on_right(yard)},
                         &(double){-INFINITY});
}

// Why the ghost would not hold, or what the part under the pointer is and what is wrong with it.
static const char *word_at_pointer(const Shipyard *yard, UiInk *ink) {
    static const char *const LANDINGS[] = {
        [LANDING_JOINS] = "Joins the frame",
        [LANDING_LEAF] = "Attaches, but carries nothing",
        [LANDING_LOOSE] = "Not attached here",
        [LANDING_BLOCKED] = "No room",
    };
    *ink = landing_ink(yard->ghost.landing);
    if (yard_holds(yard) || yard->gesture)
        return LANDINGS[yard->ghost.landing];
    int part = yard_pointed_part(yard);
    if (part == SHIP_NONE)
        return NULL;
    list_each (problem, yard->assembly->problems) {
        *ink = problem->level == PROBLEM_ERROR ? INK_DANGER : INK_WARNING;
        if (problem->part == part)
            return problem->message;
    }
    *ink = INK_TEXT;
    return yard->draft.parts[part].part->name;
}

static void describe_word(Shipyard *yard) {
    Ui *ui = yard->shell->ui;
    UiInk ink;
    const char *word = word_at_pointer(yard, &ink);
    if (!word)
        return;
    Vec3 point = yard_point(yard);
    if (yard_holds(yard))
        point.x = hand_corner(&yard->hand, point).x + yard->hand.size.x - 0.3;
    Vec3 at = locate(yard, point);
    double last = canvas_span(yard).high - maths_min(label_width(ui, word), WORD_WIDEST);
    // Where there is no room beside the pointer, it goes below.
    bool fits = at.x + WORD_OFFSET <= last;
    ui_box (ui, .key = "word", .anchor = ANCHOR_TOP_LEFT, .x = fits ? at.x + WORD_OFFSET : last,
            .y = at.y + (fits ? 0 : WORD_OFFSET), .width = WORD_WIDEST, .align = ALIGN_START)
        ui_box (ui, .pad = SPACE_TINY, .pad_x = SPACE_SMALL, .fill = INK_PANEL,
                .radius = RADIUS_SMALL)
            ui_text(ui, word, .size = SIZE_CAPTION, .ink = ink, .wrap = true);
}

void yard_describe_callouts(Shipyard *yard) {
    Ui *ui = yard->shell->ui;
    ui_box (ui, .key = "callouts", .anchor = ANCHOR_FILL) {
        describe_centres(yard);
        describe_hatch(yard);
        describe_word(yard);
    }
}
