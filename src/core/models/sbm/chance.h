#ifndef NETGOF_CORE_MODELS_SBM_CHANCE_H_
#define NETGOF_CORE_MODELS_SBM_CHANCE_H_

namespace netgof::sbm {

constexpr float kSmallMean = 0.25F;

// 1 - exp(-mean), for a float or a vector of them. Up to `kSmallMean` this
// short series is exact in single precision, and several times faster.
template <typename Floats>
Floats small_chance(Floats mean) {
  const Floats x = -mean;
  const Floats tail = 1.0F / 24 + x * (1.0F / 120 + x * (1.0F / 720));
  return mean * (1.0F + x * (0.5F + x * (1.0F / 6 + x * tail)));
}

}  // namespace netgof::sbm

#endif  // NETGOF_CORE_MODELS_SBM_CHANCE_H_
