// A block map, played through the shell by keys, and looked at in pixels.
#include "play/driver.h"
#include "support/picture.h"

#include "app/bench/large_rom.h"
#include "play/blocks/view.h"
#include "support/scripts.h"
#include "world/blocks/cells.h"

static Renderer *renderer;

static const char *const FILES[][2] = {
    {"config/blocks.json",
     "{\"STONE\": {\"id\": 1, \"name\": \"Stone\", \"solid\": true, \"maxHP\": 100},"
     " \"LAMP\": {\"id\": 2, \"name\": \"Lamp\", \"solid\": true, \"glow\": 1},"
     " \"MARKER\": {\"id\": 3, \"name\": \"Marker\", \"editorOnly\": true}}"},
    {"config/items.json", "{\"GUN\": {\"id\": \"gun\", \"name\": \"Pea gun\", \"projectileSpeed\": "
                          "1, \"projectileDamage\": 30}}"},
    {"config/npcs.json",
     "{\"KEEPER\": {\"id\": 1, \"name\": \"Keeper\", \"texture\": \"red\", \"maxHP\": 80, "
     "\"dialogue\": \"Mind the step.\", \"isControllable\": false}}"},
    {"config/textures.json", "[{\"key\": \"red\", \"url\": \"images/red.svg\"}]"},
    {"images/green.svg",
     "<svg width='8' height='8'><rect width='8' height='8' fill='#0f0'/></svg>"},
    {"images/red.svg",
     "<svg width='8' height='16'><rect width='8' height='16' fill='#f00'/></svg>"},
};

// A shut room from -4 to 4, three blocks high. The player faces a keeper, who is two blocks away.
static Shell *in_room_with(bool shown, const char *textures) {
    fresh_home();
    const char *folder = test_folder();
    for (int i = 0; i < COUNT_OF(FILES); i++)
        test_write(folder, FILES[i][0], span_of_text(FILES[i][1]));
    if (textures)
        test_write(folder, "config/textures.json", span_of_text(textures));
    Buffer map = {0};
    buffer_print(&map, "{\"player\": {\"x\": 0, \"y\": 0, \"z\": 2, \"name\": \"Vera\", "
                       "\"inventory\": {\"1\": 3}, \"itemInventory\": {\"gun\": 9}},"
                       " \"entities\": [{\"type\": \"npc\", \"npcTypeId\": 1, \"name\": \"Odo\", "
                       "\"x\": 0, \"y\": 0.01, \"z\": 0}], \"blocks\": [");
    IntBox outside = {int3(-5, -1, -5), int3(5, 3, 5)};
    box_each (cell, outside)
        if (!box_contains(box_grow(outside, -1), cell))
            buffer_print(&map, "{\"x\": %d, \"y\": %g, \"z\": %d, \"typeId\": 1}%s", cell.x,
                         cell.y + 0.5, cell.z, int3_equal(cell, outside.high) ? "]}" : ",");
    test_write(folder, "maps/default.json", buffer_span(&map));
    buffer_free(&map);
    Shell *shell = shell_create((ShellDesc){.shown = shown});
    Error error;
    assert_ok(shell_open_rom(shell, folder, &error) &&
                  shell_start_game(shell, &(GameDesc){.seed = 1}, &error),
              &error);
    if (shown)
        shell_load(shell, true);
    drive(shell, "wait 20");
    return shell;
}

static Shell *in_room(bool shown) {
    return in_room_with(shown, NULL);
}

static BlockWorld *map_of(const Shell *shell) {
    return block_view_of(shell)->world;
}

static void take(Shell *shell, const char *id) {
    for (int i = 0;
         i < 3 && map_of(shell)->player->selected != content_thing(map_of(shell)->content, id); i++)
        drive(shell, "wheel -1\n wait 2");
    assert_int_equal(map_of(shell)->player->selected, content_thing(map_of(shell)->content, id));
}

static const Picture *look(Shell *shell) {
    shell_load(shell, true);
    picture_begin(renderer);
    view_draw(shell, renderer, 1, 1);
    Error error;
    assert_ok(renderer_check(renderer, &error), &error);
    return picture_end(renderer);
}

