// estatal's hooks, written in the ways that its ROMs write them.
#include "script/scripted.h"

#include "world/blocks/cells.h"

// Floods through neighbours whose `onUse` is that.
#define FLOOD(same)                                                                              \
    "function (world, hit) { const open = hit.userData.solid, seen = new Set();"                 \
    "const visit = (x, y, z) => { const b = world.blocks.find((b) => b.x === x && b.y === y && " \
    "b.z === z); if (!b || seen.has(b) || b.type.onUse !== " same ") return; seen.add(b);"       \
    "b.solid = !open; for (const m of b.mesh.material) m.opacity = open ? 0.35 : 1;"             \
    "for (const d of [-1, 1]) visit(x + d, y, z), visit(x, y + d, z), visit(x, y, z + d); };"    \
    "visit(hit.userData.x, hit.userData.y, hit.userData.z); world.markTerrainDirty(); }"

// A floor with A and B stacked on it at the origin, and another A apart.
static const char *rom_with(const char *use_a, const char *use_b, int floor_side) {
    const char *folder = test_folder();
    write_file(folder, "config/blocks.js",
               text_format(test_arena(),
                           "export default {STONE: {id: 1, solid: true},\n"
                           "A: {id: 2, solid: true, onUse: %s},\n"
                           "B: {id: 3, solid: true, onUse: %s}};",
                           use_a, use_b));
    write_file(folder, "config/items.js",
               "export default {BREAD: {id: 'bread', isConsumable: true, gain: 15, use(world, e, "
               "amount = 1) { e.hp = Math.min(e.maxHP, e.hp + this.gain * amount); }},"
               "DART: {id: 'dart', projectileSpeed: 1, damage: 30}};");
    write_file(folder, "config/npcs.js", "export default {RAT: {id: 1, maxHP: 20}};");
    write_file(
        folder, "maps/default.json",
        text_format(test_arena(),
                    "{\"kind\": \"blocks\", \"player\": {\"x\": 2, \"y\": 0, \"z\": 2},"
                    "\"boxes\": [{\"from\": [0, -1, 0], \"to\": [%d, -1, %d], \"type\": "
                    "\"STONE\"}], \"legend\": {\"a\": {\"block\": \"A\", \"height\": 1, "
                    "\"above\": \"B\"}}, \"layers\": [{\"height\": 2, \"rows\": [\"a..a\"]}]}",
                    floor_side - 1, floor_side - 1));
    return folder;
}

static BlockWorld *world_in(const Played *played) {
    return block_world_of(journey_realm(played->journey));
}

static CellState cell_at(const Played *played, int x, int y) {
    return cell_get(world_in(played), int3(x, y, 0));
}

static void use(Played *played, int y) {
    assert_true(cell_use(world_in(played), int3(0, y, 0), world_in(played)->player));
}

TEST(pasted_door_functions_open_the_whole_door) {
    const char *const DOORS[] = {FLOOD("DOOR_USE"), FLOOD("hit.type.onUse"),
                                 FLOOD("hit.userData.type.onUse")};
    EACH_OF (door, DOORS, COUNT_OF(DOORS)) {
        Played *played = play(rom_with(*door, *door, 8));
        use(played, 0);
        assert_string_equal(last_fault(played), "");
        assert_false(cell_at(played, 0, 0).solid || cell_at(played, 0, 1).solid);
        assert_near(cell_at(played, 0, 1).opacity, 0.35, 0.01);
        assert_true(cell_at(played, 3, 0).solid);
        reload(played);
        use(played, 1);
        assert_true(cell_at(played, 0, 0).solid && cell_at(played, 0, 1).solid);
        assert_near(cell_at(played, 0, 0).opacity, 1, 0.01);
        stop(played);
    }
}

TEST(a_glow_ends_with_its_timeout) {
    Played *played = play(
        rom_with("(world, hit) => hit.material.forEach((m) => { const was = m.emissive.clone();"
                 "m.emissive.setHex(0xffd700); m.emissiveIntensity = 0.5;"
                 "setTimeout(() => { m.emissive = was; }, 1000); })",
                 "(world, hit) => { hit.userData.solid = false; }", 8));
    use(played, 0);
    pass_ticks(played, 59);
    assert_near(cell_at(played, 0, 0).glow, 0.5, 0.01);
    assert_near(cell_at(played, 0, 0).glow_color.b, 0, 0.01);
    pass_ticks(played, 1);
    assert_near(cell_at(played, 0, 0).glow, 0, 0.01);
    use(played, 1);
    assert_false(cell_at(played, 0, 1).solid);
    stop(played);
}

