#ifndef NETGOF_CORE_MCMC_DIAGNOSTICS_H_
#define NETGOF_CORE_MCMC_DIAGNOSTICS_H_

#include <cstddef>
#include <vector>

namespace netgof {

// Rank-normalised split R-hat (the larger of bulk and folded) and bulk ESS, of
// Vehtari, Gelman, Simpson, Carpenter and Buerkner (2021). Both are NaN for a
// quantity that is constant or has too few draws.
struct Diagnostics {
  double rhat;
  double ess;
};

// Diagnoses quantities that share a number of chains and draws. Thread-safe.
class Diagnoser {
 public:
  Diagnoser(std::size_t chains, std::size_t draws);
  // One pointer for each chain.
  Diagnostics operator()(const std::vector<const float*>& chains) const;

 private:
  std::size_t draws_;
  std::vector<float> scores_;
};

// The highest R-hat and the lowest ESS, passing over NaN.
Diagnostics worst(const std::vector<Diagnostics>& all);

}  // namespace netgof

#endif  // NETGOF_CORE_MCMC_DIAGNOSTICS_H_
