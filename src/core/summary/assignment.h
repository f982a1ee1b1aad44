#ifndef NETGOF_CORE_SUMMARY_ASSIGNMENT_H_
#define NETGOF_CORE_SUMMARY_ASSIGNMENT_H_

#include <cstddef>
#include <cstdint>
#include <vector>

namespace netgof {

// For each column of the size x size matrix `scores` (row after row), the row
// that it takes in the one-to-one matching of greatest total score. This is
// the Hungarian method, in O(size^3). Scores must be finite; size <= 256.
std::vector<std::uint8_t> best_assignment(const std::vector<double>& scores,
                                          std::size_t size);

}  // namespace netgof

#endif  // NETGOF_CORE_SUMMARY_ASSIGNMENT_H_
