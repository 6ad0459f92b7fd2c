// A map's layers and zones.
#include "base/text.h"
#include "world/drawing/loader.h"

static const double HOLO_OPACITY = 0.5, SMALLEST_BOUNDS = 20;
// With no `spawn`: down a flat map, and out from the middle of a round one.
static const double FLAT_SPAWN = 0.1, ROUND_SPAWN = 0.97;

static const char *const LAYER_NAMES[] = {"Zones", "Visual", "Physical", "Holo", "Objs", "Cosmos"};

static const SchemaField ZONE_FIELDS[] = {
    {FIELD(Zone, portal, BOOL), DEFAULT(false), .help = "Leads to the map that its id names."},
    {FIELD(Zone, kill, BOOL), DEFAULT(false), .help = "Destroys the ship."},
    {FIELD(Zone, dock, BOOL), DEFAULT(false), .help = "Refuels and repairs the ship."},
    {FIELD(Zone, gravity, NUMBER), WITHIN(-1e12, 1e12), DEFAULT(0),
     .help = "On the overworld it pulls by this over r squared, in units a tick squared."},
    {FIELD(Zone, needs, INT), WITHIN(0, 1000), DEFAULT(0),
     .help = "How many maps must be cleared before a portal opens."},
    {FIELD(Zone, title, TEXT), DEFAULT(""), .help = "What the overworld calls it."},
};
static const Schema ZONE_SCHEMA = SCHEMA_OF(Zone, ZONE_FIELDS);

typedef struct BoundsTraits {
    const char *camera, *title, *hint;
} BoundsTraits;

static const SchemaField BOUNDS_FIELDS[] = {
    {FIELD(BoundsTraits, camera, TEXT), DEFAULT(""),
     .help = "FIXED stops a round map's camera from turning."},
    {FIELD(BoundsTraits, title, TEXT), DEFAULT(""), .help = "The map's name for players."},
    {FIELD(BoundsTraits, hint, TEXT), DEFAULT(""), .help = "A line that is shown on arriving."},
};
static const Schema BOUNDS_SCHEMA = SCHEMA_OF(BoundsTraits, BOUNDS_FIELDS);

static bool names_layer(const char *name, MapLayer layer) {
    return text_equal(name, LAYER_NAMES[layer]) ||
           (layer == LAYER_OBJS && text_equal(name, "objs"));
}

typedef enum Likeness { LIKE_LABEL, LIKE_ID, LIKE_SLIP } Likeness;

// It looks inside plain groups, as when layers have been grouped, but not inside other layers.
static const SvgNode *search_layer(const SvgNode *parent, MapLayer layer, Likeness likeness) {
    svg_each_child (child, parent)
        if (child->is_group &&
            (likeness == LIKE_SLIP
                 ? (child->is_layer || !parent->parent) &&
                       loader_is_slip(child->label, LAYER_NAMES[layer])
                 : names_layer(likeness == LIKE_ID ? child->id : child->label, layer)))
            return child;
    svg_each_child (child, parent) {
        const SvgNode *found = child->is_layer ? NULL : search_layer(child, layer, likeness);
        if (found)
            return found;
    }
    return NULL;
}

static const SvgNode *find_layer(Loader *loader, MapLayer layer) {
    for (Likeness likeness = LIKE_LABEL; likeness <= LIKE_SLIP; likeness++) {
        const SvgNode *found = search_layer(loader->file.svg->root, layer, likeness);
        if (!found)
            continue;
        if (likeness == LIKE_SLIP)
            loader_error(loader, found, "is a layer called \"%s\", which must be spelt \"%s\"",
                         found->label, LAYER_NAMES[layer]);
        for (const SvgNode *twin = found->next; twin; twin = twin->next)
            if (names_layer(twin->label, layer))
                loader_warning(loader, twin, "is a second layer called \"%s\", so it is skipped",
                               twin->label);
        svg_check(loader->problems, loader->file.svg, found);
        return found;
    }
    return NULL;
}

