#ifndef NETGOF_CORE_SUMMARY_SAMPLE_H_
#define NETGOF_CORE_SUMMARY_SAMPLE_H_

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "core/models/model.h"

namespace netgof {

// A fit's stored draws, whose values are all finite.
struct Sample {
  const Layout& layout;
  const std::vector<Draw>& draws;
  std::size_t nodes;
  // The draw to which the others are first compared.
  std::size_t pivot;

  // Null if the layout has no field of that name.
  const Field* field(const std::string& name) const {
    for (const Field& candidate : layout.fields) {
      if (candidate.name == name) return &candidate;
    }
    return nullptr;
  }
  // Evenly spaced draws, enough to settle a reference for all.
  std::vector<std::size_t> pilot() const {
    std::vector<std::size_t> indices(std::min<std::size_t>(draws.size(), 100));
    for (std::size_t i = 0; i < indices.size(); ++i) {
      indices[i] = i * draws.size() / indices.size();
    }
    return indices;
  }
};

// Calls `work(first, last)` on runs of at most `run` of 0, ..., count - 1.
template <typename Work>
void for_runs(Executor& executor, std::size_t count, std::size_t run,
              const Work& work) {
  executor.plan(static_cast<double>(count));
  executor.for_each((count + run - 1) / run,
                    [&](std::size_t index, std::size_t /*slot*/) {
                      const std::size_t first = index * run;
                      const std::size_t last = std::min(count, first + run);
                      work(first, last);
                      executor.advance(static_cast<double>(last - first));
                    });
}

}  // namespace netgof

#endif  // NETGOF_CORE_SUMMARY_SAMPLE_H_