TEST(world_blocks_follows_a_large_map) {
    Played *played = play(rom_with(FLOOD("DOOR_USE"), FLOOD("DOOR_USE"), 220));
    use(played, 0);
    assert_gives(played, "world.blocks.filter((b) => !b.solid).map((b) => [b.x, b.y])",
                 "[[0,0.5],[0,1.5]]");
    assert_gives(played,
                 "blocks.clear([3, 0, 0], [3, 1, 0]); blocks.place('B', [9, 0, 9]);"
                 "[world.blocks.length, world.blocks.filter((b) => b.y > 0).map((b) => b.x)]",
                 "[48403,[0,9,0]]");
    assert_gives(played, "blocks.clear([0, -1, 0], [219, -1, 99]); world.blocks.length", "26403");
    stop(played);
}

TEST(entities_and_their_things_answer_to_scripts) {
    Played *played = play(rom_with("null", "null", 8));
    BlockWorld *world = world_in(played);
    assert_gives(
        played,
        "const me = entities.player().id; entities.setHealth(me, 50);"
        "events.on('death:RAT', (e) => saved.set('killed', e.other));"
        "[inventory.give(me, 'bread', 3), inventory.take(me, 'bread'), inventory.list(me)]",
        "[3,1,{\"bread\":2}]");
    assert_true(actor_use_item(world, world->player, content_thing(world->content, "bread")));
    assert_near(world->player->hp, 65, 0);
    assert_gives(played,
                 "const rat = entities.spawn('RAT', [6, 0, 6]);"
                 "entities.shoot('dart', [6, 1, 3], [0, 0, 1]); entities.near([6, 0, 6], 1).length",
                 "1");
    for (int i = 0; i < 10; i++) {
        block_world_step(world, &(BlockControls){0});
        pass_ticks(played, 1);
    }
    assert_gives(played, "[saved.get('killed') === rat.id, entities.all()]", "[true,[]]");
    assert_gives(played, "blocks.raycast([0, 0.5, 5], [0, 0, -1], 9).distance", "4.5");
    assert_contains(eval(played, "entities.spawn('RATS', [0, 0, 0])"), "did you mean \"RAT\"");
    stop(played);
}

TEST(a_runaway_hook_is_stopped_and_the_game_carries_on) {
    EACH_OF (runaway, RUNAWAYS, COUNT_OF(RUNAWAYS)) {
        Played *played = play(rom_with(text_format(test_arena(), "() => { %s }", runaway->code),
                                       "(world, hit) => { hit.userData.solid = false; }", 8));
        use(played, 0);
        assert_contains(last_fault(played), runaway->message);
        assert_contains(last_fault(played), "config/blocks.js:2: ");
        use(played, 0);
        pass_ticks(played, 2);
        use(played, 1);
        assert_false(cell_at(played, 0, 1).solid);
        assert_int_equal(fault_count(played), 1);
        stop(played);
    }
}

TEST(near_finds_what_a_look_at_everyone_would_whoever_has_moved) {
    Played *played = play(rom_with("null", "null", 8));
    eval(played, "const spot = () => [Math.random() * 8, 0, Math.random() * 8];"
                 "const ids = (list) => list.map((each) => each.id).join();"
                 "const made = []; let found = 0;"
                 "function agrees() {"
                 "  const at = spot(), radius = Math.random() * 4;"
                 "  const near = entities.near(at, radius); found += near.length;"
                 "  return ids(near) === ids(made.map(entities.get).filter((each) => each &&"
                 "    Math.hypot(...each.position.map((x, i) => x - at[i])) <= radius)); }"
                 "function stir() {"
                 "  made.push(entities.spawn('RAT', spot()).id); const [first] = entities.all();"
                 "  entities.teleport(made.at(-1), spot()); entities.teleport(first.id, spot());"
                 "  entities.push(made.at(-1), [9, 0, 9]);"
                 "  if (made.length % 7 === 0) entities.remove(first.id); }");
    for (int i = 0; i < 30; i++) {
        assert_gives(played, "[agrees(), stir(), agrees(), stir(), agrees()].includes(false)",
                     "false");
        block_world_step(world_in(played), &(BlockControls){0});
    }
    assert_gives(played, "found > 100", "true");
    stop(played);
}

TEST(a_glow_may_be_named_as_in_css) {
    Played *played = play(rom_with(
        "(world, hit) => hit.material.forEach((m) => m.emissive = new THREE.Color('red').clone())",
        "null", 8));
    use(played, 0);
    assert_string_equal(last_fault(played), "");
    Color glow = cell_at(played, 0, 0).glow_color;
    assert_true(glow.r > 0.9 && glow.g < 0.1);
    stop(played);
}

int main(void) {
    if (!has_javascript())
        return EXIT_SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pasted_door_functions_open_the_whole_door),
        cmocka_unit_test(a_glow_ends_with_its_timeout),
        cmocka_unit_test(world_blocks_follows_a_large_map),
        cmocka_unit_test(entities_and_their_things_answer_to_scripts),
        cmocka_unit_test(a_runaway_hook_is_stopped_and_the_game_carries_on),
        cmocka_unit_test(near_finds_what_a_look_at_everyone_would_whoever_has_moved),
        cmocka_unit_test(a_glow_may_be_named_as_in_css),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
