# Whether the option that print() names improves the check that failed.
# `misplaced` is the share of nodes by which the observed degree distribution
# and the replicates' mean differ.
source("inst/bench/common.R")
set.seed(1)

try_models <- function(name, net, models, stats, nsim = 1000, ...) {
  do.call(rbind, lapply(models, function(model) {
    check <- ppc(fit_net(net, model, ...), stats, nsim)
    bins <- split(as.data.frame(check), ~ statistic)[stats]
    over_bins <- function(f) vapply(bins, f, numeric(1))
    scalar <- over_bins(nrow) == 1
    data.frame(
      network = name, summary(check)[seq_along(stats), 1:3],
      bins_outside = over_bins(function(bin) sum(bin$outside)),
      misplaced = ifelse(scalar, NA, over_bins(function(bin) {
        sum(abs(bin$observed - bin$mean)) / sum(bin$observed) / 2
      })),
      observed = ifelse(scalar, over_bins(function(bin) bin$observed[1]), NA),
      mean = ifelse(scalar, over_bins(function(bin) bin$mean[1]), NA)
    )
  }))
}

degree <- list(SBM(2), SBM(2, degree = TRUE), LSM(2), LSM(2, degree = TRUE))
mutual <- list(SBM(3), SBM(3, mutual = TRUE), LSM(2), LSM(2, mutual = TRUE))
save_table(rbind(
  try_models("karate", karate, degree, "degree"),
  try_models("lawyers", lawyers, mutual, "reciprocity"),
  # One short chain: a default LSM fit of this size takes minutes.
  try_models("polblogs", read_network("polblogs"), degree,
             c("idegree", "odegree"), nsim = 199, chains = 1, warmup = 150,
             draws = 50)
), "ppc_remedies")
