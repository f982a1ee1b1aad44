#ifndef NETGOF_CORE_TASKS_CV_LOSS_H_
#define NETGOF_CORE_TASKS_CV_LOSS_H_

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace netgof {

// A certain prediction that proves wrong costs much, but not infinitely much.
constexpr double kLeastChance = 1e-12;

// A loss on one fold. The mean loss is the sum of the folds' totals over the
// sum of their weights; a fold on which the loss is undefined weighs nothing.
struct FoldLoss {
  double total;
  double weight;
};

struct Loss {
  // Unless `terms` is null, it receives each dyad's first-order share of the
  // total: the derivative with respect to how often the dyad is counted.
  FoldLoss (*score)(const std::vector<std::uint8_t>& ties, const float* chances,
                    float* terms);
  // Whether each dyad adds 1 to the weight, and not each fold.
  bool pooled;
  // Whether the risk is the square root of the mean loss.
  bool root;
};

// Throws std::invalid_argument if there is no loss of that name.
Loss find_loss(const std::string& name);

}  // namespace netgof

#endif  // NETGOF_CORE_TASKS_CV_LOSS_H_
