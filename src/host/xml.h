// XML, parsed by the host's own parser into a tree of elements that lives in one arena.
#pragma once

#include "base/bytes.h"
#include "base/memory.h"

enum { XML_MAX_DEPTH = 128, XML_MAX_ELEMENTS = 500000 };

// A name in a namespace is the namespace's address, a space, and the name without its prefix.
typedef struct XmlAttribute {
    const char *name, *value;
} XmlAttribute;

typedef struct XmlElement XmlElement;

struct XmlElement {
    const char *name;
    const char *text; // what it holds, if it holds no elements; otherwise ""
    XmlAttribute *attributes;
    int attribute_count;
    int line; // from 1; 0 when unknown
    XmlElement *parent, *first, *next;
};

// `file` names it in errors. A file that declares entities is refused, since they can expand
// without limit.
const XmlElement *xml_parse(Arena *arena, Span text, const char *file, Error *error);
// NULL if it has none of that name.
const char *xml_attribute(const XmlElement *element, const char *name);
// Its name without the namespace.
const char *xml_tag(const XmlElement *element);
