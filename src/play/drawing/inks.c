#include "play/drawing/inks.h"

#include "rom/svg/stroke.h"

enum { RUN_INDICES = 3000 }; // what is culled together

static const double TOLERANCE_PIXELS = 0.2;
// From this width, a stroke's joins and caps can be seen, and it is drawn as its true outline.
static const double BROAD_PIXELS = 5;

// Triangles that are drawn together.
typedef struct InkRun {
    int first, count;
    Box2 box;
    const ArtCell *cell;
    const SvgGradient *gradient;
    Affine gradient_space;
} InkRun;

typedef struct InkedArt {
    const Art *art;
    bool no_fills;
    double scale; // pixels to a unit
    VectorMesh mesh;
    InkRun *runs; // stb_ds array
} InkedArt;

// Files the triangles that have been added since the last run.
static void add_runs(InkedArt *inked, const ArtPart *part, const SvgPaint *paint) {
    InkRun fresh = {.box = BOX2_EMPTY, part->cell, paint->gradient};
    if (paint->gradient)
        fresh.gradient_space = affine_multiply(svg_gradient_space(paint->gradient, part->geo),
                                               affine_inverse(part->geo->transform));
    InkRun *run = array_count(inked->runs) > 0 ? &arrlast(inked->runs) : NULL;
    bool joins = run && run->cell == part->cell && !run->gradient && !paint->gradient;
    for (int i = run ? run->first + run->count : 0; i < array_count(inked->mesh.indices); i++) {
        if (!joins || run->count == RUN_INDICES) {
            fresh.first = i;
            arrput(inked->runs, fresh);
            run = &arrlast(inked->runs);
            joins = true;
        }
        const VectorVertex *vertex = &inked->mesh.vertices[inked->mesh.indices[i]];
        run->box = box2_with(run->box, vec2(vertex->x, vertex->y));
        run->count++;
    }
}

static SrgbColor color_of(const ArtPart *part, const SvgPaint *paint) {
    SrgbColor color = paint->gradient ? (SrgbColor){1, 1, 1, 1} : paint->color;
    color.a *= (float)(paint->opacity * part->opacity);
    return color;
}

static void ink_part(InkedArt *inked, const ArtPart *part, Contours *contours) {
    const SvgNode *geo = part->geo;
    const SvgStyle *style = geo->style;
    double tolerance = TOLERANCE_PIXELS / inked->scale;
    if (svg_paint_shows(&style->fill) && !inked->no_fills) {
        svg_fill_contours(geo, AFFINE_IDENTITY, tolerance, contours);
        vector_add_fill(&inked->mesh, contours, style->even_odd, color_of(part, &style->fill),
                        false);
        add_runs(inked, part, &style->fill);
    }
    if (!svg_has_stroke(style))
        return;
    double width = style->width * sqrt(fabs(vec2_cross(geo->transform.x, geo->transform.y)));
    SrgbColor color = color_of(part, &style->stroke);
    bool broad = width * inked->scale >= BROAD_PIXELS;
    if (broad)
        svg_stroke_contours(geo, AFFINE_IDENTITY, tolerance, contours);
    if (!broad || !vector_add_fill(&inked->mesh, contours, false, color, true)) {
        svg_stroke_line(geo, AFFINE_IDENTITY, tolerance, contours);
        vector_add_lines(&inked->mesh, contours, width, color);
    }
    add_runs(inked, part, &style->stroke);
}

static InkedArt *find_inked(Inks *inks, const Art *art, bool no_fills, double scale) {
    InkedArt *inked = NULL;
    array_each (known, inks->known)
        inked = (*known)->art == art && (*known)->no_fills == no_fills ? *known : inked;
    if (!inked) {
        inked = MEMORY_NEW(InkedArt, 1);
        *inked = (InkedArt){art, no_fills};
        arrput(inks->known, inked);
    }
    if (scale > inked->scale / 2 && scale < inked->scale * 2)
        return inked;
    inked->scale = scale;
    vector_clear(&inked->mesh);
    array_clear(inked->runs);
    Contours contours = {0};
    list_each (part, *art)
        ink_part(inked, part, &contours);
    contours_free(&contours);
    return inked;
}

void inks_add_art(Inks *inks, const Art *art, Affine place, InkLook look) {
    if (art->count == 0)
        return;
    InkedArt *inked = find_inked(inks, art, look.no_fills, affine_stretch(place));
    Box2 seen =
        affine_box(affine_inverse(place), box2_grow((Box2){.high = inks->size}, 2 * BROAD_PIXELS));
    const InkRun *last = NULL;
    array_each (run, inked->runs) {
        if (!box2_overlaps(run->box, seen) || !art_cell_shows(run->cell, inks->seconds))
            continue;
        if (last && last + 1 == run && !last->gradient && !run->gradient)
            arrlast(inks->draws).count += run->count;
        else
            arrput(inks->draws,
                   ((VectorDraw){&inked->mesh, run->first, run->count, place, 1 - look.faded,
                                 look.flash, run->gradient, run->gradient_space}));
        last = run;
    }
}

void inks_add_mesh(Inks *inks, VectorMesh *mesh, Affine place) {
    if (array_count(mesh->indices) > 0)
        arrput(inks->draws, ((VectorDraw){mesh, 0, array_count(mesh->indices), place, 1}));
}

void inks_clear(Inks *inks) {
    array_each (inked, inks->known) {
        vector_free(&(*inked)->mesh);
        arrfree((*inked)->runs);
        memory_free(*inked);
    }
    arrfree(inks->known);
    arrfree(inks->draws);
}
