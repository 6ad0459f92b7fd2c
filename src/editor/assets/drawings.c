// A look at a drawing, with its layers. Showing and hiding them changes no file.
#include "editor/assets/assets.h"

#include "play/drawing/inks.h"

enum { MARGIN = 28, MOST_NOTCHES = 30 };

static const UiStroke EYE[] = {ICON_LINE(2, 12, 8, 6),   ICON_LINE(8, 6, 16, 6),
                               ICON_LINE(16, 6, 22, 12), ICON_LINE(22, 12, 16, 18),
                               ICON_LINE(16, 18, 8, 18), ICON_LINE(8, 18, 2, 12),
                               ICON_DISC(12, 12, 3),     {0}};
static const UiStroke SHUT_EYE[] = {
    ICON_LINE(2, 12, 8, 17), ICON_LINE(8, 17, 16, 17), ICON_LINE(16, 17, 22, 12), {0}};
static const Color BACKDROPS[] = {{0.0075F, 0.016F, 0.031F, 1}, {0.8F, 0.8F, 0.8F, 1}};
static const double ZOOM_A_NOTCH = 1.2;

typedef struct DrawingLayer {
    const SvgNode *node;
    const char *label;
    bool shown;
} DrawingLayer;

typedef struct DrawingLook {
    Arena arena;
    const Svg *svg;
    DrawingLayer *layers; // stb_ds arrays; in the order that they are drawn
    ArtPart *parts;
    Art art;
    Inks inks;
    UiList list;
    Box2 bounds;
    Vec2 pan;    // points
    double zoom; // notches
    int paper;
} DrawingLook;

static bool check(Span bytes, const char *file, Error *error) {
    Arena scratch = {0};
    bool ok = svg_parse(&scratch, bytes, file, error) != NULL;
    arena_free(&scratch);
    return ok;
}

// `next` counts the layers that have been passed.
static void gather(DrawingLook *look, const SvgNode *node, double opacity, bool shown, int *next) {
    bool is_layer = *next < array_count(look->layers) && look->layers[*next].node == node;
    shown &= is_layer ? look->layers[(*next)++].shown : !node->hidden;
    opacity *= node->opacity;
    if (shown && !node->is_group && !node->style->invisible)
        arrput(look->parts, ((ArtPart){node, opacity}));
    svg_each_child (child, node)
        gather(look, child, opacity, shown, next);
}

static void gather_art(DrawingLook *look) {
    inks_clear(&look->inks);
    array_clear(look->parts);
    gather(look, look->svg->root, 1, true, &(int){0});
    look->art = (Art){look->parts, array_count(look->parts)};
}

// Inkscape's layers, and the groups at the top, which is what other programs write.
static void find_layers(DrawingLook *look) {
    svg_each_within (node, look->svg->root) {
        if (!node->is_layer && !(node->is_group && node->parent == look->svg->root))
            continue;
        const char *label =
            node->label[0] ? node->label
                           : text_format(&look->arena, "Group %d", array_count(look->layers) + 1);
        arrput(look->layers, ((DrawingLayer){node, label, !node->hidden}));
    }
}

static void close_look(void *context) {
    DrawingLook *look = context;
    inks_clear(&look->inks);
    ui_list_free(&look->list);
    arrfree(look->layers);
    arrfree(look->parts);
    arena_free(&look->arena);
    memory_free(look);
}

static void *open_look(Editor *editor, const char *file, Error *error) {
    DrawingLook *look = MEMORY_NEW(DrawingLook, 1);
    look->svg = svg_parse(&look->arena, project_bytes(editor->project, file), file, error);
    if (!look->svg) {
        close_look(look);
        return NULL;
    }
    look->bounds = svg_painted_bounds(look->svg->root, AFFINE_IDENTITY, 0.5);
    if (box2_is_empty(look->bounds))
        look->bounds = box2_around(vec2(0, 0), 1);
    find_layers(look);
    gather_art(look);
    return look;
}

