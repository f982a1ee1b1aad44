#include "convert.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <stdexcept>
#include <string>

#include "core/models/lsm.h"
#include "core/models/mmsbm.h"
#include "core/models/sbm.h"

namespace netgof {
namespace {

bool is_sorted_set(const Dyads& dyads, bool directed) {
  for (std::size_t t = 0; t < dyads.size(); ++t) {
    const std::pair<Node, Node> dyad(dyads.from[t], dyads.to[t]);
    if (dyad.first == dyad.second) return false;
    if (!directed && dyad.first > dyad.second) return false;
    if (t > 0 && std::pair(dyads.from[t - 1], dyads.to[t - 1]) >= dyad) {
      return false;
    }
  }
  return true;
}

std::vector<Node> as_silent(const Rcpp::IntegerVector& numbers, Node n) {
  std::vector<Node> silent;
  for (const int number : numbers) {
    require(number > (silent.empty() ? 0 : silent.back() + 1) && number <= n,
            "non-respondents");
    silent.push_back(number - 1);
  }
  return silent;
}

bool overlaps(const Graph& graph, const Dyads& ties, const Dyads& hidden) {
  for (std::size_t t = 0; t < ties.size(); ++t) {
    if (!graph.observed(ties.from[t], ties.to[t])) return true;
  }
  for (std::size_t t = 0; t < hidden.size(); ++t) {
    if (graph.silent(hidden.from[t])) return true;
    if (!graph.directed() && graph.silent(hidden.to[t])) return true;
  }
  return false;
}

double positive(const Rcpp::List& spec, const char* name) {
  const auto value = Rcpp::as<double>(spec[name]);
  require(value > 0 && std::isfinite(value), name);
  return value;
}

int count(const Rcpp::List& spec, const char* name, int min, int max) {
  const auto value = Rcpp::as<int>(spec[name]);
  require(value >= min && value <= max, name);
  return value;
}

bool flag(const Rcpp::List& spec, const char* name) {
  return count(spec, name, 0, 1) == 1;
}

// The numbers stay in R's memory.
const double* finite_numbers(SEXP x, std::size_t size, const char* name) {
  require(TYPEOF(x) == REALSXP &&
              static_cast<std::size_t>(Rf_xlength(x)) == size &&
              std::all_of(REAL(x), REAL(x) + size,
                          [](double value) { return std::isfinite(value); }),
          name);
  return REAL(x);
}

SbmSpec as_sbm(const Rcpp::List& spec, const Graph& graph) {
  SbmSpec sbm{count(spec, "k", 1, kMaxClasses),
              positive(spec, "a"),
              positive(spec, "b"),
              Rcpp::as<double>(spec["alpha"]),
              flag(spec, "degree"),
              flag(spec, "mutual")};
  require(sbm.alpha > 0, "alpha");
  require(!sbm.mutual || (graph.directed() && !sbm.degree), "mutual");
  if (spec.containsElementNamed("moves")) {
    const double* moves = finite_numbers(spec["moves"], 4, "moves");
    require(std::all_of(moves, moves + 4,
                        [](double mean) { return mean >= 0 && mean <= 10; }),
            "moves");
    sbm.moves = {moves[0], moves[1], moves[2], moves[3]};
  }
  return sbm;
}

MmsbmSpec as_mmsbm(const Rcpp::List& spec) {
  const int k = count(spec, "k", 1, kMaxClasses);
  const double* alpha = finite_numbers(spec["alpha"], k, "alpha");
  require(*std::min_element(alpha, alpha + k) > 0, "alpha");
  return {k, positive(spec, "a"), positive(spec, "b"), {alpha, alpha + k}};
}

LsmSpec as_lsm(const Rcpp::List& spec, const Graph& graph) {
  const auto n = static_cast<std::size_t>(graph.size());
  LsmSpec lsm;
  lsm.d = count(spec, "d", 0, kMaxDimensions);
  lsm.clusters = count(spec, "clusters", 0, lsm.d > 0 ? kMaxClasses : 0);
  lsm.degree = flag(spec, "degree");
  lsm.mutual = count(spec, "mutual", 0, graph.directed() ? 1 : 0) == 1;
  const Rcpp::List covariates = spec["covariates"];
  for (SEXP covariate : covariates) {
    lsm.covariates.push_back(finite_numbers(covariate, n * n, "covariates"));
  }
  const std::size_t coefs = lsm.covariates.size() + 1;
  const double* precision =
      finite_numbers(spec["coef_precision"], coefs * coefs, "coef_precision");
  lsm.coef_precision.assign(precision, precision + coefs * coefs);
  lsm.position = {positive(spec, "position_var"),
                  positive(spec, "position_df")};
  lsm.effect = {positive(spec, "effect_var"), positive(spec, "effect_df")};
  lsm.centre_var = positive(spec, "centre_var");
  lsm.cluster_alpha = positive(spec, "cluster_alpha");
  lsm.mutual_var = positive(spec, "mutual_var");
  return lsm;
}

}  // namespace

void require(bool holds, const char* part) {
  if (!holds) {
    throw std::invalid_argument(
        std::string("This object has been edited or damaged: invalid ") + part +
        ". Build it again from the data.");
  }
}

Dyads as_dyads(const Rcpp::IntegerMatrix& matrix, Node n) {
  require(matrix.ncol() == 2, "dyads");
  Dyads dyads;
  dyads.from.reserve(matrix.nrow());
  dyads.to.reserve(matrix.nrow());
  for (int row = 0; row < matrix.nrow(); ++row) {
    const int from = matrix(row, 0);
    const int to = matrix(row, 1);
    require(std::min(from, to) >= 1 && std::max(from, to) <= n, "node numbers");
    dyads.add(from - 1, to - 1);
  }
  return dyads;
}

Rcpp::IntegerMatrix wrap_dyads(const Dyads& dyads) {
  Rcpp::IntegerMatrix matrix(static_cast<int>(dyads.size()), 2);
  for (std::size_t row = 0; row < dyads.size(); ++row) {
    matrix(row, 0) = dyads.from[row] + 1;
    matrix(row, 1) = dyads.to[row] + 1;
  }
  return matrix;
}

Graph as_graph(const Rcpp::List& net) {
  const Rcpp::List nodes = net["nodes"];
  const auto n = static_cast<Node>(Rf_xlength(nodes["id"]));
  require(n >= 2, "nodes");
  const bool directed = flag(net, "directed");
  const Dyads ties = as_dyads(net["ties"], n);
  const Dyads hidden = as_dyads(net["missing"], n);
  require(is_sorted_set(ties, directed), "ties");
  require(is_sorted_set(hidden, directed), "unobserved dyads");
  Graph graph(n, directed, ties, hidden, as_silent(net["silent"], n));
  require(!overlaps(graph, ties, hidden), "unobserved dyads");
  return graph;
}

Seed as_seed(const Rcpp::IntegerVector& seed) {
  Seed key{0};
  for (const int part : seed) key = key.child(part);
  return key;
}

std::unique_ptr<Model> as_model(const Rcpp::List& spec, const Graph& graph) {
  const auto family = Rcpp::as<std::string>(spec["family"]);
  const Node n = graph.size();
  const bool directed = graph.directed();
  if (family == "sbm") return make_sbm(as_sbm(spec, graph), n, directed);
  require(n <= kMaxDenseNodes, "number of nodes");
  if (family == "mmsbm") return make_mmsbm(as_mmsbm(spec), n, directed);
  require(family == "lsm", "model family");
  return make_lsm(as_lsm(spec, graph), n, directed);
}

std::vector<Draw> as_draws(const Rcpp::List& draws, const Model& model,
                           const Graph& graph) {
  SEXP value_bytes = draws["values"];
  SEXP label_bytes = draws["labels"];
  require(TYPEOF(value_bytes) == RAWSXP && TYPEOF(label_bytes) == RAWSXP,
          "draws");
  const Rcpp::RawMatrix values(value_bytes);
  const Rcpp::RawMatrix labels(label_bytes);
  const Layout& layout = model.layout();
  const std::size_t size = layout.values();
  const std::size_t labelled = layout.classes > 0 ? graph.size() : 0;
  require(static_cast<std::size_t>(values.nrow()) == size * sizeof(float) &&
              static_cast<std::size_t>(labels.nrow()) == labelled &&
              values.ncol() > 0 && values.ncol() == labels.ncol(),
          "draws");
  const auto* numbers = reinterpret_cast<const float*>(values.begin());
  const std::size_t total = values.ncol();
  require(std::all_of(numbers, numbers + size * total,
                      [](float value) { return std::isfinite(value); }) &&
              std::all_of(labels.begin(), labels.end(),
                          [&](Rbyte label) { return label < layout.classes; }),
          "draws");
  std::vector<Draw> views;
  views.reserve(total);
  for (std::size_t draw = 0; draw < total; ++draw) {
    views.push_back({numbers + draw * size, labels.begin() + draw * labelled});
  }
  return views;
}

Rcpp::List wrap_draws(const DrawStore& store) {
  const DrawStore::Copy& first = store.chains()[0][0];
  const auto count =
      static_cast<int>(store.chains().size() * store.chains()[0].size());
  const std::size_t value_bytes = first.values.size() * sizeof(float);
  Rcpp::RawMatrix values(static_cast<int>(value_bytes), count);
  Rcpp::RawMatrix labels(static_cast<int>(first.labels.size()), count);
  Rbyte* next_values = values.begin();
  Rbyte* next_labels = labels.begin();
  for (const auto& chain : store.chains()) {
    for (const DrawStore::Copy& draw : chain) {
      std::memcpy(next_values, draw.values.data(), value_bytes);
      next_values += value_bytes;
      for (const std::uint8_t label : draw.labels) *next_labels++ = label;
    }
  }
  return Rcpp::List::create(Rcpp::Named("values") = values,
                            Rcpp::Named("labels") = labels);
}

}  // namespace netgof
