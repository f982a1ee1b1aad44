#ifndef NETGOF_CORE_MODELS_LSM_H_
#define NETGOF_CORE_MODELS_LSM_H_

#include <memory>
#include <vector>

#include "core/models/model.h"

namespace netgof {

constexpr int kMaxDimensions = 10;

// A scaled inverse chi-squared distribution.
struct VariancePrior {
  double scale;
  double df;
};

// The log-odds of i -> j are
//   intercept + x_ij' coef + sender_i + receiver_j - |z_i - z_j|,
// plus `mutual` when j -> i is a tie. Positions are normal around 0 or, with
// clusters, around a centre with that cluster's variance.
struct LsmSpec {
  int d = 0;
  int clusters = 0;
  bool degree = false;
  bool mutual = false;
  // Column-major n x n matrices, copied by `make_lsm`.
  std::vector<const double*> covariates;
  // Of the intercept and the coefficients, whose prior mean is 0.
  std::vector<double> coef_precision;
  VariancePrior position{};
  VariancePrior effect{};
  double centre_var = 0;
  double cluster_alpha = 0;
  double mutual_var = 0;
};

std::unique_ptr<Model> make_lsm(const LsmSpec& spec, Node n, bool directed);

}  // namespace netgof

#endif  // NETGOF_CORE_MODELS_LSM_H_
