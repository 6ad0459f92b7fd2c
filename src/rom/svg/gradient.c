// Reading a drawing's gradients, and their colour at a point.
#include "base/text.h"
#include "rom/svg/reader.h"

// A gradient takes what it lacks from the one that it links to, and so on.
typedef struct Lineage {
    const XmlElement *elements[8];
    int count;
} Lineage;

static const char *inherit(const Lineage *lineage, const char *name, const char *fallback) {
    EACH_OF (xml, lineage->elements, lineage->count) {
        const char *value = xml_attribute(*xml, name);
        if (value)
            return value;
    }
    return fallback;
}

static Vec2 read_point(const Lineage *lineage, const char *x, const char *y, const char *x_fallback,
                       const char *y_fallback, Vec2 whole) {
    return vec2(reader_length(inherit(lineage, x, x_fallback), whole.x, 0),
                reader_length(inherit(lineage, y, y_fallback), whole.y, 0));
}

static Affine read_place(const Lineage *lineage, bool radial, Vec2 whole) {
    Affine own, transform;
    if (radial) {
        own =
            affine_of(read_point(lineage, "cx", "cy", "50%", "50%", whole), 0,
                      reader_length(inherit(lineage, "r", "50%"), vec2_length(whole) / M_SQRT2, 0));
    } else {
        Vec2 from = read_point(lineage, "x1", "y1", "0", "0", whole);
        Vec2 run = vec2_sub(read_point(lineage, "x2", "y2", "100%", "0", whole), from);
        own = (Affine){run, vec2_quarter(run), from};
    }
    reader_transform(inherit(lineage, "gradientTransform", NULL), &transform);
    return affine_multiply(transform, own);
}

static void read_stops(Reader *reader, const XmlElement *xml, SvgGradient *gradient) {
    int count = 0;
    for (const XmlElement *stop = xml->first; stop; stop = stop->next)
        count++;
    gradient->stops.items = ARENA_NEW(reader->arena, SvgStop, count);
    double offset = 0;
    for (const XmlElement *stop = xml->first; stop; stop = stop->next) {
        if (!text_equal(xml_tag(stop), "stop"))
            continue;
        offset = maths_clamp(reader_length(xml_attribute(stop, "offset"), 1, 0), offset, 1);
        gradient->stops.items[gradient->stops.count++] =
            (SvgStop){(float)offset, reader_stop_color(reader, stop)};
    }
}

const SvgGradient *reader_gradient(Reader *reader, NamedElement *element) {
    if (!element || !text_ends_with(element->xml->name, "Gradient"))
        return NULL;
    if (!element->gradient) {
        // Kept before its stops are read, since one of them may name it again.
        SvgGradient *gradient = ARENA_NEW(reader->arena, SvgGradient, 1);
        element->gradient = gradient;
        Lineage lineage = {0};
        for (const NamedElement *at = element; at && lineage.count < COUNT_OF(lineage.elements);
             at = reader_follow(reader, reader_link_of(at->xml))) {
            lineage.elements[lineage.count++] = at->xml;
            if (gradient->stops.count == 0)
                read_stops(reader, at->xml, gradient);
        }
        const char *spread = inherit(&lineage, "spreadMethod", "");
        gradient->spread = text_equal(spread, "repeat")    ? SPREAD_REPEAT
                           : text_equal(spread, "reflect") ? SPREAD_REFLECT
                                                           : SPREAD_PAD;
        gradient->radial = text_equal(xml_tag(element->xml), "radialGradient");
        gradient->fits_shape =
            !text_equal(inherit(&lineage, "gradientUnits", ""), "userSpaceOnUse");
        gradient->place = read_place(&lineage, gradient->radial,
                                     gradient->fits_shape ? vec2(1, 1) : reader->viewport);
    }
    return element->gradient->stops.count > 0 ? element->gradient : NULL;
}

Affine svg_gradient_space(const SvgGradient *gradient, const SvgNode *geo) {
    Affine units = AFFINE_IDENTITY;
    if (gradient->fits_shape) {
        Box2 box = path_bounds(geo->path, AFFINE_IDENTITY);
        units = (Affine){{box2_size(box).x, 0}, {0, box2_size(box).y}, box.low};
    }
    return affine_inverse(affine_multiply(units, gradient->place));
}

SrgbColor svg_gradient_color(const SvgGradient *gradient, double along) {
    if (gradient->spread == SPREAD_REPEAT)
        along -= floor(along);
    if (gradient->spread == SPREAD_REFLECT)
        along = fabs(along - 2 * floor(along / 2 + 0.5));
    const SvgStop *next = gradient->stops.items, *last = next + gradient->stops.count - 1;
    if (!(along > next->offset))
        return next->color;
    if (along >= last->offset)
        return last->color;
    while (next->offset < along)
        next++;
    SrgbColor from = next[-1].color, to = next->color;
    float t = ((float)along - next[-1].offset) / (next->offset - next[-1].offset);
    return (SrgbColor){from.r + (to.r - from.r) * t, from.g + (to.g - from.g) * t,
                       from.b + (to.b - from.b) * t, from.a + (to.a - from.a) * t};
}
