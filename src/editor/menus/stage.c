// The stage: the game's window in small, described by the game's own code in a Ui that hears no
// events, and the handles over it. Lengths are in points of that window unless they say otherwise.
#include "editor/menus/theatre.h"

#include "editor/widgets/textures.h"
#include "render/renderer.h"

// In the editor's points.
enum { MARGIN = 20, HANDLE_SIZE = 9, HANDLE_REACH = 7, SNAP_REACH = 6, DRAG_SLOP = 3 };
enum { WHEEL_DEGREES = 5 };

const Vec2 STAGE_WINDOWS[3] = {{1280, 720}, {1920, 1080}, {844, 390}};

static const Color SELECTED = {0.06F, 0.68F, 0.53F, 1}, FAINT = {1, 1, 1, 0.18F},
                   GUIDE = {1, 0.15F, 0.5F, 1}, WHITE = {1, 1, 1, 1};

Vec2 stage_room(const Theatre *theatre) {
    return STAGE_WINDOWS[theatre->window];
}

static double zoom_of(const Theatre *theatre) {
    Vec2 room = stage_room(theatre);
    return maths_max(maths_min((theatre->place.width - 2 * MARGIN) / room.x,
                               (theatre->place.height - 2 * MARGIN) / room.y),
                     0.05);
}

// Of the window, in the editor's points.
static Vec2 corner_of(const Theatre *theatre) {
    UiPlace place = theatre->place;
    return vec2_along(vec2(place.x + place.width / 2, place.y + place.height / 2),
                      stage_room(theatre), -zoom_of(theatre) / 2);
}

Vec2 menu_stage_point_of(Editor *editor, Vec2 place) {
    const Theatre *theatre = editor_state(editor, &MENUS_SECTION);
    return vec2_scale(vec2_along(corner_of(theatre), place, zoom_of(theatre)),
                      shell_zoom(editor->shell));
}

static Vec2 pointed_place(const Theatre *theatre) {
    return vec2_scale(vec2_sub(theatre->pointer, corner_of(theatre)), 1 / zoom_of(theatre));
}

static double offset_along(Edge edge, double middle, double size, double room) {
    return round(edge == EDGE_NEAR     ? middle - size / 2
                 : edge == EDGE_MIDDLE ? middle - room / 2
                                       : maths_max(room - middle - size / 2, 0)) +
           0.0;
}

const Value *stage_placed(const Theatre *theatre, const Element *element, Vec2 middle, Vec2 size) {
    Arena *arena = theatre->editor->arena;
    Vec2 room = stage_room(theatre);
    const struct {
        const char *key;
        double was, now;
    } FIELDS[] = {
        {"x", element->x, offset_along(element->anchor_x, middle.x, size.x, room.x)},
        {"y", element->y, offset_along(element->anchor_y, middle.y, size.y, room.y)},
        {"width", element->width, size.x},
        {"height", element->height, size.y},
    };
    const Value *value = element->value;
    for (int i = 0; i < COUNT_OF(FIELDS); i++)
        if (FIELDS[i].now != FIELDS[i].was)
            value = value_with(arena, value, FIELDS[i].key, value_number(arena, FIELDS[i].now));
    return value;
}

static Vec2 times(Vec2 a, Vec2 b) {
    return vec2(a.x * b.x, a.y * b.y);
}

static Vec2 handle_place(const Theatre *theatre, const Element *element, Vec2 handle) {
    Vec2 reach = times(handle, vec2(element->width / 2, element->height / 2));
    return vec2_add(element_middle(element, stage_room(theatre)),
                    vec2_turn(reach, vec2_of_angle(element->rotation * DEGREE)));
}

// Round the edge, starting at a corner.
static const Vec2 HANDLES[] = {{-1, -1}, {0, -1}, {1, -1}, {1, 0},
                               {1, 1},   {0, 1},  {-1, 1}, {-1, 0}};

static void press(Theatre *theatre) {
    Vec2 at = pointed_place(theatre), room = stage_room(theatre), handle = {0};
    const Element *element = theatre_selected(theatre);
    // The middle counts too, or a thin element could never be moved.
    double least = element ? maths_min(HANDLE_REACH / zoom_of(theatre),
                                       vec2_distance(at, element_middle(element, room)))
                           : 0;
    for (int i = 0; element && i < COUNT_OF(HANDLES); i++) {
        double away = vec2_distance(at, handle_place(theatre, element, HANDLES[i]));
        handle = away < least ? HANDLES[i] : handle;
        least = maths_min(away, least);
    }
    if (vec2_length(handle) == 0) {
        theatre->element = theatre->menu.elements.count - 1;
        while (theatre->element >= 0 && !element_holds(theatre_selected(theatre), room, at))
            theatre->element--;
    }
    element = theatre_selected(theatre);
    theatre->sidebar = element ? SIDEBAR_ELEMENT : SIDEBAR_MENU;
    if (element)
        theatre->grip = (Grip){
            true,      handle, at, element_middle(element, room), {element->width, element->height},
            {NAN, NAN}};
}

