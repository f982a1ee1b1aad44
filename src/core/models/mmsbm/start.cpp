#include "core/models/mmsbm/start.h"

#include <cmath>

#include "core/graph/spectral.h"
#include "core/models/sbm.h"

namespace netgof {

std::vector<std::uint8_t> start_labels(const MmsbmPosterior& posterior,
                                       Start start, int attempt, Rng& rng,
                                       Executor& executor) {
  constexpr int kSweeps = 30;
  const Graph& graph = posterior.graph;
  const int k = posterior.spec.k;
  if (attempt == 0) return {};
  if (attempt == 1 && start == Start::kInformed) {
    return spectral_labels(graph, k, rng, executor);
  }
  const SbmSpec spec{k, 1, 1, HUGE_VAL, attempt == 1, false};
  const auto model = make_sbm(spec, graph.size(), graph.directed());
  const auto blocks = model->condition(graph);
  const auto sampler = blocks->sampler({rng()}, executor);
  sampler->start(start);
  for (int sweep = 0; sweep < kSweeps; ++sweep) sampler->warm(sweep, kSweeps);
  const std::uint8_t* labels = sampler->draw().labels;
  return {labels, labels + graph.size()};
}

std::vector<double> block_densities(const MmsbmPosterior& posterior,
                                    const std::vector<std::uint8_t>& labels) {
  const std::size_t k = posterior.spec.k;
  const std::size_t n = posterior.graph.size();
  std::vector<double> ties(k * k, 1);
  std::vector<double> dyads(k * k, 2);
  for (std::size_t i = 0; i < n; ++i) {
    const PairBytes pairs = posterior.by_node.row(i);
    for (std::size_t j = 0; j < n; ++j) {
      const std::size_t cell = labels.empty() ? 0 : labels[i] + k * labels[j];
      ties[cell] += pairs.ties[j];
      dyads[cell] += pairs.seen[j];
    }
  }
  std::vector<double> densities(k * k);
  for (std::size_t cell = 0; cell < k * k; ++cell) {
    const std::size_t counted = labels.empty() ? 0 : cell;
    densities[cell] = ties[counted] / dyads[counted];
  }
  return densities;
}

}  // namespace netgof
