#include "render/renderer.h"

#include "base/memory.h"
#include "render/filter_pass.h"
#include "render/overlay_pass.h"
#include "render/painter.h"
#include "render/vector_pass.h"

#include <string.h>

struct Renderer {
    int width, height;
    GLuint framebuffer; // where the picture in hand goes
    Target offscreen, inset, tile, sheet;
    OverlayPass overlay;
    FilterPass filter;
    VectorPass vectors;
    Painter painter;
};

Renderer *renderer_create(Error *error) {
    Renderer *renderer = MEMORY_NEW(Renderer, 1);
    painter_init(&renderer->painter);
    if (overlay_pass_init(&renderer->overlay, error))
        return renderer;
    renderer_destroy(renderer);
    return NULL;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer)
        return;
    painter_free(&renderer->painter);
    overlay_pass_free(&renderer->overlay);
    filter_pass_free(&renderer->filter);
    vector_pass_free(&renderer->vectors);
    target_free(&renderer->offscreen);
    target_free(&renderer->inset);
    target_free(&renderer->tile);
    target_free(&renderer->sheet);
    memory_free(renderer);
}

bool renderer_is_software(const Renderer *renderer) {
    return renderer->painter.software;
}

static void use_picture(const Renderer *renderer) {
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->framebuffer);
    glViewport(0, 0, renderer->width, renderer->height);
}

void renderer_begin(Renderer *renderer, int width, int height, bool offscreen) {
    if (offscreen)
        target_use(&renderer->offscreen, (TargetDesc){width, height, .color = true});
    renderer->framebuffer = offscreen ? renderer->offscreen.framebuffer : 0;
    textures_end_frame(&renderer->painter.textures);
    renderer->painter.textures.waits = offscreen;
    renderer->width = width;
    renderer->height = height;
    use_picture(renderer);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void renderer_draw_scene(Renderer *renderer, const Scene *scene) {
    painter_draw(&renderer->painter, scene, renderer->framebuffer, renderer->width,
                 renderer->height);
}

void renderer_draw_inset(Renderer *renderer, const Scene *scene, Box2 place) {
    int left = (int)lround(place.low.x), bottom = renderer->height - (int)lround(place.high.y);
    int width = (int)lround(place.high.x) - left;
    int height = (int)(lround(place.high.y) - lround(place.low.y));
    if (width <= 0 || height <= 0)
        return;
    target_use(&renderer->inset, (TargetDesc){width, height, .color = true});
    painter_draw(&renderer->painter, scene, renderer->inset.framebuffer, width, height);
    use_picture(renderer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, renderer->inset.framebuffer);
    glBlitFramebuffer(0, 0, width, height, left, bottom, left + width, bottom + height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    use_picture(renderer);
}

// It is drawn twice as large and then halved, which smooths its edges at any quality.
void renderer_draw_tile(Renderer *renderer, const Scene *scene, int tile) {
    int large = 2 * TILE_PIXELS, side = SHEET_COLUMNS * TILE_PIXELS;
    int x = tile % SHEET_COLUMNS * TILE_PIXELS, y = tile / SHEET_COLUMNS * TILE_PIXELS;
    target_use(&renderer->tile, (TargetDesc){large, large, .color = true});
    painter_draw(&renderer->painter, scene, renderer->tile.framebuffer, large, large);
    target_use(&renderer->sheet, (TargetDesc){side, side, .color = true});
    glBindFramebuffer(GL_READ_FRAMEBUFFER, renderer->tile.framebuffer);
    glBlitFramebuffer(0, 0, large, large, x, y, x + TILE_PIXELS, y + TILE_PIXELS,
                      GL_COLOR_BUFFER_BIT, GL_LINEAR);
}

void renderer_wait(Renderer *renderer) {
    (void)renderer;
    glFinish();
}

int renderer_triangles(const Renderer *renderer) {
    return renderer->painter.triangles;
}

Stopwatch *renderer_stopwatch(Renderer *renderer) {
    return &renderer->painter.stopwatch;
}

Vec2 renderer_size(const Renderer *renderer) {
    return vec2(renderer->width, renderer->height);
}

double renderer_aspect(const Renderer *renderer) {
    return (double)renderer->width / renderer->height;
}

void renderer_upload(Renderer *renderer, const Terrain *terrain) {
    const TerrainChunk *const *lists[] = {terrain_chunks(terrain), terrain_coming(terrain)};
    EACH_OF (list, lists, COUNT_OF(lists))
        array_each (chunk, *list)
            mesh_cache_bind_chunk(&renderer->painter.cache, *chunk);
    mesh_cache_end_frame(&renderer->painter.cache);
}

bool renderer_check(const Renderer *renderer, Error *error) {
    *error = renderer->painter.programs.failure;
    if (error->code != ERROR_NONE)
        return false;
    GLenum code = glGetError();
    return code == GL_NO_ERROR ||
           error_set(error, ERROR_SYSTEM, NULL, 0, "the graphics driver reported error 0x%x", code);
}

void renderer_draw_overlay(Renderer *renderer, const Overlay *overlay) {
    use_picture(renderer);
    gl_bind_texture(UNIT_PICTURE, renderer->sheet.color);
    overlay_pass_draw(&renderer->overlay, &renderer->painter.textures, overlay, renderer->width,
                      renderer->height);
}

void renderer_draw_vectors(Renderer *renderer, const VectorScene *scene) {
    vector_pass_draw(&renderer->vectors, scene, renderer->framebuffer, renderer->width,
                     renderer->height, &renderer->painter.programs.failure);
}

void renderer_filter(Renderer *renderer, ColourFilter filter) {
    if (filter != FILTER_OFF)
        filter_pass_draw(&renderer->filter, filter, renderer->framebuffer, renderer->width,
                         renderer->height, &renderer->painter.programs.failure);
}

void renderer_read(Renderer *renderer, uint8_t *pixels) {
    size_t row = (size_t)renderer->width * 4, height = (size_t)renderer->height;
    uint8_t *upside_down = memory_alloc(row * height);
    use_picture(renderer);
    glReadPixels(0, 0, renderer->width, renderer->height, GL_RGBA, GL_UNSIGNED_BYTE, upside_down);
    for (size_t y = 0; y < height; y++)
        memcpy(pixels + y * row, upside_down + (height - 1 - y) * row, row);
    memory_free(upside_down);
}
