// A ROM's own menus, and the end of a game, driven by real events.
#include "play/driver.h"
#include "support/program.h"
#include "support/scripts.h"
#include "world/blocks/world.h"

static const char COURTYARD[] = SOURCE_DIR "/tests/data/courtyard";

static const char *courtyard_with(const char *file, const char *text) {
    const char *rom = text_format(test_arena(), "%s/game", test_folder());
    assert_int_equal(RUN("cp", "-r", COURTYARD, rom).status, 0);
    test_write(rom, file, span_of_text(text));
    return rom;
}

static Shell *playing(const char *rom) {
    fresh_home();
    Shell *shell = shell_create((ShellDesc){0});
    Error error;
    assert_ok(shell_play_rom(shell, rom, &error), &error);
    drive(shell, "wait 2");
    return shell;
}

static BlockWorld *world_in(const Shell *shell) {
    return block_world_of(journey_realm(shell->game->journey));
}

TEST(the_pause_menu_stops_play_and_its_scripts_and_inputs_fill_its_text) {
    Shell *shell = playing(COURTYARD);
    assert_true(shell_captures_mouse(shell));
    drive(shell, "press escape\n click who\n type \"{{rings}} Zoë\"\n click Ring\n click Ring");
    double ticks = shell->game->journey->ticks;
    assert_true(shows(shell, "Courtyard: {{rings}} Zoë rang 2"));
    drive(shell, "wait 30");
    assert_false(shell_captures_mouse(shell));
    assert_near(shell->game->journey->ticks, ticks, 0);
    drive(shell, "click Resume\n wait 5");
    assert_near(shell->game->journey->ticks, ticks + 5, 0);
    drive(shell, "blur");
    assert_true(shows(shell, "rang 2"));
    drive(shell, "click \"Apsis menu\"\n click Leave");
    assert_int_equal(shell->screen, SCREEN_SLOTS);
    shell_destroy(shell);
}

TEST(menus_stack_from_the_start_menu_and_escape_goes_back_one) {
    Shell *shell = playing(courtyard_with(
        "data/config/menus.js",
        "export default {startMenu: 'a', menus: {"
        "a: {title: 'First', elements: [{type: 'text', y: 90, text: '{{menu}}{{unset}}!'},"
        "  {text: 'On', action: 'open_menu', targetMenu: 'b', flatColor: null, width: 'wide'}]},"
        "b: {title: 'Second', elements: [7, {type: 'text', y: 90, text: '{{ menu }}!'},"
        "  {text: 'Spin', y: 200, rotation: 90, action: 'script', script: 'for (;;) {}'},"
        "  {text: 'Out', x: 300, flipX: true, action: 'script', script: 'api.closeMenu()'}]}}}"));
    assert_true(shows(shell, "First!"));
    drive(shell, "click On");
    assert_true(shows(shell, "Second!"));
    drive(shell, "press escape");
    assert_true(shows(shell, "First!"));
    drive(shell, "click On\n click Spin");
    assert_true(shows(shell, "menus.js"));
    drive(shell, "click Out");
    assert_true(shell_is_playing(shell));
    shell_destroy(shell);
}

TEST(the_layout_adds_to_the_hud) {
    Shell *shell = playing(courtyard_with(
        "data/config/ui-layout.js",
        "export default {enabled: true, layers: {"
        "hud: {id: 'hud', elements: [{type: 'text', text: '{{playerName}} has {{hp}}'},"
        "  {type: 'text', text: 'Unseen', style: 'color: red; display: none'}]},"
        "mobile: {id: 'mobile', elements: [{text: 'Thumb', keyCode: 'KeyW'}]}}}"));
    assert_true(shows(shell, "Visitor has 100"));
    assert_false(shows(shell, "Unseen") || shows(shell, "Thumb"));
    assert_int_equal(shell->content->menus->touch.items[0].key, KEY_LETTER('W'));
    shell_destroy(shell);
}

