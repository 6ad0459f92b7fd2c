#include "script/scripted.h"

#include "host/file.h"
#include "script/calls/calls.h"
#include "script/reference.h"
#include "support/program.h"

#include <stdlib.h>

static const char *solar_with(const char *main) {
    const char *folder = text_format(test_arena(), "%s/rom", test_folder());
    assert_int_equal(RUN("cp", "-r", SOURCE_DIR "/roms/solar", folder).status, 0);
    write_file(folder, SCRIPT_MAIN, main);
    return folder;
}

TEST(the_reference_and_the_types_are_current) {
    for (const ScriptGroup *const *group = SCRIPT_GROUPS; *group; group++)
        EACH_OF (row, (*group)->calls, (*group)->count)
            for (const char *rest = row->parameters; row->answer && *rest;) {
                bool optional;
                const SchemaField *field = calls_next_parameter(&rest, &optional);
                assert_true(field && (!optional || field->fallback));
            }
    check_current("docs/reference/apsis.d.ts", script_write_types);
    check_current("docs/reference/scripts.md", script_write_reference);
}

TEST(a_script_reads_and_sets_the_ship_of_a_drawn_map) {
    Played *played = play(SOURCE_DIR "/docs/template");
    eval(played, "hero.moveTo([100, 50], 90); hero.moveTo([120, 60, 0]); hero.setVelocity([3, 4]);"
                 "hero.setFuel(1e6); hero.setHull(40); hero.setScore(77);"
                 "doodads.hurt(doodads.all().find((each) => each.tag === 'Turret_01').id, 50)");
    reload(played);
    assert_gives(played,
                 "(({position, angle, velocity, fuel, hp, score}) => [...position, angle, "
                 "...velocity, fuel, hp, score].map(Math.round))(hero.get())",
                 "[120,60,90,3,4,100,40,327]");
    assert_gives(played, "doodads.all().map((each) => each.class)", "[\"fuel\",\"reactor\"]");
    assert_gives(played, "hero.setHull(0); hero.setHull(9); [hero.get().hp, hero.get().ships_lost]",
                 "[0,1]");
    assert_contains(eval(played, "hero.moveTo([1])"), "two numbers");
    assert_contains(eval(played, "doodads.hurt(9, 1)"), "no doodad");
    stop(played);
}

TEST(a_save_keeps_variables_and_named_timers_but_no_timeout) {
    Played *played = play(solar_with(
        "const add = (name) => saved.set(name, saved.get(name, 0) + 1);\n"
        "saved.set('top', 'fresh'); timers.every('beat', 0.5);\n"
        "for (const name of ['start', 'load', 'map', 'timer:beat', 'timer:once'])\n"
        "    events.on(name, () => add(name));\n"
        "events.on('start', () => { timers.after('once', 1); setTimeout(add, 1000, 'late');\n"
        "                           setTimeout(add, 100, 'soon'); });"));
    pass_ticks(played, 40);
    eval(played, "saved.set('top', {é: [1.1, null]})");
    reload(played);
    assert_gives(played, "[timers.left('once') * 60, timers.left('beat') * 60]", "[20,20]");
    pass_ticks(played, 80);
    assert_gives(played,
                 "'top start load map timer:beat timer:once soon late'.split(' ')"
                 ".map((name) => saved.get(name))",
                 "[{\"é\":[1.1,null]},1,1,1,4,1,1,null]");
    assert_int_equal(fault_count(played), 0);
    stop(played);
}

TEST(a_reloaded_game_goes_on_as_it_would_have) {
    const char *rom =
        solar_with("const salt = Math.random();\n"
                   "events.on('tick', () => saved.set('sum', saved.get('sum', 0) + salt +"
                   " Math.sin(Math.random() * Date.now() / 1e9) + performance.now()));");
    Played *straight = play(rom), *broken = play(rom);
    pass_ticks(straight, 20);
    pass_ticks(broken, 10);
    assert_int_not_equal(journey_hash(straight->journey), journey_hash(broken->journey));
    reload(broken);
    pass_ticks(broken, 10);
    assert_string_equal(eval(broken, "saved.get('sum')"), eval(straight, "saved.get('sum')"));
    assert_int_equal(journey_hash(straight->journey), journey_hash(broken->journey));
    stop(straight);
    stop(broken);
}

TEST(main_imports_the_files_of_its_rom_and_check_finds_their_faults) {
    const char *rom = solar_with("\xEF\xBB\xBFimport {twice} from './lib/a.js';\r\n"
                                 "import info from '../rom.json';\r\n"
                                 "import words from './words.txt';\r\n"
                                 "saved.set('all', [twice(2), info.id, words]);");
    write_file(rom, "scripts/lib/a.js", "export const twice = (x) => 2 * x;");
    Played *played = read_rom(rom);
    assert_contains(played->content.rom->problems.first_error.message, "scripts/words.txt");
    stop(played);
    write_file(rom, "scripts/words.txt", "\"hi\"\n");
    played = play(rom);
    assert_gives(played, "saved.get('all')", "[4,\"solar\",\"\\\"hi\\\"\\n\"]");
    stop(played);
    write_file(rom, "scripts/lib/a.js", "\nexport const twice = (x) => ;");
    played = read_rom(rom);
    assert_contains(error_text(test_arena(), &played->content.rom->problems.first_error),
                    "rom/scripts/lib/a.js:2: SyntaxError");
    stop(played);
}

