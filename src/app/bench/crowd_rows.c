// The rows of `apsis bench` for the simulation of block maps.
#include "app/bench/bench.h"
#include "app/bench/crowd.h"
#include "base/text.h"
#include "host/file.h"
#include "world/blocks/world.h"

enum {
    CROWD_STEPS = 600,
    FLOOR_SIDE = 32,
    FLOOR_CROWD = 500,
    ROOMS_SIDE = 12,
    ROOM_PITCH = 10,
    INDOOR_CROWD = 5000,
    LOAD_SIDE = 100,
    LOAD_BLOCKS = 48000,
};

// Nothing breaks and nobody dies, so the last step is as crowded as the first.
static const char BLOCKS[] =
    "{\"STONE\": {\"id\": 1, \"solid\": true, \"breaks\": \"never\", \"bulletSpeed\": 0.22, "
    "\"bulletLifetime\": 28},"
    " \"DOOR\": {\"id\": 2, \"solid\": true, \"breaks\": \"never\", \"onUse\": \"door_toggle\"}}";
static const char NPCS[] =
    "{\"RED\": {\"id\": 1, \"faction\": \"red\", \"maxHP\": 1e9, \"inventory\": {\"1\": 999}},"
    " \"BLUE\": {\"id\": 2, \"faction\": \"blue\", \"maxHP\": 1e9, \"meleeDamage\": 5},"
    " \"RUNNER\": {\"id\": 3, \"maxHP\": 1e9, \"speed\": 0.3}}";
static const char CONFIG[] = "{\"PLAYER_MAX_HP\": 1e9}";

// Writes a zip of the content and this map, which it frees. The path lives in `arena`.
static const char *write_rom(Arena *arena, Buffer *map, Error *error) {
    const ArchiveFile files[] = {{"config/blocks.json", span_of_text(BLOCKS)},
                                 {"config/npcs.json", span_of_text(NPCS)},
                                 {"config/config.json", span_of_text(CONFIG)},
                                 {"maps/default.json", buffer_span(map)}};
    const char *path = bench_write_rom(arena, "crowd", files, COUNT_OF(files), error);
    buffer_free(map);
    return path;
}

bool crowd_take_steps(Journey *journey, int steps, Error *error) {
    for (int step = 0; step < steps; step++) {
        // The player runs in a ring, so that nobody's work is ever done.
        block_world_step(block_world_of(journey_realm(journey)),
                         &(BlockControls){.forward = 1, .look_right = 0.03});
        if (!journey_step(journey, error))
            return false;
        journey_forget_happenings(journey);
    }
    return true;
}

// From opening the ROM to the last of so many steps; or only the steps, if there are several.
static bool play_round(Bench *bench, const char *path, int steps, Error *error) {
    Rom *rom = rom_open(path, error);
    if (!rom)
        return false;
    WorldContent content;
    world_content_read(rom, &content);
    Journey *journey = problems_pass(&rom->problems, error)
                           ? journey_create(&content, (WorldDesc){.seed = 1}, error)
                           : NULL;
    if (steps > 1)
        bench_restart(bench);
    bool ok = journey && crowd_take_steps(journey, steps, error);
    journey_destroy(journey);
    rom_close(rom);
    return ok;
}

static bool play(Bench *bench, Buffer *map, int steps, Error *error) {
    Arena arena = {0};
    const char *path = write_rom(&arena, map, error);
    bool ok = path != NULL;
    bench->repeats = steps;
    while (ok && bench_round(bench))
        ok = play_round(bench, path, steps, error);
    if (path)
        file_remove(path, &(Error){0});
    arena_free(&arena);
    return ok;
}

// One that is given somewhere to go runs there and back for ever.
static void print_npc(Buffer *map, int index, int type, Random *random, Vec3 corner, double side,
                      const Vec3 *errand) {
    double x = corner.x + random_between(random, 0, side),
           z = corner.z + random_between(random, 0, side);
    buffer_print(map, "%s{\"npcTypeId\": %d, \"x\": %.2f, \"y\": 0, \"z\": %.2f, \"yaw\": %.2f",
                 index ? "," : "", type, x, z, random_between(random, -PI, PI));
    if (errand)
        buffer_print(map, ", \"route\": [[%.2f, 0, %.2f], [%.2f, 0, %.2f]]",
                     x - corner.x + errand->x, z - corner.z + errand->z, x, z);
    buffer_print(map, "}");
}

static Vec3 room_corner(int column, int row) {
    return vec3(column * ROOM_PITCH + 1, 0, row * ROOM_PITCH + 1);
}