TEST(death_leads_to_a_restart_even_after_leaving_and_coming_back) {
    Shell *shell = playing(COURTYARD);
    drive(shell, "wait 40\n hold a 20");
    actor_damage(world_in(shell), world_in(shell)->player, 1000, 0, vec3(0, 0, 0));
    drive(shell, "wait 2s");
    assert_true(shows(shell, "Game over"));
    drive(shell, "click Leave\n click Continue\n wait 2\n click \"Try again\"\n wait 40");
    const Actor *player = world_in(shell)->player;
    assert_near(player->hp, 100, 0);
    assert_near(vec3_distance(player->body.position, vec3(0, 0, 2)), 0, 0.01);
    assert_true(shell_captures_mouse(shell));
    shell_destroy(shell);
}

TEST(sprites_are_found_by_estatals_urls_and_a_mistyped_one_is_warned_of) {
    Shell *shell = playing(courtyard_with(
        "data/config/menus.js",
        "export default {menus: {a: {elements: [{spriteKey: 'fern'}, {spriteKey: 'planks2'}]}}}"));
    const BlockContent *content = world_in(shell)->content;
    const char *url = content->textures.items[content_texture(content, "fern")].url;
    assert_true(rom_find_image(shell->rom, url) >= 0);
    assert_int_equal(shell->rom->problems.warning_count, 3);
    assert_contains(shell->rom->problems.items[2].message, "did you mean \"planks\"");
    shell_destroy(shell);
}

TEST(the_controls_page_lists_the_keys_of_whatever_could_be_played) {
    fresh_home();
    Shell *shell = shell_create((ShellDesc){0});
    shell_open_panel(shell, PANEL_CONTROLS);
    assert_true(shows(shell, "Mining laser") && shows(shell, "Cubes or smooth") &&
                shows(shell, "Thrust"));
    Error error;
    assert_ok(shell_open_rom(shell, COURTYARD, &error), &error);
    shell_open_panel(shell, PANEL_CONTROLS);
    assert_true(shows(shell, "Cubes or smooth") && !shows(shell, "Mining laser"));
    shell_destroy(shell);
}

TEST(a_save_is_listed_by_the_title_of_its_map) {
    Shell *shell = playing(SOURCE_DIR "/roms/bunker");
    drive(shell, "click \"Go in\"\n wait 1\n press escape\n click \"Save and leave\"");
    assert_true(shell->screen == SCREEN_SLOTS && shows(shell, "The Cold Gate"));
    shell_destroy(shell);
}

TEST(a_menu_made_for_a_larger_screen_shrinks_until_its_buttons_show) {
    Shell *shell = playing(courtyard_with(
        "data/config/menus.js", "export default {menus: {escape: {elements: ["
                                "{x: 1700, y: 1000, text: 'Far', action: 'close_menu'}]}}}"));
    drive(shell, "screen 1280 720\n press escape\n wait 1");
    shell_describe(shell);
    assert_true(ui_width(shell->ui) >= 1859 && ui_height(shell->ui) >= 1039);
    drive(shell, "click Far\n wait 1");
    assert_true(shell_captures_mouse(shell));
    shell_destroy(shell);
}

int main(void) {
    if (!has_javascript())
        return EXIT_SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pause_menu_stops_play_and_its_scripts_and_inputs_fill_its_text),
        cmocka_unit_test(menus_stack_from_the_start_menu_and_escape_goes_back_one),
        cmocka_unit_test(the_layout_adds_to_the_hud),
        cmocka_unit_test(death_leads_to_a_restart_even_after_leaving_and_coming_back),
        cmocka_unit_test(sprites_are_found_by_estatals_urls_and_a_mistyped_one_is_warned_of),
        cmocka_unit_test(the_controls_page_lists_the_keys_of_whatever_could_be_played),
        cmocka_unit_test(a_save_is_listed_by_the_title_of_its_map),
        cmocka_unit_test(a_menu_made_for_a_larger_screen_shrinks_until_its_buttons_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
