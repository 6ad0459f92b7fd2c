#include "host/file.h"

#include "host/web/bridge.h"

const char *folder_of_user(Arena *arena) {
    js_folder("user");
    return bridge_reply_text(arena);
}

const char *folder_of_roms(Arena *arena) {
    js_folder("roms");
    return bridge_reply_text(arena);
}
