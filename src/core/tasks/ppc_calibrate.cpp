#include "core/tasks/ppc_calibrate.h"

#include "core/mcmc/chains.h"

namespace netgof {
namespace {

// A refit serves one p-value among many, so it is held to less than a fit.
constexpr int kChains = 2;
constexpr StoppingRule kRule = {125, 250, 2000, 1.1, 100};

Graph stand_in(Replicates& stand_ins, std::size_t index, std::size_t slot) {
  Dyads ties;
  stand_ins.get(index, slot, ties);
  return stand_ins.data().with_ties(ties);
}

std::vector<double> check(Replicates& replicates,
                          const std::vector<Statistic>& statistics,
                          Executor& executor) {
  std::vector<std::vector<double>> p_values;
  for (const Table& table :
       count_statistics(replicates, statistics, executor)) {
    p_values.push_back(envelope_p_values(table.curves(), executor));
  }
  return verdict(p_values, executor);
}

}  // namespace

Refit::Refit(const Model& model, Replicates& stand_ins, std::size_t index,
             std::size_t slot, CheckSeeds seeds, Executor& outer)
    : graph_(stand_in(stand_ins, index, slot)),
      store_(model.layout(), graph_.size(), kChains) {
  SerialExecutor executor(outer);
  Chains chains(model, graph_, kChains, seeds.chains(index), executor);
  chains.warm_up(model.warmup(graph_), kRule.first_draws);
  converged_ = !(chains.converge(kRule, store_).rhat > kRule.rhat);
}

std::vector<Draw> Refit::draws() const {
  std::vector<Draw> draws;
  for (const auto& chain : store_.chains()) {
    for (const auto& [values, labels] : chain) {
      draws.push_back({values.data(), labels.data()});
    }
  }
  return draws;
}

std::vector<NullVerdict> calibrate(const Model& model, Replicates& stand_ins,
                                   const std::vector<Statistic>& statistics,
                                   std::size_t nsim, CheckSeeds seeds,
                                   Executor& executor) {
  std::vector<NullVerdict> verdicts(stand_ins.size());
  executor.plan(static_cast<double>(verdicts.size()));
  executor.for_each(verdicts.size(), [&](std::size_t index, std::size_t slot) {
    const Refit refit(model, stand_ins, index, slot, seeds, executor);
    PosteriorReplicates replicates(refit.graph(), model, refit.draws(), nsim,
                                   seeds.replicates(index), 1);
    SerialExecutor serial(executor);
    verdicts[index] = {check(replicates, statistics, serial),
                       refit.converged()};
    executor.advance(1);
  });
  return verdicts;
}

}  // namespace netgof
