// Writes a tape of one game, from its first step until it is left, that replays to the same state.
// Every function does nothing when the recorder is NULL.
#pragma once

#include "host/input.h"
#include "play/session/game.h"
#include "play/settings/settings.h"

// All-zero is ready to record. Its owner frees `text`.
typedef struct Recorder {
    Buffer text;
    bool running;
    int waited; // steps since the last line
} Recorder;

void recorder_begin(Recorder *recorder, const GameDesc *desc, const Journey *journey,
                    const Settings *settings, const Bindings *bindings);
void recorder_add(Recorder *recorder, const Event *event);
// Those that change what an event does.
void recorder_add_settings(Recorder *recorder, const Settings *settings);
void recorder_step(Recorder *recorder);
void recorder_end(Recorder *recorder, const Journey *journey);
