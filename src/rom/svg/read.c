// From elements to nodes.
#include "base/text.h"
#include "rom/svg/reader.h"
#include "rom/svg/stroke.h"

#include <string.h>

#define INKSCAPE "http://www.inkscape.org/namespaces/inkscape "

static bool is_one_of(const char *tag, const char *const *tags) {
    while (*tags && !text_equal(*tags, tag))
        tags++;
    return *tags;
}

void reader_fault(Reader *reader, SvgNode *node, ProblemLevel level, const char *format, ...) {
    if (node->fault && node->fault_level >= level)
        return;
    va_list arguments;
    va_start(arguments, format);
    node->fault = text_vformat(reader->arena, format, arguments);
    node->fault_level = level;
    va_end(arguments);
}

const char *reader_link_of(const XmlElement *xml) {
    const char *link = xml_attribute(xml, "href");
    return link ? link : xml_attribute(xml, "http://www.w3.org/1999/xlink href");
}

NamedElement *reader_follow(Reader *reader, const char *link) {
    const char *mark = link ? strchr(link, '#') : NULL;
    if (!mark || (mark != link && !text_starts_with(link, "url(")))
        return NULL;
    char id[256];
    (void)snprintf(id, sizeof id, "%.*s", (int)strcspn(mark + 1, ")'\""), mark + 1);
    ptrdiff_t index = shgeti(reader->named, id);
    return index < 0 ? NULL : &reader->named[index].value;
}

static void survey(Reader *reader, const XmlElement *xml) {
    char *id = (char *)xml_attribute(xml, "id");
    if (id && shgeti(reader->named, id) < 0)
        shput(reader->named, id, (NamedElement){xml});
    if (text_equal(xml_tag(xml), "style"))
        reader_add_sheet(reader, xml->text);
    for (const XmlElement *child = xml->first; child; child = child->next)
        survey(reader, child);
}

static double read_length(Reader *reader, SvgNode *node, const char *name, double whole) {
    const char *text = xml_attribute(node->xml, name);
    double length = reader_length(text, whole, NAN);
    if (text && isnan(length) && !text_equal(text, "auto"))
        reader_fault(reader, node, PROBLEM_ERROR, "has %s=\"%.40s\", which must be a number", name,
                     text);
    return isnan(length) ? 0 : length;
}

static Vec2 read_pair(Reader *reader, SvgNode *node, const char *x, const char *y) {
    double across = read_length(reader, node, x, reader->viewport.x);
    return vec2(across, read_length(reader, node, y, reader->viewport.y));
}

static Vec2 read_radii(Reader *reader, SvgNode *node) {
    Vec2 radii = read_pair(reader, node, "rx", "ry");
    return vec2(xml_attribute(node->xml, "rx") ? radii.x : radii.y,
                xml_attribute(node->xml, "ry") ? radii.y : radii.x);
}

static void read_rounded(Reader *reader, SvgNode *node, const char *tag) {
    Vec2 radii = read_radii(reader, node), low, size;
    if (text_equal(tag, "rect")) {
        low = read_pair(reader, node, "x", "y");
        size = read_pair(reader, node, "width", "height");
    } else {
        if (text_equal(tag, "circle"))
            radii.x = radii.y =
                read_length(reader, node, "r", vec2_length(reader->viewport) / M_SQRT2);
        low = vec2_sub(read_pair(reader, node, "cx", "cy"), radii);
        size = vec2_scale(radii, 2);
    }
    if (size.x < 0 || size.y < 0)
        reader_fault(reader, node, PROBLEM_ERROR, "has a size below zero");
    else
        path_add_box(&reader->steps, (Box2){low, vec2_add(low, size)}, radii);
}

static void read_commands(Reader *reader, SvgNode *node, const char *tag) {
    bool is_path = text_equal(tag, "path");
    const char *name = is_path ? "d" : "points", *text = xml_attribute(node->xml, name);
    if (!text || !text[0])
        return;
    if (!is_path)
        text = text_format(reader->arena, "M%s%s", text, text_equal(tag, "polygon") ? "z" : "");
    const char *stuck = path_parse(text, &reader->steps);
    if (stuck)
        reader_fault(reader, node, PROBLEM_ERROR, "has a `%s` that cannot be read from \"%s\" on",
                     name, text_format(reader->arena, "%.24s", stuck));
}

