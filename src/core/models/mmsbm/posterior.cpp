#include "core/models/mmsbm/posterior.h"

#include <array>
#include <numeric>

#include "core/models/mmsbm/simplexes.h"
#include "core/models/mmsbm/start.h"

namespace netgof {
namespace {

using Shares = std::array<float, kMaxClasses>;

// A point's x has the memberships, then each free cell of B as two shares.
class MmsbmTarget final : public Target {
 public:
  MmsbmTarget(const MmsbmPosterior& posterior, Executor& executor)
      : posterior_(posterior),
        executor_(executor),
        graph_(posterior.graph),
        n_(graph_.size()),
        k_(posterior.spec.k),
        cells_(graph_.directed() ? k_ * k_ : k_ * (k_ + 1) / 2),
        pi_(n_, posterior.spec.alpha, 6),
        b_(cells_, {posterior.spec.a, posterior.spec.b}, 30),
        matrix_(k_ * k_),
        reach_(pi_.size()),
        reach_slopes_(pi_.size()) {}

  std::vector<int> groups() const override {
    std::vector<int> groups(pi_.size() + b_.size(), -1);
    for (std::size_t l = 0; l < k_; ++l) {
      int* column = &groups[l * pi_.width()];
      std::iota(column, column + n_, 0);
    }
    for (int side = 0; side < 2; ++side) {
      std::fill_n(&groups[pi_.size() + side * b_.width()], cells_,
                  static_cast<int>(n_) + side);
    }
    return groups;
  }

  double trajectory_time() const override { return 2; }

  // One start in four or so settles with two blocks merged.
  int attempts() const override { return 3; }

  Point start(Start start, int attempt, Rng& rng) override {
    Point point{std::vector<float>(pi_.size() + b_.size()), {}};
    float* x = point.x.data();
    pi_.level(x);
    b_.level(x + pi_.size());
    update(point);
    const std::vector<std::uint8_t> labels =
        start_labels(posterior_, start, attempt, rng, executor_);
    for (std::size_t i = 0; i < n_; ++i) {
      std::vector<double> alpha(k_, 1);
      if (!labels.empty()) alpha[labels[i]] = 5.0 * blocks();
      pi_.set(i, dirichlet(alpha, rng).data(), x);
    }
    const std::vector<double> densities = block_densities(posterior_, labels);
    for (std::size_t at = 0; at < k_ * k_; ++at) {
      const std::vector<double> alpha{20, 20 / densities[at] - 20};
      b_.set(cell(at % k_, at / k_), dirichlet(alpha, rng).data(),
             x + pi_.size());
    }
    return point;
  }

  bool admits(const std::vector<double>& gibbs) const override {
    return gibbs.empty();
  }

  Density evaluate(const Point& point, double power, bool valued,
                   float* gradient) override {
    Density density{0, update(point)};
    update_reach();
    std::fill_n(gradient, point.x.size(), 0.0F);
    const std::size_t width = pi_.width();
    Shares own;
    Shares slopes;
    for (std::size_t i = 0; i < n_; ++i) {
      for (std::size_t l = 0; l < k_; ++l) own[l] = reach_[l * width + i];
      MixedRow row = sent(i, own.data());
      if (!graph_.directed()) row.count = i;
      density.log_lik +=
          kernels().mixed_gradient(row, valued, slopes.data(), gradient);
      for (std::size_t l = 0; l < k_; ++l) {
        reach_slopes_[l * width + i] = slopes[l];
      }
    }
    float* b_gradient = gradient + pi_.size();
    for (std::size_t r = 0; r < k_; ++r) {
      for (std::size_t l = 0; l < k_; ++l) {
        const float* slope = &reach_slopes_[l * width];
        kernels().add_scaled(b(r, l), slope, gradient + r * width, width);
        b_gradient[cell(r, l)] +=
            static_cast<float>(kernels().dot(slope, pi_.column(r), width));
      }
    }
    const auto weight = static_cast<float>(power);
    pi_.pull_back(point.x.data(), weight, gradient);
    b_.pull_back(point.x.data() + pi_.size(), weight, b_gradient);
    return density;
  }

  void refresh(Point& /*point*/, Rng& /*rng*/) override {}

