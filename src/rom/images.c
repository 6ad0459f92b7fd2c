#include "rom/images.h"

#include "base/color.h"
#include "base/containers.h"
#include "base/text.h"
#include "host/webp.h"
#include "rom/svg/raster.h"

#include <string.h>

static const uint8_t FLAT_GREY[4] = {0x88, 0x88, 0x88, 0xFF};

static bool is_drawing(const char *link) {
    Arena scratch = {0};
    const char *name, *file = svg_link_file(&scratch, link, &name);
    bool is = text_ends_with(text_lower(&scratch, file), ".svg");
    arena_free(&scratch);
    return is;
}

static const Svg *frame_drawing(Arena *arena, Span bytes, const char *link, SvgFrame *frame,
                                Error *error) {
    const char *name, *file = svg_link_file(arena, link, &name);
    const Svg *svg = svg_parse(arena, bytes, file, error);
    return svg && svg_frame(svg, name, frame, error) &&
                   image_fits(frame->size.x, frame->size.y, link, error)
               ? svg
               : NULL;
}

// Any thread may call it.
static bool decode(Span bytes, const char *file, Image *image, Error *error) {
    if (!is_drawing(file))
        return image_decode(bytes, file, image, error);
    Arena scratch = {0};
    SvgFrame frame;
    bool ok = frame_drawing(&scratch, bytes, file, &frame, error);
    if (ok) {
        int width = (int)frame.size.x, height = (int)frame.size.y;
        *image = (Image){MEMORY_NEW(uint8_t, 4 * width * height), width, height};
        if (!svg_rasterize(&frame, image->pixels)) {
            image_free(image);
            ok = error_set(error, ERROR_LIMIT, file, 0,
                           "paints more than the limit of %d million pixels, counting overlaps; "
                           "make its page smaller",
                           SVG_MAX_PAINTED_MILLIONS);
        }
    }
    arena_free(&scratch);
    return ok;
}

int rom_find_image(Rom *rom, const char *file) {
    Arena scratch = {0};
    int index = package_find(rom->package, svg_link_file(&scratch, file, &(const char *){NULL}));
    arena_free(&scratch);
    return index;
}

static bool read_bytes(Rom *rom, const char *file, Arena *arena, Span *bytes, Error *error) {
    int index =
        package_require(rom->package, svg_link_file(arena, file, &(const char *){NULL}), error);
    return index >= 0 && package_read(rom->package, index, arena, bytes, error);
}

static void warn(Rom *rom, const char *file, const Error *error) {
    Error warning;
    error_set(&warning, error->code, file, error->line, "%s; it is drawn flat grey",
              error->message);
    problems_add_warning(&rom->problems, &warning);
}

static bool check_drawing(Rom *rom, Arena *arena, Span bytes, const char *link, Error *error) {
    SvgFrame frame;
    const Svg *svg = frame_drawing(arena, bytes, link, &frame, error);
    if (!svg)
        return false;
    svg_each_within (node, frame.node)
        if (node->fault)
            svg_report(&rom->problems, PROBLEM_WARNING, svg, node, "%s", node->fault);
    return true;
}

void rom_check_image(Rom *rom, const char *file) {
    Arena scratch = {0};
    Span bytes;
    Error error;
    if (rom_find_image(rom, file) >= 0 &&
        !(read_bytes(rom, file, &scratch, &bytes, &error) &&
          (is_drawing(file) ? check_drawing(rom, &scratch, bytes, file, &error)
                            : image_measure(bytes, file, &(Image){0}, &error))))
        warn(rom, file, &error);
    arena_free(&scratch);
}

static void multiply_alpha(Image *image) {
    uint8_t *end = image->pixels + 4 * (size_t)image->width * (size_t)image->height;
    for (uint8_t *pixel = image->pixels; pixel < end; pixel += 4)
        for (int channel = 0; channel < 3 && pixel[3] < UINT8_MAX; channel++)
            pixel[channel] = (uint8_t)((pixel[channel] * pixel[3] + 127) / UINT8_MAX);
}

// The mean of four pixels, two channels at a time.
static uint32_t mean_of(const uint32_t pixels[4]) {
    uint32_t lanes = 0x00FF00FF, even = 0x00020002, odd = even;
    for (int i = 0; i < 4; i++) {
        even += pixels[i] & lanes;
        odd += pixels[i] >> 8 & lanes;
    }
    return (even >> 2 & lanes) | (odd >> 2 & lanes) << 8;
}

