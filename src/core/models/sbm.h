#ifndef NETGOF_CORE_MODELS_SBM_H_
#define NETGOF_CORE_MODELS_SBM_H_

#include <memory>
#include <optional>

#include "core/models/model.h"

namespace netgof {

// The mean number of each kind of move in an iteration.
struct SbmMoves {
  double sweeps;            // given the block parameters
  double collapsed_sweeps;  // with them integrated out
  double merge_splits;
  double jumps;  // between modes
};

struct SbmSpec {
  int k;
  double a;
  double b;
  double alpha;  // infinite for equal proportions
  bool degree;
  bool mutual;
  // Replaces the default schedule, so that each move can be tested alone.
  std::optional<SbmMoves> moves = std::nullopt;
};

std::unique_ptr<Model> make_sbm(const SbmSpec& spec, Node n, bool directed);

}  // namespace netgof

#endif  // NETGOF_CORE_MODELS_SBM_H_
