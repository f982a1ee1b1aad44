#include <array>
#include <numeric>

#include "core/stats/statistics.h"

// Only triangles are enumerated. Triads with two joined pairs follow from the
// degrees, and those with fewer from the numbers of pairs.
namespace netgof {
namespace {

// A pair (i, j) has two bits: 1 for i -> j and 2 for j -> i. A triad (i, j, k)
// has six: those of (i, j), then (i, k), then (j, k).
constexpr unsigned kOut = 1, kIn = 2, kMutual = 3;
constexpr unsigned kCodes = 64;
using CodeCounts = std::array<double, kCodes>;

// Each code's place in 003, 012, 102, 021D, 021U, 021C, 111D, 111U, 030T, 030C,
// 201, 120D, 120U, 120C, 210, 300 (Batagelj and Mrvar 2001).
constexpr std::array<std::uint8_t, kCodes> kTypes = {
    0, 1, 1, 2,  1, 3,  5,  7,  1, 5,  4,  6,  2,  7,  6,  10,
    1, 5, 3, 7,  4, 8,  8,  12, 5, 9,  8,  13, 6,  13, 11, 14,
    1, 4, 5, 6,  5, 8,  9,  13, 3, 8,  8,  11, 7,  12, 13, 14,
    2, 6, 7, 10, 6, 11, 13, 14, 7, 13, 12, 14, 10, 14, 14, 15};

struct Link {
  Node node;
  unsigned code;
};

double choose_two(double count) { return count * (count - 1) / 2; }

// Sets the bins of triads with no tie, from the rest.
void fill_empty(const TieSet& set, Bins& bins) {
  const double n = set.size();
  bins[0] = choose_two(n) * (n - 2) / 3 -
            std::accumulate(bins.begin() + 1, bins.end(), 0.0);
}

Bins undirected_census(const TieSet& set) {
  Bins bins(4);
  bins[3] = closed_two_paths(set) / 3;
  bins[2] = -3 * bins[3];
  for (Node i = 0; i < set.size(); ++i) {
    bins[2] += choose_two(set.out_degree(i));
  }
  bins[1] = set.tie_count() * (set.size() - 2) - 2 * bins[2] - 3 * bins[3];
  fill_empty(set, bins);
  return bins;
}

class DirectedCensus {
 public:
  explicit DirectedCensus(const TieSet& set)
      : set_(set), codes_(set.size()), offsets_(set.size() + 1) {
    for (Node i = 0; i < set.size(); ++i) add_node(i);
    const CodeCounts triangles = count_triangles();
    for (unsigned code = 0; code < kCodes; ++code) {
      if (is_triangle(code)) add_triangles(code, triangles[code]);
    }
  }

  const Bins& bins() const { return bins_; }

 private:
  static unsigned pair_code(unsigned code, unsigned pair) {
    return code & (kMutual << (2 * pair));
  }
  static bool is_triangle(unsigned code) {
    return pair_code(code, 0) != 0 && pair_code(code, 1) != 0 &&
           pair_code(code, 2) != 0;
  }

  // Triads were counted as each of their parts; these are wholes.
  void add_wedges(unsigned code, double count) {
    bins_[kTypes[code]] += count;
    for (unsigned pair = 0; pair < 3; ++pair) {
      bins_[kTypes[pair_code(code, pair)]] -= count;
    }
  }
  void add_triangles(unsigned code, double count) {
    add_wedges(code, count);
    for (unsigned pair = 0; pair < 3; ++pair) {
      add_wedges(code ^ pair_code(code, pair), -count);
    }
  }

  std::pair<double, Node> rank(Node i) const {
    return {set_.out_degree(i) + set_.in_degree(i), i};
  }

  // Counts the node's pairs and wedges, and links it to partners of higher
  // rank, so that each triangle is met once and hubs have few links.
  void add_node(Node i) {
    for (const Node j : set_.out()[i]) codes_[j] = kOut;
    for (const Node j : set_.in()[i]) codes_[j] |= kIn;
    std::array<double, 4> pairs{};
    for (const NodeRange partners : {set_.out()[i], set_.in()[i]}) {
      for (const Node j : partners) {
        ++pairs[codes_[j]];
        if (codes_[j] != 0 && rank(j) > rank(i)) {
          links_.push_back({j, codes_[j]});
        }
        codes_[j] = 0;
      }
    }
    offsets_[i + 1] = links_.size();
    for (unsigned a = kOut; a <= kMutual; ++a) {
      bins_[kTypes[a]] += pairs[a] * (set_.size() - 2) / 2;
      add_wedges(a | a << 2U, choose_two(pairs[a]));
      for (unsigned b = kOut; b < a; ++b) {
        add_wedges(a | b << 2U, pairs[a] * pairs[b]);
      }
    }
  }

  // Entries that are not triangles' codes mean nothing.
  CodeCounts count_triangles() {
    CodeCounts counts{};
    for (Node i = 0; i < set_.size(); ++i) {
      const Link* first = links_.data() + offsets_[i];
      const Link* last = links_.data() + offsets_[i + 1];
      for (const Link* k = first; k != last; ++k) codes_[k->node] = k->code;
      for (const Link* j = first; j != last; ++j) close_link(*j, counts);
      for (const Link* k = first; k != last; ++k) codes_[k->node] = 0;
    }
    return counts;
  }

  void close_link(Link j, CodeCounts& counts) const {
    for (std::size_t t = offsets_[j.node]; t < offsets_[j.node + 1]; ++t) {
      const Link k = links_[t];
      ++counts[j.code | codes_[k.node] << 2U | k.code << 4U];
    }
    set_.tick(offsets_[j.node + 1] - offsets_[j.node]);
  }

  const TieSet& set_;
  std::vector<unsigned> codes_;
  std::vector<std::size_t> offsets_;
  std::vector<Link> links_;
  Bins bins_ = Bins(16);
};

}  // namespace

Bins triad_census(const TieSet& set) {
  if (!set.directed()) return undirected_census(set);
  Bins bins = DirectedCensus(set).bins();
  fill_empty(set, bins);
  return bins;
}

}  // namespace netgof
