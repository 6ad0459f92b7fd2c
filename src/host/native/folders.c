#include "host/file.h"

#include "base/text.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value && value[0] ? value : NULL;
}

const char *folder_of_user(Arena *arena) {
    if (variable("APSIS_HOME"))
        return text_copy(arena, variable("APSIS_HOME"));
    if (variable("XDG_DATA_HOME"))
        return text_format(arena, "%s/apsis", variable("XDG_DATA_HOME"));
    return text_format(arena, "%s/.local/share/apsis", variable("HOME") ? variable("HOME") : ".");
}

const char *folder_of_roms(Arena *arena) {
    char program[PATH_MAX] = "";
    if (readlink("/proc/self/exe", program, sizeof program - 1) > 0) {
        for (char *slash; (slash = strrchr(program, '/'));) {
            *slash = '\0';
            const char *roms = text_format(arena, "%s/share/apsis/roms", program);
            if (file_info(roms).kind == FILE_FOLDER)
                return roms;
        }
    }
    return "roms";
}

const char *folder_of_site(Arena *arena) {
    const char *roms = folder_of_roms(arena);
    return text_format(arena, "%.*sweb", (int)(strlen(roms) - strlen("roms")), roms);
}

const char *folder_of_downloads(void) {
    return NULL;
}

bool file_ask_upload(const char *extensions) {
    (void)extensions;
    return false;
}
