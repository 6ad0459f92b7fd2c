// Bodies, creatures, weapons and triggers on block maps.
#include "bout.h"

#include "world/blocks/minds/path.h"
#include "world/blocks/works.h"

TEST(the_player_walks_crouches_and_is_hurt_by_long_falls) {
    Bout *game =
        start(HALL ", {'from': [8, 1, 0], 'to': [9, 3, 10], 'type': 'WALL'}]," AT_END "}}");
    Actor *player = game->world->player;
    play(game, 30, (BlockControls){.forward = 1});
    assert_near(player->body.position.x, 4, 1e-9);
    play(game, 60, (BlockControls){.forward = 1});
    assert_near(player->body.position.x, 7.2, 1e-5);
    play(game, 20, (BlockControls){.forward = 1, .crouch = true});
    idle(game, 5);
    assert_near(player->body.position.x, 8.2, 1e-5);
    assert_true(player->crouched);

    actor_teleport(game->world, player, vec3(5, 10.5, 5));
    idle(game, 90);
    assert_near(player->hp, 75, 0);
    actor_teleport(game->world, player, vec3(25, 0, 5));
    idle(game, 90);
    assert_int_equal(game->journey->outcome, OUTCOME_LOST);
    take_up(game, journey_restart(game->journey, &error));
    assert_near(game->world->player->hp, 100, 0);
    finish(game);
}

enum { SIDE = 14, TALL = 12, CELLS = SIDE * SIDE * TALL };

// Columns of random heights, with holes, low roofs and upper floors.
static void raise_random_ground(BlockWorld *world, Random *random) {
    int wall = content_block_by_key(world->content, "WALL");
    IntBox all = {int3(0, 0, 0), int3(SIDE - 1, TALL - 1, SIDE - 1)};
    box_each (cell, all)
        cell_place(world, cell, NONE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        int height = random_chance(random, 0.15)  ? 0
                     : random_chance(random, 0.6) ? 1
                                                  : random_int(random, 2, 4);
        for (int y = 0; y < height; y++)
            cell_place(world, int3(i % SIDE, y, i / SIDE), wall);
        if (random_chance(random, 0.25))
            cell_place(world, int3(i % SIDE, height + random_int(random, 1, 3), i / SIDE), wall);
    }
}

static int index_of(Int3 cell) {
    return (cell.y * SIDE + cell.z) * SIDE + cell.x;
}

static Int3 cell_of(int index) {
    return int3(index % SIDE, index / (SIDE * SIDE), index / SIDE % SIDE);
}

static void dijkstra(const Gait *gait, Int3 from, int *costs) {
    bool done[CELLS] = {0};
    for (int i = 0; i < CELLS; i++)
        costs[i] = i == index_of(from) ? 0 : PATH_NO_WAY;
    for (;;) {
        int best = -1;
        for (int i = 0; i < CELLS; i++)
            if (!done[i] && costs[i] != PATH_NO_WAY && (best < 0 || costs[i] < costs[best]))
                best = i;
        if (best < 0)
            return;
        done[best] = true;
        PathMove moves[PATH_MOST_MOVES];
        int count = gait_moves(gait, cell_of(best), moves);
        EACH_OF (move, moves, count) {
            int *cost = &costs[index_of(move->to.cell)];
            if (*cost == PATH_NO_WAY || costs[best] + move->cost < *cost)
                *cost = costs[best] + move->cost;
        }
    }
}

static Int3 random_footing(const Gait *gait, Random *random) {
    for (;;) {
        Int3 cell = cell_of(random_int(random, 0, CELLS - 1));
        if (gait_can_stand(gait, cell))
            return cell;
    }
}

static void walk(BlockWorld *world, Actor *walker, Int3 from, Int3 to, int cost) {
    actor_teleport(world, walker, vec3_of_int3(from));
    actor_order_move(world, walker, vec3_of_int3(to));
    int patience = 60 + (int)(cost * 0.3 / world->rules.move_speed), searches = 0, planned_at = 0;
    for (int tick = 0; tick < patience && walker->mind.mood == MOOD_ORDERED; tick++) {
        block_world_step(world, &(BlockControls){0});
        searches += walker->mind.plan_at && walker->mind.plan_at != planned_at;
        planned_at = walker->mind.plan_at;
    }
    Vec3 feet = walker->body.position;
    if (vec3_distance(feet, vec3_of_int3(to)) > 0.31 || searches != 1 ||
        walker->hp < walker->max_hp)
        fail_msg("from %d %d %d to %d %d %d, it got to %g %g %g in %d searches", from.x, from.y,
                 from.z, to.x, to.y, to.z, feet.x, feet.y, feet.z, searches);
}

