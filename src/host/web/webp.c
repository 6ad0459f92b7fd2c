// Only a browser has a WebP decoder, and this host runs without one.
#include "host/webp.h"

bool webp_measure(Span bytes, Image *image) {
    (void)bytes;
    (void)image;
    return false;
}

bool webp_decode(Span bytes, Image *image) {
    return webp_measure(bytes, image);
}
