#include "core/models/sbm/state.h"

#include <algorithm>
#include <cmath>

namespace netgof::sbm {

double exponentiate(std::vector<double>& logs) {
  // A weight this far down is lost in the sum's rounding.
  constexpr double kNegligible = -40;
  const double top = *std::max_element(logs.begin(), logs.end());
  double sum = 0;
  for (double& value : logs) {
    sum += value = value - top < kNegligible ? 0 : std::exp(value - top);
  }
  return sum;
}

std::vector<double> draw_log_shares(State& state) {
  std::vector<double> logs(state.k, 0);
  if (std::isinf(state.spec.alpha)) return logs;
  for (int r = 0; r < state.k; ++r) {
    logs[r] = std::log(state.rng.gamma(state.spec.alpha + state.table.size(r)));
  }
  return logs;
}

void collapsed_sweep(State& state, Node count) {
  collapsed_scan(state, state.rng.below(state.n), count,
                 [&](Node, std::vector<double>& weights) {
                   exponentiate(weights);
                   return state.rng.categorical(weights.data(), state.k);
                 });
}

}  // namespace netgof::sbm
