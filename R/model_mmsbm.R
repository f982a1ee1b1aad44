#' Mixed-membership stochastic block model
#'
#' Each node divides itself among `k` blocks in shares \eqn{\pi_i}, and
#' \eqn{P(Y_{ij} = 1) = \pi_i' B \pi_j}. `B` is symmetric if the network is
#' undirected. Time and memory follow the square of the number of nodes: a few
#' thousand nodes are practical, and more than 20,000 are refused.
#'
#' @inheritParams SBM
#' @param alpha One number, or `k` numbers, from 0.01 to 1e6: the Dirichlet
#'   prior on each node's shares. Small values favour nodes that keep to one
#'   block. The default is `1 / k` for each candidate, but at least 0.01.
#' @inherit SBM return
#' @references
#' Airoldi, E. M., Blei, D. M., Fienberg, S. E. and Xing, E. P. (2008). Mixed
#' membership stochastic blockmodels. *Journal of Machine Learning Research*, 9,
#' 1981-2014.
#' @family models
#' @examples
#' MMSBM(2:4)
#' fit_net(monks, MMSBM(3))
#' @export
MMSBM <- function(k, alpha = 1 / k, prior = c(1, 1)) {
  rlang::check_required(k)
  k <- unique(check_count(k, max = 255, many = TRUE))
  alpha <- if (!missing(alpha)) check_concentration(alpha, many = TRUE)
  if (length(alpha) > 1 && any(k != length(alpha))) {
    stop_argument("alpha", "one number, or one for each block", alpha,
                  environment())
  }
  if (length(unique(alpha)) == 1) alpha <- alpha[1]
  prior <- check_beta_prior(prior)
  one_or_many(lapply(k, function(k) {
    new_model("mmsbm", k = k, alpha = alpha %||% default_alpha(k),
              prior = prior)
  }))
}

default_alpha <- function(k) {
  max(1 / k, 0.01)
}

mmsbm_family <- function() {
  list(name = "MMSBM", arguments = mmsbm_arguments, compile = compile_mmsbm,
       bytes = mmsbm_bytes)
}

mmsbm_arguments <- function(model) {
  list(model$k,
       alpha = unless_default(model$alpha, default_alpha(model$k)),
       prior = unless_default(model$prior, c(1, 1)))
}

compile_mmsbm <- function(model, net, call) {
  check_classes(model$k, "blocks", model, net, call)
  check_dense(model, net, call = call)
  list(family = "mmsbm", k = model$k, a = model$prior[1], b = model$prior[2],
       alpha = rep_len(model$alpha, model$k))
}

mmsbm_bytes <- function(model, net, chains) {
  dense_bytes(net, 0, model$k, chains)
}
