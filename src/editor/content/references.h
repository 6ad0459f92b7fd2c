// Finding and renaming what refers to a record, by the tables of every type of content.
#pragma once

#include "editor/project/project.h"

typedef struct Referent {
    const char *catalogues; // those that it is in, with spaces between
    const char *name;
    const Value *id; // a number that also names it; may be NULL
} Referent;

// The first place in a file, or in one record of a file, that refers to it.
typedef struct Reference {
    const char *file, *path;
    int count;
    bool is_mention; // a script or a drawing has its name, which no rename can safely change
} Reference;

// An stb_ds array, whose text lives in `arena`. Maps are slow to search.
Reference *references_find(Project *project, Arena *arena, Referent referent, bool in_maps);
// Likewise for a file, which anything may name by its path.
Reference *references_find_file(Project *project, Arena *arena, const char *asset);
// Within the step that is open. Each gives how many there were.
int references_rename(Project *project, Referent referent, const char *to);
int references_renumber(Project *project, Referent referent, int to);
