#ifndef NETGOF_CORE_STATS_ENVELOPE_H_
#define NETGOF_CORE_STATS_ENVELOPE_H_

#include <cstddef>
#include <vector>

#include "core/tasks/executor.h"

namespace netgof {

// A view of one statistic: a column-major matrix with a row for each network,
// the observed one first, and a column for each bin. NaN is undefined.
struct Curves {
  const double* values;
  std::size_t networks;
  std::size_t bins;

  const double* column(std::size_t bin) const {
    return values + bin * networks;
  }
};

// The two-sided global envelope test by extreme rank length (Myllymaki and
// others 2017; Mrkvicka and others 2020). Gives each network's p-value: the
// lowest level at which it lies strictly outside the band. That is the share
// of networks at least as extreme, or a little more where counts are tied.
// Networks with no defined bin are left out, and get NaN.
std::vector<double> envelope_p_values(Curves curves, Executor& executor);

// The range, in each bin, of the networks whose p-value is above `level`.
struct Band {
  std::vector<double> lower;
  std::vector<double> upper;
};
Band envelope_band(Curves curves, const std::vector<double>& p_values,
                   double level);

// The observed network's p-value for each statistic and then overall, from the
// p-values of all networks. Overall, networks are ordered by their lowest
// p-value, then their second lowest, and so on.
std::vector<double> verdict(const std::vector<std::vector<double>>& p_values,
                            Executor& executor);

}  // namespace netgof

#endif  // NETGOF_CORE_STATS_ENVELOPE_H_
