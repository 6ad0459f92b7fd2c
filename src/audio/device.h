// Where sound comes out. Only this differs between hosts.
#pragma once

#include <AL/alc.h>
#include <stdint.h>

// The machine's own, or NULL if it has none. It prints nothing.
ALCdevice *device_open(void);
// One that plays only into device_record, or NULL if the host has no such thing. Its context must
// be created with `*attributes`.
ALCdevice *device_open_loopback(const ALCint **attributes);
// Mixes the next so many frames, in stereo at CLIP_RATE.
void device_record(ALCdevice *loopback, float *out, int frames);
