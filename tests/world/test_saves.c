#include "base/random.h"
#include "host/file.h"
#include "solar.h"
#include "world/save.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { HEADER_SIZE = 32, FORMAT_AT = 8, CHECKSUM_AT = 24 };

// The linker sends the engine's calls here (see tests/CMakeLists.txt), so that a test can stop the
// program or fail the disk at each step of a save.
static int steps_until_fault = -1;
static bool fault_kills;

static bool faults(void) {
    if (steps_until_fault < 0 || steps_until_fault-- > 0)
        return false;
    if (fault_kills)
        raise(SIGKILL);
    errno = ENOSPC;
    return true;
}

// NOLINTBEGIN(readability-identifier-naming)
int __real_rename(const char *from, const char *to),
    __wrap_rename(const char *from, const char *to);
int __real_fsync(int file), __wrap_fsync(int file);

int __wrap_rename(const char *from, const char *to) {
    return faults() ? -1 : __real_rename(from, to);
}

int __wrap_fsync(int file) {
    return faults() ? -1 : __real_fsync(file);
}
// NOLINTEND(readability-identifier-naming)

static const char *saves;

static int use_new_home(void **state) {
    (void)state;
    const char *home = test_folder();
    saves = text_format(test_arena(), "%s/saves/solar", home);
    return setenv("APSIS_HOME", home, 1);
}

static Span slot_bytes(void) {
    return test_read(text_format(test_arena(), "%s/slot1.save", saves));
}

static bool try_save(const World *world, Error *error) {
    Saver *saver = saver_open(solar_content()->rom, 1, error);
    if (!saver)
        return false;
    Journey journey = {solar_content(), .seed = world->system.seed, .ending = "",
                       .round.entry = ""};
    journey_add_realm(&journey, world_content_system(solar_content(), NULL, error), (Realm *)world);
    saver_begin(saver, &journey);
    ((Realm *)world)->journey = NULL;
    arrfree(journey.realms);
    bool ok = saver_finish(saver, error);
    saver_close(saver);
    return ok;
}

static void save(const World *world) {
    Error error;
    assert_ok(try_save(world, &error), &error);
}

static World *try_load(const char **notice, Error *error) {
    Journey *journey = save_load(solar_content(), 1, notice, error);
    Realm *realm = journey ? arrpop(journey->realms) : NULL;
    journey_destroy(journey);
    if (realm)
        realm->journey = NULL;
    return (World *)realm;
}

static World *load(const char **notice) {
    Error error;
    World *world = try_load(notice, &error);
    assert_ok(world, &error);
    return world;
}

static uint64_t saved_hash(const char **notice) {
    World *world = load(notice);
    uint64_t hash = world_hash(world);
    world_destroy(world);
    return hash;
}

// Every kind of edit, ending with the laser still cutting.
static void dig_about(World *world) {
    look_to_pitch(world, -24);
    play(world, (Controls){.pick_tool = true, .tool = TOOL_SPADE, .fire = true}, 0.4);
    play(world, (Controls){.raise = true, .look_right = 0.03}, 0.6);
    play(world, (Controls){.level = true, .look_right = 0.03}, 0.6);
    play(world, (Controls){.pick_tool = true, .tool = TOOL_LASER, .fire = true, .forward = 1}, 2);
}

TEST(a_loaded_game_carries_on_exactly_as_if_it_had_not_stopped) {
    World *world = solar_world(5, 0);
    dig_about(world);
    save(world);
    const char *notice;
    World *loaded = load(&notice);
    assert_null(notice);
    assert_int_equal(world_hash(loaded), world_hash(world));
    dig_about(world);
    dig_about(loaded);
    assert_int_equal(world_hash(loaded), world_hash(world));
    SlotInfo info = save_inspect(test_arena(), solar_content()->rom, 1);
    assert_int_equal(info.seed, 5);
    assert_string_equal(info.place, world->system.bodies.items[BODY_HOME].name);
    world_destroy(world);
    world_destroy(loaded);
}

TEST(an_untouched_system_saves_in_under_20_kb_however_far_one_walks) {
    for (int seed = 0; seed < 6; seed++) {
        World *world = solar_world(seed, seed ? 0 : 6371000);
        play(world, (Controls){.forward = 1, .sprint = true}, 20);
        save(world);
        assert_between((double)slot_bytes().size, 1000, 20000);
        world_destroy(world);
    }
}

// Saves in another process, which may die of it. Returns its exit status, or -1 if it was killed.
static int save_in_child(const World *world, int step, bool kills, rlim_t disk_room) {
    pid_t child = fork();
    if (child == 0) {
        steps_until_fault = step;
        fault_kills = kills;
        signal(SIGXFSZ, kills ? SIG_DFL : SIG_IGN);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){disk_room, disk_room});
        Error error;
        _exit(try_save(world, &error) ? 0 : strstr(error.file, "slot1.save") ? 1 : 2);
    }
    int status;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

