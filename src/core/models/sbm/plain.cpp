#include <cmath>

#include "core/models/sbm/family.h"

namespace netgof::sbm {
namespace {

// Independent ties. B and 1 - B are both kept, so that neither rounds to 0.
class Plain final : public Family {
 public:
  explicit Plain(State& state)
      : Family(state, std::size_t{2} * state.k * state.k) {}

  void sweep() override {
    if (state_.graph.directed()) {
      linear_sweep<4>(
          [](const Cell& cell) {
            return std::array{cell.out, cell.out_exposure - cell.out, cell.in,
                              cell.in_exposure - cell.in};
          },
          [&](int r, int l) {
            return std::array{log_at(kTie, r, l), log_at(kGap, r, l),
                              log_at(kTie, l, r), log_at(kGap, l, r)};
          });
    } else {
      linear_sweep<2>(
          [](const Cell& cell) {
            return std::array{cell.out, cell.out_exposure - cell.out};
          },
          [&](int r, int l) {
            return std::array{log_at(kTie, r, l), log_at(kGap, r, l)};
          });
    }
  }

  void update() override {
    for_cells([&](int r, int l, double ties, double dyads) {
      const double tie = state_.rng.gamma(state_.spec.a + ties);
      const double gap = state_.rng.gamma(state_.spec.b + (dyads - ties));
      set(kTie, r, l, tie / (tie + gap));
      set(kGap, r, l, gap / (tie + gap));
    });
  }

  void refresh() override { state_.rebuild(); }

  double log_lik() const override {
    double sum = 0;
    for_cells([&](int r, int l, double ties, double dyads) {
      sum += ties * log_at(kTie, r, l) + (dyads - ties) * log_at(kGap, r, l);
    });
    return sum;
  }

  void write(float* values) const override {
    for (std::size_t cell = 0; cell < index(kGap, 0, 0); ++cell) {
      values[cell] = static_cast<float>(parameters_[cell]);
    }
  }

 private:
  static constexpr int kTie = 0, kGap = 1;

  double log_at(int matrix, int r, int l) const {
    return std::log(at(matrix, r, l));
  }
};

}  // namespace

std::unique_ptr<Family> make_plain(State& state) {
  return std::make_unique<Plain>(state);
}

}  // namespace netgof::sbm
