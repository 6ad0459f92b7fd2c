#include "rom/link.h"

static const SchemaField LINK_FIELDS[] = {
    {FIELD(MapLink, map, TEXT), .refers = "maps", DEFAULT(""), .help = "Where it leads."},
    {FIELD(MapLink, entry, TEXT), DEFAULT(""), .help = "An entry or a zone there, to start at."},
    {FIELD(MapLink, label, TEXT), DEFAULT(""), .help = "Its prompt, such as \"Go down\"."},
    {FIELD(MapLink, round, BOOL), DEFAULT(false),
     .help = "As in an arcade: a new game each time, which ends back here and keeps a high score."},
};
const Schema MAP_LINK_SCHEMA = SCHEMA_OF(MapLink, LINK_FIELDS);
