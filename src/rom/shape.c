// Every shape but a drawing or a mesh is an outline swept round the Y axis. A box is a ball whose
// eighths are pulled apart.
#include "rom/shape.h"

#include "base/text.h"
#include "rom/gltf.h"
#include "rom/rom.h"
#include "rom/svg/extrude.h"

static const char *const KINDS[] = {"box",  "sphere",  "capsule", "cylinder",
                                    "ring", "drawing", "mesh",    NULL};

static const SchemaField SHAPE_FIELDS[] = {
    {FIELD(Shape, kind, CHOICE), .choices = KINDS, .help = "Which solid it is."},
    {FIELD(Shape, drawing, TEXT), DEFAULT(""),
     .help = "For that kind: an SVG file, or file.svg#id. It keeps its own colours."},
    {FIELD(Shape, mesh, TEXT), DEFAULT(""),
     .help = "For that kind: a .glb file. It keeps its own colours."},
    {FIELD(Shape, size, VEC3), WITHIN(0.001, 1000),
     .help = "Its width, height and depth in metres, before it is turned."},
    {FIELD(Shape, at, VEC3), WITHIN(-1000, 1000), DEFAULT([ 0, 0, 0 ]),
     .help = "Where its centre is, from its joint."},
    {FIELD(Shape, turn, VEC3), WITHIN(-360, 360), DEFAULT([ 0, 0, 0 ]),
     .help = "Degrees about X, then Y, then Z."},
    {FIELD(Shape, round, NUMBER), WITHIN(0, 500), DEFAULT(0),
     .help = "The radius of a box's or a cylinder's edges, in metres."},
    {FIELD(Shape, taper, NUMBER), WITHIN(0, 10), DEFAULT(1),
     .help = "The width of its top as a share of its bottom's. 0 makes a cylinder a cone."},
    {FIELD(Shape, pair, BOOL), DEFAULT(false), .help = "Adds its mirror image across X."},
    {FIELD(Shape, solid, BOOL), DEFAULT(true),
     .help = "In a building or a prop, things run into it."},
    {FIELD(Shape, color, COLOR), DEFAULT("#cccccc"), .help = "Its paint."},
    {FIELD(Shape, shine, NUMBER), WITHIN(0, 1), DEFAULT(0.1), .help = "From chalk to glass."},
    {FIELD(Shape, glow, NUMBER), WITHIN(0, 1), DEFAULT(0), .help = "How much light it gives off."},
};
const Schema SHAPE_SCHEMA = SCHEMA_OF(Shape, SHAPE_FIELDS);

enum { MOST_STEPS = 7, MOST_STATIONS = 2 * MOST_STEPS + 5 }; // a ring has the most

// A point of an outline, with the angle of its normal above level.
typedef struct Station {
    double radius, y, angle;
    double spread; // how much of the outline's `apart` it takes
} Station;

typedef struct Outline {
    Station stations[MOST_STATIONS];
    int count;
    int steps;  // in a quarter turn about Y
    Vec3 apart; // how far the quarters are pulled from the axis
    Vec3 stretch;
    Quat turn;
} Outline;

Quat shape_turn(Vec3 degrees) {
    Quat x = quat_around(vec3(1, 0, 0), degrees.x * DEGREE);
    Quat y = quat_around(vec3(0, 1, 0), degrees.y * DEGREE);
    return quat_multiply(quat_around(vec3(0, 0, 1), degrees.z * DEGREE), quat_multiply(y, x));
}

// Larger curves get more steps, so that small details cost few triangles.
static int steps_for(double radius) {
    return int_clamp((int)(sqrt(radius) * 11 + 0.4), 1, MOST_STEPS);
}

static void add_arc(Outline *outline, double radius, double y, double bend, Range angles,
                    int steps) {
    for (int i = 0; i <= steps; i++) {
        double angle = maths_lerp(angles.low, angles.high, (double)i / steps);
        outline->stations[outline->count++] =
            (Station){radius + bend * maths_cos(angle), y + bend * maths_sin(angle), angle, 1};
    }
}

