#include "core/models/sbm/predictor.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <vector>

#include "core/models/sbm/chance.h"
#include "core/models/sbm/scatter.h"

namespace netgof::sbm {
namespace {

float chance_of(float mean) {
  return mean > kSmallMean ? 1 - std::exp(-mean) : small_chance(mean);
}

// Several draws, laid out by node, so that a dyad's chances in all of them are
// summed from three short arrays.
class Stack {
 public:
  static constexpr std::size_t kMostDraws = 64;

  Stack(const Draw* draws, std::size_t count, std::size_t n, std::size_t k)
      : count_(count),
        blocks_(count * k * k),
        rows_(n * count),
        columns_(n * count) {
    for (std::size_t d = 0; d < count; ++d) {
      for (std::size_t cell = 0; cell < k * k; ++cell) {
        blocks_[(d * k + cell % k) * k + cell / k] = draws[d].values[cell];
      }
      for (std::size_t i = 0; i < n; ++i) {
        const std::uint8_t label = draws[d].labels[i];
        rows_[i * count + d] = static_cast<std::uint32_t>((d * k + label) * k);
        columns_[i * count + d] = label;
      }
    }
  }

  float sum(Node from, Node to) const {
    const std::uint32_t* rows = &rows_[from * count_];
    return std::transform_reduce(rows, rows + count_, &columns_[to * count_],
                                 0.0F, std::plus<>(),
                                 [&](std::uint32_t row, std::uint8_t column) {
                                   return blocks_[row + column];
                                 });
  }

 private:
  std::size_t count_;
  std::vector<float> blocks_;
  std::vector<std::uint32_t> rows_;
  std::vector<std::uint8_t> columns_;
};

class SbmPredictor final : public Predictor {
 public:
  SbmPredictor(const SbmSpec& spec, Node n, bool directed)
      : spec_(spec),
        k_(spec.k),
        n_(n),
        directed_(directed),
        rates_(k_ * k_),
        scatter_(n, spec.k) {}

  void load(Draw draw) override {
    labels_ = draw.labels;
    blocks_ = draw.values;
    const float* next = blocks_ + k_ * k_;
    if (spec_.mutual) mutual_ = next;
    if (spec_.degree) {
      sender_ = next;
      receiver_ = directed_ ? next + n_ : next;
    }
  }

  void predict(const Node* from, const Node* to, std::size_t count,
               Chances out) override {
    one_way(from, to, count, out.forward);
    if (out.backward != nullptr) one_way(to, from, count, out.backward);
    if (out.both == nullptr) return;
    if (spec_.mutual) return look_up(mutual_, from, to, count, out.both);
    for (std::size_t t = 0; t < count; ++t) {
      out.both[t] = out.forward[t] * out.backward[t];
    }
  }

  void average(const std::vector<Draw>& draws, const Dyads& dyads, float* mean,
               Executor& executor) override {
    if (spec_.degree || dyads.size() < n_ + k_ * k_) {
      return Predictor::average(draws, dyads, mean, executor);
    }
    std::vector<double> sums(dyads.size(), 0);
    for (std::size_t d = 0; d < draws.size(); d += Stack::kMostDraws) {
      const Stack stack(&draws[d],
                        std::min(Stack::kMostDraws, draws.size() - d), n_, k_);
      for (std::size_t t = 0; t < dyads.size(); ++t) {
        if (t % 65536 == 0) executor.advance(0);
        sums[t] += stack.sum(dyads.from[t], dyads.to[t]);
      }
    }
    for (std::size_t t = 0; t < dyads.size(); ++t) {
      mean[t] = static_cast<float>(sums[t] / static_cast<double>(draws.size()));
    }
  }

  void simulate(Rng& rng, Dyads& ties) override {
    if (spec_.mutual) return simulate_pairs(rng, ties);
    for (std::size_t cell = 0; cell < rates_.size(); ++cell) {
      rates_[cell] = spec_.degree ? blocks_[cell] : rate_of(blocks_[cell]);
    }
    scatter_({labels_, rates_.data(), directed_, sender_, receiver_}, rng,
             ties);
  }

 private:
  std::size_t cell_of(Node i, Node j) const {
    return labels_[i] + k_ * labels_[j];
  }

  void look_up(const float* matrix, const Node* from, const Node* to,
               std::size_t count, float* out) const {
    for (std::size_t t = 0; t < count; ++t) {
      out[t] = matrix[cell_of(from[t], to[t])];
    }
  }

  void one_way(const Node* from, const Node* to, std::size_t count,
               float* out) const {
    look_up(blocks_, from, to, count, out);
    if (!spec_.degree) return;
    for (std::size_t t = 0; t < count; ++t) {
      out[t] = chance_of(sender_[from[t]] * receiver_[to[t]] * out[t]);
    }
  }

  double any_tie(std::size_t forward, std::size_t backward) const {
    return static_cast<double>(blocks_[forward]) + blocks_[backward] -
           mutual_[forward];
  }

  // Scatters the pairs that have any tie, then draws which.
  void simulate_pairs(Rng& rng, Dyads& ties) {
    for (std::size_t r = 0; r < k_; ++r) {
      for (std::size_t l = 0; l < k_; ++l) {
        rates_[r + k_ * l] = rate_of(any_tie(r + k_ * l, l + k_ * r));
      }
    }
    scatter_({labels_, rates_.data(), false}, rng, pairs_);
    ties.clear();
    for (std::size_t t = 0; t < pairs_.size(); ++t) {
      const Node i = pairs_.from[t];
      const Node j = pairs_.to[t];
      const std::size_t cell = cell_of(i, j);
      const double u = rng.uniform() * any_tie(cell, cell_of(j, i));
      if (u < blocks_[cell]) ties.add(i, j);
      if (u < mutual_[cell] || u >= blocks_[cell]) ties.add(j, i);
    }
  }

  const SbmSpec& spec_;
  std::size_t k_;
  Node n_;
  bool directed_;
  const std::uint8_t* labels_ = nullptr;
  const float* blocks_ = nullptr;
  const float* mutual_ = nullptr;
  const float* sender_ = nullptr;
  const float* receiver_ = nullptr;
  std::vector<double> rates_;
  Scatter scatter_;
  Dyads pairs_;
};

}  // namespace

std::unique_ptr<Predictor> make_predictor(const SbmSpec& spec, Node n,
                                          bool directed) {
  return std::make_unique<SbmPredictor>(spec, n, directed);
}

}  // namespace netgof::sbm
