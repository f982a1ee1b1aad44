# What the C++ runner needs: a number of threads, and a function that it calls
# a few times a second with the share of the work done and the seconds spent.
# The bar closes when `envir`, the caller's frame, exits.
job_control <- function(threads, label, envir = parent.frame()) {
  threads <- threads %||% getOption("netgof.threads") %||%
    getOption("mc.cores") %||% 2
  threads <- check_count(threads, max = 1024, call = envir)
  bar <- NULL
  announced <- FALSE
  report <- function(share, seconds) {
    if (seconds < 2) return(invisible())
    if (!announced && share > 0 && seconds / share > 60 && share < 0.9) {
      announced <<- TRUE
      cli::cli_inform(c(i = "{label} should take about
                             {format_duration(seconds / share)}."),
                      class = "netgof_projection")
    }
    bar <<- bar %||% cli::cli_progress_bar(label, total = 1000, .envir = envir)
    cli::cli_progress_update(set = min(999, floor(1000 * share)), id = bar,
                             force = TRUE, .envir = envir)
  }
  list(threads = threads, report = report)
}

format_duration <- function(seconds) {
  if (seconds < 100) return(paste(signif(seconds, 1), "seconds"))
  if (seconds < 6000) return(paste(round(seconds / 60), "minutes"))
  paste(round(seconds / 3600), "hours")
}

# The key to a job's random streams, from R's generator.
new_seed <- function() {
  sample.int(.Machine$integer.max, 2, replace = TRUE)
}
