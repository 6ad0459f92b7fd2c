// A ROM that is being edited: its files, the changes laid over them, and one history of those
// changes. Nothing reaches the ROM's folder until it is saved. It knows no screen.
//
// Files go by their names in the package, such as "maps/cave.json". Each can be seen in three ways:
//   - as bytes;
//   - as a Value, if it is JSON or a config module. Make a new value with value_with, in
//     project_arena, and hand it back. Only the text of what changed is rewritten;
//   - as a section's own state, for what is too large to be a Value.
//
//     project_begin(project, "Rename the game", NULL);
//     project_set_value(project, "rom.json", value_with(arena, info, "name", name));
#pragma once

#include "base/text.h"
#include "editor/project/values.h"
#include "play/content.h"
#include "rom/images.h"

typedef struct Project Project;

typedef struct ProjectDesc {
    const char *rom; // a bundled name, a folder or a zip
    bool recovers;   // keep unsaved work in the user's folder, and take up what is there
    // Hears what the maker should be told. May be NULL.
    void (*tell)(void *context, UiInk ink, const char *text);
    void *context;
} ProjectDesc;

Project *project_open(ProjectDesc desc, Error *error);
// Unsaved work stays in the user's folder, unless project_forget_unsaved came first.
void project_close(Project *project);
void project_forget_unsaved(Project *project);
// Moves the work in the background along: checking, keeping unsaved work and looking for outside
// edits. `seconds` is any steady clock.
void project_tend(Project *project, double seconds);
// Finishes all of that now.
void project_settle(Project *project);

const char *project_path(const Project *project);
const char *project_name(Project *project);
// Values that are handed to the project must live here. It lasts as long as the project.
Arena *project_arena(Project *project);
// Differs after any change, undo or reload.
uint64_t project_serial(const Project *project);
// Covers every file's name and contents.
uint64_t project_hash(Project *project);

// Files.
bool project_has(Project *project, const char *file);
// Adds to an stb_ds array, sorted, the files under `folder` ("" for all) that end in one of
// `extensions` (".png .jpg"; NULL for any). The names last as long as the project.
void project_list(Project *project, const char *folder, const char *extensions,
                  const char ***files);
bool name_has_extension(const char *name, const char *extensions);
// "default", of "maps/default.json".
const char *file_stem(Arena *arena, const char *file);
// folder/stem.extension, with the stem made safe, and numbered if that name is taken.
const char *project_free_name(Project *project, const char *folder, const char *stem,
                              const char *extension);
// Differs after any change to this file.
uint64_t project_file_serial(Project *project, const char *file);
// NULL data if there is no such file. A NUL follows them, and they last until it next changes.
Span project_bytes(Project *project, const char *file);
// NULL if there is no such file, or if it cannot be read: project_fault then says why.
const Value *project_value(Project *project, const char *file);
const Error *project_fault(Project *project, const char *file);
// The file of a config module, such as "blocks", whether it exists yet or not.
const char *project_module(Project *project, const char *name);
// A picture among the files as they are now, by its name or a texture's url. It lasts for this
// frame. NULL if there is none.
RomImage *project_image(Project *project, const char *file);

// Whether the source of one function, as a config module might hold it, compiles.
bool project_compiles(Project *project, const char *source, Error *error);
// The file that a path in a message stands for. Failing that, the end of the path itself.
const char *project_name_of_path(Project *project, const char *path);

// Changes. All those up to the next project_begin are one step of the history. If `group` is the
// last step's, and nothing has sealed that, they join it: so a stroke or a run of typing is one.
void project_begin(Project *project, const char *label, const char *group);
void project_seal(Project *project);
// These make the file if need be. A file that cannot be read takes no value. A JSON module that is
// given a function becomes a .js one.
void project_set_bytes(Project *project, const char *file, Span bytes);
void project_set_value(Project *project, const char *file, const Value *value);
void project_remove(Project *project, const char *file);
void project_rename(Project *project, const char *file, const char *to);
// Copies a file from outside into a folder of the ROM, and gives its name there.
const char *project_import(Project *project, const char *path, const char *folder, Error *error);

// The name of a file's draft: raw text, or a ship, that is not fit to be the file yet. It is set
// and removed as a file is, and is undone and recovered with the rest, but it is never listed,
// played or saved.
#define DRAFT_PREFIX "draft:"

// How a section keeps a file in a form of its own.
typedef struct OwnKind {
    // A copy that `write` can use on another thread while the state goes on changing.
    void *(*freeze)(const void *state);
    // Appends the file, and frees `frozen`. `original` is what the state was read from. `out` may
    // be the user of a shared_json_offer.
    void (*write)(void *frozen, Span original, Buffer *out);
    void (*destroy)(void *state);
    // Undoes a change that is in force, or redoes one that is not.
    void (*flip)(void *state, void *change);
    void (*free_change)(void *change);
} OwnKind;

// The state that stands for a file. NULL until one is adopted, and again whenever the file has been
// changed in another way: so ask each time, and then read the file afresh.
void *project_state(Project *project, const char *file, const OwnKind *kind);
// Takes over a state that has just been read from the file. This is no change.
void project_adopt(Project *project, const char *file, const OwnKind *kind, void *state);
// Takes over the record of a change that has just been made to that state.
void project_record(Project *project, const char *file, void *change);

// Each gives the step's label, or NULL if there is none.
const char *project_undo(Project *project);
const char *project_redo(Project *project);
const char *project_next_undo(const Project *project);
const char *project_next_redo(const Project *project);

// Saving.
bool project_is_changed(const Project *project);
// False for a zip or a bundled ROM, which can only be saved as a copy.
bool project_has_folder(const Project *project);
bool project_save(Project *project, Error *error);
// Writes every file to a new or empty folder, which is the project's from then on.
bool project_save_as(Project *project, const char *folder, Error *error);
bool project_export(Project *project, const char *zip, Error *error);
// See rom/site.h.
bool project_export_site(Project *project, const char *path, Error *error);
// A file that has been changed both here and outside, or NULL. There is no saving until it is
// settled.
const char *project_conflict(const Project *project);
void project_resolve(Project *project, const char *file, bool keeps_mine);

// The ROM as the engine reads it, a moment behind the changes.
typedef struct Preview {
    Rom *rom;
    const Content *content;
    uint64_t serial; // project_serial when it was made
} Preview;

// The last that had no errors; all-zero if none has. It lasts until the next project_tend or
// project_settle, so make again whatever points into it when `serial` differs.
Preview project_preview(const Project *project);
// The same, but it may have errors outside the blocks, items, creatures and textures. So use only
// those and its maps.
Preview project_block_preview(const Project *project);
// Those of the last check, whatever came of it.
const Catalogue *project_catalogues(const Project *project);
bool project_is_checked(const Project *project);
// An stb_ds array, errors first, which lasts likewise. Files go by their names here, or are "".
const Problem *project_problems(const Project *project);
// A ROM of the files as they are now, for the caller to close. `extra` may be NULL.
Rom *project_open_rom(Project *project, const PackageChange *extra, Error *error);