TEST(the_keys_move_talk_shoot_place_and_drop_and_the_hud_follows) {
    Shell *shell = in_room(false);
    BlockWorld *world = map_of(shell);
    const Actor *player = world->player;
    assert_true(shows(shell, "Vera") && shows(shell, "100") && shows(shell, "Odo"));
    drive(shell, "press mouse-right\n wait 2");
    assert_true(shows(shell, "Mind the step."));
    take(shell, "gun");
    drive(shell, "press mouse-left\n wait 10");
    assert_true(shows(shell, "Pea gun") && block_view_of(shell)->news.hit_at > 0);
    drive(shell, "wait 300");
    assert_false(shows(shell, "Mind the step."));

    int blocks = world->grid.count, stone = content_thing(world->content, "STONE");
    drive(shell,
          "press 1\n look 785 350\n wait 2\n press mouse-right\n wait 20\n press Q\n wait 2");
    assert_near(remainder(player->yaw, TAU), -PI / 2, 0.01);
    assert_int_equal(world->grid.count, blocks + 1);
    assert_int_equal(actor_count(player, stone), 1);
    drive(shell, "hold S 10\n hold A 10\n press Space\n wait 10");
    assert_true(player->body.position.x < -0.5 && player->body.position.z < 1.5 &&
                player->body.position.y > 0.5);
    drive(shell, "down C\n wait 60");
    assert_true(player->crouched);
    shell_destroy(shell);
}

TEST(a_map_is_exported_and_comes_back_by_key_or_by_drop_and_a_bad_one_changes_nothing) {
    Shell *shell = in_room(false);
    drive(shell, "press I");
    assert_true(shows(shell, "Drop a map"));
    drive(shell, "press O\n press O");
    const char *path =
        in_home(text_format(test_arena(), "maps/%s/default.json", shell->rom->info.id));
    const char *imports[] = {"press I", text_format(test_arena(), "drop \"%s\"", path)};
    for (int i = 0; i < COUNT_OF(imports); i++) {
        cell_place(map_of(shell), int3(3, 0, 3), 0);
        drive(shell, imports[i]);
        assert_null(cell_type(map_of(shell), int3(3, 0, 3)));
    }
    const BlockWorld *before = map_of(shell);
    drive(shell,
          text_format(test_arena(), "drop \"%s\"",
                      test_write(test_folder(), "bad.json", span_of_text("{\"blocks\": ["))));
    assert_true(shows(shell, "not imported") && map_of(shell) == before);
    shell_destroy(shell);
}

TEST(the_camera_keeps_clear_of_walls_corners_and_low_roofs) {
    Shell *shell = in_room(true);
    BlockView *view = block_view_of(shell);
    view->world->rules.radius = 0.02;
    view->world->rules.terrain.dilation = 0.5;
    IntBox roof = {int3(2, 1, -4), int3(4, 1, 0)};
    box_each (cell, roof)
        cell_place(view->world, cell, 0);
    shell_load(shell, true);
    Random random = {5};
    for (int turn = 0; turn < seeds_to_try(120); turn++) {
        drive(shell, text_format(test_arena(), "down W\n look %d 0\n %s C\n press Space",
                                 random_int(&random, -600, 600), turn % 3 ? "down" : "up"));
        for (int step = 0; step < 50; step++) {
            shell_step(shell);
            view_place_camera(view, random_unit(&random), (double[2]){0}, false);
            assert_between(
                field_distance(&view->world->field, STOPS_BODIES, view->camera.position).distance,
                view->style.swell + 2.5 * BLOCKS_NEAREST, 2);
        }
    }
    shell_destroy(shell);
}

TEST(without_camera_shake_the_head_is_still) {
    Shell *shell = in_room(true);
    for (int shakes = 0; shakes < 2; shakes++) {
        shell->settings.camera_shake = shakes;
        drive(shell, shakes ? "hold D 13" : "hold A 13");
        look(shell);
        double bob = block_view_of(shell)->camera.position.y -
                     actor_eye(map_of(shell), map_of(shell)->player).y;
        assert_int_equal(fabs(bob) > 1e-6, shakes);
    }
    shell_destroy(shell);
}

