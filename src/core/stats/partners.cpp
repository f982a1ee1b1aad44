#include <numeric>

#include "core/stats/bits.h"
#include "core/stats/statistics.h"

// Shared partners are counted on bit rows where a row is short beside a node's
// list of partners, and on the lists otherwise.
namespace netgof {
namespace {

// The words of a bit row that cost as much as one step along a list.
constexpr double kWordsPerStep = 4;

std::size_t row_words(const TieSet& set) {
  return (set.size() + kWordBits - 1) / kWordBits;
}

double mean_degree(const TieSet& set) {
  return static_cast<double>(set.out().entries()) / set.size();
}

bool prefers_rows(const TieSet& set, double list_steps_per_dyad) {
  return static_cast<double>(row_words(set)) <=
         kWordsPerStep * list_steps_per_dyad;
}

// Each node's row of receivers and, if directed, its row of senders.
class BitRows {
 public:
  explicit BitRows(const TieSet& set)
      : words_(row_words(set)),
        in_start_(set.directed() ? words_ * set.size() : 0),
        rows_(in_start_ + words_ * set.size()) {
    const Dyads& ties = set.ties();
    for (std::size_t t = 0; t < ties.size(); ++t) {
      add(0, ties.from[t], ties.to[t]);
      add(in_start_, ties.to[t], ties.from[t]);
    }
  }

  std::size_t words() const { return words_; }

  NETGOF_INLINED std::size_t two_paths(Node i, Node j) const {
    const Word* out = rows_.data() + i * words_;
    const Word* in = rows_.data() + in_start_ + j * words_;
    std::size_t count = 0;
#pragma GCC unroll 4
    for (std::size_t w = 0; w < words_; ++w)
      count += count_bits(out[w] & in[w]);
    return count;
  }

 private:
  void add(std::size_t start, std::size_t row, std::size_t column) {
    rows_[start + row * words_ + column / kWordBits] |= Word{1}
                                                        << (column % kWordBits);
  }

  std::size_t words_;
  std::size_t in_start_;
  std::vector<Word> rows_;
};

void edgewise_by_rows(const TieSet& set, Bins& bins) {
  const BitRows rows(set);
  const Dyads& ties = set.ties();
  with_best_instructions([&]() NETGOF_INLINED {
    for (std::size_t t = 0; t < ties.size(); ++t) {
      ++bins[rows.two_paths(ties.from[t], ties.to[t])];
      set.tick(rows.words());
    }
  });
}

// Counts the ties whose end in `own` has the longer list, by marking that list
// and walking the shorter, so that a hub costs no more than its ties.
void edgewise_by_lists(const TieSet& set, const Adjacency& own,
                       const Adjacency& other, Bins& bins) {
  std::vector<Node> marked_by(set.size(), -1);
  for (Node i = 0; i < set.size(); ++i) {
    for (const Node k : own[i]) marked_by[k] = i;
    for (const Node j : own[i]) {
      if (std::pair(own[i].size(), i) < std::pair(other[j].size(), j)) continue;
      std::size_t count = 0;
      for (const Node k : other[j]) count += marked_by[k] == i ? 1 : 0;
      ++bins[count];
      set.tick(other[j].size());
    }
  }
}

void dyadwise_by_rows(const TieSet& set, Bins& bins) {
  const BitRows rows(set);
  with_best_instructions([&]() NETGOF_INLINED {
    for (Node i = 0; i < set.size(); ++i) {
      const Node end = set.directed() ? set.size() : i;
      for (Node j = 0; j < end; ++j) {
        if (j != i) ++bins[rows.two_paths(i, j)];
      }
      set.tick(end * rows.words());
    }
  });
}

void dyadwise_by_lists(const TieSet& set, Bins& bins) {
  std::vector<Node> paths(set.size());
  std::vector<Node> reached;
  for (Node i = 0; i < set.size(); ++i) {
    for (const Node k : set.out()[i]) {
      for (const Node j : set.out()[k]) {
        if (paths[j]++ == 0) reached.push_back(j);
      }
      set.tick(set.out()[k].size());
    }
    for (const Node j : reached) {
      if (set.directed() ? j != i : j < i) ++bins[paths[j]];
      paths[j] = 0;
    }
    reached.clear();
  }
  bins[0] = set.dyad_count() - std::accumulate(bins.begin(), bins.end(), 0.0);
}

}  // namespace

Bins edgewise_partners(const TieSet& set) {
  Bins bins(set.size());
  if (prefers_rows(set, mean_degree(set))) {
    edgewise_by_rows(set, bins);
  } else {
    edgewise_by_lists(set, set.out(), set.in(), bins);
    if (set.directed()) edgewise_by_lists(set, set.in(), set.out(), bins);
  }
  return bins;
}

Bins dyadwise_partners(const TieSet& set) {
  Bins bins(set.size());
  const double degree = mean_degree(set);
  if (prefers_rows(set, degree * degree / set.size())) {
    dyadwise_by_rows(set, bins);
  } else {
    dyadwise_by_lists(set, bins);
  }
  return bins;
}

double closed_two_paths(const TieSet& set) {
  const Bins bins = edgewise_partners(set);
  double total = 0;
  for (Node count = 1; count < set.size(); ++count) {
    total += count * bins[count];
  }
  return total;
}

}  // namespace netgof
