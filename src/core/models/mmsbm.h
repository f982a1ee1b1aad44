#ifndef NETGOF_CORE_MODELS_MMSBM_H_
#define NETGOF_CORE_MODELS_MMSBM_H_

#include <memory>
#include <vector>

#include "core/models/model.h"

namespace netgof {

// P(i -> j) = pi_i' B pi_j, with B[r, l] ~ Beta(a, b), pi_i ~ Dirichlet(alpha).
// A draw holds B (k x k) and pi (n x k).
struct MmsbmSpec {
  int k;
  double a;
  double b;
  std::vector<double> alpha;
};

std::unique_ptr<Model> make_mmsbm(const MmsbmSpec& spec, Node n, bool directed);

}  // namespace netgof

#endif  // NETGOF_CORE_MODELS_MMSBM_H_
