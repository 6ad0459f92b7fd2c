#include "host/webp.h"

#include <webp/decode.h>

bool webp_measure(Span bytes, Image *image) {
    return WebPGetInfo((const uint8_t *)bytes.data, bytes.size, &image->width, &image->height);
}

bool webp_decode(Span bytes, Image *image) {
    int row = 4 * image->width;
    return WebPDecodeRGBAInto((const uint8_t *)bytes.data, bytes.size, image->pixels,
                              (size_t)row * (size_t)image->height, row) != NULL;
}
