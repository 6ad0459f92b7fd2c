#include "craft.h"
#include "field/brush.h"
#include "world/blocks/world.h"
#include "world/capture.h"
#include "world/journey.h"
#include "world/vessel/fleet.h"

static uint64_t hash_of(Capture *capture) {
    Buffer bytes = {0};
    capture_spend(capture, &bytes);
    uint64_t hash = hash_bytes(0, bytes.data, bytes.size);
    buffer_free(&bytes);
    return hash;
}

static void dig_round_site(World *world, Random *random) {
    for (int i = 0; i < 20; i++)
        brush_apply(world->grounds[BODY_HOME],
                    (Brush){BRUSH_DIG, vec3_along(world->site, random_direction(random), 9), 2});
}

TEST(a_captured_system_stays_as_it_was_whatever_is_dug_or_lost_before_it_is_written) {
    Error error;
    Journey *journey = journey_create(solar_content(), (WorldDesc){.seed = 4}, &error);
    assert_ok(journey, &error);
    World *world = world_of(journey_realm(journey));
    Random random = {1};
    for (int round = 0; round < 2; round++) {
        Capture *captures[3];
        uint64_t hashes[3];
        for (int i = 0; i < 3; i++) {
            dig_round_site(world, &random);
            for (int craft = 0; craft < 2; craft++)
                put_in_orbit(world, launch(world, "orbiter"), 2 + round + (i * 2 + craft) * 0.1);
            fleet_remove(world, world->vessels[0]);
            hashes[i] = journey_hash(journey);
            captures[i] = journey_capture(journey);
        }
        dig_round_site(world, &random);
        uint64_t last = journey_hash(journey);
        for (int i = 0; i < 3; i++)
            assert_int_equal(hash_of(captures[i]), hashes[i]);
        assert_int_equal(journey_hash(journey), last);
    }
    journey_destroy(journey);
}

TEST(a_captured_block_map_stays_as_it_was_while_the_fight_goes_on) {
    Error error;
    Rom *rom = rom_open(SOURCE_DIR "/roms/bunker", &error);
    assert_ok(rom, &error);
    WorldContent content;
    world_content_read(rom, &content);
    Journey *journey = journey_create(&content, (WorldDesc){.seed = 4}, &error);
    assert_ok(journey, &error);
    BlockWorld *world = block_world_of(journey_realm(journey));
    for (int round = 0; round < 5; round++) {
        uint64_t hash = journey_hash(journey);
        Capture *capture = journey_capture(journey);
        actor_remove(world, arrlast(world->actors));
        for (int step = 0; step < 60; step++)
            block_world_step(world, &(BlockControls){1, .look_right = 0.02, .shoot = step % 2});
        assert_int_not_equal(journey_hash(journey), hash);
        assert_int_equal(hash_of(capture), hash);
    }
    journey_destroy(journey);
    rom_close(rom);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_captured_system_stays_as_it_was_whatever_is_dug_or_lost_before_it_is_written),
        cmocka_unit_test(a_captured_block_map_stays_as_it_was_while_the_fight_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
