// The browser decodes them: see web/webp.js. Node has no decoder.
#include "host/webp.h"

#include "host/web/bridge.h"

bool webp_measure(Span bytes, Image *image) {
    int sides[2];
    if (!webp_is(bytes) || !js_webp_read(bytes.data, bytes.size, sides, NULL))
        return false;
    image->width = sides[0];
    image->height = sides[1];
    return true;
}

bool webp_decode(Span bytes, Image *image) {
    return js_webp_read(bytes.data, bytes.size, (int[2]){0}, image->pixels);
}
