#include <algorithm>

#include "core/models/dense_predictor.h"
#include "core/models/mmsbm.h"
#include "core/models/mmsbm/posterior.h"

namespace netgof {
namespace {

class MmsbmPredictor final : public DensePredictor {
 public:
  MmsbmPredictor(std::size_t k, Node n, bool directed)
      : DensePredictor(n, directed), k_(k), reach_(k * n) {}

  void load(Draw draw) override {
    const std::size_t n = n_;
    pi_ = draw.values + k_ * k_;
    std::fill(reach_.begin(), reach_.end(), 0.0F);
    const std::size_t whole = n / 8 * 8;
    for (std::size_t l = 0; l < k_; ++l) {
      for (std::size_t r = 0; r < k_; ++r) {
        const float b = draw.values[r + k_ * l];
        kernels().add_scaled(b, pi_ + r * n, &reach_[l * n], whole);
        for (std::size_t i = whole; i < n; ++i) {
          reach_[l * n + i] += b * pi_[r * n + i];
        }
      }
    }
  }

 private:
  void predict_batch(const Node* from, const Node* to, std::size_t count,
                     Chances out) override {
    one_way(from, to, count, out.forward);
    if (out.backward == nullptr) return;
    one_way(to, from, count, out.backward);
    std::fill_n(out.both, padded(count), 0.0F);
    kernels().add_product(1, out.forward, out.backward, out.both,
                          padded(count));
  }

  void one_way(const Node* senders, const Node* receivers, std::size_t count,
               float* out) const {
    const std::size_t n = n_;
    for (std::size_t t = 0; t < count; ++t) {
      const float* reach = &reach_[senders[t]];
      const float* pi = pi_ + receivers[t];
      float p = 0;
      for (std::size_t at = 0; at < k_ * n; at += n) p += reach[at] * pi[at];
      out[t] = std::min(p, 1.0F);
    }
  }

  std::size_t k_;
  const float* pi_ = nullptr;
  std::vector<float> reach_;  // pi B
};

class Mmsbm final : public Model {
 public:
  Mmsbm(const MmsbmSpec& spec, Node n, bool directed)
      : spec_(spec),
        n_(n),
        directed_(directed),
        layout_{{{"B", spec.k, spec.k}, {"pi", n, spec.k}}, 0} {}

  const Layout& layout() const override { return layout_; }
  std::unique_ptr<Posterior> condition(const Graph& graph) const override {
    return std::make_unique<MmsbmPosterior>(spec_, graph);
  }
  std::unique_ptr<Predictor> predictor() const override {
    return std::make_unique<MmsbmPredictor>(spec_.k, n_, directed_);
  }
  double iteration_cost(const Graph& graph) const override {
    const double n = graph.size();
    const double k = spec_.k;
    return n * n * (1.5 + 0.8 * k) * (directed_ ? 2 : 1) +
           n * (250 + 70 * k + 10 * k * k) + 3000;
  }
  int warmup(const Graph& /*graph*/) const override { return 150; }

 private:
  MmsbmSpec spec_;
  Node n_;
  bool directed_;
  Layout layout_;
};

}  // namespace

std::unique_ptr<Model> make_mmsbm(const MmsbmSpec& spec, Node n,
                                  bool directed) {
  return std::make_unique<Mmsbm>(spec, n, directed);
}

}  // namespace netgof
