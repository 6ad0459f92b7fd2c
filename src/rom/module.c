#include "rom/module.h"

#include "base/text.h"
#include "rom/sandbox/sandbox.h"

#include <stdio.h>

const char *module_file(Rom *rom, const char *name) {
    static const char *const EXTENSIONS[] = {"json", "js"};
    EACH_OF (extension, EXTENSIONS, COUNT_OF(EXTENSIONS)) {
        const char *file = text_format(&rom->arena, "config/%s.%s", name, *extension);
        if (package_find(rom->package, file) >= 0)
            return file;
    }
    return NULL;
}

static const Value *run_module(Rom *rom, const char *file) {
    Sandbox sandbox = {.rom = rom};
    Error error;
    const Value *value = NULL;
    if (sandbox_open(&sandbox, file, &error) && sandbox_load_config(&sandbox, file, &error)) {
        const char *reading = text_format(&rom->arena, "configData('%s')", file);
        value = sandbox_run(&sandbox, reading, JS_OWN_FILE "data", JS_SCRIPT, &rom->arena, &error);
    }
    sandbox_close(&sandbox);
    if (value)
        return value;
    if (!error.file[0] || text_starts_with(error.file, JS_OWN_FILE)) {
        snprintf(error.file, sizeof error.file, "%s", rom_context(rom, file).file);
        error.line = 0;
    }
    // Once is enough to say that there is no JavaScript.
    if (error.code != ERROR_SYSTEM || !text_equal(error.message, rom->problems.first_error.message))
        problems_add_error(&rom->problems, &error);
    return NULL;
}

const Value *module_read(Rom *rom, const char *name) {
    const char *file = module_file(rom, name);
    if (!file)
        return NULL;
    if (text_ends_with(file, ".js"))
        return run_module(rom, file);
    const char *script = text_format(&rom->arena, "config/%s.js", name);
    if (package_find(rom->package, script) >= 0)
        problems_add(&rom->problems, PROBLEM_WARNING, rom_context(rom, script).file,
                     "is not used, because %s is here too; keep one of them", file);
    return rom_parse(rom, file);
}
