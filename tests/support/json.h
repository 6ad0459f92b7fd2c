// JSON as tests write and compare it. All that is made here lives in test_arena.
#pragma once

#include "host/json.h"
#include "support/check.h"

// Single quotes stand for double ones.
static inline const char *requote(const char *text) {
    char *copy = text_copy(test_arena(), text);
    for (char *quote = copy; (quote = strchr(quote, '\''));)
        *quote = '"';
    return copy;
}

// Fails unless it is JSON.
static inline const Value *parsed(const char *json) {
    Error error;
    const Value *value = json_parse(test_arena(), span_of_text(json), "test", &error);
    assert_ok(value, &error);
    return value;
}

static inline const char *json_text(const Value *value) {
    Buffer json = {0};
    value_write(&json, value ? value : &(Value){VALUE_NULL}, VALUE_COMPACT);
    const char *text = text_copy(test_arena(), json.data);
    buffer_free(&json);
    return text;
}