TEST(paths_are_the_cheapest_and_can_be_walked) {
    Bout *game = start("{'kind': 'blocks', 'boxes': [{'from': [-9, -1, 0], 'type': 'WALL'}], "
                       "'player': {'x': -9, 'y': 0}}");
    BlockWorld *world = game->world;
    world->realm.journey = NULL;
    world->rules.max_path_iterations = CELLS;
    Actor *walker =
        actor_spawn(world, content_npc_by_key(world->content, "CLERK"), vec3(-9, 0, 0), 0);
    PathFinder finder = {0};
    Waypoint *path = NULL;
    int costs[CELLS], moves_made[MOVE_DROP + 1] = {0};
    for (int seed = 0; seed < seeds_to_try(120); seed++) {
        Random random = {(uint64_t)seed};
        raise_random_ground(world, &random);
        bool nimble = seed % 3 == 2;
        world->rules.move_speed = seed % 3 == 1 ? 0.03 : nimble ? 0.25 : 0.1;
        world->rules.jump_force = nimble ? 0.21 : 0.15;
        world->rules.max_jump_height = world->rules.max_jump_distance = nimble ? 2 : 1;
        Gait gait = gait_of(world, walker);
        Int3 from = random_footing(&gait, &random);
        dijkstra(&gait, from, costs);
        for (int trip = 0; trip < 20; trip++) {
            Int3 to = random_footing(&gait, &random);
            int cost = path_find(&finder, &gait, from, to, CELLS, &path);
            assert_int_equal(cost, costs[index_of(to)]);
            array_each (step, path)
                moves_made[step->move]++;
            if (cost != PATH_NO_WAY)
                walk(world, walker, from, to, cost);
        }
    }
    EACH_OF (times, moves_made, COUNT_OF(moves_made))
        assert_true(*times > 0);
    arrfree(path);
    path_finder_free(&finder);
    finish(game);
}

TEST(each_move_has_its_stated_cost_and_no_void_is_crossed) {
    Bout *game = start("{'kind': 'blocks', 'legend': {'#': 'WALL'}, 'layers': ["
                       " {'y': 1, 'rows': ['..#']},"
                       "{'y': 0, 'rows': ['....#.#.']}, {'y': -1, 'rows': ['####....']},"
                       "{'y': 1, 'rows': ['........#']}, {'y': -1, 'rows': ['.........#..#']}]}");
    Gait gait = gait_of(game->world, NULL);
    PathFinder finder = {0};
    Waypoint *path = NULL;
    const struct {
        Int3 to;
        int cost;
    } STOPS[] = {{{{1, 0, 0}}, 10}, {{{2, 0, 0}}, 15},          {{{3, 0, 0}}, 10},
                 {{{4, 1, 0}}, 20}, {{{6, 1, 0}}, 26},          {{{8, 2, 0}}, 30},
                 {{{9, 0, 0}}, 52}, {{{12, 0, 0}}, PATH_NO_WAY}};
    Int3 from = int3(0, 0, 0);
    EACH_OF (stop, STOPS, COUNT_OF(STOPS)) {
        assert_int_equal(path_find(&finder, &gait, from, stop->to, 200, &path), stop->cost);
        from = stop->to;
    }
    arrfree(path);
    path_finder_free(&finder);
    finish(game);
}

TEST(centred_shots_all_hit_and_none_passes_a_wall) {
    Bout *game = start(HALL ", {'from': [10, 0, 0], 'to': [10, 3, 10], 'type': 'WALL'}], "
                            "'entities': [{'npc': 'DUMMY'}]}");
    BlockWorld *world = game->world;
    Actor *dummy = world->actors[1];
    actor_teleport(world, world->player, vec3(0, 5, 0));
    Weapon *weapon = &world->content->things.items[thing(game, "rifle")].weapon;
    Random random = {1};
    for (int i = 0; i < 2000; i++) {
        bool walled = i % 2;
        Vec3 from = vec3(0, 1, 0), feet = vec3(walled ? 10.8 : 0, 0, 0);
        for (int axis = 0; axis < 3; axis++) {
            from.at[axis] += random_between(&random, 0, axis == 1 ? 2 : 9.4);
            feet.at[axis] +=
                axis == 1 || (i % 4 == 1 && axis == 0) ? 0 : random_between(&random, 0, 9);
        }
        weapon->speed = maths_pow(10, random_between(&random, -0.5, 2));
        actor_teleport(world, dummy, feet);
        double before = dummy->hp;
        shot_fire(world, thing(game, "rifle"), 0, from,
                  vec3_unit(vec3_sub(vec3_add(feet, vec3(0, 0.85, 0)), from)));
        while (array_count(world->shots)) {
            assert_true(world->shots->position.x < 9.5);
            idle(game, 1);
        }
        assert_near(before - dummy->hp, walled ? 0 : 10, 0);
    }
    finish(game);
}

