# Installs what is missing, then runs the tests. Tests that compare netgof with
# a suggested package are skipped where that package is absent.
source("tools/setup.R")
set_up(extra = "testthat (>= 3.1.0)")

Sys.setenv(NOT_CRAN = "true")
results <- as.data.frame(testthat::test_dir(
  "tests/testthat", package = "netgof", load_package = "installed",
  reporter = "check", stop_on_failure = FALSE
))
failed <- results$failed > 0 | results$error
cat(sprintf("%d passed, %d failed, %d skipped\n",
            sum(!failed & !results$skipped), sum(failed), sum(results$skipped)))
quit(status = any(failed))
