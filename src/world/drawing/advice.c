// A drawing may keep every rule, and still give a blank screen or a ship that is stuck.
#include "base/text.h"
#include "world/drawing/loader.h"

#include <string.h>

static const float DARK_PAINT = 0.1F, DARK_BACKDROP = 0.05F; // in sRGB, and in light

static bool is_bright(const SvgPaint *paint) {
    SrgbColor color = paint->color;
    return svg_paint_shows(paint) && color.r + color.g + color.b > DARK_PAINT;
}

// Black is what Inkscape's pen starts with.
static bool can_be_seen(const DrawingContent *content, const Art *art) {
    Color backdrop = content->rules.backdrop;
    list_each (part, *art)
        if (is_bright(&part->geo->style->fill) || is_bright(&part->geo->style->stroke))
            return true;
    return art->count > 0 && backdrop.r + backdrop.g + backdrop.b > DARK_BACKDROP;
}

void advise_on_hero(Loader *loader, const DrawingContent *content) {
    const Doodad *hero = content->hero;
    if (hero->shown && !can_be_seen(content, &hero->visual))
        loader_warning(loader, hero->shown, "cannot be seen in the dark; give it a bright stroke");
}

void advise_on_scenery(Loader *loader, const DrawingContent *content, const SvgNode *node) {
    size_t length = strlen(node->label);
    while (length > 0 && strchr("_- 0123456789", node->label[length - 1]))
        length--;
    const char *stem = text_from_span(loader->file.arena, (Span){node->label, length});
    list_each (doodad, content->doodads)
        if (text_equal(stem, doodad->name) || loader_is_slip(stem, doodad->name))
            loader_warning(loader, node,
                           "names no doodad, so it is drawn as it is; to place \"%s\", give it an "
                           "id such as \"%s_01\"",
                           doodad->name, doodad->name);
}

static void advise_on_zones(Loader *loader, const DrawingMap *map,
                            const SvgNode *const layers[LAYER_COUNT]) {
    static const char *const NAMES[] = {"spawn", "gravity_falloff"};
    const SvgNode *zones = layers[LAYER_ZONES], *spawn = svg_find(zones, "spawn");
    EACH_OF (name, NAMES, COUNT_OF(NAMES)) {
        for (MapLayer layer = 0; layer < LAYER_COUNT; layer++) {
            const SvgNode *stray = layers[layer] ? svg_find(layers[layer], *name) : NULL;
            if (stray && !svg_find(zones, *name))
                loader_warning(loader, stray, "is on the wrong layer; move it to \"Zones\"");
        }
    }
    if (drawing_room_at(map, box2_centre(map->spawn), 1) < 0)
        loader_warning(loader, spawn ? spawn : svg_find(zones, "bounds"), "%s",
                       spawn ? "is inside the ground; move it into the open"
                             : "would start the ship inside the ground; draw a small shape in the "
                               "open on this layer, with the id \"spawn\"");
}

void advise_on_map(Loader *loader, const DrawingContent *content, const DrawingMap *map,
                   const SvgNode *const layers[LAYER_COUNT]) {
    const SvgNode *root = loader->file.svg->root, *physical = layers[LAYER_PHYSICAL];
    advise_on_zones(loader, map, layers);
    if (!physical)
        loader_warning(loader, root,
                       "has no layer called \"Physical\", so nothing collides or falls; put the "
                       "ground on one");
    else if (!xml_attribute(physical->xml, "gravity"))
        loader_warning(loader, physical,
                       "is the layer \"Physical\", but has no `gravity`; add that attribute, with "
                       "about %s, or 0 for none",
                       map->shape == MAP_FLAT ? "25" : "35000000");
    if (physical && physical->first && map->ground.depth == 0 &&
        !can_be_seen(content, &map->visual))
        loader_warning(loader, layers[LAYER_VISUAL] ? layers[LAYER_VISUAL] : root,
                       "shows no ground; put a copy with a bright stroke on a layer called "
                       "\"Visual\"");
}
