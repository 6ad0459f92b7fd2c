// The clips of one book, which jobs make ahead of need or when they are first asked for. It needs
// a current OpenAL context, and the book must outlive it.
#pragma once

#include "audio/book.h"
#include "audio/clip.h"
#include "host/jobs.h"

#include <AL/al.h>

// One version of a sound.
typedef struct Take {
    Job job;
    const Sound *sound;
    int number;
    bool asked;
    Clip clip;
    ALuint buffer; // 0 until it is first played
} Take;

typedef struct Shelf {
    const SoundBook *book;
    bool waits;           // for what it is asked for, so that a recording comes out the same
    Take *takes;          // SOUND_MOST_TAKES for each sound
    double *last_started; // by sound, on the mixer's clock
    int ahead;            // the next take to make before it is asked for
    double seconds_ahead;
} Shelf;

Shelf shelf_create(const SoundBook *book, bool waits);
// Nothing may still be playing from it.
void shelf_free(Shelf *shelf);
// Keeps one job at a time making what has not been asked for yet.
void shelf_work_ahead(Shelf *shelf);
// Starts making it, if need be.
Take *shelf_ask(Shelf *shelf, const Sound *sound, int number);
bool take_is_ready(const Take *take);
// Of a take that is ready.
ALuint take_buffer(Take *take);
