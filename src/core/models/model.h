#ifndef NETGOF_CORE_MODELS_MODEL_H_
#define NETGOF_CORE_MODELS_MODEL_H_

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/graph/graph.h"
#include "core/mcmc/random.h"
#include "core/tasks/executor.h"

namespace netgof {

// Labels are bytes.
constexpr int kMaxClasses = 255;
// The limit for models whose work and memory follow n^2.
constexpr Node kMaxDenseNodes = 20000;

// A named column-major matrix among a draw's values.
struct Field {
  std::string name;
  int rows;
  int columns;
};

// A draw holds its fields one after another, then a label for each node if
// `classes` (the number of blocks or clusters) is above 0.
struct Layout {
  std::vector<Field> fields;
  int classes = 0;

  std::size_t values() const { return offset(""); }
  // Where a field starts; past the end if there is none of that name.
  std::size_t offset(const std::string& name) const {
    std::size_t total = 0;
    for (const Field& field : fields) {
      if (field.name == name) break;
      total += static_cast<std::size_t>(field.rows) * field.columns;
    }
    return total;
  }
};

// One state of the parameters, owned by someone else. Labels start at 0.
struct Draw {
  const float* values;
  const std::uint8_t* labels;
};

// Where a predictor writes, one number a pair. `forward` is required.
struct Chances {
  float* forward;             // P(from -> to)
  float* backward = nullptr;  // P(to -> from); directed networks only
  float* both = nullptr;      // P(both ties); needs `backward`
};

// Predicts and simulates from one draw at a time. One for each thread.
class Predictor {
 public:
  virtual ~Predictor() = default;
  // Costs up to a few operations a node. The draw must outlive its use.
  virtual void load(Draw draw) = 0;
  // Any number of pairs in any order; fastest in runs that share `from`.
  virtual void predict(const Node* from, const Node* to, std::size_t count,
                       Chances out) = 0;
  // Each dyad's mean chance over `draws`. It may change which draw is loaded.
  virtual void average(const std::vector<Draw>& draws, const Dyads& dyads,
                       float* mean, Executor& executor);
  // Replaces `ties` with those of a complete network, in any order.
  virtual void simulate(Rng& rng, Dyads& ties) = 0;
};

enum class Start : std::uint8_t { kInformed, kRandom };

// One Markov chain. It owns a random stream.
class Sampler {
 public:
  virtual ~Sampler() = default;
  virtual void start(Start start) = 0;
  // Iteration `iteration` of `total`. It may tune, anneal or search greedily.
  virtual void warm(int iteration, int total) = 0;
  // An iteration that leaves the posterior exactly invariant.
  virtual void step() = 0;
  // The state after the last iteration; valid until the next one.
  virtual Draw draw() = 0;
  // Log-probability of the observed dyads given `draw()`.
  virtual double log_lik() = 0;

  // State and tuning, to continue later. `load` stands in for `start` and
  // `warm`, and throws std::invalid_argument on what `save` cannot have given.
  virtual std::vector<double> save() const = 0;
  virtual void load(const std::vector<double>& state) = 0;

  // Tempering: the target becomes prior * exp(power * tempered_log_lik()).
  // Set before `start` or `load`, and only if `Posterior::can_temper()`.
  virtual void set_power(double power) = 0;
  virtual double tempered_log_lik() = 0;
  // Trades states, but not powers or tuning, with a sampler of the same
  // posterior.
  virtual void swap_state(Sampler& other) = 0;
};

// A model given a network: what its chains share, read-only.
class Posterior {
 public:
  virtual ~Posterior() = default;
  // The sampler calls `executor.advance(0)` within long iterations.
  virtual std::unique_ptr<Sampler> sampler(Seed seed,
                                           Executor& executor) const = 0;
  virtual bool can_temper() const = 0;
};

// A model for networks of one size and direction. Thread-safe. It must outlive
// what it makes, and a graph must outlive its posterior.
class Model {
 public:
  virtual ~Model() = default;
  virtual const Layout& layout() const = 0;
  virtual std::unique_ptr<Posterior> condition(const Graph& graph) const = 0;
  virtual std::unique_ptr<Predictor> predictor() const = 0;
  // Rough nanoseconds an iteration takes, by formula and never by the clock.
  // It sets the caps on run lengths and weighs progress.
  virtual double iteration_cost(const Graph& graph) const = 0;
  // Warm-up iterations that suffice by default.
  virtual int warmup(const Graph& graph) const = 0;
};

}  // namespace netgof

#endif  // NETGOF_CORE_MODELS_MODEL_H_
