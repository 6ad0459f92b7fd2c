// Picks the quality to draw at: the command line's, else the player's setting, else one that suits
// the machine. If frames stay slow it goes down one level, once in a run. Only a setting is saved.
#pragma once

#include "play/settings/settings.h"

typedef struct Governor {
    Quality suited;         // to the machine
    Quality asked;          // for this run alone
    bool is_asked, lowered; // and the player has not chosen since
    bool spent;
    double smoothed, slow_for; // seconds
} Governor;

Quality governor_suited(bool software_renderer, long screen_pixels);
Quality governor_quality(const Governor *governor, const Settings *settings);
// Call with the length of each frame of play. True when that has just lowered the quality.
bool governor_observe(Governor *governor, const Settings *settings, double seconds);
