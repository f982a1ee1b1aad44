#ifndef NETGOF_CORE_MODELS_MMSBM_SIMPLEXES_H_
#define NETGOF_CORE_MODELS_MMSBM_SIMPLEXES_H_

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/kernels/kernels.h"
#include "core/mcmc/random.h"

namespace netgof {

// Rows of Dirichlet shares, in coordinates that suit Hamiltonian dynamics.
//
// Shares are normalised gamma variables, each written |x|^power with a power of
// at least 1 / alpha. A share near 0 is then an ordinary point near x = 0,
// where on the log scale it would lie far down a long tail. The total of a row
// is independent of its shares, so it may have any prior: raising its shape by
// `radial` keeps it away from 0, where small moves would change shares a lot.
class Simplexes {
 public:
  Simplexes(std::size_t count, const std::vector<double>& alpha, float radial)
      : width_(padded(count)),
        radial_(radial),
        shares_(width_ * alpha.size()),
        totals_(width_) {
    for (const double a : alpha) {
      const double power = std::max(2.0, 1 / a);
      power_.push_back(static_cast<float>(power));
      shape_.push_back(static_cast<float>(power * a - 1));
    }
  }

  std::size_t width() const { return width_; }
  std::size_t size() const { return shares_.size(); }
  const float* column(std::size_t l) const { return &shares_[l * width_]; }

  // Computes the shares, and returns the log-density of x.
  double update(const float* x) {
    return kernels().simplex_shares(rows(), x, shares_.data(), totals_.data());
  }
  // See `Kernels::simplex_gradient`; call `update` first.
  void pull_back(const float* x, float weight, float* gradient) const {
    kernels().simplex_gradient(rows(), x, shares_.data(), totals_.data(),
                               weight, gradient);
  }
  // Gives a row other shares and keeps its total; call `update` first.
  void set(std::size_t row, const float* shares, float* x) {
    for (std::size_t l = 0; l < power_.size(); ++l) {
      shares_[l * width_ + row] = shares[l];
      float& coordinate = x[l * width_ + row];
      coordinate = std::copysign(
          std::pow(shares[l] * totals_[row], 1 / power_[l]), coordinate);
    }
  }
  // Sets every row to equal shares and a typical total.
  void level(float* x) const {
    const float part = (radial_ + 1) / static_cast<float>(power_.size());
    for (std::size_t l = 0; l < power_.size(); ++l) {
      std::fill_n(x + l * width_, width_, std::pow(part, 1 / power_[l]));
    }
  }

 private:
  SimplexRows rows() const {
    return {width_, static_cast<int>(power_.size()), power_.data(),
            shape_.data(), radial_};
  }

  std::size_t width_;
  float radial_;
  std::vector<float> power_, shape_, shares_, totals_;
};

}  // namespace netgof

#endif  // NETGOF_CORE_MODELS_MMSBM_SIMPLEXES_H_
