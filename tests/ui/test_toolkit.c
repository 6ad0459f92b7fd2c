// The toolkit, driven by events against one small form.
#include "support/check.h"

#include "ui/widgets.h"

static const double STOPS[] = {0, 10, 20, 30, 40};

static struct {
    Ui *ui;
    UiStyle style;
    double zoom, seconds;
    int first_row, rows, pressed, presses;
    double amount;
    Buffer name;
    bool asking;
    UiAnswer answer;
} form;

static void describe(void) {
    Ui *ui = form.ui;
    ui_begin(ui, &(UiFrame){&form.style, 1280, 720, form.zoom, form.seconds});
    ui_panel (ui, "Form", 400) {
        ui_box (ui, .row = true)
            ui_field(ui, "Name", &form.name, 12, "");
        ui_box (ui, .row = true, .tip = "How much of it")
            ui_slider(ui, "Amount", &form.amount, STOPS, COUNT_OF(STOPS));
        ui_box (ui, .key = "rows", .scroll = true) {
            for (int row = form.first_row; row < form.rows; row++) {
                if (ui_button(ui, ui_format(ui, "Row %d", row), .tone = BUTTON_USUAL)) {
                    form.pressed = row;
                    form.presses++;
                }
            }
        }
    }
    if (form.asking && (form.answer = ui_confirm(ui, "Sure?", "It is for good.", "No", "Yes")))
        form.asking = false;
    ui_end(ui);
}

static int open_form(void **state) {
    (void)state;
    memset(&form, 0, sizeof form);
    form.ui = ui_create();
    form.style = ui_style_default();
    form.zoom = 1;
    form.rows = 3;
    return 0;
}

static int close_form(void **state) {
    (void)state;
    ui_destroy(form.ui);
    buffer_free(&form.name);
    return 0;
}

static void send(Event event) {
    describe();
    ui_event(form.ui, &event);
    describe();
}

static void press(Key key) {
    send((Event){EVENT_KEY_DOWN, key});
    send((Event){EVENT_KEY_UP, key});
}

static void type(const char *text) {
    send((Event){EVENT_TEXT, .text = text});
}

static Event pointer_on(const char *label) {
    Event pointer = {EVENT_POINTER};
    describe();
    assert_true(ui_locate(form.ui, &(NearMatch){label}, 1, &pointer.x, &pointer.y));
    return pointer;
}

static void click(const char *label) {
    send(pointer_on(label));
    press(KEY_MOUSE_LEFT);
}

TEST(a_row_keeps_its_focus_when_others_go) {
    click("Row 2");
    form.first_row = 1;
    press(KEY_ENTER);
    assert_int_equal(form.pressed, 2);
    assert_int_equal(form.presses, 2);
}

TEST(letting_go_elsewhere_presses_nothing) {
    send(pointer_on("Row 0"));
    send((Event){EVENT_KEY_DOWN, KEY_MOUSE_LEFT});
    send(pointer_on("Row 1"));
    send((Event){EVENT_KEY_UP, KEY_MOUSE_LEFT});
    assert_int_equal(form.presses, 0);
}

TEST(a_long_list_scrolls_and_draws_only_what_shows) {
    form.rows = 5000;
    click("Row 4999");
    assert_int_equal(form.pressed, 4999);
    assert_between(ui_draw(form.ui, 1).quad_count, 50, 400);
    send((Event){EVENT_WHEEL, .y = 10});
    press(KEY_MOUSE_LEFT);
    assert_between(form.pressed, 4975, 4990);
}

TEST(the_keyboard_reaches_every_control) {
    press(KEY_TAB);
    press(KEY_RIGHT);
    press(KEY_RIGHT);
    assert_near(form.amount, 20, 0);
    press(KEY_DOWN);
    press(KEY_DOWN);
    press(KEY_SPACE);
    assert_int_equal(form.pressed, 1);
    send((Event){EVENT_KEY_REPEAT, KEY_ENTER});
    assert_int_equal(form.presses, 1);
    send((Event){EVENT_KEY_DOWN, KEY_SHIFT});
    for (int i = 0; i < 3; i++)
        press(KEY_TAB);
    assert_true(ui_takes_text(form.ui));
}

TEST(a_slider_follows_a_drag_past_its_end) {
    send(pointer_on("Amount"));
    send((Event){EVENT_KEY_DOWN, KEY_MOUSE_LEFT});
    assert_near(form.amount, 20, 0);
    send((Event){EVENT_POINTER, .x = 1270, .y = 5});
    send((Event){EVENT_KEY_UP, KEY_MOUSE_LEFT});
    send((Event){EVENT_POINTER, .x = 0, .y = 5});
    assert_near(form.amount, 40, 0);
}

TEST(typing_follows_text_events_and_edits_whole_characters) {
    click("Name");
    press(KEY_LETTER('Q')); // the key that types "a" on AZERTY
    type("aéЖ🚀");
    press(KEY_LEFT);
    press(KEY_BACKSPACE);
    assert_string_equal(form.name.data, "aé🚀");
    press(KEY_UNDO);
    assert_string_equal(form.name.data, "aéЖ🚀");
    press(KEY_SELECT_ALL);
    press(KEY_CUT);
    assert_string_equal(ui_take_copied(form.ui), "aéЖ🚀");
    assert_null(ui_take_copied(form.ui));
    type("one\r\ntwo\xff and much more");
    assert_string_equal(form.name.data, "onetwo\xef\xbf\xbd and ");
}