static Image halved(const Image *image) {
    Image half = {NULL, int_max(image->width / 2, 1), int_max(image->height / 2, 1)};
    uint32_t *out = MEMORY_NEW(uint32_t, half.width * half.height);
    half.pixels = (uint8_t *)out;
    size_t right = image->width > 1, below = image->height > 1 ? (size_t)image->width : 0;
    for (size_t y = 0; y < (size_t)half.height; y++) {
        const uint32_t *in = (const uint32_t *)image->pixels + 2 * y * below;
        for (int x = 0; x < half.width; x++, in += 2 * right)
            *out++ = mean_of((uint32_t[]){in[0], in[right], in[below], in[below + right]});
    }
    return half;
}

static void make_levels(Job *job) {
    RomImage *image = (RomImage *)job;
    Image *level = image->levels.at;
    Error error;
    if (!image->failure && !decode(image->bytes, image->file, level, &error))
        image->failure = arena_copy(&image->arena, &error, sizeof error);
    if (image->failure)
        *level = (Image){memcpy(memory_alloc(sizeof FLAT_GREY), FLAT_GREY, sizeof FLAT_GREY), 1, 1};
    multiply_alpha(level);
    for (; level->width > 1 || level->height > 1; level++)
        level[1] = halved(level);
    image->levels.count = (int)(level - image->levels.at) + 1;
}

static RomImage *find_image(Rom *rom, const char *file) {
    static _Atomic uint64_t last_serial;
    RomImage *image = shget(rom->images, file);
    if (!image) {
        image = ARENA_NEW(&rom->arena, RomImage, 1);
        *image =
            (RomImage){.rom = rom, .file = text_copy(&rom->arena, file), .serial = ++last_serial};
        shput(rom->images, image->file, image);
    }
    return image;
}

RomImage *rom_image(Rom *rom, const char *file) {
    int index = file ? rom_find_image(rom, file) : -1;
    if (index < 0)
        return NULL;
    Arena scratch = {0};
    const char *part, *name = package_name(rom->package, index);
    svg_link_file(&scratch, file, &part);
    RomImage *image = find_image(rom, part ? text_format(&scratch, "%s#%s", name, part) : name);
    arena_free(&scratch);
    return image;
}

RomImage *rom_image_built_in(Rom *rom, const char *name, Span bytes) {
    RomImage *image = find_image(rom, name);
    image->built_in = bytes;
    return image;
}

const ImageLevels *rom_image_levels(RomImage *image, bool waits) {
    if (!image->started) {
        // A zip is for one thread, so the file is read here.
        Error error;
        image->bytes = image->built_in;
        if (!image->bytes.data &&
            !read_bytes(image->rom, image->file, &image->arena, &image->bytes, &error))
            image->failure = arena_copy(&image->arena, &error, sizeof error);
        image->started = true;
        bool needs_host = is_drawing(image->file) || webp_is(image->bytes);
        (needs_host ? job_submit_hosted : job_submit)(&image->job, make_levels);
    }
    if (waits)
        job_wait(&image->job);
    if (!job_is_done(&image->job))
        return NULL;
    if (image->failure && !image->reported)
        warn(image->rom, image->file, image->failure);
    image->reported |= image->failure != NULL;
    image->failure = NULL;
    arena_free(&image->arena);
    image->width = image->levels.at[0].width;
    image->height = image->levels.at[0].height;
    const uint8_t *mean = image->levels.at[image->levels.count - 1].pixels;
    image->mean =
        (Color){(float)color_to_linear(mean[0] / 255.0), (float)color_to_linear(mean[1] / 255.0),
                (float)color_to_linear(mean[2] / 255.0), 1};
    return &image->levels;
}

void rom_image_forget_levels(RomImage *image) {
    if (!image->started)
        return;
    job_wait(&image->job);
    EACH_OF (level, &image->levels.at[0], image->levels.count)
        image_free(level);
    arena_free(&image->arena);
    image->levels.count = 0;
    image->failure = NULL;
    image->started = false;
}

void rom_free_images(Rom *rom) {
    EACH_OF (entry, rom->images, shlen(rom->images))
        rom_image_forget_levels(entry->value);
    shfree(rom->images);
}
