#include "base/containers.h"
#include "field/blocks.h"
#include "play/effects/particles.h"
#include "support/check.h"

static Rom *rom;
static Particles particles;
static SceneGlow *glows;
static SceneLight *lights;

static const Medium THIN = {{{3, 0, -4}}, 0, {1, 1, 1, 1}};

static int end(void **state __attribute__((unused))) {
    particles_clear(&particles);
    arrfree(glows);
    arrfree(lights);
    rom_close(rom);
    return 0;
}

// With no text, the ROM has no effects of its own.
static void read_book(const char *text, bool has_system) {
    const char *folder = test_folder();
    test_write(folder, "rom.json", span_of_text("{\"format\": 1, \"id\": \"a\", \"name\": \"A\"}"));
    if (text)
        test_write(folder, "config/effects.json", span_of_text(text));
    Error error;
    rom = rom_open(folder, &error);
    assert_ok(rom, &error);
    particles = (Particles){effect_book_read(rom, has_system)};
}

static EffectOutput output_at(double time) {
    array_clear(glows);
    array_clear(lights);
    return (EffectOutput){&glows, &lights, vec3(0, 100, 0), time};
}

static int draw(void) {
    EffectOutput output = output_at(0);
    particles_draw(&particles, &output, 0);
    return array_count(glows);
}

static void pass(double seconds) {
    for (int i = 0; i < seconds * TICKS_PER_SECOND; i++)
        particles_step(&particles, TICK_SECONDS);
}

static int bursts_of(const char *name, const char *detail, double amount) {
    particles_clear(&particles);
    particles_tell(&particles, &(Happening){name, detail, true, .amount = amount}, (Color){0},
                   THIN);
    return particles_count(&particles);
}

TEST(a_happening_shows_the_narrowest_effect_that_is_bound_to_it) {
    read_book("{\"events\": {\"shot:bow\": \"\", \"bump\": \"shot\"}, \"effects\": {"
              "\"shot\": {\"layers\": [{\"count\": 3}]},"
              "\"shot:gun\": {\"least_amount\": 2, \"layers\": [{\"count\": 5}]}}}",
              false);
    assert_int_equal(bursts_of("shot", NULL, 0), 3);
    assert_int_equal(bursts_of("shot", "sling", 0), 3);
    assert_int_equal(bursts_of("shot", "gun", 2), 5);
    assert_int_equal(bursts_of("shot", "gun", 1), 0);
    assert_int_equal(bursts_of("shot", "bow", 0), 0);
    assert_int_equal(bursts_of("bump", NULL, 0), 3);
    assert_int_equal(bursts_of("sho", NULL, 0), 0);
}

TEST(the_lasers_sparks_fall_toward_the_planet_and_die) {
    read_book(NULL, true);
    for (int i = 0; i < 10; i++)
        particles_stream(&particles, (EffectCue){"cutting", "laser", .direction = {{0, 1, 0}}},
                         THIN, 0.1);
    pass(0.55);
    Vec3 sum = {0};
    int count = draw();
    array_each (glow, glows)
        sum = vec3_add(sum, glow->from);
    assert_between(count, 50, 100);
    assert_near(vec3_dot(sum, vec3_unit(THIN.gravity)) / count, 5 * 0.55 * 0.55 / 2, 0.35);
    pass(1);
    assert_int_equal(draw(), 0);
}

static double first_pulse_at(double time) {
    EffectOutput output = output_at(time);
    ribbons_draw(particles.book, (EffectCue){"beam", "laser", .direction = {{1, 0, 0}}, 9},
                 &output);
    array_each (glow, glows)
        assert_between(glow->to.x, 0, 9 + 1e-9);
    return glows[2].from.x;
}

