#include "core/tasks/cv_loss.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

namespace netgof {
namespace {

using Ties = std::vector<std::uint8_t>;

double log_loss(bool tie, double chance) {
  return -std::log(std::max(tie ? chance : 1 - chance, kLeastChance));
}

double squared_error(bool tie, double chance) {
  const double error = static_cast<double>(tie) - chance;
  return error * error;
}

template <double (*kLoss)(bool, double)>
FoldLoss sum_over_dyads(const Ties& ties, const float* chances, float* terms) {
  double total = 0;
  for (std::size_t t = 0; t < ties.size(); ++t) {
    const double loss = kLoss(ties[t] != 0, chances[t]);
    total += loss;
    if (terms != nullptr) terms[t] = static_cast<float>(loss);
  }
  return {total, static_cast<double>(ties.size())};
}

// A number for the non-ties and one for the ties, on each rung of a ranking.
using ByRung = std::vector<std::array<double, 2>>;

// Dyads sorted onto rungs, from the lowest chance up. Each odd rung is a chance
// that some tie has, and the even rungs are the gaps around them, so only the
// ties, which are few, need sorting.
struct Ranking {
  Ranking(const Ties& ties, const float* chances) : rungs(ties.size()) {
    std::vector<float> levels;
    for (std::size_t t = 0; t < ties.size(); ++t) {
      if (ties[t] != 0) levels.push_back(chances[t]);
    }
    tie_count = static_cast<double>(levels.size());
    other_count = static_cast<double>(ties.size() - levels.size());
    if (tie_count == 0) return;
    std::sort(levels.begin(), levels.end());
    levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
    counts.resize(2 * levels.size() + 1);
    for (std::size_t t = 0; t < ties.size(); ++t) {
      rungs[t] = find_rung(levels, chances[t]);
      counts[rungs[t]][ties[t]] += 1;
    }
  }

  // A binary search without branches, which would be mispredicted.
  static std::uint32_t find_rung(const std::vector<float>& levels,
                                 float chance) {
    std::size_t low = 0;
    for (std::size_t size = levels.size(); size > 1; size -= size / 2) {
      low += levels[low + size / 2] <= chance ? size / 2 : 0;
    }
    return static_cast<std::uint32_t>(2 * low) +
           static_cast<std::uint32_t>(chance >= levels[low]) +
           static_cast<std::uint32_t>(chance > levels[low]);
  }

  std::vector<std::uint32_t> rungs;
  ByRung counts;
  double tie_count;
  double other_count;
};

// The share of (tie, non-tie) couples in the wrong order, equal chances
// counting half. The terms are those of DeLong, DeLong and Clarke-Pearson
// (1988).
double auc_loss(const Ranking& ranking, ByRung& terms) {
  const double couples = ranking.tie_count * ranking.other_count;
  double ties_below = 0;
  double others_above = ranking.other_count;
  double wrong = 0;
  for (std::size_t rung = 0; rung < terms.size(); ++rung) {
    const auto [others, ties] = ranking.counts[rung];
    terms[rung] = {ties_below + ties / 2, others_above - others / 2};
    wrong += ties * terms[rung][1];
    ties_below += ties;
    others_above -= others;
  }
  for (auto& term : terms) {
    term[0] = (term[0] - wrong / ranking.other_count) / couples;
    term[1] = (term[1] - wrong / ranking.tie_count) / couples;
  }
  return wrong / couples;
}

// One minus the mean, over ties, of the share of ties among the dyads with at
// least their chance. A dyad bears on the precision of each tie at or below it.
double precision_loss(const Ranking& ranking, ByRung& terms) {
  double ties_left = ranking.tie_count;
  double dyads_left = ranking.tie_count + ranking.other_count;
  double mean = 0;
  std::array<double, 2> effect{};
  for (std::size_t rung = 0; rung < terms.size(); ++rung) {
    const auto [others, ties] = ranking.counts[rung];
    if (dyads_left == 0) break;
    const double precision = ties_left / dyads_left;
    mean += ties * precision / ranking.tie_count;
    effect[0] -= ties * precision / dyads_left;
    effect[1] += ties * (1 - precision) / dyads_left;
    terms[rung] = {effect[0], effect[1] + precision};
    ties_left -= ties;
    dyads_left -= ties + others;
  }
  for (auto& term : terms) {
    term[0] = -term[0] / ranking.tie_count;
    term[1] = (mean - term[1]) / ranking.tie_count;
  }
  return 1 - mean;
}

template <double (*kLoss)(const Ranking&, ByRung&)>
FoldLoss rank_dyads(const Ties& ties, const float* chances, float* terms) {
  const Ranking ranking(ties, chances);
  if (ranking.tie_count == 0 || ranking.other_count == 0) return {0, 0};
  ByRung by_rung(ranking.counts.size());
  const double loss = kLoss(ranking, by_rung);
  for (std::size_t t = 0; terms != nullptr && t < ties.size(); ++t) {
    terms[t] = static_cast<float>(by_rung[ranking.rungs[t]][ties[t]]);
  }
  return {loss, 1};
}

}  // namespace

Loss find_loss(const std::string& name) {
  if (name == "log") return {sum_over_dyads<log_loss>, true, false};
  if (name == "rmse") return {sum_over_dyads<squared_error>, true, true};
  if (name == "auc") return {rank_dyads<auc_loss>, false, false};
  if (name == "ap") return {rank_dyads<precision_loss>, false, false};
  throw std::invalid_argument("There is no loss of that name.");
}

}  // namespace netgof
