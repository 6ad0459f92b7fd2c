// For tests of a ROM's JavaScript.
#pragma once

#include "host/js.h"
#include "support/check.h"

static inline bool has_javascript(void) {
    Js *js = js_create((JsDesc){0}, &(Error){0});
    js_destroy(js);
    return js != NULL;
}

static inline void skip_without_javascript(void) {
    if (!has_javascript())
        skip();
}

// Statements, each on one line, that must be stopped, with part of what the error must say.
typedef struct Runaway {
    const char *code, *message;
    bool has_line;
} Runaway;

static const Runaway RUNAWAYS[] = {
    {"Math.abs(0); while (true) {}", "time limit", true},
    {"for (;;) try { for (;;); } catch {}", "time limit"},
    {"for (;;) (async () => { for (;;); })();", "time limit"},
    {"const big = Array(1e6).fill(0); for (;;) big.fill(1);", "time limit", true},
    {"/(a+)+b/.test('a'.repeat(60));", "time limit", true},
    {"(function again() { Promise.resolve().then(again); })();", "time limit"},
    {"const all = []; for (;;) all.push(new ArrayBuffer(1e7));", "MB of memory", true},
    {"const all = []; for (;;) all.push(new ArrayBuffer(4000));", "MB of memory"},
#ifndef __SANITIZE_ADDRESS__ // which makes this so slow that the time limit sometimes comes first
    {"const all = []; for (;;) all.push('x'.repeat(500) + all.length);", "MB of memory"},
#endif
    {"(function dive() { dive(); })();", "stack limit", true},
    {"import('/etc/passwd');", "cannot import \"/etc/passwd\""},
    {"import('std');", "cannot import \"std\""},
    {"require('fs');", "cannot reach files", true},
    {"std.loadFile('rom.json');", "'std' is not defined", true},
};
