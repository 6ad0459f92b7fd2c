// The tables of commands in words, on standard output: --help and the man page.
#pragma once

#include "app/cli.h"

void help_print_overview(Arena *arena);
void help_print_command(Arena *arena, const Command *command);
// As roff source.
void help_print_man_page(Arena *arena);

// "--seed N"
const char *help_option_usage(Arena *arena, const Option *option);
// "a, b or c". `choices` ends with NULL.
const char *help_list_choices(Arena *arena, const char *const *choices);
