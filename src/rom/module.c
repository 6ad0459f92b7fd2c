#include "rom/module.h"

#include "base/text.h"

const char *module_file(Rom *rom, const char *name) {
    const char *file = text_format(&rom->arena, "config/%s.json", name);
    return package_find(rom->package, file) >= 0 ? file : NULL;
}

const Value *module_read(Rom *rom, const char *name) {
    const char *file = module_file(rom, name);
    return file ? rom_parse(rom, file) : NULL;
}
