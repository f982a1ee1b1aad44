#' Simulate networks from a fit
#'
#' Draws networks from the posterior predictive distribution: each comes from
#' one posterior draw, picked at random. They are complete, even where the data
#' were unobserved, and keep the nodes' ids and attributes.
#'
#' @inheritParams predict.netgof_fit
#' @param nsim Number of networks: a whole number.
#' @param seed `NULL`, to use R's random numbers as they stand, or a whole
#'   number for `set.seed()`; R's random state is then restored afterwards.
#' @return A list of `nsim` nets, even if `nsim` is 1.
#' @seealso [simulate_sbm()] for networks from parameters of your choice.
#' @examples
#' fit <- fit_net(monks, SBM(3))
#' simulate(fit, nsim = 2, seed = 1)
#' @importFrom stats simulate
#' @export
simulate.netgof_fit <- function(object, nsim = 1, seed = NULL, ...,
                                threads = NULL) {
  rlang::check_dots_empty()
  check_fit(object)
  nsim <- check_count(nsim, max = 1e6)
  if (!is.null(seed)) {
    seed <- check_count(seed, -.Machine$integer.max, .Machine$integer.max)
    return(with_seed(seed, simulate(object, nsim, threads = threads)))
  }
  stored <- length(object$log_lik)
  numbers <- sample.int(stored, nsim, replace = nsim > stored)
  simulate_draws(object, numbers, threads)
}

# A net from each numbered draw of `source`, which has a fit's `net`, `model`,
# `spec` and `draws`. The draw is the net's truth.
simulate_draws <- function(source, numbers, threads,
                           call = rlang::caller_env()) {
  control <- job_control(threads, "Simulating", call)
  check_simulation_memory(source, length(numbers), call)
  ties <- simulate_cpp(source, numbers, new_seed(), control)
  Map(function(ties, number) {
    truth <- source[c("model", "spec")]
    truth$draws <- lapply(source$draws, function(x) x[, number, drop = FALSE])
    new_net(source$net$nodes, source$net$directed, ties, truth = truth)
  }, ties, numbers)
}

# The density is estimated from evenly spread dyads.
check_simulation_memory <- function(source, count, call) {
  n <- n_nodes(source$net)
  steps <- seq_len(2000)
  from <- floor(n * ((steps * sqrt(2)) %% 1))
  to <- (from + 1 + floor((n - 1) * ((steps * sqrt(3)) %% 1))) %% n
  density <- mean(chances_cpp(source, cbind(from, to) + 1))
  ties <- density * n^2 / (2 - source$net$directed)
  each <- 16 * ties + sum(vapply(source$draws, nrow, 0))
  check_memory(
    count * each + 64 * ties,
    paste("Simulating", count_of(count, "network"), "of about",
          count_of(signif(round(ties), 2), "tie")),
    "Ask for fewer, smaller or sparser networks.", call
  )
}

# P(from -> to) under the parameters from which `net` was simulated, for a
# two-column matrix of node numbers.
true_probabilities <- function(net, pairs) {
  chances_cpp(c(list(net = net), net$truth), pairs)
}
