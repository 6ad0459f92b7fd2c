// apsis new: starts a ROM from a template.
#include "app/cli.h"

#include "editor/content/templates.h"

#include <stdio.h>

static const Option OPTIONS[] = {
    {"--from", OPTION_CHOICE, "TEMPLATE", "What to start from, by default the first",
     .choices = TEMPLATE_NAMES},
};

static bool start(const Arguments *arguments, Error *error) {
    const char *folder = arguments->operand;
    if (!template_write(TEMPLATE_NAMES[cli_int(arguments, "--from", 0)], folder, error))
        return false;
    printf("Started a ROM in %s. Open it with apsis edit.\n", folder);
    return true;
}

const Command NEW_COMMAND = {"new", "DIR", "Start a ROM in a new folder", COMMAND_OPTIONS(OPTIONS),
                             .run = start};
