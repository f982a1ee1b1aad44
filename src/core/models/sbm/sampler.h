#ifndef NETGOF_CORE_MODELS_SBM_SAMPLER_H_
#define NETGOF_CORE_MODELS_SBM_SAMPLER_H_

#include <memory>

#include "core/models/sbm.h"
#include "core/models/sbm/marginal.h"

namespace netgof::sbm {

// The mean number of each move in an iteration, given the network's size.
SbmMoves schedule(const SbmSpec& spec, Node n);

// `values` is the size of a draw.
std::unique_ptr<Posterior> make_posterior(const SbmSpec& spec,
                                          const Graph& graph,
                                          const Marginal& marginal,
                                          std::size_t values);

}  // namespace netgof::sbm

#endif  // NETGOF_CORE_MODELS_SBM_SAMPLER_H_
