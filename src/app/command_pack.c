// apsis pack and apsis export: a ROM as one zip, or as a web site, to hand to players.
#include "app/cli.h"

#include "base/value_plain.h"
#include "host/file.h"
#include "play/content.h"
#include "rom/site.h"

#include <stdio.h>

// Inside the ROM, the zip could replace one of its files, and the next pack would swallow it.
static bool check_output(Arena *arena, const Rom *rom, const char *output, Error *error) {
    if (file_is_within(output, rom->path) ||
        file_is_within(file_draft_path(arena, output), rom->path))
        return error_set(error, ERROR_USAGE, output, 0,
                         "is in the ROM that is being packed; choose a place outside it");
    return true;
}

static bool check_content(Rom *rom, Error *error) {
    content_check(rom);
    problems_print(stderr, &rom->problems);
    return rom->problems.error_count == 0 ||
           error_set(error, ERROR_CONTENT, rom->path, 0, "has errors, so nothing was written");
}

static void report(const Arguments *arguments, const char *output, int files, size_t bytes) {
    if (!cli_has(arguments, "--json")) {
        printf("Wrote %s: %d file%s in %zu bytes.\n", output, files, files == 1 ? "" : "s", bytes);
        return;
    }
    Arena *arena = arguments->arena;
    Value *result = value_new(arena, VALUE_OBJECT);
    value_add_text(arena, result, "file", output);
    value_add_number(arena, result, "files", files);
    value_add_number(arena, result, "bytes", (double)bytes);
    cli_print_json(result);
}

static bool publish(const Arguments *arguments, bool as_site, Error *error) {
    const char *output = cli_text(arguments, as_site ? "--web" : "-o");
    Rom *rom = rom_open(arguments->operand, error);
    Buffer zip = {0};
    SiteSize site = {0};
    bool ok = rom && check_output(arguments->arena, rom, output, error) &&
              check_content(rom, error) && package_zip(rom->package, &zip, error) &&
              (as_site ? site_write(rom, buffer_span(&zip), output, &site, error)
                       : file_write(output, buffer_span(&zip), NULL, error));
    if (ok)
        report(arguments, output, as_site ? site.files : package_count(rom->package),
               as_site ? site.bytes : zip.size);
    buffer_free(&zip);
    rom_close(rom);
    return ok;
}

static bool pack(const Arguments *arguments, Error *error) {
    return publish(arguments, false, error);
}

static bool export_site(const Arguments *arguments, Error *error) {
    return publish(arguments, true, error);
}

static const Option OPTIONS[] = {
    {"-o", OPTION_TEXT, "FILE.zip", "Write this file, which must be outside the ROM",
     .required = true},
    JSON_OPTION,
};

const Command PACK_COMMAND = {"pack", "ROM", "Check a ROM and write it as a reproducible zip",
                              COMMAND_OPTIONS(OPTIONS), .run = pack};

static const Option EXPORT_OPTIONS[] = {
    {"--web", OPTION_TEXT, "DIR|FILE.zip|FILE.html",
     "Write a site for any static host, that site zipped, or one page that plays offline",
     .required = true},
    JSON_OPTION,
};

const Command EXPORT_COMMAND = {"export", "ROM", "Check a ROM and write it to play in a browser",
                                COMMAND_OPTIONS(EXPORT_OPTIONS), .run = export_site};
