// Plain double-precision gradients, which speed_kernels.R times.
#include <Rcpp.h>

#include <cmath>
#include <cstdint>

// [[Rcpp::export]]
Rcpp::NumericMatrix scalar_lsm(const Rcpp::NumericMatrix& y,
                               const Rcpp::NumericMatrix& z, int repeats) {
  const int n = z.nrow();
  Rcpp::NumericMatrix gradient(n, 2);
  const double* a = z.begin();
  const double* b = a + n;
  const double* ties = y.begin();
  double* out = gradient.begin();
  for (int repeat = 0; repeat < repeats; ++repeat) {
    for (int i = 0; i < n; ++i) {
      double sum_a = 0, sum_b = 0;
      for (int j = 0; j < i; ++j) {
        const double gap_a = a[i] - a[j], gap_b = b[i] - b[j];
        const double distance = std::sqrt(gap_a * gap_a + gap_b * gap_b);
        const double pull =
            (ties[j + n * i] - 1 / (1 + std::exp(distance))) / distance;
        sum_a += pull * gap_a;
        sum_b += pull * gap_b;
        out[j] += pull * gap_a;
        out[n + j] += pull * gap_b;
      }
      out[i] -= sum_a;
      out[n + i] -= sum_b;
    }
  }
  return gradient;
}

// In three blocks: the gradients in `reach` (pi B), then in `pi`.
// [[Rcpp::export]]
Rcpp::NumericMatrix scalar_mmsbm(const Rcpp::NumericMatrix& y,
                                 const Rcpp::NumericMatrix& reach,
                                 const Rcpp::NumericMatrix& pi, int repeats) {
  const int n = pi.nrow();
  Rcpp::NumericMatrix gradient(n, 6);
  const double* own = reach.begin();
  const double* other = pi.begin();
  const double* ties = y.begin();
  double* out = gradient.begin();
  for (int repeat = 0; repeat < repeats; ++repeat) {
    for (int i = 0; i < n; ++i) {
      for (int j = 0; j < i; ++j) {
        double p = 0;
        for (int l = 0; l < 3; ++l) p += own[i + n * l] * other[j + n * l];
        const double slope = 1 / (p + ties[j + n * i] - 1);
        for (int l = 0; l < 3; ++l) {
          out[i + n * l] += slope * other[j + n * l];
          out[j + n * (3 + l)] += slope * own[i + n * l];
        }
      }
    }
  }
  return gradient;
}

// A chain of dependent multiplications, of 3 cycles each on x86-64, which
// measures the clock where there are no performance counters.
// [[Rcpp::export]]
double multiply_chain(int count) {
  std::uint64_t x = 3;
  for (int step = 0; step < count; ++step) x *= x;
  return static_cast<double>(x);
}