TEST(the_beam_has_five_layers_and_its_pulses_outrun_its_arc_threefold) {
    read_book(NULL, true);
    const Effect *beam = effect_book_find(particles.book, "beam", "laser");
    assert_int_equal(beam->layers.count, 5);
    assert_int_equal(beam->layers.items[3].shape, EFFECT_ARC);
    double early = first_pulse_at(0.01);
    assert_near((first_pulse_at(0.02) - early) / 0.01, -3 * beam->layers.items[3].speed, 1e-6);
}

TEST(a_burst_leaves_a_light_that_fades_and_a_flood_is_held_to_the_limit) {
    read_book(NULL, true);
    assert_true(bursts_of("explosion", NULL, 3) > 50);
    draw();
    float first = lights[0].color.r;
    pass(0.4);
    draw();
    assert_between(lights[0].color.r, 0.01, first / 2);
    for (int i = 0; i < 1000; i++)
        particles_burst(&particles, (EffectCue){"explosion", .amount = 3}, THIN);
    pass(TICK_SECONDS);
    assert_int_equal(particles_count(&particles), MOST_PARTICLES);
}

TEST(only_a_star_system_falls_back_on_solars_effects) {
    read_book(NULL, false);
    assert_int_equal(bursts_of("explosion", NULL, 3), 0);
}

TEST(a_bad_effect_is_told_with_its_place) {
    static const char *const CASES[][2] = {
        {"{\"effects\": {\"a\": {}}}", "layers"},
        {"{\"effects\": {\"a\": {\"layers\": [{\"shape\": \"smok\"}]}}}", "layers[0].shape"},
        {"{\"effects\": {\"a\": {\"layers\": [{\"count\": 1e6}]}}}", "500"},
        {"{\"events\": []}", "must each be an object"},
        {"{\"events\": {\"x\": 3}}", "events.x must be the name"},
        {"{\"effects\": {\"boom\": {\"layers\": []}}, \"events\": {\"x\": \"bom\"}}",
         "did you mean \"boom\""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        if (i > 0)
            rom_close(rom);
        read_book(CASES[i][0], true);
        const char *said = error_text(test_arena(), &rom->problems.first_error);
        assert_contains(said, "effects.json");
        assert_contains(said, CASES[i][1]);
    }
}

TEST(stock_debris_bounces_on_blocks_and_a_rom_may_replace_it) {
    read_book("{\"events\": {\"debris:blood\": \"\"}}", false);
    assert_int_equal(bursts_of("debris", "blood", 0), 0);
    BlockGrid grid = {0};
    Field field = {0};
    IntBox floor = {int3(-9, -2, -9), int3(9, -2, 9)};
    box_each (cell, floor)
        blocks_set(&grid, cell, (Block){1, STOPS_ALL});
    field_add_blocks(&field, &grid, POSE_IDENTITY);
    particles.walls = &field;
    particles_burst(&particles, (EffectCue){"debris", "rubble"}, (Medium){{{0, -10, 0}}, 1});
    pass(1);
    SceneSprite *chips = NULL;
    EffectOutput output = output_at(0);
    output.sprites = &chips;
    particles_draw(&particles, &output, 0);
    assert_int_equal(array_count(chips), 12);
    array_each (chip, chips)
        assert_between(chip->place.y, -1, 0);
    arrfree(chips);
    field_free(&field);
    blocks_free(&grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_happening_shows_the_narrowest_effect_that_is_bound_to_it, end),
        cmocka_unit_test_teardown(the_lasers_sparks_fall_toward_the_planet_and_die, end),
        cmocka_unit_test_teardown(the_beam_has_five_layers_and_its_pulses_outrun_its_arc_threefold,
                                  end),
        cmocka_unit_test_teardown(
            a_burst_leaves_a_light_that_fades_and_a_flood_is_held_to_the_limit, end),
        cmocka_unit_test_teardown(only_a_star_system_falls_back_on_solars_effects, end),
        cmocka_unit_test_teardown(a_bad_effect_is_told_with_its_place, end),
        cmocka_unit_test_teardown(stock_debris_bounces_on_blocks_and_a_rom_may_replace_it, end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
