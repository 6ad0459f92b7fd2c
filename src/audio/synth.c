#include "audio/synth.h"

#include "base/random.h"

#include <string.h>

// Glides and envelopes are worked out once in so many samples.
enum { BLOCK = 32, SEAM_FRAMES = CLIP_RATE / 20 };

#define USUAL_SECONDS 0.25
#define SHORTEST_EDGE_SECONDS 0.001
#define RELEASE_SECONDS 0.01
#define TAKE_SPREAD 0.07
#define ROOM_SECONDS 1.6
#define INAUDIBLE 0.002

// One sounding of a layer.
typedef struct Note {
    const SoundLayer *layer;
    int frames;
    bool steady; // it lasts a whole loop, and must end as it began
    double detune;
    uint32_t seed;
} Note;

// A state-variable filter, which stays stable while its cutoff moves.
typedef struct Filter {
    double a1, a2, a3, damping;
    double band_state, low_state;
} Filter;

static int frames_in(double seconds) {
    return (int)(seconds * CLIP_RATE);
}

static double glide(Numbers hertz, double t) {
    double at = t * (hertz.count - 1);
    int from = (int)at, to = int_min(from + 1, hertz.count - 1);
    return hertz.items[from] * pow(hertz.items[to] / hertz.items[from], at - from);
}

// In a loop, whatever repeats must do so a whole number of times.
static double fit_rate(const Note *note, double hertz) {
    double seconds = (double)note->frames / CLIP_RATE;
    return note->steady && hertz > 0 ? maths_max(round(hertz * seconds), 1) / seconds : hertz;
}

static double waver(const Note *note, Numbers pair, int frame) {
    return pair.items[1] > 0 ? sin(TAU * fit_rate(note, pair.items[0]) * frame / CLIP_RATE) : 0;
}

static double envelope(const Note *note, int frame) {
    const SoundLayer *layer = note->layer;
    double level = 1 - layer->tremolo.items[1] * (1 - waver(note, layer->tremolo, frame)) / 2;
    if (note->steady)
        return level;
    double now = (double)frame / CLIP_RATE, length = (double)note->frames / CLIP_RATE;
    double attack = maths_min(maths_max(layer->attack, SHORTEST_EDGE_SECONDS), length * 0.95);
    if (now < attack)
        return level * maths_smoothstep(0, attack, now);
    double t = maths_min((now - attack) / (length - attack), 1);
    double release = maths_min(maths_max(RELEASE_SECONDS, length * 0.15), length - attack);
    return level * exp(-layer->decay * t) * maths_smoothstep(0, release, length - now);
}

// From -1 to 1. It depends on the frame alone, so that a loop's noise comes round again.
static double white(uint32_t seed, int frame) {
    uint32_t bits = ((uint32_t)frame + seed) * 0x9e3779b1U;
    bits = (bits ^ bits >> 15) * 0x85ebca77U;
    bits = (bits ^ bits >> 13) * 0xc2b2ae3dU;
    return (double)(bits ^ bits >> 16) / INT32_MAX - 1;
}

// Within a thousandth of sin(TAU * turns), and several times as quick.
static double sine(double turns) {
    double x = 1 - 2 * (turns - floor(turns)), arch = 4 * x * (1 - fabs(x));
    return arch * (0.775 + 0.225 * fabs(arch));
}

// Its corner is rounded over one sample, or its overtones would fold back as whistles.
static double saw(double turns, double step) {
    double t = turns - floor(turns), level = 2 * t - 1;
    if (t < step)
        return level + (1 - t / step) * (1 - t / step);
    if (t > 1 - step)
        return level - (1 + (t - 1) / step) * (1 + (t - 1) / step);
    return level;
}

static double oscillate(const Note *note, double turns, double step, int frame) {
    switch (note->layer->wave) {
    case WAVE_SINE:
        return sine(turns);
    case WAVE_TRIANGLE:
        return 4 * fabs(turns - floor(turns) - 0.5) - 1;
    case WAVE_SAW:
        return saw(turns, step);
    case WAVE_SQUARE:
        return saw(turns, step) - saw(turns + 0.5, step);
    case WAVE_NOISE:
        return white(note->seed, frame);
    default:
        return white(note->seed, frame) > 1 - 2 * step ? 8 * white(~note->seed, frame) : 0;
    }
}

