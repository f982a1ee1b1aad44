#' Tables from cross-validation
#'
#' `as.data.frame()` gives every risk, `summary()` the ranking by one loss, and
#' `predict()` the held-out predictions behind them. See [cv_risk()] for what
#' the errors mean.
#'
#' @param x,object A result of [cv_risk()].
#' @param row.names,optional Ignored.
#' @param ... Must be empty, except in `as.data.frame()`, which ignores it.
#' @param reference `TRUE` or `FALSE`: add rows for the baseline that knows only
#'   the training density (`"density only"`) and, for a simulated network, the
#'   optimal risk (`"true probabilities"`)?
#' @param model `NULL` for all candidates, or some of them, as models or labels.
#' @inheritParams best_model
#' @return A data frame.
#'
#' From `as.data.frame()`, a row for each `model`, share held out (`holdout`)
#' and `loss`: the `risk` and its `se`, its difference `diff` from the lowest
#' risk among the candidates, and that difference's standard error `diff_se` and
#' Monte Carlo error `mc_se`.
#'
#' From `summary()`, those rows for one loss and one share, lowest risk first,
#' with the logical column `chosen`.
#'
#' From `predict()`, a row for each `model` and held-out dyad: its `fold`, the
#' ids `from` and `to`, the observed `tie`, the predicted `prob`, and the fold's
#' `holdout` and `repetition`. Folds are numbered on through the repeats.
#' @examples
#' cv <- cv_risk(monks, SBM(1:3), split_kfold(5))
#' as.data.frame(cv)
#' summary(cv, loss = "auc")
#' head(predict(cv, SBM(3)))
#' @name cv_tables
NULL

#' @rdname cv_tables
#' @export
as.data.frame.netgof_cv <- function(x, row.names = NULL, # nolint: object_name.
                                    optional = FALSE, ..., reference = FALSE) {
  check_cv(x)
  reference <- check_flag(reference)
  grid <- expand.grid(loss = loss_names(x), level = seq_along(x$scores),
                      stringsAsFactors = FALSE)
  tables <- Map(function(level, loss) {
    table <- risk_table(x, level, loss)
    if (reference) table else table[seq_along(x$models), ]
  }, grid$level, grid$loss)
  without_row_names(do.call(rbind, tables))
}

#' @rdname cv_tables
#' @export
summary.netgof_cv <- function(object, loss = NULL, holdout = NULL, ...) {
  rlang::check_dots_empty()
  check_cv(object)
  view <- cv_view(object, loss, holdout)
  table <- risk_table(object, view$level, view$loss)[seq_along(object$models), ]
  table$chosen <- seq_len(nrow(table)) %in% choose_model(object, view)
  without_row_names(table[order(table$risk), ])
}

#' @rdname cv_tables
#' @export
predict.netgof_cv <- function(object, model = NULL, ...) {
  rlang::check_dots_empty()
  check_cv(object)
  labels <- select_models(object, model)
  folds <- object$folds
  rows <- unlist(folds$rows)
  check_memory(80 * length(rows) * length(labels), "This table of predictions",
               "Ask for one model at a time.")
  each_row <- function(x) rep(rep(x, lengths(folds$rows)), length(labels))
  rows <- rep(rows, length(labels))
  ids <- node_ids(object$net)
  loo <- is_loo(object$split)
  data.frame(
    model = rep(labels, each = length(rows) / length(labels)),
    fold = if (loo) object$dyads$pair[rows] else each_row(folds$table$fold),
    from = ids[object$dyads$ends[rows, 1]],
    to = ids[object$dyads$ends[rows, 2]],
    tie = as.integer(object$dyads$tie[rows]),
    prob = unlist(lapply(labels, function(label) {
      lapply(seq_along(folds$rows), fold_chances, cv = object, label = label)
    })),
    holdout = each_row(folds$table$holdout),
    repetition = each_row(folds$table$repetition)
  )
}

fold_chances <- function(cv, label, fold) {
  forecast_chances_cpp(cv$forecasts[[label]][[fold]],
                       length(cv$folds$rows[[fold]]), cv$settings$point)
}

without_row_names <- function(table) {
  rownames(table) <- NULL
  table
}

loss_names <- function(cv) {
  names(cv$scores[[1]])
}

# The labels of the candidates that a user asked for.
select_models <- function(cv, model, call = rlang::caller_env()) {
  labels <- names(cv$models)
  if (is.null(model)) return(labels)
  if (is.list(model)) {
    wanted <- as_models(model, call = call)
    model <- unlist(Map(function(one, label) {
      same <- labels[vapply(cv$models, identical, logical(1), one)]
      if (label %in% same || length(same) == 0) label else same[1]
    }, wanted, names(wanted)), use.names = FALSE)
  }
  check_choice(model, labels, many = TRUE, call = call)
}

# Which scores to read. By default: those of the smallest share held out, and of
# the first loss that is defined there.
cv_view <- function(cv, loss = NULL, holdout = NULL,
                    call = rlang::caller_env()) {
  level <- 1L
  if (!is.null(holdout)) {
    gaps <- abs(holdouts(cv) / check_fraction(holdout, call = call) - 1)
    level <- which.min(gaps)
    if (gaps[level] > 0.005) {
      rule <- paste("one of", toString(signif(holdouts(cv), 3)))
      stop_argument("holdout", rule, holdout, call)
    }
  }
  defined <- vapply(cv$scores[[level]], function(scores) {
    !all(is.na(scores$risk[seq_along(cv$models)]))
  }, logical(1))
  loss <- loss %||% loss_names(cv)[which.max(defined)]
  list(level = level, loss = check_choice(loss, loss_names(cv), call = call))
}

# Every row's difference from row `base`, with its two errors.
contrast <- function(scores, base) {
  variance <- diag(scores$covariance)
  other <- seq_along(variance) != base
  table <- data.frame(
    diff = scores$risk - scores$risk[base],
    diff_se = other * sqrt(pmax(variance + variance[base] -
                                  2 * scores$covariance[, base], 0)),
    mc_se = other * sqrt(scores$mc_variance + scores$mc_variance[base])
  )
  table[is.na(table)] <- NA
  table[is.na(table$diff), ] <- NA
  table
}

# The candidate of lowest risk, or the first if none has a risk.
lowest_risk <- function(cv, scores) {
  order(scores$risk[seq_along(cv$models)])[1]
}

# The candidates, then the references.
risk_table <- function(cv, level, loss) {
  scores <- cv$scores[[level]][[loss]]
  se <- sqrt(diag(scores$covariance))
  data.frame(
    model = c(names(cv$models), reference_labels)[seq_along(se)],
    holdout = holdouts(cv)[level], loss = loss, risk = scores$risk,
    se = replace(se, is.na(se) | is.na(scores$risk), NA),
    contrast(scores, lowest_risk(cv, scores))
  )
}
