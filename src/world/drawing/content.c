#include "world/drawing/loader.h"

#include <strings.h>

static const SchemaField RULES_FIELDS[] = {
    {FIELD(DrawingRules, lives, INT), WITHIN(0, 99), DEFAULT(0),
     .help = "How many ships the player has; 0 is no end of them."},
    {FIELD(DrawingRules, ship_waits, BOOL), DEFAULT(false),
     .help = "A ship that has just come hangs still, and shielded, until it is first flown."},
    {FIELD(DrawingRules, escape_score, INT), WITHIN(0, 1e6), DEFAULT(100),
     .help = "For each second of a countdown that is left on escaping."},
    {FIELD(DrawingRules, overworld_turn, NUMBER), WITHIN(0.001, 1), DEFAULT(0.1),
     .help = "Radians a tick."},
    {FIELD(DrawingRules, overworld_thrust, NUMBER), WITHIN(0.001, 10), DEFAULT(0.0625),
     .help = "Units a tick, gained each tick."},
    {FIELD(DrawingRules, overworld_drag, NUMBER), WITHIN(0, 10), DEFAULT(0),
     .help = "The share of its speed that the ship loses in a second there."},
    {FIELD(DrawingRules, view_height, NUMBER), WITHIN(50, 100000), DEFAULT(720),
     .help = "Units from the top of the picture to its bottom, before zooming."},
    {FIELD(DrawingRules, glow, NUMBER), WITHIN(0, 2), DEFAULT(1),
     .help = "How much light spills from strokes."},
    {FIELD(DrawingRules, backdrop, COLOR), DEFAULT("#04050a"), .help = "Behind everything."},
    {FIELD(DrawingRules, stars, BOOL), DEFAULT(false), .help = "Scatters stars over the backdrop."},
    {FIELD(DrawingRules, won, TEXT), DEFAULT("Every reactor is destroyed."),
     .help = "The words of the ending."},
    {FIELD(DrawingRules, lost, TEXT), DEFAULT("Your last ship is gone."),
     .help = "The words when lives run out."},
};
const Schema DRAWING_RULES_SCHEMA = SCHEMA_OF(DrawingRules, RULES_FIELDS);

void drawing_content_read(WorldContent *content) {
    Rom *rom = content->rom;
    DrawingContent *drawings = ARENA_NEW(&rom->arena, DrawingContent, 1);
    content->drawings = drawings;
    rom_read(rom, "config/drawings.json", &DRAWING_RULES_SCHEMA, &drawings->rules);
    drawing_doodads_read(content, &rom->problems, drawings);
    list_each (entry, content->maps) {
        if (entry->kind == &DRAWING_KIND) {
            entry->checked = ARENA_NEW(&rom->arena, DrawingMap, 1);
            drawing_map_read(content, drawings, &rom->problems, entry->file, entry->checked);
        }
    }
}

const MapEntry *drawing_overworld(const WorldContent *content) {
    const MapEntry *found = NULL;
    list_each (entry, content->maps)
        if (entry->kind == &DRAWING_KIND &&
            ((const DrawingMap *)entry->checked)->shape == MAP_OVERWORLD &&
            (!found || strcasecmp(entry->name, "SPACE") == 0))
            found = entry;
    return found;
}

double drawing_wrap(const DrawingMap *map) {
    return map->shape == MAP_FLAT ? box2_size(map->bounds).x : 0;
}

double drawing_room_at(const DrawingMap *map, Vec2 at, double reach) {
    double room = reach;
    for (GroundPart part = 0; part < GROUND_PARTS; part++)
        if (map->outlines[part])
            room = maths_min(room, outlines_nearest_copy(map->outlines[part], at, reach).distance);
    return room;
}

bool drawing_is_out_of_bounds(const DrawingMap *map, Vec2 at) {
    if (map->shape == MAP_FLAT)
        return at.y < map->bounds.low.y || at.y > map->bounds.high.y;
    return map->shape == MAP_ROUND &&
           vec2_distance(at, box2_centre(map->bounds)) > box2_size(map->bounds).x / 2;
}

double drawing_upright(const DrawingMap *map, Vec2 at) {
    return map->shape == MAP_ROUND && vec2_length(at) > 1 ? maths_atan2(at.x, -at.y) : 0;
}

// Toward the origin, by the inverse square outside `core` and in proportion inside it.
static Vec2 pull(double strength, Vec2 at, double core) {
    double apart = maths_max(vec2_length(at), maths_max(core, 1));
    return vec2_scale(at, -strength / (apart * apart * apart));
}

Vec2 drawing_gravity(const DrawingMap *map, Vec2 at) {
    double strength = map->ground.gravity * DRAWING_SECONDS * DRAWING_SECONDS;
    Vec2 falloff = box2_is_empty(map->falloff) ? vec2(0, 0) : box2_size(map->falloff);
    if (map->shape == MAP_ROUND)
        return pull(strength, at, falloff.x / 2);
    if (map->shape == MAP_FLAT) {
        double t = falloff.y > 0 ? maths_clamp((at.y - map->falloff.low.y) / falloff.y, 0, 1) : 1;
        return vec2(0, strength * (t < 0.5 ? 2 * t * t : 1 - 2 * (1 - t) * (1 - t)));
    }
    Vec2 sum = {0};
    list_each (zone, map->zones)
        sum = vec2_add(sum, pull(zone->gravity * TICKS_PER_SECOND * TICKS_PER_SECOND,
                                 vec2_sub(at, box2_centre(zone->box)), box2_size(zone->box).x / 2));
    return sum;
}
