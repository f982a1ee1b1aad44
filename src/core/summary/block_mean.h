#ifndef NETGOF_CORE_SUMMARY_BLOCK_MEAN_H_
#define NETGOF_CORE_SUMMARY_BLOCK_MEAN_H_

#include "core/summary/sample.h"

namespace netgof {

// Whether the labels of a dyad's ends pick its probability from the field "B",
// or its rate, before degree effects, from "omega".
inline bool is_blockwise(const Sample& sample) {
  return sample.layout.classes > 0 &&
         (sample.field("B") != nullptr || sample.field("omega") != nullptr);
}

// What `predict_matrix` gives, for such a model, many senders at a time.
void block_mean(const Sample& sample, bool directed, Executor& executor,
                double* out);

}  // namespace netgof

#endif  // NETGOF_CORE_SUMMARY_BLOCK_MEAN_H_
