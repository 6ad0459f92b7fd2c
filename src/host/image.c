#include "host/image.h"

#include "base/memory.h"
#include "host/file.h"
#include "host/webp.h"

#include <limits.h>

#define STBI_NO_STDIO
#include <stb/stb_image.h>
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image_write.h>

bool image_fits(double width, double height, const char *file, Error *error) {
    return (width <= IMAGE_MAX_SIDE && height <= IMAGE_MAX_SIDE &&
            width * height <= IMAGE_MAX_MEGAPIXELS << 20) ||
           error_set(error, ERROR_LIMIT, file, 0,
                     "is %.0f by %.0f pixels, and the limit is %d a side and %d million in all",
                     width, height, IMAGE_MAX_SIDE, IMAGE_MAX_MEGAPIXELS);
}

bool image_measure(Span bytes, const char *file, Image *image, Error *error) {
    *image = (Image){0};
    if (bytes.size > INT_MAX ||
        !(webp_measure(bytes, image) ||
          stbi_info_from_memory((const stbi_uc *)bytes.data, (int)bytes.size, &image->width,
                                &image->height, NULL)))
        return error_set(error, ERROR_SYNTAX, file, 0,
                         "is not a PNG, JPEG or WebP picture that can be read");
    return image_fits(image->width, image->height, file, error);
}

bool image_decode(Span bytes, const char *file, Image *image, Error *error) {
    if (!image_measure(bytes, file, image, error))
        return false;
    if (webp_measure(bytes, image)) {
        image->pixels = MEMORY_NEW(uint8_t, 4 * image->width * image->height);
        if (!webp_decode(bytes, image))
            image_free(image);
    } else {
        image->pixels = stbi_load_from_memory((const stbi_uc *)bytes.data, (int)bytes.size,
                                              &image->width, &image->height, NULL, 4);
    }
    return image->pixels ||
           error_set(error, ERROR_SYNTAX, file, 0, "is a damaged or unfinished picture");
}

void image_free(Image *image) {
    memory_free(image->pixels);
    *image = (Image){0};
}

static void collect(void *buffer, void *data, int size) {
    buffer_add(buffer, data, (size_t)size);
}

bool image_encode_png(Buffer *out, const uint8_t *pixels, int width, int height) {
    return stbi_write_png_to_func(collect, out, width, height, 4, pixels, width * 4);
}

bool image_write_png(const char *path, const uint8_t *pixels, int width, int height, Error *error) {
    Buffer png = {0};
    bool ok = image_encode_png(&png, pixels, width, height)
                  ? file_write(path, buffer_span(&png), NULL, error)
                  : error_set(error, ERROR_SYSTEM, path, 0, "there is no memory to encode it");
    buffer_free(&png);
    return ok;
}
