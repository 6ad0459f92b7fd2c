// Files and folders, by UTF-8 paths with forward slashes. The web host has the same POSIX calls
// over its own store, so one source serves both.
#pragma once

#include "base/bytes.h"
#include "base/memory.h"

typedef enum FileKind { FILE_ABSENT, FILE_PLAIN, FILE_FOLDER, FILE_OTHER } FileKind;

typedef struct FileInfo {
    FileKind kind; // of what a link points to
    bool is_link;
    uint64_t size;
    uint64_t changed; // differs after each time that it is written
} FileInfo;

FileInfo file_info(const char *path);
// From the root, with links followed; as it is given, if it does not exist.
const char *file_full_path(Arena *arena, const char *path);
// Whether `path`, which need not exist yet, is `outer` or lies inside it, once links are followed.
bool file_is_within(const char *path, const char *outer);

// Reads a whole file of at most `limit` bytes. A NUL follows the contents.
bool file_read(Arena *arena, const char *path, size_t limit, Span *contents, Error *error);

// Writes `path`.new, syncs it and renames it over `path`, so that a crash or a full disk leaves
// the old contents or the new, never a mixture. Unless `keep_as` is NULL the old file moves there
// first; a crash just then leaves only that one.
bool file_write(const char *path, Span contents, const char *keep_as, Error *error);
// The same, after making the folders that it lacks.
bool file_write_within(const char *path, Span contents, Error *error);
// Where file_write puts the contents until they are whole.
const char *file_draft_path(Arena *arena, const char *path);

bool file_move(const char *from, const char *to, Error *error);
// A file that is not there is no error.
bool file_remove(const char *path, Error *error);

// Takes a lock that one program holds at a time, on a file that is made if need be. It ends with
// the program, however that ends. Returns a handle, 0 if another holds it, or -1 after an error.
int file_lock(const char *path, Error *error);
void file_unlock(int handle);

// Makes the folder and any missing parents.
bool folder_make(const char *path, Error *error);
// Makes a folder to fill. One that is there already may hold nothing but a git repository.
bool folder_claim(const char *path, Error *error);
// Empties a claimed folder that could not be filled, so that it can be claimed again.
void folder_give_up(const char *path);
// Adds the names in a folder, sorted, to an stb_ds array. The names live in `arena`.
bool folder_list(Arena *arena, const char *path, const char ***names, Error *error);

// The one place where the player's data is written: $APSIS_HOME, else the user's data folder.
const char *folder_of_user(Arena *arena);
// Where the bundled ROMs are: share/apsis/roms beside or above the program.
const char *folder_of_roms(Arena *arena);
// Where the files of the browser's build are, if it has been made: share/apsis/web.
const char *folder_of_site(Arena *arena);

// In a browser the player cannot see these files, so they come and go by the page.
// What is written in this folder is handed over as a download. NULL on the desktop.
const char *folder_of_downloads(void);
// Asks the player for a file, which comes as an EVENT_DROP. `extensions` is like ".png .jpg", or
// "" for any. False on the desktop.
bool file_ask_upload(const char *extensions);
