// Changes, and their undoing.
#include "editor/project/inside.h"

#include "host/file.h"

#include <string.h>

enum { MOST_STEPS = 5000 };

static void free_step(Step *step) {
    array_each (change, step->changes) {
        if (change->own_change)
            change->other.own->kind->free_change(change->own_change);
        blob_release(change->other.blob);
    }
    arrfree(step->changes);
}

static void drop_steps_from(Project *project, int first) {
    while (array_count(project->steps) > first)
        free_step((Step[]){arrpop(project->steps)});
}

void history_free(Project *project) {
    drop_steps_from(project, 0);
    arrfree(project->steps);
    buffer_free(&project->label);
    buffer_free(&project->group);
}

void project_seal(Project *project) {
    project->step_is_open = false;
}

void project_begin(Project *project, const char *label, const char *group) {
    project->step_is_open &= group && project->group.size && text_equal(project->group.data, group);
    buffer_set(&project->label, label);
    buffer_set(&project->group, group ? group : "");
}

static Step *open_step(Project *project) {
    if (project->step_is_open)
        return &arrlast(project->steps);
    drop_steps_from(project, project->steps_done);
    if (array_count(project->steps) == MOST_STEPS) {
        free_step(project->steps);
        arrdel(project->steps, 0);
    }
    const char *label = project->label.size ? project->label.data : "Edit";
    arrput(project->steps, (Step){text_copy(&project->arena, label)});
    project->steps_done = array_count(project->steps);
    project->step_is_open = true;
    return &arrlast(project->steps);
}

static void record(Project *project, Document *document, void *own_change) {
    Step *step = open_step(project);
    const Change *last = step->changes ? &arrlast(step->changes) : NULL;
    // Of a run of typing, only how it began is worth keeping.
    if (!own_change && last && last->document == document && !last->own_change)
        return;
    Change change = {document, .own_change = own_change};
    version_set(&change.other, document->now);
    arrput(step->changes, change);
}

void document_replace(Project *project, Document *document, Version version) {
    document_load(project, document);
    record(project, document, NULL);
    document->was_replaced = true;
    version_set(&document->now, version);
    document_touch(project, document);
}

void project_set_bytes(Project *project, const char *file, Span bytes) {
    Span old = project_bytes(project, file);
    if (old.data && old.size == bytes.size &&
        (!old.size || memcmp(old.data, bytes.data, old.size) == 0))
        return;
    Blob *blob = blob_of(bytes);
    document_replace(project, document_make(project, file), (Version){true, blob});
    blob_release(blob);
}

void project_set_value(Project *project, const char *file, const Value *value) {
    const Error *fault = project_fault(project, file);
    if (fault)
        project_tell(project, INK_WARNING, "Mend %s first: it %s", file, fault->message);
    if (fault || value_same(project_value(project, file), value))
        return;
    if (text_starts_with(file, "config/") && name_has_extension(file, ".json") &&
        value_holds_function(value)) {
        project_remove(project, file);
        file = text_from_span(&project->arena, (Span){file, strlen(file) - strlen("on")});
        project_tell(project, INK_TEXT, "JSON cannot hold a script, so the module is now %s.",
                     file);
    }
    Document *document = document_make(project, file);
    Blob *blob = document->now.mark ? document_blob(project, document) : document->now.blob;
    document_replace(project, document, (Version){true, blob, value});
}

void project_remove(Project *project, const char *file) {
    if (project_has(project, file))
        document_replace(project, document_find(project, file), (Version){0});
}

void project_rename(Project *project, const char *file, const char *to) {
    Document *from = document_find(project, file), *target = document_make(project, to);
    if (!from || !from->now.exists || from == target)
        return;
    document_replace(project, target, (Version){true, document_blob(project, from)});
    project_remove(project, file);
}

const char *project_import(Project *project, const char *path, const char *folder, Error *error) {
    Arena scratch = {0};
    Span bytes;
    const char *name = NULL;
    if (file_read(&scratch, path, (size_t)PACKAGE_MAX_FILE_MB << 20, &bytes, error)) {
        char *stem = text_copy(&scratch, strrchr(path, '/') ? strrchr(path, '/') + 1 : path);
        char *dot = strrchr(stem, '.');
        const char *extension = text_lower(&scratch, dot ? dot : "");
        if (dot)
            *dot = '\0';
        name = project_free_name(project, folder, stem, extension);
        project_set_bytes(project, name, bytes);
    }
    arena_free(&scratch);
    return name;
}

void *project_state(Project *project, const char *file, const OwnKind *kind) {
    const Document *document = document_find(project, file);
    const Own *own = document ? document->now.own : NULL;
    return own && own->kind == kind ? own->state : NULL;
}

void project_adopt(Project *project, const char *file, const OwnKind *kind, void *state) {
    Document *document = document_make(project, file);
    Blob *original = document_blob(project, document);
    Own *own = ARENA_NEW(&project->arena, Own, 1);
    *own = (Own){kind, state, original ? blob_hold(original) : blob_of((Span){0})};
    arrput(project->owns, own);
    document->now.own = own;
}

void project_record(Project *project, const char *file, void *change) {
    Document *document = document_find(project, file);
    record(project, document, change);
    document_touch(project, document);
    document->now.exists = true;
    document->now.mark = document->serial;
}

static void flip(Project *project, Change *change) {
    Document *document = change->document;
    if (change->own_change)
        change->other.own->kind->flip(change->other.own->state, change->own_change);
    Version other = change->other;
    change->other = document->now;
    document->now = other;
    document_touch(project, document);
}

const char *project_next_undo(const Project *project) {
    return project->steps_done > 0 ? project->steps[project->steps_done - 1].label : NULL;
}

const char *project_next_redo(const Project *project) {
    return project->steps_done < array_count(project->steps)
               ? project->steps[project->steps_done].label
               : NULL;
}

const char *project_undo(Project *project) {
    if (!project_next_undo(project))
        return NULL;
    project_seal(project);
    Step *step = &project->steps[--project->steps_done];
    for (int i = array_count(step->changes) - 1; i >= 0; i--)
        flip(project, &step->changes[i]);
    return step->label;
}

const char *project_redo(Project *project) {
    if (!project_next_redo(project))
        return NULL;
    project_seal(project);
    Step *step = &project->steps[project->steps_done++];
    array_each (change, step->changes)
        flip(project, change);
    return step->label;
}
