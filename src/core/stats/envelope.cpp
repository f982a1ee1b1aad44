#include "core/stats/envelope.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numeric>

namespace netgof {
namespace {

constexpr double kUndefined = std::numeric_limits<double>::quiet_NaN();

using Index = std::uint32_t;

// The networks on which one bin is defined, by rising value.
class Ordering {
 public:
  Ordering() = default;
  Ordering(const double* values, std::size_t count) {
    std::vector<std::pair<double, Index>> sorted;
    sorted.reserve(count);
    for (Index i = 0; i < count; ++i) {
      if (!std::isnan(values[i])) sorted.emplace_back(values[i], i);
    }
    std::sort(sorted.begin(), sorted.end(),
              [](const auto& a, const auto& b) { return a.first < b.first; });
    networks_.reserve(sorted.size());
    for (Index t = 0; t < sorted.size(); ++t) {
      if (t > 0 && sorted[t].first != sorted[t - 1].first) starts_.push_back(t);
      networks_.push_back(sorted[t].second);
    }
    starts_.push_back(size());
  }

  Index size() const { return static_cast<Index>(networks_.size()); }
  // Networks of equal value form a group.
  std::size_t groups() const { return starts_.size() - 1; }
  // The number of networks at least as far out, on the nearer side.
  Index rank(std::size_t group) const {
    return std::min(starts_[group + 1], size() - starts_[group]);
  }
  template <typename Visit>
  void for_group(std::size_t group, const Visit& visit) const {
    for (Index t = starts_[group]; t < starts_[group + 1]; ++t) {
      visit(networks_[t]);
    }
  }

 private:
  std::vector<Index> networks_;
  std::vector<Index> starts_ = {0};
};

// For each row of `scores`, the number of rows that are at least as low when
// each is sorted and they are compared as words are.
template <typename Score>
std::vector<Index> rows_as_low(std::vector<Score> scores, std::size_t rows,
                               Executor& executor) {
  const std::size_t width = scores.size() / rows;
  const auto row = [&](std::size_t i) { return scores.data() + i * width; };
  const auto lower = [&](Index a, Index b) {
    return std::lexicographical_compare(row(a), row(a + 1), row(b), row(b + 1));
  };
  for (std::size_t i = 0; i < rows; ++i) {
    std::sort(row(i), row(i + 1));
    if (i % 1024 == 0) executor.advance(0);
  }
  std::vector<Index> order(rows);
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), lower);
  std::vector<Index> counts(rows);
  for (auto t = static_cast<Index>(rows); t > 0; --t) {
    const bool tied = t < rows && !lower(order[t - 1], order[t]);
    counts[order[t - 1]] = tied ? counts[order[t]] : t;
  }
  return counts;
}

// An undefined value ranks after every other.
std::vector<Index> pointwise_ranks(const std::vector<Ordering>& bins,
                                   std::size_t networks) {
  std::vector<Index> ranks(networks * bins.size(),
                           static_cast<Index>(networks + 1));
  for (std::size_t bin = 0; bin < bins.size(); ++bin) {
    for (std::size_t group = 0; group < bins[bin].groups(); ++group) {
      const Index rank = bins[bin].rank(group);
      bins[bin].for_group(
          group, [&](Index i) { ranks[i * bins.size() + bin] = rank; });
    }
  }
  return ranks;
}

// A network is outside the band in this bin, on one side, once it and all that
// reach as far have been left out as too extreme.
void lower_exits(const Ordering& bin, bool from_below,
                 const std::vector<Index>& extremes,
                 std::vector<double>& exits) {
  Index last_out = 0;
  for (std::size_t step = 0; step < bin.groups(); ++step) {
    const std::size_t group = from_below ? step : bin.groups() - 1 - step;
    bin.for_group(group,
                  [&](Index i) { last_out = std::max(last_out, extremes[i]); });
    bin.for_group(group, [&](Index i) {
      if (!(exits[i] <= last_out)) exits[i] = last_out;
    });
  }
}

}  // namespace

std::vector<double> envelope_p_values(Curves curves, Executor& executor) {
  std::vector<Ordering> bins(curves.bins);
  for (std::size_t bin = 0; bin < curves.bins; ++bin) {
    bins[bin] = Ordering(curves.column(bin), curves.networks);
    executor.advance(0);
  }
  const std::vector<Index> extremes = rows_as_low(
      pointwise_ranks(bins, curves.networks), curves.networks, executor);
  std::vector<double> exits(curves.networks, kUndefined);
  for (const Ordering& bin : bins) {
    lower_exits(bin, true, extremes, exits);
    lower_exits(bin, false, extremes, exits);
    executor.advance(0);
  }
  const auto defined = static_cast<double>(std::count_if(
      exits.begin(), exits.end(), [](double x) { return !std::isnan(x); }));
  for (double& exit : exits) exit /= defined;
  return exits;
}

Band envelope_band(Curves curves, const std::vector<double>& p_values,
                   double level) {
  Band band{std::vector<double>(curves.bins, kUndefined),
            std::vector<double>(curves.bins, kUndefined)};
  for (std::size_t bin = 0; bin < curves.bins; ++bin) {
    const double* values = curves.column(bin);
    for (std::size_t i = 0; i < curves.networks; ++i) {
      if (!(p_values[i] > level)) continue;
      band.lower[bin] = std::fmin(band.lower[bin], values[i]);
      band.upper[bin] = std::fmax(band.upper[bin], values[i]);
    }
  }
  return band;
}

std::vector<double> verdict(const std::vector<std::vector<double>>& p_values,
                            Executor& executor) {
  const std::size_t networks = p_values.front().size();
  std::vector<double> scores;
  for (std::size_t i = 0; i < networks; ++i) {
    for (const auto& p : p_values) scores.push_back(std::fmin(p[i], 1));
  }
  const double overall =
      rows_as_low(std::move(scores), networks, executor).front() /
      static_cast<double>(networks);
  std::vector<double> observed;
  double lowest = kUndefined;
  for (const auto& p : p_values) {
    observed.push_back(p.front());
    lowest = std::fmin(lowest, p.front());
  }
  // Never below every statistic's, so that a failure can be placed.
  observed.push_back(std::isnan(lowest) ? lowest : std::max(lowest, overall));
  return observed;
}

}  // namespace netgof
