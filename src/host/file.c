#include "host/file.h"

#include "base/containers.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool refused(Error *error, const char *path, const char *doing) {
    return error_set(error, errno == ENOENT ? ERROR_MISSING : ERROR_SYSTEM, path, 0,
                     "cannot %s: %s", doing, strerror(errno));
}

FileInfo file_info(const char *path) {
    struct stat status;
    if (lstat(path, &status) != 0)
        return (FileInfo){FILE_ABSENT};
    FileInfo info = {.is_link = S_ISLNK(status.st_mode)};
    if (info.is_link && stat(path, &status) != 0)
        return info;
    info.kind = S_ISREG(status.st_mode)   ? FILE_PLAIN
                : S_ISDIR(status.st_mode) ? FILE_FOLDER
                                          : FILE_OTHER;
    info.size = (uint64_t)status.st_size;
    info.changed = (uint64_t)status.st_mtim.tv_sec * 1000000000 + (uint64_t)status.st_mtim.tv_nsec;
    return info;
}

// With its closing slash.
static const char *folder_holding(Arena *arena, const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? text_from_span(arena, (Span){path, (size_t)(slash - path) + 1}) : "./";
}

bool file_is_within(const char *path, const char *outer) {
    Arena scratch = {0};
    char inner_place[PATH_MAX], outer_place[PATH_MAX];
    bool within =
        realpath(outer, outer_place) &&
        (realpath(path, inner_place) || realpath(folder_holding(&scratch, path), inner_place)) &&
        text_starts_with(text_format(&scratch, "%s/", inner_place),
                         text_format(&scratch, "%s/", outer_place));
    arena_free(&scratch);
    return within;
}

bool file_read(Arena *arena, const char *path, size_t limit, Span *contents, Error *error) {
    FileInfo info = file_info(path);
    if (info.kind == FILE_FOLDER || info.kind == FILE_OTHER)
        return error_set(error, ERROR_CONTENT, path, 0, "is not a plain file");
    if (info.size > limit)
        return error_set(error, ERROR_LIMIT, path, 0, "is larger than the limit of %zu MB",
                         limit >> 20);
    FILE *file = fopen(path, "rb");
    if (!file)
        return refused(error, path, "open");
    char *data = arena_alloc(arena, (size_t)info.size + 1);
    *contents = (Span){data, fread(data, 1, (size_t)info.size, file)};
    bool ok = !ferror(file) || refused(error, path, "read");
    fclose(file);
    return ok;
}

static bool write_synced(const char *path, Span contents) {
    // A draft left behind is removed, not reused, in case it is a link to something else.
    unlink(path);
    FILE *file = fopen(path, "wbx");
    if (!file)
        return false;
    bool written = fwrite(contents.data, 1, contents.size, file) == contents.size &&
                   fflush(file) == 0 && fsync(fileno(file)) == 0;
    int cause = errno;
    bool closed = fclose(file) == 0;
    errno = written ? errno : cause;
    return written && closed;
}

// Makes a rename last through a power cut, on the file systems that can.
static void sync_folder_of(Arena *arena, const char *path) {
    int folder = open(folder_holding(arena, path), O_RDONLY);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

const char *file_draft_path(Arena *arena, const char *path) {
    return text_format(arena, "%s.new", path);
}

bool file_write(const char *path, Span contents, const char *keep_as, Error *error) {
    FileKind old = file_info(path).kind;
    if (old == FILE_FOLDER || old == FILE_OTHER)
        return error_set(error, ERROR_SYSTEM, path, 0, "cannot write: it is not a plain file");
    Arena scratch = {0};
    const char *draft = file_draft_path(&scratch, path);
    bool ok = write_synced(draft, contents) &&
              (!keep_as || old == FILE_ABSENT || rename(path, keep_as) == 0) &&
              rename(draft, path) == 0;
    if (ok) {
        sync_folder_of(&scratch, path);
    } else {
        refused(error, path, "write");
        unlink(draft);
    }
    arena_free(&scratch);
    return ok;
}

bool file_move(const char *from, const char *to, Error *error) {
    return rename(from, to) == 0 || refused(error, from, "move");
}

bool file_remove(const char *path, Error *error) {
    return unlink(path) == 0 || errno == ENOENT || refused(error, path, "remove");
}

int file_lock(const char *path, Error *error) {
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (file < 0) {
        refused(error, path, "open");
        return -1;
    }
    // A file system with no locks fails in other ways, and is no reason to refuse to save.
    if (flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(file);
        return 0;
    }
    return file + 1;
}

void file_unlock(int handle) {
    close(handle - 1);
}

bool folder_make(const char *path, Error *error) {
    Arena scratch = {0};
    bool ok = true;
    for (size_t length = 1; ok && path[length - 1]; length++) {
        if (path[length] != '/' && path[length] != '\0')
            continue;
        const char *folder = text_from_span(&scratch, (Span){path, length});
        ok = file_info(folder).kind == FILE_FOLDER || mkdir(folder, 0777) == 0 ||
             refused(error, folder, "make the folder");
    }
    arena_free(&scratch);
    return ok;
}

bool folder_list(Arena *arena, const char *path, const char ***names, Error *error) {
    DIR *folder = opendir(path);
    if (!folder)
        return refused(error, path, "open the folder");
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (!text_equal(entry->d_name, ".") && !text_equal(entry->d_name, ".."))
            arrput(*names, text_copy(arena, entry->d_name));
    closedir(folder);
    if (*names)
        qsort((void *)*names, arrlenu(*names), sizeof **names, text_compare);
    return true;
}

bool file_write_within(const char *path, Span contents, Error *error) {
    Arena scratch = {0};
    bool ok = folder_make(folder_holding(&scratch, path), error) &&
              file_write(path, contents, NULL, error);
    arena_free(&scratch);
    return ok;
}

const char *file_full_path(Arena *arena, const char *path) {
    char full[PATH_MAX];
    return text_copy(arena, realpath(path, full) ? full : path);
}

static bool is_repository(const char *name) {
    return text_equal(name, ".git");
}

// It is made first, since until then a path such as "absent/.." leads nowhere.
bool folder_claim(const char *path, Error *error) {
    Arena scratch = {0};
    const char **names = NULL;
    bool ok = folder_make(path, error) && folder_list(&scratch, path, &names, error);
    array_each (name, names)
        if (ok && !is_repository(*name))
            ok = error_set(error, ERROR_USAGE, path, 0, "is not empty; name a new folder");
    arrfree(names);
    arena_free(&scratch);
    return ok;
}

void folder_give_up(const char *path) {
    Arena scratch = {0};
    const char **names = NULL;
    folder_list(&scratch, path, &names, &(Error){0});
    array_each (name, names) {
        const char *inner = text_format(&scratch, "%s/%s", path, *name);
        FileInfo info = file_info(inner);
        if (is_repository(*name))
            continue;
        if (info.kind == FILE_FOLDER && !info.is_link)
            folder_give_up(inner);
        remove(inner);
    }
    arrfree(names);
    arena_free(&scratch);
}