static void filter_tune(Filter *filter, double hertz, double resonance) {
    double g = tan(PI * maths_min(hertz / CLIP_RATE, 0.45));
    filter->damping = 1 / resonance;
    filter->a1 = 1 / (1 + g * (g + filter->damping));
    filter->a2 = g * filter->a1;
    filter->a3 = g * filter->a2;
}

static double filter_pass(Filter *filter, SoundFilter kind, double level) {
    double drive = level - filter->low_state;
    double band = filter->a1 * filter->band_state + filter->a2 * drive;
    double low = filter->low_state + filter->a2 * filter->band_state + filter->a3 * drive;
    filter->band_state = 2 * band - filter->band_state;
    filter->low_state = 2 * low - filter->low_state;
    if (kind == FILTER_HIGH_PASS)
        return level - filter->damping * band - low;
    return kind == FILTER_LOW_PASS ? low : band;
}

// A steady note runs on past its end, and that part fades in over its beginning.
static double seam_share(const Note *note, int frame, int seam) {
    if (frame < seam)
        return (double)frame / seam;
    return frame < note->frames ? 1 : 1 - (double)(frame - note->frames) / seam;
}

// Adds it to `out` from `start`, wrapping round at `size`.
static void add_note(const Note *note, float *out, int start, int size) {
    const SoundLayer *layer = note->layer;
    bool is_noise = layer->wave >= WAVE_NOISE;
    int seam = note->steady ? int_min(SEAM_FRAMES, note->frames) : 0, end = note->frames + seam;
    double turns = 0, ring_turns = 0, next = envelope(note, 0);
    Filter filter = {0};
    for (int first = 0, at = start % size; first < end; first += BLOCK) {
        int count = int_min(BLOCK, end - first);
        double t = (double)(first % note->frames) / note->frames, level = next, gain = layer->gain;
        double bend = 1 + layer->vibrato.items[1] * waver(note, layer->vibrato, first);
        double hertz = glide(layer->pitch, t) * note->detune;
        hertz = layer->pitch.count == 1 ? fit_rate(note, hertz) : hertz;
        double step = maths_min(hertz * bend / CLIP_RATE, 0.49);
        double ring_step = fit_rate(note, hertz * layer->ring.items[0]) * bend / CLIP_RATE;
        next = envelope(note, first + count);
        if (layer->cutoff.count) {
            double cutoff = glide(layer->cutoff, t) * note->detune * (is_noise ? bend : 1);
            filter_tune(&filter, cutoff, layer->resonance);
            // A narrow band of noise is made about as loud as a tone, so that gains compare.
            if (is_noise && layer->filter != FILTER_HIGH_PASS)
                gain *= maths_max(sqrt(0.15 * CLIP_RATE / (cutoff * layer->resonance + 1)), 1);
        }
        for (int i = 0; i < count; i++, at = at + 1 == size ? 0 : at + 1) {
            int frame = first + i;
            double now = maths_lerp(level, next, (double)i / count);
            double ring = ring_step > 0 ? sine(ring_turns) * layer->ring.items[1] * now / TAU : 0;
            double value = oscillate(note, turns + ring, step,
                                     frame < note->frames ? frame : frame - note->frames);
            if (layer->cutoff.count)
                value = filter_pass(&filter, layer->filter, value);
            out[at] += (float)(value * now * gain * seam_share(note, frame, seam));
            turns += step;
            ring_turns += ring_step;
        }
    }
}

static int layer_frames(const Sound *sound, const SoundLayer *layer) {
    double usual = sound->loop > 0 ? sound->loop : USUAL_SECONDS;
    return int_max(frames_in(layer->length > 0 ? layer->length : usual), BLOCK);
}

static int layer_start(const SoundLayer *layer, int repetition) {
    return frames_in(layer->start + repetition * layer->repeat.items[1]);
}

static int dry_frames(const Sound *sound) {
    int frames = int_max(frames_in(sound->loop), BLOCK);
    if (sound->loop == 0)
        list_each (layer, sound->layers)
            frames = int_max(frames, layer_start(layer, (int)layer->repeat.items[0] - 1) +
                                         layer_frames(sound, layer));
    return frames;
}

