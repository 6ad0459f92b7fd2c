// The tables of a ROM's config/audio.
#include "audio/book.h"

static const char *const WAVES[] = {"sine", "triangle", "saw", "square", "noise", "crackle", NULL};
static const char *const FILTERS[] = {"low", "high", "band", NULL};

#define NUMBERS(Type, member) FIELD(Type, member, NUMBER), .shape = SCHEMA_LIST

static const SchemaField LAYER_FIELDS[] = {
    {FIELD(SoundLayer, wave, CHOICE), .choices = WAVES, DEFAULT("sine"), .help = "Its raw tone."},
    {NUMBERS(SoundLayer, pitch), WITHIN(1, 16000), DEFAULT([440]),
     .help = "Hertz to glide through; for crackle, clicks a second."},
    {FIELD(SoundLayer, gain, NUMBER), WITHIN(0, 100), DEFAULT(1),
     .help = "Its level against the other layers."},
    {FIELD(SoundLayer, start, NUMBER), WITHIN(0, SOUND_LONGEST_SECONDS), DEFAULT(0),
     .help = "Seconds before it begins."},
    {FIELD(SoundLayer, length, NUMBER), WITHIN(0, SOUND_LONGEST_SECONDS), DEFAULT(0),
     .help = "Seconds. With 0 it lasts the whole loop, or else a quarter of a second."},
    {FIELD(SoundLayer, attack, NUMBER), WITHIN(0, SOUND_LONGEST_SECONDS), DEFAULT(0.002),
     .help = "Seconds to full level."},
    {FIELD(SoundLayer, decay, NUMBER), WITHIN(0, 50), DEFAULT(4),
     .help = "How sharply it dies away: 0 holds to the end, 10 is a click."},
    {FIELD(SoundLayer, filter, CHOICE), .choices = FILTERS, DEFAULT("low"),
     .help = "Which side of the cutoff is kept."},
    {NUMBERS(SoundLayer, cutoff), WITHIN(10, 16000), DEFAULT([]),
     .help = "Hertz for the filter to glide through. With none there is no filter."},
    {FIELD(SoundLayer, resonance, NUMBER), WITHIN(0.3, 30), DEFAULT(0.7),
     .help = "How much the filter sings at its cutoff."},
    {NUMBERS(SoundLayer, vibrato), WITHIN(0, 1000), DEFAULT([ 0, 0 ]),
     .help = "Times a second, and the share of the pitch that wavers."},
    {NUMBERS(SoundLayer, tremolo), WITHIN(0, 1000), DEFAULT([ 0, 0 ]),
     .help = "Times a second, and the share of the level that wavers."},
    {NUMBERS(SoundLayer, ring), WITHIN(0, 50), DEFAULT([ 0, 0 ]),
     .help = "Frequency modulation: the ratio to the pitch, and the depth."},
    {NUMBERS(SoundLayer, repeat), WITHIN(0, 32), DEFAULT([ 1, 0 ]),
     .help = "How many times it sounds, and the seconds between starts."},
};
static const Schema LAYER_SCHEMA = SCHEMA_OF(SoundLayer, LAYER_FIELDS);

static const SchemaField SOUND_FIELDS[] = {
    {FIELD(Sound, file, TEXT), DEFAULT(""), .help = "A WAV or Ogg Vorbis file in the ROM."},
    {FIELD(Sound, layers, RECORD), .shape = SCHEMA_LIST, .record = &LAYER_SCHEMA, DEFAULT([]),
     .help = "What it is made from, if it has no file."},
    {FIELD(Sound, gain, NUMBER), WITHIN(0, 1), DEFAULT(0.5), .help = "Loudness."},
    {FIELD(Sound, vary, NUMBER), WITHIN(0, 0.5), DEFAULT(0),
     .help = "The share by which its pitch differs each time."},
    {FIELD(Sound, takes, INT), WITHIN(1, SOUND_MOST_TAKES), DEFAULT(1),
     .help = "How many slightly different versions are made of its layers."},
    {FIELD(Sound, reach, NUMBER), WITHIN(0.01, 1000), DEFAULT(1),
     .help = "How far it carries, in earshots."},
    {FIELD(Sound, gap, NUMBER), WITHIN(0, 600), DEFAULT(0.04),
     .help = "Seconds before it can start again."},
    {FIELD(Sound, loop, NUMBER), WITHIN(0, SOUND_LONGEST_SECONDS), DEFAULT(0),
     .help = "Seconds in one turn, or 0 to play once. A file loops whole."},
    {FIELD(Sound, bend, RANGE), WITHIN(0.25, 4), DEFAULT([ 1, 1 ]),
     .help = "A loop's pitch at no strength and at full."},
    {FIELD(Sound, drive, NUMBER), WITHIN(0, 20), DEFAULT(0), .help = "Distortion."},
    {NUMBERS(Sound, echo), WITHIN(0, 1), DEFAULT([ 0, 0 ]),
     .help = "Seconds of delay, and the share that comes back."},
    {FIELD(Sound, room, NUMBER), WITHIN(0, 1), DEFAULT(0), .help = "Reverberation."},
};
static const Schema SOUND_SCHEMA = SCHEMA_OF(Sound, SOUND_FIELDS);

