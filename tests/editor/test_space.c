// Making the things of a star system with no JSON typed, from an empty ROM and from Solar, and
// play-testing each.
#include "editor/making.h"

#include "career/career.h"
#include "world/fauna/fauna.h"
#include "world/ruins/ruins.h"
#include "world/structures/rules.h"
#include "world/vessel/fleet.h"

static Shell *shell;
static Project *project;

static void start(const char *folder) {
    shell = editing(folder);
    project = shell->editor->project;
}

static int stop(void **state) {
    (void)state;
    shell_destroy(shell);
    return 0;
}

// A maker is slower than the check, which the lists of names come from.
static void act(const char *steps) {
    project_settle(project);
    shell_describe(shell);
    drive(shell, steps);
}

static void make(const char *noun, const char *name) {
    act(text_format(test_arena(), "click \"New %s\"", noun));
    answer(shell, name);
}

static void open_config(const char *file) {
    act(text_format(
        test_arena(),
        "click Config\n click \"Search files\"\n press select-all\n type config/%s\n press enter",
        file));
}

static void assert_no_problems(void) {
    project_settle(project);
    array_each (problem, project_problems(project))
        fail_msg("%s: %s", problem->file, problem->message);
}

static World *play(void) {
    assert_no_problems();
    act("press f4\n wait 2");
    assert_int_equal(shell->screen, SCREEN_WORLD);
    return shell->game->world;
}

static void start_with_a_system(void) {
    start(new_rom());
    act("click System\n click \"Add a star system\"");
}

TEST(an_empty_rom_gains_a_weapon_a_raider_and_a_bounty) {
    start_with_a_system();
    assert_string_equal(text_of(shell, "models/pad.json"),
                        text_in(SOURCE_DIR, "roms/solar/models/pad.json"));
    uint64_t bare = project_hash(project);
    act("click Contracts\n click \"Add Solar's company and colony\"\n press undo");
    assert_true(project_hash(project) == bare);
    act("press redo\n click Parts");
    make("part", "Rail gun");
    act("click type\n type gun\n press enter");
    const Blueprint *flown = &world_flown(play())->modules[0]->design->blueprint;
    const Part *gun = ship_catalogue_part(&shell->content->world.ships, "rail_gun");
    int mounted = 0;
    list_each (placement, flown->parts)
        mounted += placement->part == gun;
    assert_true(mounted > 0 && gun->figures.damage > 0);
    assert_string_equal(gun->category, "Weapons");

    act("press f4\n click System\n click Raiders");
    make("raider", "wasp");
    act("click ship\n click raider_marauder");
    const World *duel = play();
    assert_int_equal(array_count(duel->vessels), 2);
    assert_true(shows(shell, "Marauder"));

    act("press f4\n click Contracts");
    make("contract", "Swat it");
    assert_false(shows(shell, "Distance"));
    act("click goals[0].kind\n type bounty\n press enter");
    assert_true(shows(shell, "Distance") && !shows(shell, "Goods"));
    assert_false(shows(shell, "Share"));
    assert_int_equal(career_of(play())->job.contract, 0);
    assert_true(shows(shell, "Swat it"));
}

TEST(a_goal_keeps_only_what_its_kind_uses) {
    start_with_a_system();
    act("click Contracts\n click \"Add Solar's company and colony\"");
    make("contract", "Haul");
    act("click goals[0].kind\n type deliver\n press enter\n click goals[0].goods\n click named");
    assert_contains(text_of(shell, "config/contracts.json"), "\"material\": \"earth\"");
    assert_no_problems();
    act("click goals[0].kind\n type salvage\n press enter");
    assert_int_equal(
        value_get(part(shell, "config/contracts.json", "Haul"), "goals")->items->value->count, 1);

    // There is no raider to salvage. The complaint goes from the status bar with its cause.
    act("press f4\n press f7\n wait 10s");
    assert_true(shows(shell, "must name from"));
    act("press undo");
    assert_no_problems();
    act("wait 1");
    assert_false(shows(shell, "must name from"));
}

