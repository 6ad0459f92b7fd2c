// apsis check: reads all of a ROM's content and lists what is wrong with it.
#include "app/cli.h"

#include "base/text.h"
#include "base/value_plain.h"
#include "play/content.h"

#include <stdio.h>

// Scripts rely on these being counted, even in a ROM that has none.
static const char *const ALWAYS_COUNTED[] = {"blocks",   "items",    "npcs",
                                             "factions", "textures", "maps"};

static void set_count(Arena *arena, Value *counts, const char *name, int count) {
    Value *number = value_get(counts, name);
    if (!number)
        number = value_add(arena, counts, name, value_new(arena, VALUE_NUMBER));
    number->number = count;
}

static Value *count_content(Arena *arena, const Rom *rom) {
    Value *counts = value_new(arena, VALUE_OBJECT);
    for (int i = 0; i < COUNT_OF(ALWAYS_COUNTED); i++)
        set_count(arena, counts, ALWAYS_COUNTED[i], 0);
    if (!rom)
        return counts;
    array_each (catalogue, rom->catalogues)
        set_count(arena, counts, catalogue->name, catalogue->ids.count);
    return counts;
}

static void print_json(Arena *arena, const Problems *problems, Value *counts) {
    Value *report = value_new(arena, VALUE_OBJECT);
    value_add_bool(arena, report, "ok", problems->error_count == 0);
    value_add(arena, report, "counts", counts);
    Value *list = value_add(arena, report, "problems", value_new(arena, VALUE_ARRAY));
    array_each (problem, problems->items) {
        Value *row = value_add(arena, list, NULL, value_new(arena, VALUE_OBJECT));
        value_add_text(arena, row, "level", problem_level_name(problem->level));
        value_add_text(arena, row, "file", problem->file);
        value_add(arena, row, "line",
                  problem->line ? value_number(arena, problem->line)
                                : value_new(arena, VALUE_NULL));
        value_add_text(arena, row, "message", problem->message);
    }
    cli_print_json(report);
}

static const char *tally(Arena *arena, int count, const char *noun) {
    return text_format(arena, "%d %s%s", count, noun, count == 1 ? "" : "s");
}

static void print_text(Arena *arena, const Problems *problems, const char *name) {
    problems_print(stdout, problems);
    if (problems->error_count || problems->warning_count)
        printf("%s has %s and %s.\n", name, tally(arena, problems->error_count, "error"),
               tally(arena, problems->warning_count, "warning"));
    else
        printf("%s has no problems.\n", name);
}

static bool check(const Arguments *arguments, Error *error) {
    (void)error; // Whatever is wrong is this command's result.
    Error refusal;
    Problems unopened = {0};
    Rom *rom = rom_open(arguments->operand, &refusal);
    if (rom)
        content_check(rom);
    else
        problems_add_error(&unopened, &refusal);
    const Problems *problems = rom ? &rom->problems : &unopened;
    if (cli_has(arguments, "--json"))
        print_json(arguments->arena, problems, count_content(arguments->arena, rom));
    else
        print_text(arguments->arena, problems, arguments->operand);
    bool ok = problems->error_count == 0;
    problems_free(&unopened);
    rom_close(rom);
    return ok;
}

static const Option OPTIONS[] = {JSON_OPTION};

const Command CHECK_COMMAND = {"check", "ROM", "List every problem in a ROM, with its place",
                               COMMAND_OPTIONS(OPTIONS), .run = check};
