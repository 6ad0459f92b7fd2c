// Doodads.svg.
#include "base/text.h"
#include "host/json.h"
#include "rom/svg/stroke.h"
#include "world/drawing/loader.h"

#include <string.h>

enum { MOST_DOODADS = 1000, MOST_PIECES = 256, MATERIAL_FIELDS = 4 };

static const char IN_MAPS[] = "maps/" DOODADS_FILE;

const char *const DOODAD_CLASS_NAMES[] = {"ship",        "rock",    "building", "bullet",  "fuel",
                                          "repair_pack", "powerUp", "turret",   "reactor", NULL};
static const char *const BEHAVIORS[] = {"static", "dynamic", "kinematic", NULL};

// The first MATERIAL_FIELDS may also be set on a physical geo.
static const SchemaField TRAITS_FIELDS[] = {
    {FIELD(Traits, density, NUMBER), WITHIN(0, 1e6), DEFAULT(0.02), .help = "Mass per unit area."},
    {FIELD(Traits, friction, NUMBER), WITHIN(0, 100), DEFAULT(0.7), .help = "Its grip."},
    {FIELD(Traits, elasticity, NUMBER), WITHIN(0, 2), DEFAULT(0.35),
     .help = "The share of its speed that it bounces with."},
    {FIELD(Traits, behavior, CHOICE), .choices = BEHAVIORS, DEFAULT("static"),
     .help = "Whether it stands, falls, or turns by its `spin` whatever is in the way."},
    {FIELD(Traits, thrust, NUMBER), WITHIN(0, 1e12), DEFAULT(200000),
     .help = "180 times a ship's force."},
    {FIELD(Traits, turn_speed, NUMBER), WITHIN(0, 5000), DEFAULT(275),
     .help = "180 times a ship's spin, in radians a drawing second."},
    {FIELD(Traits, fuel_max, NUMBER), WITHIN(-1e12, 1e12), DEFAULT(0),
     .help = "A ship's tank; 0 or less is unlimited."},
    {FIELD(Traits, fuel_consumption, NUMBER), WITHIN(0, 1e12), DEFAULT(0.25),
     .help = "Each second of thrust."},
    {FIELD(Traits, hull_max, NUMBER), WITHIN(0, 1e12), DEFAULT(100),
     .help = "The damage that destroys it; with 0 nothing does."},
    {FIELD(Traits, reload, NUMBER), WITHIN(0.02, 1000), DEFAULT(0.25),
     .help = "Seconds between shots."},
    {FIELD(Traits, shot_speed, NUMBER), WITHIN(1, 10000), DEFAULT(600), .help = "Units a second."},
    {FIELD(Traits, damage, NUMBER), WITHIN(0, 1e12), DEFAULT(25), .help = "Of each shot."},
    {FIELD(Traits, range, NUMBER), WITHIN(1, 10000), DEFAULT(600), .help = "How far it shoots."},
    {FIELD(Traits, bullet, TEXT), DEFAULT(""), .help = "The doodad that its shots look like."},
    {FIELD(Traits, amount, NUMBER), WITHIN(0, 1e12), DEFAULT(0),
     .help = "The fuel or hull that it gives; 0 fills the ship up."},
    {FIELD(Traits, countdown, NUMBER), WITHIN(0, 3600), DEFAULT(0),
     .help = "Seconds to escape in once a reactor is destroyed; 0 is no hurry."},
    {FIELD(Traits, spin, NUMBER), WITHIN(-3600, 3600), DEFAULT(0),
     .help = "Degrees a second, clockwise."},
    {FIELD(Traits, depth, NUMBER), WITHIN(0, 10000), DEFAULT(0),
     .help = "How thick it is in a map with depth; 0 leaves it flat."},
    {FIELD(Traits, score, INT), WITHIN(0, 1e6), DEFAULT(0),
     .help = "For destroying or collecting it."},
};
const Schema TRAITS_SCHEMA = SCHEMA_OF(Traits, TRAITS_FIELDS);
static const Schema PIECE_SCHEMA = {sizeof(Traits), TRAITS_FIELDS, MATERIAL_FIELDS};
static const Schema GROUP_SCHEMA = {sizeof(Traits), TRAITS_FIELDS + MATERIAL_FIELDS,
                                    COUNT_OF(TRAITS_FIELDS) - MATERIAL_FIELDS};

