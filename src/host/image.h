// Pictures as RGBA bytes, with the top row first.
#pragma once

#include "base/error.h"

#include <stdint.h>

bool image_write_png(const char *path, const uint8_t *pixels, int width, int height, Error *error);
