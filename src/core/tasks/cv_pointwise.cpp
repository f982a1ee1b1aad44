#include "core/tasks/cv_pointwise.h"

#include <algorithm>
#include <cmath>

#include "core/tasks/cv_loss.h"

namespace netgof {
namespace {

struct Outcome {
  bool forward;
  bool backward;
  bool joint;  // whether `backward` is a dyad of its own, and observed
};

double probability(Outcome seen, double forward, double backward, double both) {
  const double marginal = seen.forward ? forward : 1 - forward;
  if (!seen.joint) return marginal;
  const double returned = seen.forward ? both : backward - both;
  return seen.backward ? returned : marginal - returned;
}

}  // namespace

void score_pairs(const Model& model, const Graph& graph,
                 const std::vector<Draw>& draws, const Dyads& pairs,
                 Pointwise out) {
  const std::size_t count = pairs.size();
  std::vector<Outcome> outcomes;
  for (std::size_t t = 0; t < count; ++t) {
    const Node i = pairs.from[t];
    const Node j = pairs.to[t];
    outcomes.push_back({graph.tie(i, j), graph.tie(j, i),
                        graph.directed() && graph.observed(j, i)});
  }
  std::vector<float> values(3 * count);
  Chances chances{values.data()};
  if (graph.directed()) {
    chances.backward = chances.forward + count;
    chances.both = chances.backward + count;
  }
  const std::unique_ptr<Predictor> predictor = model.predictor();
  for (std::size_t draw = 0; draw < draws.size(); ++draw) {
    predictor->load(draws[draw]);
    predictor->predict(pairs.from.data(), pairs.to.data(), count, chances);
    for (std::size_t t = 0; t < count; ++t) {
      const double chance = probability(
          outcomes[t], values[t], values[count + t], values[2 * count + t]);
      out.log_lik[t * draws.size() + draw] =
          std::log(std::max(chance, kLeastChance));
    }
    for (std::size_t t = 0; t < count * (graph.directed() ? 2 : 1); ++t) {
      out.chances[t * draws.size() + draw] = values[t];
    }
  }
}

}  // namespace netgof