static bool crowd_500(Bench *bench, Error *error) {
    Buffer map = {0};
    Random random = {1};
    buffer_print(&map,
                 "{\"kind\": \"blocks\", \"player\": {\"x\": 13, \"y\": 0, \"z\": 16}, \"boxes\": ["
                 "{\"from\": [0, -1, 0], \"to\": [%d, -1, %d], \"type\": 1}], \"entities\": [",
                 FLOOR_SIDE - 1, FLOOR_SIDE - 1);
    for (int i = 0; i < FLOOR_CROWD; i++)
        print_npc(&map, i, 1, &random, vec3(0, 0, 0), FLOOR_SIDE - 1, NULL);
    buffer_print(&map, "]}");
    bench->count = FLOOR_CROWD;
    return play(bench, &map, CROWD_STEPS, error);
}

// Roofed rooms joined by doors. Each holds one side, which must go next door to find the other,
// and one stray who starts the noise. Half of the crowd runs errands between rooms meanwhile.
static Buffer rooms_map(void) {
    enum { ROOMS = ROOMS_SIDE * ROOMS_SIDE, MIDDLE = ROOM_PITCH / 2 };
    Buffer map = {0};
    Random random = {1};
    buffer_print(&map,
                 "{\"kind\": \"blocks\", \"player\": {\"x\": 2, \"y\": 0, \"z\": 5}, \"boxes\": [");
    for (int room = 0; room < ROOMS; room++) {
        int x = room % ROOMS_SIDE * ROOM_PITCH, z = room / ROOMS_SIDE * ROOM_PITCH;
        buffer_print(
            &map, "%s{\"from\": [%d, -1, %d], \"to\": [%d, 3, %d], \"type\": 1, \"hollow\": true}",
            room ? "," : "", x, z, x + ROOM_PITCH, z + ROOM_PITCH);
        if (x > 0)
            buffer_print(&map, ",{\"from\": [%d, 0, %d], \"to\": [%d, 1, %d], \"type\": 2}", x,
                         z + MIDDLE, x, z + MIDDLE + 1);
        if (z > 0)
            buffer_print(&map, ",{\"from\": [%d, 0, %d], \"to\": [%d, 1, %d], \"type\": 2}",
                         x + MIDDLE, z, x + MIDDLE + 1, z);
    }
    buffer_print(&map, "], \"entities\": [");
    for (int i = 0; i < INDOOR_CROWD; i++) {
        int column = i % ROOMS % ROOMS_SIDE, row = i % ROOMS / ROOMS_SIDE;
        bool runs = i >= INDOOR_CROWD / 2;
        Vec3 errand = room_corner(column ^ 1, row ^ 1);
        print_npc(&map, i, runs ? 3 : 1 + (column + row + (i < ROOMS)) % 2, &random,
                  room_corner(column, row), ROOM_PITCH - 2, runs ? &errand : NULL);
    }
    buffer_print(&map, "]}");
    return map;
}

Rom *crowd_open_rooms(Error *error) {
    Arena arena = {0};
    Buffer map = rooms_map();
    const char *path = write_rom(&arena, &map, error);
    Rom *rom = path ? rom_open(path, error) : NULL;
    if (path)
        file_remove(path, &(Error){0});
    arena_free(&arena);
    return rom;
}

static bool crowd_5000(Bench *bench, Error *error) {
    Buffer map = rooms_map();
    bench->count = INDOOR_CROWD;
    return play(bench, &map, CROWD_STEPS, error);
}

// Written out block by block, as estatal's editor writes it.
static bool blocks_load(Bench *bench, Error *error) {
    Buffer map = {0};
    buffer_print(&map, "{\"player\": {\"x\": 50, \"y\": 5, \"z\": 50}, \"blocks\": [");
    for (int i = 0; i < LOAD_BLOCKS; i++) {
        int layer = i / (LOAD_SIDE * LOAD_SIDE);
        buffer_print(&map,
                     "%s\n    {\n      \"x\": %d,\n      \"y\": %g,\n      \"z\": %d,\n      "
                     "\"typeId\": 1,\n      \"isFloor\": %s\n    }",
                     i ? "," : "", i % LOAD_SIDE, layer - 0.5, i / LOAD_SIDE % LOAD_SIDE,
                     layer ? "false" : "true");
    }
    buffer_print(&map, "]}");
    bench->count = LOAD_BLOCKS;
    return play(bench, &map, 1, error);
}

const BenchRow CROWD_BENCH[] = {
    {"crowd.500", "creatures, each step timed", crowd_500},
    {"crowd.5000", "creatures, each step timed", crowd_5000},
    {"blocks.load", "blocks", blocks_load},
    {0},
};
