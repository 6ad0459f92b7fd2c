#include "audio/ogg.h"

#include "base/maths.h"
#include "base/memory.h"

#include <limits.h>

#define STB_VORBIS_HEADER_ONLY
#include <stb/stb_vorbis.h>

// Cover art is kept among the comments, which the decoder reads into its memory.
enum { DECODER_MEMORY = 4 << 20 };

// The decoder lives in `scratch`, which bounds its memory. It needs no closing.
static stb_vorbis *open_decoder(Span bytes, Arena *scratch) {
    stb_vorbis_alloc memory = {arena_alloc(scratch, DECODER_MEMORY), DECODER_MEMORY};
    return stb_vorbis_open_memory((const uint8_t *)bytes.data, (int)bytes.size, NULL, &memory);
}

bool ogg_measure(Span bytes, Clip *clip) {
    Arena scratch = {0};
    stb_vorbis *ogg = open_decoder(bytes, &scratch);
    if (ogg) {
        stb_vorbis_info info = stb_vorbis_get_info(ogg);
        *clip = (Clip){.frames = (int)maths_min(stb_vorbis_stream_length_in_samples(ogg), INT_MAX),
                       .channels = info.channels,
                       .rate = (int)maths_min(info.sample_rate, INT_MAX)};
    }
    arena_free(&scratch);
    return ogg != NULL;
}

void ogg_decode(Span bytes, Clip *clip) {
    Arena scratch = {0};
    stb_vorbis_get_samples_short_interleaved(open_decoder(bytes, &scratch), clip->channels,
                                             clip->samples, clip->frames * clip->channels);
    arena_free(&scratch);
}
