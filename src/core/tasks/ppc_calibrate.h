#ifndef NETGOF_CORE_TASKS_PPC_CALIBRATE_H_
#define NETGOF_CORE_TASKS_PPC_CALIBRATE_H_

#include <vector>

#include "core/tasks/fit.h"
#include "core/tasks/ppc.h"

namespace netgof {

// The streams of a check: the data's replicates, its stand-ins, and each
// refit's chains and replicates. They do not depend on the statistics.
struct CheckSeeds {
  Seed root;

  Seed replicates() const { return root.child(0); }
  Seed stand_ins() const { return root.child(1); }
  Seed chains(std::size_t refit) const { return root.child(2).child(refit); }
  Seed replicates(std::size_t refit) const {
    return root.child(3).child(refit);
  }
};

// A replicate that stands in for the data, and the model's posterior given it.
class Refit {
 public:
  Refit(const Model& model, Replicates& stand_ins, std::size_t index,
        std::size_t slot, CheckSeeds seeds, Executor& outer);

  const Graph& graph() const { return graph_; }
  bool converged() const { return converged_; }
  const DrawStore& store() const { return store_; }
  std::vector<Draw> draws() const;

 private:
  Graph graph_;
  DrawStore store_;
  bool converged_ = false;
};

// What a check gives when the model is true.
struct NullVerdict {
  std::vector<double> p_values;  // as `verdict()` gives them
  bool converged = false;
};

// Checks each stand-in as the data are checked, with `nsim` replicates.
std::vector<NullVerdict> calibrate(const Model& model, Replicates& stand_ins,
                                   const std::vector<Statistic>& statistics,
                                   std::size_t nsim, CheckSeeds seeds,
                                   Executor& executor);

}  // namespace netgof

#endif  // NETGOF_CORE_TASKS_PPC_CALIBRATE_H_
