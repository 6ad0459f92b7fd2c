// Unsaved work, kept in the user's folder as one file for each ROM. After its first line, each
// changed file has its name, a Head and its contents.
#include "editor/project/inside.h"

#include "base/random.h"
#include "host/file.h"

#include <inttypes.h>
#include <string.h>

static const char FIRST_LINE[] = "Apsis unsaved work 1\n";

typedef struct Head {
    uint64_t exists;
    uint64_t disk_hash; // of what the change was made to; 0 for no file, and 1 in a conflict
} Head;

bool recovery_write(const char *path, const Writing *writings, Error *error) {
    Buffer out = {0};
    buffer_set(&out, FIRST_LINE);
    array_each (writing, writings) {
        if (!writing->is_unsaved)
            continue;
        size_t start = buffer_begin_sized(&out);
        buffer_print(&out, "%s", writing->document->name);
        buffer_end_sized(&out, start);
        Head head = {writing->result != NULL, writing->is_disputed ? 1 : blob_hash(writing->disk)};
        buffer_add(&out, &head, sizeof head);
        start = buffer_begin_sized(&out);
        if (writing->result)
            buffer_add(&out, writing->result->bytes.data, writing->result->bytes.size);
        buffer_end_sized(&out, start);
    }
    bool ok = out.size > strlen(FIRST_LINE) ? file_write(path, buffer_span(&out), NULL, error)
                                            : file_remove(path, error);
    buffer_free(&out);
    return ok;
}

static bool is_safe_name(const char *name) {
    return name[0] && name[0] != '.' && !strstr(name, "/.");
}

static int recover_files(Project *project, Span rest, Arena *scratch) {
    int count = 0;
    Span name, contents;
    for (Head head; span_take_sized(&rest, &name) && span_read(&rest, &head, sizeof head) &&
                    span_take_sized(&rest, &contents) &&
                    is_safe_name(text_from_span(scratch, name));) {
        Document *document = document_make(project, text_from_span(scratch, name));
        if (head.exists)
            project_set_bytes(project, document->name, contents);
        else
            project_remove(project, document->name);
        count += document_is_changed(document);
        document->disputed =
            document_is_changed(document) && head.disk_hash != blob_hash(document->disk);
    }
    return count;
}

static void recover(Project *project) {
    Arena scratch = {0};
    Span bytes, line;
    Error error;
    const char *path = project->recovery_path;
    if (file_read(&scratch, path, (size_t)PACKAGE_MAX_TOTAL_MB << 20, &bytes, &error) &&
        text_starts_with(bytes.data, FIRST_LINE) && span_take(&bytes, strlen(FIRST_LINE), &line)) {
        project_begin(project, "Recover unsaved work", NULL);
        int count = recover_files(project, bytes, &scratch);
        project_seal(project);
        if (count > 0)
            project_tell(project, INK_WARNING,
                         "Recovered unsaved work in %d file%s. Undo goes back to what was saved.",
                         count, count == 1 ? "" : "s");
    } else {
        const char *aside = text_format(&scratch, "%s.unread", path);
        file_move(path, aside, &error);
        project_tell(project, INK_DANGER, "Unsaved work could not be read. It is kept as %s.",
                     aside);
    }
    arena_free(&scratch);
}

void recovery_open(Project *project) {
    if (!project->desc.recovers)
        return;
    Arena *arena = &project->arena;
    Error error;
    const char *folder = text_format(arena, "%s/unsaved", folder_of_user(arena));
    const char *path = text_format(arena, "%s/%016" PRIx64, folder,
                                   hash_bytes(0, project->path, strlen(project->path)));
    int lock =
        folder_make(folder, &error) ? file_lock(text_format(arena, "%s.lock", path), &error) : -1;
    if (lock <= 0) {
        project_tell(project, INK_WARNING, "Unsaved work will not be kept against a crash: %s.",
                     lock ? error_text(arena, &error) : "this ROM is open in another editor");
        return;
    }
    project->recovery_lock = lock;
    project->recovery_path = path;
    // A project that has just been saved to a new folder has nothing to take up.
    if (file_info(path).kind == FILE_PLAIN && !project->checked_serial)
        recover(project);
}

void recovery_forget(Project *project) {
    if (project->recovery_path)
        file_remove(project->recovery_path, &(Error){0});
    project->kept_serial = project->serial;
}

void recovery_close(Project *project) {
    if (project->recovery_path)
        file_unlock(project->recovery_lock);
    project->recovery_path = NULL;
}

void project_forget_unsaved(Project *project) {
    round_stop(project);
    recovery_forget(project);
    recovery_close(project);
}
