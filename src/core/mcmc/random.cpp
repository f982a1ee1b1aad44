#include "core/mcmc/random.h"

#include <algorithm>
#include <boost/random/exponential_distribution.hpp>
#include <boost/random/normal_distribution.hpp>
#include <boost/random/poisson_distribution.hpp>
#include <cmath>
#include <numeric>

namespace netgof {
namespace {

// The SplitMix64 finaliser (Steele, Lea and Flood 2014).
std::uint64_t mix(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9U;
  x = (x ^ (x >> 27)) * 0x94d049bb133111ebU;
  return x ^ (x >> 31);
}

}  // namespace

Seed Seed::child(std::uint64_t key) const {
  return {mix(mix(value) + (key + 1) * 0x9e3779b97f4a7c15U)};
}

Rng::Rng(Seed seed)
    : a_(mix(seed.value + 1)),
      b_(mix(seed.value + 2)),
      c_(mix(seed.value + 3)) {
  for (int round = 0; round < 12; ++round) (*this)();
}

double Rng::normal() {
  return boost::random::normal_distribution<double>()(*this);
}

double Rng::exponential() {
  return boost::random::exponential_distribution<double>()(*this);
}

// Marsaglia and Tsang (2000). Boost's gamma calls tan() and is several times
// slower, which shows in samplers that draw one for each node.
double Rng::gamma(double shape) {
  const double boost = shape < 1 ? std::exp(-exponential() / shape) : 1;
  const double d = shape + (shape < 1 ? 1 : 0) - 1.0 / 3;
  const double c = 1 / std::sqrt(9 * d);
  for (;;) {
    const double x = normal();
    const double root = 1 + c * x;
    if (root <= 0) continue;
    const double v = root * root * root;
    const double u = uniform();
    if (u > 1 - 0.0331 * x * x * x * x &&
        std::log(u) > 0.5 * x * x + d * (1 - v + std::log(v))) {
      continue;
    }
    return std::max(d * v * boost, std::numeric_limits<double>::min());
  }
}

double Rng::beta(double a, double b) {
  const double x = gamma(a);
  return x / (x + gamma(b));
}

int Rng::poisson(double mean) {
  return boost::random::poisson_distribution<int, double>(mean)(*this);
}

int Rng::categorical(const double* weights, int count) {
  double rest = uniform() * std::accumulate(weights, weights + count, 0.0);
  int index = 0;
  for (int next = 1; next < count; ++next) {
    rest -= weights[next - 1];
    index += static_cast<int>(rest > 0);
  }
  return index;
}

}  // namespace netgof
