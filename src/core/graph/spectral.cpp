#include "core/graph/spectral.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <limits>

namespace netgof {
namespace {

// A column for each node. Rows are padded with zeros to whole vectors.
using Points = Eigen::MatrixXf;
using Labels = std::vector<std::uint8_t>;
constexpr int kLanes = 4;
constexpr Node kNodesPerPoll = 1024;

// One over the root of each degree plus the mean degree.
Eigen::VectorXf scales(const Adjacency& ties, Node n) {
  const float mean =
      static_cast<float>(ties.entries() + 1) / static_cast<float>(n);
  Eigen::VectorXf result(n);
  for (Node i = 0; i < n; ++i) {
    result[i] = 1 / std::sqrt(static_cast<float>(ties[i].size()) + mean);
  }
  return result;
}

Points multiply(const Adjacency& ties, const Eigen::VectorXf& own,
                const Eigen::VectorXf& other, const Points& points,
                Executor& executor) {
  const Points scaled = points * other.asDiagonal();
  Points result(points.rows(), points.cols());
  for (Node i = 0; i < points.cols(); ++i) {
    if (i % kNodesPerPoll == 0) executor.advance(0);
    for (int row = 0; row < points.rows(); row += kLanes) {
      Eigen::Vector4f sum = Eigen::Vector4f::Zero();
      for (const Node j : ties[i]) sum += scaled.block<kLanes, 1>(row, j);
      result.block<kLanes, 1>(row, i) = own[i] * sum;
    }
  }
  return result;
}

// Gram-Schmidt on the first k rows. A row of zeros stays so.
void orthonormalise(Points& points, int k, Executor& executor) {
  Eigen::MatrixXf basis = points.transpose();
  for (int a = 0; a < k; ++a) {
    executor.advance(0);
    for (int b = 0; b < a; ++b) {
      basis.col(a) -= basis.col(a).dot(basis.col(b)) * basis.col(b);
    }
    basis.col(a).normalize();
  }
  points = basis.transpose();
}

// Subspace iteration, then a projection of each node on the unit sphere.
Points embed(const Graph& graph, int k, Rng& rng, Executor& executor) {
  const Node n = graph.size();
  const Eigen::VectorXf out = scales(graph.out(), n);
  const Eigen::VectorXf in = scales(graph.in(), n);
  const int rows = (k + kLanes - 1) / kLanes * kLanes;
  Points right = Points::Zero(rows, n);
  for (Node i = 0; i < n; ++i) {
    for (int a = 0; a < k; ++a) right(a, i) = static_cast<float>(rng.normal());
  }
  Points left;
  for (int round = 0; round < 1 + std::log(n); ++round) {
    orthonormalise(right, k, executor);
    left = multiply(graph.out(), out, in, right, executor);
    right = multiply(graph.in(), in, out, left, executor);
  }
  Points points(graph.directed() ? 2 * rows : rows, n);
  points.topRows(rows) = right;
  if (graph.directed()) points.bottomRows(rows) = left;
  for (Node i = 0; i < n; ++i) points.col(i).normalize();
  return points;
}

// The seeding of k-means++ (Arthur and Vassilvitskii 2007).
Points seed_centres(const Points& points, int k, Rng& rng, Executor& executor) {
  const auto n = static_cast<Node>(points.cols());
  Points centres(points.rows(), k);
  std::vector<double> gaps(n, 4);
  for (int r = 0; r < k; ++r) {
    executor.advance(0);
    centres.col(r) = points.col(rng.categorical(gaps.data(), n));
    for (Node i = 0; i < n; ++i) {
      gaps[i] = std::min<double>(
          gaps[i], (points.col(i) - centres.col(r)).squaredNorm());
    }
  }
  return centres;
}

// One round of Lloyd's algorithm. Returns the sum of squares before it.
double improve(const Points& points, Points& centres, Labels& labels,
               Executor& executor) {
  Points sums = Points::Zero(centres.rows(), centres.cols());
  std::vector<float> sizes(centres.cols(), 0);
  double loss = 0;
  for (Node i = 0; i < points.cols(); ++i) {
    if (i % kNodesPerPoll == 0) executor.advance(0);
    Eigen::Index nearest = 0;
    loss += (centres.colwise() - points.col(i))
                .colwise()
                .squaredNorm()
                .minCoeff(&nearest);
    labels[i] = static_cast<std::uint8_t>(nearest);
    sums.col(nearest) += points.col(i);
    ++sizes[nearest];
  }
  for (int r = 0; r < centres.cols(); ++r) {
    if (sizes[r] > 0) centres.col(r) = sums.col(r) / sizes[r];
  }
  return loss;
}

Labels k_means(const Points& points, int k, Rng& rng, Executor& executor) {
  constexpr int kRounds = 10;
  constexpr double kProgress = 0.98;
  Points centres = seed_centres(points, k, rng, executor);
  Labels labels(points.cols());
  double last = std::numeric_limits<double>::infinity();
  for (int round = 0; round < kRounds; ++round) {
    const double loss = improve(points, centres, labels, executor);
    if (loss >= kProgress * last) break;
    last = loss;
  }
  return labels;
}

}  // namespace

Labels spectral_labels(const Graph& graph, int k, Rng& rng,
                       Executor& executor) {
  if (k == 1 || graph.size() == 0) return Labels(graph.size(), 0);
  return k_means(embed(graph, k, rng, executor), k, rng, executor);
}

}  // namespace netgof
