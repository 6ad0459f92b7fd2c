#include "base/containers.h"
#include "base/text.h"
#include "host/web/bridge.h"
#include "host/xml_tree.h"

static int take_number(void) {
    double number = 0;
    js_json_next(&number);
    return (int)number;
}

static const char *take_text(Arena *arena) {
    take_number();
    return bridge_reply_text(arena);
}

static bool take_element(XmlTree *tree, Arena *scratch) {
    const char *name = take_text(scratch);
    int line = take_number();
    XmlElement *element = xml_tree_open(tree, name, take_number(), line);
    if (!element)
        return false;
    EACH_OF (attribute, element->attributes, element->attribute_count) {
        attribute->name = take_text(tree->arena);
        attribute->value = take_text(tree->arena);
    }
    const char *text = take_text(scratch);
    for (int children = take_number(); children > 0; children--)
        if (!take_element(tree, scratch))
            return false;
    xml_tree_close(tree, span_of_text(text));
    return true;
}

const XmlElement *xml_parse(Arena *arena, Span text, const char *file, Error *error) {
    Arena scratch = {0};
    XmlTree tree = {arena, file, error};
    int line = 0;
    bool whole = false;
    if (js_xml_find_entity(text.data, text.size, &line))
        xml_tree_refuse_entity(&tree, bridge_reply_text(&scratch), line);
    else if (!js_xml_parse(text.data, text.size, &line))
        error_set(error, ERROR_SYNTAX, file, line, "is not valid XML: %s",
                  bridge_reply_text(&scratch));
    else
        whole = take_element(&tree, &scratch);
    arena_free(&scratch);
    return whole ? tree.root : NULL;
}