static double along(Vec2 v, int axis) {
    return axis ? v.y : v.x;
}

// To the middle or an edge of the window or of another element, or else to the grid.
static double snapped_middle(const Theatre *theatre, int axis, double middle, double *guide) {
    Vec2 room = stage_room(theatre);
    double half = along(theatre->grip.size, axis) / 2, least = SNAP_REACH / zoom_of(theatre);
    double best = round((middle - half) / STAGE_GRID) * STAGE_GRID + half;
    for (int i = -1; i < theatre->menu.elements.count; i++) {
        const Element *other = i < 0 ? NULL : &theatre->menu.elements.items[i];
        double centre = along(other ? element_middle(other, room) : vec2_scale(room, 0.5), axis);
        double reach = along(other ? vec2(other->width, other->height) : room, axis) / 2;
        for (int side = -1; side <= 1 && i != theatre->element; side++) {
            double line = centre + side * reach, away = fabs(line - side * half - middle);
            if (away < least) {
                least = away;
                best = line - side * half;
                *guide = line;
            }
        }
    }
    return best;
}

static double resized(double size, double by, bool snaps) {
    double step = snaps ? STAGE_GRID : 1;
    return by == 0 ? size : maths_max(round((size + by) / step) * step, ELEMENT_SMALLEST_SIDE);
}

static void drag(Theatre *theatre) {
    Grip *grip = &theatre->grip;
    const Element *element = theatre_selected(theatre);
    Vec2 by = vec2_sub(pointed_place(theatre), grip->from), room = stage_room(theatre),
         middle = grip->middle, size = grip->size;
    bool snaps = theatre->is_free == theatre->editor->shift, moves = vec2_length(grip->handle) == 0;
    grip->guide = vec2(NAN, NAN);
    // A click with an unsteady hand moves nothing.
    grip->has_moved |= vec2_length(by) * zoom_of(theatre) >= DRAG_SLOP;
    if (!grip->has_moved)
        return;
    if (moves) {
        middle =
            vec2(maths_clamp(middle.x + by.x, 0, room.x), maths_clamp(middle.y + by.y, 0, room.y));
        if (snaps)
            middle = vec2(snapped_middle(theatre, 0, middle.x, &grip->guide.x),
                          snapped_middle(theatre, 1, middle.y, &grip->guide.y));
    } else {
        double angle = element->rotation * DEGREE;
        Vec2 outward = times(vec2_turn(by, vec2_of_angle(-angle)), grip->handle);
        size = vec2(resized(size.x, outward.x, snaps), resized(size.y, outward.y, snaps));
        middle = vec2_along(
            middle,
            vec2_turn(times(vec2_sub(size, grip->size), grip->handle), vec2_of_angle(angle)), 0.5);
    }
    project_begin(theatre->editor->project, moves ? "Move an element" : "Resize an element",
                  "stage drag");
    theatre_set_element(theatre, stage_placed(theatre, element, middle, size));
}

void stage_event(Theatre *theatre, const Event *event, bool for_ui) {
    if (event->kind == EVENT_POINTER) {
        theatre->pointer =
            vec2_scale(vec2(event->x, event->y), 1 / shell_zoom(theatre->editor->shell));
        if (theatre->grip.is_held)
            drag(theatre);
    } else if (event->kind == EVENT_BLUR ||
               (event->kind == EVENT_KEY_UP && event->key == KEY_MOUSE_LEFT)) {
        theatre->grip.is_held = false;
    } else if (event->kind == EVENT_KEY_DOWN && event->key == KEY_MOUSE_LEFT && !for_ui) {
        press(theatre);
    } else if (event->kind == EVENT_WHEEL && !for_ui && theatre_selected(theatre)) {
        theatre_turn(theatre, round(-event->y * (theatre->editor->shift ? 1 : WHEEL_DEGREES)));
    }
}

// A variable has no value yet, so it shows as its name. An input shows its placeholder.
static const char *variable_text(MenuPage *page, const char *name) {
    const Theatre *theatre = page->context;
    list_each (element, page->menu->elements)
        if (text_equal(element->sprite_var, name) ||
            (element->type == ELEMENT_INPUT &&
             name == (element->bind[0] ? element->bind : element->id)))
            return "";
    return text_equal(name, "gameName") ? project_name(theatre->editor->project)
           : text_equal(name, "menu")   ? page->menu->title
                                        : text_format(&page->arena, "‹%s›", name);
}

