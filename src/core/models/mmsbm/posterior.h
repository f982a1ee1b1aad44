#ifndef NETGOF_CORE_MODELS_MMSBM_POSTERIOR_H_
#define NETGOF_CORE_MODELS_MMSBM_POSTERIOR_H_

#include <memory>

#include "core/graph/pair_table.h"
#include "core/mcmc/hamiltonian.h"
#include "core/models/mmsbm.h"

namespace netgof {

struct MmsbmPosterior final : HamiltonianPosterior {
  MmsbmPosterior(const MmsbmSpec& model, const Graph& network)
      : spec(model), graph(network), by_node(network, true) {}
  std::unique_ptr<Target> target(Executor& executor) const override;

  const MmsbmSpec& spec;
  const Graph& graph;
  PairTable by_node;
};

}  // namespace netgof

#endif  // NETGOF_CORE_MODELS_MMSBM_POSTERIOR_H_
