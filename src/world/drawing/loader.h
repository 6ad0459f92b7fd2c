// What the readers of doodads and maps share. For use inside this folder.
#pragma once

#include "world/drawing/content.h"

// Of a curve from the lines that collide in its place, in units.
#define PHYSICAL_TOLERANCE 0.05
#define DOODADS_FILE "Doodads.svg"

typedef enum MapLayer {
    LAYER_ZONES,
    LAYER_VISUAL,
    LAYER_PHYSICAL,
    LAYER_HOLO,
    LAYER_OBJS,
    LAYER_COSMOS,
    LAYER_COUNT,
} MapLayer;

typedef struct Loader {
    const WorldContent *world;
    Problems *problems;
    DrawingFile file;
    Contours contours;
    bool extrudes; // its art may be made solid, strokes and all
    double tangle; // see svg_check_tangle
} Loader;

// Parses a file into a new arena. False if that added an error; close it either way.
bool loader_open(Loader *loader, const WorldContent *world, Problems *problems, const char *name);
void loader_close(Loader *loader);
#define loader_error(loader, node, ...) \
    svg_report((loader)->problems, PROBLEM_ERROR, (loader)->file.svg, node, __VA_ARGS__)
#define loader_warning(loader, node, ...) \
    svg_report((loader)->problems, PROBLEM_WARNING, (loader)->file.svg, node, __VA_ARGS__)

// Whether `typed` is not `name`, but so like it that it was surely meant to be.
bool loader_is_slip(const char *typed, const char *name);
// Sets those of a record's fields that the element has attributes for, and leaves the rest.
void loader_attributes(Loader *loader, const SvgNode *node, const Schema *schema, void *record);
// Warns of those attributes on anything inside `top`. `home` says where they belong.
void loader_warn_of_strays(Loader *loader, const SvgNode *top, const Schema *schema,
                           const char *home);
// The element with that id or label within `top`, or NULL. A slip for it is an error.
const SvgNode *loader_find(Loader *loader, const SvgNode *top, const char *name);

// Adds what a node shows to an stb_ds array. A group with a `period` or a `dope_sheet` is an
// animation, and so is this one if it `plays`.
void loader_add_art(Loader *loader, const SvgNode *node, bool plays, double opacity,
                    ArtPart **parts);
// The same as a list. `node` may be NULL.
Art loader_art(Loader *loader, const SvgNode *node, bool plays, double opacity);
// Whether its id is one that Inkscape made up, such as "path123", or it has none.
bool loader_is_unnamed(const SvgNode *node);
// The number that ends an id, or -1.
int loader_cell_index(const char *id);

extern const Schema TRAITS_SCHEMA;

// Warnings of what is allowed, but is seldom what its maker meant. A layer may be NULL.
void advise_on_hero(Loader *loader, const DrawingContent *content);
void advise_on_scenery(Loader *loader, const DrawingContent *content, const SvgNode *node);
void advise_on_map(Loader *loader, const DrawingContent *content, const DrawingMap *map,
                   const SvgNode *const layers[LAYER_COUNT]);

// Each says whether it added no error. The rules in `content` are left alone.
bool drawing_doodads_read(const WorldContent *world, Problems *problems, DrawingContent *content);
bool drawing_map_read(const WorldContent *world, const DrawingContent *content, Problems *problems,
                      const char *file, DrawingMap *map);
// The parts of that. `layer` may be NULL.
void drawing_map_read_ground(Loader *loader, const SvgNode *layer, DrawingMap *map);
void drawing_map_drop_tracings(const DrawingMap *map, ArtPart **scenery);
void drawing_map_read_objects(Loader *loader, const DrawingContent *content, const SvgNode *layer,
                              DrawingMap *map, ArtPart **scenery);
