#include "audio/audio.h"

#include "audio/device.h"
#include "audio/jukebox.h"
#include "base/random.h"
#include "base/text.h"
#include "host/clock.h"

#define LOOP_EASE_SECONDS 0.07
#define LATEST_START_SECONDS 0.25
#define INAUDIBLE 0.002
// In earshots. What begins this near is the listener's own, and goes along with them.
#define ARMS_LENGTH 0.05
// The share of its reach at which a sound is half as loud.
#define HALF_LEVEL_SHARE 0.2

typedef struct Voice {
    ALuint source;
    Take *take; // NULL if it is free
    SoundCue cue;
    double asked_at, pitch;
    double level; // it eases toward a loop's strength
    bool playing, held, is_music;
} Voice;

struct Audio {
    ALCdevice *device;
    ALCcontext *context;
    Arena arena;
    Shelf stock, own;
    Voice voices[AUDIO_VOICES];
    Jukebox jukebox;
    const MusicPiece *wanted_piece;
    Pose ears;
    double now;
    Random random;
};

Audio *audio_open(AudioOutput output) {
    const ALCint *attributes = NULL;
    bool loopback = output == AUDIO_LOOPBACK;
    ALCdevice *device = loopback ? device_open_loopback(&attributes) : device_open();
    ALCcontext *context = device ? alcCreateContext(device, attributes) : NULL;
    if (!context) {
        if (device)
            alcCloseDevice(device);
        return NULL;
    }
    alcMakeContextCurrent(context);
    // Distance is worked out here, in doubles, and OpenAL is given only the direction.
    alDistanceModel(AL_NONE);
    Audio *audio = MEMORY_NEW(Audio, 1);
    audio->device = device;
    audio->context = context;
    audio->ears = POSE_IDENTITY;
    audio->random.state = loopback ? 1 : (uint64_t)(clock_seconds() * 1000);
    audio->stock = shelf_create(sound_book_stock(&audio->arena), loopback);
    audio->jukebox = jukebox_create(random_bits(&audio->random));
    EACH_OF (voice, &audio->voices[0], AUDIO_VOICES)
        alGenSources(1, &voice->source);
    return audio;
}

static void release(Voice *voice) {
    alSourceStop(voice->source);
    alSourcei(voice->source, AL_BUFFER, 0);
    *voice = (Voice){voice->source};
}

static bool is_on(const Shelf *shelf, const Take *take) {
    if (shelf->book)
        list_each (sound, shelf->book->sounds)
            if (take->sound == sound)
                return true;
    return false;
}

void audio_use_book(Audio *audio, const SoundBook *book) {
    if (book == audio->own.book)
        return;
    EACH_OF (voice, &audio->voices[0], AUDIO_VOICES)
        if (voice->take && !is_on(&audio->stock, voice->take))
            release(voice);
    jukebox_stop(&audio->jukebox);
    audio->wanted_piece = NULL;
    shelf_free(&audio->own);
    if (book)
        audio->own = shelf_create(book, audio->stock.waits);
}

void audio_close(Audio *audio) {
    if (!audio)
        return;
    audio_use_book(audio, NULL);
    EACH_OF (voice, &audio->voices[0], AUDIO_VOICES)
        alDeleteSources(1, &voice->source);
    jukebox_free(&audio->jukebox);
    shelf_free(&audio->stock);
    alcMakeContextCurrent(NULL);
    alcDestroyContext(audio->context);
    alcCloseDevice(audio->device);
    arena_free(&audio->arena);
    memory_free(audio);
}

void audio_listen(Audio *audio, Pose ears) {
    audio->ears = ears;
}

static double earshot(const Audio *audio) {
    return (audio->own.book ? audio->own.book : audio->stock.book)->earshot;
}

static double loudness(const Audio *audio, const Sound *sound, const SoundCue *cue, double level) {
    double distance = cue->placed ? vec3_distance(cue->position, audio->ears.position) : 0;
    double share = distance / (earshot(audio) * sound->reach);
    if (!(share < 1))
        return 0;
    return sound->gain * level * maths_smoothstep(1, 0.5, share) / (1 + share / HALF_LEVEL_SHARE);
}

// A free voice, or else the quietest of those that play once, if it is quieter than this.
static Voice *find_voice(Audio *audio, double needed) {
    Voice *quietest = NULL;
    EACH_OF (voice, &audio->voices[0], AUDIO_VOICES) {
        if (!voice->take)
            return voice;
        // The older a sound, the more it has died away.
        double heard = loudness(audio, voice->take->sound, &voice->cue, voice->level) /
                       (1 + 4 * (audio->now - voice->asked_at));
        if (voice->take->sound->loop == 0 && heard < needed) {
            needed = heard;
            quietest = voice;
        }
    }
    if (quietest)
        release(quietest);
    return quietest;
}

