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
  // A greedy move, for warm-up only. Returns whether another may help.
  bool search();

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
  Split bisect(Merge merge, int block);

  State& state_;
  Table merged_, proposal_;
  Tallies halves_;
  std::vector<Cell> node_;
};

}  // namespace netgof::sbm

#endif  // NETGOF_CORE_MODELS_SBM_REGROUP_H_
