#include "audio/device.h"

#include <string.h>

ALCdevice *device_open(void) {
    return alcOpenDevice(NULL);
}

// A browser's OpenAL has no loopback.
ALCdevice *device_open_loopback(const ALCint **attributes) {
    *attributes = NULL;
    return NULL;
}

void device_record(ALCdevice *loopback, float *out, int frames) {
    (void)loopback;
    memset(out, 0, sizeof *out * 2 * (size_t)frames);
}
