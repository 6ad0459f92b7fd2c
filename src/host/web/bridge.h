// The calls into bridge.js. One that has text or bytes to give leaves them as the reply, which C
// copies out before its next call. Only the main thread may use them.
#pragma once

#include "base/bytes.h"
#include "base/memory.h"
#include "base/value.h"

// Emscripten exports what is marked so.
#define EXPORTED __attribute__((used))

// Calls a function of `Module.host`, which is in web/game.js, and gives its result. The
// arguments are JSON, with commas between.
const Value *bridge_call(Arena *arena, const char *function, const char *arguments, ...)
    PRINTF_LIKE(3, 4);
// Text as JSON, for those arguments. NULL is null.
const char *bridge_quote(Arena *arena, const char *text);
// The whole value that a walk has come to; NULL if it nests too deeply.
Value *bridge_take_value(Arena *arena);

const char *bridge_reply_text(Arena *arena);
Span bridge_reply_bytes(Arena *arena);

size_t js_reply_size(void);
void js_reply_copy(char *out);

// Starts a walk over the function's result.
void js_host_call(const char *function, const char *arguments);
// Makes the page's WebGL2 context the current one, afresh.
void js_use_graphics(void);
// False if the page has not seen this WebP. It fills the pixels too, unless they are NULL.
bool js_webp_read(const char *bytes, size_t size, int sides[2], uint8_t *pixels);

// From here on, each that returns bool replies with the cause when it fails.

// Starts a walk over the parsed value. `*line` is where it failed, or 0.
bool js_json_parse(const char *text, size_t size, int *line);
// The walk's next value. `*number` is a number, a boolean or a count of items, and text is the
// reply. Items follow their parent, each after its key if it has one.
ValueKind js_json_next(double *number);

// Whether the XML declares an entity. If so it replies with its name, and gives its line.
bool js_xml_find_entity(const char *text, size_t size, int *line);
// Starts a walk over the elements. Each is its name, its line, a count of attributes, their names
// and values, its text, and a count of the children that follow it. `*line` is where it failed, or
// 0.
bool js_xml_parse(const char *text, size_t size, int *line);

// Starts a walk over each entry's name and then its size, like js_json_parse over a list of them.
bool js_zip_list(const char *zip, size_t size, int *count);
// Replies with an entry's contents.
bool js_zip_read(const char *zip, size_t size, int index);
void js_zip_add(const char *name, const char *contents, size_t size, bool deflated);
// Replies with a zip of all that was added.
bool js_zip_finish(void);

// A realm of JavaScript, known by its engine's address. Each that runs something replies with the
// JSON of an Outcome; see web/realms.js.
struct JsEngine;
void js_realm_create(struct JsEngine *engine, int memory_mb);
void js_realm_destroy(struct JsEngine *engine);
void js_realm_run(struct JsEngine *engine, const char *source, const char *file, bool is_module,
                  bool checks);
void js_realm_call(struct JsEngine *engine, const char *function, const char *arguments);

// What a realm calls meanwhile. The last two find their question in the reply.
bool bridge_poll(struct JsEngine *engine, int polls);
const char *bridge_answer(struct JsEngine *engine);
const char *bridge_import(struct JsEngine *engine);
