#' A fit's draws, for the posterior and coda packages
#'
#' `posterior::as_draws()`, and with it `as_draws_array()`, `as_draws_df()`,
#' `summarise_draws()` and the rest, take a fit. So does `coda::as.mcmc.list()`.
#' Blocks are relabelled and positions aligned first, as in [memberships()] and
#' [positions()]. Nodes are numbered in the order of [node_data()].
#'
#' | Model | Variables, after `log_lik` |
#' |---|---|
#' | `SBM()` | `B[r,l]`, from block r to block l |
#' | `mutual = TRUE` | also `B_mutual[r,l]`, the probability of both ties |
#' | `degree = TRUE` | `omega[r,l]`, `theta[i]`, `theta_shape` |
#' | the same, directed | `theta[i,1]` to send, `theta[i,2]` to receive |
#' | `MMSBM()` | `B[r,l]`, `pi[i,r]` |
#' | `LSM()` | `intercept`, the covariates, `z[i,axis]`, `position_var` |
#' | `mutual = TRUE` | also `mutual` |
#' | `degree = TRUE` | also `sociality[i]` and `sociality_var` |
#' | the same, directed | `sender` and `receiver` in place of `sociality` |
#' | `clusters` | also `centre[r,axis]`, `weight[r]`; `position_var[r]` |
#'
#' @return A `draws_array`, or an `mcmc.list`.
#' @examples
#' fit <- fit_net(monks, SBM(2))
#' posterior::summarise_draws(posterior::as_draws_array(fit))
#' @rawNamespace S3method(posterior::as_draws, netgof_fit, fit_as_draws)
#' @rawNamespace S3method(coda::as.mcmc.list, netgof_fit, fit_as_mcmc_list)
#' @aliases as_draws.netgof_fit as.mcmc.list.netgof_fit
#' @name fit_draws
NULL

fit_as_draws <- function(x, ...) {
  rlang::check_dots_empty()
  draws <- all_draws(check_fit(x))
  variables <- colnames(draws)
  dim(draws) <- c(dim(x$log_lik), length(variables))
  dimnames(draws) <- list(NULL, NULL, variables)
  posterior::as_draws_array(draws)
}

fit_as_mcmc_list <- function(x, ...) {
  rlang::check_dots_empty()
  draws <- all_draws(check_fit(x))
  coda::mcmc.list(lapply(seq_len(x$chains), function(chain) {
    coda::mcmc(draws[as.vector(col(x$log_lik) == chain), , drop = FALSE],
               start = x$run$warmup + x$run$thin, thin = x$run$thin)
  }))
}

all_draws <- function(fit, call = rlang::caller_env()) {
  check_memory(6 * length(fit$draws$values), "Converting every draw",
               "summary() and memberships() need no such copy.", call)
  aligned <- align_fit(fit, keep = fit_fields(fit)$name, call = call)
  cbind(log_lik = as.vector(fit$log_lik), named_draws(fit, aligned$draws))
}

fit_fields <- function(fit) {
  layout <- layout_cpp(fit$net, fit$spec)
  fields <- data.frame(layout[c("name", "rows", "columns")])
  fields[fields$rows > 0 & fields$columns > 0, ]
}

# Relabels and rotates a fit, and gives the `draws` (draws x entries) of the
# fields in `keep`, the `summaries` of those in `summarise`, and the `shares`
# (nodes x classes) and `sizes` (draws x classes) of its blocks or clusters.
align_fit <- function(fit, keep = character(), summarise = character(),
                      level = 0.95, threads = NULL,
                      call = rlang::caller_env()) {
  aligned <- align_cpp(fit, which.max(fit$log_lik), keep, summarise,
                       check_fraction(level, call = call),
                       job_control(threads, "Aligning draws", call))
  aligned$summaries <- lapply(aligned$summaries, summary_frame)
  aligned$shares <- matrix(aligned$shares, n_nodes(fit$net), byrow = TRUE)
  aligned$sizes <- matrix(aligned$sizes, length(fit$log_lik))
  aligned
}

summary_frame <- function(table) {
  names <- c("mean", "sd", "lower", "upper", "rhat", "ess")
  table[is.nan(table)] <- NA
  stats::setNames(as.data.frame(table), names[seq_len(ncol(table))])
}

# The draws of several fields as one matrix, with coefficients in the units of
# their covariates.
named_draws <- function(fit, draws) {
  if (!is.null(draws[["coef"]])) {
    draws$coef <- tcrossprod(draws$coef, fit$spec$coef_units)
  }
  fields <- fit_fields(fit)
  fields <- fields[match(names(draws), fields$name), ]
  names <- Map(entry_names, fields$name, fields$rows, fields$columns, list(fit))
  draws <- do.call(cbind, unname(draws))
  colnames(draws) <- unlist(names, use.names = FALSE)
  draws
}

entry_names <- function(name, rows, columns, fit) {
  i <- seq_len(rows)
  if (name == "coef") return(rownames(fit$spec$coef_units))
  if (name == "effect_var") return(paste0(effect_kinds(fit), "_var"))
  if (name == "effect") {
    return(paste0(rep(effect_kinds(fit), each = rows), "[", i, "]"))
  }
  if (columns > 1 || name %in% c(block_fields, "pi", "z", "centre")) {
    return(paste0(name, "[", i, ",", rep(seq_len(columns), each = rows), "]"))
  }
  if (rows > 1) paste0(name, "[", i, "]") else name
}

effect_kinds <- function(fit) {
  if (fit$net$directed) c("sender", "receiver") else "sociality"
}

block_fields <- c("B", "omega", "B_mutual")
