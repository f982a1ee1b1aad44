// Compiles the .inc files twice: for any CPU, and for AVX2. Each namespace
// first supplies what vector extensions cannot say portably or well.
// "Rough" results have at least 11 good bits.
#include "core/kernels/kernels.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <cstring>
#include <type_traits>

#ifdef __SSE2__
#include <immintrin.h>
#endif

#define NETGOF_INLINE inline __attribute__((always_inline))

namespace netgof {
namespace {

namespace baseline {

using Floats = float __attribute__((vector_size(16)));
using Ints = std::int32_t __attribute__((vector_size(16)));

#ifdef __SSE2__
NETGOF_INLINE Floats rough_inverse_root(Floats x) { return _mm_rsqrt_ps(x); }
NETGOF_INLINE Floats rough_inverse(Floats x) { return _mm_rcp_ps(x); }
NETGOF_INLINE Floats lesser(Floats x, Floats y) { return _mm_min_ps(x, y); }
NETGOF_INLINE Floats greater(Floats x, Floats y) { return _mm_max_ps(x, y); }

NETGOF_INLINE Floats load(const std::uint8_t* bytes) {
  std::int32_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  const __m128i zero = _mm_setzero_si128();
  return _mm_cvtepi32_ps(_mm_unpacklo_epi16(
      _mm_unpacklo_epi8(_mm_cvtsi32_si128(word), zero), zero));
}
#else
NETGOF_INLINE Floats rough_inverse_root(Floats x) {
  return 1 / Floats{std::sqrt(x[0]), std::sqrt(x[1]), std::sqrt(x[2]),
                    std::sqrt(x[3])};
}
NETGOF_INLINE Floats rough_inverse(Floats x) { return 1 / x; }
NETGOF_INLINE Floats lesser(Floats x, Floats y) { return x < y ? x : y; }
NETGOF_INLINE Floats greater(Floats x, Floats y) { return x > y ? x : y; }

NETGOF_INLINE Floats load(const std::uint8_t* bytes) {
  return __builtin_convertvector(Ints{bytes[0], bytes[1], bytes[2], bytes[3]},
                                 Floats);
}
#endif

#include "core/kernels/all.inc"

}  // namespace baseline

#ifdef NETGOF_AVX2_TARGET
#ifdef __clang__
#pragma clang attribute push(NETGOF_AVX2_TARGET, apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,fma,popcnt")
#endif
namespace avx2 {

using Floats = float __attribute__((vector_size(32)));
using Ints = std::int32_t __attribute__((vector_size(32)));

NETGOF_INLINE Floats rough_inverse_root(Floats x) { return _mm256_rsqrt_ps(x); }
NETGOF_INLINE Floats rough_inverse(Floats x) { return _mm256_rcp_ps(x); }
NETGOF_INLINE Floats lesser(Floats x, Floats y) { return _mm256_min_ps(x, y); }
NETGOF_INLINE Floats greater(Floats x, Floats y) { return _mm256_max_ps(x, y); }

NETGOF_INLINE Floats load(const std::uint8_t* bytes) {
  return _mm256_cvtepi32_ps(_mm256_cvtepu8_epi32(
      _mm_loadl_epi64(reinterpret_cast<const __m128i*>(bytes))));
}

#include "core/kernels/all.inc"

}  // namespace avx2
#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif
#endif

const Kernels* best_kernels() {
#ifdef NETGOF_AVX2_TARGET
  __builtin_cpu_init();
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
      __builtin_cpu_supports("popcnt")) {
    return &avx2::kKernels;
  }
#endif
  return &baseline::kKernels;
}

std::atomic<const Kernels*> chosen{best_kernels()};

}  // namespace

const Kernels& kernels() { return *chosen.load(std::memory_order_relaxed); }

bool vector_path() { return &kernels() != &baseline::kKernels; }

void allow_vector_path(bool allow) {
  chosen = allow ? best_kernels() : &baseline::kKernels;
}

}  // namespace netgof
