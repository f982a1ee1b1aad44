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
  const int k = state.k;
  std::vector<Cell> node(k);
  std::vector<double> weights(k);
  Node i = state.rng.below(state.n);
  for (Node turn = 0; turn < count; ++turn, i = i + 1 < state.n ? i + 1 : 0) {
    state.poll(turn);
    const int own = state.labels[i];
    for (int l = 0; l < k; ++l) node[l] = state.tallies.cell(i, l, l == own);
    state.table.remove(own, node.data());
    for (int r = 0; r < k; ++r) {
      weights[r] = state.table.try_add(r, node.data());
    }
    exponentiate(weights);
    const int block = state.rng.categorical(weights.data(), k);
    state.table.add(block, node.data());
    state.move(i, block);
  }
}

}  // namespace netgof::sbm