TEST(sprites_lamps_flashes_damage_and_cubes_all_show) {
    Shell *shell = in_room(true);
    BlockWorld *world = map_of(shell);
    shell->settings.camera_shake = false;
    world->ambience.ambient_intensity = world->ambience.sun_intensity = 0.1;
    const Picture *dim = look(shell);
    const uint8_t *keeper = dim->at[PICTURE_HEIGHT * 2 / 3][PICTURE_WIDTH / 2];
    assert_true(keeper[0] > 60 && keeper[1] < 20);
    cell_place(world, int3(2, 1, -2), content_block_by_key(world->content, "MARKER"));
    assert_int_equal(picture_count_different(look(shell), dim, 1), 0);
    drive(shell, "press F9");
    assert_true(picture_count_different(look(shell), dim, 1) > 20);
    drive(shell, "press F9");
    cell_damage(world, int3(-3, 1, -5), 30, 0, false);
    assert_true(picture_count_different(look(shell), dim, 3) > 10);
    take(shell, "gun");
    drive(shell, "press mouse-left\n wait 1");
    assert_true(picture_count_brighter(look(shell), dim, 10) > 1000);
    drive(shell, "wait 60");
    cell_place(world, int3(2, 2, -2), content_block_by_key(world->content, "LAMP"));
    assert_true(picture_count_brighter(look(shell), dim, 20) > 3000);
    shell_destroy(shell);
}

TEST(a_rom_of_real_size_decodes_only_the_pictures_that_are_seen) {
    skip_without_javascript();
    fresh_home();
    Shell *shell = shell_create((ShellDesc){.shown = true});
    Error error;
    const char *path = large_rom_write(test_arena(), &error);
    assert_ok(path && shell_open_rom(shell, path, &error) &&
                  shell_start_game(shell, &(GameDesc){.seed = 1}, &error),
              &error);
    map_of(shell)->ambience.fog_far = 12;
    look(shell);
    int decoded = 0;
    EACH_OF (image, shell->content->block_looks->textures, LARGE_ROM_IMAGES)
        decoded += (*image)->width > 0;
    assert_int_equal(array_count(map_of(shell)->actors), LARGE_ROM_NPCS + 1);
    assert_between(decoded, 5, 200);
    shell_destroy(shell);
}

static int count_of(const Picture *picture, int strong, int weak) {
    int count = 0;
    for (int y = 0; y < PICTURE_HEIGHT; y++)
        for (int x = 0; x < PICTURE_WIDTH; x++)
            count += picture->at[y][x][strong] > picture->at[y][x][weak] + 60;
    return count;
}

TEST(a_roms_own_icons_and_gore_take_the_place_of_the_stock_ones) {
    static const char *const KEYS[] = {"sensed_neutral_unseen", "mdam_lightly_damaged",
                                       "blood_red_1", "wall_blood_2", "blood_puddle_red"};
    EACH_OF (key, &KEYS[0], COUNT_OF(KEYS)) {
        Shell *shell = in_room_with(
            true, text_format(test_arena(),
                              "[{\"key\": \"red\", \"url\": \"images/red.svg\"}, {\"key\": \"%s\", "
                              "\"url\": \"./data/images/green.svg\"}]",
                              *key));
        BlockWorld *world = map_of(shell);
        Actor *keeper = world->actors[1];
        actor_teleport(world, keeper, vec3(0, 0, -3));
        assert_int_equal(count_of(look(shell), 1, 2), 0);
        actor_damage(world, keeper, strstr(*key, "puddle") ? 80 : 8, 0, vec3(0.5, 0, -1));
        drive(shell, "down c\n wait 10");
        if (count_of(look(shell), 1, 2) == 0)
            fail_msg("%s is not shown", *key);
        shell_destroy(shell);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_keys_move_talk_shoot_place_and_drop_and_the_hud_follows),
        cmocka_unit_test(
            a_map_is_exported_and_comes_back_by_key_or_by_drop_and_a_bad_one_changes_nothing),
        cmocka_unit_test(the_camera_keeps_clear_of_walls_corners_and_low_roofs),
        cmocka_unit_test(without_camera_shake_the_head_is_still),
        cmocka_unit_test(sprites_lamps_flashes_damage_and_cubes_all_show),
        cmocka_unit_test(a_rom_of_real_size_decodes_only_the_pictures_that_are_seen),
        cmocka_unit_test(a_roms_own_icons_and_gore_take_the_place_of_the_stock_ones),
    };
    return run_picture_tests(tests, &renderer);
}
