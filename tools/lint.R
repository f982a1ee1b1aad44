# Lints all R code. The tests' and benchmarks' helpers are attached first, so
# that lintr knows their names.
library(netgof)
library(testthat)
helpers <- attach(NULL, name = "helpers")
invisible(source_test_helpers("tests/testthat", helpers))
sys.source("inst/bench/common.R", helpers)

lints <- lintr::lint_dir(".", pattern = "[.](R|Rmd)$")
print(lints)
quit(status = length(lints) > 0)
