// Makes a sound's samples, from its layers or its file. Any thread may call it.
#pragma once

#include "audio/book.h"
#include "audio/clip.h"

// The same sound and take always give the same clip. One made of layers is mono, begins and ends
// in silence or else loops without a seam, and peaks at SYNTH_PEAK.
Clip synth_make(const Sound *sound, int take);

#define SYNTH_PEAK 0.9
