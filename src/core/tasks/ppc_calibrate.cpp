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

class Store final : public Recorder {
 public:
  struct Kept {
    std::vector<float> values;
    std::vector<std::uint8_t> labels;
  };

  Store(const Layout& layout, Node n)
      : values_(layout.values()), labels_(layout.classes > 0 ? n : 0) {}

  void record(int chain, Draw draw) override {
    chains_[chain].push_back({{draw.values, draw.values + values_},
                              {draw.labels, draw.labels + labels_}});
  }
  void halve() override {
    for (std::vector<Kept>& chain : chains_) {
      const std::size_t half = chain.size() / 2;
      for (std::size_t t = 0; t < half; ++t) {
        chain[t] = std::move(chain[2 * t + 1]);
      }
      chain.resize(half);
    }
  }
  const std::vector<std::vector<Kept>>& chains() const { return chains_; }

 private:
  std::size_t values_, labels_;
  std::vector<std::vector<Kept>> chains_{kChains};
};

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
    : graph_(stand_in(stand_ins, index, slot)) {
  SerialExecutor executor(outer);
  Chains chains(model, graph_, kChains, seeds.chains(index), executor);
  Store store(model.layout(), graph_.size());
  chains.warm_up(model.warmup(graph_));
  converged_ = !(chains.converge(kRule, store).rhat > kRule.rhat);
  for (const auto& chain : store.chains()) {
    for (const auto& [values, labels] : chain) {
      values_.insert(values_.end(), values.begin(), values.end());
      labels_.insert(labels_.end(), labels.begin(), labels.end());
      ++count_;
    }
  }
}

std::vector<Draw> Refit::draws() const {
  std::vector<Draw> draws(count_);
  for (std::size_t t = 0; t < count_; ++t) {
    draws[t] = {values_.data() + t * (values_.size() / count_),
                labels_.data() + t * (labels_.size() / count_)};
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
