#include "rom/package.h"

#include "base/containers.h"
#include "base/text.h"
#include "host/archive.h"
#include "host/file.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { REMOVED = -1 };

typedef struct Entry {
    const char *name;
    uint64_t size;
    const char *disk_path; // in a folder
    int archive_index;     // in a zip
    const char *contents;  // in memory, in place of either
    uint64_t stamp;
} Entry;

typedef struct NameIndex {
    char *key;
    int value;
} NameIndex;

struct Package {
    Arena arena;
    const char *path;
    const char *wrapper; // the folders above its top, with their last slash
    Archive *archive;    // NULL for a folder
    Entry *entries;
    NameIndex *by_name, *by_lower_name;
    uint64_t total_size;
};

static bool is_clutter(const char *part) {
    return part[0] == '.' || strcasecmp(part, "__MACOSX") == 0 ||
           strcasecmp(part, "Thumbs.db") == 0 || strcasecmp(part, "desktop.ini") == 0;
}

static bool too_deep(const Package *package, Error *error) {
    return error_set(error, ERROR_LIMIT, package->path, 0,
                     "has folders nested deeper than the limit of %d", PACKAGE_MAX_DEPTH);
}

static bool add_entry(Package *package, Entry entry, Error *error) {
    if (array_count(package->entries) == PACKAGE_MAX_FILES)
        return error_set(error, ERROR_LIMIT, package->path, 0,
                         "holds more than the limit of %d files", PACKAGE_MAX_FILES);
    if (entry.size > (uint64_t)PACKAGE_MAX_FILE_MB << 20)
        return error_set(error, ERROR_LIMIT, package->path, 0,
                         "\"%s\" is larger than the limit of %d MB for one file", entry.name,
                         PACKAGE_MAX_FILE_MB);
    package->total_size += entry.size;
    if (package->total_size > (uint64_t)PACKAGE_MAX_TOTAL_MB << 20)
        return error_set(error, ERROR_LIMIT, package->path, 0, "holds more than the limit of %d MB",
                         PACKAGE_MAX_TOTAL_MB);
    arrput(package->entries, entry);
    return true;
}

static bool list_folder(Package *package, const char *prefix, int depth, Error *error) {
    if (depth > PACKAGE_MAX_DEPTH)
        return too_deep(package, error);
    Arena *arena = &package->arena;
    const char **names = NULL;
    bool ok = folder_list(arena, text_format(arena, "%s/%s", package->path, prefix), &names, error);
    for (int i = 0; ok && i < array_count(names); i++) {
        if (is_clutter(names[i]))
            continue;
        const char *name = text_format(arena, "%s%s", prefix, names[i]);
        const char *path = text_format(arena, "%s/%s", package->path, name);
        FileInfo info = file_info(path);
        // A link could bring any of the user's files into a game, or into a zip that they share.
        if (info.is_link)
            ok = error_set(error, ERROR_CONTENT, path, 0,
                           "is a link, which a ROM cannot hold; put a copy there instead");
        else if (info.kind == FILE_FOLDER)
            ok = list_folder(package, text_format(arena, "%s/", name), depth + 1, error);
        else if (info.kind == FILE_PLAIN)
            ok = add_entry(
                package, (Entry){name, info.size, .disk_path = path, .stamp = info.changed}, error);
    }
    arrfree(names);
    return ok;
}

static bool add_zipped(Package *package, int index, Error *error) {
    ArchiveEntry stored = archive_entry(package->archive, index);
    char *parts = text_copy(&package->arena, stored.name), *rest = NULL;
    char *name = arena_alloc(&package->arena, strlen(parts) + 1), *end = name;
    bool wanted = !text_ends_with(parts, "/") && !text_ends_with(parts, "\\");
    int depth = 0;
    for (char *part = strtok_r(parts, "/\\", &rest); part; part = strtok_r(NULL, "/\\", &rest)) {
        if (text_equal(part, ".."))
            return error_set(error, ERROR_LIMIT, package->path, 0,
                             "the entry \"%s\" points outside the ROM; names may not hold \"..\"",
                             stored.name);
        if (text_equal(part, "."))
            continue;
        if (depth++ > PACKAGE_MAX_DEPTH)
            return too_deep(package, error);
        wanted = wanted && !is_clutter(part);
        end = stpcpy(end == name ? end : stpcpy(end, "/"), part);
    }
    return !wanted || !name[0] ||
           add_entry(package, (Entry){name, stored.size, .archive_index = index}, error);
}

