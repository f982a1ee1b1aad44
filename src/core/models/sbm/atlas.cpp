#include "core/models/sbm/atlas.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace netgof::sbm {
namespace {

// New names for the blocks of one labelling, which make it agree with another
// on `shared` nodes.
struct Match {
  std::vector<int> names;
  Node shared = 0;
};

// Greedy, by overlap. Equal overlaps go by their first node, so the outcome
// does not depend on the names that `labels` came with.
Match match(const Labels& labels, const Labels& peak, int k) {
  std::vector<Node> overlaps(static_cast<std::size_t>(k) * k, 0);
  std::vector<int> cells;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const int cell = labels[i] * k + peak[i];
    if (overlaps[cell]++ == 0) cells.push_back(cell);
  }
  std::stable_sort(cells.begin(), cells.end(),
                   [&](int a, int b) { return overlaps[a] > overlaps[b]; });
  Match result{std::vector<int>(k, -1)};
  std::vector<bool> taken(k, false);
  for (const int cell : cells) {
    if (result.names[cell / k] >= 0 || taken[cell % k]) continue;
    result.names[cell / k] = cell % k;
    taken[cell % k] = true;
    result.shared += overlaps[cell];
  }
  int free = 0;
  for (const int cell : cells) {
    if (result.names[cell / k] >= 0) continue;
    while (taken[free]) ++free;
    result.names[cell / k] = free++;
  }
  return result;
}

Labels aligned(Labels labels, const Labels& peak, int k) {
  const std::vector<int> names = match(labels, peak, k).names;
  for (auto& label : labels) label = static_cast<std::uint8_t>(names[label]);
  return labels;
}

// Of the grouping, whatever the names: k! / (empty blocks)! labellings give it.
double log_posterior_unnamed(const Table& table) {
  int empty = 0;
  for (int r = 0; r < table.blocks(); ++r) empty += table.size(r) == 0 ? 1 : 0;
  return table.log_posterior() - log_gamma(empty + 1);
}

// A collapsed sweep from `peak`, steered to `target` unless that is null.
// Returns the log of the result's posterior over the chance of reaching it.
double descend(State& state, const Labels& peak, const Labels* target) {
  state.assign(peak);
  double log_chance = 0;
  collapsed_scan(state, 0, state.n, [&](Node i, std::vector<double>& weights) {
    const double sum = exponentiate(weights);
    const int block = target != nullptr
                          ? (*target)[i]
                          : state.rng.categorical(weights.data(), state.k);
    log_chance += std::log(weights[block] / sum);
    return block;
  });
  return log_posterior_unnamed(state.table) - log_chance;
}

}  // namespace

void climb(State& state) {
  constexpr int kSweeps = 3;
  for (int sweep = 0; sweep < kSweeps; ++sweep) {
    collapsed_scan(state, 0, state.n, [](Node, std::vector<double>& logs) {
      return static_cast<int>(std::max_element(logs.begin(), logs.end()) -
                              logs.begin());
    });
  }
}

void Atlas::add(const State& state) {
  constexpr std::size_t kMostPeaks = 32;
  for (const Peak& peak : peaks_) {
    if (match(state.labels, peak.labels, state.k).shared == state.n) return;
  }
  peaks_.push_back({state.labels, state.table.log_posterior()});
  if (peaks_.size() <= kMostPeaks) return;
  peaks_.erase(std::min_element(
      peaks_.begin(), peaks_.end(),
      [](const Peak& a, const Peak& b) { return a.height < b.height; }));
}

// The chance that each peak is taken as the origin of a jump from `labels`.
std::vector<double> Atlas::nearness(const Labels& labels, int k) const {
  std::vector<double> chances;
  chances.reserve(peaks_.size());
  for (const Peak& peak : peaks_) {
    chances.push_back(match(labels, peak.labels, k).shared);
  }
  const double sum = exponentiate(chances);
  for (double& chance : chances) chance /= sum;
  return chances;
}

// The move is between groupings. Each is named as its peak names it, and a
// proposal that comes out under other names is refused.
void Atlas::jump(State& state) const {
  const int k = state.k;
  const Labels before = state.labels;
  const std::vector<double> origins = nearness(before, k);
  const int from =
      state.rng.categorical(origins.data(), static_cast<int>(peaks_.size()));
  const int to = state.rng.below(peaks_.size());
  if (to == from && peaks_.size() > 1) return;
  const Labels named = aligned(before, peaks_[from].labels, k);
  double log_ratio =
      -descend(state, peaks_[from].labels, &named) - std::log(origins[from]);
  log_ratio += descend(state, peaks_[to].labels, nullptr);
  log_ratio += std::log(nearness(state.labels, k)[to]);
  if (state.labels != aligned(state.labels, peaks_[to].labels, k) ||
      !state.rng.accept(log_ratio)) {
    state.assign(before);
  }
}

}  // namespace netgof::sbm
