// Seeded hashing and random numbers, the same on every machine. Saves depend on these bits.
//
// C leaves the order of a call's arguments and of an initializer's items open, and compilers do
// differ: draw at most one random number in a statement.
#pragma once

#include "base/vec.h"

#include <stddef.h>
#include <stdint.h>

// Folds `word` into a running hash. Also derives one seed from another.
uint64_t hash_word(uint64_t hash, uint64_t word);
uint64_t hash_bytes(uint64_t hash, const void *data, size_t size);

// Start one as (Random){seed}.
typedef struct Random {
    uint64_t state;
} Random;

uint64_t random_bits(Random *random);
// From 0 up to, but not including, 1.
double random_unit(Random *random);
double random_between(Random *random, double low, double high);
double random_in(Random *random, Range range);
// Both ends included.
int random_int(Random *random, int low, int high);
bool random_chance(Random *random, double probability);
Vec3 random_direction(Random *random);
