#ifndef NETGOF_CORE_SUMMARY_ALIGNED_H_
#define NETGOF_CORE_SUMMARY_ALIGNED_H_

#include <cstddef>
#include <vector>

#include "core/summary/procrustes.h"
#include "core/summary/relabel.h"

namespace netgof {

// A fit's draws, relabelled and rotated as they are read. Nothing is copied.
class AlignedDraws {
 public:
  AlignedDraws(const Sample& sample, Executor& executor);

  const Relabelling& relabelling() const { return relabelling_; }
  // Writes a field as a column-major matrix of draws x entries.
  void read(const Field& field, double* out) const;
  // Writes a column-major matrix with a row for each entry of a field: its
  // mean, its standard deviation and the two ends of its central interval.
  void summarise(const Field& field, double level, double* out) const;

 private:
  template <typename T>
  void read(const Field& field, std::size_t first, std::size_t last,
            T* out) const;

  const Sample& sample_;
  Executor& executor_;
  Relabelling relabelling_;
  std::vector<Motion> motions_;
};

}  // namespace netgof

#endif  // NETGOF_CORE_SUMMARY_ALIGNED_H_
