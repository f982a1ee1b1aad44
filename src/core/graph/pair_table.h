#ifndef NETGOF_CORE_GRAPH_PAIR_TABLE_H_
#define NETGOF_CORE_GRAPH_PAIR_TABLE_H_

#include <array>
#include <cstdint>
#include <vector>

#include "core/graph/graph.h"
#include "core/kernels/kernels.h"

namespace netgof {

// Calls visit(place, i, j) for each pair, in the order of `LatentRounds`.
template <typename Visit>
void for_rounds(std::size_t n, Visit visit) {
  for (std::size_t shift = 1; shift <= n / 2; ++shift) {
    // With an even n, the last round would meet each pair twice.
    const std::size_t count = 2 * shift == n ? shift : n;
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t j = i + shift < n ? i + shift : i + shift - n;
      visit((shift - 1) * padded(n) + i, i, j);
    }
  }
}

// A network as dense bytes, in rows of padded length, for the kernels.
class PairTable {
 public:
  // A row for each node. If `apart`, the dyads of a directed pair have bytes of
  // their own; otherwise they are added together.
  PairTable(const Graph& graph, bool apart);

  // The same pairs with a row for each round.
  PairTable in_rounds() const;
  PairBytes row(std::size_t index) const;

 private:
  PairTable(std::size_t n, std::size_t rows, bool apart);
  void add_dyads(const Graph& graph, bool incoming, std::size_t plane);

  std::size_t n_;
  bool apart_;
  // In the order of `PairBytes`.
  std::array<std::vector<std::uint8_t>, 4> planes_;
};

}  // namespace netgof

#endif  // NETGOF_CORE_GRAPH_PAIR_TABLE_H_
