#include "base/containers.h"
#include "base/text.h"
#include "host/xml_tree.h"

#include <string.h>

const char *xml_attribute(const XmlElement *element, const char *name) {
    EACH_OF (attribute, element->attributes, element->attribute_count)
        if (attribute->name[0] == name[0] && text_equal(attribute->name, name))
            return attribute->value;
    return NULL;
}

const char *xml_tag(const XmlElement *element) {
    const char *space = strrchr(element->name, ' ');
    return space ? space + 1 : element->name;
}

XmlElement *xml_tree_open(XmlTree *tree, const char *name, int attribute_count, int line) {
    if (++tree->depth > XML_MAX_DEPTH) {
        error_set(tree->error, ERROR_LIMIT, tree->file, line,
                  "nests deeper than the limit of %d levels", XML_MAX_DEPTH);
        return NULL;
    }
    if (++tree->count > XML_MAX_ELEMENTS) {
        error_set(tree->error, ERROR_LIMIT, tree->file, line,
                  "has more than the limit of %d elements", XML_MAX_ELEMENTS);
        return NULL;
    }
    XmlElement *element = ARENA_NEW(tree->arena, XmlElement, 1);
    *element = (XmlElement){text_copy(tree->arena, name),
                            "",
                            ARENA_NEW(tree->arena, XmlAttribute, attribute_count),
                            attribute_count,
                            line,
                            tree->open};
    if (tree->last_closed)
        tree->last_closed->next = element;
    else if (tree->open)
        tree->open->first = element;
    else
        tree->root = element;
    tree->last_closed = NULL;
    return tree->open = element;
}

void xml_tree_close(XmlTree *tree, Span text) {
    if (!tree->open->first && text.size > 0)
        tree->open->text = text_from_span(tree->arena, text);
    tree->last_closed = tree->open;
    tree->open = tree->open->parent;
    tree->depth--;
}

bool xml_tree_refuse_entity(XmlTree *tree, const char *name, int line) {
    return error_set(tree->error, ERROR_LIMIT, tree->file, line,
                     "declares the XML entity \"%s\", and entities are not expanded; write its "
                     "text in its place, or save the file again from Inkscape",
                     name);
}
