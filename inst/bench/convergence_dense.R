# Default fits of the MMSBM and the LSM. Needs ergm, for faux.mesa.high.
source("inst/bench/common.R")

default_fit <- function(model, net, name) {
  time <- system.time(fit <- suppressWarnings(fit_net(net, model)))
  data.frame(network = name, model = format(model), converged = fit$converged,
             rhat = max(fit$run$rhat), ess = min(fit$run$ess),
             iterations = nrow(fit$log_lik) * fit$run$thin,
             rungs = fit$run$rungs, cpu_seconds = time[["user.self"]])
}

network_named <- function(name) {
  if (name != "faux.mesa.high") return(read_network(name))
  utils::data(list = name, package = "ergm", envir = environment())
  as_net(get(name))
}

set.seed(1)
names <- c("karate", "dolphins", "polbooks", "football", "faux.mesa.high")
save_table(do.call(rbind, lapply(names, function(name) {
  models <- c(MMSBM(2:5), LSM(1:3))
  print(do.call(rbind, lapply(models, default_fit, network_named(name), name)))
})), "convergence_dense")
