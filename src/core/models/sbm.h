#ifndef NETGOF_CORE_MODELS_SBM_H_
#define NETGOF_CORE_MODELS_SBM_H_

#include <memory>

#include "core/models/model.h"

namespace netgof {

struct SbmSpec {
  int k;
  double a;
  double b;
  double alpha;  // infinite for equal proportions
  bool degree;
  bool mutual;
};

std::unique_ptr<Model> make_sbm(const SbmSpec& spec, Node n, bool directed);

}  // namespace netgof

#endif  // NETGOF_CORE_MODELS_SBM_H_
