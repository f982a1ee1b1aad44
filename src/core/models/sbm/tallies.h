#ifndef NETGOF_CORE_MODELS_SBM_TALLIES_H_
#define NETGOF_CORE_MODELS_SBM_TALLIES_H_

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/graph/graph.h"

namespace netgof::sbm {

using Labels = std::vector<std::uint8_t>;

// The dyads between one node or block and another block, seen from the first.
// Exposure is the number of observed dyads, each weighed by its two ends. If
// undirected, `in` repeats `out`. Within a block each pair is seen from both of
// its ends.
struct Cell {
  double out = 0;
  double in = 0;
  double out_exposure = 0;
  double in_exposure = 0;
  double mutual = 0;

  Cell flipped() const { return {in, out, in_exposure, out_exposure, mutual}; }
  Cell operator+(const Cell& other) const {
    return {out + other.out, in + other.in, out_exposure + other.out_exposure,
            in_exposure + other.in_exposure, mutual + other.mutual};
  }
  Cell operator-() const {
    return {-out, -in, -out_exposure, -in_exposure, -mutual};
  }
};

// The network as one chain sees it, latent variables included.
struct Evidence {
  explicit Evidence(const Graph& network);

  // 1 if the node's dyads in that direction can be observed, else 0.
  double sends(Node i) const { return graph->silent(i) ? 0 : 1; }
  double receives(Node i) const { return graph->directed() ? 1 : sends(i); }

  const Graph* graph;
  const Adjacency* out;
  const Adjacency* in;
  const Adjacency* hidden_out;
  const Adjacency* hidden_in;
  // If set, pairs are observed whole: `hidden_out` lists them from both ends,
  // and a pair is seen unless both of its nodes are silent.
  const Adjacency* mutual = nullptr;
  // How often each entry of `out` and `in` counts; once if empty.
  std::vector<float> out_counts, in_counts;
  // Each node's weights.
  std::vector<double> sender, receiver;
};

// What each node has with each block, over the nodes added so far. Ties and
// hidden dyads are cached for each node; all other dyads follow from totals.
class Tallies {
 public:
  Tallies(const Evidence& evidence, int k);

  void clear();
  void add(Node i, int block);
  void move(Node i, int from, int to);
  // The weights of a node that is in `block` grow by these amounts.
  void reweigh(Node i, int block, double sender, double receiver);

  // One node's cells. It is valid until the tallies or the weights change.
  class Row {
   public:
    // The cell if the node's own weights were 1. It has no branches, so that
    // callers pay only for the fields that they read.
    [[gnu::always_inline]] Cell unit(int block) const {
      const float* tally = first_ + block * n_;
      return {tally[0], tally[in_], exposure(out_reach_, tally, block),
              exposure(in_reach_, tally, block), paired_ * tally[mutual_]};
    }
    Cell operator[](int block) const {
      Cell cell = unit(block);
      cell.out_exposure *= sender_;
      cell.in_exposure *= receiver_;
      return cell;
    }

   private:
    friend class Tallies;

    // The node's partners in one direction: these totals, less the node itself
    // and less what is hidden.
    struct Reach {
      const double* totals;
      double self;
      std::size_t hidden;
    };

    double exposure(const Reach& reach, const float* tally, int block) const {
      return reach.totals[block] - tally[reach.hidden] -
             reach.self * static_cast<double>(block == own_);
    }

    const float* first_;
    std::size_t n_, in_, mutual_;
    int own_;
    Reach out_reach_, in_reach_;
    double paired_, sender_, receiver_;
  };

  // `own` is the block that the node has been added to, or -1.
  [[gnu::always_inline]] Row row(Node i, int own) const {
    const Evidence& e = *evidence_;
    const bool paired = e.mutual != nullptr;
    Row row;
    row.first_ = &tallies_[i];
    row.n_ = n_;
    row.in_ = directed_ ? kIn * layer_ : 0;
    row.mutual_ = paired ? kMutual * layer_ : 0;
    row.own_ = own;
    row.paired_ = paired ? 1 : 0;
    row.sender_ = e.sender[i];
    row.receiver_ = e.receiver[i];
    row.out_reach_ = {receivers_.data(), e.receiver[i], kHiddenOut * layer_};
    if (e.graph->silent(i)) {
      row.out_reach_.totals = paired ? senders_.data() : zeros_.data();
      row.out_reach_.self = 0;
    }
    row.in_reach_ = row.out_reach_;
    if (directed_ && !paired) {
      row.in_reach_ = {senders_.data(), e.sends(i) * e.sender[i],
                       kHiddenIn * layer_};
    }
    return row;
  }

 private:
  // No model needs both of the last two.
  static constexpr std::size_t kOut = 0, kHiddenOut = 1, kIn = 2;
  static constexpr std::size_t kHiddenIn = 3, kMutual = 3;

  std::size_t at(std::size_t layer, int block) const {
    return layer * layer_ + block * n_;
  }
  template <typename Visit>
  void for_lists(Node i, double ties, double sender, double receiver,
                 Visit visit) const;
  void add_scaled(Node i, int block, double ties, double sender,
                  double receiver);
  void add_totals(Node i, int block, double sender, double receiver);

  const Evidence* evidence_;
  bool directed_;
  std::size_t n_, layer_;
  // By layer, then block, then node, so that a move writes to few cache lines.
  std::vector<float> tallies_;
  std::vector<double> senders_, receivers_, zeros_;
};

}  // namespace netgof::sbm

#endif  // NETGOF_CORE_MODELS_SBM_TALLIES_H_
