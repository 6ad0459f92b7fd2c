// For tests that look at real pixels. It is all in this header, so that only they link with GL.
#pragma once

#include "host/headless.h"
#include "render/renderer.h"
#include "support/check.h"

#include <stdio.h>
#include <stdlib.h>

enum { PICTURE_WIDTH = 160, PICTURE_HEIGHT = 90 };

typedef struct Picture {
    uint8_t at[PICTURE_HEIGHT][PICTURE_WIDTH][4];
} Picture;

// Runs a group of tests with `*renderer` set, or skips them where there is no GL.
#define run_picture_tests(tests, renderer)                      \
    ({                                                          \
        Error why;                                              \
        Headless *headless = headless_open(&why);               \
        *(renderer) = headless ? renderer_create(&why) : NULL;  \
        int status = headless ? 1 : EXIT_SKIPPED;               \
        if (*(renderer))                                        \
            status = cmocka_run_group_tests(tests, NULL, NULL); \
        else                                                    \
            puts(why.message);                                  \
        renderer_destroy(*(renderer));                          \
        headless_close(headless);                               \
        status;                                                 \
    })

static inline void picture_begin(Renderer *renderer) {
    renderer_begin(renderer, PICTURE_WIDTH, PICTURE_HEIGHT, true);
}

static inline const Picture *picture_end(Renderer *renderer) {
    Picture *picture = ARENA_NEW(test_arena(), Picture, 1);
    renderer_read(renderer, &picture->at[0][0][0]);
    return picture;
}

// From 0 to 255.
static inline double picture_brightness_at(const Picture *picture, int x, int y) {
    const uint8_t *pixel = picture->at[y][x];
    return (pixel[0] + pixel[1] + pixel[2]) / 3.0;
}

// The mean over the rows from `top` up to `bottom`.
static inline double picture_brightness(const Picture *picture, int top, int bottom) {
    double sum = 0;
    for (int y = top; y < bottom; y++)
        for (int x = 0; x < PICTURE_WIDTH; x++)
            sum += picture_brightness_at(picture, x, y);
    return sum / ((bottom - top) * PICTURE_WIDTH);
}

// How many pixels are brighter in `a` than in `b` by more than `margin`.
static inline int picture_count_brighter(const Picture *a, const Picture *b, double margin) {
    int count = 0;
    for (int y = 0; y < PICTURE_HEIGHT; y++)
        for (int x = 0; x < PICTURE_WIDTH; x++)
            count += picture_brightness_at(a, x, y) > picture_brightness_at(b, x, y) + margin;
    return count;
}

static inline int picture_count_different(const Picture *a, const Picture *b, double margin) {
    return picture_count_brighter(a, b, margin) + picture_count_brighter(b, a, margin);
}
