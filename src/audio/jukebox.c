#include "audio/jukebox.h"

// Together the buffers outlast the slowest frame.
enum { BUFFER_FRAMES = CLIP_RATE / 10, MOST_FILLED_AT_ONCE = 3 };
#define FADE_SECONDS 2.0

Jukebox jukebox_create(uint64_t seed) {
    Jukebox jukebox = {.seed = seed};
    alGenSources(1, &jukebox.source);
    alGenBuffers(JUKEBOX_BUFFERS, jukebox.buffers);
    return jukebox;
}

void jukebox_stop(Jukebox *jukebox) {
    alSourceStop(jukebox->source);
    alSourcei(jukebox->source, AL_BUFFER, 0);
    band_destroy(jukebox->band);
    jukebox->band = NULL;
    jukebox->piece = NULL;
    jukebox->queued = 0;
}

void jukebox_free(Jukebox *jukebox) {
    jukebox_stop(jukebox);
    alDeleteSources(1, &jukebox->source);
    alDeleteBuffers(JUKEBOX_BUFFERS, jukebox->buffers);
}

// Does nothing until all its instruments are ready.
static void begin(Jukebox *jukebox, Shelf *shelf, const MusicPiece *piece) {
    const Clip *instruments[PIECE_MOST_PARTS];
    const Sound *sounds = shelf->book->sounds.items;
    bool ready = true;
    for (int i = 0; i < piece->parts.count; i++) {
        Take *take = shelf_ask(shelf, &sounds[piece->parts.items[i].sound], 0);
        ready &= take_is_ready(take);
        instruments[i] = &take->clip;
    }
    if (!ready)
        return;
    jukebox->band = band_create(piece, instruments, sounds, jukebox->seed++);
    jukebox->piece = piece;
    jukebox->fade = 1;
}

static void refill(Jukebox *jukebox) {
    ALint played = 0, state = 0;
    ALuint spent[JUKEBOX_BUFFERS];
    alGetSourcei(jukebox->source, AL_BUFFERS_PROCESSED, &played);
    alSourceUnqueueBuffers(jukebox->source, played, spent);
    jukebox->queued -= played;
    for (int i = 0; i < MOST_FILLED_AT_ONCE && jukebox->queued < JUKEBOX_BUFFERS; i++) {
        int16_t samples[2 * BUFFER_FRAMES];
        ALuint buffer = jukebox->buffers[jukebox->next];
        band_play(jukebox->band, samples, BUFFER_FRAMES);
        alBufferData(buffer, AL_FORMAT_STEREO16, samples, sizeof samples, CLIP_RATE);
        alSourceQueueBuffers(jukebox->source, 1, &buffer);
        jukebox->next = (jukebox->next + 1) % JUKEBOX_BUFFERS;
        jukebox->queued++;
    }
    alGetSourcei(jukebox->source, AL_SOURCE_STATE, &state);
    if (state != AL_PLAYING)
        alSourcePlay(jukebox->source);
}

void jukebox_update(Jukebox *jukebox, Shelf *shelf, const MusicPiece *wanted, double volume,
                    double seconds) {
    wanted = volume > 0 ? wanted : NULL;
    jukebox->fade = maths_approach(jukebox->fade, jukebox->piece == wanted, seconds / FADE_SECONDS);
    if (jukebox->piece && jukebox->piece != wanted && jukebox->fade == 0)
        jukebox_stop(jukebox);
    if (!jukebox->piece && wanted)
        begin(jukebox, shelf, wanted);
    if (!jukebox->piece)
        return;
    alSourcef(jukebox->source, AL_GAIN, (float)(volume * jukebox->fade * jukebox->fade));
    refill(jukebox);
}
