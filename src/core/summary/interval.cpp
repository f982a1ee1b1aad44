#include "core/summary/interval.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <stdexcept>

namespace netgof {
namespace {

// Moves to the front some values that include the `needed` first ones, and
// returns how many. A bound taken from a few spaced values lets one pass
// without branches discard most of the others.
template <typename Before>
std::size_t gather_tail(float* values, std::size_t count, std::size_t needed,
                        Before before) {
  constexpr std::size_t kProbes = 64;
  const std::size_t rank = 2 * kProbes * needed / count + 3;
  if (count < 4 * kProbes || rank >= kProbes) return count;
  float probes[kProbes];
  for (std::size_t i = 0; i < kProbes; ++i) {
    probes[i] = values[i * count / kProbes];
  }
  std::nth_element(probes, probes + rank, probes + kProbes, before);
  std::size_t kept = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const float value = values[i];
    values[i] = values[kept];
    values[kept] = value;
    kept += static_cast<std::size_t>(!before(probes[rank], value));
  }
  return kept < needed ? count : kept;
}

// The quantile at `share`, at most a half, from the end that comes first.
template <typename Before>
double tail_quantile(float* values, std::size_t count, double share,
                     Before before) {
  if (count == 1) return values[0];
  const double position = share * static_cast<double>(count - 1);
  const auto rank = static_cast<std::size_t>(position);
  float* end = values + gather_tail(values, count, rank + 2, before);
  std::nth_element(values, values + rank + 1, end, before);
  const double inner = values[rank + 1];
  const double outer = *std::max_element(values, values + rank + 1, before);
  return outer + (position - static_cast<double>(rank)) * (inner - outer);
}

}  // namespace

void summarise_columns(std::vector<float>& values, std::size_t draws,
                       double level, SummaryRow out) {
  const auto count = static_cast<double>(draws);
  const double tail = (1 - level) / 2;
  for (std::size_t index = 0; index < values.size() / draws; ++index) {
    float* column = &values[index * draws];
    // Sums about the first value keep the variance from cancelling.
    double sum = 0;
    double squares = 0;
    for (std::size_t draw = 0; draw < draws; ++draw) {
      const double gap = static_cast<double>(column[draw]) - column[0];
      sum += gap;
      squares += gap * gap;
    }
    if (!std::isfinite(sum)) {
      throw std::invalid_argument("The fit holds a draw that is not finite.");
    }
    double* row = out.start + index;
    row[0] = column[0] + sum / count;
    row[out.table_rows] =
        std::sqrt(std::max(0.0, squares - sum * sum / count) / (count - 1));
    row[2 * out.table_rows] = tail_quantile(column, draws, tail, std::less<>());
    row[3 * out.table_rows] =
        tail_quantile(column, draws, tail, std::greater<>());
  }
}

}  // namespace netgof
