#include "rom/svg/svg.h"

#include "base/text.h"

#include <string.h>

const char *svg_link_file(Arena *arena, const char *link, const char **name) {
    const char *mark = strstr(text_lower(arena, link), ".svg#");
    *name = mark ? link + strlen(link) - strlen(mark) + strlen(".svg#") : NULL;
    return *name ? text_from_span(arena, (Span){link, (size_t)(*name - 1 - link)}) : link;
}

const SvgNode *svg_next_within(const SvgNode *node, const SvgNode *top) {
    if (node->first)
        return node->first;
    while (node != top && !node->next)
        node = node->parent;
    return node == top ? NULL : node->next;
}

static bool is_in_clone(const SvgNode *node, const SvgNode *top) {
    for (; node != top; node = node->parent)
        if (node->parent->xml != node->xml->parent)
            return true;
    return false;
}

const SvgNode *svg_find(const SvgNode *top, const char *name) {
    const SvgNode *next_best = NULL;
    svg_each_within (node, top) {
        bool has_id = text_equal(node->id, name);
        if (has_id && !is_in_clone(node, top))
            return node;
        if (!next_best && (has_id || text_equal(node->label, name)))
            next_best = node;
    }
    return next_best;
}

const SvgNode *svg_pick(const Svg *svg, const char *name, Error *error) {
    Arena scratch = {0};
    const SvgNode *found = svg_find(svg->root, name);
    if (found) {
        const SvgNode *visual = svg_find(found, text_format(&scratch, "%s:visual", name));
        found = visual ? visual : found;
    } else {
        NearMatch near = {.typed = name};
        svg_each_within (node, svg->root)
            if (node->id[0])
                near_match_offer(&near, node->id);
        error_set(error, ERROR_MISSING, svg->file, 0, "has nothing with the id \"%s\"%s", name,
                  near_match_hint(&scratch, &near));
    }
    arena_free(&scratch);
    return found;
}

Box2 svg_bounds(const SvgNode *node) {
    Box2 box = BOX2_EMPTY;
    svg_each_within (each, node)
        box = box2_union(box, path_bounds(each->path, each->transform));
    return box;
}

Box2 svg_painted_bounds(const SvgNode *top, Affine view, double reach) {
    Box2 box = BOX2_EMPTY;
    svg_each_within (node, top) {
        Affine whole = affine_multiply(view, node->transform);
        double pen = svg_has_stroke(node->style) ? node->style->width * affine_stretch(whole) : 0;
        box = box2_union(box, box2_grow(path_bounds(node->path, whole), pen * reach));
    }
    return box;
}

void svg_report(Problems *problems, ProblemLevel level, const Svg *svg, const SvgNode *node,
                const char *format, ...) {
    Arena scratch = {0};
    va_list arguments;
    va_start(arguments, format);
    const char *words = text_vformat(&scratch, format, arguments);
    va_end(arguments);
    const char *id = node->id[0] ? text_format(&scratch, " id=\"%s\"", node->id) : "";
    Error error;
    error_set(&error, ERROR_CONTENT, svg->file, node->xml->line, "<%s%s> %s", xml_tag(node->xml),
              id, words);
    (level == PROBLEM_ERROR ? problems_add_error : problems_add_warning)(problems, &error);
    arena_free(&scratch);
}

void svg_check(Problems *problems, const Svg *svg, const SvgNode *node) {
    svg_each_within (each, node)
        if (each->fault)
            svg_report(problems, each->fault_level, svg, each, "%s", each->fault);
}
