#include "host/archive.h"

#include "host/file.h"
#include "host/web/bridge.h"

// The whole zip is held in memory, of which WebAssembly has 2 GB.
enum { LARGEST_ZIP_MB = 1024 };

struct Archive {
    Arena arena;
    Span zip;
    ArchiveEntry *entries;
    int count;
};

static bool list_entries(Archive *archive, const char *path, Error *error) {
    if (!js_zip_list(archive->zip.data, archive->zip.size, &archive->count))
        return error_set(error, ERROR_SYNTAX, path, 0, "cannot be opened as a zip: %s",
                         bridge_reply_text(&archive->arena));
    archive->entries = ARENA_NEW(&archive->arena, ArchiveEntry, archive->count);
    for (int i = 0; i < archive->count; i++) {
        double size;
        js_json_next(&size);
        archive->entries[i].name = bridge_reply_text(&archive->arena);
        js_json_next(&size);
        archive->entries[i].size = (uint64_t)size;
    }
    return true;
}

Archive *archive_open(const char *path, Error *error) {
    Archive *archive = MEMORY_NEW(Archive, 1);
    if (file_read(&archive->arena, path, (size_t)LARGEST_ZIP_MB << 20, &archive->zip, error) &&
        list_entries(archive, path, error))
        return archive;
    archive_close(archive);
    return NULL;
}

void archive_close(Archive *archive) {
    if (archive)
        arena_free(&archive->arena);
    memory_free(archive);
}

int archive_count(const Archive *archive) {
    return archive->count;
}

ArchiveEntry archive_entry(const Archive *archive, int index) {
    return archive->entries[index];
}

bool archive_read(Archive *archive, int index, Arena *arena, Span *contents, Error *error) {
    ArchiveEntry entry = archive->entries[index];
    bool unpacked = js_zip_read(archive->zip.data, archive->zip.size, index);
    if (!unpacked || js_reply_size() != entry.size)
        return error_set(error, ERROR_SYNTAX, entry.name, 0, "cannot be unpacked: %s",
                         unpacked ? "its size is not what the zip says" : bridge_reply_text(arena));
    *contents = bridge_reply_bytes(arena);
    return true;
}

bool archive_write(Buffer *out, const ArchiveFile *files, int count, Error *error) {
    for (int i = 0; i < count; i++)
        js_zip_add(files[i].name, files[i].contents.data, files[i].contents.size,
                   archive_is_worth_deflating(files[i].name));
    Arena scratch = {0};
    bool ok = js_zip_finish();
    Span reply = bridge_reply_bytes(&scratch);
    if (ok)
        buffer_add(out, reply.data, reply.size);
    else
        error_set(error, ERROR_SYSTEM, NULL, 0, "cannot make the zip: %s", reply.data);
    arena_free(&scratch);
    return ok;
}
