#include "field/extrusion.h"
#include "lander_pilot.h"
#include "support/picture.h"

static Renderer *renderer;

static Shell *playing(const char *rom, const char *map, bool shown) {
    fresh_home();
    Shell *shell = shell_create((ShellDesc){.shown = shown});
    Error error;
    assert_ok(shell_open_rom(shell, rom, &error) &&
                  shell_start_game(shell, &(GameDesc){.map = map, .seed = 1}, &error),
              &error);
    if (shown)
        shell_load(shell, true);
    return shell;
}

static DrawingView *view_of(const Shell *shell) {
    return shell->game->view;
}

// From the middle of a picture 720 high.
static Vec2 on_screen(const Shell *shell, Vec2 point) {
    return affine_direction(drawing_camera_view(view_of(shell)->camera.now, vec2(1280, 720)),
                            vec2_sub(point, view_of(shell)->camera.now.centre));
}

static const Picture *picture_of(Shell *shell) {
    shell_load(shell, true);
    picture_begin(renderer);
    shell->game->presenter->draw(shell, renderer, 1, 1);
    Error error;
    assert_ok(renderer_check(renderer, &error), &error);
    return picture_end(renderer);
}

TEST(a_pilot_clears_every_map_and_sees_the_ending) {
    LanderPilot pilot = {playing(SOURCE_DIR "/roms/lander", NULL, false)};
    assert_int_equal(pilot.shell->rom->problems.warning_count, 0);
    for (int i = 0; i < COUNT_OF(LANDER_ROUTES); i++) {
        fly_route(&pilot, &LANDER_ROUTES[i]);
        assert_int_equal(drawing_count_cleared(flown(pilot.shell)), i + 1);
    }
    drive(pilot.shell, "wait 2s");
    assert_true(shows(pilot.shell, "the five worlds are free"));
    shell_destroy(pilot.shell);
}

TEST(the_last_map_is_sealed_until_the_others_are_cleared) {
    Shell *shell = playing(SOURCE_DIR "/roms/lander", NULL, false);
    thing_move(drawing_ship(flown(shell)),
               vec2_add(zone_centre(flown(shell), "citadel"), vec2(0, 110)), 0);
    drive(shell, "hold w 40");
    assert_true(shows(shell, "Destroy 4 more reactors"));
    assert_string_equal(flown(shell)->realm.map->name, "SPACE");
    shell_destroy(shell);
}

TEST(a_round_camera_keeps_the_origin_below_unless_it_is_fixed) {
    for (int fixed = 0; fixed < 2; fixed++) {
        Shell *shell = playing(SOURCE_DIR "/roms/lander", fixed ? "citadel" : "halo", false);
        for (int degrees = 0; degrees <= 400; degrees++) {
            Vec2 at = vec2_scale(vec2_of_angle(degrees * DEGREE), 1300);
            thing_move(drawing_ship(flown(shell)), at, 0);
            drive(shell, degrees % 100 ? "wait 1" : "wait 60");
            Vec2 down = vec2_unit(vec2_sub(on_screen(shell, vec2(0, 0)), on_screen(shell, at)));
            Vec2 wanted = fixed ? vec2_unit(vec2_scale(at, -1)) : vec2(0, 1);
            assert_near(vec2_distance(down, wanted), 0, degrees % 100 ? 0.12 : 1e-3);
        }
        shell_destroy(shell);
    }
}

TEST(a_flat_camera_crosses_the_seam_smoothly_and_the_wheel_zooms) {
    Shell *shell = playing(SOURCE_DIR "/tests/data/drawings", "ridge", false);
    Thing *ship = drawing_ship(flown(shell));
    thing_move(ship, vec2(1900, -800), 0);
    ship->body.velocity.x = 200;
    drive(shell, "wait 1");
    for (int tick = 0; tick < 60; tick++) {
        drive(shell, "wait 1");
        const DrawingCamera *camera = &view_of(shell)->camera;
        assert_between(camera->now.centre.x - camera->before.centre.x, 2, 5);
        assert_between(vec2_length(on_screen(shell, thing_position(ship))), 0, 200);
        assert_near(camera->now.angle, 0, 0);
    }
    assert_true(thing_position(ship).x < 200);
    drive(shell, "wheel 5\nwait 1s");
    assert_near(view_of(shell)->camera.now.height, 360, 5);
    shell_destroy(shell);
}

