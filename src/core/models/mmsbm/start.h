#ifndef NETGOF_CORE_MODELS_MMSBM_START_H_
#define NETGOF_CORE_MODELS_MMSBM_START_H_

#include <cstdint>
#include <vector>

#include "core/models/mmsbm/posterior.h"

namespace netgof {

// Blocks for the memberships to lean to. The first attempt has none. The others
// take them from the spectrum or from a short chain of a block model, whose
// moves can merge and split, and which starts at random if this chain does.
std::vector<std::uint8_t> start_labels(const MmsbmPosterior& posterior,
                                       Start start, int attempt, Rng& rng,
                                       Executor& executor);

// A k x k matrix, strictly between 0 and 1; constant without labels.
std::vector<double> block_densities(const MmsbmPosterior& posterior,
                                    const std::vector<std::uint8_t>& labels);

}  // namespace netgof

#endif  // NETGOF_CORE_MODELS_MMSBM_START_H_
