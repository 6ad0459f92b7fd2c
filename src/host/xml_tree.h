// Builds the tree as each host's parser walks a file, and holds it to the limits.
#pragma once

#include "host/xml.h"

// Set the first three. Each call that returns NULL or false has filled in the error.
typedef struct XmlTree {
    Arena *arena;
    const char *file;
    Error *error;
    XmlElement *root, *open, *last_closed;
    int depth, count;
} XmlTree;

// The caller fills in its attributes.
XmlElement *xml_tree_open(XmlTree *tree, const char *name, int attribute_count, int line);
void xml_tree_close(XmlTree *tree, Span text);
bool xml_tree_refuse_entity(XmlTree *tree, const char *name, int line);
