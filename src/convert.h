#ifndef NETGOF_CONVERT_H_
#define NETGOF_CONVERT_H_

#include <Rcpp/Lightest>
#include <memory>
#include <vector>

#include "core/models/model.h"
#include "core/tasks/fit.h"

// R objects as the core's types, and back. Each conversion checks all that the
// core relies on, so that a hand-edited object gives an error and no crash.
namespace netgof {

// Unless `holds`, throws an error that names the damaged part.
void require(bool holds, const char* part);

// A two-column integer matrix of node numbers, which start at 1 in R.
Dyads as_dyads(const Rcpp::IntegerMatrix& matrix, Node n);
Rcpp::IntegerMatrix wrap_dyads(const Dyads& dyads);

Graph as_graph(const Rcpp::List& net);

// From `new_seed()`.
Seed as_seed(const Rcpp::IntegerVector& seed);

// From `compile_model()`.
std::unique_ptr<Model> as_model(const Rcpp::List& spec, const Graph& graph);

// Views of a fit's `draws`: a list of the raw matrices `values` (4-byte floats)
// and `labels`, with a column for each draw, chain after chain.
std::vector<Draw> as_draws(const Rcpp::List& draws, const Model& model,
                           const Graph& graph);
Rcpp::List wrap_draws(const DrawStore& store);

}  // namespace netgof

#endif  // NETGOF_CONVERT_H_