  // A node proposes a membership from the prior, so only the likelihood
  // decides.
  void jump(Point& point, double power, double rate, Rng& rng) override {
    update(point);
    for (std::size_t i = 0; i < n_; ++i) {
      if (rng.uniform() >= rate) continue;
      Shares old;
      for (std::size_t l = 0; l < k_; ++l) old[l] = pi_.column(l)[i];
      const Shares proposed = dirichlet(posterior_.spec.alpha, rng);
      const double gain = node_log_lik(i, proposed) - node_log_lik(i, old);
      if (rng.accept(power * gain)) pi_.set(i, proposed.data(), point.x.data());
    }
  }

  Draw draw(const Point& point) override {
    update(point);
    values_ = matrix_;
    for (std::size_t l = 0; l < k_; ++l) {
      values_.insert(values_.end(), pi_.column(l), pi_.column(l) + n_);
    }
    return {values_.data(), nullptr};
  }

 private:
  static Shares dirichlet(const std::vector<double>& alpha, Rng& rng) {
    std::array<double, kMaxClasses> parts;
    double total = 0;
    for (std::size_t l = 0; l < alpha.size(); ++l) {
      parts[l] = rng.gamma(alpha[l]);
      total += parts[l];
    }
    Shares shares;
    for (std::size_t l = 0; l < alpha.size(); ++l) {
      shares[l] = static_cast<float>(parts[l] / total);
    }
    return shares;
  }

  int blocks() const { return posterior_.spec.k; }
  float b(std::size_t r, std::size_t l) const { return matrix_[r + k_ * l]; }
  std::size_t cell(std::size_t r, std::size_t l) const {
    if (graph_.directed()) return r + k_ * l;
    return std::max(r, l) * (std::max(r, l) + 1) / 2 + std::min(r, l);
  }

  // Computes pi and B, and returns the prior's log-density.
  double update(const Point& point) {
    const double log_prior =
        pi_.update(point.x.data()) + b_.update(point.x.data() + pi_.size());
    for (std::size_t l = 0; l < k_; ++l) {
      for (std::size_t r = 0; r < k_; ++r) {
        matrix_[r + k_ * l] = b_.column(0)[cell(r, l)];
      }
    }
    return log_prior;
  }

  // pi B: each node's chance of a tie to a pure member of each block.
  void update_reach() {
    std::fill(reach_.begin(), reach_.end(), 0.0F);
    for (std::size_t l = 0; l < k_; ++l) {
      for (std::size_t r = 0; r < k_; ++r) {
        kernels().add_scaled(b(r, l), pi_.column(r), &reach_[l * pi_.width()],
                             pi_.width());
      }
    }
  }

  MixedRow sent(std::size_t i, const float* own) const {
    const PairBytes pairs = posterior_.by_node.row(i);
    return {n_,         pi_.width(), blocks(),     pairs.ties,
            pairs.seen, own,         pi_.column(0)};
  }

  // Of the dyads that node i is in, if it had these shares.
  double node_log_lik(std::size_t i, const Shares& shares) const {
    Shares own;
    MixedRow row = sent(i, own.data());
    const auto one_way = [&](bool incoming) {
      for (std::size_t l = 0; l < k_; ++l) {
        own[l] = 0;
        for (std::size_t r = 0; r < k_; ++r) {
          own[l] += shares[r] * (incoming ? b(l, r) : b(r, l));
        }
      }
      return kernels().mixed_row(row);
    };
    const double outgoing = one_way(false);
    if (!graph_.directed()) return outgoing;
    row.ties = posterior_.by_node.row(i).ties_back;
    row.seen = posterior_.by_node.row(i).seen_back;
    return outgoing + one_way(true);
  }

  const MmsbmPosterior& posterior_;
  Executor& executor_;
  const Graph& graph_;
  std::size_t n_, k_, cells_;
  Simplexes pi_, b_;
  std::vector<float> matrix_, reach_, reach_slopes_, values_;
};

}  // namespace

std::unique_ptr<Target> MmsbmPosterior::target(Executor& executor) const {
  return std::make_unique<MmsbmTarget>(*this, executor);
}

}  // namespace netgof
