// Parsing by the host and writing by the value tree, which must undo each other.
#include "support/check.h"

#include "base/random.h"
#include "host/json.h"

static Error error;

static Value *parse(const char *text) {
    return json_parse(test_arena(), span_of_text(text), "test.json", &error);
}

static const char *written(const Value *value, ValueLayout layout) {
    assert_ok(value, &error);
    Buffer out = {0};
    value_write(&out, value, layout);
    const char *text = text_copy(test_arena(), out.data);
    buffer_free(&out);
    return text;
}

TEST(compact_text_comes_back_byte_for_byte) {
    const char *text = "{\"z\":[1,-0.25,1e+100,true,null,[],{}],\"a\":\"é\\\"\\\\\\n\\u0001\"}";
    assert_string_equal(written(parse(text), VALUE_COMPACT), text);
}

TEST(indented_text_keeps_points_on_one_line) {
    assert_string_equal(written(parse("{\"at\":[1,2],\"tags\":[\"a\"]}"), VALUE_INDENTED),
                        "{\n  \"at\": [1, 2],\n  \"tags\": [\n    \"a\"\n  ]\n}\n");
}

TEST(any_finite_number_reads_back_exactly) {
    Random random = {1};
    for (int i = 0; i < 5000; i++) {
        uint64_t bits = random_bits(&random);
        double number;
        memcpy(&number, &bits, sizeof number);
        const Value *back = parse(written(value_number(test_arena(), number), VALUE_COMPACT));
        assert_true(isfinite(number) ? back->number == number : back->kind == VALUE_NULL);
    }
}

TEST(keys_are_ordered_as_javascript_orders_them) {
    const Value *value = parse("{\"b\":0,\"10\":0,\"01\":0,\"9\":0,\"a\":0,\"b\":1}");
    assert_string_equal(written(value, VALUE_COMPACT),
                        "{\"9\":0,\"10\":0,\"b\":1,\"01\":0,\"a\":0}");
}

TEST(a_byte_order_mark_and_crlf_change_nothing) {
    assert_string_equal(written(parse("\xEF\xBB\xBF[\r\n1,\r\n2]\r\n"), VALUE_COMPACT), "[1,2]");
}

TEST(a_syntax_error_has_its_line) {
    const char *const broken[] = {"[\n1 2]",           "[\ntruX]",    "[1,\n]",
                                  "[\r\n\"caf\xE9\"]", "{\n// no\n}", "[]\nx"};
    for (int i = 0; i < COUNT_OF(broken); i++) {
        assert_null(parse(broken[i]));
        assert_int_equal(error.code, ERROR_SYNTAX);
        assert_contains(error_text(test_arena(), &error), "test.json:2: is not valid JSON");
    }
}

TEST(common_slips_come_with_their_remedy) {
    static const char *const SLIPS[][2] = {
        {"[1,]", "remove the comma"},      {"{\"a\": 1,}", "remove the comma"},
        {"// a\n{}", "no comments"},       {"", "empty or cut short"},
        {"\xFF\xFE{", "save it as UTF-8"},
    };
    for (int i = 0; i < COUNT_OF(SLIPS); i++) {
        assert_null(parse(SLIPS[i][0]));
        assert_contains(error.message, SLIPS[i][1]);
    }
}

static Value *parse_nested(size_t depth) {
    char *text = arena_alloc(test_arena(), depth * 2 + 1);
    memset(text, '[', depth);
    memset(text + depth, ']', depth);
    return parse(text);
}

TEST(deep_nesting_is_refused_with_the_limit) {
    assert_non_null(parse_nested(VALUE_MAX_DEPTH));
    assert_null(parse_nested(VALUE_MAX_DEPTH + 1));
    assert_null(parse_nested(1000000));
    assert_int_equal(error.code, ERROR_LIMIT);
    assert_contains(error.message, "limit of 64");
}

TEST(a_long_text_reads_as_a_short_one_does) {
    static const char *const TEXTS[] = {
        "{\"b\": [{\"x\":1,\"y\":[2]} , {\"x\":3,\"y\":\"é\"},{\"y\":4,\"x\":5},6e1 ], \"7\":-1}",
        "{\"a\":[ ],\"b\":{},\"c\":true}\n",
        "{\"a\":[1],\"a\":[2]}",
        "{}",
        "[1,2]",
        "{\"a\":[1,]}",
        "{\"a\":[1 2]}",
        "{\"a\":[,1]}",
        "{\"a\":1,}",
        "{\"a\":1},",
        "{\"a\":1}x",
        "{1:1}",
        "{\"a\" 1}",
        "{\"a\":[truX]}",
        "{\"a\":[1",
        "{\"a\":[01]}",
    };
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        const Value *brief = parse(TEXTS[i]);
        Error told = error;
        const Value *padded = parse(text_format(test_arena(), "%*s", 1 << 20, TEXTS[i]));
        assert_true(!brief == !padded);
        assert_string_equal(brief ? written(brief, VALUE_COMPACT) : told.message,
                            padded ? written(padded, VALUE_COMPACT) : error.message);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(compact_text_comes_back_byte_for_byte),
        cmocka_unit_test(indented_text_keeps_points_on_one_line),
        cmocka_unit_test(any_finite_number_reads_back_exactly),
        cmocka_unit_test(keys_are_ordered_as_javascript_orders_them),
        cmocka_unit_test(a_byte_order_mark_and_crlf_change_nothing),
        cmocka_unit_test(a_syntax_error_has_its_line),
        cmocka_unit_test(common_slips_come_with_their_remedy),
        cmocka_unit_test(deep_nesting_is_refused_with_the_limit),
        cmocka_unit_test(a_long_text_reads_as_a_short_one_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
