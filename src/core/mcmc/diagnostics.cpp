#include "core/mcmc/diagnostics.h"

#include <algorithm>
#include <array>
#include <boost/math/special_functions/erf.hpp>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numeric>

#include "core/kernels/kernels.h"
#include "core/mcmc/order.h"

namespace netgof {
namespace {

constexpr double kUndefined = std::numeric_limits<double>::quiet_NaN();

// Halves of chains, one after another, each centred on its own mean.
class Halves {
 public:
  Halves(std::vector<float> values, std::size_t length)
      : values_(std::move(values)),
        length_(length),
        count_(values_.size() / length) {
    double sum = 0;
    double squares = 0;
    for (std::size_t half = 0; half < count_; ++half) {
      float* first = values_.data() + half * length;
      const double mean = std::accumulate(first, first + length, 0.0) / size();
      const auto centre = static_cast<float>(mean);
      for (std::size_t t = 0; t < length; ++t) first[t] -= centre;
      sum += mean;
      squares += mean * mean;
    }
    const auto count = static_cast<double>(count_);
    const double variance = autocovariance(0);
    within_ = variance * size() / (size() - 1);
    total_ = variance + (squares - sum * sum / count) / (count - 1);
  }

  double rhat() const { return std::sqrt(total_ / within_); }

  // Geyer's initial monotone sequence, with the corrections that Stan makes.
  double ess() const {
    double even = 1;
    double pair = even + correlation(1);
    double lowest = pair;
    double sum = 0;
    for (std::size_t lag = 0; lag + 5 < length_ && pair > 0; lag += 2) {
      lowest = std::min(lowest, pair);
      sum += lowest;
      even = correlation(lag + 2);
      pair = even + correlation(lag + 3);
    }
    const auto draws = static_cast<double>(values_.size());
    const double time = 2 * sum - 1 + (pair >= 0 || even > 0 ? even : 0);
    return draws / std::max(time, 1 / std::log10(draws));
  }

 private:
  double size() const { return static_cast<double>(length_); }

  double autocovariance(std::size_t lag) const {
    double sum = 0;
    for (std::size_t half = 0; half < count_; ++half) {
      const float* first = values_.data() + half * length_;
      sum += kernels().dot(first, first + lag, length_ - lag);
    }
    return sum / static_cast<double>(values_.size());
  }

  double correlation(std::size_t lag) const {
    return 1 - (within_ - autocovariance(lag)) / total_;
  }

  std::vector<float> values_;
  std::size_t length_;
  std::size_t count_;
  double within_ = 0;
  double total_ = 0;
};

// The normal score of each item's rank, given the items in order of `key`.
// Tied items share their mean rank.
template <typename Key>
std::vector<float> normalise(const std::vector<std::uint32_t>& order, Key key,
                             const std::vector<float>& scores) {
  std::vector<float> result(order.size());
  for (std::size_t first = 0, last = 0; first < order.size(); first = last) {
    const auto value = key(order[first]);
    do {
      ++last;
    } while (last < order.size() && key(order[last]) == value);
    for (std::size_t t = first; t < last; ++t) {
      result[order[t]] = scores[first + last - 1];
    }
  }
  return result;
}

}  // namespace

Diagnoser::Diagnoser(std::size_t chains, std::size_t draws) : draws_(draws) {
  using Policy = boost::math::policies::policy<
      boost::math::policies::promote_double<false>>;
  const std::size_t size = chains * (draws / 2) * 2;
  for (std::size_t index = 0; index + 1 < 2 * size; ++index) {
    const double rank = 1 + 0.5 * static_cast<double>(index);
    const double share = (rank - 0.375) / (static_cast<double>(size) + 0.25);
    scores_.push_back(static_cast<float>(
        -std::sqrt(2.0) * boost::math::erfc_inv(2 * share, Policy())));
  }
}

Diagnostics Diagnoser::operator()(
    const std::vector<const float*>& chains) const {
  const std::size_t length = draws_ / 2;
  if (length < 6) return {kUndefined, kUndefined};
  std::vector<float> values;
  for (const float* chain : chains) {
    values.insert(values.end(), chain, chain + length);
    values.insert(values.end(), chain + draws_ - length, chain + draws_);
  }
  std::vector<std::uint32_t> order = ascending_order(values);
  const auto value = [&](std::uint32_t index) -> double {
    return values[index];
  };
  if (!(value(order.front()) < value(order.back()))) {
    return {kUndefined, kUndefined};
  }
  const Halves bulk(normalise(order, value, scores_), length);

  // Both sides of the median are already in order of their distance from it.
  const auto middle =
      order.begin() + static_cast<std::ptrdiff_t>(order.size() / 2);
  const double median = (value(middle[-1]) + value(middle[0])) / 2;
  const auto folded = [&](std::uint32_t index) {
    return std::abs(value(index) - median);
  };
  std::reverse(order.begin(), middle);
  std::inplace_merge(
      order.begin(), middle, order.end(),
      [&](std::uint32_t a, std::uint32_t b) { return folded(a) < folded(b); });
  const Halves tails(normalise(order, folded, scores_), length);
  return {std::fmax(bulk.rhat(), tails.rhat()), bulk.ess()};
}

Diagnostics worst(const std::vector<Diagnostics>& all) {
  Diagnostics result{kUndefined, kUndefined};
  for (const Diagnostics& one : all) {
    result = {std::fmax(result.rhat, one.rhat), std::fmin(result.ess, one.ess)};
  }
  return result;
}

}  // namespace netgof
