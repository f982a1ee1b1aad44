# The built-in losses, which `find_loss()` in C++ computes. A `ranked` loss
# needs ties and non-ties within one fold.
builtin_losses <- list(
  log = list(title = "log loss", ranked = FALSE),
  rmse = list(title = "RMSE", ranked = FALSE),
  auc = list(title = "1 - AUC", ranked = TRUE),
  ap = list(title = "1 - average precision", ranked = TRUE)
)

loss_title <- function(names) {
  vapply(names, function(name) builtin_losses[[name]]$title %||% name,
         character(1), USE.NAMES = FALSE)
}

is_ranked <- function(name) {
  isTRUE(builtin_losses[[name]]$ranked)
}

# A named list of built-in names and users' functions.
as_losses <- function(loss, call = rlang::caller_env()) {
  if (is.function(loss)) loss <- list(loss)
  if (!(is.character(loss) || rlang::is_bare_list(loss)) || length(loss) == 0) {
    stop_argument("loss", "names of losses or a function(tie, prob)", loss,
                  call)
  }
  losses <- as.list(loss)
  own <- vapply(losses, is.function, logical(1))
  names <- rlang::names2(losses)
  names[own & !nzchar(names)] <- "custom"
  names[!own] <- vapply(losses[!own], check_choice, character(1),
                        names(builtin_losses), arg = "loss", call = call)
  if (anyDuplicated(c(names(builtin_losses), names[own]))) {
    cli::cli_abort("Each function in {.arg loss} needs a name of its own, which
                    no built-in loss has.", call = call)
  }
  stats::setNames(losses, names)[!duplicated(names)]
}

# For each share held out, and each loss: the `risk`, its `covariance` and its
# `mc_variance`, over the candidates and then the references. A user's loss adds
# the number of folds that it `skipped`.
score_cv <- function(cv, losses, threads, call) {
  everywhere <- c(unname(cv$forecasts), reference_forecasts(cv))
  lapply(seq_along(holdouts(cv)), function(level) {
    chosen <- level_folds(cv, level)
    rows <- cv$folds$rows[chosen]
    forecasts <- lapply(everywhere, `[`, chosen)
    Map(function(loss, name) {
      scores <- if (is.function(loss)) {
        score_own_loss(checked_loss(loss, name, call), cv, rows, forecasts)
      } else {
        score_folds_cpp(loss, cv$dyads, rows, forecasts, cv$settings$point,
                        job_control(threads, "Scoring"))
      }
      undefined <- is.na(scores$risk) | (is_ranked(name) && is_loo(cv$split))
      scores$risk[undefined] <- NA_real_
      scores$covariance <- matrix(scores$covariance, length(forecasts))
      scores
    }, losses, names(losses))
  })
}

holdouts <- function(cv) {
  unique(cv$folds$table$holdout)
}

level_folds <- function(cv, level) {
  which(cv$folds$table$holdout == holdouts(cv)[level])
}

reference_labels <- c("density only", "true probabilities")

# The training density, as the posterior mean under a uniform prior, and then
# the true probabilities of a simulated network.
reference_forecasts <- function(cv) {
  ties <- nrow(cv$net$ties)
  dyads <- length(cv$dyads$tie)
  density <- lapply(cv$folds$rows, function(rows) {
    tie <- as.integer(cv$dyads$tie[rows])
    held <- cbind(sum(tie), length(tie))
    if (is_psis(cv$split)) {
      pair <- cv$dyads$pair[rows]
      held <- rowsum(cbind(tie, 1), pair)[pair - min(pair) + 1, , drop = FALSE]
    }
    as_forecast((ties - held[, 1] + 1) / (dyads - held[, 2] + 2))
  })
  if (is.null(cv$net$truth)) return(list(density))
  list(density, lapply(cv$folds$rows, function(rows) {
    as_forecast(true_probabilities(cv$net, cv$dyads$ends[rows, , drop = FALSE]))
  }))
}