static bool list_zip(Package *package, Error *error) {
    package->archive = archive_open(package->path, error);
    bool ok = package->archive != NULL;
    for (int i = 0; ok && i < archive_count(package->archive); i++)
        ok = add_zipped(package, i, error);
    return ok;
}

// How much of `name` comes before the first part that only a ROM's top has, or -1.
static int wrapper_length(const char *name) {
    static const char *const TOPS[] = {"config/", "maps/", "data/config/", "data/maps/"};
    for (const char *part = name;; part++) {
        for (int i = 0; i < COUNT_OF(TOPS); i++)
            if (strncasecmp(part, TOPS[i], strlen(TOPS[i])) == 0)
                return (int)(part - name);
        if (strcasecmp(part, "rom.json") == 0 || strcasecmp(part, "Doodads.svg") == 0)
            return (int)(part - name);
        if (!(part = strchr(part, '/')))
            return -1;
    }
}

// Finds the ROM's top, and drops the wrapping folders above it and whatever lies beside them.
static bool unwrap(Package *package, Error *error) {
    const char *top = NULL;
    int length = 0;
    array_each (entry, package->entries) {
        int own = wrapper_length(entry->name);
        if (own >= 0 && (!top || own < length)) {
            top = entry->name;
            length = own;
        }
    }
    package->wrapper = text_from_span(&package->arena, (Span){top ? top : "", (size_t)length});
    int kept = 0;
    array_each (entry, package->entries) {
        int own = wrapper_length(entry->name);
        if (!top || strncasecmp(entry->name, top, (size_t)length) == 0) {
            entry->name += length;
            package->entries[kept++] = *entry;
        } else if (own >= 0) {
            return error_set(error, ERROR_CONTENT, package->path, 0,
                             "holds more than one ROM (\"%.*s\" and \"%.*s\"); open one of them",
                             length, top, own, entry->name);
        }
    }
    if (package->entries)
        arrsetlen(package->entries, (size_t)kept);
    return true;
}

static int compare_entries(const void *a, const void *b) {
    return strcmp(((const Entry *)a)->name, ((const Entry *)b)->name);
}

static bool index_names(Package *package, Error *error) {
    if (package->entries)
        qsort(package->entries, arrlenu(package->entries), sizeof(Entry), compare_entries);
    shdefault(package->by_name, -1);
    shdefault(package->by_lower_name, -1);
    for (int i = package_count(package) - 1; i >= 0; i--) {
        const char *name = package_name(package, i);
        int twin = shget(package->by_name, name);
        if (twin >= 0)
            return error_set(error, ERROR_CONTENT, package->path, 0,
                             "holds \"%s\" and \"%s\", which are the same file; remove one",
                             package->entries[i].name, package->entries[twin].name);
        char *lower = text_lower(&package->arena, name);
        shput(package->by_name, name, i);
        shput(package->by_lower_name, lower, i);
    }
    return true;
}

Package *package_open(const char *path, Error *error) {
    Package *package = MEMORY_NEW(Package, 1);
    char *trimmed = text_copy(&package->arena, path);
    for (size_t length = strlen(trimmed); length > 1 && trimmed[length - 1] == '/'; length--)
        trimmed[length - 1] = '\0';
    package->path = trimmed;
    FileKind kind = file_info(trimmed).kind;
    bool listed = kind == FILE_FOLDER ? list_folder(package, "", 0, error)
                  : kind == FILE_PLAIN
                      ? list_zip(package, error)
                      : error_set(error, ERROR_MISSING, path, 0, "there is no such folder or zip");
    if (listed && unwrap(package, error) && index_names(package, error))
        return package;
    package_close(package);
    return NULL;
}

void package_close(Package *package) {
    if (!package)
        return;
    archive_close(package->archive);
    arrfree(package->entries);
    shfree(package->by_name);
    shfree(package->by_lower_name);
    arena_free(&package->arena);
    memory_free(package);
}

int package_count(const Package *package) {
    return array_count(package->entries);
}

// As it would be packed, such as "data/maps/Cave.json".
static const char *package_stored_name(const Package *package, int index) {
    return package->entries[index].name;
}

static const char *without_data(const char *name) {
    return strncasecmp(name, "data/", strlen("data/")) == 0 ? name + strlen("data/") : name;
}

const char *package_name(const Package *package, int index) {
    return without_data(package->entries[index].name);
}

const char *package_path(const Package *package, Arena *arena, int index) {
    const Entry *entry = &package->entries[index];
    return entry->disk_path ? text_copy(arena, entry->disk_path)
                            : text_format(arena, "%s/%s", package->path, entry->name);
}

