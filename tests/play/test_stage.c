#include "career/content.h"
#include "play/effects/book.h"
#include "play/stage/moment.h"
#include "play/stage/stage.h"
#include "support/picture.h"
#include "support/solar_rom.h"
#include "world/battle/rules.h"

static Renderer *renderer;
static Rom *rom;
static World *world;
static Stage *stage;

// A test that is given a state plays a career.
static int begin(void **state) {
    static WorldContent content;
    Error error;
    rom = open_solar_rom();
    world_content_read(rom, &content);
    career_content_read(rom, &content);
    const StageContent *cast = stage_content_read(rom, effect_book_read(rom, true), NULL);
    assert_ok(problems_pass(&rom->problems, &error), &error);
    world = world_create(&content, (WorldDesc){.seed = 1, .hooked = *state != NULL}, &error);
    assert_ok(world, &error);
    stage = stage_create(world, cast);
    return 0;
}

static int end(void **state __attribute__((unused))) {
    stage_destroy(stage);
    world_destroy(world);
    rom_close(rom);
    return 0;
}

static void play(Controls controls, int steps) {
    for (int i = 0; i < steps; i++) {
        world_step(world, &controls);
        stage_observe(stage);
    }
}

static const Picture *draw(double blend) {
    stage_settle(stage, QUALITY_LOW);
    picture_begin(renderer);
    stage_draw(stage, renderer, QUALITY_LOW, blend);
    Error error;
    assert_ok(renderer_check(renderer, &error), &error);
    return picture_end(renderer);
}

static const Picture *show(const char *view) {
    Error error;
    assert_ok(stage_arrange(stage, world, view, &error), &error);
    return draw(1);
}

static double brightness(const Picture *picture) {
    return picture_brightness(picture, 0, PICTURE_HEIGHT);
}

// The suit's trim is the only strong orange in a first view of this seed.
static int count_orange(const Picture *picture, int left, int right) {
    int count = 0;
    for (int y = 0; y < PICTURE_HEIGHT; y++) {
        for (int x = left; x < right; x++) {
            const uint8_t *pixel = picture->at[y][x];
            count += pixel[0] > 170 && pixel[0] > pixel[1] * 1.7 && pixel[1] > pixel[2] * 1.5;
        }
    }
    return count;
}

static int count_cyan(const Picture *picture) {
    int count = 0;
    for (int y = 0; y < PICTURE_HEIGHT; y++) {
        for (int x = 0; x < PICTURE_WIDTH; x++) {
            const uint8_t *pixel = picture->at[y][x];
            count += pixel[1] > 235 && pixel[2] > 235 && pixel[0] < 200;
        }
    }
    return count;
}

TEST(every_view_shows_something_new) {
    const Picture *last = NULL;
    for (int i = 0; STAGE_VIEWS[i]; i++) {
        const Picture *picture = show(STAGE_VIEWS[i]);
        assert_between(brightness(picture), 8, 220);
        if (last)
            assert_between(picture_count_different(picture, last, 8), 1000, INFINITY);
        last = picture;
    }
    Error error;
    assert_false(stage_arrange(stage, world, "attic", &error));
    assert_contains(error.message, "attic");
}

TEST(night_and_caves_are_darker_than_day_but_not_black) {
    double day = brightness(show("ground"));
    assert_between(brightness(show("night")), 20, day * 0.5);
    assert_between(brightness(show("cave")), 20, day * 0.7);
}

TEST(drawing_leaves_the_world_alone_and_repeats_exactly) {
    play((Controls){.forward = 1, .fire = true}, 40);
    uint64_t hash = world_hash(world);
    const Picture *first = draw(0.5);
    assert_int_equal(picture_count_different(first, draw(0.5), 0), 0);
    assert_int_equal(world_hash(world), hash);
}

TEST(frames_are_drawn_between_the_last_two_steps) {
    Vec3 mark = pose_to_parent(astronaut_camera(world), vec3(0, 0, -50));
    play((Controls){.look_right = 0.2}, 1);
    double x[3], y = 0;
    for (int i = 0; i < 3; i++) {
        draw(i / 2.0);
        assert_true(stage_project(stage, mark, &x[i], &y));
    }
    assert_near(x[0], 0, 1e-6);
    assert_between(x[2], -0.3, -0.1);
    assert_near(x[1], x[2] / 2, 0.01);
    assert_false(
        stage_project(stage, pose_to_parent(astronaut_camera(world), vec3(1, 0, 5)), x, &y));
    assert_true(x[0] > 0);
}

