#include <algorithm>
#include <numeric>

#include "core/stats/bits.h"
#include "core/stats/statistics.h"

namespace netgof {
namespace {

constexpr std::size_t kWords = 4;
constexpr std::size_t kSources = kWords * kWordBits;

// A bit for each source of a search.
struct alignas(32) Sources {
  Word bits __attribute__((vector_size(kWords * sizeof(Word))));
};

// Breadth-first search from many sources at once (Then and others 2014). A
// level pushes from the frontier while that is small, so that long paths cost
// no more than their ties, and otherwise pulls into every node.
class Search {
 public:
  explicit Search(const TieSet& set)
      : set_(set),
        seen_(set.size()),
        front_(set.size()),
        next_(set.size()),
        active_(set.size() + 1),
        touched_(set.size() + 1),
        is_touched_(set.size()) {}

  // Adds the paths from up to kSources nodes to `bins`.
  NETGOF_INLINED void run(NodeRange sources, Bins& bins) {
    start(sources);
    std::size_t unreached = sources.size() * (seen_.size() - 1);
    for (std::size_t level = 1; active_count_ > 0 && unreached > 0; ++level) {
      const std::size_t touched =
          3 * front_ties_ > set_.out().entries() ? pull() : push();
      set_.tick(front_ties_ + touched);
      const std::size_t reached = advance(touched);
      bins[level] += static_cast<double>(reached);
      unreached -= reached;
    }
  }

 private:
  NodeRange active() const {
    return {active_.data(), active_.data() + active_count_};
  }

  void start(NodeRange sources) {
    std::fill(seen_.begin(), seen_.end(), Sources{});
    for (const Node i : active()) front_[i] = Sources{};
    active_count_ = front_ties_ = 0;
    for (const Node i : sources) {
      const std::size_t bit = active_count_++;
      front_[i].bits[bit / kWordBits] = Word{1} << (bit % kWordBits);
      seen_[i] = front_[i];
      active_[bit] = i;
      front_ties_ += set_.out()[i].size();
    }
  }

  // Both fill `next_` and `touched_`, and return the number of nodes touched.
  NETGOF_INLINED std::size_t push() {
    std::size_t count = 0;
    for (const Node i : active()) {
      const Sources front = front_[i];
      for (const Node j : set_.out()[i]) {
        next_[j].bits |= front.bits;
        touched_[count] = j;
        count += 1 - is_touched_[j];
        is_touched_[j] = 1;
      }
    }
    return count;
  }

  NETGOF_INLINED std::size_t pull() {
    const Adjacency& in = set_.in();
    for (Node j = 0; j < set_.size(); ++j) {
      Sources next{};
      for (const Node i : in[j]) next.bits |= front_[i].bits;
      next_[j] = next;
      touched_[j] = j;
    }
    return next_.size();
  }

  // Makes the first arrivals the frontier, and counts them.
  NETGOF_INLINED std::size_t advance(std::size_t touched) {
    for (const Node i : active()) front_[i] = Sources{};
    std::size_t reached = 0, count = 0, ties = 0;
    for (std::size_t t = 0; t < touched; ++t) {
      const Node j = touched_[t];
      front_[j].bits = next_[j].bits & ~seen_[j].bits;
      seen_[j].bits |= next_[j].bits;
      next_[j] = Sources{};
      is_touched_[j] = 0;
      const Sources& front = front_[j];
      const std::size_t arrivals =
          count_bits(front.bits[0]) + count_bits(front.bits[1]) +
          count_bits(front.bits[2]) + count_bits(front.bits[3]);
      const std::size_t stays = arrivals > 0 ? 1 : 0;
      reached += arrivals;
      active_[count] = j;
      count += stays;
      ties += stays * set_.out()[j].size();
    }
    active_count_ = count;
    front_ties_ = ties;
    return reached;
  }

  const TieSet& set_;
  std::vector<Sources> seen_, front_, next_;
  // Each has a spare place, since a node is written before it is judged.
  std::vector<Node> active_, touched_;
  std::vector<std::uint32_t> is_touched_;
  std::size_t active_count_ = 0;
  std::size_t front_ties_ = 0;
};

// Ordered pairs by the length of their shortest path.
Bins path_lengths(const TieSet& set) {
  std::vector<Node> senders;
  for (Node i = 0; i < set.size(); ++i) {
    if (set.out_degree(i) > 0) senders.push_back(i);
  }
  Bins bins(set.size() + 1);
  Search search(set);
  for (std::size_t first = 0; first < senders.size(); first += kSources) {
    const std::size_t last = std::min(senders.size(), first + kSources);
    const NodeRange sources{senders.data() + first, senders.data() + last};
    with_best_instructions([&]() NETGOF_INLINED { search.run(sources, bins); });
  }
  return bins;
}

// The same, without isolates and with nodes in order of degree: loops over
// short lists are then of lengths that the processor can predict.
Bins path_lengths_in_order(const TieSet& set) {
  std::vector<Node> order;
  for (Node i = 0; i < set.size(); ++i) {
    if (set.out_degree(i) + set.in_degree(i) > 0) order.push_back(i);
  }
  std::sort(order.begin(), order.end(), [&](Node i, Node j) {
    return set.in()[i].size() > set.in()[j].size();
  });
  const auto count = static_cast<Node>(order.size());
  std::vector<Node> place(set.size());
  for (Node i = 0; i < count; ++i) place[order[i]] = i;
  Dyads ties = set.ties();
  for (Node& i : ties.from) i = place[i];
  for (Node& j : ties.to) j = place[j];
  return path_lengths(TieSet(count, set.directed(), ties, set.executor()));
}

}  // namespace

Bins distances(const TieSet& set) {
  const bool many_searches =
      static_cast<std::size_t>(set.size()) > 4 * kSources;
  Bins bins = many_searches ? path_lengths_in_order(set) : path_lengths(set);
  if (!set.directed()) {
    for (double& count : bins) count /= 2;
  }
  bins[0] = set.dyad_count() - std::accumulate(bins.begin(), bins.end(), 0.0);
  return bins;
}

}  // namespace netgof