TEST(a_kill_or_a_full_disk_at_any_write_leaves_the_old_or_the_new_and_says_so) {
    World *old = solar_world(6, 0), *new = solar_world(6, 0);
    dig_about(new);
    // The first three come partway through the bytes; the rest at each sync and rename.
    for (int fault = 0; fault < 14; fault++) {
        save(old);
        bool kills = fault % 2;
        int point = fault / 2;
        int status = point < 3 ? save_in_child(new, -1, kills, (rlim_t)point * 2000)
                               : save_in_child(new, point - 3, kills, RLIM_INFINITY);
        const char *notice;
        bool landed = point == 6;
        assert_int_equal(saved_hash(&notice), world_hash(landed ? new : old));
        assert_int_equal(status, kills ? -1 : !landed);
        assert_true(landed ? !notice : notice || !kills);
    }
    world_destroy(old);
    world_destroy(new);
}

static Error assert_refused_and_left_alone(const World *world, Span bytes) {
    test_write(saves, "slot1.save", bytes);
    Error error;
    const char *notice;
    assert_false(try_save(world, &error));
    assert_null(save_load(solar_content(), 1, &notice, &error));
    assert_contains(error.file, "slot1.save");
    assert_int_equal(slot_bytes().size, bytes.size);
    assert_memory_equal(slot_bytes().data, bytes.data, bytes.size);
    return error;
}

TEST(a_damaged_save_is_named_left_alone_and_can_be_stepped_back_from) {
    World *world = solar_world(7, 0);
    save(world);
    uint64_t earlier = world_hash(world);
    dig_about(world);
    save(world);
    Span good = slot_bytes();
    assert_contains(assert_refused_and_left_alone(world, (Span){"", 0}).message, "cut short");
    assert_contains(assert_refused_and_left_alone(world, (Span){good.data + 9, 99}).message,
                    "not an Apsis save");
    assert_contains(assert_refused_and_left_alone(world, (Span){good.data, good.size - 1}).message,
                    "damaged");
    Error error;
    assert_true(save_inspect(test_arena(), solar_content()->rom, 1).can_restore);
    assert_ok(save_restore(solar_content()->rom, 1, &error), &error);
    const char *notice;
    assert_int_equal(saved_hash(&notice), earlier);
    assert_int_equal(test_read(text_format(test_arena(), "%s/slot1.save.damaged1", saves)).size,
                     good.size - 1);
    assert_ok(save_delete(solar_content()->rom, 1, &error), &error);
    assert_int_equal(save_inspect(test_arena(), solar_content()->rom, 1).state, SLOT_EMPTY);
    world_destroy(world);
}

TEST(a_save_from_a_newer_version_is_refused_and_left_alone) {
    World *world = solar_world(7, 0);
    save(world);
    save(world);
    Span bytes = slot_bytes();
    ((char *)bytes.data)[FORMAT_AT]++;
    assert_int_equal(assert_refused_and_left_alone(world, bytes).code, ERROR_VERSION);
    assert_false(save_inspect(test_arena(), solar_content()->rom, 1).can_restore);
    world_destroy(world);
}

TEST(a_save_altered_under_a_right_checksum_is_refused_or_plays) {
    World *world = solar_world(8, 0);
    dig_about(world);
    save(world);
    world_destroy(world);
    Span good = slot_bytes();
    Random random = {1};
    int refused = 0;
    for (int round = 0; round < 150; round++) {
        char *bytes = arena_copy(test_arena(), good.data, good.size);
        int at = random_int(&random, HEADER_SIZE, (int)good.size - 1);
        bytes[at] = "0129e-.\xff"[random_int(&random, 0, 7)];
        uint64_t checksum = hash_bytes(0, bytes + HEADER_SIZE, good.size - HEADER_SIZE);
        memcpy(bytes + CHECKSUM_AT, &checksum, sizeof checksum);
        test_write(saves, "slot1.save", (Span){bytes, good.size});
        Error error;
        const char *notice;
        if ((world = try_load(&notice, &error)))
            play(world, (Controls){.forward = 1, .fire = true}, 0.1);
        else
            assert_contains(error.file, "slot1.save");
        refused += !world;
        world_destroy(world);
    }
    assert_between(refused, 10, 140);
}

TEST(one_game_at_a_time_holds_a_slot) {
    Error error;
    Saver *first = saver_open(solar_content()->rom, 1, &error);
    assert_null(saver_open(solar_content()->rom, 1, &error));
    assert_contains(error.message, "another window");
    assert_false(save_delete(solar_content()->rom, 1, &error));
    saver_close(first);
    assert_true(save_delete(solar_content()->rom, 1, &error));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_loaded_game_carries_on_exactly_as_if_it_had_not_stopped,
                               use_new_home),
        cmocka_unit_test_setup(an_untouched_system_saves_in_under_20_kb_however_far_one_walks,
                               use_new_home),
        cmocka_unit_test_setup(
            a_kill_or_a_full_disk_at_any_write_leaves_the_old_or_the_new_and_says_so, use_new_home),
        cmocka_unit_test_setup(a_damaged_save_is_named_left_alone_and_can_be_stepped_back_from,
                               use_new_home),
        cmocka_unit_test_setup(a_save_from_a_newer_version_is_refused_and_left_alone, use_new_home),
        cmocka_unit_test_setup(a_save_altered_under_a_right_checksum_is_refused_or_plays,
                               use_new_home),
        cmocka_unit_test_setup(one_game_at_a_time_holds_a_slot, use_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
