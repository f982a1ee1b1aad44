#include "core/models/sbm/scatter.h"

#include <algorithm>
#include <cmath>

namespace netgof::sbm {
namespace {

// Lays one Poisson process along all dyads; a dyad that it hits is a tie.
struct Walk {
  // Receivers fall in weight, so the next one's rate bounds all the rest, and
  // hits are thinned to the true rate (Miller and Hagberg 2011).
  void along(Node i, NodeRange receivers, double rate) {
    const Node* next = receivers.begin();
    while (next != receivers.end()) {
      const double bound = weights != nullptr ? rate * weights[*next] : rate;
      const auto left = static_cast<double>(receivers.end() - next);
      if (!(bound > 0)) return;
      if (wait >= bound * left) {
        wait -= bound * left;
        return;
      }
      const auto skip = static_cast<Node>(std::min(wait / bound, left - 1));
      const Node j = next[skip];
      const bool hit =
          weights == nullptr || wait - skip * bound < rate * weights[j];
      if (hit && j != i) ties.add(i, j);
      next += skip + 1;
      wait = rng.exponential();
    }
  }

  Rng& rng;
  Dyads& ties;
  const float* weights;
  double wait;
};

}  // namespace

double rate_of(double chance) {
  constexpr double kCertain = 1000;
  return chance < 1 ? -std::log1p(-chance) : kCertain;
}

void Scatter::group(const Source& source) {
  for (auto& block : members_) block.clear();
  for (Node i = 0; i < n_; ++i) members_[source.labels[i]].push_back(i);
  if (source.receiver == nullptr) return;
  for (auto& block : members_) {
    std::stable_sort(block.begin(), block.end(), [&](Node i, Node j) {
      return source.receiver[i] > source.receiver[j];
    });
  }
}

void Scatter::operator()(const Source& source, Rng& rng, Dyads& ties) {
  group(source);
  ties.clear();
  Walk walk{rng, ties, source.receiver, rng.exponential()};
  const std::size_t k = members_.size();
  for (std::size_t r = 0; r < k; ++r) {
    for (std::size_t a = 0; a < members_[r].size(); ++a) {
      const Node i = members_[r][a];
      const double sender = source.sender != nullptr ? source.sender[i] : 1;
      for (std::size_t l = source.ordered ? 0 : r; l < k; ++l) {
        const Node* block = members_[l].data();
        const std::size_t first = !source.ordered && l == r ? a + 1 : 0;
        walk.along(i, {block + first, block + members_[l].size()},
                   sender * source.rates[r + k * l]);
      }
    }
  }
}

}  // namespace netgof::sbm
