#include "core/tasks/ppc.h"

#include <algorithm>
#include <stdexcept>

namespace netgof {
namespace {

// A hub would make a row of every bin as long as the network.
using FilledBins = std::vector<std::pair<Node, double>>;

FilledBins filled(const Bins& bins) {
  FilledBins row;
  row.reserve(std::min<std::size_t>(bins.size(), 16));
  for (std::size_t bin = 0; bin < bins.size(); ++bin) {
    if (bin == 0 || bins[bin] != 0) {
      row.emplace_back(static_cast<Node>(bin), bins[bin]);
    }
  }
  return row;
}

Table tabulate(const std::vector<FilledBins>& rows) {
  std::vector<std::size_t> columns;
  for (const FilledBins& row : rows) {
    const auto end = static_cast<std::size_t>(row.back().first) + 1;
    columns.resize(std::max(columns.size(), end));
    for (const auto& [bin, value] : row) columns[bin] = 1;
  }
  Table table;
  for (std::size_t bin = 0; bin < columns.size(); ++bin) {
    if (columns[bin] == 0) continue;
    columns[bin] = table.bins.size();
    table.bins.push_back(static_cast<Node>(bin));
  }
  table.values.resize(table.bins.size() * rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (const auto& [bin, value] : rows[i]) {
      table.values[columns[bin] * rows.size() + i] = value;
    }
  }
  return table;
}

}  // namespace

void Replicates::get(std::size_t index, std::size_t slot, Dyads& ties) {
  complete(index, slot, ties);
  if (data_.complete()) return;
  std::size_t kept = 0;
  for (std::size_t t = 0; t < ties.size(); ++t) {
    ties.from[kept] = ties.from[t];
    ties.to[kept] = ties.to[t];
    kept += data_.observed(ties.from[t], ties.to[t]) ? 1 : 0;
  }
  ties.from.resize(kept);
  ties.to.resize(kept);
}

PosteriorReplicates::PosteriorReplicates(const Graph& data, const Model& model,
                                         std::vector<Draw> draws,
                                         std::size_t count, Seed seed,
                                         std::size_t slots)
    : Replicates(data), draws_(std::move(draws)), count_(count), seed_(seed) {
  if (draws_.empty()) throw std::invalid_argument("The fit has no draws.");
  for (std::size_t slot = 0; slot < slots; ++slot) {
    predictors_.push_back(model.predictor());
  }
}

void PosteriorReplicates::complete(std::size_t index, std::size_t slot,
                                   Dyads& ties) {
  Rng rng(seed_.child(index));
  Predictor& predictor = *predictors_[slot];
  predictor.load(draws_[(2 * index + 1) * draws_.size() / (2 * count_)]);
  predictor.simulate(rng, ties);
}

std::vector<Table> count_statistics(Replicates& replicates,
                                    const std::vector<Statistic>& statistics,
                                    Executor& executor) {
  // Padded, since threads would otherwise write to one cache line.
  struct alignas(64) Scratch {
    Dyads ties;
  };
  const Graph& data = replicates.data();
  const std::size_t networks = replicates.size() + 1;
  std::vector<Scratch> scratch(executor.threads());
  std::vector<std::vector<FilledBins>> rows(statistics.size(),
                                            std::vector<FilledBins>(networks));
  executor.plan(static_cast<double>(networks));
  executor.for_each(networks, [&](std::size_t index, std::size_t slot) {
    Dyads& ties = scratch[slot].ties;
    if (index == 0) {
      ties = data.ties();
    } else {
      replicates.get(index - 1, slot, ties);
    }
    const TieSet set(data.size(), data.directed(), ties, executor);
    for (std::size_t s = 0; s < statistics.size(); ++s) {
      rows[s][index] = filled(statistics[s](set));
    }
    executor.advance(1);
  });
  std::vector<Table> tables(statistics.size());
  std::transform(rows.begin(), rows.end(), tables.begin(), tabulate);
  return tables;
}

}  // namespace netgof
