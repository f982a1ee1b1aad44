#include "core/summary/block_mean.h"

#include <array>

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
  float get(std::size_t lane) const { return parts[lane / 4][lane % 4]; }
  void set(std::size_t lane, float value) { parts[lane / 4][lane % 4] = value; }

  Four parts[kSenders / 4] = {};
};

// The totals over draws from a run of senders to the receivers from `lowest`.
class Strip {
 public:
  Strip(const Sample& sample, std::size_t first, std::size_t last,
        std::size_t lowest)
      : sample_(sample),
        k_(sample.layout.classes),
        first_(first),
        last_(last),
        lowest_(lowest),
        chances_(kBatch * k_),
        totals_(sample.nodes) {}

  void add(const Draw* draws, std::size_t count) {
    tabulate(draws, count);
    for (std::size_t j = lowest_; j < sample_.nodes; ++j) {
      Lanes sum;
      for (std::size_t draw = 0; draw < count; ++draw) {
        sum.add(chances_[draw * k_ + draws[draw].labels[j]]);
      }
      for (std::size_t lane = 0; lane < kSenders; ++lane) {
        totals_[j][lane] += sum.get(lane);
      }
    }
  }
  double total(std::size_t i, std::size_t j) const {
    return totals_[j][i - first_];
  }

 private:
  // The senders' chances of a tie to each block, in each draw.
  void tabulate(const Draw* draws, std::size_t count) {
    const std::size_t offset = sample_.layout.offset("B");
    for (std::size_t draw = 0; draw < count; ++draw) {
      for (std::size_t i = first_; i < last_; ++i) {
        const float* row = draws[draw].values + offset + draws[draw].labels[i];
        for (std::size_t block = 0; block < k_; ++block) {
          chances_[draw * k_ + block].set(i - first_, row[block * k_]);
        }
      }
    }
  }

  const Sample& sample_;
  std::size_t k_, first_, last_, lowest_;
  std::vector<Lanes> chances_;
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
