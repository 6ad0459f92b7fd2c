#include "ui/font.h"

#include "base/containers.h"
#include "base/maths.h"
#include "ui/utf8.h"

#include <stb/stb_truetype.h>

extern const Span inter_regular_otf, inter_semibold_otf;

enum { FIRST_ATLAS_SIZE = 512, LARGEST_ATLAS_SIZE = 4096 };
// Glyphs are drawn at this many offsets within a pixel, which keeps their spacing even.
enum { PHASES = 3 };
enum { SIZE_STEPS_PER_PIXEL = 8 };

typedef struct Weight {
    stbtt_fontinfo info;
    double em; // in the font's units
    struct {
        uint64_t key; // a pair of characters; the first is 0 for the second's own advance
        double value; // in ems
    } * spacing;
} Weight;

struct Font {
    Weight weights[2];
    struct {
        uint64_t key;
        Glyph value;
    } * glyphs;
    uint8_t *atlas;
    int atlas_size;
    int shelf_x, shelf_y, shelf_height;
    bool overflowed;
    uint64_t serial;
};

// Never repeats, even between fonts, since one renderer may outlive several.
static void mark_changed(Font *font) {
    static uint64_t last_serial;
    font->serial = ++last_serial;
}

static void empty_atlas(Font *font, int size) {
    memory_free(font->atlas);
    hmfree(font->glyphs);
    font->atlas = MEMORY_NEW(uint8_t, size * size);
    font->atlas_size = size;
    font->shelf_x = font->shelf_y = 1;
    font->shelf_height = 0;
    font->overflowed = false;
    mark_changed(font);
}

Font *font_create(void) {
    Font *font = MEMORY_NEW(Font, 1);
    const Span files[] = {inter_regular_otf, inter_semibold_otf};
    for (int i = 0; i < COUNT_OF(files); i++) {
        Weight *weight = &font->weights[i];
        stbtt_InitFont(&weight->info, (const unsigned char *)files[i].data, 0);
        weight->em = 1 / stbtt_ScaleForMappingEmToPixels(&weight->info, 1);
    }
    empty_atlas(font, FIRST_ATLAS_SIZE);
    return font;
}

void font_destroy(Font *font) {
    EACH_OF (weight, &font->weights[0], COUNT_OF(font->weights))
        hmfree(weight->spacing);
    hmfree(font->glyphs);
    memory_free(font->atlas);
    memory_free(font);
}

// The kerning between two characters or, if `before` is 0, the advance of `code`. In ems.
static double spacing(Weight *weight, int before, int code) {
    uint64_t key = (uint64_t)before << 32 | (uint64_t)code;
    ptrdiff_t known = hmgeti(weight->spacing, key);
    if (known >= 0)
        return weight->spacing[known].value;
    int units;
    if (before)
        units = stbtt_GetCodepointKernAdvance(&weight->info, before, code);
    else
        stbtt_GetCodepointHMetrics(&weight->info, code, &units, NULL);
    hmput(weight->spacing, key, units / weight->em);
    return units / weight->em;
}

static bool is_figure(Face face, int code) {
    return face.figures && code >= '0' && code <= '9';
}

bool font_next(Font *font, Pen *pen) {
    if (pen->at >= pen->end)
        return false;
    Weight *weight = &font->weights[pen->face.strong];
    int before = pen->code;
    bool is_tab = *pen->at == '\t';
    pen->code = int_max(utf8_next(&pen->at), ' ');
    if (pen->face.code) {
        double ems = pen->code == ' ' ? (is_tab ? 2 : 0.5) : spacing(weight, 0, pen->code) + 0.03;
        pen->x = pen->advance;
        pen->advance += ems * pen->face.size;
        return true;
    }
    bool fixed = is_figure(pen->face, pen->code);
    if (before && !fixed && !is_figure(pen->face, before))
        pen->advance += spacing(weight, before, pen->code) * pen->face.size;
    double own = spacing(weight, 0, pen->code), cell = fixed ? spacing(weight, 0, '0') : own;
    pen->x = pen->advance + (cell - own) / 2 * pen->face.size;
    pen->advance += cell * pen->face.size;
    return true;
}

double font_measure(Font *font, Face face, Span text) {
    Pen pen = {face, text.data, text.data + text.size};
    while (font_next(font, &pen))
        continue;
    return pen.advance;
}

Span font_take_line(Font *font, Face face, Span *rest, double width) {
    Pen pen = {face, rest->data, rest->data + rest->size};
    const char *end = pen.end, *next = pen.end, *space = NULL;
    for (const char *letter = pen.at; font_next(font, &pen); letter = pen.at) {
        if (pen.code == ' ')
            space = letter;
        if (*letter == '\n' || (pen.advance > width && letter > rest->data)) {
            end = space ? space : letter;
            next = space ? space + 1 : letter;
            break;
        }
    }
    Span line = {rest->data, (size_t)(end - rest->data)};
    *rest = (Span){next, (size_t)(pen.end - next)};
    return line;
}

static bool find_room(Font *font, Glyph *glyph) {
    if (font->shelf_x + glyph->width >= font->atlas_size) {
        font->shelf_x = 1;
        font->shelf_y += font->shelf_height + 1;
        font->shelf_height = 0;
    }
    if (glyph->width + 1 >= font->atlas_size || font->shelf_y + glyph->height >= font->atlas_size)
        return false;
    glyph->u = font->shelf_x;
    glyph->v = font->shelf_y;
    font->shelf_x += glyph->width + 1;
    font->shelf_height = int_max(font->shelf_height, glyph->height);
    return true;
}

Glyph font_glyph(Font *font, Face face, int code, double fraction) {
    int steps = (int)lround(face.size * SIZE_STEPS_PER_PIXEL), phase = (int)(fraction * PHASES);
    uint64_t key = (uint64_t)steps << 32 | (uint64_t)(code << 3 | phase << 1 | face.strong);
    ptrdiff_t known = hmgeti(font->glyphs, key);
    if (known >= 0)
        return font->glyphs[known].value;

    const Weight *weight = &font->weights[face.strong];
    float scale = (float)(steps / weight->em / SIZE_STEPS_PER_PIXEL), shift = (float)phase / PHASES;
    Glyph glyph;
    int right, bottom;
    stbtt_GetCodepointBitmapBoxSubpixel(&weight->info, code, scale, scale, shift, 0, &glyph.left,
                                        &glyph.top, &right, &bottom);
    glyph.width = right - glyph.left;
    glyph.height = bottom - glyph.top;
    if (!find_room(font, &glyph)) {
        font->overflowed = true;
        return (Glyph){0};
    }
    stbtt_MakeCodepointBitmapSubpixel(
        &weight->info, &font->atlas[glyph.v * font->atlas_size + glyph.u], glyph.width,
        glyph.height, font->atlas_size, scale, scale, shift, 0, code);
    mark_changed(font);
    hmput(font->glyphs, key, glyph);
    return glyph;
}

bool font_make_room(Font *font) {
    if (!font->overflowed)
        return false;
    empty_atlas(font, int_min(font->atlas_size * 2, LARGEST_ATLAS_SIZE));
    return true;
}

void font_lend_atlas(const Font *font, Overlay *overlay) {
    overlay->atlas = font->atlas;
    overlay->atlas_size = font->atlas_size;
    overlay->atlas_serial = font->serial;
}
