// A map's Physical and Objs layers.
#include "base/random.h"
#include "base/text.h"
#include "field/extrusion.h"
#include "rom/svg/stroke.h"
#include "world/drawing/loader.h"

#include <string.h>
#include <strings.h>

enum { MOST_PLACEMENTS = 5000, MOST_SEGMENTS = 2000000, MOST_CELLS_ACROSS = 2048 };

static const SrgbColor USUAL_ROCK = {0.55F, 0.5F, 0.47F, 1};
static const double USUAL_DEPTH = 90, SHALLOWEST_CELLS = 5, TRACING_SLACK = 0.5;

static const SchemaField GROUND_FIELDS[] = {
    {FIELD(GroundTraits, diggable, BOOL), DEFAULT(false),
     .help = "Shots carve it. A geo or a group may say otherwise."},
    {FIELD(GroundTraits, gravity, NUMBER), WITHIN(-1e15, 1e15), DEFAULT(0), .help = "The map's G."},
    {FIELD(GroundTraits, depth, NUMBER), WITHIN(0, 10000), DEFAULT(0),
     .help = "How far back it is extruded; 0 leaves the map flat."},
    {FIELD(GroundTraits, voxel, NUMBER), WITHIN(1, 1000), DEFAULT(7),
     .help = "The size of the smallest detail of extruded ground."},
    {FIELD(GroundTraits, dig_radius, NUMBER), WITHIN(1, 1000), DEFAULT(22),
     .help = "Of the hole that a shot makes."},
};
static const Schema GROUND_SCHEMA = SCHEMA_OF(GroundTraits, GROUND_FIELDS);
static const Schema PIECE_SCHEMA = {sizeof(GroundTraits), GROUND_FIELDS, 1};
static const Schema LAYER_SCHEMA = {sizeof(GroundTraits), GROUND_FIELDS + 1,
                                    COUNT_OF(GROUND_FIELDS) - 1};

typedef struct Quarry {
    OutlinesDraft drafts[GROUND_PARTS];
    SrgbColor *paints; // stb_ds array
} Quarry;

// SVG's own black means that nobody chose a colour.
static uint16_t paint_of(Quarry *quarry, const SvgNode *geo) {
    SrgbColor color = geo->style->fill.color;
    color = color.a > 0 && color.r + color.g + color.b > 0 ? color : USUAL_ROCK;
    array_each (paint, quarry->paints)
        if (paint->r == color.r && paint->g == color.g && paint->b == color.b)
            return (uint16_t)(paint - quarry->paints);
    if (array_count(quarry->paints) <= PAINT_SLOT_MASK)
        arrput(quarry->paints, color);
    return (uint16_t)(array_count(quarry->paints) - 1);
}

static bool add_ground(Loader *loader, const SvgNode *node, GroundTraits traits, Quarry *quarry) {
    loader_attributes(loader, node, &PIECE_SCHEMA, &traits);
    if (node->path.count > 0) {
        svg_fill_contours(node, AFFINE_IDENTITY, PHYSICAL_TOLERANCE, &loader->contours);
        // A bare segment is too thin for a lattice.
        bool loose = traits.diggable && array_count(loader->contours.points) > 2;
        OutlinesDraft *draft = &quarry->drafts[loose ? GROUND_LOOSE : GROUND_FIRM];
        outlines_add(draft, &loader->contours, node->style->even_odd, paint_of(quarry, node));
        if (array_count(draft->segments) > MOST_SEGMENTS) {
            loader_error(loader, node, "takes the map past the limit of %d segments",
                         MOST_SEGMENTS);
            return false;
        }
    }
    svg_each_child (child, node)
        if (!add_ground(loader, child, traits, quarry))
            return false;
    return true;
}

// A map that wraps must be a whole number of voxels wide, for its two edges to meet.
static void fit_lattice(GroundTraits *ground, Vec2 size, double wrap) {
    ground->voxel = maths_max(maths_max(ground->voxel, ground->depth / EXTRUSION_DEEPEST),
                              maths_max(size.x, size.y) / MOST_CELLS_ACROSS);
    if (wrap > 0)
        ground->voxel = wrap / maths_max(floor(wrap / ground->voxel), 1);
    if (ground->depth > 0)
        ground->depth = maths_clamp(ground->depth, SHALLOWEST_CELLS * ground->voxel,
                                    EXTRUSION_DEEPEST * ground->voxel);
    ground->dig_radius = maths_min(ground->dig_radius, CHUNK_CELLS * ground->voxel);
}

static uint64_t hash_numbers(uint64_t hash, double a, double b) {
    return hash_bytes(hash, (const double[]){a, b}, 2 * sizeof(double));
}

void drawing_map_read_ground(Loader *loader, const SvgNode *layer, DrawingMap *map) {
    GroundTraits *ground = &map->ground;
    schema_defaults(&GROUND_SCHEMA, ground);
    if (!layer)
        return;
    loader_attributes(loader, layer, &GROUND_SCHEMA, ground);
    Quarry quarry = {0};
    add_ground(loader, layer, *ground, &quarry);
    loader_warn_of_strays(loader, layer, &LAYER_SCHEMA, "the Physical layer itself");
    array_each (segment, quarry.drafts[GROUND_LOOSE].segments)
        map->loose_hash = hash_numbers(map->loose_hash, segment->from.x, segment->from.y);
    Box2 all = {0};
    for (GroundPart part = 0; part < GROUND_PARTS; part++) {
        if (quarry.drafts[part].segments) {
            map->outlines[part] =
                outlines_build(&quarry.drafts[part], drawing_wrap(map), loader->file.arena);
            all = box2_union(all, outlines_bounds(map->outlines[part]));
        }
    }
    list_take(map->paints, loader->file.arena, quarry.paints);
    if (map->outlines[GROUND_LOOSE] && ground->depth == 0)
        ground->depth = USUAL_DEPTH;
    fit_lattice(ground, box2_size(all), drawing_wrap(map));
    map->loose_hash = hash_numbers(map->loose_hash, ground->voxel, ground->depth);
}

