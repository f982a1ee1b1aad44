#' The block of each node
#'
#' The posterior of the nodes' blocks in an [SBM()], their clusters in an
#' [LSM()], or their shares in an [MMSBM()].
#'
#' Block numbers mean nothing to the model, and switch between draws and chains.
#' Each draw is therefore relabelled to bring its memberships closest to their
#' mean, and blocks are then numbered from the largest. Every summary and plot
#' of a fit uses this one numbering.
#'
#' @param fit A fit, from [fit_net()].
#' @param all `FALSE` for each node's most likely block only, or `TRUE` for a
#'   row for each node and block.
#' @inheritParams predict.netgof_fit
#' @return A data frame of `node` (its id), `block` and `prob`, the posterior
#'   probability that the node is in that block or cluster. For an MMSBM, `prob`
#'   is the node's mean share in the block, and `sd`, `lower` and `upper` give
#'   the uncertainty of that share.
#' @references
#' Stephens, M. (2000). Dealing with label switching in mixture models. *Journal
#' of the Royal Statistical Society B*, 62, 795-809.
#' @family node summaries
#' @examples
#' found <- memberships(fit_net(monks, SBM(3)))
#' head(found)
#' table(found$block, node_data(monks)$group)
#' @export
memberships <- function(fit, ..., all = FALSE, level = 0.95, threads = NULL) {
  rlang::check_dots_empty()
  check_fit(fit)
  all <- check_flag(all)
  check_has(fit, "blocks")
  mixed <- intersect("pi", fit_fields(fit)$name)
  aligned <- align_fit(fit, summarise = mixed, level = level, threads = threads)
  n <- nrow(aligned$shares)
  k <- ncol(aligned$shares)
  node <- rep(seq_len(n), each = if (all) k else 1)
  block <- if (all) rep(seq_len(k), n) else main_block(aligned)
  cell <- (block - 1) * n + node
  table <- data.frame(node = node_ids(fit$net)[node], block = block,
                      prob = aligned$shares[cell])
  if (length(mixed) == 0) return(table)
  data.frame(table, aligned$summaries$pi[cell, -1], row.names = NULL)
}

#' The latent position of each node
#'
#' The posterior of the nodes' positions in an [LSM()].
#'
#' Distances do not change when positions are shifted, rotated or reflected, so
#' each draw is first centred and turned to lie closest to the mean of all
#' draws. The axes are the principal axes of that mean, the widest first.
#'
#' @inheritParams memberships
#' @return A data frame with a row for each node: `node` (its id), the mean
#'   coordinates `z1`, `z2`, ... and their standard deviations `sd1`, `sd2`, ...
#' @references
#' Gower, J. C. (1975). Generalized Procrustes analysis. *Psychometrika*, 40,
#' 33-51.
#' @family node summaries
#' @examples
#' head(positions(fit_net(monks, LSM(2))))
#' @export
positions <- function(fit, ..., threads = NULL) {
  rlang::check_dots_empty()
  check_fit(fit)
  check_has(fit, "positions")
  z <- align_fit(fit, summarise = "z", threads = threads)$summaries$z
  axes <- seq_len(fit$spec$d)
  columns <- c(paste0("z", axes), paste0("sd", axes))
  table <- matrix(c(z$mean, z$sd), ncol = length(columns),
                  dimnames = list(NULL, columns))
  data.frame(node = node_ids(fit$net), table)
}

#' The degree effect of each node
#'
#' The posterior of the nodes' effects in a model with `degree = TRUE`. In an
#' [LSM()] they add to the log-odds of a tie, and 0 is typical. In an [SBM()]
#' they multiply its rate, and 1 is typical.
#'
#' @inheritParams memberships
#' @return A data frame with a row for each node and effect: `node` (its id),
#'   `effect` (`"sociality"`, or `"sender"` and `"receiver"` if directed),
#'   `mean`, `sd`, and the ends `lower` and `upper` of a central credible
#'   interval.
#' @family node summaries
#' @examples
#' head(node_effects(fit_net(karate, SBM(2, degree = TRUE))))
#' @export
node_effects <- function(fit, ..., level = 0.95, threads = NULL) {
  rlang::check_dots_empty()
  check_fit(fit)
  check_has(fit, "effects")
  field <- intersect(c("theta", "effect"), fit_fields(fit)$name)
  aligned <- align_fit(fit, summarise = field, level = level, threads = threads)
  data.frame(node = node_ids(fit$net),
             effect = rep(effect_kinds(fit), each = n_nodes(fit$net)),
             aligned$summaries[[1]])
}

main_block <- function(aligned) {
  max.col(aligned$shares, "first")
}

fit_has <- function(fit, part) {
  spec <- fit$spec
  isTRUE(switch(part,
    blocks = spec$family != "lsm" || spec$clusters > 0,
    positions = spec$family == "lsm" && spec$d > 0,
    effects = spec[["degree"]]
  ))
}

check_has <- function(fit, part, call = rlang::caller_env()) {
  if (fit_has(fit, part)) return(invisible())
  models <- c(blocks = "an SBM(), an MMSBM() or an LSM() with `clusters`",
              positions = "an LSM() with `d` of 1 or more",
              effects = "a model with `degree = TRUE`")
  cli::cli_abort(c("{format(fit$model)} has no {part}.",
                   i = paste0("Fit ", models[[part]], ".")), call = call)
}