TEST(crouching_behind_a_creature_goes_unseen_until_a_shot_is_heard) {
    Bout *game = start(HALL "]," AT_END ", 'itemInventory': {'shotgun': 1}}, 'entities': [{'npc': "
                            "'THUG', 'x': 6, 'z': 5, 'yaw': -1.57}]}");
    play(game, 200, (BlockControls){.crouch = true});
    assert_int_equal(times_told(game, TOLD_SHOT, NULL), 0);
    Journey *before = reloaded(game);
    idle(game, 30);
    assert_int_equal(times_told(game, TOLD_SHOT, "rifle"), 1);
    take_up(game, before);
    look_at(game, vec3(-1, 1, 5));
    play(game, 50, (BlockControls){.crouch = true, .shoot = true});
    assert_int_equal(times_told(game, TOLD_SHOT, "rifle"), 2);
    finish(game);
}

TEST(a_hound_that_hears_a_shot_comes_through_the_door_and_kills) {
    Bout *game = start(
        HALL
        ", {'from': [10, 0, 0], 'to': [10, 3, 10], 'type': 'WALL'}, {'from': [10, 0, 9], 'to': "
        "[10, 1, 9], 'type': 'DOOR'},"
        " {'from': [5, -1, 1], 'to': [6, -1, 10], 'type': 'LAVA'}]," AT_END
        ", 'itemInventory': {'shotgun': 1}}, 'entities': [{'npc': 'HOUND', 'x': 14, 'z': 2}]}");
    idle(game, 100);
    press(game, (BlockControls){.shoot = true});
    idle(game, 1700);
    assert_int_equal(times_told(game, TOLD_DOOR, "open"), 1);
    assert_int_equal(times_told(game, TOLD_HURT, "HOUND"), 0);
    assert_int_equal(times_told(game, TOLD_HURT, "player"), 17);
    assert_string_equal(game->journey->ending, "Killed by HOUND.");
    finish(game);
}

TEST(factions_fight_each_other_and_the_fallen_leave_their_things) {
    Bout *game =
        start(HALL "], 'player': {'x': 0, 'y': 5, 'z': 0}, 'entities': [{'npc': 'THUG', 'x': 5, "
                   "'z': 5, 'hp': 6, 'itemInventory': {'red': 1}},"
                   " {'npc': 'HOUND', 'x': 8, 'z': 5, 'itemInventory': {'bread': 1}, 'hp': 23}]}");
    idle(game, 300);
    assert_int_equal(times_told(game, TOLD_ITEM_USED, "bread"), 1);
    assert_int_equal(times_told(game, TOLD_DEATH, "THUG"), 1);
    assert_int_equal(array_count(game->world->pickups), 2);
    array_each (pickup, game->world->pickups)
        assert_true(pickup->resting && pickup->position.y == 0);
    assert_int_equal(game->world->tally.kills, 1);
    assert_int_equal(game->world->tally.enemies, 2);
    finish(game);
}

TEST(a_patrol_goes_round_and_can_be_talked_to) {
    Bout *game = start(HALL "]," AT_END "}, 'entities': [{'npc': 'CLERK', 'x': 3, 'z': 5, 'route': "
                            "[[3, 0, 5], [9, 0, 2], [9, 0, 8]]}]}");
    assert_string_equal(block_world_hint(game->world, test_arena()), "Talk to Clerk");
    press(game, (BlockControls){.use = true});
    assert_int_equal(times_told(game, TOLD_MESSAGE, "Clerk: Good day."), 1);
    const Actor *clerk = game->world->actors[1];
    int reached = 0;
    for (int tick = 0; tick < 1100; tick++) {
        idle(game, 1);
        reached += vec3_distance(clerk->body.position, clerk->mind.route[reached % 3]) < 0.5;
    }
    assert_between(reached, 6, 8);
    finish(game);
}