TEST(a_ruin_gains_a_guard_and_a_find_and_is_looted_for_pay) {
    start_with_a_system();
    act("click Creatures");
    make("creature", "Warden");
    act("click Items");
    make("item", "Idol");
    act("click Maps\n press c\n point 420 220\n press mouse-left");
    act("press i\n point 650 480\n press mouse-left\n click System\n click Materials");
    make("material", "treasure");
    act("click Ruins");
    make("ruin", "Keep");
    act("click \"Add to guards\"\n click WARDEN\n click guards.WARDEN.model\n type warden\n press "
        "enter");
    act("click \"Add to items\"\n click idol\n click items.idol.material\n click treasure");
    act("click find\n click treasure 1\n click on_home");
    assert_contains(text_of(shell, "config/ruins.json"), "\"find\": \"treasure\"");
    assert_contains(text_of(shell, "config/ruins.json"), "models/warden.json");
    act("click Contracts\n click \"Add Solar's company and colony\"");
    make("contract", "Dig");
    act("click goals[0].kind\n type loot\n press enter");
    World *world = play();
    Ruin *ruin = world->ruins->all;
    assert_int_equal(ruin->body, BODY_HOME);
    assert_non_null(ruin->inside);
    Vec3 idol = pose_to_parent(ruin->pose, vec3(4, 0, 4));
    world_place_astronaut(world, BODY_HOME, idol,
                          vec3_tangent(world->astronaut.facing, vec3_unit(idol)));
    act("wait 30");
    assert_true(ruin->looted && ruin->claimed);
}

TEST(a_cabinet_is_placed_on_a_planet_and_plays_a_round) {
    start_with_a_system();
    act("click Maps\n click \"All maps\"");
    make("drawing", "pond");
    act("click Sculpt\n wait 1");
    act("click \"Sculpt this seed\"\n wait 1");
    act("click Place\n click cabinet.json\n point 450 300\n wait 1\n press mouse-left");
    act("click Move\n point 450 300\n wait 1\n press mouse-left");
    act("click link\n click link.map\n click pond\n click link.round");
    World *world = play();
    assert_string_equal(world->scenery.placed->prop.model, "models/cabinet.json");
    Vec3 front = pose_to_parent(world->scenery.placed->pose, vec3(0, 0.5, -1.3));
    world_place_astronaut(world, BODY_HOME, front, world->astronaut.facing);
    act("wait 2");
    assert_true(shows(shell, "Play pond") && shows(shell, "goes back to the editor"));
    act("press e\n wait 2");
    assert_ptr_equal(shell->game->presenter, &DRAWING_PRESENTER);
    act("press f4\n wait 1");
    assert_false(shows(shell, "goes back to the editor"));
}

TEST(an_animal_and_a_ruin_are_play_tested_where_they_stand) {
    start_with_a_system();
    act("click Wildlife");
    make("animal", "deer");
    const World *world = play();
    const Creature *deer = world->fauna->creatures;
    assert_string_equal(deer->breed->form->names.items[0], "deer");
    assert_between(vec3_distance(deer->walker.position, world->astronaut.walker.position), 5, 30);
    act("press f4\n click model\n click models/astronaut.json\n click Ruins");
    assert_contains(text_of(shell, "config/fauna.json"), "models/astronaut.json");
    make("ruin", "Old keep");
    world = play();
    assert_true(ruin_holds(world->ruins->all, world->astronaut.walker.position, 30));
    assert_string_equal(world->ruins->all->form->name, "Old keep");
}

TEST(a_building_block_and_a_cabinet_are_made_in_config) {
    start_with_a_system();
    act("click Contracts\n click \"Add Solar's company and colony\"\n click Maps\n click \"All "
        "maps\"");
    make("drawing", "pond");
    open_config("building");
    act("click blocks\n click blocks.new\n type wall\n press enter");
    act("click blocks.wall.block\n click STONE");
    open_config("colony");
    act("click command\n click command.links\n click \"Add to command.links\"");
    act("click command.links[0].joint\n type arcade\n press enter\n click command.links[0].link");
    act("click command.links[0].link.map\n click pond\n click command.links[0].link.round");
    // The ROM's first map is its lawn, where neither file counts.
    World *world = play();
    assert_int_equal(world->content->building->blocks.count, 1);
    const Colony *colony = &career_of(world)->colony;
    Vec3 cabinet = pose_to_parent(colony->poses.items[BUILDING_COMMAND],
                                  colony->rules->buildings[BUILDING_COMMAND].links.items->at);
    world_place_astronaut(world, BODY_HOME, cabinet, world->astronaut.facing);
    act("wait 2\n press e\n wait 2");
    assert_ptr_equal(shell->game->presenter, &DRAWING_PRESENTER);
}

static int count_parts(const char *file) {
    return value_count(part(shell, file, "parts"));
}

