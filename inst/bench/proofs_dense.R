# The long form of the proofs of the LSM's and the MMSBM's sampler. A gap is the
# largest of about a dozen z-scores; `calibration_p` allows for their number.
source("inst/bench/common.R")
for (helper in c("kernels", "reference", "proofs-dense")) {
  source(sprintf("tests/testthat/helper-%s.R", helper))
}

prove <- function(name) {
  small <- proof_models(5)[[name]]
  case <- reference_case(small[[1]], proof_net(5, small[[2]]))
  exact <- weighted_prior(case, 1e6)
  larger <- proof_models(10)[[name]]
  on_path <- function(kernels) {
    moves <- c("all", "jumps", "tempered")
    gap <- function(kind) largest_gap(proof_chain(case, 5e4, kind), exact)
    ranks <- function(kind) {
      calibration_p(larger[[1]], 10, larger[[2]], 200, kind)
    }
    data.frame(model = name, kernels, moves, gap = vapply(moves, gap, 1),
               calibration_p = vapply(moves, ranks, 1))
  }
  rbind(on_path("vector"), with_baseline_kernels(on_path("baseline")))
}

set.seed(1)
proofs <- lapply(names(proof_models(5)), prove)
save_table(do.call(rbind, proofs), "proofs_dense")

# latentnet 2.11.0's figures, from its default controls and priors.
reference <- data.frame(
  network = c("karate", "dolphins", "polbooks"),
  latentnet_intercept = c(0.980, 1.482, 1.504),
  latentnet_sd = c(0.371, 0.288, 0.157),
  latentnet_log_lik = c(-171.4, -331.2, -903.2)
)
ours <- lapply(reference$network, function(name) {
  net <- read_network(name)
  fit <- fit_net(net, latentnet_model(net))
  if (fit$run$rungs == 1) fit <- update(fit, draws = 2000)
  draws <- posterior::as_draws_array(fit)
  intercept <- posterior::extract_variable_matrix(draws, "intercept")
  data.frame(intercept = mean(intercept),
             mcse = posterior::mcse_mean(intercept),
             sd = sd(intercept), log_lik = mean(fit$log_lik),
             log_lik_mcse = posterior::mcse_mean(fit$log_lik))
})
save_table(cbind(reference, do.call(rbind, ours)), "latentnet_agreement")
