#ifndef NETGOF_CORE_MODELS_SBM_ATLAS_H_
#define NETGOF_CORE_MODELS_SBM_ATLAS_H_

#include <vector>

#include "core/models/sbm/state.h"

namespace netgof::sbm {

// Local maxima of the posterior of the labels, and jumps between them. A jump
// is exact for any set of peaks that does not depend on the chain's state.
class Atlas {
 public:
  // Climbs from the labels of `scout`, and notes the peak if it is new.
  void add_peak(State& scout);
  // A Metropolis-Hastings move. It proposes the result of one collapsed sweep
  // from a peak, as Jain and Neal (2004) do from their launch state.
  void jump(State& state) const;

 private:
  struct Peak {
    Labels labels;
    double height;
  };

  std::vector<double> nearness(const Labels& labels, int k) const;

  std::vector<Peak> peaks_;
};

}  // namespace netgof::sbm

#endif  // NETGOF_CORE_MODELS_SBM_ATLAS_H_
