// Pictures, from a ROM's files to pixels on the screen, and boxes that are turned or flipped.
#include "support/picture.h"

#include "rom/images.h"
#include "ui/widgets.h"

static Renderer *renderer;

// Each of the sample files is 16 by 8: one colour on the left, and another on the right.
static const char *const FILES[] = {"rgb.png",   "deep.png",      "interlaced.png",
                                    "photo.jpg", "lossless.webp", "palette.png",
                                    "grey.png",  "grey_alpha.png"};

static Span sample(const char *name) {
    return test_read(text_format(test_arena(), SOURCE_DIR "/tests/data/pictures/%s", name));
}

static Rom *rom_with(Span picture) {
    const char *folder = test_folder();
    test_write(folder, "maps/default.json", span_of_text("{}"));
    test_write(folder, "images/a.png", picture);
    Error error;
    Rom *rom = rom_open(folder, &error);
    assert_ok(rom, &error);
    return rom;
}

TEST(every_kind_of_picture_is_read_whatever_its_name_and_no_part_of_one_does_harm) {
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Span bytes = sample(FILES[i]);
        Rom *rom = rom_with(bytes);
        Image image = rom_image_levels(rom_image(rom, "images/a.png"), true)->at[0];
        Error error;
        assert_true(image.width == 16 && image.height == 8);
        assert_true(image.pixels[0] > 250 && image.pixels[3] == 255);
        assert_true(image.pixels[60] < 5 || image.pixels[63] == 0);
        for (size_t size = 0; size < bytes.size; size++)
            if (image_decode((Span){bytes.data, size}, "cut", &image, &error))
                image_free(&image);
        rom_close(rom);
    }
}

TEST(a_huge_picture_is_refused_by_its_header_and_drawn_grey) {
    Span bytes = sample("rgb.png");
    char *huge = arena_copy(test_arena(), bytes.data, bytes.size);
    huge[18] = 0x40; // the width's second lowest byte
    Error error;
    assert_false(image_decode((Span){huge, bytes.size}, "huge", &(Image){0}, &error));
    assert_int_equal(error.code, ERROR_LIMIT);
    Rom *rom = rom_with((Span){huge, bytes.size});
    assert_int_equal(rom_image_levels(rom_image(rom, "images/a.png"), true)->at[0].pixels[0], 0x88);
    assert_int_equal(rom->problems.warning_count, 1);
    assert_contains(arrlast(rom->problems.items).message, "8192");
    assert_null(rom_image(rom, "images/b.png"));
    rom_close(rom);
}

// A button 80 by 80 in the middle of the picture, unless the box says otherwise.
static bool describe(Ui *ui, UiBox box) {
    UiStyle style = ui_style_default();
    ui_begin(ui, &(UiFrame){&style, PICTURE_WIDTH, PICTURE_HEIGHT, 1});
    box.anchor = ANCHOR_CENTRE;
    box.width = 80;
    box.height = box.height > 0 ? box.height : 80;
    bool pressed = ui_open_pressable(ui, "box", box).pressed;
    ui_close(ui);
    ui_end(ui);
    return pressed;
}

// What is at the top left, top right and bottom left of the box: Red, Blue or nothing.
static const char *corners(RomImage *image, UiBox box) {
    Ui *ui = ui_create();
    box.image = image;
    describe(ui, box);
    Overlay overlay = ui_draw(ui, 1);
    picture_begin(renderer);
    renderer_draw_overlay(renderer, &overlay);
    const Picture *picture = picture_end(renderer);
    char *seen = text_copy(test_arena(), "...");
    for (int i = 0; i < 3; i++) {
        const uint8_t *pixel = picture->at[i == 2 ? 75 : 15][i == 1 ? 110 : 50];
        seen[i] = (char)(pixel[0] > 200 ? 'R' : pixel[2] > 200 ? 'B' : '.');
    }
    ui_destroy(ui);
    return seen;
}

TEST(a_box_fits_flips_and_turns_its_picture) {
    Rom *rom = rom_with(sample("rgb.png"));
    RomImage *image = rom_image(rom, "images/a.png");
    assert_string_equal(corners(image, (UiBox){.fit = FIT_STRETCH}), "RBR");
    assert_string_equal(corners(image, (UiBox){.fit = FIT_COVER, .flip_x = true}), "BRB");
    assert_string_equal(corners(image, (UiBox){.fit = FIT_CONTAIN}), "...");
    assert_string_equal(corners(image, (UiBox){.fit = FIT_STAND}), "..R");
    assert_string_equal(corners(image, (UiBox){.fit = FIT_STAND, .flip_y = true}), "RB.");
    assert_string_equal(corners(image, (UiBox){.fit = FIT_STRETCH, .angle = PI / 2}), "RRB");
    assert_string_equal(corners(image, (UiBox){.fit = FIT_STRETCH, .faded = 0.5}), "...");
    rom_close(rom);
}

static bool clicks(UiBox box, double x, double y) {
    Ui *ui = ui_create();
    bool pressed = describe(ui, box);
    const Event events[] = {{EVENT_POINTER, .x = x, .y = y},
                            {EVENT_KEY_DOWN, KEY_MOUSE_LEFT},
                            {EVENT_KEY_UP, KEY_MOUSE_LEFT}};
    for (int i = 0; i < COUNT_OF(events); i++) {
        ui_event(ui, &events[i]);
        pressed |= describe(ui, box);
    }
    ui_destroy(ui);
    return pressed;
}

TEST(a_click_lands_on_a_turned_box_where_it_is_drawn) {
    UiBox level = {.height = 10}, leaning = {.height = 10, .angle = PI / 4};
    assert_true(clicks(level, 110, 45) && !clicks(level, 100, 65));
    assert_true(!clicks(leaning, 110, 45) && clicks(leaning, 100, 65) && !clicks(leaning, 100, 25));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_kind_of_picture_is_read_whatever_its_name_and_no_part_of_one_does_harm),
        cmocka_unit_test(a_huge_picture_is_refused_by_its_header_and_drawn_grey),
        cmocka_unit_test(a_box_fits_flips_and_turns_its_picture),
        cmocka_unit_test(a_click_lands_on_a_turned_box_where_it_is_drawn),
    };
    return run_picture_tests(tests, &renderer);
}
