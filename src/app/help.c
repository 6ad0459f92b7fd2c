#include "app/help.h"

#include "base/containers.h"
#include "base/text.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { OPTION_WIDTH = 18, COMMAND_WIDTH = 34 };

static const char BARE_SUMMARY[] = "Play ROM, or open the launcher";
static const char ABOUT_ROMS[] =
    "ROM is a bundled game's name, such as solar, or a folder or a zip.";

const char *help_option_usage(Arena *arena, const Option *option) {
    return option->value_name ? text_format(arena, "%s %s", option->name, option->value_name)
                              : option->name;
}

static const char *command_usage(Arena *arena, const Command *command) {
    const char *usage = command->name;
    if (command->operand)
        usage = text_format(arena, "%s %s", usage, command->operand);
    EACH_OF (option, command->options, command->option_count)
        if (option->required)
            usage = text_format(arena, "%s %s", usage, help_option_usage(arena, option));
    return usage;
}

const char *help_list_choices(Arena *arena, const char *const *choices) {
    const char *list = choices[0];
    for (int i = 1; choices[i]; i++)
        list = text_format(arena, "%s%s%s", list, choices[i + 1] ? ", " : " or ", choices[i]);
    return list;
}

static const char *describe_option(Arena *arena, const Option *option) {
    if (!option->choices)
        return option->help;
    return text_format(arena, "%s: %s", option->help, help_list_choices(arena, option->choices));
}

// A term that is too long for its column has the line to itself.
static void print_row(const char *term, int width, const char *meaning) {
    if ((int)strlen(term) > width)
        printf("  %s\n  %*s %s\n", term, width, "", meaning);
    else
        printf("  %-*s %s\n", width, term, meaning);
}

void help_print_command(Arena *arena, const Command *command) {
    printf("Usage: apsis %s [options]\n\n%s.\n\nOptions:\n", command_usage(arena, command),
           command->summary);
    const Option *option;
    for (int i = 0; (option = cli_option_at(command, i)); i++)
        print_row(help_option_usage(arena, option), OPTION_WIDTH, describe_option(arena, option));
}

void help_print_overview(Arena *arena) {
    printf("Apsis, a game engine for worlds you can dig.\n\nUsage:\n");
    if (DEFAULT_COMMAND)
        print_row("apsis [ROM]", COMMAND_WIDTH, BARE_SUMMARY);
    for (const Command *const *command = COMMANDS; *command; command++)
        print_row(text_format(arena, "apsis %s", command_usage(arena, *command)), COMMAND_WIDTH,
                  (*command)->summary);
    printf("\n%s\n\"apsis COMMAND --help\" lists a command's options, and \"apsis --version\" "
           "gives the version.\n",
           ABOUT_ROMS);
}

// Makes text safe on a line of its own in roff, where a plain hyphen may not be copied as one.
static const char *roff_text(Arena *arena, const char *text) {
    Buffer out = {0};
    buffer_print(&out, "\\&");
    for (; *text; text++)
        buffer_print(&out, *text == '-' || *text == '\\' ? "\\%c" : "%c", *text);
    const char *safe = text_copy(arena, out.data);
    buffer_free(&out);
    return safe;
}

static void print_man_options(Arena *arena, const Command *command, int count) {
    const Option *option;
    for (int i = 0; i < count && (option = cli_option_at(command, i)); i++)
        printf(".TP\n\\fB%s\\fR\n%s.\n", roff_text(arena, help_option_usage(arena, option)),
               roff_text(arena, describe_option(arena, option)));
}

void help_print_man_page(Arena *arena) {
    printf(".TH APSIS 1 \"\" \"Apsis %s\"\n.nh\n.ad l\n"
           ".SH NAME\napsis \\- play and make games in worlds that you can dig\n"
           ".SH SYNOPSIS\n.B apsis\n[ROM]\n.br\n.B apsis\nCOMMAND [options]\n"
           ".SH DESCRIPTION\nWith no command: %s.\n%s\n.SH COMMANDS\n",
           APSIS_VERSION, BARE_SUMMARY, ABOUT_ROMS);
    for (const Command *const *command = COMMANDS; *command; command++) {
        printf(".SS apsis %s\n%s.\n", roff_text(arena, command_usage(arena, *command)),
               roff_text(arena, (*command)->summary));
        print_man_options(arena, *command, (*command)->option_count);
    }
    printf(".SH OPTIONS\nEvery command takes these.\n");
    print_man_options(arena, &(Command){0}, INT_MAX);
    printf(".SH EXIT STATUS\n%d for success, %d for bad content and %d for bad usage.\n"
           ".SH FILES\nSaves and settings are in\n.BR $APSIS_HOME ,\nelse\n"
           ".BR $XDG_DATA_HOME/apsis ,\nelse\n.BR \\(ti/.local/share/apsis .\n"
           ".SH SEE ALSO\nThe manual starts at\n.BR share/doc/apsis/README.md ,\n"
           "under the prefix that Apsis is installed in.\n",
           STATUS_OK, STATUS_BAD_CONTENT, STATUS_BAD_USAGE);
}
