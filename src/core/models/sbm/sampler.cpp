#include "core/models/sbm/sampler.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "core/graph/spectral.h"
#include "core/models/sbm/atlas.h"
#include "core/models/sbm/family.h"
#include "core/models/sbm/regroup.h"

namespace netgof::sbm {
namespace {

// Networks of up to this many nodes get every kind of move in each iteration.
constexpr double kSmall = 150;

std::unique_ptr<Family> make_family(State& state) {
  if (state.spec.mutual) return make_mutual(state);
  return state.spec.degree ? make_degree(state) : make_plain(state);
}

class SbmSampler final : public Sampler {
 public:
  SbmSampler(const SbmSpec& spec, const Graph& graph, const Marginal& marginal,
             std::size_t values, Seed seed, Executor& executor)
      : marginal_(marginal),
        state_(spec, graph, marginal, seed, executor),
        family_(make_family(state_)),
        regrouper_(state_),
        moves_(schedule(spec, graph.size())),
        values_(values) {}

  void start(Start start) override {
    if (start == Start::kInformed) {
      state_.labels =
          spectral_labels(state_.graph, state_.k, state_.rng, state_.executor);
    } else {
      for (auto& label : state_.labels) {
        label = static_cast<std::uint8_t>(state_.rng.below(state_.k));
      }
    }
    state_.rebuild();
    family_->update();
  }

  // The search comes early, which leaves most of the warm-up to forget it.
  void warm(int iteration, int total) override {
    if (iteration == total / 8 && state_.k > 1 && cold()) search();
    if (iteration == total - 1) atlas_.add(state_);
    step();
  }

  void step() override {
    if (cold()) {
      for (int left = times(moves_.sweeps); left > 0; --left) family_->sweep();
    }
    if (state_.k > 1) {
      const double sweeps = cold() ? moves_.collapsed_sweeps : 1;
      collapsed_sweep(state_, times(sweeps * state_.n));
      for (int left = times(moves_.merge_splits); left > 0; --left) {
        regrouper_.merge_split();
      }
      if (cold()) jump();
    }
    family_->update();
  }

  Draw draw() override {
    family_->write(values_.data());
    return {values_.data(), state_.labels.data()};
  }
  double log_lik() override { return family_->log_lik(); }

  std::vector<double> save() const override {
    std::vector<double> saved = family_->parameters();
    saved.insert(saved.end(), state_.labels.begin(), state_.labels.end());
    return saved;
  }

  void load(const std::vector<double>& saved) override {
    std::vector<double>& parameters = family_->parameters();
    const auto is_parameter = [](double x) {
      return std::isnormal(x) && x > 0;
    };
    const auto is_label = [&](double x) { return x >= 0 && x < state_.k; };
    if (saved.size() != parameters.size() + state_.n ||
        !std::all_of(saved.begin(), saved.end() - state_.n, is_parameter) ||
        !std::all_of(saved.end() - state_.n, saved.end(), is_label)) {
      throw std::invalid_argument("The saved chains are damaged.");
    }
    parameters.assign(saved.begin(), saved.end() - state_.n);
    std::transform(saved.end() - state_.n, saved.end(), state_.labels.begin(),
                   [](double x) { return static_cast<std::uint8_t>(x); });
    family_->refresh();
  }

  void set_power(double power) override { state_.table.set_power(power); }
  double tempered_log_lik() override { return state_.table.log_marginal(); }
  void swap_state(Sampler& other) override {
    auto& twin = static_cast<SbmSampler&>(other);
    state_.labels.swap(twin.state_.labels);
    family_->parameters().swap(twin.family_->parameters());
    family_->refresh();
    twin.family_->refresh();
  }

 private:
  // Only moves that integrate the parameters out can be tempered.
  bool cold() const { return state_.table.power() == 1; }

  // A whole number with this mean.
  int times(double mean) {
    return static_cast<int>(mean + state_.rng.uniform());
  }

