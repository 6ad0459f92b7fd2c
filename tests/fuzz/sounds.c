// A WAV or Ogg file is probed and decoded. Ogg's pages are given the right checksums, as a file
// that was made to do harm would have.
#include "fuzz/readers.h"

#include "audio/clip.h"
#include "support/check.h"

enum { PAGE_HEADER = 27, SUM_AT = 22, POLYNOMIAL = 0x04c11db7, MOST_FRAMES = 1 << 20 };

static void sign_pages(uint8_t *page, size_t left) {
    while (left >= PAGE_HEADER && memcmp(page, "OggS", 4) == 0) {
        size_t segments = page[PAGE_HEADER - 1], size = PAGE_HEADER + segments;
        for (size_t i = PAGE_HEADER; i < PAGE_HEADER + segments && i < left; i++)
            size += page[i];
        if (size > left)
            return;
        uint32_t sum = 0;
        memset(page + SUM_AT, 0, sizeof sum);
        for (size_t i = 0; i < size; i++) {
            sum ^= (uint32_t)page[i] << 24;
            for (int bit = 0; bit < 8; bit++)
                sum = sum << 1 ^ (sum >> 31) * POLYNOMIAL;
        }
        memcpy(page + SUM_AT, &sum, sizeof sum);
        page += size;
        left -= size;
    }
}

static void read_sound(Span input) {
    Arena arena = {0};
    uint8_t *copy = arena_copy(&arena, input.data, input.size);
    sign_pages(copy, input.size);
    input.data = (const char *)copy;
    Clip clip;
    if (clip_probe(input, "a.ogg", &clip, &(Error){0}) && clip.frames <= MOST_FRAMES) {
        clip = clip_decode(input);
        clip_free(&clip);
    }
    arena_free(&arena);
}

static void sow_sounds(const char *folder) {
    static const char WAV[] =
        "RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x44\xAC\0\0\x88\x58\1\0\2\0\x10\0"
        "data\4\0\0\0\1\2\3\4";
    sow_bytes(folder, NULL, (Span){WAV, sizeof WAV - 1});
    sow_files(folder, "tests/data/*.ogg", false);
}

const Reader SOUNDS_READER = {"sounds", read_sound, sow_sounds};
