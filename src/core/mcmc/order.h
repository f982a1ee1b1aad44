#ifndef NETGOF_CORE_MCMC_ORDER_H_
#define NETGOF_CORE_MCMC_ORDER_H_

#include <array>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <vector>

namespace netgof {

// The indices that sort `values`, stably. A radix sort, as ranking by
// comparisons costs more than the sampling that it judges.
inline std::vector<std::uint32_t> ascending_order(
    const std::vector<float>& values) {
  const std::size_t size = values.size();
  std::vector<std::uint32_t> keys(size);
  std::array<std::array<std::uint32_t, 257>, 4> starts{};
  for (std::size_t t = 0; t < size; ++t) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, &values[t], sizeof bits);
    keys[t] = (bits >> 31) != 0 ? ~bits : bits | 0x80000000U;
    for (int byte = 0; byte < 4; ++byte) {
      ++starts[byte][((keys[t] >> (8 * byte)) & 255) + 1];
    }
  }
  std::vector<std::uint32_t> order(size);
  std::vector<std::uint32_t> sorted(size);
  std::iota(order.begin(), order.end(), 0);
  for (int byte = 0; byte < 4; ++byte) {
    auto& next = starts[byte];
    std::partial_sum(next.begin(), next.end(), next.begin());
    for (const std::uint32_t index : order) {
      sorted[next[(keys[index] >> (8 * byte)) & 255]++] = index;
    }
    order.swap(sorted);
  }
  return order;
}

}  // namespace netgof

#endif  // NETGOF_CORE_MCMC_ORDER_H_
