#include "core/models/sbm/marginal.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace netgof::sbm {
namespace {

constexpr double kLog2 = 0.6931471805599453;

// log_gamma(shift + count), from a table for small whole counts.
class LogGammas {
 public:
  LogGammas(double shift, std::size_t size)
      : shift_(shift), end_(static_cast<double>(size)), table_(size) {
    for (std::size_t count = 0; count < size; ++count) {
      table_[count] = log_gamma(shift + static_cast<double>(count));
    }
  }
  double operator()(double count) const {
    return count < end_ ? table_[static_cast<int>(count)]
                        : log_gamma(shift_ + count);
  }

 private:
  double shift_, end_;
  std::vector<double> table_;
};

class BetaBernoulli {
 public:
  BetaBernoulli(const SbmSpec& spec, std::size_t size)
      : ties_(spec.a, size), gaps_(spec.b, size), all_(spec.a + spec.b, size) {}
  double operator()(double ties, double dyads) const {
    return ties_(ties) + gaps_(dyads - ties) - all_(dyads);
  }

 private:
  LogGammas ties_, gaps_, all_;
};

class GammaPoisson {
 public:
  GammaPoisson(const SbmSpec& spec, std::size_t size)
      : counts_(spec.a, size), a_(spec.a), b_(spec.b) {}
  double operator()(double count, double exposure) const {
    // Rounding can leave an empty cell below zero.
    count = std::max(count, 0.0);
    exposure = std::max(exposure, 0.0);
    return counts_(count) - (a_ + count) * std::log(b_ + exposure);
  }

 private:
  LogGammas counts_;
  double a_, b_;
};

template <typename Dyad, bool kDirected>
class Independent {
 public:
  Independent(const SbmSpec& spec, std::size_t size) : dyads_(spec, size) {}
  double between(const Cell& cell) const {
    const double out = dyads_(cell.out, cell.out_exposure);
    return kDirected ? out + dyads_(cell.in, cell.in_exposure) : out;
  }
  double within(const Cell& cell) const {
    const double share = kDirected ? 1 : 0.5;
    return dyads_(share * cell.out, share * cell.out_exposure);
  }

 private:
  Dyad dyads_;
};

class DirichletPairs {
 public:
  DirichletPairs(const SbmSpec& spec, std::size_t size)
      : none_(OutcomePrior(spec).none, size),
        one_(OutcomePrior(spec).one, size),
        either_(2 * OutcomePrior(spec).one, size),
        both_(OutcomePrior(spec).both, size),
        all_(spec.a + spec.b, size) {}
  double between(const Cell& cell) const {
    const Outcomes pairs(cell);
    return none_(pairs.none) + one_(pairs.out) + one_(pairs.in) +
           both_(pairs.both) - all_(cell.out_exposure);
  }
  // Within a block, a lone tie runs either way with equal chance.
  double within(const Cell& cell) const {
    const Outcomes pairs(cell);
    return none_(pairs.none / 2) + either_(pairs.out) - kLog2 * pairs.out +
           both_(pairs.both / 2) - all_(cell.out_exposure / 2);
  }

 private:
  LogGammas none_, one_, either_, both_, all_;
};

template <typename Pairs>
class RowMarginal final : public Marginal {
 public:
  RowMarginal(const SbmSpec& spec, std::size_t size)
      : k_(spec.k), pairs_(spec, size) {}

  double score(const Cell* cells, const Cell* node, int block,
               double* scores) const override {
    if (node == nullptr) {
      return fill([&](int l) { return cells[l]; }, cells[block], block, scores);
    }
    return fill([&](int l) { return cells[l] + node[l]; },
                cells[block] + node[block] + node[block].flipped(), block,
                scores);
  }

 private:
  template <typename CellAt>
  double fill(CellAt cell_at, const Cell& within, int block,
              double* scores) const {
    double sum = scores[block] = pairs_.within(within);
    for (int l = 0; l < k_; ++l) {
      if (l != block) sum += scores[l] = pairs_.between(cell_at(l));
    }
    return sum;
  }

  int k_;
  Pairs pairs_;
};

template <typename Dyad>
std::unique_ptr<Marginal> independent(const SbmSpec& spec, std::size_t size,
                                      bool directed) {
  if (directed) {
    return std::make_unique<RowMarginal<Independent<Dyad, true>>>(spec, size);
  }
  return std::make_unique<RowMarginal<Independent<Dyad, false>>>(spec, size);
}

}  // namespace

// Stirling's series, after the recurrence has lifted x to where it is accurate.
double log_gamma(double x) {
  constexpr double kLogRoot2Pi = 0.9189385332046728;
  constexpr double kAccurate = 32;
  double product = 1;
  while (x < kAccurate) product *= x++;
  const double y = 1 / x;
  const double series = y * (1.0 / 12 - y * y * (1.0 / 360 - y * y / 1260));
  const double lifted = (x - 0.5) * std::log(x) - x + kLogRoot2Pi + series;
  return product == 1 ? lifted : lifted - std::log(product);
}

std::unique_ptr<Marginal> make_marginal(const SbmSpec& spec, Node n,
                                        bool directed) {
  constexpr std::size_t kLargestTable = 1 << 14;
  const std::size_t dyads = static_cast<std::size_t>(n) * n;
  const std::size_t size = spec.k == 1 ? 0 : std::min(dyads, kLargestTable);
  if (spec.mutual) {
    return std::make_unique<RowMarginal<DirichletPairs>>(spec, size);
  }
  return spec.degree ? independent<GammaPoisson>(spec, size, directed)
                     : independent<BetaBernoulli>(spec, size, directed);
}

}  // namespace netgof::sbm
