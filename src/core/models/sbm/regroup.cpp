#include "core/models/sbm/regroup.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "core/graph/spectral.h"

namespace netgof::sbm {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

// A block can always be cut along its noise, for a gain of up to about a third
// of a nat a node. The search sees through that by charging each labelling
// this share of its entropy.
constexpr double kEntropyCharge = 0.7;

double size_reward(Node size) {
  return size == 0 ? 0 : kEntropyCharge * size * std::log(size);
}

// Side 1 has more ties than the members' mean.
Labels sides_by_degree(const Graph& graph, const std::vector<Node>& members) {
  const auto degree = [&](Node i) {
    return graph.out()[i].size() + graph.in()[i].size();
  };
  std::size_t total = 0;
  for (const Node i : members) total += degree(i);
  Labels sides;
  for (const Node i : members) {
    sides.push_back(degree(i) * members.size() > total ? 1 : 0);
  }
  return sides;
}

Graph subgraph(const Graph& graph, const std::vector<Node>& members) {
  const auto size = static_cast<Node>(members.size());
  std::vector<Node> place(graph.size(), -1);
  for (Node a = 0; a < size; ++a) place[members[a]] = a;
  Dyads ties;
  for (Node a = 0; a < size; ++a) {
    for (const Node j : graph.out()[members[a]]) {
      if (place[j] > (graph.directed() ? -1 : a)) ties.add(a, place[j]);
    }
  }
  return {size, graph.directed(), ties};
}

}  // namespace

Regrouper::Regrouper(State& state)
    : state_(state),
      merged_(state.table),
      proposal_(state.table),
      halves_(state.evidence, 2),
      node_(state.k) {}

// Mostly the blocks that take `spare` at least cost, but any can be chosen.
std::vector<double> Regrouper::host_chances(Table& table, int spare) const {
  constexpr double kUniformShare = 0.2;
  const int k = state_.k;
  std::vector<double> chances(k, -kInfinity);
  for (int r = 0; r < k; ++r) {
    if (r != spare) chances[r] = table.try_merge(spare, r);
  }
  const double sum = exponentiate(chances);
  for (double& chance : chances) {
    chance = (1 - kUniformShare) * chance / sum + kUniformShare / (k - 1);
  }
  chances[spare] = 0;
  return chances;
}

void Regrouper::view_merged(Merge merge) {
  merged_ = state_.table;
  merged_.merge(merge.spare, merge.host);
}

Regrouper::Split Regrouper::gather(Merge merge, int block) const {
  Split split{block, {}, {}};
  for (Node i = 0; i < state_.n; ++i) {
    const int own = state_.labels[i];
    if ((own == merge.spare ? merge.host : own) == block) {
      split.members.push_back(i);
    }
  }
  split.sides.resize(split.members.size());
  return split;
}

// The split that leads back to the current state, in a random order.
Regrouper::Split Regrouper::undo(Merge merge) {
  Split split = gather(merge, merge.host);
  state_.rng.shuffle(split.members);
  for (std::size_t a = 0; a < split.members.size(); ++a) {
    split.sides[a] = state_.labels[split.members[a]] == merge.spare ? 1 : 0;
  }
  return split;
}

// Empties the block in `merged_` and adds its members back one at a time, each
// on a side drawn given those before it, or else on the side that it has.
// Leaves the result in `proposal_`, and returns the log of its posterior over
// the chance of drawing it.
double Regrouper::allocate(Merge merge, Split& split, bool choose_sides) {
  const std::array<int, 2> blocks{split.block, merge.spare};
  proposal_ = merged_;
  proposal_.empty(split.block);
  halves_.clear();
  double log_weight = proposal_.log_posterior();
  for (std::size_t a = 0; a < split.members.size(); ++a) {
    state_.poll(a);
    const Node i = split.members[a];
    const Tallies::Row row = state_.tallies.row(i, state_.labels[i]);
    const Tallies::Row halves = halves_.row(i, -1);
    for (int l = 0; l < state_.k; ++l) node_[l] = row[l];
    node_[merge.host] = node_[merge.host] + node_[merge.spare];
    node_[blocks[0]] = halves[0];
    node_[blocks[1]] = halves[1];
    const double stay = proposal_.try_add(blocks[0], node_.data());
    const double leave = proposal_.try_add(blocks[1], node_.data());
    const double total = 1 + std::exp(-std::abs(stay - leave));
    log_weight += std::max(stay, leave) + std::log(total);
    if (choose_sides) {
      const bool likelier = state_.rng.uniform() * total < 1;
      split.sides[a] = likelier == (leave > stay) ? 1 : 0;
    }
    proposal_.add(blocks[split.sides[a]], node_.data());
    halves_.add(i, split.sides[a]);
  }
  return log_weight;
}

void Regrouper::apply(Merge merge) {
  for (Node i = 0; i < state_.n; ++i) {
    if (state_.labels[i] == merge.spare) state_.move(i, merge.host);
  }
}

void Regrouper::apply(const Split& split, int spare) {
  for (std::size_t a = 0; a < split.members.size(); ++a) {
    state_.move(split.members[a], split.sides[a] != 0 ? spare : split.block);
  }
}

