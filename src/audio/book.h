// A ROM's sounds and music as config/audio.json describes them, and the happenings that they are
// bound to. A book lives in the ROM's arena and never changes. See docs/reference/sound.md.
#pragma once

#include "rom/rom.h"

enum {
    BOOK_MOST_NAMES = 2000,
    SOUND_MOST_LAYERS = 16,
    SOUND_MOST_TAKES = 4,
    PIECE_MOST_PARTS = 12
};
#define SOUND_LONGEST_SECONDS 12.0

typedef enum Wave {
    WAVE_SINE,
    WAVE_TRIANGLE,
    WAVE_SAW,
    WAVE_SQUARE,
    WAVE_NOISE,
    WAVE_CRACKLE
} Wave;
typedef enum SoundFilter { FILTER_LOW_PASS, FILTER_HIGH_PASS, FILTER_BAND_PASS } SoundFilter;

typedef LIST(double) Numbers;

typedef struct SoundLayer {
    Wave wave;
    Numbers pitch, cutoff; // hertz
    double gain, start, length, attack, decay;
    SoundFilter filter;
    double resonance;
    Numbers vibrato, tremolo, ring, repeat; // pairs
} SoundLayer;

typedef struct Sound {
    const char *id;
    const char *file;
    LIST(SoundLayer) layers;
    double gain, vary, reach, gap, loop, drive, room;
    int takes;
    Range bend;
    Numbers echo; // a pair

    Span bytes; // of the file
} Sound;

typedef struct MusicPart {
    int sound;
    const char *notes, *verses; // without spaces, and not empty
    int octave;
    double pan, gain, chance;
} MusicPart;

typedef struct MusicPiece {
    const char *id;
    double tempo, key, gain, echo;
    Numbers scale;
    LIST(int) chords;
    LIST(MusicPart) parts;
} MusicPiece;

// What a name plays: one of the two, or neither for silence.
typedef struct SoundBinding {
    const char *name;
    const Sound *sound;
    const MusicPiece *piece;
} SoundBinding;

typedef struct SoundBook {
    LIST(Sound) sounds;
    LIST(MusicPiece) music;
    double earshot;
    const Value *events, *banks;

    LIST(SoundBinding) bindings; // sorted by name
} SoundBook;

extern const Schema SOUND_BOOK_SCHEMA;

// Empty if the ROM has no such module. It may be used only if this added no error to the ROM's.
const SoundBook *sound_book_read(Rom *rom);
// The menus' own sounds.
const SoundBook *sound_book_stock(Arena *arena);
// For "name:detail", or else "name". NULL if there is neither. `detail` may be NULL.
const SoundBinding *sound_book_find(const SoundBook *book, const char *name, const char *detail);