// Inkscape turns a circle or a rectangle into a path when it is asked to. A group or a clone has
// the shape of its first geo.
static bool is_round(const SvgNode *geo) {
    while (geo->first)
        geo = geo->first;
    const char *tag = xml_tag(geo->xml);
    return text_equal(tag, "circle") || text_equal(tag, "ellipse") ||
           (!text_equal(tag, "rect") && geo->path.count > 1 &&
            geo->path.items[1].verb == PATH_CURVE);
}

static void read_bounds(Loader *loader, const SvgNode *bounds, DrawingMap *map) {
    BoundsTraits traits = {"", "", ""};
    loader_attributes(loader, bounds, &BOUNDS_SCHEMA, &traits);
    if (loader_is_slip(traits.camera, "FIXED"))
        loader_error(loader, bounds, "has camera=\"%s\", which must be spelt \"FIXED\"",
                     traits.camera);
    map->fixed_camera = text_equal(traits.camera, "FIXED");
    map->title = traits.title;
    map->hint = traits.hint;
    map->bounds = svg_bounds(bounds);
    if (map->shape != MAP_OVERWORLD)
        map->shape = is_round(bounds) ? MAP_ROUND : MAP_FLAT;
    Vec2 size = box2_size(map->bounds);
    if (!(maths_min(size.x, size.y) >= SMALLEST_BOUNDS))
        loader_error(loader, bounds, "must be a rectangle or a circle at least %.0f units across",
                     SMALLEST_BOUNDS);
    else if (map->shape == MAP_ROUND && vec2_length(box2_centre(map->bounds)) > size.x / 20)
        loader_warning(loader, bounds,
                       "is not centred on 0, 0, which is what a round map's gravity pulls toward");
}

static void check_portal(Loader *loader, const SvgNode *node, Zone *zone) {
    Error missing;
    if (zone->portal &&
        !maps_require(loader->world->rom, &loader->world->maps, zone->id, &missing)) {
        loader_warning(loader, node, "is a portal that leads nowhere: the game %s",
                       missing.message);
        zone->portal = false;
    }
}

static void add_zone(Loader *loader, const SvgNode *node, Box2 box, bool round, Zone **zones) {
    Zone zone = {node->id, box, round, .title = ""};
    loader_attributes(loader, node, &ZONE_SCHEMA, &zone);
    check_portal(loader, node, &zone);
    if (!box2_is_empty(box))
        arrput(*zones, zone);
}

static void report_no_bounds(Loader *loader, const SvgNode *layer) {
    const SvgNode *root = loader->file.svg->root, *stray = svg_find(root, "bounds");
    if (layer && stray)
        loader_error(loader, stray, "is on the wrong layer; move it to \"Zones\"");
    else if (layer)
        loader_error(loader, layer,
                     "is the layer \"Zones\", but has no `bounds`: draw a rectangle or a circle "
                     "round the map on it, and give it that id");
    else if (stray)
        loader_error(loader, stray,
                     "must be on a layer called \"Zones\". If this was saved as plain SVG, which "
                     "drops the names of layers, save it as Inkscape SVG");
    else
        loader_error(loader, root,
                     "has no layer called \"Zones\", with the map's `bounds` on it, nor an "
                     "overworld's \"Cosmos\". If it is not a map, move it to a folder such as art");
}

static Vec2 usual_spawn(const DrawingMap *map) {
    Vec2 middle = box2_centre(map->bounds), size = box2_size(map->bounds);
    return vec2(middle.x, map->shape == MAP_ROUND ? middle.y - ROUND_SPAWN * size.y / 2
                                                  : map->bounds.low.y + FLAT_SPAWN * size.y);
}

