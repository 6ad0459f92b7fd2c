// A way from one map to another, of any kind, as a ROM's files give it.
#pragma once

#include "rom/schema.h"

typedef struct MapLink {
    const char *map; // "" or NULL for no link
    const char *entry, *label;
    bool round;
} MapLink;

extern const Schema MAP_LINK_SCHEMA;

static inline bool map_link_exists(const MapLink *link) {
    return link->map && link->map[0];
}