TEST(a_solid_creature_stops_the_player_until_it_dies_and_can_be_gone_round) {
    const char *const npcs[] = {"config/npcs.json", "{'OX': {'solid': true, 'speed': 0}}", NULL};
    Bout *game = begin(read_rom(write_bout(
        HALL "]," AT_END
             "}, 'entities': [{'npc': 'OX', 'x': 4, 'z': 5}, {'npc': 'OX', 'x': 8, 'z': 5.2}]}",
        npcs)));
    const Vec3 *feet = &game->world->player->body.position;
    play(game, 60, (BlockControls){.forward = 1});
    assert_between(feet->x, 3.1, 3.3);
    actor_kill(game->world, game->world->actors[1], 0, vec3(1, 0, 0));
    play(game, 120, (BlockControls){.forward = 1});
    assert_true(feet->x > 9 && feet->z < 4.5);
    finish(game);
}

TEST(weapons_keep_their_rate_and_ammunition_and_pickups_their_caps) {
    Bout *game = start(
        HALL
        "]," AT_END
        "}, 'items': [{'item': 'rifle', 'x': 1, 'z': 5}, {'item': 'medkit', 'x': 1, 'z': 5},"
        " {'item': 'vest', 'x': 1, 'z': 5}, {'item': 'rounds', 'amount': 48, 'x': 1, 'z': 5}]}");
    Actor *player = game->world->player;
    idle(game, 2);
    assert_int_equal(player->selected, thing(game, "rifle"));
    assert_int_equal(carried(game, "rounds"), 50);
    assert_int_equal(array_count(game->world->pickups), 2);
    actor_damage(game->world, player, 70, 0, vec3(0, 0, 0));
    idle(game, 1);
    assert_near(player->armor, 8, 1e-9);
    assert_near(player->hp, 97, 1e-9);
    play(game, 100, (BlockControls){.shoot = true});
    assert_int_equal(times_told(game, TOLD_SHOT, "rifle"), 10);
    play(game, 500, (BlockControls){.shoot = true});
    assert_int_equal(times_told(game, TOLD_SHOT, "rifle"), 53);
    assert_int_equal(times_told(game, TOLD_EMPTY, "rifle"), 1);
    press(game, (BlockControls){.hotkey = 2});
    press(game, (BlockControls){.cycle = 1});
    assert_int_equal(player->selected, NONE);
    finish(game);
}

TEST(blocks_are_worn_away_dropped_placed_and_blasted) {
    Bout *game = start(
        HALL
        ", {'from': [2, 1, 5], 'type': 'STONE'}, {'from': [12, 1, 5], 'type': 'CRACKED'},"
        " {'from': [14, 1, 5], 'type': 'BARREL'}, {'from': [17, 1, 5], 'type': 'BARREL'}]," AT_END
        "}}");
    for (int blow = 0; blow < 30; blow++) {
        assert_near(cell_get(game->world, int3(2, 1, 5)).hp, 60 - 2 * blow, 0);
        press(game, (BlockControls){.shoot = true});
    }
    idle(game, 60);
    play(game, 10, (BlockControls){.forward = 1});
    look_at(game, vec3(4, 0, 3));
    press(game, (BlockControls){.hotkey = 1, .use = true});
    assert_true(is_solid(game, 4, 0, 3));
    assert_int_equal(carried(game, "STONE"), 0);

    cell_damage(game->world, int3(12, 1, 5), 1000, 0, false);
    assert_true(is_solid(game, 12, 1, 5));
    game->world->player->selected = thing(game, "rocket");
    actor_give(game->world, game->world->player, thing(game, "rocket"), 2);
    look_at(game, vec3(12, 1.5, 5));
    for (int rocket = 0; rocket < 2; rocket++) {
        press(game, (BlockControls){.shoot = true});
        idle(game, 60);
    }
    assert_false(is_solid(game, 12, 1, 5));
    assert_int_equal(times_told(game, TOLD_BLAST, "BARREL"), 2);
    assert_true(is_solid(game, 14, -1, 5));
    finish(game);
}

