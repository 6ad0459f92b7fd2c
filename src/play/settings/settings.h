// The player's choices, kept in settings.json in the user's folder. They belong to the screen and
// the hand rather than to a game, so the launcher and every ROM share them.
#pragma once

#include "play/input/bindings.h"
#include "render/colour_filter.h"
#include "render/quality.h"
#include "rom/schema.h"

enum { SETTINGS_FORMAT = 1 };
// As Settings.quality: the player has not chosen.
enum { QUALITY_AUTOMATIC = QUALITY_ULTRA + 1 };

typedef struct Settings {
    int format;
    int quality; // a Quality, or QUALITY_AUTOMATIC
    bool fullscreen;
    double text_scale;
    double mouse_sensitivity;
    bool invert_look;
    bool swap_sticks;
    bool key_hints;
    bool camera_shake;
    bool captions;
    int colour_filter; // a ColourFilter
    double volume, effects_volume, music_volume;
} Settings;

extern const Schema SETTINGS_SCHEMA;

Settings settings_usual(void);
// Always fills both, with the usual value for whatever cannot be read. False says why.
bool settings_load(Settings *settings, Bindings *bindings, Error *error);
// A file that holds something unreadable is first moved aside. A newer version's is left alone.
bool settings_save(const Settings *settings, const Bindings *bindings, Error *error);
