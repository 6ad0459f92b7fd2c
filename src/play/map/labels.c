// Words beside the map's marks. Each takes the first free place round its mark, or goes without.
#include "play/map/state.h"

#include "play/screens/screens.h"

enum { LABEL_GAP = 9, LABEL_PAD = 5, MOST_LABELS = 96, SYMBOL_RADIUS = 6 };

#define GLOBE_CLEARANCE 1.2 // in radii, for its hills and air

typedef struct Plot {
    Point centre, half;
} Plot;

// Lengths are in the UI's points, which are `zoom` of the chart's.
typedef struct Labeller {
    Shell *shell;
    const Chart *chart;
    double zoom, text_size;
    Plot *taken; // stb_ds array
} Labeller;

typedef struct Words {
    const char *name, *figure;
} Words;

static Words words_of(const Labeller *labeller, const Mark *mark) {
    Ui *ui = labeller->shell->ui;
    const World *world = labeller->shell->game->world;
    const char *name = map_name(world, mark->subject), *far = screen_distance(ui, mark->metres);
    const char *when = ui_format(ui, "in %s", screen_duration(ui, mark->time - world->time));
    switch (mark->kind) {
    case MARK_PLAYER:
        return (Words){mark->subject.vessel ? name : "You"};
    case MARK_NODE:
        return (Words){labeller->chart->has_handles ? NULL : "Burn", when};
    case MARK_IMPACT:
        return (Words){mark->averted ? "Impact, without the burn" : "Impact", when};
    case MARK_PERIAPSIS:
        return (Words){ui_format(ui, "Pe %s", far), when};
    case MARK_APOAPSIS:
        return (Words){ui_format(ui, "Ap %s", far), when};
    case MARK_ENTRY:
        return (Words){ui_format(ui, "Meet %s", name), when};
    case MARK_EXIT:
        return (Words){ui_format(ui, "Leave %s", name), when};
    case MARK_REJOIN:
        return (Words){ui_format(ui, "After %s", name)};
    case MARK_APPROACH:
        return (Words){ui_format(ui, "Closest %s", far), when};
    case MARK_RUIN:
    case MARK_OUTPOST:
        return (Words){mark->name};
    case MARK_TARGET_THEN:
    case MARK_GHOST:
        return (Words){ui_format(ui, "%s, later", name)};
    default:
        return (Words){name};
    }
}

static Point in_ui(const Labeller *labeller, Point at) {
    return (Point){at.x / labeller->zoom, at.y / labeller->zoom};
}

static void take_round(Labeller *labeller, Point at, double radius) {
    radius /= labeller->zoom;
    arrput(labeller->taken, ((Plot){in_ui(labeller, at), {radius, radius}}));
}

static bool is_free(const Labeller *labeller, Plot plot) {
    const Ui *ui = labeller->shell->ui;
    if (fabs(plot.centre.x - ui_width(ui) / 2) + plot.half.x > ui_width(ui) / 2 ||
        fabs(plot.centre.y - ui_height(ui) / 2) + plot.half.y > ui_height(ui) / 2)
        return false;
    array_each (other, labeller->taken)
        if (fabs(plot.centre.x - other->centre.x) < plot.half.x + other->half.x &&
            fabs(plot.centre.y - other->centre.y) < plot.half.y + other->half.y)
            return false;
    return room_is_free(&labeller->shell->room,
                        (UiPlace){plot.centre.x - plot.half.x, plot.centre.y - plot.half.y,
                                  2 * plot.half.x, 2 * plot.half.y});
}

static bool covers_globe(const Labeller *labeller, Plot plot) {
    array_each (mark, labeller->chart->marks) {
        Point at = in_ui(labeller, mark->at);
        Point gap = {maths_max(fabs(at.x - plot.centre.x) - plot.half.x, 0),
                     maths_max(fabs(at.y - plot.centre.y) - plot.half.y, 0)};
        if (point_distance(gap, (Point){0}) < mark->radius / labeller->zoom)
            return true;
    }
    return false;
}

// It goes round twice, and settles for a place over a globe only the second time.
static bool find_plot(Labeller *labeller, const Mark *mark, Plot *plot) {
    static const Point SIDES[] = {{1, 0},      {-1, 0},      {0, -1},    {0, 1},
                                  {0.8, -0.8}, {-0.8, -0.8}, {0.8, 0.8}, {-0.8, 0.8}};
    double gap = (LABEL_GAP + mark->radius * GLOBE_CLEARANCE) / labeller->zoom;
    Point at = in_ui(labeller, mark->at);
    for (int i = 0; i < 2 * COUNT_OF(SIDES); i++) {
        Point side = SIDES[(mark->radius > 0 ? i + 3 : i) % COUNT_OF(SIDES)];
        plot->centre = (Point){at.x + side.x * gap + round(side.x) * plot->half.x,
                               at.y + side.y * gap + round(side.y) * plot->half.y};
        if (is_free(labeller, *plot) && (i >= COUNT_OF(SIDES) || !covers_globe(labeller, *plot))) {
            arrput(labeller->taken, *plot);
            return true;
        }
    }
    return false;
}

