# Time for each simulated network of a check, on one thread, beside ergm's and
# latentnet's gof(). Whole calls are timed, with the same three statistics.
# Needs ergm and latentnet.
source("inst/bench/common.R")
suppressPackageStartupMessages(library(latentnet))
set.seed(1)

terms <- ~ degree + espartners + distance

# The median of a few calls, after one that loads code.
micros <- function(run, nsim, repeats = 3) {
  run(2)
  1e6 * median(replicate(repeats, cpu_seconds(run(nsim)))) / nsim
}

time_ours <- function(net, model) {
  fit <- fit_net(net, model, draws = 50, warmup = 50, chains = 1)
  micros(function(nsim) ppc(fit, terms, nsim, threads = 1), 1000)
}

# The simplest model, at ergm's default interval and with its burn-in left out,
# which favours ergm.
time_ergm <- function(net, nsim) {
  fit <- suppressMessages(ergm::ergm(network::as.network(net) ~ edges))
  micros(function(nsim) {
    control <- ergm::control.gof.ergm(nsim = nsim, MCMC.burnin = 1,
                                      MCMC.interval = 1024)
    ergm::gof(fit, GOF = ~ degree + espartners + distance - model,
              control = control)
  }, nsim, repeats = 1)
}

time_latentnet <- function(net) {
  short <- latentnet::ergmm.control(sample.size = 100, burnin = 1000,
                                    interval = 1, mle.maxit = 5)
  fit <- latentnet::ergmm(network::as.network(net) ~ euclidean(d = 2),
                          tofit = "mcmc", control = short)
  micros(function(nsim) ergm::gof(fit, GOF = terms, nsim = nsim), 100,
         repeats = 1)
}

compare <- function(net, peers, targets) {
  ours <- vapply(list(SBM(3), LSM(2)), time_ours, numeric(1), net = net)
  n <- nrow(node_data(net))
  data.frame(
    nodes = n, density = nrow(as.data.frame(net)) / choose(n, 2),
    model = c("SBM(3)", "LSM(2)"), microseconds = ours,
    peer = rep(names(peers), each = 2),
    peer_microseconds = rep(peers, each = 2),
    ratio = rep(peers, each = 2) / ours, target = rep(targets, each = 2)
  )
}

small <- simulate_sbm(100, 0.05 + diag(0.25, 3))
large <- simulate_sbm(500, 0.1 + diag(0.3, 3))
save_table(rbind(
  compare(small, c(latentnet = time_latentnet(small),
                   ergm = time_ergm(small, 100)), c(300, 30)),
  compare(large, c(ergm = time_ergm(large, 10)), 150)
), "speed_ppc")
