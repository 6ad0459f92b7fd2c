// Draws lists with OpenGL ES 3.0, and knows no game. It needs a current context on this thread.
#pragma once

#include "base/error.h"
#include "base/vec2.h"
#include "render/colour_filter.h"
#include "render/overlay.h"
#include "render/stopwatch.h"

typedef struct Renderer Renderer;
typedef struct Terrain Terrain;
typedef struct Scene Scene;
typedef struct VectorScene VectorScene;

Renderer *renderer_create(Error *error);
void renderer_destroy(Renderer *renderer);
// True if the processor is doing the GPU's work, as with llvmpipe.
bool renderer_is_software(const Renderer *renderer);

// Starts a black picture, in the window's framebuffer or in one of the renderer's own. Only
// the window's may leave out a ROM's pictures while they are being decoded.
void renderer_begin(Renderer *renderer, int width, int height, bool offscreen);
// Fills the whole picture; see render/scene.h.
void renderer_draw_scene(Renderer *renderer, const Scene *scene);
// The same, in only a part of it: `place` is in pixels from the top left.
void renderer_draw_inset(Renderer *renderer, const Scene *scene, Box2 place);
// Draws a square scene into a tile of the sheet, where it stays for overlays to show.
void renderer_draw_tile(Renderer *renderer, const Scene *scene, int tile);
// See render/vectors.h.
void renderer_draw_vectors(Renderer *renderer, const VectorScene *scene);
void renderer_draw_overlay(Renderer *renderer, const Overlay *overlay);
// Recolours all that has been drawn. FILTER_OFF costs nothing.
void renderer_filter(Renderer *renderer, ColourFilter filter);
// Waits for the picture, and copies it as RGBA with the top row first.
void renderer_read(Renderer *renderer, uint8_t *pixels);

// For timings: waits until all that was asked for has been drawn.
void renderer_wait(Renderer *renderer);
// In the last scene, shadows included.
int renderer_triangles(const Renderer *renderer);
Stopwatch *renderer_stopwatch(Renderer *renderer);

// In pixels.
Vec2 renderer_size(const Renderer *renderer);
// The picture's width over its height.
double renderer_aspect(const Renderer *renderer);
// In place of a frame, to time uploads alone. No real one uploads more of a terrain.
void renderer_upload(Renderer *renderer, const Terrain *terrain);

// False if the driver has refused anything. Shaders are compiled as scenes first need them.
bool renderer_check(const Renderer *renderer, Error *error);