static void describe_view(Editor *editor, void *look, const Viewport *viewport) {
    (void)look, (void)viewport;
    viewport_hint(editor, "Drag to move it, and turn the wheel to zoom");
}

// The top one comes first, as in a drawing program.
static DrawingLayer *layer_at(const DrawingLook *look, int row) {
    return &look->layers[array_count(look->layers) - 1 - row];
}

static UiRow layer_row(void *look, int row) {
    const DrawingLayer *layer = layer_at(look, row);
    return (UiRow){layer->label, NULL, layer->shown ? NULL : "Hidden", INK_MUTED,
                   layer->shown ? EYE : SHUT_EYE};
}

static void describe(Editor *editor, void *context) {
    static const char *const PAPERS[] = {"On dark", "On light"};
    DrawingLook *look = context;
    Ui *ui = editor->ui;
    Vec2 size = box2_size(look->bounds);
    card_figure(ui, "Size", ui_format(ui, "%.0f × %.0f", size.x, size.y), INK_TEXT, NULL);
    ui_text(ui,
            ui_format(ui, "%s shape%s in sight", card_count(ui, look->art.count),
                      look->art.count == 1 ? "" : "s"),
            SIZE_CAPTION, INK_MUTED);
    ui_box (ui, .key = "paper", .row = true)
        ui_choice(ui, &look->paper, PAPERS, COUNT_OF(PAPERS));
    editor_heading(editor, "Layers");
    int count = array_count(look->layers);
    int pressed = ui_list(ui, &look->list,
                          &(UiListDesc){"layers", count, layer_row, NULL, look, -1, .plain = true,
                                        .empty = "It has none."});
    editor_note(editor, "Hiding a layer changes no file.");
    if (pressed >= 0) {
        layer_at(look, pressed)->shown ^= true;
        gather_art(look);
    }
}

static Vec2 middle_of(const Viewport *viewport) {
    return vec2(viewport->place.x + viewport->place.width / 2,
                viewport->place.y + viewport->place.height / 2);
}

static void handle(void *context, const Viewport *viewport, Handling handling) {
    DrawingLook *look = context;
    double zoom = maths_clamp(look->zoom + handling.wheel, -MOST_NOTCHES / 5.0, MOST_NOTCHES);
    Vec2 fixed = vec2_sub(viewport->pointer, middle_of(viewport));
    look->pan = vec2_add(vec2_lerp(fixed, look->pan, pow(ZOOM_A_NOTCH, zoom - look->zoom)),
                         handling.dragged);
    look->zoom = zoom;
}

static void draw(Editor *editor, void *context, const Viewport *viewport, Renderer *renderer,
                 double scale) {
    DrawingLook *look = context;
    Vec2 size = box2_size(box2_grow(look->bounds, 1e-6));
    double pixels = scale * shell_zoom(editor->shell);
    double fit = maths_min(maths_max(viewport->place.width - 2 * MARGIN, 1) / size.x,
                           maths_max(viewport->place.height - 3 * MARGIN, 1) / size.y);
    Affine place = affine_of(vec2_scale(vec2_add(middle_of(viewport), look->pan), pixels), 0,
                             fit * pow(ZOOM_A_NOTCH, look->zoom) * pixels);
    look->inks.size = renderer_size(renderer);
    array_clear(look->inks.draws);
    inks_add_art(&look->inks, &look->art,
                 affine_multiply(place, affine_shift(vec2_scale(box2_centre(look->bounds), -1))),
                 (InkLook){0});
    renderer_draw_vectors(renderer, &(VectorScene){look->inks.draws, array_count(look->inks.draws),
                                                   BACKDROPS[look->paper], pixels});
}

const AssetKind DRAWING_ASSETS = {
    .title = "Drawings",
    .noun = "drawing",
    .about = "Drop an SVG file here. It can be a picture, a solid in a model, or a whole map.",
    .folder = "drawings",
    .extensions = ".svg",
    .check = check,
    .open = open_look,
    .close = close_look,
    .describe_view = describe_view,
    .describe = describe,
    .handle = handle,
    .draw = draw,
};
