// Taking up what other programs do to the project's folder.
#include "editor/project/inside.h"

#include "host/file.h"

#define SCAN_SECONDS 0.4

// NULL if the file is as good as it can be known to be.
static const Error *find_fault(Project *project, const Document *document, Blob *blob) {
    if (!blob || !name_is_text(document->name))
        return NULL;
    if (name_is_module(document->name) || name_has_extension(document->name, ".json")) {
        blob_parse(project, blob, document->name);
        return blob->fault;
    }
    Error error;
    return script_compiles(project_light_rom(project), document->name,
                           span_without_bom(buffer_span(&blob->bytes)).data, false, &error) ||
                   error.code != ERROR_SYNTAX
               ? NULL
               : arena_copy(&project->arena, &error, sizeof error);
}

static void take_theirs(Project *project, Document *document) {
    project_begin(project, "Reload a file", NULL);
    document_replace(project, document, (Version){document->disk != NULL, document->disk});
    project_seal(project);
    version_set(&document->saved, document->now);
    document->disputed = false;
}

// A file that has never been read here has nothing to be compared with.
static bool heed_unread(Project *project, Document *document, bool exists) {
    if (name_is_text(document->name) || document->now.blob || document->saved.blob ||
        document->disk || document->was_replaced)
        return false;
    if (exists || document->now.exists)
        document_touch(project, document);
    document->now.exists = document->saved.exists = exists;
    return true;
}

static void heed(Project *project, Document *document) {
    Arena scratch = {0};
    Span bytes = {0};
    const char *path = package_disk_path(project->package, &scratch, document->name);
    FileInfo info = file_info(path);
    bool exists = info.kind == FILE_PLAIN;
    bool is_news = !heed_unread(project, document, exists) &&
                   (!exists || file_read(&scratch, path, (size_t)PACKAGE_MAX_FILE_MB << 20, &bytes,
                                         &(Error){0}));
    Blob *theirs = is_news && exists ? blob_of(bytes) : NULL;
    arena_free(&scratch);
    document->stamp = info.changed;
    if (!is_news || blob_hash(theirs) == blob_hash(document->disk)) {
        blob_release(theirs);
        return;
    }
    blob_release(document->disk);
    document->disk = theirs;
    bool was_broken = document->dispute != NULL;
    document->dispute = document->now.exists ? find_fault(project, document, theirs) : NULL;
    bool agrees = blob_hash(theirs) == blob_hash(document_blob(project, document));
    document->disputed = !agrees;
    project->serial++;
    if (agrees) {
        version_set(&document->saved, document->now);
        if (was_broken)
            project_tell(project, INK_TEXT, "%s has been mended outside.", document->name);
    } else if (document->dispute) {
        project_tell(project, INK_WARNING,
                     "%s was changed outside and %s. The last good version stays.", document->name,
                     document->dispute->message);
    } else if (!document_is_changed(document)) {
        take_theirs(project, document);
        project_tell(project, INK_TEXT, exists ? "Reloaded %s." : "%s was removed outside.",
                     document->name);
    }
}

static void list_folder(Job *job) {
    Scan *scan = (Scan *)job;
    scan->package = package_open(scan->path, &(Error){0});
}

// The list may be a moment old, so it only says which files to look at.
static void compare(Project *project, Package *package) {
    if (!package)
        return;
    package_close(project->package);
    project->package = package;
    project->scans++;
    for (int i = 0; i < package_count(package); i++) {
        Document *document = document_make(project, package_name(package, i));
        if (document->last_scan != project->scans &&
            document->stamp != package_first_stamp(package, i))
            heed(project, document);
        document->last_scan = project->scans;
    }
    each_document (document, project)
        if (document->stamp && document->last_scan != project->scans)
            heed(project, document);
}

void watch_stop(Project *project) {
    if (!project->scan.running)
        return;
    job_wait(&project->scan.job);
    package_close(project->scan.package);
    project->scan.running = false;
}

void watch_now(Project *project) {
    // A list that is still being made would be older than this one.
    project->scan.is_stale = true;
    if (project->has_folder)
        compare(project, package_open(project->path, &(Error){0}));
}

void watch_tend(Project *project, double seconds) {
    Scan *scan = &project->scan;
    if (scan->running && job_is_done(&scan->job)) {
        if (scan->is_stale)
            package_close(scan->package);
        else
            compare(project, scan->package);
        scan->running = false;
    } else if (!scan->running && project->has_folder && seconds >= scan->next_at) {
        *scan = (Scan){.running = true, .path = project->path, .next_at = seconds + SCAN_SECONDS};
        job_submit(&scan->job, list_folder);
    }
}

const char *project_conflict(const Project *project) {
    each_document (document, project)
        if (document->disputed && document_is_changed(document))
            return document->name;
    return NULL;
}

void project_resolve(Project *project, const char *file, bool keeps_mine) {
    Document *document = document_find(project, file);
    if (!keeps_mine) {
        take_theirs(project, document);
        return;
    }
    version_set(&document->saved, (Version){document->disk != NULL, document->disk});
    document->disputed = false;
    project->serial++;
}