// The reverse move has the same spare and passes through the same merged
// state, with the roles of the host and the split block exchanged.
void Regrouper::merge_split() {
  const int k = state_.k;
  Rng& rng = state_.rng;
  const int spare = rng.below(k);
  const std::vector<double> chances = host_chances(state_.table, spare);
  const Merge merge{spare, rng.categorical(chances.data(), k)};
  view_merged(merge);

  Split back = undo(merge);
  double log_ratio =
      -allocate(merge, back, false) - std::log(chances[merge.host]);
  Split split = gather(merge, (spare + 1 + rng.below(k - 1)) % k);
  rng.shuffle(split.members);
  log_ratio += allocate(merge, split, true);
  log_ratio += std::log(host_chances(proposal_, spare)[split.block]);
  if (!rng.accept(log_ratio)) return;
  if (split.block != merge.host) apply(merge);
  apply(split, spare);
  state_.table = proposal_;
}

double Regrouper::search_score(const Table& table) const {
  double score = table.log_posterior();
  for (int r = 0; r < state_.k; ++r) score += size_reward(table.size(r));
  return score;
}

// Sets the host that adds most to the search's score, and returns that gain.
double Regrouper::best_host(Merge& merge) {
  Table& table = state_.table;
  const Node size = table.size(merge.spare);
  double best = -kInfinity;
  for (int r = 0; r < state_.k; ++r) {
    if (r == merge.spare || (size > 0 && table.size(r) == 0)) continue;
    const double gain = table.try_merge(merge.spare, r) +
                        size_reward(size + table.size(r)) - size_reward(size) -
                        size_reward(table.size(r));
    if (gain > best) {
      best = gain;
      merge.host = r;
    }
  }
  return best;
}

// Makes the merges that gain, and returns the cheapest way to free a label.
Regrouper::Merge Regrouper::merge_alike() {
  Merge cheapest{0, 1};
  double best = -kInfinity;
  for (int spare = 0; spare < state_.k; ++spare) {
    state_.executor.advance(0);
    Merge merge{spare, (spare + 1) % state_.k};
    double gain = best_host(merge);
    if (gain > 0) {
      apply(merge);
      state_.table.merge(merge.spare, merge.host);
      gain = 0;
    }
    if (gain > best) {
      best = gain;
      cheapest = merge;
    }
  }
  return cheapest;
}

// Into communities, or into hubs and the rest. The gain is over `merged_`.
Regrouper::Split Regrouper::bisect(Merge merge, int block) {
  const auto rate = [&](Split& split) {
    allocate(merge, split, false);
    split.gain = search_score(proposal_) - search_score(merged_);
  };
  Split split = gather(merge, block);
  split.sides = spectral_labels(subgraph(state_.graph, split.members), 2,
                                state_.rng, state_.executor);
  rate(split);
  if (state_.spec.degree) return split;
  Split hubs{block, split.members,
             sides_by_degree(state_.graph, split.members)};
  rate(hubs);
  return hubs.gain > split.gain ? hubs : split;
}

// The best first.
std::vector<Regrouper::Split> Regrouper::bisect_all(Merge merge) {
  view_merged(merge);
  std::vector<Split> splits;
  for (int r = 0; r < state_.k; ++r) {
    if (merged_.size(r) > 1) splits.push_back(bisect(merge, r));
  }
  std::stable_sort(
      splits.begin(), splits.end(),
      [](const Split& a, const Split& b) { return a.gain > b.gain; });
  return splits;
}

// Makes the merge, and as many of the splits as there are free labels.
void Regrouper::spend(Merge merge, const std::vector<Split>& splits) {
  apply(merge);
  auto split = splits.begin();
  for (int r = 0; r < state_.k && split != splits.end(); ++r) {
    if (merged_.size(r) == 0) apply(*split++, r);
  }
  state_.recount();
}

bool Regrouper::improve() {
  constexpr double kLeastGain = 1;
  const Merge merge = merge_alike();
  std::vector<Split> splits = bisect_all(merge);
  short_of_labels_ =
      std::any_of(splits.begin(), splits.end(), [&](const Split& split) {
        return split.gain > kLeastGain &&
               (split.block != merge.host || state_.k == 2);
      });
  const double cost = search_score(state_.table) - search_score(merged_);
  while (!splits.empty() && splits.back().gain < cost + kLeastGain) {
    splits.pop_back();
  }
  if (!splits.empty()) spend(merge, splits);
  return !splits.empty();
}

bool Regrouper::fill() {
  for (int spare = 0; spare < state_.k; ++spare) {
    if (state_.table.size(spare) > 0) continue;
    const Merge merge{spare, (spare + 1) % state_.k};
    const std::vector<Split> splits = bisect_all(merge);
    spend(merge, splits);
    return state_.table.size(spare) > 0;
  }
  return false;
}

void Regrouper::shake() {
  const int k = state_.k;
  const int spare = state_.rng.below(k);
  Merge merge{spare, (spare + 1) % k};
  best_host(merge);
  view_merged(merge);
  spend(merge, {bisect(merge, (spare + 1 + state_.rng.below(k - 1)) % k)});
}

}  // namespace netgof::sbm
