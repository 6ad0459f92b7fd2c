#include "rom/module.h"
#include "support/json.h"
#include "support/scripts.h"

static Rom *rom_with(const char *file, const char *text) {
    const char *folder = test_folder();
    test_write(folder, file, span_of_text(text));
    test_write(folder, "maps/default.json", span_of_text("{}"));
    Error error;
    Rom *rom = rom_open(folder, &error);
    assert_ok(rom != NULL, &error);
    return rom;
}

static const char *read_as_json(const char *source) {
    Rom *rom = rom_with("data/config/config.js", source);
    const Value *value = module_read(rom, "config");
    assert_ok(value != NULL, &rom->problems.first_error);
    const char *text = json_text(value);
    rom_close(rom);
    return text;
}

static Error failure_of(const char *source) {
    Rom *rom = rom_with("config/blocks.js", source);
    assert_null(module_read(rom, "blocks"));
    assert_int_equal(rom->problems.error_count, 1);
    Error error = rom->problems.first_error;
    assert_true(text_ends_with(error.file, "/config/blocks.js"));
    rom_close(rom);
    return error;
}

TEST(hand_written_modules_are_really_run) {
    assert_string_equal(
        read_as_json("\xEF\xBB\xBF// export default 1\r\nconst USE = function () {};\r\n"
                     "export default {\r\n A: 1, B: {...{n: 0x10}, t: `${null ?? 'é'}`,},\r\n"
                     " A: {onUse: USE, say: 'we export default goods'}, 7: undefined,\r\n} // end"),
        "{\"A\":{\"onUse\":{\"$function\":\"USE\"},\"say\":\"we export default goods\"},"
        "\"B\":{\"n\":16,\"t\":\"é\"}}");
}

TEST(named_exports_make_an_object) {
    assert_string_equal(read_as_json("const hidden = 2, c = 3\nexport const A = [hidden]\n"
                                     "export function get() {}; export {c as C}"),
                        "{\"A\":[2],\"get\":{\"$function\":\"get\"},\"C\":3}");
}

TEST(modules_are_sloppy_and_see_a_browser) {
    assert_string_equal(
        read_as_json("loose = 010; window.seen = 1; document.body.style.color = 'red';\n"
                     "console.log(new THREE.Mesh().position.x); setTimeout(() => {}, 5);\n"
                     "export default [loose, seen, new THREE.Color(0xffd700), "
                     "localStorage.getItem('a'), typeof process];"),
        "[8,1,\"#ffd700\",null,\"undefined\"]");
}

TEST(chance_time_and_maths_come_from_the_engine) {
    const char *random = "export default Math.random()";
    assert_string_equal(read_as_json(random), read_as_json(random));
    assert_string_equal(
        read_as_json(
            "export default [performance.now(), new Date().toISOString(), "
            "new Date(2020, 0, 1, 5).getUTCHours(), new Date('2020-01-01T05:00').getUTCHours(),"
            "Math.pow(2, 10), Math.pow(-2, -3), Math.log2(8), Math.log10(1000), Math.cbrt(-27),"
            "Math.hypot(3, 4), `${Math.log(0)} ${Math.asin(2)} ${Math.cos(0)}`]"),
        "[0,\"2000-01-01T00:00:00.000Z\",5,5,1024,-0.125,3,3,-3,5,\"-Infinity NaN 1\"]");
    assert_string_equal(
        read_as_json("const x = 0.3, m = Math; export default [m.asin(m.sin(x)), m.acos(m.cos(x)),"
                     "m.atan(m.tan(x)), m.log(m.exp(x)), m.asinh(m.sinh(x)), m.acosh(m.cosh(x)),"
                     "m.atanh(m.tanh(x)), m.log1p(m.expm1(x)), m.pow(m.pow(x, 1.7), 1 / 1.7),"
                     "m.atan2(m.sin(x), m.cos(x))].filter((y) => !(m.abs(y - x) < 1e-13))"),
        "[]");
}

TEST(errors_name_the_line) {
    Error error = failure_of("export default {\r\n a: 1\r\n b: 2};");
    assert_int_equal(error.code, ERROR_SYNTAX);
    assert_int_equal(error.line, 3);
    error = failure_of("export\ndefault\n{a: missing()};");
    assert_int_equal(error.line, 3);
    assert_contains(error.message, "'missing' is not defined");
    error = failure_of("\nimport items from './items.js';\nexport default items;");
    assert_int_equal(error.line, 2);
    assert_contains(error.message, "cannot import");
    assert_contains(failure_of("const a = {}; a.a = a; export default a").message, "circular");
    assert_contains(failure_of("export default 'x'.repeat(9e6)").message, "limit of 8 MB");
}

TEST(runaways_are_stopped) {
    EACH_OF (runaway, RUNAWAYS, COUNT_OF(RUNAWAYS)) {
        Error error =
            failure_of(text_format(test_arena(), "\n\n%s\nexport default {};", runaway->code));
        assert_contains(error.message, runaway->message);
        if (runaway->has_line)
            assert_int_equal(error.line, 3);
    }
}

int main(void) {
    if (!has_javascript())
        return EXIT_SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hand_written_modules_are_really_run),
        cmocka_unit_test(named_exports_make_an_object),
        cmocka_unit_test(modules_are_sloppy_and_see_a_browser),
        cmocka_unit_test(chance_time_and_maths_come_from_the_engine),
        cmocka_unit_test(errors_name_the_line),
        cmocka_unit_test(runaways_are_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
