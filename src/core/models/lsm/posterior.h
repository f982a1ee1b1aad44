#ifndef NETGOF_CORE_MODELS_LSM_POSTERIOR_H_
#define NETGOF_CORE_MODELS_LSM_POSTERIOR_H_

#include <memory>

#include "core/graph/pair_table.h"
#include "core/mcmc/hamiltonian.h"
#include "core/models/lsm/design.h"

namespace netgof {

struct LsmPosterior final : HamiltonianPosterior {
  LsmPosterior(const LsmDesign& model, const Graph& network);
  std::unique_ptr<Target> target(Executor& executor) const override;

  const LsmDesign& design;
  const Graph& graph;
  Dyads ties;
  // Ties in either direction; a mutual partner is listed twice.
  Adjacency neighbours;
  // Components of at least two nodes and at most half of them.
  std::vector<std::vector<Node>> islands;
  PairTable by_node, by_round;
  LatentRounds rounds;
};

}  // namespace netgof

#endif  // NETGOF_CORE_MODELS_LSM_POSTERIOR_H_
