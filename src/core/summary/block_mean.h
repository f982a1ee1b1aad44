#ifndef NETGOF_CORE_SUMMARY_BLOCK_MEAN_H_
#define NETGOF_CORE_SUMMARY_BLOCK_MEAN_H_

#include "core/summary/sample.h"

namespace netgof {

// Whether a tie's probability is the entry of the field "B" that the labels of
// its ends pick.
inline bool is_blockwise(const Sample& sample) {
  return sample.layout.classes > 0 && sample.field("B") != nullptr;
}

// What `predict_matrix` gives, for such a model, many senders at a time.
void block_mean(const Sample& sample, bool directed, Executor& executor,
                double* out);

}  // namespace netgof

#endif  // NETGOF_CORE_SUMMARY_BLOCK_MEAN_H_
