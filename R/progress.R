# A function of the share of a job that is done. After two seconds it shows a
# bar, which closes when `envir` exits, and it announces a long job once.
progress_reporter <- function(label, envir = parent.frame()) {
  force(envir)
  started <- proc.time()[["elapsed"]]
  bar <- NULL
  announced <- FALSE
  function(share, seconds = proc.time()[["elapsed"]] - started) {
    if (seconds < 2) return(invisible())
    if (!announced && share > 0 && seconds / share > 60 && share < 0.9) {
      announced <<- TRUE
      cli::cli_inform(c(i = "{label} should take about
                             {format_duration(seconds / share)}."),
                      class = "netgof_projection")
    }
    first <- is.null(bar)
    if (first) bar <<- cli::cli_progress_bar(label, total = 1e3, .envir = envir)
    cli::cli_progress_update(set = min(999, floor(1e3 * share)), id = bar,
                             force = first, .envir = envir)
  }
}

format_duration <- function(seconds) {
  if (seconds < 100) return(paste(signif(seconds, 1), "seconds"))
  if (seconds < 6000) return(paste(round(seconds / 60), "minutes"))
  paste(round(seconds / 3600), "hours")
}

# `lapply()`, without names, and with progress.
with_progress <- function(items, label, fun) {
  report <- progress_reporter(label)
  lapply(seq_along(items), function(index) {
    report((index - 1) / length(items))
    fun(items[[index]])
  })
}