static const SchemaField PART_FIELDS[] = {
    {FIELD(MusicPart, sound, REFERENCE), .refers = "sounds",
     .help = "The instrument. As written, it sounds the key note."},
    {FIELD(MusicPart, notes, TEXT),
     .help =
         "A sign a step: . rests, 1 to 9 count from the chord, ? follows a tune, x is as it is."},
    {FIELD(MusicPart, verses, TEXT), DEFAULT("x"), .help = "A sign a verse: x plays, . rests."},
    {FIELD(MusicPart, octave, INT), WITHIN(-3, 3), DEFAULT(0), .help = "Octaves to move it by."},
    {FIELD(MusicPart, pan, NUMBER), WITHIN(-1, 1), DEFAULT(0), .help = "From left to right."},
    {FIELD(MusicPart, gain, NUMBER), WITHIN(0, 4), DEFAULT(1), .help = "Loudness."},
    {FIELD(MusicPart, chance, NUMBER), WITHIN(0, 1), DEFAULT(1),
     .help = "The share of its notes that are played."},
};
static const Schema MUSIC_PART_SCHEMA = SCHEMA_OF(MusicPart, PART_FIELDS);

static const SchemaField PIECE_FIELDS[] = {
    {FIELD(MusicPiece, tempo, NUMBER), WITHIN(20, 300), DEFAULT(80), .help = "Beats a minute."},
    {FIELD(MusicPiece, key, NUMBER), WITHIN(-24, 24), DEFAULT(0),
     .help = "Semitones to move every note by."},
    {NUMBERS(MusicPiece, scale), WITHIN(0, 12), DEFAULT([ 0, 2, 4, 5, 7, 9, 11 ]),
     .help = "Semitones above the key note."},
    {FIELD(MusicPiece, chords, INT), .shape = SCHEMA_LIST, WITHIN(1, 12), DEFAULT([1]),
     .help = "The degree of the scale that each bar is built on."},
    {FIELD(MusicPiece, gain, NUMBER), WITHIN(0, 1), DEFAULT(0.5), .help = "Loudness."},
    {FIELD(MusicPiece, echo, NUMBER), WITHIN(0, 0.8), DEFAULT(0.3),
     .help = "The share that comes back three steps later."},
    {FIELD(MusicPiece, parts, RECORD), .shape = SCHEMA_LIST, .record = &MUSIC_PART_SCHEMA,
     .help = "What each instrument plays."},
};
static const Schema PIECE_SCHEMA = SCHEMA_OF(MusicPiece, PIECE_FIELDS);

static const SchemaField BOOK_FIELDS[] = {
    {FIELD(SoundBook, sounds, RECORD), .shape = SCHEMA_KEYED, .record = &SOUND_SCHEMA, DEFAULT({}),
     .help = "Sounds by name. One that is named for a happening plays with it."},
    {FIELD(SoundBook, music, RECORD), .shape = SCHEMA_KEYED, .record = &PIECE_SCHEMA, DEFAULT({}),
     .help = "Pieces of music by name."},
    {FIELD(SoundBook, events, VALUE), DEFAULT({}),
     OUTLINE(REFERENCE, .shape = SCHEMA_KEYED, .refers = "sounds and pieces"),
     .help = "The sound or the piece that each happening plays, or \"\" for silence."},
    {FIELD(SoundBook, earshot, NUMBER), WITHIN(0.1, 1e6), DEFAULT(40),
     .help = "How far sounds carry, in the map's units."},
    {FIELD(SoundBook, banks, VALUE), DEFAULT([]),
     .help = "FMOD banks, which are kept but not played."},
};
const Schema SOUND_BOOK_SCHEMA = SCHEMA_OF(SoundBook, BOOK_FIELDS);
