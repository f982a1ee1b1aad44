# How often each statistic rejects a fitted model at 0.05, on undirected
# networks of 40 nodes and a density near 0.2, from weak to strong structure.
# An argument multiplies the number of networks, and the 6 minutes they take.
source("inst/bench/ppc_common.R")
effort <- as.integer(c(commandArgs(TRUE), 1)[1])

n <- 40
stats <- c("degree", "espartners", "dspartners", "distance", "triadcensus",
           "edges", "transitivity", "assortativity", "degree_sd")
fitted <- list(SBM(2), SBM(3), MMSBM(3), LSM(2))
names(fitted) <- vapply(fitted, format, character(1))

blocks <- function(gap) 0.2 - gap / 3 + diag(gap, 3)
truths <- list(
  "SBM(3)" = function(level) simulate_sbm(n, blocks(c(0.2, 0.4, 0.55)[level])),
  "MMSBM(3)" = function(level) {
    simulate_mmsbm(n, blocks(c(0.2, 0.4, 0.55)[level]), alpha = 1 / 3)
  },
  "LSM(2)" = function(level) {
    simulate_lsm(n, intercept = c(-0.1, 1, 3.2)[level],
                 sd = c(0.8, 1.6, 3.5)[level])
  }
)
strengths <- c("weak", "medium", "strong")

design <- expand.grid(fitted = names(fitted), structure = strengths,
                      truth = names(truths), calibrated = c(FALSE, TRUE),
                      stringsAsFactors = FALSE)[4:1]
save_table(run_design(design, function(row) {
  rejections(effort * if (row$calibrated) 10 else 40, function() {
    net <- truths[[row$truth]](match(row$structure, strengths))
    short_check(net, fitted[[row$fitted]], row$calibrated, stats)
  })
}), "ppc_power")

# Two blocks for three clear ones, with the default statistics.
set.seed(1)
save_table(rejections(200, function() {
  short_check(simulate_sbm(90, 0.05 + diag(0.45, 3)), SBM(2), FALSE)
}), "ppc_power_blocks")
