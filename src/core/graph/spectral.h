#ifndef NETGOF_CORE_GRAPH_SPECTRAL_H_
#define NETGOF_CORE_GRAPH_SPECTRAL_H_

#include <cstdint>
#include <vector>

#include "core/graph/graph.h"
#include "core/mcmc/random.h"
#include "core/tasks/executor.h"

namespace netgof {

// Labels below k <= 256, by k-means on the leading singular vectors of the
// regularised adjacency matrix (Qin and Rohe 2013). Work follows the ties.
// Unobserved dyads count as non-ties, which is good enough for a start.
std::vector<std::uint8_t> spectral_labels(const Graph& graph, int k, Rng& rng,
                                          Executor& executor);

}  // namespace netgof

#endif  // NETGOF_CORE_GRAPH_SPECTRAL_H_
