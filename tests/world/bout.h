// Small block games, written in the tests themselves, with ' for ".
#pragma once

#include "support/check.h"
#include "support/json.h"
#include "world/blocks/cells.h"
#include "world/journey.h"

typedef struct Bout {
    Rom *rom;
    WorldContent content;
    Journey *journey;
    BlockWorld *world;
    Happening *told; // stb_ds array of all that has happened
} Bout;

static Error error;

static const char BOUT_BLOCKS[] =
    "{'STONE': {'id': 1, 'solid': true, 'maxHP': 60, 'droppable': true},"
    " 'WALL': {'solid': true, 'breaks': 'never'},"
    " 'DOOR': {'name': 'Door', 'solid': true, 'breaks': 'never', 'onUse': 'door_toggle'},"
    " 'RED_DOOR': {'solid': true, 'onUse': 'door_toggle', 'key': 'red', 'closeAfter': 60},"
    " 'GOLD': {'solid': true, 'onUse': 'gold_flash'},"
    " 'CRACKED': {'solid': true, 'maxHP': 20, 'breaks': 'blast'},"
    " 'BARREL': {'solid': true, 'maxHP': 10, 'explodes': {'radius': 3, 'damage': 90}},"
    " 'LAVA': {'solid': true, 'touchDamage': 30},"
    " 'SWITCH': {'solid': true, 'becomes': 'WALL'}}";
static const char BOUT_ITEMS[] =
    "{'rifle': {'projectileSpeed': 3, 'damage': 10, 'ammo': 'rounds', 'fireInterval': 10,"
    "           'automatic': true, 'projectileGravityScale': 0, 'gives': {'rounds': 5}, 'slot': 2},"
    " 'shotgun': {'projectileSpeed': 2, 'damage': 4, 'ammoPerShot': 0, 'pellets': 8, 'spread': 5},"
    " 'rocket': {'projectileSpeed': 0.5, 'projectileGravityScale': 0, 'projectileDrag': 1,"
    "            'blast': {'radius': 2, 'damage': 50}},"
    " 'rounds': {'maxCount': 50}, 'red': {'name': 'Red key', 'leftBehind': true},"
    " 'medkit': {'heal': 25, 'useOnPickup': true}, 'vest': {'armor': 50, 'useOnPickup': true},"
    " 'bread': {'heal': 20, 'isConsumable': true}}";
static const char BOUT_NPCS[] =
    "{'DUMMY': {'faction': 'gang', 'isControllable': false, 'maxHP': 1e6},"
    " 'THUG': {'faction': 'gang', 'maxHP': 30, 'weapon': 'rifle', 'drops': {'rounds': 7}},"
    " 'HOUND': {'faction': 'wild', 'maxHP': 40, 'meleeDamage': 6, 'meleeRange': 1.2, 'windUp': 10,"
    "           'painChance': 0.5, 'corpse': true},"
    " 'GUNNER': {'faction': 'gang', 'weapon': 'shotgun', 'accuracy': 0.7, 'burst': 2, 'strafes': "
    "true,"
    "            'reactionTime': 30, 'explodes': {'radius': 2, 'damage': 30}},"
    " 'CLERK': {'name': 'Clerk', 'faction': 'town', 'dialogue': 'Good day.'}}";
static const char BOUT_FACTIONS[] =
    "{'FACTIONS': {'PLAYER': {'id': 'you'}, 'town': {}, 'gang': {}, 'wild': {}},"
    " 'FACTION_RELATIONS': {'town': {'you': 'friendly'}, 'you': {'town': 'friendly'}}}";

// The start of a map: a roofed hall with its floor from (0, 0) to (20, 10). More boxes may follow.
#define HALL                                                                                  \
    "{'kind': 'blocks', 'boxes': [{'from': [-1, -1, -1], 'to': [21, 4, 11], 'type': 'WALL', " \
    "'hollow': true}"