// Where a class's defaults differ from the table's.
static const char *const CLASS_DEFAULTS[DOODAD_CLASS_COUNT] = {
    [DOODAD_SHIP] = "{\"behavior\": \"dynamic\"}",
    [DOODAD_ROCK] = "{\"behavior\": \"dynamic\", \"spin\": 25, \"score\": 25}",
    [DOODAD_BUILDING] = "{\"hull_max\": 0}",
    [DOODAD_TURRET] = "{\"reload\": 2, \"shot_speed\": 200, \"score\": 250}",
    [DOODAD_REACTOR] = "{\"score\": 2500}",
};

typedef struct Weighing {
    RigidShape shape;
    double *elasticities; // stb_ds array
    double mass, inertia; // about the origin
    Vec2 moment;
} Weighing;

static void add_piece(Loader *loader, const Traits *traits, Weighing *weighing) {
    Prism prism = {.friction = traits->friction};
    PrismMass own;
    Box2 box;
    if (!prism_around(loader->contours.points, array_count(loader->contours.points), &prism, &box,
                      &own))
        return;
    RigidBox piece = {{vec3_of_vec2(box2_centre(box)), QUAT_IDENTITY},
                      vec3_of_vec2(vec2_scale(box2_size(box), 0.5)),
                      array_count(weighing->elasticities),
                      .prism = arena_copy(loader->file.arena, &prism, sizeof prism)};
    arrput(weighing->shape.boxes, piece);
    arrput(weighing->elasticities, traits->elasticity);
    double mass = own.area * traits->density;
    weighing->mass += mass;
    weighing->moment = vec2_along(weighing->moment, own.centre, mass);
    weighing->inertia += own.inertia * traits->density + mass * vec2_dot(own.centre, own.centre);
}

static void add_pieces(Loader *loader, Doodad *doodad, const SvgNode *node, Traits traits,
                       Weighing *weighing) {
    Behavior inherited = traits.behavior;
    loader_attributes(loader, node, &PIECE_SCHEMA, &traits);
    if (traits.behavior != inherited)
        doodad->traits.behavior = traits.behavior;
    svg_fill_contours(node, affine_shift(vec2_scale(doodad->origin, -1)), PHYSICAL_TOLERANCE / 10,
                      &loader->contours);
    add_piece(loader, &traits, weighing);
    svg_each_child (child, node)
        add_pieces(loader, doodad, child, traits, weighing);
}

// With no physical geo that has an area, it is the outline round its art.
static void read_body(Loader *loader, Doodad *doodad, const SvgNode *physical) {
    Arena *arena = loader->file.arena;
    Weighing weighing = {0};
    if (physical)
        add_pieces(loader, doodad, physical, doodad->traits, &weighing);
    if (!weighing.shape.boxes) {
        contours_clear(&loader->contours);
        list_each (part, doodad->visual)
            path_flatten(part->geo->path, part->geo->transform, PHYSICAL_TOLERANCE,
                         &loader->contours);
        contours_transform(&loader->contours, affine_shift(vec2_scale(doodad->origin, -1)));
        contours_start(&loader->contours);
        for (int i = 0; i < 3; i++)
            contours_add(&loader->contours, vec2_of_angle(TAU * i / 3));
        add_piece(loader, &doodad->traits, &weighing);
    }
    if (array_count(weighing.shape.boxes) > MOST_PIECES)
        loader_error(loader, doodad->node, "has more than the limit of %d physical geos",
                     MOST_PIECES);
    if (weighing.mass > 1e-9) {
        doodad->mass = weighing.mass;
        doodad->centre = vec2_scale(weighing.moment, 1 / weighing.mass);
        doodad->inertia =
            weighing.inertia - weighing.mass * vec2_dot(doodad->centre, doodad->centre);
    }
    rigid_shape_build(&weighing.shape);
    doodad->shape = (RigidShape){
        arena_copy(arena, weighing.shape.boxes, arrlenu(weighing.shape.boxes) * sizeof(RigidBox)),
        arena_copy(arena, weighing.shape.nodes, arrlenu(weighing.shape.nodes) * sizeof(ShapeNode))};
    doodad->elasticities =
        arena_copy(arena, weighing.elasticities, arrlenu(weighing.elasticities) * sizeof(double));
    rigid_shape_free(&weighing.shape);
    arrfree(weighing.elasticities);
}