// A drum whose two rims are rounded by `bend`.
static void add_drum(Outline *outline, double radius, double half_height, double bend) {
    outline->stations[outline->count++] = (Station){0, -half_height, -PI / 2, 0};
    add_arc(outline, radius - bend, bend - half_height, bend, (Range){-PI / 2, 0}, steps_for(bend));
    add_arc(outline, radius - bend, half_height - bend, bend, (Range){0, PI / 2}, steps_for(bend));
    outline->stations[outline->count++] = (Station){0, half_height, PI / 2, 0};
}

static Outline outline_of(const Shape *shape) {
    Vec3 half = vec3_scale(shape->size, 0.5);
    double least = maths_min(half.x, half.y);
    Outline outline = {.steps = int_max(2, steps_for(maths_max(half.x, half.z))),
                       .stretch = vec3(1, 1, half.z / half.x)};
    if (shape->kind == SHAPE_BOX) {
        double bend = maths_min(shape->round, maths_min(least, half.z));
        outline = (Outline){.steps = steps_for(bend),
                            .apart = vec3(half.x - bend, 0, half.z - bend),
                            .stretch = vec3(1, 1, 1)};
        add_drum(&outline, bend, half.y, bend);
    } else if (shape->kind == SHAPE_SPHERE) {
        outline.stretch.y = half.y / half.x;
        add_arc(&outline, 0, 0, half.x, (Range){-PI / 2, PI / 2}, 2 * outline.steps);
    } else if (shape->kind == SHAPE_RING) {
        add_arc(&outline, half.x - least, 0, least, (Range){-PI, PI}, 4 + 2 * steps_for(least));
    } else {
        add_drum(&outline, half.x, half.y,
                 shape->kind == SHAPE_CAPSULE ? least : maths_min(shape->round, least));
    }
    outline.turn = shape_turn(shape->turn);
    return outline;
}

static void place_vertex(MeshBuilder *builder, const Shape *shape, Quat turn, Vec3 point,
                         Vec3 normal, const float color[3], double side) {
    Pose pose = {shape->at, turn};
    point = pose_to_parent(pose, point);
    normal = quat_rotate(pose.rotation, vec3_unit(normal));
    MeshVertex vertex = {{(float)(point.x * side), (float)point.y, (float)point.z},
                         {(float)(normal.x * side), (float)normal.y, (float)normal.z},
                         {color[0], color[1], color[2]},
                         (float)shape->shine,
                         (float)shape->glow};
    arrput(builder->vertices, vertex);
}

// One of the lines that run up a shape. In a box each quarter has its own first and last.
typedef struct Column {
    int quarter;
    double x, z;
} Column;

static Column column_of(const Shape *shape, const Outline *outline, int index) {
    int quarter = shape->kind == SHAPE_BOX ? index / (outline->steps + 1) : 0;
    double around = (index - quarter) * (PI / 2) / outline->steps;
    return (Column){quarter, maths_cos(around), -maths_sin(around)};
}

// `facing` is the station's normal, in the plane of X and Y.
static void add_vertex(MeshBuilder *builder, const Shape *shape, const Outline *outline,
                       const Station *station, Vec3 facing, Column column, double side) {
    int quarter = column.quarter;
    double x = column.x, z = column.z;
    Vec3 point = vec3(x * station->radius, station->y, z * station->radius);
    point.x += outline->apart.x * station->spread * (quarter == 0 || quarter == 3 ? 1 : -1);
    point.z += outline->apart.z * station->spread * (quarter < 2 ? -1 : 1);
    Vec3 normal = vec3(x * facing.x, facing.y, z * facing.x);
    for (int i = 0; i < 3; i++) {
        point.at[i] *= outline->stretch.at[i];
        normal.at[i] /= outline->stretch.at[i];
    }
    double slope = (shape->taper - 1) / shape->size.y;
    double width = 1 + slope * (point.y + shape->size.y / 2);
    normal.y -= slope * (point.x * normal.x + point.z * normal.z);
    place_vertex(builder, shape, outline->turn, vec3(point.x * width, point.y, point.z * width),
                 normal, (float[]){shape->color.r, shape->color.g, shape->color.b}, side);
}

