#ifndef NETGOF_CORE_MCMC_RANDOM_H_
#define NETGOF_CORE_MCMC_RANDOM_H_

#include <cstddef>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

namespace netgof {

// A key to a random stream. Each task takes a child keyed by what the task is,
// never by the thread that runs it.
struct Seed {
  std::uint64_t value;

  Seed child(std::uint64_t key) const;
};

// Doty-Humphrey's SFC64 generator, with Boost.Random's variates.
class Rng {
 public:
  using result_type = std::uint64_t;

  explicit Rng(Seed seed);

  static constexpr result_type min() { return 0; }
  static constexpr result_type max() {
    return std::numeric_limits<result_type>::max();
  }
  result_type operator()() {
    const std::uint64_t result = a_ + b_ + counter_++;
    a_ = b_ ^ (b_ >> 11);
    b_ = c_ + (c_ << 3);
    c_ = ((c_ << 24) | (c_ >> 40)) + result;
    return result;
  }

  // Strictly between 0 and 1.
  double uniform() {
    const auto bits = static_cast<std::int64_t>((*this)() >> 12);
    return (static_cast<double>(bits) + 0.5) * 0x1p-52;
  }
  // One of 0, ..., count - 1.
  int below(std::size_t count) {
    return static_cast<int>(uniform() * static_cast<double>(count));
  }
  double normal();
  double exponential();
  // Unit rate; never exactly 0.
  double gamma(double shape);
  double beta(double a, double b);
  int poisson(double mean);
  // An index, with probability proportional to its weight.
  int categorical(const double* weights, int count);
  // The Metropolis decision. A ratio that is not a number is rejected.
  bool accept(double log_ratio) {
    return log_ratio >= 0 || -exponential() < log_ratio;
  }
  template <typename T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t size = items.size(); size > 1; --size) {
      std::swap(items[size - 1], items[below(size)]);
    }
  }

 private:
  std::uint64_t a_, b_, c_;
  std::uint64_t counter_ = 1;
};

}  // namespace netgof

#endif  // NETGOF_CORE_MCMC_RANDOM_H_
