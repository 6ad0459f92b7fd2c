#include "rom/site.h"

#include "base/containers.h"
#include "base/text.h"
#include "host/archive.h"
#include "host/file.h"

#include <string.h>

// A browser's strings end at about 500 MB, and the game grows by a third in a page.
enum { LARGEST_PART_MB = 256 };

static const char GAME_ZIP[] = "data.zip", ENGINE[] = "apsis.wasm", FRONT_PAGE[] = "index.html";
// On the body of an exported page, and of no other.
static const char EXPORT_MARK[] = "data-page=\"export\"";
// The build with threads is made only by `make web`, and is of no use to a page on a disk.
static const char *const PARTS[] = {"game.js", "apsis.js", ENGINE, "quickjs.wasm"};
static const char *const THREADED_PARTS[] = {"apsis-threads.js", "apsis-threads.wasm",
                                             "apsis-threads.worker.js"};

typedef struct Site {
    Arena arena;
    const Rom *rom;
    bool is_one_page;
    ArchiveFile *files; // stb_ds array; the script is first, and the page last
} Site;

static bool read_part(Site *site, const char *name, Span *contents, Error *error) {
    const char *path = text_format(&site->arena, "%s/%s", folder_of_site(&site->arena), name);
    if (file_info(path).kind == FILE_ABSENT)
        return error_set(error, ERROR_MISSING, path, 0,
                         "is missing, so this Apsis cannot export to the web; run \"make web\"");
    return file_read(&site->arena, path, (size_t)LARGEST_PART_MB << 20, contents, error);
}

static bool add_parts(Site *site, const char *const *names, int count, Error *error) {
    EACH_OF (name, names, count) {
        ArchiveFile file = {*name};
        if (!read_part(site, *name, &file.contents, error))
            return false;
        arrput(site->files, file);
    }
    return true;
}

static void add_escaped(Buffer *out, const char *text) {
    for (; *text; text++)
        buffer_print(out, strchr("<>&\"'", *text) ? "&#%d;" : "%c", *text);
}

static void add_base64(Buffer *out, Span bytes) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < bytes.size; at += 3) {
        uint8_t in[3] = {0};
        size_t count = bytes.size - at < 3 ? bytes.size - at : 3;
        memcpy(in, bytes.data + at, count);
        char digits[] = "====";
        for (size_t i = 0; i <= count; i++)
            digits[i] = DIGITS[(in[0] << 16 | in[1] << 8 | in[2]) >> (18 - 6 * i) & 63];
        buffer_add(out, digits, 4);
    }
}

static void add_script(const Site *site, Buffer *out) {
    buffer_print(out, "%s", site->is_one_page ? "data:text/javascript;base64," : site->files->name);
    if (site->is_one_page)
        add_base64(out, site->files->contents);
}

static void add_files(const Site *site, Buffer *out) {
    for (int i = 1; site->is_one_page && i < array_count(site->files); i++) {
        buffer_print(out, "<script type=\"text/plain\" data-file=\"%s\">", site->files[i].name);
        add_base64(out, site->files[i].contents);
        buffer_print(out, "</script>\n");
    }
}

// A ROM may take its name or its id from its file's name, so the page gives data.zip this one.
static const char *stem_of(Site *site) {
    const RomInfo *info = &site->rom->info;
    return text_equal(rom_id_from_name(&site->arena, info->name), info->id) ? info->name : info->id;
}

// One pass, so that a gap in the game's own text stays text.
static void fill_page(Site *site, const char *page, Buffer *out) {
    for (const char *gap; (gap = strstr(page, "{{")) && strstr(gap, "}}");
         page = strstr(gap, "}}") + 2) {
        buffer_add(out, page, (size_t)(gap - page));
        if (text_starts_with(gap, "{{name}}"))
            add_escaped(out, site->rom->info.name);
        else if (text_starts_with(gap, "{{description}}"))
            add_escaped(out, site->rom->info.description);
        else if (text_starts_with(gap, "{{stem}}"))
            add_escaped(out, stem_of(site));
        else if (text_starts_with(gap, "{{script}}"))
            add_script(site, out);
        else if (text_starts_with(gap, "{{files}}"))
            add_files(site, out);
    }
    buffer_print(out, "%s", page);
}

