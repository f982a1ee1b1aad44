# Effective draws a second on one thread, beside latentnet and lda. Times are
# CPU times of whole calls. ESS is the bulk ESS of the tie probabilities of 200
# random dyads.
source("inst/bench/common.R")

random_dyads <- function(net) t(replicate(200, sample(nrow(node_data(net)), 2)))

# `probability(i, j)` gives a dyad's draws x chains.
efficiency <- function(dyads, probability, time) {
  ess <- apply(dyads, 1, function(dyad) {
    posterior::ess_bulk(probability(dyad[1], dyad[2]))
  })
  data.frame(seconds = time, ess = median(ess),
             ess_5 = quantile(ess, 0.05, names = FALSE))
}

run_netgof <- function(net, model, dyads, ...) {
  time <- cpu_seconds(fit <- fit_net(net, model, ..., threads = 1))
  draws <- unclass(posterior::as_draws_array(fit))
  part <- function(name, r, l) draws[, , sprintf("%s[%d,%d]", name, r, l)]
  total <- function(over, term) Reduce(`+`, lapply(over, term))
  probability <- function(i, j) {
    if (model$family == "lsm") {
      squares <- total(1:2, function(c) (part("z", i, c) - part("z", j, c))^2)
      return(plogis(draws[, , "intercept"] - sqrt(squares)))
    }
    total(1:3, function(r) {
      part("pi", i, r) *
        total(1:3, function(l) part("B", r, l) * part("pi", j, l))
    })
  }
  cbind(efficiency(dyads, probability, time), converged = fit$converged)
}

run_latentnet <- function(net, dyads) {
  y <- network::as.network(net)
  formula <- stats::as.formula("y ~ euclidean(d = 2)", env = environment())
  # Its default run takes a quarter of an hour at 500 nodes. A fifth of the
  # burn-in and of the draws keeps their proportion.
  part <- if (network::network.size(y) > 200) 5 else 1
  control <- latentnet::ergmm.control(sample.size = 4000 / part,
                                      burnin = 10000 / part)
  time <- cpu_seconds(
    fit <- latentnet::ergmm(formula, tofit = "mcmc", control = control)
  )
  z <- fit$sample$Z
  stopifnot(dim(z)[2] == network::network.size(y))
  efficiency(dyads, function(i, j) {
    plogis(fit$sample$beta[, 1] - sqrt(rowSums((z[, i, ] - z[, j, ])^2)))
  }, time)
}

# latentnet runs one chain, whose ESS cannot see the modes that it misses. Ours
# is run both that way and by default, when four chains must agree.
compare_lsm <- function(net, name) {
  dyads <- random_dyads(net)
  model <- latentnet_model(net)
  peer <- run_latentnet(net, dyads)
  ours <- rbind(run_netgof(net, model, dyads, chains = 1, draws = 2000),
                run_netgof(net, model, dyads))
  speedup <- peer$seconds / ours$seconds
  data.frame(network = name, run = c("one chain", "default"), ours[1:3],
             peer_seconds = peer$seconds, peer_ess = peer$ess,
             peer_ess_5 = peer$ess_5, ratio = speedup * ours$ess / peer$ess,
             ratio_5 = speedup * ours$ess_5 / peer$ess_5)
}

compare_mmsbm <- function(n) {
  net <- simulate_mmsbm(n, diag(0.5, 3) + 0.02, directed = TRUE)
  y <- as.matrix(net) == 1
  sweeps <- 2e7 %/% n^2
  sweep <- cpu_seconds(lda::mmsb.collapsed.gibbs.sampler(
    y, 3, sweeps, 1 / 3, list(matrix(1, 3, 3), matrix(1, 3, 3))
  )) / sweeps
  ours <- run_netgof(net, MMSBM(3), random_dyads(net))
  data.frame(n, ours[1:3],
             ms_per_effective_draw = 1e3 * ours$seconds / ours$ess,
             lda_ms_per_sweep = 1e3 * sweep,
             ratio = sweep * ours$ess / ours$seconds)
}

suppressPackageStartupMessages(library(latentnet))
set.seed(1)
invisible(run_netgof(karate, LSM(2), random_dyads(karate)))
save_table(do.call(rbind, lapply(c(100, 300), compare_mmsbm)), "speed_mmsbm")
networks <- list(
  dolphins = read_network("dolphins"), polbooks = read_network("polbooks"),
  "simulated, 100" = simulate_lsm(100, intercept = 1, sd = 1.5),
  "simulated, 500" = simulate_lsm(500, intercept = 0, sd = 1.5)
)
save_table(do.call(rbind, Map(compare_lsm, networks, names(networks))),
           "speed_lsm")
