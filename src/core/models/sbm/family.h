#ifndef NETGOF_CORE_MODELS_SBM_FAMILY_H_
#define NETGOF_CORE_MODELS_SBM_FAMILY_H_

#include <algorithm>
#include <array>
#include <limits>
#include <memory>
#include <vector>

#include "core/kernels/kernels.h"
#include "core/models/sbm/state.h"

namespace netgof::sbm {

// One chain's parameters and latent variables, for one kind of block model.
class Family {
 public:
  virtual ~Family() = default;

  // Gibbs updates of all labels, given the parameters.
  virtual void sweep() = 0;
  // Draws the block parameters given the labels, then all that is latent. It
  // must follow any move that integrates those parameters out.
  virtual void update() = 0;
  // Draws what is latent given the parameters, and rebuilds the state.
  virtual void refresh() = 0;
  virtual double log_lik() const = 0;
  // The fields of a draw.
  virtual void write(float* values) const = 0;

  // All are positive, and they are all that `refresh` needs.
  std::vector<double>& parameters() { return parameters_; }

 protected:
  Family(State& state, std::size_t parameters)
      : state_(state), parameters_(parameters, 1) {}

  // The parameters start with k x k column-major matrices.
  std::size_t index(int matrix, int r, int l) const {
    const auto k = static_cast<std::size_t>(state_.k);
    return (matrix * k + l) * k + r;
  }
  double& at(int matrix, int r, int l) {
    return parameters_[index(matrix, r, l)];
  }
  double at(int matrix, int r, int l) const {
    return parameters_[index(matrix, r, l)];
  }

  // Visits each pair of blocks that has a parameter of its own, with its count
  // of ties and its exposure.
  template <typename Visit>
  void for_cells(Visit visit) const {
    const bool directed = state_.graph.directed();
    for (int r = 0; r < state_.k; ++r) {
      for (int l = directed ? 0 : r; l < state_.k; ++l) {
        const Cell& cell = state_.table(r, l);
        const double share = !directed && l == r ? 0.5 : 1;
        visit(r, l, share * std::max(cell.out, 0.0),
              share * std::max(cell.out_exposure, 0.0));
      }
    }
  }
  // Sets [r, l], and [l, r] too if undirected.
  void set(int matrix, int r, int l, double value) {
    at(matrix, r, l) = positive(value);
    if (!state_.graph.directed()) at(matrix, l, r) = at(matrix, r, l);
  }
  static double positive(double value) {
    return std::max(value, std::numeric_limits<double>::min());
  }

  // A sweep for a log-likelihood that is linear in `kCount` counts of each
  // cell. `counts(cell)` gives them, and `logs(r, l)` their multipliers for a
  // node in block r.
  template <std::size_t kCount, typename Counts, typename Logs>
  void linear_sweep(Counts counts, Logs logs);

  State& state_;
  std::vector<double> parameters_;
};

template <std::size_t kCount, typename Counts, typename Logs>
void Family::linear_sweep(Counts counts, Logs logs) {
  const int k = state_.k;
  const std::size_t width = padded(k);
  std::vector<float> features(kCount * k);
  std::vector<float> weights(features.size() * width, 0);
  std::vector<float> base(width, -1e30F);
  const std::vector<double> shares = draw_log_shares(state_);
  for (int r = 0; r < k; ++r) {
    base[r] = static_cast<float>(shares[r]);
    for (int l = 0; l < k; ++l) {
      const std::array<double, kCount> values = logs(r, l);
      for (std::size_t f = 0; f < kCount; ++f) {
        weights[(l * kCount + f) * width + r] = static_cast<float>(values[f]);
      }
    }
  }
  const auto choose_block = kernels().choose_block;
  for (Node i = 0; i < state_.n; ++i) {
    state_.poll(i);
    const Tallies::Row row = state_.tallies.row(i, state_.labels[i]);
    for (int l = 0; l < k; ++l) {
      const auto values = counts(row.unit(l));
      for (std::size_t f = 0; f < kCount; ++f) {
        features[l * kCount + f] = static_cast<float>(values[f]);
      }
    }
    state_.move(i, choose_block(features.data(), static_cast<int>(kCount) * k,
                                weights.data(), base.data(), k,
                                static_cast<float>(state_.rng.uniform())));
  }
  state_.recount();
}

std::unique_ptr<Family> make_plain(State& state);
std::unique_ptr<Family> make_degree(State& state);
std::unique_ptr<Family> make_mutual(State& state);

}  // namespace netgof::sbm

#endif  // NETGOF_CORE_MODELS_SBM_FAMILY_H_