static void add_layers(const Sound *sound, int take, float *out, int size) {
    Random random = {hash_bytes((uint64_t)take, sound->id, strlen(sound->id))};
    list_each (layer, sound->layers) {
        Note note = {layer, layer_frames(sound, layer), sound->loop > 0 && layer->length == 0, 1};
        if (take > 0)
            note.detune += random_between(&random, -TAKE_SPREAD, TAKE_SPREAD);
        for (int i = 0; i < (int)layer->repeat.items[0]; i++) {
            note.seed = (uint32_t)random_bits(&random);
            add_note(&note, out, layer_start(layer, i), size);
        }
    }
}

static double peak_of(const float *levels, int count) {
    double peak = 1e-9;
    for (int i = 0; i < count; i++)
        peak = maths_max(peak, fabsf(levels[i]));
    return peak;
}

static void distort(float *levels, int count, double drive) {
    double scale = drive / peak_of(levels, count);
    for (int i = 0; i < count; i++)
        levels[i] = (float)(levels[i] * scale / sqrt(1 + levels[i] * scale * levels[i] * scale));
}

// Each repeat is a little duller than the last.
static void feed_back(float *levels, int count, int delay, double share) {
    double dulled = 0;
    for (int i = delay; i < count; i++) {
        dulled += 0.45 * (levels[i - delay] - dulled);
        levels[i] += (float)(dulled * share);
    }
}

// Several echoes whose delays have no common beat, smeared together.
static void add_room(float *levels, int count, double room) {
    static const int DELAYS[] = {1117, 1361, 1583, 1789, 2053, 2333}, SMEARS[] = {223, 557, 89};
    float *wet = MEMORY_NEW(float, count), *line = MEMORY_NEW(float, count);
    double seconds = ROOM_SECONDS * (0.4 + 0.6 * room);
    EACH_OF (delay, &DELAYS[0], COUNT_OF(DELAYS)) {
        memcpy(line, levels, sizeof(float) * (size_t)count);
        feed_back(line, count, *delay, pow(INAUDIBLE / 4, *delay / (seconds * CLIP_RATE)));
        for (int i = 0; i < count; i++)
            wet[i] += line[i] - levels[i];
    }
    EACH_OF (delay, &SMEARS[0], COUNT_OF(SMEARS)) {
        for (int i = 0; i < count; i++) {
            float earlier = i >= *delay ? line[i - *delay] : 0;
            line[i] = wet[i] + earlier / 2;
            wet[i] = earlier - line[i] / 2;
        }
    }
    for (int i = 0; i < count; i++)
        levels[i] += (float)(wet[i] * room * 0.3);
    memory_free(wet);
    memory_free(line);
}

static int tail_frames(const Sound *sound) {
    double delay = sound->echo.items[0], share = sound->echo.items[1];
    double echoes = share > 0 ? delay * ceil(log(INAUDIBLE) / log(share)) : 0;
    return frames_in(maths_min(echoes, SOUND_LONGEST_SECONDS) + (sound->room > 0) * ROOM_SECONDS);
}

// Drops the silence at the end, and fades what is left there. Returns the new count.
static int trim(float *levels, int count) {
    double quiet = INAUDIBLE * peak_of(levels, count);
    while (count > BLOCK && fabsf(levels[count - 1]) < quiet)
        count--;
    for (int i = 0; i < BLOCK; i++)
        levels[count - 1 - i] *= (float)i / BLOCK;
    return count;
}

Clip synth_make(const Sound *sound, int take) {
    if (sound->bytes.data)
        return clip_decode(sound->bytes);
    int dry = dry_frames(sound), count = dry + tail_frames(sound);
    float *levels = MEMORY_NEW(float, count);
    add_layers(sound, take, levels, dry);
    if (sound->drive > 0)
        distort(levels, dry, sound->drive);
    if (frames_in(sound->echo.items[0]) > 0)
        feed_back(levels, count, frames_in(sound->echo.items[0]), sound->echo.items[1]);
    if (sound->room > 0)
        add_room(levels, count, sound->room);
    for (int i = dry; sound->loop > 0 && i < count; i++)
        levels[i % dry] += levels[i];
    count = sound->loop > 0 ? dry : trim(levels, count);

    Clip clip = {MEMORY_NEW(int16_t, count), count, 1, CLIP_RATE};
    double scale = SYNTH_PEAK / peak_of(levels, count);
    for (int i = 0; i < count; i++)
        clip.samples[i] = clip_sample(levels[i] * scale);
    memory_free(levels);
    return clip;
}
