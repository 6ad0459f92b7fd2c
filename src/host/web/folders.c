// Whoever starts the program names its folders, in the environment.
#include "host/file.h"

#include "base/text.h"
#include "host/web/bridge.h"

#include <stdlib.h>

static const char *folder_in(Arena *arena, const char *variable) {
    const char *folder = getenv(variable);
    return text_copy(arena, folder ? folder : ".");
}

const char *folder_of_user(Arena *arena) {
    return folder_in(arena, "APSIS_HOME");
}

const char *folder_of_roms(Arena *arena) {
    return folder_in(arena, "APSIS_ROMS");
}

const char *folder_of_site(Arena *arena) {
    return folder_in(arena, "APSIS_SITE");
}

const char *folder_of_downloads(void) {
    return getenv("APSIS_DOWNLOADS");
}

bool file_ask_upload(const char *extensions) {
    Arena scratch = {0};
    bridge_call(&scratch, "askUpload", "%s", bridge_quote(&scratch, extensions));
    arena_free(&scratch);
    return folder_of_downloads();
}
