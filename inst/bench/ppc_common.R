# Shared by the studies of ppc()'s error rates.
source("inst/bench/common.R")
options(netgof.threads = 1)

# The p-values of `count` checks, each made by `check()`, as rates of rejection
# at 0.05 with their binomial errors and exact 95% intervals.
rejections <- function(count, check) {
  tests <- do.call(rbind, replicate(count, summary(check()), simplify = FALSE))
  statistic <- factor(tests$statistic, unique(tests$statistic))
  rate <- c(tapply(tests$p_value <= 0.05, statistic, mean, na.rm = TRUE))
  data.frame(statistic = levels(statistic), networks = count, rejected = rate,
             binomial_error(rate, count))
}

binomial_error <- function(rate, count) {
  hits <- round(rate * count)
  data.frame(se = sqrt(rate * (1 - rate) / count),
             lower = qbeta(0.025, hits, count - hits + 1),
             upper = qbeta(0.975, hits + 1, count - hits))
}

# A study needs thousands of fits, so each is short. With 19 refits, a
# calibrated check rejects when the data fare worse than all of them: that has
# the right size, and less power than the default of 199.
short_check <- function(net, model, calibrate, stats = NULL) {
  fit <- fit_net(net, model, chains = 2, draws = 250)
  ppc(fit, stats, nsim = if (calibrate) 199 else 1000, calibrate = calibrate,
      refits = 19)
}

# Binds `run(row)` for each row of `design`, each with a seed of its own.
run_design <- function(design, run) {
  do.call(rbind, lapply(seq_len(nrow(design)), function(row) {
    set.seed(row)
    data.frame(design[row, ], run(design[row, ]), row.names = NULL)
  }))
}
