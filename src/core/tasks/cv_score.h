#ifndef NETGOF_CORE_TASKS_CV_SCORE_H_
#define NETGOF_CORE_TASKS_CV_SCORE_H_

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/tasks/cv_loss.h"
#include "core/tasks/executor.h"

namespace netgof {

// The outcome of each dyad in a fold, and the number, from 0, of its pair.
struct TestSet {
  std::vector<std::uint8_t> ties;
  std::vector<std::int32_t> pairs;
};

// A candidate's predictions of a fold of `count` dyads, owned by someone else:
// one chance for all, a chance each, or two halves as in `FoldJob`.
class Forecast {
 public:
  // Throws std::invalid_argument if `size` floats are none of the three.
  Forecast(const float* values, std::size_t size, std::size_t count,
           bool point);

  std::vector<float> chances() const;
  bool sampled() const { return size_ == 2 * count_; }
  const float* half(std::size_t which) const {
    return values_ + which * count_;
  }
  bool point() const { return point_; }

 private:
  const float* values_;
  std::size_t size_;
  std::size_t count_;
  bool point_;
};

// The Monte Carlo variance of a function of a forecast's chances, as a share of
// the expected squared gap between its values on the two halves.
inline double variance_share(bool point) { return point ? 0.5 : 0.25; }

// One entry for each candidate. A risk is NaN if no fold defines the loss.
struct Risks {
  std::vector<double> risk;
  std::vector<double> monte_carlo_variance;
  // Over the sampling of pairs; candidates by candidates.
  std::vector<double> covariance;
};

// `forecasts` is indexed by candidate, then by fold. A pair is one observation,
// however many of its dyads and however many folds score it.
Risks score_folds(const Loss& loss, const std::vector<TestSet>& folds,
                  const std::vector<std::vector<Forecast>>& forecasts,
                  Executor& executor);

}  // namespace netgof

#endif  // NETGOF_CORE_TASKS_CV_SCORE_H_