static bool traces_ground(const DrawingMap *map, const SvgNode *geo) {
    Vec3 *corners = NULL, slack = vec3(TRACING_SLACK, TRACING_SLACK, 0);
    bool traces = true;
    for (int i = 0; traces && i < geo->path.count; i++) {
        Vec3 at = vec3_of_vec2(affine_point(geo->transform, geo->path.items[i].to));
        array_clear(corners);
        for (GroundPart part = 0; part < GROUND_PARTS; part++)
            if (map->outlines[part])
                OUTLINE_QUERIES.corners((void *)map->outlines[part], vec3_sub(at, slack),
                                        vec3_add(at, slack), &corners);
        traces = array_count(corners) > 0;
    }
    arrfree(corners);
    return traces;
}

// A flat copy of ground that has depth would hide it, and all that is dug in it.
void drawing_map_drop_tracings(const DrawingMap *map, ArtPart **scenery) {
    int kept = 0;
    array_each (part, *scenery)
        if (map->ground.depth == 0 || !traces_ground(map, part->geo))
            (*scenery)[kept++] = *part;
    if (*scenery)
        arrsetlen(*scenery, (size_t)kept);
}

// A name may be followed by "_01", and by the "-5" that Inkscape gives a copy.
static bool is_named(const char *id, const char *name,
                     int (*compare)(const char *, const char *, size_t)) {
    size_t length = strlen(name);
    if (length == 0 || compare(id, name, length) != 0)
        return false;
    const char *suffix = id + length;
    return strchr("_-", *suffix) && !suffix[strspn(suffix, "_-0123456789")];
}

static const Doodad *doodad_placed_by(Loader *loader, const DrawingContent *content,
                                      const SvgNode *node) {
    const Doodad *best = NULL, *slip = NULL;
    list_each (doodad, content->doodads) {
        if (is_named(node->id, doodad->name, strncmp) ||
            is_named(node->label, doodad->name, strncmp))
            best = !best || strlen(doodad->name) > strlen(best->name) ? doodad : best;
        else if (is_named(node->id, doodad->name, strncasecmp))
            slip = doodad;
    }
    if (slip && !best)
        loader_error(loader, node, "must be spelt \"%s\" to place that doodad", slip->name);
    else if (!best)
        advise_on_scenery(loader, content, node);
    return best;
}

static bool holds_doodads(const DrawingContent *content, const SvgNode *group) {
    svg_each_within (node, group)
        list_each (doodad, content->doodads)
            if (is_named(node->id, doodad->name, strncasecmp) ||
                is_named(node->label, doodad->name, strncmp))
                return true;
    return false;
}

// What is in a clone has its original's id, so the clone's own goes before that.
static const char *unique_id(Arena *arena, const SvgNode *node) {
    const char *id = node->id;
    for (node = node->parent; node; node = node->parent)
        if (text_equal(xml_tag(node->xml), "use"))
            id = text_format(arena, "%s/%s", node->id, id);
    return id;
}

static MapDoodad place(Loader *loader, const DrawingMap *map, const Doodad *doodad,
                       const SvgNode *node) {
    MapDoodad placed = {unique_id(loader->file.arena, node), doodad, box2_centre(svg_bounds(node)),
                        .traits = doodad->traits};
    Vec2 down = vec2_unit(node->transform.y);
    placed.angle = down.y < 1 ? maths_atan2(-down.x, down.y) : drawing_upright(map, placed.at);
    loader_attributes(loader, node, &TRAITS_SCHEMA, &placed.traits);
    return placed;
}

static void add_objects(Loader *loader, const DrawingContent *content, const SvgNode *group,
                        const DrawingMap *map, MapDoodad **placements, ArtPart **scenery) {
    svg_each_child (node, group) {
        const Doodad *doodad = doodad_placed_by(loader, content, node);
        if (doodad && !box2_is_empty(svg_bounds(node)))
            arrput(*placements, place(loader, map, doodad, node));
        else if (node->is_group && holds_doodads(content, node))
            add_objects(loader, content, node, map, placements, scenery);
        else if (!node->hidden)
            loader_add_art(loader, node, false, 1, scenery);
    }
}

void drawing_map_read_objects(Loader *loader, const DrawingContent *content, const SvgNode *layer,
                              DrawingMap *map, ArtPart **scenery) {
    if (!layer)
        return;
    MapDoodad *placements = NULL;
    add_objects(loader, content, layer, map, &placements, scenery);
    list_take(map->placements, loader->file.arena, placements);
    if (map->placements.count > MOST_PLACEMENTS)
        loader_error(loader, layer, "places more than the limit of %d doodads", MOST_PLACEMENTS);
    list_each (placed, map->placements)
        map->reactors += placed->doodad->kind == DOODAD_REACTOR;
}