// Inkscape adds a suffix such as "-5" to the ids in a copy, which keep the original's name.
static const SvgNode *find_element(Loader *loader, const Doodad *doodad, const char *element) {
    Arena *arena = loader->file.arena;
    const char *tail = text_format(arena, ":%s", element);
    const char *id = text_format(arena, "%s%s", doodad->name, tail);
    const SvgNode *found = svg_find(doodad->node, id);
    svg_each_within (node, doodad->node) {
        const char *own = strchr(node->id, ':');
        if (!found && own && text_starts_with(own, tail) &&
            !own[strlen(tail) + strspn(own + strlen(tail), "-0123456789")])
            found = node;
    }
    if (!found)
        found = loader_find(loader, doodad->node, id);
    if (found && box2_is_empty(svg_bounds(found)))
        loader_error(loader, found, "has no shapes in it");
    return found && !box2_is_empty(svg_bounds(found)) ? found : NULL;
}

static void read_doodad(Loader *loader, Doodad *doodad) {
    Arena *arena = loader->file.arena;
    const char *defaults = CLASS_DEFAULTS[doodad->kind];
    schema_read(&(SchemaContext){arena, NULL, loader->problems}, &TRAITS_SCHEMA,
                defaults ? json_parse(arena, span_of_text(defaults), "", &(Error){0}) : NULL, "",
                &doodad->traits);
    loader_attributes(loader, doodad->node, &TRAITS_SCHEMA, &doodad->traits);
    loader_warn_of_strays(loader, doodad->node, &GROUP_SCHEMA, "the doodad's own group");
    svg_check(loader->problems, loader->file.svg, doodad->node);

    const SvgNode *visual = find_element(loader, doodad, "visual");
    const SvgNode *physical = find_element(loader, doodad, "physical");
    const SvgNode *center = find_element(loader, doodad, "center");
    const SvgNode *smoke = find_element(loader, doodad, "smoke");
    doodad->exhaust = loader_art(loader, find_element(loader, doodad, "exhaust"), true, 1);
    doodad->barrel = loader_art(loader, find_element(loader, doodad, "barrel"), false, 1);
    doodad->shown = visual || physical || center ? visual : doodad->node;
    if (!doodad->shown)
        loader_warning(loader, doodad->node, "is never seen; give its art the id \"%s:visual\"",
                       doodad->name);
    doodad->visual = loader_art(loader, doodad->shown, false, 1);
    Box2 box = svg_bounds(visual ? visual : doodad->node);
    box = box2_is_empty(box) ? (Box2){0} : box;
    doodad->origin = box2_centre(center     ? svg_bounds(center)
                                 : physical ? svg_bounds(physical)
                                            : box);
    doodad->radius = vec2_distance(doodad->origin, box2_centre(box)) +
                     maths_max(box2_size(box).x, box2_size(box).y) / 2;
    doodad->smokes = smoke;
    if (smoke)
        doodad->smoke = vec2_sub(box2_centre(svg_bounds(smoke)), doodad->origin);
    read_body(loader, doodad, physical);
}

