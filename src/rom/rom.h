// An open game: its files, its identity, and the arena that all its content lives in. Each floor
// reads its own content through rom_read and rom_read_catalogue, which add to `problems`.
#pragma once

#include "rom/package.h"
#include "rom/schema.h"

enum { ROM_FORMAT = 1, ROM_MAX_JSON_MB = 128 };

// rom.json
typedef struct RomInfo {
    int format;
    const char *id; // names the folder of its saves
    const char *name;
    const char *description;
    const char *first_map;
} RomInfo;

typedef struct Rom {
    const char *path;
    RomInfo info;
    bool is_untitled; // see untitled.h
    Package *package;
    Arena arena;
    Arena **side_arenas;   // stb_ds array
    Catalogue *catalogues; // stb_ds array
    Problems problems;
    struct {
        const char *key;
        struct RomImage *value;
    } * images; // stb_ds map; see rom/images.h
} Rom;

extern const Schema ROM_INFO_SCHEMA;

// `name` is a bundled ROM's name, or the path of a folder or a zip; a bundled name wins, so write
// ./solar for a folder of that name. NULL only if there is nothing to read: see `problems` too.
Rom *rom_open(const char *name, Error *error);
// The same, with changes laid over its files: see package_change.
Rom *rom_open_changed(const char *name, const PackageChange *changes, int count, Error *error);
void rom_close(Rom *rom);
// Gives it the title that its content has, which may be "", unless rom.json names it.
void rom_take_title(Rom *rom, const char *title);
// For content that may be replaced: its user may empty it early, and otherwise it goes with the
// ROM.
Arena *rom_side_arena(Rom *rom);
// A name made safe for a folder.
const char *rom_id_from_name(Arena *arena, const char *name);
// Adds the bundled ROMs' names to an stb_ds array. The names live in `arena`.
void rom_list_bundled(Arena *arena, const char ***names);

// A JSON file's value, or NULL after adding an error.
const Value *rom_parse(Rom *rom, const char *file);
// Reads a JSON file into a struct, and says whether that added no error. A file that is absent
// gives the defaults, unless the schema has fields without one.
bool rom_read(Rom *rom, const char *file, const Schema *schema, void *out);
// Reads a file of records by id into the LIST at `out`, and lets references name them as `name`.
bool rom_read_catalogue(Rom *rom, const char *file, const char *name, const Schema *schema,
                        void *out);
// For reading and writing other values that refer to this ROM's catalogues, and for reporting on
// one of its files. Results live in the ROM's arena, and problems go to its list.
SchemaContext rom_context(Rom *rom, const char *file);
// Adds the JSON files under a folder, such as "parts/", to an stb_ds array, sorted.
void rom_list_json(const Rom *rom, const char *folder, const char ***files);
