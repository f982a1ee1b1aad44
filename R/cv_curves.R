#' The data behind the plots of cross-validation
#'
#' ROC and precision-recall curves are made within each fold and then averaged
#' at fixed points of the horizontal axis, as the losses `"auc"` and `"ap"` are
#' averaged over folds. They do not exist under leave-one-out. Calibration pools
#' the folds, and sorts the dyads into bins by their predicted probability; a
#' bin of under 20 dyads joins its neighbour.
#'
#' @inheritParams best_model
#' @inheritParams cv_tables
#' @param type `"roc"`, `"pr"` (precision-recall) or `"calibration"`.
#' @return A data frame with the column `model`, and
#' * for `"roc"`, `false_positive` and `true_positive` rates;
#' * for `"pr"`, `recall` and `precision`;
#' * for `"calibration"`, a row for each bin: its number of `dyads`, their mean
#'   `predicted` probability, the `observed` share of ties, and the `lower` and
#'   `upper` ends of its 95% Jeffreys interval, in which repeats of a dyad count
#'   once.
#' @seealso [as.data.frame()][cv_tables] for the data of the risk plots.
#' @examples
#' cv <- cv_risk(monks, SBM(2:3), split_kfold(5))
#' head(cv_curve(cv, "roc"))
#' cv_curve(cv, "calibration", model = SBM(3))
#' @export
cv_curve <- function(x, type = "roc", model = NULL, holdout = NULL) {
  check_cv(x)
  type <- check_choice(type, c("roc", "pr", "calibration"))
  labels <- select_models(x, model)
  folds <- level_folds(x, cv_view(x, holdout = holdout)$level)
  if (type != "calibration") folds <- ranked_folds(x, folds)
  curve <- switch(type, roc = roc_curve, pr = precision_curve,
                  calibration = calibration_curve)
  do.call(rbind, with_progress(labels, "Tracing curves", function(label) {
    data.frame(model = label, curve(x, label, folds))
  }))
}

ranked_folds <- function(cv, folds, call = rlang::caller_env()) {
  if (!is_loo(cv$split)) {
    folds <- folds[has_both_classes(cv, folds)]
    if (length(folds) > 0) return(folds)
  }
  cli::cli_abort(c(
    "This curve needs folds that hold both ties and non-ties.",
    i = "Use a split with larger folds, such as {.code split_kfold(5)}."
  ), call = call)
}

# The ties and non-ties at or above each of a fold's distinct predictions.
fold_ranking <- function(cv, label, fold) {
  prob <- fold_chances(cv, label, fold)
  order <- order(prob, decreasing = TRUE)
  last <- which(c(diff(prob[order]) != 0, TRUE))
  ties <- cumsum(as.integer(cv$dyads$tie[cv$folds$rows[[fold]][order]]))[last]
  list(ties = ties, others = last - ties)
}

# The mean over folds of `height(ranking)`, a vector.
mean_curve <- function(cv, label, folds, height) {
  heights <- lapply(folds, function(fold) height(fold_ranking(cv, label, fold)))
  Reduce(`+`, heights) / length(folds)
}

# Equal predictions are crossed in a straight line, which gives them half
# credit.
roc_curve <- function(cv, label, folds) {
  grid <- seq(0, 1, length.out = 201)
  heights <- mean_curve(cv, label, folds, function(ranking) {
    stats::approx(c(0, ranking$others / max(ranking$others)),
                  c(0, ranking$ties / max(ranking$ties)), grid,
                  ties = "ordered")$y
  })
  data.frame(false_positive = c(0, grid), true_positive = c(0, heights))
}

# The precision where a recall is first reached.
precision_curve <- function(cv, label, folds) {
  grid <- seq_len(200) / 200
  heights <- mean_curve(cv, label, folds, function(ranking) {
    recall <- ranking$ties / max(ranking$ties)
    reached <- findInterval(grid, recall, left.open = TRUE) + 1
    (ranking$ties / (ranking$ties + ranking$others))[reached]
  })
  data.frame(recall = grid, precision = heights)
}

# Bins narrow towards 0, where a sparse network has most of its dyads.
calibration_curve <- function(cv, label, folds) {
  rows <- unlist(cv$folds$rows[folds])
  prob <- unlist(lapply(folds, fold_chances, cv = cv, label = label))
  weight <- 1 / tabulate(rows)[rows]
  bin <- findInterval(prob, c(0.001, 0.003, 0.01, 0.03, 0.1, 1:4 / 5))
  sums <- rowsum(weight * cbind(1, prob, cv$dyads$tie[rows] == 1), bin)
  sums <- unname(rowsum(sums, nearest_full(sums[, 1] >= 20)))
  bound <- function(level) {
    stats::qbeta(level, sums[, 3] + 0.5, pmax(sums[, 1] - sums[, 3], 0) + 0.5)
  }
  observed <- sums[, 3] / sums[, 1]
  data.frame(dyads = sums[, 1], predicted = sums[, 2] / sums[, 1],
             observed = observed, lower = pmin(bound(0.025), observed),
             upper = pmax(bound(0.975), observed))
}

# For each bin, the nearest one that is `full`; the first, if none is.
nearest_full <- function(full) {
  hosts <- if (any(full)) which(full) else 1L
  vapply(seq_along(full), function(bin) hosts[which.min(abs(hosts - bin))], 1L)
}
