#include "host/image.h"
#include "support/picture.h"

static Renderer *renderer;

static const OverlayQuad WHITE_BOX = {
    .x = 10,
    .y = 10,
    .width = 40,
    .height = 20,
    .softness = 1,
    .clip = {0, 0, PICTURE_WIDTH, PICTURE_HEIGHT},
    .color = {255, 255, 255, 255},
};

static const Picture *draw(OverlayQuad quad) {
    static const uint8_t ATLAS[] = {0, 255, 0, 0, 0, 0, 0, 0, 0};
    picture_begin(renderer);
    renderer_draw_overlay(renderer, &(Overlay){&quad, 1, ATLAS, 3, 1});
    return picture_end(renderer);
}

TEST(a_box_covers_exactly_its_pixels) {
    const Picture *picture = draw(WHITE_BOX);
    for (int y = 0; y < PICTURE_HEIGHT; y++)
        for (int x = 0; x < PICTURE_WIDTH; x++)
            assert_near(picture->at[y][x][0], x >= 10 && x < 50 && y >= 10 && y < 30 ? 255 : 0, 1);
}

TEST(corners_borders_and_clips_cut_a_box) {
    OverlayQuad quad = WHITE_BOX;
    quad.radius = 8;
    quad.border = 2;
    quad.clip[2] = 40;
    const Picture *picture = draw(quad);
    assert_int_equal(picture->at[10][30][0], 255);
    assert_int_equal(picture->at[10][10][0], 0);
    assert_int_equal(picture->at[20][30][0], 0);
    assert_int_equal(picture->at[10][41][0], 0);
}

TEST(a_piece_of_the_atlas_lands_texel_for_pixel) {
    OverlayQuad quad = WHITE_BOX;
    quad.width = quad.height = quad.u1 = quad.v1 = 3;
    const Picture *picture = draw(quad);
    assert_near(picture->at[10][11][0], 255, 2);
    assert_near(picture->at[10][10][0], 0, 2);
    assert_near(picture->at[12][11][0], 0, 2);
}

TEST(a_picture_is_written_as_png_or_says_why_not) {
    const uint8_t *pixels = &draw(WHITE_BOX)->at[0][0][0];
    const char *path = text_format(test_arena(), "%s/box.png", test_folder());
    Error error;
    assert_ok(image_write_png(path, pixels, PICTURE_WIDTH, PICTURE_HEIGHT, &error), &error);
    assert_memory_equal(test_read(path).data, "\x89PNG", 4);
    path = text_format(test_arena(), "%s/absent/box.png", test_folder());
    assert_false(image_write_png(path, pixels, PICTURE_WIDTH, PICTURE_HEIGHT, &error));
    assert_contains(error.file, "box.png");
}

static int filtered(ColourFilter filter, uint8_t red, uint8_t green, uint8_t blue, int channel) {
    OverlayQuad quad = WHITE_BOX;
    quad.color[0] = red;
    quad.color[1] = green;
    quad.color[2] = blue;
    picture_begin(renderer);
    renderer_draw_overlay(renderer, &(Overlay){&quad, 1});
    renderer_filter(renderer, filter);
    return picture_end(renderer)->at[20][30][channel];
}

TEST(a_colour_filter_leaves_greys_and_marks_what_the_eye_would_miss) {
    for (ColourFilter filter = FILTER_OFF; filter <= FILTER_TRITANOPIA; filter++)
        for (int channel = 0; channel < 3; channel++)
            assert_near(filtered(filter, 120, 120, 120, channel), 120, 1);
    assert_int_equal(filtered(FILTER_OFF, 220, 0, 0, 2), 0);
    for (ColourFilter filter = FILTER_PROTANOPIA; filter <= FILTER_DEUTERANOPIA; filter++)
        assert_true(filtered(filter, 220, 0, 0, 2) > filtered(filter, 0, 160, 0, 2) + 100);
    assert_true(filtered(FILTER_TRITANOPIA, 0, 0, 220, 0) >
                filtered(FILTER_TRITANOPIA, 0, 160, 0, 0) + 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_covers_exactly_its_pixels),
        cmocka_unit_test(corners_borders_and_clips_cut_a_box),
        cmocka_unit_test(a_piece_of_the_atlas_lands_texel_for_pixel),
        cmocka_unit_test(a_picture_is_written_as_png_or_says_why_not),
        cmocka_unit_test(a_colour_filter_leaves_greys_and_marks_what_the_eye_would_miss),
    };
    return run_picture_tests(tests, &renderer);
}
