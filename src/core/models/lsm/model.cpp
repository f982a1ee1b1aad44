#include "core/models/dense_predictor.h"
#include "core/models/lsm.h"
#include "core/models/lsm/posterior.h"

namespace netgof {
namespace {

class LsmPredictor final : public DensePredictor {
 public:
  explicit LsmPredictor(const LsmDesign& design)
      : DensePredictor(static_cast<Node>(design.n), design.directed),
        design_(design) {}

  void load(Draw draw) override {
    coef_ = draw.values;
    mutual_ = design_.spec.mutual ? coef_[design_.coefs] : 0;
    z_ = coef_ + design_.coefs + (design_.spec.mutual ? 1 : 0);
  }

 private:
  void predict_batch(const Node* from, const Node* to, std::size_t count,
                     Chances out) override {
    std::fill_n(squares_.data(), padded(count), 0.0F);
    for (std::size_t c = 0; c < design_.d; ++c) {
      const float* z = z_ + c * design_.n;
      for (std::size_t t = 0; t < count; ++t) {
        const float gap = z[from[t]] - z[to[t]];
        squares_[t] += gap * gap;
      }
    }
    offsets(from, to, count, out.forward);
    if (out.backward != nullptr) offsets(to, from, count, out.backward);
    kernels().latent_chances(squares_.data(), mutual_, out.forward,
                             out.backward, out.both, padded(count));
  }

  void offsets(const Node* senders, const Node* receivers, std::size_t count,
               float* out) const {
    std::fill_n(out, padded(count), coef_[0]);
    for (std::size_t c = 1; c < design_.coefs; ++c) {
      const float* x = design_.covariates[c - 1].rows.data();
      for (std::size_t t = 0; t < count; ++t) {
        out[t] += coef_[c] * x[senders[t] * design_.width + receivers[t]];
      }
    }
    if (design_.effects == 0) return;
    const float* sending = z_ + design_.d * design_.n;
    const float* receiving = sending + (design_.effects - 1) * design_.n;
    for (std::size_t t = 0; t < count; ++t) {
      out[t] += sending[senders[t]] + receiving[receivers[t]];
    }
  }

  const LsmDesign& design_;
  const float* coef_ = nullptr;
  const float* z_ = nullptr;
  float mutual_ = 0;
  Batch squares_{};
};

class Lsm final : public Model {
 public:
  Lsm(const LsmSpec& spec, Node n, bool directed)
      : design_(spec, n, directed) {}

  const Layout& layout() const override { return design_.layout; }
  std::unique_ptr<Posterior> condition(const Graph& graph) const override {
    return std::make_unique<LsmPosterior>(design_, graph);
  }
  std::unique_ptr<Predictor> predictor() const override {
    return std::make_unique<LsmPredictor>(design_);
  }
  double iteration_cost(const Graph& graph) const override {
    const double n = graph.size();
    const auto terms =
        static_cast<double>(design_.d + design_.effects + design_.coefs);
    return n * n * (5 + terms) * (design_.apart ? 2.5 : 1) +
           n * (150 + 150 * design_.spec.clusters) + 3000;
  }
  int warmup(const Graph& /*graph*/) const override { return 200; }

 private:
  LsmDesign design_;
};

}  // namespace

std::unique_ptr<Model> make_lsm(const LsmSpec& spec, Node n, bool directed) {
  return std::make_unique<Lsm>(spec, n, directed);
}

}  // namespace netgof
