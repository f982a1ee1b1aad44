#include "core/stats/statistics.h"

#include <cmath>
#include <limits>
#include <map>
#include <stdexcept>

// Scalars are ratios of sums of whole numbers, so that networks with equal
// values tie exactly, whatever the order of their nodes.
namespace netgof {
namespace {

double ratio(double top, double bottom) {
  return bottom > 0 ? top / bottom : std::numeric_limits<double>::quiet_NaN();
}

Bins list_lengths(const Adjacency& lists, Node n) {
  Bins bins(n);
  for (Node i = 0; i < n; ++i) ++bins[lists[i].size()];
  return bins;
}

Bins out_degrees(const TieSet& set) {
  return list_lengths(set.out(), set.size());
}

Bins in_degrees(const TieSet& set) {
  return list_lengths(set.in(), set.size());
}

Bins edges(const TieSet& set) { return {set.tie_count()}; }

// Dyads i -> j with a tie each way.
double returned_ties(const TieSet& set) {
  std::vector<Node> named_by(set.size(), -1);
  std::size_t count = 0;
  for (Node i = 0; i < set.size(); ++i) {
    for (const Node j : set.out()[i]) named_by[j] = i;
    for (const Node j : set.in()[i]) count += named_by[j] == i ? 1 : 0;
  }
  return static_cast<double>(count);
}

Bins reciprocity(const TieSet& set) {
  return {ratio(returned_ties(set), set.tie_count())};
}

Bins transitivity(const TieSet& set) {
  double two_paths = -returned_ties(set);
  for (Node i = 0; i < set.size(); ++i) {
    two_paths += set.in_degree(i) * set.out_degree(i);
  }
  return {ratio(closed_two_paths(set) * (set.directed() ? 1 : 2), two_paths)};
}

// The correlation, over ties, of the sender's out-degree and the receiver's
// in-degree (Newman 2003).
Bins assortativity(const TieSet& set) {
  double sum_x = 0, sum_y = 0, sum_xx = 0, sum_yy = 0, sum_xy = 0;
  for (Node i = 0; i < set.size(); ++i) {
    const double x = set.out_degree(i);
    const double y = set.in_degree(i);
    sum_x += x * x;
    sum_y += y * y;
    sum_xx += x * x * x;
    sum_yy += y * y * y;
    for (const Node j : set.out()[i]) sum_xy += x * set.in_degree(j);
  }
  const auto count = static_cast<double>(set.out().entries());
  const double spread =
      (count * sum_xx - sum_x * sum_x) * (count * sum_yy - sum_y * sum_y);
  return {ratio(count * sum_xy - sum_x * sum_y, std::sqrt(spread))};
}

Bins degree_sd(const TieSet& set) {
  double squares = 0;
  for (Node i = 0; i < set.size(); ++i) {
    const double degree =
        set.out_degree(i) + (set.directed() ? set.in_degree(i) : 0);
    squares += degree * degree;
  }
  const double n = set.size();
  const double sum = 2 * set.tie_count();
  return {std::sqrt(ratio(n * squares - sum * sum, n * (n - 1)))};
}

}  // namespace

Statistic find_statistic(const std::string& name) {
  static const std::map<std::string, Statistic> table = {
      {"degree", out_degrees},           {"idegree", in_degrees},
      {"odegree", out_degrees},          {"distance", distances},
      {"espartners", edgewise_partners}, {"dspartners", dyadwise_partners},
      {"triadcensus", triad_census},     {"edges", edges},
      {"reciprocity", reciprocity},      {"transitivity", transitivity},
      {"assortativity", assortativity},  {"degree_sd", degree_sd}};
  const auto found = table.find(name);
  if (found == table.end()) {
    throw std::invalid_argument("There is no statistic named " + name + ".");
  }
  return found->second;
}

}  // namespace netgof
