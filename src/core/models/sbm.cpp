#include "core/models/sbm.h"

#include "core/models/sbm/predictor.h"
#include "core/models/sbm/sampler.h"

namespace netgof {
namespace {

Layout sbm_layout(const SbmSpec& spec, Node n, bool directed) {
  Layout layout{{{spec.degree ? "omega" : "B", spec.k, spec.k}}, spec.k};
  if (spec.mutual) layout.fields.push_back({"B_mutual", spec.k, spec.k});
  if (spec.degree) {
    layout.fields.push_back({"theta", n, directed ? 2 : 1});
    layout.fields.push_back({"theta_shape", 1, 1});
  }
  return layout;
}

class Sbm final : public Model {
 public:
  Sbm(const SbmSpec& spec, Node n, bool directed)
      : spec_(spec),
        n_(n),
        directed_(directed),
        layout_(sbm_layout(spec, n, directed)),
        marginal_(sbm::make_marginal(spec, n, directed)) {}

  const Layout& layout() const override { return layout_; }
  std::unique_ptr<Posterior> condition(const Graph& graph) const override {
    return sbm::make_posterior(spec_, graph, *marginal_, layout_.values());
  }
  std::unique_ptr<Predictor> predictor() const override {
    return sbm::make_predictor(spec_, n_, directed_);
  }

  double iteration_cost(const Graph& graph) const override {
    const SbmMoves moves = sbm::schedule(spec_, n_);
    const double k = spec_.k;
    const double sides = directed_ ? 2 : 1;
    const auto ties = static_cast<double>(graph.tie_count());
    const auto hidden = static_cast<double>(graph.hidden_out().entries());
    const double cell = sides * (spec_.degree ? 12 : 8);
    const double node =
        moves.sweeps * sides * (30 + 8 * k) +
        (moves.collapsed_sweeps + 2 * moves.jumps) * (40 + cell * k * k) +
        moves.merge_splits * (300 / k + 8 * cell);
    const double latent = spec_.degree ? 60 * ties + 150 * sides * n_ : 0;
    return 500 + 60 * k * k + node * n_ + latent +
           moves.sweeps * (2 * ties + sides * hidden);
  }

  int warmup(const Graph& /*graph*/) const override {
    if (spec_.degree) return 200;
    return spec_.k == 1 && !spec_.mutual ? 1 : 100;
  }

 private:
  SbmSpec spec_;
  Node n_;
  bool directed_;
  Layout layout_;
  std::unique_ptr<sbm::Marginal> marginal_;
};

}  // namespace

std::unique_ptr<Model> make_sbm(const SbmSpec& spec, Node n, bool directed) {
  return std::make_unique<Sbm>(spec, n, directed);
}

}  // namespace netgof