static void read_zones(Loader *loader, const SvgNode *layer, DrawingMap *map, Zone **zones) {
    const SvgNode *bounds = layer ? loader_find(loader, layer, "bounds") : NULL;
    if (bounds)
        read_bounds(loader, bounds, map);
    else if (map->shape != MAP_OVERWORLD)
        report_no_bounds(loader, layer);
    if (!layer)
        return;
    const SvgNode *falloff = loader_find(loader, layer, "gravity_falloff");
    const SvgNode *spawn = loader_find(loader, layer, "spawn");
    if (falloff)
        map->falloff = svg_bounds(falloff);
    if (spawn) {
        map->spawn = svg_bounds(spawn);
        map->round_spawn = is_round(spawn);
    }
    if (box2_is_empty(map->spawn))
        map->spawn = box2_around(usual_spawn(map), 0);
    else if (bounds && drawing_is_out_of_bounds(map, box2_centre(map->spawn)))
        loader_error(loader, spawn, "is outside the map's bounds; move it inside them");
    svg_each_within (node, layer)
        if (!node->is_group && node != bounds && node != falloff && node != spawn)
            add_zone(loader, node, svg_bounds(node), is_round(node), zones);
}

static void read_cosmos(Loader *loader, const SvgNode *layer, DrawingMap *map, Zone **zones,
                        ArtPart **art) {
    const SvgNode *base = loader_find(loader, layer, "BASE");
    if (!base || box2_is_empty(svg_bounds(base)))
        loader_error(loader, layer, "has nothing with the id \"BASE\", where play starts");
    svg_each_child (child, layer) {
        const SvgNode *hit = child;
        bool plays = false; // unless it has cells that somebody numbered
        svg_each_child (cell, child) {
            hit = loader_cell_index(cell->id) == 0 ? cell : hit;
            plays |= hit != child || !loader_is_unnamed(cell);
        }
        Box2 box = svg_bounds(hit);
        if (!box2_is_empty(box))
            box = box2_around(box2_centre(box), maths_max(box2_size(box).x, box2_size(box).y) / 2);
        add_zone(loader, child, box, true, zones);
        loader_add_art(loader, child, plays, layer->opacity, art);
        if (child == base)
            base = hit;
    }
    if (base)
        map->spawn = box2_around(box2_centre(svg_bounds(base)), 0);
}

static void read_layers(Loader *loader, const DrawingContent *content, DrawingMap *map) {
    int errors_before = loader->problems->error_count;
    const SvgNode *layers[LAYER_COUNT];
    for (MapLayer layer = 0; layer < LAYER_COUNT; layer++)
        layers[layer] = find_layer(loader, layer);
    map->shape = layers[LAYER_COSMOS] ? MAP_OVERWORLD : MAP_FLAT;
    Zone *zones = NULL;
    ArtPart *art = NULL;
    read_zones(loader, layers[LAYER_ZONES], map, &zones);
    if (layers[LAYER_VISUAL])
        loader_add_art(loader, layers[LAYER_VISUAL], false, 1, &art);
    if (layers[LAYER_COSMOS])
        read_cosmos(loader, layers[LAYER_COSMOS], map, &zones, &art);
    drawing_map_read_ground(loader, layers[LAYER_PHYSICAL], map);
    drawing_map_drop_tracings(map, &art);
    drawing_map_read_objects(loader, content, layers[LAYER_OBJS], map, &art);
    map->holo = loader_art(loader, layers[LAYER_HOLO], false, HOLO_OPACITY);
    list_take(map->visual, loader->file.arena, art);
    list_take(map->zones, loader->file.arena, zones);
    if (loader->problems->error_count == errors_before && map->shape != MAP_OVERWORLD)
        advise_on_map(loader, content, map, layers);
}

bool drawing_map_read(const WorldContent *world, const DrawingContent *content, Problems *problems,
                      const char *file, DrawingMap *map) {
    int errors_before = problems->error_count;
    Loader loader;
    bool opened = loader_open(&loader, world, problems, file);
    *map = (DrawingMap){loader.file,          .title = "",           .hint = "",
                        .bounds = BOX2_EMPTY, .falloff = BOX2_EMPTY, .spawn = BOX2_EMPTY};
    if (opened)
        read_layers(&loader, content, map);
    loader_close(&loader);
    return problems->error_count == errors_before;
}
