#include "core/models/lsm/design.h"

#include "core/graph/pair_table.h"

namespace netgof {
namespace {

bool is_symmetric(const double* matrix, std::size_t n) {
  for (std::size_t i = 0; i < n; ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (matrix[i + n * j] != matrix[j + n * i]) return false;
    }
  }
  return true;
}

void arrange(const double* matrix, std::size_t n, bool back,
             std::vector<float>& rows, std::vector<float>& rounds) {
  const std::size_t width = padded(n);
  rows.assign(n * width, 0);
  rounds.assign(n / 2 * width, 0);
  for (std::size_t i = 0; i < n; ++i) {
    for (std::size_t j = 0; j < n; ++j) {
      rows[i * width + j] =
          static_cast<float>(matrix[back ? j + n * i : i + n * j]);
    }
  }
  for_rounds(n, [&](std::size_t place, std::size_t i, std::size_t j) {
    rounds[place] = rows[i * width + j];
  });
}

Layout make_layout(const LsmDesign& design) {
  Layout layout{{}, design.spec.clusters};
  const auto add = [&](const char* name, std::size_t rows,
                       std::size_t columns) {
    if (rows * columns == 0) return;
    layout.fields.push_back(
        {name, static_cast<int>(rows), static_cast<int>(columns)});
  };
  add("coef", design.coefs, 1);
  add("mutual", design.spec.mutual ? 1 : 0, 1);
  add("z", design.n, design.d);
  add("effect", design.n, design.effects);
  add("effect_var", 1, design.effects);
  add("position_var", design.variances, 1);
  add("centre", design.clusters, design.d);
  add("weight", design.clusters, 1);
  return layout;
}

}  // namespace

LsmDesign::LsmDesign(const LsmSpec& model, Node nodes, bool is_directed)
    : spec(model),
      directed(is_directed),
      n(nodes),
      width(padded(n)),
      d(spec.d),
      clusters(spec.clusters),
      coefs(spec.covariates.size() + 1),
      effects(spec.degree ? (directed ? 2 : 1) : 0),
      variances(d > 0 ? std::max<std::size_t>(clusters, 1) : 0),
      apart(directed && (spec.degree || spec.mutual)),
      covariates(coefs - 1),
      layout(make_layout(*this)) {
  for (const double* matrix : spec.covariates) {
    apart = apart || (directed && !is_symmetric(matrix, n));
  }
  for (std::size_t c = 0; c < covariates.size(); ++c) {
    Covariate& x = covariates[c];
    arrange(spec.covariates[c], n, false, x.rows, x.rounds);
    if (apart) arrange(spec.covariates[c], n, true, x.rows_back, x.rounds_back);
  }
  spec.covariates.clear();
}

}  // namespace netgof
