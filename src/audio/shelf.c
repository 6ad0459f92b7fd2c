#include "audio/shelf.h"

#include "audio/synth.h"

// Long files, and whatever comes after this much sound, are made only when they are asked for.
enum { MOST_BYTES_AHEAD = 256 << 10, MOST_SECONDS_AHEAD = 400 };

static int take_count(const Shelf *shelf) {
    return shelf->book->sounds.count * SOUND_MOST_TAKES;
}

Shelf shelf_create(const SoundBook *book, bool waits) {
    Shelf shelf = {book, waits};
    shelf.takes = MEMORY_NEW(Take, take_count(&shelf) + 1);
    shelf.last_started = MEMORY_NEW(double, book->sounds.count + 1);
    for (int i = 0; i < take_count(&shelf); i++) {
        shelf.takes[i].sound = &book->sounds.items[i / SOUND_MOST_TAKES];
        shelf.takes[i].number = i % SOUND_MOST_TAKES;
        shelf.last_started[i / SOUND_MOST_TAKES] = -INFINITY;
    }
    return shelf;
}

void shelf_free(Shelf *shelf) {
    if (!shelf->book)
        return;
    EACH_OF (take, shelf->takes, take_count(shelf)) {
        if (take->asked)
            job_wait(&take->job);
        if (take->buffer)
            alDeleteBuffers(1, &take->buffer);
        clip_free(&take->clip);
    }
    memory_free(shelf->takes);
    memory_free(shelf->last_started);
    *shelf = (Shelf){0};
}

static void make_take(Job *job) {
    Take *take = (Take *)job;
    take->clip = synth_make(take->sound, take->number);
}

void shelf_work_ahead(Shelf *shelf) {
    if (!shelf->book || shelf->waits)
        return;
    for (; shelf->ahead < take_count(shelf) && shelf->seconds_ahead < MOST_SECONDS_AHEAD;
         shelf->ahead++) {
        Take *take = &shelf->takes[shelf->ahead];
        if (take->number >= take->sound->takes || take->sound->bytes.size > MOST_BYTES_AHEAD)
            continue;
        if (!take->asked)
            job_submit(&take->job, make_take);
        take->asked = true;
        if (!take_is_ready(take))
            return;
        shelf->seconds_ahead += clip_seconds(&take->clip);
    }
}

Take *shelf_ask(Shelf *shelf, const Sound *sound, int number) {
    Take *take = &shelf->takes[(sound - shelf->book->sounds.items) * SOUND_MOST_TAKES + number];
    if (!take->asked)
        job_submit_first(&take->job, make_take);
    take->asked = true;
    if (shelf->waits)
        job_wait(&take->job);
    return take;
}

bool take_is_ready(const Take *take) {
    return job_is_done(&take->job);
}

ALuint take_buffer(Take *take) {
    const Clip *clip = &take->clip;
    if (!take->buffer) {
        alGenBuffers(1, &take->buffer);
        alBufferData(take->buffer, clip->channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16,
                     clip->samples, clip->frames * clip->channels * (int)sizeof(int16_t),
                     clip->rate);
    }
    return take->buffer;
}
