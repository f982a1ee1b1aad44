#include "core/graph/pair_table.h"

namespace netgof {

PairTable::PairTable(std::size_t n, std::size_t rows, bool apart)
    : n_(n), apart_(apart) {
  for (std::size_t plane = 0; plane < (apart ? 4U : 2U); ++plane) {
    planes_[plane].assign(rows * padded(n), 0);
  }
}

PairTable::PairTable(const Graph& graph, bool apart)
    : PairTable(graph.size(), graph.size(), apart && graph.directed()) {
  add_dyads(graph, false, 0);
  if (graph.directed()) add_dyads(graph, true, apart_ ? 2 : 0);
}

void PairTable::add_dyads(const Graph& graph, bool incoming,
                          std::size_t plane) {
  const Adjacency& partners = incoming ? graph.in() : graph.out();
  const Adjacency& hidden = incoming ? graph.hidden_in() : graph.hidden_out();
  for (Node i = 0; i < graph.size(); ++i) {
    std::uint8_t* ties = planes_[plane].data() + i * padded(n_);
    std::uint8_t* seen = planes_[plane + 1].data() + i * padded(n_);
    for (Node j = 0; j < graph.size(); ++j) {
      const bool silenced =
          incoming ? graph.silenced(j, i) : graph.silenced(i, j);
      if (j != i && !silenced) ++seen[j];
    }
    for (const Node j : hidden[i]) --seen[j];
    for (const Node j : partners[i]) ++ties[j];
  }
}

PairTable PairTable::in_rounds() const {
  PairTable rounds(n_, n_ / 2, apart_);
  for (std::size_t plane = 0; plane < (apart_ ? 4U : 2U); ++plane) {
    for_rounds(n_, [&](std::size_t place, std::size_t i, std::size_t j) {
      rounds.planes_[plane][place] = planes_[plane][i * padded(n_) + j];
    });
  }
  return rounds;
}

PairBytes PairTable::row(std::size_t index) const {
  const auto start = [&](std::size_t plane) {
    return planes_[plane].empty() ? nullptr
                                  : planes_[plane].data() + index * padded(n_);
  };
  return {start(0), start(1), start(2), start(3)};
}

}  // namespace netgof
