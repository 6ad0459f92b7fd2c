// A project's insides. Only src/editor/project includes this.
#pragma once

#include "editor/project/module_text.h"
#include "editor/project/project.h"
#include "host/jobs.h"

// Bytes that never change, freed when their last user lets go. Only the main thread counts users.
typedef struct Blob {
    int users;
    Buffer bytes;
    bool parsed;
    const Value *value; // in the project's arena
    const Error *fault;
    ModuleText module;
} Blob;

typedef struct Own {
    const OwnKind *kind;
    void *state;
    Blob *original;
} Own;

// What a file holds at one moment.
typedef struct Version {
    bool exists;
    Blob *blob;         // NULL if it has not been read yet, or has only ever been a value
    const Value *value; // in place of the blob's; may be NULL
    Own *own;
    uint64_t mark; // names the state of `own`; 0 while that is as it was read
} Version;

typedef struct Document {
    const char *name;
    bool is_draft;
    Version now, saved;
    uint64_t serial;
    Blob *written; // `now` as bytes, once that has been worked out

    bool was_replaced; // so the history holds versions of it

    uint64_t stamp;
    int last_scan; // that listed it
    Blob *disk;    // what the folder was last known to hold, if that has been read
    // The folder holds something that has not been taken up: a broken edit, or a conflict.
    bool disputed;
    const Error *dispute; // what is broken about it, or NULL
} Document;

typedef struct Change {
    Document *document;
    Version other; // swaps with the document's
    void *own_change;
} Change;

typedef struct Step {
    const char *label;
    Change *changes; // stb_ds array
} Step;

// One file on its way to being bytes. Any thread may carry it out.
typedef struct Writing {
    Document *document;
    uint64_t serial;
    Version version;
    void *frozen;
    Blob *result; // NULL for a file that has been removed
    Blob *disk;
    bool is_unsaved, is_disputed;
} Writing;

// Background work has two halves, so that saving never waits for the slow one.
typedef struct Round {
    Job job;
    enum { ROUND_IDLE, ROUND_WRITING, ROUND_WRITTEN, ROUND_CHECKING } stage;
    const char *path, *recovery_path;
    Writing *writings; // stb_ds array
    Preview preview;
    Error error, recovery_error;
} Round;

typedef struct Scan {
    Job job;
    bool running, is_stale;
    const char *path;
    Package *package;
    double next_at;
} Scan;

struct Project {
    ProjectDesc desc;
    Arena arena;
    const char *path;
    bool has_folder;
    Package *package;
    struct {
        char *key; // in lower case
        Document *value;
    } * documents;
    Own **owns;
    uint64_t serial;

    Step *steps;
    int steps_done;
    Buffer label, group;
    bool step_is_open;

    Rom *pictures, **retired;
    bool pictures_are_stale;

    Round round;
    Scan scan;
    int scans;
    uint64_t seen_serial, checked_serial, kept_serial;
    double quiet_since, behind_since;
    Preview good;
    Preview paintable; // the good one, or the one that was checked last
    Rom *checked;      // may be the good one's, or NULL
    Error refusal;
    Problem *problems;
    Arena problem_text;

    const char *recovery_path; // NULL if unsaved work is not kept
    int recovery_lock;
    bool recovery_failed;
};

#define each_document(document, project)                                                          \
    for (Document *document = NULL, **document##_once = &document; document##_once;               \
         document##_once = NULL)                                                                  \
        for (ptrdiff_t document##_at = 0; document##_at < shlen((project)->documents) &&          \
                                          (document = (project)->documents[document##_at].value); \
             document##_at++)

void project_tell(const Project *project, UiInk ink, const char *format, ...) PRINTF_LIKE(3, 4);

Blob *blob_of(Span bytes);
// These three take NULL too.
Blob *blob_hold(Blob *blob);
void blob_release(Blob *blob);
uint64_t blob_hash(const Blob *blob);
void blob_parse(Project *project, Blob *blob, const char *file);
void version_set(Version *version, Version to);

// NULL if no file has ever had that name.
Document *document_find(Project *project, const char *file);
Document *document_make(Project *project, const char *file);
// Reads it, if that has not been done.
void document_load(Project *project, Document *document);
bool document_is_changed(const Document *document);
// NULL if it does not exist.
Blob *document_blob(Project *project, Document *document);
void document_touch(Project *project, Document *document);
// Within the step that is open.
void document_replace(Project *project, Document *document, Version version);
// JSON and scripts, which are read on opening so that a broken edit has something to fall back on.
bool name_is_text(const char *name);
bool name_is_module(const char *name);
// The project's files without its JSON and scripts being up to date, for pictures and sandboxes.
Rom *project_light_rom(Project *project);

Writing writing_begin(Project *project, Document *document);
void writing_do(Writing *writing);
// Lets the document keep the result.
void writing_share(const Writing *writing);
void writing_free(Writing *writing);

void history_free(Project *project);

// Keeps the unsaved work now.
void round_keep(Project *project);
// Leaves no round under way, and the unsaved work kept.
void round_stop(Project *project);
void problems_gather(Project *project);

void watch_tend(Project *project, double seconds);
void watch_now(Project *project);
void watch_stop(Project *project);

void recovery_open(Project *project);
// Any thread may call it.
bool recovery_write(const char *path, const Writing *writings, Error *error);
void recovery_forget(Project *project);
void recovery_close(Project *project);