static UiBox box_at(const Ui *ui, Point centre) {
    return (UiBox){.anchor = ANCHOR_CENTRE,
                   .x = centre.x - ui_width(ui) / 2,
                   .y = centre.y - ui_height(ui) / 2};
}

static void describe_label(Labeller *labeller, const Mark *mark, int number) {
    Ui *ui = labeller->shell->ui;
    Words words = words_of(labeller, mark);
    if (!words.name || mark->radius > labeller->shell->height / 2)
        return;
    UiText name = {SIZE_CAPTION, mark->kind == MARK_IMPACT ? INK_DANGER : INK_TEXT, true, true};
    UiText figure = {SIZE_CAPTION, INK_MUTED, .figures = true};
    double width = maths_max(ui_text_width(ui, words.name, name),
                             words.figure ? ui_text_width(ui, words.figure, figure) : 0);
    Plot plot = {
        .half = {width / 2 + LABEL_PAD, labeller->text_size * (words.figure ? 1.4 : 0.7) + 1}};
    if (!find_plot(labeller, mark, &plot))
        return;
    UiBox box = box_at(ui, plot.centre);
    box.key = ui_format(ui, "%d %d %d", mark->kind, mark->subject.body,
                        mark_is_subject(mark) ? mark->subject.vessel : number);
    box.pad_x = SPACE_TINY;
    box.fill = covers_globe(labeller, plot) ? INK_PANEL : INK_GLASS;
    box.radius = RADIUS_SMALL;
    box.faded = mark->hidden ? 0.15 : 0;
    ui_open(ui, box);
    if (mark_is_subject(mark)) {
        UiTouch touch = ui_open_pressable(ui, words.name, (UiBox){0});
        if (touch.pressed)
            map_choose(labeller->shell->map, mark->subject);
        name.ink = touch.hovered ? INK_INSTRUMENT : INK_TEXT;
        ui_add_text(ui, words.name, name);
        ui_close(ui);
    } else {
        ui_add_text(ui, words.name, name);
    }
    if (words.figure)
        ui_add_text(ui, words.figure, figure);
    ui_close(ui);
}

// Each handle bears the key that does the same.
static void describe_handles(Labeller *labeller) {
    Ui *ui = labeller->shell->ui;
    for (int i = 0; i < HANDLE_COUNT; i++) {
        Point at = labeller->chart->handles[i].at;
        UiBox box = box_at(ui, in_ui(labeller, at));
        box.key = box.tip = ACTIONS[BURN_ACTIONS[i]].label;
        UI_WITHIN (ui, ui_open(ui, box))
            ui_text(ui, shell_key_for(labeller->shell, BURN_ACTIONS[i]), .size = SIZE_CAPTION,
                    .strong = true);
        take_round(labeller, at, HANDLE_RADIUS);
    }
}

// Where a click would put the node.
static void describe_hover(Labeller *labeller) {
    Shell *shell = labeller->shell;
    Ui *ui = shell->ui;
    Point pointer = {shell->pointer_x, shell->pointer_y}, found;
    double time;
    if (shell->map->drag.grip || map_is_steered(shell) ||
        map_handle_at(labeller->chart, pointer) >= 0 ||
        !map_path_at(labeller->chart, pointer, &time, &found))
        return;
    UiBox box = box_at(ui, in_ui(labeller, found));
    ui_shape(ui, .key = "hover", .anchor = box.anchor, .x = box.x, .y = box.y, .width = 12,
             .height = 12, .outline = INK_TEXT, .radius = RADIUS_ROUND);
}

void map_describe_labels(Shell *shell) {
    Ui *ui = shell->ui;
    Labeller labeller = {shell, map_chart(shell), shell->width / ui_width(ui),
                         shell->content->style.text_size.caption};
    const Chart *chart = labeller.chart;
    ui_box (ui, .key = "labels", .anchor = ANCHOR_FILL) {
        if (chart->has_handles)
            describe_handles(&labeller);
        if (shell->map->planning)
            describe_hover(&labeller);
        array_each (mark, chart->marks)
            take_round(&labeller, mark->at, SYMBOL_RADIUS);
        int count = 0;
        for (MarkKind kind = 0; kind < MARK_KINDS && !shell->map->hides[LAYER_MARKERS]; kind++)
            array_each (mark, chart->marks)
                if (mark->kind == kind && count < MOST_LABELS)
                    describe_label(&labeller, mark, count++);
    }
    arrfree(labeller.taken);
}