TEST(a_question_blocks_what_is_under_it_and_starts_on_no) {
    Event row = pointer_on("Row 2");
    form.asking = true;
    send((Event){EVENT_POINTER, .x = row.x - 150, .y = row.y});
    press(KEY_MOUSE_LEFT);
    assert_int_equal(form.presses, 0);
    press(KEY_ENTER);
    assert_int_equal(form.answer, ANSWER_NO);
}

TEST(a_tip_waits_for_the_pointer_to_rest_and_goes_once_it_presses) {
    send(pointer_on("Amount"));
    assert_false(ui_shows(form.ui, "How much"));
    form.seconds = 1;
    describe();
    assert_true(ui_shows(form.ui, "How much"));
    press(KEY_MOUSE_LEFT);
    form.seconds = 2;
    describe();
    assert_false(ui_shows(form.ui, "How much"));
}

// The last quad that is a box is the last row's.
static OverlayQuad last_box(Overlay overlay) {
    int at = overlay.quad_count - 1;
    while (overlay.quads[at].u1 > 0)
        at--;
    return overlay.quads[at];
}

TEST(at_every_scale_text_is_sharp_and_clicks_land_on_what_is_drawn) {
    static const double SCALES[] = {1, 1.5, 2};
    EACH_OF (zoom, &SCALES[0], 3) {
        EACH_OF (desktop, &SCALES[0], 3) {
            form.zoom = *zoom;
            describe();
            Overlay overlay = ui_draw(form.ui, *desktop);
            EACH_OF (quad, overlay.quads, overlay.quad_count) {
                assert_true(quad->x == floorf(quad->x) && quad->y == floorf(quad->y));
                assert_true(quad->u1 == 0 || quad->u1 - quad->u0 == quad->width);
                assert_between(quad->y + quad->height, 0, 720 * *desktop);
            }
            OverlayQuad row = last_box(overlay);
            int before = form.presses;
            for (int outside = 0; outside < 2; outside++) {
                send((Event){EVENT_POINTER, .x = (row.x + (outside ? -2.0 : 2.0)) / *desktop,
                             .y = (row.y + row.height - 2) / *desktop});
                press(KEY_MOUSE_LEFT);
                assert_int_equal(form.presses, before + 1);
                assert_int_equal(form.pressed, 2);
            }
        }
    }
}

static Overlay draw_text(const char *text, UiText look, double width) {
    ui_begin(form.ui, &(UiFrame){&form.style, 1280, 720, 1});
    ui_box (form.ui, .anchor = ANCHOR_TOP_LEFT, .width = width, .fill = INK_PANEL)
        ui_add_text(form.ui, text, look);
    ui_end(form.ui);
    return ui_draw(form.ui, 1);
}

TEST(text_stays_inside_its_box) {
    const char *text =
        "Several short words and /then/one/very/long/path/with/no/spaces/in/it/at/all";
    for (int wrap = 0; wrap < 2; wrap++) {
        Overlay overlay = draw_text(text, (UiText){.wrap = wrap}, 120);
        OverlayQuad box = overlay.quads[0];
        assert_between(box.height, wrap ? 80 : 15, wrap ? 160 : 25);
        EACH_OF (quad, overlay.quads, overlay.quad_count)
            assert_true(quad->x + quad->width <= 122 && quad->y + quad->height <= box.height);
    }
}

TEST(figures_hold_still) {
    float ones = draw_text("1111", (UiText){.figures = true}, 0).quads[0].width;
    assert_near(draw_text("4086", (UiText){.figures = true}, 0).quads[0].width, ones, 0);
}

TEST(a_full_atlas_loses_no_letter) {
    form.style.text_size.title = 64;
    draw_text("ABCDEFGHIJKLMNOPQRSTUVWXYZ", (UiText){.size = SIZE_TITLE}, 0);
    for (int scale = 1; scale <= 8; scale++)
        assert_int_equal(ui_draw(form.ui, scale).quad_count, 1 + 26);
}

#define FORM_TEST(name) cmocka_unit_test_setup_teardown(name, open_form, close_form)

int main(void) {
    const struct CMUnitTest tests[] = {
        FORM_TEST(a_row_keeps_its_focus_when_others_go),
        FORM_TEST(letting_go_elsewhere_presses_nothing),
        FORM_TEST(a_long_list_scrolls_and_draws_only_what_shows),
        FORM_TEST(the_keyboard_reaches_every_control),
        FORM_TEST(a_slider_follows_a_drag_past_its_end),
        FORM_TEST(typing_follows_text_events_and_edits_whole_characters),
        FORM_TEST(a_question_blocks_what_is_under_it_and_starts_on_no),
        FORM_TEST(a_tip_waits_for_the_pointer_to_rest_and_goes_once_it_presses),
        FORM_TEST(at_every_scale_text_is_sharp_and_clicks_land_on_what_is_drawn),
        FORM_TEST(text_stays_inside_its_box),
        FORM_TEST(figures_hold_still),
        FORM_TEST(a_full_atlas_loses_no_letter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