// Leaves out triangles with no area, such as those at a pole or a sharp edge.
static void add_triangle(MeshBuilder *builder, int a, int b, int c, double side) {
    int corners[3] = {a, side > 0 ? b : c, side > 0 ? c : b};
    Vec3 at[3];
    for (int i = 0; i < 3; i++) {
        const float *position = builder->vertices[corners[i]].position;
        at[i] = vec3(position[0], position[1], position[2]);
    }
    if (vec3_length(vec3_cross(vec3_sub(at[1], at[0]), vec3_sub(at[2], at[0]))) < 1e-9)
        return;
    for (int i = 0; i < 3; i++)
        arrput(builder->indices, (uint32_t)corners[i]);
}

static void add_drawing(MeshBuilder *builder, const Shape *shape, double side) {
    const Mesh *mesh = &shape->extruded;
    Quat turn = shape_turn(shape->turn);
    int first = array_count(builder->vertices);
    EACH_OF (vertex, mesh->vertices, mesh->vertex_count) {
        Vec3 point, normal;
        for (int i = 0; i < 3; i++) {
            point.at[i] = vertex->position[i] * shape->size.at[i];
            normal.at[i] = vertex->normal[i] / shape->size.at[i];
        }
        place_vertex(builder, shape, turn, point, normal, vertex->color, side);
        if (shape->kind == SHAPE_MESH) {
            arrlast(builder->vertices).shine = vertex->shine;
            arrlast(builder->vertices).glow = (float)maths_max(vertex->glow, shape->glow);
        }
    }
    for (int i = 0; i < mesh->index_count; i += 3)
        add_triangle(builder, first + (int)mesh->indices[i], first + (int)mesh->indices[i + 1],
                     first + (int)mesh->indices[i + 2], side);
}

// `side` is -1 for the mirror image.
static void add_shape(MeshBuilder *builder, const Shape *shape, double side) {
    if (shape->kind == SHAPE_DRAWING || shape->kind == SHAPE_MESH) {
        add_drawing(builder, shape, side);
        return;
    }
    Outline outline = outline_of(shape);
    int first = array_count(builder->vertices);
    int columns = 4 * (outline.steps + (shape->kind == SHAPE_BOX));
    Column round[4 * (MOST_STEPS + 1)];
    for (int column = 0; column < columns; column++)
        round[column] = column_of(shape, &outline, column);
    EACH_OF (station, outline.stations, outline.count) {
        Vec3 facing = vec3(maths_cos(station->angle), maths_sin(station->angle), 0);
        for (int column = 0; column < columns; column++)
            add_vertex(builder, shape, &outline, station, facing, round[column], side);
    }
    for (int row = 0; row + 1 < outline.count; row++) {
        for (int column = 0; column < columns; column++) {
            int here = first + row * columns + column;
            int next = first + row * columns + (column + 1) % columns;
            add_triangle(builder, here, next, next + columns, side);
            add_triangle(builder, here, next + columns, here + columns, side);
        }
    }
}

Mesh shape_mesh(Arena *arena, const Shape *shapes, int count, bool mirrored) {
    MeshBuilder builder = {0};
    EACH_OF (shape, shapes, count) {
        add_shape(&builder, shape, mirrored ? -1 : 1);
        if (shape->pair)
            add_shape(&builder, shape, mirrored ? 1 : -1);
    }
    return mesh_finish(&builder, arena);
}