TEST(a_locked_door_needs_its_key_and_never_shuts_on_anyone) {
    Bout *game = start(HALL ", {'from': [3, 0, 5], 'to': [3, 1, 6], 'type': 'RED_DOOR'}, {'from': "
                            "[3, 1, 3], 'type': 'GOLD'}]," AT_END "}}");
    press(game, (BlockControls){.use = true});
    assert_int_equal(times_told(game, TOLD_MESSAGE, "Locked. It needs: Red key."), 1);
    actor_give(game->world, game->world->player, thing(game, "red"), 1);
    press(game, (BlockControls){.use = true});
    play(game, 20, (BlockControls){.forward = 1});
    idle(game, 200);
    assert_false(is_solid(game, 3, 0, 6));
    play(game, 40, (BlockControls){.forward = 1});
    assert_true(is_solid(game, 3, 0, 6));

    cell_use(game->world, int3(3, 1, 3), game->world->player);
    assert_near(cell_get(game->world, int3(3, 1, 3)).glow, 0.5, 0.01);
    idle(game, 60);
    assert_near(cell_get(game->world, int3(3, 1, 3)).glow, 0, 0);
    finish(game);
}

TEST(triggers_lead_through_two_maps_to_the_ending) {
    const char *cellar = HALL "], 'entries': {'stairs': {'x': 9, 'y': 0, 'z': 9}}, 'triggers': ["
                              "{'from': [9, 0, 9], 'exit': 'default'}, {'on': 'start', 'delay': "
                              "30, 'needs': 'shotgun', 'end': 'won', 'message': 'Out.'}]}";
    Bout *game = begin(read_rom(
        write_bout(HALL ", {'from': [1, 1, 3], 'type': 'SWITCH'}, {'from': [4, 0, 0], 'to': [4, 3, "
                        "10], 'type': 'CRACKED'}]," AT_END ", 'hp': 70},"
                        " 'goals': [{'id': 'boss', 'text': 'Win'}], 'triggers': ["
                        " {'on': 'use', 'from': [1, 1, 3], 'hint': 'Pull', 'open': [4, 0, 0], "
                        "'secret': true, 'spawn': {'npc': 'DUMMY', 'x': 18, 'tag': 'boss'}},"
                        " {'id': 'won', 'on': 'death', 'tag': 'boss', 'goal': 'boss', 'give': "
                        "{'shotgun': 1, 'red': 1}},"
                        " {'from': [6, 0, 0], 'to': [20, 0, 10], 'after': 'won', 'otherwise': 'Not "
                        "yet.', 'exit': 'cellar', 'entry': 'stairs'}]}",
                   (const char *[]){"maps/cellar.json", cellar, NULL})));
    double yaw = game->world->player->yaw;
    look_at(game, vec3(1, 1.5, 3));
    assert_string_equal(block_world_hint(game->world, test_arena()), "Pull");
    press(game, (BlockControls){.use = true});
    assert_string_equal(cell_type(game->world, int3(1, 1, 3))->key, "WALL");
    assert_int_equal(game->world->tally.secrets_found, game->world->tally.secrets);
    game->world->player->yaw = yaw;
    play(game, 80, (BlockControls){.forward = 1});
    assert_int_equal(times_told(game, TOLD_MESSAGE, "Not yet."), 1);
    actor_damage(game->world, game->world->actors[1], 1e6, 0, vec3(0, 0, 0));
    idle(game, 10);
    assert_int_equal(times_told(game, TOLD_GOAL, "boss"), 1);
    assert_string_equal(game->world->realm.map->name, "cellar");
    assert_near(game->world->player->body.position.z, 9, 0);
    assert_near(game->world->player->hp, 70, 0);
    assert_int_equal(carried(game, "red"), 0);
    idle(game, 30);
    assert_int_equal(game->journey->outcome, OUTCOME_WON);
    assert_string_equal(game->journey->ending, "Out.");
    finish(game);
}

