#ifndef NETGOF_CORE_STATS_BITS_H_
#define NETGOF_CORE_STATS_BITS_H_

#include <cstddef>
#include <cstdint>

#include "core/kernels/kernels.h"

// Marks the code under `with_best_instructions()`, which must be inlined to be
// compiled for each kind of processor.
#define NETGOF_INLINED __attribute__((always_inline))

namespace netgof {

using Word = std::uint64_t;
constexpr std::size_t kWordBits = 64;

NETGOF_INLINED inline std::size_t count_bits(Word word) {
  return static_cast<std::size_t>(__builtin_popcountll(word));
}

#ifdef NETGOF_AVX2_TARGET
template <typename Work>
NETGOF_AVX2_TARGET void run_on_vector_path(const Work& work) {
  work();
}
#endif

// Runs `work` with hardware popcount and wide registers where they exist.
template <typename Work>
void with_best_instructions(const Work& work) {
#ifdef NETGOF_AVX2_TARGET
  if (vector_path()) return run_on_vector_path(work);
#endif
  work();
}

}  // namespace netgof

#endif  // NETGOF_CORE_STATS_BITS_H_
