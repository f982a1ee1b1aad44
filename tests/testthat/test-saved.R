test_that("objects saved in every released format open whole", {
  set.seed(1)
  for (format in seq_len(current_format)) {
    saved <- readRDS(test_path("saved", sprintf("format-%d.rds", format)))
    expect_identical(as.matrix(as_net(saved$net)), saved$matrix)
    expect_equal(lapply(saved$fits, predict), saved$predictions,
                 tolerance = 1e-4)
    for (fit in saved$fits) {
      expect_output(print(summary(fit)), "fitted to a directed network")
      expect_identical(update(fit, draws = 3)$log_lik[1:12, ], fit$log_lik)
    }
    expect_equal(as.data.frame(saved$check), saved$bins)
    expect_equal(as.data.frame(saved$cv), saved$risks)
    expect_s3_class(best_model(saved$cv), "netgof_model")
  }
})
