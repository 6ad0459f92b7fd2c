// The host's WebP decoder, for host/image.c.
#pragma once

#include "host/image.h"

#include <string.h>

static inline bool webp_is(Span bytes) {
    return bytes.size > 12 && memcmp(bytes.data, "RIFF", 4) == 0 &&
           memcmp(bytes.data + 8, "WEBP", 4) == 0;
}

// False if the bytes are not a WebP that this host can read.
bool webp_measure(Span bytes, Image *image);
// Fills the pixels of an image that has been measured.
bool webp_decode(Span bytes, Image *image);
