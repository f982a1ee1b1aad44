#ifndef NETGOF_CORE_MODELS_SBM_TABLE_H_
#define NETGOF_CORE_MODELS_SBM_TABLE_H_

#include <vector>

#include "core/models/sbm/marginal.h"

namespace netgof::sbm {

// The cells of all pairs of blocks, and the collapsed posterior that they give
// the labels. A node comes as its k cells.
class Table {
 public:
  Table(const Marginal& marginal, const SbmSpec& spec);

  int blocks() const { return k_; }
  Node size(int block) const { return sizes_[block]; }
  const Cell& operator()(int r, int l) const { return cells_[r * k_ + l]; }

  double power() const { return power_; }
  void set_power(double power) { power_ = power; }
  double log_marginal() const;
  // The prior of the labels times the tempered marginal, up to a constant.
  double log_posterior() const;

  void count(const Tallies& tallies, const Labels& labels);
  void remove(int block, const Cell* node);
  // What adding the node to `block` would add to the log posterior.
  double try_add(int block, const Cell* node);
  // Must follow `try_add` of the same node and block.
  void add(int block, const Cell* node);
  // What `merge` would add to the log posterior.
  double try_merge(int from, int into);
  void merge(int from, int into);
  void empty(int block);

 private:
  double size_score(Node size) const;
  double row_score(int block) const;
  void set(int r, int l, const Cell& cell);
  void set_scores(int block, const double* scores);
  void rescore(int block);
  void shift(int block, const Cell* node, int sign);
  void merge_row(int from, int into);
  double* trial(int block) { return &trials_[index(block)]; }
  std::size_t index(int block) const {
    return static_cast<std::size_t>(block) * k_;
  }

  const Marginal* marginal_;
  int k_;
  double alpha_;
  double power_ = 1;
  std::vector<Node> sizes_;
  std::vector<Cell> cells_, merged_;
  std::vector<double> scores_, trials_;
};

}  // namespace netgof::sbm

#endif  // NETGOF_CORE_MODELS_SBM_TABLE_H_
