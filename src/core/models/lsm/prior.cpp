#include "core/models/lsm/prior.h"

#include <array>
#include <cmath>

namespace netgof {
namespace {

constexpr double kLogTwoPi = 1.8378770664093453;

double draw_variance(VariancePrior prior, double count, double squares,
                     Rng& rng) {
  const double variance = (prior.df * prior.scale + squares) /
                          (2 * rng.gamma((prior.df + count) / 2));
  // An empty cluster draws from the prior, whose tail can pass any float.
  return std::min(variance, 1e20);
}

// The prior of a variance, with the normalisers of `count` normals that use it.
double log_variance(VariancePrior prior, double count, double variance) {
  return -((prior.df + count) / 2 + 1) * std::log(variance) -
         prior.df * prior.scale / (2 * variance);
}

std::size_t label_of(const LsmDesign& design, const Point& point,
                     std::size_t i) {
  if (design.clusters == 0) return 0;
  return static_cast<std::size_t>(point.gibbs[design.labels_at() + i]);
}

double centre_of(const LsmDesign& design, const Point& point,
                 std::size_t cluster, std::size_t c) {
  if (design.clusters == 0) return 0;
  return point.gibbs[design.centres_at() + c * design.clusters + cluster];
}

}  // namespace

std::vector<double> LsmPrior::initial() const {
  std::vector<double> gibbs(design_.gibbs_size(), 0);
  std::fill_n(gibbs.data(), design_.centres_at(), 1);
  for (std::size_t g = 0; g < design_.clusters; ++g) {
    gibbs[design_.weights_at() + g] = 1.0 / design_.spec.clusters;
  }
  return gibbs;
}

bool LsmPrior::admits(const std::vector<double>& gibbs) const {
  if (gibbs.size() != design_.gibbs_size()) return false;
  const auto positive = [](double value) { return value > 0; };
  const auto label = [&](double value) {
    return value >= 0 && value < design_.spec.clusters;
  };
  const double* at = gibbs.data();
  return std::all_of(at, at + design_.centres_at(), positive) &&
         std::all_of(at + design_.weights_at(), at + design_.labels_at(),
                     positive) &&
         std::all_of(at + design_.labels_at(), at + gibbs.size(), label);
}

void LsmPrior::refresh(Point& point, Rng& rng) const {
  for (std::size_t e = 0; e < design_.effects; ++e) {
    const float* effect = &point.x[design_.column_at(design_.d + e)];
    point.gibbs[e] =
        draw_variance(design_.spec.effect, static_cast<double>(design_.n),
                      kernels().dot(effect, effect, design_.n), rng);
  }
  if (design_.d > 0) refresh_positions(point, rng);
}

void LsmPrior::refresh_positions(Point& point, Rng& rng) const {
  const LsmDesign& m = design_;
  std::vector<double> counts(m.variances, 0);
  std::vector<double> squares(m.variances, 0);
  std::vector<double> sums(m.variances * m.d, 0);
  for (std::size_t i = 0; i < m.n; ++i) {
    draw_label(point, i, rng);
    const std::size_t g = label_of(m, point, i);
    ++counts[g];
    for (std::size_t c = 0; c < m.d; ++c) {
      const double z = point.x[m.column_at(c) + i];
      const double gap = z - centre_of(m, point, g, c);
      sums[c * m.variances + g] += z;
      squares[g] += gap * gap;
    }
  }
  double* variances = point.gibbs.data() + m.effects;
  for (std::size_t g = 0; g < m.variances; ++g) {
    variances[g] =
        draw_variance(m.spec.position, counts[g] * m.spec.d, squares[g], rng);
  }
  double* weights = point.gibbs.data() + m.weights_at();
  double total = 0;
  for (std::size_t g = 0; g < m.clusters; ++g) {
    const double spread =
        1 / (counts[g] / variances[g] + 1 / m.spec.centre_var);
    for (std::size_t at = g; at < m.clusters * m.d; at += m.clusters) {
      point.gibbs[m.centres_at() + at] =
          spread * sums[at] / variances[g] + std::sqrt(spread) * rng.normal();
    }
    weights[g] = rng.gamma(m.spec.cluster_alpha + counts[g]);
    total += weights[g];
  }
  for (std::size_t g = 0; g < m.clusters; ++g) weights[g] /= total;
}

double LsmPrior::log_component(const Point& point, std::size_t cluster,
                               const float* z, std::size_t stride) const {
  const double variance = point.gibbs[design_.effects + cluster];
  double squares = 0;
  for (std::size_t c = 0; c < design_.d; ++c) {
    const double gap = z[c * stride] - centre_of(design_, point, cluster, c);
    squares += gap * gap;
  }
  const double log_weight =
      design_.clusters > 0
          ? std::log(point.gibbs[design_.weights_at() + cluster])
          : 0;
  return log_weight - squares / (2 * variance) -
         design_.spec.d * (kLogTwoPi + std::log(variance)) / 2;
}

double LsmPrior::log_position(const Point& point, const float* z) const {
  double total = log_component(point, 0, z, 1);
  for (std::size_t g = 1; g < design_.clusters; ++g) {
    const double next = log_component(point, g, z, 1);
    total =
        std::max(total, next) + std::log1p(std::exp(-std::abs(total - next)));
  }
  return total;
}

void LsmPrior::draw_position(const Point& point, Rng& rng, float* z) const {
  const std::size_t g =
      design_.clusters > 1 ? rng.categorical(&point.gibbs[design_.weights_at()],
                                             design_.spec.clusters)
                           : 0;
  const double sd = std::sqrt(point.gibbs[design_.effects + g]);
  for (std::size_t c = 0; c < design_.d; ++c) {
    z[c] =
        static_cast<float>(centre_of(design_, point, g, c) + sd * rng.normal());
  }
}

void LsmPrior::draw_label(Point& point, std::size_t i, Rng& rng) const {
  if (design_.clusters < 2) return;
  const float* z = &point.x[design_.column_at(0) + i];
  std::array<double, kMaxClasses> weights;
  double top = -HUGE_VAL;
  for (std::size_t g = 0; g < design_.clusters; ++g) {
    weights[g] = log_component(point, g, z, design_.width);
    top = std::max(top, weights[g]);
  }
  for (std::size_t g = 0; g < design_.clusters; ++g) {
    weights[g] = std::exp(weights[g] - top);
  }
  point.gibbs[design_.labels_at() + i] =
      rng.categorical(weights.data(), design_.spec.clusters);
}

void LsmPrior::follow(const Point& point) {
  const LsmDesign& m = design_;
  if (!means_.empty() && point.gibbs == gibbs_) return;
  gibbs_ = point.gibbs;
  means_.assign(m.size(), 0);
  precisions_.assign(m.size(), 0);
  precisions_[m.coefs] = static_cast<float>(1 / m.spec.mutual_var);
  for (std::size_t c = 0; c < m.d; ++c) {
    for (std::size_t i = 0; i < m.n; ++i) {
      const std::size_t g = label_of(m, point, i);
      const std::size_t at = m.column_at(c) + i;
      means_[at] = static_cast<float>(centre_of(m, point, g, c));
      precisions_[at] = 1 / static_cast<float>(gibbs_[m.effects + g]);
    }
  }
  for (std::size_t e = 0; e < m.effects; ++e) {
    std::fill_n(&precisions_[m.column_at(m.d + e)], m.n,
                static_cast<float>(1 / gibbs_[e]));
  }
}

double LsmPrior::coef_pull(const Point& point, std::size_t row) const {
  double pull = 0;
  for (std::size_t c = 0; c < design_.coefs; ++c) {
    pull += design_.spec.coef_precision[row * design_.coefs + c] * point.x[c];
  }
  return pull;
}

void LsmPrior::add_gradient(const Point& point, float* gradient) {
  follow(point);
  const std::size_t size = design_.size();
  kernels().add_product(-1, precisions_.data(), point.x.data(), gradient, size);
  if (design_.clusters > 0) {
    kernels().add_product(1, precisions_.data(), means_.data(), gradient, size);
  }
  for (std::size_t c = 0; c < design_.coefs; ++c) {
    gradient[c] -= static_cast<float>(coef_pull(point, c));
  }
}

double LsmPrior::log_density(const Point& point) {
  const LsmDesign& m = design_;
  follow(point);
  double squares = 0;
  for (std::size_t at = 0; at < m.size(); ++at) {
    const double gap = point.x[at] - means_[at];
    squares += precisions_[at] * gap * gap;
  }
  for (std::size_t c = 0; c < m.coefs; ++c) {
    squares += point.x[c] * coef_pull(point, c);
  }
  for (std::size_t at = m.centres_at(); at < m.weights_at(); ++at) {
    squares += gibbs_[at] * gibbs_[at] / m.spec.centre_var;
  }
  double value = -squares / 2;
  for (std::size_t e = 0; e < m.effects; ++e) {
    value += log_variance(m.spec.effect, static_cast<double>(m.n), gibbs_[e]);
  }
  const double* labels = gibbs_.data() + m.labels_at();
  for (std::size_t g = 0; g < m.variances; ++g) {
    const auto count = static_cast<double>(
        m.clusters > 0 ? std::count(labels, labels + m.n, g) : m.n);
    value +=
        log_variance(m.spec.position, count * m.spec.d, gibbs_[m.effects + g]);
  }
  return value;
}

}  // namespace netgof