static bool keep_looping(Audio *audio, const Sound *sound, SoundCue cue) {
    EACH_OF (voice, &audio->voices[0], AUDIO_VOICES) {
        if (voice->take && voice->take->sound == sound && voice->cue.owner == cue.owner) {
            voice->cue = cue;
            voice->held = true;
            return true;
        }
    }
    return false;
}

static void start(Audio *audio, Shelf *shelf, const Sound *sound, SoundCue cue) {
    bool loops = sound->loop > 0;
    cue.strength = cue.for_loops && !loops ? 1 : maths_clamp(cue.strength, 0, 1);
    cue.placed &= vec3_distance(cue.position, audio->ears.position) > ARMS_LENGTH * earshot(audio);
    double heard = loudness(audio, sound, &cue, cue.strength);
    double *last_started = &shelf->last_started[sound - shelf->book->sounds.items];
    if (heard < INAUDIBLE ||
        (loops ? keep_looping(audio, sound, cue) : audio->now - *last_started < sound->gap))
        return;
    Voice *voice = find_voice(audio, heard);
    if (!voice)
        return;
    *last_started = voice->asked_at = audio->now;
    voice->take = shelf_ask(shelf, sound, random_int(&audio->random, 0, sound->takes - 1));
    voice->cue = cue;
    voice->pitch = 1 + random_between(&audio->random, -sound->vary, sound->vary);
    voice->level = loops ? 0 : cue.strength;
    voice->held = true;
    voice->is_music = text_equal(cue.name, "music");
}

void audio_cue(Audio *audio, SoundCue cue) {
    Shelf *shelf = &audio->own;
    const SoundBinding *bound =
        shelf->book ? sound_book_find(shelf->book, cue.name, cue.detail) : NULL;
    if (!bound) {
        shelf = &audio->stock;
        bound = sound_book_find(shelf->book, cue.name, cue.detail);
    }
    if (bound && bound->piece)
        audio->wanted_piece = bound->piece;
    else if (bound && bound->sound)
        start(audio, shelf, bound->sound, cue);
}

static bool has_ended(const Audio *audio, const Voice *voice) {
    if (voice->take->sound->loop > 0)
        return !voice->held && voice->level < INAUDIBLE;
    if (!voice->playing)
        return audio->now - voice->asked_at > LATEST_START_SECONDS;
    ALint state = 0;
    alGetSourcei(voice->source, AL_SOURCE_STATE, &state);
    return state != AL_PLAYING;
}

static void update_voice(Audio *audio, Voice *voice, Volumes volumes, double seconds) {
    const Sound *sound = voice->take->sound;
    double pitch = voice->pitch;
    if (sound->loop > 0) {
        double goal = voice->held && voice->playing ? voice->cue.strength : 0;
        voice->level = maths_lerp(goal, voice->level, exp(-seconds / LOOP_EASE_SECONDS));
        pitch *= maths_lerp(sound->bend.low, sound->bend.high, voice->level);
    }
    Vec3 way = vec3(0, 0, -1);
    if (voice->cue.placed)
        way = vec3_unit_or(pose_to_local(audio->ears, voice->cue.position), way);
    alSource3f(voice->source, AL_POSITION, (float)way.x, (float)way.y, (float)way.z);
    alSourcef(voice->source, AL_PITCH, (float)pitch);
    alSourcef(voice->source, AL_GAIN,
              (float)((voice->is_music ? volumes.music : volumes.effects) *
                      loudness(audio, sound, &voice->cue, voice->level)));
    if (!voice->playing && take_is_ready(voice->take)) {
        alSourcei(voice->source, AL_BUFFER, (ALint)take_buffer(voice->take));
        alSourcei(voice->source, AL_LOOPING, sound->loop > 0);
        alSourcePlay(voice->source);
        voice->playing = true;
    }
    voice->held = false;
}

void audio_update(Audio *audio, Volumes volumes, double seconds) {
    EACH_OF (voice, &audio->voices[0], AUDIO_VOICES) {
        if (voice->take && has_ended(audio, voice))
            release(voice);
        if (voice->take)
            update_voice(audio, voice, volumes, seconds);
    }
    jukebox_update(&audio->jukebox, &audio->own, audio->wanted_piece, volumes.music, seconds);
    audio->wanted_piece = NULL;
    audio->now += seconds;
    shelf_work_ahead(&audio->stock);
    shelf_work_ahead(&audio->own);
}

int audio_voices(const Audio *audio, const char *sound) {
    int count = 0;
    EACH_OF (voice, &audio->voices[0], AUDIO_VOICES)
        count += voice->playing && (!sound || text_equal(voice->take->sound->id, sound));
    return count;
}

void audio_record(Audio *audio, float *out, int frames) {
    device_record(audio->device, out, frames);
}
