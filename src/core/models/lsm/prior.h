#ifndef NETGOF_CORE_MODELS_LSM_PRIOR_H_
#define NETGOF_CORE_MODELS_LSM_PRIOR_H_

#include <vector>

#include "core/mcmc/hamiltonian.h"
#include "core/models/lsm/design.h"

namespace netgof {

// The LSM's prior, and the Gibbs updates of the parameters that only it sees.
class LsmPrior {
 public:
  explicit LsmPrior(const LsmDesign& design) : design_(design) {}

  std::vector<double> initial() const;
  bool admits(const std::vector<double>& gibbs) const;
  void refresh(Point& point, Rng& rng) const;

  // Up to terms that no Metropolis move changes.
  double log_density(const Point& point);
  void add_gradient(const Point& point, float* gradient);

  // A position under the prior, with its cluster summed out.
  double log_position(const Point& point, const float* z) const;
  void draw_position(const Point& point, Rng& rng, float* z) const;
  // Draws node i's cluster, given its position.
  void draw_label(Point& point, std::size_t i, Rng& rng) const;

 private:
  // The logarithm of a cluster's weight times its density at z.
  double log_component(const Point& point, std::size_t cluster, const float* z,
                       std::size_t stride) const;
  void refresh_positions(Point& point, Rng& rng) const;
  double coef_pull(const Point& point, std::size_t row) const;
  void follow(const Point& point);

  const LsmDesign& design_;
  // Given `gibbs_`, all of x but the coefficients is independent and normal.
  std::vector<double> gibbs_;
  std::vector<float> means_, precisions_;
};

}  // namespace netgof

#endif  // NETGOF_CORE_MODELS_LSM_PRIOR_H_
