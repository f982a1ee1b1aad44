# A check holds ergm's fields and two tables of its own: `tests`, a row for each
# statistic and one overall, and `bins`, whose rows for one tag are in the order
# of that tag's columns.
new_ppc <- function(net, tables, tests, alpha, label, model, calibration) {
  panels <- Map(new_panel, names(tables), tables, tests$bands, list(net))
  tags <- vapply(panels, `[[`, character(1), "tag")
  fields <- lapply(unique(tags), function(tag) {
    ergm_fields(panels[tags == tag], tag)
  })
  terms <- Reduce(function(a, b) call("+", a, b), rlang::syms(names(tables)))
  structure(c(
    list(
      format = current_format,
      label = label,
      model = model,
      nsim = nrow(tables[[1]]$values) - 1L,
      alpha = alpha,
      tests = tests_table(tables, tests),
      bins = list2DF(do.call(Map, c(c, unname(lapply(panels, `[[`, "bins"))))),
      calibration = calibration,
      network.size = n_nodes(net),
      GOF = rlang::new_formula(NULL, terms, baseenv())
    ),
    do.call(c, fields)
  ), class = c("netgof_ppc", "gof"))
}

tests_table <- function(tables, tests) {
  undefined <- vapply(tables, function(table) {
    sum(!stats::complete.cases(table$values)[-1])
  }, integer(1), USE.NAMES = FALSE)
  list2DF(list(statistic = c(names(tables), "overall"),
               p_value = nan_as_na(tests$p_values),
               p_plain = nan_as_na(tests$plain),
               undefined = c(undefined, NA)))
}

nan_as_na <- function(x) {
  if (anyNA(x)) x[is.na(x)] <- NA
  x
}

# One statistic. Work is done on the filled bins; `column` then places them
# among all bins.
new_panel <- function(name, table, band, net) {
  entry <- describe_statistic(name)
  layout <- if (is.null(entry$bins)) {
    scalar_bins(name, table)
  } else {
    entry$bins(table$bins, n_nodes(net), net$directed)
  }
  values <- nan_as_na(table$values)
  panel <- list(tag = entry$tag, label = layout$label,
                column = match(table$bins, layout$bin),
                observed = values[1, ], sim = values[-1, , drop = FALSE])
  panel$summary <- summarise_bins(panel)
  panel$bins <- bins_table(name, layout, panel, band)
  panel
}

scalar_bins <- function(name, table) {
  bin <- table$bins
  if (length(bin) == 1) return(list(bin = bin, value = NA_real_, label = name))
  list(bin = bin, value = as.double(bin),
       label = paste(name, table$labels %||% bin, sep = "."))
}

# A matrix over the filled bins, as one over all bins.
spread_bins <- function(x, panel, empty = 0) {
  all <- matrix(empty, nrow(x), length(panel$label),
                dimnames = list(rownames(x), panel$label))
  all[, panel$column] <- x
  all
}

summarise_bins <- function(panel) {
  summary <- vapply(seq_along(panel$observed), function(bin) {
    sim <- panel$sim[, bin]
    observed <- panel$observed[bin]
    if (anyNA(sim)) sim <- if (all(is.na(sim))) NA_real_ else sim[!is.na(sim)]
    tail <- min(sum(sim >= observed), sum(sim <= observed)) / length(sim)
    c(observed, min(sim), sum(sim) / length(sim), max(sim), min(1, 2 * tail))
  }, c(obs = 0, min = 0, mean = 0, max = 0, "MC p-value" = 0))
  t(spread_bins(summary, panel, empty = c(0, 0, 0, 0, 1)))
}

bins_table <- function(name, layout, panel, band) {
  band <- unname(spread_bins(nan_as_na(rbind(band$lower, band$upper)), panel))
  summary <- unname(panel$summary)
  observed <- summary[, 1]
  list(statistic = rep(name, length(observed)), value = layout$value,
       observed = observed, mean = summary[, 3], lower = band[1, ],
       upper = band[2, ], p_value = summary[, 5],
       outside = (observed < band[1, ] | observed > band[2, ]) %in% TRUE,
       label = sub("^[.]OTP", "", layout$label))
}

ergm_fields <- function(panels, tag) {
  parts <- unname(lapply(panels, panel_fields))
  join <- function(bind, field) {
    if (length(parts) == 1) return(parts[[1]][[field]])
    do.call(bind, lapply(parts, `[[`, field))
  }
  summary <- join(rbind, "summary")
  fields <- list(pval = summary, summary = summary, pobs = join(c, "pobs"),
                 psim = join(cbind, "psim"), bds = join(cbind, "bds"),
                 obs = join(c, "obs"), sim = join(cbind, "sim"))
  stats::setNames(fields, paste(names(fields), tag, sep = "."))
}