static void read_geo(Reader *reader, SvgNode *node, const char *tag) {
    array_clear(reader->steps);
    if (text_equal(tag, "line")) {
        arrput(reader->steps, ((PathStep){PATH_MOVE, read_pair(reader, node, "x1", "y1")}));
        arrput(reader->steps, ((PathStep){PATH_LINE, read_pair(reader, node, "x2", "y2")}));
    } else if (tag[0] == 'p') {
        read_commands(reader, node, tag);
    } else {
        read_rounded(reader, node, tag);
    }
    if (array_count(reader->steps) > 0)
        node->path = (SvgPath){
            arena_copy(reader->arena, reader->steps, arrlenu(reader->steps) * sizeof(PathStep)),
            array_count(reader->steps)};
}

static bool is_in_reach(Vec2 point) {
    return fabs(point.x) <= SVG_MAX_COORDINATE && fabs(point.y) <= SVG_MAX_COORDINATE;
}

static void check_reach(Reader *reader, SvgNode *node) {
    Vec2 pen = affine_direction(node->transform, vec2(node->style->width, node->style->width));
    bool fits =
        is_in_reach(pen) && is_in_reach(node->transform.x) && is_in_reach(node->transform.y);
    list_each (step, node->path)
        fits &= is_in_reach(step->to) && is_in_reach(affine_point(node->transform, step->to)) &&
                is_in_reach(step->handles[0]) && is_in_reach(step->handles[1]);
    if (!fits) {
        reader_fault(reader, node, PROBLEM_ERROR, "reaches past the limit of %d units",
                     SVG_MAX_COORDINATE);
        node->path = (SvgPath){0};
    }
}

// From a viewBox to a box of `size` at the origin.
static Affine fit_view(const XmlElement *xml, Vec2 *size) {
    const char *text = xml_attribute(xml, "viewBox");
    const char *aspect = xml_attribute(xml, "preserveAspectRatio");
    double view[4] = {0};
    for (int i = 0; text && i < 4; i++)
        path_read_number(&text, &view[i]);
    if (view[2] <= 0 || view[3] <= 0)
        return AFFINE_IDENTITY;
    if (size->x <= 0)
        size->x = size->y > 0 ? size->y * view[2] / view[3] : view[2];
    if (size->y <= 0)
        size->y = size->x * view[3] / view[2];
    Vec2 scale = vec2(size->x / view[2], size->y / view[3]);
    if (!aspect || !text_equal(aspect, "none"))
        scale.x = scale.y = maths_min(scale.x, scale.y);
    return (Affine){{scale.x, 0},
                    {0, scale.y},
                    {(size->x - (view[2] + 2 * view[0]) * scale.x) / 2,
                     (size->y - (view[3] + 2 * view[1]) * scale.y) / 2}};
}

static SvgNode *read_node(Reader *reader, const XmlElement *xml, const SvgNode *parent, int depth);

static bool is_drawn(const XmlElement *xml) {
    static const char *const DRAWN[] = {
        "g",   "path", "rect",   "circle", "ellipse", "line",     "polyline", "polygon",
        "use", "a",    "switch", "svg",    "text",    "flowRoot", "image",    NULL};
    return is_one_of(xml_tag(xml), DRAWN);
}

static bool read_children(Reader *reader, SvgNode *node, int depth) {
    const SvgNode **link = &node->first;
    for (const XmlElement *xml = node->xml->first; xml; xml = xml->next) {
        reader->text_size += sizeof "<a/>" - 1;
        if (!is_drawn(xml))
            continue;
        SvgNode *child = read_node(reader, xml, node, depth + 1);
        if (!child)
            return false;
        *link = child;
        link = &child->next;
    }
    return true;
}

static bool read_use(Reader *reader, SvgNode *node, int depth) {
    const char *link = reader_link_of(node->xml);
    const NamedElement *original = reader_follow(reader, link);
    if (!original) {
        reader_fault(reader, node, PROBLEM_WARNING,
                     "is a clone of \"%.60s\", which is not in this file; delete it",
                     link ? link : "");
        return true;
    }
    for (const SvgNode *outer = node; outer; outer = outer->parent) {
        if (outer->xml == original->xml) {
            reader_fault(reader, node, PROBLEM_ERROR, "is a clone of something that holds it");
            return true;
        }
    }
    Affine place = affine_shift(read_pair(reader, node, "x", "y"));
    if (text_equal(xml_tag(original->xml), "symbol")) {
        Vec2 size = read_pair(reader, node, "width", "height");
        place = affine_multiply(place, fit_view(original->xml, &size));
    }
    node->transform = affine_multiply(node->transform, place);
    node->first = read_node(reader, original->xml, node, depth + 1);
    return node->first;
}

