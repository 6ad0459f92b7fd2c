// The host's decoder of Ogg Vorbis. On the desktop that is libvorbis, which withstands files that
// were made to do harm. Debian has none for WebAssembly, so there it is stb_vorbis, which does not,
// but which can reach nothing outside the game's own memory.
#pragma once

#include "audio/clip.h"

// Fills in all but the samples. False if it is not Vorbis.
bool ogg_measure(Span bytes, Clip *clip);
// Fills in as many samples as were measured, or fewer.
void ogg_decode(Span bytes, Clip *clip);