// DOODAD_CLASS_COUNT if it has none. Any other word among its classes is somebody's style.
static DoodadClass class_of(Loader *loader, const SvgNode *node) {
    const char *words = xml_attribute(node->xml, "class");
    for (DoodadClass kind = 0; words && kind < DOODAD_CLASS_COUNT; kind++)
        if (svg_has_word(words, DOODAD_CLASS_NAMES[kind]))
            return kind;
    for (DoodadClass kind = 0; words && node->is_group && kind < DOODAD_CLASS_COUNT; kind++) {
        if (loader_is_slip(words, DOODAD_CLASS_NAMES[kind])) {
            loader_error(loader, node, "has the class \"%s\", which must be spelt \"%s\"", words,
                         DOODAD_CLASS_NAMES[kind]);
            return kind;
        }
    }
    return DOODAD_CLASS_COUNT;
}

static bool is_doodad(Loader *loader, Doodad *doodad) {
    const SvgNode *node = doodad->node;
    doodad->kind = class_of(loader, node);
    if (doodad->kind < DOODAD_CLASS_COUNT) {
        if (!node->is_group)
            loader_warning(loader, node,
                           "has a doodad's class, but is not a group; select it, press Ctrl+G, "
                           "and move its id and class to the group");
        return node->is_group;
    }
    if (!node->is_group || node->is_layer ||
        !svg_find(node, text_format(loader->file.arena, "%s:visual", doodad->name)))
        return false;
    bool has_class = xml_attribute(node->xml, "class");
    loader_warning(loader, node, "%s; give it a `class` such as turret, fuel, rock or building",
                   has_class ? "has no class that is known, so it just stands"
                             : "is not a doodad yet");
    doodad->kind = DOODAD_BUILDING;
    return has_class;
}

static void find_doodads(Loader *loader, const SvgNode *node, Doodad **doodads) {
    // Naming a group in Inkscape's list of objects leaves its id alone.
    Doodad doodad = {loader_is_unnamed(node) ? node->label : node->id, .node = node};
    if (!is_doodad(loader, &doodad)) {
        svg_each_child (child, node)
            find_doodads(loader, child, doodads);
    } else if (array_count(*doodads) == MOST_DOODADS) {
        loader_error(loader, node, "is past the limit of %d doodads", MOST_DOODADS);
    } else {
        read_doodad(loader, &doodad);
        arrput(*doodads, doodad);
    }
}

const Doodad *drawing_doodad(const DrawingContent *content, const char *name) {
    list_each (doodad, content->doodads)
        if (text_equal(doodad->name, name))
            return doodad;
    return NULL;
}

static void check_doodads(Loader *loader, DrawingContent *content) {
    const SvgNode *root = loader->file.svg->root;
    const Doodad *hero = content->hero = drawing_doodad(content, "Hero");
    const SvgNode *meant = hero ? hero->node : loader_find(loader, root, "Hero");
    if (!hero || hero->kind != DOODAD_SHIP)
        loader_error(loader, meant ? meant : root,
                     "needs a ship to fly: a group with the id \"Hero\" and the class \"ship\"");
    else if (hero->mass == 0)
        loader_error(loader, hero->node, "has no mass; give it a density above 0");
    else
        advise_on_hero(loader, content);
    list_each (doodad, content->doodads) {
        NearMatch near = {.typed = doodad->traits.bullet};
        if (!near.typed[0] || drawing_doodad(content, near.typed))
            continue;
        list_each (other, content->doodads)
            near_match_offer(&near, other->name);
        loader_error(loader, doodad->node, "has bullet=\"%s\", which is not a doodad%s", near.typed,
                     near_match_hint(loader->file.arena, &near));
    }
}

bool drawing_doodads_read(const WorldContent *world, Problems *problems, DrawingContent *content) {
    int errors_before = problems->error_count;
    Package *package = world->rom->package;
    const char *file = package_find(package, IN_MAPS) >= 0 ? IN_MAPS : DOODADS_FILE;
    Loader loader;
    bool opened = loader_open(&loader, world, problems, file);
    *content = (DrawingContent){content->rules, loader.file};
    if (opened) {
        Doodad *doodads = NULL;
        find_doodads(&loader, loader.file.svg->root, &doodads);
        list_take(content->doodads, loader.file.arena, doodads);
        check_doodads(&loader, content);
    }
    loader_close(&loader);
    return problems->error_count == errors_before;
}
