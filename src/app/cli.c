#include "app/cli.h"

#include "app/help.h"
#include "base/containers.h"
#include "base/simd.h"
#include "base/text.h"
#include "host/file.h"
#include "host/jobs.h"
#include "rom/mesh_file.h"
#include "rom/rom.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Given {
    const Option *option;
    const char *text;
    double number;
} Given;

static const char *const LANES[] = {"4", "8", "16", NULL};

static const Option SHARED_OPTIONS[] = {
    {"--threads", OPTION_WHOLE, "N", "Use this many threads; one for each processor by default", 1,
     JOBS_MAX_THREADS},
    {"--lanes", OPTION_CHOICE, "N", "Use vectors of this many floats", .choices = LANES},
    {"--help", OPTION_FLAG, NULL, "Show this help"},
};

static const Given *find_given(const Arguments *arguments, const char *option) {
    array_each (given, arguments->given)
        if (text_equal(given->option->name, option))
            return given;
    return NULL;
}

bool cli_has(const Arguments *arguments, const char *option) {
    return find_given(arguments, option) != NULL;
}

const char *cli_text(const Arguments *arguments, const char *option) {
    const Given *given = find_given(arguments, option);
    return given ? given->text : NULL;
}

double cli_number(const Arguments *arguments, const char *option, double fallback) {
    const Given *given = find_given(arguments, option);
    return given ? given->number : fallback;
}

int cli_int(const Arguments *arguments, const char *option, int fallback) {
    return (int)cli_number(arguments, option, fallback);
}

void cli_print_json(const Value *value) {
    Buffer text = {0};
    value_write(&text, value, VALUE_INDENTED);
    printf("%s%s", text.data, text_ends_with(text.data, "\n") ? "" : "\n");
    buffer_free(&text);
}

const Option *cli_option_at(const Command *command, int index) {
    if (index < command->option_count)
        return &command->options[index];
    index -= command->option_count;
    return index < COUNT_OF(SHARED_OPTIONS) ? &SHARED_OPTIONS[index] : NULL;
}

#define BAD_USAGE(error, ...) error_set(error, ERROR_USAGE, NULL, 0, __VA_ARGS__)

static bool read_choice(Arena *arena, Given *given, Error *error) {
    const Option *option = given->option;
    NearMatch near = {.typed = given->text};
    for (int i = 0; option->choices[i]; i++) {
        given->number = i;
        if (text_equal(given->text, option->choices[i]))
            return true;
        near_match_offer(&near, option->choices[i]);
    }
    return BAD_USAGE(error, "%s takes %s, not \"%s\"%s", option->name,
                     help_list_choices(arena, option->choices), given->text,
                     near_match_hint(arena, &near));
}

static bool read_number(Given *given, Error *error) {
    const Option *option = given->option;
    bool whole = option->kind == OPTION_WHOLE;
    char *end;
    double number = given->number = strtod(given->text, &end);
    if (!*end && number >= option->min && number <= option->max &&
        (!whole || number == floor(number)))
        return true;
    return BAD_USAGE(error, "%s takes a %snumber from %.10g to %.10g, not \"%s\"", option->name,
                     whole ? "whole " : "", option->min, option->max, given->text);
}

static const Option *find_option(Arena *arena, const Command *command, const char *name,
                                 Error *error) {
    NearMatch near = {.typed = name};
    const Option *option;
    for (int i = 0; (option = cli_option_at(command, i)); i++) {
        if (text_equal(option->name, name))
            return option;
        near_match_offer(&near, option->name);
    }
    BAD_USAGE(error, "%s has no option %s%s", command->name, name, near_match_hint(arena, &near));
    return NULL;
}

// Reads "--name", "--name=value" or "--name value", leaving `*word` at the last word used.
static bool read_option(const Command *command, char ***word, Arguments *arguments, Error *error) {
    Arena *arena = arguments->arena;
    const char *equals = strchr(**word, '=');
    const char *name = text_from_span(arena, (Span){**word, strcspn(**word, "=")});
    const Option *option = find_option(arena, command, name, error);
    if (!option)
        return false;
    if (cli_has(arguments, name))
        return BAD_USAGE(error, "%s is given twice", name);
    Given given = {option, equals ? equals + 1 : NULL};
    if (option->kind == OPTION_FLAG && equals)
        return BAD_USAGE(error, "%s takes no value", name);
    if (option->kind != OPTION_FLAG) {
        if (!equals && (*word)[1] && !text_starts_with((*word)[1], "--"))
            given.text = *++*word;
        if (!given.text || !given.text[0])
            return BAD_USAGE(error, "%s needs a value: %s", name, help_option_usage(arena, option));
    }
    if (option->kind == OPTION_CHOICE && !read_choice(arena, &given, error))
        return false;
    if ((option->kind == OPTION_WHOLE || option->kind == OPTION_NUMBER) &&
        !read_number(&given, error))
        return false;
    arrput(arguments->given, given);
    return true;
}