TEST(a_ship_is_built_in_the_shipyard_and_kept_while_it_cannot_fly) {
    const char *file = "ships/dart.json", *folder = copy_of(SOURCE_DIR "/roms/solar");
    fresh_home();
    start(folder);
    act("click Ships");
    make("ship", "Dart");
    assert_int_equal(count_parts(file), 1);
    assert_no_problems();
    act("press undo\n click \"Starter rocket\"\n click Duplicate");
    answer(shell, "Dart");
    // The parachute, which is at the top, and then a tank in the middle.
    act("click \"Build it in the shipyard\"\n point 640 150\n press mouse-right\n click Leave");
    assert_int_equal(count_parts(file), 7);
    act("click \"Build it in the shipyard\"\n point 640 360\n press mouse-right\n wait 1");
    project_settle(project);
    shell_destroy(shell);

    start(folder);
    act("click Ships\n click Dart");
    assert_true(shows(shell, "Unfinished") && count_parts(file) == 7);
    act("click \"Build it in the shipyard\"");
    assert_int_equal(shipyard_blueprint(shell->shipyard).parts.count, 6);
    act("press f4\n click Save");
    assert_true(shows(shell, "is unfinished"));
    assert_string_equal(world_flown(play())->modules[0]->design->blueprint.name, "Dart");
    act("press f4\n click \"Go back to that version\"");
    assert_false(shows(shell, "Unfinished") || project_is_changed(project));
}

TEST(ships_are_listed_by_name_and_config_lists_them_last) {
    start_with_a_system();
    act("click Ships\n click \"Add Solar's parts and ships\"\n click Gunship\n press down");
    fill_in(shell, "name", "Aardwolf");
    assert_contains(text_of(shell, "ships/raider_hornet.json"), "Aardwolf");
    act("click Config");
    act("click \"Search files\"\n type ship\n press enter");
    assert_true(shows(shell, "What holds for every ship."));
}

TEST(a_ship_that_a_changed_part_has_broken_is_mended_in_the_shipyard) {
    start_with_a_system();
    act("click Ships\n click \"Add Solar's parts and ships\"");
    const char *file = "ships/starter.json";
    const Value *ship = project_value(project, file), *parts = value_get(ship, "parts");
    Arena *arena = project_arena(project);
    const Value *lost = value_with(arena, parts->items[0].value, "part", value_text(arena, "gone"));
    project_begin(project, "Lose a part", NULL);
    project_set_value(project, file,
                      value_with(arena, ship, "parts", value_with_item(arena, parts, 0, lost)));
    act("press f7\n click ships/starter.json\n click \"Build it in the shipyard\"\n wait 1");
    assert_true(shell->screen == SCREEN_SHIPYARD && !shows(shell, "Test flight"));
    act("press f4");
    assert_no_problems();
}

TEST(a_sound_and_an_alias_are_bound_by_name_from_a_list) {
    fresh_home();
    start(copy_of(SOURCE_DIR "/roms/bunker"));
    open_config("audio");
    act("click events\n click events.music\n type piston\n press enter");
    assert_string_equal(value_text_at(part(shell, "config/audio.json", "events"), "music", ""),
                        "piston");
    open_config("ui.json");
    act("click aliases\n click aliases.new\n type face\n press enter");
    assert_non_null(value_get(part(shell, "config/ui.json", "aliases"), "face"));
    assert_no_problems();
}

#define SPACE_TEST(name) cmocka_unit_test_teardown(name, stop)

int main(void) {
    const struct CMUnitTest tests[] = {
        SPACE_TEST(an_empty_rom_gains_a_weapon_a_raider_and_a_bounty),
        SPACE_TEST(a_goal_keeps_only_what_its_kind_uses),
        SPACE_TEST(a_ruin_gains_a_guard_and_a_find_and_is_looted_for_pay),
        SPACE_TEST(a_cabinet_is_placed_on_a_planet_and_plays_a_round),
        SPACE_TEST(ships_are_listed_by_name_and_config_lists_them_last),
        SPACE_TEST(an_animal_and_a_ruin_are_play_tested_where_they_stand),
        SPACE_TEST(a_building_block_and_a_cabinet_are_made_in_config),
        SPACE_TEST(a_ship_is_built_in_the_shipyard_and_kept_while_it_cannot_fly),
        SPACE_TEST(a_ship_that_a_changed_part_has_broken_is_mended_in_the_shipyard),
        SPACE_TEST(a_sound_and_an_alias_are_bound_by_name_from_a_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
