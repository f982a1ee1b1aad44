#ifndef NETGOF_CORE_TASKS_CV_POINTWISE_H_
#define NETGOF_CORE_TASKS_CV_POINTWISE_H_

#include <vector>

#include "core/models/model.h"

namespace netgof {

// Column-major matrices with a row for each draw, which importance sampling
// reweights.
struct Pointwise {
  // For each pair, the log-probability of what was observed of it.
  double* log_lik;
  // P(from -> to) for each pair; then, if directed, P(to -> from) for each.
  double* chances;
};

// Each of `pairs` is given by a dyad that was observed.
void score_pairs(const Model& model, const Graph& graph,
                 const std::vector<Draw>& draws, const Dyads& pairs,
                 Pointwise out);

}  // namespace netgof

#endif  // NETGOF_CORE_TASKS_CV_POINTWISE_H_
