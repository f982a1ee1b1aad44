# A user's loss. Nothing is known of its form, so its errors come from a
# jackknife that leaves out one random group of pairs at a time.

checked_loss <- function(loss, name, call) {
  function(tie, prob) {
    if (length(tie) == 0) return(NA_real_)
    value <- withCallingHandlers(loss(tie, prob), error = function(error) {
      cli::cli_abort("The loss {.val {name}} failed.", parent = error,
                     call = call)
    })
    fits <- (is.numeric(value) || is.logical(value)) &&
      length(value) %in% c(1, length(tie)) && !any(is.infinite(value))
    if (!fits) {
      stop_argument(paste("the result of", name),
                    "one finite number, or one for each dyad", value, call)
    }
    mean(value)
  }
}

score_own_loss <- function(loss, cv, rows, forecasts) {
  pairs <- max(cv$dyads$pair)
  groups <- min(pairs, if (pairs > 1e5) 20L else 50L)
  group <- with_seed(cv$seed[1], deal(pairs, groups))[cv$dyads$pair]
  sets <- if (is_loo(cv$split)) list(seq_along(rows)) else seq_along(rows)
  scores <- with_progress(forecasts, "Scoring", function(candidate) {
    by_set <- vapply(sets, function(set) {
      held <- unlist(rows[set])
      parts <- Map(read_forecast_cpp, candidate[set], lengths(rows[set]),
                   cv$settings$point)
      score_own_set(loss, as.integer(cv$dyads$tie[held]), do.call(rbind, parts),
                    group[held], groups)
    }, numeric(2 * groups + 3))
    pool_own_sets(by_set, groups)
  })
  left_out <- vapply(scores, `[[`, numeric(groups), "left_out")
  list(risk = vapply(scores, `[[`, numeric(1), "risk"),
       covariance = stats::cov(left_out) * (groups - 1)^2 / groups,
       mc_variance = vapply(scores, `[[`, numeric(1), "mc_variance") *
         variance_share_cpp(cv$settings$point),
       skipped = max(vapply(scores[seq_along(cv$models)], `[[`, numeric(1),
                            "skipped")))
}

# The loss on all dyads and without each group, the numbers of dyads behind
# those, and the gap between the halves. `chances` is from read_forecast_cpp().
score_own_set <- function(loss, tie, chances, group, groups) {
  prob <- chances[, 1]
  without <- vapply(seq_len(groups), function(left_out) {
    kept <- group != left_out
    loss(tie[kept], prob[kept])
  }, numeric(1))
  sampled <- ncol(chances) > 1
  gap <- if (sampled) loss(tie, chances[, 2]) - loss(tie, chances[, 3]) else 0
  c(loss(tie, prob), without, length(tie) - c(0, tabulate(group, groups)), gap)
}

pool_own_sets <- function(by_set, groups) {
  values <- by_set[seq_len(groups + 1), , drop = FALSE]
  sizes <- by_set[groups + 1 + seq_len(groups + 1), , drop = FALSE] *
    !is.na(values)
  means <- rowSums(values * sizes, na.rm = TRUE) / rowSums(sizes)
  gaps <- by_set[nrow(by_set), ] * sizes[1, ] / sum(sizes[1, ])
  list(risk = means[1], left_out = means[-1], skipped = sum(is.na(values[1, ])),
       mc_variance = sum(gaps^2, na.rm = TRUE))
}
