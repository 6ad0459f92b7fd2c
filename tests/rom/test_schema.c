#include "support/check.h"

#include "host/json.h"
#include "rom/schema.h"

typedef struct Wheel {
    const char *id;
    double size;
} Wheel;

static const SchemaField WHEEL_FIELDS[] = {
    {FIELD(Wheel, size, NUMBER), WITHIN(0.1, 2), .help = "Metres across."},
};
static const Schema WHEEL_SCHEMA = SCHEMA_OF(Wheel, WHEEL_FIELDS);

typedef struct Cart {
    bool lit;
    int seats, fuel;
    Range speed;
    Vec3 hitch;
    Color paint;
    LIST(const char *) notes;
    LIST(Wheel) wheels;
} Cart;

static const char *const FUELS[] = {"coal", "hydrogen", NULL};

static const SchemaField CART_FIELDS[] = {
    {FIELD(Cart, lit, BOOL), DEFAULT(true)},
    {FIELD(Cart, seats, INT), WITHIN(1, 9), DEFAULT(2)},
    {FIELD(Cart, fuel, CHOICE), .choices = FUELS, DEFAULT("coal")},
    {FIELD(Cart, speed, RANGE), WITHIN(0, 50), DEFAULT([ 1, 5 ])},
    {FIELD(Cart, hitch, VEC3), DEFAULT([ 0, 0, 1 ])},
    {FIELD(Cart, paint, COLOR), DEFAULT("#336699")},
    {FIELD(Cart, notes, TEXT), .shape = SCHEMA_LIST, DEFAULT([])},
    {FIELD(Cart, wheels, RECORD), .shape = SCHEMA_KEYED, .record = &WHEEL_SCHEMA, DEFAULT({})},
};
static const Schema CART_SCHEMA = SCHEMA_OF(Cart, CART_FIELDS);

// Gives the problems, a line each.
static const char *read_cart(const char *json, Cart *cart) {
    Error error;
    const Value *value = json_parse(test_arena(), span_of_text(json), "cart.json", &error);
    assert_ok(value, &error);
    Problems problems = {0};
    SchemaContext context = {test_arena(), NULL, &problems, "cart.json"};
    bool passed = schema_read(&context, &CART_SCHEMA, value, "", cart);
    assert_int_equal(passed, problems.error_count == 0);
    char *text = arena_alloc(test_arena(), 1 << 17);
    FILE *out = fmemopen(text, 1 << 17, "w");
    problems_print(out, &problems);
    fclose(out);
    problems_free(&problems);
    return text;
}

TEST(what_is_left_out_takes_its_default) {
    Cart cart;
    assert_string_equal(read_cart("{\"$schema\": \"x\"}", &cart), "");
    assert_true(cart.lit && cart.seats == 2 && cart.speed.high == 5 && cart.hitch.z == 1);
    assert_int_equal(cart.wheels.count, 0);
}

TEST(writing_undoes_reading) {
    const char *json =
        "{\"lit\":false,\"seats\":4,\"fuel\":\"hydrogen\",\"speed\":[2,2.5],\"hitch\":[1,2,3],"
        "\"paint\":\"#c87f4a\",\"notes\":[\"new\"],\"wheels\":{\"left\":{\"size\":0.5}}}";
    Cart cart;
    assert_string_equal(read_cart(json, &cart), "");
    Buffer out = {0};
    value_write(&out, schema_write(&(SchemaContext){test_arena()}, &CART_SCHEMA, &cart),
                VALUE_COMPACT);
    assert_string_equal(out.data, json);
    buffer_free(&out);
}

TEST(each_bad_value_is_named_with_its_path_and_remedy) {
    static const char *const CASES[][2] = {
        {"[]", "error: must be an object, not a list"},
        {"{\"lit\": 1}", "lit must be true or false, not a number"},
        {"{\"seats\": \"2\"}", "seats must be a number, not text"},
        {"{\"seats\": 1e30}", "seats is 1e+30, but must be from 1 to 9"},
        {"{\"seats\": 1.5}", "must be a whole number"},
        {"{\"seets\": 1}", "warning: seets is not a known setting; did you mean \"seats\"?"},
        {"{\"fuel\": \"hidrogen\"}", "did you mean \"hydrogen\"?"},
        {"{\"fuel\": \"wind\"}", "not one of the choices: coal, hydrogen"},
        {"{\"speed\": [5, 1]}", "speed must give its lower number first"},
        {"{\"speed\": [1, 51]}", "speed[1] is 51"},
        {"{\"hitch\": [1, 2]}", "hitch must be written [x, y, z]"},
        {"{\"paint\": \"reddish\"}", "must be a colour such as"},
        {"{\"notes\": [\"a\", null]}", "notes[1] must be text, not null"},
        {"{\"wheels\": {\"left\": {}}}", "wheels.left.size is missing. Metres across."},
    };
    Cart cart;
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(read_cart(CASES[i][0], &cart), CASES[i][1]);
}

TEST(reading_carries_on_past_an_error_with_the_default) {
    Cart cart;
    const char *problems = read_cart("{\"seats\": 0, \"fuel\": \"hydrogen\", \"speed\": 3}", &cart);
    assert_contains(problems, "seats is 0");
    assert_contains(problems, "speed must be written");
    assert_true(cart.seats == 2 && cart.fuel == 1 && cart.speed.low == 1);
}

TEST(a_flood_of_problems_is_counted_but_not_kept) {
    Buffer json = {0};
    buffer_print(&json, "{\"notes\": [");
    for (int i = 0; i < PROBLEMS_KEPT + 50; i++)
        buffer_print(&json, "0,");
    buffer_print(&json, "\"\"]}");
    Cart cart;
    assert_contains(read_cart(json.data, &cart), "...and 50 more\n");
    buffer_free(&json);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_left_out_takes_its_default),
        cmocka_unit_test(writing_undoes_reading),
        cmocka_unit_test(each_bad_value_is_named_with_its_path_and_remedy),
        cmocka_unit_test(reading_carries_on_past_an_error_with_the_default),
        cmocka_unit_test(a_flood_of_problems_is_counted_but_not_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
