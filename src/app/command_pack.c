// apsis pack: writes a ROM as one zip, to hand to players.
#include "app/cli.h"

#include "host/file.h"
#include "play/content.h"

#include <stdio.h>

// Inside the ROM, the zip could replace one of its files, and the next pack would swallow it.
static bool check_output(Arena *arena, const Rom *rom, const char *output, Error *error) {
    if (file_is_within(output, rom->path) ||
        file_is_within(file_draft_path(arena, output), rom->path))
        return error_set(error, ERROR_USAGE, output, 0,
                         "is in the ROM that is being packed; give -o a place outside it");
    return true;
}

static bool check_content(Rom *rom, Error *error) {
    content_read(rom);
    problems_print(stderr, &rom->problems);
    return rom->problems.error_count == 0 ||
           error_set(error, ERROR_CONTENT, rom->path, 0, "has errors, so nothing was written");
}

static void report(const Arguments *arguments, const char *output, int files, size_t bytes) {
    if (!cli_has(arguments, "--json")) {
        printf("Wrote %s: %d files in %zu bytes.\n", output, files, bytes);
        return;
    }
    Arena *arena = arguments->arena;
    Value *result = value_new(arena, VALUE_OBJECT);
    value_add(arena, result, "file", value_text(arena, output));
    value_add(arena, result, "files", value_number(arena, files));
    value_add(arena, result, "bytes", value_number(arena, (double)bytes));
    cli_print_json(result);
}

static bool pack(const Arguments *arguments, Error *error) {
    const char *output = cli_text(arguments, "-o");
    Rom *rom = rom_open(arguments->operand, error);
    Buffer zip = {0};
    bool ok = rom && check_output(arguments->arena, rom, output, error) &&
              check_content(rom, error) && package_zip(rom->package, &zip, error) &&
              file_write(output, buffer_span(&zip), NULL, error);
    if (ok)
        report(arguments, output, package_count(rom->package), zip.size);
    buffer_free(&zip);
    rom_close(rom);
    return ok;
}

static const Option OPTIONS[] = {
    {"-o", OPTION_TEXT, "FILE.zip", "Write this file, which must be outside the ROM",
     .required = true},
    JSON_OPTION,
};

const Command PACK_COMMAND = {"pack", "ROM", "Check a ROM and write it as a reproducible zip",
                              COMMAND_OPTIONS(OPTIONS), .run = pack};
