#ifndef NETGOF_CORE_KERNELS_KERNELS_H_
#define NETGOF_CORE_KERNELS_KERNELS_H_

#include <cstddef>
#include <cstdint>
#include <vector>

// Defined where a function can be compiled for AVX2 and chosen at run time.
// MinGW misaligns the stack for AVX.
#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32)
#define NETGOF_AVX2_TARGET __attribute__((target("avx2,fma,popcnt")))
#endif

namespace netgof {

// Unless a kernel says otherwise, its arrays have a padded length.
constexpr std::size_t padded(std::size_t size) { return (size + 7) / 8 * 8; }

// The data of a run of pairs, a byte each. Without the `back` arrays, a pair's
// dyads share their odds and the bytes count both of them.
struct PairBytes {
  const std::uint8_t* ties;
  const std::uint8_t* seen;
  const std::uint8_t* ties_back;
  const std::uint8_t* seen_back;
};

// The LSM's terms. Node arrays have `padded(n)` entries a column.
template <typename Number>
struct LatentTerms {
  Number* coef;  // the intercept first
  Number* mutual;
  Number* z;
  Number* sender;    // null without degree effects
  Number* receiver;  // `sender` again if undirected
};

// All pairs, in rounds: round s pairs node i with node (i + s + 1) mod n, in
// place s * padded(n) + i. Both ends are then runs of consecutive nodes.
struct LatentRounds {
  std::size_t n;
  int d;
  PairBytes pairs;
  std::vector<const float*> covariates;
  std::vector<const float*> covariates_back;  // used with `pairs.ties_back`
};

// One node's pairs, with all terms but the distance summed into offsets.
struct LatentRow {
  std::size_t width;
  int d;
  PairBytes pairs;
  const float* z;
  const float* offset;
  const float* offset_back;
  float mutual;
};

// One node's dyads with the first `count` nodes, where the probability of a
// tie is the inner product of `own` and the other node's row in `others`.
struct MixedRow {
  std::size_t count;
  std::size_t width;  // of a column of `others`
  int k;
  const std::uint8_t* ties;
  const std::uint8_t* seen;
  const float* own;  // k numbers
  const float* others;
};

// Points on a simplex, a row each, from free coordinates: a share is
// |x|^power over its row's total. The prior's log-density, for each row, is
//   sum(shape * log|x|) + radial * log(total) - total.
struct SimplexRows {
  std::size_t width;  // of a column
  int k;
  const float* power;  // k numbers
  const float* shape;  // k numbers
  float radial;
};

// The hot loops, in single precision with long sums in double.
struct Kernels {
  // Any length.
  double (*dot)(const float* x, const float* y, std::size_t count);
  // y += a * x
  void (*add_scaled)(float a, const float* x, float* y, std::size_t count);
  // y += a * w * x
  void (*add_product)(float a, const float* w, const float* x, float* y,
                      std::size_t count);
  // In place. `exp` holds its argument between -35 and 30.
  void (*exp)(float* x, std::size_t count);
  void (*log)(float* x, std::size_t count);

  // Draws a block r < k with log-weight
  //   base[r] + sum over f of features[f] * weights[f * padded(k) + r],
  // given a uniform number. `base` is padded with -1e30 and `weights` with 0.
  int (*choose_block)(const float* features, int count, const float* weights,
                      const float* base, int k, float uniform);

  // Writes the gradient of the LSM's log-likelihood; returns the
  // log-likelihood if `valued`, else 0.
  double (*latent_gradient)(const LatentRounds& rounds,
                            const LatentTerms<const float>& terms, bool valued,
                            const LatentTerms<float>& gradient,
                            std::vector<float>& scratch);
  // The log-likelihood of a row if its node stood at `point`.
  double (*latent_row)(const LatentRow& row, const float* point);
  // Turns offsets and squared distances into probabilities, in place.
  // `backward` and `both` are both null or both given.
  void (*latent_chances)(const float* squares, float mutual, float* forward,
                         float* backward, float* both, std::size_t count);

  // Writes the gradient in `own`, and adds that in `others`.
  double (*mixed_gradient)(const MixedRow& row, bool valued, float* own,
                           float* others);
  double (*mixed_row)(const MixedRow& row);
  // Writes the shares and totals; returns the prior's log-density.
  double (*simplex_shares)(const SimplexRows& rows, const float* x,
                           float* shares, float* totals);
  // Turns a gradient in the shares into the gradient in x of `weight` times
  // that function plus the prior's log-density.
  void (*simplex_gradient)(const SimplexRows& rows, const float* x,
                           const float* shares, const float* totals,
                           float weight, float* gradient);
};

// Whether the AVX2 kernels are in use. They are wherever the CPU has them.
bool vector_path();
// For tests and benchmarks, between jobs.
void allow_vector_path(bool allow);
const Kernels& kernels();

}  // namespace netgof

#endif  // NETGOF_CORE_KERNELS_KERNELS_H_
