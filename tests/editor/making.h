// What the editor's tests share: scratch ROMs, and an editor driven by lines of tape.
#pragma once

#include "editor/content/templates.h"
#include "editor/frame/editor.h"
#include "play/driver.h"
#include "support/json.h"
#include "support/program.h"

#define COURTYARD SOURCE_DIR "/tests/data/courtyard"
#define DRIVE(shell, ...) drive(shell, text_format(test_arena(), __VA_ARGS__))

static inline const char *path_in(const char *folder, const char *name) {
    return text_format(test_arena(), "%s/%s", folder, name);
}

static inline const char *text_in(const char *folder, const char *name) {
    return test_read(path_in(folder, name)).data;
}

static inline const char *copy_of(const char *rom) {
    const char *folder = path_in(test_folder(), "rom");
    assert_int_equal(RUN("cp", "-r", rom, folder).status, 0);
    return folder;
}

static inline Shell *editing(const char *rom) {
    Shell *shell = shell_create((ShellDesc){.autosaves = true, .editor = &EDITOR_HOOKS});
    Error error;
    assert_ok(EDITOR_HOOKS.open(shell, rom, &error), &error);
    return shell;
}

// Answers the dialog that is open.
static inline void answer(Shell *shell, const char *text) {
    drive(shell, text_format(test_arena(), "click Name\n press select-all\n type \"%s\"\n click OK",
                             text));
}

static inline void fill_in(Shell *shell, const char *field, const char *text) {
    DRIVE(shell, "click \"%s\"\n press select-all\n type \"%s\"\n press enter", field, text);
}

static inline const char *text_of(Shell *shell, const char *file) {
    return text_copy(test_arena(), project_bytes(shell->editor->project, file).data);
}

static inline const Value *part(Shell *shell, const char *file, const char *key) {
    return value_get(project_value(shell->editor->project, file), key);
}

static inline const char *new_rom(void) {
    fresh_home();
    const char *folder = path_in(test_folder(), "game");
    Error error;
    assert_ok(template_write("empty", folder, &error), &error);
    return folder;
}

// What Node makes of an expression, given a module as `m`.
static inline const char *under_node(Span module, const char *expression) {
    const char *folder = test_folder();
    test_write(folder, "module.mjs", module);
    const char *main = text_format(
        test_arena(), "import * as m from './module.mjs';\nconsole.log(JSON.stringify(%s));",
        expression);
    Outcome outcome = RUN("node", test_write(folder, "main.mjs", span_of_text(main)));
    if (outcome.status == 127)
        skip();
    assert_string_equal(outcome.err, "");
    return text_from_span(test_arena(), (Span){outcome.out, strcspn(outcome.out, "\n")});
}
