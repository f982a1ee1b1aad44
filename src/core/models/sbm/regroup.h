#ifndef NETGOF_CORE_MODELS_SBM_REGROUP_H_
#define NETGOF_CORE_MODELS_SBM_REGROUP_H_

#include <vector>

#include "core/models/sbm/state.h"

namespace netgof::sbm {

// Moves of whole blocks. Each merges a block into another, which frees its
// label, and splits some block in two with that label.
class Regrouper {
 public:
  explicit Regrouper(State& state);

  // A Metropolis-Hastings move, with the sequential allocation of Dahl (2003).
  void merge_split();

  // The rest are greedy, and for warm-up only.

  // Merges blocks that are alike, frees one more label if a split would repay
  // that, and spends free labels on splits that gain. Returns whether any did.
  bool improve();
  // Spends free labels on the best splits, gain or not. Returns whether any
  // did.
  bool fill();
  // Whether the last call of `improve` saw structure that it had no label for.
  bool short_of_labels() const { return short_of_labels_; }
  // Frees a random label and spends it on a random block.
  void shake();

 private:
  // Block `spare` goes into block `host`.
  struct Merge {
    int spare;
    int host;
  };
  // After a merge, `block` gives the spare label to its members on side 1.
  struct Split {
    int block;
    std::vector<Node> members;
    Labels sides;
    double gain = 0;
  };

  std::vector<double> host_chances(Table& table, int spare) const;
  Split gather(Merge merge, int block) const;
  Split undo(Merge merge);
  double allocate(Merge merge, Split& split, bool choose_sides);
  void apply(Merge merge);
  void apply(const Split& split, int spare);

  double search_score(const Table& table) const;
  double best_host(Merge& merge);
  Merge merge_alike();
  void view_merged(Merge merge);
  Split bisect(Merge merge, int block);
  std::vector<Split> bisect_all(Merge merge);
  void spend(Merge merge, const std::vector<Split>& splits);

  State& state_;
  Table merged_, proposal_;
  Tallies halves_;
  std::vector<Cell> node_;
  bool short_of_labels_ = false;
};

}  // namespace netgof::sbm

#endif  // NETGOF_CORE_MODELS_SBM_REGROUP_H_
