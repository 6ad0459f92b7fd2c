#include "world/drawing/loader.h"

#include "rom/svg/trapezoids.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DIGITS = 9 };

typedef struct AnimationTraits {
    double period;
    const char *dope_sheet;
} AnimationTraits;

static const SchemaField ANIMATION_FIELDS[] = {
    {FIELD(AnimationTraits, period, NUMBER), WITHIN(1, 1e9), DEFAULT(500),
     .help = "The length of each frame, in milliseconds."},
    {FIELD(AnimationTraits, dope_sheet, TEXT), DEFAULT(""),
     .help = "The cells that each frame shows, such as {0,1},{0,2}."},
};
static const Schema ANIMATION_SCHEMA = SCHEMA_OF(AnimationTraits, ANIMATION_FIELDS);

bool art_cell_shows(const ArtCell *cell, double seconds) {
    for (; cell; cell = cell->outer) {
        const Animation *animation = cell->animation;
        int frame = (int)fmod(seconds * 1000 / animation->period, animation->frames.count);
        bool listed = false;
        list_each (index, animation->frames.items[frame])
            listed |= *index == cell->index;
        if (!listed)
            return false;
    }
    return true;
}

int loader_cell_index(const char *id) {
    const char *end = id + strlen(id), *digits = end;
    while (digits > id && end - digits < MOST_DIGITS && isdigit((unsigned char)digits[-1]))
        digits--;
    return digits < end ? (int)strtol(digits, NULL, 10) : -1;
}

static int compare_ints(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static bool take_sign(const char **text, char sign) {
    *text += strspn(*text, " \t\r\n");
    bool found = **text == sign;
    *text += found;
    return found;
}

// Returns where the sheet stops making sense, or NULL.
static const char *read_frames(Arena *arena, const char *text, CellList **frames) {
    do {
        const char *start = text;
        if (!take_sign(&text, '{'))
            return start;
        int *cells = NULL;
        bool whole = true;
        for (double index; whole && path_read_number(&text, &index);)
            if ((whole = index >= 0 && index < 1e9 && index == floor(index)))
                arrput(cells, (int)index);
        CellList frame;
        list_take(frame, arena, cells);
        if (!whole || !take_sign(&text, '}'))
            return start;
        arrput(*frames, frame);
        take_sign(&text, ',');
    } while (text[strspn(text, " \t\r\n")]);
    return NULL;
}

static void read_sheet(Loader *loader, const SvgNode *group, const char *sheet, CellList cells,
                       CellList **frames) {
    const char *stuck = read_frames(loader->file.arena, sheet, frames);
    if (stuck)
        loader_error(loader, group,
                     "has a dope_sheet that cannot be read from \"%.20s\" on; write the cells of "
                     "each frame in braces, such as {0,1},{0,2}",
                     stuck);
    array_each (frame, *frames) {
        list_each (index, *frame) {
            if (!bsearch(index, cells.items, (size_t)cells.count, sizeof *index, compare_ints)) {
                loader_error(loader, group,
                             "has a dope_sheet that shows cell %d, but no id in it ends in that "
                             "number",
                             *index);
                return;
            }
        }
    }
}

// NULL unless the group is an animation with frames.
static const Animation *read_animation(Loader *loader, const SvgNode *group, bool plays) {
    Arena *arena = loader->file.arena;
    AnimationTraits traits = {0, ""};
    loader_attributes(loader, group, &ANIMATION_SCHEMA, &traits);
    if (!plays && traits.period == 0 && !traits.dope_sheet[0])
        return NULL;
    if (traits.period == 0)
        schema_read_field(&(SchemaContext){arena, NULL, loader->problems}, &ANIMATION_FIELDS[0],
                          NULL, "", &traits.period);
    int *indexes = NULL;
    svg_each_child (child, group)
        if (loader_cell_index(child->id) >= 0)
            arrput(indexes, loader_cell_index(child->id));
    CellList cells, *frames = NULL;
    list_take(cells, arena, indexes);
    qsort(cells.items, (size_t)cells.count, sizeof *cells.items, compare_ints);
    if (traits.dope_sheet[0])
        read_sheet(loader, group, traits.dope_sheet, cells, &frames);
    list_each (index, cells)
        if (!traits.dope_sheet[0] && (index == cells.items || index[-1] != *index))
            arrput(frames, ((CellList){index, 1}));
    Animation *animation = ARENA_NEW(arena, Animation, 1);
    animation->period = traits.period;
    list_take(animation->frames, arena, frames);
    return animation->frames.count > 0 ? animation : NULL;
}

// Layers and cells are hidden just to work on others, so they show all the same.
static void add_parts(Loader *loader, ArtPart part, bool plays, ArtPart **parts) {
    const SvgNode *node = part.geo;
    part.opacity *= node->opacity;
    if (node->path.count > 0 && !node->style->invisible)
        arrput(*parts, part);
    svg_check_tangle(loader->problems, loader->file.svg, node, loader->extrudes, &loader->tangle);
    const Animation *animation = node->is_group ? read_animation(loader, node, plays) : NULL;
    svg_each_child (child, node) {
        ArtCell cell = {animation, loader_cell_index(child->id), part.cell};
        if (animation && cell.index >= 0)
            add_parts(
                loader,
                (ArtPart){child, part.opacity, arena_copy(loader->file.arena, &cell, sizeof cell)},
                false, parts);
        else if (!child->hidden || child->is_layer)
            add_parts(loader, (ArtPart){child, part.opacity, part.cell}, false, parts);
    }
}

void loader_add_art(Loader *loader, const SvgNode *node, bool plays, double opacity,
                    ArtPart **parts) {
    add_parts(loader, (ArtPart){node, opacity}, plays, parts);
}

Art loader_art(Loader *loader, const SvgNode *node, bool plays, double opacity) {
    ArtPart *parts = NULL;
    if (node)
        loader_add_art(loader, node, plays, opacity, &parts);
    Art art;
    list_take(art, loader->file.arena, parts);
    return art;
}
