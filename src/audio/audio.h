// Plays a book's sounds and music through OpenAL, using only what a browser's OpenAL also has. One
// may be open at a time, and only the main thread calls it.
#pragma once

#include "audio/book.h"
#include "base/pose.h"

enum { AUDIO_VOICES = 32 };

typedef struct Audio Audio;

typedef enum AudioOutput {
    AUDIO_SPEAKERS,
    AUDIO_LOOPBACK, // heard only through audio_record
} AudioOutput;

// Asks for whatever the book binds to a name.
typedef struct SoundCue {
    const char *name, *detail; // the detail may be NULL
    bool placed;               // otherwise it is heard everywhere
    Vec3 position;
    int owner;       // tells apart loops of one sound
    double strength; // 0 to 1
    bool for_loops;  // a sound that plays once then ignores the strength
} SoundCue;

// Each from 0 to 1.
typedef struct Volumes {
    double effects, music;
} Volumes;

// NULL if the machine has no sound device.
Audio *audio_open(AudioOutput output);
// It may be NULL.
void audio_close(Audio *audio);
// Stops what the last book was playing. The book must last until the next call, and may be NULL.
// The stock sounds are always there behind it.
void audio_use_book(Audio *audio, const SoundBook *book);

// Where sounds are heard from, looking along -Z.
void audio_listen(Audio *audio, Pose ears);
// Starts a sound, or keeps a loop or a piece of music going until the update after next. What is
// called "music" follows the music's volume.
void audio_cue(Audio *audio, SoundCue cue);
// Call at a steady rate, after the cues.
void audio_update(Audio *audio, Volumes volumes, double seconds);

// How many voices are playing a sound of this name or, with NULL, any sound.
int audio_voices(const Audio *audio, const char *sound);
// Mixes the loopback's next so many frames, in stereo at CLIP_RATE.
void audio_record(Audio *audio, float *out, int frames);