TEST(a_failing_listener_is_named_and_the_others_carry_on) {
    Played *played = play(solar_with("let ticks = 0;\n"
                                     "events.on('tick', () => null.x);\n"
                                     "events.on('tick', () => saved.set('ticks', ++ticks));\n"
                                     "events.on('late', async () => { await 0;\n"
                                     "    hud.text('a', NaN, 0); });\n"
                                     "events.on('echo', () => events.emit('echo'));"));
    pass_ticks(played, 3);
    assert_int_equal(fault_count(played), 1);
    assert_contains(last_fault(played), "scripts/main.js:2: TypeError");
    eval(played, "events.emit('late'); events.emit('echo')");
    pass_ticks(played, 1);
    assert_contains(last_fault(played), "scripts/main.js:5: TypeError: hud.text: x is missing");
    assert_gives(played, "saved.get('ticks')", "4");
    stop(played);
}

TEST(only_the_runaway_among_listeners_is_dropped) {
    Played *played = play(solar_with("events.on('tick', async () => { for (;;); });\n"
                                     "events.on('tick', () => saved.set('last', game.tick()));"));
    pass_ticks(played, 5);
    assert_int_equal(fault_count(played), 1);
    assert_contains(last_fault(played), "scripts/main.js:1: ran past");
    assert_gives(played, "saved.get('last')", "5");
    stop(played);
}

TEST(calls_say_why_they_refuse) {
    Played *played = play(solar_with(""));
    assert_contains(eval(played, "entities.all()"), "works only on a block map");
    assert_contains(eval(played, "vessels.launch('startr')"), "did you mean \"starter\"");
    assert_contains(eval(played, "actions.define('a', ['spcae'])"), "did you mean \"space\"");
    assert_contains(eval(played, "game.goTo('nowhere')"), "nowhere");
    assert_contains(eval(played, "ground.dig([0, 0], 1)"), "position");
    assert_contains(eval(played, "saved.set('big', 'x'.repeat(3e6))"), "2 MB");
    assert_contains(eval(played, "for (;;) hud.box(0, 0, 1, 1)"), "limit of 5000");
    stop(played);
}

TEST(scripts_work_a_company_and_its_ground) {
    Played *played = play(solar_with("events.on('clamps', (e) => saved.set('free', e.subject));"));
    assert_gives(
        played,
        "const before = money.balance();"
        "[money.add(250, 'A gift'), money.add(-1e9, 'Too much'), money.balance() - before]",
        "[true,false,250]");
    assert_gives(played,
                 "const job = contracts.all().find((c) => c.open); contracts.sign(job.id);"
                 "contracts.complete(); [money.balance() - before - 250 - job.pay,"
                 "contracts.all().find((c) => c.id === job.id).timesDone]",
                 "[0,1]");
    assert_gives(played, "goods.addToPack('iron', 3); goods.addToPack('iron', -1); goods.pack()",
                 "{\"iron\":2}");
    assert_gives(played,
                 "const deep = game.player().position.map((x) => x * 0.99);"
                 "[ground.isSolid(deep), ground.dig(deep, 3), ground.isSolid(deep)]",
                 "[true,true,false]");
    assert_gives(played,
                 "const {id, situation} = vessels.launch('starter'); vessels.setThrottle(id, 1);"
                 "vessels.stage(id); [situation, vessels.flown().throttle, vessels.all().length]",
                 "[\"clamped\",1,1]");
    pass_ticks(played, 1);
    assert_gives(played, "saved.get('free') === id", "true");
    assert_gives(played, "orbit.propagate(1, [1, 0, 0], [0, 1, 0], Math.PI).r.map(Math.round)",
                 "[-1,0,0]");
    stop(played);
}

static const Value *get_var(void *context, const char *name) {
    return value_get(context, name);
}

static void set_var(void *context, const char *name, const Value *value) {
    *value_get(context, name) = *value;
}

TEST(a_menu_script_reaches_its_api_with_no_game) {
    Played *played = read_rom(solar_with(""));
    Rom *rom = played->content.rom;
    Value *variables = value_new(test_arena(), VALUE_OBJECT);
    value_add_number(test_arena(), variables, "rings", 1);
    MenuApi api = {variables, .get_var = get_var, .set_var = set_var};
    MenuScript script = {"api.setVar('rings', api.getVar('rings') + menu.rings + "
                         "(api.getVar('no') ?? api.menuId.length)) // ring",
                         "config/menus.js", "pause", variables, variables};
    Error error;
    assert_ok(menu_script_run(rom, NULL, &script, &api, &error), &error);
    assert_int_equal(value_get(variables, "rings")->number, 7);
    script.code = "\nfor (;;) Math.abs(1);";
    assert_false(menu_script_run(rom, NULL, &script, &api, &error));
    assert_contains(error_text(test_arena(), &error), "config/menus.js: the script of");
    assert_contains(error.message, "line 2: ran past");
    script.code = "api.(";
    menu_script_check(rom, &script);
    assert_contains(rom->problems.first_error.message, "SyntaxError");
    stop(played);
}

int main(void) {
    if (!has_javascript())
        return EXIT_SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reference_and_the_types_are_current),
        cmocka_unit_test(a_script_reads_and_sets_the_ship_of_a_drawn_map),
        cmocka_unit_test(a_save_keeps_variables_and_named_timers_but_no_timeout),
        cmocka_unit_test(a_reloaded_game_goes_on_as_it_would_have),
        cmocka_unit_test(main_imports_the_files_of_its_rom_and_check_finds_their_faults),
        cmocka_unit_test(a_failing_listener_is_named_and_the_others_carry_on),
        cmocka_unit_test(only_the_runaway_among_listeners_is_dropped),
        cmocka_unit_test(calls_say_why_they_refuse),
        cmocka_unit_test(scripts_work_a_company_and_its_ground),
        cmocka_unit_test(a_menu_script_reaches_its_api_with_no_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