static bool read_contents(Reader *reader, SvgNode *node, int depth) {
    static const char *const GEOS[] = {"path", "rect",     "circle",  "ellipse",
                                       "line", "polyline", "polygon", NULL};
    static const char *const WORDS[] = {"text", "flowRoot", NULL};
    const char *tag = xml_tag(node->xml);
    if (is_one_of(tag, GEOS)) {
        read_geo(reader, node, tag);
        check_reach(reader, node);
        reader->step_count += node->path.count + svg_dash_ends(node);
    } else if (is_one_of(tag, WORDS)) {
        reader_fault(reader, node, PROBLEM_WARNING,
                     "is text, which is left out; in Inkscape, choose Path > Object to Path");
    } else if (text_equal(tag, "image")) {
        reader_fault(reader, node, PROBLEM_WARNING,
                     "is a picture, which is left out; in Inkscape, choose Path > Trace Bitmap");
    } else {
        node->is_group = true;
        if (node->parent && text_equal(tag, "svg")) {
            Vec2 size = read_pair(reader, node, "width", "height");
            Affine place = affine_shift(read_pair(reader, node, "x", "y"));
            node->transform = affine_multiply(node->transform,
                                              affine_multiply(place, fit_view(node->xml, &size)));
        }
        return text_equal(tag, "use") ? read_use(reader, node, depth)
                                      : read_children(reader, node, depth);
    }
    return true;
}

static bool is_within_limits(Reader *reader, const XmlElement *xml, const char *id, int depth) {
    return (reader->node_count <= SVG_MAX_NODES && reader->step_count <= SVG_MAX_STEPS &&
            depth <= XML_MAX_DEPTH && reader->text_size <= (size_t)SVG_MAX_MB << 20) ||
           error_set(reader->error, ERROR_LIMIT, reader->file, xml->line,
                     "<%s id=\"%s\"> takes it past the limit of %d shapes, %d path nodes, %d "
                     "levels or %d MB, counting clones and dashes",
                     xml_tag(xml), id, SVG_MAX_NODES, SVG_MAX_STEPS, XML_MAX_DEPTH, SVG_MAX_MB);
}

static SvgNode *read_node(Reader *reader, const XmlElement *xml, const SvgNode *parent, int depth) {
    const char *id = xml_attribute(xml, "id"), *label = xml_attribute(xml, INKSCAPE "label");
    const char *mode = xml_attribute(xml, INKSCAPE "groupmode");
    id = id ? id : "";
    reader->node_count++;
    if (!is_within_limits(reader, xml, id, depth))
        return NULL;
    SvgNode *node = ARENA_NEW(reader->arena, SvgNode, 1);
    *node = (SvgNode){xml, id, label ? label : id, .is_layer = mode && text_equal(mode, "layer"),
                      .parent = parent};
    Affine own;
    const char *transform = xml_attribute(xml, "transform");
    if (!reader_transform(transform, &own))
        reader_fault(reader, node, PROBLEM_ERROR, "has transform=\"%.60s\", which cannot be read",
                     transform);
    node->transform = parent ? affine_multiply(parent->transform, own) : own;
    reader_style(reader, node, parent ? parent->style : NULL);
    return read_contents(reader, node, depth) && is_within_limits(reader, xml, id, depth) ? node
                                                                                          : NULL;
}

const Svg *svg_parse(Arena *arena, Span text, const char *file, Error *error) {
    if (text.size > (size_t)SVG_MAX_MB << 20) {
        error_set(error, ERROR_LIMIT, file, 0, "is larger than the limit of %d MB", SVG_MAX_MB);
        return NULL;
    }
    if (text.size > 1 && memcmp(text.data, "\x1f\x8b", 2) == 0) {
        error_set(error, ERROR_SYNTAX, file, 0, "is compressed; save it as .svg, not .svgz");
        return NULL;
    }
    const XmlElement *xml = xml_parse(arena, text, file, error);
    if (!xml)
        return NULL;
    if (!text_equal(xml_tag(xml), "svg")) {
        error_set(error, ERROR_SYNTAX, file, xml->line, "is not SVG: it starts with <%s>",
                  xml_tag(xml));
        return NULL;
    }
    Svg *svg = ARENA_NEW(arena, Svg, 1);
    svg->file = text_copy(arena, file);
    svg->size = vec2(reader_length(xml_attribute(xml, "width"), 0, 0),
                     reader_length(xml_attribute(xml, "height"), 0, 0));
    svg->page = fit_view(xml, &svg->size);
    Reader reader = {arena, file, error, affine_direction(affine_inverse(svg->page), svg->size)};
    survey(&reader, xml);
    if (array_count(reader.rules) > SVG_MAX_RULES)
        error_set(error, ERROR_LIMIT, file, 0, "has more than the limit of %d style rules",
                  SVG_MAX_RULES);
    else
        svg->root = read_node(&reader, xml, NULL, 0);
    shfree(reader.named);
    arrfree(reader.rules);
    arrfree(reader.steps);
    return svg->root ? svg : NULL;
}