# ergm gives distributions as shares too, and their pointwise 95% bounds.
panel_fields <- function(panel) {
  shares <- function(x) if (panel$tag == "user") x else x / pmax(rowSums(x), 1)
  as_vector <- function(x) {
    stats::setNames(c(spread_bins(x, panel)), panel$label)
  }
  observed <- rbind(panel$observed)
  psim <- shares(panel$sim)
  bounds <- column_quantiles(psim, c(0.025, 0.975))
  rownames(bounds) <- c("2.5%", "97.5%")
  list(summary = panel$summary, obs = as_vector(observed),
       pobs = as_vector(shares(observed)), sim = spread_bins(panel$sim, panel),
       psim = spread_bins(psim, panel), bds = spread_bins(bounds, panel))
}

column_quantiles <- function(x, probs) {
  vapply(seq_len(ncol(x)), function(column) {
    stats::quantile(x[, column], probs, na.rm = TRUE, names = FALSE)
  }, probs)
}

# The replicates' values of one statistic, a column for each of its bins.
replicate_values <- function(check, name) {
  tag <- function(name) describe_statistic(name)$tag
  sharing <- Filter(function(other) tag(other) == tag(name),
                    checked_statistics(check))
  owners <- check$bins$statistic[check$bins$statistic %in% sharing]
  check[[paste0("sim.", tag(name))]][, owners == name, drop = FALSE]
}

checked_statistics <- function(check) {
  unique(check$bins$statistic)
}

# `labels` replace those of the checks, except where they are empty.
new_ppc_list <- function(checks, labels) {
  own <- vapply(checks, `[[`, character(1), "label")
  labels <- make.unique(ifelse(labels %in% c("", NA), own, labels), " #")
  for (i in seq_along(checks)) checks[[i]]$label <- labels[i]
  structure(stats::setNames(checks, labels), class = "netgof_ppc_list")
}

# One check or several, as a list.
as_checks <- function(x, call = rlang::caller_env()) {
  checks <- if (inherits(x, "netgof_ppc_list")) unclass(x) else list(x)
  lapply(unname(checks), check_format, "netgof_ppc", "x", call)
}

stack_checks <- function(checks, table) {
  do.call(rbind, lapply(checks, function(check) {
    cbind(model = check$label, check[[table]])
  }))
}

#' Read a check
#'
#' `print()` gives the verdict of [ppc()] in words: which statistics fail, in
#' which direction, and which option of the model addresses that. `summary()`
#' gives the tests, and `as.data.frame()` the bins behind them.
#'
#' @param x,object A result of [ppc()].
#' @param row.names,optional Ignored.
#' @param ... Empty.
#' @return `summary()` returns a data frame with a row for each statistic and
#'   one named `"overall"`, for each model:
#'   * `model`, `statistic` and `p_value`;
#'   * `p_plain`: the p-value before any calibration;
#'   * `undefined`: the number of replicates on which the statistic is `NA`.
#'
#'   `as.data.frame()` returns a row for each bin:
#'   * `model` and `statistic`;
#'   * `value`: the degree, distance or number of shared partners, or the place
#'     of a triad type; `NA` for a scalar. `label` names the bin;
#'   * `observed` and `mean`: the data's count, and the replicates' mean;
#'   * `lower` and `upper`: the simultaneous band. `outside` is `TRUE` where the
#'     data leave it;
#'   * `p_value`: twice the smaller tail, as ergm gives it. It describes the bin
#'     and does not allow for the number of bins.
#'
#'   `print()` returns `x`, invisibly.
#' @examples
#' set.seed(1)
#' check <- ppc(karate, SBM(1), nsim = 200)
#' summary(check)
#' subset(as.data.frame(check), outside)
#' @export
summary.netgof_ppc <- function(object, ...) {
  rlang::check_dots_empty()
  stack_checks(as_checks(object), "tests")
}

#' @export
summary.netgof_ppc_list <- summary.netgof_ppc

#' @rdname summary.netgof_ppc
#' @export
as.data.frame.netgof_ppc <- function(x,
                                     row.names = NULL, # nolint: object_name.
                                     optional = FALSE, ...) {
  stack_checks(as_checks(x), "bins")
}

#' @export
as.data.frame.netgof_ppc_list <- as.data.frame.netgof_ppc

#' @export
`[.netgof_ppc_list` <- function(x, i) {
  checks <- unclass(x)[i]
  if (length(checks) == 0 || anyNA(names(checks))) {
    stop_argument("i", "models of the check", i, environment())
  }
  new_ppc_list(checks, names(checks))
}
