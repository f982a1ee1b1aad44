#ifndef NETGOF_CORE_SUMMARY_PROCRUSTES_H_
#define NETGOF_CORE_SUMMARY_PROCRUSTES_H_

#include <cstddef>
#include <vector>

#include "core/summary/sample.h"

namespace netgof {

// A change of coordinates that keeps distances: (point - origin) * rotation.
struct Motion {
  std::vector<double> origin;
  std::vector<double> rotation;  // column-major; it may reflect

  // One new coordinate of a point whose old ones lie `stride` apart.
  double apply(const float* point, std::size_t stride, std::size_t axis) const {
    const std::size_t d = origin.size();
    double total = 0;
    for (std::size_t old = 0; old < d; ++old) {
      total += (point[old * stride] - origin[old]) * rotation[axis * d + old];
    }
    return total;
  }
};

// For each draw, the motion that brings its field "z" closest in squares to
// the mean of the moved draws (generalised Procrustes analysis, Gower 1975).
// That mean is centred, and lies along its principal axes. The result is empty
// if the model has no positions.
std::vector<Motion> align_positions(const Sample& sample, Executor& executor);

}  // namespace netgof

#endif  // NETGOF_CORE_SUMMARY_PROCRUSTES_H_
