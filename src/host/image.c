#include "host/image.h"

#include "host/file.h"

#define STBI_WRITE_NO_STDIO
#include <stb/stb_image_write.h>

static void collect(void *buffer, void *data, int size) {
    buffer_add(buffer, data, (size_t)size);
}

bool image_write_png(const char *path, const uint8_t *pixels, int width, int height, Error *error) {
    Buffer png = {0};
    bool ok = stbi_write_png_to_func(collect, &png, width, height, 4, pixels, width * 4)
                  ? file_write(path, buffer_span(&png), NULL, error)
                  : error_set(error, ERROR_SYSTEM, path, 0, "there is no memory to encode it");
    buffer_free(&png);
    return ok;
}