uint64_t package_size(const Package *package, int index) {
    return package->entries[index].size;
}

uint64_t package_first_stamp(const Package *package, int index) {
    return package->entries[index].stamp;
}

// A new file goes under "data" if the maps or the config do.
static const char *new_stored_name(const Package *package, Arena *arena, const char *name) {
    name = without_data(name);
    array_each (entry, package->entries)
        if (strchr(name, '/') && without_data(entry->name) != entry->name &&
            wrapper_length(entry->name) == 0)
            return text_format(arena, "%.5s%s", entry->name, name);
    return text_copy(arena, name);
}

const char *package_disk_path(Package *package, Arena *arena, const char *name) {
    int index = package_find(package, name);
    return text_format(arena, "%s/%s%s", package->path, package->wrapper,
                       index >= 0 ? package->entries[index].name
                                  : new_stored_name(package, arena, name));
}

bool package_change(Package *package, const PackageChange *changes, int count, Error *error) {
    EACH_OF (change, changes, count) {
        int index = package_find(package, change->name);
        Entry entry = {.size = change->contents.size};
        if (change->contents.data)
            entry.contents = text_from_span(&package->arena, change->contents);
        if (index >= 0) {
            entry.name = package->entries[index].name;
            package->entries[index] = entry;
            package->entries[index].archive_index = entry.contents ? 0 : REMOVED;
        } else if (entry.contents) {
            entry.name = new_stored_name(package, &package->arena, change->name);
            if (!add_entry(package, entry, error))
                return false;
        }
    }
    for (int i = package_count(package) - 1; i >= 0; i--)
        if (package->entries[i].archive_index == REMOVED)
            arrdelswap(package->entries, (size_t)i);
    shfree(package->by_name);
    shfree(package->by_lower_name);
    return index_names(package, error);
}

int package_find(Package *package, const char *name) {
    name = without_data(name);
    int index = shget(package->by_name, name);
    if (index >= 0)
        return index;
    Arena scratch = {0};
    char *lower = text_lower(&scratch, name);
    index = shget(package->by_lower_name, lower);
    arena_free(&scratch);
    return index;
}

int package_require(Package *package, const char *name, Error *error) {
    int index = package_find(package, name);
    if (index >= 0)
        return index;
    NearMatch near = {.typed = without_data(name)};
    for (int i = 0; i < package_count(package); i++)
        near_match_offer(&near, package_name(package, i));
    Arena scratch = {0};
    error_set(error, ERROR_MISSING, text_format(&scratch, "%s/%s", package->path, name), 0,
              "is missing%s", near_match_hint(&scratch, &near));
    arena_free(&scratch);
    return -1;
}

uint64_t package_stamp(const Package *package, int index) {
    const char *path = package->entries[index].disk_path;
    FileInfo info = path ? file_info(path) : (FileInfo){0};
    return info.changed + info.size;
}

bool package_read(Package *package, int index, Arena *arena, Span *contents, Error *error) {
    const Entry *entry = &package->entries[index];
    if (entry->contents) {
        *contents = (Span){arena_copy(arena, entry->contents, entry->size + 1), entry->size};
        return true;
    }
    if (entry->disk_path)
        return file_read(arena, entry->disk_path, (size_t)PACKAGE_MAX_FILE_MB << 20, contents,
                         error);
    return archive_read(package->archive, entry->archive_index, arena, contents, error) ||
           error_set(error, error->code, package_path(package, arena, index), 0, "%s",
                     error->message);
}

bool package_zip(Package *package, Buffer *out, Error *error) {
    Arena scratch = {0};
    int count = package_count(package);
    ArchiveFile *files = ARENA_NEW(&scratch, ArchiveFile, count);
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        files[i].name = package_stored_name(package, i);
        ok = package_read(package, i, &scratch, &files[i].contents, error);
    }
    ok = ok && archive_write(out, files, count, error);
    arena_free(&scratch);
    return ok;
}

bool package_unpack(Package *package, const char *folder, Error *error) {
    bool ok = folder_make(folder, error);
    for (int i = 0; ok && i < package_count(package); i++) {
        Arena scratch = {0};
        Span bytes;
        const char *path = text_format(&scratch, "%s/%s", folder, package_stored_name(package, i));
        ok = package_read(package, i, &scratch, &bytes, error) &&
             file_write_within(path, bytes, error);
        arena_free(&scratch);
    }
    return ok;
}