TEST(first_person_hides_the_astronaut_and_shows_the_tool_on_the_right) {
    int middle = PICTURE_WIDTH / 2;
    assert_true(count_orange(draw(1), 0, middle) > 5);
    play((Controls){.zoom = ZOOM_DEFAULT}, 1);
    play((Controls){0}, 60);
    const Picture *picture = draw(1);
    assert_int_equal(count_orange(picture, 0, middle), 0);
    assert_true(count_orange(picture, middle, PICTURE_WIDTH) > 3);
}

TEST(the_beam_shows_only_while_firing) {
    int firing = count_cyan(show("dig"));
    play((Controls){0}, 30);
    assert_true(firing > count_cyan(draw(1)) + 10);
}

static void assert_craft_in_the_middle(void) {
    double x, y;
    draw(1);
    Frame ground = {world->astronaut.body, FRAME_GROUND};
    assert_true(
        stage_project(stage, vessel_motion(world, world_flown(world), ground).position, &x, &y));
    assert_between(x, -0.2, 0.2);
    assert_between(y, -0.4, 0.4);
}

TEST(the_camera_keeps_the_craft_through_any_warp_and_out_to_the_star) {
    show("ascent");
    assert_craft_in_the_middle();
    Vessel *vessel = world_flown(world);
    vessel->body.pose.position = vec3_scale(vessel->body.pose.position, 3);
    vessel->body.velocity = vec3_scale(vec3_unit(vessel->body.pose.position), 50);
    play((Controls){.flight.cut_throttle = true}, 2);
    for (int notch = 1; notch < WARP_NOTCHES; notch++) {
        play((Controls){.warp = 1}, 1);
        play((Controls){0}, 3);
        assert_craft_in_the_middle();
    }
    assert_int_equal(world->astronaut.body, BODY_STAR);
    play((Controls){.board = true}, 1);
    play((Controls){0}, 5);
    assert_int_equal(world->astronaut.aboard, 0);
    assert_between(brightness(draw(0.5)), 1, 220);
}

static bool is_by_a_wall(Vec3 camera) {
    return field_distance(&world->fields[BODY_HOME], STOPS_SIGHT, camera).distance < 0.4;
}

TEST(the_camera_is_drawn_clear_of_a_tunnels_walls) {
    world_step(world, &(Controls){.look_right = 2.36, .look_up = -0.6});
    Moment moment = moment_observe(world, NULL);
    int pressed = 0, shown_pressed = 0;
    for (int step = 0; step < 30 * TICKS_PER_SECOND; step++) {
        world_step(world, &(Controls){.forward = 1, .fire = true});
        moment = moment_observe(world, &moment);
        pressed += is_by_a_wall(astronaut_camera(world).position);
        shown_pressed += is_by_a_wall(moment.camera.position);
    }
    assert_true(pressed > 100);
    assert_in_range(shown_pressed, 0, pressed / 10);
}

#define STAGE_TEST(name) cmocka_unit_test_setup_teardown(name, begin, end)

static double brightness_in_the_middle(const Picture *picture) {
    enum { HALF = PICTURE_HEIGHT / 8 };
    double sum = 0;
    for (int y = -HALF; y < HALF; y++)
        for (int x = -HALF; x < HALF; x++)
            sum += picture_brightness_at(picture, PICTURE_WIDTH / 2 + x, PICTURE_HEIGHT / 2 + y);
    return sum / (4 * HALF * HALF);
}

TEST(a_raider_that_is_cut_open_is_well_lit_even_by_night) {
    double day = brightness_in_the_middle(show("crew"));
    Vessel *vessel = world_flown(world);
    vessel->body.pose.position = vec3_scale(vessel->body.pose.position, -1);
    play((Controls){0}, 1);
    vessel->modules[0]->raider = world->content->battle->raiders.items;
    assert_between(brightness_in_the_middle(draw(1)), day * 0.7, day * 1.2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate_setup_teardown(every_view_shows_something_new, begin, end,
                                                 &world),
        STAGE_TEST(night_and_caves_are_darker_than_day_but_not_black),
        STAGE_TEST(drawing_leaves_the_world_alone_and_repeats_exactly),
        STAGE_TEST(frames_are_drawn_between_the_last_two_steps),
        STAGE_TEST(first_person_hides_the_astronaut_and_shows_the_tool_on_the_right),
        STAGE_TEST(the_camera_is_drawn_clear_of_a_tunnels_walls),
        STAGE_TEST(the_beam_shows_only_while_firing),
        STAGE_TEST(the_camera_keeps_the_craft_through_any_warp_and_out_to_the_star),
        STAGE_TEST(a_raider_that_is_cut_open_is_well_lit_even_by_night),
    };
    return run_picture_tests(tests, &renderer);
}
