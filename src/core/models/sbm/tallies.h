#ifndef NETGOF_CORE_MODELS_SBM_TALLIES_H_
#define NETGOF_CORE_MODELS_SBM_TALLIES_H_

#include <algorithm>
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
  explicit Evidence(const Graph& graph);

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
  // `sign` is 1 to add the node and -1 to take it out.
  void add(Node i, int block, float sign);
  void move(Node i, int from, int to);
  // The weights of a node that is in `block` grow by these amounts.
  void reweigh(Node i, int block, double sender, double receiver);

  // As `cell`, if the node's own weights were 1.
  Cell unit_cell(Node i, int block, bool member) const {
    const Evidence& e = *evidence_;
    const float* tally = &tallies_[at(0, block) + i];
    const double sends = e.sends(i);
    const double self = member ? 1 : 0;
    const double receivers =
        receivers_[block] - self * e.receives(i) * e.receiver[i];
    Cell cell;
    cell.in = cell.out = tally[kOut * layer_];
    cell.out_exposure = sends * receivers;
    if (e.mutual != nullptr) {
      cell.mutual = tally[kMutual * layer_];
      cell.out_exposure += (1 - sends) * senders_[block];
    }
    cell.in_exposure = cell.out_exposure =
        std::max(0.0, cell.out_exposure - tally[kHiddenOut * layer_]);
    if (directed_) cell.in = tally[kIn * layer_];
    if (directed_ && e.mutual == nullptr) {
      cell.in_exposure =
          std::max(0.0, senders_[block] - self * sends * e.sender[i] -
                            tally[kHiddenIn * layer_]);
    }
    return cell;
  }
  // `member` says whether the node has been added to that block.
  Cell cell(Node i, int block, bool member) const {
    Cell cell = unit_cell(i, block, member);
    cell.out_exposure *= evidence_->sender[i];
    cell.in_exposure *= evidence_->receiver[i];
    return cell;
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
  void add_totals(Node i, int block, double sender, double receiver);

  const Evidence* evidence_;
  bool directed_;
  std::size_t n_, layer_;
  // By layer, then block, then node, so that a move writes to few cache lines.
  std::vector<float> tallies_;
  std::vector<double> senders_, receivers_;
};

}  // namespace netgof::sbm

#endif  // NETGOF_CORE_MODELS_SBM_TALLIES_H_
