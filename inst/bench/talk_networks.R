generators <- list(
  SBM = function(n = 60) simulate_sbm(n, B = 0.05 + diag(0.45, 3)),
  MMSBM = function(n = 60) {
    simulate_mmsbm(n, B = 0.02 + diag(0.78, 3), alpha = 0.3)
  },
  LSM = function(n = 60) {
    angle <- 2 * pi * rep_len(1:3, n) / 3
    centres <- 2 * cbind(cos(angle), sin(angle))
    simulate_lsm(n, intercept = 1.5, centres + rnorm(2 * n, sd = 0.8))
  }
)
