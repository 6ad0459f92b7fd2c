#include "audio/ogg.h"

#include "base/maths.h"

#include <limits.h>
#include <stdio.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

// ov_clear closes it.
static bool open_decoder(Span bytes, OggVorbis_File *ogg) {
    FILE *stream = fmemopen((void *)bytes.data, bytes.size, "rb");
    if (stream && ov_open(stream, ogg, NULL, 0) == 0)
        return true;
    if (stream)
        fclose(stream);
    return false;
}

// Of streams that are chained in one file, only the first is heard, as in a browser.
bool ogg_measure(Span bytes, Clip *clip) {
    OggVorbis_File ogg;
    if (!open_decoder(bytes, &ogg))
        return false;
    const vorbis_info *info = ov_info(&ogg, 0);
    *clip = (Clip){.frames = (int)maths_clamp((double)ov_pcm_total(&ogg, 0), 0, INT_MAX),
                   .channels = info->channels,
                   .rate = (int)maths_min((double)info->rate, INT_MAX)};
    ov_clear(&ogg);
    return true;
}

void ogg_decode(Span bytes, Clip *clip) {
    enum { LITTLE_END_FIRST = 0, SIGNED = 1 };
    OggVorbis_File ogg;
    if (!open_decoder(bytes, &ogg))
        return;
    char *at = (char *)clip->samples,
         *end = (char *)(clip->samples + clip->frames * clip->channels);
    for (long got = 1; at < end && (got > 0 || got == OV_HOLE); at += got > 0 ? got : 0)
        got = ov_read(&ogg, at, (int)(end - at), LITTLE_END_FIRST, sizeof *clip->samples, SIGNED,
                      NULL);
    ov_clear(&ogg);
}
