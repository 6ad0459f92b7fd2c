#include "host/archive.h"

#include "base/text.h"

#include <zip.h>

// Noon on 1 January 1980, the first day that a zip can hold, in MS-DOS fields.
enum { FIXED_DATE = 1 << 5 | 1, FIXED_TIME = 12 << 11 };

struct Archive {
    zip_t *zip;
};

Archive *archive_open(const char *path, Error *error) {
    int code;
    zip_t *zip = zip_open(path, ZIP_RDONLY, &code);
    if (!zip) {
        zip_error_t fault;
        zip_error_init_with_code(&fault, code);
        error_set(error, ERROR_SYNTAX, path, 0, "cannot be opened as a zip: %s",
                  zip_error_strerror(&fault));
        zip_error_fini(&fault);
        return NULL;
    }
    Archive *archive = MEMORY_NEW(Archive, 1);
    archive->zip = zip;
    return archive;
}

void archive_close(Archive *archive) {
    if (archive)
        zip_discard(archive->zip);
    memory_free(archive);
}

int archive_count(const Archive *archive) {
    return (int)zip_get_num_entries(archive->zip, 0);
}

ArchiveEntry archive_entry(const Archive *archive, int index) {
    zip_stat_t status;
    if (zip_stat_index(archive->zip, (zip_uint64_t)index, 0, &status) != 0)
        return (ArchiveEntry){"", 0};
    return (ArchiveEntry){status.name, status.size};
}

bool archive_read(Archive *archive, int index, Arena *arena, Span *contents, Error *error) {
    ArchiveEntry entry = archive_entry(archive, index);
    zip_file_t *file = zip_fopen_index(archive->zip, (zip_uint64_t)index, 0);
    if (!file)
        return error_set(error, ERROR_SYNTAX, entry.name, 0, "cannot be unpacked: %s",
                         zip_strerror(archive->zip));
    // Asking for one byte more reaches the checksum, and shows up a size that was a lie.
    char *data = arena_alloc(arena, (size_t)entry.size + 1);
    zip_int64_t size = zip_fread(file, data, entry.size + 1);
    bool whole = size == (zip_int64_t)entry.size && zip_fread(file, &(char){0}, 1) == 0;
    if (!whole)
        error_set(error, ERROR_SYNTAX, entry.name, 0, "cannot be unpacked: %s",
                  zip_error_code_zip(zip_file_get_error(file))
                      ? zip_file_strerror(file)
                      : "its size is not what the zip says");
    zip_fclose(file);
    *contents = (Span){data, (size_t)entry.size};
    return whole;
}

static bool add_file(zip_t *zip, ArchiveFile file) {
    zip_source_t *source = zip_source_buffer(zip, file.contents.data, file.contents.size, 0);
    zip_int64_t index = source ? zip_file_add(zip, file.name, source, ZIP_FL_ENC_GUESS) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    int method = archive_is_worth_deflating(file.name) ? ZIP_CM_DEFAULT : ZIP_CM_STORE;
    return zip_set_file_compression(zip, (zip_uint64_t)index, method, 0) == 0 &&
           zip_file_set_dostime(zip, (zip_uint64_t)index, FIXED_TIME, FIXED_DATE, 0) == 0;
}

static void drain(zip_source_t *source, Buffer *out) {
    char block[1 << 14];
    zip_source_open(source);
    for (zip_int64_t size; (size = zip_source_read(source, block, sizeof block)) > 0;)
        buffer_add(out, block, (size_t)size);
    zip_source_close(source);
}

bool archive_write(Buffer *out, const ArchiveFile *files, int count, Error *error) {
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *zip = zip_open_from_source(memory, ZIP_TRUNCATE, NULL);
    zip_source_keep(memory);
    bool ok = true;
    for (int i = 0; ok && i < count; i++)
        ok = add_file(zip, files[i]);
    ok = ok && zip_close(zip) == 0;
    if (ok) {
        drain(memory, out);
    } else {
        error_set(error, ERROR_SYSTEM, NULL, 0, "cannot make the zip: %s", zip_strerror(zip));
        zip_discard(zip);
    }
    zip_source_free(memory);
    return ok;
}
