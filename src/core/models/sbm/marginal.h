#ifndef NETGOF_CORE_MODELS_SBM_MARGINAL_H_
#define NETGOF_CORE_MODELS_SBM_MARGINAL_H_

#include <memory>

#include "core/models/sbm.h"
#include "core/models/sbm/tallies.h"

namespace netgof::sbm {

// Thread-safe, unlike std::lgamma. For x > 0.
double log_gamma(double x);

// The log-likelihood of pairs of blocks, with their parameters integrated out,
// up to a constant that no labelling changes. Thread-safe.
class Marginal {
 public:
  virtual ~Marginal() = default;
  // Writes the scores of the k cells of `block`, with the k cells of a further
  // node added unless `node` is null, and returns their sum.
  virtual double score(const Cell* cells, const Cell* node, int block,
                       double* scores) const = 0;
};

std::unique_ptr<Marginal> make_marginal(const SbmSpec& spec, Node n,
                                        bool directed);

// The counts of a cell's pairs by outcome, if pairs are observed whole.
struct Outcomes {
  explicit Outcomes(const Cell& cell)
      : none(cell.out_exposure - cell.out - cell.in + cell.mutual),
        out(cell.out - cell.mutual),
        in(cell.in - cell.mutual),
        both(cell.mutual) {}

  double none, out, in, both;
};

// The Dirichlet prior of those outcomes. Each direction's chance keeps its
// Beta(a, b) prior, and the two are independent at the prior mean.
struct OutcomePrior {
  explicit OutcomePrior(const SbmSpec& spec)
      : none(spec.b * spec.b / (spec.a + spec.b)),
        one(spec.a * spec.b / (spec.a + spec.b)),
        both(spec.a * spec.a / (spec.a + spec.b)) {}

  double none, one, both;
};

}  // namespace netgof::sbm

#endif  // NETGOF_CORE_MODELS_SBM_MARGINAL_H_
