#ifndef NETGOF_CORE_SUMMARY_INTERVAL_H_
#define NETGOF_CORE_SUMMARY_INTERVAL_H_

#include <cstddef>
#include <vector>

namespace netgof {

// A row within a column-major table of mean, sd, lower and upper.
struct SummaryRow {
  static constexpr int kColumns = 4;

  double* start;
  std::size_t table_rows;
};

// Summarises each run of `draws` values into a row, from `out` on. The central
// interval holds the share `level`, by R's default quantiles. `values` is left
// in another order; one that is not finite throws std::invalid_argument.
void summarise_columns(std::vector<float>& values, std::size_t draws,
                       double level, SummaryRow out);

}  // namespace netgof

#endif  // NETGOF_CORE_SUMMARY_INTERVAL_H_
