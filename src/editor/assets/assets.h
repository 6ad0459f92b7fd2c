// Drawings, models and sounds: bringing them into a project, and a look at each kind.
#pragma once

#include "editor/viewport/viewport.h"

typedef struct AssetKind {
    const char *title, *noun, *about;
    const char *folder, *extensions; // of those that are imported
    // Whether the engine can use these bytes. `file` names them in errors.
    bool (*check)(Span bytes, const char *file, Error *error);
    // May be NULL. It may change the project, within the step that imports the file.
    void (*imported)(Editor *editor, const char *file);

    // A look at one file, which keeps all that it needs. NULL if the file cannot be used.
    void *(*open)(Editor *editor, const char *file, Error *error);
    void (*close)(void *look);
    // What is in the open viewport, and what is in the panel beside it.
    void (*describe_view)(Editor *editor, void *look, const Viewport *viewport);
    void (*describe)(Editor *editor, void *look);
    // These may be NULL.
    void (*handle)(void *look, const Viewport *viewport, Handling handling);
    void (*step)(Editor *editor, void *look);
    void (*draw)(Editor *editor, void *look, const Viewport *viewport, Renderer *renderer,
                 double scale);
} AssetKind;

extern const AssetKind DRAWING_ASSETS, MODEL_ASSETS, SOUND_ASSETS;

// Checks a file from outside and copies it in, as one step. Gives its name there, or NULL after
// saying why not.
const char *assets_import(Editor *editor, const char *path);