static void draw_wall(const char *folder, const char *layer, int x) {
    const char *map = text_format(
        test_arena(),
        "<svg><g id='Zones'><rect id='bounds' x='-5000' y='-5000' width='1e4' height='1e4'/>"
        "<circle id='spawn' r='0'/></g>\n<g id='%s'><path d='M%d-900v1800' stroke='#f00' "
        "stroke-width='0.01'/></g></svg>",
        layer, x);
    test_write(folder, "a.svg", span_of_text(map));
}

static int red_across(const Picture *picture, int from, int to) {
    int sum = 0;
    for (int x = from; x <= to; x++)
        sum += picture->at[20][x][0] - picture->at[20][x][1];
    return sum;
}

TEST(a_saved_drawing_is_played_at_once_and_a_broken_one_is_explained) {
    const char *folder = test_folder();
    test_write(folder, "Doodads.svg", test_read(SOURCE_DIR "/tests/data/drawings/Doodads.svg"));
    test_write(folder, "config/drawings.json",
               span_of_text("{\"glow\": 0, \"backdrop\": \"#000\"}"));
    draw_wall(folder, "Visual", 400);
    Shell *shell = playing(folder, NULL, true);
    drive(shell, "hold w 1");
    double fuel = flown(shell)->kept.fuel;
    // However thin it is drawn, it is about a pixel wide, and shared between two.
    assert_between(red_across(picture_of(shell), 129, 130), 255, 300);
    assert_between(red_across(picture_of(shell), 129, 129), 100, 180);

    draw_wall(folder, "Visual", -400);
    assert_int_equal(red_across(picture_of(shell), 120, 140), 0);
    assert_between(red_across(picture_of(shell), 29, 30), 255, 300);
    assert_near(flown(shell)->kept.fuel, fuel, 0);
    assert_true(shows(shell, "nothing collides"));

    draw_wall(folder, "Visuals", 400);
    assert_between(red_across(picture_of(shell), 29, 30), 255, 300);
    assert_true(shows(shell, "a.svg:2"));

    draw_wall(folder, "Visual", 400);
    test_write(folder, "Doodads.svg",
               span_of_text("<svg><g id='Hero' class='ship'><rect id='Hero:visual' width='10' "
                            "height='10'/></g></svg>"));
    assert_between(red_across(picture_of(shell), 129, 130), 255, 300);
    assert_false(shows(shell, "a.svg:2"));
    assert_near(drawing_ship(flown(shell))->body.mass, 2, 0.1);
    shell_destroy(shell);
}

TEST(a_tunnel_shows_in_the_ground_of_a_map_with_depth) {
    Shell *shell = playing(SOURCE_DIR "/roms/lander", "geode", true);
    shell->settings.camera_shake = false;
    const Picture *before = picture_of(shell);
    assert_true(picture_brightness(before, 80, 90) > 3 * picture_brightness(before, 0, 10));
    Vec2 at = view_of(shell)->camera.now.centre;
    assert_true(extrusion_dig(flown(shell)->grounds[GROUND_LOOSE], vec2(at.x, at.y + 260), 70));
    assert_between(picture_count_brighter(before, picture_of(shell), 15), 80, 400);
    shell_destroy(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pilot_clears_every_map_and_sees_the_ending),
        cmocka_unit_test(the_last_map_is_sealed_until_the_others_are_cleared),
        cmocka_unit_test(a_round_camera_keeps_the_origin_below_unless_it_is_fixed),
        cmocka_unit_test(a_flat_camera_crosses_the_seam_smoothly_and_the_wheel_zooms),
        cmocka_unit_test(a_saved_drawing_is_played_at_once_and_a_broken_one_is_explained),
        cmocka_unit_test(a_tunnel_shows_in_the_ground_of_a_map_with_depth),
    };
    return run_picture_tests(tests, &renderer);
}
