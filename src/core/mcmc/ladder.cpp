#include "core/mcmc/ladder.h"

#include <cmath>

namespace netgof {

Ladder::Ladder(const Posterior& posterior, int rungs, Seed seed,
               Executor& executor)
    : executor_(executor), rng_(seed), powers_{1} {
  replicas_.push_back(posterior.sampler(seed.child(0), executor));
  for (int rung = 1; rung < rungs; ++rung) {
    powers_.push_back(std::pow(kLowestPower, rung / (rungs - 1.0)));
    replicas_.push_back(posterior.sampler(seed.child(rung), executor));
    replicas_.back()->set_power(powers_.back());
  }
}

void Ladder::start(Start start) {
  for (const auto& replica : replicas_) replica->start(start);
}

void Ladder::warm(int iteration, int total) {
  for (const auto& replica : replicas_) {
    replica->warm(iteration, total);
    executor_.advance(0);
  }
  // Until then, replicas may be annealing towards their own powers.
  if (2 * iteration >= total) trade();
}

void Ladder::step() {
  trade();
  for (const auto& replica : replicas_) {
    replica->step();
    executor_.advance(0);
  }
}

void Ladder::trade() {
  for (std::size_t cold = parity_; cold + 1 < rungs(); cold += 2) {
    Sampler& hot = rung(cold + 1);
    const double gain = hot.tempered_log_lik() - rung(cold).tempered_log_lik();
    if (rng_.accept((powers_[cold] - powers_[cold + 1]) * gain)) {
      rung(cold).swap_state(hot);
    }
  }
  parity_ = 1 - parity_;
}

}  // namespace netgof
