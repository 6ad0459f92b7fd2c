// Vectors of LANES numbers, for files named *_kernel.c; simd.h says how those are built and called.
// Every operation here is exact or correctly rounded, so all widths and hosts agree to the bit.
#pragma once

#include "base/simd.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#if defined(__SSE2__)
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

#if LANES == 16
#define KERNEL(name) name##_16
#elif LANES == 8
#define KERNEL(name) name##_8
#else
#define KERNEL(name) name##_4
#endif

#if LANES == 16 && defined(__AVX512F__)
#define X86(operation) _mm512_##operation
#elif LANES == 8 && defined(__AVX2__)
#define X86(operation) _mm256_##operation
#elif LANES == 4 && defined(__SSE2__)
#define X86(operation) _mm_##operation
#endif

typedef float Floats __attribute__((vector_size(LANES * 4)));
typedef int32_t Ints __attribute__((vector_size(LANES * 4))); // also masks: all ones, or zero
typedef uint32_t Uints __attribute__((vector_size(LANES * 4)));
typedef uint16_t Shorts __attribute__((vector_size(LANES * 2)));

// The vector that starts at an array's item, to read or to assign. It need not be aligned.
#define LANES_AT(Type, item) (((struct __attribute__((packed, may_alias)) { Type v; } *)&(item))->v)
#define FLOATS_AT(item) LANES_AT(Floats, item)

static inline Floats floats_all(float x) {
    return x - (Floats){0};
}

static inline Floats floats_of(Ints x) {
    return __builtin_convertvector(x, Floats);
}

// Rounds toward zero.
static inline Ints ints_of(Floats x) {
#ifdef __wasm_simd128__ // where Clang would check and convert each lane by itself
    return (Ints)wasm_i32x4_trunc_sat_f32x4((v128_t)x);
#else
    return __builtin_convertvector(x, Ints);
#endif
}

static inline Ints ints_pick(Ints mask, Ints yes, Ints no) {
    return (mask & yes) | (~mask & no);
}

static inline bool ints_any(Ints mask) {
#if LANES < 16 && defined(X86)
    return X86(movemask_ps)((Floats)mask) != 0;
#elif defined(__wasm_simd128__)
    return wasm_v128_any_true((v128_t)mask);
#else
    int32_t any = 0;
    for (int lane = 0; lane < LANES; lane++)
        any |= mask[lane];
    return any != 0;
#endif
}

// Zero outside the mask.
static inline Floats floats_where(Ints mask, Floats x) {
    return (Floats)(mask & (Ints)x);
}

static inline Floats floats_abs(Floats x) {
    return (Floats)((Ints)x & INT32_MAX);
}

static inline Floats floats_min(Floats a, Floats b) {
#ifdef X86
    return X86(min_ps)(a, b);
#elif defined(__wasm_simd128__)
    return (Floats)wasm_f32x4_pmin((v128_t)b, (v128_t)a);
#else
    return (Floats)ints_pick(a < b, (Ints)a, (Ints)b);
#endif
}

static inline Floats floats_max(Floats a, Floats b) {
#ifdef X86
    return X86(max_ps)(a, b);
#elif defined(__wasm_simd128__)
    return (Floats)wasm_f32x4_pmax((v128_t)b, (v128_t)a);
#else
    return (Floats)ints_pick(a > b, (Ints)a, (Ints)b);
#endif
}

static inline Floats floats_sqrt(Floats x) {
#ifdef X86
    return X86(sqrt_ps)(x);
#elif defined(__wasm_simd128__)
    return (Floats)wasm_f32x4_sqrt((v128_t)x);
#else
    for (int lane = 0; lane < LANES; lane++)
        x[lane] = __builtin_sqrtf(x[lane]);
    return x;
#endif
}

static inline Floats floats_clamp(Floats x, float low, float high) {
    return floats_min(floats_max(x, floats_all(low)), floats_all(high));
}

static inline Floats floats_lerp(Floats from, Floats to, Floats t) {
    return from + (to - from) * t;
}

// The number of the lowest bit that is set; any number if none is.
static inline int lowest_bit(uint64_t bits) {
#if defined(__BMI__)
    return (int)_tzcnt_u64(bits);
#else
    return __builtin_ctzll(bits | UINT64_C(1) << 63);
#endif
}

// Bit i is set if numbers[i] is negative, for 32 numbers.
static inline uint32_t sign_bits(const int16_t *numbers) {
    uint32_t bits = 0;
#if defined(__AVX2__)
    const __m256i_u *in = (const __m256i_u *)numbers;
    bits = (uint32_t)_mm256_movemask_epi8(
        _mm256_permute4x64_epi64(_mm256_packs_epi16(in[0], in[1]), 0xD8));
#elif defined(__SSE2__)
    const __m128i_u *in = (const __m128i_u *)numbers;
    for (int i = 0; i < 4; i += 2)
        bits |= (uint32_t)_mm_movemask_epi8(_mm_packs_epi16(in[i], in[i + 1])) << (i * 8);
#elif defined(__wasm_simd128__)
    for (int i = 0; i < 32; i += 8)
        bits |= (uint32_t)wasm_i16x8_bitmask(wasm_v128_load(numbers + i)) << i;
#else
    for (int i = 0; i < 32; i++)
        bits |= (uint32_t)(numbers[i] < 0) << i;
#endif
    return bits;
}
