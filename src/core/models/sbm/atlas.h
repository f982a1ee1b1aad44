#ifndef NETGOF_CORE_MODELS_SBM_ATLAS_H_
#define NETGOF_CORE_MODELS_SBM_ATLAS_H_

#include <vector>

#include "core/models/sbm/state.h"

namespace netgof::sbm {

// Local maxima of the posterior of the labels, and jumps between them. A jump
// is exact for any set of peaks, so after warm-up peaks may still be added as
// long as they do not depend on the chain's state.
class Atlas {
 public:
  // Notes the labels as a peak, if they are new.
  void add(const State& state);
  // A Metropolis-Hastings move. It proposes the result of one collapsed sweep
  // from a peak, as Jain and Neal (2004) do from their launch state. There
  // must be a peak.
  void jump(State& state) const;

 private:
  struct Peak {
    Labels labels;
    double height;
  };

  std::vector<double> nearness(const Labels& labels, int k) const;

  std::vector<Peak> peaks_;
};

// Moves each node to its likeliest block, a few times over.
void climb(State& state);

}  // namespace netgof::sbm

#endif  // NETGOF_CORE_MODELS_SBM_ATLAS_H_
