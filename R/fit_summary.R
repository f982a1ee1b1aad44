#' Summarise a fit
#'
#' `summary()` gives the posterior of every parameter that is not a node's own,
#' the sizes of the blocks or clusters, and the chains' diagnostics. `coef()`
#' and `confint()` give the entries of `B` (`omega` with degree effects, and any
#' `B_mutual`), or a latent space model's intercept and coefficients.
#'
#' Blocks are relabelled first, and numbered from the largest, as in
#' [memberships()]. A symmetric matrix is listed by its upper triangle. The
#' verdict on convergence rests on quantities that need no relabelling (see
#' [fit_net()]); a high R-hat for one block's parameter alone means that the
#' block is not the same set of nodes in every draw.
#'
#' @inheritParams predict.netgof_fit
#' @param parm Names or positions among `coef(object)`; all by default.
#' @return `summary()` returns a list of class `netgof_fit_summary`:
#'   * `parameters`: a data frame of `parameter`, `mean`, `sd`, the ends `lower`
#'     and `upper` of a central credible interval, `rhat` and bulk `ess`;
#'   * `B`: for block models, the posterior mean of `B` or `omega` as a matrix;
#'   * `blocks`: for models with blocks or clusters, a data frame of `block`,
#'     the number of `nodes` most likely to be in it, and the `mean`, `sd`,
#'     `lower` and `upper` of its size;
#'   * `diagnostics`: the worst `rhat` and `ess` of the monitored quantities;
#'   * `converged`: `TRUE` or `FALSE`.
#'
#'   `coef()` returns a named vector of posterior means, and `confint()` a
#'   two-column matrix of central credible intervals.
#' @examples
#' fit <- fit_net(monks, SBM(3))
#' summary(fit)
#' coef(fit)
#' confint(fit, "B[1,1]", level = 0.9)
#' @export
summary.netgof_fit <- function(object, ..., level = 0.95, threads = NULL) {
  rlang::check_dots_empty()
  check_fit(object)
  fields <- setdiff(fit_fields(object)$name, c("z", "pi", "theta", "effect"))
  aligned <- align_fit(object, fields, level = level, threads = threads)
  control <- job_control(threads, "Summarising")
  describe_draws <- function(draws) {
    summary_frame(summarise_cpp(draws, object$chains, level, control))
  }
  draws <- distinct_draws(object, aligned$draws)
  k <- ncol(aligned$shares)
  structure(list(
    parameters = data.frame(parameter = colnames(draws), describe_draws(draws)),
    B = block_means(aligned$draws, k),
    blocks = if (k > 0) {
      data.frame(block = seq_len(k), nodes = tabulate(main_block(aligned), k),
                 describe_draws(aligned$sizes)[1:4])
    },
    diagnostics = worst_diagnostics(object), converged = object$converged,
    level = level, heading = c(format_fit(object), format_run(object))
  ), class = "netgof_fit_summary")
}

# Named draws, without the lower triangles of symmetric matrices.
distinct_draws <- function(fit, draws) {
  symmetric <- if (fit$net$directed) "B_mutual" else block_fields
  repeated <- Map(function(name, x) {
    if (!name %in% symmetric) return(logical(ncol(x)))
    lower.tri(diag(nrow = sqrt(ncol(x))))
  }, names(draws), draws)
  named_draws(fit, draws)[, !unlist(repeated), drop = FALSE]
}

block_means <- function(draws, k) {
  rates <- draws[["B"]] %||% draws[["omega"]]
  if (is.null(rates)) return(NULL)
  matrix(colMeans(rates), k, dimnames = list(from = 1:k, to = 1:k))
}

#' @export
print.netgof_fit_summary <- function(x, ...) {
  writeLines(x$heading)
  percent <- paste0(100 * x$level, "% intervals:")
  if (NROW(x$B) > 1 && nrow(x$B) <= 12) {
    rates <- startsWith(x$parameters$parameter[1], "omega")
    writeLines(c("", paste("Mean tie", if (rates) "rates" else "probabilities",
                           "between blocks:")))
    print(noquote(three_digits(x$B)), right = TRUE)
  }
  print_table(x$parameters, paste("Parameters, with", percent), "parameters")
  if (NROW(x$blocks) > 1) {
    print_table(x$blocks, paste("Block sizes, with", percent), "blocks")
  }
  invisible(x)
}

three_digits <- function(x) {
  x[] <- sub("[.]$", "", formatC(x, 3, format = "fg", flag = "#"))
  x
}

print_table <- function(table, title, part, most = 30) {
  shown <- utils::head(table, most)
  estimates <- c("mean", "sd", "lower", "upper")
  shown[estimates] <- lapply(shown[estimates], three_digits)
  if (!is.null(shown$rhat)) {
    shown$rhat <- sprintf("%.2f", shown$rhat)
    shown$ess <- round(shown$ess)
  }
  writeLines(c("", title))
  print(shown, row.names = FALSE)
  if (nrow(table) > most) {
    writeLines(paste0("... and ", big_number(nrow(table) - most),
                      " more in summary(fit)$", part))
  }
}

coef_draws <- function(fit, call = rlang::caller_env()) {
  fields <- intersect(fit_fields(fit)$name, c(block_fields, "coef", "mutual"))
  distinct_draws(fit, align_fit(fit, fields, call = call)$draws)
}

#' @rdname summary.netgof_fit
#' @importFrom stats coef
#' @export
coef.netgof_fit <- function(object, ...) {
  rlang::check_dots_empty()
  colMeans(coef_draws(check_fit(object)))
}

#' @rdname summary.netgof_fit
#' @importFrom stats confint
#' @export
confint.netgof_fit <- function(object, parm = NULL, level = 0.95, ...) {
  rlang::check_dots_empty()
  check_fit(object)
  tails <- (1 + c(-1, 1) * check_fraction(level)) / 2
  draws <- coef_draws(object)
  parm <- if (is.numeric(parm)) {
    check_count(parm, max = ncol(draws), many = TRUE)
  } else {
    check_choice(parm %||% colnames(draws), colnames(draws), TRUE, "parm")
  }
  ends <- t(apply(draws[, parm, drop = FALSE], 2, stats::quantile, tails))
  colnames(ends) <- paste(signif(100 * tails, 6), "%")
  ends
}