static RomImage *picture_named(MenuPage *page, const char *key) {
    Editor *editor = ((Theatre *)page->context)->editor;
    const char *url = textures_url(editor, key);
    return project_image(editor->project, url ? url : key);
}

// `width` is in the editor's points.
static void add_line(const Theatre *theatre, Vec2 from, Vec2 to, double width, Color color) {
    from = vec2_along(from, stage_room(theatre), -0.5);
    to = vec2_along(to, stage_room(theatre), -0.5);
    ui_mark(theatre->game_ui,
            (UiMark){from.x, from.y, to.x, to.y, width / zoom_of(theatre), color});
}

static void add_outline(const Theatre *theatre, const Element *element, double width, Color color) {
    for (int i = 0; i < COUNT_OF(HANDLES); i += 2)
        add_line(theatre, handle_place(theatre, element, HANDLES[i]),
                 handle_place(theatre, element, HANDLES[(i + 2) % COUNT_OF(HANDLES)]), width,
                 color);
}

static void add_handles(const Theatre *theatre) {
    Vec2 room = stage_room(theatre), guide = theatre->grip.guide;
    const Element *selected = theatre_selected(theatre);
    add_outline(theatre, &(Element){.width = room.x, .height = room.y}, 2, FAINT);
    list_each (element, theatre->menu.elements)
        if (element->opacity == 0 || (element->type == ELEMENT_IMAGE && !element->sprite_key[0]) ||
            element_holds(element, room, pointed_place(theatre)))
            add_outline(theatre, element, 1.5, FAINT);
    if (theatre->grip.is_held && !isnan(guide.x))
        add_line(theatre, vec2(guide.x, 0), vec2(guide.x, room.y), 1, GUIDE);
    if (theatre->grip.is_held && !isnan(guide.y))
        add_line(theatre, vec2(0, guide.y), vec2(room.x, guide.y), 1, GUIDE);
    if (selected)
        add_outline(theatre, selected, 1.5, SELECTED);
    for (int i = 0; selected && i < COUNT_OF(HANDLES); i++) {
        Vec2 at = handle_place(theatre, selected, HANDLES[i]);
        add_line(theatre, at, at, HANDLE_SIZE, SELECTED);
        add_line(theatre, at, at, HANDLE_SIZE - 4, WHITE);
    }
}

static void describe_window(Theatre *theatre) {
    const Content *content = project_preview(theatre->editor->project).content;
    theatre->game_ui = theatre->game_ui ? theatre->game_ui : ui_create();
    MenuPage page = {
        theatre->game_ui, content ? &content->style : &theatre->editor->shell->usual_style,
        &theatre->menu,   theatre,
        variable_text,    picture_named};
    Vec2 room = stage_room(theatre);
    ui_begin(page.ui, &(UiFrame){page.style, room.x, room.y, .zoom = 1});
    ui_box (page.ui, .anchor = ANCHOR_FILL)
        page_describe_menu(&page);
    ui_box (page.ui, .anchor = ANCHOR_FILL)
        add_handles(theatre);
    ui_end(page.ui);
    arena_free(&page.arena);
}

void stage_show(Theatre *theatre, Renderer *renderer, double scale) {
    describe_window(theatre);
    Overlay overlay = ui_draw(theatre->game_ui, scale * zoom_of(theatre));
    Vec2 corner = vec2_scale(corner_of(theatre), scale), size = renderer_size(renderer);
    float shift[2] = {(float)round(corner.x), (float)round(corner.y)};
    OverlayQuad wings = {0,
                         0,
                         (float)size.x,
                         (float)size.y,
                         .clip = {0, 0, (float)size.x, (float)size.y},
                         .softness = 1,
                         .color = {26, 34, 42, 255}};
    renderer_draw_overlay(renderer, &(Overlay){&wings, 1});
    OverlayQuad *quads = MEMORY_NEW(OverlayQuad, overlay.quad_count);
    for (int i = 0; i < overlay.quad_count; i++) {
        quads[i] = overlay.quads[i];
        quads[i].x += shift[0];
        quads[i].y += shift[1];
        for (int edge = 0; edge < 4; edge++)
            quads[i].clip[edge] += shift[edge % 2];
    }
    overlay.quads = quads;
    renderer_draw_overlay(renderer, &overlay);
    memory_free(quads);
}