static bool gather(Site *site, Span zip, Buffer *page, Error *error) {
    if (site->is_one_page && zip.size > (size_t)LARGEST_PART_MB << 20)
        return error_set(error, ERROR_LIMIT, NULL, 0,
                         "one page holds a game of up to %d MB; export a folder or a zip instead",
                         LARGEST_PART_MB);
    Span blank;
    if (!read_part(site, "export.template", &blank, error) ||
        !add_parts(site, PARTS, COUNT_OF(PARTS), error))
        return false;
    if (!site->is_one_page)
        add_parts(site, THREADED_PARTS, COUNT_OF(THREADED_PARTS), &(Error){0});
    arrput(site->files, ((ArchiveFile){GAME_ZIP, zip}));
    fill_page(site, blank.data, page);
    arrput(site->files, ((ArchiveFile){FRONT_PAGE, buffer_span(page)}));
    return true;
}

static bool is_exported_page(Arena *arena, const char *path) {
    Span page;
    return file_read(arena, path, (size_t)2 * LARGEST_PART_MB << 20, &page, &(Error){0}) &&
           strstr(page.data, EXPORT_MARK);
}

static bool is_exported_zip(Arena *arena, const char *path) {
    Archive *archive = archive_open(path, &(Error){0});
    if (!archive)
        return false;
    Span page = span_of_text("");
    bool ok = true;
    for (int i = 0; ok && i < archive_count(archive); i++) {
        ArchiveEntry entry = archive_entry(archive, i);
        if (text_equal(entry.name, FRONT_PAGE) && entry.size < (uint64_t)LARGEST_PART_MB << 20)
            ok = archive_read(archive, i, arena, &page, &(Error){0});
    }
    archive_close(archive);
    return ok && strstr(page.data, EXPORT_MARK);
}

static bool check_place(const Site *site, const char *path, bool is_export, Error *error) {
    if (file_is_within(path, site->rom->path))
        return error_set(error, ERROR_USAGE, path, 0,
                         "is the ROM that is being exported, or is in it; choose another place");
    return is_export || file_info(path).kind == FILE_ABSENT ||
           error_set(error, ERROR_USAGE, path, 0,
                     "is already there, and is not an earlier export's; choose another place");
}

// A site's other files, such as .git, can stay.
static bool write_folder(Site *site, const char *folder, SiteSize *size, Error *error) {
    Arena *arena = &site->arena;
    bool is_export = is_exported_page(arena, text_format(arena, "%s/%s", folder, FRONT_PAGE));
    array_each (file, site->files)
        if (!check_place(site, text_format(arena, "%s/%s", folder, file->name), is_export, error))
            return false;
    if (!folder_make(folder, error))
        return false;
    // The page goes first, so that an export which is cut short can be made again.
    for (int i = array_count(site->files) - 1; i >= 0; i--) {
        const ArchiveFile *file = &site->files[i];
        if (!file_write(text_format(arena, "%s/%s", folder, file->name), file->contents, NULL,
                        error))
            return false;
        size->bytes += file->contents.size;
    }
    return true;
}

bool site_write(const Rom *rom, Span zip, const char *path, SiteSize *size, Error *error) {
    Site site = {.rom = rom};
    const char *lowered = text_lower(&site.arena, path);
    site.is_one_page = text_ends_with(lowered, ".html") || text_ends_with(lowered, ".htm");
    Buffer page = {0}, zipped = {0};
    bool ok = gather(&site, zip, &page, error);
    *size = (SiteSize){site.is_one_page ? 1 : array_count(site.files)};
    if (ok && (site.is_one_page || text_ends_with(lowered, ".zip"))) {
        const Buffer *whole = site.is_one_page ? &page : &zipped;
        bool is_export = (site.is_one_page ? is_exported_page : is_exported_zip)(&site.arena, path);
        ok = check_place(&site, path, is_export, error) &&
             (site.is_one_page || archive_write(&zipped, site.files, size->files, error)) &&
             file_write(path, buffer_span(whole), NULL, error);
        size->bytes = whole->size;
    } else if (ok) {
        ok = write_folder(&site, path, size, error);
    }
    buffer_free(&page);
    buffer_free(&zipped);
    arrfree(site.files);
    arena_free(&site.arena);
    return ok;
}
