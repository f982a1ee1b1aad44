#ifndef NETGOF_CORE_MCMC_LADDER_H_
#define NETGOF_CORE_MCMC_LADDER_H_

#include <memory>
#include <vector>

#include "core/models/model.h"

namespace netgof {

// One chain, as replicas at falling powers of the likelihood that trade states
// on the alternating schedule of Syed, Bouchard-Cote, Deligiannidis and Doucet
// (2022). With one rung it is the plain chain.
class Ladder {
 public:
  // The powers fall geometrically from 1 to this.
  static constexpr double kLowestPower = 0.3;

  Ladder(const Posterior& posterior, int rungs, Seed seed, Executor& executor);

  void start(Start start);
  void warm(int iteration, int total);
  void step();
  // Rung 0 samples the posterior.
  Sampler& rung(std::size_t index) const { return *replicas_[index]; }
  std::size_t rungs() const { return replicas_.size(); }

 private:
  void trade();

  Executor& executor_;
  Rng rng_;
  std::vector<std::unique_ptr<Sampler>> replicas_;
  std::vector<double> powers_;
  std::size_t parity_ = 0;
};

}  // namespace netgof

#endif  // NETGOF_CORE_MCMC_LADDER_H_
