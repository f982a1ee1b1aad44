#ifndef NETGOF_CORE_TASKS_PPC_CALIBRATE_H_
#define NETGOF_CORE_TASKS_PPC_CALIBRATE_H_

#include <cstdint>
#include <vector>

#include "core/tasks/ppc.h"

namespace netgof {

// The streams of a check: that of the data's replicates, and three for each
// refit. They do not depend on the statistics.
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
  // Draw after draw.
  const std::vector<float>& values() const { return values_; }
  const std::vector<std::uint8_t>& labels() const { return labels_; }
  std::vector<Draw> draws() const;

 private:
  Graph graph_;
  std::vector<float> values_;
  std::vector<std::uint8_t> labels_;
  std::size_t count_ = 0;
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
