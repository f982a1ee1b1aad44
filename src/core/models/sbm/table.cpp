#include "core/models/sbm/table.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace netgof::sbm {

Table::Table(const Marginal& marginal, const SbmSpec& spec)
    : marginal_(&marginal),
      k_(spec.k),
      alpha_(spec.alpha),
      sizes_(k_),
      cells_(index(k_)),
      merged_(k_),
      scores_(index(k_)),
      trials_(index(k_)) {}

double Table::log_marginal() const {
  double sum = 0;
  for (int r = 0; r < k_; ++r) {
    for (int l = 0; l <= r; ++l) sum += scores_[index(r) + l];
  }
  return sum;
}

double Table::size_score(Node size) const {
  return std::isinf(alpha_) ? 0 : log_gamma(alpha_ + size);
}

double Table::log_posterior() const {
  double sum = power_ * log_marginal();
  for (const Node size : sizes_) sum += size_score(size);
  return sum;
}

double Table::row_score(int block) const {
  const double* row = &scores_[index(block)];
  return std::accumulate(row, row + k_, 0.0);
}

void Table::set(int r, int l, const Cell& cell) {
  cells_[index(l) + r] = cell.flipped();
  cells_[index(r) + l] = cell;
}

void Table::set_scores(int block, const double* scores) {
  for (int l = 0; l < k_; ++l) {
    scores_[index(block) + l] = scores_[index(l) + block] = scores[l];
  }
}

void Table::rescore(int block) {
  marginal_->score(&cells_[index(block)], nullptr, block, trial(block));
  set_scores(block, trial(block));
}

void Table::count(const Tallies& tallies, const Labels& labels) {
  std::fill(sizes_.begin(), sizes_.end(), 0);
  std::fill(cells_.begin(), cells_.end(), Cell());
  for (Node i = 0; i < static_cast<Node>(labels.size()); ++i) {
    const int own = labels[i];
    ++sizes_[own];
    const Tallies::Row row = tallies.row(i, own);
    for (int l = 0; l <= own; ++l) {
      Cell& cell = cells_[index(own) + l];
      cell = cell + row[l];
    }
  }
  for (int r = 0; r < k_; ++r) {
    for (int l = 0; l < r; ++l) set(r, l, (*this)(r, l));
  }
  for (int r = 0; r < k_; ++r) rescore(r);
}

void Table::shift(int block, const Cell* node, int sign) {
  sizes_[block] += sign;
  for (int l = 0; l < k_; ++l) {
    const Cell change = l == block ? node[l] + node[l].flipped() : node[l];
    set(block, l, (*this)(block, l) + (sign > 0 ? change : -change));
  }
}

void Table::remove(int block, const Cell* node) {
  shift(block, node, -1);
  rescore(block);
}

double Table::try_add(int block, const Cell* node) {
  const double score =
      marginal_->score(&cells_[index(block)], node, block, trial(block));
  const double prior =
      std::isinf(alpha_) ? 0 : std::log(alpha_ + sizes_[block]);
  return power_ * (score - row_score(block)) + prior;
}

void Table::add(int block, const Cell* node) {
  shift(block, node, 1);
  set_scores(block, trial(block));
}

void Table::merge_row(int from, int into) {
  const Table& table = *this;
  for (int l = 0; l < k_; ++l) merged_[l] = table(into, l) + table(from, l);
  merged_[into] = merged_[into] + merged_[from];
  merged_[from] = Cell();
}

double Table::try_merge(int from, int into) {
  const double before =
      row_score(from) + row_score(into) - scores_[index(from) + into];
  std::fill(merged_.begin(), merged_.end(), Cell());
  double after = marginal_->score(merged_.data(), nullptr, from, trial(from));
  merge_row(from, into);
  after += marginal_->score(merged_.data(), nullptr, into, trial(into));
  after -= trial(into)[from];
  return power_ * (after - before) + size_score(sizes_[from] + sizes_[into]) +
         size_score(0) - size_score(sizes_[from]) - size_score(sizes_[into]);
}

void Table::merge(int from, int into) {
  merge_row(from, into);
  for (int l = 0; l < k_; ++l) set(into, l, merged_[l]);
  sizes_[into] += sizes_[from];
  empty(from);
  rescore(into);
}

void Table::empty(int block) {
  sizes_[block] = 0;
  for (int l = 0; l < k_; ++l) set(block, l, Cell());
  rescore(block);
}

}  // namespace netgof::sbm
