#include "audio/clip.h"

#include "audio/ogg.h"
#include "base/maths.h"
#include "base/memory.h"

#include <limits.h>
#include <string.h>

enum { WAV_INTEGERS = 1, WAV_FLOATS = 3, WAV_EXTENSIBLE = 0xfffe };
enum { WAV_HEADER_SIZE = 12, WAV_TRUE_ENCODING_AT = 24 };
enum { OGG_HEADER_SIZE = 27, OGG_SUM_AT = 22, OGG_POLYNOMIAL = 0x04c11db7 };
enum { LOWEST_RATE = 4000, HIGHEST_RATE = 192000 };

typedef struct WavFormat {
    uint16_t encoding, channels;
    uint32_t rate, bytes_a_second;
    uint16_t frame_size, bits;
} WavFormat;

typedef struct Wav {
    WavFormat format;
    Span data;
} Wav;

static bool has_tag(Span bytes, size_t at, const char *tag) {
    return bytes.size >= at + 4 && memcmp(bytes.data + at, tag, 4) == 0;
}

static bool is_wav(Span bytes) {
    return has_tag(bytes, 0, "RIFF") && has_tag(bytes, 8, "WAVE");
}

static Wav wav_parse(Span bytes) {
    Wav wav = {0};
    Span tag, chunk;
    uint32_t size;
    span_take(&bytes, WAV_HEADER_SIZE, &chunk);
    while (span_take(&bytes, 4, &tag) && span_read(&bytes, &size, sizeof size)) {
        // A recorder that writes to a pipe cannot go back to fill in the size.
        span_take(&bytes, size < bytes.size ? size : bytes.size, &chunk);
        if (has_tag(tag, 0, "data"))
            wav.data = chunk;
        if (has_tag(tag, 0, "fmt ") && chunk.size >= sizeof wav.format) {
            memcpy(&wav.format, chunk.data, sizeof wav.format);
            if (wav.format.encoding == WAV_EXTENSIBLE && chunk.size >= WAV_TRUE_ENCODING_AT + 2)
                memcpy(&wav.format.encoding, chunk.data + WAV_TRUE_ENCODING_AT, 2);
        }
        span_take(&bytes, size % 2, &chunk);
    }
    return wav;
}

static bool wav_probe(Span bytes, const char *file, Clip *clip, Error *error) {
    Wav wav = wav_parse(bytes);
    WavFormat format = wav.format;
    if (!format.channels || !wav.data.data)
        return error_set(error, ERROR_SYNTAX, file, 0,
                         "is a WAV file that is damaged or cut short");
    bool whole = format.encoding == WAV_INTEGERS && format.bits % 8 == 0 && format.bits >= 8 &&
                 format.bits <= 32;
    bool real = format.encoding == WAV_FLOATS && (format.bits == 32 || format.bits == 64);
    if (!whole && !real)
        return error_set(error, ERROR_CONTENT, file, 0,
                         "is a compressed WAV file; save it as 16-bit PCM, or as Ogg Vorbis");
    *clip = (Clip){.frames = (int)(wav.data.size / format.channels / (format.bits / 8U)),
                   .channels = format.channels,
                   .rate = (int)maths_min(format.rate, INT_MAX)};
    return true;
}

static int16_t wav_sample(const char *at, WavFormat format) {
    if (format.encoding == WAV_FLOATS && format.bits == 32) {
        float level;
        memcpy(&level, at, sizeof level);
        return clip_sample(level);
    }
    if (format.encoding == WAV_FLOATS) {
        double level;
        memcpy(&level, at, sizeof level);
        return clip_sample(level);
    }
    if (format.bits == 8)
        return (int16_t)(((uint8_t)*at - 128) * 256);
    int16_t top;
    memcpy(&top, at + format.bits / 8 - sizeof top, sizeof top);
    return top;
}

// A decoder would skip a damaged page, or trust it, and the maker would not be told.
static bool ogg_is_intact(Span bytes) {
    uint32_t table[256];
    for (uint32_t i = 0; i < 256; i++) {
        table[i] = i << 24;
        for (int bit = 0; bit < 8; bit++)
            table[i] = table[i] << 1 ^ (table[i] >> 31) * OGG_POLYNOMIAL;
    }
    // A tagger's note may follow the last page.
    for (Span page; has_tag(bytes, 0, "OggS");) {
        const uint8_t *at = (const uint8_t *)bytes.data;
        size_t segments = bytes.size < OGG_HEADER_SIZE ? 0 : at[OGG_HEADER_SIZE - 1];
        size_t size = OGG_HEADER_SIZE + segments;
        for (size_t i = 0; i < segments && OGG_HEADER_SIZE + i < bytes.size; i++)
            size += at[OGG_HEADER_SIZE + i];
        if (!span_take(&bytes, size, &page))
            return false;
        uint32_t sum = 0;
        for (size_t i = 0; i < size; i++)
            sum = sum << 8 ^ table[sum >> 24 ^ (i - OGG_SUM_AT < sizeof sum ? 0 : at[i])];
        if (memcmp(&sum, at + OGG_SUM_AT, sizeof sum) != 0)
            return false;
    }
    return true;
}

static bool ogg_probe(Span bytes, const char *file, Clip *clip, Error *error) {
    return (ogg_is_intact(bytes) && ogg_measure(bytes, clip)) ||
           error_set(error, ERROR_SYNTAX, file, 0,
                     "is an Ogg file that is damaged, or that holds something other than "
                     "Vorbis, such as Opus");
}

bool clip_probe(Span bytes, const char *file, Clip *clip, Error *error) {
    if (!is_wav(bytes) && !has_tag(bytes, 0, "OggS"))
        return error_set(error, ERROR_SYNTAX, file, 0,
                         "is neither WAV nor Ogg Vorbis; convert it to one of them");
    if (!(is_wav(bytes) ? wav_probe : ogg_probe)(bytes, file, clip, error))
        return false;
    if (clip->channels > 2)
        return error_set(error, ERROR_CONTENT, file, 0,
                         "has %d channels, but must be mono or stereo", clip->channels);
    if (clip->rate < LOWEST_RATE || clip->rate > HIGHEST_RATE)
        return error_set(error, ERROR_CONTENT, file, 0,
                         "has %d samples a second, but must have from %d to %d", clip->rate,
                         LOWEST_RATE, HIGHEST_RATE);
    if (clip->frames == 0)
        return error_set(error, ERROR_CONTENT, file, 0, "holds no sound; it may be cut short");
    if (clip_seconds(clip) > CLIP_LONGEST_MINUTES * 60)
        return error_set(error, ERROR_LIMIT, file, 0, "is longer than the limit of %d minutes",
                         CLIP_LONGEST_MINUTES);
    return true;
}

Clip clip_decode(Span bytes) {
    Clip clip = {0};
    Error error;
    clip_probe(bytes, NULL, &clip, &error);
    int count = clip.frames * clip.channels;
    clip.samples = MEMORY_NEW(int16_t, count);
    if (is_wav(bytes)) {
        Wav wav = wav_parse(bytes);
        for (int i = 0; i < count; i++)
            clip.samples[i] = wav_sample(wav.data.data + i * (wav.format.bits / 8), wav.format);
    } else {
        ogg_decode(bytes, &clip);
    }
    return clip;
}

void clip_free(Clip *clip) {
    memory_free(clip->samples);
    *clip = (Clip){0};
}

int16_t clip_sample(double level) {
    return (int16_t)(maths_clamp(level, -1, 1) * INT16_MAX);
}
