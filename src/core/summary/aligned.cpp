#include "core/summary/aligned.h"

#include <string>

#include "core/summary/interval.h"

namespace netgof {
namespace {

// Entries read together: a cache line of each draw.
constexpr std::size_t kRun = 16;

// What a field's rows and columns stand for.
struct Axes {
  bool class_rows;
  bool class_columns;
  bool coordinates;
};

Axes axes_of(const std::string& name, bool has_classes) {
  const bool blocks = name == "B" || name == "B_mutual" || name == "omega";
  const bool by_cluster =
      name == "centre" || name == "weight" || name == "position_var";
  return {has_classes && (blocks || by_cluster),
          has_classes && (blocks || name == "pi"),
          name == "z" || name == "centre"};
}

std::size_t entries(const Field& field) {
  return static_cast<std::size_t>(field.rows) * field.columns;
}

}  // namespace

AlignedDraws::AlignedDraws(const Sample& sample, Executor& executor)
    : sample_(sample),
      executor_(executor),
      relabelling_(sample, executor),
      motions_(align_positions(sample, executor)) {}

template <typename T>
void AlignedDraws::read(const Field& field, std::size_t first, std::size_t last,
                        T* out) const {
  const Axes axes = axes_of(field.name, relabelling_.classes() > 0);
  const std::size_t offset = sample_.layout.offset(field.name);
  const std::size_t draws = sample_.draws.size();
  const std::size_t rows = field.rows;
  for (std::size_t entry = first; entry < last; ++entry) {
    const std::size_t row = entry % rows;
    const std::size_t column = entry / rows;
    for (std::size_t draw = 0; draw < draws; ++draw) {
      const Relabelling::Permutation& own = relabelling_[draw];
      const float* start = sample_.draws[draw].values + offset +
                           (axes.class_rows ? own[row] : row);
      *out++ = static_cast<T>(
          axes.coordinates
              ? motions_[draw].apply(start, rows, column)
              : start[rows * (axes.class_columns ? own[column] : column)]);
    }
  }
}

void AlignedDraws::read(const Field& field, double* out) const {
  for_runs(executor_, entries(field), kRun,
           [&](std::size_t first, std::size_t last) {
             read(field, first, last, out + first * sample_.draws.size());
           });
}

void AlignedDraws::summarise(const Field& field, double level,
                             double* out) const {
  const std::size_t draws = sample_.draws.size();
  const std::size_t count = entries(field);
  for_runs(executor_, count, kRun, [&](std::size_t first, std::size_t last) {
    std::vector<float> values((last - first) * draws);
    read(field, first, last, values.data());
    summarise_columns(values, draws, level, {out + first, count});
  });
}

}  // namespace netgof
