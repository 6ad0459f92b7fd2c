// The marks that a drawing's HUD puts over the map.
#include "play/drawing/view.h"

enum { EDGE_MARGIN = 46, TOP_MARGIN = 60, LABEL_WIDTH = 240, LABEL_GAP = 14, POINTS_RISE = 36 };
enum { MOST_SPACED = 16 };
// Roughly, in points: an arrow with its name, and the gauges or the score in a top corner.
static const Vec2 POINTER_SIZE = {96, 38}, CORNER_SIZE = {220, 90};

static const UiStroke ARROW[] = {
    {STROKE_LINE, 9, 5, 17, 12}, {STROKE_LINE, 17, 12, 9, 19}, {STROKE_END}};

typedef struct Marker {
    Vec2 at;
    double radius;
    const char *name, *note;
    UiInk ink;
    bool points_the_way; // from the edge of the screen, while it is out of view
    bool only_points;
} Marker;

static Affine view_of(const Shell *shell) {
    const DrawingView *view = shell->game->view;
    return drawing_camera_view(view->drawn, vec2(ui_width(shell->ui), ui_height(shell->ui)));
}

// From the middle of the screen.
static Vec2 place_of(const Shell *shell, Vec2 at) {
    const DrawingView *view = shell->game->view;
    at = drawing_nearest_copy(view->world->map, at, view->drawn.centre);
    return affine_direction(view_of(shell), vec2_sub(at, view->drawn.centre));
}

// Moves it in from the top or the bottom until it is clear of an stb_ds array, and adds it there.
static Vec2 find_room(Box2 **taken, Vec2 at) {
    double inward = at.y < 0 ? 1 : -1;
    Vec2 half = vec2_scale(POINTER_SIZE, 0.5);
    Box2 box = {vec2_sub(at, half), vec2_add(at, half)};
    for (int i = 0; i < array_count(*taken); i++) {
        Box2 other = (*taken)[i];
        if (!box2_overlaps(box, other))
            continue;
        at.y = (inward > 0 ? other.high.y : other.low.y) + inward * (half.y + 1);
        box = (Box2){vec2_sub(at, half), vec2_add(at, half)};
        i = -1;
    }
    if (array_count(*taken) < MOST_SPACED)
        arrput(*taken, box);
    return at;
}

static void describe_marker(const Shell *shell, Marker marker, Box2 **taken) {
    Ui *ui = shell->ui;
    Vec2 at = place_of(shell, marker.at);
    double beyond =
        maths_max(fabs(at.x) / (ui_width(ui) / 2 - EDGE_MARGIN),
                  fabs(at.y) / (ui_height(ui) / 2 - (at.y < 0 ? TOP_MARGIN : EDGE_MARGIN)));
    double heading = maths_atan2(at.y, at.x);
    if (beyond > 1 ? !marker.points_the_way : marker.only_points)
        return;
    double below = marker.radius * affine_stretch(view_of(shell)) + 2 * LABEL_GAP;
    if (beyond <= 1) {
        at.y += below;
    } else {
        // It slides down as its place comes in at the side, so as not to cover that.
        double outside = fabs(at.x) - ui_width(ui) / 2;
        at = vec2_scale(at, 1 / beyond);
        if (marker.radius > 0 && fabs(at.y) + below < ui_height(ui) / 2 - TOP_MARGIN)
            at.y += below * (1 - maths_smoothstep(below, 3 * below, outside));
        at = find_room(taken, at);
    }
    ui_box (ui, .anchor = ANCHOR_CENTRE, .x = at.x, .y = at.y, .width = LABEL_WIDTH,
            .align = ALIGN_CENTRE, .faded = beyond > 1 ? 0.25 : 0) {
        if (beyond > 1)
            ui_icon(ui, ARROW, 20, marker.ink, heading);
        ui_text(ui, marker.name, .size = beyond > 1 ? SIZE_CAPTION : SIZE_BODY, .strong = true,
                .ink = marker.ink, .shadow = true);
        if (beyond <= 1 && marker.note)
            ui_text(ui, marker.note, .size = SIZE_CAPTION, .ink = INK_MUTED, .shadow = true);
    }
}

static void describe_zone(const Shell *shell, const DrawingWorld *world, const Zone *zone,
                          Box2 **taken) {
    Marker marker = {box2_centre(zone->box), box2_size(zone->box).y / 2, zone->title,
                     .ink = INK_MUTED};
    const WorldContent *content = world->content;
    const MapEntry *map =
        zone->portal ? maps_require(content->rom, &content->maps, zone->id, &(Error){0}) : NULL;
    if (map && !marker.name[0]) {
        const char *title =
            map->kind == &DRAWING_KIND ? ((const DrawingMap *)map->checked)->title : "";
        marker.name = title[0] ? title : map->name;
    }
    if (map && drawing_has_cleared(world, map)) {
        marker.note = "Cleared";
    } else if (map && drawing_count_cleared(world) < zone->needs) {
        marker.note = ui_format(shell->ui, "Opens after %d reactors", zone->needs);
    } else if (map) {
        marker.ink = INK_TEXT;
        marker.points_the_way = true;
    } else if (zone->dock) {
        marker.note = "Fuel and repairs";
        marker.ink = INK_INSTRUMENT;
        marker.points_the_way = world->map->shape == MAP_OVERWORLD;
    }
    if (marker.name[0])
        describe_marker(shell, marker, taken);
}

static Vec2 way_out(const DrawingWorld *world) {
    Box2 bounds = world->map->bounds;
    Vec2 ship = thing_position(drawing_ship(world)), middle = box2_centre(bounds);
    return world->map->shape == MAP_FLAT
               ? vec2(ship.x, bounds.low.y)
               : vec2_along(middle, vec2_unit(vec2_sub(ship, middle)), box2_size(bounds).x / 2);
}

void drawing_hud_describe_markers(Shell *shell) {
    Ui *ui = shell->ui;
    const DrawingView *view = shell->game->view;
    const DrawingWorld *world = view->world;
    Box2 *taken = NULL;
    for (int side = -1; side <= 1; side += 2) {
        Vec2 corner = vec2(side * ui_width(ui) / 2, -ui_height(ui) / 2);
        arrput(taken, box2_with((Box2){corner, corner},
                                vec2(corner.x - side * CORNER_SIZE.x, corner.y + CORNER_SIZE.y)));
    }
    ui_box (ui, .key = "markers", .anchor = ANCHOR_FILL) {
        list_each (zone, world->map->zones)
            describe_zone(shell, world, zone, &taken);
        array_each (thing, world->things)
            if (thing->doodad->kind == DOODAD_REACTOR && !thing->gone)
                describe_marker(
                    shell,
                    (Marker){thing_position(thing), 0, "Reactor", NULL, INK_DANGER, true, true},
                    &taken);
        if (drawing_is_cleared(world) && world->map->shape != MAP_OVERWORLD)
            describe_marker(shell, (Marker){way_out(world), 0, "Way out", NULL, INK_ACCENT, true},
                            &taken);
        array_each (spark, view->sparks.all) {
            double gone = spark->age / spark->seconds;
            if (spark->kind != SPARK_POINTS)
                continue;
            Vec2 at = place_of(shell, spark->at);
            ui_box (ui, .anchor = ANCHOR_CENTRE, .x = at.x, .y = at.y - POINTS_RISE * (0.5 + gone),
                    .faded = gone * gone)
                ui_text(ui, ui_format(ui, "+%.0f", spark->size), .strong = true, .ink = INK_WARNING,
                        .shadow = true);
        }
    }
    arrfree(taken);
}
