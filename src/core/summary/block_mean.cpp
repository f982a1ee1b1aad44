#include "core/summary/block_mean.h"

#include <array>

#include "core/models/sbm/chance.h"

namespace netgof {
namespace {

constexpr std::size_t kSenders = 16;
// Draws summed in single precision before they join a total in double.
constexpr std::size_t kBatch = 32;

// A number for each of `kSenders` senders.
struct Lanes {
  using Four = float __attribute__((vector_size(16)));

  void add(const Lanes& other) {
#pragma GCC unroll 4
    for (std::size_t i = 0; i < kSenders / 4; ++i) parts[i] += other.parts[i];
  }
  // Adds 1 - exp(-scale * rates). Large means are halved into the range of
  // the series, and each doubling turns a chance p into p (2 - p).
  void add_chances(const Lanes& rates, float scale) {
    int halvings = 0;
    for (; rates.largest * scale > sbm::kSmallMean && halvings < 64;
         ++halvings) {
      scale /= 2;
    }
#pragma GCC unroll 4
    for (std::size_t i = 0; i < kSenders / 4; ++i) {
      Four chance = sbm::small_chance(rates.parts[i] * scale);
      for (int step = 0; step < halvings; ++step) chance *= 2.0F - chance;
      parts[i] += chance;
    }
  }
  float get(std::size_t lane) const { return parts[lane / 4][lane % 4]; }
  void set(std::size_t lane, float value) {
    parts[lane / 4][lane % 4] = value;
    largest = std::max(largest, value);
  }

  Four parts[kSenders / 4] = {};
  float largest = 0;  // of those set
};

// The totals over draws from a run of senders to the receivers from `lowest`.
class Strip {
 public:
  Strip(const Sample& sample, std::size_t first, std::size_t last,
        std::size_t lowest)
      : sample_(sample),
        k_(sample.layout.classes),
        effects_(sample.field("theta")),
        senders_(sample.layout.offset("theta")),
        first_(first),
        last_(last),
        lowest_(lowest),
        table_(kBatch * k_),
        totals_(sample.nodes) {}

  void add(const Draw* draws, std::size_t count) {
    tabulate(draws, count);
    for (std::size_t j = lowest_; j < sample_.nodes; ++j) {
      const Lanes sum = effects_ == nullptr ? plain_sum(draws, count, j)
                                            : corrected_sum(draws, count, j);
      for (std::size_t lane = 0; lane < kSenders; ++lane) {
        totals_[j][lane] += sum.get(lane);
      }
    }
  }
  double total(std::size_t i, std::size_t j) const {
    return totals_[j][i - first_];
  }

 private:
  // The senders' chances or rates of a tie to each block, in each draw.
  void tabulate(const Draw* draws, std::size_t count) {
    const std::size_t offset =
        sample_.layout.offset(effects_ == nullptr ? "B" : "omega");
    std::fill(table_.begin(), table_.end(), Lanes());
    for (std::size_t draw = 0; draw < count; ++draw) {
      const float* values = draws[draw].values;
      for (std::size_t i = first_; i < last_; ++i) {
        const float* row = values + offset + draws[draw].labels[i];
        const float effect = effects_ == nullptr ? 1 : values[senders_ + i];
        for (std::size_t block = 0; block < k_; ++block) {
          table_[draw * k_ + block].set(i - first_, effect * row[block * k_]);
        }
      }
    }
  }
  Lanes plain_sum(const Draw* draws, std::size_t count, std::size_t j) const {
    Lanes sum;
    for (std::size_t draw = 0; draw < count; ++draw) {
      sum.add(table_[draw * k_ + draws[draw].labels[j]]);
    }
    return sum;
  }
  Lanes corrected_sum(const Draw* draws, std::size_t count,
                      std::size_t j) const {
    const std::size_t receiver =
        senders_ + (effects_->columns - 1) * sample_.nodes + j;
    Lanes sum;
    for (std::size_t draw = 0; draw < count; ++draw) {
      sum.add_chances(table_[draw * k_ + draws[draw].labels[j]],
                      draws[draw].values[receiver]);
    }
    return sum;
  }

  const Sample& sample_;
  std::size_t k_;
  const Field* effects_;  // null without degree effects
  std::size_t senders_, first_, last_, lowest_;
  std::vector<Lanes> table_;
  std::vector<std::array<double, kSenders>> totals_;
};

}  // namespace

void block_mean(const Sample& sample, bool directed, Executor& executor,
                double* out) {
  const std::size_t n = sample.nodes;
  const std::size_t draws = sample.draws.size();
  for_runs(executor, n, kSenders, [&](std::size_t first, std::size_t last) {
    Strip strip(sample, first, last, directed ? 0 : first);
    for (std::size_t draw = 0; draw < draws; draw += kBatch) {
      strip.add(&sample.draws[draw], std::min(kBatch, draws - draw));
      executor.advance(0);
    }
    for (std::size_t i = first; i < last; ++i) {
      for (std::size_t j = directed ? 0 : i; j < n; ++j) {
        if (i == j) continue;
        out[j * n + i] = strip.total(i, j) / static_cast<double>(draws);
        if (!directed) out[i * n + j] = out[j * n + i];
      }
    }
  });
}

}  // namespace netgof