  // Scouts set out ever more rarely, on a schedule that ignores the state.
  void jump() {
    constexpr double kJumpsPerScout = 8;
    jumps_due_ += moves_.jumps;
    if (jumps_due_ > kJumpsPerScout * (scouts_ + 1) * (scouts_ + 1)) scout();
    if (scouts_ == 0) return;
    for (int left = times(moves_.jumps); left > 0; --left) atlas_.jump(state_);
  }

  // A short chain of its own, which knows nothing of this one.
  void scout() {
    constexpr int kIterations = 16;
    SbmSampler scout(state_.spec, state_.graph, marginal_, 0,
                     Seed{state_.rng()}, state_.executor);
    scout.moves_ = {1, moves_.jumps / 2, moves_.jumps, 0};
    scout.start(scouts_++ % 2 == 0 ? Start::kInformed : Start::kRandom);
    for (int iteration = 0; iteration < kIterations; ++iteration) {
      scout.warm(iteration, kIterations);
    }
    climb(scout.state_);
    atlas_.add(scout.state_);
  }

  void settle() {
    constexpr int kSweeps = 4;
    family_->update();
    for (int sweep = 0; sweep < kSweeps; ++sweep) {
      family_->sweep();
      family_->update();
    }
  }

  // Keeps the change only if it raises the likelihood, and returns the rise.
  template <typename Change>
  double attempt(Change change) {
    const std::vector<double> before = save();
    const double old_log_lik = log_lik();
    change();
    const double rise = log_lik() - old_log_lik;
    if (rise < 0) load(before);
    return rise;
  }

  void search() {
    const int k = state_.k;
    attempt([&] {
      for (int round = 0; round < 2 * k && regrouper_.improve(); ++round) {
        settle();
      }
      for (int round = 0; round < k && regrouper_.fill(); ++round) settle();
      family_->update();
    });
    if (state_.n > kSmall && regrouper_.short_of_labels()) shake();
  }

  // Stands in for the merge-split moves that a large network seldom gets.
  void shake() {
    const int patience = std::min(state_.k * (state_.k - 1), 30);
    const double noise = std::sqrt(state_.n);
    for (int round = 0, failures = 0;
         round < 8 * patience && failures < patience; ++round) {
      const double rise = attempt([&] {
        regrouper_.shake();
        settle();
      });
      failures = rise > noise ? 0 : failures + 1;
    }
  }

  const Marginal& marginal_;
  State state_;
  std::unique_ptr<Family> family_;
  Regrouper regrouper_;
  Atlas atlas_;
  SbmMoves moves_;
  double jumps_due_ = 0;
  int scouts_ = 0;
  std::vector<float> values_;
};

class SbmPosterior final : public Posterior {
 public:
  SbmPosterior(const SbmSpec& spec, const Graph& graph,
               const Marginal& marginal, std::size_t values)
      : spec_(spec), graph_(graph), marginal_(marginal), values_(values) {}

  std::unique_ptr<Sampler> sampler(Seed seed,
                                   Executor& executor) const override {
    return std::make_unique<SbmSampler>(spec_, graph_, marginal_, values_, seed,
                                        executor);
  }
  bool can_temper() const override {
    return spec_.k > 1 && !spec_.degree && !spec_.mutual;
  }

 private:
  const SbmSpec& spec_;
  const Graph& graph_;
  const Marginal& marginal_;
  std::size_t values_;
};

}  // namespace

// In a large network the block parameters are sharp, so that integrating them
// out buys little, and a sweep given them costs a tenth as much.
SbmMoves schedule(const SbmSpec& spec, Node n) {
  if (spec.moves) return *spec.moves;
  if (spec.k == 1) return {spec.degree ? 1.0 : 0.0, 0, 0, 0};
  const double share = std::clamp(std::pow(kSmall / n, 3), 1.0 / 64, 1.0);
  return {1, share, share * spec.k / 4, share};
}

std::unique_ptr<Posterior> make_posterior(const SbmSpec& spec,
                                          const Graph& graph,
                                          const Marginal& marginal,
                                          std::size_t values) {
  return std::make_unique<SbmPosterior>(spec, graph, marginal, values);
}

}  // namespace netgof::sbm
