#include "core/tasks/cv_score.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <stdexcept>

namespace netgof {
namespace {

struct Score {
  double risk = 0;
  double monte_carlo_variance = 0;
  // To first order, the risk errs by `slope` times the sum over pairs of this.
  std::vector<float> influence;
  double slope = 0;
};

std::size_t count_pairs(const std::vector<TestSet>& folds) {
  std::int32_t last = 0;
  for (const TestSet& fold : folds) {
    for (const std::int32_t pair : fold.pairs) last = std::max(last, pair);
  }
  return static_cast<std::size_t>(last) + 1;
}

double monte_carlo_variance(const Loss& loss, const TestSet& fold,
                            const Forecast& forecast) {
  if (!forecast.sampled()) return 0;
  const double gap = loss.score(fold.ties, forecast.half(0), nullptr).total -
                     loss.score(fold.ties, forecast.half(1), nullptr).total;
  return variance_share(forecast.point()) * gap * gap;
}

void centre(std::vector<float>& influence, const std::vector<TestSet>& folds,
            double mean) {
  for (const TestSet& fold : folds) {
    for (const std::int32_t pair : fold.pairs) {
      influence[pair] = static_cast<float>(influence[pair] - mean);
    }
  }
}

Score score_candidate(const Loss& loss, const std::vector<TestSet>& folds,
                      const std::vector<Forecast>& forecasts, std::size_t pairs,
                      Executor& executor) {
  Score score;
  score.influence.resize(pairs);
  FoldLoss sum{0, 0};
  std::vector<float> terms;
  for (std::size_t index = 0; index < folds.size(); ++index) {
    const TestSet& fold = folds[index];
    terms.assign(fold.ties.size(), 0);
    const FoldLoss part =
        loss.score(fold.ties, forecasts[index].chances().data(), terms.data());
    sum = {sum.total + part.total, sum.weight + part.weight};
    for (std::size_t t = 0; t < terms.size(); ++t) {
      score.influence[fold.pairs[t]] += terms[t];
    }
    executor.advance(0);
    score.monte_carlo_variance +=
        monte_carlo_variance(loss, fold, forecasts[index]);
    executor.advance(1);
  }
  const double mean = sum.total / sum.weight;
  if (loss.pooled) centre(score.influence, folds, mean);
  score.risk = loss.root ? std::sqrt(mean) : mean;
  score.slope = 1 / sum.weight;
  if (loss.root && mean > 0) score.slope /= 2 * score.risk;
  score.monte_carlo_variance *= score.slope * score.slope;
  return score;
}

double covariance(const Score& a, const Score& b) {
  return a.slope * b.slope *
         std::transform_reduce(a.influence.begin(), a.influence.end(),
                               b.influence.begin(), 0.0, std::plus<>(),
                               std::multiplies<double>());
}

}  // namespace

Forecast::Forecast(const float* values, std::size_t size, std::size_t count,
                   bool point)
    : values_(values), size_(size), count_(count), point_(point) {
  if (size != 1 && size != count && !sampled()) {
    throw std::invalid_argument("The predictions do not match their fold.");
  }
}

std::vector<float> Forecast::chances() const {
  std::vector<float> chances(count_);
  if (size_ == 1) {
    std::fill(chances.begin(), chances.end(), *values_);
  } else if (sampled() && !point_) {
    std::transform(half(0), half(1), half(1), chances.begin(),
                   [](float a, float b) { return (a + b) / 2; });
  } else {
    std::copy_n(values_, count_, chances.begin());
  }
  return chances;
}

Risks score_folds(const Loss& loss, const std::vector<TestSet>& folds,
                  const std::vector<std::vector<Forecast>>& forecasts,
                  Executor& executor) {
  const std::size_t count = forecasts.size();
  const std::size_t pairs = count_pairs(folds);
  std::vector<Score> scores(count);
  executor.plan(static_cast<double>(count * folds.size()));
  executor.for_each(count, [&](std::size_t index, std::size_t) {
    scores[index] =
        score_candidate(loss, folds, forecasts[index], pairs, executor);
  });

  Risks risks;
  for (const Score& score : scores) {
    risks.risk.push_back(score.risk);
    risks.monte_carlo_variance.push_back(score.monte_carlo_variance);
  }
  risks.covariance.resize(count * count);
  executor.for_each(count, [&](std::size_t a, std::size_t) {
    for (std::size_t b = a; b < count; ++b) {
      executor.advance(0);
      risks.covariance[a * count + b] = risks.covariance[b * count + a] =
          covariance(scores[a], scores[b]);
    }
  });
  return risks;
}

}  // namespace netgof
