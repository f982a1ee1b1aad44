// Views of the core's parts, for the tests and benchmarks that prove them.
#include "convert.h"
#include "core/kernels/kernels.h"
#include "core/mcmc/diagnostics.h"
#include "core/mcmc/hamiltonian.h"
#include "runner.h"

// Returns whether the AVX2 kernels are now in use.
// [[Rcpp::export(rng = false)]]
bool allow_vector_path_cpp(bool allow) {
  netgof::allow_vector_path(allow);
  return netgof::vector_path();
}

// R-hat and bulk ESS of a draws x chains matrix.
// [[Rcpp::export(rng = false)]]
std::vector<double> diagnose_cpp(const Rcpp::NumericMatrix& draws) {
  netgof::require(draws.ncol() > 0, "draws");
  const std::vector<float> values(draws.begin(), draws.end());
  const std::size_t length = draws.nrow();
  std::vector<const float*> chains(draws.ncol());
  for (std::size_t chain = 0; chain < chains.size(); ++chain) {
    chains[chain] = values.data() + chain * length;
  }
  const auto result = netgof::Diagnoser(chains.size(), length)(chains);
  return {result.rhat, result.ess};
}

// The density of an LSM or MMSBM at `x`, or at its random start if `x` is
// empty. The gradient is then evaluated `repeats`
// times, as inside a trajectory.
// [[Rcpp::export(rng = false)]]
Rcpp::List density_cpp(const Rcpp::List& net, const Rcpp::List& spec,
                       const std::vector<float>& x, int repeats,
                       const Rcpp::IntegerVector& seed, SEXP control) {
  using namespace netgof;
  const Graph graph = as_graph(net);
  const std::unique_ptr<Model> model = as_model(spec, graph);
  const std::unique_ptr<Posterior> posterior = model->condition(graph);
  const auto& smooth = dynamic_cast<const HamiltonianPosterior&>(*posterior);
  Rng rng(as_seed(seed));
  Point point;
  Density density;
  std::vector<int> groups;
  std::vector<float> gradient, force, values;
  run_job(control, [&](Executor& executor) {
    const std::unique_ptr<Target> target = smooth.target(executor);
    groups = target->groups();
    point = target->start(Start::kRandom, 0, rng);
    target->refresh(point, rng);
    require(x.empty() || x.size() == point.x.size(), "point");
    if (!x.empty()) point.x = x;
    force = gradient = point.x;
    density = target->evaluate(point, 1, true, gradient.data());
    for (int repeat = 0; repeat < repeats; ++repeat) {
      target->evaluate(point, 1, false, force.data());
    }
    const float* drawn = target->draw(point).values;
    values.assign(drawn, drawn + model->layout().values());
  });
  return Rcpp::List::create(
      Rcpp::Named("x") = point.x, Rcpp::Named("groups") = groups,
      Rcpp::Named("log_lik") = density.log_lik,
      Rcpp::Named("log_prior") = density.log_prior,
      Rcpp::Named("gradient") = gradient, Rcpp::Named("force") = force,
      Rcpp::Named("values") = values);
}
