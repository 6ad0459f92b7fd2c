#include "host/web/bridge.h"

Span bridge_reply_bytes(Arena *arena) {
    size_t size = js_reply_size();
    char *data = arena_alloc(arena, size + 1);
    js_reply_copy(data);
    return (Span){data, size};
}

const char *bridge_reply_text(Arena *arena) {
    return bridge_reply_bytes(arena).data;
}
