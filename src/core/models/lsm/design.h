#ifndef NETGOF_CORE_MODELS_LSM_DESIGN_H_
#define NETGOF_CORE_MODELS_LSM_DESIGN_H_

#include <algorithm>
#include <vector>

#include "core/kernels/kernels.h"
#include "core/models/lsm.h"

namespace netgof {

// A dyadic covariate in the two orders that the kernels read. The `back`
// arrays hold the opposite dyads, and are empty unless the model is `apart`.
struct Covariate {
  std::vector<float> rows, rows_back, rounds, rounds_back;
};

// What an LSM is, before it sees ties, and where its parameters lie.
//
// A point's x has the coefficients and the mutual term, then a padded column
// for each dimension and each effect. Its `gibbs` has the effects' variances,
// the position variances, then the clusters' centres, weights and labels.
struct LsmDesign {
  LsmDesign(const LsmSpec& model, Node nodes, bool is_directed);

  std::size_t column_at(std::size_t column) const {
    return padded(coefs + 1) + column * width;
  }
  std::size_t size() const { return column_at(d + effects); }

  template <typename Number>
  LatentTerms<Number> terms(Number* x) const {
    if (effects == 0) return {x, x + coefs, x + column_at(0), nullptr, nullptr};
    return {x, x + coefs, x + column_at(0), x + column_at(d),
            x + column_at(d + effects - 1)};
  }

  std::size_t centres_at() const { return effects + variances; }
  std::size_t weights_at() const { return centres_at() + clusters * d; }
  std::size_t labels_at() const { return weights_at() + clusters; }
  std::size_t gibbs_size() const {
    return labels_at() + (clusters > 0 ? n : 0);
  }

  LsmSpec spec;
  bool directed;
  std::size_t n, width, d, clusters, coefs;
  std::size_t effects;    // columns of them: 0, 1 or 2
  std::size_t variances;  // of positions
  // Whether a pair's two dyads need odds of their own or depend on each other.
  bool apart;
  std::vector<Covariate> covariates;
  Layout layout;
};

}  // namespace netgof

#endif  // NETGOF_CORE_MODELS_LSM_DESIGN_H_