// At one end of it, facing the other.
#define AT_END "'player': {'x': 1, 'y': 0, 'z': 5, 'yaw': -1.5707963267948966"

static inline Span with_quotes(const char *text) {
    return span_of_text(requote(text));
}

// Further files are names and contents in turn, ending with NULL.
static inline const char *write_bout(const char *map, const char *const *more) {
    const char *folder = test_folder();
    test_write(folder, "config/blocks.json", with_quotes(BOUT_BLOCKS));
    test_write(folder, "config/items.json", with_quotes(BOUT_ITEMS));
    test_write(folder, "config/npcs.json", with_quotes(BOUT_NPCS));
    test_write(folder, "config/factions.json", with_quotes(BOUT_FACTIONS));
    test_write(folder, "maps/default.json", with_quotes(map));
    for (; more && *more; more += 2)
        test_write(folder, more[0], with_quotes(more[1]));
    return folder;
}

static inline Bout *read_rom(const char *path) {
    Bout *game = MEMORY_NEW(Bout, 1);
    game->rom = rom_open(path, &error);
    assert_ok(game->rom, &error);
    world_content_read(game->rom, &game->content);
    return game;
}

static inline void take_up(Bout *game, Journey *journey) {
    assert_ok(journey, &error);
    journey_destroy(game->journey);
    game->journey = journey;
    game->world = block_world_of(journey_realm(journey));
}

static inline Bout *begin(Bout *game) {
    assert_ok(problems_pass(&game->rom->problems, &error), &error);
    take_up(game, journey_create(&game->content, (WorldDesc){.seed = 1}, &error));
    return game;
}

static inline Bout *start(const char *map) {
    Bout *game = begin(read_rom(write_bout(map, NULL)));
    if (game->rom->problems.warning_count)
        fail_msg("%s", game->rom->problems.items->message);
    return game;
}

static inline void finish(Bout *game) {
    journey_destroy(game->journey);
    rom_close(game->rom);
    arrfree(game->told);
    memory_free(game);
}

static inline void play(Bout *game, int ticks, BlockControls controls) {
    for (int tick = 0; tick < ticks; tick++) {
        block_world_step(game->world, &controls);
        array_each (told, game->journey->happenings) {
            arrput(game->told, *told);
            arrlast(game->told).detail = text_copy(test_arena(), told->detail ? told->detail : "");
        }
        assert_ok(journey_step(game->journey, &error), &error);
        journey_forget_happenings(game->journey);
        game->world = block_world_of(journey_realm(game->journey));
    }
}

static inline void idle(Bout *game, int ticks) {
    play(game, ticks, (BlockControls){0});
}

static inline void press(Bout *game, BlockControls controls) {
    play(game, 1, controls);
    idle(game, 1);
}

static inline void look_at(Bout *game, Vec3 point) {
    Actor *player = game->world->player;
    Vec3 line = vec3_sub(point, actor_eye(game->world, player));
    player->yaw = maths_atan2(-line.x, -line.z);
    player->pitch = maths_asin(line.y / vec3_length(line));
}

// `detail` may be NULL for any.
static inline int times_told(const Bout *game, const char *name, const char *detail) {
    int times = 0;
    array_each (told, game->told)
        times += text_equal(told->name, name) && (!detail || text_equal(told->detail, detail));
    return times;
}

static inline int thing(const Bout *game, const char *id) {
    int index = content_thing(game->content.blocks, id);
    assert_int_not_equal(index, NONE);
    return index;
}

static inline int carried(const Bout *game, const char *id) {
    return actor_count(game->world->player, thing(game, id));
}

static inline bool is_solid(const Bout *game, int x, int y, int z) {
    return cell_get(game->world, int3(x, y, z)).solid;
}

static inline Journey *reloaded(const Bout *game) {
    Buffer bytes = {0};
    journey_write(game->journey, &bytes);
    Journey *copy = journey_read(&game->content, buffer_span(&bytes), "save", &error);
    buffer_free(&bytes);
    return copy;
}
