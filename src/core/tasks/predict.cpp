#include "core/tasks/predict.h"

#include <algorithm>
#include <cstddef>

#include "core/summary/block_mean.h"
#include "core/summary/interval.h"
#include "core/summary/sample.h"

namespace netgof {
namespace {

// Senders in a strip of the matrix: enough that loading a draw, which costs a
// few operations a node, is small beside predicting from it.
constexpr std::size_t kStrip = 16;
// Probabilities that a thread holds while it finds intervals.
constexpr std::size_t kHeld = std::size_t{1} << 23;

// The pairs whose lower node is from `first` up to `last`.
Dyads strip(std::size_t first, std::size_t last, Node n) {
  Dyads pairs;
  for (auto i = static_cast<Node>(first); i < static_cast<Node>(last); ++i) {
    for (Node j = i + 1; j < n; ++j) pairs.add(i, j);
  }
  return pairs;
}

// Sums over draws: all forward, then all backward if directed.
std::vector<double> total_chances(Predictor& predictor, const Dyads& pairs,
                                  bool directed, const std::vector<Draw>& draws,
                                  Executor& executor) {
  const std::size_t count = pairs.size();
  std::vector<float> chances(directed ? 2 * count : count);
  std::vector<double> totals(chances.size());
  const Chances out{chances.data(),
                    directed ? chances.data() + count : nullptr};
  for (const Draw draw : draws) {
    predictor.load(draw);
    predictor.predict(pairs.from.data(), pairs.to.data(), count, out);
    for (std::size_t i = 0; i < totals.size(); ++i) totals[i] += chances[i];
    executor.advance(static_cast<double>(count));
  }
  return totals;
}

}  // namespace

void predict_matrix(const Model& model, const Graph& graph,
                    const std::vector<Draw>& draws, Executor& executor,
                    double* out) {
  const std::size_t n = graph.size();
  const Sample sample{model.layout(), draws, n, 0};
  if (is_blockwise(sample)) {
    block_mean(sample, graph.directed(), executor, out);
    return;
  }
  const auto count = static_cast<double>(draws.size());
  executor.plan(count * static_cast<double>(n * (n - 1)) / 2);
  for_runs(executor, n - 1, kStrip, [&](std::size_t first, std::size_t last) {
    const Dyads pairs = strip(first, last, graph.size());
    const std::vector<double> totals = total_chances(
        *model.predictor(), pairs, graph.directed(), draws, executor);
    const std::size_t backward = totals.size() - pairs.size();
    for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
      const std::size_t i = pairs.from[pair];
      const std::size_t j = pairs.to[pair];
      out[j * n + i] = totals[pair] / count;
      out[i * n + j] = totals[backward + pair] / count;
    }
  });
}

void predict_dyads(const Model& model, const Graph& graph,
                   const std::vector<Draw>& draws, const Dyads& dyads,
                   double level, Executor& executor, double* out) {
  const std::size_t count = draws.size();
  const std::size_t run = std::max<std::size_t>(
      64, std::min<std::size_t>(graph.size(), kHeld / count));
  for_runs(
      executor, dyads.size(), run, [&](std::size_t first, std::size_t last) {
        const auto predictor = model.predictor();
        std::vector<float> chances(last - first);
        std::vector<float> table(chances.size() * count);
        for (std::size_t draw = 0; draw < count; ++draw) {
          predictor->load(draws[draw]);
          predictor->predict(&dyads.from[first], &dyads.to[first],
                             chances.size(), {chances.data()});
          for (std::size_t i = 0; i < chances.size(); ++i) {
            table[i * count + draw] = chances[i];
          }
          executor.advance(0);
        }
        summarise_columns(table, count, level, {out + first, dyads.size()});
      });
}

}  // namespace netgof
