#include "core/summary/procrustes.h"

#include <Eigen/SVD>

namespace netgof {
namespace {

using Matrix = Eigen::MatrixXd;
using Svd = Eigen::JacobiSVD<Matrix, Eigen::NoQRPreconditioner>;

constexpr int kRounds = 4;

Svd decompose(const Matrix& square) {
  return Svd(square, Eigen::ComputeFullU | Eigen::ComputeFullV);
}

// a' b. With so few columns, plain dot products beat a blocked product.
Matrix cross(const Matrix& a, const Matrix& b) {
  return a.transpose().lazyProduct(b);
}

// One draw's positions about their mean.
struct Cloud {
  Cloud(const Sample& sample, std::size_t draw) {
    const Field& field = *sample.field("z");
    const float* z = sample.draws[draw].values + sample.layout.offset("z");
    points = Eigen::Map<const Eigen::MatrixXf>(z, field.rows, field.columns)
                 .cast<double>();
    for (Eigen::Index axis = 0; axis < points.cols(); ++axis) {
      origin.push_back(points.col(axis).mean());
      points.col(axis).array() -= origin.back();
    }
  }

  Matrix rotation_to(const Matrix& target) const {
    const Svd svd = decompose(cross(points, target));
    return svd.matrixU().lazyProduct(svd.matrixV().transpose());
  }

  Matrix points;
  std::vector<double> origin;
};

// The widest axis comes first, and each is skewed to its positive side.
Matrix on_principal_axes(const Matrix& points) {
  Matrix turned =
      points.lazyProduct(decompose(cross(points, points)).matrixU());
  for (Eigen::Index axis = 0; axis < turned.cols(); ++axis) {
    if (turned.col(axis).array().cube().sum() < 0) turned.col(axis) *= -1;
  }
  return turned;
}

// Up to scale, which no rotation depends on.
Matrix mean_shape(const Sample& sample, Executor& executor) {
  Matrix target = Cloud(sample, sample.pivot).points;
  for (int round = 0; round < kRounds; ++round) {
    Matrix total = Matrix::Zero(target.rows(), target.cols());
    for (const std::size_t draw : sample.pilot()) {
      const Cloud cloud(sample, draw);
      total += cloud.points.lazyProduct(cloud.rotation_to(target));
      executor.advance(0);
    }
    target = total;
  }
  return on_principal_axes(target);
}

}  // namespace

std::vector<Motion> align_positions(const Sample& sample, Executor& executor) {
  const Field* field = sample.field("z");
  if (field == nullptr || field->columns == 0) return {};
  const Matrix target = mean_shape(sample, executor);
  std::vector<Motion> motions(sample.draws.size());
  for_runs(executor, motions.size(), 16,
           [&](std::size_t first, std::size_t last) {
             for (std::size_t draw = first; draw < last; ++draw) {
               const Cloud cloud(sample, draw);
               const Matrix turn = cloud.rotation_to(target);
               motions[draw] = {cloud.origin,
                                {turn.data(), turn.data() + turn.size()}};
             }
           });
  return motions;
}

}  // namespace netgof
