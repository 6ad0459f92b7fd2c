#include "audio/device.h"

#include "audio/clip.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>
#include <fcntl.h>
#include <unistd.h>

ALCdevice *device_open(void) {
    // With no sound card, each system that OpenAL tries complains to standard error at length.
    int kept = dup(STDERR_FILENO), nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    ALCdevice *device = alcOpenDevice(NULL);
    dup2(kept, STDERR_FILENO);
    close(kept);
    close(nowhere);
    return device;
}

ALCdevice *device_open_loopback(const ALCint **attributes) {
    static const ALCint FORMAT[] = {ALC_FORMAT_CHANNELS_SOFT,
                                    ALC_STEREO_SOFT,
                                    ALC_FORMAT_TYPE_SOFT,
                                    ALC_FLOAT_SOFT,
                                    ALC_FREQUENCY,
                                    CLIP_RATE,
                                    0};
    *attributes = FORMAT;
    return alcLoopbackOpenDeviceSOFT(NULL);
}

void device_record(ALCdevice *loopback, float *out, int frames) {
    alcRenderSamplesSOFT(loopback, out, frames);
}