TEST(edit_mode_flies_builds_spawns_and_takes_control) {
    Bout *game = start(HALL "]," AT_END "}}");
    BlockWorld *world = game->world;
    world->editing = true;
    play(game, 60, (BlockControls){.jump = true});
    assert_near(world->player->body.position.y, 12, 1e-9);
    look_at(game, vec3(5, 5, 5));
    press(game, (BlockControls){.use = true, .hotkey = 4});
    assert_string_equal(cell_type(world, int3(5, 5, 5))->key, "GOLD");
    press(game, (BlockControls){.shoot = true});
    assert_null(cell_type(world, int3(5, 5, 5)));
    world->palette.npc = content_npc_by_key(world->content, "THUG");
    press(game, (BlockControls){.use = true});
    Actor *thug = world->actors[1], *twin = actor_clone(world, thug, vec3(9, 5, 5));
    idle(game, 100);
    assert_int_equal(times_told(game, TOLD_SHOT, NULL), 0);
    world->editing = false;
    world->player->faction = thug->faction;
    idle(game, 60);
    assert_int_equal(times_told(game, TOLD_LAND, NULL), 1);
    assert_near(world->player->hp, 100, 0);
    actor_take_control(world, twin);
    twin->yaw = 0;
    double z = twin->body.position.z;
    play(game, 10, (BlockControls){.forward = 1});
    assert_near(twin->body.position.z, z - 1, 1e-9);
    take_up(game, reloaded(game));
    assert_string_equal(game->world->player->name, "THUG");
    finish(game);
}

TEST(the_player_walks_up_steps_but_no_other_block_and_never_into_a_roof) {
    Bout *game = begin(read_rom(write_bout(
        HALL ", {'from': [3, 0, 0], 'to': [20, 0, 10], 'type': 'STEP'},"
             " {'from': [4, 1, 0], 'to': [20, 1, 10], 'type': 'STEP'},"
             " {'from': [8, 2, 0], 'to': [8, 2, 10], 'type': 'STEP'},"
             " {'from': [0, 0, 0], 'to': [0, 0, 10], 'type': 'WALL'}]," AT_END "}}",
        (const char *[]){"config/blocks.json",
                         "{'WALL': {'solid': true}, 'STEP': {'solid': true, 'step': true}}",
                         NULL})));
    const Walker *body = &game->world->player->body;
    play(game, 20, (BlockControls){.forward = -1});
    assert_near(body->position.y, 0, 0);
    play(game, 90, (BlockControls){.forward = 1, .right = 0.3});
    assert_near(body->position.y, 2, 0);
    assert_near(body->position.x, 7.2, 0.01);
    assert_int_equal(times_told(game, TOLD_JUMP, NULL), 0);
    finish(game);
}

TEST(a_pack_that_searches_one_place_does_not_pile_up_on_it) {
    Bout *game = start(HALL "]," AT_END "}}");
    int hound = content_npc_by_key(game->world->content, "HOUND");
    Actor *pack[8];
    for (int i = 0; i < 8; i++) {
        pack[i] = actor_spawn(game->world, hound, vec3(12 + i % 2, 0, 3 + i * 0.6), 0);
        actor_damage(game->world, pack[i], 1, game->world->player->id, vec3(0, 0, 0));
    }
    actor_teleport(game->world, game->world->player, vec3(20, 5, 10));
    idle(game, 400);
    for (int i = 0; i < 8; i++) {
        assert_true(vec3_distance(pack[i]->body.position, vec3(1, 0, 5)) < 5);
        for (int k = 0; k < i; k++)
            assert_true(vec3_distance(pack[i]->body.position, pack[k]->body.position) > 0.7);
    }
    finish(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_walks_crouches_and_is_hurt_by_long_falls),
        cmocka_unit_test(paths_are_the_cheapest_and_can_be_walked),
        cmocka_unit_test(each_move_has_its_stated_cost_and_no_void_is_crossed),
        cmocka_unit_test(centred_shots_all_hit_and_none_passes_a_wall),
        cmocka_unit_test(crouching_behind_a_creature_goes_unseen_until_a_shot_is_heard),
        cmocka_unit_test(a_hound_that_hears_a_shot_comes_through_the_door_and_kills),
        cmocka_unit_test(factions_fight_each_other_and_the_fallen_leave_their_things),
        cmocka_unit_test(a_patrol_goes_round_and_can_be_talked_to),
        cmocka_unit_test(a_solid_creature_stops_the_player_until_it_dies_and_can_be_gone_round),
        cmocka_unit_test(weapons_keep_their_rate_and_ammunition_and_pickups_their_caps),
        cmocka_unit_test(blocks_are_worn_away_dropped_placed_and_blasted),
        cmocka_unit_test(a_locked_door_needs_its_key_and_never_shuts_on_anyone),
        cmocka_unit_test(triggers_lead_through_two_maps_to_the_ending),
        cmocka_unit_test(edit_mode_flies_builds_spawns_and_takes_control),
        cmocka_unit_test(the_player_walks_up_steps_but_no_other_block_and_never_into_a_roof),
        cmocka_unit_test(a_pack_that_searches_one_place_does_not_pile_up_on_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
