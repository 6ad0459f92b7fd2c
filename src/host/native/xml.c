#include "base/containers.h"
#include "base/text.h"
#include "host/xml_tree.h"

#include <expat.h>

typedef struct Parse {
    XML_Parser parser;
    XmlTree tree;
    Buffer text;
    bool refused;
} Parse;

static int line_of(const Parse *parse) {
    return (int)XML_GetCurrentLineNumber(parse->parser);
}

static void stop(Parse *parse) {
    parse->refused = true;
    XML_StopParser(parse->parser, XML_FALSE);
}

static void on_open(void *context, const char *name, const char **pairs) {
    Parse *parse = context;
    int words = 0;
    while (pairs[words])
        words += 2;
    XmlElement *element = xml_tree_open(&parse->tree, name, words / 2, line_of(parse));
    if (!element) {
        stop(parse);
        return;
    }
    EACH_OF (attribute, element->attributes, element->attribute_count) {
        attribute->name = text_copy(parse->tree.arena, *pairs++);
        attribute->value = text_copy(parse->tree.arena, *pairs++);
    }
    parse->text.size = 0;
}

static void on_close(void *context, const char *name) {
    (void)name;
    Parse *parse = context;
    if (!parse->refused)
        xml_tree_close(&parse->tree, buffer_span(&parse->text));
}

static void on_text(void *context, const char *text, int size) {
    buffer_add(&((Parse *)context)->text, text, (size_t)size);
}

static void on_entity(void *context, const char *name, int is_parameter, const char *value,
                      int size, const char *base, const char *system, const char *public,
                      const char *notation) {
    (void)is_parameter, (void)value, (void)size, (void)base, (void)system, (void)public,
        (void)notation;
    Parse *parse = context;
    xml_tree_refuse_entity(&parse->tree, name, line_of(parse));
    stop(parse);
}

const XmlElement *xml_parse(Arena *arena, Span text, const char *file, Error *error) {
    Parse parse = {XML_ParserCreateNS(NULL, ' '), {arena, file, error}};
    XML_SetUserData(parse.parser, &parse);
    XML_SetElementHandler(parse.parser, on_open, on_close);
    XML_SetCharacterDataHandler(parse.parser, on_text);
    XML_SetEntityDeclHandler(parse.parser, on_entity);
    bool whole = XML_Parse(parse.parser, text.data, (int)text.size, XML_TRUE) == XML_STATUS_OK;
    if (!whole && !parse.refused) {
        enum XML_Error code = XML_GetErrorCode(parse.parser);
        bool is_cut = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN;
        error_set(error, ERROR_SYNTAX, file, line_of(&parse), "is not valid XML: %s%s",
                  XML_ErrorString(code), is_cut ? "; it is empty or cut short" : "");
    }
    XML_ParserFree(parse.parser);
    buffer_free(&parse.text);
    return whole ? parse.tree.root : NULL;
}
