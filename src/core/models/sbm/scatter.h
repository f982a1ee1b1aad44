#ifndef NETGOF_CORE_MODELS_SBM_SCATTER_H_
#define NETGOF_CORE_MODELS_SBM_SCATTER_H_

#include <cstdint>
#include <vector>

#include "core/graph/graph.h"
#include "core/mcmc/random.h"

namespace netgof::sbm {

// Independent ties with chance 1 - exp(-sender[i] receiver[j] rates[r, l]), in
// time that follows n k plus the ties.
class Scatter {
 public:
  // Null weights are all 1. Without `ordered`, each pair has one chance.
  struct Source {
    const std::uint8_t* labels;
    const double* rates;  // k x k, column-major
    bool ordered;
    const float* sender = nullptr;
    const float* receiver = nullptr;
  };

  Scatter(Node n, int k) : n_(n), members_(k) {}
  // Replaces `ties`.
  void operator()(const Source& source, Rng& rng, Dyads& ties);

 private:
  void group(const Source& source);

  Node n_;
  std::vector<std::vector<Node>> members_;
};

// The rate that gives a tie this chance; finite even if the tie is certain.
double rate_of(double chance);

}  // namespace netgof::sbm

#endif  // NETGOF_CORE_MODELS_SBM_SCATTER_H_
