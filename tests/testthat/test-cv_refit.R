test_that("two workers give the local result", {
  skip_if_not_installed("future")
  skip_if_not_installed("future.apply")
  # A global that the workers must be sent.
  assign("netgof_test_ceiling", 0.6, globalenv())
  on.exit(rm("netgof_test_ceiling", envir = globalenv()))
  noisy <- function(train) matrix(runif(18^2, 0, netgof_test_ceiling), 18)
  environment(noisy) <- globalenv()
  models <- c(SBM(2:3), custom_model(noisy), MMSBM(2), LSM(2))
  run <- function() {
    set.seed(1)
    list(quick_cv(monks, models, split_kfold(5), threads = 2), runif(1))
  }
  local <- run()
  before <- future::plan(future::multisession, workers = 2)
  on.exit(future::plan(before), add = TRUE)
  expect_identical(run(), local)

  reveal <- custom_model(function(train) matrix(Sys.getpid() / 2^23, 18, 18))
  processes <- unique(predict(cv_risk(monks, reveal))$prob) * 2^23
  expect_length(setdiff(processes, Sys.getpid()), 2)
})
