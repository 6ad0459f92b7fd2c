// The command line. Commands and their options are tables, which drive parsing and the help.
// A command is one file, command_NAME.c, which defines its Command, and one row in commands.c.
// Results go to standard output; errors and progress go to standard error.
#pragma once

#include "base/error.h"
#include "base/memory.h"
#include "base/value.h"

enum { STATUS_OK = 0, STATUS_BAD_CONTENT = 1, STATUS_BAD_USAGE = 2 };

typedef enum OptionKind {
    OPTION_FLAG,
    OPTION_TEXT,
    OPTION_WHOLE,  // from `min` to `max`
    OPTION_NUMBER, // likewise
    OPTION_CHOICE, // one of `choices`; its number is the index
} OptionKind;

typedef struct Option {
    const char *name; // with its dashes
    OptionKind kind;
    const char *value_name; // "N", "FILE"...; NULL for a flag
    const char *help;
    double min, max;
    const char *const *choices; // ends with NULL
    bool required;
} Option;

// A parsed command line. Everything in it has been checked against the command's table.
typedef struct Arguments {
    const char *operand; // NULL if left out
    Arena *arena;        // lasts until the command returns
    struct Given *given; // stb_ds array
} Arguments;

typedef struct Command {
    const char *name;
    const char *operand; // "ROM" if it is needed, "[NAME]" if it may be left out, NULL for none
    const char *summary;
    const Option *options;
    int option_count;
    // False prints the error and exits with 1, or with 2 for ERROR_USAGE. A command that has
    // already said what was wrong returns false and leaves the error untouched.
    bool (*run)(const Arguments *arguments, Error *error);
} Command;

#define COMMAND_OPTIONS(rows) .options = (rows), .option_count = COUNT_OF(rows)
#define JSON_OPTION \
    { "--json", OPTION_FLAG, NULL, "Print the result as one JSON value" }

// Ends with NULL.
extern const Command *const COMMANDS[];
// What `apsis [ROM]` does.
extern const Command *const DEFAULT_COMMAND;

// Runs a whole command line and gives the exit status.
int cli_main(int count, char **words);

// A command's own options, then the ones that all share, then NULL.
const Option *cli_option_at(const Command *command, int index);

// Checks the words that follow a command's name, which end with NULL and must outlive the result.
// The caller gives `arguments` its arena.
bool cli_read(const Command *command, char **words, Arguments *arguments, Error *error);

bool cli_has(const Arguments *arguments, const char *option);
// NULL if the option was not given.
const char *cli_text(const Arguments *arguments, const char *option);
double cli_number(const Arguments *arguments, const char *option, double fallback);
int cli_int(const Arguments *arguments, const char *option, int fallback);

void cli_print_json(const Value *value);

// Tries a file's place now, which is better than after an hour's work or play.
bool cli_can_write(const Arguments *arguments, const char *path, Error *error);
// For commands that make a mesh from Solar's content: refuses an `-o` that will not do before any
// work is done, and opens Solar, which the caller closes. NULL on failure.
struct Rom *cli_begin_export(const Arguments *arguments, Error *error);
