# Progress for work that R does itself: a function of the share done. The bar
# closes when `envir` exits.
progress_reporter <- function(label, envir = parent.frame()) {
  report <- job_control(1, label, envir)$report
  started <- proc.time()[["elapsed"]]
  function(share) report(share, proc.time()[["elapsed"]] - started)
}

# `lapply()`, without names, and with progress.
with_progress <- function(items, label, fun) {
  report <- progress_reporter(label)
  lapply(seq_along(items), function(index) {
    report((index - 1) / length(items))
    fun(items[[index]])
  })
}
