#' @rdname summary.netgof_ppc
#' @export
print.netgof_ppc <- function(x, ...) {
  checks <- as_checks(x)
  for (check in checks) writeLines(c(report_check(check), ""))
  writeLines("plot() shows the checks; as.data.frame() lists their bins.")
  invisible(x)
}

#' @export
print.netgof_ppc_list <- print.netgof_ppc

report_check <- function(check) {
  c(wrap_text(c(report_heading(check), report_verdict(check))),
    report_statistics(check),
    wrap_text(c(report_cautions(check), advise(check)), exdent = 2))
}

wrap_text <- function(text, ...) {
  strwrap(text, min(getOption("width"), 80), ...)
}

report_heading <- function(check) {
  refits <- length(check$calibration$converged)
  paste0("Check of ", check$label, " against ",
         count_of(check$nsim, "simulated network"),
         if (refits > 0) paste(", calibrated by", count_of(refits, "refit")))
}

overall_p <- function(check) {
  utils::tail(check$tests$p_value, 1)
}

is_rejected <- function(check) {
  isTRUE(overall_p(check) <= check$alpha)
}

failing_statistics <- function(check) {
  unique(check$bins$statistic[check$bins$outside])
}

format_p <- function(p) {
  paste("p =", trimws(formatC(p, digits = 2, format = "fg")))
}

report_verdict <- function(check) {
  if (is.na(overall_p(check))) {
    return("No verdict: no statistic is defined on the network.")
  }
  p <- paste0("(overall ", format_p(overall_p(check)), ")")
  if (is_rejected(check)) return(paste0("The model does not fit ", p, "."))
  paste0("No misfit found ", p, ". That does not prove the model.",
         if (length(failing_statistics(check)) > 0) {
           " With this many statistics, those flagged may be chance."
         })
}

report_statistics <- function(check) {
  tests <- utils::head(check$tests, -1)
  failing <- tests$statistic %in% failing_statistics(check)
  status <- ifelse(failing, if (is_rejected(check)) "FAILS" else "flagged",
                   ifelse(is.na(tests$p_value), "undefined", "ok"))
  lines <- trimws(paste("", format(tests$statistic), format(status),
                        format_p(tests$p_value), sep = "  "), "right")
  unlist(Map(function(line, name, fails) {
    c(line, if (fails) wrap_text(misfit(check, name), indent = 6, exdent = 6))
  }, lines, tests$statistic, failing), use.names = FALSE)
}

report_cautions <- function(check) {
  tests <- check$tests[which(check$tests$undefined > 0), ]
  unsettled <- sum(!check$calibration$converged %||% TRUE)
  networks <- min(check$nsim, nrow(check$calibration$p_values))
  c(
    sprintf("Note: %s is undefined on %s of the simulated networks.",
            tests$statistic, big_number(tests$undefined)),
    if (1 / (networks + 1) > check$alpha) {
      paste0("Note: with so few networks, no p-value can reach ", check$alpha,
             ".")
    },
    if (unsettled > 0.1 * length(check$calibration$converged)) {
      paste0("Note: ", count_of(unsettled, "refit"), " did not converge, so ",
             "the calibration is rough.")
    }
  )
}

statistic_bins <- function(check, name) {
  check$bins[check$bins$statistic == name, ]
}

# Where and in which direction one statistic fails, in words.
misfit <- function(check, name) {
  bins <- statistic_bins(check, name)
  entry <- describe_statistic(name)
  if (is.null(entry$unit)) return(scalar_misfit(bins))
  runs <- misfit_runs(bins, ordered = name != "triadcensus")
  phrases <- vapply(runs, function(run) {
    more <- bins$observed[run[1]] > bins$upper[run[1]]
    paste(if (more) "more" else "fewer", entry$unit,
          place_run(bins, run, entry))
  }, character(1))
  paste0(paste(phrases, collapse = ", "), " than the model gives")
}

scalar_misfit <- function(bins) {
  prefix <- if (nrow(bins) > 1) paste0(bins$label, " ") else ""
  number <- function(x) vapply(x, format, "", digits = 3, big.mark = ",")
  phrases <- sprintf("%s%s than the model gives: %s, against %s to %s", prefix,
                     ifelse(bins$observed > bins$upper, "higher", "lower"),
                     number(bins$observed), number(bins$lower),
                     number(bins$upper))
  paste(utils::head(phrases[bins$outside], 3), collapse = "; ")
}

# The rows of up to three stretches of bins that leave the band on one side. A
# stretch passes over bins that do not point the other way by a whole count.
misfit_runs <- function(bins, ordered) {
  excess <- bins$observed - bins$mean
  side <- ifelse(bins$observed > bins$upper, 1, -1)
  out <- which(bins$outside)
  joins <- vapply(seq_along(out)[-1], function(i) {
    rows <- out[i - 1]:out[i]
    ordered && is.finite(bins$value[out[i]]) &&
      side[out[i]] == side[out[i - 1]] && all(excess[rows] * side[out[i]] > -1)
  }, logical(1))
  runs <- split(out, cumsum(c(TRUE, !joins)))
  weight <- vapply(runs, function(run) {
    sum(abs(excess[run]) / sqrt(bins$mean[run] + 1))
  }, numeric(1))
  runs[sort(utils::head(order(-weight), 3))]
}

place_run <- function(bins, run, entry) {
  last <- max(run)
  if (is.infinite(bins$value[last])) return("with no path between their nodes")
  beyond <- seq_len(nrow(bins)) > last & is.finite(bins$value)
  open <- entry$tag != "triadcensus" &&
    all(bins$observed[beyond] == 0) &&
    (bins$observed[last] < bins$lower[last] || sum(bins$mean[beyond]) < 1)
  range <- paste(unique(bins$label[range(run)]), collapse = " to ")
  if (open) range <- paste(bins$label[run[1]], "or above")
  text <- sprintf(entry$phrase, range)
  text <- sub("or above shared", "or more shared", text, fixed = TRUE)
  sub("with 1 shared partners", "with 1 shared partner", text, fixed = TRUE)
}
