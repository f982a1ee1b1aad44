#include "core/models/dense_predictor.h"

#include <algorithm>

namespace netgof {

void DensePredictor::predict_here(const Node* from, const Node* to,
                                  std::size_t count, bool both_ways) {
  predict_batch(from, to, count,
                {forward_.data(), both_ways ? backward_.data() : nullptr,
                 both_ways ? both_.data() : nullptr});
}

void DensePredictor::predict(const Node* from, const Node* to,
                             std::size_t count, Chances out) {
  for (std::size_t first = 0; first < count; first += kBatch) {
    const std::size_t size = std::min(kBatch, count - first);
    predict_here(from + first, to + first, size, directed_);
    std::copy_n(forward_.data(), size, out.forward + first);
    if (out.backward != nullptr) {
      std::copy_n(backward_.data(), size, out.backward + first);
    }
    if (out.both != nullptr) std::copy_n(both_.data(), size, out.both + first);
  }
}

void DensePredictor::simulate(Rng& rng, Dyads& ties) {
  ties.clear();
  std::size_t count = 0;
  for (Node i = 0; i < n_; ++i) {
    for (Node j = i + 1; j < n_; ++j) {
      from_[count] = i;
      to_[count] = j;
      if (++count < kBatch) continue;
      draw_ties(count, rng, ties);
      count = 0;
    }
  }
  draw_ties(count, rng, ties);
}

// One uniform number decides a pair: forward only, both, backward only or
// neither, in that order. Every dyad is written and only a tie moves the
// cursor, as a branch on a random outcome costs more than the writing.
void DensePredictor::draw_ties(std::size_t count, Rng& rng, Dyads& ties) {
  predict_here(from_.data(), to_.data(), count, directed_);
  std::array<Node, 2 * kBatch + 1> senders;
  std::array<Node, 2 * kBatch + 1> receivers;
  std::size_t found = 0;
  for (std::size_t t = 0; t < count; ++t) {
    const double uniform = rng.uniform();
    senders[found] = from_[t];
    receivers[found] = to_[t];
    found += static_cast<std::size_t>(uniform < forward_[t]);
    if (!directed_) continue;
    const double rest = uniform - (forward_[t] - both_[t]);
    senders[found] = to_[t];
    receivers[found] = from_[t];
    found += static_cast<std::size_t>(rest >= 0) &
             static_cast<std::size_t>(rest < backward_[t]);
  }
  ties.from.insert(ties.from.end(), senders.data(), senders.data() + found);
  ties.to.insert(ties.to.end(), receivers.data(), receivers.data() + found);
}

}  // namespace netgof
