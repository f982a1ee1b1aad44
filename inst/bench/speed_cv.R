# cv_risk(net, SBM(1:6)) with its defaults, beside the peers that choose a
# number of blocks, on planted networks with three equal blocks.
source("inst/bench/common.R")

planted <- function(n) {
  set.seed(n)
  simulate_sbm(n, matrix(0.05, 3, 3) + diag(0.1, 3))
}

timed <- function(n, method, choose) {
  time <- seconds(k <- choose())
  data.frame(n = n, method = method, seconds = time, chosen_k = k)
}

by_netgof <- function(net, threads) {
  best_model(cv_risk(net, SBM(1:6), threads = threads))$k
}

by_ecv <- function(y) {
  which.min(randnet::ECV.block(y, 6)$l2)
}

by_icl <- function(y) {
  model <- blockmodels::BM_bernoulli("SBM_sym", y, verbosity = 0, plotting = "",
                                     explore_min = 6, explore_max = 6,
                                     ncores = 2)
  utils::capture.output(model$estimate())
  which.max(model$ICL)
}

compare <- function(n) {
  net <- planted(n)
  y <- unname(as.matrix(net)) + 0
  table <- rbind(
    timed(n, "netgof, 2 threads", function() by_netgof(net, 2)),
    timed(n, "netgof, 1 thread", function() by_netgof(net, 1)),
    timed(n, "randnet ECV.block", function() by_ecv(y)),
    if (n == 500) timed(n, "blockmodels, 2 cores", function() by_icl(y))
  )
  cbind(table, times_netgof = table$seconds / table$seconds[1])
}

invisible(lapply(c("randnet", "blockmodels"), loadNamespace))
save_table(do.call(rbind, lapply(c(500, 2000), compare)), "speed_cv")