bool cli_read(const Command *command, char **words, Arguments *arguments, Error *error) {
    bool options_ended = false;
    for (char **word = words; *word; word++) {
        if (!options_ended && text_equal(*word, "--")) {
            options_ended = true;
        } else if (!options_ended && (*word)[0] == '-' && (*word)[1]) {
            if (!read_option(command, &word, arguments, error))
                return false;
        } else if (command->operand && !arguments->operand) {
            // Such as a shell's variable that was never set.
            if (!(*word)[0])
                return BAD_USAGE(error, "%s was given an empty name", command->name);
            arguments->operand = *word;
        } else {
            return BAD_USAGE(error, "%s did not expect \"%s\"", command->name, *word);
        }
    }
    if (command->operand && command->operand[0] != '[' && !arguments->operand)
        return BAD_USAGE(error, "%s needs a %s", command->name, command->operand);
    EACH_OF (option, command->options, command->option_count)
        if (option->required && !cli_has(arguments, option->name))
            return BAD_USAGE(error, "%s needs %s", command->name,
                             help_option_usage(arguments->arena, option));
    return true;
}

static bool run_command(const Command *command, const Arguments *arguments, Error *error) {
    const char *lanes = cli_text(arguments, "--lanes");
    if (lanes && !simd_use_lanes((int)strtol(lanes, NULL, 10)))
        return BAD_USAGE(error, "this processor runs at most --lanes %d", simd_lanes());
    jobs_start(cli_int(arguments, "--threads", 0));
    bool ok = command->run(arguments, error);
    jobs_stop();
    return ok;
}

static bool asks_for_help(char **words) {
    for (; *words && !text_equal(*words, "--"); words++)
        if (text_equal(*words, "--help") || text_equal(*words, "-h"))
            return true;
    return false;
}

static const Command *find_command(const char *name) {
    for (const Command *const *command = COMMANDS; *command; command++)
        if (text_equal((*command)->name, name))
            return *command;
    return NULL;
}

// In `apsis --threads 2 run solar`, "run" would be taken for the ROM.
static bool check_order(char **words, Error *error) {
    for (; words[0] && words[1]; words++)
        if (find_command(words[0]) && words[1][0] != '-')
            return BAD_USAGE(error, "the command \"%s\" must come before its options", words[0]);
    return true;
}

// A first word that is no command is a ROM, unless it looks like a slip of the fingers or has an
// operand of its own. `words` ends with NULL.
static const Command *default_command(Arena *arena, char **words, Error *error) {
    if (!words[0])
        return DEFAULT_COMMAND;
    if (words[0][0] == '-')
        return check_order(words, error) ? DEFAULT_COMMAND : NULL;
    const char *word = words[0];
    bool has_operand = words[1] && words[1][0] != '-';
    NearMatch near = {.typed = word};
    for (const Command *const *command = COMMANDS; *command; command++)
        near_match_offer(&near, (*command)->name);
    if (!has_operand && (!near.best || file_info(word).kind != FILE_ABSENT))
        return DEFAULT_COMMAND;
    BAD_USAGE(error, "there is no command \"%s\"%s", word, near_match_hint(arena, &near));
    return NULL;
}

static int report_failure(Arena *arena, const Command *named, const Error *error) {
    if (error->code != ERROR_NONE)
        fprintf(stderr, "apsis: %s\n", error_text(arena, error));
    if (error->code != ERROR_USAGE)
        return STATUS_BAD_CONTENT;
    fprintf(stderr, "See \"apsis %s%s--help\".\n", named ? named->name : "", named ? " " : "");
    return STATUS_BAD_USAGE;
}

int cli_main(int count, char **words) {
    const char *first = count > 1 ? words[1] : "";
    bool help = text_equal(first, "help");
    const Command *named = find_command(help && count > 2 ? words[2] : first);
    Arena arena = {0};
    Arguments arguments = {.arena = &arena};
    Error error = {0};
    int status = STATUS_OK;
    if (named && (help || asks_for_help(words + 2))) {
        help_print_command(&arena, named);
    } else if (help || asks_for_help(words + 1)) {
        help_print_overview(&arena);
    } else if (text_equal(first, "--version")) {
        printf("apsis %s\n", APSIS_VERSION);
    } else if (text_equal(first, "--man")) {
        help_print_man_page(&arena);
    } else {
        const Command *command = named ? named : default_command(&arena, words + 1, &error);
        if (!command || !cli_read(command, words + (named ? 2 : 1), &arguments, &error) ||
            !run_command(command, &arguments, &error))
            status = report_failure(&arena, named, &error);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fputs("apsis: cannot write to standard output\n", stderr);
        status = STATUS_BAD_CONTENT;
    }
    arrfree(arguments.given);
    arena_free(&arena);
    return status;
}

bool cli_can_write(const Arguments *arguments, const char *path, Error *error) {
    const char *trial = file_draft_path(arguments->arena, path);
    if (file_info(path).kind == FILE_FOLDER)
        return error_set(error, ERROR_SYSTEM, path, 0, "cannot write: it is a folder");
    if (file_write(trial, span_of_text(""), NULL, error))
        return file_remove(trial, error);
    return error_set(error, error->code, path, 0, "%s", error->message);
}

Rom *cli_begin_export(const Arguments *arguments, Error *error) {
    const char *path = cli_text(arguments, "-o");
    bool ok = !path || (mesh_file_is_known(path, error) && cli_can_write(arguments, path, error));
    return ok ? rom_open("solar", error) : NULL;
}
