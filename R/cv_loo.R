# Leave-one-out: the choice between exact refits and importance sampling, and
# the second of those.

# Estimated seconds of processor time up to which refits count as cheap.
cheap_seconds <- 20

is_loo <- function(split) {
  split$type == "loo"
}

is_psis <- function(split) {
  is_loo(split) && split$method == "psis"
}

# Any split as it is, but leave-one-out with its method decided.
settle_loo <- function(split, net, models, specs, dyads, settings,
                       call = rlang::caller_env()) {
  if (!is_loo(split) || split$method == "refit") return(split)
  pairs <- max(dyads$pair)
  seconds <- pairs * sum(fold_seconds_cpp(net, specs, 1, settings))
  if (split$method == "auto" && seconds <= cheap_seconds) {
    return(split_loo("refit"))
  }
  obstacle <- if (settings$point) {
    "point prediction"
  } else if (length(specs) < length(models)) {
    "a custom model"
  }
  if (!is.null(obstacle)) {
    cli::cli_abort(c(
      "Leave-one-out by importance sampling cannot serve {obstacle}.",
      i = "Use {.fn split_kfold}, or {.code split_loo(\"refit\")}, which fits
           each model {big_number(pairs)} times."
    ), call = call)
  }
  rlang::check_installed("loo", "for leave-one-out by importance sampling.",
                         call = call)
  split_loo("psis")
}

# Stands in for `refit_folds()`, with one fit of each model to all the data.
reweight_fits <- function(cv, specs, control, call) {
  results <- lapply(cv$models, function(model) {
    fit <- with_seed(stream_key(c(cv$seed, model_key(model))),
                     fit_for_psis(cv, model, control$threads))
    c(reweight_fit(fit, cv), list(report = c(
      max(fit$run$rhat, 1, na.rm = TRUE), min(fit$run$ess, Inf, na.rm = TRUE),
      fit$chains, nrow(fit$log_lik) * fit$run$thin
    )))
  })
  list(forecasts = lapply(results, `[[`, "forecasts"),
       fits = fits_table(names(results), NA_integer_,
                         unlist(lapply(results, `[[`, "report"))),
       pareto_k = do.call(cbind, lapply(results, `[[`, "pareto_k")))
}

# Convergence is reported with the result, so the fit need not warn.
fit_for_psis <- function(cv, model, threads) {
  settings <- cv$settings
  draws <- if (settings$draws > 0) {
    settings$draws
  } else if (settings$effort != 1) {
    round(500 * settings$effort)
  }
  suppressWarnings(fit_net(
    cv$net, model, chains = if (settings$chains > 0) settings$chains else 4,
    draws = draws, warmup = if (settings$warmup >= 0) settings$warmup,
    threads = threads
  ), classes = "netgof_not_converged")
}

reweight_fit <- function(fit, cv) {
  blocks <- with_progress(cv$folds$rows, "Reweighting", function(rows) {
    reweight_block(fit, cv$dyads$ends[rows, , drop = FALSE],
                   cv$dyads$pair[rows])
  })
  list(forecasts = lapply(blocks, `[[`, "forecast"),
       pareto_k = unlist(lapply(blocks, `[[`, "pareto_k")))
}

# A forecast's two halves average to the prediction from all draws, and differ
# as the predictions from the first and the last half of the chains do.
reweight_block <- function(fit, ends, pair) {
  first <- !duplicated(pair)
  column <- match(pair, pair[first])
  terms <- pointwise_cpp(fit, ends[first, , drop = FALSE])
  smoothed <- without_pareto_warnings(loo::psis(
    -terms$log_lik, r_eff = rep(relative_ess(fit), sum(first)), cores = 1
  ))
  weights <- stats::weights(smoothed, log = FALSE)[, column, drop = FALSE]
  chances <- terms$chances[, column + sum(first) * !first, drop = FALSE]
  half <- rep(1:2, each = nrow(weights) / 2)
  sums <- rowsum(weights * chances, half)
  halves <- sums / pmax(rowsum(weights, half), .Machine$double.xmin)
  prob <- pmin(colSums(sums), 1)
  room <- pmin(prob, 1 - prob)
  gap <- pmax(pmin((halves[1, ] - halves[2, ]) / 2, room), -room)
  list(forecast = as_forecast(c(prob + gap, prob - gap)),
       pareto_k = loo::pareto_k_values(smoothed))
}

pareto_note <- function(cv) {
  if (is.null(cv$pareto_k)) return(NULL)
  high <- colSums(cv$pareto_k > high_pareto_k)
  if (all(high == 0)) {
    return(sprintf("Pareto k is fine for every pair: the highest is %.2f.",
                   max(cv$pareto_k)))
  }
  counts <- paste(high, "of", nrow(cv$pareto_k), "pairs under", names(high))
  paste0("Pareto k is above ", high_pareto_k, ", so importance sampling is ",
         "unreliable, for ", toString(counts[high > 0]),
         ". If they are many, use split_kfold().")
}
