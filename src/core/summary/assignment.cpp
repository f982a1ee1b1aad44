#include "core/summary/assignment.h"

#include <limits>

namespace netgof {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

// Rows join one at a time, each by a shortest augmenting path under the dual
// prices. The column numbered `size` is where a path begins, and the row
// numbered `size` stands for none.
class Matching {
 public:
  Matching(const std::vector<double>& scores, std::size_t size)
      : scores_(scores),
        size_(size),
        row_price_(size),
        column_price_(size + 1),
        row_of_(size + 1, size),
        previous_(size + 1) {}

  void add(std::size_t row) {
    slack_.assign(size_ + 1, kInfinity);
    reached_.assign(size_ + 1, 0);
    row_of_[size_] = row;
    std::size_t column = size_;
    while (row_of_[column] != size_) column = extend(column);
    for (; column != size_; column = previous_[column]) {
      row_of_[column] = row_of_[previous_[column]];
    }
  }
  std::size_t row_of(std::size_t column) const { return row_of_[column]; }

 private:
  // Reaches `from`, and returns the nearest column not yet reached.
  std::size_t extend(std::size_t from) {
    reached_[from] = 1;
    const std::size_t row = row_of_[from];
    std::size_t nearest = size_;
    for (std::size_t column = 0; column < size_; ++column) {
      if (reached_[column] != 0) continue;
      const double cost = -scores_[row * size_ + column] - row_price_[row] -
                          column_price_[column];
      if (cost < slack_[column]) {
        slack_[column] = cost;
        previous_[column] = from;
      }
      if (nearest == size_ || slack_[column] < slack_[nearest]) {
        nearest = column;
      }
    }
    reprice(slack_[nearest]);
    return nearest;
  }
  void reprice(double step) {
    for (std::size_t column = 0; column <= size_; ++column) {
      if (reached_[column] != 0) {
        row_price_[row_of_[column]] += step;
        column_price_[column] -= step;
      } else {
        slack_[column] -= step;
      }
    }
  }

  const std::vector<double>& scores_;
  std::size_t size_;
  std::vector<double> row_price_, column_price_, slack_;
  std::vector<std::size_t> row_of_, previous_;
  std::vector<std::uint8_t> reached_;
};

}  // namespace

std::vector<std::uint8_t> best_assignment(const std::vector<double>& scores,
                                          std::size_t size) {
  Matching matching(scores, size);
  for (std::size_t row = 0; row < size; ++row) matching.add(row);
  std::vector<std::uint8_t> rows(size);
  for (std::size_t column = 0; column < size; ++column) {
    rows[column] = static_cast<std::uint8_t>(matching.row_of(column));
  }
  return rows;
}

}  // namespace netgof
