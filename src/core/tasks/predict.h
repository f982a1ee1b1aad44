#ifndef NETGOF_CORE_TASKS_PREDICT_H_
#define NETGOF_CORE_TASKS_PREDICT_H_

#include <vector>

#include "core/models/model.h"

namespace netgof {

// Fills the column-major n x n matrix `out`, but for its diagonal, with the
// mean over draws of each tie probability.
void predict_matrix(const Model& model, const Graph& graph,
                    const std::vector<Draw>& draws, Executor& executor,
                    double* out);

// Fills a column-major table with a row for each dyad: the mean, standard
// deviation and central interval of its tie probability.
void predict_dyads(const Model& model, const Graph& graph,
                   const std::vector<Draw>& draws, const Dyads& dyads,
                   double level, Executor& executor, double* out);

}  // namespace netgof

#endif  // NETGOF_CORE_TASKS_PREDICT_H_
