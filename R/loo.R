#' Approximate leave-one-out for a fit, with the loo package
#'
#' Methods for `loo::loo()` and `loo::loo_compare()`. An observation is a pair
#' of nodes with an observed dyad; in a directed network its two directions are
#' scored jointly. The log-likelihood is computed in blocks of pairs, so no
#' matrix of draws by pairs is ever stored whole.
#'
#' A node's parameters rest on that node's few ties, so sparse networks often
#' give high Pareto k values. [cv_risk()] then gives a sounder answer.
#'
#' @param x A fit, from [fit_net()].
#' @param ... For `loo()`, arguments of `loo::loo()` such as `save_psis`. For
#'   `loo_compare()`, more fits to the same network.
#' @return What `loo::loo()` and `loo::loo_compare()` return. Pairs come in the
#'   order of their first observed dyad, by sender and then by receiver.
#' @references
#' Vehtari, A., Gelman, A. and Gabry, J. (2017). Practical Bayesian model
#' evaluation using leave-one-out cross-validation and WAIC. *Statistics and
#' Computing*, 27, 1413-1432.
#' @examplesIf requireNamespace("loo", quietly = TRUE)
#' two <- fit_net(monks, SBM(2))
#' three <- fit_net(monks, SBM(3))
#' loo::loo(three)
#' loo::loo_compare(two, three)
#' @exportS3Method loo::loo
loo.netgof_fit <- function(x, ...) { # nolint: object_name.
  check_fit(x)
  n <- n_nodes(x$net)
  check_memory(1500 * choose(n, 2), paste("loo() on", big_number(n), "nodes"),
               "cv_risk() needs far less.")
  dyads <- observed_dyads_cpp(x$net)
  ends <- dyads$ends[!duplicated(dyads$pair), , drop = FALSE]
  if (nrow(ends) == 0) cli::cli_abort("The network has no observed pair.")
  report <- progress_reporter("Reweighting")
  result <- without_pareto_warnings(loo::loo(
    pair_log_lik(ends, report), data = cbind(seq_len(nrow(ends))), draws = x,
    ..., r_eff = rep(relative_ess(x), nrow(ends))
  ))
  high <- sum(loo::pareto_k_values(result) > high_pareto_k)
  if (high > 0) {
    cli::cli_warn(c(
      "Pareto k is above {high_pareto_k} for {high} of {nrow(ends)} pairs under
       {format(x$model)}.", i = "If they are many, use {.fn cv_risk} instead."
    ), class = "netgof_high_pareto_k")
  }
  structure(result, yhash = rlang::hash(dyads), model_name = format(x$model))
}

#' @rdname loo.netgof_fit
#' @exportS3Method loo::loo_compare
loo_compare.netgof_fit <- function(x, ...) { # nolint: object_name.
  fits <- list(x, ...)
  results <- lapply(fits, loo.netgof_fit)
  labels <- vapply(results, attr, character(1), "model_name")
  given <- rlang::names2(fits)
  names(results) <- make.unique(ifelse(nzchar(given), given, labels), " #")
  loo::loo_compare(results)
}

# Above this, importance sampling is unreliable.
high_pareto_k <- 0.7

# loo would warn once for each pair; the callers give one count.
without_pareto_warnings <- function(code) {
  withCallingHandlers(code, warning = function(warning) {
    if (grepl("Pareto", conditionMessage(warning), fixed = TRUE)) {
      invokeRestart("muffleWarning")
    }
  })
}

# Pairs whose draws are held at one time.
psis_block <- 250L

# The function that loo calls for each pair in turn, with the fit as `draws`.
# It keeps the last block.
pair_log_lik <- function(ends, report) {
  block <- integer()
  log_lik <- NULL
  function(data_i, draws) {
    pair <- data_i[[1]]
    if (!pair %in% block) {
      report(pair / nrow(ends))
      block <<- seq(pair, min(pair + psis_block - 1, nrow(ends)))
      log_lik <<- pointwise_cpp(draws, ends[block, , drop = FALSE])$log_lik
    }
    log_lik[, pair - block[1] + 1]
  }
}

# Effective draws for each draw, typical of the fit's tie probabilities.
relative_ess <- function(fit) {
  min(stats::median(fit$run$ess, na.rm = TRUE) / length(fit$log_lik), 1,
      na.rm = TRUE)
}
