#include "audio/band.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS_A_BEAT = 4, STEPS_A_BAR = 16, ECHO_STEPS = 3, MOST_NOTES = 48 };
// A tune is two bars long and lasts two verses, so that the ear has time to learn it.
enum { TUNE_STEPS = 2 * STEPS_A_BAR, TUNE_VERSES = 2, TUNE_HIGHEST = 7 };

typedef struct Note {
    const Clip *clip;
    double at, speed; // in its frames
    double gains[2];
} Note;

struct Band {
    const MusicPiece *piece;
    const Clip *instruments[PIECE_MOST_PARTS];
    const Sound *sounds;
    uint64_t seed;
    Random random;
    int step, step_frames, until_step;
    Note notes[MOST_NOTES];
    int note_count;
    float (*echo)[2]; // a ring of ECHO_STEPS steps
    int echo_at;
};

Band *band_create(const MusicPiece *piece, const Clip *const *instruments, const Sound *sounds,
                  uint64_t seed) {
    Band *band = MEMORY_NEW(Band, 1);
    *band = (Band){.piece = piece,
                   .sounds = sounds,
                   .seed = seed,
                   .random = {seed},
                   .step_frames = (int)(CLIP_RATE * 60 / piece->tempo / STEPS_A_BEAT)};
    for (int i = 0; i < piece->parts.count; i++)
        band->instruments[i] = instruments[i];
    band->echo = memory_alloc(sizeof *band->echo * (size_t)(ECHO_STEPS * band->step_frames));
    return band;
}

void band_destroy(Band *band) {
    if (band)
        memory_free(band->echo);
    memory_free(band);
}

static char sign_at(const char *signs, int index) {
    return signs[(size_t)index % strlen(signs)];
}

// Degrees above the chord. The tune wanders by small moves, and is on the chord on each beat.
static int tune_degree(const Band *band, int part, int verse) {
    Random random = {
        hash_word(hash_word(band->seed, (uint64_t)part), (uint64_t)verse / TUNE_VERSES)};
    int degree = random_int(&random, 0, TUNE_HIGHEST);
    for (int i = 0; i <= band->step % TUNE_STEPS; i++) {
        degree = abs(degree + random_int(&random, -2, 2));
        degree = degree > TUNE_HIGHEST ? 2 * TUNE_HIGHEST - degree : degree;
    }
    if (band->step % STEPS_A_BEAT != 0)
        return degree;
    return degree > 5 ? band->piece->scale.count : degree - degree % 2;
}

static double semitones_of(const MusicPiece *piece, int chord, int degree) {
    int size = piece->scale.count, root = (chord - 1) % size;
    // The upper chords are taken from the octave below, to keep the parts from leaping.
    int octave = (root + degree) / size - (piece->scale.items[root] > 7);
    return piece->key + piece->scale.items[(root + degree) % size] + 12 * octave;
}

static void begin_step(Band *band) {
    const MusicPiece *piece = band->piece;
    int bar = band->step / STEPS_A_BAR, verse = bar / piece->chords.count;
    for (int i = 0; i < piece->parts.count && band->note_count < MOST_NOTES; i++) {
        const MusicPart *part = &piece->parts.items[i];
        char sign = sign_at(part->notes, band->step);
        if (sign == '.' || sign_at(part->verses, verse) == '.' ||
            !random_chance(&band->random, part->chance))
            continue;
        double semitones = 12 * part->octave;
        if (sign != 'x')
            semitones += semitones_of(piece, piece->chords.items[bar % piece->chords.count],
                                      sign == '?' ? tune_degree(band, i, verse) : sign - '1');
        double gain = piece->gain * part->gain * band->sounds[part->sound].gain *
                      random_between(&band->random, 0.8, 1) / INT16_MAX;
        const Clip *clip = band->instruments[i];
        band->notes[band->note_count++] =
            (Note){.clip = clip,
                   .speed = exp2(semitones / 12) * clip->rate / CLIP_RATE,
                   .gains = {gain * sqrt((1 - part->pan) / 2), gain * sqrt((1 + part->pan) / 2)}};
    }
    band->step++;
    band->until_step = band->step_frames;
}

static void mix_notes(Band *band, double mix[2]) {
    for (int i = band->note_count - 1; i >= 0; i--) {
        Note *note = &band->notes[i];
        if (note->at + 1 >= note->clip->frames) {
            *note = band->notes[--band->note_count];
            continue;
        }
        int frame = (int)note->at, channels = note->clip->channels;
        const int16_t *samples = note->clip->samples + frame * channels;
        double level = maths_lerp(samples[0], samples[channels], note->at - frame);
        mix[0] += level * note->gains[0];
        mix[1] += level * note->gains[1];
        note->at += note->speed;
    }
}

void band_play(Band *band, int16_t *out, int frames) {
    for (int i = 0; i < frames; i++, band->until_step--) {
        if (band->until_step == 0)
            begin_step(band);
        // An echo comes back on the other side.
        float *echo = band->echo[band->echo_at];
        double mix[2] = {echo[1] * band->piece->echo, echo[0] * band->piece->echo};
        mix_notes(band, mix);
        for (int side = 0; side < 2; side++) {
            echo[side] = (float)mix[side];
            out[2 * i + side] = clip_sample(mix[side] / sqrt(1 + mix[side] * mix[side]));
        }
        band->echo_at = (band->echo_at + 1) % (ECHO_STEPS * band->step_frames);
    }
}