static bool extrude(const SchemaContext *context, Shape *shape, Arena *scratch, Error *error) {
    Package *package = context->rom->package;
    const char *name, *file = svg_link_file(scratch, shape->drawing, &name);
    int index = package_require(package, file, error);
    Span text;
    if (index < 0 || !package_read(package, index, scratch, &text, error))
        return false;
    const Svg *svg = svg_parse(scratch, text, package_path(package, scratch, index), error);
    const SvgNode *node = !svg ? NULL : name ? svg_pick(svg, name, error) : svg->root;
    if (!node || !svg_can_extrude(svg, node, error))
        return false;
    svg_check(context->problems, svg, node);
    Box2 box = svg_painted_bounds(node, AFFINE_IDENTITY, 0.5);
    Vec2 size = box2_size(box), middle = box2_centre(box);
    if (size.x > 0 && size.y > 0)
        shape->extruded = svg_extrude(
            context->arena, node,
            (Affine){{1 / size.x, 0}, {0, -1 / size.y}, {-middle.x / size.x, middle.y / size.y}},
            1);
    return shape->extruded.index_count > 0 ||
           error_set(error, ERROR_CONTENT, svg->file, node->xml->line, "has no fill or stroke");
}

void shape_read_drawing(const SchemaContext *context, Shape *shape, const char *path) {
    Arena scratch = {0};
    Error error;
    if (!shape->drawing[0] || !context->rom)
        problems_add(context->problems, PROBLEM_ERROR, context->file,
                     "%s has a shape of the kind \"drawing\", which needs a `drawing` in the ROM, "
                     "such as \"Doodads.svg#Hero\"",
                     path);
    else if (!extrude(context, shape, &scratch, &error))
        problems_add(context->problems, PROBLEM_ERROR, context->file, "%s cannot use \"%s\". %s",
                     path, shape->drawing, error_text(&scratch, &error));
    arena_free(&scratch);
}

// A flat mesh is given the least thickness that a shape may have.
static MeshBox fit_to_cube(Arena *arena, const Mesh *mesh, Shape *shape) {
    MeshBox box = mesh_bounds(mesh);
    Vec3 middle = vec3_lerp(box.low, box.high, 0.5);
    Vec3 size = vec3_max(vec3_sub(box.high, box.low), vec3(0.001, 0.001, 0.001));
    MeshBuilder builder = {0};
    EACH_OF (vertex, mesh->vertices, mesh->vertex_count) {
        MeshVertex fitted = *vertex;
        for (int i = 0; i < 3; i++) {
            fitted.position[i] = (float)((vertex->position[i] - middle.at[i]) / size.at[i]);
            fitted.normal[i] *= (float)size.at[i];
        }
        arrput(builder.vertices, fitted);
    }
    EACH_OF (index, mesh->indices, mesh->index_count)
        arrput(builder.indices, *index);
    shape->extruded = mesh_finish(&builder, arena);
    shape->boxes = mesh_boxes(arena, &shape->extruded);
    return (MeshBox){vec3_along(middle, size, -0.5), vec3_along(middle, size, 0.5)};
}

static bool load_mesh(Package *package, const char *file, Arena *arena, Mesh *mesh, Error *error) {
    int index = package_require(package, file, error);
    Span bytes;
    return index >= 0 && package_read(package, index, arena, &bytes, error) &&
           gltf_read(arena, bytes, package_path(package, arena, index), mesh, error);
}

MeshBox shape_read_mesh(const SchemaContext *context, Shape *shape, const char *path) {
    Arena scratch = {0};
    Error error;
    Mesh mesh;
    MeshBox box = {0};
    if (!shape->mesh[0] || !context->rom)
        problems_add(context->problems, PROBLEM_ERROR, context->file,
                     "%s has a shape of the kind \"mesh\", which needs a `mesh` in the ROM, such "
                     "as \"models/rock.glb\"",
                     path);
    else if (load_mesh(context->rom->package, shape->mesh, &scratch, &mesh, &error))
        box = fit_to_cube(context->arena, &mesh, shape);
    else if (path[0])
        problems_add(context->problems, PROBLEM_ERROR, context->file, "%s cannot use \"%s\". %s",
                     path, shape->mesh, error_text(&scratch, &error));
    else
        problems_add_error(context->problems, &error);
    arena_free(&scratch);
    return box;
}
