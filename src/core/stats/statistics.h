#ifndef NETGOF_CORE_STATS_STATISTICS_H_
#define NETGOF_CORE_STATS_STATISTICS_H_

#include <string>
#include <vector>

#include "core/stats/tie_set.h"

namespace netgof {

// A value for each bin; bins past the end hold 0. A scalar has one bin, which
// is NaN where the statistic is undefined.
using Bins = std::vector<double>;
using Statistic = Bins (*)(const TieSet&);

// By its name in R. Throws std::invalid_argument if there is none.
Statistic find_statistic(const std::string& name);

// Dyads by geodesic distance. Bin 0 holds those with no path.
Bins distances(const TieSet& set);

// Ties, and all dyads, i -> j by their number of two-paths i -> k -> j.
Bins edgewise_partners(const TieSet& set);
Bins dyadwise_partners(const TieSet& set);
// The sum over ties of their shared partners.
double closed_two_paths(const TieSet& set);

// Triads by their number of ties or, if directed, by Davis and Leinhardt's 16
// types.
Bins triad_census(const TieSet& set);

}  // namespace netgof

#endif  // NETGOF_CORE_STATS_STATISTICS_H_
