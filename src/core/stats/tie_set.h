#ifndef NETGOF_CORE_STATS_TIE_SET_H_
#define NETGOF_CORE_STATS_TIE_SET_H_

#include <vector>

#include "core/graph/graph.h"
#include "core/tasks/executor.h"

namespace netgof {

// The ties of one network as statistics read them, with partners in no order.
// A dyad that is not among the ties counts as absent, observed or not.
class TieSet {
 public:
  // `ties` must outlive the set, and holds no loop or repeat.
  TieSet(Node n, bool directed, const Dyads& ties, Executor& executor)
      : n_(n), directed_(directed), ties_(ties), executor_(executor) {
    out_ = Adjacency(n, ties, directed ? Listing::kForward : Listing::kBoth,
                     Order::kAny);
    if (directed) in_ = Adjacency(n, ties, Listing::kBackward, Order::kAny);
  }

  Node size() const { return n_; }
  bool directed() const { return directed_; }
  const Dyads& ties() const { return ties_; }
  const Adjacency& out() const { return out_; }
  const Adjacency& in() const { return directed_ ? in_ : out_; }

  double tie_count() const { return static_cast<double>(ties_.size()); }
  double dyad_count() const { return n_ * (n_ - 1.0) / (directed_ ? 1 : 2); }
  double out_degree(Node i) const {
    return static_cast<double>(out()[i].size());
  }
  double in_degree(Node i) const { return static_cast<double>(in()[i].size()); }

  Executor& executor() const { return executor_; }
  // Long loops report their steps here, and so can be interrupted.
  void tick(std::size_t steps) const {
    steps_ += steps;
    if (steps_ < kStepsBetweenPolls) return;
    steps_ = 0;
    executor_.advance(0);
  }

 private:
  static constexpr std::size_t kStepsBetweenPolls = 1000000;

  Node n_;
  bool directed_;
  const Dyads& ties_;
  Adjacency out_, in_;
  Executor& executor_;
  mutable std::size_t steps_ = 0;
};

}  // namespace netgof

#endif  // NETGOF_CORE_STATS_TIE_SET_H_
