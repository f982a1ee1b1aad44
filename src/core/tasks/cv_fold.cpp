#include "core/tasks/cv_fold.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "core/tasks/fit.h"

namespace netgof {
namespace {

// Nanoseconds that a fold may spend on precision beyond the minimum.
constexpr double kSpareTime = 2e7;
// Nanoseconds to predict one dyad from one draw.
constexpr double kPredictionCost = 2;
// Dyads predicted at a time, so that their sums stay in the cache.
constexpr std::size_t kBlock = 16384;

struct RunPlan {
  int chains;
  int warmup;
  StoppingRule rule;
};

int whole(double count) { return static_cast<int>(std::min(count, 1e8)); }

RunPlan plan_run(const Model& model, const Graph& training,
                 const FoldSettings& settings) {
  const double affordable = kSpareTime / model.iteration_cost(training);
  RunPlan plan{settings.chains, settings.warmup, {}};
  if (plan.chains == 0) plan.chains = affordable >= 1000 ? 4 : 2;
  if (plan.warmup < 0) plan.warmup = model.warmup(training);
  const double draws =
      std::max(20.0, settings.effort *
                         std::clamp(affordable / plan.chains, 100.0, 500.0));
  plan.rule = {whole(draws), whole(2 * draws), whole(4 * draws), 1.1,
               25 * settings.effort};
  if (settings.draws > 0) {
    plan.rule.first_draws = plan.rule.max_draws = plan.rule.max_iterations =
        settings.draws;
  }
  return plan;
}

Draw view(const DrawStore::Copy& copy) {
  return {copy.values.data(), copy.labels.data()};
}

using Halves = std::array<std::vector<Draw>, 2>;

// Runs 0, 1, 1, 0, so that four chains give each half both kinds of start.
std::size_t half_of(std::size_t chain) { return (chain + chain / 2) % 2; }

Halves all_draws(const DrawStore& kept) {
  Halves halves;
  for (std::size_t chain = 0; chain < kept.chains().size(); ++chain) {
    for (const DrawStore::Copy& copy : kept.chains()[chain]) {
      halves[half_of(chain)].push_back(view(copy));
    }
  }
  return halves;
}

// Each half's draw of highest training likelihood; the better one first.
Halves best_draws(const Chains& chains, const DrawStore& kept) {
  Halves halves;
  std::array<float, 2> highest{};
  for (std::size_t chain = 0; chain < chains.traces().size(); ++chain) {
    const std::vector<float>& log_lik = chains.traces()[chain][0];
    const auto best = std::max_element(log_lik.begin(), log_lik.end());
    const std::size_t half = half_of(chain);
    if (halves[half].empty() || *best > highest[half]) {
      highest[half] = *best;
      halves[half] = {view(kept.chains()[chain][best - log_lik.begin()])};
    }
  }
  if (highest[1] > highest[0]) std::swap(halves[0], halves[1]);
  return halves;
}

void predict_mean(Predictor& predictor, const std::vector<Draw>& draws,
                  const Dyads& dyads, float* mean, Executor& executor) {
  std::vector<float> chances(std::min(kBlock, dyads.size()));
  std::vector<double> sums;
  for (std::size_t first = 0; first < dyads.size(); first += kBlock) {
    const std::size_t count = std::min(kBlock, dyads.size() - first);
    sums.assign(count, 0);
    for (const Draw draw : draws) {
      executor.advance(0);
      predictor.load(draw);
      predictor.predict(&dyads.from[first], &dyads.to[first], count,
                        {chances.data()});
      for (std::size_t t = 0; t < count; ++t) sums[t] += chances[t];
    }
    for (std::size_t t = 0; t < count; ++t) {
      mean[first + t] =
          static_cast<float>(sums[t] / static_cast<double>(draws.size()));
    }
  }
}

Graph training_graph(const Graph& graph, const Dyads& held_out) {
  Dyads pairs;
  for (std::size_t t = 0; t < held_out.size(); ++t) {
    const Node i = held_out.from[t];
    const Node j = held_out.to[t];
    if (i < j || !graph.observed(j, i)) pairs.add(i, j);
  }
  return graph.without(pairs);
}

FoldReport predict_fold(const Graph& graph, const FoldJob& job,
                        const FoldSettings& settings, Executor& executor) {
  const Model& model = *job.model;
  const Graph training = training_graph(graph, *job.held_out);
  const RunPlan plan = plan_run(model, training, settings);
  DrawStore kept(model.layout(), graph.size(), plan.chains);
  Chains chains(model, training, plan.chains, job.seed, executor);
  chains.warm_up(plan.warmup);
  const Diagnostics worst = chains.converge(plan.rule, kept);

  const Halves halves =
      settings.point ? best_draws(chains, kept) : all_draws(kept);
  const std::unique_ptr<Predictor> predictor = model.predictor();
  for (std::size_t half = 0; half < 2; ++half) {
    predict_mean(*predictor, halves[half], *job.held_out,
                 job.halves + half * job.held_out->size(), executor);
  }
  return {worst, plan.chains, chains.iterations()};
}

}  // namespace

double fold_cost(const Model& model, const Graph& graph, double held_out,
                 const FoldSettings& settings) {
  const RunPlan plan = plan_run(model, graph, settings);
  const double draws = plan.rule.first_draws;
  return plan.chains * ((plan.warmup + draws) * model.iteration_cost(graph) +
                        draws * held_out * kPredictionCost);
}

std::vector<FoldReport> predict_folds(const Graph& graph,
                                      const std::vector<FoldJob>& jobs,
                                      const FoldSettings& settings,
                                      Executor& executor) {
  std::vector<double> costs;
  for (const FoldJob& job : jobs) {
    const auto held_out = static_cast<double>(job.held_out->size());
    costs.push_back(fold_cost(*job.model, graph, held_out, settings));
    executor.plan(costs.back());
  }
  // The costliest go first, so that no thread ends with a long job alone.
  std::vector<std::size_t> order(jobs.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](auto a, auto b) { return costs[a] > costs[b]; });

  std::vector<FoldReport> reports(jobs.size());
  executor.for_each(jobs.size(), [&](std::size_t turn, std::size_t) {
    const std::size_t index = order[turn];
    SerialExecutor serial(executor);
    reports[index] = predict_fold(graph, jobs[index], settings, serial);
    executor.advance(costs[index]);
  });
  return reports;
}

}  // namespace netgof
