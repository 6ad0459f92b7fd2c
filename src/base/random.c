#include "base/random.h"

#include <string.h>

// The generator and its constants are SplitMix64 (Steele, Lea and Flood, 2014).
static const uint64_t GOLDEN = 0x9E3779B97F4A7C15U;

static uint64_t scramble(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

uint64_t hash_word(uint64_t hash, uint64_t word) {
    return scramble(hash * GOLDEN + word + GOLDEN);
}

uint64_t hash_bytes(uint64_t hash, const void *data, size_t size) {
    const char *bytes = data;
    uint64_t word;
    hash = hash_word(hash, size);
    for (; size >= sizeof word; bytes += sizeof word, size -= sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash = (hash << 23 | hash >> 41) + scramble(word + GOLDEN);
        hash *= GOLDEN;
    }
    word = 0;
    if (size)
        memcpy(&word, bytes, size);
    return hash_word(hash, word);
}

uint64_t random_bits(Random *random) {
    random->state += GOLDEN;
    return scramble(random->state);
}

double random_unit(Random *random) {
    return (double)(random_bits(random) >> 11) * 0x1p-53;
}

double random_between(Random *random, double low, double high) {
    return maths_lerp(low, high, random_unit(random));
}

double random_in(Random *random, Range range) {
    return random_between(random, range.low, range.high);
}

int random_int(Random *random, int low, int high) {
    return (int)(low + (int64_t)(random_bits(random) % (uint64_t)((int64_t)high - low + 1)));
}

bool random_chance(Random *random, double probability) {
    return random_unit(random) < probability;
}

Vec3 random_direction(Random *random) {
    double y = random_between(random, -1, 1);
    double longitude = random_between(random, 0, TAU);
    double ring = sqrt(1 - y * y);
    return vec3(ring * maths_cos(longitude), y, ring * maths_sin(longitude));
}
