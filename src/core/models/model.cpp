#include "core/models/model.h"

#include <algorithm>

namespace netgof {

void Predictor::average(const std::vector<Draw>& draws, const Dyads& dyads,
                        float* mean, Executor& executor) {
  // Dyads predicted at a time, so that their sums stay in the cache.
  constexpr std::size_t kBlock = 16384;
  std::vector<float> chances(std::min(kBlock, dyads.size()));
  std::vector<double> sums;
  for (std::size_t first = 0; first < dyads.size(); first += kBlock) {
    const std::size_t count = std::min(kBlock, dyads.size() - first);
    sums.assign(count, 0);
    for (const Draw draw : draws) {
      executor.advance(0);
      load(draw);
      predict(&dyads.from[first], &dyads.to[first], count, {chances.data()});
      for (std::size_t t = 0; t < count; ++t) sums[t] += chances[t];
    }
    for (std::size_t t = 0; t < count; ++t) {
      mean[first + t] =
          static_cast<float>(sums[t] / static_cast<double>(draws.size()));
    }
  }
}

}  // namespace netgof
